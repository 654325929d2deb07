import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isTuned,
  withoutTuning
} from "./chunk-POXSNZQ3.js";
import {
  HIDDEN,
  shellWord
} from "./chunk-46OQZG46.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/plan/reproduction.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var PLANNED = ["version", "kubernetes_version", "node_image", "config", "cluster_name", "control_planes", "workers"];
var CHECKSUMS = ["kind_sha256", "kubectl_sha256", "cloud_provider_sha256"];
var CARRIED = [
  ...["kubectl_version", "wait", "timeout", "tune_cluster", "docker_hub_mirror", "cloud_provider"],
  ...["registry", "registry_image", "registry_name", "registry_port", "registry_enable_delete"],
  ...["kind_download_url", "kubectl_download_url", "cloud_provider_download_url"]
];
function pick(input, names) {
  const given = names.map((name) => [name, input(name)]).filter(([, value]) => typeof value === "string" && value.trim());
  return Object.fromEntries(given);
}
function shapingInputs(input) {
  return pick(input, [...PLANNED, ...CHECKSUMS, ...CARRIED, "load_images"]);
}
function mountHere(mount, { use }, workspace, gaps) {
  const inWorkspace = use && import_node_path.posix.relative(use.workspace, mount.hostPath);
  const hostPath = inWorkspace === void 0 || inWorkspace.startsWith("..") ? mount.hostPath : (0, import_node_path.resolve)(workspace, inWorkspace);
  if ((0, import_node_fs.existsSync)(hostPath)) return [{ ...mount, hostPath }];
  gaps.push(`${hostPath} does not exist here, so nothing is mounted at ${mount.containerPath}.`);
  return [];
}
function pinned(image, { host }, gaps) {
  if (image.includes("@")) return image;
  const digest = host?.images.find(({ reference }) => reference === image)?.digest;
  if (!digest) gaps.push(`The job's ${image} had no digest, so the one here may be another build.`);
  return digest ? `${image}@${digest}` : image;
}
function plannedInputs(plan, facts, workspace, gaps) {
  const nodes = plan.config.nodes.map((node) => ({
    ...node,
    image: node.image && pinned(node.image, facts, gaps),
    extraMounts: node.extraMounts?.flatMap((mount) => mountHere(mount, facts, workspace, gaps))
  }));
  const config = JSON.stringify({ ...withoutTuning(plan.config), nodes }, null, 2);
  if (config.includes(HIDDEN)) gaps.push(`Secrets in the config were redacted, and are now "${HIDDEN}".`);
  return { version: plan.kindVersion, config, tune_cluster: String(isTuned(plan.config)) };
}
function describeHost({ engine, platform, architecture }) {
  const size = engine && `${engine.cpus} CPUs and ${(engine.memoryBytes / 2 ** 30).toFixed(1)} GiB`;
  const stack = engine && `, with ${engine.provider} ${engine.version}, cgroup v${engine.cgroupVersion}, ${size}`;
  return `${platform} on ${architecture}${stack ?? ""}`;
}
function reproduction(facts, workspace) {
  const { plan, host, use } = facts;
  if (!plan?.nodes.length && !use) throw new Error("it has no plan.json, as the action's artifacts have");
  const given = (name) => use?.inputs[name];
  const gaps = [];
  const samePlatform = host?.platform === process.platform && host.architecture === process.arch;
  if (host && !samePlatform) gaps.push(`This machine is ${process.platform} on ${process.arch}.`);
  const inputs = pick(given, [...CARRIED, ...samePlatform ? CHECKSUMS : [], ...plan?.nodes.length ? [] : PLANNED]);
  for (const [name] of Object.entries(inputs).filter(([, value]) => value.includes(HIDDEN))) {
    gaps.push(`${name} held a secret, so it is left out. Give it as ${name}=...`);
    delete inputs[name];
  }
  if (plan?.nodes.length) Object.assign(inputs, plannedInputs(plan, facts, workspace, gaps));
  const images = pick(given, ["load_images"]).load_images?.trim().split(/[\s,]+/).filter(Boolean).map(shellWord).join(" ");
  if (images) gaps.push(`The job's images are not in the artifact. Build them, then run: kind-setup load ${images}`);
  if (!use) gaps.push("This artifact does not list the inputs, so give any add-ons yourself, such as registry=true.");
  return { inputs, gaps: [...new Set(gaps)], machine: host && describeHost(host) };
}

export {
  shapingInputs,
  reproduction
};
