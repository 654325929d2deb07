// Starts the recorder's process, and takes back what it has.
import { spawn } from 'node:child_process'
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, realpathSync } from 'node:fs'
import { connect, type Socket } from 'node:net'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { trackChild } from '../../base/children.ts'
import { retry } from '../../base/retry.ts'
import { isNewIn } from '../../cluster/creators.ts'
import type { Container } from '../../engine/containers.ts'
import type { Recording } from '../../model/cluster-state.ts'
import type { Scope, Session } from '../../model/session.ts'
import {
  ERRORS_FILE,
  RECORDER_FOLDER,
  SOCKET_FILE,
  STATUS_FILE,
  type Command,
  type Handover,
  type Status,
} from './files.ts'

/** A small young generation keeps the recorder's memory low, and it needs no speed. */
const NODE_FLAGS = ['--max-semi-space-size=1', '--optimize-for-size', '--v8-pool-size=1']
const HANDOVER_LIMIT_MS = 15_000
/** A job may end before the recorder is listening. */
const START_UP = { pauseMs: 50, tries: 160 }

export interface RecorderResult extends Pick<Status, 'clusters' | 'foreign'> {
  /** The session's id. */
  owner: string
  /** Holds the journal. */
  folder: string
  recording: Recording
  /** Absent if the recorder had ended already. */
  handover?: Handover
}

/** Does not wait. The process holds none of the step's output, and keeps the variable by which the runner ends it. */
export function startRecorder(session: Session, scope: Scope, jobEnv: NodeJS.ProcessEnv): void {
  const cwd = session.path(RECORDER_FOLDER)
  mkdirSync(cwd, { mode: 0o700 })
  const script = join(dirname(realpathSync(process.argv[1] ?? '')), 'recorder.js')
  const env = Object.fromEntries(Object.entries(jobEnv).filter(([name]) => !/^(INPUT|ACTIONS)_/.test(name)))
  const errors = openSync(join(cwd, ERRORS_FILE), 'w')
  const args = [...NODE_FLAGS, script, JSON.stringify(scope)]
  const child = spawn(process.execPath, args, { cwd, env, detached: true, stdio: ['ignore', 'ignore', errors] })
  closeSync(errors)
  // Post notices that the recorder never ran.
  child.on('error', () => undefined).unref()
  trackChild(child.pid)
}

/** A socket's path may have only about 100 bytes, so it is named from within its folder. */
function connectIn(folder: string): Socket {
  const before = process.cwd()
  process.chdir(folder)
  try {
    return connect(SOCKET_FILE)
  } finally {
    process.chdir(before)
  }
}

function askForHandover(folder: string, command: Command): Promise<Handover> {
  const ask = (): Promise<unknown> => {
    const socket = connectIn(folder)
    socket.write(command)
    return json(socket.setTimeout(HANDOVER_LIMIT_MS, () => socket.destroy(new Error('It does not answer.'))))
  }
  const mayBeStarting = (error: unknown, tries: number): boolean =>
    (error as NodeJS.ErrnoException).code === 'ENOENT' && tries < START_UP.tries
  return retry(ask, (error, tries) => (mayBeStarting(error, tries) ? START_UP.pauseMs : undefined)) as Promise<Handover>
}

function statusOf(session: Session): Status | undefined {
  return session.read<Status>(join(RECORDER_FOLDER, STATUS_FILE))
}

/** Nothing, if the session has no recorder. */
export async function askRecorder(session: Session, command: Command): Promise<RecorderResult | undefined> {
  const folder = session.path(RECORDER_FOLDER)
  if (!session.state.scope?.isRecorded) return undefined
  const errorsFile = join(folder, ERRORS_FILE)
  const wasStarted = existsSync(errorsFile)
  const handover = wasStarted ? await askForHandover(folder, command).catch(() => undefined) : undefined
  const { until, finished, full, clusters = [], foreign = [] } = statusOf(session) ?? {}
  const detail = /^(?:\w*Error\b|FATAL ERROR).*$/m.exec(wasStarted ? readFileSync(errorsFile, 'utf8') : '')?.[0]
  const recording: Recording =
    handover || finished ? { fate: full ? 'full' : 'complete', until } : { fate: 'died', until, detail }
  return { owner: session.state.id, folder, recording, handover, clusters, foreign }
}

/** Reads the recorder that watches these nodes, and lets it go on. Failing that, the one that should have. */
export async function readRecorderOf(
  nodes: Container[],
  sessions: Session[],
  own: Session | undefined,
): Promise<RecorderResult | undefined> {
  const watches = (session: Session): boolean =>
    statusOf(session)?.clusters.some(({ id }) => nodes.some(({ Id }) => Id === id)) ?? false
  const mayWatch = ({ state: { scope } }: Session): boolean =>
    scope !== undefined && !scope.cluster && nodes.some((node) => isNewIn(scope, node))
  const session = sessions.find(watches) ?? own ?? sessions.find(mayWatch)
  return session && askRecorder(session, 'read')
}
