import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ADDONS,
  FAILURE_FILE,
  awaitCreations,
  bundleAttempts,
  collectAfterJob,
  discardRecording,
  exportLogs,
  isSharedWithOthers,
  lastAttempt,
  leaveShare,
  removeOwned,
  reportContext,
  stopRecorder,
  unmergeKubeconfig,
  warnOfDeath
} from "./chunk-MJ5JSV56.js";
import {
  reportInterrupted
} from "./chunk-TGGYLUOF.js";
import {
  Engine,
  kindNetwork
} from "./chunk-H33OS5KW.js";
import {
  killRecordedChildren,
  stopProcess
} from "./chunk-P3LFAEK2.js";
import {
  messageOf,
  orWarn
} from "./chunk-DZEALG4R.js";
import {
  diagnoseFolder
} from "./chunk-7FXH26RZ.js";
import {
  decodeText
} from "./chunk-KF4TA52Q.js";
import {
  diagnosisOf
} from "./chunk-DNMGOZCY.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/flow/down.ts
var import_node_fs3 = __toESM(require_fs(), 1);

// src/flow/collect.ts
var import_node_fs = __toESM(require_fs(), 1);
function engineOf(use, { collectMs }) {
  const command = use.session.record.engine;
  return command && new Engine(use, { ...command, deadlineMs: Math.min(command.deadlineMs, collectMs) });
}
async function explainInterruption(use, folder, budget) {
  const { log, session } = use;
  const engine = engineOf(use, budget);
  if (engine) await orWarn(log, "export the logs", () => exportLogs(session, engine, folder, budget.collectMs));
  const found = (0, import_node_fs.existsSync)(folder) && await orWarn(log, "read the logs", () => diagnoseFolder(folder, session.facts));
  if (found && found.confidence === "certain" && !["none", "unknown"].includes(found.cause)) return found;
  return diagnosisOf("cancelled", "The step was cancelled or ran out of time before the cluster was up.");
}
async function collectInterrupted(use, budget) {
  const folder = bundleAttempts(use.session, lastAttempt(use.session));
  const diagnosis = use.session.read(FAILURE_FILE) ?? await explainInterruption(use, folder, budget);
  return () => reportInterrupted(reportContext(use, folder, budget.uploadMs), diagnosis);
}

// src/flow/old-default-name.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var OLD_NAME = "chart-testing";
var AS_CLUSTER = /(?<![\w.-]|(?<!nodes?)\/)(?:kind-)?chart-testing(?:-(?:control-plane|worker)\d*:?|(?![\w/:@.-]))/;
var ABOUT_OTHERS = /^[\s-]*(?:(?:name|id|uses|needs|group|cluster_name):|chart-testing\s*$)/;
function namesOldCluster(line) {
  const [code = ""] = line.split(/(?:^|\s)#/, 1);
  return AS_CLUSTER.test(code) && !ABOUT_OTHERS.test(code);
}
function warnOfOldDefaultName({ log, env, session }) {
  const { clusterName, phase } = session.record;
  const { use } = session.facts;
  if (phase !== "ready" || !use || use.inputs.cluster_name || clusterName === OLD_NAME) return;
  const file = /\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  if (!file || !(0, import_node_fs2.existsSync)((0, import_node_path.join)(use.workspace, file))) return;
  const lines = decodeText((0, import_node_fs2.readFileSync)((0, import_node_path.join)(use.workspace, file))).split("\n");
  const line = 1 + lines.findIndex(namesOldCluster);
  if (line === 0) return;
  log.warn(
    `${file}, line ${line} has the name "${OLD_NAME}", which helm/kind-action gives its cluster. This cluster is named "${clusterName}". If the line means the cluster, set \`cluster_name: ${OLD_NAME}\`.`,
    { file, line }
  );
}

// src/flow/down.ts
var BUDGET = { collectMs: 6e4, uploadMs: 9e4 };
var BUDGET_AFTER_CANCEL = { collectMs: 25e3, uploadMs: 45e3 };
async function stopUp({ log, session }) {
  if (await stopProcess(session.record.maker)) log.info("Stopped the main step, which was still running");
}
async function collect(use, jobStatus, tape) {
  const { phase, report, dismissed } = use.session.record;
  const budget = jobStatus === "cancelled" ? BUDGET_AFTER_CANCEL : BUDGET;
  const wanted = jobStatus === "failure" || jobStatus === "cancelled" || report.logs === "always";
  if (phase === "working") return wanted || !dismissed ? collectInterrupted(use, budget) : void 0;
  return wanted ? collectAfterJob(use, tape, budget) : void 0;
}
async function undo(use, engine, step) {
  const { session } = use;
  const owner = session.record.id;
  switch (step.what) {
    case "containers":
      await awaitCreations(engine, session);
      return removeOwned(engine, owner, (name) => isSharedWithOthers(session, name));
    case "share":
      return leaveShare(use, engine, step.container);
    case "attachment":
      return engine.run(["network", "disconnect", kindNetwork(engine), step.container]);
    case "kubeconfig":
      return unmergeKubeconfig(step.merged);
    case "addon":
      return ADDONS.find(({ name }) => name === step.name)?.undo?.(owner);
  }
}
async function cleanUp(use) {
  const { log, session } = use;
  const { madeIn, engine: command, cleanup, ignoreFailedClean } = session.record;
  if (!command) return true;
  if (!cleanup) {
    log.info("Leaving the cluster in place, since `cleanup` is false");
    return true;
  }
  const engine = new Engine(use, command).until(new AbortController().signal);
  const problems = [];
  for (const step of session.record.undo.toReversed()) {
    await undo(use, engine, step).catch((error) => problems.push(messageOf(error)));
  }
  const message = `Could not clean up: ${problems.join("\n")}`;
  if (problems.length === 0) log.info(`Removed what ${madeIn === "job" ? "the action" : "`kind-setup up`"} created`);
  else if (ignoreFailedClean) log.warn(message);
  else log.error(message);
  return problems.length === 0 || ignoreFailedClean;
}
async function down(use, jobStatus) {
  const { log, session } = use;
  await orWarn(log, "stop the main step", () => stopUp(use));
  session.load();
  const tape = await orWarn(log, "stop the recorder", () => stopRecorder(session));
  await orWarn(log, "stop the main step's commands", () => killRecordedChildren(session.path("children")));
  if (tape) warnOfDeath(use, tape);
  if (jobStatus === "failure") await orWarn(log, "read the workflow", () => warnOfOldDefaultName(use));
  const upload = await orWarn(log, "collect the evidence", () => collect(use, jobStatus, tape));
  if (tape) await orWarn(log, "remove the recording", () => discardRecording(use, tape));
  const [cleaned] = await Promise.all([cleanUp(use), upload?.()]);
  await orWarn(log, "mark the job as finished", () => (0, import_node_fs3.rmSync)(session.marker, { force: true }));
  return cleaned;
}

export {
  down
};
