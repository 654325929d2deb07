// Makes one finding of each cause, with what it broke beneath it, and puts the findings in order.
import type { Finding } from '../model/diagnosis.ts'
import { type Cluster, Index } from './cluster.ts'
import type { Links } from './links.ts'
import type { ObjectState } from '../model/cluster-state.ts'
import { shortageBehind } from './rules/runner.ts'
import { webhookConfigurations } from './rules/webhooks.ts'
import type { Trouble } from './trouble.ts'

const MAX_AFFECTED = 20
/** What went this shortly before the end was most likely removed by the clean-up of the test that failed. */
const CLEAN_UP_SECONDS = 60

/** Among findings of the same age, what keeps things from starting comes before what may only be waiting for them. */
const ORDER = [
  ['engine-down'],
  ['disk-full', 'out-of-memory', 'inotify-exhausted', 'keyring-exhausted'],
  ['node-died', 'node-not-ready', 'node-pressure'],
  ['api-server-down', 'etcd-slow'],
  ['webhook-unavailable', 'pods-not-created'],
  ['image-not-loaded', 'image-name-invalid', 'container-config', 'container-start', 'mount-failed', 'sandbox-failed'],
  ['unschedulable', 'oom-killed', 'evicted', 'forbidden'],
  ['crash-loop', 'job-failed', 'pod-failed', 'webhook-failed', 'controller-error', 'crashed'],
  ['missing-reference', 'no-endpoints', 'bad-status', 'stuck-deleting'],
  ['init-waiting', 'not-ready', 'warning'],
  ['waiting', 'no-load-balancer'],
]

class Causes {
  private readonly bySubject = new Map<ObjectState, Trouble[]>()
  private readonly byProblem: Index<Trouble>
  private readonly webhooks: Map<string, ObjectState>
  private readonly parents = new Map<Trouble, Trouble>()

  constructor(troubles: Trouble[], cluster: Cluster, links: Links) {
    for (const trouble of troubles) {
      for (const subject of trouble.subjects)
        this.bySubject.set(subject, [...(this.bySubject.get(subject) ?? []), trouble])
    }
    this.byProblem = new Index(troubles, ({ problem }) => problem)
    this.webhooks = webhookConfigurations(cluster, links)

    // Those that stand on their own come last, so that they can follow a symptom to its cause.
    const settle = (pending: Trouble[]): Trouble[] =>
      pending.filter((trouble) => !this.adopt(trouble, this.candidates(trouble)))
    let symptoms = troubles.filter(({ onlyAsSymptom }) => onlyAsSymptom)
    for (let count = Infinity; symptoms.length < count; symptoms = settle(symptoms)) count = symptoms.length
    const roots = settle(troubles.filter(({ onlyAsSymptom }) => !onlyAsSymptom))

    const alike = new Index(
      roots,
      ({ problem, sameAs, until }) => sameAs && `${problem} ${until === undefined} ${sameAs}`,
    )
    for (const [first, ...rest] of alike.groups()) for (const trouble of rest) this.adopt(trouble, [first])
  }

  rootOf(trouble: Trouble): Trouble {
    let root = trouble
    for (let parent = this.parents.get(root); parent; parent = this.parents.get(root)) root = parent
    return root
  }

  private adopt(trouble: Trouble, candidates: Trouble[]): boolean {
    const parent = candidates.find((candidate) => this.rootOf(candidate) !== trouble)
    if (parent) this.parents.set(trouble, parent)
    return parent !== undefined
  }

  private candidates(trouble: Trouble): Trouble[] {
    const shortage = this.byProblem
      .get(shortageBehind(trouble) ?? '')
      .filter(({ subjects, cause }) => cause && subjects.length === 0)
    const webhook = this.webhooks.get(/calling webhook \W{1,3}([\w.-]+)/.exec(trouble.detail)?.[1] ?? '')
    const needed = [...(webhook ? [webhook] : []), ...(trouble.needs ?? [])].flatMap(
      (object) => this.bySubject.get(object) ?? [],
    )
    const explains = (cause: Trouble): boolean =>
      !cause.minor &&
      cause.problem !== 'no-load-balancer' &&
      (!cause.onlyAsSymptom || this.parents.has(cause)) &&
      (cause.until === undefined ? !trouble.gone : trouble.until !== undefined || trouble.final === true)
    return [...shortage, ...needed.filter(explains).sort((a, b) => placeOf(a) - placeOf(b))]
  }
}

function placeOf({ problem }: Trouble): number {
  return ORDER.findIndex((problems) => problems.includes(problem))
}

/** 0: there at the end. 1: there until just before. 2: passed, in something that is still there. 3: minor. 4: long gone. */
function ageOf({ until, gone, minor }: Trouble, cluster: Cluster): number {
  const isRecent = until === undefined || cluster.end - Date.parse(until) < CLEAN_UP_SECONDS * 1000
  if (gone && !isRecent) return 4
  if (minor) return 3
  return until === undefined ? 0 : isRecent ? 1 : 2
}

function findingOf(root: Trouble, members: Trouble[]): Finding {
  const { problem, object, detail, fix, lastLines, title, cause, gone, until, evidence } = root
  // The root already speaks for the workload of its pods.
  const others = members.filter(
    (member) => member !== root && !(member.onlyAsSymptom && object.startsWith(`${member.object} (`)),
  )
  const lines = others
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((other) => `${other.object}${other.gone && !gone ? ' (gone)' : ''}: ${other.detail.split('\n')[0]}`)
  const affected =
    lines.length > MAX_AFFECTED ? [...lines.slice(0, MAX_AFFECTED), `and ${lines.length - MAX_AFFECTED} more`] : lines
  const optional = Object.entries({ title, cause, gone, until, affected, evidence })
  const given = optional.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== undefined))
  return { problem, object, detail, fix, lastLines, ...Object.fromEntries(given) }
}

export function causesFirst(troubles: Trouble[], cluster: Cluster, links: Links): Finding[] {
  const causes = new Causes(troubles, cluster, links)
  const families = new Map<Trouble, Trouble[]>()
  for (const trouble of troubles) {
    const root = causes.rootOf(trouble)
    if (root.onlyAsSymptom) continue
    if (!families.has(root)) families.set(root, [])
    families.get(root)?.push(trouble)
  }
  return [...families]
    .map(([root, members]) => {
      const age = root.minor
        ? ageOf(root, cluster)
        : members.reduce((least, member) => Math.min(least, ageOf(member, cluster)), 4)
      return { root, members, age, ended: age > 0 ? Date.parse(root.until ?? '') || 0 : 0 }
    })
    .sort(
      (a, b) =>
        a.age - b.age || b.ended - a.ended || placeOf(a.root) - placeOf(b.root) || b.members.length - a.members.length,
    )
    .map(({ root, members }) => findingOf(root, members))
}
