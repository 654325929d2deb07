// How long index.html takes to open in Chromium, for a job of 2,000 pods whose logs fill the page's cap. No test
// is known, so the page opens on the failed step, and lists nearly every line.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Browser } from 'playwright-core'
import { launchBrowser } from '../../__tests__/support/browser.ts'
import { busyJob } from '../../__tests__/support/busy-job.ts'

const CLI = resolve(process.env.KIND_SETUP_DIST ?? 'dist', 'cli.js')
const [PODS, ROUNDS, MAX_SECONDS] = [2000, 5, 2]
/** From the start of the navigation until a frame has been drawn. */
const DRAWN = 'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))'

async function secondsToOpen(browser: Browser, file: string): Promise<number> {
  const page = await browser.newPage()
  await page.goto(pathToFileURL(file).href, { timeout: 300_000 })
  const milliseconds = await page.evaluate<number>(DRAWN)
  const [rows, entries] = (await page.locator('.count').allInnerTexts()).map((text) => Number(text.replace(/\D/g, '')))
  if (!(rows > PODS && entries > PODS)) throw new Error(`The page has ${rows} rows and lists ${entries} entries`)
  await page.close()
  return milliseconds / 1000
}

const browser = await launchBrowser()
const scratch = mkdtempSync(join(tmpdir(), 'bench-page-'))
try {
  const [input, file] = [join(scratch, 'artifact'), join(scratch, 'index.html')]
  const files = busyJob({ pods: PODS, lines: 100 })
  files['job.json'] = JSON.stringify({ ...JSON.parse(files['job.json']), tests: [] })
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(input, name)), { recursive: true })
    writeFileSync(join(input, name), text)
  }
  execFileSync(process.execPath, [CLI, 'diagnose', input, '--html', file], { stdio: ['ignore', 'ignore', 'inherit'] })
  const times: number[] = []
  for (let round = 0; round < ROUNDS; round++) times.push(await secondsToOpen(browser, file))
  const median = times.toSorted((a, b) => a - b)[ROUNDS >> 1]
  if (median >= MAX_SECONDS) process.exitCode = 1
  const name = `Opening index.html: ${PODS} pods, ${(statSync(file).size / 1e6).toFixed(1)} MB, median of ${ROUNDS}`
  console.log(`${name}   ${median.toFixed(2)} s   ${median < MAX_SECONDS ? 'within' : 'OVER'} ${MAX_SECONDS} s`)
} finally {
  await browser.close()
  rmSync(scratch, { recursive: true })
}
