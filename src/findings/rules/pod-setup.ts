// The kubelet cannot give a pod its volumes or its network, or cannot create or start a container.
import type { ContainerState, PodState } from '../../model/cluster-state.ts'
import { type BrokenReference, brokenReferences, wordsFor } from '../broken-references.ts'
import { type Cluster, STARTING_SECONDS } from '../cluster.ts'
import { type Finding, findingAbout, type FindingFields, quotesOf, type Rule } from '../finding.ts'
import { isBuiltIn } from '../kinds.ts'
import { type ContainerView, isRunning, unexplainedContainers, unfinishedPods } from '../pods.ts'
import { containerLabel, endingIn, sentences } from '../words.ts'

interface Facts {
  step: 'mount' | 'sandbox' | 'config' | 'start'
  container?: ContainerState
  broken?: BrokenReference
}

/** A volume or a sandbox often fails once or twice while a pod starts. */
const PERSISTENT_COUNT = 4
const START_REASONS = ['CreateContainerError', 'RunContainerError', 'StartError', 'ContainerCannotRun']

const WORDS: Record<Facts['step'], { clause: string; fix: string }> = {
  mount: {
    clause: 'A volume cannot be mounted',
    fix: "Create what the volume refers to. A `hostPath` is a path on the node: map it with `extraMounts` in kind's config.",
  },
  sandbox: {
    clause: 'Its sandbox cannot be created',
    fix: "Check the network plugin's pods, and the pod's runtime class.",
  },
  config: {
    clause: 'cannot be created',
    fix: "Create the Secret or ConfigMap that it refers to in the pod's namespace, or correct the pod's spec.",
  },
  start: {
    clause: 'cannot start',
    fix: 'Check that its command exists in the image and is executable, and that its mounts fit the image.',
  },
}

/** A Secret that is not there may be one that a custom resource was to make. */
function withBrokenReference(
  pod: PodState,
  message: string,
  facts: Facts,
  cluster: Cluster,
): Omit<FindingFields<Facts>, 'problem'> {
  const broken = brokenReferences(pod, cluster).find(({ reference }) => message.includes(reference.name ?? '\0'))
  const holders = broken ? cluster.links.to(broken.kind, broken.reference.name ?? '').map(({ holder }) => holder) : []
  return {
    facts: { ...facts, broken },
    quotes: quotesOf(message),
    field: broken?.field,
    sameAs: broken?.target,
    needs: holders.filter((holder) => !isBuiltIn(holder) && holder.namespace === pod.namespace),
  }
}

function ofPod(pod: PodState, cluster: Cluster): Finding<Facts> | undefined {
  const events = cluster.eventsOf(pod)
  // An event about a container shows that the pod got its volumes and its network.
  if (pod.phase !== 'Pending' || events.some(({ container }) => container !== '')) return undefined
  const failure = events.findLast(({ reason }) => /^Failed(Mount|AttachVolume|CreatePodSandBox)$/.test(reason))
  if (!failure) return undefined
  if (failure.count < PERSISTENT_COUNT && cluster.secondsSince(pod.createdAt, pod) < STARTING_SECONDS) return undefined
  if (failure.reason !== 'FailedCreatePodSandBox')
    return findingAbout(pod, {
      problem: 'mount-failed',
      ...withBrokenReference(pod, failure.message, { step: 'mount' }, cluster),
    })
  const quotes = quotesOf(failure.message)
  return findingAbout(pod, {
    problem: 'sandbox-failed',
    facts: { step: 'sandbox' },
    quotes,
    needs: cluster.nodesOf(pod),
  })
}

function ofContainer({ cluster, pod, container, current, previous }: ContainerView): Finding<Facts> | undefined {
  const { waiting, name } = container
  if (waiting?.reason === 'CreateContainerConfigError') {
    const fields = withBrokenReference(pod, waiting.message, { step: 'config', container }, cluster)
    return findingAbout(pod, { problem: 'container-config', ...fields }, name)
  }
  const failure = [waiting, current ?? previous].find((state) => START_REASONS.includes(state?.reason ?? ''))
  if (!failure || isRunning(current)) return undefined
  return findingAbout(
    pod,
    { problem: 'container-start', facts: { step: 'start', container }, quotes: quotesOf(failure.message) },
    name,
  )
}

export const podSetup: Rule<Facts> = {
  find: ({ cluster, earlier }) => [
    ...unfinishedPods(cluster).flatMap((pod) => (earlier.about(pod).length > 0 ? [] : (ofPod(pod, cluster) ?? []))),
    ...unexplainedContainers(cluster, earlier).flatMap((view) => ofContainer(view) ?? []),
  ],

  word({ facts: { step, container, broken }, quotes: [error] }) {
    const { message, quotes } = endingIn(sentences(container && containerLabel(container), WORDS[step].clause), error)
    const { instead, fix = WORDS[step].fix } = broken ? wordsFor(broken) : {}
    return {
      message: sentences(message, instead && `${instead.charAt(0).toUpperCase()}${instead.slice(1)}.`),
      quotes,
      fix,
    }
  },
}
