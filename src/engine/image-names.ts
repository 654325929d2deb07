import { failure } from '../diagnosis/failure.ts'
import {
  formatImageReference,
  parseImageReference,
  projectOf,
  qualifiedName,
  type ImageReference,
} from '../model/image-reference.ts'
import type { Engine } from './engine.ts'

const HUB = 'docker.io/'

export function referenceOf(image: string): ImageReference {
  const reference = parseImageReference(image)
  if (!reference) throw failure('input-invalid', `"${image}" is not an image reference.`)
  return reference
}

/** With its registry, and with a digest or a tag but not both. */
export function fullName(image: string): string {
  const reference = referenceOf(image)
  return qualifiedName(reference) + (reference.digest ? `@${reference.digest}` : `:${reference.tag ?? 'latest'}`)
}

/** Podman assumes no registry, and refuses a tag beside a digest. */
export function spelledFor(engine: Engine, image: string): string {
  return engine.provider === 'podman' ? fullName(image) : image
}

export function onMirror(image: string, mirror: string | undefined): string | undefined {
  const reference = referenceOf(image)
  const name = qualifiedName(reference)
  if (!mirror || !name.startsWith(HUB)) return undefined
  const { host, pathname } = new URL(mirror)
  const repository = `${projectOf(pathname)}/${name.slice(HUB.length)}`.slice(1)
  return formatImageReference({ ...reference, registry: host, repository })
}
