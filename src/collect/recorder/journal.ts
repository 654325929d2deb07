// What the recorder keeps on disk. It is redacted before it is written, so it can be published even if the recorder,
// and with it the values of deleted Secrets, is lost.
import { appendFileSync, createReadStream, existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { linesOf } from '../../base/lines.ts'
import type { EventState, ObjectState, RunnerSample } from '../../model/cluster-state.ts'

/** The older half gives way when the newer is full: what happened last matters most. */
const HALF_BYTES = 16 * 1024 * 1024
const [OLDER, NEWER] = ['journal.1', 'journal.0']

export interface Entry {
  object?: ObjectState
  event?: EventState
  /** The end of a failed run's log. `file` is its path in the artifact. */
  log?: { file: string; text: string }
  samples?: RunnerSample[]
}

export class Journal {
  hasDropped = false
  private bytes = 0

  constructor(
    private readonly folder: string,
    private readonly halfBytes = HALF_BYTES,
  ) {}

  append(cluster: string, entry: Entry): void {
    const line = `${cluster} ${JSON.stringify(entry)}\n`
    const bytes = Buffer.byteLength(line)
    try {
      if (this.bytes + bytes > this.halfBytes) this.turnOver()
      this.bytes += bytes
      appendFileSync(join(this.folder, NEWER), line)
    } catch {
      // A full disk is the very thing to go on recording.
      this.hasDropped = true
    }
  }

  private turnOver(): void {
    this.hasDropped ||= existsSync(join(this.folder, OLDER))
    renameSync(join(this.folder, NEWER), join(this.folder, OLDER))
    this.bytes = 0
  }
}

function parse(json: string): Entry {
  try {
    return JSON.parse(json) as Entry
  } catch {
    // The recorder was killed, or the disk filled, in the middle of this line.
    return {}
  }
}

/** Oldest first. */
export async function* readJournal(folder: string, cluster: string): AsyncGenerator<Entry> {
  for (const file of [OLDER, NEWER].map((name) => join(folder, name)).filter((file) => existsSync(file))) {
    for await (const line of linesOf(createReadStream(file))) {
      if (line.startsWith(`${cluster} `)) yield parse(line.slice(cluster.length))
    }
  }
}
