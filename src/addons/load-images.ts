// Faster than `kind load` in two ways: the images are saved while the cluster starts, and the nodes read the archive
// through a mount, not through the engine's exec stream.
import { createReadStream, createWriteStream, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs'
import { copyFile, link } from 'node:fs/promises'
import { resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { SNAPSHOTTER } from '../cluster/node-shell.ts'
import { failure, SetupFailure } from '../diagnosis/failure.ts'
import { fullName, referenceOf } from '../engine/image-names.ts'
import { obtainImage, type LocalImage } from '../engine/images.ts'
import { parseImageReference } from '../model/image-reference.ts'
import type { KindConfig } from '../model/plan.ts'
import { messageOf } from '../base/log.ts'
import type { Environment } from '../cluster/environment.ts'
import type { Addon } from './addon.ts'

const FOLDER = 'images'
const FOLDER_IN_NODE = '/kind-setup/images'
const ARCHIVE_NAME = /\.(tar|tgz|tar\.gz)$/
const GZIP_MAGIC = '1f8b'

/**
 * Takes the archive, then ctr's flags. Without --all-platforms, ctr does not ask for the platforms that Docker's
 * containerd image store lists in an archive but leaves out of it, which is where `kind load` fails.
 * containerd 2.x unpacks an import for overlayfs only; with another snapshotter the first pod unpacks it.
 */
const IMPORT = `${SNAPSHOTTER}
[ "$snapshotter" = overlayfs ] || set -- "$@" --no-unpack
exec ctr --namespace=k8s.io images import "\${@:2}" "$1"`

type ImageSource = { entry: string } & ({ archive: string } | { image: LocalImage })

interface Archive {
  entries: string[]
  file: string
  /** An image that was saved by digest has no name in its archive. */
  indexName?: string
  /** Pairs of the name in the archive and the name that pods will ask for. */
  renames: [string, string][]
}

function loadFailure(entries: string[], error: unknown): Error {
  if (error instanceof SetupFailure) return error
  const detail = `${entries.join(', ')} could not be loaded: ${messageOf(error)}`
  return failure(/no space left/i.test(detail) ? 'disk-full' : 'image-load-failed', detail, { stage: 'addons' })
}

async function findSource({ engine, settings, pullPolicy }: Environment, entry: string): Promise<ImageSource> {
  const path = resolve(settings.workspace, entry)
  const looksLikeArchive = ARCHIVE_NAME.test(entry) || !parseImageReference(entry)
  // A binary that the job built often has its image's name.
  const mayBeArchive = looksLikeArchive || (await isArchive(path))
  if (!mayBeArchive) {
    const image = await obtainImage(engine, entry, pullPolicy).catch((error: unknown) => {
      if (!(error instanceof SetupFailure) || error.diagnosis.cause !== 'image-not-found') throw error
      const fix = 'Build or pull the image before this step, or correct its name in `load_images`.'
      throw failure('image-not-found', `load_images: ${entry} is not a local image, and no registry has it.`, { fix })
    })
    return { entry, image }
  }
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw loadFailure([entry], `there is no file ${path}`)
  return { entry, archive: realpathSync(path) }
}

function headOf(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: 511 })).catch(() => Buffer.alloc(0))
}

async function isArchive(file: string): Promise<boolean> {
  const head = await headOf(file)
  return head.toString('hex', 0, 2) === GZIP_MAGIC || head.toString('latin1', 257, 262) === 'ustar'
}

function withImageMount({ session, location }: Environment, config: KindConfig): KindConfig {
  if (!location.sameMachine) return config
  mkdirSync(session.path(FOLDER), { recursive: true })
  const mount = { hostPath: session.path(FOLDER), containerPath: FOLDER_IN_NODE, readOnly: true }
  return {
    ...config,
    nodes: config.nodes.map((node) => ({ ...node, extraMounts: [...(node.extraMounts ?? []), mount] })),
  }
}

async function stageArchive(from: string, to: string, signal: AbortSignal): Promise<void> {
  const isGzipped = (await headOf(from)).toString('hex', 0, 2) === GZIP_MAGIC
  if (isGzipped) await pipeline(createReadStream(from), createGunzip(), createWriteStream(to), { signal })
  else await link(from, to).catch(() => copyFile(from, to))
}

/** Docker saves every tag of a name that has none. Podman files what it builds under localhost. */
function savedName({ name, tags }: LocalImage): string {
  const { tag, digest } = referenceOf(name)
  const tagged = tag || digest ? name : `${name}:latest`
  return tags.find((known) => known === `localhost/${tagged}`) ?? tagged
}

async function saveImages(
  { signal, session, engine, settings }: Environment,
  sources: ImageSource[],
): Promise<Archive[]> {
  const archives: Archive[] = []
  const add = async (archive: Omit<Archive, 'file'>, write: (path: string) => Promise<unknown>): Promise<void> => {
    const file = `${archives.length}.tar`
    archives.push({ ...archive, file })
    mkdirSync(session.path(FOLDER), { recursive: true })
    await write(session.path(FOLDER, file)).catch((error: unknown) =>
      Promise.reject(loadFailure(archive.entries, error)),
    )
  }
  const save = (images: LocalImage[]) => (path: string) => {
    const several = engine.provider === 'podman' && images.length > 1 ? ['--multi-image-archive'] : []
    const args = ['save', `--output=${path}`, ...several, ...images.map(savedName)]
    return engine.run(args, { timeoutMs: settings.pullTimeoutMs })
  }

  const tagged: { entry: string; image: LocalImage }[] = []
  for (const source of sources) {
    const alone = { entries: [source.entry], renames: [] }
    if ('archive' in source) await add(alone, (path) => stageArchive(source.archive, path, signal))
    else if (referenceOf(source.entry).digest)
      await add({ ...alone, indexName: fullName(source.entry) }, save([source.image]))
    else tagged.push(source)
  }
  if (tagged.length === 0) return archives
  // One archive for all, so that shared layers are read once.
  const renames = tagged.map(({ entry, image }): [string, string] => [fullName(savedName(image)), fullName(entry)])
  const shared = { entries: tagged.map(({ entry }) => entry), renames: renames.filter(([from, to]) => from !== to) }
  await add(shared, save(tagged.map(({ image }) => image)))
  return archives
}

async function importArchive(
  { session, engine, settings }: Environment,
  node: string,
  archive: Archive,
): Promise<void> {
  const inNode = `${FOLDER_IN_NODE}/${archive.file}`
  const mounted = (await engine.try(['exec', node, 'test', '-r', inNode])).ok
  const input = mounted ? undefined : createReadStream(session.path(FOLDER, archive.file))
  const flags = archive.indexName ? [`--index-name=${archive.indexName}`] : []
  await engine.script(node, IMPORT, [mounted ? inNode : '-', ...flags], { input, timeoutMs: settings.pullTimeoutMs })
  for (const names of archive.renames) {
    await engine.run(['exec', node, 'ctr', '--namespace=k8s.io', 'images', 'tag', '--force', ...names])
  }
}

async function importArchives(environment: Environment, archives: Archive[]): Promise<void> {
  const { log, session, plan } = environment
  for (const archive of archives) {
    const results = await Promise.allSettled(plan.nodes.map(({ name }) => importArchive(environment, name, archive)))
    rmSync(session.path(FOLDER, archive.file))
    const refused = results.find((result) => result.status === 'rejected')
    if (refused) throw loadFailure(archive.entries, refused.reason)
    log.info(`Loaded ${archive.entries.join(', ')} onto every node`)
  }
}

export const loadImages: Addon = {
  name: 'load-images',
  isWanted: (settings) => settings.loadImages.length > 0,
  async prepare(environment) {
    const entries = [...new Set(environment.settings.loadImages)]
    const sources = await Promise.all(entries.map((entry) => findSource(environment, entry)))
    let archives: Archive[] = []
    return {
      changeConfig: (config) => withImageMount(environment, config),
      async beside(creating) {
        archives = await saveImages(creating, sources)
      },
      finish: (usable) => usable.timeline.measure('load images', () => importArchives(usable, archives)),
    }
  },
}
