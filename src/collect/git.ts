// Asks git about a checkout, without running anything that the checkout's config names.
import type { Context } from '../base/context.ts'
import { run } from '../base/process.ts'
import { PassThrough } from 'node:stream'
import { buffer } from 'node:stream/consumers'

const LIMIT_MS = 10_000

/** In a container job the checkout has another owner. With no protocol, a partial clone fetches nothing. */
const SETTINGS = ['core.fsmonitor=false', 'core.hooksPath=/dev/null', 'safe.directory=*']
const ENVIRONMENT = { GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0' }

/** Only for commands that read the index or objects: the others run filters. A failed command gives `undefined`. */
export async function git(
  { env, signal }: Pick<Context, 'env' | 'signal'>,
  folder: string,
  args: string[],
  input?: string,
): Promise<Buffer | undefined> {
  const output = new PassThrough()
  const bytes = buffer(output)
  const settings = SETTINGS.flatMap((setting) => ['-c', setting])
  const options = { timeoutMs: LIMIT_MS, signal, env: { ...env, ...ENVIRONMENT }, input, output }
  const { ok } = await run('git', ['-C', folder, ...settings, ...args], options)
  return ok ? bytes : undefined
}
