import { clip } from '../base/text.ts'
import { failure, SetupFailure } from '../diagnosis/failure.ts'
import type { Engine } from './engine.ts'
import { onMirror, referenceOf, spelledFor } from './image-names.ts'
import { pull, PullFailure, type PullPolicy } from './pull.ts'

export interface LocalImage {
  /** The name under which the engine holds it. */
  name: string
  id: string
  platform: string
  digest?: string
  tags: string[]
}

async function inspect(engine: Engine, name: string): Promise<LocalImage | undefined> {
  const { ok, stdout } = await engine.try(['image', 'inspect', name])
  type Inspected = {
    Id: string
    Os: string
    Architecture: string
    RepoDigests?: string[] | null
    RepoTags?: string[] | null
  }
  const [image] = ok ? (JSON.parse(stdout) as Inspected[]) : []
  if (!image) return undefined
  return {
    name,
    id: image.Id,
    platform: `${image.Os}/${image.Architecture}`,
    digest: image.RepoDigests?.[0]?.split('@')[1],
    tags: image.RepoTags ?? [],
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

/** As obtainImage, for any image but the node's, which is the one that the table of causes speaks of. */
export async function obtainForInput(
  engine: Engine,
  image: string,
  policy: PullPolicy,
  input: string,
): Promise<LocalImage> {
  return obtainImage(engine, image, policy).catch((error: unknown) => {
    if (!(error instanceof PullFailure)) throw error
    const { diagnosis, output } = error
    const fix = `Check the name in \`${input}\`. Build the image for the engine's platform before this step, or log in to its registry.`
    throw new SetupFailure({
      ...diagnosis,
      title: `An image of ${input} could not be pulled`,
      detail: `${input}: ${image} is not a local image, and its pull failed: ${clip(output.split('\n').at(-1) ?? '', 500)}`,
      fix: ['image-not-found', 'arch-mismatch', 'unknown'].includes(diagnosis.cause) ? fix : diagnosis.fix,
      subject: image,
      evidence: [],
      suspects: [],
    })
  })
}

/** As obtainImage, for an image that must run natively. */
export async function obtainNativeImage(
  engine: Engine,
  image: string,
  policy: PullPolicy & { platform: string },
): Promise<LocalImage> {
  const first = await obtainImage(engine, image, policy)
  if (first.platform === policy.platform) return first
  engine.context.log.info(`The engine's copy of ${image} is for ${first.platform}, not ${policy.platform}`)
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
