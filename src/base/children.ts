// The runner signals only our own process, and may kill it outright. A file for each live child lets post stop them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pause } from './retry.ts'

const STOP_PATIENCE_MS = 5_000

let pidFolder: string | undefined

export interface ProcessId {
  pid: number
  startTime?: string
}

/** Tells a process from a later one with the same pid. Nothing for one that has ended. */
function startTimeOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    const fields = stat.slice(stat.lastIndexOf(')')).split(' ')
    return fields[1] === 'Z' ? undefined : fields[20]
  } catch {
    return undefined
  }
}

export function thisProcess(): ProcessId {
  return { pid: process.pid, startTime: startTimeOf(process.pid) }
}

/** Interrupts another process as a cancel would, and kills it if it does not end. Returns whether it still ran. */
export async function stopProcess({ pid, startTime }: ProcessId): Promise<boolean> {
  const runs = (): boolean => pid !== process.pid && startTime !== undefined && startTimeOf(pid) === startTime
  const ran = runs()
  for (const signal of ['SIGINT', 'SIGKILL'] as const) {
    if (runs()) process.kill(pid, signal)
    const giveUpAt = Date.now() + STOP_PATIENCE_MS
    while (runs() && Date.now() < giveUpAt) await pause(50)
  }
  return ran
}

export function killGroup(pid: number | undefined): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL')
  } catch {
    // The group has ended already.
  }
}

export function trackChildrenIn(folder: string): void {
  mkdirSync(folder, { recursive: true })
  pidFolder = folder
}

/** Returns the function that forgets the child again. */
export function trackChild(pid: number | undefined): () => void {
  if (!pidFolder || !pid) return () => undefined
  const file = join(pidFolder, String(pid))
  try {
    writeFileSync(file, startTimeOf(pid) ?? '')
  } catch {
    // On a full disk the command must still run: it may be the one that finds out.
  }
  return () => rmSync(file, { force: true })
}

export function killTrackedChildren(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const file = join(folder, name)
    if (readFileSync(file, 'utf8') === startTimeOf(Number(name))) killGroup(Number(name))
    rmSync(file)
  }
}
