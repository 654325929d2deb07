// Checks of the plan against the host. They refuse only what cannot work, and warn of the rest.
import { existsSync } from 'node:fs'
import semver from 'semver'
import { ROOTLESS_CGROUP_FIX } from '../diagnosis/causes/cgroups.ts'
import { configLocation } from '../diagnosis/config-location.ts'
import { failure } from '../diagnosis/failure.ts'
import { failCgroupV1 } from '../plan/config/cgroup-v1.ts'
import { lineOf } from '../plan/config/location.ts'
import type { Plan, Warning } from '../model/plan.ts'
import { atLeast } from '../model/versions.ts'
import type { EngineFacts, HostFacts } from '../model/host.ts'
import { isLoopback, type Location } from '../engine/location.ts'
import { isMissing } from './machine.ts'

const MIB = 1024 ** 2
const GIB = 1024 ** 3

function gibibytes(bytes: number): string {
  return `${(bytes / GIB).toFixed(1)} GiB`
}

function checkEngineVersion(plan: Plan, engine: EngineFacts): void {
  if (engine.osType !== 'linux') {
    throw failure('platform-unsupported', `The engine runs ${engine.osType} containers, and kind's nodes are Linux.`)
  }
  // From v0.20.0 kind passes --cgroupns.
  const needsCgroupns = engine.provider === 'docker' && atLeast(plan.kindVersion, '0.20.0')
  // Loose, for Docker's 19.03.
  const version = semver.coerce(engine.version, { loose: true })
  if (needsCgroupns && version && semver.lt(version, '20.10.0')) {
    const detail = `kind ${plan.kindVersion} needs Docker 20.10 or later, and this is ${engine.version}.`
    throw failure('engine-too-old', detail, { fix: 'Upgrade Docker, or set `version: v0.19.0`.' })
  }
}

/** The kubelet has `failCgroupV1` from Kubernetes 1.31, and turns it on by itself from 1.35. */
function checkKubeletOnCgroupV1(plan: Plan): void {
  const { kubernetesVersion, config, configSource } = plan
  if (!kubernetesVersion || !atLeast(kubernetesVersion, '1.31.0')) return
  const [asked, byDefault] = [failCgroupV1(config), atLeast(kubernetesVersion, '1.35.0')]
  if (asked) {
    const detail =
      'The config sets `failCgroupV1: true`, so the kubelet refuses to start on cgroup v1, which this host uses.'
    throw failure('cgroup-v1-unsupported', detail, {
      fix: 'Use a host with cgroup v2, or set `failCgroupV1: false`.',
      config: configSource && configLocation(configSource, 'failCgroupV1', 'kubelet'),
    })
  }
  if (asked === undefined && byDefault) {
    const detail = `The kubelet of Kubernetes ${kubernetesVersion} refuses to start on cgroup v1, which this host uses.`
    const fix = 'Use a host with cgroup v2, or set `kubernetes_version: "1.34"`.'
    throw failure('cgroup-v1-unsupported', detail, { fix })
  }
}

function checkCgroups(plan: Plan, host: HostFacts, engine: EngineFacts): Warning[] {
  const { kindVersion, kubernetesVersion } = plan
  const v1 = engine.cgroupVersion === 1
  if (v1) checkKubeletOnCgroupV1(plan)
  if (v1 && engine.rootless) {
    const detail = `Rootless ${engine.provider} needs cgroup v2, and this host uses v1.`
    throw failure('rootless-misconfigured', detail, { fix: ROOTLESS_CGROUP_FIX })
  }
  const { imageRelease } = plan
  if (v1 && imageRelease && atLeast(kindVersion, '0.20.0') && !atLeast(imageRelease, '0.20.0')) {
    const message = `On cgroup v1, kind ${kindVersion} needs a node image built for v0.20.0 or later, and this one is from ${imageRelease}. If it does not start, set \`version: ${imageRelease}\`.`
    return [{ message }]
  }
  if (host.systemd !== false) return []
  if (v1 && kubernetesVersion && atLeast(kubernetesVersion, '1.24.0') && !atLeast(kindVersion, '0.14.0')) {
    const detail = `kind ${kindVersion} cannot start Kubernetes ${kubernetesVersion} on cgroup v1 without systemd.`
    throw failure('cgroup-misconfigured', detail, { fix: 'Set `version` to v0.14.0 or later.' })
  }
  // Most such hosts work. OpenRC's cgroup layout, or an image from an unknown build, is where they do not.
  const risky = existsSync('/run/openrc') || plan.imageOrigin === 'unpinned'
  const message =
    'This host does not run systemd, and some node images then fail to set up their cgroups. ' +
    "If a node does not start, use the image pinned for this kind release and the host's cgroup v2 mode."
  return risky ? [{ message }] : []
}

function checkDisk({ nodes }: Plan, { freeDiskBytes }: HostFacts, { dataRoot }: EngineFacts): Warning[] {
  if (freeDiskBytes === undefined) return []
  const found = `${gibibytes(freeDiskBytes)} is free under ${dataRoot}`
  // Each node starts with its own copy of the images that the node image holds.
  if (freeDiskBytes < nodes.length * 256 * MIB) {
    throw failure('disk-full', `Only ${found}, too little for ${nodes.length} node(s).`)
  }
  const comfortable = (2 + nodes.length) * GIB
  const message = `Only ${found}; ${nodes.length} node(s) may need ${gibibytes(comfortable)}. Free some disk space.`
  return freeDiskBytes < comfortable ? [{ message }] : []
}

function checkMemory({ nodes }: Plan, { memoryBytes }: EngineFacts): Warning[] {
  const sum = (controlPlane: number, worker: number): number =>
    nodes.reduce((total, { role }) => total + (role === 'worker' ? worker : controlPlane), 0)
  const found = `The engine has ${gibibytes(memoryBytes)} of memory`
  if (memoryBytes > 0 && memoryBytes < sum(400 * MIB, 64 * MIB)) {
    throw failure('out-of-memory', `${found}, too little for ${nodes.length} node(s).`, { retryable: false })
  }
  const comfortable = GIB / 2 + sum(GIB, 300 * MIB)
  const message = `${found}; ${nodes.length} node(s) may need ${gibibytes(comfortable)}. Use fewer nodes or more memory.`
  return memoryBytes > 0 && memoryBytes < comfortable ? [{ message }] : []
}

function checkMounts(plan: Plan, { provider }: EngineFacts, location: Location): Warning[] {
  if (location.remoteHost && plan.config.nodes.some(({ extraMounts }) => extraMounts?.length)) {
    return [
      { message: `Each hostPath is a path on ${location.remoteHost}, where the engine runs, and not in this job.` },
    ]
  }
  if (!location.engineIsHere) return []
  return plan.config.nodes.flatMap((node, nodeIndex) =>
    (node.extraMounts ?? []).flatMap(({ hostPath }, index) => {
      if (!isMissing(hostPath)) return []
      const config = lineOf(plan, `nodes.${nodeIndex}.extraMounts.${index}.hostPath`)
      const detail = `The hostPath ${hostPath} does not exist`
      if (provider === 'podman' && location.sameMachine) {
        throw failure('mount-invalid', `${detail}, and Podman does not create it.`, { config, subject: hostPath })
      }
      return [{ message: `${detail}, so the node gets an empty folder. Create it before this step.`, config }]
    }),
  )
}

function checkProxy(env: NodeJS.ProcessEnv): Warning[] {
  const local = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'].find((name) =>
    isLoopback(URL.parse(env[name] ?? '')?.hostname ?? ''),
  )
  const message = `${local} names a proxy on localhost, which nodes cannot reach: pods will not pull images. Use an address that containers can reach.`
  return local ? [{ message }] : []
}

export function checkHost(
  plan: Plan,
  host: HostFacts,
  engine: EngineFacts,
  location: Location,
  env: NodeJS.ProcessEnv,
): Warning[] {
  checkEngineVersion(plan, engine)
  return [
    ...checkCgroups(plan, host, engine),
    ...checkDisk(plan, host, engine),
    ...checkMemory(plan, engine),
    ...checkMounts(plan, engine, location),
    ...checkProxy(env),
  ]
}
