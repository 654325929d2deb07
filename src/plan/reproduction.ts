// From what an artifact knows of a cluster to the inputs that make it again.
import { existsSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import type { Facts } from '../model/diagnosis.ts'
import type { HostFacts } from '../model/host.ts'
import type { Inputs, KindMount, Plan } from '../model/plan.ts'
import { HIDDEN } from '../redact/spans.ts'
import { isTuned, withoutTuning } from './tuning.ts'

export interface Reproduction {
  inputs: Inputs
  /** What cannot be the same, a sentence each. */
  gaps: string[]
  /** What the job ran on, if the artifact says. */
  machine?: string | undefined
  /** The `load_images` input. */
  loaded: string[]
}

/** The plan settles these, so they count only for a step that failed before it had one. */
const PLANNED = ['version', 'kubernetes_version', 'node_image', 'config', 'cluster_name', 'control_planes', 'workers']
const CHECKSUMS = ['kind_sha256', 'kubectl_sha256', 'cloud_provider_sha256']
const CARRIED = [
  ...['kubectl_version', 'wait', 'timeout', 'tune_cluster', 'docker_hub_mirror', 'cloud_provider'],
  ...['registry', 'registry_image', 'registry_name', 'registry_port', 'registry_enable_delete'],
  ...['kind_download_url', 'kubectl_download_url', 'cloud_provider_download_url'],
]

function pick(input: (name: string) => unknown, names: string[]): Inputs {
  const given = names
    .map((name) => [name, input(name)])
    .filter(([, value]) => typeof value === 'string' && value.trim())
  return Object.fromEntries(given) as Inputs
}

/** The inputs that shape the cluster, for the artifact. The others concern only the machine that ran it. */
export function shapingInputs(input: (name: string) => string): Inputs {
  return pick(input, [...PLANNED, ...CHECKSUMS, ...CARRIED, 'load_images'])
}

/** A path in the job's workspace becomes the same path here. The engine would create a missing one, as root. */
function mountHere(mount: KindMount, { given }: Facts, workspace: string, gaps: string[]): KindMount[] {
  const inWorkspace = given && posix.relative(given.workspace, mount.hostPath)
  const hostPath =
    inWorkspace === undefined || inWorkspace.startsWith('..') ? mount.hostPath : resolve(workspace, inWorkspace)
  if (existsSync(hostPath)) return [{ ...mount, hostPath }]
  gaps.push(`${hostPath} does not exist here, so nothing is mounted at ${mount.containerPath}.`)
  return []
}

function pinned(image: string, { host }: Facts, gaps: string[]): string {
  if (image.includes('@')) return image
  const digest = host?.images.find(({ reference }) => reference === image)?.digest
  if (!digest) gaps.push(`The job's ${image} had no digest, so the one here may be another build.`)
  return digest ? `${image}@${digest}` : image
}

function plannedInputs(plan: Plan, facts: Facts, workspace: string, gaps: string[]): Inputs {
  const nodes = plan.config.nodes.map((node) => ({
    ...node,
    image: node.image && pinned(node.image, facts, gaps),
    extraMounts: node.extraMounts?.flatMap((mount) => mountHere(mount, facts, workspace, gaps)),
  }))
  const config = JSON.stringify({ ...withoutTuning(plan.config), nodes }, null, 2)
  if (config.includes(HIDDEN)) gaps.push(`Secrets in the config were redacted, and are now "${HIDDEN}".`)
  return { version: plan.kindVersion, config, tune_cluster: String(isTuned(plan.config)) }
}

function describeHost({ engine, platform, architecture }: HostFacts): string {
  const size = engine && `${engine.cpus} CPUs and ${(engine.memoryBytes / 2 ** 30).toFixed(1)} GiB`
  const stack = engine && `, with ${engine.provider} ${engine.version}, cgroup v${engine.cgroupVersion}, ${size}`
  return `${platform} on ${architecture}${stack ?? ''}`
}

export function reproduction(facts: Facts, workspace: string): Reproduction {
  const { plan, host, given } = facts
  if (!plan?.nodes.length && !given) throw new Error("it has no plan.json, as the action's artifacts have")
  const inputNamed = (name: string): unknown => given?.inputs[name]
  const gaps: string[] = []
  // A checksum is of one platform's program.
  const samePlatform = host?.platform === process.platform && host.architecture === process.arch
  if (host && !samePlatform) gaps.push(`This machine is ${process.platform} on ${process.arch}.`)
  const inputs = pick(inputNamed, [
    ...CARRIED,
    ...(samePlatform ? CHECKSUMS : []),
    ...(plan?.nodes.length ? [] : PLANNED),
  ])
  for (const [name] of Object.entries(inputs).filter(([, value]) => value.includes(HIDDEN))) {
    gaps.push(`${name} held a secret, so it is left out. Give it as ${name}=...`)
    delete inputs[name]
  }
  if (plan?.nodes.length) Object.assign(inputs, plannedInputs(plan, facts, workspace, gaps))

  if (!given) gaps.push('This artifact does not list the inputs, so give any add-ons yourself, such as registry=true.')
  const loaded = (given?.inputs.load_images ?? '').split(/[\s,]+/).filter(Boolean)
  return { inputs, gaps: [...new Set(gaps)], machine: host && describeHost(host), loaded }
}
