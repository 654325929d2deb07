import { copyFile, stat } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { info } from '../base/log.ts'
import { addToCache } from './add-to-cache.ts'
import { findCached, type ToolId } from './cache.ts'
import { downloadChecksum, hashFile } from './checksums.ts'
import { type Checksum, downloadFile } from './download.ts'
import { executableName } from './platform.ts'
import { shownUrl, type ToolUrls } from './urls.ts'

export interface Binary extends ToolId, ToolUrls {
  /** From the `<name>_sha256` input. */
  givenSha256?: string
  cataloguedSha256?: string
}

/** The path of a verified copy: from the cache, else from `PATH`, else downloaded. */
export async function installBinary(binary: Binary, signal?: AbortSignal): Promise<string> {
  const { name, version, url, checksumUrl } = binary
  const pinned = pinnedChecksum(binary)
  const vouchedBy = pinned?.source ?? `from ${shownUrl(checksumUrl)}`

  const cached = await findCached(binary)
  // A published checksum does not change, so the receipt of an earlier job spares asking for it again.
  const remembered = cached?.receipt?.vouchedBy === vouchedBy ? cached.receipt.sha256 : undefined
  if (cached?.sha256 && cached.sha256 === (pinned?.sha256 ?? remembered)) {
    info(`${name} ${version}: verified the copy in the tool cache.`)
    return cached.path
  }

  return addToCache(binary, url, async (scratch) => {
    const fix = `Check that ${name} ${version} exists and that the runner can reach this URL. To use a mirror, set ${name}_download_url`
    const sha256 =
      pinned?.sha256 ??
      (await downloadChecksum(checksumUrl, {
        signal,
        fix: `${fix}; if it has no checksum files, also ${name}_sha256.`,
      }))
    const file = join(scratch, name)
    if (cached && cached.sha256 !== sha256)
      info(`${name} ${version}: the copy in the tool cache is damaged or another build.`)
    const found = await copyMatching(
      [...(cached?.sha256 === sha256 ? [cached.path] : []), ...onPath(name)],
      file,
      sha256,
    )
    if (!found) await downloadFile(url, file, { sha256, source: vouchedBy }, { signal, fix: `${fix}.` })
    info(`${name} ${version}: ${found ? `verified the copy at ${found}` : `downloaded and verified ${shownUrl(url)}`}.`)
    return { file, receipt: { sha256, vouchedBy } }
  })
}

function pinnedChecksum({ name, givenSha256, cataloguedSha256 }: Binary): Checksum | undefined {
  if (givenSha256) return { sha256: givenSha256, source: `from ${name}_sha256` }
  return cataloguedSha256 ? { sha256: cataloguedSha256, source: "from the action's catalogue" } : undefined
}

function onPath(name: string): string[] {
  const folders = new Set((process.env.PATH ?? '').split(delimiter).filter(Boolean))
  return [...folders].map((folder) => join(folder, executableName(name)))
}

/** Copies the first candidate with this checksum, and returns it. The copy is hashed too: the original can change. */
async function copyMatching(candidates: string[], file: string, sha256: string): Promise<string | undefined> {
  for (const candidate of candidates) {
    const isFile = await stat(candidate).then(
      (stats) => stats.isFile(),
      () => false,
    )
    if (!isFile || (await hashFile(candidate)) !== sha256) continue
    await copyFile(candidate, file)
    if ((await hashFile(file)) === sha256) return candidate
  }
  return undefined
}
