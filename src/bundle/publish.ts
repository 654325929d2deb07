import { appendFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { info, messageOf, orWarn, warn } from '../base/log.ts'
import { artifactName } from '../action/artifact-name.ts'
import { HOST_FILE, PLAN_FILE } from './format.ts'
import { type Redact, redactJson, redactValues } from '../redact/redact.ts'
import { type ArtifactContents, jsonFile, stageArtifact } from './write/stage.ts'
import { type LogsLocation, renderLinks } from './summary/links.ts'
import { clip } from '../base/text.ts'
import type { ReportContext, ReportResult } from './types.ts'
import { uploadArtifact } from '../action/upload.ts'

export interface Report extends ArtifactContents {
  summary: string
  /** The cause whose page the summary links to. */
  cause?: string
}

async function addToSummary(markdown: string): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY
  if (file) await appendFile(file, markdown)
}

function factFiles({ facts: { plan, host } }: ReportContext, redact: Redact): Record<string, string> {
  // Keys too: labels and other maps in the config are the user's text.
  const redacted = plan && {
    ...redactValues(plan, redact),
    config: JSON.parse(redactJson(JSON.stringify(plan.config), redact)) as unknown,
    configSource: plan.configSource && (JSON.parse(redactJson(JSON.stringify(plan.configSource), redact)) as unknown),
  }
  return {
    ...(redacted && { [PLAN_FILE]: jsonFile(redacted) }),
    ...(host && { [HOST_FILE]: jsonFile(redactValues(host, redact)) }),
  }
}

async function keepLogs(context: ReportContext, report: Report, redact: Redact): Promise<LogsLocation> {
  const { settings, deadlineMs } = context
  if (settings.logs === 'never') return { kept: 'nowhere' }
  let local = { folder: resolve(context.folder), redacted: false }
  try {
    const ownFiles = { ...factFiles(context, redact), ...report.ownFiles }
    const staged = await stageArtifact(local.folder, { ...report, ownFiles }, redact)
    local = { folder: staged.folder, redacted: true }
    const name = artifactName(context, report.manifest.phase, redact)
    const artifact = await uploadArtifact(staged, { name, retentionDays: settings.artifactRetentionDays, deadlineMs })
    info(`Logs: artifact ${artifact.name} ${artifact.url ?? ''}`.trim())
    return { kept: 'artifact', ...artifact }
  } catch (error) {
    const reason = clip(redact(messageOf(error)).split('\n')[0] ?? '', 300).replace(/\.$/, '')
    const state = local.redacted ? 'redacted' : 'not redacted'
    warn(
      `Could not upload the logs: ${reason}. Until the job ends they are on the runner, ${state}, in ${local.folder}`,
    )
    return { kept: 'runner', folder: local.folder, reason }
  }
}

/** The summary comes before the upload and its links after, so a step that is killed while uploading still has one. */
export async function publish(context: ReportContext, report: Report, redact: Redact): Promise<ReportResult> {
  const summarised = await orWarn('write the job summary', () => addToSummary(report.summary).then(() => true))
  const logs = await keepLogs(context, report, redact)
  if (summarised) await orWarn('finish the job summary', () => addToSummary(renderLinks(logs, report.cause)))
  return logs.kept === 'artifact' ? { artifactUrl: logs.url } : {}
}
