// The official layout below each download host. `platform` is `<os>-<arch>`.
import { failure } from '../diagnosis/failure.ts'

export const KIND_DOWNLOAD_URL = 'https://github.com/kubernetes-sigs/kind/releases/download'
export const KUBECTL_DOWNLOAD_URL = 'https://dl.k8s.io'
export const CLOUD_PROVIDER_DOWNLOAD_URL = 'https://github.com/kubernetes-sigs/cloud-provider-kind/releases/download'

export interface ToolUrls {
  url: string
  checksumUrl: string
}

export function kindUrls(base: string, version: string, platform: string): ToolUrls {
  const url = `${base}/${version}/kind-${platform}`
  return { url, checksumUrl: `${url}.sha256sum` }
}

export function kubectlUrls(base: string, version: string, platform: string): ToolUrls {
  const file = platform.startsWith('windows') ? 'kubectl.exe' : 'kubectl'
  const releases = new URL(base).pathname.endsWith('/release') ? base : `${base}/release`
  const url = `${releases}/${version}/bin/${platform.replace('-', '/')}/${file}`
  return { url, checksumUrl: `${url}.sha256` }
}

export function cloudProviderUrl(base: string, version: string, platform: string): string {
  return `${base}/${version}/cloud-provider-kind_${version.slice(1)}_${platform.replace('-', '_')}.tar.gz`
}

/** For messages: without credentials, and without the query, where a signed URL has its signature. */
export function shownUrl(url: string | URL): string {
  const { origin, pathname } = new URL(url)
  return origin + pathname
}

const PLATFORMS: Record<string, string> = {
  'linux-x64': 'linux-amd64',
  'linux-arm64': 'linux-arm64',
  'darwin-x64': 'darwin-amd64',
  'darwin-arm64': 'darwin-arm64',
  'win32-x64': 'windows-amd64',
  // kind has no build for Windows on ARM, which runs amd64 programs.
  'win32-arm64': 'windows-amd64',
}

export const KIND_PLATFORMS = [...new Set(Object.values(PLATFORMS))]

/** This machine as Go names it, such as `linux-amd64`. */
export function toolPlatform(os: string = process.platform, arch: string = process.arch): string {
  const platform = PLATFORMS[`${os}-${arch}`]
  if (platform) return platform
  throw failure('platform-unsupported', `kind publishes no binary for ${os} on ${arch}.`, {
    fix: `Use a runner that is one of ${KIND_PLATFORMS.join(', ')}.`,
  })
}

export function executableName(tool: string, os: string = process.platform): string {
  return os === 'win32' ? `${tool}.exe` : tool
}
