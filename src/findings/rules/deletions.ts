// Objects that were deleted, and will not go.
import { type Cluster, Index, isLive, STARTING_SECONDS } from '../cluster.ts'
import type { Links } from '../links.ts'
import { isPod, nameOf, type ObjectState } from '../../model/cluster-state.ts'
import { andAlso, counted, listed, lasting, quoted, type Trouble, troubleOf } from '../trouble.ts'

const FINALIZER_SECONDS = 10
/** These only wait for other objects to go. */
const WAITS_FOR_OTHERS =
  /^(?:foregroundDeletion|orphan|kubernetes\.io\/pvc?-protection|customresourcecleanup\.apiextensions\.k8s\.io)$/

const FINALIZER_FIX =
  "The finalizer's controller is gone or fails. Delete its objects, and wait for them, before you remove the controller."

function ownFinalizers({ deletion }: ObjectState): string[] {
  return deletion?.finalizers.filter((finalizer) => !WAITS_FOR_OTHERS.test(finalizer)) ?? []
}

function terminating(object: ObjectState, cluster: Cluster): string {
  return `It has been terminating ${lasting(object.deletion?.since ?? '', undefined, cluster)}`
}

function stuck(object: ObjectState, detail: string, rest: Partial<Trouble> = {}): Trouble {
  return troubleOf(object, { problem: 'stuck-deleting', detail, fix: FINALIZER_FIX, ...rest })
}

function stuckNamespace(namespace: ObjectState, contents: ObjectState[], cluster: Cluster): Trouble | undefined {
  const seconds = cluster.secondsSince(namespace.deletion?.since)
  const isInGrace = ({ deletion }: ObjectState): boolean => cluster.secondsSince(deletion?.due) < 0
  const holders = contents.filter((object) => ownFinalizers(object).length > 0 && !isInGrace(object))
  const [holder] = holders
  const subjects = [namespace, ...contents]
  if (holder && seconds >= FINALIZER_SECONDS) {
    const detail = `${terminating(namespace, cluster)}, held by the finalizer ${listed(ownFinalizers(holder))} on ${quoted(nameOf(holder))}.`
    const more = holders.length > 1 ? `Finalizers hold ${counted(holders.length - 1, 'more object')} in it.` : undefined
    return stuck(namespace, andAlso(detail, more), { subjects })
  }
  const says = namespace.deletion?.says
  const lastDue = Math.min(
    seconds,
    ...contents.slice(0, 1000).map(({ deletion }) => cluster.secondsSince(deletion?.due)),
  )
  if (lastDue < STARTING_SECONDS) return undefined
  const own = ownFinalizers(namespace)
  if (own.length > 0)
    return stuck(namespace, `${terminating(namespace, cluster)}, held by its finalizer ${listed(own)}.`)
  return stuck(namespace, `${terminating(namespace, cluster)}${says ? `: ${quoted(says)}` : ''}.`, {
    fix: 'Remove what is left in it. An aggregated API that does not answer also keeps every namespace from going.',
    subjects,
    needs: says?.includes('Discovery') ? cluster.ofKind('APIService') : [],
  })
}

function stuckObject(object: ObjectState, cluster: Cluster, links: Links): Trouble | undefined {
  const { finalizers = [], due, says } = object.deletion ?? {}
  const own = ownFinalizers(object)
  if (cluster.secondsSince(due) < (own.length > 0 ? FINALIZER_SECONDS : STARTING_SECONDS)) return undefined
  const start = terminating(object, cluster)
  if (own.length > 0) {
    return stuck(object, `${start}, held by its finalizer ${listed(own)}.\n${says ?? ''}`.trim(), {
      sameAs: own.join(),
    })
  }
  if (isPod(object) && finalizers.length === 0) {
    const needs = [cluster.find('node', '', object.node) ?? []].flat()
    return stuck(object, `${start}, past its grace period.`, {
      fix: `Look for its name in \`${object.node}/kubelet.log\`.`,
      needs,
    })
  }
  const users = links
    .to(object.kind, object.name)
    .flatMap(({ holder }) => (holder.namespace === object.namespace ? holder : []))
  const instances = cluster.ofKind(object.traits?.defines?.split('.')[0] ?? '')
  const awaited = [...users, ...cluster.childrenOf(object), ...instances].filter(isLive)
  if (awaited.some(({ deletion }) => deletion && cluster.secondsSince(deletion.due) < FINALIZER_SECONDS))
    return undefined
  const detail = `${start}, held by its finalizer ${listed(finalizers)}.`
  return stuck(
    object,
    andAlso(detail, awaited.length > 0 ? `It waits for ${listed(awaited.map(nameOf))}.` : undefined),
    {
      fix: 'Delete what uses it or belongs to it first.',
      needs: awaited.filter(({ deletion }) => deletion),
    },
  )
}

export function deletionTroubles(cluster: Cluster, links: Links): Trouble[] {
  const deleting = cluster.all.filter((object) => object.deletion && isLive(object))
  const contents = new Index(deleting, ({ namespace }) => namespace)
  const isNamespace = ({ kind, group }: ObjectState): boolean => kind === 'Namespace' && group === ''
  const namespaces = deleting
    .filter(isNamespace)
    .flatMap((namespace) => stuckNamespace(namespace, contents.get(namespace.name), cluster) ?? [])
  const covered = new Set(namespaces.flatMap(({ subjects }) => subjects))
  const others = deleting.filter((object) => !isNamespace(object) && !covered.has(object))
  return [...namespaces, ...others.flatMap((object) => stuckObject(object, cluster, links) ?? [])]
}
