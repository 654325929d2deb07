// A container that runs, and says in its log that it cannot do its work.
import { type Cluster, isLive } from '../cluster.ts'
import type { Links } from '../links.ts'
import { type Denial, denialIn } from '../logs/denial.ts'
import { type LogDigest, nameOf, type ObjectState, type PodState, type Repeated } from '../../model/cluster-state.ts'
import { andAlso, during, listed, type Problem, quoted } from '../trouble.ts'
import { isRunning, type Subject } from './containers.ts'
import type { PodProblem } from './pods.ts'

export interface LoggedProblem extends PodProblem {
  line?: Repeated
  /** Other objects that it speaks for. */
  covers?: ObjectState[]
}

/** client-go tries a watch again within a minute. */
const RETRY_SECONDS = 65
const SERVICE_ACCOUNT = /^system:serviceaccount:([^:]+):(.+)$/
/** How controller-runtime and client-go say that a controller's work failed. */
const CONTROLLER_ERROR = /Reconciler error|Observed a panic|Failed to watch|if kind is a CRD/
const LOST_RACE = /the object has been modified/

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

function isRecurring({ count, at, lastAt }: Repeated, pod: PodState, cluster: Cluster): boolean {
  // A controller waits twice as long after each failure.
  const span = (Date.parse(lastAt ?? '') - Date.parse(at ?? '')) / 1000 || 0
  return count > 1 && cluster.secondsSince(lastAt, pod) < Math.max(RETRY_SECONDS, span)
}

function stillHolds(line: Repeated, denial: Denial, log: LogDigest, { pod, cluster }: Subject, links: Links): boolean {
  if (cluster.isBeforeTheJob(line.lastAt)) return false
  const grants = bindingsOf(denial, links).flatMap(({ binding, isIts }) =>
    isIts ? [binding, ...rolesOf(binding, links)] : [],
  )
  const lastDenied = Date.parse(line.lastAt ?? '')
  // Objects' times are cut to whole seconds.
  if (grants.some(({ changedAt, createdAt }) => Date.parse(changedAt ?? createdAt) + 1000 > lastDenied)) return false
  const isLastWord = denialIn(log.lastLines.at(-1) ?? '')?.user === denial.user
  return isLastWord || isRecurring(line, pod, cluster)
}

function flawedBinding(denial: Denial, links: Links): { binding: ObjectState; flaw: string } | undefined {
  const bindings = bindingsOf(denial, links).filter(({ binding }) => isLive(binding))
  const roleless = bindings.find(({ binding, isIts }) => isIts && rolesOf(binding, links).length === 0)?.binding
  const role = roleless?.references?.find(({ field }) => field === 'roleRef')
  if (roleless && role && links.isListed(role.kind)) {
    return { binding: roleless, flaw: `names the ${role.kind} ${quoted(role.name ?? '')}, which does not exist` }
  }
  const [first] = bindings
  if (!first || bindings.some(({ isIts }) => isIts) || denial.user.endsWith(':default')) return undefined
  return { binding: first.binding, flaw: 'names an account of this name in another namespace' }
}

export function describeDenial(denials: [Denial, ...Denial[]], links: Links): Problem & { covers: ObjectState[] } {
  const [denial, ...others] = denials
  const { user, verb, resource, group, namespace } = denial
  const [, home, account] = SERVICE_ACCOUNT.exec(user) ?? []
  const who = account ? `ServiceAccount ${quoted(`${home}/${account}`)}` : `User ${quoted(user)}`
  const what = (denied: Denial): string => [denied.resource, denied.group].filter(Boolean).join('.')
  const where = namespace ? `in the namespace ${quoted(namespace)}` : 'at the cluster scope'
  const flawed = flawedBinding(denial, links)
  const sentences = [
    `${who} may not ${quoted(verb)} ${quoted(what(denial))} ${where}.`,
    others.length > 0 && `Nor may it ${listed(others.map((other) => `${other.verb} ${what(other)}`))}.`,
    flawed && `The ${quoted(nameOf(flawed.binding))} ${flawed.flaw}.`,
  ]
  const role = namespace ? 'Role' : 'ClusterRole'
  const rule = quoted(`{apiGroups: ["${group}"], resources: ["${resource}"], verbs: ["${verb}"]}`)
  return {
    problem: 'forbidden',
    detail: sentences.filter(Boolean).join(' '),
    fix: `Put the rule ${rule} in a ${role}, and bind that to the account with a ${role}Binding.`,
    covers: flawed ? [flawed.binding] : [],
  }
}

function denied(subject: Subject, log: LogDigest, links: Links): LoggedProblem | undefined {
  const { pod, container, current: run, label } = subject
  const [first, ...rest] = (log.denials ?? [])
    .flatMap((line) => {
      const denial = denialIn(line.text)
      return denial && stillHolds(line, denial, log, subject, links) ? { line, denial } : []
    })
    .sort((a, b) => b.line.count - a.line.count)
  if (!first) return undefined
  const problem = describeDenial([first.denial, ...rest.map(({ denial }) => denial)], links)
  const detail = `${andAlso(problem.detail, `${label} logged this ${during(first.line)}.`)}\n${first.line.text}`
  return { ...problem, detail, pod, container, run, line: first.line }
}

function failingController(
  { pod, container, current: run, label, cluster }: Subject,
  log: LogDigest,
): LoggedProblem | undefined {
  const line = log.errors?.findLast(
    (error) =>
      error.count >= 5 &&
      CONTROLLER_ERROR.test(error.text) &&
      !LOST_RACE.test(error.text) &&
      isRecurring(error, pod, cluster),
  )
  // A controller that has logged anything else since has probably got past it.
  if (!line || (line.lastAt !== log.lastAt && cluster.secondsSince(line.lastAt, pod) > 10)) return undefined
  const detail = `${label} runs, but logged this error ${during(line)}: ${quoted(line.text)}.`
  return { problem: 'controller-error', detail, fix: 'Correct what that line reports.', pod, container, run, line }
}

/** The control plane's own pods are denied while it starts, and its logs are read apart. */
export function loggedProblem(subject: Subject, links: Links): LoggedProblem | undefined {
  const { current, pod } = subject
  if (!current?.log || !isRunning(current) || pod.owner?.kind === 'Node') return undefined
  return denied(subject, current.log, links) ?? failingController(subject, current.log)
}
