export interface ImageReference {
  registry?: string
  repository: string
  tag?: string
  digest?: string
}

const MAX_NAME_LENGTH = 255
const REGISTRY = /^(?:[a-z\d](?:[a-z\d.-]*[a-z\d])?|\[[a-f\d:]+\])(?::\d{1,5})?$/i
const PATH_COMPONENT = /^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/
const TAG = /^\w[\w.-]{0,127}$/
const DIGEST = /^(?:sha256:[a-f\d]{64}|sha512:[a-f\d]{128})$/
const DOCKER_HUB = ['docker.io', 'index.docker.io', 'registry-1.docker.io']

/** Splits a reference as Docker does, adding no defaults. What it accepts cannot be taken for a flag. */
export function parseImageReference(text: string): ImageReference | undefined {
  const [tagged = '', digest, ...extra] = text.split('@')
  if (extra.length > 0 || (digest !== undefined && !DIGEST.test(digest))) return undefined

  const colon = tagged.lastIndexOf(':')
  const tag = colon > tagged.lastIndexOf('/') ? tagged.slice(colon + 1) : undefined
  const name = tag === undefined ? tagged : tagged.slice(0, colon)
  if (name.length > MAX_NAME_LENGTH || (tag !== undefined && !TAG.test(tag))) return undefined

  const path = name.split('/')
  const registry = path.length > 1 && /[.:A-Z]|^localhost$/.test(path[0] ?? '') ? path.shift() : undefined
  if (registry !== undefined && !REGISTRY.test(registry)) return undefined
  if (!path.every((component) => PATH_COMPONENT.test(component))) return undefined

  return { ...(registry && { registry }), repository: path.join('/'), ...(tag && { tag }), ...(digest && { digest }) }
}

export function formatImageReference({ registry, repository, tag, digest }: ImageReference): string {
  return `${registry ? `${registry}/` : ''}${repository}${tag ? `:${tag}` : ''}${digest ? `@${digest}` : ''}`
}

/** The name with its registry and no tag or digest, such as `docker.io/library/busybox`. */
export function qualifiedName({ registry, repository }: ImageReference): string {
  if (registry !== undefined && !DOCKER_HUB.includes(registry)) return `${registry}/${repository}`
  return `docker.io/${repository.includes('/') ? '' : 'library/'}${repository}`
}

/** A mirror may keep Docker Hub's images below a project, as Harbor does. */
export function projectOf(pathname: string): string {
  return pathname.replace(/^\/v2(?=\/|$)/, '').replace(/\/$/, '')
}

/** A name under which kind publishes node images. `kind build node-image` tags its own as `latest`. */
export function hasKindsTag(text: string): boolean {
  const reference = parseImageReference(text)
  if (!reference || qualifiedName(reference) !== 'docker.io/kindest/node') return false
  return /^v\d+\.\d+\.\d+$/.test(reference.tag ?? '')
}
