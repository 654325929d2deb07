import semver from 'semver'

const MAX_VERSION_LENGTH = 100

/** `1.2.3` or `v1.2.3-rc.1` as a tag, with its `v`. */
export function parseVersion(text: string): string | undefined {
  if (text.length > MAX_VERSION_LENGTH || !/^v?\d[\w.-]*$/i.test(text)) return undefined
  const version = semver.valid(text.replace(/^v/i, ''))
  return version ? `v${version}` : undefined
}

/** The `kubernetes_version` input in the form that `Settings` holds. */
export function parseKubernetesRequest(text: string): string | undefined {
  if (text.length > MAX_VERSION_LENGTH) return undefined
  if (text.toLowerCase() === 'latest') return 'latest'
  // YAML reads an unquoted 1.30 as the number 1.3, and kind has no image of Kubernetes 1.3.
  if (/^1\.[2-9]$/.test(text)) return `${text}0`
  if (/^v?\d+\.\d+$/i.test(text)) return semver.validRange(minorOf(text)) ? minorOf(text) : undefined
  return (
    parseVersion(text) ??
    (/^[\w .*^~<>=|-]+$/.test(text) && /[\d*x]/i.test(text) && semver.validRange(text) ? text : undefined)
  )
}

export function isExact(request: string): boolean {
  return parseVersion(request) === request
}

export function satisfies(version: string, request: string): boolean {
  return request === 'latest' || semver.satisfies(version, request, { includePrerelease: true })
}

/** `1.34` for `v1.34.3`. */
export function minorOf(version: string): string {
  return version.replace(/^v/i, '').split('.', 2).join('.')
}

/** A pre-release counts as its release: v1.37.0-rc.1 already behaves as 1.37. */
export function atLeast(version: string, minimum: string): boolean {
  return semver.gte(version.split('-', 1)[0] ?? version, minimum)
}

export function newestFirst(versions: string[]): string[] {
  return versions.toSorted((a, b) => semver.rcompare(a, b))
}
