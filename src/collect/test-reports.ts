// The job's tests, from the reports that `test_reports` names or that a search finds.
import { createReadStream } from 'node:fs'
import { isAbsolute, relative, resolve } from 'node:path'
import type { Context } from '../base/context.ts'
import { decodeStream } from '../base/decode.ts'
import { messageOf } from '../base/log.ts'
import { MAX_REPORT_BYTES, readReport } from '../job/reports/read.ts'
import { type Attempt, Results } from '../job/reports/results.ts'
import type { TestResult } from '../model/job.ts'
import { sessionsFolder } from '../model/session.ts'
import { examineFile, findReports, type ReportFile } from './find-reports.ts'

const LIMIT_MS = 10_000
/** GitHub shows ten warnings of a step, and the findings need theirs. */
const MAX_WARNINGS = 3

export interface TestSearch {
  workspace: string
  /** When the cluster was handed to the job. */
  since: string
  /** The `test_reports` input. Without it, the reports are searched for. */
  globs?: string[]
  /** How long that search may take. */
  limitMs?: number
}

async function namedFiles({ log }: Context, workspace: string, globs: string[]): Promise<string[]> {
  if (globs.length === 0) return []
  const { glob } = await import('tinyglobby')
  const paths = await glob(globs, { cwd: workspace, absolute: true, dot: true, followSymbolicLinks: false })
  if (paths.length === 0) log.warn(`test_reports: no file matches ${globs.join(', ')}`)
  return paths
}

async function attemptsIn({ path, format, size, modifiedMs }: ReportFile, since: number): Promise<Attempt[]> {
  if (!format) throw new Error("it is not JUnit XML, the output of `go test -json`, or Ginkgo's or chainsaw's JSON")
  if (size > MAX_REPORT_BYTES) throw new Error(`it is larger than the limit of ${MAX_REPORT_BYTES / 1024 ** 2} MiB`)
  const period = { from: since, to: modifiedMs, utcOffsetMs: -new Date(since).getTimezoneOffset() * 60_000 }
  return readReport(format, decodeStream(createReadStream(path, { end: MAX_REPORT_BYTES })), period)
}

/** A report that cannot be read costs a warning, and nothing else. */
export async function findTests(context: Context, { workspace, globs, ...search }: TestSearch): Promise<TestResult[]> {
  const { log, env } = context
  const since = Date.parse(search.since)
  let warnings = 0
  function warn(path: string, error: unknown): void {
    const inside = relative(workspace, path)
    const name = inside.startsWith('..') || isAbsolute(inside) ? path : inside
    log[++warnings > MAX_WARNINGS ? 'info' : 'warn'](`Could not read the test report ${name}: ${messageOf(error)}`)
  }

  const roots = [workspace, env.RUNNER_TEMP].flatMap((root) => (root ? resolve(root) : []))
  const files = globs ? [] : await findReports(context, roots, since, [sessionsFolder(env)], search.limitMs)
  for (const path of await namedFiles(context, workspace, globs ?? [])) {
    try {
      files.push(examineFile(path))
    } catch (error) {
      warn(path, error)
    }
  }

  const results = new Results()
  const deadline = Date.now() + LIMIT_MS
  for (const file of files.sort((a, b) => a.modifiedMs - b.modifiedMs)) {
    try {
      if (Date.now() > deadline) throw new Error(`the reports before it took all of ${LIMIT_MS / 1000} s`)
      const attempts = await attemptsIn(file, since)
      for (const test of attempts) results.add(test.message && !globs ? { ...test, isMessagePrivate: true } : test)
    } catch (error) {
      warn(file.path, error)
    }
  }
  return results.tests
}
