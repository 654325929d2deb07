// What the entries of a load stand for: images in the engine, and archives.
import { statSync } from 'node:fs'
import { clip } from '../../base/text.ts'
import { obtainForInput, type LocalImage } from '../../engine/images.ts'
import { parseImageReference } from '../../model/image-reference.ts'
import { resolveInputPath } from '../../plan/inputs/formats.ts'
import { hexOf } from './blobs.ts'
import { loadFailure, type LoadContext } from './context.ts'
import { formatOf } from './archives.ts'

export interface ImageSource {
  entry: string
  image: LocalImage
}

export interface ArchiveSource {
  entry: string
  archive: string
}

export type Source = ImageSource | ArchiveSource

/** Archives' names are valid image names too, so the ending decides. */
const ARCHIVE_NAME = /\.(tar|tgz|tar\.(gz|zst|xz|bz2))$/
const WILDCARD = /[*?[{]/

/** An image's name as people write it, and as the engine lists it. Podman files what it builds under localhost; Docker means it. */
async function spellings({ engine }: LoadContext, name: string, listed: string[]): Promise<string[]> {
  const short = name.replace(/^(docker\.io\/(library\/)?|localhost\/)/, '')
  const isAlias =
    !name.startsWith('localhost/') || (!listed.includes(short) && (await engine.try(['image', 'inspect', short])).ok)
  return isAlias ? [short, name] : [name]
}

async function listImages({ engine }: LoadContext): Promise<string[]> {
  const lines = (await engine.run(['images', '--format', '{{.Repository}}:{{.Tag}}'])).split('\n')
  return [...new Set(lines)].filter((line) => parseImageReference(line)).sort()
}

/** A glob stands for images if it matches any, since a folder of source code often has their name. */
async function expand(context: LoadContext, pattern: string): Promise<Source[]> {
  const [{ default: picomatch }, { glob, escapePath }] = await Promise.all([import('picomatch'), import('tinyglobby')])
  // An image's name is no path, so `*` goes past a slash.
  const matches = picomatch(pattern, { bash: true, nonegate: true })
  const isMatch = (name: string): boolean => matches(name) || matches(name.replace(/:[^:]*$/, ''))
  const listed = await listImages(context)
  const names: string[] = []
  for (const name of listed) names.push(...(await spellings(context, name, listed)).filter(isMatch).slice(0, 1))
  if (names.length > 0) return Promise.all(names.map((name) => imageSource(context, name)))

  const home = (): string => `${escapePath(resolveInputPath('', '~/'))}/`
  const options = { cwd: context.workspace, absolute: true, expandDirectories: false }
  const archives: Source[] = []
  for (const path of (await glob(pattern.replace(/^~\//, home), options)).sort()) {
    if (ARCHIVE_NAME.test(path) || (await formatOf(path))) archives.push({ entry: path, archive: path })
  }
  if (archives.length > 0) return archives
  const fix = `Build the images first, or correct the pattern. The engine has: ${clip(listed.join(', '), 600) || 'none'}.`
  throw loadFailure(context, [pattern], 'it matches no local image and no archive.', fix)
}

/** The engine also finds an image by its id, or by the start of that. A name can look like one, as `cafe` does. */
function isIdOf({ id, tags }: LocalImage, entry: string): boolean {
  const isTag = tags.some((tag) => `/${tag}`.endsWith(`/${entry}:latest`))
  return !isTag && hexOf(id).startsWith(hexOf(entry))
}

async function imageSource(context: LoadContext, entry: string): Promise<ImageSource> {
  const image = await obtainForInput(context.engine, entry, context.pullPolicy, context.askedBy)
  if (!isIdOf(image, entry)) return { entry, image }
  const fix = image.tags[0]
    ? `Load it by its name, ${image.tags[0]}.`
    : `Name it with \`${context.engine.provider} tag ${entry} NAME:TAG\`, and load that name.`
  throw loadFailure(context, [entry], "it is an image's id, and a pod asks for a name.", fix)
}

async function sourcesOf(context: LoadContext, entry: string): Promise<Source[]> {
  const path = resolveInputPath(context.workspace, entry)
  const isName = parseImageReference(entry) !== undefined && !ARCHIVE_NAME.test(entry)
  // A binary that the job built often has its image's name.
  if (isName) return [(await formatOf(path)) ? { entry, archive: path } : await imageSource(context, entry)]
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return [{ entry, archive: path }]
  if (WILDCARD.test(entry)) return expand(context, entry)
  const fix = 'Give the name of an image, a glob, or the path of an archive that `docker save` wrote.'
  throw loadFailure(context, [entry], `there is no file ${path}`, fix)
}

/** Pulls the named images that the engine lacks. */
export async function findSources(context: LoadContext, entries: string[]): Promise<Source[]> {
  const sources = (await Promise.all([...new Set(entries)].map((entry) => sourcesOf(context, entry)))).flat()
  return [...new Map(sources.map((source) => [source.entry, source])).values()]
}
