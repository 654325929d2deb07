// For `lab vm` alone: a kernel of its own, whose limits may be used up, and a processor many times slower.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { expectSuccess, kindConfig, newJob } from '../support/cluster.ts'

const AN_HOUR_MS = 3_600_000
const OUT = process.env.LAB_OUT ?? ''
const PATIENT = { timeout: '40m', wait: '20m', retries: '0' }

/** Takes every inotify instance that root has left, as other clusters on the machine would, until its input ends. */
const USE_UP_INOTIFY = `import ctypes, sys
while ctypes.CDLL(None).inotify_init() >= 0: pass
print("used up", flush=True)
sys.stdin.read()`

const instanceLimit = () => Number(readFileSync('/proc/sys/fs/inotify/max_user_instances', 'utf8'))
let release: () => void

beforeAll(async () => {
  if (!process.env.LAB_IN_VM) throw new Error('These tests use up a limit of the whole machine. Run them in `lab vm`.')
  const holder = spawn('sudo', ['python3', '-c', USE_UP_INOTIFY])
  release = () => holder.stdin.end()
  await once(holder.stdout, 'data')
})

afterAll(() => release?.())

test(
  'without tune_sysctls, a machine that has no inotify instance left is named as the cause',
  async () => {
    const job = await newJob({ echo: (line) => process.stdout.write(`${line}\n`) })
    const main = await job.use({ ...PATIENT, tune_sysctls: 'false' }).main()
    writeFileSync(join(OUT, 'inotify-exhausted.zip'), job.service.artifacts[0].zip)

    expect(main.outputs).toMatchObject({ failure_cause: 'inotify-exhausted', attempts: '1' })
    expect(instanceLimit()).toBe(128)
  },
  AN_HOUR_MS,
)

test(
  'with tune_sysctls the same machine gets a cluster, and its slow start is not ended early',
  async () => {
    const job = await newJob({ echo: (line) => process.stdout.write(`${line}\n`) })
    // kubeadm's own four minutes are too few here.
    const patch = 'kind: ClusterConfiguration\napiServer:\n  timeoutForControlPlane: 30m\n'
    const use = job.use({ ...PATIENT, logs: 'always', config: kindConfig({ kubeadmConfigPatches: [patch] }) })
    const main = await use.main()
    const nodes = await job.run('sh', ['-c', 'kubectl get nodes'])
    await use.post()
    writeFileSync(join(OUT, 'slow-start.zip'), job.service.artifacts[0].zip)

    expect(expectSuccess(main).warnings).toEqual([])
    expect(nodes.stdout).toMatch(/kind-control-plane +Ready/)
    expect(instanceLimit()).toBe(512)
    expect(await job.sh("docker info --format '{{.CgroupDriver}} {{.CgroupVersion}}'")).toBe('systemd 2')
    expect(await job.containers()).toBe('')
  },
  AN_HOUR_MS,
)
