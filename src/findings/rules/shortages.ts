// The runner ran short of something. It is one cause wherever it shows: in a sample, a node's log, an event or a pod's log.
import { CAUSES } from '../../diagnosis/causes/index.ts'
import type { Runner, RunnerSample, Sighting } from '../../model/cluster-state.ts'
import type { Cluster } from '../cluster.ts'
import { type Finding, findingAt, refNamed, type Rule, textsOf } from '../finding.ts'
import { shortageIn } from '../known-causes.ts'
import { clock, during, sentences } from '../words.ts'
import { type PeakLoad, peakLoad, wordLoad } from './cpu-starvation.ts'

const SHORTAGES = ['disk-full', 'out-of-memory', 'inotify-exhausted', 'keyring-exhausted', 'etcd-slow'] as const
type Shortage = (typeof SHORTAGES)[number]

interface Free {
  bytes: number
  total?: number
  at: string
}

interface Facts {
  shortage: Shortage
  seen?: Sighting
  leastFree?: Free
  load?: PeakLoad
}

const MIB = 1024 ** 2
const EXHAUSTED_BYTES = 200 * MIB
/** With more than this free throughout, what was full was not the runner's disk. */
const PLENTY_BYTES = 5 * 1024 * MIB
/** A shortage that was seen this recently is taken to last. */
const LASTING_SECONDS = 15
/** How a starved control plane shows in its clients. */
const LOST_LEADERSHIP = /leader ?election lost|failed to renew lease/i

function freeOver({ samples }: Runner, shortage: Shortage): Free[] {
  const resource = shortage === 'disk-full' ? 'disk' : shortage === 'out-of-memory' ? 'memory' : undefined
  return samples.flatMap((sample: RunnerSample) => {
    const bytes = resource && sample[`${resource}Free`]
    return resource && bytes !== undefined ? { bytes, total: sample[`${resource}Total`], at: sample.at } : []
  })
}

/** A finding that only hints at a shortage goes beneath it, but does not prove it. */
function hintOf(finding: Finding): string | undefined {
  return LOST_LEADERSHIP.test(textsOf(finding).join()) ? 'etcd-slow' : (finding.signOf ?? finding.cause)
}

function shortageOf(
  shortage: Shortage,
  proofs: Finding[],
  hints: Finding[],
  cluster: Cluster,
): Finding<Facts> | undefined {
  const { runner } = cluster.state
  const sightings = cluster.state.sightings.filter(({ topic }) => topic === shortage).sort((a, b) => b.count - a.count)
  const free = freeOver(runner, shortage)
  const exhausted = free.filter(({ bytes }) => bytes < EXHAUSTED_BYTES)
  if (sightings.length + exhausted.length + proofs.length === 0) return undefined
  const times = [...sightings.flatMap(({ at, lastAt }) => [at, lastAt]), ...exhausted.map(({ at }) => at)]
    .flatMap((time) => time ?? [])
    .sort((a, b) => Date.parse(a) - Date.parse(b))
  const last = times.at(-1)
  const isEtcd = shortage === 'etcd-slow'
  const leastFree = free.toSorted((a, b) => a.bytes - b.bytes)[0]
  return findingAt(refNamed(isEtcd ? 'etcd' : 'runner'), {
    problem: shortage,
    cause: shortage,
    since: times[0] ?? proofs[0]?.since,
    until: last ? (cluster.secondsSince(last) < LASTING_SECONDS ? undefined : last) : proofs[0]?.until,
    facts: { shortage, seen: sightings[0], leastFree, load: isEtcd ? peakLoad(runner) : undefined },
    quotes: sightings.slice(0, 3),
    explains: [...proofs, ...hints],
  })
}

function size(bytes: number): string {
  return bytes < 1024 * MIB ? `${Math.round(bytes / MIB)} MiB` : `${(bytes / 1024 / MIB).toFixed(1)} GiB`
}

export const shortages: Rule<Facts> = {
  find({ cluster, earlier }) {
    const proved = earlier.all.map((finding) => shortageIn(textsOf(finding).join('\n'))?.cause)
    return SHORTAGES.flatMap((shortage) => {
      const proofs = earlier.all.filter((_, index) => proved[index] === shortage)
      const hints = earlier.all.filter((finding, index) => !proved[index] && hintOf(finding) === shortage)
      return shortageOf(shortage, proofs, hints, cluster) ?? []
    })
  },

  word({ facts: { shortage, seen, leastFree, load } }) {
    const { title, fix } = CAUSES[shortage]
    const quotes = seen ? [seen.text] : []
    const said = seen && `${seen.component} said so ${during(seen)}`
    if (shortage === 'etcd-slow') {
      const message = sentences(
        `etcd was starved of disk or CPU${said ? `: ${said}` : ''}.`,
        load && `${wordLoad(load)}.`,
      )
      return { title, message, quotes, fix }
    }
    const total = leastFree?.total ? ` of ${size(leastFree.total)}` : ''
    const free = leastFree && `the runner had ${size(leastFree.bytes)}${total} free at ${clock(leastFree.at)}`
    if (shortage === 'disk-full' && leastFree && leastFree.bytes > PLENTY_BYTES) {
      return {
        title,
        message: `A disk is full, though at its lowest ${free}${said ? `: ${said}` : ''}.`,
        quotes,
        fix: `Look for a small volume or mount at the path that could not be written. If there is none, a large file came and went: ${fix}`,
      }
    }
    const facts = [free, said].filter(Boolean).join(', and ')
    return { title, message: `${title}${facts ? `: ${facts}` : ''}.`, quotes, fix }
  },
}
