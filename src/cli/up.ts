import { shellWord } from '../base/text.ts'
import { up } from '../flow/up.ts'
import type { Inputs } from '../model/plan.ts'
import { newRecord, Session, sessionsFolder } from '../model/session.ts'
import { readReportSettings } from '../plan/settings.ts'
import { parseAssignments } from './assignments.ts'
import { takeDown } from './down.ts'
import type { Flags } from './main.ts'
import { TerminalCaller, useInTerminal } from './terminal.ts'

/** A person's machine is not changed unasked, and gets no background process. */
const DEFAULTS = { tune_sysctls: 'false', record: 'false' }

/** `kind-setup up`: the action's main step. */
export async function upCommand(assignments: string[], flags: Flags): Promise<boolean> {
  const given = parseAssignments(assignments)
  const chosen =
    flags.from === undefined ? given : await (await import('./from.ts')).inputsFrom(flags.from, given, flags.yes)
  const inputs: Inputs = { ...DEFAULTS, ...chosen }
  const input = (name: string): string => inputs[name] ?? ''

  const session = new Session(newRecord(sessionsFolder(process.env), 'terminal', readReportSettings(input)))
  const caller = new TerminalCaller()
  const use = { ...useInTerminal(session, caller, [input('token')].filter(Boolean)), mayEditHosts: flags['edit-hosts'] }
  const succeeded = await up(use, input, process.cwd())
  const { clusterName, cleanup } = session.record
  if (!clusterName || (!succeeded && cleanup)) {
    await takeDown({ ...use, log: { ...use.log, info: () => undefined } })
  } else {
    use.log.info(`To remove it: kind-setup down --name ${shellWord(clusterName)}`)
  }
  if (succeeded) use.log.info(['To use the same tools in this shell:', ...caller.exports].join('\n  '))
  return succeeded
}
