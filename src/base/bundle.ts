import { fileURLToPath } from 'node:url'

/** The path of another file in dist/. */
export function bundledFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url))
}
