// The four reports. None throws or sets the exit code, and each says what it knows before it tries to upload.
import type { AttemptResult, Diagnosis } from '../model/diagnosis.ts'
import { describeAnalysis } from '../findings/describe.ts'
import { stateFiles } from '../findings/files.ts'
import type { ClusterAnalysis } from '../model/finding.ts'
import { orWarn } from '../base/log.ts'
import { annotationText, evidenceLines } from './summary/annotation.ts'
import {
  CLUSTER_FOLDER,
  DIAGNOSIS_FILE,
  FORMAT_VERSION,
  GREEN_RUN_FILE,
  IGNORED_FILE,
  JOB_FILE,
  type Outcome,
} from '../artifact/format.ts'
import { publish, type Report, type ReportContext, type ReportResult } from './publish.ts'
import { redactorOf } from '../redact/of-invocation.ts'
import { type Redact, redactValues } from '../redact/redact.ts'
import { type ArtifactContents, jsonFile } from '../artifact/write/stage.ts'
import { clusterAnnotations } from './summary/cluster-annotations.ts'
import { renderCluster } from './summary/cluster.ts'
import { renderFailure, renderInterruption, renderRecovery } from './summary/creation.ts'
import { clip, printable, withoutSplitWords } from '../base/text.ts'

const MAX_FINDINGS_LOGGED = 20

/** Makes data fit to be shown: redacted, and free of control characters. */
type Clean = <T>(data: T) => T

/** Redacts before and after control characters go, because a secret may hold one, or be split by one. */
export function forShowing(redact: Redact): Redact {
  return (text) => {
    const redacted = redact(text)
    const shown = printable(redacted)
    return withoutSplitWords(shown === redacted ? shown : redact(shown))
  }
}

export function redactorFor(context: ReportContext): Redact {
  return redactorOf([...context.secrets, ...context.settings.redact], context)
}

async function report(context: ReportContext, announce: (clean: Clean) => Report | undefined): Promise<ReportResult> {
  const result = await orWarn(context.log, 'finish the report', () => {
    const redact = redactorFor(context)
    const announced = announce((data) => redactValues(data, forShowing(redact)))
    return announced && publish(context, announced, redact)
  })
  return result ?? {}
}

function manifest(outcome: Outcome, attempts: AttemptResult[]): ArtifactContents['manifest'] {
  return {
    formatVersion: FORMAT_VERSION,
    phase: outcome === 'inspected' ? 'post' : 'create',
    outcome,
    createdAt: new Date().toISOString(),
    attempts: attempts.map(({ number, durationMs, diagnosis }) => ({ number, durationMs, cause: diagnosis?.cause })),
  }
}

function diagnosed(outcome: Outcome, diagnosis: Diagnosis, attempts: AttemptResult[]): Omit<Report, 'summary'> {
  return {
    cause: diagnosis.cause,
    explanation: { diagnosis },
    manifest: manifest(outcome, attempts),
    ownFiles: { [DIAGNOSIS_FILE]: jsonFile(diagnosis) },
  }
}

/** Gives the step its one error annotation. */
export function reportFailure(
  context: ReportContext,
  diagnosis: Diagnosis,
  attempts: AttemptResult[],
): Promise<ReportResult> {
  return report(context, (clean) => {
    const shown = clean(diagnosis)
    for (const line of evidenceLines(shown)) context.log.info(line)
    context.log.error(annotationText(shown), `kind-setup: ${shown.cause}`, shown.config)
    return { ...diagnosed('failed', shown, attempts), summary: renderFailure(shown, attempts, clean(context.facts)) }
  })
}

/** For a run that passed after a retry. */
export function reportRecovery(context: ReportContext, attempts: AttemptResult[]): Promise<ReportResult> {
  return report(context, (clean) => {
    const failure = clean(attempts.findLast(({ diagnosis }) => diagnosis)?.diagnosis)
    if (!failure) return undefined
    context.log.warn(`The cluster needed ${attempts.length} attempts. The last failure: ${annotationText(failure)}`)
    const summary = renderRecovery(failure, attempts, clean(context.facts))
    return { ...diagnosed('recovered', failure, attempts), summary }
  })
}

/** For the post step, after main was cancelled or killed. */
export function reportInterrupted(context: ReportContext, diagnosis: Diagnosis): Promise<ReportResult> {
  return report(context, (clean) => {
    const shown = clean(diagnosis)
    context.log.warn(`The step was stopped before the cluster was ready. ${annotationText(shown)}`, shown.config)
    for (const line of evidenceLines(shown)) context.log.info(line)
    return { ...diagnosed('interrupted', shown, []), summary: renderInterruption(shown, clean(context.facts)) }
  })
}

/** `analysis` is redacted already. The job's failure is not ours, so the first finding is a warning and no error. */
export function reportCluster(
  context: ReportContext,
  analysis: ClusterAnalysis,
  /** For the artifact, which holds less than the summary. */
  stored: ClusterAnalysis,
  redact: Redact,
): Promise<ReportResult> {
  const { headline, checked, findings } = analysis
  context.log.info([headline, ...checked].join(' '))
  // Only a job has annotations. In a terminal, one would repeat the finding that follows.
  const annotations = context.publisher.addToSummary ? clusterAnnotations(analysis) : []
  for (const { text, place } of annotations) context.log.warn(text, place)
  const logged = { ...analysis, findings: findings.slice(0, MAX_FINDINGS_LOGGED) }
  for (const paragraph of describeAnalysis(logged)) context.log.info(clip(paragraph, 8000))
  const files = Object.entries(stateFiles(stored))
  const report = {
    summary: renderCluster(analysis, redactValues(context.facts, forShowing(redact))),
    explanation: { ...stored, filesUrl: analysis.filesUrl && redact(analysis.filesUrl) },
    manifest: manifest('inspected', []),
    ownFiles: {
      ...Object.fromEntries(files.map(([name, text]) => [`${CLUSTER_FOLDER}/${name}`, text])),
      ...(stored.ignore?.length && { [IGNORED_FILE]: jsonFile(stored.ignore) }),
      ...(stored.job && { [JOB_FILE]: jsonFile(stored.job) }),
      ...(stored.green && { [GREEN_RUN_FILE]: jsonFile(stored.green) }),
    },
  }
  return publish(context, report, redact)
}
