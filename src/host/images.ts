import { setTimeout as sleep } from 'node:timers/promises'
import { Analysis } from '../diagnosis/analysis.ts'
import { failure, SetupFailure } from '../diagnosis/failure.ts'
import {
  formatImageReference,
  parseImageReference,
  qualifiedName,
  type ImageReference,
} from '../plan/image-reference.ts'
import { projectOf } from '../plan/mirrors.ts'
import { info, warn } from '../runner/log.ts'
import type { Engine } from './engine.ts'
import { outputOf } from './process.ts'

const FIRST_BACKOFF_MS = 3_000
const HUB = 'docker.io/'

export interface PullPolicy {
  /** The engine's own, such as `linux/amd64`. */
  platform: string
  mirror?: string
  retries: number
  timeoutMs: number
  signal: AbortSignal
}

export interface LocalImage {
  /** The name under which the engine holds it. */
  name: string
  platform: string
  digest?: string
  tags: string[]
}

/** A pull that failed for good. `log` is what the engine printed, in the form that kind would report it. */
export class PullFailure extends SetupFailure {
  readonly log: string

  constructor(image: string, output: string) {
    const log = `ERROR: failed to pull image "${image}"\nCommand Output: ${output}`
    const analysis = new Analysis()
    log.split('\n').forEach(analysis.file('create.log'))
    super(analysis.conclude())
    this.log = log
  }
}

export function referenceOf(image: string): ImageReference {
  const reference = parseImageReference(image)
  if (!reference) throw failure('input-invalid', `"${image}" is not an image reference.`)
  return reference
}

/** Podman assumes no registry, and refuses a tag beside a digest. */
function spelledFor(engine: Engine, image: string): string {
  if (engine.provider === 'docker') return image
  const reference = referenceOf(image)
  return qualifiedName(reference) + (reference.digest ? `@${reference.digest}` : `:${reference.tag ?? 'latest'}`)
}

function onMirror(image: string, mirror: string | undefined): string | undefined {
  const reference = referenceOf(image)
  const name = qualifiedName(reference)
  if (!mirror || !name.startsWith(HUB)) return undefined
  const { host, pathname } = new URL(mirror)
  const repository = `${projectOf(pathname)}/${name.slice(HUB.length)}`.slice(1)
  return formatImageReference({ ...reference, registry: host, repository })
}

async function inspect(engine: Engine, name: string): Promise<LocalImage | undefined> {
  const { ok, stdout } = await engine.try(['image', 'inspect', name])
  type Inspected = { Os: string; Architecture: string; RepoDigests?: string[] | null; RepoTags?: string[] | null }
  const [image] = ok ? (JSON.parse(stdout) as Inspected[]) : []
  const digest = image?.RepoDigests?.[0]?.split('@')[1]
  return image && { name, platform: `${image.Os}/${image.Architecture}`, digest, tags: image.RepoTags ?? [] }
}

/** Returns the engine's complaint, or nothing when it worked. */
async function pullOnce(
  engine: Engine,
  name: string,
  flags: string[],
  policy: PullPolicy,
): Promise<string | undefined> {
  info(`Pulling ${name}`)
  const result = await engine.try(['pull', '--quiet', ...flags, name], { timeoutMs: policy.timeoutMs })
  return result.ok ? undefined : outputOf(result).slice(-4000)
}

async function pullFromMirror(
  engine: Engine,
  image: string,
  flags: string[],
  policy: PullPolicy,
): Promise<string | undefined> {
  const mirrored = onMirror(image, policy.mirror)
  if (!mirrored) return undefined
  const name = spelledFor(engine, mirrored)
  const plain = engine.provider === 'podman' && policy.mirror?.startsWith('http:') ? ['--tls-verify=false'] : []
  const complaint = await pullOnce(engine, name, [...flags, ...plain], policy)
  if (complaint !== undefined)
    return void warn(`The mirror did not give ${image}, so Docker Hub is asked: ${complaint}`)
  // A digest cannot be given another name; a tag must be, since kind and pods ask for it by Docker Hub's.
  if (referenceOf(image).digest) return name
  await engine.run(['tag', name, spelledFor(engine, image)])
  return spelledFor(engine, image)
}

/** Returns the name that the image then has. */
async function pull(engine: Engine, image: string, flags: string[], policy: PullPolicy): Promise<string> {
  const mirrored = await pullFromMirror(engine, image, flags, policy)
  if (mirrored) return mirrored
  const name = spelledFor(engine, image)
  for (let retry = 0; ; retry++) {
    let complaint = await pullOnce(engine, name, flags, policy)
    // Docker keeps one platform for each digest, so that name must be taken from the wrong one first.
    if (complaint?.includes('cannot overwrite digest') && (await engine.try(['rmi', name])).ok) {
      complaint = await pullOnce(engine, name, flags, policy)
    }
    if (complaint === undefined) return name
    const problem = new PullFailure(image, complaint)
    const { retryable, cause } = problem.diagnosis
    if (!retryable || retry >= Math.min(policy.retries, cause === 'unknown' ? 1 : Infinity)) throw problem
    warn(`Pulling ${image} failed, and is tried again: ${complaint}`)
    await sleep(FIRST_BACKOFF_MS * 2 ** Math.min(retry, 4), undefined, { signal: policy.signal })
  }
}

async function findLocal(engine: Engine, image: string, mirror: string | undefined): Promise<LocalImage | undefined> {
  const reference = referenceOf(image)
  const mirrored = reference.digest ? onMirror(image, mirror) : undefined
  // Podman finds what it built itself, as localhost/name, only by the short name.
  const names = new Set(
    [reference.digest ? [] : image, spelledFor(engine, image), mirrored ? spelledFor(engine, mirrored) : []].flat(),
  )
  for (const name of names) {
    const local = await inspect(engine, name)
    if (local) return local
  }
  return undefined
}

async function pulled(engine: Engine, image: string, flags: string[], policy: PullPolicy): Promise<LocalImage> {
  const local = await inspect(engine, await pull(engine, image, flags, policy))
  if (!local) throw new Error(`${engine.provider} pulled ${image}, but does not have it.`)
  return local
}

/** The engine's own copy if it has one, whatever its platform. */
export async function obtainImage(engine: Engine, image: string, policy: PullPolicy): Promise<LocalImage> {
  return (await findLocal(engine, image, policy.mirror)) ?? pulled(engine, image, [], policy)
}

/** As obtainImage, for an image that must run natively. */
export async function obtainNativeImage(engine: Engine, image: string, policy: PullPolicy): Promise<LocalImage> {
  const first = await obtainImage(engine, image, policy)
  // The containerd image store leaves the platform empty when it has none of ours.
  if (first.platform === policy.platform) return first
  info(`The engine's copy of ${image} is for ${first.platform}, not ${policy.platform}`)
  const second = await pulled(engine, image, [`--platform=${policy.platform}`], policy).catch((error: unknown) => {
    if (error instanceof PullFailure && error.diagnosis.cause !== 'image-pull-network') return first
    throw error
  })
  if (second.platform === policy.platform) return second
  const detail = `${image} is built for ${second.platform}, and the engine runs ${policy.platform}.`
  throw failure('arch-mismatch', detail, { stage: 'pull', subject: image })
}

/** The name to give kind. Before v0.32.0 it garbles a registry's port beside a digest when it calls Podman. */
export async function nameForKind(engine: Engine, { name, tags }: LocalImage): Promise<string> {
  if (engine.provider === 'docker') return name
  const { registry, repository, digest } = referenceOf(name)
  if (!digest) return tags.find((tag) => tag === `localhost/${name}`) ?? name
  if (!registry?.includes(':')) return name
  const alias = `localhost/${repository}:${digest.replace(':', '-')}`
  await engine.run(['tag', name, alias])
  return alias
}
