import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { afterEach } from '@jest/globals'
import { startArtifactService } from '../../support/artifact-service.ts'
import { fakeEngine, type FakeEngineOptions } from '../../support/fake-engine.ts'
import { Job } from '../../support/runner.ts'
import { listen } from '../../support/server.ts'

const disposals: (() => unknown)[] = []

afterEach(async () => {
  for (const dispose of disposals.splice(0)) await dispose()
})

/** Shell code that hangs in a child of its own, and notes that child's pid. */
export const HANG = 'sleep 600 & echo $! >>"$here/hanging"; wait'

export const kindFails = (output: string) =>
  `printf '%s\\n' 'ERROR: failed to create cluster: exit status 1' 'Command Output: ${output}' >&2; exit 1`

/** Shell code for kind's last act, a kubeconfig. Its server only answers, which is enough for `wait: 0`. */
export async function kindSucceeds(): Promise<string> {
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=api -addext subjectAltName=DNS:kubernetes -keyout -'
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' })
  const server = await listen(createServer({ key: pem, cert: pem }, (_, response) => response.end('ok')))
  disposals.push(server.close)
  const data = pem.toString('base64')
  const kubeconfig = {
    clusters: [{ cluster: { server: server.url.replace('http', 'https'), 'certificate-authority-data': data } }],
    users: [{ user: { 'client-certificate-data': data, 'client-key-data': data } }],
  }
  return `for word do case $word in --kubeconfig=*) echo '${JSON.stringify(kubeconfig)}' >"\${word#*=}" ;; esac; done`
}

function isAlive(pid: string): boolean {
  return existsSync(`/proc/${pid}/cmdline`) && readFileSync(`/proc/${pid}/cmdline`, 'utf8') !== ''
}

/** One use of the built action, against stand-ins for docker and kind. */
export async function standIns(options: FakeEngineOptions, inputs: Record<string, string> = {}, env = {}) {
  const service = await startArtifactService()
  const job = new Job({ env: { ...service.env, ...env } })
  disposals.push(service.close, () => job.dispose())
  const engine = fakeEngine(job, options)
  const hanging = join(engine.here, 'hanging')
  const hung = () => (existsSync(hanging) ? readFileSync(hanging, 'utf8').split('\n').filter(Boolean) : [])
  return {
    job,
    service,
    engine,
    use: job.use({ ...engine.inputs, ...inputs }),
    hung,
    survivors: () => hung().filter(isAlive),
    creations: () => engine.calls('kind').filter((call) => call.startsWith('create')),
    uploaded: () => service.files(service.artifacts[0]),
  }
}
