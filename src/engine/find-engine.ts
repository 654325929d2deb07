import { which } from '@actions/io'
import type { Context } from '../base/context.ts'
import { outputOf } from '../base/process.ts'
import { pause } from '../base/retry.ts'
import { Analysis } from '../diagnosis/analysis.ts'
import { failure, SetupFailure } from '../diagnosis/failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { type EngineCommand, type EngineFacts, imageArchitecture, type Provider } from '../model/host.ts'
import { COMMAND_DEADLINE_MS, daemonIn, Engine } from './engine.ts'

const START_UP_WAIT_MS = 15_000
/** On TCP without TLS, dockerd delays its own start by 15 s to show a warning. */
const START_UP_WAIT_OVER_TCP_MS = 35_000
const PAUSE_MS = 500

interface DockerInfo {
  Name: string
  ClientInfo?: { Context?: string }
  ServerVersion?: string
  ServerErrors?: string[]
  Architecture: string
  OSType: string
  OperatingSystem: string
  KernelVersion: string
  CgroupVersion?: string
  CgroupDriver: string
  SecurityOptions?: string[] | null
  Driver: string
  DriverStatus?: string[][] | null
  DockerRootDir: string
  NCPU: number
  MemTotal: number
}

interface PodmanInfo {
  host: {
    hostname: string
    arch: string
    os: string
    distribution: { distribution: string; version: string }
    kernel: string
    cgroupVersion: string
    cgroupManager: string
    security?: { rootless: boolean }
    cpus: number
    memTotal: number
  }
  store: { graphDriverName: string; graphRoot: string }
  version: { Version: string }
}

function dockerFacts(docker: DockerInfo): EngineFacts {
  return {
    provider: 'docker',
    version: docker.ServerVersion ?? '',
    hostname: docker.Name,
    context: docker.ClientInfo?.Context,
    architecture: imageArchitecture(docker.Architecture),
    osType: docker.OSType,
    operatingSystem: docker.OperatingSystem,
    kernel: docker.KernelVersion,
    cgroupVersion: docker.CgroupVersion === '2' ? 2 : 1,
    cgroupDriver: docker.CgroupDriver,
    rootless: docker.SecurityOptions?.includes('name=rootless') ?? false,
    storageDriver: docker.Driver,
    containerdImageStore: docker.DriverStatus?.flat().includes('io.containerd.snapshotter.v1') ?? false,
    dataRoot: docker.DockerRootDir,
    cpus: docker.NCPU,
    memoryBytes: docker.MemTotal,
  }
}

function podmanFacts({ host, store, version }: PodmanInfo): EngineFacts {
  return {
    provider: 'podman',
    version: version.Version,
    hostname: host.hostname,
    architecture: host.arch,
    osType: host.os,
    operatingSystem: `${host.distribution.distribution} ${host.distribution.version}`,
    kernel: host.kernel,
    cgroupVersion: host.cgroupVersion === 'v2' ? 2 : 1,
    cgroupDriver: host.cgroupManager,
    rootless: host.security?.rootless ?? false,
    storageDriver: store.graphDriverName,
    containerdImageStore: false,
    dataRoot: store.graphRoot,
    cpus: host.cpus,
    memoryBytes: host.memTotal,
  }
}

/** The engines on PATH that kind could use, in kind's order. No engine is contacted. */
export async function enginesOnPath(
  { env }: Context,
  wanted: Provider | undefined,
  deadlineMs = COMMAND_DEADLINE_MS,
): Promise<EngineCommand[]> {
  const commands = providersFor(env, wanted).map(async (provider) => ({
    provider,
    path: await which(provider),
    deadlineMs,
  }))
  return (await Promise.all(commands)).filter(({ path }) => path !== '')
}

function providersFor(env: NodeJS.ProcessEnv, wanted: Provider | undefined): Provider[] {
  const kindsChoice = (['docker', 'podman'] as const).find((name) => name === env.KIND_EXPERIMENTAL_PROVIDER)
  const chosen = wanted ?? kindsChoice
  return chosen ? [chosen] : ['docker', 'podman']
}

/** The engine's facts, or what it said instead. */
export async function factsOf(engine: Engine): Promise<EngineFacts | string> {
  const result = await engine.try(['info', '--format', '{{json .}}'])
  if (!result.stdout.startsWith('{"') || !result.ok) return result.stderr.trim() || outputOf(result)
  const answer = JSON.parse(result.stdout) as DockerInfo | PodmanInfo
  if ('host' in answer) return podmanFacts(answer)
  // Some Docker clients exit 0 with the client's half alone.
  return answer.ServerVersion ? dockerFacts(answer) : (answer.ServerErrors?.join(' ') ?? result.stderr.trim())
}

/** Reads the answer as kind's output would have it. */
function refusalOf({ provider }: Engine, answer: string): Diagnosis {
  const analysis = new Analysis()
  const log = `ERROR: failed to create cluster: failed to get ${provider} info\nCommand Output: ${answer}`
  log.split('\n').forEach(analysis.file('create.log'))
  const { cause, confidence, retryable, title, fix, detail } = analysis.conclude()
  const said = `${provider} does not answer: ${answer.slice(-500)}`
  const unfit = cause === 'engine-too-old' || cause === 'kind-too-old-for-engine'
  const words = unfit ? `${detail} ${provider} says: ${answer.slice(-500)}` : said
  return { cause, confidence, retryable, title, fix, detail: words, evidence: [], suspects: [], stage: 'start' }
}

/** What the command says it is, if that is neither Docker nor Podman. kind asks in the same way. */
async function otherProgram(engine: Engine): Promise<string | undefined> {
  const said = outputOf(await engine.try(['-v']))
  return said === '' || /^(?:docker|podman)[\w.-]* version/im.test(said) ? undefined : said.slice(0, 200)
}

/** Waits a little for the engine: a sidecar's daemon may still be starting. */
async function awaitAnswer(engine: Engine, first: string, attemptLimitMs: number): Promise<EngineFacts> {
  const { env, log, signal } = engine.context
  const patienceMs = env.DOCKER_HOST?.startsWith('tcp:') ? START_UP_WAIT_OVER_TCP_MS : START_UP_WAIT_MS
  const giveUpAt = Date.now() + Math.min(patienceMs, attemptLimitMs)
  let answer: EngineFacts | string = first
  for (let tries = 0; typeof answer === 'string'; tries++) {
    const refusal = refusalOf(engine, answer)
    const lasting = refusal.cause !== 'runtime-unavailable' || /permission denied/i.test(answer)
    if (lasting || Date.now() > giveUpAt) throw new SetupFailure(refusal)
    if (tries === 0) log.info(`Waiting for ${engine.provider} to answer`)
    await pause(PAUSE_MS, signal)
    answer = await factsOf(engine)
  }
  return answer
}

/** The first engine on PATH that is what its name says. */
export async function findEngine(
  context: Context,
  wanted: Provider | undefined,
  attemptLimitMs: number,
): Promise<{ engine: Engine; facts: EngineFacts }> {
  let absence = failure(
    'runtime-unavailable',
    `There is no ${providersFor(context.env, wanted).join(' or ')} command on PATH.`,
  )
  for (const command of await enginesOnPath(context, wanted, Math.min(COMMAND_DEADLINE_MS, attemptLimitMs))) {
    const engine = new Engine(context, command)
    const answer = await factsOf(engine)
    // nerdctl answers in Docker's form, with the version of containerd.
    const isOdd =
      typeof answer === 'string'
        ? refusalOf(engine, answer).confidence === 'likely'
        : answer.provider === 'docker' && /^v?[12]\./.test(answer.version)
    const other = isOdd ? await otherProgram(engine) : undefined
    if (other === undefined) {
      const facts = typeof answer === 'string' ? await awaitAnswer(engine, answer, attemptLimitMs) : answer
      const daemon = daemonIn({ DOCKER_CONTEXT: facts.context, ...context.env })
      // podman-docker installs Podman under Docker's name.
      return { engine: new Engine(context, { ...command, provider: facts.provider, daemon }), facts }
    }
    const detail = `${command.path} is another program than ${command.provider}. Asked for its version, it says: ${other}`
    const fix = `Install Docker or Podman, and check with \`command -v ${command.provider}\` that no other program of that name comes first on PATH.`
    absence = failure('runtime-unavailable', detail, { fix, stage: 'start' })
  }
  throw absence
}
