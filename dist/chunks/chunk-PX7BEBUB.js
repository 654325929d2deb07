import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KIND_DOWNLOAD_URL,
  KUBECTL_DOWNLOAD_URL,
  MAX_NODES,
  MAX_RETRIES,
  artifactName,
  boolean,
  clusterName,
  downloadUrl,
  duration,
  filePath,
  globIn,
  hostName,
  image,
  imageOrArchive,
  integer,
  kindOtherThanSecret,
  kubernetesVersion,
  mirrorUrl,
  oneOf,
  quoted,
  resolveInputPath,
  sha256,
  token,
  versionOr
} from "./chunk-PDFGXTUC.js";
import {
  catalogue,
  newestRelease
} from "./chunk-LJVALREA.js";
import {
  failure
} from "./chunk-DNMGOZCY.js";

// src/plan/inputs/reader.ts
var InputReader = class {
  problems = [];
  input;
  constructor(input) {
    this.input = input;
  }
  /** `undefined` for an empty input, and for a bad one. */
  read(name, format) {
    const value = this.input(name).trim();
    return value === "" ? void 0 : this.parse(name, value, format);
  }
  /** One value a line; blank lines and `#` comments are skipped. */
  readList(name, format) {
    return this.lines(name).filter((line) => !line.startsWith("#")).flatMap((line) => this.parse(name, line, format) ?? []);
  }
  lines(name) {
    const lines = this.input(name).split(/[\r\n]/);
    return [...new Set(lines.map((line) => line.trim()))].filter((line) => line !== "");
  }
  parse(name, value, format) {
    const parsed = format.parse(value);
    if (parsed === void 0) {
      this.problems.push(`${name}: ${(format.show ?? quoted)(value)} is not valid. Accepted: ${format.accepted}.`);
    }
    return parsed;
  }
};

// src/plan/inputs/names.ts
var INPUT_NAMES = [
  "kubernetes_version",
  "version",
  "node_image",
  "config",
  "cluster_name",
  "control_planes",
  "workers",
  "kubeconfig",
  "kubectl_version",
  "install_only",
  "wait",
  "timeout",
  "pull_timeout",
  "retries",
  "verbosity",
  "provider",
  "tune_sysctls",
  "tune_cluster",
  "load_images",
  "registry",
  "registry_image",
  "registry_name",
  "registry_port",
  "registry_enable_delete",
  "cloud_provider",
  "logs",
  "record",
  "collect_resources",
  "collect_files",
  "artifact_name",
  "artifact_retention_days",
  "redact",
  "cleanup",
  "ignore_failed_clean",
  "docker_hub_mirror",
  "kind_download_url",
  "kind_sha256",
  "kubectl_download_url",
  "kubectl_sha256",
  "cloud_provider_download_url",
  "cloud_provider_sha256",
  "token"
];

// src/plan/settings.ts
function readSettings(input, workspace) {
  const inputs = new InputReader(input);
  const kubeconfig = inputs.read("kubeconfig", filePath);
  const report = readReport(inputs);
  const settings = {
    workspace,
    version: inputs.read("version", versionOr("latest", newestRelease.version)),
    kubernetesVersion: inputs.read("kubernetes_version", kubernetesVersion),
    nodeImage: inputs.read("node_image", image),
    // Not trimmed: the first line's indentation is part of an inline config.
    config: input("config").trim() === "" ? void 0 : input("config"),
    clusterName: inputs.read("cluster_name", clusterName),
    kubeconfig: kubeconfig && resolveInputPath(workspace, kubeconfig),
    controlPlanes: inputs.read("control_planes", integer(1, MAX_NODES)),
    workers: inputs.read("workers", integer(0, MAX_NODES - 1)),
    waitMs: inputs.read("wait", duration({ allowZero: true })),
    timeoutMs: inputs.read("timeout", duration({ allowZero: false })),
    pullTimeoutMs: inputs.read("pull_timeout", duration({ allowZero: false })) ?? 15 * 6e4,
    retries: inputs.read("retries", integer(0, MAX_RETRIES)) ?? 2,
    verbosity: inputs.read("verbosity", integer(0, 2 ** 31 - 1)) ?? 0,
    kubectlVersion: inputs.read("kubectl_version", versionOr("none", "v1.34.3")),
    installOnly: inputs.read("install_only", boolean) ?? false,
    cleanup: inputs.read("cleanup", boolean) ?? true,
    ignoreFailedClean: inputs.read("ignore_failed_clean", boolean) ?? true,
    registry: readRegistry(inputs),
    cloudProvider: inputs.read("cloud_provider", boolean) ?? false,
    tuneSysctls: inputs.read("tune_sysctls", oneOf(true, false, "privileged")) ?? true,
    tuneCluster: inputs.read("tune_cluster", boolean) ?? true,
    loadImages: inputs.readList("load_images", imageOrArchive),
    provider: inputs.read("provider", oneOf("docker", "podman")),
    dockerHubMirror: inputs.read("docker_hub_mirror", mirrorUrl),
    kindDownloadUrl: inputs.read("kind_download_url", downloadUrl) ?? KIND_DOWNLOAD_URL,
    kubectlDownloadUrl: inputs.read("kubectl_download_url", downloadUrl) ?? KUBECTL_DOWNLOAD_URL,
    cloudProviderDownloadUrl: inputs.read("cloud_provider_download_url", downloadUrl),
    kindSha256: inputs.read("kind_sha256", sha256),
    kubectlSha256: inputs.read("kubectl_sha256", sha256),
    cloudProviderSha256: inputs.read("cloud_provider_sha256", sha256),
    token: inputs.read("token", token),
    record: inputs.read("record", boolean) ?? report.logs !== "never",
    collectResources: inputs.readList("collect_resources", kindOtherThanSecret),
    collectFiles: inputs.readList("collect_files", globIn(workspace)),
    report
  };
  if (inputs.problems.length > 0) throw failure("input-invalid", inputs.problems.join("\n"));
  return settings;
}
function readReportSettings(input) {
  return readReport(new InputReader(input));
}
function readReport(inputs) {
  return {
    logs: inputs.read("logs", oneOf("on-failure", "always", "never")) ?? "on-failure",
    artifactName: inputs.read("artifact_name", artifactName),
    artifactRetentionDays: inputs.read("artifact_retention_days", integer(1, 400)) ?? 7,
    redact: inputs.lines("redact")
  };
}
function readRegistry(inputs) {
  const enabled = inputs.read("registry", boolean);
  const registry = {
    image: inputs.read("registry_image", image) ?? catalogue.registryImage,
    name: inputs.read("registry_name", hostName) ?? "kind-registry",
    port: inputs.read("registry_port", integer(1, 65535)) ?? 5e3,
    enableDelete: inputs.read("registry_enable_delete", boolean) ?? false
  };
  return enabled ? registry : void 0;
}

export {
  INPUT_NAMES,
  readSettings,
  readReportSettings
};
