// The tracked files of a checkout, as the search for source lines sees them.

export interface Repository {
  /** The checkout's own folder. */
  root: string
  /** Relative to `root`. */
  files: Set<string>
  /** Empty for a file that is too large or cannot be read. It throws when the search has run out of time. */
  read(file: string): string
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** `path` from `folder`, without `.` and `..`. */
export function joined(folder: string, path: string): string {
  const parts: string[] = []
  for (const part of `${folder}/${path}`.split('/')) {
    if (part === '..') parts.pop()
    else if (part !== '' && part !== '.') parts.push(part)
  }
  return parts.join('/')
}

export function folderOf(path: string): string {
  return joined(path, '..')
}

export function isYaml(file: string): boolean {
  return /\.ya?ml$/.test(file)
}

/** All that share the highest score: a tie is for the caller to report, and not to break. */
export function best<T>(candidates: T[], scoreOf: (candidate: T) => number): T[] {
  const highest = candidates.reduce((most, candidate) => Math.max(most, scoreOf(candidate)), 0)
  return candidates.filter((candidate) => scoreOf(candidate) === highest)
}
