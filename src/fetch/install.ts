// Each installer returns the path of a verified program, in a folder that holds nothing else.
import { copyFile, lstat, stat } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import type { Context } from '../base/context.ts'
import { messageOf } from '../base/log.ts'
import { callToolkit } from '../base/toolkit/call.ts'
import { failure } from '../diagnosis/failure.ts'
import { catalogue } from '../model/catalogue.ts'
import type { Release, Settings } from '../model/plan.ts'
import { cachedOrObtained, localOptions } from './cache.ts'
import { type Checksum, downloadChecksum, downloadFile } from './download.ts'
import { hashFile, isDiskFull } from './files.ts'
import {
  cloudProviderUrl,
  executableName,
  kindUrls,
  kubectlUrls,
  shownUrl,
  toolPlatform,
  type ToolUrls,
  CLOUD_PROVIDER_DOWNLOAD_URL,
} from './urls.ts'

export async function installKind(context: Context, settings: Settings, release: Release): Promise<string> {
  const urls = kindUrls(settings.kindDownloadUrl, release.version, toolPlatform())
  const pinned = pinnedChecksum('kind_sha256', settings.kindSha256, release.binaries)
  return installBinary(context, 'kind', release.version, urls, pinned)
}

export async function installKubectl(context: Context, settings: Settings, version: string): Promise<string> {
  const urls = kubectlUrls(settings.kubectlDownloadUrl, version, toolPlatform())
  const pinned = pinnedChecksum('kubectl_sha256', settings.kubectlSha256, catalogue.kubectl[version])
  return installBinary(context, 'kubectl', version, urls, pinned)
}

export async function installCloudProvider(context: Context, settings: Settings): Promise<string> {
  const name = 'cloud-provider-kind'
  const { version, archives } = catalogue.cloudProvider
  const pinned = pinnedChecksum('cloud_provider_sha256', settings.cloudProviderSha256, archives)
  if (!pinned) {
    const detail = `${name} is pinned for ${Object.keys(archives).join(' and ')}, not ${toolPlatform()}.`
    const fix = 'Use a Linux runner, or set cloud_provider_sha256 to the checksum of the archive for this one.'
    throw failure('platform-unsupported', detail, { fix })
  }
  const url = cloudProviderUrl(
    settings.cloudProviderDownloadUrl ?? CLOUD_PROVIDER_DOWNLOAD_URL,
    version,
    toolPlatform(),
  )
  // The pinned checksum is the archive's. The receipt ties the program to it.
  return cachedOrObtained(context, { name, version, url, vouchedBy: `archive ${pinned.sha256}` }, async (scratch) => {
    const fix = 'Check that the runner can reach this URL. To use a mirror, set cloud_provider_download_url.'
    const archive = await downloadFile(context, url, scratch, pinned, fix)
    const unpacked = await unpack(context, archive, scratch, executableName(name), url)
    context.log.info(`${name} ${version}: downloaded and verified ${shownUrl(url)}.`)
    return unpacked
  })
}

function pinnedChecksum(input: string, given?: string, catalogued: Record<string, string> = {}): Checksum | undefined {
  const sha256 = given ?? catalogued[toolPlatform()]
  return sha256 ? { sha256, source: given ? `from ${input}` : "from the action's catalogue" } : undefined
}

/** From the cache, else from `PATH`, else downloaded. */
function installBinary(
  context: Context,
  name: string,
  version: string,
  { url, checksumUrl }: ToolUrls,
  pinned?: Checksum,
): Promise<string> {
  const { log, env } = context
  const source = pinned?.source ?? `from ${shownUrl(checksumUrl)}`
  const tool = { name, version, url, vouchedBy: source, sha256: pinned?.sha256 }
  return cachedOrObtained(context, tool, async (scratch, cached) => {
    const fix = `Check that ${name} ${version} exists and that the runner can reach this URL. To use a mirror, set ${name}_download_url`
    const checksumFix = `${fix}; if it has no checksum files, also ${name}_sha256.`
    const sha256 = pinned?.sha256 ?? (await downloadChecksum(context, checksumUrl, { fix: checksumFix }))
    const onPath = (env.PATH ?? '').split(delimiter).map((folder) => join(folder, executableName(name)))
    const copy = join(scratch, name)
    const found = await copyMatching(cached ? [cached, ...onPath] : onPath, copy, sha256)
    if (cached && found !== cached)
      log.info(`${name} ${version}: the copy in the tool cache is damaged or another build.`)
    const file = found ? copy : await downloadFile(context, url, scratch, { sha256, source }, `${fix}.`)
    log.info(
      `${name} ${version}: ${found ? `verified the copy at ${found}` : `downloaded and verified ${shownUrl(url)}`}.`,
    )
    return { file, sha256 }
  })
}

/** Copies the first candidate with this checksum, and returns it. The copy is hashed too: the original can change. */
async function copyMatching(candidates: string[], file: string, sha256: string): Promise<string | undefined> {
  for (const candidate of new Set(candidates)) {
    const stats = await stat(candidate).catch(() => undefined)
    if (!stats?.isFile() || (await hashFile(candidate)) !== sha256) continue
    await copyFile(candidate, file)
    if ((await hashFile(file)) === sha256) return candidate
  }
  return undefined
}

async function unpack(
  context: Context,
  archive: string,
  folder: string,
  member: string,
  url: string,
): Promise<{ file: string; sha256: string }> {
  const file = join(folder, member)
  let complaints = ''
  const onLine = (line: string): void => {
    if (!line.startsWith('[command]')) complaints += `${line}\n`
  }
  try {
    const options = { ...localOptions(context), onLine }
    await callToolkit(options, 'toolCache', 'extractTar', archive, folder, ['xz', '--no-same-owner'])
    const sha256 = (await lstat(file)).isFile() && (await hashFile(file))
    if (!sha256) throw new Error('it is not a regular file')
    return { file, sha256 }
  } catch (error) {
    context.signal.throwIfAborted()
    const reason = complaints + messageOf(error)
    throw failure(
      isDiskFull(reason) ? 'disk-full' : 'download-failed',
      `Could not unpack ${member} from ${shownUrl(url)}: ${reason}`,
    )
  }
}
