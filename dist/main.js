import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Api,
  ApiError,
  CLOUD_PROVIDER_LOG,
  COMMAND_DEADLINE_MS,
  Engine,
  KIND_CLUSTER_LABEL,
  PullFailure,
  Run,
  abandon,
  addHostsLine,
  appendToCreateLog,
  attachToKindNetwork,
  attemptFolder,
  bundleAttempts,
  cancellation,
  chooseKubeconfig,
  contextOf,
  describeOwner,
  exit,
  exportLogs,
  fail,
  findContainers,
  findNodes,
  findOnPath,
  fullName,
  hasHostsLine,
  inspectContainers,
  isFromFinishedJob,
  isFromThisJob,
  isMissing,
  kindNetwork,
  machineFacts,
  mergeKubeconfig,
  noteEarlyEnd,
  onMirror,
  outputOf,
  ownerOf,
  ownershipArgs,
  prepareKubeconfig,
  pull,
  readAccess,
  referenceOf,
  removeHostsLine,
  removeNodes,
  removeOwned,
  reportRecovery,
  require_consumers,
  run,
  runAsRoot,
  runnerFacts,
  setOutputs,
  shimEnv,
  spelledFor,
  takeUnfinishedOutput,
  together,
  trackChild,
  watchNodes,
  writeShim
} from "./chunks/chunk-MVULDTNL.js";
import {
  require_zlib
} from "./chunks/chunk-ZLU5HLUL.js";
import {
  require_stream
} from "./chunks/chunk-2KNPGQJG.js";
import {
  BadResponse,
  CLOUD_PROVIDER_DOWNLOAD_URL,
  KUBEADM_PATCH_FOLDER,
  blamedSetting,
  cloudProviderUrl,
  downloadFile,
  downloadText,
  firstControlPlane,
  hasLoadBalancer,
  isDiskFull,
  isTuned,
  kindUrls,
  kubectlUrls,
  makePlan,
  readReportSettings,
  readSettings,
  require_net,
  require_promises,
  shownUrl,
  withoutTuning
} from "./chunks/chunk-IFFQZKGU.js";
import {
  formatDuration,
  hostsFolder,
  mirrorsOf,
  parseImageReference,
  require_dist,
  require_promises as require_promises2
} from "./chunks/chunk-QDVOCHAN.js";
import {
  require_util
} from "./chunks/chunk-EWMIZGCX.js";
import {
  diagnoseFolder
} from "./chunks/chunk-F66BUA5K.js";
import {
  require_promises as require_promises3
} from "./chunks/chunk-YFVLG4S2.js";
import {
  SetupFailure,
  atLeast,
  catalogue,
  diagnosisOf,
  failure,
  parseVersion,
  require_semver
} from "./chunks/chunk-VZCLCES2.js";
import {
  info,
  messageOf,
  orWarn,
  warn
} from "./chunks/chunk-U3DZV7V7.js";
import {
  addPath,
  debug,
  exportVariable,
  getInput,
  require_assert,
  require_child_process,
  require_crypto,
  require_events,
  require_fs,
  require_os,
  require_path
} from "./chunks/chunk-YHCEP7L5.js";
import "./chunks/chunk-GL6C4EZY.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunks/chunk-5XWL5JNG.js";

// builtin:dgram
var require_dgram = __commonJS({
  "builtin:dgram"(exports, module) {
    module.exports = __require("node:dgram");
  }
});

// src/addons/cloud-provider.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_events = __toESM(require_events(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises2(), 1);
var FLAGS = ["--gateway-channel=disabled", "--enable-default-ingress=false"];
var GRACE_MS = 500;
async function startCloudProvider(run3, engine, path2) {
  const log = (0, import_node_fs.openSync)(run3.path(CLOUD_PROVIDER_LOG), "a");
  const child = (0, import_node_child_process.spawn)(path2, FLAGS, { env: shimEnv(run3, engine), detached: true, stdio: ["ignore", log, log] });
  (0, import_node_fs.closeSync)(log);
  trackChild(child.pid);
  const exit2 = (0, import_node_events.once)(child, "exit").then(() => (0, import_node_fs.readFileSync)(run3.path(CLOUD_PROVIDER_LOG), "utf8").trim(), messageOf);
  const lastWords = await Promise.race([exit2, (0, import_promises.setTimeout)(GRACE_MS)]);
  if (lastWords !== void 0) {
    throw failure("cloud-provider-failed", `cloud-provider-kind exited at its start: ${lastWords.slice(-1e3)}`);
  }
  child.unref();
  info("cloud-provider-kind is serving LoadBalancer services");
}

// src/addons/load-images.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_promises2 = __toESM(require_promises3(), 1);
var import_node_path = __toESM(require_path(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var import_promises3 = __toESM(require_promises(), 1);
var import_node_zlib = __toESM(require_zlib(), 1);

// src/cluster/node-shell.ts
var SNAPSHOTTER = `snapshotter=$(sed -n 's/^ *snapshotter = "\\(.*\\)"/\\1/p' /etc/containerd/config.toml | head -n 1)
snapshotter=\${snapshotter:-overlayfs}`;

// src/host/images.ts
async function inspect(engine, name) {
  const { ok: ok2, stdout } = await engine.try(["image", "inspect", name]);
  const [image] = ok2 ? JSON.parse(stdout) : [];
  const digest = image?.RepoDigests?.[0]?.split("@")[1];
  return image && { name, platform: `${image.Os}/${image.Architecture}`, digest, tags: image.RepoTags ?? [] };
}
async function findLocal(engine, image, mirror) {
  const reference = referenceOf(image);
  const mirrored = reference.digest ? onMirror(image, mirror) : void 0;
  const names = new Set(
    [reference.digest ? [] : image, spelledFor(engine, image), mirrored ? spelledFor(engine, mirrored) : []].flat()
  );
  for (const name of names) {
    const local = await inspect(engine, name);
    if (local) return local;
  }
  return void 0;
}
async function pulled(engine, image, flags, policy) {
  const local = await inspect(engine, await pull(engine, image, flags, policy));
  if (!local) throw new Error(`${engine.provider} pulled ${image}, but does not have it.`);
  return local;
}
async function obtainImage(engine, image, policy) {
  return await findLocal(engine, image, policy.mirror) ?? pulled(engine, image, [], policy);
}
async function obtainNativeImage(engine, image, policy) {
  const first = await obtainImage(engine, image, policy);
  if (first.platform === policy.platform) return first;
  info(`The engine's copy of ${image} is for ${first.platform}, not ${policy.platform}`);
  const second = await pulled(engine, image, [`--platform=${policy.platform}`], policy).catch((error) => {
    if (error instanceof PullFailure && error.diagnosis.cause !== "image-pull-network") return first;
    throw error;
  });
  if (second.platform === policy.platform) return second;
  const detail = `${image} is built for ${second.platform}, and the engine runs ${policy.platform}.`;
  throw failure("arch-mismatch", detail, { stage: "pull", subject: image });
}
async function nameForKind(engine, { name, tags }) {
  if (engine.provider === "docker") return name;
  const { registry, repository, digest } = referenceOf(name);
  if (!digest) return tags.find((tag) => tag === `localhost/${name}`) ?? name;
  if (!registry?.includes(":")) return name;
  const alias = `localhost/${repository}:${digest.replace(":", "-")}`;
  await engine.run(["tag", name, alias]);
  return alias;
}

// src/addons/load-images.ts
var FOLDER = "images";
var FOLDER_IN_NODE = "/kind-setup/images";
var ARCHIVE_NAME = /\.(tar|tgz|tar\.gz)$/;
var GZIP_MAGIC = "1f8b";
var IMPORT = `${SNAPSHOTTER}
[ "$snapshotter" = overlayfs ] || set -- "$@" --no-unpack
exec ctr --namespace=k8s.io images import "\${@:2}" "$1"`;
function loadFailure(entries, error) {
  if (error instanceof SetupFailure) return error;
  const detail = `${entries.join(", ")} could not be loaded: ${messageOf(error)}`;
  return failure(/no space left/i.test(detail) ? "disk-full" : "image-load-failed", detail, { stage: "addons" });
}
async function findSource(engine, entry, workspace, policy) {
  const path2 = (0, import_node_path.resolve)(workspace, entry);
  const looksLikeArchive = ARCHIVE_NAME.test(entry) || !parseImageReference(entry);
  const mayBeArchive = looksLikeArchive || await isArchive(path2);
  if (!mayBeArchive) {
    const image = await obtainImage(engine, entry, policy).catch((error) => {
      if (!(error instanceof SetupFailure) || error.diagnosis.cause !== "image-not-found") throw error;
      const fix = "Build or pull the image before this step, or correct its name in `load_images`.";
      throw failure("image-not-found", `load_images: ${entry} is not a local image, and no registry has it.`, { fix });
    });
    return { entry, image };
  }
  if (!(0, import_node_fs2.statSync)(path2, { throwIfNoEntry: false })?.isFile()) throw loadFailure([entry], `there is no file ${path2}`);
  return { entry, archive: (0, import_node_fs2.realpathSync)(path2) };
}
function headOf(file) {
  return (0, import_consumers.buffer)((0, import_node_fs2.createReadStream)(file, { end: 511 })).catch(() => Buffer.alloc(0));
}
async function isArchive(file) {
  const head = await headOf(file);
  return head.toString("hex", 0, 2) === GZIP_MAGIC || head.toString("latin1", 257, 262) === "ustar";
}
function findImages(engine, { loadImages: loadImages2, workspace }, policy) {
  return Promise.all([...new Set(loadImages2)].map((entry) => findSource(engine, entry, workspace, policy)));
}
function withImageMount(run3, config) {
  (0, import_node_fs2.mkdirSync)(run3.path(FOLDER), { recursive: true });
  const mount = { hostPath: run3.path(FOLDER), containerPath: FOLDER_IN_NODE, readOnly: true };
  return {
    ...config,
    nodes: config.nodes.map((node) => ({ ...node, extraMounts: [...node.extraMounts ?? [], mount] }))
  };
}
async function stageArchive(from, to, signal2) {
  const isGzipped = (await headOf(from)).toString("hex", 0, 2) === GZIP_MAGIC;
  if (isGzipped) await (0, import_promises3.pipeline)((0, import_node_fs2.createReadStream)(from), (0, import_node_zlib.createGunzip)(), (0, import_node_fs2.createWriteStream)(to), { signal: signal2 });
  else await (0, import_promises2.link)(from, to).catch(() => (0, import_promises2.copyFile)(from, to));
}
function savedName({ name, tags }) {
  const { tag, digest } = referenceOf(name);
  const tagged = tag || digest ? name : `${name}:latest`;
  return tags.find((known) => known === `localhost/${tagged}`) ?? tagged;
}
async function saveImages(run3, { engine, settings }, sources, signal2) {
  const archives = [];
  const add = async (archive, write) => {
    const file = `${archives.length}.tar`;
    archives.push({ ...archive, file });
    (0, import_node_fs2.mkdirSync)(run3.path(FOLDER), { recursive: true });
    await write(run3.path(FOLDER, file)).catch((error) => Promise.reject(loadFailure(archive.entries, error)));
  };
  const save = (images) => (path2) => {
    const several = engine.provider === "podman" && images.length > 1 ? ["--multi-image-archive"] : [];
    const args = ["save", `--output=${path2}`, ...several, ...images.map(savedName)];
    return engine.until(signal2).run(args, { timeoutMs: settings.pullTimeoutMs });
  };
  const tagged = [];
  for (const source of sources) {
    const alone = { entries: [source.entry], renames: [] };
    if ("archive" in source) await add(alone, (path2) => stageArchive(source.archive, path2, signal2));
    else if (referenceOf(source.entry).digest)
      await add({ ...alone, indexName: fullName(source.entry) }, save([source.image]));
    else tagged.push(source);
  }
  if (tagged.length === 0) return archives;
  const renames = tagged.map(({ entry, image }) => [fullName(savedName(image)), fullName(entry)]);
  const shared = { entries: tagged.map(({ entry }) => entry), renames: renames.filter(([from, to]) => from !== to) };
  await add(shared, save(tagged.map(({ image }) => image)));
  return archives;
}
async function importArchive(run3, { engine, settings }, node, archive) {
  const inNode = `${FOLDER_IN_NODE}/${archive.file}`;
  const mounted = (await engine.try(["exec", node, "test", "-r", inNode])).ok;
  const input2 = mounted ? void 0 : (0, import_node_fs2.createReadStream)(run3.path(FOLDER, archive.file));
  const flags = archive.indexName ? [`--index-name=${archive.indexName}`] : [];
  await engine.script(node, IMPORT, [mounted ? inNode : "-", ...flags], { input: input2, timeoutMs: settings.pullTimeoutMs });
  for (const names of archive.renames) {
    await engine.run(["exec", node, "ctr", "--namespace=k8s.io", "images", "tag", "--force", ...names]);
  }
}
async function loadImages(run3, site, archives) {
  for (const archive of archives) {
    const results = await Promise.allSettled(site.plan.nodes.map(({ name }) => importArchive(run3, site, name, archive)));
    (0, import_node_fs2.rmSync)(run3.path(FOLDER, archive.file));
    const refused = results.find((result) => result.status === "rejected");
    if (refused) throw loadFailure(archive.entries, refused.reason);
    info(`Loaded ${archive.entries.join(", ")} onto every node`);
  }
}

// src/addons/node-mirrors.ts
var WRITE_HOSTS = `set -e
folder=$1 && shift
mkdir -p "$folder"
if [ "$(findmnt -no TARGET --target "$folder" | tail -n 1)" != / ]; then
  layer=$(mktemp -d -p /run) && mkdir "$layer/upper" "$layer/work"
  mount -t overlay overlay -o "lowerdir=$folder,upperdir=$layer/upper,workdir=$layer/work" "$folder"
fi
while [ $# -gt 0 ]; do
  [ -e "$folder/$1/hosts.toml" ] || { mkdir -p "$folder/$1" && printf %s "$2" >"$folder/$1/hosts.toml"; }
  shift 2
done`;
function hostsToml({ endpoint }) {
  return `[host.${JSON.stringify(endpoint)}]
  capabilities = ["pull", "resolve"]
  override_path = true
`;
}
async function configureMirrors({ settings, plan, engine }) {
  const folder = hostsFolder(plan.config);
  const files = mirrorsOf(settings).flatMap((mirror) => [mirror.registry, hostsToml(mirror)]);
  if (!folder || files.length === 0) return;
  await Promise.all(plan.nodes.map(({ name }) => engine.script(name, WRITE_HOSTS, [folder, ...files])));
}

// src/addons/registry.ts
var import_yaml = __toESM(require_dist(), 1);

// src/cluster/leftovers.ts
async function removeIfLeftOver(engine, container) {
  const owner = ownerOf(container);
  if (!owner || !await isFromFinishedJob(engine, container)) return false;
  info(`Removing ${container.Name} and all else that its finished job left behind`);
  await removeOwned(engine, owner);
  await removeHostsLine(owner);
  return true;
}
async function claimClusterName(engine, name) {
  const existing = await findContainers(engine, [`${KIND_CLUSTER_LABEL}=${name}`]);
  for (const container of new Map(existing.map((node) => [ownerOf(node), node])).values()) {
    if (await removeIfLeftOver(engine, container)) continue;
    throw failure("cluster-exists", `A cluster named "${name}" exists, and ${describeOwner(container)}.`, {
      retryable: false,
      stage: "start",
      fix: `Set another \`cluster_name\`, or if that cluster is not needed run \`kind delete cluster --name ${name}\`.`
    });
  }
}

// src/addons/registry.ts
function isShareable(container, { port }) {
  return isFromThisJob(container) && Boolean(container.NetworkSettings.Ports?.[`${port}/tcp`]);
}
async function claimRegistryName(engine, registry) {
  const [existing] = (await inspectContainers(engine, [registry.name])).filter(({ Name }) => Name === registry.name);
  if (!existing || await removeIfLeftOver(engine, existing)) return void 0;
  if (isShareable(existing, registry)) return existing;
  throw failure("registry-failed", `A container named "${registry.name}" exists, and ${describeOwner(existing)}.`, {
    fix: "Set another `registry_name` and `registry_port`, or remove that container if it is not needed."
  });
}
async function runRegistry(run3, engine, location, registry, policy) {
  const { name, port, enableDelete } = registry;
  const image = await obtainImage(engine, registry.image, policy);
  const result = await engine.try([
    ...["run", "--detach", `--name=${name}`, `--publish=127.0.0.1:${port}:${port}`],
    // Rootless Podman's default mode cannot join a second network.
    ...engine.provider === "podman" ? ["--network=bridge"] : [],
    ...[`--env=REGISTRY_HTTP_ADDR=:${port}`, `--env=REGISTRY_STORAGE_DELETE_ENABLED=${enableDelete}`],
    ...[...ownershipArgs(run3, location), image.name]
  ]);
  if (result.ok) return;
  if (/address already in use|port is already allocated/.test(result.stderr)) {
    const fix = "Set another `registry_port`, or stop what listens there.";
    throw failure("port-in-use", `Host port ${port}, the registry's, is already in use.`, { retryable: false, fix });
  }
  throw failure("registry-failed", `The registry did not start: ${outputOf(result).slice(-1e3)}`);
}
async function publishName(run3, location, { name, port }) {
  if (location.engineIsHere) run3.save({ hostsLine: true });
  if (location.engineIsHere && await addHostsLine(name, run3.state.id)) return true;
  const why = location.engineIsHere ? "that needs sudo" : "the engine reads its own machine's";
  warn(
    `Could not add ${name} to /etc/hosts: ${why}. Use localhost:${port}, which works for pushes and in pods; LOCAL_REGISTRY gives it.`
  );
  return false;
}
async function startRegistry(run3, { engine, location, shared }, registry, policy) {
  if (!shared) await runRegistry(run3, engine, location, registry, policy);
  const named = shared ? hasHostsLine(ownerOf(shared) ?? "") : await publishName(run3, location, registry);
  return `${named ? registry.name : "localhost"}:${registry.port}`;
}
var FORGET_NAME = `kept=$(awk -v name="$1" '!($1 == "127.0.0.1" && $2 == name)' /etc/hosts) && echo "$kept" >/etc/hosts`;
async function connectRegistry({ engine, plan }, api, registry, address) {
  const [container] = await inspectContainers(engine, [registry.name]);
  if (container?.State.Status !== "running") {
    const log = outputOf(await engine.try(["logs", "--tail=5", registry.name]));
    throw failure("registry-failed", `The registry stopped after its start: ${log.slice(-1e3)}`);
  }
  await attachToKindNetwork(engine, registry.name);
  if (engine.provider === "podman")
    await Promise.all(plan.nodes.map(({ name }) => engine.script(name, FORGET_NAME, [registry.name])));
  const hosting = {
    host: address,
    hostFromClusterNetwork: `${registry.name}:${registry.port}`,
    help: "https://kind.sigs.k8s.io/docs/user/local-registry/"
  };
  const configMap = {
    metadata: { name: "local-registry-hosting" },
    data: { "localRegistryHosting.v1": (0, import_yaml.stringify)(hosting) }
  };
  await api.send("POST", "/api/v1/namespaces/kube-public/configmaps", configMap);
  info(`The local registry is ${address}`);
}

// src/cluster/create.ts
var import_promises6 = __toESM(require_promises2(), 1);

// src/cluster/endpoint.ts
var import_promises4 = __toESM(require_promises2(), 1);

// src/cluster/site.ts
function bootstrapNode({ nodes }) {
  return nodes[firstControlPlane(nodes)]?.name ?? "";
}

// src/cluster/endpoint.ts
var API_PORT = 6443;
var PROBE_LIMIT_MS = 2e3;
var PATIENCE_MS = 1e4;
var CERTIFIED_NAME = "kubernetes";
function withReachableApi(config, { remoteHost }) {
  if (!remoteHost) return config;
  info(`The engine is remote, so the API server is also published on all addresses of ${remoteHost}`);
  const first = config.nodes[firstControlPlane(config.nodes)];
  const published = { containerPort: API_PORT, hostPort: -1, listenAddress: "0.0.0.0" };
  const nodes = config.nodes.map(
    (node) => node === first ? { ...node, extraPortMappings: [...node.extraPortMappings ?? [], published] } : node
  );
  return { ...config, nodes };
}
function answers(access2, signal2) {
  return new Api(access2, signal2).text("/healthz", PROBE_LIMIT_MS).then(
    () => true,
    (error) => error instanceof ApiError
  );
}
async function otherServers(run3, engine, plan, location) {
  const names = [`${plan.clusterName}-external-load-balancer`, bootstrapNode(plan)];
  const containers = await inspectContainers(engine, names);
  if (location.remoteHost) {
    const published = containers.flatMap(({ NetworkSettings }) => NetworkSettings.Ports?.[`${API_PORT}/tcp`] ?? []);
    const open2 = published.filter(({ HostIp }) => ["", "0.0.0.0"].includes(HostIp));
    return open2.map(({ HostPort }) => `https://${location.remoteHost}:${HostPort}`);
  }
  const ownId = location.ownContainer?.Id;
  if (ownId) await attachToKindNetwork(engine, ownId, () => run3.save({ attachedContainer: ownId }));
  const front = containers.find(({ Name }) => Name === names[0]) ?? containers[0];
  const { IPAddress, GlobalIPv6Address } = front?.NetworkSettings.Networks?.[kindNetwork(engine)] ?? {};
  const hosts = [IPAddress, GlobalIPv6Address && `[${GlobalIPv6Address}]`].filter(Boolean);
  return hosts.map((host) => `https://${host}:${API_PORT}`);
}
async function reachApi(run3, { engine, plan, location }, kinds, signal2) {
  if (location.sameMachine || await answers(kinds, signal2)) return kinds;
  const servers = await otherServers(run3, engine, plan, location);
  const candidates = [kinds, ...servers.map((server) => ({ ...kinds, server, serverName: CERTIFIED_NAME }))];
  const giveUpAt = Date.now() + PATIENCE_MS;
  let aliveLastRound = false;
  for (; ; ) {
    for (const access2 of candidates) {
      if (!await answers(access2, signal2)) continue;
      if (access2 !== kinds)
        info(`${kinds.server} is not the cluster from here, so the kubeconfig names ${access2.server}`);
      return access2;
    }
    if (aliveLastRound) {
      const tried = candidates.map(({ server }) => server).join(", ");
      throw failure("api-unreachable", `The API server runs, but this job cannot reach it at ${tried}.`);
    }
    const inNode = ["exec", bootstrapNode(plan), "curl", "-ksm", "5", `https://localhost:${API_PORT}/healthz`];
    aliveLastRound = Date.now() > giveUpAt && (await engine.try(inNode)).ok;
    await (0, import_promises4.setTimeout)(500, void 0, { signal: signal2 });
  }
}

// src/cluster/head-start.ts
var IMAGES = {
  "control-plane": [
    "pause",
    "etcd",
    "kube-apiserver",
    "kube-controller-manager",
    "kube-scheduler",
    "kube-proxy",
    "kindnetd",
    "coredns"
  ],
  worker: ["pause", "kube-proxy", "kindnetd"]
};
var PROMPT_DNS_PROBE = {
  spec: {
    template: {
      spec: { containers: [{ name: "coredns", readinessProbe: { periodSeconds: 1, failureThreshold: 30 } }] }
    }
  }
};
var PLACE_PATCH = `patch=${KUBEADM_PATCH_FOLDER}/corednsdeployment.json
printf %s "$1" >$patch.part && mv $patch.part $patch`;
var FORGET_DEAD_ENDS = `(for second in {1..180}; do
  sleep 1
  [ -n "$subnet" ] || subnet=$(sed -n 's/^ *serviceSubnet: *"*\\([^,/]*\\).*/\\1/p' /kind/kubeadm.conf)
  conntrack -D -p tcp --state SYN_SENT --dport 443 --orig-dst "\${subnet%0}1" --reply-src "\${subnet%0}1"
done) </dev/null &>/dev/null &`;
var UNPACK = `${SNAPSHOTTER}
for try in {1..50}; do [ -S /run/containerd/containerd.sock ] && break; sleep 0.1; done
images=$(ctr --namespace=k8s.io images list)
for name in "\${@:2}"; do
  digest=$(awk -v name="/$name(-[a-z0-9]+)?:" '$1 ~ name { print $3; exit }' <<<"$images")
  [ -z "$digest" ] || ctr --namespace=k8s.io snapshots --snapshotter="$snapshotter" unpack "$digest"
done`;
var SCRIPT = [PLACE_PATCH, FORGET_DEAD_ENDS, UNPACK].join("\n");
async function giveHeadStart(engine, nodes) {
  for (const { name, role } of nodes.toSorted((a, b) => a.role.localeCompare(b.role))) {
    await engine.script(name, SCRIPT, [JSON.stringify(PROMPT_DNS_PROBE), ...IMAGES[role]]).catch(() => void 0);
  }
}

// src/cluster/kind.ts
var import_node_fs3 = __toESM(require_fs(), 1);

// src/host/proxy.ts
function bypassProxyFor(host) {
  const { HTTP_PROXY, HTTPS_PROXY, NO_PROXY, http_proxy, https_proxy, no_proxy } = process.env;
  if (!(HTTP_PROXY || HTTPS_PROXY || http_proxy || https_proxy)) return {};
  const hosts = [NO_PROXY || no_proxy, host].filter(Boolean).join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}

// src/cluster/kind.ts
var STAGE = /^ • ([A-Za-z -]+[a-zA-Z])/;
var FAREWELL = /^Set kubectl context to /;
async function kindCreate(run3, site, { folder, signal: signal2, onNodesBooted }) {
  const { settings, plan, engine } = site;
  const kubeconfig = run3.path("kubeconfig");
  takeUnfinishedOutput(run3);
  for (const file of [kubeconfig, `${kubeconfig}.lock`]) (0, import_node_fs3.rmSync)(file, { force: true });
  const config = run3.write("config.json", site.config);
  const flags = { name: plan.clusterName, config, kubeconfig, verbosity: settings.verbosity };
  const args = ["create", "cluster", "--retain", ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)];
  const env = { ...shimEnv(run3, engine), ...settings.registry && bypassProxyFor(settings.registry.name) };
  let endStage = run3.timeline.start("kind: Starting");
  let finished = false;
  const onLine = (line) => {
    appendToCreateLog(folder, line);
    finished ||= FAREWELL.test(line);
    if (!finished) info(line);
    const stage = STAGE.exec(line)?.[1];
    if (!stage) return;
    if (stage === "Writing configuration") onNodesBooted();
    endStage();
    endStage = run3.timeline.start(`kind: ${stage}`);
  };
  try {
    const { ok: ok2, stderr } = await run(site.kindPath, args, { timeoutMs: plan.timeoutMs, signal: signal2, env, onLine });
    if (ok2) return readAccess(kubeconfig);
    if (!/^ERROR: /m.test(stderr)) noteEarlyEnd(run3, folder, `kind failed: ${stderr.trim().slice(-200)}`);
    return void 0;
  } finally {
    endStage();
  }
}

// src/cluster/readiness.ts
var import_promises5 = __toESM(require_promises2(), 1);
var POLL_MS = 200;
var REMINDER_MS = 15e3;
var SYSTEM = "namespaces/kube-system";
var HARMLESS_TAINT = /^(node-role\.kubernetes\.io\/(control-plane|master)|CriticalAddonsOnly|node\.kubernetes\.io\/.+)$/;
function missingNodes(plan, nodes) {
  const hasNetwork = !plan.config.networking?.disableDefaultCNI;
  const unready = nodes.filter(({ status }) => {
    const ready = status.conditions?.find(({ type }) => type === "Ready")?.status;
    return ready !== "True" && (hasNetwork || ready !== "False");
  });
  const absent = nodes.length >= plan.nodes.length ? [] : plan.nodes.filter(({ name }) => !nodes.some((node) => node.metadata.name === name));
  return [
    ...absent.map(({ name }) => `node ${name} (not registered)`),
    ...unready.map(({ metadata }) => `node ${metadata.name} (NotReady)`)
  ];
}
function repelsDns({ spec }) {
  return (spec.taints ?? []).some(({ key, effect }) => effect !== "PreferNoSchedule" && !HARMLESS_TAINT.test(key));
}
async function hasDnsEndpoint(api) {
  const slices = await api.get(
    `/apis/discovery.k8s.io/v1/${SYSTEM}/endpointslices?labelSelector=kubernetes.io/service-name%3Dkube-dns`
  );
  if (slices) return slices.items.some(({ endpoints: endpoints2 }) => endpoints2?.some(({ conditions }) => conditions.ready));
  const endpoints = await api.get(`/api/v1/${SYSTEM}/endpoints/kube-dns`);
  return endpoints?.subsets?.some(({ addresses }) => addresses?.length) ?? false;
}
async function dnsProgress(api, plan, nodes) {
  const without = (leftOut) => ({ missing: [], leftOut });
  if (plan.config.networking?.disableDefaultCNI) {
    return without("Ready nodes or cluster DNS: the config sets disableDefaultCNI, so both need your CNI first");
  }
  const [proxy, service, hasEndpoint] = await Promise.all([
    api.get(`/apis/apps/v1/${SYSTEM}/daemonsets/kube-proxy`),
    api.get(`/api/v1/${SYSTEM}/services/kube-dns`),
    hasDnsEndpoint(api)
  ]);
  if (!proxy) return without("cluster DNS: the config leaves out kube-proxy (kubeProxyMode: none), which it needs");
  if (!service) return without("cluster DNS: the config leaves it out");
  if (nodes.length >= plan.nodes.length && nodes.every(repelsDns)) {
    return without("cluster DNS: every node has a taint that CoreDNS does not tolerate");
  }
  const proxyRuns = proxy.status.numberReady >= nodes.length;
  return { missing: [...proxyRuns ? [] : ["kube-proxy"], ...hasEndpoint ? [] : ["cluster DNS"]] };
}
async function checkProgress(api, plan) {
  try {
    const [list, account] = await Promise.all([
      api.get("/api/v1/nodes"),
      api.get("/api/v1/namespaces/default/serviceaccounts/default")
    ]);
    const nodes = list?.items ?? [];
    const { missing, leftOut } = await dnsProgress(api, plan, nodes);
    return {
      missing: [...missingNodes(plan, nodes), ...account ? [] : ["the default ServiceAccount"], ...missing],
      leftOut
    };
  } catch (error) {
    return { missing: [`the API server (${messageOf(error)})`] };
  }
}
async function waitUntilUsable(api, plan, signal2) {
  let lastMissing = ["the API server"];
  let saidAt = -Infinity;
  while (!signal2.aborted) {
    const { missing, leftOut } = await checkProgress(api, plan);
    if (signal2.aborted) break;
    if (missing.length === 0) {
      if (leftOut) info(`Not waiting for ${leftOut}`);
      return [];
    }
    if (missing.join() !== lastMissing.join() || performance.now() - saidAt > REMINDER_MS) {
      info(`Waiting for ${missing.join(", ")}`);
      saidAt = performance.now();
    }
    lastMissing = missing;
    await (0, import_promises5.setTimeout)(POLL_MS);
  }
  return lastMissing;
}

// src/cluster/attempt.ts
var SHORTEST_BINDING_WAIT_MS = 6e4;
async function awaitReadiness(plan, access2, signal2) {
  if (plan.waitMs === 0) return void info("Not waiting for readiness, since `wait` is 0");
  const startedAt = performance.now();
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), plan.waitMs);
  const limited = AbortSignal.any([signal2, waiting.signal]);
  const missing = await waitUntilUsable(new Api(access2, limited), plan, limited);
  clearTimeout(timer);
  if (missing.length === 0) return void 0;
  const waitedMs = signal2.aborted ? Math.round((performance.now() - startedAt) / 1e3) * 1e3 : plan.waitMs;
  const reason = `not ready after ${formatDuration(waitedMs)}: waiting for ${missing.join(", ")}`;
  if (signal2.aborted || plan.waitMs >= SHORTEST_BINDING_WAIT_MS) return { reason };
  return void warn(`The cluster was ${reason}. Going on, since \`wait\` is under 60s; leave it unset to wait longer.`);
}
async function attempt(run3, site, folder, cancelled) {
  const { plan } = site;
  const ending = new AbortController();
  const signal2 = AbortSignal.any([cancelled, ending.signal]);
  const dooms = [];
  const end = (doom) => {
    if (doom) dooms.push(doom);
    ending.abort();
  };
  const limit = setTimeout(end, plan.timeoutMs, { reason: `time limit of ${formatDuration(plan.timeoutMs)} reached` });
  const engine = site.engine.until(signal2);
  let booted = false;
  const onNodesBooted = () => {
    booted = true;
    if (isTuned(site.config)) void giveHeadStart(engine, plan.nodes);
  };
  const watching = watchNodes(run3, engine, () => booted, signal2).then(end);
  try {
    const kinds = await kindCreate(run3, site, { folder, signal: signal2, onNodesBooted });
    if (!kinds) return {};
    appendToCreateLog(folder, "kind-setup: stage: ready");
    const access2 = await reachApi(run3, { ...site, engine }, kinds, signal2);
    const unready = await run3.timeline.measure("wait until usable", () => awaitReadiness(plan, access2, signal2));
    if (!unready) return { access: access2 };
    dooms.push(unready);
  } catch (error) {
    if (!signal2.aborted) throw error;
  } finally {
    clearTimeout(limit);
    end();
    await watching;
  }
  cancelled.throwIfAborted();
  const reason = dooms.map((doom) => doom.reason).join("; ");
  info(`Ending the attempt: ${reason}`);
  noteEarlyEnd(run3, folder, reason);
  return { suspicion: dooms[0]?.diagnosis };
}

// src/cluster/verdict.ts
function isNamed(diagnosis) {
  return diagnosis !== void 0 && !["unknown", "none"].includes(diagnosis.cause);
}
async function collect(run3, engine, folder, signal2) {
  try {
    if ((await findNodes(run3, engine)).length === 0) return void 0;
  } catch (error) {
    signal2.throwIfAborted();
    if (error instanceof SetupFailure) return error.diagnosis;
    return diagnosisOf("runtime-unavailable", `The engine stopped answering: ${messageOf(error)}`, { retryable: false });
  }
  await exportLogs(run3, engine, folder, { timeoutMs: engine.command.deadlineMs, signal: signal2 });
  return void 0;
}
async function explainFailure(run3, engine, folder, suspicion, signal2) {
  const engineTrouble = await collect(run3, engine, folder, signal2);
  const fromLogs = await orWarn("read the logs", () => diagnoseFolder(folder, run3.facts));
  const named = [fromLogs, suspicion, engineTrouble].find(isNamed);
  if (named) return named;
  return fromLogs?.cause === "unknown" ? fromLogs : diagnosisOf("unknown", "kind failed, and left no logs that say why.");
}

// src/cluster/create.ts
var FIRST_BACKOFF_MS = 1e3;
var LONGEST_BACKOFF_MS = 3e4;
function deservesRetry(diagnosis, attempts, retries) {
  const unknowns = attempts.filter((earlier) => earlier.diagnosis?.cause === "unknown").length;
  return diagnosis.retryable && attempts.length <= retries && (diagnosis.cause !== "unknown" || unknowns === 1);
}
async function clearForRetry(run3, { engine }, signal2) {
  const backoffMs = Math.min(FIRST_BACKOFF_MS * 2 ** (run3.attempts.length - 1), LONGEST_BACKOFF_MS);
  const cleared = await orWarn("remove the nodes of the failed attempt", async () => {
    await removeNodes(engine, run3.state.id);
    await (0, import_promises6.setTimeout)(backoffMs, void 0, { signal: signal2 });
    await removeNodes(engine, run3.state.id);
    return true;
  });
  signal2.throwIfAborted();
  return cleared ?? false;
}
async function createCluster(run3, prepared, signal2) {
  let site = prepared;
  let { retries } = site.settings;
  for (let number = 1; ; number++) {
    setOutputs({ attempts: number });
    const folder = attemptFolder(run3, number);
    const startedAt = performance.now();
    const { access: access2, suspicion } = await attempt(run3, site, folder, signal2);
    const record = { number, durationMs: performance.now() - startedAt };
    run3.attempts.push(record);
    if (access2) return access2;
    const diagnosis = await run3.timeline.measure(
      "collect and read the logs",
      () => explainFailure(run3, site.engine, folder, suspicion, signal2)
    );
    record.diagnosis = diagnosis;
    info(`Attempt ${number} failed (${diagnosis.cause}): ${diagnosis.detail}`);
    const blamed = blamedSetting(site.config, diagnosis);
    if (blamed) {
      warn(
        `This Kubernetes rejects the start-up setting ${blamed}. Trying again untuned; \`tune_cluster: false\` skips the first try.`
      );
      site = { ...site, config: withoutTuning(site.config) };
      retries++;
    }
    const retry = blamed !== void 0 || deservesRetry(diagnosis, run3.attempts, retries);
    if (!retry || !await run3.timeline.measure("clear for a retry", () => clearForRetry(run3, site, signal2))) {
      throw new SetupFailure(diagnosis);
    }
  }
}

// src/host/checks.ts
var import_node_fs5 = __toESM(require_fs(), 1);
var import_semver = __toESM(require_semver(), 1);

// src/plan/config/location.ts
function lineOf({ configSource }, path2) {
  const line = configSource?.lines[path2];
  return line === void 0 ? void 0 : { file: configSource?.file, line };
}

// src/host/location.ts
var import_node_fs4 = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);
function isLoopback(host) {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host);
}
function remoteHostOf(engine) {
  const address = engine.provider === "podman" && process.env.CONTAINER_HOST || process.env.DOCKER_HOST || "";
  const url = URL.parse(address.includes("://") ? address : `tcp://${address}`);
  const overNetwork = url && ["tcp:", "ssh:"].includes(url.protocol) && url.hostname !== "";
  return overNetwork && !isLoopback(url.hostname) ? url.hostname : void 0;
}
function ownContainerId() {
  const mounts = (0, import_node_fs4.existsSync)("/proc/self/mountinfo") ? (0, import_node_fs4.readFileSync)("/proc/self/mountinfo", "utf8") : "";
  return /\/([0-9a-f]{64})\/(?:userdata\/)?hostname \/etc\/hostname /.exec(mounts)?.[1];
}
async function locateJob(engine, facts) {
  const id = ownContainerId();
  const marked = ["/.dockerenv", "/run/.containerenv"].some((file) => (0, import_node_fs4.existsSync)(file));
  const inContainer = marked || id !== void 0 || Boolean(process.env.KUBERNETES_SERVICE_HOST);
  const [ownContainer] = await inspectContainers(engine, id ? [id] : []);
  const remoteHost = remoteHostOf(engine);
  const engineIsHere = !ownContainer && !remoteHost && facts.hostname === (0, import_node_os.hostname)();
  return { inContainer, ownContainer, remoteHost, engineIsHere, sameMachine: engineIsHere && !inContainer };
}
function pathOnEngine(path2, { ownContainer }) {
  const [mount] = (ownContainer?.Mounts ?? []).filter(({ Destination }) => `${path2}/`.startsWith(`${Destination}/`)).sort((a, b) => b.Destination.length - a.Destination.length);
  return mount ? mount.Source + path2.slice(mount.Destination.length) : path2;
}

// src/host/checks.ts
var MIB = 1024 ** 2;
var GIB = 1024 ** 3;
function gibibytes(bytes) {
  return `${(bytes / GIB).toFixed(1)} GiB`;
}
function checkEngineVersion(plan, engine) {
  if (engine.osType !== "linux") {
    throw failure("platform-unsupported", `The engine runs ${engine.osType} containers, and kind's nodes are Linux.`);
  }
  const needsCgroupns = engine.provider === "docker" && atLeast(plan.kindVersion, "0.20.0");
  const version = import_semver.default.coerce(engine.version, { loose: true });
  if (needsCgroupns && version && import_semver.default.lt(version, "20.10.0")) {
    const detail = `kind ${plan.kindVersion} needs Docker 20.10 or later, and this is ${engine.version}.`;
    throw failure("engine-too-old", detail, { fix: "Upgrade Docker, or set `version: v0.19.0`." });
  }
}
function allowsCgroupV1({ config }) {
  return JSON.stringify(config).includes("failCgroupV1");
}
function checkCgroups(plan, host, engine) {
  const { kindVersion, kubernetesVersion } = plan;
  const v1 = engine.cgroupVersion === 1;
  if (v1 && kubernetesVersion && atLeast(kubernetesVersion, "1.35.0") && !allowsCgroupV1(plan)) {
    const detail = `The kubelet of Kubernetes ${kubernetesVersion} refuses to start on cgroup v1, which this host uses.`;
    const fix = 'Use a host with cgroup v2, or set `kubernetes_version: "1.34"`.';
    throw failure("cgroup-v1-unsupported", detail, { fix });
  }
  if (v1 && engine.rootless) {
    throw failure("rootless-misconfigured", `Rootless ${engine.provider} needs cgroup v2, and this host uses v1.`);
  }
  const { imageRelease } = plan;
  if (v1 && imageRelease && atLeast(kindVersion, "0.20.0") && !atLeast(imageRelease, "0.20.0")) {
    const message2 = `On cgroup v1, kind ${kindVersion} needs a node image built for v0.20.0 or later, and this one is from ${imageRelease}. If it does not start, set \`version: ${imageRelease}\`.`;
    return [{ message: message2 }];
  }
  if (host.systemd !== false) return [];
  if (v1 && kubernetesVersion && atLeast(kubernetesVersion, "1.24.0") && !atLeast(kindVersion, "0.14.0")) {
    const detail = `kind ${kindVersion} cannot start Kubernetes ${kubernetesVersion} on cgroup v1 without systemd.`;
    throw failure("cgroup-misconfigured", detail, { fix: "Set `version` to v0.14.0 or later." });
  }
  const risky = (0, import_node_fs5.existsSync)("/run/openrc") || plan.imageOrigin === "unpinned";
  const message = "This host does not run systemd, and some node images then fail to set up their cgroups. If a node does not start, use the image pinned for this kind release and the host's cgroup v2 mode.";
  return risky ? [{ message }] : [];
}
function checkDisk({ nodes }, { freeDiskBytes }, { dataRoot }) {
  if (freeDiskBytes === void 0) return [];
  const found = `${gibibytes(freeDiskBytes)} is free under ${dataRoot}`;
  if (freeDiskBytes < nodes.length * 256 * MIB) {
    throw failure("disk-full", `Only ${found}, too little for ${nodes.length} node(s).`);
  }
  const comfortable = (2 + nodes.length) * GIB;
  const message = `Only ${found}; ${nodes.length} node(s) may need ${gibibytes(comfortable)}. Free some disk space.`;
  return freeDiskBytes < comfortable ? [{ message }] : [];
}
function checkMemory({ nodes }, { memoryBytes }) {
  const sum = (controlPlane, worker) => nodes.reduce((total, { role }) => total + (role === "worker" ? worker : controlPlane), 0);
  const found = `The engine has ${gibibytes(memoryBytes)} of memory`;
  if (memoryBytes > 0 && memoryBytes < sum(400 * MIB, 64 * MIB)) {
    throw failure("out-of-memory", `${found}, too little for ${nodes.length} node(s).`, { retryable: false });
  }
  const comfortable = GIB / 2 + sum(GIB, 300 * MIB);
  const message = `${found}; ${nodes.length} node(s) may need ${gibibytes(comfortable)}. Use fewer nodes or more memory.`;
  return memoryBytes > 0 && memoryBytes < comfortable ? [{ message }] : [];
}
function checkMounts(plan, { provider }, location) {
  if (location.remoteHost && plan.config.nodes.some(({ extraMounts }) => extraMounts?.length)) {
    return [
      { message: `Each hostPath is a path on ${location.remoteHost}, where the engine runs, and not in this job.` }
    ];
  }
  if (!location.engineIsHere) return [];
  return plan.config.nodes.flatMap(
    (node, nodeIndex) => (node.extraMounts ?? []).flatMap(({ hostPath }, index) => {
      if (!isMissing(hostPath)) return [];
      const config = lineOf(plan, `nodes.${nodeIndex}.extraMounts.${index}.hostPath`);
      const detail = `The hostPath ${hostPath} does not exist`;
      if (provider === "podman" && location.sameMachine) {
        throw failure("mount-invalid", `${detail}, and Podman does not create it.`, { config, subject: hostPath });
      }
      return [{ message: `${detail}, so the node gets an empty folder. Create it before this step.`, config }];
    })
  );
}
function checkProxy() {
  const local = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"].find(
    (name) => isLoopback(URL.parse(process.env[name] ?? "")?.hostname ?? "")
  );
  const message = `${local} names a proxy on localhost, which nodes cannot reach: pods will not pull images. Use an address that containers can reach.`;
  return local ? [{ message }] : [];
}
function checkHost(plan, host, engine, location) {
  checkEngineVersion(plan, engine);
  return [
    ...checkCgroups(plan, host, engine),
    ...checkDisk(plan, host, engine),
    ...checkMemory(plan, engine),
    ...checkMounts(plan, engine, location),
    ...checkProxy()
  ];
}

// src/host/find-engine.ts
var import_promises7 = __toESM(require_promises2(), 1);
var START_UP_WAIT_MS = 15e3;
var START_UP_WAIT_OVER_TCP_MS = 35e3;
var PAUSE_MS = 500;
var ARCHITECTURES = { x86_64: "amd64", aarch64: "arm64" };
function dockerFacts(docker) {
  return {
    provider: "docker",
    version: docker.ServerVersion ?? "",
    hostname: docker.Name,
    architecture: ARCHITECTURES[docker.Architecture] ?? docker.Architecture,
    osType: docker.OSType,
    operatingSystem: docker.OperatingSystem,
    kernel: docker.KernelVersion,
    cgroupVersion: docker.CgroupVersion === "2" ? 2 : 1,
    cgroupDriver: docker.CgroupDriver,
    rootless: docker.SecurityOptions?.includes("name=rootless") ?? false,
    storageDriver: docker.Driver,
    containerdImageStore: docker.DriverStatus?.flat().includes("io.containerd.snapshotter.v1") ?? false,
    dataRoot: docker.DockerRootDir,
    cpus: docker.NCPU,
    memoryBytes: docker.MemTotal
  };
}
function podmanFacts({ host, store: store2, version }) {
  return {
    provider: "podman",
    version: version.Version,
    hostname: host.hostname,
    architecture: host.arch,
    osType: host.os,
    operatingSystem: `${host.distribution.distribution} ${host.distribution.version}`,
    kernel: host.kernel,
    cgroupVersion: host.cgroupVersion === "v2" ? 2 : 1,
    cgroupDriver: host.cgroupManager,
    rootless: host.security?.rootless ?? false,
    storageDriver: store2.graphDriverName,
    containerdImageStore: false,
    dataRoot: store2.graphRoot,
    cpus: host.cpus,
    memoryBytes: host.memTotal
  };
}
function locate(wanted, deadlineMs, signal2) {
  const kindsChoice = ["docker", "podman"].find((name) => name === process.env.KIND_EXPERIMENTAL_PROVIDER);
  const chosen = wanted ?? kindsChoice;
  const providers = chosen ? [chosen] : ["docker", "podman"];
  for (const provider of providers) {
    const path2 = findOnPath(provider);
    if (path2) return new Engine({ provider, path: path2, deadlineMs }, signal2);
  }
  throw failure("runtime-unavailable", `There is no ${providers.join(" or ")} command on PATH.`, { retryable: false });
}
async function ask(engine) {
  const result = await engine.try(["info", "--format", "{{json .}}"]);
  if (!result.ok || !result.stdout.startsWith("{")) return result.stderr.trim() || outputOf(result);
  const answer = JSON.parse(result.stdout);
  if ("host" in answer) return podmanFacts(answer);
  return answer.ServerVersion ? dockerFacts(answer) : answer.ServerErrors?.join(" ") ?? result.stderr.trim();
}
async function findEngine(wanted, attemptLimitMs, signal2) {
  const deadlineMs = Math.min(COMMAND_DEADLINE_MS, attemptLimitMs);
  const engine = locate(wanted, deadlineMs, signal2);
  const patienceMs = process.env.DOCKER_HOST?.startsWith("tcp:") ? START_UP_WAIT_OVER_TCP_MS : START_UP_WAIT_MS;
  const giveUpAt = Date.now() + Math.min(patienceMs, attemptLimitMs);
  let answer = await ask(engine);
  if (typeof answer === "string") info(`Waiting for ${engine.provider} to answer`);
  while (typeof answer === "string") {
    if (Date.now() > giveUpAt || /permission denied/i.test(answer)) {
      const detail = `${engine.provider} does not answer: ${answer.slice(-500)}`;
      throw failure("runtime-unavailable", detail, { retryable: false, stage: "start" });
    }
    await (0, import_promises7.setTimeout)(PAUSE_MS, void 0, { signal: signal2 });
    answer = await ask(engine);
  }
  return { engine: new Engine({ ...engine.command, provider: answer.provider }, signal2), facts: answer };
}

// src/tools/binary.ts
var import_promises11 = __toESM(require_promises3(), 1);
var import_node_path4 = __toESM(require_path(), 1);

// src/tools/add-to-cache.ts
var import_node_fs7 = __toESM(require_fs(), 1);
var import_promises10 = __toESM(require_promises3(), 1);
var import_node_os2 = __toESM(require_os(), 1);
var import_node_path3 = __toESM(require_path(), 1);

// src/tools/cache.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_fs6 = __toESM(require_fs(), 1);
var import_promises9 = __toESM(require_promises3(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// node_modules/@actions/tool-cache/lib/tool-cache.js
var crypto = __toESM(require_crypto(), 1);
var fs2 = __toESM(require_fs(), 1);

// node_modules/@actions/tool-cache/lib/manifest.js
var semver2 = __toESM(require_semver(), 1);
var os = __toESM(require_os(), 1);
var cp = __toESM(require_child_process(), 1);
var fs = __toESM(require_fs(), 1);

// node_modules/@actions/tool-cache/lib/tool-cache.js
var os2 = __toESM(require_os(), 1);
var path = __toESM(require_path(), 1);
var semver3 = __toESM(require_semver(), 1);
var stream = __toESM(require_stream(), 1);
var util = __toESM(require_util(), 1);
var import_assert = __toESM(require_assert(), 1);
var IS_WINDOWS = process.platform === "win32";
var IS_MAC = process.platform === "darwin";
function find(toolName, versionSpec, arch2) {
  if (!toolName) {
    throw new Error("toolName parameter is required");
  }
  if (!versionSpec) {
    throw new Error("versionSpec parameter is required");
  }
  arch2 = arch2 || os2.arch();
  if (!isExplicitVersion(versionSpec)) {
    const localVersions = findAllVersions(toolName, arch2);
    const match = evaluateVersions(localVersions, versionSpec);
    versionSpec = match;
  }
  let toolPath = "";
  if (versionSpec) {
    versionSpec = semver3.clean(versionSpec) || "";
    const cachePath = path.join(_getCacheDirectory(), toolName, versionSpec, arch2);
    debug(`checking cache: ${cachePath}`);
    if (fs2.existsSync(cachePath) && fs2.existsSync(`${cachePath}.complete`)) {
      debug(`Found tool in cache ${toolName} ${versionSpec} ${arch2}`);
      toolPath = cachePath;
    } else {
      debug("not found");
    }
  }
  return toolPath;
}
function findAllVersions(toolName, arch2) {
  const versions = [];
  arch2 = arch2 || os2.arch();
  const toolPath = path.join(_getCacheDirectory(), toolName);
  if (fs2.existsSync(toolPath)) {
    const children = fs2.readdirSync(toolPath);
    for (const child of children) {
      if (isExplicitVersion(child)) {
        const fullPath = path.join(toolPath, child, arch2 || "");
        if (fs2.existsSync(fullPath) && fs2.existsSync(`${fullPath}.complete`)) {
          versions.push(child);
        }
      }
    }
  }
  return versions;
}
function isExplicitVersion(versionSpec) {
  const c = semver3.clean(versionSpec) || "";
  debug(`isExplicit: ${c}`);
  const valid2 = semver3.valid(c) != null;
  debug(`explicit? ${valid2}`);
  return valid2;
}
function evaluateVersions(versions, versionSpec) {
  let version = "";
  debug(`evaluating ${versions.length} versions`);
  versions = versions.sort((a, b) => {
    if (semver3.gt(a, b)) {
      return 1;
    }
    return -1;
  });
  for (let i = versions.length - 1; i >= 0; i--) {
    const potential = versions[i];
    const satisfied = semver3.satisfies(potential, versionSpec);
    if (satisfied) {
      version = potential;
      break;
    }
  }
  if (version) {
    debug(`matched: ${version}`);
  } else {
    debug("match not found");
  }
  return version;
}
function _getCacheDirectory() {
  const cacheDirectory = process.env["RUNNER_TOOL_CACHE"] || "";
  (0, import_assert.ok)(cacheDirectory, "Expected RUNNER_TOOL_CACHE to be defined");
  return cacheDirectory;
}

// src/tools/checksums.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_promises8 = __toESM(require_promises3(), 1);
async function hashFile(path2) {
  const file = await (0, import_promises8.open)(path2).catch(() => void 0);
  if (!file) return void 0;
  try {
    const hash = (0, import_node_crypto.createHash)("sha256");
    const buffer2 = Buffer.allocUnsafe(1024 * 1024);
    for (; ; ) {
      const { bytesRead } = await file.read(buffer2, 0, buffer2.length);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer2.subarray(0, bytesRead));
    }
  } catch {
    return void 0;
  } finally {
    await file.close();
  }
}
function downloadChecksum(url, options) {
  const parse = (text) => {
    const sum = /^[\da-f]{64}(?!\S)/.exec(text.trim().toLowerCase())?.[0];
    if (!sum) throw new BadResponse("the answer is not a SHA-256 checksum");
    return sum;
  };
  return downloadText(url, parse, options);
}

// src/tools/platform.ts
var PLATFORMS = {
  "linux-x64": "linux-amd64",
  "linux-arm64": "linux-arm64",
  "darwin-x64": "darwin-amd64",
  "darwin-arm64": "darwin-arm64",
  "win32-x64": "windows-amd64",
  // kind has no build for Windows on ARM, which runs amd64 programs.
  "win32-arm64": "windows-amd64"
};
var KIND_PLATFORMS = [...new Set(Object.values(PLATFORMS))];
function toolPlatform(os3 = process.platform, arch2 = process.arch) {
  const platform2 = PLATFORMS[`${os3}-${arch2}`];
  if (platform2) return platform2;
  throw failure("platform-unsupported", `kind publishes no binary for ${os3} on ${arch2}.`, {
    fix: `Use a runner that is one of ${KIND_PLATFORMS.join(", ")}.`
  });
}
function executableName(tool, os3 = process.platform) {
  return os3 === "win32" ? `${tool}.exe` : tool;
}

// src/tools/cache.ts
async function findCached({ name, version }) {
  const folder = process.env.RUNNER_TOOL_CACHE && find(name, version);
  if (!folder) return void 0;
  const path2 = (0, import_node_path2.join)(folder, executableName(name));
  const [sha256, receipt, isExecutable] = await Promise.all([
    hashFile(path2),
    (0, import_promises9.readFile)(`${folder}.receipt`, "utf8").then((text) => JSON.parse(text)).catch(() => void 0),
    (0, import_promises9.access)(path2, import_node_fs6.constants.X_OK).then(
      () => true,
      () => false
    )
  ]);
  return { path: path2, sha256: isExecutable ? sha256 : void 0, receipt };
}
async function store(root, { name, version }, file, receipt) {
  const folder = (0, import_node_path2.join)(root, name, version.slice(1), process.arch);
  const path2 = (0, import_node_path2.join)(folder, executableName(name));
  await (0, import_promises9.mkdir)(folder, { recursive: true });
  await (0, import_promises9.chmod)(file, 493);
  try {
    await (0, import_promises9.rename)(file, path2);
  } catch {
    await replace(folder, path2, (draft) => (0, import_promises9.copyFile)(file, draft)).catch(async (error) => {
      if (await hashFile(path2) !== receipt.sha256) throw error;
    });
  }
  await replace(folder, `${folder}.receipt`, (draft) => (0, import_promises9.writeFile)(draft, JSON.stringify(receipt)));
  await replace(folder, `${folder}.complete`, (draft) => (0, import_promises9.writeFile)(draft, ""));
  return path2;
}
async function evictIfDamaged(tool) {
  const cached = await findCached(tool);
  if (!cached || cached.sha256 && cached.sha256 === cached.receipt?.sha256) return;
  const folder = (0, import_node_path2.dirname)(cached.path);
  for (const path2 of [`${folder}.complete`, `${folder}.receipt`, cached.path])
    await (0, import_promises9.rm)(path2, { force: true, recursive: true });
}
async function replace(folder, path2, write) {
  const draft = (0, import_node_path2.join)((0, import_node_path2.dirname)(folder), `.${(0, import_node_path2.basename)(path2)}-${(0, import_node_crypto2.randomUUID)()}`);
  try {
    await write(draft);
    await (0, import_promises9.rename)(draft, path2);
  } finally {
    await (0, import_promises9.rm)(draft, { force: true });
  }
}

// src/tools/add-to-cache.ts
async function addToCache(tool, url, obtain) {
  let scratch;
  try {
    scratch = await temporaryFolder();
    const { file, receipt } = await obtain(scratch);
    return await storeSomewhere(tool, file, receipt);
  } catch (error) {
    await evictIfDamaged(tool).catch(() => void 0);
    const detail = `Could not save ${tool.name} ${tool.version} from ${shownUrl(url)}: ${messageOf(error)}.`;
    if (isDiskFull(error)) throw failure("disk-full", detail);
    if (!error.syscall) throw error;
    throw failure("download-failed", detail, {
      fix: "Let the runner's user write to RUNNER_TEMP and RUNNER_TOOL_CACHE."
    });
  } finally {
    if (scratch) await (0, import_promises10.rm)(scratch, { recursive: true, force: true });
  }
}
async function storeSomewhere(tool, file, receipt) {
  const root = process.env.RUNNER_TOOL_CACHE;
  try {
    if (root) return await store(root, tool, file, receipt);
  } catch (error) {
    if (!(0, import_node_fs7.existsSync)(file)) throw error;
    warn(`Could not put ${tool.name} into the tool cache, so it is kept for this job only: ${messageOf(error)}`);
  }
  return store(await temporaryFolder(), tool, file, receipt);
}
async function temporaryFolder() {
  const parent = process.env.RUNNER_TEMP || (0, import_node_os2.tmpdir)();
  await (0, import_promises10.mkdir)(parent, { recursive: true });
  return (0, import_promises10.mkdtemp)((0, import_node_path3.join)(parent, "kind-setup-tool-"));
}

// src/tools/binary.ts
async function installBinary(binary, signal2) {
  const { name, version, url, checksumUrl } = binary;
  const pinned = pinnedChecksum(binary);
  const vouchedBy = pinned?.source ?? `from ${shownUrl(checksumUrl)}`;
  const cached = await findCached(binary);
  const remembered = cached?.receipt?.vouchedBy === vouchedBy ? cached.receipt.sha256 : void 0;
  if (cached?.sha256 && cached.sha256 === (pinned?.sha256 ?? remembered)) {
    info(`${name} ${version}: verified the copy in the tool cache.`);
    return cached.path;
  }
  return addToCache(binary, url, async (scratch) => {
    const fix = `Check that ${name} ${version} exists and that the runner can reach this URL. To use a mirror, set ${name}_download_url`;
    const sha256 = pinned?.sha256 ?? await downloadChecksum(checksumUrl, {
      signal: signal2,
      fix: `${fix}; if it has no checksum files, also ${name}_sha256.`
    });
    const file = (0, import_node_path4.join)(scratch, name);
    if (cached && cached.sha256 !== sha256)
      info(`${name} ${version}: the copy in the tool cache is damaged or another build.`);
    const found = await copyMatching(
      [...cached?.sha256 === sha256 ? [cached.path] : [], ...onPath(name)],
      file,
      sha256
    );
    if (!found) await downloadFile(url, file, { sha256, source: vouchedBy }, { signal: signal2, fix: `${fix}.` });
    info(`${name} ${version}: ${found ? `verified the copy at ${found}` : `downloaded and verified ${shownUrl(url)}`}.`);
    return { file, receipt: { sha256, vouchedBy } };
  });
}
function pinnedChecksum({ name, givenSha256, cataloguedSha256 }) {
  if (givenSha256) return { sha256: givenSha256, source: `from ${name}_sha256` };
  return cataloguedSha256 ? { sha256: cataloguedSha256, source: "from the action's catalogue" } : void 0;
}
function onPath(name) {
  const folders = new Set((process.env.PATH ?? "").split(import_node_path4.delimiter).filter(Boolean));
  return [...folders].map((folder) => (0, import_node_path4.join)(folder, executableName(name)));
}
async function copyMatching(candidates, file, sha256) {
  for (const candidate of candidates) {
    const isFile = await (0, import_promises11.stat)(candidate).then(
      (stats) => stats.isFile(),
      () => false
    );
    if (!isFile || await hashFile(candidate) !== sha256) continue;
    await (0, import_promises11.copyFile)(candidate, file);
    if (await hashFile(file) === sha256) return candidate;
  }
  return void 0;
}

// src/tools/cloud-provider.ts
var import_promises12 = __toESM(require_promises3(), 1);
var import_node_path5 = __toESM(require_path(), 1);
var NAME = "cloud-provider-kind";
var UNPACK_TIMEOUT_MS = 6e4;
async function installCloudProvider(settings, signal2) {
  const { version, archives } = catalogue.cloudProvider;
  const platform2 = toolPlatform();
  const sha256 = settings.cloudProviderSha256 ?? archives[platform2];
  if (!sha256) {
    throw failure(
      "platform-unsupported",
      `${NAME} is pinned for ${Object.keys(archives).join(" and ")}, not ${platform2}.`,
      {
        fix: "Use a Linux runner, or set cloud_provider_sha256 to the checksum of the archive for this one."
      }
    );
  }
  const tool = { name: NAME, version };
  const vouchedBy = `archive ${sha256}`;
  const cached = await findCached(tool);
  if (cached?.receipt?.vouchedBy === vouchedBy && cached.sha256 === cached.receipt.sha256) {
    info(`${NAME} ${version}: verified the copy in the tool cache.`);
    return cached.path;
  }
  const url = cloudProviderUrl(settings.cloudProviderDownloadUrl ?? CLOUD_PROVIDER_DOWNLOAD_URL, version, platform2);
  return addToCache(tool, url, async (scratch) => {
    const source = settings.cloudProviderSha256 ? "from cloud_provider_sha256" : "from the action's catalogue";
    const fix = "Check that the runner can reach this URL. To use a mirror, set cloud_provider_download_url.";
    await downloadFile(url, (0, import_node_path5.join)(scratch, "archive.tar.gz"), { sha256, source }, { signal: signal2, fix });
    const { file, fileSha256 } = await unpack(scratch, url, signal2);
    info(`${NAME} ${version}: downloaded and verified ${shownUrl(url)}.`);
    return { file, receipt: { sha256: fileSha256, vouchedBy } };
  });
}
async function unpack(scratch, url, signal2) {
  const member = executableName(NAME);
  const file = (0, import_node_path5.join)(scratch, member);
  try {
    const args = ["-xzf", (0, import_node_path5.join)(scratch, "archive.tar.gz"), "--no-same-owner", "-C", scratch];
    const result = await run("tar", args, { timeoutMs: UNPACK_TIMEOUT_MS, signal: signal2 });
    if (!result.ok) throw new Error(result.timedOut ? "tar did not finish in time" : outputOf(result));
    const fileSha256 = (await (0, import_promises12.lstat)(file)).isFile() && await hashFile(file);
    if (!fileSha256) throw new Error("it is not a regular file");
    return { file, fileSha256 };
  } catch (error) {
    signal2?.throwIfAborted();
    const reason = messageOf(error).trim();
    const cause = reason.includes("No space left") ? "disk-full" : "download-failed";
    throw failure(cause, `Could not unpack ${member} from ${shownUrl(url)}: ${reason}`);
  }
}

// src/tools/install.ts
async function installKind(settings, release, signal2) {
  const { version } = release;
  const platform2 = toolPlatform();
  const sums = { givenSha256: settings.kindSha256, cataloguedSha256: release.binaries[platform2] };
  return installBinary(
    { name: "kind", version, ...kindUrls(settings.kindDownloadUrl, version, platform2), ...sums },
    signal2
  );
}
async function installKubectl(settings, version, signal2) {
  const platform2 = toolPlatform();
  const sums = { givenSha256: settings.kubectlSha256, cataloguedSha256: catalogue.kubectl[version]?.[platform2] };
  return installBinary(
    { name: "kubectl", version, ...kubectlUrls(settings.kubectlDownloadUrl, version, platform2), ...sums },
    signal2
  );
}

// src/host/ports.ts
var import_node_dgram = __toESM(require_dgram(), 1);
var import_node_events2 = __toESM(require_events(), 1);
var import_node_net = __toESM(require_net(), 1);
async function accepts({ address, port }) {
  const host = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  const socket = (0, import_node_net.connect)({ host, port });
  const connected = await (0, import_node_events2.once)(socket, "connect", { signal: AbortSignal.timeout(500) }).then(Boolean, () => false);
  socket.destroy();
  return connected;
}
async function isInUse(wanted) {
  const { address, port } = wanted;
  const protocol = wanted.protocol.toUpperCase();
  if (protocol === "SCTP") return false;
  const listener = protocol === "UDP" ? (0, import_node_dgram.createSocket)({ type: (0, import_node_net.isIPv6)(address) ? "udp6" : "udp4", ipv6Only: (0, import_node_net.isIPv6)(address) }).bind(port, address) : (0, import_node_net.createServer)().listen({ host: address, port, ipv6Only: true });
  try {
    await (0, import_node_events2.once)(listener, "listening");
    await (0, import_node_events2.once)(listener.close(), "close");
    return false;
  } catch (error) {
    const { code } = error;
    return code === "EADDRINUSE" || code === "EACCES" && protocol === "TCP" && await accepts(wanted);
  }
}

// src/host/network-checks.ts
function fixedPorts({ config }) {
  const { ipFamily, apiServerAddress, apiServerPort = 0 } = config.networking ?? {};
  const [anywhere, loopback] = ipFamily === "ipv6" ? ["::", "::1"] : ["0.0.0.0", "127.0.0.1"];
  const mapped = config.nodes.flatMap(
    (node, nodeIndex) => (node.extraPortMappings ?? []).map(({ listenAddress, hostPort = 0, protocol }, index) => ({
      address: listenAddress || anywhere,
      port: hostPort,
      protocol: protocol || "TCP",
      path: `nodes.${nodeIndex}.extraPortMappings.${index}.hostPort`
    }))
  );
  const api = { address: apiServerAddress || loopback, port: apiServerPort, protocol: "TCP" };
  return [{ ...api, path: "networking.apiServerPort" }, ...mapped].filter(({ port }) => port > 0);
}
async function checkPorts(plan) {
  for (const wanted of fixedPorts(plan)) {
    if (!await isInUse(wanted)) continue;
    const detail = `Host port ${wanted.port} (${wanted.protocol.toUpperCase()} on ${wanted.address}) is already in use.`;
    throw failure("port-in-use", detail, {
      retryable: false,
      subject: String(wanted.port),
      config: lineOf(plan, wanted.path)
    });
  }
}
async function checkIpv6Network(plan, engine) {
  const family = plan.config.networking?.ipFamily;
  if (family !== "ipv6" && family !== "dual") return;
  const network = kindNetwork(engine);
  const { stdout } = await engine.try(["network", "inspect", network]);
  if (!/"(EnableIPv6|ipv6_enabled)": false/.test(stdout)) return;
  throw failure("ipv6-unavailable", `The config asks for ipFamily ${family}, but the network ${network} has no IPv6.`, {
    fix: `Remove it with \`${engine.provider} network rm ${network}\` so that kind creates it anew, or use \`ipFamily: ipv4\`.`,
    config: lineOf(plan, "networking.ipFamily")
  });
}

// src/host/sysctls.ts
var import_node_fs8 = __toESM(require_fs(), 1);
var RAISE_SCRIPT = `set -e
for pair do
  file=\${pair%=*} wanted=\${pair#*=}
  [ "$(cat "$file")" -ge "$wanted" ] || echo "$wanted" >"$file"
done`;
function wantedLimits(nodeCount, rootless) {
  const further = nodeCount - 1;
  return {
    "fs.inotify.max_user_watches": 524288 + 32768 * further,
    "fs.inotify.max_user_instances": 512 + 128 * further,
    // Each container takes a session key, and only root's quota is generous.
    ...rootless && { "kernel.keys.maxkeys": 2e4, "kernel.keys.maxbytes": 5e5 }
  };
}
function fileOf(name) {
  return `/proc/sys/${name.replaceAll(".", "/")}`;
}
function currentLimits(wanted) {
  const readings = Object.keys(wanted).flatMap((name) => {
    try {
      return [[name, Number((0, import_node_fs8.readFileSync)(fileOf(name), "utf8"))]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(readings);
}
function tooLow(wanted) {
  const current = currentLimits(wanted);
  return Object.fromEntries(Object.entries(wanted).filter(([name, value]) => (current[name] ?? 0) < value));
}
function assignments(limits, keyOf = String) {
  return Object.entries(limits).map(([name, value]) => `${keyOf(name)}=${value}`);
}
async function raiseLimits(wanted) {
  const low = tooLow(wanted);
  if (Object.keys(low).length === 0) return low;
  const direct = await runAsRoot("sysctl", ["-w", ...assignments(low)]);
  if (!direct.ok) await runAsRoot("sh", ["-c", RAISE_SCRIPT, "kind-setup", ...assignments(low, fileOf)]);
  const stillLow = tooLow(low);
  if (Object.keys(stillLow).length === 0) info(`Raised ${assignments(low).join(", ")}`);
  return stillLow;
}
async function raiseLimitsInContainer(engine, limits, image, runArgs) {
  const isolated = ["--rm", "--privileged", "--network=none", "--tmpfs=/var", "--entrypoint=sh"];
  const script = ["-c", RAISE_SCRIPT, "kind-setup", ...assignments(limits, fileOf)];
  const result = await engine.try(["run", ...isolated, ...runArgs, image, ...script]);
  if (result.ok) info(`Raised to at least ${assignments(limits).join(", ")} through a privileged container`);
  else warnOfLowLimits(limits, `The privileged container failed: ${outputOf(result).slice(-300)}`);
}
function warnOfLowLimits(limits, advice) {
  warn(
    `Could not raise the kernel's limits, so nodes or pods may fail with "too many open files". On the host, run: sudo sysctl -w ${assignments(limits).join(" ")}
${advice}`
  );
}

// src/steps/host-tasks.ts
async function pullNodeImages({ plan, engine, facts, policy }) {
  const references = [...new Set(plan.nodes.map(({ image }) => image))];
  const names = await together(
    policy.signal,
    (signal2) => references.map(async (reference) => {
      const local = await obtainNativeImage(engine.until(signal2), reference, { ...policy, signal: signal2 });
      facts.images.push({ reference, platform: local.platform, digest: local.digest });
      if (!reference.includes("@") && local.digest) {
        info(`${reference} is ${local.digest}`);
        if (reference === plan.nodeImage) setOutputs({ node_image: `${reference}@${local.digest}` });
      }
      return [reference, await nameForKind(engine, local)];
    })
  );
  return new Map(names);
}
async function pullLoadBalancerImage({ plan, engine, policy }) {
  if (!hasLoadBalancer(plan.nodes) || !plan.loadBalancerImage) return;
  await obtainImage(engine, plan.loadBalancerImage, { ...policy, retries: 0 }).catch(
    (error) => info(`Leaving the load balancer's image to kind: ${messageOf(error)}`)
  );
}
async function tuneSysctls(host, nodeImages) {
  const { run: run3, settings, plan, engine, location, facts } = host;
  const wanted = wantedLimits(plan.nodes.length, facts.engine?.rootless ?? false);
  const stillLow = settings.tuneSysctls ? await raiseLimits(wanted) : {};
  const anyLow = Object.keys(stillLow).length > 0;
  if (settings.tuneSysctls === "privileged" && (anyLow || !location.engineIsHere)) {
    const image = (await nodeImages).get(plan.nodeImage) ?? plan.nodeImage;
    await raiseLimitsInContainer(engine, wanted, image, ownershipArgs(run3, location));
  } else if (anyLow) {
    warnOfLowLimits(stillLow, "Or set `tune_sysctls: privileged`, to raise them through a privileged container.");
  }
  facts.sysctls = currentLimits(wanted);
}
async function claimNamesAndPorts(host) {
  const { run: run3, settings, plan, engine, location, policy } = host;
  await claimClusterName(engine, plan.clusterName);
  const shared = settings.registry && await claimRegistryName(engine, settings.registry);
  if (location.engineIsHere) await checkPorts(plan);
  await checkIpv6Network(plan, engine);
  return settings.registry && startRegistry(run3, { ...host, shared }, settings.registry, policy);
}

// src/steps/tools.ts
var import_node_path6 = __toESM(require_path(), 1);
async function provideKind(run3, settings, { release }, signal2) {
  const kindPath = await run3.timeline.measure("install kind", () => installKind(settings, release, signal2));
  addPath((0, import_node_path6.dirname)(kindPath));
  return kindPath;
}
async function provideKubectl(run3, settings, clusterVersion, signal2) {
  const version = settings.kubectlVersion ?? clusterVersion;
  if (version === void 0 || version === "none") return;
  const path2 = await run3.timeline.measure("install kubectl", () => installKubectl(settings, version, signal2));
  addPath((0, import_node_path6.dirname)(path2));
}

// src/steps/prepare.ts
function fitConfig({ run: run3, settings, plan, location }, imageNames) {
  const nodes = plan.config.nodes.map((node) => ({
    ...node,
    image: imageNames.get(node.image ?? "") ?? node.image,
    extraMounts: node.extraMounts?.map((mount) => ({ ...mount, hostPath: pathOnEngine(mount.hostPath, location) }))
  }));
  const config = withReachableApi({ ...plan.config, nodes }, location);
  return settings.loadImages.length > 0 && location.sameMachine ? withImageMount(run3, config) : config;
}
async function meetEngine(run3, settings, plan, signal2) {
  const facts = runnerFacts();
  run3.learn({ host: facts });
  const { engine, facts: engineFacts } = await findEngine(settings.provider, plan.timeoutMs, signal2);
  const location = await locateJob(engine, engineFacts);
  Object.assign(facts, machineFacts(engineFacts, location));
  const init = facts.systemd === false ? ", no systemd" : "";
  info(
    `${engine.provider} ${engineFacts.version} on ${engineFacts.architecture}, cgroup v${engineFacts.cgroupVersion}${init}`
  );
  for (const { message, config } of checkHost(plan, facts, engineFacts, location)) warn(message, config);
  if (isLoopback(URL.parse(settings.dockerHubMirror ?? "")?.hostname ?? "")) {
    warn("docker_hub_mirror is on localhost, which nodes cannot reach: pods will pull from Docker Hub itself.");
  }
  run3.save({ engine: engine.command });
  writeShim(run3, engine, ownershipArgs(run3, location));
  if (engine.provider === "podman") exportVariable("KIND_EXPERIMENTAL_PROVIDER", "podman");
  return { run: run3, settings, plan, engine, location, facts };
}
async function prepareHost(run3, settings, plan, outer) {
  const met = await run3.timeline.measure("check the host", () => meetEngine(run3, settings, plan, outer));
  const policy = {
    platform: `linux/${met.facts.engine?.architecture}`,
    mirror: settings.dockerHubMirror,
    retries: settings.retries,
    timeoutMs: settings.pullTimeoutMs,
    signal: outer
  };
  const [imageNames, registryAddress, imagesToLoad] = await together(outer, (signal2) => {
    const host = { ...met, engine: met.engine.until(signal2), policy: { ...policy, signal: signal2 } };
    const nodeImages = run3.timeline.measure("get the node image", () => pullNodeImages(host));
    return [
      nodeImages,
      claimNamesAndPorts(host),
      findImages(host.engine, settings, host.policy),
      pullLoadBalancerImage(host),
      run3.timeline.measure("tune sysctls", () => tuneSysctls(host, nodeImages))
    ];
  });
  run3.learn({ host: met.facts });
  return { ...met, config: fitConfig({ ...met, policy }, imageNames), registryAddress, imagesToLoad };
}
async function prepare(run3, settings, resolved, outer) {
  const { plan } = resolved;
  if (process.platform === "win32") {
    throw failure("platform-unsupported", "A Windows runner cannot run a kind cluster; only `install_only` works here.");
  }
  const [host, kindPath, cloudProviderPath] = await together(
    outer,
    (signal2) => [
      prepareHost(run3, settings, plan, signal2),
      provideKind(run3, settings, resolved, signal2),
      settings.cloudProvider ? installCloudProvider(settings, signal2) : Promise.resolve(void 0),
      provideKubectl(run3, settings, plan.kubernetesVersion, signal2)
    ]
  );
  run3.save({ kindPath });
  return { ...host, engine: host.engine.until(outer), kindPath, cloudProviderPath };
}

// src/steps/bring-up.ts
async function addAddons(run3, site, access2, archives, signal2) {
  const { settings, engine, registryAddress, cloudProviderPath } = site;
  await configureMirrors(site);
  if (settings.registry && registryAddress) {
    await connectRegistry(site, new Api(access2, signal2), settings.registry, registryAddress);
    setOutputs({ LOCAL_REGISTRY: registryAddress });
  }
  if (archives.length > 0) await run3.timeline.measure("load images", () => loadImages(run3, site, archives));
  if (cloudProviderPath) await startCloudProvider(run3, engine, cloudProviderPath);
}
async function matchKubectlToNode(run3, { settings, plan, engine }, signal2) {
  const version = (await engine.run(["exec", bootstrapNode(plan), "cat", "/kind/version"])).trim();
  setOutputs({ kubernetes_version: version });
  if (settings.kubectlVersion) return;
  if (parseVersion(version)) await provideKubectl(run3, settings, version, signal2);
  else warn(`Kubernetes ${version} is not a release, so no kubectl is installed. Set \`kubectl_version\` to get one.`);
}
async function bringUp(run3, settings, resolved, signal2) {
  const { plan } = resolved;
  const context = contextOf(plan.clusterName);
  const kubeconfig = chooseKubeconfig(settings.kubeconfig);
  setOutputs({
    cluster_name: plan.clusterName,
    context,
    kubeconfig: kubeconfig.file,
    node_image: plan.nodeImage,
    attempts: 1
  });
  info(`Cluster "${plan.clusterName}": ${plan.nodes.length} node(s), kind ${plan.kindVersion}, ${plan.nodeImage}`);
  prepareKubeconfig(kubeconfig);
  const site = await prepare(run3, settings, resolved, signal2);
  const [access2, archives] = await together(
    signal2,
    (shared) => [createCluster(run3, site, shared), saveImages(run3, site, site.imagesToLoad, shared)]
  );
  run3.write("access.json", access2);
  await addAddons(run3, site, access2, archives, signal2);
  if (!plan.kubernetesVersion) await matchKubectlToNode(run3, site, signal2);
  run3.save({ kubeconfig: await mergeKubeconfig(kubeconfig.file, context, access2) });
  if (kubeconfig.perJob) exportVariable("KUBECONFIG", kubeconfig.file);
  const bypass = access2.serverName ? bypassProxyFor(new URL(access2.server).hostname.replace(/[[\]]/g, "")) : {};
  for (const [name, value] of Object.entries(bypass)) exportVariable(name, value);
  run3.save({ phase: "ready" });
  info(`The cluster is up: context ${context} in ${kubeconfig.file}`);
}

// src/main.ts
function input(name) {
  return getInput(name, { trimWhitespace: false });
}
async function setUp(run3, signal2) {
  setOutputs({ attempts: 0 });
  const settings = readSettings(input, process.env.GITHUB_WORKSPACE || process.cwd());
  run3.begin(settings);
  const resolved = await run3.timeline.measure("plan", () => makePlan(settings, signal2));
  const { plan } = resolved;
  run3.learn({ plan });
  setOutputs({ kind_version: plan.kindVersion, kubernetes_version: plan.kubernetesVersion });
  for (const { message, config } of plan.warnings) warn(message, config);
  if (settings.installOnly) {
    await together(signal2, (shared) => [
      provideKind(run3, settings, resolved, shared),
      provideKubectl(run3, settings, plan.kubernetesVersion, shared)
    ]);
    return run3.save({ phase: "finished" });
  }
  await bringUp(run3, settings, resolved, signal2);
  if (run3.attempts.length === 1) return;
  await orWarn("report the retry", async () => {
    const evidence = bundleAttempts(run3, run3.attempts.length - 1);
    const { artifactUrl } = await reportRecovery(run3.reportContext(evidence), run3.attempts);
    setOutputs({ artifact_url: artifactUrl });
  });
}
var signal = cancellation();
var run2 = Run.create(readReportSettings(input), getInput("matrix"));
try {
  await setUp(run2, signal);
} catch (error) {
  process.exitCode = 1;
  if (signal.aborted) abandon(run2);
  else await fail(run2, error, signal);
}
info(run2.timeline.render());
await exit();
