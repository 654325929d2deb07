import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { shimEnv } from '../cluster/shim.ts'
import { failure } from '../diagnosis/failure.ts'
import { trackChild } from '../base/children.ts'
import { messageOf } from '../base/log.ts'
import type { Environment } from '../cluster/environment.ts'
import { installCloudProvider } from '../fetch/install.ts'
import type { Addon } from './addon.ts'

/** By default it also installs the Gateway API and a default Ingress class, which would clash with a job's own. */
const FLAGS = ['--gateway-channel=disabled', '--enable-default-ingress=false']
/** cloud-provider-kind exits at once when it cannot run at all. */
const GRACE_MS = 500

/**
 * Left alone, it would serve every cluster on the engine and delete every load balancer when it stops.
 * Behind the shim it sees only ours, and its containers carry our label. Post stops it as a tracked child.
 */
async function start({ log, session, engine }: Environment, path: string): Promise<void> {
  const logFile = session.path('cloud-provider-kind.log')
  const output = openSync(logFile, 'a')
  const child = spawn(path, FLAGS, { env: shimEnv(session, engine), detached: true, stdio: ['ignore', output, output] })
  closeSync(output)
  trackChild(child.pid)
  const exit = once(child, 'exit').then(() => readFileSync(logFile, 'utf8').trim(), messageOf)
  const lastWords = await Promise.race([exit, sleep(GRACE_MS)])
  if (lastWords !== undefined) {
    throw failure('cloud-provider-failed', `cloud-provider-kind exited at its start: ${lastWords.slice(-1000)}`)
  }
  child.unref()
  log.info('cloud-provider-kind is serving LoadBalancer services')
}

export const cloudProvider: Addon = {
  name: 'cloud-provider',
  isWanted: (settings) => settings.cloudProvider,
  async prepare(environment) {
    const path = await installCloudProvider(environment, environment.settings)
    return { finish: (usable) => start(usable, path) }
  },
}
