import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startArtifactService } from '../../__tests__/support/artifact-service.ts'
import { LAB_INPUTS } from '../../__tests__/support/lab.ts'
import { action, baseline, failingBaseline, newJob, secondsOf, shell } from './contenders.ts'
import { soak } from './soak.ts'
import { leaveOneOut } from './tuning.ts'
import { recorderUsage } from './usage.ts'

export type Figures = Record<string, number>

interface Scenario {
  cold?: boolean
  rounds?: number
  ours: () => Promise<Figures>
  baseline?: () => Promise<Figures>
}

const THREE_NODES = { nodes: [{ role: 'control-plane' }, { role: 'worker' }, { role: 'worker' }] }
const BAD_GATE = { featureGates: { NoSuchGate: true } }
const REAL_PODS = 40

function badFlag(component: object): object {
  return { kubeadmConfigPatches: [JSON.stringify({ kind: 'ClusterConfiguration', ...component })] }
}

function untilDns(config: object, cold = false): Scenario {
  const figure = 'seconds until DNS is ready'
  return {
    cold,
    ours: async () => ({ [figure]: (await action(await newJob(), config)).durationMs / 1000 }),
    baseline: async () => {
      const job = await newJob()
      return { [figure]: await secondsOf(() => baseline(job, config)) }
    },
  }
}

function verdict(config: object): () => Promise<Figures> {
  return async () => {
    const { durationMs } = await action(await newJob(), config, {}, 'kubeadm-config-invalid')
    return { 'seconds to a verdict': durationMs / 1000 }
  }
}

/** The seconds of each phase, from the table that every run logs. */
function phases(log: string): { took: number; name: string }[] {
  return [...log.matchAll(/^ *[\d.]+ s +([\d.]+) s {2}(.+)$/gm)].map(([, took, name]) => ({ took: +took, name }))
}

/** The step's time that is neither kind's nor the cluster's, with the tools in the cache. */
async function overhead(): Promise<Figures> {
  const job = await newJob()
  await job.use({ ...LAB_INPUTS, install_only: 'true' }).main()
  const [probe, peak] = ['probe.cjs', 'peak'].map((name) => join(job.workspace, name))
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync('${peak}', '' + process.resourceUsage().maxRSS))`,
  )
  job.env.NODE_OPTIONS = `--require=${probe}`
  const { log, durationMs } = await action(job, {})
  const theirs = phases(log).filter(({ name }) => /^(kind: |wait until usable)/.test(name))
  return {
    seconds: durationMs / 1000 - theirs.reduce((sum, { took }) => sum + took, 0),
    'peak MB': (Number(readFileSync(peak, 'utf8')) * 1024) / 1e6,
  }
}

/** The recorder beside an idle cluster and beside real pods, and then the post step of a failed job. */
async function recorder(): Promise<Figures> {
  const service = await startArtifactService()
  const job = await newJob(service.env)
  const { use } = await action(job, {}, { load_images: 'busybox' })
  await sleep(5_000)
  const idle = await recorderUsage(job, () => sleep(60_000))
  const pods = `for n in $(seq ${REAL_PODS}); do
      kubectl run p$n --image=busybox --image-pull-policy=Never --restart=Never -- sh -c 'echo done; exit 1'
    done
    kubectl wait --for=jsonpath='{.status.phase}'=Failed pods --all --timeout=120s && kubectl delete pods --all`
  const busy = await recorderUsage(job, () => shell(job, pods))
  job.status = 'failure'
  const post = await use.post()
  const names = Object.keys(await service.files(service.artifacts[0]))
  return {
    'idle, % of a core': idle.cpu,
    'idle, peak MB': idle.peakMb,
    [`${REAL_PODS} pods come and go, % of a core`]: busy.cpu,
    [`logs kept, of ${REAL_PODS}`]: names.filter((name) => name.includes('/pods/default_p')).length,
    'seconds for post': post.durationMs / 1000,
  }
}

/** The post step of a green job with ten pods that log errors. Only on `main` does it save the run. */
function greenPost(branch: string): () => Promise<Figures> {
  return async () => {
    const service = await startArtifactService()
    const job = await newJob({ ...service.env, ...service.cache.env })
    job.pushTo(branch)
    const { use } = await action(job, {}, { load_images: 'busybox' })
    const pods = `for n in $(seq 10); do
        kubectl run p$n --image=busybox --image-pull-policy=Never -- sh -c 'seq -f "ERROR no row %g" 1000; exec sleep 600'
      done
      kubectl wait --for=condition=Ready pods --all --timeout=120s`
    await shell(job, pods)
    const post = await use.post()
    if (service.cache.entries.length !== Number(branch === 'main')) throw new Error(post.log)
    return { 'seconds for post': post.durationMs / 1000 }
  }
}

export const SCENARIOS: Record<string, Scenario> = {
  warm: untilDns({}),
  cold: untilDns({}, true),
  'three-nodes': untilDns(THREE_NODES),
  tuning: { ours: leaveOneOut },
  'doomed-kubelet': {
    ours: verdict(BAD_GATE),
    baseline: async () => {
      const job = await newJob()
      return { 'seconds to a verdict': await secondsOf(() => failingBaseline(job, BAD_GATE)) }
    },
  },
  'doomed-etcd': { ours: verdict(badFlag({ etcd: { local: { extraArgs: { 'no-such-flag': '1' } } } })) },
  'doomed-api-server': { ours: verdict(badFlag({ apiServer: { extraArgs: { 'no-such-flag': '1' } } })) },
  recorder: { ours: recorder },
  'green-post': { ours: greenPost('main'), baseline: greenPost('feature') },
  overhead: { ours: overhead },
  soak: { rounds: 1, ours: soak },
}
