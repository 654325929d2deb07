// A running container logs that RBAC denies it something, again and again or during the failure.
import { type ContainerState, isLive, nameOf, type ObjectState, type Repeated } from '../../model/cluster-state.ts'
import { RETRY_SECONDS, secondsOf, spanOfLines } from '../error-patterns.ts'
import { fieldOf } from '../fields.ts'
import { type Finding, findingAbout, type Rule, textsOf } from '../finding.ts'
import type { Links } from '../links.ts'
import { type Denial, denialIn } from '../logs/denial.ts'
import { type ContainerView, isRunning, quoteOf, unexplainedContainers } from '../pods.ts'
import { overlaps, type TestRuns } from '../test-runs.ts'
import { containerLabel, during, listed, quoted, sentences } from '../words.ts'

/** A binding that was meant for the account. Without a missing role, it names the account in another namespace. */
interface FlawedBinding {
  binding: ObjectState
  missingRole?: { kind: string; name?: string }
}

interface Facts {
  container: ContainerState
  line: Repeated
  denial: Denial
  others: Denial[]
  flawed?: FlawedBinding
}

const START_UP_MS = 10_000
const SERVICE_ACCOUNT = /^system:serviceaccount:([^:]+):(.+)$/

/** Bindings that name the account, or one of its name in another namespace. */
function bindingsOf({ user }: Denial, links: Links): { binding: ObjectState; isIts: boolean }[] {
  const [, namespace, name = ''] = SERVICE_ACCOUNT.exec(user) ?? []
  return links
    .to('ServiceAccount', name)
    .filter(({ holder }) => holder.kind.endsWith('RoleBinding'))
    .map(({ holder, reference }) => ({
      binding: holder,
      isIts: (reference.namespace ?? holder.namespace) === namespace,
    }))
}

function rolesOf(binding: ObjectState, links: Links): ObjectState[] {
  return links.from(binding).flatMap(({ reference, targets }) => (reference.field === 'roleRef' ? targets : []))
}

/** A program may ask for what it can do without as it starts, and loses its rights as a test cleans up. */
function metFailure(
  line: Repeated,
  grants: ObjectState[],
  { cluster, current }: ContainerView,
  tests: TestRuns,
): boolean {
  const span = spanOfLines(line)
  if (grants.some((grant) => cluster.timeOf(grant) <= span.start)) return false
  if (span.end < Date.parse(current?.startedAt ?? '') + START_UP_MS) return false
  return tests.failure.some((failure) => overlaps(failure, span))
}

function stillHolds(line: Repeated, denial: Denial, view: ContainerView, tests: TestRuns): boolean {
  const { cluster, pod, current } = view
  const { links } = cluster
  if (cluster.isBeforeTheJob(line.lastAt)) return false
  const grants = bindingsOf(denial, links).flatMap(({ binding, isIts }) =>
    isIts ? [binding, ...rolesOf(binding, links)] : [],
  )
  const lastDenied = Date.parse(line.lastAt ?? '')
  // Objects' times are cut to whole seconds.
  if (grants.some(({ changedAt, createdAt }) => Date.parse(changedAt ?? createdAt) + 1000 > lastDenied)) return false
  const isLastWord = denialIn(current?.log?.lastLines.at(-1) ?? '')?.user === denial.user
  // A controller waits twice as long after each failure.
  const isRepeated = line.count > 1 && cluster.secondsSince(line.lastAt, pod) < Math.max(RETRY_SECONDS, secondsOf(line))
  return isLastWord || isRepeated || metFailure(line, grants, view, tests)
}

function flawedBinding(denial: Denial, links: Links): FlawedBinding | undefined {
  const bindings = bindingsOf(denial, links).filter(({ binding }) => isLive(binding))
  const roleless = bindings.find(({ binding, isIts }) => isIts && rolesOf(binding, links).length === 0)?.binding
  const missingRole = roleless?.references?.find(({ field }) => field === 'roleRef')
  if (roleless && missingRole && links.isListed(missingRole.kind)) return { binding: roleless, missingRole }
  const [first] = bindings
  if (!first || bindings.some(({ isIts }) => isIts) || denial.user.endsWith(':default')) return undefined
  return { binding: first.binding }
}

function denied(view: ContainerView, tests: TestRuns): Finding<Facts> | undefined {
  const { cluster, pod, container, current } = view
  // The control plane's own pods are denied while it starts.
  if (!isRunning(current) || pod.owner?.kind === 'Node') return undefined
  const [first, ...rest] = (current?.log?.denials ?? [])
    .flatMap((line) => {
      const denial = denialIn(line.text)
      return denial && stillHolds(line, denial, view, tests) ? { line, denial } : []
    })
    .sort((a, b) => b.line.count - a.line.count)
  if (!first) return undefined
  const flawed = flawedBinding(first.denial, cluster.links)
  const role = flawed?.missingRole?.name
  const fields = {
    variant: `${first.denial.verb} ${first.denial.resource}`,
    since: first.line.at,
    facts: { container, ...first, others: rest.map(({ denial }) => denial), flawed },
    quotes: [quoteOf(first.line, current?.log)],
    field: role ? fieldOf(cluster, flawed.binding, ['roleRef', 'name'], role) : undefined,
    covers: flawed ? [pod, flawed.binding] : [pod],
  }
  return findingAbout(pod, { problem: 'forbidden', ...fields }, container.name)
}

export function fixForDenial({ verb, resource, group, namespace }: Denial): string {
  const role = namespace ? 'Role' : 'ClusterRole'
  const rule = quoted(`{apiGroups: ["${group}"], resources: ["${resource}"], verbs: ["${verb}"]}`)
  return `Put the rule ${rule} in a ${role}, and bind that to the account with a ${role}Binding.`
}

function wordFlaw({ binding, missingRole }: FlawedBinding): string {
  const flaw = missingRole
    ? `the ${missingRole.kind} ${quoted(missingRole.name ?? '')}, which does not exist`
    : 'an account of this name in another namespace'
  return `The ${quoted(nameOf(binding))} names ${flaw}.`
}

export const denials: Rule<Facts> = {
  find: ({ cluster, earlier, tests }) =>
    unexplainedContainers(cluster, earlier).flatMap((view) => denied(view, tests) ?? []),

  word(finding) {
    const { container, line, denial, others, flawed } = finding.facts
    const [, home, account] = SERVICE_ACCOUNT.exec(denial.user) ?? []
    const who = account ? `ServiceAccount ${quoted(`${home}/${account}`)}` : `User ${quoted(denial.user)}`
    const what = ({ resource, group }: Denial): string => [resource, group].filter(Boolean).join('.')
    const where = denial.namespace ? `in the namespace ${quoted(denial.namespace)}` : 'at the cluster scope'
    const message = sentences(
      `${who} may not ${quoted(denial.verb)} ${quoted(what(denial))} ${where}.`,
      others.length > 0 && `Nor may it ${listed(others.map((other) => `${other.verb} ${what(other)}`))}.`,
      flawed && wordFlaw(flawed),
      `${containerLabel(container)} logged this ${during(line)}.`,
    )
    return { message, quotes: textsOf(finding), fix: fixForDenial(denial) }
  },
}
