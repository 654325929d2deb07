// The page as the built command writes it, in Chromium.
import { execFileSync } from 'node:child_process'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals'
import type { Browser, Locator, Page } from 'playwright-core'
import { browserPath, launchBrowser, NO_BROWSER } from '../../../support/browser.ts'
import { busyJob } from '../../../support/busy-job.ts'
import { DIST } from '../../../support/runner.ts'
import { listen } from '../../../support/server.ts'
import { folderOf } from '../../cli/inputs.ts'

if (!browserPath) process.stderr.write(`The tests of index.html in a browser are skipped. ${NO_BROWSER}\n`)

let browser: Browser
let page: Page
let complaints: string[]

function written(input: string): string {
  const file = join(folderOf({}), 'page.html')
  execFileSync(process.execPath, [join(DIST, 'cli.js'), 'diagnose', input, '--html', file])
  return pathToFileURL(file).href
}

const rows = () => page.locator('.row')
const row = (name: string) => rows().filter({ has: page.locator('.name', { hasText: name }) })
const rowNames = () => page.locator('.row .name').allTextContents()
const currentLine = () => page.locator('dialog[open] [aria-current]')
const focused = () => page.locator(':focus').innerText()

/** Where a mark is anchored, as seconds of a job of 600. */
async function secondOf(mark: Locator): Promise<number> {
  return mark.evaluate((drawn) => Math.round((600 * drawn.offsetLeft) / drawn.parentElement.offsetWidth / 5) * 5)
}

;(browserPath ? describe : describe.skip)('index.html', () => {
  let small: string
  beforeAll(async () => {
    browser = await launchBrowser()
    page = await browser.newPage()
    page.setDefaultTimeout(120_000)
    complaints = []
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => complaints.push(message.text()))
    page.on('request', (request) => request.isNavigationRequest() || complaints.push(request.url()))
    small = written(folderOf(busyJob({})))
  })
  afterEach(() => expect(complaints.splice(0)).toEqual([]))
  afterAll(() => browser?.close())

  test('has the findings first, and one leads to its line in the log', async () => {
    await page.goto(small)
    const first = page.locator('main section').first().locator('.card', { hasText: 'shop/api-0' })
    expect(await first.innerText()).toContain('panic: the queue is closed')
    await first.getByRole('button', { name: /line 5$/ }).click()
    expect(await currentLine().innerText()).toContain('panic: the queue is closed')
    expect(await currentLine().getAttribute('data-line')).toBe('5')
  })

  test("lines up a pod's life with the node's trouble, and a mark leads to the log of that moment", async () => {
    await page.goto(small)
    expect(await rowNames()).toEqual(['node kind-worker', 'shop/api-0', 'team-1/web-1', 'team-2/web-2'])
    const [pod, warning] = [row('api-0'), row('kind-worker').locator('.track .warning')]
    const marks = [
      pod.locator('.bar.failed').first(),
      pod.locator('.failure').first(),
      pod.locator('.restart'),
      warning,
    ]
    expect(await Promise.all(marks.map(secondOf))).toEqual([100, 120, 300, 300])

    await warning.click()
    expect(await currentLine().innerText()).toContain('out of memory')
    await page.keyboard.press('Escape')
    await pod.locator('.track .warning').click()
    expect(await currentLine().innerText()).toContain('api-0 backs off')
  })

  test('filters by namespace and by text, which it also finds in the logs', async () => {
    await page.goto(small)
    await page.getByLabel('Namespace').selectOption('team-1')
    expect(await rowNames()).toEqual(['node kind-worker', 'team-1/web-1'])
    expect(await page.locator('#findings').innerText()).toMatch(/^The filter hides \d of the findings/)
    await page.getByLabel('Namespace').selectOption('')
    await page.getByLabel('Filter by text').fill('QUEUE is')
    expect(await rowNames()).toEqual(['node kind-worker', 'shop/api-0'])
    await page.getByLabel('Filter by text').fill('backs off')
    await page.locator('#logs').getByRole('button').click()
    expect(await page.locator('.line').allInnerTexts()).toEqual(['10:04:59 kubelet[1]: api-0 backs off'])
  })

  test('can be used by keyboard alone', async () => {
    await page.goto(small)
    async function tabTo(text: string): Promise<void> {
      for (let presses = 0; presses < 20; presses++) {
        await page.keyboard.press('Tab')
        if ((await focused()).includes(text)) return
      }
      throw new Error(`Tab does not reach ${text}`)
    }
    await tabTo('node kind-worker\nReady')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await page.locator('.history').waitFor()
    await tabTo('Open the log')
    await page.keyboard.press('Enter')
    expect(await currentLine().innerText()).toContain('served request 0')
    await page.keyboard.press('Escape')
    expect(await focused()).toBe('Open the log')
    await page.keyboard.type('/web-2')
    expect(await rowNames()).toEqual(['node kind-worker', 'team-2/web-2'])
  })

  test('follows the light or dark of the system', async () => {
    await page.goto(small)
    const brightness = async (colorScheme: 'light' | 'dark') => {
      await page.emulateMedia({ colorScheme })
      const colours = await page.evaluate(
        '(({ color, backgroundColor }) => [color, backgroundColor])(getComputedStyle(document.body))',
      )
      return colours.map((colour) => (Number(/\d+/.exec(colour)[0]) > 128 ? 'bright' : 'dim'))
    }
    expect(await brightness('dark')).toEqual(['bright', 'dim'])
    expect(await brightness('light')).toEqual(['dim', 'bright'])
  })

  test('shows markup from the cluster as text, everywhere', async () => {
    const panic = 'panic: </script><!--<script><img src=x onerror=console.log(1)><i>&amp; $& [a](b)'
    await page.goto(written(folderOf(busyJob({ panic }))))
    await row('api-0').locator('.label').click()
    await page.getByRole('button', { name: /line 5$/ }).click()
    for (const place of [page.locator('.card pre').first(), page.locator('.history'), currentLine()])
      expect(await place.textContent()).toContain(panic)
    expect(await page.locator('img, i').count()).toBe(0)
  })

  test('has a policy that lets nothing reach the network, and no text become markup', async () => {
    let requests = 0
    const server = await listen(createServer((_, response) => response.end(String(++requests))))
    await page.goto(small)
    const fetched = await page.evaluate(`fetch('${server.url}', { mode: 'no-cors' }).catch(() => 'refused')`)
    server.close()
    expect([fetched, requests]).toEqual(['refused', 0])
    await expect(page.evaluate(`document.body.innerHTML = '<b>'`)).rejects.toThrow('TrustedHTML')
    expect(complaints.splice(0).join()).toContain("default-src 'none'")
  })

  test('reaches every pod of many, and says where a long log was cut', async () => {
    const long = Object.entries(busyJob({ pods: 1, lines: 20_001 }))
    await page.goto(written(folderOf({ ...busyJob({ pods: 210 }), ...Object.fromEntries(long.slice(0, 2)) })))
    await page.locator('#timeline .more').click()
    expect(new Set(await rowNames()).size).toBe(211)
    await page.getByLabel('Filter by text').fill('api-0/app/0')
    await page.locator('#logs').getByRole('button').click()
    expect(await page.locator('.gap').first().innerText()).toMatch(/^Lines \d+ to \d+ did not fit/)
    expect(await page.locator('.line').last().getAttribute('data-line')).toBe('20001')
  })

  test('a failed creation of format 1 has its stages and its evidence', async () => {
    await page.goto(written('__tests__/fixtures/artifacts/v1-failed.zip'))
    expect(await page.locator('#stages li.done').count()).toBe(3)
    expect(await page.locator('#stages li.failed').innerText()).toContain('Starting control-plane')
    await page.getByRole('button', { name: 'kind-control-plane/kubelet.log, line 7' }).click()
    expect(await currentLine().innerText()).toContain('EphemeralContainers')
  })

  test('a failed job of format 1 has its finding, which leads to its row', async () => {
    await page.goto(written('__tests__/fixtures/artifacts/v1-inspected.zip'))
    await page.getByRole('button', { name: 'Show on the timeline' }).click()
    expect(await focused()).toMatch(/default\/web[^]*ErrImageNeverPull/)
  })

  test("a real job shows a crashing pod's restarts, and the runner", async () => {
    await page.goto(written('__tests__/fixtures/artifacts/v2-broken.zip'))
    expect(await row('runner').locator('.curve').count()).toBe(3)
    expect(await row('panic/manager-6d6dffd8bd-qpjrm').locator('.track .restart').count()).toBe(2)
  })

  test('a plain export gets its timeline from the logs', async () => {
    await page.goto(written('__tests__/fixtures/exports/disk-full--etcd'))
    await row('etcd').locator('.track .failure').click()
    expect(await currentLine().innerText()).toContain('no space left on device')
  })

  test('a lone log has no timeline', async () => {
    await page.goto(written('__tests__/fixtures/exports/port-in-use--docker/create.log'))
    expect(await page.locator('nav a').allInnerTexts()).toEqual(['Findings', 'Stages', 'Logs'])
  })
})
