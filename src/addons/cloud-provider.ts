import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { CLOUD_PROVIDER_LOG } from '../cluster/evidence.ts'
import { shimEnv } from '../cluster/shim.ts'
import { failure } from '../diagnosis/failure.ts'
import { trackChild } from '../base/children.ts'
import type { Engine } from '../engine/engine.ts'
import { info, messageOf } from '../base/log.ts'
import type { Run } from '../action/run.ts'

/** By default it also installs the Gateway API and a default Ingress class, which would clash with a job's own. */
const FLAGS = ['--gateway-channel=disabled', '--enable-default-ingress=false']
/** It exits at once when it cannot run at all. */
const GRACE_MS = 500

/**
 * Left alone, it would serve every cluster on the engine and delete every load balancer when it stops.
 * Behind the shim it sees only ours, and its containers carry our label. Post stops it as a recorded child.
 */
export async function startCloudProvider(run: Run, engine: Engine, path: string): Promise<void> {
  const log = openSync(run.path(CLOUD_PROVIDER_LOG), 'a')
  const child = spawn(path, FLAGS, { env: shimEnv(run, engine), detached: true, stdio: ['ignore', log, log] })
  closeSync(log)
  trackChild(child.pid)
  const exit = once(child, 'exit').then(() => readFileSync(run.path(CLOUD_PROVIDER_LOG), 'utf8').trim(), messageOf)
  const lastWords = await Promise.race([exit, sleep(GRACE_MS)])
  if (lastWords !== undefined) {
    throw failure('cloud-provider-failed', `cloud-provider-kind exited at its start: ${lastWords.slice(-1000)}`)
  }
  child.unref()
  info('cloud-provider-kind is serving LoadBalancer services')
}
