import { rmSync } from 'node:fs'
import type { Use } from '../cluster/environment.ts'
import { down } from '../flow/down.ts'
import { onlyName } from '../flow/find.ts'
import { savedSessions, sessionsFolder } from '../model/session.ts'
import { TerminalCaller, useInTerminal } from './terminal.ts'

/** The session stays if its clean-up failed, so that `down` can be tried again. */
export async function takeDown(use: Use): Promise<boolean> {
  Object.assign(use.session.record, { cleanup: true, ignoreFailedClean: false, dismissed: true })
  const removed = await down(use, 'success')
  if (removed) rmSync(use.session.record.folder, { recursive: true, force: true })
  return removed
}

/** `kind-setup down`: the action's post step, for what `kind-setup up` made. */
export async function downCommand(wanted: string | undefined): Promise<string | boolean> {
  const sessions = savedSessions(sessionsFolder(process.env)).filter(({ record }) => record.madeIn === 'terminal')
  const names = sessions.flatMap(({ record }) => record.clusterName ?? [])
  if (names.length === 0 && wanted === undefined) return '`kind-setup up` has made no cluster, so nothing was removed.'
  const name = wanted ?? onlyName(names)
  if (!names.includes(name)) {
    const others = names.length > 0 ? ` It has made: ${names.join(', ')}.` : ''
    throw new Error(`\`kind-setup up\` has made no cluster named "${name}", so nothing was removed.${others}`)
  }
  let removed = true
  // Several, if the cluster was deleted by hand and made again.
  for (const session of sessions.filter(({ record }) => record.clusterName === name)) {
    removed = (await takeDown(useInTerminal(session, new TerminalCaller()))) && removed
  }
  return removed
}
