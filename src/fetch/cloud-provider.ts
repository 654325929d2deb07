import { lstat } from 'node:fs/promises'
import { join } from 'node:path'
import { failure } from '../diagnosis/failure.ts'
import { outputOf, run } from '../base/process.ts'
import { catalogue } from '../model/catalogue.ts'
import type { Settings } from '../model/plan.ts'
import { info, messageOf } from '../base/log.ts'
import { addToCache } from './add-to-cache.ts'
import { findCached } from './cache.ts'
import { hashFile } from './checksums.ts'
import { downloadFile } from './download.ts'
import { executableName, toolPlatform } from './platform.ts'
import { CLOUD_PROVIDER_DOWNLOAD_URL, cloudProviderUrl, shownUrl } from './urls.ts'

const NAME = 'cloud-provider-kind'
const UNPACK_TIMEOUT_MS = 60_000

export async function installCloudProvider(settings: Settings, signal?: AbortSignal): Promise<string> {
  const { version, archives } = catalogue.cloudProvider
  const platform = toolPlatform()
  const sha256 = settings.cloudProviderSha256 ?? archives[platform]
  if (!sha256) {
    throw failure(
      'platform-unsupported',
      `${NAME} is pinned for ${Object.keys(archives).join(' and ')}, not ${platform}.`,
      {
        fix: 'Use a Linux runner, or set cloud_provider_sha256 to the checksum of the archive for this one.',
      },
    )
  }

  // The pinned checksum is the archive's. The receipt ties the program to it.
  const tool = { name: NAME, version }
  const vouchedBy = `archive ${sha256}`
  const cached = await findCached(tool)
  if (cached?.receipt?.vouchedBy === vouchedBy && cached.sha256 === cached.receipt.sha256) {
    info(`${NAME} ${version}: verified the copy in the tool cache.`)
    return cached.path
  }

  const url = cloudProviderUrl(settings.cloudProviderDownloadUrl ?? CLOUD_PROVIDER_DOWNLOAD_URL, version, platform)
  return addToCache(tool, url, async (scratch) => {
    const source = settings.cloudProviderSha256 ? 'from cloud_provider_sha256' : "from the action's catalogue"
    const fix = 'Check that the runner can reach this URL. To use a mirror, set cloud_provider_download_url.'
    await downloadFile(url, join(scratch, 'archive.tar.gz'), { sha256, source }, { signal, fix })
    const { file, fileSha256 } = await unpack(scratch, url, signal)
    info(`${NAME} ${version}: downloaded and verified ${shownUrl(url)}.`)
    return { file, receipt: { sha256: fileSha256, vouchedBy } }
  })
}

async function unpack(
  scratch: string,
  url: string,
  signal?: AbortSignal,
): Promise<{ file: string; fileSha256: string }> {
  const member = executableName(NAME)
  const file = join(scratch, member)
  try {
    const args = ['-xzf', join(scratch, 'archive.tar.gz'), '--no-same-owner', '-C', scratch]
    const result = await run('tar', args, { timeoutMs: UNPACK_TIMEOUT_MS, signal })
    if (!result.ok) throw new Error(result.timedOut ? 'tar did not finish in time' : outputOf(result))
    const fileSha256 = (await lstat(file)).isFile() && (await hashFile(file))
    if (!fileSha256) throw new Error('it is not a regular file')
    return { file, fileSha256 }
  } catch (error) {
    signal?.throwIfAborted()
    const reason = messageOf(error).trim()
    const cause = reason.includes('No space left') ? 'disk-full' : 'download-failed'
    throw failure(cause, `Could not unpack ${member} from ${shownUrl(url)}: ${reason}`)
  }
}
