// `npm run pictures [ARTIFACT]`: the pictures in docs/images, drawn by today's code from a real artifact.
import { mkdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { marked } from 'marked'
import { launchBrowser } from '../__tests__/support/browser.ts'
import { pageOfInput } from '../src/bundle/page/of-input.ts'
import { readFacts, readState } from '../src/bundle/read/artifact.ts'
import type { Job } from '../src/bundle/read/jobs.ts'
import { withInput } from '../src/bundle/read/path.ts'
import { renderCluster } from '../src/bundle/summary/cluster.ts'
import { judgeStored } from '../src/inspect/judge.ts'

const ARTIFACT = process.argv[2] ?? '__tests__/fixtures/artifacts/v2-inspected.zip'
const FOLDER = 'docs/images'
const FINDINGS_IN_SUMMARY = 3

/** In GitHub's own style sheet. */
async function summaryOf({ entries }: Job): Promise<string> {
  const state = await readState(entries)
  if (!state) throw new Error(`${ARTIFACT} is not the artifact of a failed job`)
  const markdown = renderCluster(judgeStored(state), await readFacts(entries))
  const style = readFileSync(createRequire(import.meta.url).resolve('github-markdown-css'), 'utf8')
  return `<style>${style}</style><body class="markdown-body" style="padding: 24px">${await marked(markdown)}`
}

const [summary, index] = await withInput(ARTIFACT, (job) => Promise.all([summaryOf(job), pageOfInput(job)]))
mkdirSync(FOLDER, { recursive: true })
const browser = await launchBrowser()
try {
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } })
  await page.setContent(summary)
  const next = await page.locator('h3, hr').nth(FINDINGS_IN_SUMMARY).boundingBox()
  const clip = { x: 0, y: 0, width: 900, height: next?.y ?? 600 }
  await page.screenshot({ path: `${FOLDER}/summary.png`, fullPage: true, clip })

  await page.setViewportSize({ width: 1200, height: 1000 })
  await page.setContent(index.toString())
  await page.screenshot({ path: `${FOLDER}/page.png` })
} finally {
  await browser.close()
}
