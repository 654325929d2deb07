import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  shapingInputs
} from "./chunk-MW6THWWL.js";
import {
  enginesOnPath,
  findEngine
} from "./chunk-DZF65EGM.js";
import {
  SNAPSHOTTER
} from "./chunk-ETRSLTF6.js";
import {
  isRecord,
  makePlan,
  readKubeadmPatches
} from "./chunk-E2ES4RFD.js";
import {
  KUBEADM_PATCH_FOLDER,
  Objections,
  blamedSetting,
  isTuned,
  withoutTuning
} from "./chunk-POXSNZQ3.js";
import {
  readSettings
} from "./chunk-PX7BEBUB.js";
import {
  ADDONS,
  abandon,
  appendToCreateLog,
  attemptFolder,
  bundleAttempts,
  checkKubeconfig,
  chooseKubeconfig,
  claimClusterName,
  contextOf,
  exportLogs,
  fail,
  installKind,
  installKubectl,
  mergeKubeconfig,
  noteEarlyEnd,
  readAccess,
  removeNodes,
  reportContext,
  runAsRoot,
  shimEnv,
  takeUnfinishedOutput,
  watchOver,
  writeShim
} from "./chunk-MJ5JSV56.js";
import {
  takeSnapshot
} from "./chunk-IV657JJO.js";
import {
  nameForKind,
  obtainImage,
  obtainNativeImage
} from "./chunk-76LDIO5M.js";
import {
  reportRecovery,
  stateFiles
} from "./chunk-TGGYLUOF.js";
import {
  judge
} from "./chunk-IJMJMX5S.js";
import {
  API_PORT,
  Api,
  CERTIFIED_NAME,
  KIND_CLUSTER_LABEL,
  answers,
  attachToKindNetwork,
  findContainers,
  inspectContainers,
  isLoopback,
  isMissing,
  kindNetwork,
  locateJob,
  machineFacts,
  ownerLabel,
  ownershipArgs,
  pathOnEngine,
  runnerFacts
} from "./chunk-H33OS5KW.js";
import {
  outputOf,
  recordChildrenIn,
  run
} from "./chunk-P3LFAEK2.js";
import {
  require_net
} from "./chunk-5JD4QR2H.js";
import {
  showTimings
} from "./chunk-MN6KP6NH.js";
import {
  formatDuration
} from "./chunk-SDW6WWWF.js";
import {
  backoff,
  pause,
  require_promises
} from "./chunk-FZRFTGJR.js";
import {
  messageOf,
  orWarn
} from "./chunk-DZEALG4R.js";
import {
  diagnoseFolder
} from "./chunk-7FXH26RZ.js";
import {
  CLUSTER_FOLDER
} from "./chunk-LF5OP5LB.js";
import {
  Analysis,
  configLocation,
  stateLine
} from "./chunk-AZ4FXNZE.js";
import {
  atLeast,
  parseVersion
} from "./chunk-LJVALREA.js";
import {
  STATE_LOG
} from "./chunk-46OQZG46.js";
import {
  ROOTLESS_CGROUP_FIX,
  SetupFailure,
  bootstrapNode,
  diagnosisOf,
  failure,
  firstControlPlane,
  hasLoadBalancer
} from "./chunk-DNMGOZCY.js";
import {
  require_events
} from "./chunk-HDH3NAKS.js";
import {
  require_semver
} from "./chunk-2N5O72FK.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:dgram
var require_dgram = __commonJS({
  "builtin:dgram"(exports, module) {
    module.exports = __require("node:dgram");
  }
});

// src/base/context.ts
async function together(outer, tasks) {
  const controller = new AbortController();
  const running = tasks(AbortSignal.any([outer, controller.signal]));
  await Promise.all(running.map((task) => task.catch((error) => controller.abort(error))));
  controller.signal.throwIfAborted();
  return Promise.all(running);
}

// src/base/proxy.ts
function bypassProxyFor(env, host) {
  const { HTTP_PROXY, HTTPS_PROXY, NO_PROXY, http_proxy, https_proxy, no_proxy } = env;
  if (!(HTTP_PROXY || HTTPS_PROXY || http_proxy || https_proxy)) return {};
  const hosts = [NO_PROXY || no_proxy, host].filter(Boolean).join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}

// src/cluster/endpoint.ts
var import_promises = __toESM(require_promises(), 1);
var PATIENCE_MS = 1e4;
function withReachableApi({ log, location: { remoteHost } }, config) {
  if (!remoteHost) return config;
  log.info(`The engine is remote, so the API server is also published on all addresses of ${remoteHost}`);
  const first = config.nodes[firstControlPlane(config.nodes)];
  const published = { containerPort: API_PORT, hostPort: -1, listenAddress: "0.0.0.0" };
  const nodes = config.nodes.map(
    (node) => node === first ? { ...node, extraPortMappings: [...node.extraPortMappings ?? [], published] } : node
  );
  return { ...config, nodes };
}
async function otherServers({ session, engine, plan, location }) {
  const names = [`${plan.clusterName}-external-load-balancer`, bootstrapNode(plan)];
  const containers = await inspectContainers(engine, names);
  if (location.remoteHost) {
    const published = containers.flatMap(({ NetworkSettings }) => NetworkSettings.Ports?.[`${API_PORT}/tcp`] ?? []);
    const open = published.filter(({ HostIp }) => ["", "0.0.0.0"].includes(HostIp));
    return open.map(({ HostPort }) => `https://${location.remoteHost}:${HostPort}`);
  }
  const ownId = location.ownContainer?.Id;
  if (ownId) await attachToKindNetwork(engine, ownId, () => session.willUndo({ what: "attachment", container: ownId }));
  const front = containers.find(({ Name }) => Name === names[0]) ?? containers[0];
  const { IPAddress, GlobalIPv6Address } = front?.NetworkSettings.Networks?.[kindNetwork(engine)] ?? {};
  const hosts = [IPAddress, GlobalIPv6Address && `[${GlobalIPv6Address}]`].filter(Boolean);
  return hosts.map((host) => `https://${host}:${API_PORT}`);
}
async function reachApi(environment, kinds) {
  const { log, signal, engine, plan, location } = environment;
  if (location.sameMachine || await answers(kinds, signal)) return kinds;
  const servers = await otherServers(environment);
  const candidates = [kinds, ...servers.map((server) => ({ ...kinds, server, serverName: CERTIFIED_NAME }))];
  const giveUpAt = Date.now() + PATIENCE_MS;
  let aliveLastRound = false;
  for (; ; ) {
    for (const access of candidates) {
      if (!await answers(access, signal)) continue;
      if (access !== kinds)
        log.info(`${kinds.server} is not the cluster from here, so the kubeconfig names ${access.server}`);
      return access;
    }
    if (aliveLastRound) {
      const tried = candidates.map(({ server }) => server).join(", ");
      throw failure("api-unreachable", `The API server runs, but this job cannot reach it at ${tried}.`);
    }
    const inNode = ["exec", bootstrapNode(plan), "curl", "-ksm", "5", `https://localhost:${API_PORT}/healthz`];
    aliveLastRound = Date.now() > giveUpAt && (await engine.try(inNode)).ok;
    await (0, import_promises.setTimeout)(500, void 0, { signal });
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
  [ -z "$digest" ] || ctr --namespace=k8s.io snapshots unpack --snapshotter="$snapshotter" "$digest"
done`;
var SCRIPT = [PLACE_PATCH, FORGET_DEAD_ENDS, UNPACK].join("\n");
async function giveHeadStart(engine, nodes) {
  for (const { name, role } of nodes.toSorted((a, b) => a.role.localeCompare(b.role))) {
    await engine.script(name, SCRIPT, [JSON.stringify(PROMPT_DNS_PROBE), ...IMAGES[role]]).catch(() => void 0);
  }
}

// src/cluster/kind.ts
var import_node_fs = __toESM(require_fs(), 1);
var STAGE = /^ • ([A-Za-z -]+[a-zA-Z])/;
var FAREWELL = /^Set kubectl context to /;
async function kindCreate({ log, signal, timeline, session, settings, plan, engine }, { config, folder, onNodesBooted }) {
  const { kindPath = "kind" } = session.record;
  const kubeconfig = session.path("kubeconfig");
  takeUnfinishedOutput(session);
  for (const file of [kubeconfig, `${kubeconfig}.lock`]) (0, import_node_fs.rmSync)(file, { force: true });
  const configFile = session.write("config.json", config);
  const flags = { name: plan.clusterName, config: configFile, kubeconfig, verbosity: settings.verbosity };
  const args = ["create", "cluster", "--retain", ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)];
  const env = {
    ...shimEnv(session, engine),
    ...settings.registry && bypassProxyFor(engine.env, settings.registry.name)
  };
  let endStage = timeline.start("kind: Starting");
  let finished = false;
  const onLine = (line) => {
    appendToCreateLog(folder, line);
    finished ||= FAREWELL.test(line);
    if (!finished) log.info(line);
    const stage = STAGE.exec(line)?.[1];
    if (!stage) return;
    if (stage === "Writing configuration") onNodesBooted();
    endStage();
    endStage = timeline.start(`kind: ${stage}`);
  };
  try {
    const { ok, stderr } = await run(kindPath, args, { timeoutMs: plan.timeoutMs, signal, env, onLine });
    if (ok) return readAccess(kubeconfig);
    if (!/^ERROR: /m.test(stderr)) noteEarlyEnd(session, folder, `kind failed: ${stderr.trim().slice(-200)}`);
    return void 0;
  } finally {
    endStage();
  }
}

// src/cluster/observations.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var Observations = class {
  /** The API server's refusals of required pods, as they stand now. */
  obstacles = [];
  findings = [];
  logs = /* @__PURE__ */ new Map();
  noRoom = /* @__PURE__ */ new Map();
  addLook(node, { logs, noRoom }) {
    for (const [path, seen] of logs) this.logs.set(path, seen);
    if (noRoom) this.noRoom.set(node, { times: (this.noRoom.get(node)?.times ?? 0) + 1, words: noRoom });
  }
  /** A diagnosis only if the cluster can never come up. */
  hopeless(nodes, facts) {
    const analysis = new Analysis(facts);
    const read = (path, lines) => {
      const sink = analysis.file(path);
      for (const line of lines) sink(line);
    };
    read(STATE_LOG, this.stateLines());
    for (const node of nodes) read(`${node.Name}/inspect.json`, JSON.stringify([node], null, 4).split("\n"));
    for (const [path, { lines }] of this.logs) read(path, lines);
    return analysis.hopeless();
  }
  /** Adds the state to an export, and the logs that it lacks: those of removed containers, or of a node that hangs. */
  save(folder) {
    const write = (path, lines) => {
      const file = (0, import_node_path.join)(folder, path);
      if (lines.length === 0 || (0, import_node_fs2.statSync)(file, { throwIfNoEntry: false })?.size) return;
      (0, import_node_fs2.mkdirSync)((0, import_node_path.dirname)(file), { recursive: true });
      (0, import_node_fs2.writeFileSync)(file, `${lines.join("\n")}
`);
    };
    write(STATE_LOG, this.stateLines());
    for (const [path, { lines }] of this.logs) write(path, lines);
  }
  stateLines() {
    return [
      ...[...this.logs.values()].flatMap(({ state }) => state ?? []).sort(),
      ...[...this.noRoom].map(([node, { times, words }]) => stateLine.noRoom(node, times, words)),
      ...this.obstacles,
      ...this.findings.map(({ object, detail }) => stateLine.finding(object, detail))
    ];
  }
};

// src/cluster/pace.ts
var REST_PER_OVERRUN = 3;
var API_PACE = { usualMs: 300, longestRestMs: 5e3 };
function restAfter(tookMs, { usualMs, longestRestMs }) {
  return Math.min(longestRestMs, REST_PER_OVERRUN * Math.max(0, tookMs - usualMs));
}
function startRound(pace, signal) {
  const startedAt = performance.now();
  return () => pause(restAfter(performance.now() - startedAt, pace), signal).catch(() => void 0);
}

// src/cluster/obstacles.ts
var PAUSE_MS = 1500;
var SYSTEM = "/api/v1/namespaces/kube-system";
var WORKLOADS = [
  ["kube-proxy", "kube-proxy"],
  ["kindnet", "cni"],
  ["coredns", "coredns"]
];
function lackOfRoom({ status }) {
  const { reason, message = "" } = status?.conditions?.find(({ type }) => type === "PodScheduled") ?? {};
  const [reasons = ""] = message.split(/ (?:no new claims|preemption:)/);
  return reason === "Unschedulable" && /Insufficient|Too many pods/.test(reasons) && !reasons.includes("taint") ? reasons : void 0;
}
function obstaclesIn(pods, failures, unplaced) {
  return WORKLOADS.flatMap(([name, component]) => {
    const own = pods.items.filter(({ metadata }) => metadata?.name?.startsWith(`${name}-`));
    const [noRoom] = own.every(lackOfRoom) ? own.map(lackOfRoom) : [];
    const looks = noRoom ? (unplaced.get(name) ?? 0) + 1 : 0;
    unplaced.set(name, looks);
    if (noRoom) return stateLine.refusal(component, looks, noRoom);
    const events = failures.items.filter(({ involvedObject }) => involvedObject.name?.startsWith(name)).sort((a, b) => Number(a.metadata.resourceVersion) - Number(b.metadata.resourceVersion));
    const words = events.at(-1)?.message;
    if (own.length > 0 || !words) return [];
    const alike = events.filter(({ message }) => message?.endsWith(words.slice(-30)));
    const times = alike.reduce((sum, { count = 1 }) => sum + count, 0);
    return stateLine.refusal(component, times, words.replace("(combined from similar events): ", ""));
  });
}
async function watchObstacles(api, observations, signal) {
  const unplaced = /* @__PURE__ */ new Map();
  while (!signal.aborted) {
    await pause(PAUSE_MS, signal).catch(() => void 0);
    const rest = startRound(API_PACE, signal);
    try {
      const failures = await api.get(`${SYSTEM}/events?fieldSelector=reason%3DFailedCreate`);
      const pods = await api.get(`${SYSTEM}/pods`);
      if (pods && failures) observations.obstacles = obstaclesIn(pods, failures, unplaced);
    } catch {
    }
    await rest();
  }
}

// src/cluster/readiness.ts
var import_promises2 = __toESM(require_promises(), 1);

// src/cluster/proxy-trial.ts
var PODS = "/api/v1/namespaces/kube-system/pods";
var REPORT_MS = 2e3;
var UNPROVEN_MS = 1e4;
var ProxyTrial = class {
  constructor(api, now = () => performance.now()) {
    this.api = api;
    this.now = now;
  }
  api;
  now;
  /** When each container may be trusted, by its id. */
  trustedAt = /* @__PURE__ */ new Map();
  async passes(nodes) {
    const list = await this.api.get(`${PODS}?labelSelector=k8s-app%3Dkube-proxy`);
    const trusted = await Promise.all((list?.items ?? []).map((pod) => this.isTrusted(pod)));
    return trusted.filter(Boolean).length >= nodes;
  }
  async isTrusted({ metadata, status }) {
    const { containerID, state } = status?.containerStatuses?.[0] ?? {};
    if (!containerID || !state?.running) return false;
    const seenAt = this.now();
    let trustedAt = this.trustedAt.get(containerID) ?? seenAt + UNPROVEN_MS;
    if (trustedAt > seenAt + REPORT_MS) {
      const log = await this.api.text(`${PODS}/${metadata?.name}/log?limitBytes=262144`, REPORT_MS).catch(() => "");
      if (log.includes("Caches are synced")) trustedAt = this.now() + REPORT_MS;
    }
    this.trustedAt.set(containerID, trustedAt);
    return seenAt >= trustedAt;
  }
};

// src/cluster/readiness.ts
var POLL_MS = 200;
var REMINDER_MS = 15e3;
var SYSTEM2 = "namespaces/kube-system";
var HARMLESS_TAINT = /^(node-role\.kubernetes\.io\/(control-plane|master)|CriticalAddonsOnly|node\.kubernetes\.io\/.+)$/;
function missingNodes(plan, nodes) {
  const hasNetwork = !plan.config.networking?.disableDefaultCNI;
  const unready = nodes.filter(({ status }) => {
    const ready = status?.conditions?.find(({ type }) => type === "Ready")?.status;
    return ready !== "True" && (hasNetwork || ready !== "False");
  });
  const absent = nodes.length >= plan.nodes.length ? [] : plan.nodes.filter(({ name }) => !nodes.some((node) => node.metadata?.name === name));
  return [
    ...absent.map(({ name }) => `node ${name} (not registered)`),
    ...unready.map(({ metadata }) => `node ${metadata?.name} (NotReady)`)
  ];
}
function repelsDns({ spec }) {
  return (spec?.taints ?? []).some(({ key, effect }) => effect !== "PreferNoSchedule" && !HARMLESS_TAINT.test(key));
}
async function hasDnsEndpoint(api) {
  const slices = await api.get(
    `/apis/discovery.k8s.io/v1/${SYSTEM2}/endpointslices?labelSelector=kubernetes.io/service-name%3Dkube-dns`
  );
  if (slices) return slices.items.some(({ endpoints: endpoints2 }) => endpoints2?.some(({ conditions }) => conditions?.ready));
  const endpoints = await api.get(`/api/v1/${SYSTEM2}/endpoints/kube-dns`);
  return endpoints?.subsets?.some(({ addresses }) => addresses?.length) ?? false;
}
async function dnsProgress(api, plan, nodes, trial) {
  const [proxy, service, hasEndpoint] = await Promise.all([
    api.get(`/apis/apps/v1/${SYSTEM2}/daemonsets/kube-proxy`),
    api.get(`/api/v1/${SYSTEM2}/services/kube-dns`),
    hasDnsEndpoint(api)
  ]);
  const without = async (leftOut) => ({
    missing: !proxy || await trial.passes(nodes.length) ? [] : ["kube-proxy"],
    leftOut
  });
  if (plan.config.networking?.disableDefaultCNI) {
    return without("Ready nodes or cluster DNS: the config sets disableDefaultCNI, so both need your CNI first");
  }
  if (!proxy) return without("cluster DNS: the config leaves out kube-proxy (kubeProxyMode: none), which it needs");
  if (!service) return without("cluster DNS: the config leaves it out");
  if (nodes.length >= plan.nodes.length && nodes.every(repelsDns)) {
    return without("cluster DNS: every node has a taint that CoreDNS does not tolerate");
  }
  const proxyRuns = (proxy.status?.numberReady ?? 0) >= nodes.length;
  return { missing: [...proxyRuns ? [] : ["kube-proxy"], ...hasEndpoint ? [] : ["cluster DNS"]] };
}
async function checkProgress(api, plan, trial) {
  try {
    const [list, account] = await Promise.all([
      api.get("/api/v1/nodes"),
      api.get("/api/v1/namespaces/default/serviceaccounts/default")
    ]);
    const nodes = list?.items ?? [];
    const { missing, leftOut } = await dnsProgress(api, plan, nodes, trial);
    return {
      missing: [...missingNodes(plan, nodes), ...account ? [] : ["the default ServiceAccount"], ...missing],
      leftOut
    };
  } catch (error) {
    return { missing: [`the API server (${messageOf(error)})`] };
  }
}
async function waitUntilUsable({ log, signal }, api, plan) {
  let lastMissing = ["the API server"];
  const trial = new ProxyTrial(api);
  let saidAt = -Infinity;
  while (!signal.aborted) {
    const rest = startRound(API_PACE, signal);
    const { missing, leftOut } = await checkProgress(api, plan, trial);
    if (signal.aborted) break;
    if (missing.length === 0) {
      if (leftOut) log.info(`Not waiting for ${leftOut}`);
      return [];
    }
    if (missing.join() !== lastMissing.join() || performance.now() - saidAt > REMINDER_MS) {
      log.info(`Waiting for ${missing.join(", ")}`);
      saidAt = performance.now();
    }
    lastMissing = missing;
    await rest();
    await (0, import_promises2.setTimeout)(POLL_MS);
  }
  return lastMissing;
}
function holdsUp({ object, detail, until: until2 }, plan) {
  const needsNetwork = /coredns|kube-dns|local-path/.test(object) || detail.includes("NetworkPluginNotReady");
  return until2 === void 0 && !(needsNetwork && plan.config.networking?.disableDefaultCNI);
}

// src/cluster/look.ts
var SCRIPT2 = `cd /var/log
shopt -s nullglob
declare -A held record
note() {
  for log in pods/kube-system_*/*/*.log; do
    [[ \${held[$log]} ]] || { exec {fd}<"$log" && held[$log]=$fd; }
    for link in containers/*_kube-system_*.log; do
      [[ $link -ef $log ]] || continue
      id=\${link##*-} status=
      read -r status <"/var/lib/containerd/io.containerd.grpc.v1.cri/containers/\${id%.log}/status"
      record[$log]=\${status:-\${record[$log]}}
    done
  done
} 2>/dev/null
for tick in 1 2 3 4; do note; sleep 0.5; done
note
for log in "\${!held[@]}"; do
  mapfile -t -u "\${held[$log]}" lines
  # Older components print their usage after the error, so the first lines count too. A stack can be long.
  [[ \${record[$log]} == *'"FinishedAt":'[1-9]* ]] && last=1000 || last=40
  printf '%s\\n' "==> $log <== \${record[$log]}" "\${lines[@]:0:20}" "\${lines[@]:\${#lines[@]} > last + 20 ? -last : 20}"
done
recent() { echo "==> $1 <== $2" && journalctl --no-pager --quiet "\${@:3}"; }
recent journal.log '' -n 100 _PID=1 + PRIORITY=0 + PRIORITY=1 + PRIORITY=2
for unit in kubelet:400 containerd:100; do
  recent "\${unit%:*}.log" "$(systemctl show --property=SubState "\${unit%:*}")" -n "\${unit#*:}" -u "\${unit%:*}.service"
done`;
var HEADER = /^==> ((?:pods\/[\w.-]+\/[\w-]+\/\d+|journal|kubelet|containerd)\.log) <== (.*)$/;
var NO_ROOM = /^.*(?:resource temporarily unavailable|failed to create new OS thread).*$/im;
function stateOf(path, record) {
  if (record === "SubState=failed") return stateLine.unit(path, "failed");
  const [started, finished, status] = ["StartedAt", "FinishedAt", "ExitCode"].map(
    (field) => Number(new RegExp(`"${field}":(-?\\d{1,19})`).exec(record)?.[1])
  );
  if (!finished || status === void 0) return void 0;
  return stateLine.exit(path, {
    at: new Date(finished / 1e6).toISOString(),
    seconds: started ? Math.max(0, Math.round((finished - started) / 1e9)) : 0,
    status,
    outOfMemory: record.includes('"Reason":"OOMKilled"')
  });
}
function parseLook(node, output) {
  const logs = /* @__PURE__ */ new Map();
  let lines = [];
  for (const line of output.split("\n").filter(Boolean)) {
    const [, file, record = ""] = HEADER.exec(line) ?? [];
    if (file) logs.set(`${node}/${file}`, { lines: lines = [], state: stateOf(`${node}/${file}`, record) });
    else lines.push(line);
  }
  return logs;
}
async function lookInto(engine, node, booted) {
  const { stdout = "", stderr = "" } = booted ? await engine.try(["exec", node, "bash", "-c", SCRIPT2]) : {};
  const logs = parseLook(node, stdout);
  const noRoom = NO_ROOM.exec(logs.size > 0 ? stderr : `${stdout}
${stderr}`)?.[0];
  if (!logs.get(`${node}/journal.log`)?.lines.length) {
    const serial = await engine.try(["logs", "--tail=100", node]);
    logs.set(`${node}/serial.log`, { lines: serial.stdout.split("\n") });
  }
  return { logs, noRoom };
}

// src/cluster/watch.ts
var ROUND_MS = 2e3;
var PACE = { usualMs: 4e3, longestRestMs: 2e4 };
function findNodes(session, engine) {
  return findContainers(engine, [ownerLabel(session.record.id), KIND_CLUSTER_LABEL]);
}
function deadNodes(seen, containers) {
  return [...seen].flatMap((name) => {
    const status = containers.find(({ Name }) => Name === name)?.State.Status ?? "removed";
    return ["exited", "dead", "removed"].includes(status) ? [`node ${name} is ${status}`] : [];
  });
}
async function watchNodes({ signal, session, engine, plan }, observations, booted) {
  const seen = /* @__PURE__ */ new Set();
  let deadBefore = [];
  let running = [];
  const look = async ({ Name }) => observations.addLook(Name, await lookInto(engine, Name, booted()));
  while (!signal.aborted) {
    const rest = startRound(PACE, signal);
    try {
      await Promise.allSettled([pause(ROUND_MS, signal), ...running.map(look)]);
      const containers = await findNodes(session, engine);
      for (const { Name } of containers) seen.add(Name);
      const dead = deadNodes(seen, containers);
      const reason = dead.find((node) => deadBefore.includes(node));
      if (reason) return { reason };
      deadBefore = dead;
      const nodes = containers.filter(({ Name }) => plan.nodes.some(({ name }) => name === Name));
      running = nodes.filter(({ State }) => State.Status === "running");
      const diagnosis = observations.hopeless(running, session.facts);
      if (diagnosis) return { reason: "the logs show that it cannot recover", diagnosis };
    } catch {
    }
    await rest();
  }
  return void 0;
}

// src/cluster/environment.ts
function until(environment, signal) {
  return { ...environment, signal, engine: environment.engine.until(signal) };
}

// src/cluster/attempt.ts
var SHORTEST_BINDING_WAIT_MS = 6e4;
async function awaitReadiness(environment, access, observations) {
  const { log, signal, plan } = environment;
  if (plan.waitMs === 0) return void log.info("Not waiting for readiness, since `wait` is 0");
  const startedAt = performance.now();
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), plan.waitMs);
  const limited = AbortSignal.any([signal, waiting.signal]);
  const api = new Api(access, limited);
  void watchObstacles(api, observations, limited);
  const missing = await waitUntilUsable({ ...environment, signal: limited }, api, plan);
  clearTimeout(timer);
  waiting.abort();
  if (missing.length === 0) return void 0;
  const waitedMs = signal.aborted ? Math.round((performance.now() - startedAt) / 1e3) * 1e3 : plan.waitMs;
  const reason = `not ready after ${formatDuration(waitedMs)}: waiting for ${missing.join(", ")}`;
  if (signal.aborted || plan.waitMs >= SHORTEST_BINDING_WAIT_MS) return { reason };
  return void log.warn(
    `The cluster was ${reason}. Going on, since \`wait\` is under 60s; leave it unset to wait longer.`
  );
}
async function attempt(outer, config, folder) {
  const { log, timeline, session, plan, signal: cancelled } = outer;
  const ending = new AbortController();
  const signal = AbortSignal.any([cancelled, ending.signal]);
  const dooms = [];
  const end = (doom) => {
    if (doom) dooms.push(doom);
    ending.abort();
  };
  const limit = setTimeout(end, plan.timeoutMs, { reason: `time limit of ${formatDuration(plan.timeoutMs)} reached` });
  const environment = until(outer, signal);
  let booted = false;
  const onNodesBooted = () => {
    booted = true;
    if (isTuned(config)) void giveHeadStart(environment.engine, plan.nodes);
  };
  const observations = new Observations();
  let access;
  const watching = watchNodes(environment, observations, () => booted).then(end);
  try {
    const kinds = await kindCreate(environment, { config, folder, onNodesBooted });
    if (!kinds) return { observations };
    appendToCreateLog(folder, "kind-setup: stage: ready");
    const reached = access = await reachApi(environment, kinds);
    const unready = await timeline.measure(
      "wait until usable",
      () => awaitReadiness(environment, reached, observations)
    );
    if (!unready) return { access };
    dooms.push(unready);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(limit);
    end();
    await watching;
  }
  cancelled.throwIfAborted();
  const reason = dooms.map((doom) => doom.reason).join("; ");
  log.info(`Ending the attempt: ${reason}`);
  noteEarlyEnd(session, folder, reason);
  return { observations, suspicion: dooms[0]?.diagnosis, unusable: access };
}

// src/cluster/verdict.ts
var import_node_fs3 = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);
var DECIDED_EXPORT_MS = 15e3;
var SNAPSHOT_MS = 15e3;
function isNamed(diagnosis) {
  return diagnosis !== void 0 && !["unknown", "none"].includes(diagnosis.cause);
}
async function collect({ signal, session, engine }, folder, limitMs) {
  try {
    if ((await findNodes(session, engine)).length === 0) return void 0;
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof SetupFailure) return error.diagnosis;
    return diagnosisOf("runtime-unavailable", `The engine stopped answering: ${messageOf(error)}`, { retryable: false });
  }
  await exportLogs(session, engine, folder, Math.min(limitMs, engine.command.deadlineMs));
  return void 0;
}
async function inspectCluster({ signal, session, engine, plan }, access, folder) {
  const limited = engine.until(AbortSignal.any([signal, AbortSignal.timeout(SNAPSHOT_MS)]));
  const { state, secrets } = await takeSnapshot(limited, { nodes: await findNodes(session, limited), access });
  session.clusterSecrets = { secrets: [...session.clusterSecrets?.secrets ?? [], ...secrets] };
  const judgement = judge(state);
  (0, import_node_fs3.mkdirSync)((0, import_node_path2.join)(folder, CLUSTER_FOLDER), { recursive: true });
  for (const [name, text] of Object.entries(stateFiles(state, judgement)))
    (0, import_node_fs3.writeFileSync)((0, import_node_path2.join)(folder, CLUSTER_FOLDER, name), text);
  return judgement.findings.filter((finding) => holdsUp(finding, plan));
}
async function explainFailure(environment, folder, { observations, suspicion, unusable }) {
  const { log, session } = environment;
  const [engineTrouble, findings] = await Promise.all([
    collect(environment, folder, suspicion ? DECIDED_EXPORT_MS : Infinity),
    unusable && orWarn(log, "read the cluster's state", () => inspectCluster(environment, unusable, folder))
  ]);
  observations.findings = findings ?? [];
  await orWarn(log, "save what the watch saw", () => observations.save(folder));
  const fromLogs = await orWarn(log, "read the logs", () => diagnoseFolder(folder, session.facts));
  const found = [fromLogs, suspicion, engineTrouble].find(isNamed) ?? (fromLogs?.cause === "unknown" ? fromLogs : suspicion);
  if (!found) return diagnosisOf("unknown", "kind failed, and left no logs that say why.");
  return suspicion?.retryable === false ? { ...found, retryable: false } : found;
}

// src/cluster/create.ts
var FIRST_BACKOFF_MS = 1e3;
var LONGEST_BACKOFF_MS = 3e4;
function deservesRetry(diagnosis, attempts, retries) {
  const unknowns = attempts.filter((earlier) => earlier.diagnosis?.cause === "unknown").length;
  return diagnosis.retryable && attempts.length <= retries && (diagnosis.cause !== "unknown" || unknowns === 1);
}
async function clearForRetry({ log, signal, session, engine }) {
  const cleared = await orWarn(log, "remove the nodes of the failed attempt", async () => {
    await removeNodes(engine, session);
    await pause(backoff(FIRST_BACKOFF_MS, session.attempts.length, LONGEST_BACKOFF_MS), signal);
    return true;
  });
  signal.throwIfAborted();
  return cleared ?? false;
}
async function createCluster(environment, fitted) {
  const { log, timeline, session, caller } = environment;
  let config = fitted;
  let { retries } = environment.settings;
  for (let number = 1; ; number++) {
    log.phase?.(number === 1 ? "Create the cluster" : `Create the cluster, attempt ${number}`);
    caller.setOutputs({ attempts: number });
    const folder = attemptFolder(session, number);
    const startedAt = performance.now();
    const outcome = await attempt(environment, config, folder);
    const record = { number, durationMs: performance.now() - startedAt };
    session.attempts.push(record);
    if ("access" in outcome) return outcome.access;
    const diagnosis = await timeline.measure(
      "collect and read the logs",
      () => explainFailure(environment, folder, outcome)
    );
    record.diagnosis = diagnosis;
    log.info(`Attempt ${number} failed (${diagnosis.cause}): ${diagnosis.detail}`);
    const blamed = blamedSetting(config, diagnosis);
    if (blamed) {
      log.warn(
        `This Kubernetes rejects the start-up setting ${blamed}. Trying again untuned; \`tune_cluster: false\` skips the first try.`
      );
      config = withoutTuning(config);
      retries++;
    }
    const retry = blamed !== void 0 || deservesRetry(diagnosis, session.attempts, retries);
    if (!retry || !await timeline.measure("clear for a retry", () => clearForRetry(environment))) {
      throw new SetupFailure(diagnosis);
    }
  }
}

// src/host/checks.ts
var import_node_fs4 = __toESM(require_fs(), 1);
var import_semver = __toESM(require_semver(), 1);

// src/plan/config/cgroup-v1.ts
function valuesIn({ body }) {
  if (isRecord(body)) return [body.failCgroupV1];
  const operations = Array.isArray(body) ? body.filter(isRecord) : [];
  return operations.filter(({ path }) => path === "/failCgroupV1").map(({ value }) => value);
}
function failCgroupV1(config) {
  const patches = readKubeadmPatches(config, new Objections());
  if (patches.some(({ body }) => JSON.stringify(body).includes("fail-cgroupv1"))) return false;
  const first = firstControlPlane(config.nodes);
  return patches.filter(({ kind, node = first }) => kind === "KubeletConfiguration" && node === first).filter(({ apiVersion }) => ["", "kubelet.config.k8s.io/v1beta1"].includes(apiVersion)).flatMap(valuesIn).findLast((value) => typeof value === "boolean");
}

// src/plan/config/location.ts
function lineOf({ configSource }, path) {
  const line = configSource?.lines[path];
  return line === void 0 ? void 0 : { file: configSource?.file, line };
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
function checkKubeletOnCgroupV1(plan) {
  const { kubernetesVersion, config, configSource } = plan;
  if (!kubernetesVersion || !atLeast(kubernetesVersion, "1.31.0")) return;
  const [asked, byDefault] = [failCgroupV1(config), atLeast(kubernetesVersion, "1.35.0")];
  if (asked) {
    const detail = "The config sets `failCgroupV1: true`, so the kubelet refuses to start on cgroup v1, which this host uses.";
    throw failure("cgroup-v1-unsupported", detail, {
      fix: "Use a host with cgroup v2, or set `failCgroupV1: false`.",
      config: configSource && configLocation(configSource, "failCgroupV1", "kubelet")
    });
  }
  if (asked === void 0 && byDefault) {
    const detail = `The kubelet of Kubernetes ${kubernetesVersion} refuses to start on cgroup v1, which this host uses.`;
    const fix = 'Use a host with cgroup v2, or set `kubernetes_version: "1.34"`.';
    throw failure("cgroup-v1-unsupported", detail, { fix });
  }
}
function checkCgroups(plan, host, engine) {
  const { kindVersion, kubernetesVersion } = plan;
  const v1 = engine.cgroupVersion === 1;
  if (v1) checkKubeletOnCgroupV1(plan);
  if (v1 && engine.rootless) {
    const detail = `Rootless ${engine.provider} needs cgroup v2, and this host uses v1.`;
    throw failure("rootless-misconfigured", detail, { fix: ROOTLESS_CGROUP_FIX });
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
  const risky = (0, import_node_fs4.existsSync)("/run/openrc") || plan.imageOrigin === "unpinned";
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
function checkProxy(env) {
  const local = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"].find(
    (name) => isLoopback(URL.parse(env[name] ?? "")?.hostname ?? "")
  );
  const message = `${local} names a proxy on localhost, which nodes cannot reach: pods will not pull images. Use an address that containers can reach.`;
  return local ? [{ message }] : [];
}
function checkHost(plan, host, engine, location, env) {
  checkEngineVersion(plan, engine);
  return [
    ...checkCgroups(plan, host, engine),
    ...checkDisk(plan, host, engine),
    ...checkMemory(plan, engine),
    ...checkMounts(plan, engine, location),
    ...checkProxy(env)
  ];
}

// src/host/network.ts
var import_node_dgram = __toESM(require_dgram(), 1);
var import_node_events = __toESM(require_events(), 1);
var import_node_net = __toESM(require_net(), 1);
async function accepts({ address, port }) {
  const host = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  const socket = (0, import_node_net.connect)({ host, port });
  const connected = await (0, import_node_events.once)(socket, "connect", { signal: AbortSignal.timeout(500) }).then(Boolean, () => false);
  socket.destroy();
  return connected;
}
async function isInUse(wanted) {
  const { address, port } = wanted;
  const protocol = wanted.protocol.toUpperCase();
  if (protocol === "SCTP") return false;
  const listener = protocol === "UDP" ? (0, import_node_dgram.createSocket)({ type: (0, import_node_net.isIPv6)(address) ? "udp6" : "udp4", ipv6Only: (0, import_node_net.isIPv6)(address) }).bind(port, address) : (0, import_node_net.createServer)().listen({ host: address, port, ipv6Only: true });
  try {
    await (0, import_node_events.once)(listener, "listening");
    await (0, import_node_events.once)(listener.close(), "close");
    return false;
  } catch (error) {
    const { code } = error;
    return code === "EADDRINUSE" || code === "EACCES" && protocol === "TCP" && await accepts(wanted);
  }
}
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
async function isForeign(address) {
  const listener = (0, import_node_net.createServer)().listen({ host: address, port: 0 });
  try {
    await (0, import_node_events.once)(listener, "listening");
    await (0, import_node_events.once)(listener.close(), "close");
    return false;
  } catch (error) {
    return error.code === "EADDRNOTAVAIL";
  }
}
async function checkListenAddresses(plan, { engineIsHere }) {
  const { networking, nodes } = plan.config;
  const wanted = [
    { path: "networking.apiServerAddress", address: networking?.apiServerAddress, port: networking?.apiServerPort },
    ...nodes.flatMap(
      ({ extraPortMappings = [] }, nodeIndex) => extraPortMappings.map(({ listenAddress, hostPort }, index) => ({
        path: `nodes.${nodeIndex}.extraPortMappings.${index}.listenAddress`,
        address: listenAddress,
        port: hostPort
      }))
    )
  ];
  for (const { path, address, port } of wanted) {
    if (!address || port && !engineIsHere || !await isForeign(address)) continue;
    const where = { subject: address, config: lineOf(plan, path) };
    if (address === "::1") {
      const fix2 = "Enable IPv6 on the host, or listen on `127.0.0.1`.";
      throw failure("ipv6-unavailable", `${path} is ::1, but this machine has IPv6 turned off.`, { ...where, fix: fix2 });
    }
    const fix = engineIsHere ? "Use `127.0.0.1`, `0.0.0.0` or an address that `ip address` lists on the runner. A public address behind NAT is not one of them." : "If it is the engine's address, give a port with it (`apiServerPort`, or `hostPort`): without one, kind looks for a free port from inside the job.";
    throw failure("config-invalid", `${path} is ${address}, which is not an address of this machine.`, {
      ...where,
      fix
    });
  }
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
var import_node_fs5 = __toESM(require_fs(), 1);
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
      return [[name, Number((0, import_node_fs5.readFileSync)(fileOf(name), "utf8"))]];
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
async function raiseLimits(log, wanted) {
  const low = tooLow(wanted);
  if (Object.keys(low).length === 0) return low;
  const direct = await runAsRoot("sysctl", ["-w", ...assignments(low)]);
  if (!direct.ok) await runAsRoot("sh", ["-c", RAISE_SCRIPT, "kind-setup", ...assignments(low, fileOf)]);
  const stillLow = tooLow(low);
  if (Object.keys(stillLow).length === 0) log.info(`Raised ${assignments(low).join(", ")}`);
  return stillLow;
}
async function raiseLimitsInContainer(engine, limits, image, runArgs) {
  const { log } = engine.context;
  const isolated = ["--rm", "--privileged", "--network=none", "--tmpfs=/var", "--entrypoint=sh"];
  const script = ["-c", RAISE_SCRIPT, "kind-setup", ...assignments(limits, fileOf)];
  const result = await engine.try(["run", ...isolated, ...runArgs, image, ...script]);
  if (result.ok) log.info(`Raised to at least ${assignments(limits).join(", ")} through a privileged container`);
  else warnOfLowLimits(log, limits, `The privileged container failed: ${outputOf(result).slice(-300)}`);
}
function warnOfLowLimits(log, limits, advice) {
  log.warn(
    `Could not raise the kernel's limits, so nodes or pods may fail with "too many open files". On the host, run: sudo sysctl -w ${assignments(limits).join(" ")}
${advice}`
  );
}

// src/flow/prepare.ts
async function meetEngine(use, settings, plan) {
  const { log, session } = use;
  const host = runnerFacts();
  session.learn({ host });
  const { engine, facts } = await findEngine(use, settings.provider, plan.timeoutMs);
  const location = await locateJob(engine, facts);
  Object.assign(host, machineFacts(facts, location));
  const init = host.systemd === false ? ", no systemd" : "";
  log.info(`${engine.provider} ${facts.version} on ${facts.architecture}, cgroup v${facts.cgroupVersion}${init}`);
  for (const { message, config } of checkHost(plan, host, facts, location, use.env)) log.warn(message, config);
  await checkListenAddresses(plan, location);
  if (isLoopback(URL.parse(settings.dockerHubMirror ?? "")?.hostname ?? "")) {
    log.warn("docker_hub_mirror is on localhost, which nodes cannot reach: pods will pull from Docker Hub itself.");
  }
  session.save({ engine: engine.command });
  session.willUndo({ what: "containers" });
  writeShim(session, engine, ownershipArgs(use, location));
  if (engine.provider === "podman") use.caller.exportVariable("KIND_EXPERIMENTAL_PROVIDER", "podman");
  const pullPolicy = {
    platform: `linux/${facts.architecture}`,
    mirror: settings.dockerHubMirror,
    retries: settings.retries,
    timeoutMs: settings.pullTimeoutMs
  };
  return { ...use, settings, plan, engine, location, host, pullPolicy };
}
async function pullNodeImages({
  log,
  signal,
  caller,
  plan,
  engine,
  host,
  pullPolicy
}) {
  const references = [...new Set(plan.nodes.map(({ image }) => image))];
  const names = await together(
    signal,
    (shared) => references.map(async (reference) => {
      const local = await obtainNativeImage(engine.until(shared), reference, pullPolicy);
      host.images.push({ reference, platform: local.platform, digest: local.digest });
      if (!reference.includes("@") && local.digest) {
        log.info(`${reference} is ${local.digest}`);
        if (reference === plan.nodeImage) caller.setOutputs({ node_image: `${reference}@${local.digest}` });
      }
      return [reference, await nameForKind(engine, local)];
    })
  );
  return new Map(names);
}
async function pullLoadBalancerImage({ log, plan, engine, pullPolicy }) {
  if (!hasLoadBalancer(plan.nodes) || !plan.loadBalancerImage) return;
  await obtainImage(engine, plan.loadBalancerImage, { ...pullPolicy, retries: 0 }).catch(
    (error) => log.info(`Leaving the load balancer's image to kind: ${messageOf(error)}`)
  );
}
async function tuneSysctls(environment, nodeImages) {
  const { log, settings, plan, engine, location, host } = environment;
  const wanted = wantedLimits(plan.nodes.length, host.engine?.rootless ?? false);
  const stillLow = settings.tuneSysctls ? await raiseLimits(log, wanted) : {};
  const anyLow = Object.keys(stillLow).length > 0;
  if (settings.tuneSysctls === "privileged" && (anyLow || !location.engineIsHere)) {
    const image = (await nodeImages).get(plan.nodeImage) ?? plan.nodeImage;
    await raiseLimitsInContainer(engine, wanted, image, ownershipArgs(environment, location));
  } else if (anyLow) {
    warnOfLowLimits(log, stillLow, "Or set `tune_sysctls: privileged`, to raise them through a privileged container.");
  }
  host.sysctls = currentLimits(wanted);
}
async function claimAndPrepareAddons(environment) {
  const { signal, settings, plan, engine, location } = environment;
  const addons = ADDONS.filter((addon) => addon.isWanted(settings));
  await claimClusterName(environment, plan.clusterName);
  for (const addon of addons) await addon.claim?.(environment);
  if (location.engineIsHere) await checkPorts(plan);
  await checkIpv6Network(plan, engine);
  return together(signal, (shared) => addons.map(async (addon) => addon.prepare(until(environment, shared))));
}
function fitConfig(environment, imageNames, addons) {
  const { plan, location } = environment;
  const nodes = plan.config.nodes.map((node) => ({
    ...node,
    image: imageNames.get(node.image ?? "") ?? node.image,
    extraMounts: node.extraMounts?.map((mount) => ({ ...mount, hostPath: pathOnEngine(mount.hostPath, location) }))
  }));
  const fitted = withReachableApi(environment, { ...plan.config, nodes });
  return addons.reduce((config, addon) => addon.changeConfig?.(config) ?? config, fitted);
}
async function prepareHost(use, settings, plan) {
  const { timeline } = use;
  const environment = await timeline.measure("check the host", () => meetEngine(use, settings, plan));
  const [imageNames, addons] = await together(use.signal, (signal) => {
    const shared = until(environment, signal);
    const nodeImages = timeline.measure("get the node image", () => pullNodeImages(shared));
    return [
      nodeImages,
      claimAndPrepareAddons(shared),
      pullLoadBalancerImage(shared),
      timeline.measure("tune sysctls", () => tuneSysctls(shared, nodeImages))
    ];
  });
  use.session.learn({ host: environment.host });
  return { environment, config: fitConfig(environment, imageNames, addons), addons };
}

// src/flow/tools.ts
var import_node_path3 = __toESM(require_path(), 1);
async function provideKind(use, settings, release) {
  const path = await use.timeline.measure("install kind", () => installKind(use, settings, release));
  use.caller.addPath((0, import_node_path3.dirname)(path));
  return path;
}
async function provideKubectl(use, settings, clusterVersion) {
  const version = settings.kubectlVersion ?? clusterVersion;
  if (version === void 0 || version === "none") return;
  const path = await use.timeline.measure("install kubectl", () => installKubectl(use, settings, version));
  use.caller.addPath((0, import_node_path3.dirname)(path));
}
async function matchKubectlToNode(environment) {
  const { log, caller, settings, plan, engine } = environment;
  const version = (await engine.run(["exec", bootstrapNode(plan), "cat", "/kind/version"])).trim();
  caller.setOutputs({ kubernetes_version: version });
  if (settings.kubectlVersion) return;
  if (parseVersion(version)) return provideKubectl(environment, settings, version);
  log.warn(`Kubernetes ${version} is not a release, so no kubectl is installed. Set \`kubectl_version\` to get one.`);
}

// src/flow/up.ts
async function decide(use, settings) {
  const resolved = await use.timeline.measure("plan", () => makePlan(use, settings));
  const { plan } = resolved;
  use.session.learn({ plan });
  use.caller.setOutputs({ kind_version: plan.kindVersion, kubernetes_version: plan.kubernetesVersion });
  for (const { message, config } of plan.warnings) use.log.warn(message, config);
  return resolved;
}
async function installOnly(use, settings, { plan, release }) {
  await together(use.signal, (signal) => [
    provideKind({ ...use, signal }, settings, release),
    provideKubectl({ ...use, signal }, settings, plan.kubernetesVersion)
  ]);
  use.session.save({ phase: "finished" });
  const engines = process.platform === "win32" ? [] : await enginesOnPath(use, settings.provider);
  await watchOver(use, settings, { engines });
  showTimings(use);
}
async function handOver(environment, target, access) {
  const { log, env, session, caller, plan } = environment;
  const context = contextOf(plan.clusterName);
  await mergeKubeconfig(target, context, access, (merged) => session.willUndo({ what: "kubeconfig", merged }));
  if (target.perJob) caller.exportVariable("KUBECONFIG", target.file);
  const bypass = access.serverName ? bypassProxyFor(env, new URL(access.server).hostname.replace(/[[\]]/g, "")) : {};
  for (const [name, value] of Object.entries(bypass)) caller.exportVariable(name, value);
  session.save({ phase: "ready" });
  showTimings(environment);
  log.info(`The cluster is up: context ${context} in ${target.file}`);
}
async function create(use, settings, { plan, release }) {
  const [{ config, addons, environment }, kindPath] = await together(
    use.signal,
    (signal) => [prepareHost({ ...use, signal }, settings, plan), provideKind({ ...use, signal }, settings, release)]
  );
  use.session.save({ kindPath });
  const [access] = await together(use.signal, (signal) => [
    createCluster(until(environment, signal), config),
    ...addons.map(async (addon) => addon.beside?.(until(environment, signal)))
  ]);
  return { environment, addons, access };
}
async function bringUp(use, settings, resolved) {
  const { plan } = resolved;
  const { log, session, caller } = use;
  session.save({ clusterName: plan.clusterName });
  const kubeconfig = chooseKubeconfig(use, settings.kubeconfig);
  caller.setOutputs({
    cluster_name: plan.clusterName,
    context: contextOf(plan.clusterName),
    kubeconfig: kubeconfig.file,
    node_image: plan.nodeImage,
    attempts: 1
  });
  log.info(`Cluster "${plan.clusterName}": ${plan.nodes.length} node(s), kind ${plan.kindVersion}, ${plan.nodeImage}`);
  checkKubeconfig(kubeconfig);
  if (process.platform === "win32") {
    throw failure("platform-unsupported", "A Windows runner cannot run a kind cluster; only `install_only` works here.");
  }
  const [{ addons, access, ...created }] = await together(
    use.signal,
    (signal) => [
      create({ ...use, signal }, settings, resolved),
      provideKubectl({ ...use, signal }, settings, plan.kubernetesVersion)
    ]
  );
  const environment = until(created.environment, use.signal);
  session.write("access.json", access);
  if (addons.length > 0) log.phase?.("Set up the add-ons");
  for (const addon of addons) await addon.finish(environment, new Api(access, use.signal));
  if (!plan.kubernetesVersion) await matchKubectlToNode(environment);
  await handOver(environment, kubeconfig, access);
  const engines = [environment.engine.command];
  await watchOver(use, settings, { engines, cluster: plan.clusterName, kubeconfig: kubeconfig.file });
}
async function reportRetries(use) {
  const { attempts } = use.session;
  const evidence = bundleAttempts(use.session, attempts.length - 1);
  const { artifactUrl } = await reportRecovery(reportContext(use, evidence), attempts);
  use.caller.setOutputs({ artifact_url: artifactUrl });
}
async function up(use, input, workspace) {
  const { session } = use;
  try {
    use.caller.setOutputs({ attempts: 0 });
    session.begin();
    session.learn({ use: { workspace, inputs: shapingInputs(input) } });
    const settings = readSettings(input, workspace);
    session.save({ cleanup: settings.cleanup, ignoreFailedClean: settings.ignoreFailedClean });
    recordChildrenIn(session.path("children"));
    use.log.phase?.("Get the tools, the images and the host ready");
    const resolved = await decide(use, settings);
    await (settings.installOnly ? installOnly : bringUp)(use, settings, resolved);
    if (session.attempts.length > 1) await orWarn(use.log, "report the retry", () => reportRetries(use));
    return true;
  } catch (error) {
    if (use.signal.aborted) abandon(use);
    else await fail(use, error);
    return false;
  }
}

export {
  up
};
