import { which } from '@actions/io'
import type { Context } from '../base/context.ts'
import { outputOf } from '../base/process.ts'
import { pause } from '../base/retry.ts'
import { failure } from '../diagnosis/failure.ts'
import type { EngineCommand, EngineFacts, Provider } from '../model/host.ts'
import { COMMAND_DEADLINE_MS, Engine } from './engine.ts'

const START_UP_WAIT_MS = 15_000
/** On TCP without TLS, dockerd delays its own start by 15 s to show a warning. */
const START_UP_WAIT_OVER_TCP_MS = 35_000
const PAUSE_MS = 500
const ARCHITECTURES: Record<string, string> = { x86_64: 'amd64', aarch64: 'arm64' }

interface DockerInfo {
  Name: string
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
    architecture: ARCHITECTURES[docker.Architecture] ?? docker.Architecture,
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

/** Those on PATH that kind could use, its first choice first. None is asked anything. */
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

async function locate(context: Context, wanted: Provider | undefined, deadlineMs: number): Promise<Engine> {
  const [command] = await enginesOnPath(context, wanted, deadlineMs)
  if (command) return new Engine(context, command)
  const names = providersFor(context.env, wanted).join(' or ')
  throw failure('runtime-unavailable', `There is no ${names} command on PATH.`, { retryable: false })
}

/** The engine's facts, or what it said instead. */
async function ask(engine: Engine): Promise<EngineFacts | string> {
  const result = await engine.try(['info', '--format', '{{json .}}'])
  if (!result.ok || !result.stdout.startsWith('{')) return result.stderr.trim() || outputOf(result)
  const answer = JSON.parse(result.stdout) as DockerInfo | PodmanInfo
  if ('host' in answer) return podmanFacts(answer)
  // Some Docker clients exit 0 with the client's half alone.
  return answer.ServerVersion ? dockerFacts(answer) : (answer.ServerErrors?.join(' ') ?? result.stderr.trim())
}

/** Finds the engine and waits a little for it: a sidecar's daemon may still be starting. */
export async function findEngine(
  context: Context,
  wanted: Provider | undefined,
  attemptLimitMs: number,
): Promise<{ engine: Engine; facts: EngineFacts }> {
  const deadlineMs = Math.min(COMMAND_DEADLINE_MS, attemptLimitMs)
  const engine = await locate(context, wanted, deadlineMs)
  const patienceMs = context.env.DOCKER_HOST?.startsWith('tcp:') ? START_UP_WAIT_OVER_TCP_MS : START_UP_WAIT_MS
  const giveUpAt = Date.now() + Math.min(patienceMs, attemptLimitMs)
  let answer = await ask(engine)
  if (typeof answer === 'string') context.log.info(`Waiting for ${engine.provider} to answer`)
  while (typeof answer === 'string') {
    if (Date.now() > giveUpAt || /permission denied/i.test(answer)) {
      const detail = `${engine.provider} does not answer: ${answer.slice(-500)}`
      throw failure('runtime-unavailable', detail, { retryable: false, stage: 'start' })
    }
    await pause(PAUSE_MS, context.signal)
    answer = await ask(engine)
  }
  // podman-docker installs Podman under Docker's name.
  return { engine: new Engine(context, { ...engine.command, provider: answer.provider }), facts: answer }
}
