// What the real-cluster tests share. Each test gets its own jobs, and they are cleaned up even if it fails.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { startArtifactService, type ArtifactService } from './artifact-service.ts'
import { IN_LAB, LAB_INPUTS } from './lab.ts'
import { Job, type JobOptions, type StepResult, type Invocation } from './runner.ts'
import { until } from './until.ts'

/** For what changes the machine, or needs the lab's servers. */
export const labTest = IN_LAB ? test : test.skip

const jobs: ClusterJob[] = []

export class ClusterJob extends Job {
  private readonly started: Invocation[] = []

  constructor(
    readonly service: ArtifactService,
    options: JobOptions,
  ) {
    super({ ...options, env: { ...service.env, ...options.env } })
    if (!options.env?.RUNNER_ENVIRONMENT) this.env.KUBECONFIG = join(this.temp, 'kubeconfig')
    else delete this.env.KUBECONFIG
  }

  override use(inputs: Record<string, string> = {}, env: Record<string, string> = {}): Invocation {
    const use = super.use({ ...LAB_INPUTS, ...inputs }, env)
    this.started.unshift(use)
    return use
  }

  /** Runs a step that must succeed, and returns its output. */
  async must(command: string, args: string[], input?: string): Promise<string> {
    const { exitCode, stdout, stderr } = await this.run(command, args, { input })
    if (exitCode !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${stdout}${stderr}`)
    return stdout.trim()
  }

  sh(script: string): Promise<string> {
    return this.must('bash', ['-euo', 'pipefail', '-c', script])
  }

  containers(): Promise<string> {
    return this.sh("docker ps --all --filter label=io.kind-setup.owner --format '{{.Names}}' | sort")
  }

  /** Runs one command in a pod, once, and returns what it printed. */
  async pod(name: string, image: string, command: string, spec: object = {}): Promise<string> {
    const containers = [{ name, image, imagePullPolicy: 'IfNotPresent', command: ['sh', '-c', command] }]
    const pod = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name },
      spec: { restartPolicy: 'Never', containers, ...spec },
    }
    await this.must('kubectl', ['create', '-f', '-'], JSON.stringify(pod))
    await until(`pod ${name} ends`, async () => {
      const status = JSON.stringify(JSON.parse(await this.sh(`kubectl get pod ${name} -o json`)).status)
      if (/ErrImage|ImagePullBackOff/.test(status)) throw new Error(status)
      return /"phase":"(Succeeded|Failed)"/.test(status)
    })
    return this.sh(`kubectl logs ${name}`)
  }

  write(path: string, content: string): string {
    const file = join(this.workspace, path)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, content, { mode: 0o755 })
    return file
  }

  /** Puts shell code before each `docker` call. `$docker` is the real one, and `$here` a scratch folder. */
  wrapDocker(code: string): string {
    const here = mkdtempSync(join(this.stepFiles, 'wrapper-'))
    const docker = execFileSync('sh', ['-c', 'command -v docker'], { encoding: 'utf8' }).trim()
    const script = `#!/bin/bash\nhere=${here} docker=${docker}\n${code}\nexec "$docker" "$@"\n`
    writeFileSync(join(here, 'docker'), script, { mode: 0o755 })
    this.env.PATH = `${here}${delimiter}${this.env.PATH}`
    return here
  }

  async artifactFiles(index = 0): Promise<Record<string, string>> {
    return this.service.files(this.service.artifacts[index])
  }

  /** Writes a step's summary and log, and the last artifact, whose path it returns. With `LAB_OUT` they outlive the run. */
  saveReport({ summary, log, durationMs }: StepResult, name: string): string {
    const path = join(process.env.LAB_OUT || this.workspace, name)
    writeFileSync(`${path}.md`, summary)
    writeFileSync(`${path}.log`, `${log}The step took ${Math.round(durationMs)} ms\n`)
    writeFileSync(`${path}.zip`, this.service.artifacts.at(-1)?.zip ?? '')
    return `${path}.zip`
  }

  async end(): Promise<void> {
    this.status = 'success'
    for (const use of this.started) await use.post()
    await this.service.close()
    this.dispose()
  }
}

export async function newJob(options: JobOptions = {}): Promise<ClusterJob> {
  const job = new ClusterJob(await startArtifactService(), options)
  jobs.push(job)
  return job
}

afterEach(async () => {
  for (const job of jobs.splice(0)) await job.end()
})

export function kindConfig(fields: object): string {
  return stringify({ kind: 'Cluster', apiVersion: 'kind.x-k8s.io/v1alpha4', ...fields })
}

/** Fails with the step's log, which says more than its exit code. */
export function expectSuccess(step: StepResult): StepResult {
  expect(step.exitCode === 0 ? 'success' : step.log).toBe('success')
  return step
}

/** All that the registry may change in /etc. */
export function registryFilesInEtc(): string {
  const list = 'cat /etc/hosts; find /etc/docker -print -name hosts.toml -exec cat {} ";" 2>/dev/null; true'
  return execFileSync('sh', ['-c', list], { encoding: 'utf8' })
}

export const LOOK_UP_A_SERVICE = 'nslookup -type=a kubernetes.default.svc.cluster.local'

/** Holds kube-proxy back for long enough that CoreDNS could call the API before the rules exist. Returns what undoes that. */
export async function delayKubeProxy(job: ClusterJob): Promise<() => Promise<unknown>> {
  // As on a real network, a packet to a service address with no rule for it is never answered.
  await job.sh('sudo ip route add blackhole 10.96.0.0/16')
  const delay = job.sh(
    'until sudo pkill -STOP -x kube-proxy; do sleep 0.05; done; sleep 4; sudo pkill -CONT -x kube-proxy',
  )
  return () => delay.then(() => job.sh('sudo ip route del blackhole 10.96.0.0/16'))
}
