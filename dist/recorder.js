import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SOCKET_FILE,
  STATUS_FILE,
  creationsUnderWay,
  isNewIn
} from "./chunks/chunk-QHQT56RG.js";
import {
  Journal,
  RENEWAL_MS,
  SecretValues,
  discoverKinds,
  fetchLog,
  isCore,
  isSameKind,
  isWorthReading,
  keepEvent,
  keepLogs,
  keepObject,
  listObjects,
  logName,
  logsWanted,
  pLimit,
  pathOf
} from "./chunks/chunk-U4NYZSZO.js";
import {
  Api,
  ApiError,
  Engine,
  findAccess,
  findClusters,
  inspectContainers,
  isStatus,
  ownerOf
} from "./chunks/chunk-H33OS5KW.js";
import "./chunks/chunk-P3LFAEK2.js";
import "./chunks/chunk-5FTYDUIL.js";
import "./chunks/chunk-KZZYX5ME.js";
import "./chunks/chunk-ZLU5HLUL.js";
import "./chunks/chunk-ZAMLZS33.js";
import {
  require_net
} from "./chunks/chunk-5JD4QR2H.js";
import "./chunks/chunk-OHUVZUW2.js";
import {
  Timeline
} from "./chunks/chunk-MN6KP6NH.js";
import "./chunks/chunk-SDW6WWWF.js";
import {
  backoff,
  pause,
  retry
} from "./chunks/chunk-FZRFTGJR.js";
import "./chunks/chunk-HYKLN7K2.js";
import {
  redactValues,
  redactor
} from "./chunks/chunk-TQDFWSLW.js";
import {
  gone,
  hasFailed,
  isPod,
  isTroubled,
  updated
} from "./chunks/chunk-3VC5GVN7.js";
import "./chunks/chunk-46OQZG46.js";
import "./chunks/chunk-DNMGOZCY.js";
import "./chunks/chunk-ZFP2TXWC.js";
import {
  require_events
} from "./chunks/chunk-HDH3NAKS.js";
import "./chunks/chunk-M3SM2ZRI.js";
import "./chunks/chunk-GHYOV6JR.js";
import "./chunks/chunk-7JGWV4Y7.js";
import "./chunks/chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunks/chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunks/chunk-5XWL5JNG.js";

// src/cluster/recorder/main.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_net = __toESM(require_net(), 1);

// src/cluster/recorder/recorder.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/cluster/recorder/cluster-recorder.ts
var import_node_events = __toESM(require_events(), 1);

// src/cluster/recorder/follow.ts
var WATCH_S = 300;
var WATCH_LIMIT_MS = (WATCH_S + 15) * 1e3;
var FIRST_PAUSE_MS = 500;
var LONGEST_PAUSE_MS = { down: 2e3, refusing: 2e4 };
async function list(api, kind, follower) {
  const uids = /* @__PURE__ */ new Set();
  const version = await listObjects(api, kind, (raw) => {
    uids.add(raw.metadata.uid);
    follower.seen(raw);
  });
  follower.listed(uids);
  return version;
}
async function follow(api, kind, follower) {
  let resourceVersion = "";
  let failures = 0;
  function onChange(line) {
    const { type, object } = JSON.parse(line);
    if (type === "ERROR") throw new ApiError(object.code ?? 500, line);
    resourceVersion = object.metadata.resourceVersion ?? resourceVersion;
    failures = 0;
    if (type === "DELETED") follower.deleted(object);
    else if (type !== "BOOKMARK") follower.seen(object);
  }
  while (!api.signal.aborted) {
    let pauseMs = FIRST_PAUSE_MS;
    try {
      resourceVersion ||= await list(api, kind, follower);
      const query = { watch: "true", allowWatchBookmarks: "true", timeoutSeconds: String(WATCH_S), resourceVersion };
      await api.follow(pathOf(kind, query), WATCH_LIMIT_MS, onChange);
    } catch (error) {
      if (isStatus(error, 404)) return follower.listed(/* @__PURE__ */ new Set());
      if (isStatus(error, 410) || isStatus(error, 504)) resourceVersion = "";
      const refusing = error instanceof ApiError && error.status === 500;
      if (!(error instanceof ApiError)) follower.lost();
      pauseMs = backoff(FIRST_PAUSE_MS, ++failures, LONGEST_PAUSE_MS[refusing ? "refusing" : "down"]);
    }
    await pause(pauseMs, api.signal).catch(() => void 0);
  }
}

// src/cluster/recorder/history.ts
var MAX_EVENTS = 5e3;
function failedRuns(pod) {
  return pod.containers.flatMap((container) => container.runs.filter(hasFailed).map((run) => ({ pod, container, run })));
}
var History = class {
  constructor(listener) {
    this.listener = listener;
  }
  listener;
  secrets = new SecretValues();
  objects = /* @__PURE__ */ new Map();
  events = /* @__PURE__ */ new Map();
  closingNamespaces = /* @__PURE__ */ new Set();
  keeperOf(kind) {
    if (isCore(kind, "Event")) return this.eventKeeper();
    if (!isCore(kind, "Secret")) return this.objectKeeper(kind);
    const add = (raw) => this.secrets.add(raw);
    return { seen: add, deleted: add, listed: () => void 0 };
  }
  all() {
    return [...this.objects.values()];
  }
  present() {
    return { objects: this.all(), events: [...this.events.values()], secrets: this.secrets.all() };
  }
  /** For a cluster that was deleted: passes on everything as last seen, the troubled last so that they outlast the cap. */
  close() {
    const objects = this.all().sort((a, b) => Number(isTroubled(a)) - Number(isTroubled(b)));
    for (const object of objects) this.listener.keep({ object });
    for (const id of [...this.events.keys()]) this.releaseEvent(id);
    this.objects.clear();
  }
  objectKeeper(kind) {
    return {
      seen: (raw) => this.update(kind, raw),
      deleted: (raw) => {
        this.update(kind, raw);
        this.release(raw.metadata.uid);
      },
      listed: (uids) => {
        for (const [uid, object] of this.objects) if (isSameKind(kind, object) && !uids.has(uid)) this.release(uid);
      }
    };
  }
  update(kind, raw) {
    const { uid, name, namespace = "", deletionTimestamp } = raw.metadata;
    if (isCore(kind, "Namespace")) this.closingNamespaces[deletionTimestamp ? "add" : "delete"](name);
    if (this.closingNamespaces.has(namespace) && !deletionTimestamp && !isCore(kind, "Pod")) return;
    const earlier = this.objects.get(uid);
    const object = updated(earlier, keepObject(raw, kind));
    this.objects.set(uid, object);
    if (!isPod(object)) return;
    const known = earlier && isPod(earlier) ? failedRuns(earlier) : [];
    for (const failed of failedRuns(object)) {
      const isKnown = known.some(
        ({ container, run }) => container.name === failed.container.name && run.number === failed.run.number
      );
      if (!isKnown) this.listener.failed(failed);
    }
  }
  release(uid) {
    const object = this.objects.get(uid);
    this.objects.delete(uid);
    if (object) this.listener.keep({ object: gone(object, (/* @__PURE__ */ new Date()).toISOString()) });
  }
  eventKeeper() {
    return {
      seen: (raw) => {
        const event = keepEvent(raw);
        if (event.message.startsWith("Stopping container")) return;
        this.events.set(raw.metadata.uid, event);
        const [oldest] = this.events.keys();
        if (oldest && this.events.size > MAX_EVENTS) this.releaseEvent(oldest);
      },
      deleted: (raw) => this.releaseEvent(raw.metadata.uid),
      listed: (uids) => {
        for (const id of this.events.keys()) if (!uids.has(id)) this.releaseEvent(id);
      }
    };
  }
  releaseEvent(id) {
    const event = this.events.get(id);
    this.events.delete(id);
    if (event) this.listener.keep({ event });
  }
};

// src/cluster/recorder/cluster-recorder.ts
var MAX_KINDS = 400;
var MAX_LOGS_QUEUED = 20;
var MAX_RUNNING_LOGS = 20;
var RUNNING_LOGS_MS = 1e4;
var KINDS_OWN_NAMESPACES = ["kube-system", "local-path-storage"];
var STOP_LIMIT_MS = 2e3;
var LOOK_WHILE_LOST_MS = 3e3;
var BOOT_MS = 1e4;
var ANNOUNCERS = ["CustomResourceDefinition", "APIService"];
var EVENTS = ["type=Warning", "reason=Killing"];
var BUILT_IN_GROUP = /^[^.]*$|^[a-z]+(\.(authorization|apiserver))?\.k8s\.io$/;
function toFollow(kinds) {
  const chosen = kinds.flatMap((kind) => {
    if (isCore(kind, "Event")) return EVENTS.map((fieldSelector) => ({ ...kind, fieldSelector }));
    if (isCore(kind, "Secret")) return kind;
    return kind.watchable && isWorthReading(kind) && (kind.hasStatus || !BUILT_IN_GROUP.test(kind.group)) ? kind : [];
  });
  return chosen.slice(0, MAX_KINDS);
}
function fileOf(run) {
  return `${run.pod.node}/${logName(run)}`;
}
var ClusterRecorder = class {
  constructor(engine, journal, record, nodes, owner) {
    this.journal = journal;
    this.record = record;
    this.nodes = nodes;
    this.owner = owner;
    (0, import_node_events.setMaxListeners)(0, this.stopper.signal);
    this.engine = engine.until(this.stopper.signal);
    this.connect().catch(() => void 0);
  }
  journal;
  record;
  nodes;
  owner;
  history = new History({ keep: (entry) => this.pending.push(entry), failed: (run) => this.keepLog(run) });
  stopper = new AbortController();
  engine;
  followed = /* @__PURE__ */ new Set();
  logQueue = pLimit(2);
  pending = [];
  api;
  redaction;
  kindsChanged = true;
  isLost = false;
  work;
  reading;
  lookedAt = 0;
  /** The ends of the logs of running containers, by file. They go to the journal if the cluster is deleted. */
  runningLogs = /* @__PURE__ */ new Map();
  runningLogsAt = Date.now();
  /** Called every second or so. Slow work is left running, and is not started twice. */
  tick() {
    this.flush();
    if (this.stopper.signal.aborted) return;
    this.work ??= Promise.allSettled([this.followNewKinds(), this.lookAtNodes()]).then(() => this.work = void 0);
    this.reading ??= this.readRunningLogs().finally(() => this.reading = void 0);
  }
  /** Lets a renewal finish first, which would otherwise start its loop after post has ended the last. */
  async stop() {
    await Promise.race([this.work, pause(STOP_LIMIT_MS)]);
    this.stopper.abort();
    this.flush();
  }
  flush() {
    const entries = this.pending.splice(0);
    const safe = entries.every(({ samples }) => samples) ? entries : redactValues(entries, this.redact());
    for (const entry of safe) this.journal.append(this.record.id, entry);
  }
  redact() {
    const { secrets } = this.history;
    if (this.redaction?.secrets !== secrets.size) {
      const redact = redactor([], { secrets: secrets.all(), names: this.history.all().map(({ name }) => name) });
      this.redaction = { secrets: secrets.size, redact };
    }
    return this.redaction.redact;
  }
  async connect() {
    const { signal } = this.stopper;
    const reach = async () => {
      const access = await findAccess(this.engine, this.booted());
      if (access.tunnel) throw new Error("No route to the API server");
      return new Api(access, signal);
    };
    this.api = await retry(reach, (_, tries) => backoff(1e3, Math.max(1, tries - 60), 6e4), signal);
    this.lookedAt = 0;
    this.tick();
  }
  async followNewKinds() {
    const { api } = this;
    if (!api || !this.kindsChanged) return;
    this.kindsChanged = false;
    const kinds = await discoverKinds(api).catch(() => void (this.kindsChanged = true));
    for (const kind of toFollow(kinds ?? [])) this.startFollowing(api, kind);
  }
  startFollowing(api, kind) {
    const key = [kind.kind, kind.group, kind.fieldSelector].join();
    if (this.followed.has(key)) return;
    this.followed.add(key);
    const keeper = this.history.keeperOf(kind);
    const seen = (raw) => {
      this.kindsChanged ||= ANNOUNCERS.includes(kind.kind);
      keeper.seen(raw);
    };
    const listed = (uids) => {
      if (isCore(kind, "Secret")) this.record.recorded = true;
      keeper.listed(uids);
    };
    void follow(api, kind, { ...keeper, seen, listed, lost: () => this.isLost = true }).then(() => {
      this.followed.delete(key);
      this.kindsChanged = true;
    });
  }
  /** The links keep whole logs, but go with the cluster, and cannot be published if the recorder dies. */
  keepLog(run) {
    const { api, logQueue } = this;
    if (!api || logQueue.pendingCount >= MAX_LOGS_QUEUED) return;
    void logQueue(async () => {
      const text = await fetchLog(api, run);
      if (text) this.pending.push({ log: { file: fileOf(run), text } });
    });
  }
  async readRunningLogs() {
    const { api } = this;
    if (!api || Date.now() - this.runningLogsAt < RUNNING_LOGS_MS) return;
    this.runningLogsAt = Date.now();
    const pods = this.history.all().filter(isPod).filter(({ namespace }) => !KINDS_OWN_NAMESPACES.includes(namespace));
    const runs = logsWanted({ pods }).filter(({ run }) => run.exitCode === void 0);
    const logs = /* @__PURE__ */ new Map();
    for (const run of runs.slice(0, MAX_RUNNING_LOGS)) {
      const text = await fetchLog(api, run) ?? this.runningLogs.get(fileOf(run));
      if (text) logs.set(fileOf(run), text);
    }
    this.runningLogs = logs;
  }
  booted() {
    const since = Math.max(Date.parse(this.record.startedAt), Date.now() - BOOT_MS);
    return this.nodes.filter(({ State }) => !(Date.parse(State.StartedAt ?? "") > since));
  }
  async lookAtNodes() {
    this.isLost ||= !this.api && Date.now() - Date.parse(this.record.startedAt) < RENEWAL_MS;
    if (Date.now() - this.lookedAt < (this.isLost ? LOOK_WHILE_LOST_MS : RENEWAL_MS)) return;
    this.lookedAt = Date.now();
    this.isLost = false;
    const ids = this.nodes.map(({ Id }) => Id);
    this.nodes = await inspectContainers(this.engine, ids);
    if (this.nodes.length === 0) return this.close();
    if (!this.api) return;
    const booted = this.booted();
    this.isLost ||= booted.length < this.nodes.length;
    const samples = await keepLogs(this.engine, booted, this.owner);
    if (samples.length > 0) this.pending.push({ samples });
  }
  close() {
    this.stopper.abort();
    this.api?.close();
    this.redact();
    for (const [file, text] of this.runningLogs) this.pending.push({ log: { file, text } });
    this.history.close();
    this.flush();
    this.record.deletedAt = (/* @__PURE__ */ new Date()).toISOString();
  }
};

// src/cluster/recorder/recorder.ts
var SUCCESSOR_MS = 1e4;
var Recorder = class {
  constructor(context2, scope2, folder2) {
    this.context = context2;
    this.scope = scope2;
    this.folder = folder2;
    this.journal = new Journal(folder2);
  }
  context;
  scope;
  folder;
  journal;
  clusters = [];
  foreign = /* @__PURE__ */ new Set();
  creationsSeen = [];
  isStopping = false;
  neededAt = Date.now();
  /** Returns whether there is more to do. */
  async tick() {
    if (this.isStopping) return true;
    for (const cluster of this.clusters) cluster.tick();
    const { cluster: name, outlivesCluster = false } = this.scope;
    if (name && this.clusters.some(({ record }) => !record.deletedAt)) this.neededAt = Date.now();
    else await this.lookForClusters();
    return !name || outlivesCluster || Date.now() - this.neededAt < SUCCESSOR_MS;
  }
  save(changes = {}) {
    const status = {
      until: (/* @__PURE__ */ new Date()).toISOString(),
      full: this.journal.hasDropped || void 0,
      clusters: this.clusters.map(({ record }) => record),
      foreign: [...this.foreign],
      ...changes
    };
    const file = (0, import_node_path.join)(this.folder, STATUS_FILE);
    try {
      (0, import_node_fs.writeFileSync)(`${file}.part`, JSON.stringify(status));
      (0, import_node_fs.renameSync)(`${file}.part`, file);
    } catch {
    }
  }
  async handOver() {
    this.isStopping = true;
    await Promise.all(this.clusters.map((cluster) => cluster.stop()));
    this.save();
    return Object.fromEntries(this.clusters.map(({ record, history }) => [record.id, history.present()]));
  }
  /** Unless its own cluster has just gone, it asks the engine only when it sees a new creation. */
  async lookForClusters() {
    const creations = creationsUnderWay(this.context.env);
    const isNews = creations.some(({ node }) => !this.creationsSeen.includes(node));
    this.creationsSeen = creations.map(({ node }) => node);
    if (!isNews && !(this.scope.cluster && Date.now() - this.neededAt < SUCCESSOR_MS)) return;
    for (const engine of this.scope.engines.map((command) => new Engine(this.context, command))) {
      const clusters = await findClusters(engine, this.scope.cluster).catch(() => void (this.neededAt = Date.now()));
      for (const cluster of clusters ?? []) this.consider(engine, cluster, creations);
    }
  }
  consider(engine, { name, nodes }, creations) {
    const [first] = nodes;
    if (!first || this.isStopping) return;
    if (this.foreign.has(first.Id) || this.clusters.some(({ record }) => record.id === first.Id)) return;
    const isOwn = ownerOf(first) === this.scope.owner;
    if (!isOwn && !isNewIn(this.scope, first)) return;
    const creation = creations.find(({ node }) => node === first.Name);
    if (isOwn || creation?.ours) {
      const record = { name, id: first.Id, isOwn, startedAt: (/* @__PURE__ */ new Date()).toISOString() };
      this.clusters.push(new ClusterRecorder(engine, this.journal, record, nodes, this.scope.owner));
      this.save();
    } else if (creation) {
      this.foreign.add(first.Id);
    } else {
      this.neededAt = Date.now();
    }
  }
};

// src/cluster/recorder/main.ts
var TICK_MS = 1e3;
var TICKS_BETWEEN_SAVES = 5;
var folder = process.cwd();
var scope = JSON.parse(process.argv[2] ?? "");
var silent = () => void 0;
var context = {
  log: { info: silent, warn: silent, error: silent },
  signal: new AbortController().signal,
  env: process.env,
  timeline: new Timeline()
};
var recorder = new Recorder(context, scope, folder);
(0, import_node_net.createServer)((socket) => {
  socket.on("error", silent).on("close", () => process.exit());
  void recorder.handOver().then((handover) => socket.end(JSON.stringify(handover)));
}).listen(SOCKET_FILE);
for (let tick = 0; (0, import_node_fs2.existsSync)(folder) && await recorder.tick(); tick++) {
  if (tick % TICKS_BETWEEN_SAVES === 0) recorder.save();
  await pause(TICK_MS);
}
recorder.save({ finished: true });
process.exit();
