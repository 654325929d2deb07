// A cluster that a job's own script creates, without an engine: its node is a folder, its API server a stand-in.
import { mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ApiServer, type ApiObject } from './api-server.ts'
import { fakeEngine } from './fake-engine.ts'
import type { Job } from './runner.ts'

/** A recorder sees every creation on the machine, also those of test files that run beside its own. */
export const NODE = `mine-control-plane${process.pid}`

const DOCKER = `case "$*" in
  'ps '*) [ ! -e "$here/cluster.json" ] || echo node-id; exit ;;
  'container inspect '*) cat "$here/cluster.json" 2>/dev/null || echo '[]'; exit ;;
  *'kubeadm init'*) for _ in $(seq 100); do ! grep -qs node-id "$here/temp"/kind-setup/*/recorder/status.json || exit 0; sleep 0.5; done; exit 1 ;;
  *admin.conf) cat "$here/admin.conf"; exit ;;
esac`

export async function standInCluster(job: Job) {
  const engine = fakeEngine(job, { docker: DOCKER })
  symlinkSync(job.temp, join(engine.here, 'temp'))
  const api = await new ApiServer().start()
  const { ca, certificate, key } = api.credentials
  const kubeconfig = `name: kind-mine
server: https://127.0.0.1:${api.port}
certificate-authority-data: ${ca}
client-certificate-data: ${certificate}
client-key-data: ${key}
`
  writeFileSync(join(engine.here, 'admin.conf'), kubeconfig)

  function appear(): void {
    const labels = { 'io.x-k8s.kind.cluster': 'mine', 'io.x-k8s.kind.role': 'control-plane' }
    const node = {
      Id: 'node-id',
      Name: `/${NODE}`,
      Created: new Date().toISOString(),
      State: { Status: 'running' },
      Config: { Labels: labels },
      NetworkSettings: { Ports: { '6443/tcp': [{ HostIp: '127.0.0.1', HostPort: String(api.port) }] } },
    }
    writeFileSync(join(engine.here, 'cluster.json'), JSON.stringify([node]))
  }

  return {
    api,
    engine,
    inputs: { ...engine.inputs, install_only: 'true', provider: 'docker' },
    /** Makes the node exist, with no sign of who made it. */
    appear,
    writeKubeconfig: () => writeFileSync(job.env.KUBECONFIG, kubeconfig),
    /** As kind does it, in a step of this job. It lasts until the recorder has noticed. */
    async create(creator = job): Promise<void> {
      appear()
      await creator.run(join(engine.here, 'bin', 'docker'), ['exec', '--privileged', NODE, 'kubeadm', 'init'])
    },
    delete(): void {
      rmSync(join(engine.here, 'cluster.json'))
      api.stop()
    },
    writeLog({ metadata: { namespace, name, uid } }: ApiObject, text: string): void {
      const file = join(engine.varLog, `pods/${namespace}_${name}_${uid}/app/0.log`)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, text.replace(/^(?=.)/gm, `${new Date().toISOString()} stderr F `))
    },
  }
}

/** A pod with one container, `app`, that runs or has ended with this exit code. */
export function podOf(namespace: string, name: string, exitCode?: number): ApiObject {
  const now = new Date().toISOString()
  const ready = exitCode === undefined
  const terminated = { exitCode, reason: 'Error', startedAt: now, finishedAt: now }
  const state = ready ? { running: { startedAt: now } } : { terminated }
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { namespace, name },
    spec: { nodeName: NODE, restartPolicy: 'Never', containers: [{ name: 'app', image: 'app:1' }] },
    status: {
      phase: ready ? 'Running' : 'Failed',
      conditions: [{ type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime: now }],
      containerStatuses: [{ name: 'app', image: 'app:1', ready, restartCount: 0, state }],
    },
  }
}

export function definitionOf(group: string, kind: string, description = ''): ApiObject {
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${kind.toLowerCase()}s.${group}` },
    spec: { group, names: { kind }, versions: [{ name: 'v1', schema: { openAPIV3Schema: { description } } }] },
  }
}

/** The running recorder of this job, if any. */
export async function recorderPid(job: Job): Promise<number | undefined> {
  const { stdout } = await job.run('pgrep', ['-f', 'recorder.js'])
  const isOfJob = (pid: string): boolean => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`).startsWith(job.temp)
    } catch {
      return false
    }
  }
  return Number(stdout.split('\n').find(isOfJob)) || undefined
}
