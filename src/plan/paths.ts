import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** A path from an input. No shell has seen it, so `~` is still there. */
export function resolveInputPath(workspace: string, path: string): string {
  return path.startsWith('~/') ? resolve(homedir(), path.slice(2)) : resolve(workspace, path)
}
