// The official layout below each download host. `platform` is `<os>-<arch>`.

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
