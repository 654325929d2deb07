import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  formatDuration,
  formatImageReference,
  parseDuration,
  parseImageReference,
  qualifiedName,
  require_dist,
  require_promises,
  withMirrors
} from "./chunk-QDVOCHAN.js";
import {
  atLeast,
  catalogue,
  cataloguedRelease,
  failure,
  hasContainerd2,
  isExact,
  kindNeededToLoad,
  kubeadmApi,
  minorOf,
  newestFirst,
  newestRelease,
  oldestRelease,
  parseKubernetesRequest,
  parseVersion,
  require_semver,
  satisfies,
  whyCannotBoot
} from "./chunk-VZCLCES2.js";
import {
  info,
  messageOf
} from "./chunk-U3DZV7V7.js";
import {
  HttpClient,
  getProxyUrl,
  require_crypto,
  require_fs,
  require_http,
  require_https,
  require_os,
  require_path
} from "./chunk-YHCEP7L5.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:net
var require_net = __commonJS({
  "builtin:net"(exports, module) {
    module.exports = __require("node:net");
  }
});

// builtin:stream/promises
var require_promises2 = __commonJS({
  "builtin:stream/promises"(exports, module) {
    module.exports = __require("node:stream/promises");
  }
});

// src/plan/spelling.ts
var MAX_SHOWN_LENGTH = 120;
function quoted(value) {
  const start = value.indexOf("://");
  const end = value.lastIndexOf("@");
  const safe = start >= 0 && end > start ? `${value.slice(0, start)}://***${value.slice(end)}` : value;
  return JSON.stringify(safe.length > MAX_SHOWN_LENGTH ? `${safe.slice(0, MAX_SHOWN_LENGTH)}...` : safe);
}
function didYouMean(word, known) {
  if (word.length > MAX_SHOWN_LENGTH) return "";
  const [best] = known.map((candidate) => ({ candidate, distance: editDistance(word.toLowerCase(), candidate.toLowerCase()) })).sort((a, b) => a.distance - b.distance);
  const isClose = best && (best.distance <= Math.max(2, word.length / 3) || word.length > 3 && best.candidate.startsWith(word));
  return isClose ? ` Did you mean "${best.candidate}"?` : "";
}
function editDistance(from, to) {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

// src/plan/tuning.ts
var import_semver = __toESM(require_semver(), 1);
var import_yaml = __toESM(require_dist(), 1);
var MARK = "# kind-setup start-up tuning\n";
var KUBEADM_PATCH_FOLDER = "/kind/manifests";
var KUBELET_RESTART = "kubelet-finalize";
function usersPatches(config) {
  const texts = [config, ...config.nodes].flatMap((owner) => [
    ...owner.kubeadmConfigPatches ?? [],
    ...(owner.kubeadmConfigPatchesJSON6902 ?? []).map(({ patch }) => patch ?? "")
  ]);
  return texts.join("\n");
}
function ourPatches(config) {
  return (config.kubeadmConfigPatches ?? []).filter((patch) => patch.startsWith(MARK)).join("");
}
function component(extraArgs) {
  return Object.keys(extraArgs).length > 0 ? { extraArgs } : void 0;
}
function withTuning(config, kubernetesVersion2) {
  const theirs = usersPatches(config);
  const since = (first) => import_semver.default.gte(import_semver.default.coerce(kubernetesVersion2) ?? first, first);
  const group = (applies, flags) => applies && !Object.keys(flags).some((flag) => theirs.includes(flag)) ? flags : {};
  const alone = config.nodes.filter(({ role }) => role === "control-plane").length === 1;
  const localEtcd = !/\bexternal"?:|\/etcd\/external/.test(theirs);
  const etcd = component({
    // Kubernetes 1.22 brought etcd 3.5.
    ...group(localEtcd && since("1.22.0"), { "unsafe-no-fsync": "true" }),
    ...group(localEtcd && alone, { "heartbeat-interval": "20", "election-timeout": "100" })
  });
  const noElection = group(alone, { "leader-elect": "false" });
  const clientRate = group(true, { "kube-api-qps": "500", "kube-api-burst": "1000" });
  const patches = [
    {
      kind: "ClusterConfiguration",
      etcd: etcd && { local: etcd },
      controllerManager: component({ ...noElection, ...clientRate }),
      scheduler: component(noElection)
    }
  ];
  if (kubernetesVersion2 && since("1.32.0") && !/\bpatches\b/.test(theirs)) {
    patches.push({ kind: "InitConfiguration", patches: { directory: KUBEADM_PATCH_FOLDER } });
  }
  if (kubernetesVersion2 && since("1.23.0") && !theirs.includes("skipPhases")) {
    const kinds = ["preflight", ...config.networking?.kubeProxyMode === "none" ? ["addon/kube-proxy"] : []];
    patches.push({ kind: "InitConfiguration", skipPhases: [...kinds, KUBELET_RESTART] });
  }
  const ours = patches.map((patch) => MARK + (0, import_yaml.stringify)(patch));
  return { ...config, kubeadmConfigPatches: [...ours, ...config.kubeadmConfigPatches ?? []] };
}
function isTuned(config) {
  return ourPatches(config) !== "";
}
function withoutTuning(config) {
  return { ...config, kubeadmConfigPatches: config.kubeadmConfigPatches?.filter((patch) => !patch.startsWith(MARK)) };
}
function blamedSetting(config, { subject, detail }) {
  const ours = ourPatches(config);
  const named = `${subject ?? ""} ${detail}`;
  if (ours.includes(KUBEADM_PATCH_FOLDER) && /corednsdeployment|patch(es)? .{0,40}\/kind\/manifests/i.test(named)) {
    return "corednsdeployment";
  }
  const words = named.split(/[^a-z-]+/).map((word) => word.replace(/^-+/, ""));
  const flags = [...ours.matchAll(/^ +([a-z-]+): "/gm)].flatMap((match) => match[1] ?? []);
  const phases = ours.includes(KUBELET_RESTART) ? [KUBELET_RESTART] : [];
  return [...flags, ...phases].find((setting) => words.includes(setting));
}

// src/plan/additions.ts
function withAdditions(config, settings, versions) {
  const tuned = settings.tuneCluster ? withTuning(config, versions.kubernetesVersion) : config;
  return withMirrors(tuned, settings, versions);
}

// src/plan/names.ts
var MAX_HOST_NAME_LENGTH = 63;
var CLUSTER_NAME_RULE = 'lower-case letters, digits, "-" and ".", with a letter or digit first and on both sides of each "."';
function isClusterName(name) {
  return /^[a-z\d][a-z\d.-]*$/.test(name) && !/\.[.-]|-\.|\.$/.test(name);
}
function maxClusterNameLength(nodes) {
  return MAX_HOST_NAME_LENGTH - (hasLoadBalancer(nodes) ? "-external-load-balancer" : "-control-plane").length;
}
function hasLoadBalancer(nodes) {
  return nodes.filter((node2) => node2.role === "control-plane").length > 1;
}
function nodeName(clusterName2, nodes, index) {
  const role = nodes[index]?.role;
  const number = nodes.slice(0, index + 1).filter((node2) => node2.role === role).length;
  return `${clusterName2}-${role}${number > 1 ? number : ""}`;
}
function firstControlPlane(nodes) {
  return nodes.findIndex((node2) => node2.role === "control-plane");
}

// src/plan/cluster-name.ts
var DEFAULT_CLUSTER_NAME = "kind";
function chooseClusterName(settings, { config, objections }) {
  const name = settings.clusterName ?? config.name ?? DEFAULT_CLUSTER_NAME;
  const line = settings.clusterName ? void 0 : objections.lineOf("name");
  const limit = maxClusterNameLength(config.nodes);
  if (!isClusterName(name)) {
    objections.refuse("config-invalid", `name is ${quoted(name)}. Accepted: ${CLUSTER_NAME_RULE}.`, line);
  } else if (name.length > limit) {
    const why = hasLoadBalancer(config.nodes) ? "the load balancer's" : "the control plane's";
    const subject = settings.clusterName ? "cluster_name" : "name";
    objections.refuse(
      "name-too-long",
      `${subject} ${quoted(name)} is too long: ${name.length} characters. At most ${limit} fit into ${why} host name.`,
      line
    );
  }
  const fromEnvironment = process.env.KIND_CLUSTER_NAME;
  if (fromEnvironment && fromEnvironment !== name && !settings.clusterName) {
    objections.warn(
      `KIND_CLUSTER_NAME is ${quoted(fromEnvironment)}, but this cluster is named "${name}", so kind commands without --name will miss it. Set cluster_name.`
    );
  }
  return name;
}

// src/plan/config/containerd.ts
function warnAboutLegacyMirrors(config, objections) {
  config.containerdConfigPatches?.forEach((patch, index) => {
    if (!patch.split("\n").some((line) => !line.trimStart().startsWith("#") && line.includes("registry.mirrors")))
      return;
    objections.warn(
      "registry.mirrors is deprecated in containerd 2.x, which this node image has, and can stop it from starting. Mount a hosts.toml under /etc/containerd/certs.d instead, or use the registry or docker_hub_mirror input.",
      objections.lineOf(`containerdConfigPatches.${index}`, "registry.mirrors")
    );
  });
}

// src/plan/config/fields.ts
function checkFields(fields, kindVersion, objections) {
  const isNewer = newestFirst([newestRelease.version, kindVersion])[0] !== newestRelease.version;
  for (const { path, since, description } of fields) {
    const line = objections.lineOf(path);
    if (since === void 0 && isNewer) {
      objections.warn(`${description} It is passed on, as kind ${kindVersion} may have it.`, line);
    } else if (since === void 0) {
      objections.refuse("config-invalid", description, line);
    } else if (!atLeast(kindVersion, since)) {
      objections.refuse(
        "config-invalid",
        `${description} needs kind ${since} or later, and this is ${kindVersion}.`,
        line
      );
    }
  }
}

// src/plan/config/labels.ts
var RESERVED_PREFIX = /(?:^|\.)(?:kubernetes|k8s)\.io$/;
var ALLOWED_PREFIX = /(?:^|\.)(?:kubelet|node)\.kubernetes\.io$/;
var ALLOWED_LABELS = [
  "kubernetes.io/hostname",
  "kubernetes.io/os",
  "kubernetes.io/arch",
  "beta.kubernetes.io/os",
  "beta.kubernetes.io/arch",
  "beta.kubernetes.io/instance-type",
  "topology.kubernetes.io/zone",
  "topology.kubernetes.io/region",
  "failure-domain.beta.kubernetes.io/zone",
  "failure-domain.beta.kubernetes.io/region"
];
var NAME = /^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i;
var PREFIX = /^[a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?$/;
function checkNodeLabels(labels, kubernetesVersion2, objections, lineOf) {
  for (const label of labels.split(",").filter((part) => part.trim() !== "")) {
    const [key = "", ...values] = label.split("=").map((part) => part.trim());
    const problem = problemWith(key, values.join("="), kubernetesVersion2);
    if (problem) objections.refuse("kubeadm-config-invalid", `the node label ${quoted(key)} ${problem}`, lineOf(key));
  }
}
function problemWith(key, value, kubernetesVersion2) {
  const slash = key.indexOf("/");
  const prefix = slash < 0 ? void 0 : key.slice(0, slash);
  const rule = 'at most 63 letters, digits, "-", "_" and ".", starting and ending with a letter or digit';
  if (!NAME.test(key.slice(slash + 1)) || prefix !== void 0 && !PREFIX.test(prefix)) {
    return `is not a valid key. Accepted: an optional domain and "/", then ${rule}.`;
  }
  if (value !== "" && !NAME.test(value)) return `has the value ${quoted(value)}. Accepted: ${rule}.`;
  const reserved = RESERVED_PREFIX.test(prefix ?? "") && !ALLOWED_PREFIX.test(prefix ?? "") && !ALLOWED_LABELS.includes(key);
  if (!reserved || kubernetesVersion2 !== void 0 && !atLeast(kubernetesVersion2, "v1.16.0")) return void 0;
  return 'is one that a kubelet may not set, so the kubelet would not start. Remove it, and add it with "kubectl label node" once the cluster is up.';
}

// src/plan/config/mounts.ts
var import_node_path = __toESM(require_path(), 1);
var KINDS_OWN = [
  ["/tmp", "tmpfs"],
  ["/run", "tmpfs"],
  ["/lib/modules", describe({ hostPath: "/lib/modules", containerPath: "/lib/modules", readOnly: true })]
];
function withAbsoluteMounts(node2, workspace) {
  if (!node2.extraMounts) return node2;
  const extraMounts = node2.extraMounts.map(({ hostPath = "", ...mount }) => ({
    hostPath: (0, import_node_path.isAbsolute)(hostPath) ? hostPath : (0, import_node_path.resolve)(workspace, hostPath),
    ...mount
  }));
  return { ...node2, extraMounts };
}
function checkMounts(node2, index, objections) {
  const mounted = new Map(KINDS_OWN);
  node2.extraMounts?.forEach((mount, position) => {
    const path = `nodes.${index}.extraMounts.${position}`;
    const { containerPath = "", hostPath } = mount;
    const refuse = (field, message) => objections.refuse("mount-invalid", `${path}.${field} ${message}`, objections.lineOf(`${path}.${field}`));
    if (hostPath.includes(":", "C:".length)) {
      refuse("hostPath", `is ${quoted(hostPath)}, and the engine cannot mount a path with ":" in it.`);
    }
    const target = import_node_path.posix.resolve("/", containerPath);
    if (!containerPath.startsWith("/") || target === "/") {
      return refuse("containerPath", `is ${quoted(containerPath)}. Accepted: an absolute path other than "/".`);
    }
    if ((mounted.get(target) ?? describe(mount)) !== describe(mount)) {
      const by = KINDS_OWN.some(([own]) => own === target) ? "kind" : "an earlier entry";
      refuse("containerPath", `is ${quoted(containerPath)}, which ${by} already mounts. Choose another path.`);
    }
    mounted.set(target, describe(mount));
  });
}
function describe({ hostPath, readOnly = false, selinuxRelabel = false, propagation = "None" }) {
  return JSON.stringify([hostPath, readOnly, selinuxRelabel, propagation]);
}

// src/plan/config/networking.ts
var import_node_net = __toESM(require_net(), 1);
var SUBNETS = {
  ipv4: { allowed: ["4"], expected: "one IPv4 range, such as 10.244.0.0/16" },
  ipv6: { allowed: ["6"], expected: "one IPv6 range, such as fd00:10:244::/56" },
  dual: {
    allowed: ["4", "6", "4,6", "6,4"],
    expected: "one range, or an IPv4 and an IPv6 range with only a comma between"
  }
};
function checkNetworking(networking, kindVersion, objections) {
  const refuse = (field, message) => objections.refuse("config-invalid", `networking.${field} ${message}`, objections.lineOf(`networking.${field}`));
  const { ipFamily = "ipv4", kubeProxyMode } = networking;
  if (kubeProxyMode === "nftables" && !atLeast(kindVersion, "v0.23.0")) {
    refuse("kubeProxyMode", `is nftables, which needs kind v0.23.0 or later, and this is ${kindVersion}.`);
  }
  const rule = Object.hasOwn(SUBNETS, ipFamily) ? SUBNETS[ipFamily] : void 0;
  if (!rule) return refuse("ipFamily", `is ${quoted(ipFamily)}. Accepted: ipv4, ipv6, dual.`);
  for (const field of ["podSubnet", "serviceSubnet"]) {
    const subnets = networking[field];
    if (subnets !== void 0 && !rule.allowed.includes(subnets.split(",").map(ipVersionOfRange).join())) {
      refuse(field, `is ${quoted(subnets)}. Accepted with ipFamily ${ipFamily}: ${rule.expected}.`);
    }
  }
}
function ipVersionOfRange(range) {
  const [, address = "", bits] = /^([\da-f.:]{2,45})\/(\d{1,3})$/i.exec(range) ?? [];
  const version = (0, import_node_net.isIP)(address);
  return Number(bits) <= (version === 4 ? 32 : 128) ? version : 0;
}

// src/plan/limits.ts
var MAX_CONFIG_BYTES = 1024 * 1024;
var MAX_ALIASES = 1e3;
var MAX_EXPANDED_CHARACTERS = 4 * 1024 * 1024;
var MAX_NODES = 100;
var MAX_RETRIES = 20;
var MAX_DURATION_HOURS = 168;

// src/plan/config/yaml.ts
var import_yaml2 = __toESM(require_dist(), 1);
var MAX_REPARSED_CHARACTERS = 1024 * 1024;
var DEEP_INDENT = " ".repeat(40);
function parseYaml(text2, options) {
  const original = parse(text2, options);
  const lines = text2.split("\n");
  let parsed = original;
  let size = text2.length;
  for (let reparsed = size; reparsed <= MAX_REPARSED_CHARACTERS; reparsed += size) {
    const error = parsed.documents[0]?.errors[0];
    if (!error) return parsed;
    const index = underIndentedLine(error, parsed, lines);
    if (index === void 0) break;
    lines[index] = DEEP_INDENT + lines[index];
    const repaired = lines.join("\n");
    size = repaired.length;
    parsed = parse(repaired, options);
  }
  return original;
}
function parse(text2, options) {
  const lineCounter = new import_yaml2.LineCounter();
  const lenient = { strict: false, uniqueKeys: false, prettyErrors: false, logLevel: "error" };
  const documents = (0, import_yaml2.parseAllDocuments)(text2, { ...options, ...lenient, lineCounter });
  return { documents, lineAt: (offset) => lineCounter.linePos(offset).line || 1 };
}
function underIndentedLine(error, { lineAt }, lines) {
  const isFlow = error.code === "BAD_INDENT" && error.message.startsWith("Flow");
  const isQuote = error.code === "MISSING_CHAR" && error.message.includes("quote");
  if (!isFlow && !isQuote) return void 0;
  const from = lineAt(error.pos[0]) - (isFlow ? 1 : 0);
  const index = lines.findIndex((line, position) => position >= from && line.trim() !== "");
  return index < 0 || lines[index]?.startsWith(DEEP_INDENT) ? void 0 : index;
}

// src/plan/config/kubeadm-patches.ts
function readKubeadmPatches(config, objections) {
  return [
    ...patchesOf(config, "", objections),
    ...config.nodes.flatMap(
      (owner, node2) => patchesOf(owner, `nodes.${node2}.`, objections).map((patch) => ({ ...patch, node: node2 }))
    )
  ];
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function patchesOf(owner, prefix, objections) {
  const refuse = (path, message) => {
    objections.refuse("kubeadm-config-invalid", `${path} ${message}`, objections.lineOf(path));
    return [];
  };
  const merges = (owner.kubeadmConfigPatches ?? []).flatMap((text2, index) => {
    const path = `${prefix}kubeadmConfigPatches.${index}`;
    return parse2(text2, path, objections).flatMap((body) => {
      if (!isRecord(body)) return refuse(path, 'must be a YAML mapping with a "kind", such as ClusterConfiguration.');
      return [{ path, kind: asText(body.kind), apiVersion: asText(body.apiVersion), style: "merge", body, text: text2 }];
    });
  });
  const jsonPatches = (owner.kubeadmConfigPatchesJSON6902 ?? []).flatMap((entry, index) => {
    const path = `${prefix}kubeadmConfigPatchesJSON6902.${index}`;
    const { group, version = "", kind = "", patch = "" } = entry;
    return parse2(patch, `${path}.patch`, objections).flatMap((body) => {
      if (!Array.isArray(body) || !body.every(isRecord)) {
        return refuse(`${path}.patch`, 'must be a list of operations, each with "op" and "path".');
      }
      return [{ path, kind, apiVersion: group ? `${group}/${version}` : version, style: "json6902", body, text: patch }];
    });
  });
  return [...merges, ...jsonPatches];
}
function parse2(text2, path, objections) {
  let line = objections.lineOf(path);
  try {
    const { documents, lineAt } = parseYaml(text2, { merge: true });
    return documents.map((document) => {
      const [error] = document.errors;
      if (!error) return document.toJS({ maxAliasCount: MAX_ALIASES });
      line = objections.lineOf(path, text2.split("\n")[lineAt(error.pos[0]) - 1]?.trim());
      throw error;
    }).filter((body) => body !== null);
  } catch (error) {
    objections.refuse("kubeadm-config-invalid", `${path} is not valid YAML: ${messageOf(error)}.`, line);
    return [];
  }
}
function asText(value) {
  return typeof value === "string" ? value : "";
}

// src/plan/config/patch-checks.ts
var KUBEADM_KINDS = ["ClusterConfiguration", "InitConfiguration", "JoinConfiguration"];
var COMPONENT_APIS = /* @__PURE__ */ new Map([
  ["KubeletConfiguration", "kubelet.config.k8s.io/v1beta1"],
  ["KubeProxyConfiguration", "kubeproxy.config.k8s.io/v1alpha1"]
]);
var KINDS = [...KUBEADM_KINDS, ...COMPONENT_APIS.keys()];
var ARGUMENT_PATHS = [
  ["apiServer", "extraArgs"],
  ["controllerManager", "extraArgs"],
  ["scheduler", "extraArgs"],
  ["etcd", "local", "extraArgs"],
  ["nodeRegistration", "kubeletExtraArgs"]
];
function checkKubeadmPatches(config, kindVersion, nodeVersions, objections) {
  const first = firstControlPlane(config.nodes);
  const patches = readKubeadmPatches(config, objections).map((patch) => {
    const joins = patch.kind === "JoinConfiguration";
    const node2 = patch.node ?? (joins ? config.nodes.findIndex((_, index) => index !== first) : first);
    const kubernetesVersion2 = nodeVersions[node2] ?? (node2 < 0 ? nodeVersions[first] : void 0);
    const writtenApi = COMPONENT_APIS.get(patch.kind) ?? (kubernetesVersion2 && kubeadmApi(kindVersion, kubernetesVersion2));
    return { ...patch, isRead: node2 >= 0 && joins === (node2 !== first), kubernetesVersion: kubernetesVersion2, writtenApi };
  });
  const matching = patches.filter(
    ({ apiVersion, writtenApi }) => !apiVersion || !writtenApi || apiVersion === writtenApi
  );
  const isMatching = new Set(matching);
  const twinKey = ({ kind, node: node2, style }) => `${kind} ${node2} ${style}`;
  const twins = new Set(matching.filter((patch) => patch.apiVersion).map(twinKey));
  const readSomewhere = new Set(matching.filter((patch) => patch.isRead).map((patch) => patch.text.trim()));
  for (const patch of patches) {
    const { path, kind, apiVersion, writtenApi } = patch;
    if (!KINDS.includes(kind)) {
      const problem = kind ? `kind writes no ${quoted(kind)}` : 'it names no "kind"';
      const hint = didYouMean(kind, KINDS) || ` Accepted: ${KINDS.join(", ")}.`;
      objections.warn(`this patch is ignored, as ${problem}.${hint}`, objections.lineOf(path, kind || void 0));
    } else if (!isMatching.has(patch)) {
      if (twins.has(twinKey(patch))) continue;
      const fix = patch.style === "merge" ? "Remove its apiVersion, with any extraArgs as a map, or add" : "Add";
      objections.warn(
        `this ${kind} patch is ignored: it is for ${quoted(apiVersion)}, and kind ${kindVersion} writes ${writtenApi} for Kubernetes ${patch.kubernetesVersion ?? "nodes"}. ${fix} a copy for ${writtenApi}.`,
        objections.lineOf(path, apiVersion.split("/").at(-1))
      );
    } else if (patch.isRead) {
      checkArguments(patch, objections);
    } else if (patch.node !== void 0 && !readSomewhere.has(patch.text.trim())) {
      const where = kind === "JoinConfiguration" ? "the nodes that join" : "the first control plane";
      const hint = {
        InitConfiguration: " Use JoinConfiguration here.",
        JoinConfiguration: " Use InitConfiguration here."
      }[kind];
      objections.warn(
        `this patch is ignored: kubeadm reads ${kind} only on ${where}.${hint ?? ""}`,
        objections.lineOf(path, kind)
      );
    }
  }
}
function checkArguments(patch, objections) {
  const { path, body, apiVersion, writtenApi, kubernetesVersion: kubernetesVersion2 } = patch;
  const checkLabels = (labels) => {
    if (typeof labels !== "string") return;
    checkNodeLabels(labels, kubernetesVersion2, objections, (key) => objections.lineOf(path, key));
  };
  if (Array.isArray(body)) {
    for (const operation of body.filter(isRecord)) {
      if (operation.path === "/nodeRegistration/kubeletExtraArgs/node-labels") checkLabels(operation.value);
      else checkLabels(argument([operation.value], "node-labels"));
    }
    return;
  }
  for (const keys of KUBEADM_KINDS.includes(patch.kind) ? ARGUMENT_PATHS : []) {
    const values = keys.reduce((parent, key) => isRecord(parent) ? parent[key] : void 0, body);
    if (!values || keys[0] === "nodeRegistration" === (patch.kind === "ClusterConfiguration")) continue;
    const line = objections.lineOf(path, keys[0]);
    if (isRecord(values) && apiVersion.endsWith("/v1beta4")) {
      objections.warn(
        `${keys.join(".")} is ignored: v1beta4 takes a list of "name" and "value". Write that, or remove the patch's apiVersion.`,
        line
      );
    } else if (Array.isArray(values) && writtenApi && !writtenApi.endsWith("/v1beta4")) {
      const message = `${keys.join(".")} is a list, but kind writes ${writtenApi} for Kubernetes ${kubernetesVersion2}, which takes a map. Write "flag: value" lines: without an apiVersion they suit every version.`;
      objections.refuse("kubeadm-config-invalid", message, line);
    } else if (writtenApi || !apiVersion) {
      checkLabels(argument(values, "node-labels"));
    }
  }
}
function argument(values, name) {
  if (Array.isArray(values)) return values.filter(isRecord).findLast((item) => item.name === name)?.value;
  return isRecord(values) ? values[name] : void 0;
}

// src/plan/config/ports.ts
var import_node_net2 = __toESM(require_net(), 1);
function checkPorts(config, registry, kindVersion, objections) {
  const refuse = (path, message) => objections.refuse("config-invalid", `${path} ${message}`, objections.lineOf(path));
  const checkPort = (path, port = 0) => {
    if (port < -1 || port > 65535) refuse(path, `is ${port}. Accepted: a port up to 65535, or 0 or -1 for a free one.`);
  };
  const checkedAddress = (path, address) => {
    if ((0, import_node_net2.isIP)(address) === 6) return new import_node_net2.SocketAddress({ address, family: "ipv6" }).address;
    if (!(0, import_node_net2.isIP)(address)) refuse(path, `is ${quoted(address)}. Accepted: an IP address, such as 127.0.0.1.`);
    return address;
  };
  const taken = /* @__PURE__ */ new Map();
  const bind = (binding) => {
    if ((binding.port ?? 0) <= 0) return;
    const key = `${binding.port}/${binding.protocol}`;
    const others = taken.get(key) ?? [];
    const other = others.find((candidate) => clash(candidate, binding));
    if (other) refuse(binding.owner, `asks for host port ${key}, which ${other.owner} already has. Change one of them.`);
    else taken.set(key, [...others, binding]);
  };
  const { ipFamily, apiServerPort, apiServerAddress } = config.networking ?? {};
  const [loopback, everywhere] = ipFamily === "ipv6" ? ["::1", "::"] : ["127.0.0.1", "0.0.0.0"];
  if (registry) bind({ owner: "the registry_port input", port: registry.port, address: "127.0.0.1", protocol: "TCP" });
  checkPort("networking.apiServerPort", apiServerPort);
  const apiAddress = checkedAddress("networking.apiServerAddress", apiServerAddress ?? loopback);
  bind({ owner: "networking.apiServerPort", port: apiServerPort, address: apiAddress, protocol: "TCP" });
  config.nodes.forEach((node2, index) => {
    node2.extraPortMappings?.forEach(({ containerPort, hostPort, listenAddress, protocol = "TCP" }, position) => {
      const path = `nodes.${index}.extraPortMappings.${position}`;
      checkPort(`${path}.containerPort`, containerPort);
      checkPort(`${path}.hostPort`, hostPort);
      const address = checkedAddress(`${path}.listenAddress`, listenAddress ?? everywhere);
      const coversNode = isWildcard(address) && atLeast(kindVersion, listenAddress ? "v0.19.0" : "v0.32.0");
      bind({ owner: `${path}.hostPort`, port: hostPort, address, protocol, node: index, coversNode });
    });
  });
}
function clash(a, b) {
  if (a.address === b.address) return true;
  if (a.node === b.node && (a.coversNode || b.coversNode)) return true;
  return (0, import_node_net2.isIP)(a.address) === (0, import_node_net2.isIP)(b.address) && (isWildcard(a.address) || isWildcard(b.address));
}
function isWildcard(address) {
  return address === "0.0.0.0" || address === "::";
}

// src/plan/config/check.ts
function checkConfig(loaded, settings, kindVersion, images) {
  const { config, doubtfulFields, objections } = loaded;
  const versions = images.map((image2) => image2.kubernetesVersion);
  checkFields(doubtfulFields, kindVersion, objections);
  checkNetworking(config.networking ?? {}, kindVersion, objections);
  checkPorts(config, settings.registry, kindVersion, objections);
  config.nodes.forEach((node2, index) => {
    checkMounts(node2, index, objections);
    for (const [key, value] of Object.entries(node2.labels ?? {})) {
      checkNodeLabels(
        `${key}=${value}`,
        versions[index],
        objections,
        () => objections.lineOf(`nodes.${index}.labels.${key}`)
      );
    }
  });
  checkKubeadmPatches(config, kindVersion, versions, objections);
  if (images.some(hasContainerd2)) warnAboutLegacyMirrors(config, objections);
}

// src/plan/objections.ts
var MAX_LISTED = 10;
var Objections = class {
  warnings = [];
  refusals = [];
  seen = /* @__PURE__ */ new Set();
  source;
  textLines;
  constructor(source) {
    this.source = source;
  }
  /**
   * The line of a dotted path, or of its nearest parent that the user wrote.
   * With `text`, the first line from there that holds it: a place inside a patch.
   */
  lineOf(path, text2) {
    const line = this.source?.lines[path];
    if (line === void 0) return path.includes(".") ? this.lineOf(path.slice(0, path.lastIndexOf("."))) : void 0;
    if (text2 === void 0) return line;
    this.textLines ??= this.source?.text.split("\n") ?? [];
    for (let index = line - 1; index < this.textLines.length; index++) {
      if (this.textLines[index]?.includes(text2)) return index + 1;
    }
    return line;
  }
  locate(line) {
    return line === void 0 ? void 0 : { ...this.source?.file && { file: this.source.file }, line };
  }
  warn(message, line) {
    const warning = this.ifNew(message, line);
    if (warning && this.warnings.length < MAX_LISTED) this.warnings.push(warning);
  }
  refuse(cause, message, line) {
    const refusal = this.ifNew(message, line);
    if (refusal) this.refusals.push({ ...refusal, cause });
  }
  /** The failure to throw for a refusal after which nothing more can be checked. */
  fatal(cause, message, line) {
    this.refuse(cause, message, line);
    return this.failure();
  }
  throwIfRefused() {
    if (this.refusals.length > 0) throw this.failure();
  }
  /** Has the first refusal's cause and line, and lists the others too. */
  failure() {
    const { cause = "config-invalid", config } = this.refusals[0] ?? {};
    const messages = this.refusals.slice(0, MAX_LISTED).map((refusal) => refusal.message);
    if (this.refusals.length > MAX_LISTED) messages.push(`And ${this.refusals.length - MAX_LISTED} more.`);
    return failure(cause, messages.join("\n"), config && { config });
  }
  /** An anchor, or a patch for the whole cluster, brings the same line up once for each node. */
  ifNew(text2, line) {
    const config = this.locate(line);
    const message = config ? `${config.file ?? "The inline config"}, line ${config.line}: ${text2}` : text2;
    if (this.seen.has(message)) return void 0;
    this.seen.add(message);
    return config ? { message, config } : { message };
  }
};

// src/plan/config/decode.ts
var import_yaml7 = __toESM(require_dist(), 1);

// src/plan/config/document.ts
var import_yaml5 = __toESM(require_dist(), 1);

// src/plan/config/scalars.ts
var import_yaml4 = __toESM(require_dist(), 1);
function isPlain(node2) {
  return node2.type === "PLAIN" && node2.tag !== "tag:yaml.org,2002:str";
}
function isNull(node2) {
  return (0, import_yaml4.isScalar)(node2) ? isPlain(node2) && /^(?:~|null|Null|NULL|)$/.test(textOf(node2)) : !node2;
}
function textOf(node2) {
  return node2.source ?? "";
}
function booleanOf(node2) {
  const text2 = textOf(node2);
  if (/^(?:y|Y|yes|Yes|YES|on|On|ON)$/.test(text2)) return true;
  if (/^(?:n|N|no|No|NO|off|Off|OFF)$/.test(text2)) return false;
  return strictBooleanOf(node2);
}
function strictBooleanOf(node2) {
  const text2 = textOf(node2);
  return isPlain(node2) && /^(?:true|True|TRUE|false|False|FALSE)$/.test(text2) ? /^t/i.test(text2) : void 0;
}
function integerOf(node2) {
  const [, sign, digits] = /^([+-]?)(\d[\w.+]*)$/.exec(textOf(node2)) ?? [];
  if (!isPlain(node2) || digits === void 0) return void 0;
  const value = Number(digits.replaceAll("_", "").replace(/^0(?=[0-7]+$)/, "0o"));
  if (!Number.isSafeInteger(value)) return void 0;
  return sign === "-" ? 0 - value : value;
}
function guessedValueOf(node2) {
  const text2 = textOf(node2);
  const isNumber = isPlain(node2) && Number.isFinite(Number(text2)) && String(Number(text2)) === text2;
  return strictBooleanOf(node2) ?? (isNumber ? Number(text2) : text2);
}

// src/plan/config/document.ts
var ConfigDocument = class {
  root;
  lineAt;
  targets = /* @__PURE__ */ new Map();
  objections;
  aliasesFollowed = 0;
  characters = 0;
  constructor(text2, objections) {
    this.objections = objections;
    const { documents, lineAt } = parseYaml(text2, { schema: "failsafe" });
    this.lineAt = lineAt;
    const [document, ignored] = documents.filter(({ contents, errors }) => !isNull(contents) || errors.length > 0);
    const error = document?.errors[0];
    if (error) {
      const line = lineAt(error.pos[0]);
      const isPasted = text2.split("\n")[line - 1]?.includes("\xA0");
      const hint = isPasted ? " This line has a no-break space: replace it with a plain one." : "";
      this.stop(`not valid YAML: ${error.message}.${hint}`, line);
    }
    if (ignored) {
      objections.warn(
        "kind reads only the first YAML document, so this one has no effect.",
        this.lineOf(ignored.contents)
      );
    }
    this.root = document?.contents;
    const anchors = /* @__PURE__ */ new Map();
    (0, import_yaml5.visit)(document ?? null, {
      Node: (_, node2) => {
        if ((0, import_yaml5.isAlias)(node2)) this.targets.set(node2, anchors.get(node2.source));
        else if (node2.anchor) anchors.set(node2.anchor, node2);
      }
    });
  }
  lineOf(node2) {
    return this.lineAt(node2?.range?.[0] ?? 0);
  }
  /** The node itself, or the one that an alias stands for. */
  follow(node2) {
    const target = (0, import_yaml5.isAlias)(node2) ? this.targets.get(node2) : node2;
    if ((0, import_yaml5.isAlias)(node2)) {
      if (!target) this.stop(`the alias ${quoted(`*${node2.source}`)} has no anchor before it.`, this.lineOf(node2));
      if (++this.aliasesFollowed > MAX_ALIASES) {
        this.stop(`too many YAML aliases: the limit is ${MAX_ALIASES}, once expanded.`, this.lineOf(node2));
      }
    }
    this.characters += 1 + ((0, import_yaml5.isScalar)(target) ? textOf(target).length : 0);
    if (this.characters > MAX_EXPANDED_CHARACTERS) {
      this.stop(`its aliases expand past the limit of ${MAX_EXPANDED_CHARACTERS} characters.`, this.lineOf(node2));
    }
    return target;
  }
  /** A mapping's own keys win over merged ones, and an earlier merge wins over a later. */
  entries(map2) {
    const entries = /* @__PURE__ */ new Map();
    const merged = [];
    for (const pair of map2.items) {
      const line = this.lineOf(pair.key);
      const key = this.follow(pair.key);
      if (!(0, import_yaml5.isScalar)(key)) this.stop("a key must be plain text. Is there a {{ template }} that was not filled in?", line);
      const name = textOf(key);
      if (name === "<<" && key.type === "PLAIN") merged.push(...this.mergedEntries(pair.value, line));
      else if (entries.has(name)) this.objections.refuse("config-invalid", `${quoted(name)} is set twice.`, line);
      else entries.set(name, { line, value: pair.value });
    }
    for (const [name, entry] of merged.flat()) if (!entries.has(name)) entries.set(name, entry);
    return entries;
  }
  mergedEntries(value, line) {
    return ((0, import_yaml5.isSeq)(value) ? value.items : [value]).map((item) => {
      const map2 = this.follow(item);
      if (!(0, import_yaml5.isMap)(map2)) this.stop('"<<" needs a mapping, or a list of mappings.', line);
      return [...this.entries(map2)];
    });
  }
  stop(message, line) {
    throw this.objections.fatal("config-invalid", message, line);
  }
};

// src/plan/config/schema.ts
var string = { type: "string" };
var boolean = { type: "boolean" };
var integer = { type: "integer" };
var list = (of) => ({ type: "list", of });
var map = (of) => ({ type: "map", of });
var struct = (fields) => ({ type: "struct", fields });
var kubeadmPatches = {
  kubeadmConfigPatches: list(string),
  kubeadmConfigPatchesJSON6902: list(struct({ group: string, version: string, kind: string, patch: string }))
};
var node = struct({
  role: { type: "string", choices: ["control-plane", "worker"] },
  image: string,
  labels: map(string),
  extraMounts: list(
    struct({
      containerPath: string,
      hostPath: string,
      readOnly: boolean,
      selinuxRelabel: boolean,
      propagation: { type: "string", choices: ["None", "HostToContainer", "Bidirectional"] }
    })
  ),
  extraPortMappings: list(
    struct({
      containerPort: integer,
      hostPort: integer,
      listenAddress: string,
      protocol: { type: "string", choices: ["TCP", "UDP", "SCTP"], upperCase: true }
    })
  ),
  ...kubeadmPatches
});
var CLUSTER = struct({
  kind: string,
  apiVersion: string,
  name: string,
  nodes: list(node),
  networking: struct({
    ipFamily: string,
    apiServerPort: integer,
    apiServerAddress: string,
    podSubnet: string,
    serviceSubnet: string,
    disableDefaultCNI: boolean,
    kubeProxyMode: { type: "string", choices: ["iptables", "ipvs", "nftables", "none"] },
    dnsSearch: { ...list(string), since: "v0.18.0" }
  }),
  featureGates: map(boolean),
  runtimeConfig: map(string),
  ...kubeadmPatches,
  containerdConfigPatches: list(string),
  containerdConfigPatchesJSON6902: list(string)
});
function homeOf(field, shape = CLUSTER, path = "") {
  if (shape.type === "list") return homeOf(field, shape.of, `${path}[]`);
  if (shape.type !== "struct") return void 0;
  const prefix = path ? `${path}.` : "";
  if (Object.hasOwn(shape.fields, field)) return path || "the top level";
  return Object.entries(shape.fields).map(([name, child]) => homeOf(field, child, prefix + name)).find(Boolean);
}

// src/plan/config/decode.ts
var API_VERSION = "kind.x-k8s.io/v1alpha4";
var ANY = { type: "any" };
var EXPECTED = {
  string: "text",
  boolean: "true or false, without quotes",
  integer: "a whole number, without quotes",
  list: "a list",
  map: "a mapping",
  struct: "a mapping",
  any: "a value"
};
function decodeConfig(source, objections) {
  try {
    return new Decoder(source, objections).decodeCluster();
  } catch (error) {
    throw error instanceof RangeError ? objections.fatal("config-invalid", "the YAML is nested too deeply.", 1) : error;
  }
}
var Decoder = class {
  doubtfulFields = [];
  document;
  lines;
  objections;
  constructor(source, objections) {
    this.document = new ConfigDocument(source.text, objections);
    this.lines = source.lines;
    this.objections = objections;
  }
  decodeCluster() {
    const { root } = this.document;
    if (!(0, import_yaml7.isMap)(root)) {
      const message = `this is not a kind config, which starts with "kind: Cluster" and "apiVersion: ${API_VERSION}".`;
      throw this.objections.fatal("config-invalid", message, this.document.lineOf(root));
    }
    this.checkHeader(root);
    const config = this.decode(root, CLUSTER, "");
    const nodes = (config.nodes ?? []).map((node2) => ({ role: "control-plane", ...node2 }));
    return { config: { ...config, nodes }, doubtfulFields: this.doubtfulFields };
  }
  /** Under another header the fields are another type's, and objecting to each would bury the cause. */
  checkHeader(root) {
    const entries = this.document.entries(root);
    for (const [field, expected] of Object.entries({ apiVersion: API_VERSION, kind: "Cluster" })) {
      const entry = entries.get(field);
      const value = this.document.follow(entry?.value);
      const text2 = (0, import_yaml7.isScalar)(value) ? textOf(value) : "";
      if (text2 === expected) continue;
      const problem = text2 ? `kind does not read ${field} ${quoted(text2)}` : `${field} is missing`;
      this.objections.refuse(
        "config-invalid",
        `${problem}. Write "${field}: ${expected}".`,
        entry?.line ?? this.document.lineOf(root)
      );
    }
    this.objections.throwIfRefused();
  }
  /** `undefined` for a null, and for a value that was refused. */
  decode(written, shape, path) {
    const node2 = this.document.follow(written);
    if (isNull(node2)) return void 0;
    const value = (0, import_yaml7.isScalar)(node2) ? this.decodeScalar(node2, shape, path) : this.decodeCollection(node2, shape, path);
    if (value === void 0) {
      const found = (0, import_yaml7.isScalar)(node2) ? quoted(textOf(node2)) : (0, import_yaml7.isSeq)(node2) ? "a list" : "a mapping";
      const hint = /Patches\.\d+$/.test(path) ? ' Start a patch with "- |".' : "";
      this.refuse(path, `${path} must be ${EXPECTED[shape.type]}, but is ${found}.${hint}`);
    }
    return value;
  }
  decodeScalar(node2, shape, path) {
    if (shape.type === "any") return guessedValueOf(node2);
    if (shape.type === "boolean") return booleanOf(node2);
    if (shape.type === "integer") return integerOf(node2);
    if (shape.type !== "string") return void 0;
    const text2 = shape.upperCase ? textOf(node2).toUpperCase() : textOf(node2);
    if (text2.includes("\uFFFD")) this.refuse(path, `${path} is not valid UTF-8. Save the file as UTF-8.`);
    if (shape.choices && text2 !== "" && !shape.choices.includes(text2)) {
      this.refuse(path, `${path} is ${quoted(textOf(node2))}. Accepted: ${shape.choices.join(", ")}.`);
    }
    return text2;
  }
  decodeCollection(node2, shape, path) {
    const of = "of" in shape ? shape.of : ANY;
    if ((0, import_yaml7.isSeq)(node2) && (shape.type === "list" || shape.type === "any")) {
      const items = [];
      for (const item of node2.items) {
        this.lines[`${path}.${items.length}`] = this.document.lineOf(item);
        const value = this.decode(item, of, `${path}.${items.length}`);
        if (value !== void 0) items.push(value);
      }
      return items;
    }
    if (!(0, import_yaml7.isMap)(node2) || !["map", "struct", "any"].includes(shape.type)) return void 0;
    const entries = [...this.document.entries(node2)].flatMap(([name, { line, value }]) => {
      const childPath = path ? `${path}.${name}` : name;
      this.lines[childPath] = line;
      if (shape.type !== "struct") {
        return [[name, this.decode(value, of, childPath) ?? (of.type === "any" ? null : of.type === "string" && "")]];
      }
      const decoded = this.decode(value, this.fieldShape(shape.fields, name, childPath), childPath);
      return decoded === void 0 || decoded === "" ? [] : [[name, decoded]];
    });
    return Object.fromEntries(entries);
  }
  fieldShape(fields, name, path) {
    const shape = Object.hasOwn(fields, name) ? fields[name] : void 0;
    if (shape?.since) this.doubtfulFields.push({ path, since: shape.since, description: path });
    if (shape) return shape;
    const home = homeOf(name);
    const hint = home ? ` It belongs in ${home}: check its indentation.` : didYouMean(name, Object.keys(fields));
    this.doubtfulFields.push({ path, description: `unknown field ${quoted(path)}.${hint}` });
    return ANY;
  }
  refuse(path, message) {
    this.objections.refuse("config-invalid", message, this.lines[path]);
  }
};

// src/plan/config/source.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path3 = __toESM(require_path(), 1);

// src/plan/paths.ts
var import_node_os = __toESM(require_os(), 1);
var import_node_path2 = __toESM(require_path(), 1);
function resolveInputPath(workspace, path) {
  return path.startsWith("~/") ? (0, import_node_path2.resolve)((0, import_node_os.homedir)(), path.slice(2)) : (0, import_node_path2.resolve)(workspace, path);
}

// src/plan/config/source.ts
function readConfigSource(config, workspace) {
  const value = config.trim();
  if (/[\r\n]|^\{|^\w+: /.test(value)) {
    checkSize("The inline config", Buffer.byteLength(config));
    return { text: normalise(config), lines: {} };
  }
  const path = resolveInputPath(workspace, value);
  return { file: (0, import_node_path3.relative)(workspace, path).replaceAll(import_node_path3.sep, "/"), text: normalise(decode(read(path, value))), lines: {} };
}
function read(path, asGiven) {
  const unreadable = (reason, fix) => failure("config-invalid", `config: ${quoted(asGiven)} ${reason}.`, { fix });
  if (asGiven.includes("://")) {
    throw unreadable("is a URL", "Download the config in an earlier step and give its path, or write it inline.");
  }
  const attempt = (work) => {
    try {
      return work();
    } catch (error) {
      throw error.code === "ENOENT" ? unreadable(
        `does not exist (looked for ${path})`,
        "Give a path relative to the workspace, and run actions/checkout before this step."
      ) : unreadable(`cannot be read: ${messageOf(error)}`, "Give the path of a file that the runner's user can read.");
    }
  };
  const stats = attempt(() => (0, import_node_fs.statSync)(path));
  if (!stats.isFile()) throw unreadable("is not a file", "Give the path of the YAML file itself.");
  checkSize(asGiven, stats.size);
  return attempt(() => (0, import_node_fs.readFileSync)(path));
}
function checkSize(name, bytes) {
  if (bytes <= MAX_CONFIG_BYTES) return;
  throw failure("config-invalid", `${name} is too large: ${bytes} bytes, and the limit is ${MAX_CONFIG_BYTES}.`, {
    fix: "Check that this is the kind config. Large files belong in extraMounts."
  });
}
function decode(bytes) {
  const [first, second] = bytes;
  if (first === 255 && second === 254 || second === 0) return bytes.toString("utf16le");
  if (first === 254 && second === 255 || first === 0) {
    return bytes.subarray(0, bytes.length & ~1).swap16().toString("utf16le");
  }
  return bytes.toString("utf8");
}
function normalise(text2) {
  return text2.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

// src/plan/config/load.ts
function loadConfig(settings) {
  const source = settings.config === void 0 ? void 0 : readConfigSource(settings.config, settings.workspace);
  const objections = new Objections(source);
  const { config, doubtfulFields } = source ? decodeConfig(source, objections) : { config: { kind: "Cluster", apiVersion: API_VERSION, nodes: [] }, doubtfulFields: [] };
  const nodes = listNodes(config.nodes, settings, objections).map((node2, index) => {
    const image2 = settings.nodeImage ?? node2.image;
    if (image2 !== void 0 && !parseImageReference(image2)) {
      const path = `nodes.${index}.image`;
      throw objections.fatal(
        "config-invalid",
        `${path} is ${quoted(image2)}, which is not an image reference.`,
        objections.lineOf(path)
      );
    }
    return withAbsoluteMounts(image2 ? { ...node2, image: image2 } : node2, settings.workspace);
  });
  return { config: { ...config, nodes }, doubtfulFields, source, objections };
}
function listNodes(listed, { controlPlanes, workers }, objections) {
  const repeat = (role, length) => Array.from({ length }, () => ({ role }));
  if (listed.length === 0) {
    const nodes = [...repeat("control-plane", controlPlanes ?? 1), ...repeat("worker", workers ?? 0)];
    if (nodes.length <= MAX_NODES) return nodes;
    throw objections.fatal(
      "input-invalid",
      `control_planes and workers come to ${nodes.length} nodes. The limit is ${MAX_NODES}.`
    );
  }
  const line = objections.lineOf("nodes");
  if (listed.length > MAX_NODES) {
    throw objections.fatal("config-invalid", `there are ${listed.length} nodes. The limit is ${MAX_NODES}.`, line);
  }
  if (firstControlPlane(listed) < 0) {
    throw objections.fatal("config-invalid", 'there must be at least one node with "role: control-plane".', line);
  }
  if (controlPlanes !== void 0 || workers !== void 0) {
    objections.warn("the config lists its nodes, so the control_planes and workers inputs are ignored.", line);
  }
  return listed;
}

// src/tools/transfer-errors.ts
var import_node_http = __toESM(require_http(), 1);
var Refusal = class extends Error {
};
var BadResponse = class extends Error {
};
var ChecksumMismatch = class extends Error {
};
var HttpStatusError = class extends Error {
  status;
  /** 0 when the server named no time. */
  retryAfterMs;
  constructor({ statusCode = 0, headers }) {
    const retryAfter = headers["retry-after"] ?? "";
    const retryAfterMs = Math.max(
      0,
      /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1e3 : Date.parse(retryAfter) - Date.now() || 0
    );
    const notes = [
      `HTTP ${statusCode} ${import_node_http.STATUS_CODES[statusCode] ?? ""}`.trim(),
      headers["x-ratelimit-remaining"] === "0" && "the rate limit is used up",
      retryAfterMs > 0 && `asked to wait ${formatDuration(retryAfterMs)}`
    ];
    super(notes.filter(Boolean).join(", "));
    this.status = statusCode;
    this.retryAfterMs = retryAfterMs;
  }
};
function statusBehind(failure2) {
  const { cause } = failure2;
  return cause instanceof HttpStatusError ? cause.status : void 0;
}
function isDiskFull(error) {
  return ["ENOSPC", "EDQUOT", "EFBIG"].includes(error.code ?? "");
}
function isWorthRetrying(error) {
  if (error instanceof HttpStatusError) {
    return error.status >= 500 || error.status === 408 || error.status === 429 || error.retryAfterMs > 0;
  }
  return !(error instanceof Refusal) && !isDiskFull(error);
}

// src/tools/download.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs2 = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises2(), 1);
var import_promises2 = __toESM(require_promises(), 1);

// src/tools/request.ts
var import_node_http2 = __toESM(require_http(), 1);
var import_node_https = __toESM(require_https(), 1);

// src/tools/urls.ts
var KIND_DOWNLOAD_URL = "https://github.com/kubernetes-sigs/kind/releases/download";
var KUBECTL_DOWNLOAD_URL = "https://dl.k8s.io";
var CLOUD_PROVIDER_DOWNLOAD_URL = "https://github.com/kubernetes-sigs/cloud-provider-kind/releases/download";
function kindUrls(base, version, platform) {
  const url = `${base}/${version}/kind-${platform}`;
  return { url, checksumUrl: `${url}.sha256sum` };
}
function kubectlUrls(base, version, platform) {
  const file = platform.startsWith("windows") ? "kubectl.exe" : "kubectl";
  const releases = new URL(base).pathname.endsWith("/release") ? base : `${base}/release`;
  const url = `${releases}/${version}/bin/${platform.replace("-", "/")}/${file}`;
  return { url, checksumUrl: `${url}.sha256` };
}
function cloudProviderUrl(base, version, platform) {
  return `${base}/${version}/cloud-provider-kind_${version.slice(1)}_${platform.replace("-", "_")}.tar.gz`;
}
function shownUrl(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

// src/tools/request.ts
var MAX_REDIRECTS = 10;
var GITHUB_API = "https://api.github.com";
async function get(start, token2, signal) {
  let url = new URL(start);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await send(url, headersFor(url, token2), signal);
    const { statusCode = 0, headers } = response;
    if (![301, 302, 303, 307, 308].includes(statusCode) || !headers.location) return response;
    response.destroy();
    url = redirectTarget(url, headers.location);
  }
  throw new Refusal(`more than ${MAX_REDIRECTS} redirects`);
}
function headersFor(url, token2) {
  const headers = { "user-agent": "kind-setup" };
  const isGitHubsToken = /^https:\/\/github\.com\/?$/i.test(process.env.GITHUB_SERVER_URL || "https://github.com");
  return token2 && isGitHubsToken && url.origin === GITHUB_API ? { ...headers, authorization: `Bearer ${token2}` } : headers;
}
function redirectTarget(from, location) {
  if (!URL.canParse(location, from.href)) throw new Refusal("a redirect to something that is not a URL");
  const to = new URL(location, from);
  if (to.protocol !== "https:" && to.protocol !== from.protocol) {
    throw new Refusal(`a redirect away from HTTPS, to ${to.protocol}//${to.host}`);
  }
  if (to.origin === from.origin) Object.assign(to, { username: from.username, password: from.password });
  return to;
}
function proxyNote(url) {
  try {
    const proxy = getProxyUrl(url);
    return proxy ? ` through the proxy ${shownUrl(proxy).slice(0, -1)}` : "";
  } catch {
    return " through a proxy whose address is not valid";
  }
}
function send(url, headers, signal) {
  const agent = new HttpClient().getAgent(url.href);
  if ("proxyOptions" in agent) Object.assign(agent.proxyOptions, { signal });
  return new Promise((resolve3, reject) => {
    signal.throwIfAborted();
    const client = url.protocol === "https:" ? import_node_https.default : import_node_http2.default;
    client.get(url, { agent, headers, signal }, resolve3).on("error", reject);
  });
}

// src/tools/download.ts
var DEFAULTS = { attempts: 4, firstPauseMs: 500, stallMs: 15e3, deadlineMs: 6e5 };
var MAX_RETRY_AFTER_MS = 6e4;
var MAX_FILE_BYTES = 512 * 1024 * 1024;
var MAX_TEXT_BYTES = 16 * 1024 * 1024;
function downloadFile(url, path, expected, options = {}) {
  return withRetries(url, options, MAX_FILE_BYTES, async (body) => {
    const hash = (0, import_node_crypto.createHash)("sha256");
    await (0, import_promises.pipeline)(async function* () {
      for await (const chunk of body) {
        hash.update(chunk);
        yield chunk;
      }
    }, (0, import_node_fs2.createWriteStream)(path));
    const actual = hash.digest("hex");
    if (actual !== expected.sha256) {
      throw new ChecksumMismatch(
        `its SHA-256 checksum is ${actual}, but ${expected.sha256} is expected ${expected.source}`
      );
    }
  });
}
function downloadText(url, parse3, options = {}) {
  return withRetries(url, options, MAX_TEXT_BYTES, async (body) => {
    const chunks = [];
    for await (const chunk of body) chunks.push(chunk);
    return parse3(Buffer.concat(chunks).toString("utf8"));
  });
}
async function withRetries(url, options, maxBytes, consume) {
  const { signal, attempts = DEFAULTS.attempts, firstPauseMs = DEFAULTS.firstPauseMs } = options;
  const deadline = Date.now() + (options.deadlineMs ?? DEFAULTS.deadlineMs);
  let mismatches = 0;
  for (let attempt = 1; ; attempt++) {
    try {
      return await transfer(url, options, { deadline, maxBytes }, consume);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ChecksumMismatch) mismatches++;
      const askedMs = error instanceof HttpStatusError ? error.retryAfterMs : 0;
      const pauseMs = Math.max(askedMs, firstPauseMs * 3 ** (attempt - 1));
      const hasTime = askedMs <= MAX_RETRY_AFTER_MS && Date.now() + pauseMs < deadline;
      if (!isWorthRetrying(error) || attempt >= attempts || mismatches > 1 || !hasTime) {
        throw downloadFailure(url, error, attempt, options.fix);
      }
      info(`Could not download ${shownUrl(url)}: ${reasonOf(error)}. Trying again in ${formatDuration(pauseMs)}.`);
      await (0, import_promises2.setTimeout)(pauseMs, void 0, { signal }).catch(() => signal?.throwIfAborted());
    }
  }
}
async function transfer(url, { signal, token: token2, stallMs = DEFAULTS.stallMs, deadlineMs = DEFAULTS.deadlineMs }, { deadline, maxBytes }, consume) {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const cancel = () => controller.abort();
  const stall = setTimeout(
    () => controller.abort(new BadResponse(`it stalled, with no data for ${formatDuration(stallMs)}`)),
    stallMs
  );
  const limit = setTimeout(
    () => controller.abort(new Refusal(`it was not done after ${formatDuration(deadlineMs)}`)),
    deadline - Date.now()
  );
  signal?.addEventListener("abort", cancel);
  let response;
  try {
    response = await get(url, token2, controller.signal);
    if (response.statusCode !== 200) throw new HttpStatusError(response);
    return await consume(checkedBody(response, maxBytes, () => stall.refresh()));
  } catch (error) {
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    clearTimeout(stall);
    clearTimeout(limit);
    signal?.removeEventListener("abort", cancel);
    response?.destroy();
  }
}
async function* checkedBody(response, maxBytes, onData) {
  let bytes = 0;
  try {
    for await (const chunk of response) {
      onData();
      if (bytes === 0 && /^\s*<(?:!doctype|html|head|body|!--)/i.test(chunk.toString("utf8", 0, 512))) {
        throw new BadResponse("the answer is an HTML page, such as a proxy's sign-in or error page");
      }
      bytes += chunk.length;
      if (bytes > maxBytes) throw new Refusal(`it is larger than the limit of ${maxBytes} bytes`);
      yield chunk;
    }
  } catch (error) {
    if (error.code !== "ECONNRESET") throw error;
    throw new BadResponse(`it was cut off after ${bytes} of ${response.headers["content-length"] ?? "its"} bytes`);
  }
  if (bytes === 0) throw new BadResponse("the answer is empty");
}
function downloadFailure(url, error, attempts, fix) {
  const tries = attempts > 1 ? ` (${attempts} tries)` : "";
  const detail = `${shownUrl(url)}${proxyNote(url)}: ${reasonOf(error)}${tries}.`;
  if (error instanceof ChecksumMismatch) return failure("checksum-mismatch", `Refused ${detail}`);
  if (isDiskFull(error)) return failure("disk-full", `The disk is full, so could not save ${detail}`);
  return Object.assign(failure("download-failed", `Could not download ${detail}`, fix ? { fix } : {}), { cause: error });
}
function reasonOf(error) {
  return error instanceof AggregateError ? error.errors.map(messageOf).join(", ") : messageOf(error);
}

// src/plan/releases/notes.ts
var MAX_LINE_LENGTH = 1e3;
var IMAGE = /kindest\/node:(v[\w.-]{1,40})@(sha256:[\da-f]{64})(?![\da-z])/;
var LIST_ITEM = /^[-*+]\s+(?:v?\d[\w.-]*:\s+)?`?(?:docker\.io\/)?kindest\/node:[\w.-]+@sha256:[\da-f]{64}\s*`?$/;
function parseReleaseNotes(notes) {
  const listed = /* @__PURE__ */ new Map();
  const announced = [];
  for (const line of withoutComments(notes).split(/[\r\n]/)) {
    const [, tag = "", digest] = line.length <= MAX_LINE_LENGTH && IMAGE.exec(line) || [];
    if (!digest || parseVersion(tag) !== tag) continue;
    if (!LIST_ITEM.test(line.trim())) {
      if (/default/i.test(line)) announced.push(digest);
    } else if (!listed.has(tag)) {
      listed.set(tag, digest);
    }
  }
  const versions = [...listed.keys()];
  const announcedDigests = new Set(announced);
  const defaultKubernetes = versions.find((version) => announcedDigests.has(listed.get(version) ?? "")) ?? versions[0];
  const images = Object.fromEntries(newestFirst(versions).map((version) => [version, listed.get(version) ?? ""]));
  return { defaultKubernetes, images };
}
function withoutComments(markdown) {
  const [start = "", ...rest] = markdown.split("<!--");
  return start + rest.map((part) => part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : "").join("");
}

// src/plan/releases/github.ts
var RELEASES_URL = "https://api.github.com/repos/kubernetes-sigs/kind/releases";
async function askGitHub(url, parse3, options) {
  const read2 = (text2) => {
    const value = parse3(parseJson(text2));
    if (value === void 0) throw new BadResponse("the answer does not describe a release");
    return value;
  };
  try {
    return await downloadText(url, read2, options);
  } catch (error) {
    const rejected = options.token && statusBehind(error) === 401;
    if (rejected) return downloadText(url, read2, { ...options, token: void 0 });
    throw error;
  }
}
function releaseFrom(json, knownTag) {
  if (typeof json !== "object" || json === null) return void 0;
  const { tag_name: tag = knownTag, body } = json;
  const version = typeof tag === "string" ? parseVersion(tag) : void 0;
  return version ? { version, ...parseReleaseNotes(typeof body === "string" ? body : ""), binaries: {} } : void 0;
}
function parseJson(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}

// src/plan/releases/node-image.ts
var REPOSITORY = "kindest/node";
function highestImage(release, request) {
  return newestFirst(Object.keys(release.images)).find((version) => satisfies(version, request));
}
function pinImage(text2, release) {
  const image2 = describeImage(text2, release);
  const reference = parseImageReference(text2);
  if (!image2.isOfficial || !reference?.tag || reference.digest) return image2;
  const { tag } = reference;
  const digest = parseVersion(tag) === tag ? nearestRelease(release, tag)?.images[tag] : void 0;
  return digest ? describeImage(formatImageReference({ ...reference, digest }), release) : image2;
}
function imageFor(request, release) {
  const version = request === void 0 ? release.defaultKubernetes : versionFor(request, release);
  if (version) return pinImage(`${REPOSITORY}:${version}`, release);
  if (Object.keys(release.images).length === 0) {
    throw failure("image-not-found", `The release notes of kind ${release.version} list no node image.`, {
      fix: "Set node_image to an image for this release, with its digest."
    });
  }
  const minors = newestFirst([release, ...catalogue.releases].flatMap(({ images }) => Object.keys(images))).map(minorOf);
  throw failure("image-not-found", `kubernetes_version: no known kind release has a node image for "${request}".`, {
    fix: `Choose a version from ${minors.at(-1)} to ${minors[0]}; kind ${release.version} has ${Object.keys(release.images).join(", ")}. For a newer Kubernetes, set version to a kind release that has it, or set node_image.`
  });
}
function describeImage(text2, release) {
  const reference = parseImageReference(text2) ?? { repository: text2 };
  const { digest, tag, repository } = reference;
  const isKindsBuild = `/${repository}`.endsWith(`/${REPOSITORY}`);
  const taggedVersion = versionInTag(tag ?? "", isKindsBuild);
  const versionIn = ({ images }) => Object.keys(images).find((version) => images[version] === digest);
  const publisher = [release, ...catalogue.releases].findLast(versionIn);
  const unlisted = digest ? "unlisted-digest" : "unpinned";
  return {
    reference: text2,
    origin: versionIn(release) ? "this-release" : publisher ? "other-release" : unlisted,
    isOfficial: qualifiedName(reference) === `docker.io/${REPOSITORY}`,
    kubernetesVersion: (publisher && versionIn(publisher)) ?? taggedVersion,
    publishedBy: publisher?.version,
    taggedVersion,
    isVersionCertain: isKindsBuild || publisher !== void 0
  };
}
function versionInTag(tag, isKindsBuild) {
  const version = parseVersion(/^v?1\.\d+\.\d+(?:-(?:alpha|beta|rc)\.\d+)?(?![\d.])/.exec(tag)?.[0] ?? "");
  return version && (isKindsBuild || atLeast(version, "v1.16.0")) ? version : void 0;
}
function versionFor(request, release) {
  if (isExact(request)) return request;
  const source = nearestRelease(release, request);
  return source && highestImage(source, request);
}
function nearestRelease(release, request) {
  if (highestImage(release, request)) return release;
  const order = newestFirst([...new Set([release, ...catalogue.releases].map(({ version }) => version))]);
  const distance = ({ version }) => Math.abs(order.indexOf(version) - order.indexOf(release.version));
  const cannotLoad = ({ version }) => kindNeededToLoad(release.version, { publishedBy: version }) ? 1 : 0;
  return catalogue.releases.filter((other) => highestImage(other, request)).reverse().sort((a, b) => cannotLoad(a) - cannotLoad(b) || distance(a) - distance(b))[0];
}

// src/plan/releases/choose-release.ts
var ONE_QUICK_TRY = { attempts: 1, deadlineMs: 3e3 };
async function chooseRelease(request) {
  const { version } = request.settings;
  if (version === void 0) return defaultRelease(request);
  if (version === "latest") return latestRelease(request);
  return cataloguedRelease(version) ?? uncataloguedRelease(version, request);
}
function newestReleaseWith(request) {
  const find = (range) => catalogue.releases.find((release) => highestImage(release, range));
  return find(request) ?? (isExact(request) ? find(minorOf(request)) : void 0);
}
function defaultRelease({ settings, images, objections }) {
  const preferred = settings.kubernetesVersion && newestReleaseWith(settings.kubernetesVersion) || newestRelease;
  const unbootable = images.map((image2) => describeImage(image2, preferred).kubernetesVersion).find((version) => version && whyCannotBoot(preferred.version, version));
  const able = unbootable && newestReleaseWith(unbootable);
  if (!able || settings.installOnly) return preferred;
  objections.warn(
    `Using kind ${able.version}, as ${preferred.version} cannot boot Kubernetes ${unbootable}. Set "version: ${able.version}" to confirm it.`
  );
  return able;
}
async function latestRelease({ settings, objections, signal }) {
  try {
    const url = `${settings.releasesUrl ?? RELEASES_URL}/latest`;
    const release = await askGitHub(url, releaseFrom, { token: settings.token, signal });
    return cataloguedRelease(release.version) ?? release;
  } catch (error) {
    signal?.throwIfAborted();
    objections.warn(
      `Using kind ${newestRelease.version}, the newest that this action knows, as the latest release could not be looked up. ${messageOf(error)}`
    );
    return newestRelease;
  }
}
async function uncataloguedRelease(version, request) {
  const { settings, notes, objections, signal } = request;
  const withoutNotes = { version, images: {}, binaries: {} };
  const isTooOld = !atLeast(version, oldestRelease.version);
  const unknown = (reason) => failure(
    "input-invalid",
    `version: "${version}" ${reason}. Accepted: a kind release from ${oldestRelease.version} on, such as ${newestRelease.version}, or latest.`
  );
  if (isTooOld && !settings.installOnly) throw unknown("is too old");
  if (isTooOld || notes === "none") return withoutNotes;
  try {
    const url = `${settings.releasesUrl ?? RELEASES_URL}/tags/${version}`;
    const fix = "Check that the runner can reach api.github.com, or set node_image to an image with its digest.";
    const options = { token: settings.token, signal, fix, ...notes === "optional" && ONE_QUICK_TRY };
    return { ...await askGitHub(url, (json) => releaseFrom(json, version), options), version };
  } catch (error) {
    signal?.throwIfAborted();
    if (notes === "required") {
      throw statusBehind(error) === 404 ? unknown("is not a release of kind on GitHub") : error;
    }
    if (notes === "useful")
      objections.warn(`Going on without the release notes of kind ${version}. ${messageOf(error)}`);
    return withoutNotes;
  }
}

// src/plan/releases/image-checks.ts
function checkImages(nodes, images, release, settings, objections) {
  const request = settings.kubernetesVersion;
  const controlPlaneVersion = images[firstControlPlane(nodes)]?.kubernetesVersion;
  const checked = /* @__PURE__ */ new Set();
  images.forEach((image2, index) => {
    if (checked.has(image2.reference)) return;
    checked.add(image2.reference);
    const isNamed = nodes[index]?.image !== void 0;
    const line = isNamed && !settings.nodeImage ? objections.lineOf(`nodes.${index}.image`) : void 0;
    checkBoots(image2, release, objections, line);
    for (const doubt of doubtsAbout(image2, release)) objections.warn(doubt, line);
    const version = image2.kubernetesVersion;
    if (version === void 0) return;
    if (request && isNamed && !satisfies(version, request)) {
      objections.warn(
        `kubernetes_version is ${request}, but the image ${image2.reference} wins, and is ${version}.`,
        line
      );
    }
    if (request && !isNamed && !isExact(request) && image2.origin === "other-release") {
      objections.warn(
        `kind ${release.version} has no image for Kubernetes ${request}, so the one of kind ${image2.publishedBy} is used. Leave version unset to get a release that has it.`
      );
    }
    if (controlPlaneVersion && !atLeast(controlPlaneVersion, `v${minorOf(version)}.0`)) {
      objections.warn(
        `a node has Kubernetes ${version}, newer than the control plane's ${controlPlaneVersion}, and may fail to join. Give every node an image, or set node_image.`,
        objections.lineOf(`nodes.${index}`)
      );
    }
  });
}
function checkBoots(image2, release, objections, line) {
  const version = image2.kubernetesVersion;
  const reason = version && image2.origin !== "this-release" && whyCannotBoot(release.version, version);
  if (!reason) return;
  const detail = `kind ${release.version} cannot boot Kubernetes ${version} (${image2.reference}): ${reason}.`;
  if (!image2.isVersionCertain) return objections.warn(`Going by the image's tag, ${detail}`, line);
  const other = newestReleaseWith(version);
  const pair = other ? `kind ${other.version} with Kubernetes ${highestImage(other, version) ?? highestImage(other, minorOf(version))}` : `kind ${newestRelease.version} with Kubernetes ${newestRelease.defaultKubernetes}`;
  const own = release.defaultKubernetes && (other || release !== newestRelease);
  throw failure("image-incompatible", detail, {
    fix: `Use ${pair}${own ? `, or kind ${release.version} with Kubernetes ${release.defaultKubernetes}` : ""}. With only kubernetes_version set, a matching kind is chosen for you.`,
    config: objections.locate(line)
  });
}
function doubtsAbout(image2, release) {
  const { reference, origin, isOfficial, taggedVersion, kubernetesVersion: kubernetesVersion2 } = image2;
  const doubts = [];
  if (isOfficial && origin === "unpinned") {
    const listed = Object.keys(release.images).join(", ");
    const advice = listed ? `, or use a version that kind ${release.version} lists: ${listed}` : "";
    doubts.push(
      `${reference} has no published digest. kind's tags are pushed again for new releases, so the image can change or stop working. Add its @sha256 digest${advice}.`
    );
  }
  if (taggedVersion && taggedVersion !== kubernetesVersion2) {
    doubts.push(`${reference} is Kubernetes ${kubernetesVersion2}: its digest decides, not its tag.`);
  }
  const needed = image2.isVersionCertain && kindNeededToLoad(release.version, image2);
  if (needed) {
    doubts.push(
      `"kind load" of kind ${release.version} fails on ${reference}, whose containerd is newer than it knows. That needs kind ${needed} or later.`
    );
  }
  return doubts;
}

// src/plan/tools-plan.ts
async function planTools(settings, signal) {
  const objections = new Objections();
  const { kubectlVersion, kubernetesVersion: request, nodeImage, clusterName: clusterName2 = DEFAULT_CLUSTER_NAME } = settings;
  const exact = request && isExact(request) ? request : void 0;
  const named = nodeImage && pinImage(nodeImage, newestRelease).kubernetesVersion;
  const notes = kubectlVersion || named || exact ? "none" : "useful";
  const release = await chooseRelease({ settings, images: [], notes, objections, signal });
  const image2 = nodeImage ? pinImage(nodeImage, release) : imageIfAny(request, release);
  let kubernetesVersion2 = image2?.kubernetesVersion ?? imageIfAny(request, release)?.kubernetesVersion;
  if (!kubernetesVersion2 && !kubectlVersion) {
    kubernetesVersion2 = release.defaultKubernetes ?? newestRelease.defaultKubernetes;
    objections.warn(
      `No node image is known for these inputs, so kubectl is ${kubernetesVersion2}. Set kubectl_version to choose another.`
    );
  }
  return {
    release,
    plan: {
      kindVersion: release.version,
      kubernetesVersion: kubernetesVersion2,
      nodeImage: image2?.reference ?? "",
      imageOrigin: image2?.origin ?? "unpinned",
      clusterName: clusterName2,
      nodes: [],
      config: { kind: "Cluster", apiVersion: API_VERSION, name: clusterName2, nodes: [] },
      waitMs: 0,
      timeoutMs: 0,
      warnings: objections.warnings
    }
  };
}
function imageIfAny(request, release) {
  try {
    return imageFor(request, release);
  } catch {
    return void 0;
  }
}

// src/plan/plan.ts
var WAIT = { baseMs: 12e4, perFurtherNodeMs: 3e4 };
var TIMEOUT = { baseMs: 3e5, perFurtherNodeMs: 6e4 };
async function makePlan(settings, signal) {
  if (settings.installOnly) return planTools(settings, signal);
  const loaded = loadConfig(settings);
  const { config, objections } = loaded;
  const clusterName2 = chooseClusterName(settings, loaded);
  const named = config.nodes.flatMap((node2) => node2.image ?? []);
  const release = await chooseRelease({ settings, images: named, notes: notesNeed(config.nodes), objections, signal });
  const request = settings.kubernetesVersion;
  const images = config.nodes.map(({ image: image2 }) => image2 ? pinImage(image2, release) : imageFor(request, release));
  if (request && isExact(request)) for (const image2 of images) image2.kubernetesVersion ??= request;
  checkConfig(loaded, settings, release.version, images);
  objections.throwIfRefused();
  checkImages(config.nodes, images, release, settings, objections);
  const imageOf = (index) => images[index];
  const main = imageOf(firstControlPlane(config.nodes));
  const nodes = config.nodes.map((node2, index) => ({ ...node2, image: imageOf(index).reference }));
  const versions = {
    kindVersion: release.version,
    kubernetesVersion: main.kubernetesVersion,
    imageRelease: main.origin === "this-release" ? release.version : main.publishedBy
  };
  const plan = {
    ...versions,
    nodeImage: main.reference,
    imageOrigin: main.origin,
    loadBalancerImage: release.loadBalancerImage,
    clusterName: clusterName2,
    nodes: nodes.map(({ role, image: image2 }, index) => ({ name: nodeName(clusterName2, nodes, index), role, image: image2 })),
    config: withAdditions({ ...config, name: clusterName2, nodes }, settings, versions),
    configSource: loaded.source,
    ...timeLimits(settings, nodes.length),
    warnings: objections.warnings
  };
  return { plan, release };
}
function notesNeed(nodes) {
  if (nodes.some(({ image: image2 }) => image2 === void 0)) return "required";
  return nodes.every(({ image: image2 }) => image2?.includes("@")) ? "optional" : "useful";
}
function timeLimits(settings, nodeCount) {
  const scaled = ({ baseMs, perFurtherNodeMs }) => baseMs + perFurtherNodeMs * (nodeCount - 1);
  const waitMs = settings.waitMs ?? scaled(WAIT);
  return { waitMs, timeoutMs: settings.timeoutMs ?? scaled(TIMEOUT) + Math.max(0, waitMs - scaled(WAIT)) };
}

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

// src/plan/inputs/formats.ts
var CONTROL_CHARACTER = new RegExp("\\p{Cc}", "u");
function text(accepted, isValid) {
  return { accepted, parse: (value) => isValid(value) ? value : void 0 };
}
function oneOf(...choices) {
  return {
    accepted: `${choices.slice(0, -1).join(", ")} or ${String(choices.at(-1))}`,
    parse: (value) => choices.find((choice) => String(choice) === value.toLowerCase())
  };
}
function integer2(min, max) {
  return {
    accepted: `a whole number from ${min} to ${max}`,
    parse: (value) => /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : void 0
  };
}
function duration({ allowZero }) {
  return {
    accepted: `a duration with a unit, such as 90s, 5m or 1m30s, up to ${MAX_DURATION_HOURS}h${allowZero ? ", or 0" : ""}`,
    parse(value) {
      const ms = parseDuration(value);
      return ms !== void 0 && ms <= MAX_DURATION_HOURS * 36e5 && (ms > 0 || allowZero) ? ms : void 0;
    }
  };
}
function versionOr(word, example) {
  return {
    accepted: `a full version such as ${example}, or ${word}`,
    parse: (value) => value.toLowerCase() === word ? word : parseVersion(value)
  };
}
var boolean2 = oneOf(true, false);
var kubernetesVersion = {
  accepted: "a minor version such as 1.34, a full one such as v1.34.3, a semver range, or latest",
  parse: parseKubernetesRequest
};
var image = text(
  "an image reference: [registry/]name[:tag][@sha256:<64 hex digits>], with the name in lower case",
  (value) => parseImageReference(value) !== void 0
);
var imageOrArchive = text(
  'on each line, one image reference or the path of one archive, not starting with "-"',
  (value) => parseImageReference(value) !== void 0 || !value.startsWith("-") && !CONTROL_CHARACTER.test(value) && /^[.~]{0,2}\/|\.(?:tar|tgz|gz|zst|xz|bz2|oci)$/i.test(value)
);
var clusterName = text(CLUSTER_NAME_RULE, isClusterName);
var hostName = text(
  'a host name of 2 to 63 letters, digits, "." and "-", starting and ending with a letter or digit',
  (value) => /^[a-z\d][a-z\d.-]{0,61}[a-z\d]$/i.test(value)
);
var filePath = {
  ...text(
    'the path of one file, not starting with "-"',
    (value) => !value.startsWith("-") && !CONTROL_CHARACTER.test(value)
  ),
  // Several lines are likely to be a kubeconfig itself, with its keys.
  show: (value) => value.includes("\n") ? "a text of several lines" : quoted(value)
};
var artifactName = text(
  'at most 200 characters, with none of " : < > | * ? \\ /',
  (value) => value.length <= 200 && !/[":<>|*?\\/]/.test(value) && !CONTROL_CHARACTER.test(value)
);
var sha256 = {
  accepted: "a SHA-256 checksum: 64 hex digits",
  parse: (value) => /^(?:sha256:)?([a-f\d]{64})$/.exec(value.toLowerCase())?.[1]
};
var token = {
  ...text("a GitHub token: printable ASCII without spaces", (value) => /^[!-~]+$/.test(value)),
  show: () => "the value"
};
function parseBaseUrl(value) {
  const url = /^https?:\/\/[^\s?#]+$/i.test(value) && URL.canParse(value) ? new URL(value) : void 0;
  return url && /^[\w[]/.test(url.hostname) ? url : void 0;
}
function withoutTrailingSlashes({ href }) {
  let end = href.length;
  while (href[end - 1] === "/") end--;
  return href.slice(0, end);
}
function showUrl(value) {
  return quoted(value.replace(/^([a-z]+:\/\/)?.*@/is, "$1***@").replace(/([?#]).+/s, "$1***"));
}
var downloadUrl = {
  accepted: "an http:// or https:// base URL without a query",
  parse(value) {
    const url = parseBaseUrl(value);
    return url && withoutTrailingSlashes(url);
  },
  show: showUrl
};
var mirrorUrl = {
  accepted: "a registry such as mirror.gcr.io or http://10.0.0.5:5000, without credentials or a query",
  parse(value) {
    const url = parseBaseUrl(value.includes("://") ? value : `https://${value}`);
    const plain = url && !url.username && !url.password && /^[\w.:[\]/-]+$/.test(url.href);
    return plain ? withoutTrailingSlashes(url) : void 0;
  },
  show: showUrl
};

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

// src/plan/settings.ts
function readSettings(input, workspace) {
  const inputs = new InputReader(input);
  const kubeconfig = inputs.read("kubeconfig", filePath);
  const settings = {
    workspace,
    version: inputs.read("version", versionOr("latest", newestRelease.version)),
    kubernetesVersion: inputs.read("kubernetes_version", kubernetesVersion),
    nodeImage: inputs.read("node_image", image),
    // Not trimmed: the first line's indentation is part of an inline config.
    config: input("config").trim() === "" ? void 0 : input("config"),
    clusterName: inputs.read("cluster_name", clusterName),
    kubeconfig: kubeconfig && resolveInputPath(workspace, kubeconfig),
    controlPlanes: inputs.read("control_planes", integer2(1, MAX_NODES)),
    workers: inputs.read("workers", integer2(0, MAX_NODES - 1)),
    waitMs: inputs.read("wait", duration({ allowZero: true })),
    timeoutMs: inputs.read("timeout", duration({ allowZero: false })),
    pullTimeoutMs: inputs.read("pull_timeout", duration({ allowZero: false })) ?? 15 * 6e4,
    retries: inputs.read("retries", integer2(0, MAX_RETRIES)) ?? 2,
    verbosity: inputs.read("verbosity", integer2(0, 2 ** 31 - 1)) ?? 0,
    kubectlVersion: inputs.read("kubectl_version", versionOr("none", "v1.34.3")),
    installOnly: inputs.read("install_only", boolean2) ?? false,
    cleanup: inputs.read("cleanup", boolean2) ?? true,
    ignoreFailedClean: inputs.read("ignore_failed_clean", boolean2) ?? true,
    registry: readRegistry(inputs),
    cloudProvider: inputs.read("cloud_provider", boolean2) ?? false,
    tuneSysctls: inputs.read("tune_sysctls", oneOf(true, false, "privileged")) ?? true,
    tuneCluster: inputs.read("tune_cluster", boolean2) ?? true,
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
    report: readReport(inputs)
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
    artifactRetentionDays: inputs.read("artifact_retention_days", integer2(1, 400)) ?? 7,
    redact: inputs.lines("redact")
  };
}
function readRegistry(inputs) {
  const enabled = inputs.read("registry", boolean2);
  const registry = {
    image: inputs.read("registry_image", image) ?? catalogue.registryImage,
    name: inputs.read("registry_name", hostName) ?? "kind-registry",
    port: inputs.read("registry_port", integer2(1, 65535)) ?? 5e3,
    enableDelete: inputs.read("registry_enable_delete", boolean2) ?? false
  };
  return enabled ? registry : void 0;
}

export {
  KUBEADM_PATCH_FOLDER,
  isTuned,
  withoutTuning,
  blamedSetting,
  hasLoadBalancer,
  firstControlPlane,
  quoted,
  didYouMean,
  require_net,
  BadResponse,
  isDiskFull,
  require_promises2 as require_promises,
  CLOUD_PROVIDER_DOWNLOAD_URL,
  kindUrls,
  kubectlUrls,
  cloudProviderUrl,
  shownUrl,
  downloadFile,
  downloadText,
  makePlan,
  INPUT_NAMES,
  readSettings,
  readReportSettings
};
