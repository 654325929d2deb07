import { isIgnoreRule } from '../../findings/ignore.ts'
import { homedir } from 'node:os'
import { isAbsolute, relative, resolve } from 'node:path'
import { parseDuration } from '../../base/duration.ts'
import { parseImageReference } from '../../model/image-reference.ts'
import { CLUSTER_NAME_RULE, isClusterName } from '../../model/names.ts'
import { parseKubernetesRequest, parseVersion } from '../../model/versions.ts'
import { MAX_DURATION_HOURS } from '../limits.ts'
import { quoted } from '../spelling.ts'

/** What an input may hold. `parse` gives `undefined` for anything else. */
export interface Format<T> {
  accepted: string
  parse: (text: string) => T | undefined
  /** For a value that may hold a secret. */
  show?: (text: string) => string
}

const CONTROL_CHARACTER = /\p{Cc}/u

function text(accepted: string, isValid: (value: string) => boolean): Format<string> {
  return { accepted, parse: (value) => (isValid(value) ? value : undefined) }
}

export function oneOf<const T extends string | boolean>(...choices: T[]): Format<T> {
  return {
    accepted: `${choices.slice(0, -1).join(', ')} or ${String(choices.at(-1))}`,
    parse: (value) => choices.find((choice) => String(choice) === value.toLowerCase()),
  }
}

export function integer(min: number, max: number): Format<number> {
  return {
    accepted: `a whole number from ${min} to ${max}`,
    parse: (value) => (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : undefined),
  }
}

export function duration({ allowZero }: { allowZero: boolean }): Format<number> {
  return {
    accepted: `a duration with a unit, such as 90s, 5m or 1m30s, up to ${MAX_DURATION_HOURS}h${allowZero ? ', or 0' : ''}`,
    parse(value) {
      const ms = parseDuration(value)
      return ms !== undefined && ms <= MAX_DURATION_HOURS * 3_600_000 && (ms > 0 || allowZero) ? ms : undefined
    },
  }
}

export function versionOr(word: string, example: string): Format<string> {
  return {
    accepted: `a full version such as ${example}, or ${word}`,
    parse: (value) => (value.toLowerCase() === word ? word : parseVersion(value)),
  }
}

export const boolean = oneOf(true, false)

export const kubernetesVersion: Format<string> = {
  accepted: 'a minor version such as 1.34, a full one such as v1.34.3, a semver range, or latest',
  parse: parseKubernetesRequest,
}

export const image = text(
  'an image reference: [registry/]name[:tag][@sha256:<64 hex digits>], with the name in lower case',
  (value) => parseImageReference(value) !== undefined,
)

export const imageOrArchive = text(
  'on each line, one image reference, glob or path of an archive, not starting with "-"',
  (value) =>
    parseImageReference(value) !== undefined ||
    (!value.startsWith('-') &&
      !CONTROL_CHARACTER.test(value) &&
      /^[.~]{0,2}\/|^\S*[*?[{]\S*$|\.(?:tar|tgz|gz|zst|xz|bz2|oci)$/i.test(value)),
)

export const kindOtherThanSecret = text(
  'on each line, one kind as kubectl takes it, such as deployments or certificates.cert-manager.io. Secrets are never collected',
  (value) => /^[a-z][a-z\d-]*(\.[a-z\d-]+)*$/i.test(value) && !/^secrets?(\.v1|\.core)?$/i.test(value),
)

/** Gives the glob relative to the workspace. */
export function globIn(workspace: string): Format<string> {
  return {
    accepted: 'on each line, one glob inside the workspace, such as reports/**/*.xml; a leading "!" excludes',
    parse(value) {
      const [, negation = '', path = ''] = /^(!?)(.*)$/.exec(value) ?? []
      const glob = isAbsolute(path) ? relative(workspace, path) || '.' : path
      const isInside = glob !== '' && !/^~\/|(^|[/{,])\.\.([/},]|$)/.test(glob) && !CONTROL_CHARACTER.test(glob)
      return isInside ? negation + glob : undefined
    },
  }
}

export const reportGlob = text(
  'on each line, one glob such as reports/**/*.xml; or only "none"',
  (value) => !CONTROL_CHARACTER.test(value),
)

export const ignoredFinding = text(
  'on each line, a problem such as no-load-balancer, an object such as "service shop/web-*", or a problem and then an object',
  isIgnoreRule,
)

export const clusterName = text(CLUSTER_NAME_RULE, isClusterName)

export const hostName = text(
  'a host name of 2 to 63 letters, digits, "." and "-", starting and ending with a letter or digit',
  (value) => /^[a-z\d][a-z\d.-]{0,61}[a-z\d]$/i.test(value),
)

export const filePath: Format<string> = {
  ...text(
    'the path of one file, not starting with "-"',
    (value) => !value.startsWith('-') && !CONTROL_CHARACTER.test(value),
  ),
  // Several lines are likely to be a kubeconfig itself, with its keys.
  show: (value) => (value.includes('\n') ? 'a text of several lines' : quoted(value)),
}

export const artifactName = text(
  'at most 200 characters, with none of " : < > | * ? \\ /',
  (value) => value.length <= 200 && !/[":<>|*?\\/]/.test(value) && !CONTROL_CHARACTER.test(value),
)

export const sha256: Format<string> = {
  accepted: 'a SHA-256 checksum: 64 hex digits',
  parse: (value) => /^(?:sha256:)?([a-f\d]{64})$/.exec(value.toLowerCase())?.[1],
}

export const token: Format<string> = {
  ...text('a GitHub token: printable ASCII without spaces', (value) => /^[!-~]+$/.test(value)),
  show: () => 'the value',
}

function parseBaseUrl(value: string): URL | undefined {
  const url = /^https?:\/\/[^\s?#]+$/i.test(value) && URL.canParse(value) ? new URL(value) : undefined
  return url && /^[\w[]/.test(url.hostname) ? url : undefined
}

function withoutTrailingSlashes({ href }: URL): string {
  return href.replace(/(?<!\/)\/+$/, '')
}

/** A URL that did not parse can hold credentials anywhere before an `@`, and in its query. */
function showUrl(value: string): string {
  return quoted(value.replace(/^([a-z]+:\/\/)?.*@/is, '$1***@').replace(/([?#]).+/s, '$1***'))
}

export const downloadUrl: Format<string> = {
  accepted: 'an http:// or https:// base URL without a query',
  parse(value) {
    const url = parseBaseUrl(value)
    return url && withoutTrailingSlashes(url)
  },
  show: showUrl,
}

export const mirrorUrl: Format<string> = {
  accepted: 'a registry such as mirror.gcr.io or http://10.0.0.5:5000, without credentials or a query',
  parse(value) {
    const url = parseBaseUrl(value.includes('://') ? value : `https://${value}`)
    // The address ends up in image references and in containerd's configuration.
    const plain = url && !url.username && !url.password && /^[\w.:[\]/-]+$/.test(url.href)
    return plain ? withoutTrailingSlashes(url) : undefined
  },
  show: showUrl,
}

/** A path from an input. No shell has seen it, so `~` is still there. */
export function resolveInputPath(workspace: string, path: string): string {
  return path.startsWith('~/') ? resolve(homedir(), path.slice(2)) : resolve(workspace, path)
}
