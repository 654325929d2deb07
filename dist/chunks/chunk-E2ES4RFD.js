import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  API_VERSION,
  Objections,
  checkMounts,
  loadConfig,
  parseYaml,
  withTuning
} from "./chunk-POXSNZQ3.js";
import {
  downloadText,
  oldStyleMirrors,
  statusBehind,
  withMirrors
} from "./chunk-LU6OWLYF.js";
import {
  MAX_ALIASES,
  didYouMean,
  quoted
} from "./chunk-PDFGXTUC.js";
import {
  require_net
} from "./chunk-5JD4QR2H.js";
import {
  messageOf
} from "./chunk-DZEALG4R.js";
import {
  atLeast,
  catalogue,
  cataloguedRelease,
  hasContainerd2,
  isExact,
  kindNeededToLoad,
  kubeadmApi,
  minorOf,
  newestFirst,
  newestRelease,
  oldestRelease,
  parseVersion,
  satisfies,
  whyCannotBoot
} from "./chunk-LJVALREA.js";
import {
  formatImageReference,
  hasKindsTag,
  parseImageReference,
  qualifiedName
} from "./chunk-EYIFVPTU.js";
import {
  CLUSTER_NAME_RULE,
  failure,
  firstControlPlane,
  hasLoadBalancer,
  isClusterName,
  maxClusterNameLength,
  nodeName
} from "./chunk-DNMGOZCY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/model/dropped-gates.json
var dropped_gates_default = {
  "1.16": [
    "CSIPersistentVolume",
    "CustomPodDNS",
    "DebugContainers",
    "ExperimentalCriticalPodAnnotation",
    "HugePages",
    "KubeletPluginsWatcher",
    "PodReadinessGates",
    "VolumeScheduling"
  ],
  "1.17": [
    "EnableAggregatedDiscoveryTimeout",
    "GCERegionalPersistentDisk",
    "MountContainers",
    "PersistentLocalVolumes",
    "RequestManagement"
  ],
  "1.18": [
    "CustomResourceDefaulting",
    "CustomResourcePublishOpenAPI",
    "CustomResourceSubresources",
    "CustomResourceValidation",
    "CustomResourceWebhookConversion",
    "PodPriority",
    "ResourceQuotaScopeSelectors",
    "ScheduleDaemonSetPods",
    "TaintNodesByCondition"
  ],
  "1.19": [
    "DynamicAuditing",
    "PodShareProcessNamespace",
    "ResourceLimitsPriorityFunction",
    "VolumeSubpathEnvExpansion"
  ],
  "1.20": ["DefaultIngressClass", "ServiceLoadBalancerFinalizer", "SupportIPVSProxyMode", "TaintBasedEvictions"],
  "1.21": [
    "AttachVolumeLimit",
    "BlockVolume",
    "CSIBlockVolume",
    "CSIDriverRegistry",
    "CSIMigrationAWSComplete",
    "CSIMigrationAzureDiskComplete",
    "CSIMigrationAzureFileComplete",
    "CSIMigrationGCEComplete",
    "CSIMigrationOpenStackComplete",
    "CSINodeInfo",
    "EvenPodsSpread",
    "HyperVContainer",
    "RotateKubeletClientCertificate",
    "TokenRequest",
    "TokenRequestProjection",
    "VolumePVCDataSource",
    "WindowsGMSA",
    "WindowsRunAsUserName"
  ],
  "1.22": [
    "BalanceAttachedNodeVolumes",
    "CRIContainerLogRotation",
    "CSIMigrationvSphereComplete",
    "ExternalPolicyForExternalIP",
    "LegacyNodeRoleBehavior",
    "NodeDisruptionExclusion",
    "RootCAConfigMap",
    "RunAsGroup",
    "SCTPSupport",
    "ServiceAppProtocol",
    "ServiceNodeExclusion",
    "ServiceTopology",
    "VolumeSnapshotDataSource"
  ],
  "1.23": [
    "AllowInsecureBackendProxy",
    "BoundServiceAccountTokenVolume",
    "CronJobControllerV2",
    "NodeLease",
    "ServiceAccountIssuerDiscovery",
    "StartupProbe",
    "SupportNodePidsLimit",
    "SupportPodPidsLimit",
    "Sysctls"
  ],
  "1.24": [
    "HugePageStorageMediumSize",
    "ImmutableEphemeralVolumes",
    "NamespaceDefaultLabelName",
    "RuntimeClass",
    "SetHostnameAsFQDN",
    "StreamingProxyRedirects",
    "ValidateProxyRedirects",
    "WarningHeaders"
  ],
  "1.25": [
    "CSIServiceAccountToken",
    "CSIVolumeFSGroupPolicy",
    "ConfigurableFSGroupPolicy",
    "EndpointSlice",
    "EndpointSliceNodeName",
    "EndpointSliceProxying",
    "GenericEphemeralVolume",
    "IngressClassNamespacedParams",
    "PodDisruptionBudget",
    "SelectorIndex",
    "StorageObjectInUseProtection",
    "TTLAfterFinished",
    "VolumeSubpath",
    "WindowsEndpointSliceProxying"
  ],
  "1.26": [
    "CSIMigrationOpenStack",
    "CSRDuration",
    "DefaultPodTopologySpread",
    "DynamicKubeletConfig",
    "IndexedJob",
    "NonPreemptingPriority",
    "PodAffinityNamespaceSelector",
    "PodOverhead",
    "PreferNominatedNode",
    "ServiceLBNodePortControl",
    "ServiceLoadBalancerClass",
    "SuspendJob"
  ],
  "1.27": [
    "CSIInlineVolume",
    "CSIMigration",
    "CSIMigrationAWS",
    "CSIMigrationAzureDisk",
    "ControllerManagerLeaderMigration",
    "DaemonSetUpdateSurge",
    "EphemeralContainers",
    "ExpandCSIVolumes",
    "ExpandInUsePersistentVolumes",
    "ExpandPersistentVolumes",
    "IPv6DualStack",
    "IdentifyPodOS",
    "LocalStorageCapacityIsolation",
    "NetworkPolicyEndPort",
    "StatefulSetMinReadySeconds"
  ],
  "1.28": [
    "AdvancedAuditing",
    "CSIMigrationGCE",
    "CSIStorageCapacity",
    "DelegateFSGroupToCSIDriver",
    "DevicePlugins",
    "DisableAcceleratorUsageMetrics",
    "DryRun",
    "EndpointSliceTerminatingCondition",
    "KubeletCredentialProviders",
    "MixedProtocolLBService",
    "NetworkPolicyStatus",
    "PodHasNetworkCondition",
    "PodSecurity",
    "ServiceIPStaticSubrange",
    "ServiceInternalTrafficPolicy",
    "UserNamespacesStatelessPodsSupport",
    "WindowsHostProcessContainers"
  ],
  "1.29": [
    "CSIMigrationvSphere",
    "CronJobTimeZone",
    "DownwardAPIHugePages",
    "GRPCContainerProbe",
    "JobMutableNodeSchedulingDirectives",
    "JobTrackingWithFinalizers",
    "LegacyServiceAccountTokenNoAutoGeneration",
    "MultiCIDRRangeAllocator",
    "OpenAPIV3",
    "ProbeTerminationGracePeriod",
    "RetroactiveDefaultStorageClass",
    "SeccompDefault",
    "TopologyManager"
  ],
  "1.30": [
    "APISelfSubjectReview",
    "CSIMigrationAzureFile",
    "ExpandedDNSConfig",
    "ExperimentalHostUserNamespaceDefaulting",
    "IPTablesOwnershipCleanup",
    "KubeletPodResources",
    "KubeletPodResourcesGetAllocatable",
    "LegacyServiceAccountTokenTracking",
    "MinimizeIPTablesRestore",
    "ProxyTerminatingEndpoints",
    "RemoveSelfLink",
    "SecurityContextDeny"
  ],
  "1.31": [
    "APIPriorityAndFairness",
    "CSIMigrationRBD",
    "CSINodeExpandSecret",
    "ConsistentHTTPGetHandlers",
    "CustomResourceValidationExpressions",
    "DefaultHostNetworkHostPortsInPodTemplates",
    "InTreePluginAWSUnregister",
    "InTreePluginAzureDiskUnregister",
    "InTreePluginAzureFileUnregister",
    "InTreePluginGCEUnregister",
    "InTreePluginOpenStackUnregister",
    "InTreePluginRBDUnregister",
    "InTreePluginvSphereUnregister",
    "JobReadyPods",
    "ReadWriteOncePod",
    "ServiceNodePortStaticSubrange",
    "SkipReadOnlyValidationGCE"
  ],
  "1.32": [
    "CloudDualStackNodeIPs",
    "DRAControlPlaneController",
    "HPAContainerMetrics",
    "KMSv2",
    "KMSv2KDF",
    "LegacyServiceAccountTokenCleanUp",
    "MinDomainsInPodTopologySpread",
    "NewVolumeManagerReconstruction",
    "NodeOutOfServiceVolumeDetach",
    "PodHostIPs",
    "ServerSideApply",
    "ServerSideFieldValidation",
    "StableLoadBalancerNodeSet",
    "ValidatingAdmissionPolicy",
    "ZeroLimitedNominalConcurrencyShares"
  ],
  "1.33": [
    "APIListChunking",
    "AdmissionWebhookMatchConditions",
    "AggregatedDiscoveryEndpoint",
    "AppArmor",
    "AppArmorFields",
    "CPUManager",
    "DisableCloudProviders",
    "DisableKubeletCloudCredentialProviders",
    "EfficientWatchResumption",
    "JobPodFailurePolicy",
    "KubeProxyDrainingTerminatingNodes",
    "PDBUnhealthyPodEvictionPolicy",
    "PersistentVolumeLastPhaseTransitionTime",
    "RemainingItemCount",
    "VolumeCapacityPriority",
    "WatchBookmark"
  ],
  "1.34": [
    "DevicePluginCDIDevices",
    "ElasticIndexedJob",
    "LegacySidecarContainers",
    "PodDisruptionConditions",
    "StatefulSetStartOrdinal"
  ],
  "1.35": [
    "AllowServiceLBStatusOnNonLB",
    "ComponentSLIs",
    "CronJobsScheduledAnnotation",
    "LoadBalancerIPMode",
    "PodIndexLabel",
    "ProbeHostPodSecurityStandards",
    "SizeMemoryBackedVolumes",
    "StatefulSetAutoDeletePVC",
    "StrictCostEnforcementForVAP",
    "StrictCostEnforcementForWebhooks",
    "UserNamespacesPodSecurityStandards"
  ],
  "1.36": [
    "CSIMigrationPortworx",
    "HonorPVReclaimPolicy",
    "InPlacePodVerticalScalingAllocatedStatus",
    "InTreePluginPortworxUnregister",
    "MemoryManager",
    "ServiceTrafficDistribution",
    "StructuredAuthorizationConfiguration",
    "TopologyAwareHints",
    "WatchFromStorageWithoutResourceVersion"
  ]
};

// src/plan/config/feature-gates.ts
function checkFeatureGates(gates, kubernetesVersion, objections, lineOf) {
  if (!kubernetesVersion) return;
  for (const [minor, dropped] of Object.entries(dropped_gates_default)) {
    if (!atLeast(kubernetesVersion, `v${minor}.0`)) continue;
    for (const gate of gates.filter((name) => dropped.includes(name))) {
      objections.warn(
        `the feature gate ${gate} was dropped in Kubernetes ${minor}, so ${kubernetesVersion} will not start with it. Remove it.`,
        lineOf(gate)
      );
    }
  }
}
function gatesInFlag(value) {
  return typeof value === "string" ? value.split(",").map((pair) => pair.split("=", 1)[0]?.trim() ?? "") : [];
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
function checkNodeLabels(labels, kubernetesVersion, objections, lineOf) {
  for (const label of labels.split(",").filter((part) => part.trim() !== "")) {
    const [key = "", ...values] = label.split("=").map((part) => part.trim());
    const problem = problemWith(key, values.join("="), kubernetesVersion);
    if (problem) objections.refuse("kubeadm-config-invalid", `the node label ${quoted(key)} ${problem}`, lineOf(key));
  }
}
function problemWith(key, value, kubernetesVersion) {
  const slash = key.indexOf("/");
  const prefix = slash < 0 ? void 0 : key.slice(0, slash);
  const rule = 'at most 63 letters, digits, "-", "_" and ".", starting and ending with a letter or digit';
  if (!NAME.test(key.slice(slash + 1)) || prefix !== void 0 && !PREFIX.test(prefix)) {
    return `is not a valid key. Accepted: an optional domain and "/", then ${rule}.`;
  }
  if (value !== "" && !NAME.test(value)) return `has the value ${quoted(value)}. Accepted: ${rule}.`;
  const reserved = RESERVED_PREFIX.test(prefix ?? "") && !ALLOWED_PREFIX.test(prefix ?? "") && !ALLOWED_LABELS.includes(key);
  if (!reserved || kubernetesVersion !== void 0 && !atLeast(kubernetesVersion, "v1.16.0")) return void 0;
  return 'is one that a kubelet may not set, so the kubelet would not start. Remove it, and add it with "kubectl label node" once the cluster is up.';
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

// src/plan/config/kubeadm-patches.ts
function readKubeadmPatches(config, objections) {
  return [
    ...patchesOf(config, "", objections),
    ...config.nodes.flatMap(
      (owner, node) => patchesOf(owner, `nodes.${node}.`, objections).map((patch) => ({ ...patch, node }))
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
  const merges = (owner.kubeadmConfigPatches ?? []).flatMap((text, index) => {
    const path = `${prefix}kubeadmConfigPatches.${index}`;
    return parse(text, path, objections).flatMap((body) => {
      if (!isRecord(body)) return refuse(path, 'must be a YAML mapping with a "kind", such as ClusterConfiguration.');
      return [{ path, kind: asText(body.kind), apiVersion: asText(body.apiVersion), style: "merge", body, text }];
    });
  });
  const jsonPatches = (owner.kubeadmConfigPatchesJSON6902 ?? []).flatMap((entry, index) => {
    const path = `${prefix}kubeadmConfigPatchesJSON6902.${index}`;
    const { group, version = "", kind = "", patch = "" } = entry;
    return parse(patch, `${path}.patch`, objections).flatMap((body) => {
      if (!Array.isArray(body) || !body.every(isRecord)) {
        return refuse(`${path}.patch`, 'must be a list of operations, each with "op" and "path".');
      }
      return [{ path, kind, apiVersion: group ? `${group}/${version}` : version, style: "json6902", body, text: patch }];
    });
  });
  return [...merges, ...jsonPatches];
}
function parse(text, path, objections) {
  let line = objections.lineOf(path);
  try {
    const { documents, lineAt } = parseYaml(text, { merge: true });
    return documents.map((document) => {
      const [error] = document.errors;
      if (!error) return document.toJS({ maxAliasCount: MAX_ALIASES });
      line = objections.lineOf(path, text.split("\n")[lineAt(error.pos[0]) - 1]?.trim());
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
    const node = patch.node ?? (joins ? config.nodes.findIndex((_, index) => index !== first) : first);
    const kubernetesVersion = nodeVersions[node] ?? (node < 0 ? nodeVersions[first] : void 0);
    const writtenApi = COMPONENT_APIS.get(patch.kind) ?? (kubernetesVersion && kubeadmApi(kindVersion, kubernetesVersion));
    return { ...patch, isRead: node >= 0 && joins === (node !== first), kubernetesVersion, writtenApi };
  });
  const matching = patches.filter(
    ({ apiVersion, writtenApi }) => !apiVersion || !writtenApi || apiVersion === writtenApi
  );
  const isMatching = new Set(matching);
  const twinKey = ({ kind, node, style }) => `${kind} ${node} ${style}`;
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
  const { path, body, apiVersion, writtenApi, kubernetesVersion } = patch;
  const lineOf = (text) => objections.lineOf(path, text);
  const checkFlags = (values) => {
    const labels = argument(values, "node-labels");
    if (typeof labels === "string") checkNodeLabels(labels, kubernetesVersion, objections, lineOf);
    checkFeatureGates(gatesInFlag(argument(values, "feature-gates")), kubernetesVersion, objections, lineOf);
  };
  if (Array.isArray(body)) {
    for (const { path: target, value } of body.filter(isRecord)) {
      const flag = /xtraArgs\/([a-z][a-z-]*)$/.exec(String(target))?.[1];
      checkFlags(flag ? { [flag]: value } : [value]);
    }
    return;
  }
  if (COMPONENT_APIS.has(patch.kind) && isRecord(body) && isRecord(body.featureGates)) {
    const gates = Object.entries(body.featureGates).flatMap(([gate, value]) => value === null ? [] : gate);
    checkFeatureGates(gates, kubernetesVersion, objections, lineOf);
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
      const message = `${keys.join(".")} is a list, but kind writes ${writtenApi} for Kubernetes ${kubernetesVersion}, which takes a map. Write "flag: value" lines: without an apiVersion they suit every version.`;
      objections.refuse("kubeadm-config-invalid", message, line);
    } else if (writtenApi || !apiVersion) {
      checkFlags(values);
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
  config.nodes.forEach((node, index) => {
    node.extraPortMappings?.forEach(({ containerPort, hostPort, listenAddress, protocol = "TCP" }, position) => {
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
  const versions = images.map((image) => image.kubernetesVersion);
  checkFields(doubtfulFields, kindVersion, objections);
  checkNetworking(config.networking ?? {}, kindVersion, objections);
  checkPorts(config, settings.registry, kindVersion, objections);
  config.nodes.forEach((node, index) => {
    checkMounts(node, index, objections);
    for (const [key, value] of Object.entries(node.labels ?? {})) {
      checkNodeLabels(
        `${key}=${value}`,
        versions[index],
        objections,
        () => objections.lineOf(`nodes.${index}.labels.${key}`)
      );
    }
  });
  const [newest] = newestFirst(versions.filter((version) => version !== void 0));
  checkFeatureGates(
    Object.keys(config.featureGates ?? {}),
    newest,
    objections,
    (gate) => objections.lineOf(`featureGates.${gate}`)
  );
  checkKubeadmPatches(config, kindVersion, versions, objections);
  if (images.some(hasContainerd2)) warnAboutOldStyleMirrors(config, objections);
}
function checkFields(fields, kindVersion, objections) {
  const isNewer = newestFirst([newestRelease.version, kindVersion])[0] !== newestRelease.version;
  for (const { path, since, description } of fields) {
    const line = objections.lineOf(path);
    if (since === void 0 && isNewer) {
      objections.warn(`${description} It is passed on, as kind ${kindVersion} may have it.`, line);
    } else if (since === void 0) {
      objections.refuse("config-invalid", description, line);
    } else if (!atLeast(kindVersion, since)) {
      const message = `${description} needs kind ${since} or later, and this is ${kindVersion}.`;
      objections.refuse("config-invalid", message, line);
    }
  }
}
function warnAboutOldStyleMirrors(config, objections) {
  for (const { patch, line } of oldStyleMirrors(config)) {
    objections.warn(
      "registry.mirrors is deprecated in containerd 2.x, which this node image has, and can stop it from starting. Mount a hosts.toml under /etc/containerd/certs.d instead, or use the registry or docker_hub_mirror input.",
      objections.lineOf(`containerdConfigPatches.${patch}`, line)
    );
  }
}

// src/plan/releases/github.ts
var RELEASES_URL = "https://api.github.com/repos/kubernetes-sigs/kind/releases";
var MAX_LINE_LENGTH = 1e3;
var IMAGE = /kindest\/node:(v[\w.-]{1,40})@(sha256:[\da-f]{64})(?![\da-z])/;
var LIST_ITEM = /^[-*+]\s+(?:v?\d[\w.-]*:\s+)?`?(?:docker\.io\/)?kindest\/node:[\w.-]+@sha256:[\da-f]{64}\s*`?$/;
async function askGitHub(context, url, parse2, options) {
  const read = (text) => {
    const value = parse2(parseJson(text));
    if (value === void 0) throw new Error("the answer does not describe a release");
    return value;
  };
  try {
    return await downloadText(context, url, read, options);
  } catch (error) {
    const rejected = options.token && statusBehind(error) === 401;
    if (rejected) return downloadText(context, url, read, { ...options, token: void 0 });
    throw error;
  }
}
function releaseFrom(json, knownTag) {
  if (typeof json !== "object" || json === null) return void 0;
  const { tag_name: tag = knownTag, body } = json;
  const version = typeof tag === "string" ? parseVersion(tag) : void 0;
  return version ? { version, ...parseReleaseNotes(typeof body === "string" ? body : ""), binaries: {} } : void 0;
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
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

// src/plan/releases/node-image.ts
var REPOSITORY = "kindest/node";
function highestImage(release, request) {
  return newestFirst(Object.keys(release.images)).find((version) => satisfies(version, request));
}
function pinImage(text, release) {
  const image = describeImage(text, release);
  const reference = parseImageReference(text);
  if (!image.isOfficial || !reference?.tag || reference.digest) return image;
  const { tag } = reference;
  const digest = parseVersion(tag) === tag ? nearestRelease(release, tag)?.images[tag] : void 0;
  return digest ? describeImage(formatImageReference({ ...reference, digest }), release) : image;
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
function describeImage(text, release) {
  const reference = parseImageReference(text) ?? { repository: text };
  const { digest, tag, repository } = reference;
  const isKindsBuild = `/${repository}`.endsWith(`/${REPOSITORY}`);
  const taggedVersion = versionInTag(tag ?? "", isKindsBuild);
  const versionIn = ({ images }) => Object.keys(images).find((version) => images[version] === digest);
  const publisher = [release, ...catalogue.releases].findLast(versionIn);
  const unlisted = digest ? "unlisted-digest" : "unpinned";
  return {
    reference: text,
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
  const unbootable = images.map((image) => describeImage(image, preferred).kubernetesVersion).find((version) => version && whyCannotBoot(preferred.version, version));
  const able = unbootable && newestReleaseWith(unbootable);
  if (!able || settings.installOnly) return preferred;
  objections.warn(
    `Using kind ${able.version}, as ${preferred.version} cannot boot Kubernetes ${unbootable}. Set "version: ${able.version}" to confirm it.`
  );
  return able;
}
async function latestRelease({ context, settings, objections }) {
  try {
    const url = `${settings.releasesUrl ?? RELEASES_URL}/latest`;
    const release = await askGitHub(context, url, releaseFrom, { token: settings.token });
    return cataloguedRelease(release.version) ?? release;
  } catch (error) {
    context.signal.throwIfAborted();
    objections.warn(
      `Using kind ${newestRelease.version}, the newest that this action knows, as the latest release could not be looked up. ${messageOf(error)}`
    );
    return newestRelease;
  }
}
async function uncataloguedRelease(version, request) {
  const { context, settings, notes, objections } = request;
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
    const options = { token: settings.token, fix, ...notes === "optional" && ONE_QUICK_TRY };
    return { ...await askGitHub(context, url, (json) => releaseFrom(json, version), options), version };
  } catch (error) {
    context.signal.throwIfAborted();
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
  images.forEach((image, index) => {
    if (checked.has(image.reference)) return;
    checked.add(image.reference);
    const isNamed = nodes[index]?.image !== void 0;
    const line = isNamed && !settings.nodeImage ? objections.lineOf(`nodes.${index}.image`) : void 0;
    checkBoots(image, release, objections, line);
    for (const doubt of doubtsAbout(image, release)) objections.warn(doubt, line);
    const version = image.kubernetesVersion;
    if (version === void 0) return;
    if (request && isNamed && !satisfies(version, request)) {
      objections.warn(
        `kubernetes_version is ${request}, but the image ${image.reference} wins, and is ${version}.`,
        line
      );
    }
    if (request && !isNamed && !isExact(request) && image.origin === "other-release") {
      objections.warn(
        `kind ${release.version} has no image for Kubernetes ${request}, so the one of kind ${image.publishedBy} is used. Leave version unset to get a release that has it.`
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
function checkBoots(image, release, objections, line) {
  const version = image.kubernetesVersion;
  const reason = version && image.origin !== "this-release" && whyCannotBoot(release.version, version);
  if (!reason) return;
  const detail = `kind ${release.version} cannot boot Kubernetes ${version} (${image.reference}): ${reason}.`;
  if (!image.isVersionCertain) return objections.warn(`Going by the image's tag, ${detail}`, line);
  const other = newestReleaseWith(version);
  const pair = other ? `kind ${other.version} with Kubernetes ${highestImage(other, version) ?? highestImage(other, minorOf(version))}` : `kind ${newestRelease.version} with Kubernetes ${newestRelease.defaultKubernetes}`;
  const own = release.defaultKubernetes && (other || release !== newestRelease);
  throw failure("image-incompatible", detail, {
    fix: `Use ${pair}${own ? `, or kind ${release.version} with Kubernetes ${release.defaultKubernetes}` : ""}. With only kubernetes_version set, a matching kind is chosen for you.`,
    config: objections.locate(line)
  });
}
function doubtsAbout(image, release) {
  const { reference, origin, taggedVersion, kubernetesVersion } = image;
  const doubts = [];
  if (hasKindsTag(reference) && origin === "unpinned") {
    const listed = Object.keys(release.images).join(", ");
    const advice = listed ? `, or use a version that kind ${release.version} lists: ${listed}` : "";
    doubts.push(
      `No kind release from ${oldestRelease.version} to ${newestRelease.version} lists ${reference}, so it is used by its tag. kind's tags are pushed again for new releases, so the image can change or stop working. Add its @sha256 digest${advice}.`
    );
  }
  if (taggedVersion && taggedVersion !== kubernetesVersion) {
    doubts.push(`${reference} is Kubernetes ${kubernetesVersion}: its digest decides, not its tag.`);
  }
  const needed = image.isVersionCertain && kindNeededToLoad(release.version, image);
  if (needed) {
    doubts.push(
      `"kind load" of kind ${release.version} fails on ${reference}, whose containerd is newer than it knows. That needs kind ${needed} or later.`
    );
  }
  return doubts;
}

// src/plan/plan.ts
var DEFAULT_CLUSTER_NAME = "kind";
var WAIT = { baseMs: 12e4, perFurtherNodeMs: 3e4 };
var TIMEOUT = { baseMs: 3e5, perFurtherNodeMs: 6e4 };
async function makePlan(context, settings) {
  if (settings.installOnly) return planTools(context, settings);
  const loaded = loadConfig(settings);
  const { config, objections } = loaded;
  const clusterName = chooseClusterName(context, settings, loaded);
  const named = config.nodes.flatMap((node) => node.image ?? []);
  const release = await chooseRelease({ context, settings, images: named, notes: notesNeed(config.nodes), objections });
  const request = settings.kubernetesVersion;
  const images = config.nodes.map(({ image }) => image ? pinImage(image, release) : imageFor(request, release));
  if (request && isExact(request)) for (const image of images) image.kubernetesVersion ??= request;
  checkConfig(loaded, settings, release.version, images);
  objections.throwIfRefused();
  checkImages(config.nodes, images, release, settings, objections);
  const imageOf = (index) => images[index];
  const main = imageOf(firstControlPlane(config.nodes));
  const nodes = config.nodes.map((node, index) => ({ ...node, image: imageOf(index).reference }));
  const versions = {
    kindVersion: release.version,
    kubernetesVersion: main.kubernetesVersion,
    imageRelease: main.origin === "this-release" ? release.version : main.publishedBy
  };
  const complete = { ...config, name: clusterName, nodes };
  const tuned = settings.tuneCluster ? withTuning(complete, main.kubernetesVersion) : complete;
  const plan = {
    ...versions,
    nodeImage: main.reference,
    imageOrigin: main.origin,
    loadBalancerImage: release.loadBalancerImage,
    clusterName,
    nodes: nodes.map(({ role, image }, index) => ({ name: nodeName(clusterName, nodes, index), role, image })),
    config: withMirrors(tuned, settings, versions),
    configSource: loaded.source,
    ...timeLimits(settings, nodes.length),
    warnings: objections.warnings
  };
  return { plan, release };
}
function notesNeed(nodes) {
  if (nodes.some(({ image }) => image === void 0)) return "required";
  return nodes.every(({ image }) => image?.includes("@")) ? "optional" : "useful";
}
function timeLimits(settings, nodeCount) {
  const scaled = ({ baseMs, perFurtherNodeMs }) => baseMs + perFurtherNodeMs * (nodeCount - 1);
  const waitMs = settings.waitMs ?? scaled(WAIT);
  return { waitMs, timeoutMs: settings.timeoutMs ?? scaled(TIMEOUT) + Math.max(0, waitMs - scaled(WAIT)) };
}
function chooseClusterName({ env }, settings, { config, objections }) {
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
  const fromEnvironment = env.KIND_CLUSTER_NAME;
  if (fromEnvironment && fromEnvironment !== name && !settings.clusterName) {
    objections.warn(
      `KIND_CLUSTER_NAME is ${quoted(fromEnvironment)}, but this cluster is named "${name}", so kind commands without --name will miss it. Set cluster_name.`
    );
  }
  return name;
}
async function planTools(context, settings) {
  const objections = new Objections();
  const { kubectlVersion, kubernetesVersion: request, nodeImage, clusterName = DEFAULT_CLUSTER_NAME } = settings;
  const exact = request && isExact(request) ? request : void 0;
  const named = nodeImage && pinImage(nodeImage, newestRelease).kubernetesVersion;
  const notes = kubectlVersion || named || exact ? "none" : "useful";
  const release = await chooseRelease({ context, settings, images: [], notes, objections });
  const image = nodeImage ? pinImage(nodeImage, release) : imageIfAny(request, release);
  let kubernetesVersion = image?.kubernetesVersion ?? imageIfAny(request, release)?.kubernetesVersion;
  if (!kubernetesVersion && !kubectlVersion) {
    kubernetesVersion = release.defaultKubernetes ?? newestRelease.defaultKubernetes;
    objections.warn(
      `No node image is known for these inputs, so kubectl is ${kubernetesVersion}. Set kubectl_version to choose another.`
    );
  }
  return {
    release,
    plan: {
      kindVersion: release.version,
      kubernetesVersion,
      nodeImage: image?.reference ?? "",
      imageOrigin: image?.origin ?? "unpinned",
      clusterName,
      nodes: [],
      config: { kind: "Cluster", apiVersion: API_VERSION, name: clusterName, nodes: [] },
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

export {
  readKubeadmPatches,
  isRecord,
  makePlan
};
