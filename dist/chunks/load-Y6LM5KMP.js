import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findCluster,
  terminalContext
} from "./chunk-SJN6OSI2.js";
import {
  deliver,
  gather,
  lookInto
} from "./chunk-32SDGDQM.js";
import "./chunk-O7ACSUJK.js";
import "./chunk-DZF65EGM.js";
import "./chunk-ETRSLTF6.js";
import {
  readSettings
} from "./chunk-PX7BEBUB.js";
import {
  findSources
} from "./chunk-76LDIO5M.js";
import {
  sessionsFolder
} from "./chunk-FMMYEPSQ.js";
import "./chunk-KWFTJFEH.js";
import "./chunk-TCBBA66N.js";
import "./chunk-PDFGXTUC.js";
import "./chunk-CHQMRRTL.js";
import {
  runningNodes
} from "./chunk-H33OS5KW.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-AZ4FXNZE.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import "./chunk-TQDFWSLW.js";
import "./chunk-46OQZG46.js";
import {
  SetupFailure
} from "./chunk-DNMGOZCY.js";
import "./chunk-TUQEYREJ.js";
import "./chunk-M3SM2ZRI.js";
import "./chunk-GHYOV6JR.js";
import "./chunk-7JGWV4Y7.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import {
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/flow/load.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
async function load(context, entries, workspace, cluster) {
  const { name, engine, nodes, session } = await findCluster(context, cluster);
  const running = runningNodes(nodes).map(({ Name }) => Name);
  if (running.length === 0) throw new Error(`No node of the cluster "${name}" is running.`);
  for (const { Name, State } of nodes.filter(({ State: State2 }) => State2.Status !== "running")) {
    context.log.warn(`${Name} is ${State.Status}, and gets no image.`);
  }
  const mirror = session?.facts.use?.inputs.docker_hub_mirror ?? "";
  const settings = readSettings((input) => input === "docker_hub_mirror" ? mirror : "", workspace);
  const pullPolicy = { mirror: settings.dockerHubMirror, retries: settings.retries, timeoutMs: settings.pullTimeoutMs };
  await (0, import_promises.mkdir)(sessionsFolder(context.env), { recursive: true });
  const scratch = await (0, import_promises.mkdtemp)((0, import_node_path.join)(sessionsFolder(context.env), "images-"));
  const loading = { engine, pullPolicy, askedBy: "kind-setup load", workspace, scratch };
  try {
    const sources = await findSources(loading, entries);
    const inventories = await lookInto(loading, sources, running);
    await deliver(loading, await gather(loading, sources, inventories), inventories);
  } finally {
    await (0, import_promises.rm)(scratch, { recursive: true, force: true });
  }
}

// src/cli/load.ts
async function loadCommand(entries, cluster) {
  const context = terminalContext();
  try {
    await load(context, entries, process.cwd(), cluster);
    return true;
  } catch (error) {
    if (!(error instanceof SetupFailure)) throw error;
    context.log.error(`${error.diagnosis.detail}
${error.diagnosis.fix}`);
    return false;
  }
}
export {
  loadCommand
};
