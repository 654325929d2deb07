import { shellWord } from '../base/text.ts'
import { up } from '../flow/up.ts'
import type { Inputs } from '../model/plan.ts'
import { newSessionState, Session, sessionsFolder } from '../model/session.ts'
import { readReportSettings } from '../plan/settings.ts'
import { parseAssignments } from './assignments.ts'
import { takeDown } from './down.ts'
import type { Flags } from './main.ts'
import { TerminalCaller, invocationInTerminal } from './terminal.ts'

/** A person's machine is not changed unasked, and gets no background process. */
const DEFAULTS = { tune_sysctls: 'false', record: 'false' }

/** `kind-setup up`: the action's main step. */
export async function upCommand(assignments: string[], flags: Flags): Promise<boolean> {
  const given = parseAssignments(assignments)
  const chosen =
    flags.from === undefined ? given : await (await import('./from.ts')).inputsFrom(flags.from, given, flags.yes)
  const inputs: Inputs = { ...DEFAULTS, ...chosen }
  const input = (name: string): string => inputs[name] ?? ''

  const session = new Session(newSessionState(sessionsFolder(process.env), 'terminal', readReportSettings(input)))
  const caller = new TerminalCaller()
  const invocation = {
    ...invocationInTerminal(session, caller, [input('token')].filter(Boolean)),
    mayEditHosts: flags['edit-hosts'],
  }
  const succeeded = await up(invocation, input, process.cwd())
  const { clusterName, cleanup } = session.state
  if (!clusterName || (!succeeded && cleanup)) {
    await takeDown({ ...invocation, log: { ...invocation.log, info: () => undefined } })
  } else {
    invocation.log.info(`To remove it: kind-setup down --name ${shellWord(clusterName)}`)
  }
  if (succeeded) invocation.log.info(['To use the same tools in this shell:', ...caller.exports].join('\n  '))
  return succeeded
}
