import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Api,
  CLOUD_PROVIDER_LOG,
  Engine,
  Run,
  attemptFolder,
  bundleAttempts,
  cancellation,
  exit,
  exportLogs,
  findNodes,
  killRecordedChildren,
  kindNetwork,
  lastAttempt,
  loadState,
  removeHostsLine,
  removeOwned,
  reportCluster,
  reportInterrupted,
  unmergeKubeconfig
} from "./chunks/chunk-IBIAMF3B.js";
import "./chunks/chunk-WGAP7U6Y.js";
import {
  bounded,
  diagnoseFolder,
  isNodeDown,
  podProblems,
  readDeployment,
  readEvent,
  readNode,
  readPod
} from "./chunks/chunk-NHNB2SMK.js";
import {
  diagnosisOf
} from "./chunks/chunk-6YQNOBGK.js";
import {
  inert,
  info,
  messageOf,
  orWarn,
  warn
} from "./chunks/chunk-VFG2GNIO.js";
import {
  getInput,
  setFailed
} from "./chunks/chunk-LVJ7VCPF.js";
import "./chunks/chunk-GL6C4EZY.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/post.ts
import { rmSync } from "node:fs";

// src/steps/aftermath.ts
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";

// src/findings/untyped.ts
var Untyped = class _Untyped {
  constructor(value) {
    this.value = value;
  }
  value;
  get exists() {
    return this.value !== void 0 && this.value !== null;
  }
  /** `path` is dotted, such as `metadata.name`. */
  at(path) {
    let value = this.value;
    for (const key of path.split(".")) value = value?.[key];
    return new _Untyped(value);
  }
  text(path) {
    const { value } = this.at(path);
    return typeof value === "string" ? value : "";
  }
  number(path) {
    const { value } = this.at(path);
    return typeof value === "number" ? value : 0;
  }
  flag(path) {
    return this.at(path).value === true;
  }
  list(path) {
    const { value } = this.at(path);
    return Array.isArray(value) ? value.map((item) => new _Untyped(item)) : [];
  }
};

// src/findings/logs.ts
var MAX_LOGS = 10;
var LAST_LINES = 15;
function logsWanted(state2) {
  const requests = podProblems(state2).flatMap((replicas) => {
    const { pod, container, logs } = replicas.find((one) => one.logs && !isNodeDown(one.pod.node, state2)) ?? {};
    if (!pod || !container) return [];
    return [{ namespace: pod.namespace, pod: pod.name, container: container.name, previous: logs === "previous" }];
  });
  return requests.slice(0, MAX_LOGS);
}
function lastLines(text) {
  if (text.startsWith("unable to retrieve container logs")) return [];
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.slice(-LAST_LINES).map(bounded);
}
function withLogs(state2, logs) {
  const pods = state2.pods.map((pod) => {
    const own = logs.filter((log) => log.namespace === pod.namespace && log.pod === pod.name);
    const containers = pod.containers.map((container) => {
      const log = own.find((candidate) => candidate.container === container.name);
      return log ? { ...container, lastLines: lastLines(log.text) } : container;
    });
    return { ...pod, containers };
  });
  return { ...state2, pods };
}

// src/findings/state.ts
var MAX_PODS = 2e3;
var MAX_EVENTS = 2e3;
function atMost(items, limit, dispensable) {
  const ranked = [...items.filter(dispensable), ...items.filter((item) => !dispensable(item))];
  const kept = new Set(ranked.slice(-limit));
  return items.filter((item) => kept.has(item));
}
function buildClusterState(raw) {
  const items = (list) => new Untyped(list).list("items");
  const events = items(raw.events).map(readEvent).sort((a, b) => a.lastSeen.localeCompare(b.lastSeen));
  return {
    collectedAt: raw.collectedAt ?? (/* @__PURE__ */ new Date()).toISOString(),
    containers: raw.containers.map(({ name, status, oomKilled, exitCode }) => ({ name, status, oomKilled, exitCode })),
    apiError: raw.apiError,
    nodes: items(raw.nodes).map(readNode),
    pods: atMost(items(raw.pods).map(readPod), MAX_PODS, (pod) => pod.ready || pod.phase === "Succeeded"),
    events: atMost(events, MAX_EVENTS, (event) => event.type === "Normal"),
    deployments: items(raw.deployments).map(readDeployment)
  };
}

// src/cluster/snapshot.ts
var LISTS = {
  nodes: "/api/v1/nodes",
  pods: "/api/v1/pods?limit=5000",
  events: "/api/v1/events?limit=5000",
  deployments: "/apis/apps/v1/deployments?limit=2000"
};
async function takeSnapshot(nodes, access, signal) {
  const containers = nodes.map(({ Name, State }) => ({
    name: Name,
    status: State.Status,
    oomKilled: State.OOMKilled,
    exitCode: State.ExitCode
  }));
  if (!access || containers.length === 0) return buildClusterState({ containers });
  const api = new Api(access, signal);
  let apiError;
  const lists = await Promise.all(
    Object.entries(LISTS).map(async ([name, path]) => [
      name,
      await api.get(path).catch((error) => void (apiError ??= messageOf(error)))
    ])
  );
  const state2 = buildClusterState({ containers, apiError, ...Object.fromEntries(lists) });
  const logs = await Promise.all(
    logsWanted(state2).map(async (wanted) => {
      const { namespace, pod, container, previous } = wanted;
      const query = new URLSearchParams({ container, previous: String(previous), tailLines: "50", limitBytes: "65536" });
      const text = await api.text(`/api/v1/namespaces/${namespace}/pods/${pod}/log?${query.toString()}`).catch(() => "");
      return { ...wanted, text };
    })
  );
  return withLogs(state2, logs);
}

// src/steps/aftermath.ts
function engineOf({ state: state2 }, { collectMs, signal }) {
  return state2.engine && new Engine({ ...state2.engine, deadlineMs: Math.min(state2.engine.deadlineMs, collectMs) }, signal);
}
async function collectCluster(run, budget) {
  const folder = run.path("after-the-job");
  mkdirSync(folder, { recursive: true });
  const createLog = join(attemptFolder(run, lastAttempt(run)), "create.log");
  if (existsSync(createLog)) copyFileSync(createLog, join(folder, "create.log"));
  if (existsSync(run.path(CLOUD_PROVIDER_LOG)))
    copyFileSync(run.path(CLOUD_PROVIDER_LOG), join(folder, CLOUD_PROVIDER_LOG));
  const engine = engineOf(run, budget);
  const limits = { timeoutMs: budget.collectMs, signal: budget.signal };
  const readState = async () => takeSnapshot(await findNodes(run, engine), run.read("access.json"), budget.signal);
  const [state2] = await Promise.all([
    readState(),
    run.state.report.logs !== "never" && orWarn("export the logs", () => exportLogs(run, engine, folder, limits))
  ]);
  return () => reportCluster(run.reportContext(folder, budget.uploadMs), state2);
}
async function collectInterrupted(run, budget) {
  const folder = bundleAttempts(run, lastAttempt(run));
  const engine = engineOf(run, budget);
  const limits = { timeoutMs: budget.collectMs, signal: budget.signal };
  if (engine) await orWarn("export the logs", () => exportLogs(run, engine, folder, limits));
  const found = existsSync(folder) ? await diagnoseFolder(folder, run.facts) : void 0;
  const isCertain = found?.confidence === "certain" && !["none", "unknown"].includes(found.cause);
  const cancelled = diagnosisOf("cancelled", "The step was cancelled or ran out of time before the cluster was up.");
  return () => reportInterrupted(run.reportContext(folder, budget.uploadMs), isCertain ? found : cancelled);
}

// src/steps/clean-up.ts
async function cleanUp({
  id,
  engine: command,
  kubeconfig,
  hostsLine,
  attachedContainer
}) {
  const engine = command && new Engine(command);
  const results = await Promise.allSettled(
    [
      engine && removeOwned(engine, id),
      engine && attachedContainer && engine.run(["network", "disconnect", kindNetwork(engine), attachedContainer]),
      kubeconfig && unmergeKubeconfig(kubeconfig),
      hostsLine && removeHostsLine(id)
    ].map((task) => Promise.resolve(task))
  );
  return results.flatMap((result) => result.status === "rejected" ? messageOf(result.reason) : []);
}

// src/post.ts
var BUDGET = { collectMs: 6e4, uploadMs: 9e4 };
var BUDGET_AFTER_CANCEL = { collectMs: 25e3, uploadMs: 45e3 };
async function collect(run, signal) {
  const { phase, report } = run.state;
  const status = getInput("job_status");
  const budget = { ...status === "cancelled" ? BUDGET_AFTER_CANCEL : BUDGET, signal };
  if (phase === "working") return collectInterrupted(run, budget);
  const wanted = status === "failure" || status === "cancelled" || report.logs === "always";
  return phase === "ready" && wanted ? collectCluster(run, budget) : void 0;
}
async function tearDown({ state: state2 }) {
  if (!state2.engine) return;
  if (!state2.cleanup) return info("Leaving the cluster in place, since `cleanup` is false");
  const problems = await cleanUp(state2);
  const message = `Could not clean up: ${problems.join("\n")}`;
  if (problems.length === 0) info("Removed what the action created");
  else if (state2.ignoreFailedClean) warn(message);
  else setFailed(inert(message));
}
var state = loadState();
if (state) {
  const signal = cancellation();
  const run = Run.resume(state);
  await orWarn("stop what the main step left running", () => killRecordedChildren(run.children));
  const upload = await orWarn("collect the evidence", () => collect(run, signal));
  await Promise.all([upload?.(), tearDown(run)]);
  await orWarn("mark the job as finished", () => rmSync(run.marker, { force: true }));
}
await exit();
