// index.html: the findings, a timeline and the logs, in one file.
import { duration } from '../../base/text.ts'
import type { ClusterAnalysis } from '../../model/finding.ts'
import { type ClusterState, nameOf } from '../../model/cluster-state.ts'
import { isTroubled } from '../../findings/state/history.ts'
import type { Diagnosis, Facts } from '../../model/diagnosis.ts'
import type { Manifest } from '../../artifact/format.ts'
import type { Entry } from '../../artifact/read/entries.ts'
import { factItems } from '../summary/facts.ts'
import { cardOfDiagnosis, cardOfFinding } from './cards.ts'
import type { Redaction } from './excerpt.ts'
import { htmlOf } from './html.ts'
import { type Interest, keepLogs, type KeptLog } from './logs.ts'
import type { Card, Creation, PageData, Step } from './model.ts'
import { rowsOf } from './rows.ts'
import { timeOf } from './times.ts'
import { timeOfLine } from '../../logs/parse.ts'

export type PageContent = ClusterAnalysis | { diagnosis: Diagnosis }

/** All of it is redacted already. */
export interface PageContents {
  subject: PageContent
  facts: Facts
  manifest?: Partial<Pick<Manifest, 'outcome' | 'createdAt' | 'attempts'>>
  /** Its name, if the logs hold several. */
  job?: string
}

const TITLES: Record<string, string> = {
  recovered: 'The cluster needed more than one attempt',
  interrupted: 'Stopped before the cluster was ready',
}

function verdictOf({ subject, manifest }: PageContents): Pick<PageData, 'title' | 'checked' | 'cards'> {
  if ('state' in subject) {
    const { headline, checked, findings } = subject
    return { title: headline.replace(/\.$/, ''), checked, cards: findings.map(cardOfFinding) }
  }
  const { diagnosis } = subject
  if (diagnosis.cause === 'none') return { title: diagnosis.title, checked: [diagnosis.detail], cards: [] }
  const title = TITLES[manifest?.outcome ?? ''] ?? 'The cluster did not come up'
  return { title, checked: [], cards: [cardOfDiagnosis(diagnosis)] }
}

function interestIn(state: ClusterState | undefined, cards: Card[]): Interest {
  const { pods = [], sightings = [] } = state ?? {}
  const explanations = pods
    .flatMap(({ containers }) => containers.flatMap(({ runs }) => runs))
    .flatMap(({ log }) => (log?.file && log.explanation ? { file: log.file, line: log.explanation.line } : []))
  return {
    cited: [...cards.flatMap(({ evidence }) => evidence), ...sightings, ...explanations],
    troubled: new Set(pods.filter(isTroubled).map(nameOf)),
  }
}

function creationsIn(logs: KeptLog[], { manifest }: PageContents, { stage }: Diagnosis): Creation[] {
  // The log says when the action's wait began and when it failed, but not when it ended well.
  const hasPassed = manifest?.outcome === 'recovered' || stage === 'addons'
  const settled = (step: Step): Step =>
    hasPassed && step.outcome === 'unfinished' ? { ...step, outcome: 'done' } : step
  const attempts = Array.isArray(manifest?.attempts) ? manifest.attempts : []
  return logs.flatMap(({ file, creations }) =>
    creations.map((steps) => {
      const number = Number(/^attempts\/(\d+)\//.exec(file)?.[1] ?? attempts.length)
      const attempt = attempts.find((one) => one.number === number)
      const outcome = attempt?.cause ? `${attempt.cause} after` : 'worked in'
      const name = attempt ? `Attempt ${number}: ${outcome} ${duration(attempt.durationMs)}` : file
      return { name, steps: steps.map(settled) }
    }),
  )
}

export async function renderPage(contents: PageContents, entries: Entry[], redaction: Redaction): Promise<Buffer> {
  const { subject, facts, manifest, job } = contents
  const state = 'state' in subject ? subject.state : undefined
  const verdict = verdictOf(contents)
  const { logs, leftOut } = await keepLogs(entries, { ...interestIn(state, verdict.cards), job }, redaction)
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
    creations: 'diagnosis' in subject ? creationsIn(logs, contents, subject.diagnosis) : [],
    rows: rowsOf(state, verdict.cards, logs, near),
    job: { from: timeOf(state?.startedAt), to: timeOf(state?.endedAt) },
    near,
    logs: logs.map(({ file, lines, isWhole }) => ({ file, lines, isWhole })),
    logsLeftOut: leftOut,
  }
  return htmlOf(
    data,
    logs.map(({ json }) => json),
  )
}
