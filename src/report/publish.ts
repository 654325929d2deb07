import { join, resolve } from 'node:path'
import { type Log, messageOf, orWarn } from '../base/log.ts'
import { HOST_FILE, INPUTS_FILE, PAGE_FILE, type Phase, PLAN_FILE } from '../artifact/format.ts'
import type { Explanation } from './page/page.ts'
import type { ClusterSecrets } from '../model/secrets.ts'
import { type Redact, redactJson, redactValues } from '../redact/redact.ts'
import { type ArtifactContents, jsonFile, stageArtifact, type StagedArtifact } from '../artifact/write/stage.ts'
import { type LogsLocation, renderLinks, renderPageLink } from './summary/links.ts'
import { clip } from '../base/text.ts'
import type { Facts } from '../model/diagnosis.ts'
import type { ReportSettings } from '../model/plan.ts'

export const UPLOAD_DEADLINE_MS = 90_000

export interface KeptArtifact {
  name: string
  url?: string
  /** `name` is a folder on this machine. */
  isFolder?: boolean
}

/** Where a report goes, beside the log. */
export interface Publisher {
  /** Absent where there is no job summary. */
  addToSummary?(markdown: string): Promise<void>
  /** Puts `markdown` before the text `before`, which was added earlier. */
  insertInSummary?(markdown: string, before: string): Promise<void>
  /** Keeps the page by itself, beside the artifact called `name`. Absent where the logs are a folder anyway. */
  keepPage?(file: string, name: string, context: ReportContext): Promise<KeptArtifact>
  keep(staged: StagedArtifact, context: ReportContext, phase: Phase, redact: Redact): Promise<KeptArtifact>
}

export interface ReportContext {
  log: Log
  publisher: Publisher
  settings: ReportSettings
  /** The raw evidence. It may be empty or missing. */
  folder: string
  facts: Facts
  /** Values to redact, beside those in `settings.redact`. */
  secrets: string[]
  clusterSecrets?: ClusterSecrets
  /** How long the uploads may take together. */
  deadlineMs?: number
}

export interface ReportResult {
  isKept?: boolean
  artifactUrl?: string
}

export interface Report extends ArtifactContents {
  summary: string
  /** What index.html shows. */
  explanation: Explanation
  /** The cause whose page the summary links to. */
  cause?: string
}

function factFiles({ facts: { plan, host, given } }: ReportContext, redact: Redact): Record<string, string> {
  // Keys too: labels and other maps in the config are the user's text.
  const redacted = plan && {
    ...redactValues(plan, redact),
    config: JSON.parse(redactJson(JSON.stringify(plan.config), redact)) as unknown,
    configSource: plan.configSource && (JSON.parse(redactJson(JSON.stringify(plan.configSource), redact)) as unknown),
  }
  return {
    ...(redacted && { [PLAN_FILE]: jsonFile(redacted) }),
    ...(given && { [INPUTS_FILE]: jsonFile(redactValues(given, redact)) }),
    ...(host && { [HOST_FILE]: jsonFile(redactValues(host, redact)) }),
  }
}

/** Returns its address. It has what is left of the time for uploads, which began at `began`. */
async function keepPage(
  context: ReportContext,
  folder: string,
  name: string,
  began: number,
): Promise<string | undefined> {
  const { log, publisher, deadlineMs = UPLOAD_DEADLINE_MS } = context
  const timeLeft = { ...context, deadlineMs: Math.max(0, deadlineMs - (Date.now() - began)) }
  const page = await orWarn(log, 'upload the page by itself', () =>
    publisher.keepPage?.(join(folder, PAGE_FILE), name, timeLeft),
  )
  return page?.url
}

async function keepLogs(context: ReportContext, report: Report, redact: Redact): Promise<LogsLocation> {
  const { log, publisher, settings } = context
  if (settings.logs === 'never') return { kept: 'nowhere' }
  let local = { folder: resolve(context.folder), redacted: false }
  try {
    const ownFiles = { ...factFiles(context, redact), ...report.ownFiles }
    const staged = await stageArtifact(local.folder, { ...report, ownFiles }, redact)
    local = { folder: staged.folder, redacted: true }
    const hasPage = await orWarn(log, `add ${PAGE_FILE} to the logs`, async () => {
      const { addPage } = await import('./page/in-artifact.ts')
      const { explanation, manifest } = report
      await addPage(staged, { explanation, manifest, facts: redactValues(context.facts, redact) }, redact)
      return true
    })
    const began = Date.now()
    const artifact = await publisher.keep(staged, context, report.manifest.phase, redact)
    if (artifact.isFolder) log.info(`Logs: ${artifact.name}`)
    // A failed step's last line is its error, and the summary has the link.
    else if (report.manifest.outcome !== 'failed')
      log.info(`Logs: artifact ${artifact.name} ${artifact.url ?? ''}`.trim())
    const isPageWanted = hasPage && settings.uploadPage
    const pageUrl = isPageWanted ? await keepPage(context, staged.folder, artifact.name, began) : undefined
    return { kept: 'artifact', ...artifact, page: hasPage ? { isWanted: isPageWanted, url: pageUrl } : undefined }
  } catch (error) {
    const reason = clip(redact(messageOf(error)).split('\n')[0] ?? '', 300).replace(/\.$/, '')
    const state = local.redacted ? 'redacted' : 'not redacted'
    // Only a job has a summary, and a runner.
    log.warn(
      publisher.addToSummary
        ? `Could not upload the logs: ${reason}. Until the job ends they are on the runner, ${state}, in ${local.folder}`
        : `Could not save the logs: ${reason}.`,
    )
    return { kept: 'runner', folder: local.folder, reason }
  }
}

/** The summary comes before the upload and its links after, so a step that is killed while uploading still has one. */
export async function publish(context: ReportContext, report: Report, redact: Redact): Promise<ReportResult> {
  const { log, publisher } = context
  const summarised = await orWarn(log, 'write the job summary', () =>
    publisher.addToSummary?.(report.summary).then(() => true),
  )
  const logs = await keepLogs(context, report, redact)
  if (summarised)
    await orWarn(log, 'finish the job summary', async () => {
      await publisher.addToSummary?.(renderLinks(logs, report.cause, redactValues(context.facts, redact)))
      const pageUrl = logs.kept === 'artifact' && logs.page?.url
      if (pageUrl) await publisher.insertInSummary?.(renderPageLink(pageUrl), report.summary)
    })
  return logs.kept === 'artifact' ? { isKept: true, artifactUrl: logs.url } : {}
}
