import { CAUSES } from '../../diagnosis/causes/index.ts'
import { parseImageReference, qualifiedName } from '../../model/image-reference.ts'
import type { Cluster } from '../cluster.ts'
import { causeFinder, shortageIn } from '../known-causes.ts'
import type { ContainerState, PodState } from '../../model/cluster-state.ts'
import { andAlso, factFirst, listed, type Problem, quoted } from '../trouble.ts'

const pullCauseIn = causeFinder(
  ['image-pull-rate-limit', 'arch-mismatch', 'image-not-found', 'image-pull-network'],
  () => true,
)
/** The table tells a pod's pull from the node image's by these words. Here it is known to be a pod's. */
const KUBELETS_WORDS = /ImagePull|rpc error|Failed to pull image|PullImage/g
const REFUSED = /denied|unauthorized|403 Forbidden|authoriz|credentials|repository does not exist/i
const IF_BUILT = 'If the job builds it, add it to `load_images`.'

interface Name {
  repository: string
  version: string
}

function parsed(image: string): Name | undefined {
  const reference = parseImageReference(image)
  return reference && { repository: qualifiedName(reference), version: reference.digest ?? reference.tag ?? 'latest' }
}

function lastPart({ repository }: Name): string {
  return repository.slice(repository.lastIndexOf('/') + 1)
}

function isKubernetes(image: string): boolean {
  return /^(?:registry\.k8s\.io|k8s\.gcr\.io|docker\.io\/kindest)\//.test(image)
}

/** What the nodes hold that was probably meant. */
function loadedInstead(
  container: ContainerState,
  pod: PodState,
  cluster: Cluster,
): Pick<Problem, 'title' | 'detail' | 'fix'> | undefined {
  const wanted = parsed(container.image)
  if (!wanted) return undefined
  const image = quoted(container.image)
  const similar = cluster.state.containers.flatMap(({ name: node, images = [] }) =>
    images.flatMap((text) => {
      const name = text.includes(lastPart(wanted)) ? parsed(text) : undefined
      return name && lastPart(name) === lastPart(wanted) ? { node, text, ...name } : []
    }),
  )
  const same = similar.filter(
    ({ repository, version }) => repository === wanted.repository && version === wanted.version,
  )
  if (same.some(({ node }) => node === pod.node)) {
    if (container.pullPolicy !== 'Always') return undefined
    return {
      title: 'Loaded image is pulled anyway',
      detail: `The image ${image} is on the node, but its pull policy is Always, and the pull fails.`,
      fix: 'Set `imagePullPolicy: IfNotPresent`. For the tag `latest`, or none, the default is Always.',
    }
  }
  if (same.length > 0) {
    const detail = `The image ${image} is on ${listed(same.map(({ node }) => node))}, but not on the pod's node ${quoted(pod.node)}.`
    return { detail, fix: 'Load it onto every node, as `load_images` does.' }
  }
  // From another repository, it may only share a common word such as `etcd` or `controller`.
  const others = similar
    .filter(({ text, repository }) => !text.includes('@') && (repository === wanted.repository || !isKubernetes(text)))
    .map(({ text }) => text.replace(/^docker\.io\/(?:library\/)?/, ''))
  if (others.length === 0) return undefined
  return {
    title: 'Image loaded under another name',
    detail: `The pod wants the image ${image}, but the node has ${listed([...new Set(others)])}.`,
    fix: 'Give the pod the name and tag that were loaded, with `imagePullPolicy: IfNotPresent`, or load the one that it wants.',
  }
}

function registrysAnswer(image: string, answer: string): Partial<Problem> {
  const cause = shortageIn(answer)?.cause ?? pullCauseIn(answer.replace(KUBELETS_WORDS, ''))?.cause
  const { registry = 'docker.io' } = parseImageReference(image) ?? {}
  const name = quoted(image)
  if (cause === 'image-pull-rate-limit') {
    const mirror = registry.endsWith('docker.io') ? 'Set `docker_hub_mirror`, or give' : 'Give'
    const fix = `${mirror} the pod an \`imagePullSecret\`: a login on the runner does not reach the nodes.`
    return { cause, title: CAUSES[cause].title, detail: `The pull of ${name} hit the registry's rate limit.`, fix }
  }
  if (cause === 'arch-mismatch') {
    const fix = "Use a tag that is published for the runner's architecture, or a runner of the image's."
    return {
      cause,
      title: 'Image for another architecture',
      detail: `The image ${name} is not built for the node's CPU.`,
      fix,
    }
  }
  if (cause === 'image-pull-network') {
    const fix = /^(?:localhost|127\.)/.test(registry)
      ? 'On a node, `localhost` is the node itself. Use `registry: true` and the address that it gives, or `load_images`.'
      : `${IF_BUILT} Otherwise check that the nodes can reach and trust the registry: DNS, proxy and certificates.`
    return {
      cause,
      title: CAUSES[cause].title,
      detail: `The image ${name} is not on the node, and its registry cannot be reached.`,
      fix,
    }
  }
  if (cause && cause !== 'image-not-found') return { cause }
  if (REFUSED.test(answer)) {
    const fix = `${IF_BUILT} Otherwise check its name, and give the pod an \`imagePullSecret\`.`
    return {
      detail: `The image ${name} is not on the node, and the registry refuses it: it is private, or does not exist.`,
      fix,
    }
  }
  if (!cause && !/code = NotFound|: not found/.test(answer)) return {}
  const fix = 'Use a tag that the registry has. This one was withdrawn, never pushed, or is misspelt.'
  return { cause: 'image-not-found', title: 'No such tag', detail: `The registry has no such tag as ${name}.`, fix }
}

/** Fits what is said of an image that is not there to the registry's answer, and to what the nodes hold. */
export function explainPull(problem: Problem, container: ContainerState, pod: PodState, cluster: Cluster): Problem {
  const [ours = '', ...quotes] = problem.detail.split('\n')
  const answer = quotes.join(' ')
  const answered = { ...problem, detail: ours, ...registrysAnswer(container.image, answer) }
  const loaded = loadedInstead(container, pod, cluster)
  const withAnswer = (detail: string): string => `${detail}\n${answer}`.trim()
  // These come only once the registry has been asked for an image that it may well have.
  const isTheRegistrys =
    answered.cause !== undefined && !['image-pull-network', 'image-not-found'].includes(answered.cause)
  if (!loaded || isTheRegistrys) {
    return { ...answered, detail: answered.detail === ours ? factFirst(problem.detail) : withAnswer(answered.detail) }
  }
  const absent = answered.cause === 'image-not-found' ? 'The registry has no such tag.' : undefined
  return { ...problem, ...loaded, detail: withAnswer(andAlso(loaded.detail, absent)) }
}
