// Probes and the runtime time out because the runner has far more work than CPUs.
import { isPod, type Runner, type RunnerSample } from '../../model/cluster-state.ts'
import type { Cluster } from '../cluster.ts'
import { type Finding, findingAt, refNamed, type Rule, spanOf, textsOf } from '../finding.ts'
import { overlaps, type Span } from '../test-runs.ts'
import { clock, counted } from '../words.ts'

export interface PeakLoad {
  load: number
  at: string
  cpus?: number
}

/** In load for each CPU. Under the first, a busy runner still answers probes. The second is a sign by itself. */
const OVERLOADED = 4
const SWAMPED = 10
/** The probes of fewer workloads may have their own reasons to time out. */
const MIN_WORKLOADS = 3
/** The load is an average over a minute, so it rises this much later than the work. */
const LOAD_LAG_MS = 30_000
const TIMED_OUT = /deadline exceeded|timed out|timeout/i
/** How runc and containerd say that a container's first process got no CPU in time. */
const RUNTIME_TIMEOUT =
  /unable to freeze|(?:containerd task|reserve \w+ name|start container).{0,300}(?:deadline exceeded|is reserved)/

export function peakLoad({ samples, cpus }: Runner): PeakLoad | undefined {
  const [peak] = samples.toSorted((a, b) => (b.load ?? 0) - (a.load ?? 0))
  return peak?.load === undefined ? undefined : { load: peak.load, at: peak.at, cpus }
}

export function wordLoad({ load, cpus, at }: PeakLoad): string {
  return `The runner's load peaked at ${load.toFixed(1)}${cpus ? ` on ${cpus} CPUs` : ''}, at ${clock(at)}`
}

function overloadedSamples({ samples, cpus = Infinity }: Runner): RunnerSample[] {
  return samples.filter(({ load = 0 }) => load >= OVERLOADED * cpus)
}

function workloadsTimingOut(span: Span, cluster: Cluster): number {
  const workloads = cluster.state.events
    .filter(({ reason, message }) => reason === 'Unhealthy' && TIMED_OUT.test(message))
    .filter(({ firstSeen, lastSeen }) => overlaps(span, { start: Date.parse(firstSeen), end: Date.parse(lastSeen) }))
    .map(({ object }) => cluster.named(object))
    .flatMap((pod) => (pod && isPod(pod) ? pod.workload : []))
  return new Set(workloads).size
}

function isTimeout(finding: Finding): boolean {
  return finding.signOf === 'cpu' || RUNTIME_TIMEOUT.test(textsOf(finding).join())
}

export const cpuStarvation: Rule<PeakLoad & { workloads: number }> = {
  find({ cluster, earlier }) {
    const { runner } = cluster.state
    const overloaded = overloadedSamples(runner)
    const [first, last, peak] = [overloaded[0], overloaded.at(-1), peakLoad(runner)]
    if (!first || !last || !peak?.cpus) return []
    const lasts = last === runner.samples.at(-1)
    const span = { start: Date.parse(first.at) - LOAD_LAG_MS, end: lasts ? Infinity : Date.parse(last.at) }
    const workloads = workloadsTimingOut(span, cluster)
    // What still times out after the load has fallen has another cause.
    const during = earlier.all.filter(
      (finding) => overlaps(span, spanOf(finding)) && (lasts || finding.until !== undefined),
    )
    const timeouts = during.filter(isTimeout)
    const signs = [peak.load >= SWAMPED * peak.cpus, workloads >= MIN_WORKLOADS, timeouts.length > 0]
    if (workloads === 0 || signs.filter(Boolean).length < 2) return []
    const explains = [...timeouts, ...during.filter(({ problem }) => problem === 'etcd-slow')]
    const times = { since: first.at, until: lasts ? undefined : last.at }
    return [
      findingAt(refNamed('runner'), { problem: 'cpu-starved', ...times, facts: { ...peak, workloads }, explains }),
    ]
  },

  word: ({ facts }) => ({
    message: `${wordLoad(facts)}, and the probes of ${counted(facts.workloads, 'workload')} timed out for lack of CPU.`,
    fix: 'Run fewer pods or tests at once, stop what else keeps the runner busy, or use a runner with more CPUs.',
  }),
}
