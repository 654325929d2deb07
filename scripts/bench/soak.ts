// Many creations by two jobs at once, which share the engine, a tool cache, a kubeconfig and /etc/hosts.
import { mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { LAB_INPUTS } from '../../__tests__/support/lab.ts'
import type { Job, RunningStep } from '../../__tests__/support/runner.ts'
import { newJob, shell } from './contenders.ts'
import type { Figures } from './scenarios.ts'

const CREATIONS = Number(process.env.CREATIONS ?? 100)
const SEED = 1
const LATEST_FAULT_MS = 20_000
const LANES = [0, 1]

type Fault = (job: Job, step: RunningStep, node: string) => unknown

const FAULTS: Record<string, Fault> = {
  cancel: (_, step) => step.cancel(),
  'main killed': (job, step) => ((job.status = 'cancelled'), step.child.kill('SIGKILL')),
  'node killed': (job, _, node) => job.run('docker', ['kill', node]),
  'kubelet killed': (job, _, node) => job.run('docker', ['exec', node, 'pkill', '-KILL', '-x', 'kubelet']),
}

const DRAWS = fc.sample(fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(FAULTS)), fc.nat(LATEST_FAULT_MS))), {
  seed: SEED,
  numRuns: CREATIONS,
})

/** The node holds this image already, so that nothing comes between the step's end and the pod. */
async function resolvesAService(job: Job, context: string): Promise<boolean> {
  const kubectl = `kubectl --context ${context} --request-timeout=10s`
  const lookUp = 'busybox nslookup -type=a kubernetes.default.svc.cluster.local'
  const script = `${kubectl} run dns --image=docker.io/kindest/kindnetd:lab --restart=Never --command -- ${lookUp} || exit
    until ${kubectl} get pod dns | grep -qE 'Completed|Error'; do sleep 0.5; done; ${kubectl} logs dns`
  return (await job.run('timeout', ['90', 'bash', '-c', script])).stdout.includes('Address: 10.96.0.1\n')
}

async function create(number: number, lane: number, shared: Record<string, string>): Promise<string> {
  const job = await newJob(shared)
  job.env.KUBECONFIG = shared.KUBECONFIG
  const name = `soak-${number}`
  const registry = { registry: 'true', registry_name: `registry-${lane}`, registry_port: String(5010 + lane) }
  const use = job.use({ ...LAB_INPUTS, ...registry, cluster_name: name })
  const step = use.start('main')
  const [fault, atMs] = DRAWS[number - 1]
  const isHit = number % 3 === 0 && (await Promise.race([sleep(atMs, true), step.result.then(() => false)]))
  if (isHit) await FAULTS[fault](job, step, `${name}-control-plane`)

  const { exitCode, outputs, durationMs, log } = await step.result
  const green = exitCode === 0 && ((await resolvesAService(job, `kind-${name}`)) ? 'works' : 'false green')
  const outcome = green || (isHit ? 'stopped by its fault' : 'false red')
  const post = await use.post()
  job.dispose()
  const what = `${isHit ? `${fault} at ${atMs} ms` : 'no fault'}, ${outputs.attempts} attempt(s)`
  console.error(`${name}: ${what}, ${Math.round(durationMs / 1000)} s: ${outcome} ${outputs.failure_cause ?? ''}`)
  if (outcome.startsWith('false') || post.log.includes('Could not')) console.error(log, post.log)
  return outcome
}

export async function soak(): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'shared-'))
  const shared = { KUBECONFIG: join(folder, 'kubeconfig'), RUNNER_TOOL_CACHE: folder }
  const observer = await newJob()
  const inventory = async (): Promise<string[]> => {
    const things = `docker ps --all --format '{{.Names}}'; docker volume ls --quiet; cat /etc/hosts
      ls /etc/docker/certs.d; pgrep -af '[s]oak-[0-9]|[r]ecorder.js'; true`
    return (await shell(observer, things)).split('\n')
  }
  const before = await inventory()
  const outcomes: string[] = []
  let started = 0
  await Promise.all(
    LANES.map(async (lane) => {
      while (started < CREATIONS) outcomes.push(await create(++started, lane, shared))
    }),
  )

  await sleep(20_000)
  const entries = readFileSync(shared.KUBECONFIG, 'utf8').match(/kind-soak-\d+/g) ?? []
  const leftovers = [...(await inventory()).filter((thing) => !before.includes(thing)), ...new Set(entries)]
  for (const leftover of leftovers) console.error(`Left over: ${leftover}`)
  const count = (wanted: string): number => outcomes.filter((outcome) => outcome === wanted).length
  return {
    [`clusters that worked, of ${CREATIONS}`]: count('works'),
    'stopped by their fault': count('stopped by its fault'),
    'false greens': count('false green'),
    'false reds': count('false red'),
    leftovers: leftovers.length,
  }
}
