import data from './catalogue.json' with { type: 'json' }
import type { Release } from './plan.ts'

export interface Catalogue {
  /** Newest first. */
  releases: Release[]
  /** SHA-256 by version, then by `<os>-<arch>`. */
  kubectl: Record<string, Record<string, string>>
  cloudProvider: { version: string; archives: Record<string, string> }
  registryImage: string
}

// The type inferred from JSON gives each release every other release's keys, as `undefined`.
export const catalogue = data as unknown as Catalogue

export const newestRelease = catalogue.releases[0] as Release
export const oldestRelease = catalogue.releases.at(-1) as Release

export function cataloguedRelease(version: string): Release | undefined {
  return catalogue.releases.find((release) => release.version === version)
}
