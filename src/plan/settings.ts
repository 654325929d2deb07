import { failure } from '../diagnosis/failure.ts'
import { KIND_DOWNLOAD_URL, KUBECTL_DOWNLOAD_URL } from '../fetch/urls.ts'
import { catalogue, newestRelease } from '../model/catalogue.ts'
import * as formats from './inputs/formats.ts'
import { InputReader } from './inputs/reader.ts'
import { readVersionFile } from './inputs/version-file.ts'
import { MAX_NODES, MAX_RETRIES } from './limits.ts'
import type { RegistrySettings, ReportSettings, Settings } from '../model/plan.ts'

export { INPUT_NAMES } from './inputs/names.ts'

type Input = (name: string) => string

/** Checks every input, and throws one failure that lists all the bad ones. */
export function readSettings(input: Input, workspace: string): Settings {
  const inputs = new InputReader(input)
  const kubeconfig = inputs.read('kubeconfig', formats.filePath)
  const report = readReport(inputs)
  const kindVersion = formats.versionOr('latest', newestRelease.version)
  const settings: Settings = {
    workspace,
    version: readVersionFile(inputs, workspace, kindVersion) ?? inputs.read('version', kindVersion),
    kubernetesVersion: inputs.read('kubernetes_version', formats.kubernetesVersion),
    nodeImage: inputs.read('node_image', formats.image),
    // Not trimmed: the first line's indentation is part of an inline config.
    config: input('config').trim() === '' ? undefined : input('config'),
    clusterName: inputs.read('cluster_name', formats.clusterName),
    kubeconfig: kubeconfig && formats.resolveInputPath(workspace, kubeconfig),
    controlPlanes: inputs.read('control_planes', formats.integer(1, MAX_NODES)),
    workers: inputs.read('workers', formats.integer(0, MAX_NODES - 1)),
    waitMs: inputs.read('wait', formats.duration({ allowZero: true })),
    timeoutMs: inputs.read('timeout', formats.duration({ allowZero: false })),
    pullTimeoutMs: inputs.read('pull_timeout', formats.duration({ allowZero: false })) ?? 15 * 60_000,
    retries: inputs.read('retries', formats.integer(0, MAX_RETRIES)) ?? 2,
    verbosity: inputs.read('verbosity', formats.integer(0, 2 ** 31 - 1)) ?? 0,
    kubectlVersion: inputs.read('kubectl_version', formats.versionOr('none', 'v1.34.3')),
    installOnly: inputs.read('install_only', formats.boolean) ?? false,
    cleanup: inputs.read('cleanup', formats.boolean) ?? true,
    ignoreFailedClean: inputs.read('ignore_failed_clean', formats.boolean) ?? true,
    registry: readRegistry(inputs),
    cloudProvider: inputs.read('cloud_provider', formats.boolean) ?? false,
    tuneSysctls: inputs.read('tune_sysctls', formats.oneOf<boolean | 'privileged'>(true, false, 'privileged')) ?? true,
    tuneCluster: inputs.read('tune_cluster', formats.boolean) ?? true,
    loadImages: inputs.readList('load_images', formats.imageOrArchive),
    provider: inputs.read('provider', formats.oneOf('docker', 'podman')),
    dockerHubMirror: inputs.read('docker_hub_mirror', formats.mirrorUrl),
    kindDownloadUrl: inputs.read('kind_download_url', formats.downloadUrl) ?? KIND_DOWNLOAD_URL,
    kubectlDownloadUrl: inputs.read('kubectl_download_url', formats.downloadUrl) ?? KUBECTL_DOWNLOAD_URL,
    cloudProviderDownloadUrl: inputs.read('cloud_provider_download_url', formats.downloadUrl),
    kindSha256: inputs.read('kind_sha256', formats.sha256),
    kubectlSha256: inputs.read('kubectl_sha256', formats.sha256),
    cloudProviderSha256: inputs.read('cloud_provider_sha256', formats.sha256),
    token: inputs.read('token', formats.token),
    record: inputs.read('record', formats.boolean) ?? report.logs !== 'never',
    compare: inputs.read('compare', formats.boolean) ?? report.logs !== 'never',
    collectResources: inputs.readList('collect_resources', formats.kindOtherThanSecret),
    collectFiles: inputs.readList('collect_files', formats.globIn(workspace)),
    testReports: readTestReports(inputs),
    report,
  }
  if (inputs.problems.length > 0) throw failure('input-invalid', inputs.problems.join('\n'))
  return settings
}

/** Never throws: a bad value gives the default, so that bad inputs can themselves be reported. */
export function readReportSettings(input: Input): ReportSettings {
  return readReport(new InputReader(input))
}

function readReport(inputs: InputReader): ReportSettings {
  return {
    logs: inputs.read('logs', formats.oneOf('on-failure', 'always', 'never')) ?? 'on-failure',
    artifactName: inputs.read('artifact_name', formats.artifactName),
    artifactRetentionDays: inputs.read('artifact_retention_days', formats.integer(1, 400)) ?? 7,
    uploadPage: inputs.read('upload_page', formats.boolean),
    ignoreFindings: inputs.readList('ignore_findings', formats.ignoredFinding),
    redact: inputs.lines('redact'),
  }
}

function readTestReports(inputs: InputReader): string[] | undefined {
  const globs = inputs.readList('test_reports', formats.reportGlob)
  if (globs.length === 0) return undefined
  return globs.join().toLowerCase() === 'none' ? [] : globs
}

function readRegistry(inputs: InputReader): RegistrySettings | undefined {
  const enabled = inputs.read('registry', formats.boolean)
  const registry = {
    image: inputs.read('registry_image', formats.image) ?? catalogue.registryImage,
    name: inputs.read('registry_name', formats.hostName) ?? 'kind-registry',
    port: inputs.read('registry_port', formats.integer(1, 65535)) ?? 5000,
    enableDelete: inputs.read('registry_enable_delete', formats.boolean) ?? false,
  }
  return enabled ? registry : undefined
}
