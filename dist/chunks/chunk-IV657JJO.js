import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isLive
} from "./chunk-IJMJMX5S.js";
import {
  REQUESTS_AT_ONCE,
  SecretValues,
  discoverKinds,
  isCore,
  isSameKind,
  isWorthReading,
  keepEvent,
  keepObject,
  keptFolder,
  listObjects,
  logName,
  logsWanted,
  lookInNode,
  pLimit,
  readContainerLogs,
  readJournal,
  readSystemLogs
} from "./chunk-U4NYZSZO.js";
import {
  Api,
  ApiError,
  findAccess,
  findClusters,
  runningNodes
} from "./chunk-H33OS5KW.js";
import {
  outputOf
} from "./chunk-P3LFAEK2.js";
import {
  spellingsOf
} from "./chunk-ZAMLZS33.js";
import {
  messageOf,
  orWarn
} from "./chunk-DZEALG4R.js";
import {
  fileAllowance
} from "./chunk-3VMFNVBV.js";
import {
  gone,
  isPod,
  isTroubled,
  unlessEmpty,
  updated
} from "./chunk-3VC5GVN7.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/flow/collect-cluster.ts
var import_node_fs2 = __toESM(require_fs(), 1);

// src/cluster/reading/export.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var MAX_LOGS = 1500;
var MAX_JOURNAL_LINES = 2e4;
var HEADER = /^==> (.+) <==$/;
var LIST = `find /var/log \\( -path /var/log/containers -o -path /var/log/journal \\) -prune \\
  -o -type f ! -name '*.gz' -size +0 -printf '%s %T@ %H %P\\n'
[[ -z $1 ]] || find "$1/pods" -type f -size +0 -printf "%s %T@ $1 pods/%P\\n"
true`;
var COMMANDS = {
  "journal.log": `journalctl --no-pager -n ${MAX_JOURNAL_LINES}`,
  "kubelet.log": `journalctl --no-pager -n ${MAX_JOURNAL_LINES} -u kubelet.service`,
  "containerd.log": `journalctl --no-pager -n ${MAX_JOURNAL_LINES} -u containerd.service`,
  "images.log": "timeout 5 crictl images",
  "kubernetes-version.txt": "cat /kind/version"
};
var PRINT = `exec 2>/dev/null
xargs -0 -r tail -v -c "$1" --
${Object.entries(COMMANDS).map(([name, command]) => `printf '\\n==> %s <==\\n' ${name}; ${command}`).join("\n")}
true`;
function writeLog(folder, name, text) {
  (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)((0, import_node_path.join)(folder, name)), { recursive: true });
  (0, import_node_fs.writeFileSync)((0, import_node_path.join)(folder, name), text);
}
async function listLogs(engine, nodes, kept = "") {
  const listings = runningNodes(nodes).map(async ({ Name: node }) => {
    const logs = /* @__PURE__ */ new Map();
    const listing = await engine.script(node, LIST, [kept]).catch(() => "");
    for (const [, size, changedAt, root, name = ""] of listing.matchAll(/^(\d+) ([\d.]+) (\/\S+) (.+)$/gm)) {
      if (name.split("/").includes("..")) continue;
      logs.set(name, { node, path: `${root}/${name}`, name, size: Number(size), changedAt: Number(changedAt) });
    }
    return [...logs.values()];
  });
  return (await Promise.all(listings)).flat();
}
async function copyFromNode(engine, node, logs, most, folder) {
  const expected = new Map(logs.map((log) => [log.path, log]));
  for (const name of Object.keys(COMMANDS)) expected.set(name, { name });
  let file;
  let lines = [];
  let problem;
  function finishFile() {
    if (!file) return;
    const { name, size = 0 } = file;
    if (size > most) lines[0] = `[kind-setup cut about ${size - most} bytes here]`;
    try {
      writeLog(folder, (0, import_node_path.join)(node, name), `${lines.join("\n").trimEnd()}
`);
    } catch (error) {
      problem = error;
    }
  }
  function onLine(line) {
    const next = expected.get(HEADER.exec(line)?.[1] ?? "");
    if (!next) return void lines.push(line);
    finishFile();
    file = next;
    lines = [];
  }
  const input = logs.map(({ path }) => `${path}\0`).join("");
  await engine.script(node, PRINT, [String(most)], { input, onLine }).finally(finishFile);
  if (problem) throw new Error(messageOf(problem));
}
async function copyFromEngine(engine, node, folder) {
  writeLog(folder, (0, import_node_path.join)(node.Name, "inspect.json"), JSON.stringify([node], null, 2));
  const serial = await engine.try(["logs", `--tail=${MAX_JOURNAL_LINES}`, node.Name]);
  writeLog(folder, (0, import_node_path.join)(node.Name, "serial.log"), `${outputOf(serial)}
`);
}
async function exportLogs(engine, { nodes, logs, wanted }, folder) {
  const rank = (log2) => Number(wanted.has(log2.name)) + Number(log2.name.startsWith("pods/kube-system_"));
  const chosen = logs.toSorted((a, b) => rank(b) - rank(a) || b.changedAt - a.changedAt).slice(0, MAX_LOGS);
  const most = fileAllowance(chosen.map(({ size }) => size));
  const { log } = engine.context;
  if (chosen.length < logs.length) log.info(`The nodes have ${logs.length} logs, of which ${chosen.length} are kept`);
  const results = await Promise.allSettled([
    engine.run(["info"]).then((text) => writeLog(folder, `${engine.provider}-info.txt`, text)),
    ...nodes.map((node) => copyFromEngine(engine, node, folder)),
    ...runningNodes(nodes).map(({ Name }) => {
      const own = chosen.filter(({ node }) => node === Name);
      return copyFromNode(engine, Name, own, most, folder);
    })
  ]);
  const failed = results.find((result) => result.status === "rejected");
  if (failed) log.info(`Some logs are missing: ${messageOf(failed.reason)}`);
}

// src/cluster/reading/resources.ts
var FILE_BYTES = 1024 * 1024;
var MAX_FILES = 30;
function isNamed({ resource, aliases, group, version }, name) {
  const [word = "", ...rest] = name.toLowerCase().split(".");
  const qualifiers = ["", group, [version, group].filter(Boolean).join(".")];
  return [resource, ...aliases].includes(word) && qualifiers.includes(rest.join("."));
}
function withoutNoise(key, value) {
  return ["managedFields", "kubectl.kubernetes.io/last-applied-configuration"].includes(key) ? void 0 : value;
}
async function listAsFiles(api, kind, write) {
  const type = { apiVersion: [kind.group, kind.version].filter(Boolean).join("/"), kind: kind.kind };
  let items = [];
  let bytes = 0;
  function flush() {
    write(`${JSON.stringify({ apiVersion: "v1", kind: "List", items }, withoutNoise, 2)}
`);
    items = [];
    bytes = 0;
  }
  await listObjects(api, kind, (raw) => {
    if (bytes > FILE_BYTES) flush();
    items.push({ ...type, ...raw });
    bytes += JSON.stringify(raw, withoutNoise, 4).length;
  });
  flush();
}
async function collectResources({ api, kinds, log }, names, folder) {
  const allowed = kinds.filter((kind) => !isCore(kind, "Secret"));
  for (const name of names.filter((name2) => !allowed.some((kind) => isNamed(kind, name2)))) {
    log.warn(`collect_resources: the cluster has no kind "${name}". \`kubectl api-resources\` lists those it has.`);
  }
  let furtherFiles = 0;
  for (const kind of allowed.filter((kind2) => names.some((name) => isNamed(kind2, name)))) {
    const name = [kind.resource, kind.group].filter(Boolean).join(".");
    let part = 0;
    await listAsFiles(api, kind, (text) => {
      if (++part > 1 && ++furtherFiles > MAX_FILES) throw new Error(`the limit of about ${MAX_FILES} MiB is reached`);
      writeLog(folder, `resources/${name}${part > 1 ? `-${part}` : ""}.json`, text);
    }).catch((error) => log.warn(`collect_resources: could not keep all ${name}: ${messageOf(error)}`));
  }
}

// src/cluster/reading/objects.ts
var NO_OBJECTS = { objects: [], events: [], secrets: [] };
var OUT_OF_TIME = "The time for reading ran out";
function keyOf({ uid, group, kind, namespace, name }) {
  return uid || [group, kind, namespace, name].join("/");
}
async function readObjects(api, all, recorded) {
  const earlier = new Map(recorded.objects.map((object) => [keyOf(object), object]));
  const events = new Map(recorded.events.map((event) => [event.id, event]));
  const objects = [];
  const secrets = new SecretValues();
  const silences = [];
  function keep(kind, raw) {
    if (isCore(kind, "Event")) return void events.set(raw.metadata.uid, keepEvent(raw));
    if (isCore(kind, "Secret")) secrets.add(raw);
    const object = keepObject(raw, kind);
    objects.push(updated(earlier.get(keyOf(object)), object));
    earlier.delete(keyOf(object));
  }
  async function check(kind) {
    const checked = { kind: kind.kind, group: kind.group };
    if (silences.length >= REQUESTS_AT_ONCE) return { ...checked, error: silences[0] };
    try {
      await listObjects(api, kind, (raw) => keep(kind, raw));
      silences.length = 0;
      return checked;
    } catch (error) {
      if (api.signal.aborted) return { ...checked, error: OUT_OF_TIME };
      if (!(error instanceof ApiError)) silences.push(messageOf(error));
      return { ...checked, error: messageOf(error) };
    }
  }
  const wanted = all.filter((kind) => isWorthReading(kind) || isCore(kind, "Event"));
  const kinds = await pLimit(REQUESTS_AT_ONCE).map(wanted, check);
  const unread = kinds.filter(({ error }) => error !== void 0);
  const now = (/* @__PURE__ */ new Date()).toISOString();
  for (const object of earlier.values()) {
    objects.push(object.goneAt || unread.some((kind) => isSameKind(kind, object)) ? object : gone(object, now));
  }
  return { kinds, objects, events: [...events.values()], secrets: [...recorded.secrets, ...secrets.all()] };
}

// src/cluster/recorder/playback.ts
var MAX_SAMPLES = 720;
var NOT_RECORDED = { ...NO_OBJECTS, samples: [], recording: { fate: "off" } };
function thinned(samples) {
  const stretch = Math.ceil(samples.length / MAX_SAMPLES);
  const room = ({ diskFree = 0, memoryFree = 0 }) => Math.min(diskFree, memoryFree);
  return samples.flatMap(
    (_, at) => at % stretch === 0 ? samples.slice(at, at + stretch).reduce((a, b) => room(b) < room(a) ? b : a) : []
  );
}
async function playBack(tape, owner, id, folder) {
  const cluster = tape.clusters.find((cluster2) => cluster2.id === id);
  if (!cluster?.recorded)
    return tape.recording.fate === "died" ? { ...NOT_RECORDED, recording: tape.recording } : NOT_RECORDED;
  const objects = /* @__PURE__ */ new Map();
  const events = /* @__PURE__ */ new Map();
  const samples = [];
  for await (const { object, event, log, samples: more = [] } of readJournal(tape.folder, cluster.id)) {
    if (object) objects.set(object.uid, object);
    if (event) events.set(event.id, event);
    if (log) writeLog(folder, log.file, log.text);
    samples.push(...more);
  }
  const present = tape.handover?.[cluster.id];
  for (const object of present?.objects ?? []) objects.set(object.uid, object);
  for (const event of present?.events ?? []) events.set(event.id, event);
  return {
    recording: tape.recording,
    objects: [...objects.values()],
    events: [...events.values()],
    secrets: present?.secrets ?? [],
    samples: thinned(samples),
    // They are not redacted, and may hold a deleted Secret, whose value only the recorder knew.
    keptLogs: present && keptFolder(owner)
  };
}

// src/inspect/record/state.ts
var MAX_PODS = 8e3;
var MAX_OBJECTS = 2e4;
var MAX_EVENTS = 8e3;
function atMost(items, limit, worth) {
  if (items.length <= limit) return items;
  const ranked = items.map((item) => ({ item, worth: worth(item) })).sort((a, b) => a.worth - b.worth);
  const kept = new Set(ranked.slice(-limit).map(({ item }) => item));
  return items.filter((item) => kept.has(item));
}
function worthOfObject(object) {
  return (isTroubled(object) || object.kind === "Node" ? 2 : 0) + (object.goneAt ? 0 : 1);
}
function worthOfEvent({ type }) {
  return type === "Normal" ? 0 : 1;
}
function withRealReferences(object, kinds) {
  const isReal = (reference) => reference.selector !== void 0 || /^[A-Z]/.test(reference.kind) || spellingsOf(reference).some((kind) => kinds.has(kind));
  const { references = [] } = object;
  return references.every(isReal) ? object : { ...object, references: unlessEmpty(references.filter(isReal)) };
}
function buildState({ objects: given = [], events = [], kinds = [], ...rest }) {
  const spellings = new Set([...kinds, ...given].map(({ kind }) => kind.toLowerCase()));
  const all = given.map((object) => withRealReferences(object, spellings));
  const pods = atMost(all.filter(isPod), MAX_PODS, worthOfObject);
  const others = all.filter((object) => !isPod(object));
  const objects = atMost(others, MAX_OBJECTS, worthOfObject);
  const kept = /* @__PURE__ */ new Set([...pods, ...objects]);
  const cut = new Set(
    all.filter((object) => !kept.has(object) && !object.goneAt).map(({ kind, group }) => `${kind}.${group}`)
  );
  const byTime = events.toSorted((a, b) => Date.parse(a.lastSeen) - Date.parse(b.lastSeen));
  return {
    ...rest,
    recording: rest.recording ?? { fate: "off" },
    runner: rest.runner ?? { samples: [] },
    sightings: rest.sightings ?? [],
    kinds: kinds.map(({ kind, group, error }) => ({
      kind,
      group,
      error: error ?? (cut.has(`${kind}.${group}`) ? "too many objects to keep them all" : void 0)
    })),
    objects,
    pods,
    events: atMost(byTime, MAX_EVENTS, worthOfEvent)
  };
}

// src/cluster/snapshot.ts
async function connect(engine, nodes, access) {
  if (nodes.length === 0 && !access) return { kinds: [] };
  let api;
  try {
    access ??= await findAccess(engine, nodes);
    api = new Api(access, engine.context.signal);
    return { api, kinds: await discoverKinds(api) };
  } catch (error) {
    api?.close();
    const where = access?.tunnel ? `No answer, not even from within ${access.tunnel.node}: ` : "";
    return { kinds: [], apiError: where + messageOf(error) };
  }
}
async function readNodes(engine, nodes) {
  const running = runningNodes(nodes);
  const looks = await Promise.all(running.map(({ Name }) => lookInNode(engine, Name).catch(() => void 0)));
  const containers = nodes.map((node) => ({
    name: node.Name,
    status: node.State.Status,
    oomKilled: node.State.OOMKilled,
    exitCode: node.State.ExitCode,
    images: looks[running.indexOf(node)]?.images
  }));
  return { containers, runner: looks.find(Boolean)?.runner ?? { samples: [] } };
}
async function readState(engine, nodes, { api, kinds, apiError }, recorded = NO_OBJECTS) {
  const collectedAt = (/* @__PURE__ */ new Date()).toISOString();
  const [{ containers, runner }, { secrets, objects, events, kinds: checked }] = await Promise.all([
    readNodes(engine, nodes),
    api ? readObjects(api, kinds, recorded) : { ...recorded, kinds: [] }
  ]);
  runner.samples = [...recorded.samples ?? [], ...runner.samples];
  const podsError = checked.find((kind) => isCore(kind, "Pod"))?.error;
  if (podsError !== OUT_OF_TIME) apiError ??= podsError;
  return { state: buildState({ collectedAt, containers, apiError, runner, objects, events, kinds: checked }), secrets };
}
async function takeSnapshot(engine, { nodes, access }) {
  const connection = await connect(engine, nodes, access);
  const { state, secrets } = await readState(engine, nodes, connection);
  await readContainerLogs(state, connection.api);
  connection.api?.close();
  return { state, secrets };
}

// src/flow/collect-cluster.ts
var DEFAULT_LIMIT_MS = 6e4;
function within(engine, limitMs) {
  return engine.until(AbortSignal.any([engine.context.signal, AbortSignal.timeout(limitMs)]));
}
function withoutGonePods(logs, { pods }) {
  const present = new Set(pods.filter(isLive).map(({ namespace, name, uid }) => `${namespace}_${name}_${uid}`));
  return logs.filter(({ name }) => {
    const [root, pod = ""] = name.split("/");
    return root !== "pods" || pod.startsWith("kube-system_") || present.has(pod);
  });
}
async function collectCluster(unlimited, request) {
  const { name, folder, access, recorded = NOT_RECORDED, resources = [], limitMs = DEFAULT_LIMIT_MS } = request;
  const [forObjects, engine] = [within(unlimited, limitMs / 2), within(unlimited, limitMs)];
  const { log } = engine.context;
  const nodes = request.nodes ?? (await findClusters(engine, name))[0]?.nodes ?? [];
  (0, import_node_fs2.mkdirSync)(folder, { recursive: true });
  const connection = await connect(forObjects, nodes, access);
  const { api, kinds } = connection;
  const read = await readState(forObjects, nodes, connection, recorded);
  const state = { ...read.state, ...request.known, name, recording: recorded.recording };
  const listed = await listLogs(engine, nodes, recorded.keptLogs);
  const logs = recorded.recording.fate === "died" ? withoutGonePods(listed, state) : listed;
  const wanted = new Set(logsWanted(state).map(logName));
  await Promise.all([
    nodes.length > 0 && exportLogs(engine, { nodes, logs, wanted }, folder),
    api && collectResources({ api, kinds, log }, resources, folder)
  ]);
  await orWarn(log, "read the containers' logs", () => readContainerLogs(state, api, folder));
  await orWarn(log, "read the nodes' logs", () => readSystemLogs(state, folder));
  api?.close();
  const names = [...state.objects, ...state.pods].map((object) => object.name);
  return { state, secrets: { secrets: read.secrets, names } };
}

export {
  takeSnapshot,
  NOT_RECORDED,
  playBack,
  collectCluster
};
