// Runs failing jobs on the lab's application, and checks what the post step says of each.
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import type { AppJob, Step } from './app-jobs.ts'
import { startArtifactService } from './artifact-service.ts'
import { ClusterJob, expectSuccess } from './cluster.ts'
import { type Annotation, DIST, type Invocation } from './runner.ts'
import { serve, type FileServer } from './server.ts'
import { until } from './until.ts'

/** Set by `lab run --app`. */
const APP = process.env.LAB_APP ?? ''

const JOB_ID = '1'

/** A step as GitHub's jobs API lists it, with times in whole seconds. */
function apiStep(name: string, conclusion: string, start: Date) {
  const [started_at, completed_at] = [start, new Date()].map((time) => time.toISOString().replace(/\.\d+/, ''))
  return { name, status: 'completed', conclusion, started_at, completed_at }
}

/** With `cleanup: false`, one cluster serves for job after job, each in a namespace of its own. */
class SharedCluster {
  private job: ClusterJob
  private use: Invocation
  private github: FileServer
  private jobs = 0
  private steps: object[] = []
  private output = ''

  async create(): Promise<void> {
    this.github = await serve({
      [`/repos/example/project/actions/jobs/${JOB_ID}`]: (response) =>
        response.end(JSON.stringify({ steps: this.steps })),
    })
    const env = {
      GITHUB_API_URL: this.github.url,
      PATH: `${APP}/bin${delimiter}${process.env.PATH}`,
      PYTHONPATH: `${APP}/python`,
    }
    this.job = new ClusterJob(await startArtifactService(), { env })
    Object.assign(this.job, { token: 'the-token-of-this-job', checkRunId: JOB_ID })
    cpSync('__tests__/lab/app', this.job.workspace, { recursive: true })
    await this.job.sh('git init --quiet')
    this.use = this.job.use({ load_images: `${APP}/images.tar`, cleanup: 'false' })
    expectSuccess(await this.use.main())
  }

  async delete(): Promise<void> {
    this.github.close()
    await this.job.sh('kind delete cluster').finally(() => this.job.end())
  }

  /** Runs the steps, of which the last must fail, and then the post step. */
  async run({ name, values = {}, steps }: AppJob) {
    const { job } = this
    const [previous, namespace] = [`shop-${this.jobs}`, `shop-${++this.jobs}`]
    this.steps = []
    this.output = ''
    job.write('ci-values.yaml', stringify(values))
    await job.sh(`rm -rf reports && git add chart tests image clutter.yaml ci-values.yaml
      kubectl delete namespace ${previous} --ignore-not-found --wait=false
      kubectl create namespace ${namespace}
      kubectl config set-context --current --namespace ${namespace}`)
    for (const step of steps) await this.runStep(step, step === steps.at(-1) ? 'failure' : 'success')
    await job.sh(`kubectl wait --for=delete namespace/${previous} --timeout=100s`)

    job.status = 'failure'
    const post = expectSuccess(await this.use.post())
    const artifact = job.saveReport(post, name)
    writeFileSync(artifact.replace(/zip$/, 'steps.log'), this.output)
    return { post, report: JSON.parse(await job.must('node', [join(DIST, 'cli.js'), 'diagnose', artifact, '--json'])) }
  }

  /** Such as `values.yaml: port: 80`. */
  lineAt({ properties: { file, line } }: Annotation): string {
    const lines = readFileSync(join(this.job.workspace, file), 'utf8').split('\n')
    return `${file}: ${lines[Number(line) - 1].trim()}`
  }

  private async runStep({ name, run }: Step, conclusion: 'success' | 'failure'): Promise<void> {
    const start = new Date()
    const { exitCode, stdout, stderr } = await this.job.run('bash', ['-ec', run])
    this.output += `${start.toISOString()} ${run}\n${stdout}${stderr}`
    if ((exitCode === 0) !== (conclusion === 'success'))
      throw new Error(`"${name}" was no ${conclusion}:\n${this.output}`)
    if (name === 'Install' && exitCode === 0) await this.findShop()
    this.steps.push(apiStep(name, conclusion, start))
  }

  /** Helm waits for the pods, but kube-proxy takes up to a second more to route to them. */
  private async findShop(): Promise<void> {
    const { job } = this
    const get = (objects: string, path: string) => job.sh(`kubectl get ${objects} -o 'jsonpath={${path}}'`)
    const [node, port, pods] = await Promise.all([
      get('nodes', '.items[0].status.addresses[0].address'),
      get('service/shop-web', '.spec.ports[0].nodePort'),
      get('endpointslices', '..addresses[0]'),
    ])
    job.env.SHOP_URL = `http://${node}:${port}`
    await until('kube-proxy routes to every pod', async () => {
      const rules = await job.sh('docker exec kind-control-plane iptables-save -t nat')
      return pods.split(' ').every((address) => rules.includes(`--to-destination ${address}:`))
    })
  }
}

export function describeAppJobs(title: string, jobs: AppJob[]): void {
  const describeInLab = APP ? describe : describe.skip
  describeInLab(title, () => {
    const cluster = new SharedCluster()
    beforeAll(() => cluster.create())
    afterAll(() => cluster.delete())

    test.each(jobs)('$name', async (appJob) => {
      const { cause, line, failedTests = [], steps } = appJob
      const { post, report } = await cluster.run(appJob)
      const likely: string[] = report.findings
        .filter(({ relevance }) => relevance === 'likely')
        .map(({ object, detail }) => `${object}: ${detail.split('\n')[0]}`)

      if (cause) for (const words of cause) expect(likely[0]).toMatch(words)
      else expect(likely).toEqual([])
      const ofFindings = post.warnings.filter(({ message }) => !message.startsWith('Failed test: '))
      expect(ofFindings.length > 0).toBe(cause !== undefined)
      if (line) expect(cluster.lineAt(ofFindings[0])).toMatch(line)
      for (const name of failedTests) {
        const ofTest = post.warnings.filter(({ message }) => message.startsWith(`Failed test: ${name}`))
        expect(ofTest.map((one) => cluster.lineAt(one))).toEqual([expect.stringMatching(/^tests\/\w+\.py: assert /)])
      }
      expect(report.failedStep).toMatchObject({ name: steps.at(-1)?.name })
      expect(report.failedTests).toEqual(
        expect.arrayContaining(
          failedTests.map((name) => expect.objectContaining({ name: expect.stringContaining(name) })),
        ),
      )
    })
  })
}
