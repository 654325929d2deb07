// A small stand-in for the Actions runner. Scripts use it too, so it knows nothing of Jest.
import { type ChildProcess, spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'
import { type Env, startStep, type StepProcess, type StepResult } from './step.ts'

export type { Annotation, StepResult } from './step.ts'

const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url))
export const DIST = resolve(process.env.KIND_SETUP_DIST ?? join(REPOSITORY, 'dist'))

export type JobStatus = 'success' | 'failure' | 'cancelled'

export interface JobOptions {
  env?: Env
  workspace?: string
  /** Gets each line of a step's output as it comes. */
  echo?: (line: string) => void
}

export interface RunningStep {
  child: ChildProcess
  output(): string
  cancel(): Promise<StepResult>
  result: Promise<StepResult>
}

export interface CommandResult {
  exitCode: number
  stdout: string
  stderr: string
}

/** When the tests themselves run in Actions, that job's inputs, files and tokens must not reach ours. */
function inheritedEnv(): Env {
  const entries = Object.entries(process.env).filter(([name]) => !/^(INPUT|STATE|GITHUB|RUNNER|ACTIONS)_/.test(name))
  return Object.fromEntries(entries) as Env
}

function hostedRunnerEnv(): Env {
  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_API_URL: 'https://api.github.com',
    GITHUB_REPOSITORY: 'example/project',
    GITHUB_WORKFLOW: 'CI',
    GITHUB_JOB: 'e2e',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_RUN_ID: String(randomInt(1e10, 1e11)),
    GITHUB_RUN_NUMBER: '1',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_RETENTION_DAYS: '90',
    RUNNER_ENVIRONMENT: 'github-hosted',
    RUNNER_NAME: 'stand-in',
    RUNNER_OS: { darwin: 'macOS', win32: 'Windows' }[process.platform as string] ?? 'Linux',
    RUNNER_ARCH: process.arch.toUpperCase(),
  }
}

function defaultInputs(job: Job): Env {
  const file = join(REPOSITORY, 'action.yml')
  if (!existsSync(file)) return {}
  const action = parse(readFileSync(file, 'utf8')) as { inputs?: Record<string, { default?: unknown }> }
  const contexts: Env = {
    'job.status': job.status,
    'job.check_run_id': job.checkRunId,
    'github.token': job.token,
    'toJSON(matrix)': JSON.stringify(job.matrix, null, 2),
  }
  const evaluate = (text: string): string =>
    text.replace(/\$\{\{\s*(.*?)\s*\}\}/g, (_, expression: string) => {
      const value = contexts[expression]
      if (value === undefined) throw new Error(`The stand-in runner cannot evaluate ${expression}`)
      return value
    })
  const inputs = Object.entries(action.inputs ?? {})
  return Object.fromEntries(inputs.map(([name, input]) => [name, evaluate(String(input.default ?? ''))]))
}

function prefixed(values: Env, nameOf: (name: string) => string): Env {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [nameOf(name), value]))
}

/** One `uses:` of the action in a job. */
export class Invocation {
  /** What main saved for post. */
  readonly state: Env = {}

  constructor(
    private readonly job: Job,
    private readonly inputs: Env,
    private readonly env: Env,
  ) {}

  main(): Promise<StepResult> {
    return this.start('main').result
  }

  post(): Promise<StepResult> {
    return this.start('post').result
  }

  /** `background: true`. What the step sets reaches the job only at `wait`, and `cancel` is the workflow's own. */
  background(): { output(): string; wait(): Promise<StepResult>; cancel(): Promise<StepResult> } {
    const step = this.spawn('main')
    return {
      output: step.output,
      wait: () => this.settle(step),
      cancel: async () => {
        step.interrupt()
        const { result, effects } = await step.finished
        Object.assign(this.state, effects.state)
        return result
      },
    }
  }

  start(entry: 'main' | 'post'): RunningStep {
    const step = this.spawn(entry)
    const result = this.settle(step)
    const cancel = (): Promise<StepResult> => {
      this.job.status = 'cancelled'
      step.interrupt()
      return result
    }
    return { child: step.child, output: step.output, cancel, result }
  }

  private spawn(entry: 'main' | 'post'): StepProcess {
    const { job } = this
    const inputs = { ...defaultInputs(job), ...this.inputs }
    const env = {
      ...job.env,
      ...this.env,
      ...prefixed(inputs, (name) => `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`),
      ...(entry === 'post' ? prefixed(this.state, (name) => `STATE_${name}`) : {}),
    }
    return startStep(join(DIST, `${entry}.js`), { env, cwd: job.workspace, files: job.stepFiles, echo: job.echo })
  }

  private async settle(step: StepProcess): Promise<StepResult> {
    const { job } = this
    const { result, effects } = await step.finished
    Object.assign(this.state, effects.state)
    Object.assign(job.env, effects.env)
    for (const path of effects.paths) job.env.PATH = `${path}${delimiter}${job.env.PATH}`
    if (result.exitCode !== 0 && job.status === 'success') job.status = 'failure'
    return result
  }
}

export class Job {
  private readonly root = mkdtempSync(join(tmpdir(), 'job-'))
  readonly temp = this.folder('temp')
  /** Holds each step's output, state and summary files. */
  readonly stepFiles = this.folder('steps')
  readonly workspace: string
  readonly env: Env
  readonly echo: JobOptions['echo']
  status: JobStatus = 'success'
  /** The value of `github.token`. */
  token = ''
  checkRunId = ''
  matrix: Record<string, unknown> | null = null
  private uses = 0

  constructor(options: JobOptions = {}) {
    this.workspace = options.workspace ?? this.folder('workspace')
    this.echo = options.echo
    this.env = {
      ...inheritedEnv(),
      ...hostedRunnerEnv(),
      GITHUB_WORKSPACE: this.workspace,
      RUNNER_TEMP: this.temp,
      RUNNER_TOOL_CACHE: this.folder('tool-cache'),
      ...options.env,
    }
  }

  use(inputs: Env = {}, env: Env = {}): Invocation {
    const GITHUB_ACTION = ++this.uses === 1 ? '__self' : `__self_${this.uses}`
    return new Invocation(this, inputs, { GITHUB_ACTION, ...env })
  }

  /** Makes this the job of a push, in a repository whose default branch is `main`. */
  pushTo(branch: string): void {
    const GITHUB_EVENT_PATH = join(this.root, 'event.json')
    writeFileSync(GITHUB_EVENT_PATH, JSON.stringify({ repository: { default_branch: 'main' } }))
    Object.assign(this.env, { GITHUB_EVENT_NAME: 'push', GITHUB_EVENT_PATH, GITHUB_REF: `refs/heads/${branch}` })
  }

  /** A later `run:` step. Its exit code is the caller's to judge, and leaves `status` alone. */
  run(command: string, args: string[] = [], options: { input?: string } = {}): Promise<CommandResult> {
    return new Promise((resolve, reject) => {
      const child = spawn(command, args, { env: this.env, cwd: this.workspace })
      const output = { stdout: '', stderr: '' }
      child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text))
      child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text))
      // A command may exit without reading its input.
      child.stdin.on('error', () => undefined).end(options.input)
      child.once('error', reject).once('close', (code) => resolve({ exitCode: code ?? 128, ...output }))
    })
  }

  /** Removes the folders that the job made; a given workspace or tool cache stays. */
  dispose(): void {
    rmSync(this.root, { recursive: true, force: true })
  }

  private folder(name: string): string {
    const path = join(this.root, name)
    mkdirSync(path)
    return path
  }
}
