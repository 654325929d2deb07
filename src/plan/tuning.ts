// Start-up tuning for a cluster that lives for minutes. docs/speed.md gives each setting's reason and cost.
import semver from 'semver'
import { stringify } from 'yaml'
import type { Diagnosis } from '../diagnosis/types.ts'
import type { KindConfig } from './types.ts'

const MARK = '# kind-setup start-up tuning\n'

type Flags = Record<string, string>

function usersPatches(config: KindConfig): string {
  const texts = [config, ...config.nodes].flatMap((owner) => [
    ...(owner.kubeadmConfigPatches ?? []),
    ...(owner.kubeadmConfigPatchesJSON6902 ?? []).map(({ patch }) => patch ?? ''),
  ])
  return texts.filter((text) => !text.startsWith(MARK)).join('\n')
}

/** Flags that only make sense together are all dropped when the user sets one of them. */
function unlessUserSets(patches: string, flags: Flags): Flags {
  return Object.keys(flags).some((flag) => patches.includes(flag)) ? {} : flags
}

/**
 * Maps with no apiVersion are the one form that kind applies to v1beta2, v1beta3 and v1beta4 alike.
 * The patch goes first, so that each of the user's comes after it and wins.
 */
export function withTuning(config: KindConfig, kubernetesVersion: string | undefined): KindConfig {
  const patches = usersPatches(config)
  const alone = config.nodes.filter(({ role }) => role === 'control-plane').length === 1
  const group = (applies: boolean, flags: Flags): Flags => (applies ? unlessUserSets(patches, flags) : {})
  // Kubernetes 1.22 brought etcd 3.5, where the flag is certain.
  const hasNoFsync = semver.gte(semver.coerce(kubernetesVersion) ?? '1.22.0', '1.22.0')
  const ownEtcd = !/\bexternal"?:/.test(patches)

  const etcd = {
    ...group(ownEtcd && hasNoFsync, { 'unsafe-no-fsync': 'true' }),
    ...group(ownEtcd && alone, { 'heartbeat-interval': '20', 'election-timeout': '100' }),
  }
  const noElection = group(alone, { 'leader-elect': 'false' })
  const controllerManager = { ...noElection, ...group(true, { 'kube-api-qps': '500', 'kube-api-burst': '1000' }) }
  const section = (flags: Flags): object | undefined =>
    Object.keys(flags).length > 0 ? { extraArgs: flags } : undefined
  const patch = {
    kind: 'ClusterConfiguration',
    etcd: section(etcd) && { local: section(etcd) },
    controllerManager: section(controllerManager),
    scheduler: section(noElection),
  }
  return { ...config, kubeadmConfigPatches: [MARK + stringify(patch), ...(config.kubeadmConfigPatches ?? [])] }
}

export function isTuned(config: KindConfig): boolean {
  return config.kubeadmConfigPatches?.some((patch) => patch.startsWith(MARK)) ?? false
}

export function withoutTuning(config: KindConfig): KindConfig {
  return { ...config, kubeadmConfigPatches: config.kubeadmConfigPatches?.filter((patch) => !patch.startsWith(MARK)) }
}

/** The one of our flags that this failure names, if any. */
export function blamedSetting(config: KindConfig, { subject, detail }: Diagnosis): string | undefined {
  const ours = config.kubeadmConfigPatches?.find((patch) => patch.startsWith(MARK)) ?? ''
  const flags = [...ours.matchAll(/^ +([a-z-]+): "/gm)].flatMap((match) => match[1] ?? [])
  const named = `${subject ?? ''} ${detail}`.split(/[^a-z-]+/).map((word) => word.replace(/^-+/, ''))
  return flags.find((flag) => named.includes(flag))
}
