// What the runner ran short of. It is one cause wherever it shows: in a sample, a node's log, an event or a pod's log.
import { CAUSES, type CauseId } from '../../diagnosis/causes/index.ts'
import { type Cluster, Index } from '../cluster.ts'
import { shortageIn } from '../known-causes.ts'
import type { Runner, RunnerSample, Sighting } from '../../model/cluster-state.ts'
import { andAlso, clock, during, type Trouble } from '../trouble.ts'

const MIB = 1024 ** 2
const EXHAUSTED_BYTES = 200 * MIB
/** With more than this free throughout, what was full was not the runner's disk. */
const PLENTY_BYTES = 5 * 1024 * MIB
/** A shortage that was seen this recently is taken to last. */
const LASTING_SECONDS = 15

/** How a starved control plane shows in its clients. */
const LOST_LEADERSHIP = /leader ?election lost|failed to renew lease/i

function size(bytes: number): string {
  return bytes < 1024 * MIB ? `${Math.round(bytes / MIB)} MiB` : `${(bytes / 1024 / MIB).toFixed(1)} GiB`
}

function lowest({ samples }: Runner, measure: (sample: RunnerSample) => number | undefined): RunnerSample | undefined {
  return samples
    .filter((sample) => measure(sample) !== undefined)
    .sort((a, b) => (measure(a) ?? 0) - (measure(b) ?? 0))[0]
}

function leastFree(runner: Runner, resource: 'disk' | 'memory'): { bytes: number; says: string } | undefined {
  const sample = lowest(runner, (one) => one[`${resource}Free`])
  const [bytes, total] = [sample?.[`${resource}Free`], sample?.[`${resource}Total`]]
  if (bytes === undefined) return undefined
  return {
    bytes,
    says: `the runner had ${size(bytes)}${total ? ` of ${size(total)}` : ''} free at ${clock(sample?.at)}`,
  }
}

function peakLoad(runner: Runner): string | undefined {
  const { load, at } = lowest(runner, (sample) => sample.load && -sample.load) ?? {}
  const cpus = runner.cpus ? ` on ${runner.cpus} CPUs` : ''
  return load === undefined ? undefined : `The runner's load peaked at ${load.toFixed(1)}${cpus}, at ${clock(at)}.`
}

/** The shortage that a trouble is a sign of. */
export function shortageBehind({ problem, object, detail, cause }: Trouble): string | undefined {
  // Its probes ask etcd.
  if (problem === 'warning' && object.startsWith('pod kube-system/kube-apiserver-')) return 'etcd-slow'
  if (problem === 'node-pressure') return detail.includes('Disk') ? 'disk-full' : 'out-of-memory'
  if (problem === 'oom-killed') return detail.includes('at its limit') ? undefined : 'out-of-memory'
  return shortageIn(detail)?.cause ?? (LOST_LEADERSHIP.test(detail) ? 'etcd-slow' : cause)
}

function isSmallVolume(cause: CauseId, runner: Runner): boolean {
  return cause === 'disk-full' && (leastFree(runner, 'disk')?.bytes ?? 0) > PLENTY_BYTES
}

function headline(cause: CauseId, runner: Runner, seen: Sighting | undefined): string {
  const when = seen && `${seen.component} said so ${during(seen)}`
  if (cause === 'etcd-slow')
    return andAlso(`etcd was starved of disk or CPU${when ? `: ${when}` : ''}.`, peakLoad(runner))
  const free =
    cause === 'disk-full'
      ? leastFree(runner, 'disk')
      : cause === 'out-of-memory'
        ? leastFree(runner, 'memory')
        : undefined
  if (isSmallVolume(cause, runner))
    return `A disk is full, though at its lowest ${free?.says}${when ? `: ${when}` : ''}.`
  const facts = [free?.says, when].filter(Boolean).join(', and ')
  return `${CAUSES[cause].title}${facts ? `: ${facts}` : ''}.`
}

function shortage(cause: CauseId, sightings: Sighting[], signs: Trouble[], cluster: Cluster): Trouble {
  const { runner } = cluster.state
  const loudest = sightings.toSorted((a, b) => b.count - a.count)
  const [seen] = loudest
  const [sign] = signs
  const measure = cause === 'disk-full' ? 'diskFree' : 'memoryFree'
  const exhausted =
    cause === 'etcd-slow'
      ? undefined
      : runner.samples.findLast((sample) => (sample[measure] ?? Infinity) < EXHAUSTED_BYTES)
  const times = [...sightings.map(({ lastAt }) => lastAt), exhausted?.at].flatMap((time) => time ?? [])
  const last = times.sort((a, b) => Date.parse(a) - Date.parse(b)).at(-1)
  return {
    problem: cause,
    cause,
    title: CAUSES[cause].title,
    object: cause === 'etcd-slow' ? 'etcd' : 'runner',
    detail: [headline(cause, runner, seen), seen?.text].filter(Boolean).join('\n'),
    fix: isSmallVolume(cause, runner)
      ? `Look for a small volume or mount at the path that could not be written. If there is none, a large file came and went: ${CAUSES[cause].fix}`
      : CAUSES[cause].fix,
    lastLines: [],
    evidence: loudest.slice(0, 3).map(({ file, line, text }) => ({ file, line, text })),
    until: last ? (cluster.secondsSince(last) < LASTING_SECONDS ? undefined : last) : sign?.until,
    subjects: [],
  }
}

/** `others` are the troubles found so far, which may be signs of a shortage. */
export function shortages(others: Trouble[], cluster: Cluster): Trouble[] {
  const { sightings, runner } = cluster.state
  const seen = new Index(
    sightings.filter(({ topic }) => Object.hasOwn(CAUSES, topic)),
    ({ topic }) => topic,
  )
  const signs = new Index(others, ({ detail }) => shortageIn(detail)?.cause)
  const isExhausted = (resource: 'disk' | 'memory'): boolean =>
    (leastFree(runner, resource)?.bytes ?? Infinity) < EXHAUSTED_BYTES
  const causes = new Set([
    ...(isExhausted('disk') ? ['disk-full'] : []),
    ...(isExhausted('memory') ? ['out-of-memory'] : []),
    ...seen.groups().map(([{ topic }]) => topic),
    ...others.flatMap(({ detail }) => shortageIn(detail)?.cause ?? []),
  ] as CauseId[])
  return [...causes].map((cause) => shortage(cause, seen.get(cause), signs.get(cause), cluster))
}
