// `npm run pictures`: the pictures in docs/images, drawn by today's code from a real artifact.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { marked } from 'marked'
import { launchBrowser } from '../__tests__/support/browser.ts'
import { renderPage } from '../src/report/page/page.ts'
import { analyseArtifact, readFacts } from '../src/artifact/read/artifact.ts'
import type { Job } from '../src/artifact/read/jobs.ts'
import { withInput } from '../src/artifact/read/path.ts'
import { renderCluster } from '../src/report/summary/cluster.ts'

/** A job of the lab's application, whose code uses a column that no migration adds. */
const ARTIFACT = '__tests__/fixtures/jobs/missing-column.zip'

async function documentsOf({ entries }: Job): Promise<{ summary: string; index: string }> {
  const [explanation, facts] = [await analyseArtifact(entries), await readFacts(entries)]
  if (!explanation) throw new Error(`${ARTIFACT} is not the artifact of a failed job`)
  const style = readFileSync(createRequire(import.meta.url).resolve('github-markdown-css'), 'utf8')
  const summary = await marked(renderCluster(explanation, facts))
  const index = await renderPage({ explanation, facts }, entries, { redact: (text) => text, isDone: true })
  return {
    summary: `<style>${style}</style><body class="markdown-body" style="padding: 24px">${summary}`,
    index: index.toString(),
  }
}

const { summary, index } = await withInput(ARTIFACT, documentsOf)
const browser = await launchBrowser()
try {
  const page = await browser.newPage({ viewport: { width: 900, height: 200 } })
  await page.setContent(summary)
  const end = await page.locator('hr').boundingBox()
  const clip = { x: 0, y: 0, width: 900, height: end?.y ?? 1000 }
  await page.screenshot({ path: 'docs/images/summary.png', fullPage: true, clip })

  await page.setViewportSize({ width: 1400, height: 900 })
  await page.setContent(index)
  await page.locator('.tick').first().waitFor()
  await page.screenshot({ path: 'docs/images/page.png' })
} finally {
  await browser.close()
}
