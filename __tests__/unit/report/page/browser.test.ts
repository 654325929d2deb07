// The page as the built command writes it, in Chromium.
import { execFileSync } from 'node:child_process'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals'
import type { Browser, Locator, Page } from 'playwright-core'
import { browserPath, launchBrowser, NO_BROWSER } from '../../../support/browser.ts'
import { busyJob, second } from '../../../support/busy-job.ts'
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
const currentLine = () => page.locator('dialog[open] [aria-current=true]')
const entries = async () => (await page.locator('.entry').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '))
const card = (text: string) => page.locator('.card', { has: page.locator('h3', { hasText: text }) })
const link = (name: string | RegExp, within: Locator | Page = page) => within.getByRole('link', { name }).first()
const search = (text: string) => page.getByLabel('Search').fill(text)
const matches = () => page.locator('.top [role=status]').innerText()
const heading = () => page.locator('#happenings header').innerText()
const JOB_ROWS = ['step e2e', 'test TestLogin', 'test TestCheckout']
const focused = () => page.locator(':focus').innerText()

/** From a blank page, since an address that differs only in its fragment would load nothing. */
async function open(address: string, width = 1400): Promise<void> {
  await page.goto('about:blank')
  await page.setViewportSize({ width, height: 850 })
  await page.goto(address)
}

/** Whether nothing covers the middle of it, and it is not scrolled away. */
function isInSight(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })
}

/** Where a mark is anchored, as seconds of a job of 600. */
async function secondOf(mark: Locator): Promise<number> {
  return mark.evaluate((drawn) => Math.round((600 * drawn.offsetLeft) / drawn.parentElement.offsetWidth / 5) * 5)
}

;(browserPath ? describe : describe.skip)('index.html', () => {
  let small: string
  let real: string
  beforeAll(async () => {
    browser = await launchBrowser()
    page = await browser.newPage()
    page.setDefaultTimeout(120_000)
    complaints = []
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => complaints.push(message.text()))
    page.on('request', (request) => request.isNavigationRequest() || complaints.push(request.url()))
    small = written(folderOf(busyJob({})))
    real = written('__tests__/fixtures/artifacts/v2-broken.zip')
  })
  afterEach(() => expect(complaints.splice(0)).toEqual([]))
  afterAll(() => browser?.close())

  test('opens on the failed test, with all that happened during it in order, across midnight', async () => {
    await open(small)
    expect(await page.locator('#findings').innerText()).toMatch(
      /Failed step: e2e\s+Failed test: TestCheckout\s+got 502[^]*panic: the queue/,
    )
    expect(await rowNames()).toEqual([...JOB_ROWS, 'node kind-worker', 'shop/api-0', 'team-1/web-1', 'team-2/web-2'])
    expect(await page.locator('.row[aria-current=true] .name').innerText()).toBe('test TestCheckout')
    expect((await entries()).filter((text) => !/served request|BackOff|SystemOOM/.test(text))).toEqual([
      'Dec 31 23:59:55 test TestCheckout stateBegan',
      'Dec 31 23:59:58 kubelet kind-worker starting',
      'Dec 31 23:59:59 kubelet kind-worker syncing pod="shop/api-0"',
      'Jan 01 00:00:00 shop/api-0 stateapp started again (restart 1)',
      'Jan 01 00:00:00 team-1/web-1 eventKilling: Stopping container app',
      'Jan 01 00:00:00 kubelet kind-worker out of memory',
      'Jan 01 00:00:02 kubelet kind-worker syncing pod="team-1/web-1"',
      'Jan 01 00:00:08.888 shop/api-0 app panic: the queue is closed',
      'Jan 01 00:00:20 shop/api-0 stateapp exited with code 2 (Error): panic: the queue is closed',
      'Jan 01 00:00:25 test TestCheckout statefailed',
    ])

    await page.getByLabel('Level').selectOption('error')
    await page.getByLabel('State', { exact: true }).uncheck()
    expect(await entries()).toEqual(['Jan 01 00:00:08.888 shop/api-0 app panic: the queue is closed'])

    expect(await row('TestLogin').innerText()).toContain('passed on a retry')
    await page.getByRole('button', { name: 'Show 5 other steps and tests' }).click()
    await row('TestBrowse2').click()
    expect(await heading()).toMatch(/During test TestBrowse2\s+Dec 31 23:57:12/)
  })

  test('a mark or a drag across the axis chooses a span, which zoom keeps in view', async () => {
    await open(small)
    const pod = row('api-0')
    const marks = [pod.locator('.bar.failed').first(), pod.locator('.failure').first(), pod.locator('.restart')]
    expect(await Promise.all(marks.map(secondOf))).toEqual([100, 120, 300])
    await marks[1].click()
    expect(await heading()).toContain('23:56:55–23:57:05')
    for (let times = 0; times < 5; times++) await page.getByRole('button', { name: 'Zoom in' }).click()
    expect(await isInSight(marks[1])).toBe(true)

    await open(small)
    const { x, y, width } = await page.locator('.axis .track').boundingBox()
    await page.mouse.move(x + width * 0.22, y + 10)
    await page.mouse.down()
    await page.mouse.move(x + width * 0.15, y + 10)
    await page.mouse.up()
    const listed = (await entries()).join('\n')
    expect(listed).toMatch(/app started\n[^]*panic[^]*exited with code 2/)
    expect(listed).not.toContain('restart 1')
  })

  test('reload, Back and a pasted link keep the view', async () => {
    await open(small)
    await page.getByLabel('Namespace').selectOption('shop')
    await row('api-0').locator('.name').click()
    await page.getByLabel('Search').pressSequentially('queue')
    await link(/line 5$/).click()
    await open(page.url())
    expect(await currentLine().innerText()).toMatch(/^5\s[^]*panic: the queue is closed/)
    await page.keyboard.press('Escape')
    await page.reload()
    expect([await page.locator('dialog').count(), await page.locator('.history').count()]).toEqual([0, 1])
    expect([await page.getByLabel('Namespace').inputValue(), await page.getByLabel('Search').inputValue()]).toEqual([
      'shop',
      'queue',
    ])
    await page.goBack()
    await currentLine().waitFor()

    await open(`${small}#from=x&to=1e99&zoom=-1&during=none&object=none&log=none&show=none`)
    expect(await heading()).toContain('in the whole run')
  })

  test('markup in the address stays text, and a search of any length leaves the page standing', async () => {
    const markup = '"><img src=x onerror=console.log(1)>'
    const fields = ['q', 'namespace', 'level', 'object', 'during', 'log', 'show', 'toggled', 'hide']
    await open(`${small}#${new URLSearchParams(fields.map((name) => [name, markup]))}`)
    expect(await page.locator('.filters button').innerText()).toContain(markup)
    expect(await page.locator('img').count()).toBe(0)

    await open(`${small}#q=${'a+'.repeat(20_000)}`)
    expect(await matches()).toBe('0 matches')
  })

  test('the chosen test is in sight among hundreds', async () => {
    const tests = Array.from({ length: 260 }, (_, n) => {
      return { name: `Test${n}`, outcome: n === 250 ? 'failed' : 'flaky', start: second(n), durationMs: 500 }
    })
    await open(written(folderOf({ ...busyJob({}), 'job.json': JSON.stringify({ steps: [], tests }) })))
    expect(await isInSight(page.locator('.row[aria-current=true] .name', { hasText: 'Test250' }))).toBe(true)
  })

  test("a namespace keeps the node's lines about its pods, and a change of filter closes no row", async () => {
    await open(small)
    await row('web-1').locator('.name').click()
    await page.getByLabel('Namespace').selectOption('shop')
    await page.getByLabel('Namespace').selectOption('team-1')
    expect(await rowNames()).toEqual([...JOB_ROWS, 'node kind-worker', 'team-1/web-1'])
    expect((await entries()).filter((text) => text.includes('kubelet'))).toEqual([
      expect.stringContaining('team-1/web-1'),
    ])
    expect(await page.locator('#findings').innerText()).toContain('The filter hides 1 finding')
    expect(await page.locator('.history h4').innerText()).toBe('pod team-1/web-1')
  })

  test('can be used by keyboard alone', async () => {
    await open(small)
    async function tabTo(text: string): Promise<void> {
      for (let presses = 0; presses < 20; presses++) {
        await page.keyboard.press('Tab')
        if ((await focused()).includes(text)) return
      }
      throw new Error(`Tab does not reach ${text}`)
    }
    await tabTo('Timeline')
    await page.keyboard.press('Enter')
    await tabTo('node kind-worker\nReady')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await tabTo('Open the line')
    await page.keyboard.press('Enter')
    expect(await currentLine().innerText()).toContain('panic')
    await page.keyboard.press('Escape')
    expect(await focused()).toBe('Open the line')
    await page.keyboard.type('/web-2')
    // The row that is open stays.
    expect(await rowNames()).toEqual([...JOB_ROWS, 'node kind-worker', 'shop/api-0', 'team-2/web-2'])
  })

  test('on a phone, the menu, the names, the times and the buttons can be read', async () => {
    await open(real, 390)
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390)
    const heights = await page.locator('nav a').evaluateAll((links) => links.map(({ offsetHeight }) => offsetHeight))
    expect(Math.max(...heights)).toBeLessThan(30)
    await link('Timeline', page.locator('nav')).click()
    expect(await isInSight(page.getByRole('button', { name: 'Zoom in' }))).toBe(true)
    await page.locator('.tick').nth(1).waitFor()
    const cut = await page
      .locator('.row .name')
      .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length)
    expect(cut).toBe(0)
  })

  test('follows the light or dark of the system', async () => {
    await open(small)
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

  test('shows markup from the cluster and from tests as text, and the changes since the last green run', async () => {
    const panic = 'panic: </script><!--<script><img src=x onerror=console.log(1)><i>&amp; $& [a](b)'
    const tests = [{ name: panic, outcome: 'failed', message: panic, start: second(295), durationMs: 30_000 }]
    const green = {
      formatVersion: 1,
      createdAt: second(0),
      versions: {},
      images: {},
      restarts: {},
      findingKeys: [],
      errorPatterns: [],
      tests: [{ name: panic, durationMs: 1000 }],
    }
    const files = { 'job.json': JSON.stringify({ steps: [], tests }), 'green-run.json': JSON.stringify(green) }
    await open(written(folderOf({ ...busyJob({ panic }), ...files })))
    expect(await page.locator('.changes').innerText()).toContain('took 30s, up from 1s')
    expect(await card('api-0').innerText()).toContain('new since the last green run')
    await row('api-0').locator('.name').click()
    await search(panic)
    await link(/line 5$/).click()
    for (const place of [
      '.card pre',
      '.history',
      '.failure-of-job pre',
      '.changes',
      '.of-job',
      '.entry mark',
      '.line mark',
    ])
      expect(await page.locator(place).first().textContent()).toContain(panic)
    expect(await page.locator('img, i').count()).toBe(0)
  })

  test('has a policy that lets nothing reach the network, and no text become markup', async () => {
    let requests = 0
    const server = await listen(createServer((_, response) => response.end(String(++requests))))
    await open(small)
    const fetched = await page.evaluate(`fetch('${server.url}', { mode: 'no-cors' }).catch(() => 'refused')`)
    server.close()
    expect([fetched, requests]).toEqual(['refused', 0])
    await expect(page.evaluate(`document.body.innerHTML = '<b>'`)).rejects.toThrow('TrustedHTML')
    expect(complaints.splice(0).join()).toContain("default-src 'none'")
  })

  test("reaches every pod of many, keeps the failure's lines of a long log, and says what was not searched", async () => {
    const files = busyJob({ pods: 210 })
    const long = Object.keys(files).find((file) => file.includes('web-1_'))
    files[long] = Array.from(
      { length: 30_000 },
      (_, n) => `${second(n / 50)} stdout F request ${n + 1} was served\n`,
    ).join('')
    files[Object.keys(files).find((file) => file.includes('web-2_'))] +=
      `${second(30)} stdout F ${'long '.repeat(900)}\n`
    await open(written(folderOf(files)))
    await page
      .locator('#timeline')
      .getByRole('button', { name: /^Show more/ })
      .click()
    expect(new Set(await rowNames()).size).toBe(211 + JOB_ROWS.length)
    expect(await page.getByRole('note').count()).toBe(0)

    await search('request 9000 was')
    expect(await matches()).toBe('0 matches, not all searched')
    expect(await page.getByRole('note').innerText()).toMatch(
      /^Not searched.* [\d,]+ lines of team-1\/web-1\/app\/0.log; the end of 1 long line of team-2\/web-2/,
    )
    await search('request 15000 was')
    await page.locator('.entry .origin').click()
    expect(await currentLine().innerText()).toMatch(/^15000\s/)
    // A link that is pasted into the same tab loads nothing.
    await page.goto(page.url().replace('line=15000', 'line=16000'))
    expect(await isInSight(currentLine().filter({ hasText: 'request 16000' }))).toBe(true)
    await page.getByLabel('Filter lines').fill('request 9000 was')
    expect(await page.locator('dialog').innerText()).toMatch(/0 matches[^]*Not searched/)
  })

  describe('of a real job', () => {
    test("opens at the cause's line during pytest's failed test, and counts a whole traceback as an error", async () => {
      await open(written('__tests__/fixtures/jobs/missing-column.zip'))
      expect(await heading()).toContain('Around test test_order_includes_tax')
      expect(await isInSight(page.locator('.entry[aria-current=true]'))).toBe(true)
      await page.getByLabel('Level').selectOption('error')
      expect((await entries()).join('\n')).toMatch(/Traceback[^]*in place_order[^]*psycopg2.errors.UndefinedColumn/)
    })

    test('finds what was pasted from a finding, and opens a hit among its neighbours', async () => {
      await open(real)
      await search('serviceaccount "absent" not found')
      expect(await matches()).toMatch(/^\d\d matches$/)
      await page.locator('.entry.system .origin').first().click()
      expect(await currentLine().locator('mark').innerText()).toBe('serviceaccount \\"absent\\" not found')
      expect(await isInSight(currentLine())).toBe(true)
      expect(await page.locator('.line').count()).toBeGreaterThan(100)
    })

    test('marks a line only if it is the evidence, and opens every quote', async () => {
      await open(real)
      await link(/kube-controller-manager.*line/, card('no-account/agent')).evaluate((found) => found.click())
      expect(await currentLine().innerText()).toContain('serviceaccount \\"absent\\" not found')
      await page.keyboard.press('Escape')

      await search('wrong-probe')
      await card('wrong-probe/web').locator('h3').click()
      await link('Show on the timeline', card('wrong-probe/web')).click()
      expect(await isInSight(row('wrong-probe/web-').locator('.name'))).toBe(true)
      expect(await page.locator('.history li', { hasText: 'Readiness probe failed' }).innerText()).not.toContain('Open')
      await link('Find what Kubernetes said', card('wrong-probe/web')).click()
      expect(await entries()).toEqual([expect.stringContaining('eventUnhealthy')])
    })

    test("has true rows, and a pod's history in order", async () => {
      await open(real)
      expect(await row('runner').locator('.curve').count()).toBe(3)
      expect(await row('queue not-ready/orders').innerText()).toContain('Not ready')
      expect(await row('failed-job/migrate-r6dlk').locator('.status').innerText()).toBe('Deleted · ↻ 1')
      expect(await page.locator('select').first().locator('option').allInnerTexts()).toEqual(
        expect.arrayContaining(['no-account', 'stuck']),
      )
      await row('panic/manager-6d6dffd8bd-qpjrm').locator('.name').click()
      const history = (await page.locator('.history').innerText()).match(/(?<=\napp )(?:started|logged|exited)/g)
      expect(history.join(' ')).toMatch(/^(?:started (?:logged )?exited ?){3}$/)
    })
  })

  test('a failed creation of format 1 has its stages and its evidence', async () => {
    await open(written('__tests__/fixtures/artifacts/v1-failed.zip'))
    expect(await page.locator('#stages li.done').count()).toBe(3)
    expect(await page.locator('#stages li.failed').innerText()).toContain('Starting control-plane')
    await link('kind-control-plane/kubelet.log, line 7').click()
    expect(await currentLine().innerText()).toContain('EphemeralContainers')
  })

  test('a failed job of format 1 has its finding, which leads to its row', async () => {
    await open(written('__tests__/fixtures/artifacts/v1-inspected.zip'))
    await link('Show on the timeline').click()
    expect(await focused()).toMatch(/default\/web[^]*ErrImageNeverPull/)
  })

  test('a plain export gets its timeline from the logs', async () => {
    await open(written('__tests__/fixtures/exports/disk-full--etcd'))
    await row('etcd').locator('.track .failure').click()
    expect(await isInSight(page.locator('.entry', { hasText: 'no space left on device' }).first())).toBe(true)
  })

  test('a lone log has no timeline, but can be searched', async () => {
    await open(written('__tests__/fixtures/exports/port-in-use--docker/create.log'))
    expect(await page.locator('#timeline').count()).toBe(0)
    await search('already in use')
    expect(await entries()).toEqual([expect.stringContaining('address already in use')])
  })
})
