import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  TerminalCaller,
  findCluster,
  terminalContext
} from "./chunk-PC7OXXQL.js";
import "./chunk-UC23NXGQ.js";
import {
  readReportSettings
} from "./chunk-S5WI3TUQ.js";
import {
  collectCluster
} from "./chunk-3X23UUP3.js";
import "./chunk-UVFN2SA5.js";
import {
  reportCluster
} from "./chunk-LNP6PPDC.js";
import "./chunk-XUYQARG7.js";
import "./chunk-AEF47DMU.js";
import "./chunk-XF7YD33C.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PZ6T5XEQ.js";
import "./chunk-4ERG24PA.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-FZ5JB7J7.js";
import "./chunk-OHUVZUW2.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-6BUXT4LZ.js";
import "./chunk-6XBKEGRX.js";
import "./chunk-FXDURG2C.js";
import "./chunk-WRL5ZIGN.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import "./chunk-EQPWTWMD.js";
import "./chunk-4M46JSA5.js";
import "./chunk-SBJHORSA.js";
import "./chunk-FB6YYYR6.js";
import "./chunk-ZFP2TXWC.js";
import "./chunk-TUQEYREJ.js";
import "./chunk-M3SM2ZRI.js";
import "./chunk-GHYOV6JR.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/collect.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path = __toESM(require_path(), 1);
async function collectCommand(destination, wanted) {
  if (destination && (0, import_node_fs.statSync)(destination, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${destination} is a file. Give a folder, or none for a new temporary one.`);
  }
  const context = terminalContext();
  const { name, engine, nodes, session } = await findCluster(context, wanted);
  const scratch = await (0, import_promises.mkdtemp)((0, import_node_path.join)((0, import_node_os.tmpdir)(), "kind-setup-"));
  try {
    const folder = (0, import_node_path.join)(scratch, "logs");
    const { extras, report = readReportSettings(() => "") } = session?.record ?? {};
    const { state, secrets } = await collectCluster(engine, {
      name,
      folder,
      nodes,
      access: session?.read("access.json"),
      known: { startedAt: session?.record.scope?.since, cloudProvider: extras?.cloudProvider },
      resources: extras?.resources
    });
    context.signal.throwIfAborted();
    const { isKept } = await reportCluster(
      {
        log: context.log,
        publisher: new TerminalCaller(destination && (0, import_node_path.resolve)(destination)),
        settings: { ...report, logs: "always" },
        folder,
        facts: session?.facts ?? {},
        secrets: [],
        clusterSecrets: secrets
      },
      state
    );
    return isKept === true;
  } finally {
    await (0, import_promises.rm)(scratch, { recursive: true, force: true });
  }
}
export {
  collectCommand
};
