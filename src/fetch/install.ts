// Each installer returns the path of a verified program, in a folder that holds nothing else.
import { catalogue } from '../model/catalogue.ts'
import type { Release, Settings } from '../model/plan.ts'
import { installBinary } from './binary.ts'
import { toolPlatform } from './platform.ts'
import { kindUrls, kubectlUrls } from './urls.ts'

export { installCloudProvider } from './cloud-provider.ts'

export async function installKind(settings: Settings, release: Release, signal?: AbortSignal): Promise<string> {
  const { version } = release
  const platform = toolPlatform()
  const sums = { givenSha256: settings.kindSha256, cataloguedSha256: release.binaries[platform] }
  return installBinary(
    { name: 'kind', version, ...kindUrls(settings.kindDownloadUrl, version, platform), ...sums },
    signal,
  )
}

export async function installKubectl(settings: Settings, version: string, signal?: AbortSignal): Promise<string> {
  const platform = toolPlatform()
  const sums = { givenSha256: settings.kubectlSha256, cataloguedSha256: catalogue.kubectl[version]?.[platform] }
  return installBinary(
    { name: 'kubectl', version, ...kubectlUrls(settings.kubectlDownloadUrl, version, platform), ...sums },
    signal,
  )
}
