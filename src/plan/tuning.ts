// Start-up tuning for a cluster that lives for minutes. docs/speed.md gives each setting's reason and cost.
import semver from 'semver'
import { stringify } from 'yaml'
import type { Diagnosis } from '../model/diagnosis.ts'
import type { KindConfig } from '../model/plan.ts'

const MARK = '# kind-setup start-up tuning\n'
/** Every node image has this folder, so the config also works where nobody adds a patch to it. */
export const KUBEADM_PATCH_FOLDER = '/kind/manifests'

type Flags = Record<string, string>

function usersPatches(config: KindConfig): string {
  const texts = [config, ...config.nodes].flatMap((owner) => [
    ...(owner.kubeadmConfigPatches ?? []),
    ...(owner.kubeadmConfigPatchesJSON6902 ?? []).map(({ patch }) => patch ?? ''),
  ])
  return texts.join('\n')
}

function ourPatches(config: KindConfig): string {
  return (config.kubeadmConfigPatches ?? []).filter((patch) => patch.startsWith(MARK)).join('')
}

function component(extraArgs: Flags): { extraArgs: Flags } | undefined {
  return Object.keys(extraArgs).length > 0 ? { extraArgs } : undefined
}

/**
 * Maps with no apiVersion are the one form that kind applies to v1beta2, v1beta3 and v1beta4 alike.
 * Our patches go first, so that the user's come after them and win.
 */
export function withTuning(config: KindConfig, kubernetesVersion: string | undefined): KindConfig {
  const theirs = usersPatches(config)
  // The flags of a group only make sense together, so all are dropped when the user sets one.
  const group = (applies: boolean, flags: Flags): Flags =>
    applies && !Object.keys(flags).some((flag) => theirs.includes(flag)) ? flags : {}
  const alone = config.nodes.filter(({ role }) => role === 'control-plane').length === 1

  const noElection = group(alone, { 'leader-elect': 'false' })
  const clientRate = group(true, { 'kube-api-qps': '500', 'kube-api-burst': '1000' })
  const patches: object[] = [
    {
      kind: 'ClusterConfiguration',
      controllerManager: component({ ...noElection, ...clientRate }),
      scheduler: component(noElection),
    },
  ]
  // kubeadm can patch the CoreDNS Deployment from 1.32.
  const version = semver.coerce(kubernetesVersion)
  if (version && semver.gte(version, '1.32.0') && !/\bpatches\b/.test(theirs)) {
    patches.push({ kind: 'InitConfiguration', patches: { directory: KUBEADM_PATCH_FOLDER } })
  }
  const ours = patches.map((patch) => MARK + stringify(patch))
  return { ...config, kubeadmConfigPatches: [...ours, ...(config.kubeadmConfigPatches ?? [])] }
}

export function isTuned(config: KindConfig): boolean {
  return ourPatches(config) !== ''
}

export function withoutTuning(config: KindConfig): KindConfig {
  return { ...config, kubeadmConfigPatches: config.kubeadmConfigPatches?.filter((patch) => !patch.startsWith(MARK)) }
}

/** The one of our settings that this failure names, if any. */
export function blamedSetting(config: KindConfig, { subject, evidence }: Diagnosis): string | undefined {
  const ours = ourPatches(config)
  const named = [subject, ...evidence.map(({ text }) => text)].join(' ')
  if (ours.includes(KUBEADM_PATCH_FOLDER) && /corednsdeployment|patch(es)? .{0,40}\/kind\/manifests/i.test(named)) {
    return 'corednsdeployment'
  }
  const words = named.split(/[^a-z-]+/).map((word) => word.replace(/^-+/, ''))
  const flags = [...ours.matchAll(/^ +([a-z-]+): "/gm)].flatMap((match) => match[1] ?? [])
  return flags.find((flag) => words.includes(flag))
}
