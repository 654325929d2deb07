import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  outputOf,
  require_consumers,
  run
} from "./chunk-P3LFAEK2.js";
import {
  require_readline
} from "./chunk-5FTYDUIL.js";
import {
  formatDuration
} from "./chunk-SDW6WWWF.js";
import {
  failure
} from "./chunk-DNMGOZCY.js";
import {
  require_child_process
} from "./chunk-M3SM2ZRI.js";
import {
  require_https
} from "./chunk-GHYOV6JR.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import {
  require_crypto,
  require_stream
} from "./chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:tls
var require_tls = __commonJS({
  "builtin:tls"(exports, module) {
    module.exports = __require("node:tls");
  }
});

// src/cluster/api.ts
var import_node_https2 = __toESM(require_https(), 1);
var import_node_readline = __toESM(require_readline(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var import_node_tls2 = __toESM(require_tls(), 1);

// src/cluster/tunnel.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_https = __toESM(require_https(), 1);
var import_node_stream = __toESM(require_stream(), 1);
var import_node_tls = __toESM(require_tls(), 1);
var API_PORT = 6443;
var RELAY = `exec 3<>/dev/tcp/localhost/${API_PORT} || exit
cat <&3 &
cat <&0 >&3 &
wait -n
kill $(jobs -p)`;
var TunnelAgent = class extends import_node_https.Agent {
  constructor(tunnel, options) {
    super(options);
    this.tunnel = tunnel;
  }
  tunnel;
  createConnection() {
    const { engine, node } = this.tunnel;
    const args = ["exec", "-i", node, "bash", "-c", RELAY];
    const relay = (0, import_node_child_process.spawn)(engine.command.path, args, { env: engine.env, stdio: ["pipe", "pipe", "ignore"] });
    const { secureContext, servername } = this.options;
    const socket = import_node_stream.Duplex.from({ readable: relay.stdout, writable: relay.stdin });
    relay.on("error", (error) => socket.destroy(error));
    return (0, import_node_tls.connect)({ socket, secureContext, servername });
  }
};

// src/cluster/api.ts
var REQUEST_LIMIT_MS = 1e4;
var CERTIFIED_NAME = "kubernetes";
var ApiError = class extends Error {
  status;
  constructor(status, body) {
    super(`The API server answered ${status}: ${body.slice(0, 200)}`);
    this.status = status;
  }
};
function isStatus(error, status) {
  return error instanceof ApiError && error.status === status;
}
var Api = class {
  constructor(access, signal) {
    this.signal = signal;
    const [ca, cert, key] = [access.ca, access.certificate, access.key].map((data) => Buffer.from(data, "base64"));
    const secureContext = (0, import_node_tls2.createSecureContext)({ ca, cert, key });
    const options = { keepAlive: true, secureContext, servername: CERTIFIED_NAME };
    this.server = access.server;
    this.agent = access.tunnel ? new TunnelAgent(access.tunnel, options) : new import_node_https2.Agent(options);
  }
  signal;
  server;
  agent;
  text(path, limitMs = REQUEST_LIMIT_MS) {
    return this.send("GET", path, void 0, limitMs);
  }
  async send(method, path, body, limitMs = REQUEST_LIMIT_MS) {
    return (0, import_consumers.text)(await this.open(method, path, body, limitMs));
  }
  /** Undefined where there is no such object. */
  async get(path) {
    try {
      return JSON.parse(await this.text(path));
    } catch (error) {
      if (isStatus(error, 404)) return void 0;
      throw error;
    }
  }
  /** Passes on the answer's lines as they come, until it ends or `onLine` throws. */
  async follow(path, limitMs, onLine) {
    const input = await this.open("GET", path, void 0, limitMs);
    try {
      for await (const line of (0, import_node_readline.createInterface)({ input })) onLine(line);
    } finally {
      input.destroy();
    }
  }
  close() {
    this.agent.destroy();
  }
  /** The limit holds for the answer's body too. */
  async open(method, path, body, limitMs) {
    const options = { method, agent: this.agent, headers: { "content-type": "application/json" }, signal: this.signal };
    const response = await new Promise((resolve, reject) => {
      const call = (0, import_node_https2.request)(this.server + path, options, resolve);
      const limit = setTimeout(() => call.destroy(new Error(`No answer from ${this.server}`)), limitMs);
      call.on("error", reject).on("close", () => clearTimeout(limit));
      call.end(body === void 0 ? void 0 : JSON.stringify(body));
    });
    const { statusCode = 0 } = response;
    if (statusCode >= 300) throw new ApiError(statusCode, await (0, import_consumers.text)(response));
    return response;
  }
};

// src/engine/containers.ts
var KIND_CLUSTER_LABEL = "io.x-k8s.kind.cluster";
async function inspectContainers(engine, names) {
  if (names.length === 0) return [];
  const { ok, stdout, stderr } = await engine.try(["container", "inspect", ...names]);
  if (!ok && !/no such (container|object)/i.test(stderr))
    throw new Error(`Could not inspect containers: ${stderr.trim()}`);
  const containers = JSON.parse(stdout.trim() || "[]");
  return containers.map((container) => ({ ...container, Name: container.Name.replace(/^\//, "") }));
}
async function containerIds(engine, labels) {
  const filters = labels.flatMap((label) => ["--filter", `label=${label}`]);
  return (await engine.run(["ps", "--all", "--quiet", ...filters])).split("\n").filter(Boolean);
}
var imageLabels = /* @__PURE__ */ new Map();
async function labelsOfImage(engine, id) {
  if (!imageLabels.has(id)) {
    const { ok, stdout } = await engine.try(["image", "inspect", id]);
    const [image] = ok ? JSON.parse(stdout) : [];
    if (image) imageLabels.set(id, image.Config?.Labels ?? {});
  }
  return imageLabels.get(id) ?? {};
}
async function findContainers(engine, labels) {
  const names = labels.map((label) => label.split("=")[0] ?? "");
  const found = [];
  for (const container of await inspectContainers(engine, await containerIds(engine, labels))) {
    const ofImage = container.Image ? await labelsOfImage(engine, container.Image) : {};
    const isInherited = (name) => name in ofImage && ofImage[name] === container.Config.Labels?.[name];
    if (!names.every(isInherited)) found.push(container);
  }
  return found;
}
async function removeContainers(engine, containers) {
  const ids = containers.map(({ Id }) => Id);
  if (ids.length > 0 && engine.provider === "podman") await engine.try(["kill", ...ids]);
  if (ids.length > 0) await engine.run(["rm", "--force", "--volumes", ...ids]);
}
function kindNetwork(engine) {
  return engine.env[`KIND_EXPERIMENTAL_${engine.provider.toUpperCase()}_NETWORK`] || "kind";
}
async function attachToKindNetwork(engine, name, beforeAttaching) {
  const isAttached = async () => {
    const [container] = await inspectContainers(engine, [name]);
    return Boolean(container?.NetworkSettings.Networks?.[kindNetwork(engine)]);
  };
  if (await isAttached()) return;
  beforeAttaching?.();
  await engine.run(["network", "connect", kindNetwork(engine), name]).catch(async (error) => {
    if (!await isAttached()) throw error;
  });
}

// src/engine/location.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);
function isLoopback(host) {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host);
}
function remoteHostOf(engine) {
  const address = engine.provider === "podman" && engine.env.CONTAINER_HOST || engine.env.DOCKER_HOST || "";
  const url = URL.parse(address.includes("://") ? address : `tcp://${address}`);
  const overNetwork = url && ["tcp:", "ssh:"].includes(url.protocol) && url.hostname !== "";
  return overNetwork && !isLoopback(url.hostname) ? url.hostname : void 0;
}
function ownContainerId() {
  const mounts = (0, import_node_fs.existsSync)("/proc/self/mountinfo") ? (0, import_node_fs.readFileSync)("/proc/self/mountinfo", "utf8") : "";
  return /\/([0-9a-f]{64})\/(?:userdata\/)?hostname \/etc\/hostname /.exec(mounts)?.[1];
}
async function locateJob(engine, facts) {
  const id = ownContainerId();
  const marked = ["/.dockerenv", "/run/.containerenv"].some((file) => (0, import_node_fs.existsSync)(file));
  const inContainer = marked || id !== void 0 || Boolean(engine.env.KUBERNETES_SERVICE_HOST);
  const [ownContainer] = await inspectContainers(engine, id ? [id] : []);
  const remoteHost = remoteHostOf(engine);
  const engineIsHere = !ownContainer && !remoteHost && facts.hostname === (0, import_node_os.hostname)();
  return { inContainer, ownContainer, remoteHost, engineIsHere, sameMachine: engineIsHere && !inContainer };
}
function pathOnEngine(path, { ownContainer }) {
  const [mount] = (ownContainer?.Mounts ?? []).filter(({ Destination }) => `${path}/`.startsWith(`${Destination}/`)).sort((a, b) => b.Destination.length - a.Destination.length);
  return mount ? mount.Source + path.slice(mount.Destination.length) : path;
}

// src/cluster/clusters.ts
var ROLE_LABEL = "io.x-k8s.kind.role";
var PROBE_LIMIT_MS = 2e3;
var ALL_ADDRESSES = ["", "0.0.0.0", "::"];
function roleOf(node) {
  return node.Config.Labels?.[ROLE_LABEL];
}
async function findClusters(engine, name) {
  const containers = await findContainers(engine, [name ? `${KIND_CLUSTER_LABEL}=${name}` : KIND_CLUSTER_LABEL]);
  const clusters = /* @__PURE__ */ new Map();
  for (const node of containers.toSorted((a, b) => a.Name.localeCompare(b.Name))) {
    const cluster = node.Config.Labels?.[KIND_CLUSTER_LABEL] ?? "";
    if (node.Name.replace(/\d*$/, "") !== `${cluster}-${roleOf(node)}`) continue;
    clusters.set(cluster, [...clusters.get(cluster) ?? [], node]);
  }
  return [...clusters].map(([name2, nodes]) => ({ name: name2, nodes }));
}
function runningNodes(nodes) {
  return nodes.filter((node) => node.State.Status === "running" && roleOf(node) !== "external-load-balancer");
}
function apiPorts(nodes) {
  return nodes.flatMap(({ NetworkSettings }) => NetworkSettings.Ports?.[`${API_PORT}/tcp`] ?? []);
}
async function answers(access, signal) {
  const api = new Api(access, signal);
  try {
    await api.text("/healthz", PROBE_LIMIT_MS);
    return true;
  } catch (error) {
    return error instanceof ApiError;
  } finally {
    api.close();
  }
}
function urlOf(host, port) {
  return `https://${/^[^[].*:|^:/.test(host) ? `[${host}]` : host}:${port}`;
}
function possibleServers(engine, nodes) {
  const fronts = nodes.filter((node) => roleOf(node) !== "worker");
  const remoteHost = remoteHostOf(engine);
  const published = apiPorts(fronts).flatMap(({ HostIp, HostPort }) => {
    if (ALL_ADDRESSES.includes(HostIp)) return urlOf(remoteHost ?? "localhost", HostPort);
    return remoteHost ? [] : urlOf(HostIp, HostPort);
  });
  const networks = remoteHost ? [] : fronts.flatMap((node) => Object.values(node.NetworkSettings.Networks ?? {}));
  const addresses = networks.flatMap(({ IPAddress, GlobalIPv6Address }) => IPAddress || GlobalIPv6Address || []);
  return [...published, ...addresses.map((address) => urlOf(address, API_PORT))];
}
async function findAccess(engine, nodes) {
  const node = runningNodes(nodes).find((node2) => roleOf(node2) === "control-plane")?.Name;
  if (!node) throw new Error("No control plane is running");
  const config = await engine.run(["exec", node, "cat", "/etc/kubernetes/admin.conf"]);
  const field = (name) => new RegExp(`${name}-data: (\\S+)`).exec(config)?.[1] ?? "";
  const credentials = {
    ca: field("certificate-authority"),
    certificate: field("client-certificate"),
    key: field("client-key")
  };
  const direct = possibleServers(engine, nodes).map(async (server) => {
    if (await answers({ ...credentials, server }, engine.context.signal)) return { ...credentials, server };
    throw new Error(`No answer from ${server}`);
  });
  return Promise.any(direct).catch(() => ({ ...credentials, server: urlOf(node, API_PORT), tunnel: { engine, node } }));
}

// src/cluster/ownership.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs3 = __toESM(require_fs(), 1);
var import_node_os2 = __toESM(require_os(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// src/host/machine.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
function freeBytesAt(folder) {
  try {
    const { bavail, bfree, bsize } = (0, import_node_fs2.statfsSync)(folder);
    return Math.max(bavail, bfree) * bsize;
  } catch {
    return (0, import_node_path.dirname)(folder) === folder ? void 0 : freeBytesAt((0, import_node_path.dirname)(folder));
  }
}
function isMissing(path) {
  try {
    return (0, import_node_fs2.statSync)(path, { throwIfNoEntry: false }) === void 0;
  } catch {
    return false;
  }
}
function runnerFacts() {
  return { platform: process.platform, architecture: process.arch, inContainer: false, sysctls: {}, images: [] };
}
function machineFacts(engine, { inContainer, sameMachine }) {
  return {
    engine,
    inContainer,
    systemd: sameMachine ? (0, import_node_fs2.existsSync)("/run/systemd/system") : void 0,
    freeDiskBytes: sameMachine ? freeBytesAt(engine.dataRoot) : void 0
  };
}

// src/cluster/ownership.ts
var PREFIX = "io.kind-setup.";
var BY_HAND = "kind-setup up";
function orEmpty(read) {
  try {
    return read();
  } catch {
    return "";
  }
}
function fileSystemId() {
  const machineId = orEmpty(() => (0, import_node_fs3.readFileSync)("/etc/machine-id", "utf8"));
  const mounts = orEmpty(() => (0, import_node_fs3.readlinkSync)("/proc/self/ns/mnt"));
  return (0, import_node_crypto.createHash)("sha256").update([(0, import_node_os2.hostname)(), machineId, mounts].join("\n")).digest("hex").slice(0, 16);
}
function jobName({ env, session }) {
  const { GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = env;
  if (session.record.madeIn === "terminal") return BY_HAND;
  return `${GITHUB_REPOSITORY} run ${GITHUB_RUN_ID} attempt ${GITHUB_RUN_ATTEMPT} job ${GITHUB_JOB}`;
}
function labelOf(container, name) {
  return container.Config.Labels?.[PREFIX + name] || void 0;
}
function ownerLabel(id) {
  return `${PREFIX}owner=${id}`;
}
function ownerOf(container) {
  const id = labelOf(container, "owner");
  return id && /^[0-9a-f]{16}$/.test(id) ? id : void 0;
}
function ownershipArgs(use, location) {
  const labels = {
    job: jobName(use),
    "file-system": fileSystemId(),
    marker: use.session.marker,
    "job-container": location.ownContainer?.Id ?? ""
  };
  const others = Object.entries(labels).map(([name, value]) => `${PREFIX}${name}=${value}`);
  return [ownerLabel(use.session.record.id), ...others].map((label) => `--label=${label}`);
}
function describeOwner(use, container) {
  const job = labelOf(container, "job");
  if (!job) return "this action did not create it";
  if (job === BY_HAND) return "`kind-setup up` created it, so `kind-setup down` removes it";
  return isFromThisJob(use, container) ? "an earlier step of this job created it" : `${job} may still be using it`;
}
function isFromThisJob(use, container) {
  const sameFolder = (0, import_node_path2.dirname)((0, import_node_path2.dirname)(labelOf(container, "marker") ?? "")) === use.session.path("..");
  return sameFolder && labelOf(container, "job") === jobName(use) && labelOf(container, "file-system") === fileSystemId();
}
async function isFromFinishedJob(engine, container) {
  const marker = labelOf(container, "marker");
  if (!ownerOf(container) || !marker) return false;
  if (labelOf(container, "file-system") === fileSystemId()) return isMissing(marker);
  const jobContainer = labelOf(container, "job-container");
  return jobContainer !== void 0 && !(await containerIds(engine, [])).some((id) => jobContainer.startsWith(id));
}

// src/engine/engine.ts
var COMMAND_DEADLINE_MS = 6e4;
var DAEMON_VARIABLES = [
  "DOCKER_HOST",
  "DOCKER_CONTEXT",
  "DOCKER_TLS_VERIFY",
  "DOCKER_CERT_PATH",
  "CONTAINER_HOST",
  "CONTAINER_CONNECTION"
];
function daemonIn(env) {
  return Object.fromEntries(DAEMON_VARIABLES.map((name) => [name, env[name]]));
}
var Engine = class _Engine {
  constructor(context, command) {
    this.context = context;
    this.command = command;
  }
  context;
  command;
  /** A node must have the engine's own platform, whatever the job builds for. */
  get env() {
    const { daemon } = this.command;
    return { ...this.context.env, ...daemon && daemonIn(daemon), DOCKER_DEFAULT_PLATFORM: void 0 };
  }
  get provider() {
    return this.command.provider;
  }
  /** The same engine, with calls that end when this signal aborts. */
  until(signal) {
    return new _Engine({ ...this.context, signal }, this.command);
  }
  /** Throws only when the engine gives no answer in time. */
  async try(args, options = {}) {
    const { timeoutMs = this.command.deadlineMs } = options;
    const { signal } = this.context;
    const result = await run(this.command.path, args, { env: this.env, signal, ...options, timeoutMs });
    if (result.timedOut) {
      throw failure("engine-unresponsive", `\`${this.nameOf(args)}\` did not finish in ${formatDuration(timeoutMs)}.`);
    }
    return result;
  }
  /** Returns stdout, and throws when the command fails. */
  async run(args, options = {}) {
    const result = await this.try(args, options);
    if (!result.ok) throw new Error(`\`${this.nameOf(args)}\` failed: ${outputOf(result).slice(-2e3)}`);
    return result.stdout;
  }
  /** Runs a shell script in a node. Values go in as arguments, never into the script's text. */
  script(node, script, args = [], options = {}) {
    const stdin = options.input === void 0 ? [] : ["-i"];
    return this.run(["exec", ...stdin, node, "bash", "-c", script, "kind-setup", ...args], options);
  }
  nameOf(args) {
    return `${this.provider} ${args[0]}`;
  }
};

export {
  API_PORT,
  CERTIFIED_NAME,
  ApiError,
  isStatus,
  Api,
  KIND_CLUSTER_LABEL,
  inspectContainers,
  findContainers,
  removeContainers,
  kindNetwork,
  attachToKindNetwork,
  isLoopback,
  locateJob,
  pathOnEngine,
  findClusters,
  runningNodes,
  apiPorts,
  answers,
  findAccess,
  isMissing,
  runnerFacts,
  machineFacts,
  ownerLabel,
  ownerOf,
  ownershipArgs,
  describeOwner,
  isFromThisJob,
  isFromFinishedJob,
  COMMAND_DEADLINE_MS,
  daemonIn,
  Engine
};
