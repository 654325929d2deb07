import { getExecOutput } from '@actions/exec'
import { messageOf } from '../base/log.ts'

/**
 * Runs a command as root: directly, or through a sudo that needs no password. Returns its complaint if it fails.
 * We could not kill such a command, so it must end by itself.
 */
export async function runAsRoot(command: string, args: string[]): Promise<{ ok: boolean; complaint: string }> {
  const [program, words] = process.getuid?.() === 0 ? [command, args] : ['sudo', ['-n', command, ...args]]
  try {
    const { exitCode, stderr } = await getExecOutput(program, words, { silent: true, ignoreReturnCode: true })
    return { ok: exitCode === 0, complaint: stderr.trim() }
  } catch (error) {
    return { ok: false, complaint: messageOf(error) }
  }
}
