// Each attempt gathers its evidence in a folder of its own.
import { MARKER } from '../logs/markers.ts'
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { takeUnfinishedOutput } from './shim.ts'
import type { ReportContext } from '../report/publish.ts'
import type { Session } from '../model/session.ts'
import type { Invocation } from './environment.ts'

export function attemptFolder(session: Session, attempt: number): string {
  return session.path(`attempt-${attempt}`)
}

/** The number of the last attempt that left anything. */
export function lastAttempt(session: Session): number {
  const names = existsSync(session.path()) ? readdirSync(session.path()) : []
  return Math.max(1, ...names.map((name) => Number(/^attempt-(\d+)$/.exec(name)?.[1] ?? 0)))
}

export function appendToCreateLog(folder: string, text: string): void {
  try {
    mkdirSync(folder, { recursive: true })
    appendFileSync(join(folder, 'create.log'), `${text}\n`)
  } catch {
    // A full disk must not hide the failure that it causes. The step's log has the same lines.
  }
}

/** Notes that the action ended the attempt, after what kubeadm had printed by then. */
export function noteEarlyEnd(session: Session, folder: string, reason: string): void {
  for (const output of takeUnfinishedOutput(session)) appendToCreateLog(folder, `${MARKER.kubeadmOutput}\n${output}`)
  appendToCreateLog(folder, `${MARKER.ended}${reason}`)
}

export function copyAddonLogs(session: Session, folder: string): void {
  for (const file of readdirSync(session.path())) {
    if (file.endsWith('.log')) copyFileSync(session.path(file), join(folder, file))
  }
}

/** Moves the earlier attempts below this one, as the artifact has them, and returns its folder. */
export function nestAttempts(session: Session, latest: number): string {
  const folder = attemptFolder(session, latest)
  for (let attempt = 1; attempt < latest; attempt++) {
    if (!existsSync(attemptFolder(session, attempt))) continue
    mkdirSync(join(folder, 'attempts'), { recursive: true })
    renameSync(attemptFolder(session, attempt), join(folder, 'attempts', String(attempt)))
  }
  return folder
}

export function reportContext(
  { log, caller, session, secrets }: Invocation,
  folder: string,
  deadlineMs?: number,
): ReportContext {
  const { state, facts, clusterSecrets } = session
  return { log, publisher: caller, settings: state.report, folder, facts, secrets, clusterSecrets, deadlineMs }
}
