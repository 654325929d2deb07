/** A file in a folder or a zip. */
export interface Entry {
  /** Relative, with forward slashes. */
  path: string
  open: () => Promise<AsyncIterable<Buffer>>
}

/** The entries below a folder, with paths that start from it. */
export function within(entries: Entry[], folder: string): Entry[] {
  if (!folder) return entries
  const prefix = `${folder}/`
  return entries
    .filter(({ path }) => path.startsWith(prefix))
    .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }))
}
