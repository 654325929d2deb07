// Looks through folders for the test reports that a job wrote.
import { createHash } from 'node:crypto'
import { closeSync, type Dirent, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs'
import { extname, relative } from 'node:path'
import type { Context } from '../base/context.ts'
import { decodeText } from '../base/decode.ts'
import { type Format, formatOf, MAX_REPORT_BYTES, START_BYTES } from '../job/reports/read.ts'
import { git } from './git.ts'

const LIMIT_MS = 5000

/** Other people's code, and samples: a report in there is not this job's. */
const SKIPPED_FOLDER = /^(?:\.git|node_modules|vendor|site-packages|testdata|(?:__)?fixtures(?:__)?)$|@v\d/
/** A report can have any name, but looking into every source file would take too long. */
const NEVER_A_REPORT = new Set(
  (
    'c cc class cpp cs css go gz h html jar java jpg js jsx kt map md mjs o php png proto py pyc rb rs sh so svg ' +
    'tar tf tgz tpl ts tsx yaml yml zip'
  )
    .split(' ')
    .map((extension) => `.${extension}`),
)

export interface ReportFile {
  path: string
  /** Absent if it is no report. */
  format?: Format
  size: number
  modifiedMs: number
}

const start = Buffer.allocUnsafe(START_BYTES)

export function examineFile(path: string, { size, mtimeMs: modifiedMs } = statSync(path)): ReportFile {
  const file = openSync(path, 'r')
  try {
    const format = formatOf(decodeText(start.subarray(0, readSync(file, start))))
    return { path, format, size, modifiedMs }
  } finally {
    closeSync(file)
  }
}

/** A job's containers leave files that only root may read, and its processes may still be deleting others. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

function blobId({ path }: ReportFile): string {
  const bytes = readFileSync(path)
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

/** A checkout after our step makes every committed report look new. */
async function withoutCommitted(context: Context, checkout: string, reports: ReportFile[]): Promise<ReportFile[]> {
  const listing = (await git(context, checkout, ['ls-files', '--stage', '-z'])) ?? Buffer.alloc(0)
  return reports.filter((report) => {
    const entry = ` 0\t${relative(checkout, report.path)}\0`
    return report.size > MAX_REPORT_BYTES || !listing.includes(entry) || !listing.includes(blobId(report) + entry)
  })
}

/** Shallow folders come first, in case time runs out. Links are not followed. */
export async function findReports(
  context: Context,
  roots: string[],
  since: number,
  skipped: string[],
  limitMs: number = LIMIT_MS,
): Promise<ReportFile[]> {
  const deadline = Date.now() + limitMs
  const seen = new Set(skipped)
  const byCheckout = new Map<string, ReportFile[]>()
  const folders = roots.map((root) => ({ folder: root, outerCheckout: root }))
  for (const { folder, outerCheckout } of folders) {
    if (Date.now() > deadline) {
      context.log.info(`Stopped looking for test reports after ${limitMs / 1000} s. \`test_reports\` can name them.`)
      break
    }
    if (seen.has(folder)) continue
    seen.add(folder)
    const entries: Dirent[] = ifReadable(() => readdirSync(folder, { withFileTypes: true })) ?? []
    const checkout = entries.some(({ name }) => name === '.git') ? folder : outerCheckout
    for (const entry of entries) {
      const path = `${folder}/${entry.name}`
      if (entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name))
        folders.push({ folder: path, outerCheckout: checkout })
      if (!entry.isFile() || NEVER_A_REPORT.has(extname(entry.name))) continue
      const stats = ifReadable(() => statSync(path))
      const file = stats && stats.mtimeMs >= since ? ifReadable(() => examineFile(path, stats)) : undefined
      if (file?.format) byCheckout.set(checkout, [...(byCheckout.get(checkout) ?? []), file])
    }
  }
  const own = [...byCheckout].map(([checkout, reports]) => withoutCommitted(context, checkout, reports))
  return (await Promise.all(own)).flat()
}
