import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  TerminalCaller,
  findCluster,
  terminalContext
} from "./chunk-SJN6OSI2.js";
import "./chunk-DZF65EGM.js";
import {
  readReportSettings
} from "./chunk-PX7BEBUB.js";
import {
  collectCluster
} from "./chunk-IV657JJO.js";
import "./chunk-FMMYEPSQ.js";
import {
  reportCluster
} from "./chunk-TGGYLUOF.js";
import "./chunk-TCBBA66N.js";
import "./chunk-IJMJMX5S.js";
import "./chunk-PDFGXTUC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-U4NYZSZO.js";
import "./chunk-H33OS5KW.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-ZAMLZS33.js";
import "./chunk-OHUVZUW2.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-3VMFNVBV.js";
import "./chunk-ZLBNYALI.js";
import "./chunk-LF5OP5LB.js";
import "./chunk-AZ4FXNZE.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import "./chunk-TQDFWSLW.js";
import "./chunk-3VC5GVN7.js";
import "./chunk-46OQZG46.js";
import "./chunk-DNMGOZCY.js";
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
