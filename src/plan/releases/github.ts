import { parseJson } from '../../base/json.ts'
import type { Context } from '../../base/context.ts'
import { type DownloadOptions, downloadText, statusBehind } from '../../fetch/download.ts'
import type { Release } from '../../model/plan.ts'
import { newestFirst, parseVersion } from '../../model/versions.ts'

export const RELEASES_URL = 'https://api.github.com/repos/kubernetes-sigs/kind/releases'

const MAX_LINE_LENGTH = 1000
const IMAGE = /kindest\/node:(v[\w.-]{1,40})@(sha256:[\da-f]{64})(?![\da-z])/
/** A list item that holds an image and at most a version before it. Prose can name another release's image. */
const LIST_ITEM = /^[-*+]\s+(?:v?\d[\w.-]*:\s+)?`?(?:docker\.io\/)?kindest\/node:[\w.-]+@sha256:[\da-f]{64}\s*`?$/

/** Reads one answer of GitHub's releases API. `parse` gives `undefined` for one that makes no sense. */
export async function askGitHub<T>(
  context: Context,
  url: string,
  parse: (json: unknown) => T | undefined,
  options: DownloadOptions,
): Promise<T> {
  const read = (text: string): T => {
    const value = parse(parseJson(text))
    if (value === undefined) throw new Error('the answer does not describe a release')
    return value
  }
  try {
    return await downloadText(context, url, read, options)
  } catch (error) {
    // The notes are public, so a token that GitHub rejects need not stand in the way.
    const rejected = options.token && statusBehind(error) === 401
    if (rejected) return downloadText(context, url, read, { ...options, token: undefined })
    throw error
  }
}

/** A release from GitHub's description of it. Its binaries' checksums are published apart. */
export function releaseFrom(json: unknown, knownTag?: string): Release | undefined {
  if (typeof json !== 'object' || json === null) return undefined
  const { tag_name: tag = knownTag, body } = json as Record<string, unknown>
  const version = typeof tag === 'string' ? parseVersion(tag) : undefined
  return version ? { version, ...parseReleaseNotes(typeof body === 'string' ? body : ''), binaries: {} } : undefined
}

/** The node images that a release's notes list, highest version first, and which of them is the default. */
export function parseReleaseNotes(notes: string): Pick<Release, 'images' | 'defaultKubernetes'> {
  const listed = new Map<string, string>()
  const announced: string[] = []
  for (const line of withoutComments(notes).split(/[\r\n]/)) {
    const [, tag = '', digest] = (line.length <= MAX_LINE_LENGTH && IMAGE.exec(line)) || []
    if (!digest || parseVersion(tag) !== tag) continue
    if (!LIST_ITEM.test(line.trim())) {
      if (/default/i.test(line)) announced.push(digest)
    } else if (!listed.has(tag)) {
      listed.set(tag, digest)
    }
  }
  const versions = [...listed.keys()]
  // The main list starts with the default. Higher versions may follow, in a list of additional images.
  const announcedDigests = new Set(announced)
  const defaultKubernetes = versions.find((version) => announcedDigests.has(listed.get(version) ?? '')) ?? versions[0]
  const images = Object.fromEntries(newestFirst(versions).map((version) => [version, listed.get(version) ?? '']))
  return { defaultKubernetes, images }
}

function withoutComments(markdown: string): string {
  const [start = '', ...rest] = markdown.split('<!--')
  return start + rest.map((part) => (part.includes('-->') ? part.slice(part.indexOf('-->') + 3) : '')).join('')
}
