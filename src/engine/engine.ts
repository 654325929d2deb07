import { failure } from '../diagnosis/failure.ts'
import { formatDuration } from '../base/duration.ts'
import type { EngineCommand, Provider } from '../model/host.ts'
import { outputOf, run, type RunOptions, type RunResult } from '../base/process.ts'
import type { Context } from '../base/context.ts'

export const COMMAND_DEADLINE_MS = 60_000

const DAEMON_VARIABLES = [
  'DOCKER_HOST',
  'DOCKER_CONTEXT',
  'DOCKER_TLS_VERIFY',
  'DOCKER_CERT_PATH',
  'CONTAINER_HOST',
  'CONTAINER_CONNECTION',
]

/** Also those that are not set. */
export function daemonIn(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(DAEMON_VARIABLES.map((name) => [name, env[name]]))
}

/** Docker or Podman, through its command line. Every call has a deadline. */
export class Engine {
  constructor(
    readonly context: Context,
    readonly command: EngineCommand,
  ) {}

  /** A node must have the engine's own platform, whatever the job builds for. */
  get env(): NodeJS.ProcessEnv {
    const { daemon } = this.command
    return { ...this.context.env, ...(daemon && daemonIn(daemon)), DOCKER_DEFAULT_PLATFORM: undefined }
  }

  get provider(): Provider {
    return this.command.provider
  }

  /** The same engine, with calls that end when this signal aborts. */
  until(signal: AbortSignal): Engine {
    return new Engine({ ...this.context, signal }, this.command)
  }

  /** Throws only when the engine gives no answer in time. */
  async try(args: string[], options: Partial<RunOptions> = {}): Promise<RunResult> {
    const { timeoutMs = this.command.deadlineMs } = options
    const { signal } = this.context
    const result = await run(this.command.path, args, { env: this.env, signal, ...options, timeoutMs })
    if (result.timedOut) {
      throw failure('engine-unresponsive', `\`${this.nameOf(args)}\` did not finish in ${formatDuration(timeoutMs)}.`)
    }
    return result
  }

  /** Returns stdout, and throws when the command fails. */
  async run(args: string[], options: Partial<RunOptions> = {}): Promise<string> {
    const result = await this.try(args, options)
    if (!result.ok) throw new Error(`\`${this.nameOf(args)}\` failed: ${outputOf(result).slice(-2000)}`)
    return result.stdout
  }

  /** Runs a shell script in a node. Values go in as arguments, never into the script's text. */
  script(node: string, script: string, args: string[] = [], options: Partial<RunOptions> = {}): Promise<string> {
    const stdin = options.input === undefined ? [] : ['-i']
    return this.run(['exec', ...stdin, node, 'bash', '-c', script, 'kind-setup', ...args], options)
  }

  private nameOf(args: string[]): string {
    return `${this.provider} ${args[0]}`
  }
}
