import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findEngine
} from "./chunk-DZF65EGM.js";
import {
  cancellation,
  savedSessions,
  sessionsFolder
} from "./chunk-FMMYEPSQ.js";
import {
  redactorOf
} from "./chunk-TCBBA66N.js";
import {
  COMMAND_DEADLINE_MS,
  Engine,
  KIND_CLUSTER_LABEL,
  findContainers,
  ownerOf
} from "./chunk-H33OS5KW.js";
import {
  Timeline
} from "./chunk-MN6KP6NH.js";
import {
  inert
} from "./chunk-DZEALG4R.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  printable,
  shellWord
} from "./chunk-46OQZG46.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/flow/find.ts
function onlyName(names) {
  const [name = "", ...others] = [...new Set(names)].sort();
  if (others.length === 0) return name;
  throw new Error(`There are several clusters: ${[name, ...others].join(", ")}. Choose one with --name.`);
}
function clusterOf(node) {
  return node.Config.Labels?.[KIND_CLUSTER_LABEL] ?? "";
}
async function findCluster(context, wanted) {
  const sessions = savedSessions(sessionsFolder(context.env));
  const command = sessions.find(({ record }) => record.engine && (wanted ?? record.clusterName) === record.clusterName)?.record.engine;
  const engine = command ? new Engine(context, command) : (await findEngine(context, void 0, COMMAND_DEADLINE_MS)).engine;
  const all = await findContainers(engine, [KIND_CLUSTER_LABEL]);
  const sessionOf = (node) => sessions.find(({ record }) => record.id === ownerOf(node));
  const own = all.filter(sessionOf);
  const name = wanted ?? onlyName((own.length > 0 ? own : all.filter((node) => !ownerOf(node))).map(clusterOf));
  const nodes = all.filter((node) => clusterOf(node) === name);
  if (nodes[0]) return { name, engine, nodes, session: sessionOf(nodes[0]) };
  const names = [...new Set(all.map(clusterOf))].join(", ");
  const advice = names ? `Choose one of these with --name: ${names}.` : "Create one with the action or `kind-setup up`.";
  throw new Error(
    `${engine.provider} has no kind cluster ${wanted ? `named "${wanted}"` : "of this job or user"}. ${advice}`
  );
}

// src/cli/terminal.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path = __toESM(require_path(), 1);
function terminalLog(secrets, learned = { facts: {} }) {
  const redact = redactorOf(secrets, learned);
  const shown = (text) => inert(printable(redact(text)));
  return {
    info: (text) => console.log(shown(text)),
    warn: (text) => console.error(shown(`Warning: ${text}`)),
    error: (text) => console.error(shown(`
Error: ${text}`)),
    phase: (title) => void (title && console.log(shown(`
== ${title}`))),
    progress: (text) => console.log(shown(`  ${text}`))
  };
}
function terminalContext(secrets = [], learned) {
  return { log: terminalLog(secrets, learned), signal: cancellation(), env: process.env, timeline: new Timeline() };
}
var TerminalCaller = class {
  /** `destination` is where the logs go, if not into a new temporary folder. */
  constructor(destination) {
    this.destination = destination;
  }
  destination;
  exports = [];
  setOutputs() {
  }
  exportVariable(name, value) {
    this.exports.push(`export ${name}=${shellWord(value)}`);
  }
  addPath(folder) {
    this.exports.push(`export PATH=${shellWord(folder)}:"$PATH"`);
  }
  keep = async (staged) => {
    const { destination } = this;
    const isFree = destination && !(await (0, import_promises.readdir)(staged.folder)).some((name) => (0, import_node_fs.existsSync)((0, import_node_path.join)(destination, name)));
    const folder = isFree ? destination : await (0, import_promises.mkdtemp)((0, import_node_path.join)(destination || (0, import_node_os.tmpdir)(), "kind-logs-"));
    await (0, import_promises.cp)(staged.folder, folder, { recursive: true });
    return { name: folder, isFolder: true };
  };
};
function useInTerminal(session, caller, secrets = []) {
  const context = terminalContext([...secrets, ...session.record.report.redact], session);
  return { ...context, session, caller, secrets, mayEditHosts: false };
}

export {
  onlyName,
  findCluster,
  terminalContext,
  TerminalCaller,
  useInTerminal
};
