import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  NOT_RECORDED,
  collectCluster,
  playBack
} from "./chunk-IV657JJO.js";
import {
  PullFailure,
  findSources,
  obtainForInput
} from "./chunk-76LDIO5M.js";
import {
  savedSessions
} from "./chunk-FMMYEPSQ.js";
import {
  reportCluster,
  reportFailure
} from "./chunk-TGGYLUOF.js";
import {
  downloadChecksum,
  downloadFile,
  hashFile,
  hostsFolder,
  isDiskFull,
  mirrorsOf,
  temporaryFolder,
  watched
} from "./chunk-LU6OWLYF.js";
import {
  CLOUD_PROVIDER_DOWNLOAD_URL,
  cloudProviderUrl,
  executableName,
  kindUrls,
  kubectlUrls,
  shownUrl,
  toolPlatform
} from "./chunk-PDFGXTUC.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  ERRORS_FILE,
  RECORDER_FOLDER,
  SOCKET_FILE,
  STATUS_FILE,
  isNewIn
} from "./chunk-QHQT56RG.js";
import {
  releaseLogs
} from "./chunk-U4NYZSZO.js";
import {
  Engine,
  KIND_CLUSTER_LABEL,
  apiPorts,
  attachToKindNetwork,
  describeOwner,
  findClusters,
  findContainers,
  inspectContainers,
  isFromFinishedJob,
  isFromThisJob,
  isMissing,
  ownerLabel,
  ownerOf,
  ownershipArgs,
  removeContainers
} from "./chunk-H33OS5KW.js";
import {
  outputOf,
  require_consumers,
  run,
  trackChild
} from "./chunk-P3LFAEK2.js";
import {
  require_net
} from "./chunk-5JD4QR2H.js";
import {
  showTimings
} from "./chunk-MN6KP6NH.js";
import {
  pause,
  require_promises,
  retry
} from "./chunk-FZRFTGJR.js";
import {
  messageOf,
  orWarn
} from "./chunk-DZEALG4R.js";
import {
  catalogue
} from "./chunk-LJVALREA.js";
import {
  require_promises as require_promises2
} from "./chunk-YFVLG4S2.js";
import {
  shellWord
} from "./chunk-46OQZG46.js";
import {
  SetupFailure,
  diagnosisOf,
  failure
} from "./chunk-DNMGOZCY.js";
import {
  getExecOutput
} from "./chunk-LSC3G4SX.js";
import {
  require_events
} from "./chunk-HDH3NAKS.js";
import {
  require_child_process
} from "./chunk-M3SM2ZRI.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import {
  require_crypto
} from "./chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cluster/evidence.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// src/cluster/shim.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var KUBECTL_PATIENCE_S = 20;
var REFUSALS = "refused|no such host|server misbehaving|Unable to connect|dial tcp";
function script(session, engine, ownership) {
  const owner = shellWord(ownerLabel(session.record.id));
  return `#!/bin/sh
PATH=${shellWord(engine.env.PATH ?? "")}
engine=${shellWord(engine.command.path)}
scratch=${shellWord(session.path("shim"))}/$$

# kind shows kubeadm's output only at its end, so keep a copy in case the attempt is ended first.
with_copy() {
  { "$engine" "$@" 2>&1; echo $? >"$scratch.status"; } | tee "$scratch.kubeadm"
  read -r status <"$scratch.status"
  rm -f "$scratch".*
  exit "\${status:-1}"
}

# The engine goes on creating a container when its client is killed, so note the name until the call returns.
noted() {
  for word do
    [ "$previous" != --name ] || echo "$word" >"$scratch.creating"
    previous=$word
  done
  "$engine" "$@"
  status=$?
  rm -f "$scratch.creating"
  exit $status
}

patiently() {
  cat >"$scratch.in"
  give_up=$(($(date +%s) + ${KUBECTL_PATIENCE_S}))
  while
    "$engine" "$@" <"$scratch.in" >"$scratch.out" 2>"$scratch.err"
    status=$?
    [ $status != 0 ] && [ "$(date +%s)" -lt $give_up ] && grep -qE '${REFUSALS}' "$scratch.out" "$scratch.err"
  do sleep 1; done
  cat "$scratch.out"
  cat "$scratch.err" >&2
  rm -f "$scratch".*
  exit $status
}

case "$* " in
  'run '*) shift && noted run ${ownership.map(shellWord).join(" ")} "$@" ;;
  'volume create '*) shift 2 && exec "$engine" volume create --label=${owner} "$@" ;;
  'ps '*) exec "$engine" "$@" --filter label=${owner} ;;
  'exec '*' kubeadm init '* | 'exec '*' kubeadm join '*) with_copy "$@" ;;
  'exec '*' kubectl '*) patiently "$@" ;;
esac
exec "$engine" "$@"
`;
}
function writeShim(session, engine, ownership) {
  (0, import_node_fs.mkdirSync)(session.path("shim"), { recursive: true });
  (0, import_node_fs.writeFileSync)(session.path("shim", engine.provider), script(session, engine, ownership), { mode: 493 });
  try {
    (0, import_node_fs.accessSync)(session.path("shim", engine.provider), import_node_fs.constants.X_OK);
  } catch {
    throw failure("platform-unsupported", `Programs cannot run from ${session.path()}.`, {
      fix: "Mount the runner's temporary folder (RUNNER_TEMP) without `noexec`."
    });
  }
}
function takeNotes(session, ending) {
  const names = (0, import_node_fs.existsSync)(session.path("shim")) ? (0, import_node_fs.readdirSync)(session.path("shim")) : [];
  const files = names.filter((name) => name.endsWith(ending)).map((name) => session.path("shim", name));
  const notes = files.map((file) => (0, import_node_fs.readFileSync)(file, "utf8"));
  for (const file of files) (0, import_node_fs.rmSync)(file);
  return notes;
}
function takeUnfinishedOutput(session) {
  return takeNotes(session, ".kubeadm");
}
function takeUnfinishedCreations(session) {
  return takeNotes(session, ".creating").map((name) => name.trim()).filter(Boolean);
}
function shimEnv(session, engine) {
  return {
    ...engine.env,
    PATH: [session.path("shim"), engine.env.PATH].join(import_node_path.delimiter),
    // kind prints a notice when this is set, and picks Docker without it.
    KIND_EXPERIMENTAL_PROVIDER: engine.provider === "podman" ? "podman" : void 0
  };
}

// src/cluster/evidence.ts
function attemptFolder(session, attempt) {
  return session.path(`attempt-${attempt}`);
}
function lastAttempt(session) {
  const names = (0, import_node_fs2.existsSync)(session.path()) ? (0, import_node_fs2.readdirSync)(session.path()) : [];
  return Math.max(1, ...names.map((name) => Number(/^attempt-(\d+)$/.exec(name)?.[1] ?? 0)));
}
function appendToCreateLog(folder, text) {
  try {
    (0, import_node_fs2.mkdirSync)(folder, { recursive: true });
    (0, import_node_fs2.appendFileSync)((0, import_node_path2.join)(folder, "create.log"), `${text}
`);
  } catch {
  }
}
function noteEarlyEnd(session, folder, reason) {
  for (const output of takeUnfinishedOutput(session))
    appendToCreateLog(folder, `kind-setup: kubeadm's output so far:
${output}`);
  appendToCreateLog(folder, `kind-setup: attempt ended: ${reason}`);
}
function copyAddonLogs(session, folder) {
  for (const file of (0, import_node_fs2.readdirSync)(session.path())) {
    if (file.endsWith(".log")) (0, import_node_fs2.copyFileSync)(session.path(file), (0, import_node_path2.join)(folder, file));
  }
}
async function exportLogs(session, engine, folder, timeoutMs) {
  const { kindPath } = session.record;
  const name = session.facts.plan?.clusterName;
  if (!kindPath || !name) return;
  const { log, signal } = engine.context;
  copyAddonLogs(session, folder);
  const args = ["export", "logs", folder, `--name=${name}`];
  const { timedOut } = await run(kindPath, args, { timeoutMs, signal, env: shimEnv(session, engine) });
  if (timedOut) log.info("Exporting the logs took too long, so some are missing");
}
function bundleAttempts(session, latest) {
  const folder = attemptFolder(session, latest);
  for (let attempt = 1; attempt < latest; attempt++) {
    if (!(0, import_node_fs2.existsSync)(attemptFolder(session, attempt))) continue;
    (0, import_node_fs2.mkdirSync)((0, import_node_path2.join)(folder, "attempts"), { recursive: true });
    (0, import_node_fs2.renameSync)(attemptFolder(session, attempt), (0, import_node_path2.join)(folder, "attempts", String(attempt)));
  }
  return folder;
}
function reportContext({ log, caller, session, secrets }, folder, deadlineMs) {
  const { record, facts, clusterSecrets } = session;
  return { log, publisher: caller, settings: record.report, folder, facts, secrets, clusterSecrets, deadlineMs };
}

// src/cluster/kubeconfig.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs3 = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path3 = __toESM(require_path(), 1);
var import_yaml = __toESM(require_dist(), 1);
var LOCK_PATIENCE_MS = 5e3;
var EXTENSION = "kind-setup";
var LISTS = ["clusters", "users", "contexts"];
var PATH_FIELDS = ["certificate-authority", "client-certificate", "client-key", "tokenFile"];
function homeKubeconfig() {
  return (0, import_node_path3.join)((0, import_node_os.homedir)(), ".kube", "config");
}
function contextOf(clusterName) {
  return `kind-${clusterName}`;
}
function chooseKubeconfig({ env, session }, input) {
  const listed = (env.KUBECONFIG ?? "").split(import_node_path3.delimiter).filter(Boolean);
  const chosen = input ?? listed.find((file) => (0, import_node_fs3.existsSync)(file)) ?? listed.at(-1);
  if (chosen) return { file: (0, import_node_path3.resolve)(chosen), perJob: false };
  const perJob = env.RUNNER_ENVIRONMENT === "self-hosted";
  return { file: perJob ? session.path("..", "kubeconfig") : homeKubeconfig(), perJob };
}
function load(file) {
  const document = (0, import_yaml.parseDocument)((0, import_node_fs3.existsSync)(file) ? (0, import_node_fs3.readFileSync)(file, "utf8") : "", { uniqueKeys: false });
  const isEmpty = document.contents === null || (0, import_yaml.isScalar)(document.contents) && document.contents.value === null;
  if (isEmpty) document.contents = document.createNode({ apiVersion: "v1", kind: "Config" });
  if (document.errors.length > 0 || !(0, import_yaml.isMap)(document.contents)) throw new Error("it is not a valid kubeconfig");
  return document;
}
function store(file, document) {
  (0, import_node_fs3.writeFileSync)(file, document.toString({ lineWidth: 0 }), { mode: 384 });
}
function copyOfHomeKubeconfig() {
  const document = load(homeKubeconfig());
  (0, import_yaml.visit)(document, {
    Pair(_, { key, value }) {
      const isPath = (0, import_yaml.isScalar)(key) && PATH_FIELDS.includes(String(key.value));
      if (isPath && (0, import_yaml.isScalar)(value) && value.value) value.value = (0, import_node_path3.resolve)((0, import_node_path3.dirname)(homeKubeconfig()), value.toString());
    }
  });
  return document;
}
function unwritable(file, error) {
  const detail = `The credentials cannot be written to ${file}: ${messageOf(error)}.`;
  return failure("kubeconfig-unwritable", detail, { retryable: false, stage: "kubeconfig" });
}
function checkKubeconfig({ file, perJob }) {
  try {
    (0, import_node_fs3.mkdirSync)((0, import_node_path3.dirname)(file), { recursive: true });
    for (const path of [(0, import_node_path3.dirname)(file), file].filter((path2) => (0, import_node_fs3.existsSync)(path2))) (0, import_node_fs3.accessSync)(path, import_node_fs3.constants.W_OK);
    load(file);
    if (perJob) load(homeKubeconfig());
  } catch (error) {
    throw unwritable(file, error);
  }
}
function readAccess(kindsKubeconfig) {
  const { clusters, users } = (0, import_yaml.parse)((0, import_node_fs3.readFileSync)(kindsKubeconfig, "utf8"));
  return {
    server: clusters[0].cluster.server,
    ca: clusters[0].cluster["certificate-authority-data"],
    certificate: users[0].user["client-certificate-data"],
    key: users[0].user["client-key-data"]
  };
}
async function lock(file) {
  const giveUpAt = Date.now() + LOCK_PATIENCE_MS;
  await retry(
    () => (0, import_node_fs3.writeFileSync)(`${file}.lock`, "", { flag: "wx" }),
    (error) => {
      if (error.code !== "EEXIST") return void 0;
      if (Date.now() > giveUpAt) throw new Error(`${file}.lock is held, or was left behind`, { cause: error });
      return 50;
    }
  );
}
async function edit({ file, perJob }, change) {
  await lock(file);
  try {
    const document = perJob && !(0, import_node_fs3.existsSync)(file) ? copyOfHomeKubeconfig() : load(file);
    const result = change(document);
    store(file, document);
    return result;
  } finally {
    (0, import_node_fs3.rmSync)(`${file}.lock`, { force: true });
  }
}
function entries(document, list) {
  const node = document.get(list);
  return (0, import_yaml.isSeq)(node) ? node.items.filter(import_yaml.isMap) : [];
}
function find(document, list, name) {
  return entries(document, list).find((entry) => entry.get("name") === name);
}
function replace(document, list, name, added) {
  const kept = entries(document, list).filter((entry) => entry.get("name") !== name);
  document.set(list, document.createNode([...kept, ...added.map((entry) => ({ name, ...entry }))]));
}
function sha256(text) {
  return (0, import_node_crypto.createHash)("sha256").update(String(text)).digest("hex");
}
function previousContextsOf(document) {
  const current = document.get("current-context");
  if (typeof current !== "string" || current === "") return [];
  const entry = find(document, "contexts", current)?.toJSON();
  const earlier = entry?.context?.extensions?.find(({ name }) => name === EXTENSION)?.extension.previousContexts;
  return [.../* @__PURE__ */ new Set([current, ...earlier ?? []])];
}
async function mergeKubeconfig(target, context, access2, beforeStoring) {
  const { file } = target;
  const { server, serverName, ca, certificate, key } = access2;
  const cluster = { server, "tls-server-name": serverName, "certificate-authority-data": ca };
  const user = { "client-certificate-data": certificate, "client-key-data": key };
  try {
    (0, import_node_fs3.mkdirSync)((0, import_node_path3.dirname)(file), { recursive: true });
    return await edit(target, (document) => {
      const previousContexts = previousContextsOf(document);
      const extensions = previousContexts.length > 0 ? [{ name: EXTENSION, extension: { previousContexts } }] : void 0;
      replace(document, "clusters", context, [{ cluster }]);
      replace(document, "users", context, [{ user }]);
      replace(document, "contexts", context, [{ context: { cluster: context, user: context, extensions } }]);
      document.set("current-context", context);
      const merged = { file, context, server, caSha256: sha256(ca), previousContexts };
      beforeStoring?.(merged);
      return merged;
    });
  } catch (error) {
    throw unwritable(file, error);
  }
}
async function unmergeKubeconfig(merged) {
  const { file, context, server, caSha256, previousContexts } = merged;
  if (!(0, import_node_fs3.existsSync)(file)) return;
  await edit({ file, perJob: false }, (document) => {
    const field = (name) => find(document, "clusters", context)?.getIn(["cluster", name]);
    if (field("server") !== server || sha256(field("certificate-authority-data")) !== caSha256) return;
    for (const list of LISTS) replace(document, list, context, []);
    if (document.get("current-context") !== context) return;
    document.set("current-context", previousContexts.find((name) => find(document, "contexts", name)) ?? "");
  });
}

// src/host/hosts-file.ts
var import_node_fs4 = __toESM(require_fs(), 1);

// src/host/root.ts
async function runAsRoot(command, args) {
  const [program, words] = process.getuid?.() === 0 ? [command, args] : ["sudo", ["-n", command, ...args]];
  try {
    const { exitCode, stderr } = await getExecOutput(program, words, { silent: true, ignoreReturnCode: true });
    return { ok: exitCode === 0, complaint: stderr.trim() };
  } catch (error) {
    return { ok: false, complaint: messageOf(error) };
  }
}

// src/host/hosts-file.ts
var HOSTS = "/etc/hosts";
var DOCKER_HOSTS = "/etc/docker/certs.d";
var OURS = ".kind-setup";
var ADD = `[ -z "$(tail -c 1 ${HOSTS})" ] || echo >>${HOSTS}
printf '127.0.0.1 %s %s\\n' "$2" "$1" >>${HOSTS} || exit
[ -n "$3" ] || exit 0
umask 022
for folder in /etc/docker ${DOCKER_HOSTS} "$3"; do
  [ -d "$folder" ] || { mkdir "$folder" && touch "$folder/${OURS}"; }
done
if [ ! -e "$3/hosts.toml" ]; then printf '%s\\n' "$4" "$1" >"$3/hosts.toml"
elif grep -q '^# kind-setup ' "$3/hosts.toml"; then echo "$1" >>"$3/hosts.toml"; fi
exit 0`;
var REMOVE = `set -e
for file in ${DOCKER_HOSTS}/*/hosts.toml; do
  grep -qsxF -- "$1" "$file" || continue
  sed -i "/^$1$/d" "$file"
  grep -q '^# kind-setup ' "$file" || rm "$file"
done
for folder in ${DOCKER_HOSTS}/* ${DOCKER_HOSTS} /etc/docker; do
  [ "$(ls -A "$folder" 2>&1)" != ${OURS} ] || { rm "$folder/${OURS}" && rmdir "$folder"; }
done
kept=$(grep -vF -- "$1" ${HOSTS} || true; echo .)
printf %s "\${kept%.}" 1<>${HOSTS}
truncate -s "$(printf %s "\${kept%.}" | wc -c)" ${HOSTS}`;
function markOf(owner) {
  return `# kind-setup ${owner}`;
}
function edit2(script2, args) {
  return runAsRoot("flock", ["--timeout=10", HOSTS, "sh", "-c", script2, "kind-setup", ...args]);
}
function allowHttp(address) {
  const url = JSON.stringify(`http://${address}`);
  return [`${DOCKER_HOSTS}/${address}`, `server = ${url}
[host.${url}]
  capabilities = ["pull", "resolve", "push"]`];
}
async function addHostName(name, owner, dockerPort) {
  return (await edit2(ADD, [markOf(owner), name, ...dockerPort ? allowHttp(`${name}:${dockerPort}`) : []])).ok;
}
async function removeHostName(owner) {
  if (!(0, import_node_fs4.readFileSync)(HOSTS, "utf8").includes(markOf(owner))) return;
  const { ok, complaint } = await edit2(REMOVE, [markOf(owner)]);
  if (!ok) throw new Error(`Lines marked "${markOf(owner)}" are still in ${HOSTS} or ${DOCKER_HOSTS}: ${complaint}`);
}

// src/cluster/remove.ts
async function removeIfLeftOver(engine, container) {
  const owner = ownerOf(container);
  if (!owner || !await isFromFinishedJob(engine, container)) return false;
  engine.context.log.info(`Removing ${container.Name} and all else that its finished job left behind`);
  await removeOwned(engine, owner);
  await removeHostName(owner);
  return true;
}
async function claimClusterName(environment, name) {
  const { engine } = environment;
  const existing = await findContainers(engine, [`${KIND_CLUSTER_LABEL}=${name}`]);
  for (const container of new Map(existing.map((node) => [ownerOf(node), node])).values()) {
    if (await removeIfLeftOver(engine, container)) continue;
    throw failure("cluster-exists", `A cluster named "${name}" exists, and ${describeOwner(environment, container)}.`, {
      retryable: false,
      stage: "start",
      fix: `Set another \`cluster_name\`, or if that cluster is not needed run \`kind delete cluster --name ${name}\`.`
    });
  }
}
async function remove(engine, owner, furtherLabels, keep) {
  const owned = await findContainers(engine, [ownerLabel(owner), ...furtherLabels]);
  await removeContainers(
    engine,
    owned.filter(({ Name }) => !keep?.(Name))
  );
  if (engine.provider !== "podman") return;
  const listed = await engine.run(["volume", "ls", "--quiet", "--filter", `label=${ownerLabel(owner)}`]);
  const volumes = listed.split("\n").filter(Boolean);
  if (volumes.length > 0) await engine.run(["volume", "rm", ...volumes]);
}
async function awaitCreations(engine, session) {
  const image = session.read("config.json")?.nodes[0]?.image;
  if (engine.provider !== "docker" || !image) return;
  const labels = [ownerLabel(session.record.id), KIND_CLUSTER_LABEL].map((label) => `--label=${label}`);
  const giveUpAt = Date.now() + engine.command.deadlineMs;
  for (const name of takeUnfinishedCreations(session)) {
    while ((await inspectContainers(engine, [name])).length === 0) {
      const { stderr } = await engine.try(["create", "--pull=never", `--name=${name}`, ...labels, image]);
      if (!stderr.includes("already in use") || Date.now() > giveUpAt) break;
      await pause(250);
    }
  }
}
async function removeNodes(engine, session) {
  await awaitCreations(engine, session);
  await remove(engine, session.record.id, [KIND_CLUSTER_LABEL]);
}
function removeOwned(engine, owner, keep) {
  return remove(engine, owner, [], keep);
}

// src/flow/fail.ts
var import_node_events = __toESM(require_events(), 1);
var FAILURE_FILE = "failure.json";
function diagnosisFor(error) {
  if (error instanceof SetupFailure) return error.diagnosis;
  const detail = messageOf(error);
  if (/ENOSPC|no space left on device/.test(detail)) return diagnosisOf("disk-full", detail);
  if (/Cannot connect to the Docker daemon|failed to connect to the docker API/.test(detail)) {
    return diagnosisOf("runtime-unavailable", detail);
  }
  return diagnosisOf("unknown", detail, { confidence: "likely" });
}
async function collectLate(use, error, { detail }) {
  const { session } = use;
  const folder = attemptFolder(session, lastAttempt(session));
  if (error instanceof PullFailure) appendToCreateLog(folder, error.log);
  appendToCreateLog(folder, `kind-setup: failed: ${detail}`);
  const { engine } = session.record;
  if (engine) await exportLogs(session, new Engine(use, engine), folder, engine.deadlineMs);
}
async function fail(use, error) {
  const { log, signal, session, caller } = use;
  const diagnosis = diagnosisFor(error);
  await orWarn(log, "set failure_cause", () => caller.setOutputs({ failure_cause: diagnosis.cause }));
  const explained = session.attempts.at(-1)?.diagnosis === diagnosis;
  if (!explained) await orWarn(log, "collect the logs", () => collectLate(use, error, diagnosis));
  const latest = lastAttempt(session);
  const folder = await orWarn(log, "gather the logs", () => bundleAttempts(session, latest)) ?? attemptFolder(session, latest);
  await orWarn(log, "record the failure", () => session.write(FAILURE_FILE, diagnosis));
  const { engine, cleanup, kindPath } = session.record;
  const removable = engine && cleanup && kindPath && diagnosis.cause !== "engine-unresponsive";
  const removal = removable ? removeNodes(new Engine(use, engine), session).catch(() => void 0) : void 0;
  showTimings(use);
  const result = !signal.aborted && await Promise.race([
    reportFailure(reportContext(use, folder), diagnosis, session.attempts),
    (0, import_node_events.once)(signal, "abort").then(() => void 0)
  ]);
  if (result) {
    await orWarn(log, "record the report", () => {
      session.save({ phase: "finished" });
      caller.setOutputs({ artifact_url: result.artifactUrl });
    });
  }
  await removal;
}
function abandon({ log, session, caller }) {
  log.phase?.();
  log.info(
    session.record.madeIn === "job" ? "Cancelled. The post step will collect the logs and clean up." : "Cancelled."
  );
  noteEarlyEnd(session, attemptFolder(session, lastAttempt(session)), "cancelled");
  caller.setOutputs({ failure_cause: "cancelled" });
}

// src/cluster/sharing.ts
function isSharedWithOthers(session, container) {
  return savedSessions(session.path("..")).some(
    ({ record, marker }) => record.id !== session.record.id && record.engine?.provider === session.record.engine?.provider && record.undo.some((step) => step.what === "share" && step.container === container) && (!isMissing(marker) || !record.cleanup)
  );
}
async function leaveShare(use, engine, name) {
  if (isSharedWithOthers(use.session, name)) return;
  const [container] = await inspectContainers(engine, [name]);
  if (container && isFromThisJob(use, container)) await removeContainers(engine, [container]);
}

// src/addons/cloud-provider.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_events2 = __toESM(require_events(), 1);
var import_node_fs5 = __toESM(require_fs(), 1);
var import_promises3 = __toESM(require_promises(), 1);

// src/fetch/install.ts
var import_promises2 = __toESM(require_promises2(), 1);
var import_node_path5 = __toESM(require_path(), 1);

// src/fetch/cache.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_promises = __toESM(require_promises2(), 1);
var import_node_os2 = __toESM(require_os(), 1);
var import_node_path4 = __toESM(require_path(), 1);
async function cachedOrObtained(context, tool, obtain) {
  const { name, version, vouchedBy } = tool;
  const cached = await findCached(context, tool);
  const remembered = cached?.receipt?.vouchedBy === vouchedBy ? cached.receipt.sha256 : void 0;
  if (cached?.sha256 && cached.sha256 === (tool.sha256 ?? remembered)) {
    context.log.info(`${name} ${version}: verified the copy in the tool cache.`);
    return cached.path;
  }
  let scratch;
  try {
    scratch = await temporaryFolder(context);
    const { file, sha256: sha2562 } = await obtain(scratch, cached?.path);
    await (0, import_promises.chmod)(file, 493);
    return await store2(context, tool, file, sha2562).catch((error) => keepForJob(context, tool, file, error));
  } catch (error) {
    await evictIfDamaged(context, tool).catch(() => void 0);
    if (!error.syscall) throw error;
    const detail = `Could not save ${name} ${version} from ${shownUrl(tool.url)}: ${messageOf(error)}.`;
    if (isDiskFull(error)) throw failure("disk-full", detail);
    throw failure("download-failed", detail, {
      fix: "Let the runner's user write to RUNNER_TEMP and RUNNER_TOOL_CACHE."
    });
  } finally {
    if (scratch) await (0, import_promises.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
async function toolCache({ env }) {
  const toolkit = await import("./tool-cache-DUTWMEU3.js");
  const usersCache = (0, import_node_path4.join)(env.XDG_CACHE_HOME || (0, import_node_path4.join)(env.HOME || (0, import_node_os2.homedir)(), ".cache"), "kind-setup", "tools");
  process.env.RUNNER_TOOL_CACHE = env.RUNNER_TOOL_CACHE || usersCache;
  return toolkit;
}
async function findCached(context, { name, version }) {
  const { find: find2 } = await toolCache(context);
  const folder = watched(() => find2(name, version));
  if (!folder) return void 0;
  const path = (0, import_node_path4.join)(folder, executableName(name));
  const sha2562 = await (0, import_promises.access)(path, import_promises.constants.X_OK).then(() => hashFile(path)).catch(() => void 0);
  const receipt = await (0, import_promises.readFile)(`${folder}.receipt`, "utf8").then((text) => JSON.parse(text)).catch(() => void 0);
  return { path, sha256: sha2562, receipt };
}
async function store2(context, { name, version, vouchedBy }, file, sha2562) {
  const { cacheFile } = await toolCache(context);
  const program = executableName(name);
  const draftName = `.draft-${(0, import_node_crypto2.randomUUID)()}`;
  const draft = (0, import_node_path4.join)(process.env.RUNNER_TOOL_CACHE ?? "", name, version.slice(1), draftName);
  const folder = (0, import_node_path4.join)((0, import_node_path4.dirname)(draft), process.arch);
  const path = (0, import_node_path4.join)(folder, program);
  try {
    await watched(() => cacheFile(file, program, name, version, draftName));
    await (0, import_promises.writeFile)(`${draft}.receipt`, JSON.stringify({ sha256: sha2562, vouchedBy }));
    await (0, import_promises.mkdir)(folder, { recursive: true });
    await (0, import_promises.rename)((0, import_node_path4.join)(draft, program), path).catch(async (error) => {
      if (await hashFile(path) !== sha2562) throw error;
    });
    for (const part of [".receipt", ".complete"]) await (0, import_promises.rename)(draft + part, folder + part);
    return path;
  } finally {
    await removeEntry(draft).catch(() => void 0);
  }
}
async function keepForJob(context, { name }, file, error) {
  context.log.warn(`Could not put ${name} into the tool cache, so it is kept for this job only: ${messageOf(error)}`);
  const path = (0, import_node_path4.join)(await temporaryFolder(context), executableName(name));
  await (0, import_promises.rename)(file, path);
  return path;
}
async function evictIfDamaged(context, tool) {
  const cached = await findCached(context, tool);
  if (cached && !(cached.sha256 && cached.sha256 === cached.receipt?.sha256)) await removeEntry((0, import_node_path4.dirname)(cached.path));
}
async function removeEntry(folder) {
  for (const part of [".complete", ".receipt", ""]) await (0, import_promises.rm)(folder + part, { recursive: true, force: true });
}

// src/fetch/install.ts
async function installKind(context, settings, release) {
  const urls = kindUrls(settings.kindDownloadUrl, release.version, toolPlatform());
  const pinned = pinnedChecksum("kind_sha256", settings.kindSha256, release.binaries);
  return installBinary(context, "kind", release.version, urls, pinned);
}
async function installKubectl(context, settings, version) {
  const urls = kubectlUrls(settings.kubectlDownloadUrl, version, toolPlatform());
  const pinned = pinnedChecksum("kubectl_sha256", settings.kubectlSha256, catalogue.kubectl[version]);
  return installBinary(context, "kubectl", version, urls, pinned);
}
async function installCloudProvider(context, settings) {
  const name = "cloud-provider-kind";
  const { version, archives } = catalogue.cloudProvider;
  const pinned = pinnedChecksum("cloud_provider_sha256", settings.cloudProviderSha256, archives);
  if (!pinned) {
    const detail = `${name} is pinned for ${Object.keys(archives).join(" and ")}, not ${toolPlatform()}.`;
    const fix = "Use a Linux runner, or set cloud_provider_sha256 to the checksum of the archive for this one.";
    throw failure("platform-unsupported", detail, { fix });
  }
  const url = cloudProviderUrl(
    settings.cloudProviderDownloadUrl ?? CLOUD_PROVIDER_DOWNLOAD_URL,
    version,
    toolPlatform()
  );
  return cachedOrObtained(context, { name, version, url, vouchedBy: `archive ${pinned.sha256}` }, async (scratch) => {
    const fix = "Check that the runner can reach this URL. To use a mirror, set cloud_provider_download_url.";
    const archive = await downloadFile(context, url, scratch, pinned, { fix });
    const unpacked = await unpack(archive, scratch, executableName(name), url);
    context.log.info(`${name} ${version}: downloaded and verified ${shownUrl(url)}.`);
    return unpacked;
  });
}
function pinnedChecksum(input, given, catalogued = {}) {
  const sha2562 = given ?? catalogued[toolPlatform()];
  return sha2562 ? { sha256: sha2562, source: given ? `from ${input}` : "from the action's catalogue" } : void 0;
}
function installBinary(context, name, version, { url, checksumUrl }, pinned) {
  const { log, env } = context;
  const source = pinned?.source ?? `from ${shownUrl(checksumUrl)}`;
  const tool = { name, version, url, vouchedBy: source, sha256: pinned?.sha256 };
  return cachedOrObtained(context, tool, async (scratch, cached) => {
    const fix = `Check that ${name} ${version} exists and that the runner can reach this URL. To use a mirror, set ${name}_download_url`;
    const checksumFix = `${fix}; if it has no checksum files, also ${name}_sha256.`;
    const sha2562 = pinned?.sha256 ?? await downloadChecksum(context, checksumUrl, { fix: checksumFix });
    const onPath = (env.PATH ?? "").split(import_node_path5.delimiter).map((folder) => (0, import_node_path5.join)(folder, executableName(name)));
    const copy = (0, import_node_path5.join)(scratch, name);
    const found = await copyMatching(cached ? [cached, ...onPath] : onPath, copy, sha2562);
    if (cached && found !== cached)
      log.info(`${name} ${version}: the copy in the tool cache is damaged or another build.`);
    const file = found ? copy : await downloadFile(context, url, scratch, { sha256: sha2562, source }, { fix: `${fix}.` });
    log.info(
      `${name} ${version}: ${found ? `verified the copy at ${found}` : `downloaded and verified ${shownUrl(url)}`}.`
    );
    return { file, sha256: sha2562 };
  });
}
async function copyMatching(candidates, file, sha2562) {
  for (const candidate of new Set(candidates)) {
    const stats = await (0, import_promises2.stat)(candidate).catch(() => void 0);
    if (!stats?.isFile() || await hashFile(candidate) !== sha2562) continue;
    await (0, import_promises2.copyFile)(candidate, file);
    if (await hashFile(file) === sha2562) return candidate;
  }
  return void 0;
}
async function unpack(archive, folder, member, url) {
  const { extractTar } = await import("./tool-cache-DUTWMEU3.js");
  const file = (0, import_node_path5.join)(folder, member);
  let complaints = "";
  const onPrint = (text) => {
    if (!/^(?:::debug::|\[command])/.test(text)) complaints += text;
  };
  try {
    await watched(() => extractTar(archive, folder, ["xz", "--no-same-owner"]), { onPrint });
    const sha2562 = (await (0, import_promises2.lstat)(file)).isFile() && await hashFile(file);
    if (!sha2562) throw new Error("it is not a regular file");
    return { file, sha256: sha2562 };
  } catch (error) {
    const reason = complaints + messageOf(error);
    throw failure(
      isDiskFull(reason) ? "disk-full" : "download-failed",
      `Could not unpack ${member} from ${shownUrl(url)}: ${reason}`
    );
  }
}

// src/addons/cloud-provider.ts
var FLAGS = ["--gateway-channel=disabled", "--enable-default-ingress=false"];
var GRACE_MS = 500;
async function start({ log, session, engine }, path) {
  const logFile = session.path("cloud-provider-kind.log");
  const output = (0, import_node_fs5.openSync)(logFile, "a");
  const child = (0, import_node_child_process.spawn)(path, FLAGS, { env: shimEnv(session, engine), detached: true, stdio: ["ignore", output, output] });
  (0, import_node_fs5.closeSync)(output);
  trackChild(child.pid);
  const exit = (0, import_node_events2.once)(child, "exit").then(() => (0, import_node_fs5.readFileSync)(logFile, "utf8").trim(), messageOf);
  const lastWords = await Promise.race([exit, (0, import_promises3.setTimeout)(GRACE_MS)]);
  if (lastWords !== void 0) {
    throw failure("cloud-provider-failed", `cloud-provider-kind exited at its start: ${lastWords.slice(-1e3)}`);
  }
  child.unref();
  log.info("cloud-provider-kind is serving LoadBalancer services");
}
var cloudProvider = {
  name: "cloud-provider",
  isWanted: (settings) => settings.cloudProvider,
  async prepare(environment) {
    const path = await installCloudProvider(environment, environment.settings);
    return { finish: (usable) => start(usable, path) };
  }
};

// src/addons/load/index.ts
var import_promises4 = __toESM(require_promises2(), 1);
function loadingIn({ engine, pullPolicy, settings, session }) {
  return { engine, pullPolicy, askedBy: "load_images", workspace: settings.workspace, scratch: session.path("images") };
}
var loadImages = {
  name: "load-images",
  isWanted: (settings) => settings.loadImages.length > 0,
  async prepare(environment) {
    const sources = await findSources(loadingIn(environment), environment.settings.loadImages);
    const { deliver, gather, lookInto } = await import("./loader-PLTGTWFI.js");
    let cargo;
    return {
      async beside(creating) {
        cargo = await gather(loadingIn(creating), sources);
      },
      finish: (usable) => usable.timeline.measure("load images", async () => {
        const loading = loadingIn(usable);
        const nodes = usable.plan.nodes.map(({ name }) => name);
        await deliver(loading, cargo, await lookInto(loading, sources, nodes));
        await (0, import_promises4.rm)(loading.scratch, { recursive: true });
      })
    };
  }
};

// src/addons/mirrors.ts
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
  if (!folder) return;
  await Promise.all(plan.nodes.map(({ name }) => engine.script(name, WRITE_HOSTS, [folder, ...files])));
}
var mirrors = {
  name: "mirrors",
  isWanted: (settings) => mirrorsOf(settings).length > 0,
  prepare: () => ({ finish: configureMirrors })
};

// src/addons/registry.ts
var import_yaml2 = __toESM(require_dist(), 1);
var PROBE_MS = 15e3;
function settingsOf({ settings }) {
  return settings.registry;
}
async function claimName(environment) {
  const { engine, session } = environment;
  const { name, port } = settingsOf(environment);
  const [existing] = (await inspectContainers(engine, [name])).filter(({ Name }) => Name === name);
  if (!existing) return void 0;
  const isOurs = isFromThisJob(environment, existing);
  const outlivesItsMaker = isOurs && isSharedWithOthers(session, name);
  if (!outlivesItsMaker && await removeIfLeftOver(engine, existing)) return void 0;
  if (isOurs && existing.HostConfig?.PortBindings?.[`${port}/tcp`]) return existing;
  throw failure("registry-failed", `A container named "${name}" exists, and ${describeOwner(environment, existing)}.`, {
    fix: "Set another `registry_name` and `registry_port`, or remove that container if it is not needed."
  });
}
async function runRegistry(environment, giveUpAt) {
  if (await claimName(environment)) return;
  const { engine, location, pullPolicy, signal } = environment;
  const { name, port, enableDelete, image: reference } = settingsOf(environment);
  const image = await obtainForInput(engine, reference, pullPolicy, "registry_image");
  const result = await engine.try([
    ...["run", "--detach", `--name=${name}`, `--publish=127.0.0.1:${port}:${port}`],
    // Rootless Podman's default mode cannot join a second network.
    ...engine.provider === "podman" ? ["--network=bridge"] : [],
    ...[`--env=REGISTRY_HTTP_ADDR=:${port}`, `--env=REGISTRY_STORAGE_DELETE_ENABLED=${enableDelete}`],
    ...[...ownershipArgs(environment, location), image.name]
  ]);
  if (result.ok) return;
  if (/address already in use|port is already allocated/.test(result.stderr)) {
    const fix = "Set another `registry_port`, or stop what listens there.";
    throw failure("port-in-use", `Host port ${port}, the registry's, is already in use.`, { retryable: false, fix });
  }
  giveUpAt ??= Date.now() + engine.command.deadlineMs;
  if (/name .* is already in use/.test(result.stderr) && Date.now() < giveUpAt) {
    await pause(250, signal);
    return runRegistry(environment, giveUpAt);
  }
  throw failure("registry-failed", `The registry did not start: ${outputOf(result).slice(-1e3)}`);
}
function warnOfLocalhost(environment, problem) {
  const { port } = settingsOf(environment);
  environment.log.warn(`${problem} Use localhost:${port}, which works for pushes and in pods; LOCAL_REGISTRY gives it.`);
  return false;
}
async function publishName(environment) {
  const { log, session, location, engine } = environment;
  const { name, port } = settingsOf(environment);
  if (!environment.mayEditHosts) {
    log.info(`The registry is localhost:${port}. With --edit-hosts it would also be ${name}:${port}.`);
    return false;
  }
  const refuse = (why) => warnOfLocalhost(environment, `Could not add ${name} to /etc/hosts: ${why}.`);
  if (!location.engineIsHere) return refuse("the engine reads its own machine's");
  session.willUndo({ what: "addon", name: registry.name });
  const dockerPort = engine.provider === "docker" ? port : void 0;
  return await addHostName(name, session.record.id, dockerPort) || refuse("that needs sudo");
}
async function engineReachesName(environment) {
  const { engine, signal } = environment;
  const { name, port } = settingsOf(environment);
  if (engine.provider !== "docker") return true;
  const probe = ["pull", "--quiet", `${name}:${port}/kind-setup-probe`];
  const result = await engine.try(probe, { timeoutMs: PROBE_MS }).catch(() => signal.throwIfAborted());
  if (result && (result.ok || /not found|manifest unknown|name unknown/i.test(result.stderr))) return true;
  const answer = result ? outputOf(result).slice(-300) : "no answer";
  return warnOfLocalhost(environment, `Docker cannot reach the registry as ${name}:${port} (${answer}).`);
}
var FORGET_NAME = `kept=$(awk -v name="$1" '!($1 == "127.0.0.1" && $2 == name)' /etc/hosts) && echo "$kept" >/etc/hosts`;
async function connectRegistry(environment, api, isPublished) {
  const { log, caller, engine, plan } = environment;
  const { name: host, port } = settingsOf(environment);
  const [container] = await inspectContainers(engine, [host]);
  if (container?.State.Status !== "running") {
    const lastWords = outputOf(await engine.try(["logs", "--tail=5", host]));
    throw failure("registry-failed", `The registry stopped after its start: ${lastWords.slice(-1e3)}`);
  }
  await attachToKindNetwork(engine, host);
  if (engine.provider === "podman")
    await Promise.all(plan.nodes.map(({ name }) => engine.script(name, FORGET_NAME, [host])));
  const address = `${isPublished && await engineReachesName(environment) ? host : "localhost"}:${port}`;
  const hosting = {
    host: address,
    hostFromClusterNetwork: `${host}:${port}`,
    help: "https://kind.sigs.k8s.io/docs/user/local-registry/"
  };
  const configMap = {
    metadata: { name: "local-registry-hosting" },
    data: { "localRegistryHosting.v1": (0, import_yaml2.stringify)(hosting) }
  };
  await api.send("POST", "/api/v1/namespaces/kube-public/configmaps", configMap);
  caller.setOutputs({ LOCAL_REGISTRY: address });
  log.info(`The local registry is ${address}`);
}
var registry = {
  name: "registry",
  isWanted: (settings) => settings.registry !== void 0,
  claim: claimName,
  async prepare(environment) {
    environment.session.willUndo({ what: "share", container: settingsOf(environment).name });
    await runRegistry(environment);
    const isPublished = await publishName(environment);
    return { finish: (usable, api) => connectRegistry(usable, api, isPublished) };
  },
  undo: removeHostName
};

// src/addons/index.ts
var ADDONS = [mirrors, registry, loadImages, cloudProvider];

// src/cluster/recorder/control.ts
var import_node_child_process2 = __toESM(require_child_process(), 1);
var import_node_fs6 = __toESM(require_fs(), 1);
var import_node_net = __toESM(require_net(), 1);
var import_node_path6 = __toESM(require_path(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var NODE_FLAGS = ["--max-semi-space-size=1", "--optimize-for-size", "--v8-pool-size=1"];
var HANDOVER_LIMIT_MS = 15e3;
var START_UP = { pauseMs: 50, tries: 160 };
function startRecorder(session, scope, jobEnv) {
  const cwd = session.path(RECORDER_FOLDER);
  (0, import_node_fs6.mkdirSync)(cwd, { mode: 448 });
  const script2 = (0, import_node_path6.join)((0, import_node_path6.dirname)((0, import_node_fs6.realpathSync)(process.argv[1] ?? "")), "recorder.js");
  const env = Object.fromEntries(Object.entries(jobEnv).filter(([name]) => !/^(INPUT|ACTIONS)_/.test(name)));
  const errors = (0, import_node_fs6.openSync)((0, import_node_path6.join)(cwd, ERRORS_FILE), "w");
  const args = [...NODE_FLAGS, script2, JSON.stringify(scope)];
  const child = (0, import_node_child_process2.spawn)(process.execPath, args, { cwd, env, detached: true, stdio: ["ignore", "ignore", errors] });
  (0, import_node_fs6.closeSync)(errors);
  child.on("error", () => void 0).unref();
  trackChild(child.pid);
}
function connectIn(folder) {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return (0, import_node_net.connect)(SOCKET_FILE);
  } finally {
    process.chdir(before);
  }
}
function askForHandover(folder) {
  const ask = () => {
    const socket = connectIn(folder);
    return (0, import_consumers.json)(socket.setTimeout(HANDOVER_LIMIT_MS, () => socket.destroy(new Error("It does not answer."))));
  };
  const mayBeStarting = (error, tries) => error.code === "ENOENT" && tries < START_UP.tries;
  return retry(ask, (error, tries) => mayBeStarting(error, tries) ? START_UP.pauseMs : void 0);
}
async function stopRecorder(session) {
  const folder = session.path(RECORDER_FOLDER);
  if (!(0, import_node_fs6.existsSync)((0, import_node_path6.join)(folder, ERRORS_FILE))) return void 0;
  const handover = await askForHandover(folder).catch(() => void 0);
  const status = session.read((0, import_node_path6.join)(RECORDER_FOLDER, STATUS_FILE));
  const { until, finished, full, clusters = [], foreign = [] } = status ?? {};
  const detail = /^.*(?:Error|ERROR)\b.*$/m.exec((0, import_node_fs6.readFileSync)((0, import_node_path6.join)(folder, ERRORS_FILE), "utf8"))?.[0];
  const recording = handover || finished ? { fate: full ? "full" : "complete", until } : { fate: "died", until, detail };
  return { folder, recording, handover, clusters, foreign };
}

// src/flow/record.ts
var import_node_fs8 = __toESM(require_fs(), 1);
var import_node_path9 = __toESM(require_path(), 1);

// src/cluster/subjects.ts
var import_node_fs7 = __toESM(require_fs(), 1);
var import_node_os3 = __toESM(require_os(), 1);
var import_node_path7 = __toESM(require_path(), 1);
function jobsKubeconfigs({ env }, scope) {
  const files = [scope.kubeconfig, ...env.KUBECONFIG?.split(import_node_path7.delimiter) ?? [], (0, import_node_path7.join)((0, import_node_os3.homedir)(), ".kube", "config")];
  const isPrivate = (file) => env.RUNNER_ENVIRONMENT === "github-hosted" || [env.RUNNER_TEMP, env.GITHUB_WORKSPACE].some((folder) => folder && (0, import_node_path7.resolve)(file).startsWith(folder + import_node_path7.sep));
  return files.filter((file) => Boolean(file && (0, import_node_fs7.existsSync)(file) && isPrivate(file)));
}
function isInKubeconfig({ name, nodes }, files) {
  return files.some((file) => {
    const text = (0, import_node_fs7.readFileSync)(file, "utf8");
    const isServed = apiPorts(nodes).some(({ HostPort }) => new RegExp(`https://\\S+:${HostPort}\\b`).test(text));
    return isServed && text.includes(`kind-${name}`);
  });
}
async function present(engine, scope, tape) {
  return (await findClusters(engine, scope.cluster)).flatMap((cluster) => {
    const [first] = cluster.nodes;
    if (!first) return [];
    const record = tape?.clusters.find(({ id }) => cluster.nodes.some(({ Id }) => Id === id));
    const subject = { ...cluster, engine, id: record?.id ?? first.Id };
    if (ownerOf(first) === scope.owner) return { ...subject, isOwn: true, startedAt: scope.since };
    if (!isNewIn(scope, first) || tape?.foreign.includes(first.Id)) return [];
    if (record || isInKubeconfig(cluster, jobsKubeconfigs(engine.context, scope))) {
      return { ...subject, isOwn: false, startedAt: record?.startedAt ?? new Date(first.Created).toISOString() };
    }
    engine.context.log.info(`Not reading the cluster "${cluster.name}": nothing shows that this job created it`);
    return [];
  });
}
async function findSubjects(context, scope, tape) {
  const engines = scope.engines.map((command) => new Engine(context, command));
  const [engine] = engines;
  if (!engine) return [];
  let engineError;
  const looks = engines.map(
    (engine2) => present(engine2, scope, tape).catch((error) => void (engineError = messageOf(error)))
  );
  const found = (await Promise.all(looks)).flatMap((subjects) => subjects ?? []);
  const absent = { engine, nodes: [], isOwn: false, engineError: engines.length === 1 ? engineError : void 0 };
  const made = scope.cluster ? [{ ...absent, name: scope.cluster, isOwn: true, startedAt: scope.since }] : [];
  const recorded = (tape?.clusters ?? []).map(({ name, id, startedAt, deletedAt, isOwn }) => ({
    ...absent,
    ...{ name, id, deletedAt, isOwn, startedAt: isOwn ? scope.since : startedAt }
  }));
  return [...new Map([...made, ...recorded, ...found].map((subject) => [subject.name, subject])).values()];
}

// src/flow/collect-files.ts
var import_promises5 = __toESM(require_promises2(), 1);
var import_node_path8 = __toESM(require_path(), 1);
var MAX_FILES = 400;
async function add(workspace, name, folder) {
  const source = await (0, import_promises5.realpath)((0, import_node_path8.join)(workspace, name));
  if (!source.startsWith(workspace + import_node_path8.sep)) throw new Error("a link leads out of the workspace");
  const target = (0, import_node_path8.join)(folder, "files", name);
  await (0, import_promises5.mkdir)((0, import_node_path8.dirname)(target), { recursive: true });
  await (0, import_promises5.link)(source, target).catch(() => (0, import_promises5.copyFile)(source, target));
}
async function collectFiles(log, from, patterns, folder) {
  if (patterns.length === 0) return;
  const { glob } = await import("./dist-KOHX5JMD.js");
  const workspace = await (0, import_promises5.realpath)(from);
  const names = (await glob(patterns, { cwd: workspace, followSymbolicLinks: false })).sort();
  if (names.length === 0) log.warn(`collect_files: no file in the workspace matches ${patterns.join(", ")}`);
  if (names.length > MAX_FILES) log.warn(`collect_files: ${names.length} files match. The first ${MAX_FILES} are kept.`);
  for (const name of names.slice(0, MAX_FILES)) await orWarn(log, `collect ${name}`, () => add(workspace, name, folder));
}

// src/flow/record.ts
var MAX_CLUSTERS_REPORTED = 5;
var RELEASE_LIMIT_MS = 1e4;
async function watchOver({ log, env, session }, settings, what) {
  const { workspace, cloudProvider: cloudProvider2, record, collectResources, collectFiles: collectFiles2 } = settings;
  const scope = {
    ...what,
    owner: session.record.id,
    since: (/* @__PURE__ */ new Date()).toISOString(),
    outlivesCluster: collectFiles2.length > 0
  };
  session.save({ scope, extras: { workspace, cloudProvider: cloudProvider2, resources: collectResources, files: collectFiles2 } });
  if (record && scope.engines.length > 0) await orWarn(log, "start recording", () => startRecorder(session, scope, env));
}
function isMineToReport({ session }, { id, isOwn }) {
  if (isOwn) return true;
  const claim = session.path("..", `reported-${id}`);
  if (!(0, import_node_fs8.existsSync)(claim)) (0, import_node_fs8.writeFileSync)(claim, session.record.id);
  return (0, import_node_fs8.readFileSync)(claim, "utf8") === session.record.id;
}
function copyOwnLogs({ session }, folder) {
  const createLog = (0, import_node_path9.join)(attemptFolder(session, lastAttempt(session)), "create.log");
  if ((0, import_node_fs8.existsSync)(createLog)) (0, import_node_fs8.copyFileSync)(createLog, (0, import_node_path9.join)(folder, "create.log"));
  copyAddonLogs(session, folder);
}
async function collectSubject(use, subject, tape, budget, known) {
  const { log, session } = use;
  const { id: owner, extras } = session.record;
  const { engine, name, nodes, isOwn, startedAt, deletedAt, engineError } = subject;
  const folder = session.path(`after-the-job-${name}`);
  (0, import_node_fs8.mkdirSync)(folder, { recursive: true });
  try {
    if (isOwn) copyOwnLogs(use, folder);
    const endedAt = deletedAt ?? (/* @__PURE__ */ new Date()).toISOString();
    const [{ state, secrets }] = await Promise.all([
      collectCluster(engine, {
        name,
        folder,
        nodes,
        access: isOwn && (nodes.length > 0 || engineError) ? session.read("access.json") : void 0,
        recorded: tape ? await playBack(tape, owner, subject.id, folder) : NOT_RECORDED,
        known: { startedAt, endedAt, engineError, cloudProvider: isOwn && extras?.cloudProvider },
        resources: extras?.resources,
        limitMs: budget.collectMs
      }),
      extras && orWarn(log, "collect the files", () => collectFiles(log, extras.workspace, extras.files, folder))
    ]);
    known.push(secrets.secrets ?? []);
    const context = reportContext(use, folder, budget.uploadMs);
    const facts = isOwn ? context.facts : { host: context.facts.host };
    return () => {
      const clusterSecrets = { ...secrets, secrets: known.flat() };
      return reportCluster({ ...context, facts, clusterSecrets }, state).finally(
        () => (0, import_node_fs8.rmSync)(folder, { recursive: true })
      );
    };
  } catch (error) {
    (0, import_node_fs8.rmSync)(folder, { recursive: true });
    throw error;
  }
}
async function collectAfterJob(use, tape, budget) {
  const { log, session } = use;
  const { scope } = session.record;
  if (!scope) return void 0;
  const engines = scope.engines.map((engine) => ({
    ...engine,
    deadlineMs: Math.min(engine.deadlineMs, budget.collectMs / 2)
  }));
  const subjects = (await findSubjects(use, { ...scope, engines }, tape)).filter((one) => isMineToReport(use, one));
  if (subjects.length === 0) log.info("There is no cluster of this job to report on");
  for (const { name } of subjects.splice(0, subjects.length - MAX_CLUSTERS_REPORTED)) {
    log.info(`Not reading the cluster "${name}": only the last ${MAX_CLUSTERS_REPORTED} are reported on`);
  }
  const known = Object.values(tape?.handover ?? {}).map(({ secrets }) => secrets);
  const uploads = await Promise.all(
    subjects.map(
      (one) => orWarn(log, `read the cluster "${one.name}"`, () => collectSubject(use, one, tape, budget, known))
    )
  );
  return async () => {
    for (const upload of uploads) await upload?.();
  };
}
function warnOfDeath({ log }, { recording: { fate, until, detail } }) {
  if (fate !== "died") return;
  log.warn(
    `The recorder stopped early${until ? `, at about ${until}` : ""}${detail ? ` (${detail})` : ""}. What the job deleted after that is not reported, and Secrets that it deleted are no longer known to redaction.`
  );
}
async function discardRecording(use, tape) {
  const { scope, cleanup } = use.session.record;
  (0, import_node_fs8.rmSync)(tape.folder, { recursive: true, force: true });
  if (!scope || !tape.clusters.some(({ isOwn, deletedAt }) => !deletedAt && !(isOwn && cleanup))) return;
  const signal = AbortSignal.timeout(RELEASE_LIMIT_MS);
  await Promise.allSettled(
    scope.engines.map(async (command) => {
      const engine = new Engine({ ...use, signal }, command);
      const recorded = (await findClusters(engine, scope.cluster)).filter(
        ({ nodes }) => nodes.some(({ Id }) => tape.clusters.some(({ id }) => id === Id))
      );
      await releaseLogs(
        engine,
        recorded.flatMap(({ nodes }) => nodes),
        scope.owner
      );
    })
  );
}

export {
  writeShim,
  takeUnfinishedOutput,
  shimEnv,
  attemptFolder,
  lastAttempt,
  appendToCreateLog,
  noteEarlyEnd,
  exportLogs,
  bundleAttempts,
  reportContext,
  contextOf,
  chooseKubeconfig,
  checkKubeconfig,
  readAccess,
  mergeKubeconfig,
  unmergeKubeconfig,
  runAsRoot,
  claimClusterName,
  awaitCreations,
  removeNodes,
  removeOwned,
  FAILURE_FILE,
  fail,
  abandon,
  installKind,
  installKubectl,
  isSharedWithOthers,
  leaveShare,
  ADDONS,
  stopRecorder,
  watchOver,
  collectAfterJob,
  warnOfDeath,
  discardRecording
};
