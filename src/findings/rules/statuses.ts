// An object of any kind says in its status that it does not work.
import { isPod, type LogDigest, type ObjectState } from '../../model/cluster-state.ts'
import { type BrokenReference, sentenceFor, wordsFor } from '../broken-references.ts'
import type { Cluster } from '../cluster.ts'
import type { Complaint } from '../conventions.ts'
import { warningOf } from '../events.ts'
import { type Finding, findingAbout, type Quote, quotesOf, type Rule } from '../finding.ts'
import { brokenReferenceIn, dependenciesOf, lastingComplaints, unexplainedObjects } from '../objects.ts'
import { lastLineOf } from '../pods.ts'
import { quoted, sentences } from '../words.ts'

interface Facts {
  complaint: Complaint
  /** What its other conditions and its Warning add. */
  more: string[]
  broken?: BrokenReference
  /** Of a Job's pods. */
  lastLine?: Quote
}

function lastLogOf(job: ObjectState, cluster: Cluster): LogDigest | undefined {
  const runs = cluster
    .childrenOf(job)
    .filter(isPod)
    .flatMap(({ containers }) => containers.flatMap(({ runs }) => runs))
  return runs.findLast(({ log }) => log?.lastLines.length)?.log
}

function badStatus(object: ObjectState, cluster: Cluster): Finding<Facts> | undefined {
  const [complaint, ...others] = lastingComplaints(object, cluster)
  if (!complaint || complaint.level === 'waiting') return undefined
  const adds = ({ message }: { message: string }): boolean => message !== '' && message !== complaint.message
  const warning = warningOf(object, cluster)
  const more = [
    ...others
      .filter(adds)
      .slice(0, 2)
      .map(({ text }) => text),
    ...(warning && adds(warning) ? [warning.message] : []),
  ]
  const isJob = object.kind === 'Job' && object.group === 'batch'
  const log = isJob ? lastLogOf(object, cluster) : undefined
  const broken = brokenReferenceIn(object, cluster)
  return findingAbout(object, {
    problem: isJob ? 'job-failed' : 'bad-status',
    variant: complaint.state,
    since: isJob ? object.createdAt : complaint.since,
    facts: { complaint, more, broken, lastLine: lastLineOf(log) },
    quotes: quotesOf(complaint.message, ...more),
    lastLines: log?.lastLines,
    field: broken?.field,
    needs: dependenciesOf(object, cluster),
    final: complaint.level === 'failed' && isJob,
    sameAs: complaint.message && !isJob ? `${object.kind} ${complaint.text}` : undefined,
  })
}

export const badStatuses: Rule<Facts> = {
  find: (context) => unexplainedObjects(context).flatMap((object) => badStatus(object, context.cluster) ?? []),

  word({ problem, facts: { complaint, more, broken, lastLine } }) {
    const message = sentences(
      `It reports ${quoted(complaint.state)}${complaint.message ? `: ${quoted(complaint.message)}` : ''}.`,
      broken && sentenceFor('It', broken),
      lastLine && `Its last line was ${quoted(lastLine.text)}.`,
    )
    const lacksLog = problem === 'job-failed' && !lastLine
    const fix = lacksLog
      ? 'To keep its pods and their logs, give it `restartPolicy: Never`.'
      : broken && wordsFor(broken).fix
    return { message, quotes: more, fix }
  },
}
