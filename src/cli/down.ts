import { rmSync } from 'node:fs'
import type { Invocation } from '../cluster/environment.ts'
import { down } from '../flow/down.ts'
import { onlyName } from '../flow/find.ts'
import { savedSessions, sessionsFolder } from '../model/session.ts'
import { TerminalCaller, invocationInTerminal } from './terminal.ts'

/** The session stays if its clean-up failed, so that `down` can be tried again. */
export async function takeDown(invocation: Invocation): Promise<boolean> {
  Object.assign(invocation.session.state, { cleanup: true, ignoreFailedClean: false })
  const removed = await down(invocation, 'success')
  if (removed) rmSync(invocation.session.state.folder, { recursive: true, force: true })
  return removed
}

/** `kind-setup down`: the action's post step, for what `kind-setup up` made. */
export async function downCommand(wanted: string | undefined): Promise<string | boolean> {
  const sessions = savedSessions(sessionsFolder(process.env)).filter(({ state }) => state.madeIn === 'terminal')
  const names = sessions.flatMap(({ state }) => state.clusterName ?? [])
  if (names.length === 0 && wanted === undefined) return '`kind-setup up` has made no cluster, so nothing was removed.'
  const name = wanted ?? onlyName(names)
  if (!names.includes(name)) {
    const others = names.length > 0 ? ` It has made: ${names.join(', ')}.` : ''
    throw new Error(`\`kind-setup up\` has made no cluster named "${name}", so nothing was removed.${others}`)
  }
  let removed = true
  // Several, if the cluster was deleted by hand and made again.
  for (const session of sessions.filter(({ state }) => state.clusterName === name)) {
    removed = (await takeDown(invocationInTerminal(session, new TerminalCaller()))) && removed
  }
  return removed
}
