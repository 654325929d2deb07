import type { Release } from '../../model/plan.ts'
import { newestFirst, parseVersion } from '../../model/versions.ts'

const MAX_LINE_LENGTH = 1000
const IMAGE = /kindest\/node:(v[\w.-]{1,40})@(sha256:[\da-f]{64})(?![\da-z])/
/** A list item that holds an image and at most a version before it. Prose can name another release's image. */
const LIST_ITEM = /^[-*+]\s+(?:v?\d[\w.-]*:\s+)?`?(?:docker\.io\/)?kindest\/node:[\w.-]+@sha256:[\da-f]{64}\s*`?$/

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
