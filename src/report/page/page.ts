// index.html: the findings, a timeline and the logs, in one file.
import { duration } from '../../base/text.ts'
import type { ClusterAnalysis } from '../../model/finding.ts'
import { type ClusterState, nameOf } from '../../model/cluster-state.ts'
import { describeChange } from '../../findings/compare/changes.ts'
import { quoted } from '../../findings/words.ts'
import { isUnhealthy } from '../../findings/state/history.ts'
import type { Diagnosis, Facts } from '../../model/diagnosis.ts'
import type { Manifest } from '../../artifact/format.ts'
import type { Entry } from '../../artifact/read/entries.ts'
import { timeOfLine } from '../../logs/parse.ts'
import { factItems } from '../summary/facts.ts'
import { cardOfDiagnosis, cardOfFinding } from './cards.ts'
import type { Redaction } from './excerpt.ts'
import { htmlOf } from './html.ts'
import { viewOfJob } from './job-rows.ts'
import { type Interest, keepLogs, type KeptLog } from './logs.ts'
import type { Card, Creation, PageData, Stage } from './model.ts'
import { orderRows } from './row-order.ts'
import { rowsOf, timed } from './rows.ts'
import { timeOf } from './times.ts'

export type Explanation = ClusterAnalysis | { diagnosis: Diagnosis }

/** All of it is redacted already. */
export interface PageContents {
  explanation: Explanation
  facts: Facts
  manifest?: Partial<Pick<Manifest, 'outcome' | 'createdAt' | 'attempts'>>
  /** The job's name, if the logs hold several jobs. */
  job?: string
}

const TITLES: Record<string, string> = {
  recovered: 'The cluster needed more than one attempt',
  interrupted: 'Stopped before the cluster was ready',
}

function verdictOf({
  explanation,
  manifest,
}: PageContents): Pick<PageData, 'title' | 'checked' | 'cards' | 'changes' | 'greenRunUrl'> {
  if ('state' in explanation) {
    const { headline, checked, findings, green, filesUrl } = explanation
    const changes = explanation.changes.map((change) => describeChange(change, quoted))
    return {
      title: headline.replace(/\.$/, ''),
      checked,
      cards: findings.map((finding) => cardOfFinding(finding, filesUrl)),
      changes,
      greenRunUrl: green?.url,
    }
  }
  const { diagnosis } = explanation
  if (diagnosis.cause === 'none') return { title: diagnosis.title, checked: [diagnosis.detail], cards: [], changes: [] }
  const title = TITLES[manifest?.outcome ?? ''] ?? 'The cluster did not come up'
  return { title, checked: [], cards: [cardOfDiagnosis(diagnosis)], changes: [] }
}

function interestIn(state: ClusterState | undefined, cards: Card[]): Interest {
  const { pods = [], sightings = [] } = state ?? {}
  const explanations = pods
    .flatMap(({ containers }) => containers.flatMap(({ runs }) => runs))
    .flatMap(({ log }) => (log?.file && log.explanation ? { file: log.file, line: log.explanation.line } : []))
  return {
    cited: [...cards.flatMap(({ evidence }) => evidence), ...sightings, ...explanations],
    unhealthy: new Set(pods.filter(isUnhealthy).map(nameOf)),
  }
}

/** The log says when a stage began, but not always how it ended. */
function lastOutcome({ manifest }: PageContents, { cause, stage }: Diagnosis): Stage['outcome'] {
  if (manifest?.outcome === 'recovered' || stage === 'addons') return 'done'
  if (manifest?.outcome === 'failed') return 'failed'
  return manifest?.outcome === 'interrupted' || cause === 'unknown' || cause === 'none' ? 'unfinished' : 'failed'
}

function creationsIn(logs: KeptLog[], contents: PageContents, diagnosis: Diagnosis): Creation[] {
  const attempts = Array.isArray(contents.manifest?.attempts) ? contents.manifest.attempts : []
  return logs.flatMap(({ file, creations }) => {
    const earlier = /^attempts\/(\d+)\//.exec(file)?.[1]
    const attempt = attempts.find(({ number }) => number === Number(earlier ?? attempts.length))
    const how = attempt?.cause ? `${attempt.cause} after` : 'worked in'
    const name = attempt ? `Attempt ${attempt.number}: ${how} ${duration(attempt.durationMs)}` : file
    const outcome = earlier ? 'failed' : lastOutcome(contents, diagnosis)
    const settled = (stage: Stage): Stage => (stage.outcome === 'unfinished' ? { ...stage, outcome } : stage)
    return creations.map((stages) => ({ name, stages: stages.map(settled) }))
  })
}

export async function renderPage(contents: PageContents, entries: Entry[], redaction: Redaction): Promise<Buffer> {
  const { explanation, facts, manifest, job } = contents
  const state = 'state' in explanation ? explanation.state : undefined
  const verdict = verdictOf(contents)
  const ofJob = 'state' in explanation ? viewOfJob(explanation) : { rows: [], failures: [], failedSpans: [] }
  const interest = { ...interestIn(state, verdict.cards), failedSpans: ofJob.failedSpans, job }
  const { logs, leftOut } = await keepLogs(entries, interest, redaction)
  const written = timeOf(state?.collectedAt ?? manifest?.createdAt)
  const logged = logs.flatMap(({ ends }) => ends.flatMap((line) => timeOfLine(line) ?? []))
  const near = written ?? logged[0] ?? Date.now()
  const data: PageData = {
    ...verdict,
    facts: [
      ...(job ? [`Job: ${job}`] : []),
      ...factItems(facts).map((item) => item.replace(/\*\*|`/g, '')),
      ...(written ? [`Written: ${new Date(written).toISOString().slice(0, 19).replace('T', ' ')} UTC`] : []),
    ],
    creations: 'diagnosis' in explanation ? creationsIn(logs, contents, explanation.diagnosis) : [],
    failures: ofJob.failures,
    rows: orderRows(
      [...ofJob.rows, ...rowsOf(state, verdict.cards, logs, near)],
      verdict.cards,
      timeOf(state?.startedAt),
    ),
    job: { from: timeOf(state?.startedAt), to: timeOf(state?.endedAt) },
    near,
    logs: logs.map((log) => ({
      ...timed(log, near),
      lines: log.lines,
      cutLines: log.cutLines,
      longLines: log.longLines,
    })),
    logsLeftOut: leftOut,
  }
  return htmlOf(
    data,
    logs.map(({ json }) => json),
  )
}
