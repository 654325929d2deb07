import { Analysis } from '../diagnosis/analysis.ts'
import { SetupFailure } from '../diagnosis/failure.ts'
import { formatDuration } from '../base/duration.ts'
import type { Engine } from './engine.ts'
import { onMirror, referenceOf, spelledFor } from './image-names.ts'
import { outputOf } from '../base/process.ts'
import { backoff, retry } from '../base/retry.ts'

const FIRST_BACKOFF_MS = 3_000
const LONGEST_BACKOFF_MS = 48_000

export interface PullPolicy {
  mirror?: string
  retries: number
  timeoutMs: number
}

/** A pull that failed for good. `log` is what the engine printed, in the form that kind would report it. */
export class PullFailure extends SetupFailure {
  readonly log: string

  constructor(
    image: string,
    readonly output: string,
  ) {
    const log = `ERROR: failed to pull image "${image}"\nCommand Output: ${output}`
    const analysis = new Analysis()
    log.split('\n').forEach(analysis.file('create.log'))
    super(analysis.conclude())
    this.log = log
  }
}

/** Returns the engine's complaint, or nothing when it worked. */
async function pullOnce(
  engine: Engine,
  name: string,
  flags: string[],
  policy: PullPolicy,
): Promise<string | undefined> {
  engine.context.log.info(`Pulling ${name}`)
  try {
    const { log } = engine.context
    const args = ['pull', ...(log.progress ? [] : ['--quiet']), ...flags, name]
    const result = await engine.try(args, { timeoutMs: policy.timeoutMs, onLine: log.progress?.bind(log) })
    return result.ok ? undefined : outputOf(result).slice(-4000)
  } catch {
    // Past the deadline. If the engine still answers, it is the registry that stalled.
    await engine.run(['version'])
    return `i/o timeout: the pull did not finish in ${formatDuration(policy.timeoutMs)} (pull_timeout)`
  }
}

async function pullFromMirror(
  engine: Engine,
  image: string,
  flags: string[],
  policy: PullPolicy,
): Promise<string | undefined> {
  const mirrored = onMirror(image, policy.mirror)
  if (!mirrored) return undefined
  const name = spelledFor(engine, mirrored)
  const plain = engine.provider === 'podman' && policy.mirror?.startsWith('http:') ? ['--tls-verify=false'] : []
  const complaint = await pullOnce(engine, name, [...flags, ...plain], policy)
  if (complaint !== undefined)
    return void engine.context.log.warn(`The mirror did not give ${image}, so Docker Hub is asked: ${complaint}`)
  // A digest cannot be given another name; a tag must be, since kind and pods ask for it by Docker Hub's.
  if (referenceOf(image).digest) return name
  await engine.run(['tag', name, spelledFor(engine, image)])
  return spelledFor(engine, image)
}

/** Returns the name that the image then has. */
export async function pull(engine: Engine, image: string, flags: string[], policy: PullPolicy): Promise<string> {
  const mirrored = await pullFromMirror(engine, image, flags, policy)
  if (mirrored) return mirrored
  const name = spelledFor(engine, image)
  const once = async (): Promise<string> => {
    let complaint = await pullOnce(engine, name, flags, policy)
    // Docker keeps one platform for each digest, so that name must be taken from the wrong one first.
    if (complaint?.includes('cannot overwrite digest') && (await engine.try(['rmi', name])).ok) {
      complaint = await pullOnce(engine, name, flags, policy)
    }
    if (complaint !== undefined) throw new PullFailure(image, complaint)
    return name
  }
  const pauseAfter = (error: unknown, tries: number): number | undefined => {
    if (!(error instanceof PullFailure)) return undefined
    const { retryable, cause } = error.diagnosis
    if (!retryable || tries > Math.min(policy.retries, cause === 'unknown' ? 1 : Infinity)) return undefined
    engine.context.log.warn(`Pulling ${image} failed, and is tried again: ${error.output}`)
    return backoff(FIRST_BACKOFF_MS, tries, LONGEST_BACKOFF_MS)
  }
  return retry(once, pauseAfter, engine.context.signal)
}
