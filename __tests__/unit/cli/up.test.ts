import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import type { FakeEngineOptions } from '../../support/fake-engine.ts'
import { DIST } from '../../support/runner.ts'
import { kindFails, kindSucceeds, standIns } from '../flow/stand-ins.ts'

const DISK_FULL = kindFails('write /var/lib/docker/x: no space left on device')
const HEADER = 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\n'

async function laptop(options: FakeEngineOptions, inputs: Record<string, string> = {}) {
  const parts = await standIns(options, inputs)
  const { job, engine } = parts
  job.env.TMPDIR = job.temp
  const cli = (args: string[], input?: string) => job.run(process.execPath, [join(DIST, 'cli.js'), ...args], { input })
  const { kind_sha256, kubectl_version } = engine.inputs
  const up = (args: string[] = [], input?: string) =>
    cli(['up', `kind_sha256=${kind_sha256}`, `kubectl_version=${kubectl_version}`, 'wait=0', ...args], input)
  return { ...parts, cli, up }
}

test('up prints plain progress and asks for no root, and down removes what it made', async () => {
  const { job, engine, cli, up } = await laptop({ create: await kindSucceeds() })
  writeFileSync(join(engine.here, 'bin', 'sudo'), `#!/bin/sh\ntouch '${engine.here}/sudo'`, { mode: 0o755 })

  const made = await up()
  expect([made.exitCode, made.stderr, engine.hasNode()]).toEqual([0, '', true])
  expect(made.stdout).toMatch(/== Create the cluster[^]*kind-setup down --name kind/)
  expect(made.stdout).not.toMatch(/^::/m)
  expect(existsSync(join(engine.here, 'sudo'))).toBe(false)
  expect(readFileSync(job.env.KUBECONFIG, 'utf8')).toContain('kind-kind')

  expect((await cli(['down', '--name', 'other'])).stderr).toContain('no cluster named "other"')
  expect([(await cli(['down'])).exitCode, engine.hasNode()]).toEqual([0, false])
  expect(readFileSync(job.env.KUBECONFIG, 'utf8')).not.toContain('kind-kind')
  expect((await cli(['down'])).stdout).toContain('nothing was removed')
})

const OWN_KUBECONFIG = `apiVersion: v1
kind: Config
# The office's
clusters:
  - name: kind-kind
    cluster:
      server: https://office.test:6443
users:
  - name: kind-kind
    user:
      token: mine
contexts:
  - name: kind-kind
    context:
      cluster: kind-kind
      user: kind-kind
  - name: staging
    context:
      cluster: kind-kind
      user: kind-kind
      namespace: staging
current-context: kind-kind
`

test("a person's entries of the same name come back after a killed up, a whole one and a repeated one", async () => {
  const killOnce = '[ -e "$here/killed" ] || { touch "$here/killed"; kill -KILL $PPID; exit 1; }'
  const { job, engine, cli, up } = await laptop({ create: `${killOnce}\n${await kindSucceeds()}` })
  const kubeconfig = () => readFileSync(job.env.KUBECONFIG, 'utf8')
  writeFileSync(job.env.KUBECONFIG, OWN_KUBECONFIG)

  expect((await up()).exitCode).not.toBe(0)
  await cli(['down'])
  expect([kubeconfig(), engine.hasNode()]).toEqual([OWN_KUBECONFIG, false])

  expect((await up()).exitCode).toBe(0)
  const merged = kubeconfig()
  expect((await up()).exitCode).toBe(1)
  expect(kubeconfig()).toBe(merged)
  await cli(['down'])
  expect([kubeconfig(), engine.hasNode()]).toEqual([OWN_KUBECONFIG, false])
})

test('down goes to the daemon that up used', async () => {
  const docker = 'echo "${DOCKER_HOST:-default}" >>"$here/daemons"'
  const { job, engine, cli, up } = await laptop({ create: await kindSucceeds(), docker })
  const daemon = (job.env.DOCKER_HOST = `unix://${engine.here}/other.sock`)
  await up()
  delete job.env.DOCKER_HOST

  expect([(await cli(['down'])).exitCode, engine.hasNode()]).toEqual([0, false])
  expect(new Set(readFileSync(join(engine.here, 'daemons'), 'utf8').trim().split('\n'))).toEqual(new Set([daemon]))
})

test("down leaves the action's cluster alone, and the action puts the command on PATH", async () => {
  const { job, engine, use } = await laptop({ create: await kindSucceeds() }, { wait: '0' })
  expect((await use.main()).exitCode).toBe(0)

  expect((await job.run('kind-setup', ['down'])).stdout).toContain('nothing was removed')
  expect(engine.hasNode()).toBe(true)
  await use.post()
})

test('a failed up gives the diagnosis and the logs, and leaves no node', async () => {
  const { engine, cli, up } = await laptop({ create: DISK_FULL })
  const { exitCode, stdout, stderr } = await up()

  expect([exitCode, engine.hasNode()]).toEqual([1, false])
  expect(stderr).toMatch(/Error: .*disk/i)
  expect(stdout + stderr).not.toMatch(/^::/m)
  const [, logs] = /^Logs: (.+)$/m.exec(stdout)!
  expect(JSON.parse((await cli(['diagnose', logs, '--json'])).stdout).cause).toBe('disk-full')
})

test("up --from makes the job's cluster, and uses its mounts and ports only by leave", async () => {
  const config = `${HEADER}name: theirs
nodes:
- role: control-plane
  extraMounts: [{ hostPath: /etc, containerPath: /host }, { hostPath: gone, containerPath: /gone }]
  extraPortMappings: [{ hostPort: 48123, containerPort: 80 }]`
  const create = `for word do case $word in --config=*) cp "\${word#*=}" "$here/config-$(ls "$here" | grep -c ^config-)" ;; esac; done\n${DISK_FULL}`
  const ci = await laptop({ create }, { config })
  mkdirSync(join(ci.job.workspace, 'gone'))
  const main = await ci.use.main()
  const [{ name, zip }] = ci.service.artifacts
  expect(main.summary.trim().split('\n').at(-1)).toContain(`kind-setup up --from ${name}.zip`)

  const { job, engine, up, creations } = await laptop({ create })
  writeFileSync(join(job.workspace, 'logs.zip'), zip)
  for (const answer of ['', 'n\n']) {
    const { exitCode, stdout } = await up(['--from', 'logs.zip'], answer)
    expect([exitCode, creations()]).toEqual([1, []])
    expect(stdout).toMatch(/gone does not exist here[^]*Mount \/etc \(writable\)[^]*Open port 48123[^]*Use them\?/)
  }

  await up(['--from', 'logs.zip'], 'y\n')
  const configOf = (here: string) =>
    JSON.parse(
      readFileSync(
        join(
          here,
          readdirSync(here).find((file) => file.startsWith('config-'))!,
        ),
        'utf8',
      ),
    )
  const theirs = configOf(ci.engine.here)
  theirs.nodes[0].extraMounts.pop()
  expect(configOf(engine.here)).toEqual(theirs)
  expect(creations()).toEqual([expect.stringContaining('--name=theirs')])
})
