// The runner signals only our own process, and may kill it outright. A file for each live child lets post stop them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

let records: string | undefined

/** Tells a process from a later one with the same pid. */
function startTimeOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    return stat.slice(stat.lastIndexOf(')')).split(' ')[20]
  } catch {
    return undefined
  }
}

export function killGroup(pid: number | undefined): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL')
  } catch {
    // It has ended already.
  }
}

export function recordChildrenIn(folder: string): void {
  mkdirSync(folder, { recursive: true })
  records = folder
}

/** Returns the function that forgets the child again. */
export function trackChild(pid: number | undefined): () => void {
  if (!records || !pid) return () => undefined
  const file = join(records, String(pid))
  try {
    writeFileSync(file, startTimeOf(pid) ?? '')
  } catch {
    // On a full disk the command must still run: it may be the one that finds out.
  }
  return () => rmSync(file, { force: true })
}

export function killRecordedChildren(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const file = join(folder, name)
    if (readFileSync(file, 'utf8') === startTimeOf(Number(name))) killGroup(Number(name))
    rmSync(file)
  }
}
