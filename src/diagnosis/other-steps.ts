// The two steps around `kind create cluster` that people report as kind's failure: getting the tools, and `kind load`.
import type { Line } from '../logs/line.ts'

/** The addresses of kind and kubectl, and what the actions that install them print first. */
export const DOWNLOAD_STARTS = [
  'kind.sigs.k8s.io/dl/',
  'kubernetes-sigs/kind/releases',
  'sigs.k8s.io/kind@',
  'sigs.k8s.io/kind/cmd/kind@',
  'dl.k8s.io/',
  ...['kind.sigs.k8s.io', 'dl.k8s.io'].flatMap((host) => [`resolve host: ${host}`, `${host} port 443`, `${host}:443`]),
  'kubernetes-release/release/',
  'Installing kind',
  'Installing kubectl',
  'Downloading kind',
  'Downloading kubectl',
  'Run helm/kind-action',
  'Run engineerd/setup-kind',
]

/** curl's statuses for a name, a connection, TLS, a timeout, an HTTP error and a transfer that broke off. */
const CURL_STATUSES = [5, 6, 7, 16, 18, 22, 28, 35, 47, 52, 55, 56, 60, 92]

/** In the words of curl, wget, the Actions toolkit, Node.js and `go install`. They count only after a download starts. */
export const DOWNLOAD_ERRORS = [
  ...CURL_STATUSES.map((status) => `curl: (${status}) `),
  'wget: unable to resolve',
  'wget: server returned error',
  'wget: bad address',
  'Unable to establish SSL connection',
  ...['403', '404', '429', '500', '502', '503', '504'].map((status) => `ERROR ${status}: `),
  'Unexpected HTTP response: ',
  'getaddrinfo E',
  'connect ETIMEDOUT',
  'read ECONNRESET',
  'socket hang up',
  ': Get "https://proxy.golang.org/',
  ': reading https://proxy.golang.org/',
  ': read "https://proxy.golang.org/',
  'sum.golang.org/lookup',
  'no properly formatted',
]
export const CHECKSUM_ERRORS = ['computed checksum did NOT match', 'computed checksums did NOT match']

/** Without `--fail`, curl saves an error page as the program, and the shell stumbles over its first lines. */
export const SAVED_ERROR_PAGE = ['kind: line 1: ', 'kubectl: line 1: ']

/** The downloader has not given up. */
export const DOWNLOAD_RETRIES = ['Will retry in ', 'seconds before trying again']

/** A shell or make shows a command that calls some address. */
export const WEB_CALL = /\b(?:curl|wget) .{0,200}https?:\/\//

/** No tool comes from such an address, so the job is calling its own application. */
export const LOCAL_ADDRESS = /localhost|\b(?:127|10|172|192\.168)\.\d{1,3}\.\d|\.(?:local|svc|test)\b/

/** The command, and what it prints first. */
export const LOAD_STARTS = ['kind load ', '" load docker-image ', '" load image-archive ', 'not yet present on node']

export const MISSING_CONTENT = ['ctr: content digest', 'NotFound desc = content digest']
export const LOAD_ERRORS = [
  'ERROR: failed to load image',
  'failed to load image: command',
  'ERROR: image: "',
  // Tools that run kind quote its output.
  'ERROR: image: \\"',
  'ERROR: no nodes found for cluster',
  'ERROR: unknown node: ',
  'ERROR: failed to open image',
  ...MISSING_CONTENT,
]
/** `kind load` reads containerd's config first. */
export const UNKNOWN_CONTAINERD = ['unknown containerd config version', 'failed to detect containerd snapshotter']

/** `kind load` reports these without saying that it was loading: its commands, and an archive that is missing. */
export const BARE_LOAD_ERRORS = ['command failed with error', 'ERROR: stat ']

export function isBareLoadError({ text }: Line): boolean {
  return /command "\w{1,10} (?:save -o [^ ]{0,300}images\.tar|exec .{1,300} images import )|ERROR: stat [^ ]{1,300}\.tar\b/.test(
    text,
  )
}
