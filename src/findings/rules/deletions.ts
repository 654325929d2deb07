// An object was deleted, and will not go.
import { isLive, isPod, nameOf, type ObjectState } from '../../model/cluster-state.ts'
import { type Cluster, STARTING_SECONDS, type Wait } from '../cluster.ts'
import { type Finding, findingAbout, quotesOf, type Rule, textsOf } from '../finding.ts'
import { Index } from '../index-by.ts'
import { counted, endingIn, lasting, listed, quoted, sentences } from '../words.ts'

type Holder =
  | { by: 'finalizer'; finalizers: string[] }
  | { by: 'finalizer-inside'; finalizers: string[]; on: string; more: number }
  | { by: 'contents' }
  | { by: 'kubelet'; node: string }
  | { by: 'dependents'; finalizers: string[]; awaited: string[] }

type Facts = Holder & { wait: Wait }

const FINALIZER_SECONDS = 10
/** These finalizers only wait for other objects to go. */
const WAITS_FOR_OTHERS =
  /^(?:foregroundDeletion|orphan|kubernetes\.io\/pvc?-protection|customresourcecleanup\.apiextensions\.k8s\.io)$/
const FINALIZER_FIX =
  "The finalizer's controller is gone or fails. Delete its objects, and wait for them, before you remove the controller."

function ownFinalizers({ deletion }: ObjectState): string[] {
  return deletion?.finalizers.filter((finalizer) => !WAITS_FOR_OTHERS.test(finalizer)) ?? []
}

function stuck(
  object: ObjectState,
  holder: Holder,
  cluster: Cluster,
  rest: Partial<Finding<Facts>> = {},
): Finding<Facts> {
  const { since = '', says } = object.deletion ?? {}
  const facts = { ...holder, wait: cluster.waitSince(since) }
  return findingAbout(object, { problem: 'stuck-deleting', since, facts, quotes: quotesOf(says), ...rest })
}

function stuckNamespace(namespace: ObjectState, contents: ObjectState[], cluster: Cluster): Finding<Facts> | undefined {
  const seconds = cluster.secondsSince(namespace.deletion?.since)
  const overdue = ({ deletion }: ObjectState): number => cluster.secondsSince(deletion?.due)
  const [held, ...more] = contents.filter((object) => ownFinalizers(object).length > 0 && overdue(object) >= 0)
  const covers = [namespace, ...contents]
  if (held && seconds >= FINALIZER_SECONDS) {
    const holder: Holder = {
      by: 'finalizer-inside',
      finalizers: ownFinalizers(held),
      on: nameOf(held),
      more: more.length,
    }
    return stuck(namespace, holder, cluster, { covers })
  }
  if (Math.min(seconds, ...contents.slice(0, 1000).map(overdue)) < STARTING_SECONDS) return undefined
  const finalizers = ownFinalizers(namespace)
  if (finalizers.length > 0) return stuck(namespace, { by: 'finalizer', finalizers }, cluster)
  const needs = namespace.deletion?.says?.includes('Discovery') ? cluster.ofKind('APIService') : []
  return stuck(namespace, { by: 'contents' }, cluster, { covers, needs })
}

function stuckObject(object: ObjectState, cluster: Cluster): Finding<Facts> | undefined {
  const { finalizers = [], due } = object.deletion ?? {}
  const own = ownFinalizers(object)
  if (cluster.secondsSince(due) < (own.length > 0 ? FINALIZER_SECONDS : STARTING_SECONDS)) return undefined
  if (own.length > 0) return stuck(object, { by: 'finalizer', finalizers: own }, cluster, { sameAs: own.join() })
  if (isPod(object) && finalizers.length === 0)
    return stuck(object, { by: 'kubelet', node: object.node }, cluster, { needs: cluster.nodesOf(object) })

  const users = cluster.links
    .to(object.kind, object.name)
    .flatMap(({ holder }) => (holder.namespace === object.namespace ? holder : []))
  const instances = cluster.ofKind(object.traits?.defines?.split('.')[0] ?? '')
  const awaited = [...users, ...cluster.childrenOf(object), ...instances].filter(isLive)
  if (awaited.some(({ deletion }) => deletion && cluster.secondsSince(deletion.due) < FINALIZER_SECONDS))
    return undefined
  const needs = awaited.filter(({ deletion }) => deletion)
  return stuck(object, { by: 'dependents', finalizers, awaited: awaited.map(nameOf) }, cluster, { needs })
}

export const stuckDeletions: Rule<Facts> = {
  find({ cluster }) {
    const deleting = cluster.all.filter((object) => object.deletion && isLive(object))
    const contents = new Index(deleting, ({ namespace }) => namespace)
    const isNamespace = ({ kind, group }: ObjectState): boolean => kind === 'Namespace' && group === ''
    const namespaces = deleting
      .filter(isNamespace)
      .flatMap((namespace) => stuckNamespace(namespace, contents.get(namespace.name), cluster) ?? [])
    const covered = new Set(namespaces.flatMap(({ covers }) => covers))
    const others = deleting.filter((object) => !isNamespace(object) && !covered.has(object))
    return [...namespaces, ...others.flatMap((object) => stuckObject(object, cluster) ?? [])]
  },

  word(finding) {
    const { facts } = finding
    const start = `It has been terminating ${lasting(facts.wait)}`
    switch (facts.by) {
      case 'finalizer':
        return {
          message: `${start}, held by its finalizer ${listed(facts.finalizers)}.`,
          quotes: textsOf(finding),
          fix: FINALIZER_FIX,
        }
      case 'finalizer-inside':
        return {
          message: sentences(
            `${start}, held by the finalizer ${listed(facts.finalizers)} on ${quoted(facts.on)}.`,
            facts.more > 0 && `Finalizers hold ${counted(facts.more, 'more object')} in it.`,
          ),
          fix: FINALIZER_FIX,
        }
      case 'contents':
        return {
          ...endingIn(start, finding.quotes[0]),
          fix: 'Remove what is left in it. An aggregated API that does not answer also keeps every namespace from going.',
        }
      case 'kubelet':
        return {
          message: `${start}, past its grace period.`,
          fix: `Look for its name in \`${facts.node}/kubelet.log\`.`,
        }
      case 'dependents':
        return {
          message: sentences(
            `${start}, held by its finalizer ${listed(facts.finalizers)}.`,
            facts.awaited.length > 0 && `It waits for ${listed(facts.awaited)}.`,
          ),
          fix: 'Delete what uses it or belongs to it first.',
        }
    }
  },
}
