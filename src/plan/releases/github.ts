import { type DownloadOptions, downloadText } from '../../fetch/download.ts'
import { BadResponse, statusBehind } from '../../fetch/transfer-errors.ts'
import type { Release } from '../../model/plan.ts'
import { parseVersion } from '../../model/versions.ts'
import { parseReleaseNotes } from './notes.ts'

export const RELEASES_URL = 'https://api.github.com/repos/kubernetes-sigs/kind/releases'

/** Reads one answer of GitHub's releases API. `parse` gives `undefined` for one that makes no sense. */
export async function askGitHub<T>(
  url: string,
  parse: (json: unknown) => T | undefined,
  options: DownloadOptions,
): Promise<T> {
  const read = (text: string): T => {
    const value = parse(parseJson(text))
    if (value === undefined) throw new BadResponse('the answer does not describe a release')
    return value
  }
  try {
    return await downloadText(url, read, options)
  } catch (error) {
    // The notes are public, so a token that GitHub rejects need not stand in the way.
    const rejected = options.token && statusBehind(error) === 401
    if (rejected) return downloadText(url, read, { ...options, token: undefined })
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
