// One step's process, started, signalled and read as the Actions runner does it.
import { type ChildProcess, spawn } from 'node:child_process'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { parseCommands, parseKeyValues, type WorkflowCommand } from './workflow-commands.ts'

export type Env = Record<string, string>

export type Annotation = Pick<WorkflowCommand, 'message' | 'properties'>

export interface StepResult {
  /** 128 after death by a signal. */
  exitCode: number
  /** stdout and stderr, less the `add-mask` lines. Nothing is masked, so that a leak shows. */
  log: string
  outputs: Env
  errors: Annotation[]
  warnings: Annotation[]
  commands: WorkflowCommand[]
  summary: string
  summaryFile: string
  durationMs: number
}

/** What a step leaves for the steps after it. */
export interface StepEffects {
  state: Env
  env: Env
  paths: string[]
}

export interface StepProcess {
  child: ChildProcess
  output(): string
  interrupt(): void
  finished: Promise<{ result: StepResult; effects: StepEffects }>
}

const SIGTERM_AFTER_MS = 7500
const SIGKILL_AFTER_MS = 10_000
const ORPHAN_OUTPUT_WAIT_MS = 5000
const COMMAND_FILES = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'] as const

/** Settles when the output ends, or soon after the exit if a background process keeps it open. */
function exitOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    let orphanWait: NodeJS.Timeout | undefined
    child.once('error', reject)
    child.once('exit', () => {
      orphanWait = setTimeout(() => [child.stdout, child.stderr].forEach((s) => s?.destroy()), ORPHAN_OUTPUT_WAIT_MS)
    })
    child.once('close', (code) => {
      clearTimeout(orphanWait)
      resolve(code ?? 128)
    })
  })
}

export function startStep(
  script: string,
  options: { env: Env; cwd: string; files: string; echo?: (line: string) => void },
): StepProcess {
  const folder = mkdtempSync(join(options.files, 'step-'))
  const env = { ...options.env }
  for (const name of COMMAND_FILES) writeFileSync((env[name] = join(folder, name)), '')
  const read = (name: (typeof COMMAND_FILES)[number]): string => readFileSync(join(folder, name), 'utf8')

  const started = performance.now()
  const child = spawn(process.execPath, [script], { env, cwd: options.cwd, stdio: ['ignore', 'pipe', 'pipe'] })
  let everything = ''
  let log = ''
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input, crlfDelay: Infinity }).on('line', (line) => {
      everything += `${line}\n`
      if (line.startsWith('::add-mask::')) return
      log += `${line}\n`
      options.echo?.(line)
    })
  }

  const finished = exitOf(child).then((exitCode) => {
    const commands = parseCommands(everything)
    const annotations = (level: string): Annotation[] =>
      commands.filter(({ name }) => name === level).map(({ message, properties }) => ({ message, properties }))
    const result: StepResult = {
      exitCode,
      log,
      outputs: parseKeyValues(read('GITHUB_OUTPUT')),
      errors: annotations('error'),
      warnings: annotations('warning'),
      commands,
      summary: read('GITHUB_STEP_SUMMARY'),
      summaryFile: join(folder, 'GITHUB_STEP_SUMMARY'),
      durationMs: performance.now() - started,
    }
    const effects: StepEffects = {
      state: parseKeyValues(read('GITHUB_STATE')),
      env: parseKeyValues(read('GITHUB_ENV')),
      paths: read('GITHUB_PATH').split(/\r?\n/).filter(Boolean),
    }
    return { result, effects }
  })

  function interrupt(): void {
    child.kill('SIGINT')
    setTimeout(() => child.kill('SIGTERM'), SIGTERM_AFTER_MS).unref()
    setTimeout(() => child.kill('SIGKILL'), SIGKILL_AFTER_MS).unref()
  }

  return { child, output: () => log, interrupt, finished }
}
