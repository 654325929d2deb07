import { causeUrl } from '../diagnosis/docs-link.ts'
import type { Examination } from '../artifact/read/artifact.ts'
import { asGreenRun, comparedWith } from '../artifact/read/green-run.ts'
import { withInput } from '../artifact/read/path.ts'
import { describeAnalysis } from '../findings/describe.ts'
import { asJson, printable } from './output.ts'

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
}

function list(heading: string, items: string[]): string[] {
  return items.length > 0 ? [[heading, ...items.map((item) => `  ${item}`)].join('\n')] : []
}

function describeResult(result: Examination): string[] {
  const { cause, confidence, retryable, title, detail, fix, evidence, suspects, stage, node, config, findings } = result
  if (cause === 'none') {
    const { failedStep, failedTests = [], changes = [] } = result
    const paragraphs = describeAnalysis({ failedStep, failedTests, findings, changes })
    return paragraphs.length > 0 ? [title, ...paragraphs, detail] : [`${title} (none)\n${detail}`]
  }
  const rows = {
    Stage: stage,
    Node: node,
    Config: config && `${config.file ?? 'inline'}, line ${config.line}`,
    Retry: retryable ? 'may help' : 'will not help',
    More: causeUrl(cause),
  }
  return [
    `${title} (${cause}${cause === 'unknown' ? '' : `, ${confidence}`})\n${detail}`,
    `Fix: ${fix}`,
    ...list(
      'Evidence:',
      evidence.map(({ file, line, text }) => `${file}:${line}: ${text}`),
    ),
    ...list('Suspects:', suspects),
    Object.entries(rows)
      .flatMap(([name, value]) => (value ? `${`${name}:`.padEnd(8)}${value}` : []))
      .join('\n'),
  ]
}

function asText(result: Examination): string {
  const { job, jobs = [], unread = [] } = result
  const outcome = jobs.find(({ name }) => name === job)?.outcome
  const others = jobs.filter(({ name }) => name !== job)
  return [
    ...(job ? [`Job: ${job} (${outcome})`] : []),
    ...describeResult(result),
    ...list(
      'Other jobs:',
      others.map(
        ({ name, outcome, title, cause }) => `${name} (${outcome}): ${title}${cause === 'none' ? '' : ` (${cause})`}`,
      ),
    ),
    ...list('Not read:', unread),
  ].join('\n\n')
}

async function orExplain<T>(what: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new Error(printable(`Cannot ${what}: ${REASONS[code] ?? message}.`), { cause: error })
  }
}

/** `kind-setup diagnose`: returns the text to print. `html` is where to write the page. */
export async function diagnoseCommand(path: string, json: boolean, html?: string, against?: string): Promise<string> {
  if (html === '') throw new Error('--html needs the name of a file, such as report.html.')
  const pages = html === undefined ? undefined : await import('../report/page/of-input.ts')
  if (against === '') throw new Error("--against needs the path of a green run's artifact.")
  const green = against && (await orExplain(`read ${against}`, () => withInput(against, asGreenRun)))
  const { result, page } = await orExplain(`read ${path === '-' ? 'standard input' : path}`, () =>
    withInput(path, async (read) => {
      const job = green ? await comparedWith(green, read) : read
      return { result: job.result, page: await pages?.pageOfInput(job) }
    }),
  )
  if (pages && page && html) await orExplain(`write the page to ${html}`, () => pages.savePage(html, page))
  return json ? asJson(result) : printable(asText(result) + (html ? `\n\nThe page is in ${html}` : ''))
}
