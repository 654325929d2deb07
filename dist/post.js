import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Api,
  Engine,
  FAILURE_FILE,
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
} from "./chunks/chunk-MVULDTNL.js";
import "./chunks/chunk-2KNPGQJG.js";
import "./chunks/chunk-QDVOCHAN.js";
import {
  buildClusterState,
  diagnoseFolder,
  isDeleted,
  logsWanted,
  withLogs
} from "./chunks/chunk-F66BUA5K.js";
import "./chunks/chunk-YFVLG4S2.js";
import {
  diagnosisOf
} from "./chunks/chunk-VZCLCES2.js";
import {
  failStep,
  info,
  messageOf,
  orWarn,
  warn
} from "./chunks/chunk-U3DZV7V7.js";
import {
  getInput,
  require_fs,
  require_path
} from "./chunks/chunk-YHCEP7L5.js";
import "./chunks/chunk-GL6C4EZY.js";
import {
  __toESM
} from "./chunks/chunk-5XWL5JNG.js";

// src/post.ts
var import_node_fs2 = __toESM(require_fs(), 1);

// src/steps/aftermath.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/cluster/snapshot.ts
var LISTS = {
  nodes: "/api/v1/nodes",
  pods: "/api/v1/pods?limit=5000",
  events: "/api/v1/events?limit=5000",
  deployments: "/apis/apps/v1/deployments?limit=2000"
};
async function askEngine(run, engine) {
  try {
    const containers = (await findNodes(run, engine)).map(({ Name, State }) => ({
      name: Name,
      status: State.Status,
      oomKilled: State.OOMKilled,
      exitCode: State.ExitCode
    }));
    return { containers };
  } catch (error) {
    return { containers: [], engineError: messageOf(error) };
  }
}
async function takeSnapshot(run, engine, signal) {
  const nodes = await askEngine(run, engine);
  const access = run.read("access.json");
  if (!access || isDeleted(nodes)) return buildClusterState(nodes);
  const api = new Api(access, signal);
  let apiError;
  const lists = await Promise.all(
    Object.entries(LISTS).map(async ([name, path]) => [
      name,
      await api.get(path).catch((error) => void (apiError ??= messageOf(error)))
    ])
  );
  const state2 = buildClusterState({ ...nodes, apiError, ...Object.fromEntries(lists) });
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
  (0, import_node_fs.mkdirSync)(folder, { recursive: true });
  const createLog = (0, import_node_path.join)(attemptFolder(run, lastAttempt(run)), "create.log");
  if ((0, import_node_fs.existsSync)(createLog)) (0, import_node_fs.copyFileSync)(createLog, (0, import_node_path.join)(folder, "create.log"));
  const engine = engineOf(run, budget);
  const limits = { timeoutMs: budget.collectMs, signal: budget.signal };
  const [state2] = await Promise.all([
    takeSnapshot(run, engine, budget.signal),
    run.state.report.logs !== "never" && orWarn("export the logs", () => exportLogs(run, engine, folder, limits))
  ]);
  return () => reportCluster(run.reportContext(folder, budget.uploadMs), state2);
}
async function explainInterruption(run, folder, budget) {
  const engine = engineOf(run, budget);
  const limits = { timeoutMs: budget.collectMs, signal: budget.signal };
  if (engine) await orWarn("export the logs", () => exportLogs(run, engine, folder, limits));
  const found = (0, import_node_fs.existsSync)(folder) ? await orWarn("read the logs", () => diagnoseFolder(folder, run.facts)) : void 0;
  if (found?.confidence === "certain" && !["none", "unknown"].includes(found.cause)) return found;
  return diagnosisOf("cancelled", "The step was cancelled or ran out of time before the cluster was up.");
}
async function collectInterrupted(run, budget) {
  const folder = bundleAttempts(run, lastAttempt(run));
  const diagnosis = run.read(FAILURE_FILE) ?? await explainInterruption(run, folder, budget);
  return () => reportInterrupted(run.reportContext(folder, budget.uploadMs), diagnosis);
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
  else failStep(message);
}
var state = loadState();
if (state) {
  const signal = cancellation();
  const run = Run.resume(state);
  await orWarn("stop what the main step left running", () => killRecordedChildren(run.children));
  const upload = await orWarn("collect the evidence", () => collect(run, signal));
  await Promise.all([upload?.(), tearDown(run)]);
  await orWarn("mark the job as finished", () => (0, import_node_fs2.rmSync)(run.marker, { force: true }));
}
await exit();
