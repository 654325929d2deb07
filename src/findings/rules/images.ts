// An image is not on the node and cannot be pulled. The registry's answer and the nodes' images say why.
import { CAUSES, type CauseId } from '../../diagnosis/causes/index.ts'
import { parseImageReference, qualifiedName } from '../../model/image-reference.ts'
import { containerField } from '../fields.ts'
import { type Finding, findingAbout, quotesOf, type Rule, textsOf, type Wording } from '../finding.ts'
import { causeFinder, shortageIn } from '../known-causes.ts'
import { type ContainerView, unexplainedContainers } from '../pods.ts'
import { endingIn, listed, quoted, sentences } from '../words.ts'

/** What the nodes hold that was probably meant. */
type Loaded = { as: 'wanted' } | { as: 'other-nodes' | 'other-names'; names: string[] }

interface Facts {
  image: string
  /** Why the container waits. */
  reason: string
  answer?: CauseId | 'refused'
  loaded?: Loaded
}

interface Name {
  repository: string
  version: string
}

const REASONS =
  /^(?:ErrImagePull|ImagePullBackOff|ImageInspectError|RegistryUnavailable|ErrImageNeverPull|InvalidImageName)$/
const pullCauseIn = causeFinder(
  ['image-pull-rate-limit', 'arch-mismatch', 'image-not-found', 'image-pull-network'],
  () => true,
)
/** The table tells a pod's pull from the node image's by these words. Here it is known to be a pod's. */
const KUBELETS_WORDS = /ImagePull|rpc error|Failed to pull image|PullImage/g
const REFUSED = /denied|unauthorized|403 Forbidden|authoriz|credentials|repository does not exist/i
/** The other answers come only once the registry has been asked for an image that it may well have. */
const MAY_BE_LOCAL: Facts['answer'][] = [undefined, 'refused', 'image-not-found', 'image-pull-network']
const IF_BUILT = 'If the job builds it, add it to `load_images`.'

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

function loadedInstead({ cluster, pod, container }: ContainerView): Loaded | undefined {
  const wanted = parsed(container.image)
  if (!wanted) return undefined
  const similar = cluster.state.containers.flatMap(({ name: node, images = [] }) =>
    images.flatMap((text) => {
      const name = text.includes(lastPart(wanted)) ? parsed(text) : undefined
      return name && lastPart(name) === lastPart(wanted) ? { node, text, ...name } : []
    }),
  )
  const same = similar.filter(
    ({ repository, version }) => repository === wanted.repository && version === wanted.version,
  )
  if (same.some(({ node }) => node === pod.node))
    return container.pullPolicy === 'Always' ? { as: 'wanted' } : undefined
  if (same.length > 0) return { as: 'other-nodes', names: same.map(({ node }) => node) }
  // From another repository, it may only share a common word such as `etcd` or `controller`.
  const others = similar
    .filter(({ text, repository }) => !text.includes('@') && (repository === wanted.repository || !isKubernetes(text)))
    .map(({ text }) => text.replace(/^docker\.io\/(?:library\/)?/, ''))
  return others.length > 0 ? { as: 'other-names', names: [...new Set(others)] } : undefined
}

function answerIn(text: string): Facts['answer'] {
  const cause = shortageIn(text)?.cause ?? pullCauseIn(text.replace(KUBELETS_WORDS, ''))?.cause
  if (cause && cause !== 'image-not-found') return cause
  if (REFUSED.test(text)) return 'refused'
  return cause || /code = NotFound|: not found/.test(text) ? 'image-not-found' : undefined
}

function missingImage(view: ContainerView): Finding<Facts> | undefined {
  const { image, name, waiting: { reason = '', message = '' } = {} } = view.container
  if (!REASONS.test(reason)) return undefined
  // While the kubelet backs off, older versions keep the registry's answer only in an event.
  const said = view.events.findLast((event) => event.message.startsWith('Failed to pull image'))?.message ?? message
  const answer = answerIn(said)
  const loaded = MAY_BE_LOCAL.includes(answer) ? loadedInstead(view) : undefined
  const field =
    loaded?.as === 'wanted'
      ? containerField(view, ['imagePullPolicy'], 'Always')
      : containerField(view, ['image'], image)
  const problem = reason === 'InvalidImageName' ? 'image-name-invalid' : 'image-not-loaded'
  const cause = loaded || answer === 'refused' ? undefined : answer
  const facts = { image, reason, answer, loaded }
  return findingAbout(view.pod, { problem, facts, quotes: quotesOf(said), cause, field, sameAs: image }, name)
}

function wordLoaded(loaded: Loaded, { image, answer }: Facts): Wording {
  if (loaded.as === 'wanted') {
    return {
      title: 'Loaded image is pulled anyway',
      message: `The image ${quoted(image)} is on the node, but its pull policy is Always, and the pull fails.`,
      fix: 'Set `imagePullPolicy: IfNotPresent`. For the tag `latest`, or none, the default is Always.',
    }
  }
  if (loaded.as === 'other-nodes') {
    const message = `The image ${quoted(image)} is on ${listed(loaded.names)}, but not on the pod's node.`
    return { message, fix: 'Load it onto every node, as `load_images` does.' }
  }
  return {
    title: 'Image loaded under another name',
    message: sentences(
      `The pod wants the image ${quoted(image)}, but the node has ${listed(loaded.names)}.`,
      answer === 'image-not-found' && 'The registry has no such tag.',
    ),
    fix: 'Give the pod the name and tag that were loaded, with `imagePullPolicy: IfNotPresent`, or load the one that it wants.',
  }
}

function wordAnswer({ image, answer }: Facts): Wording | undefined {
  const { registry = 'docker.io' } = parseImageReference(image) ?? {}
  const name = quoted(image)
  switch (answer) {
    case 'image-pull-rate-limit':
      return {
        title: CAUSES[answer].title,
        message: `The pull of ${name} hit the registry's rate limit.`,
        fix: `${registry.endsWith('docker.io') ? 'Set `docker_hub_mirror`, or give' : 'Give'} the pod an \`imagePullSecret\`: a login on the runner does not reach the nodes.`,
      }
    case 'arch-mismatch':
      return {
        title: 'Image for another architecture',
        message: `The image ${name} is not built for the node's CPU.`,
        fix: "Use a tag that is published for the runner's architecture, or a runner of the image's.",
      }
    case 'image-pull-network':
      return {
        title: CAUSES[answer].title,
        message: `The image ${name} is not on the node, and its registry cannot be reached.`,
        fix: /^(?:localhost|127\.)/.test(registry)
          ? 'On a node, `localhost` is the node itself. Use `registry: true` and the address that it gives, or `load_images`.'
          : `${IF_BUILT} Otherwise check that the nodes can reach and trust the registry: DNS, proxy and certificates.`,
      }
    case 'refused':
      return {
        message: `The image ${name} is not on the node, and the registry refuses it: it is private, or does not exist.`,
        fix: `${IF_BUILT} Otherwise check its name, and give the pod an \`imagePullSecret\`.`,
      }
    case 'image-not-found':
      return {
        title: 'No such tag',
        message: `The registry has no such tag as ${name}.`,
        fix: 'Use a tag that the registry has. This one was withdrawn, never pushed, or is misspelt.',
      }
    default:
      return undefined
  }
}

export const images: Rule<Facts> = {
  find: ({ cluster, earlier }) => unexplainedContainers(cluster, earlier).flatMap((view) => missingImage(view) ?? []),

  word(finding) {
    const { facts } = finding
    const name = quoted(facts.image)
    if (facts.reason === 'InvalidImageName') {
      const fix = 'Correct the name. An empty or unexpanded variable is the usual reason.'
      return { message: `${name} is not a valid image name.`, fix }
    }
    const known = facts.loaded ? wordLoaded(facts.loaded, facts) : wordAnswer(facts)
    if (known) return { ...known, quotes: textsOf(finding) }
    if (facts.reason === 'ErrImageNeverPull') {
      return {
        message: `The image ${name} was never loaded onto the node, and its pull policy is Never.`,
        fix: `Add ${name} to \`load_images\`, or run \`kind load docker-image\` after building it.`,
      }
    }
    return {
      ...endingIn(`The image ${name} is not on the node and cannot be pulled`, finding.quotes[0]),
      fix:
        'If the job builds it, add it to `load_images` and set `imagePullPolicy: IfNotPresent`: the tag `latest` is ' +
        "pulled even when loaded. Otherwise check its name and the registry's credentials.",
    }
  },
}
