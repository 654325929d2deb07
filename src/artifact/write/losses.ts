// What was cut or left out before the files reached this machine. The manifest lists it with the artifact's own losses.
import { readFile } from 'node:fs/promises'
import { parseJson } from '../../base/json.ts'
import type { Manifest } from '../format.ts'
import type { LogFile } from './log-files.ts'

export type Losses = Pick<Manifest, 'cut' | 'omitted'>

/** The exporter writes one in each node's folder, with names that start there. */
export const LOSSES_FILE = 'kind-setup-losses.json'

export function listsLosses({ name }: LogFile): boolean {
  return name.replace(/^(?:attempts\/\d+\/)?[^/]+\//, '') === LOSSES_FILE
}

export async function readLosses(lists: LogFile[]): Promise<Losses> {
  const all: Losses = { cut: [], omitted: [] }
  for (const { path, name } of lists) {
    const folder = name.slice(0, -LOSSES_FILE.length)
    // A full disk can leave the list unfinished.
    const { cut = [], omitted = [] } = (parseJson(await readFile(path, 'utf8')) ?? {}) as Partial<Losses>
    for (const file of cut) all.cut.push(folder + file)
    for (const { file, reason } of omitted) all.omitted.push({ file: folder + file, reason })
  }
  return all
}
