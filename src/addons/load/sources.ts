// What the entries of a load stand for: images in the engine, and archives.
import { statSync } from 'node:fs'
import { clip } from '../../base/text.ts'
import { obtainForInput, type LocalImage } from '../../engine/images.ts'
import { parseImageReference } from '../../model/image-reference.ts'
import { resolveInputPath } from '../../plan/inputs/formats.ts'
import { loadFailure, type Loading } from './loading.ts'
import { packingOf } from './packing.ts'

export interface ImageSource {
  entry: string
  image: LocalImage
}

export type Source = ImageSource | { entry: string; archive: string }

/** These are valid image names too. */
const ARCHIVE_NAME = /\.(tar|tgz|tar\.(gz|zst|xz|bz2))$/
const WILDCARD = /[*?[{]/

/** As people write it, and as the engine lists it. Podman files what it builds under localhost; Docker means it. */
async function spellings({ engine }: Loading, name: string, listed: string[]): Promise<string[]> {
  const short = name.replace(/^(docker\.io\/(library\/)?|localhost\/)/, '')
  const isAlias =
    !name.startsWith('localhost/') || (!listed.includes(short) && (await engine.try(['image', 'inspect', short])).ok)
  return isAlias ? [short, name] : [name]
}

async function listImages({ engine }: Loading): Promise<string[]> {
  const lines = (await engine.run(['images', '--format', '{{.Repository}}:{{.Tag}}'])).split('\n')
  return [...new Set(lines)].filter((line) => parseImageReference(line)).sort()
}

/** Images if there are any, since a folder of source code often has their name. */
async function expand(loading: Loading, pattern: string): Promise<Source[]> {
  const [{ default: picomatch }, { glob, escapePath }] = await Promise.all([import('picomatch'), import('tinyglobby')])
  // An image's name is no path, so `*` goes past a slash.
  const matches = picomatch(pattern, { bash: true, nonegate: true })
  const isMatch = (name: string): boolean => matches(name) || matches(name.replace(/:[^:]*$/, ''))
  const listed = await listImages(loading)
  const names: string[] = []
  for (const name of listed) names.push(...(await spellings(loading, name, listed)).filter(isMatch).slice(0, 1))
  if (names.length > 0) return Promise.all(names.map((name) => imageSource(loading, name)))

  const home = (): string => `${escapePath(resolveInputPath('', '~/'))}/`
  const options = { cwd: loading.workspace, absolute: true, expandDirectories: false }
  const archives: Source[] = []
  for (const path of (await glob(pattern.replace(/^~\//, home), options)).sort()) {
    if (ARCHIVE_NAME.test(path) || (await packingOf(path))) archives.push({ entry: path, archive: path })
  }
  if (archives.length > 0) return archives
  const fix = `Build the images first, or correct the pattern. The engine has: ${clip(listed.join(', '), 600) || 'none'}.`
  throw loadFailure(loading, [pattern], 'it matches no local image and no archive.', fix)
}

async function imageSource({ engine, pullPolicy, askedBy }: Loading, entry: string): Promise<ImageSource> {
  return { entry, image: await obtainForInput(engine, entry, pullPolicy, askedBy) }
}

async function sourcesOf(loading: Loading, entry: string): Promise<Source[]> {
  const path = resolveInputPath(loading.workspace, entry)
  const isName = parseImageReference(entry) !== undefined && !ARCHIVE_NAME.test(entry)
  // A binary that the job built often has its image's name.
  if (isName) return [(await packingOf(path)) ? { entry, archive: path } : await imageSource(loading, entry)]
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return [{ entry, archive: path }]
  if (WILDCARD.test(entry)) return expand(loading, entry)
  const fix = 'Give the name of an image, a glob, or the path of an archive that `docker save` wrote.'
  throw loadFailure(loading, [entry], `there is no file ${path}`, fix)
}

/** Pulls the named images that the engine lacks. */
export async function findSources(loading: Loading, entries: string[]): Promise<Source[]> {
  const sources = (await Promise.all([...new Set(entries)].map((entry) => sourcesOf(loading, entry)))).flat()
  return [...new Map(sources.map((source) => [source.entry, source])).values()]
}
