import type { ConfigLocation } from './diagnosis.ts'
import type { Provider } from './host.ts'

/** Values as the user gave them, by the input's name. */
export type Inputs = Record<string, string>

export type LogsPolicy = 'on-failure' | 'always' | 'never'

export interface RegistrySettings {
  image: string
  name: string
  port: number
  enableDelete: boolean
}

/** How to report. Read leniently, so that a run with bad inputs can still be reported. */
export interface ReportSettings {
  logs: LogsPolicy
  artifactName?: string
  artifactRetentionDays: number
  uploadPage?: boolean
  ignoreFindings?: string[]
  redact: string[]
}

/** The inputs, checked and typed. An absent value is a default that depends on something else. */
export interface Settings {
  /** The folder that relative paths start from. */
  workspace: string
  /** With its `v`, or `latest`. */
  version?: string
  /** An exact version with its `v`, a minor such as `1.34`, a semver range, or `latest`. */
  kubernetesVersion?: string
  nodeImage?: string
  config?: string
  clusterName?: string
  /** Absolute. */
  kubeconfig?: string
  controlPlanes?: number
  workers?: number
  waitMs?: number
  timeoutMs?: number
  pullTimeoutMs: number
  retries: number
  verbosity: number
  /** With its `v`, or `none`. */
  kubectlVersion?: string
  installOnly: boolean
  cleanup: boolean
  ignoreFailedClean: boolean
  registry?: RegistrySettings
  cloudProvider: boolean
  tuneSysctls: boolean | 'privileged'
  tuneCluster: boolean
  loadImages: string[]
  provider?: Provider
  /** An http(s) URL without a trailing slash. */
  dockerHubMirror?: string
  kindDownloadUrl: string
  kubectlDownloadUrl: string
  kindSha256?: string
  kubectlSha256?: string
  cloudProviderDownloadUrl?: string
  cloudProviderSha256?: string
  /** Where kind's releases are described, if not at GitHub's API. No input sets it. */
  releasesUrl?: string
  token?: string
  record: boolean
  compare: boolean
  collectResources: string[]
  /** Globs, relative to the workspace. */
  collectFiles: string[]
  /** Globs. Without them, the reports are searched for. */
  testReports?: string[]
  report: ReportSettings
}

export type NodeRole = 'control-plane' | 'worker'

export interface KindMount {
  hostPath: string
  containerPath: string
  readOnly?: boolean
  selinuxRelabel?: boolean
  propagation?: string
}

export interface KindPortMapping {
  containerPort?: number
  hostPort?: number
  listenAddress?: string
  protocol?: string
}

export interface KindJsonPatch {
  group?: string
  version?: string
  kind?: string
  patch?: string
}

export interface KindNode {
  role: NodeRole
  image?: string
  labels?: Record<string, string>
  extraMounts?: KindMount[]
  extraPortMappings?: KindPortMapping[]
  kubeadmConfigPatches?: string[]
  kubeadmConfigPatchesJSON6902?: KindJsonPatch[]
}

export interface KindNetworking {
  ipFamily?: string
  apiServerAddress?: string
  apiServerPort?: number
  podSubnet?: string
  serviceSubnet?: string
  disableDefaultCNI?: boolean
  kubeProxyMode?: string
  dnsSearch?: string[]
}

/** A kind config with anchors expanded and nulls dropped; `JSON.stringify` of it is a file that kind reads. */
export interface KindConfig {
  kind: 'Cluster'
  apiVersion: 'kind.x-k8s.io/v1alpha4'
  name?: string
  nodes: KindNode[]
  networking?: KindNetworking
  featureGates?: Record<string, boolean>
  runtimeConfig?: Record<string, string>
  kubeadmConfigPatches?: string[]
  kubeadmConfigPatchesJSON6902?: KindJsonPatch[]
  containerdConfigPatches?: string[]
  containerdConfigPatchesJSON6902?: string[]
}

/** The user's config as written. */
export interface ConfigSource {
  /** Relative to the workspace; absent for an inline config. */
  file?: string
  text: string
  /** Line of each value by its dotted path, such as `nodes.0.extraPortMappings.1.hostPort`. */
  lines: Record<string, number>
}

/** In the order of `config.nodes`. */
export interface PlannedNode {
  /** The container's name, as kind will choose it. */
  name: string
  role: NodeRole
  image: string
}

/** How the node image relates to the kind release. */
export type ImageOrigin = 'this-release' | 'other-release' | 'unlisted-digest' | 'unpinned'

export interface Warning {
  message: string
  config?: ConfigLocation
}

/** Everything decided before the host is touched. Holds no secret of ours: it is stored as `plan.json`. */
export interface Plan {
  kindVersion: string
  /** With its `v`. Absent when the image's reference does not tell. */
  kubernetesVersion?: string
  /** The first control plane's image. */
  nodeImage: string
  imageOrigin: ImageOrigin
  /** The kind release that published `nodeImage`, when its digest is a listed one. */
  imageRelease?: string
  /** Absent for a release that the catalogue does not know. */
  loadBalancerImage?: string
  clusterName: string
  nodes: PlannedNode[]
  /** The final config: every node has its image, and mounts are absolute. */
  config: KindConfig
  configSource?: ConfigSource
  /** 0: do not wait for readiness. */
  waitMs: number
  timeoutMs: number
  warnings: Warning[]
}

/** A kind release, from the catalogue or from its notes. */
export interface Release {
  /** The tag, with its `v`. */
  version: string
  /** The Kubernetes version of the default image. Absent when no image is known. */
  defaultKubernetes?: string
  loadBalancerImage?: string
  /** Digest of `kindest/node` by Kubernetes version. */
  images: Record<string, string>
  /** SHA-256 by `<os>-<arch>`. */
  binaries: Record<string, string>
}

export interface ResolvedPlan {
  plan: Plan
  release: Release
}

export type Versions = Pick<Plan, 'kindVersion' | 'kubernetesVersion' | 'imageRelease'>
