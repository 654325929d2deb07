import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  up
} from "./chunks/chunk-EI4WFBTE.js";
import "./chunks/chunk-O5U5L67T.js";
import "./chunks/chunk-VBZ2WWGD.js";
import "./chunks/chunk-ETRSLTF6.js";
import "./chunks/chunk-R3EB7K7T.js";
import "./chunks/chunk-UND7Y2PR.js";
import {
  readReportSettings
} from "./chunks/chunk-6EU6PBC6.js";
import {
  exit,
  useInJob
} from "./chunks/chunk-RP7WMXO7.js";
import "./chunks/chunk-EARM5FVC.js";
import "./chunks/chunk-RAJME3GM.js";
import "./chunks/chunk-YBHMBUJH.js";
import {
  newRecord,
  sessionsFolder
} from "./chunks/chunk-L3GGNQ3K.js";
import "./chunks/chunk-IEYYDFN3.js";
import "./chunks/chunk-L7AFH6P3.js";
import "./chunks/chunk-ETM4QNUR.js";
import "./chunks/chunk-6NTOALOY.js";
import "./chunks/chunk-MUANBFNL.js";
import "./chunks/chunk-GVHIBJHI.js";
import "./chunks/chunk-555TFDO4.js";
import "./chunks/chunk-CHQMRRTL.js";
import "./chunks/chunk-SFBVFASP.js";
import "./chunks/chunk-U2KGVD3C.js";
import "./chunks/chunk-6DIKOCAV.js";
import "./chunks/chunk-P3LFAEK2.js";
import "./chunks/chunk-5FTYDUIL.js";
import "./chunks/chunk-KZZYX5ME.js";
import "./chunks/chunk-ZLU5HLUL.js";
import "./chunks/chunk-NBVAR5HY.js";
import "./chunks/chunk-5JD4QR2H.js";
import "./chunks/chunk-OHUVZUW2.js";
import "./chunks/chunk-MN6KP6NH.js";
import "./chunks/chunk-SDW6WWWF.js";
import "./chunks/chunk-FZRFTGJR.js";
import {
  orWarn
} from "./chunks/chunk-DZEALG4R.js";
import "./chunks/chunk-ZWVN466T.js";
import "./chunks/chunk-GWCCYONO.js";
import "./chunks/chunk-U2ZDUXNO.js";
import "./chunks/chunk-AY36B72P.js";
import "./chunks/chunk-VXXXOBQE.js";
import "./chunks/chunk-UTDWYMB2.js";
import "./chunks/chunk-KF4TA52Q.js";
import "./chunks/chunk-LJVALREA.js";
import "./chunks/chunk-EYIFVPTU.js";
import "./chunks/chunk-YFVLG4S2.js";
import "./chunks/chunk-HYKLN7K2.js";
import "./chunks/chunk-ZKQ2WW2Z.js";
import "./chunks/chunk-34HLJP2A.js";
import {
  shellWord
} from "./chunks/chunk-2MWCS3IY.js";
import "./chunks/chunk-3WOILFHC.js";
import "./chunks/chunk-ZFP2TXWC.js";
import {
  getInput
} from "./chunks/chunk-JVE77FCD.js";
import "./chunks/chunk-LSC3G4SX.js";
import "./chunks/chunk-TUQEYREJ.js";
import "./chunks/chunk-CCB3RCKR.js";
import "./chunks/chunk-HDH3NAKS.js";
import "./chunks/chunk-M3SM2ZRI.js";
import "./chunks/chunk-GHYOV6JR.js";
import "./chunks/chunk-7JGWV4Y7.js";
import "./chunks/chunk-2N5O72FK.js";
import "./chunks/chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunks/chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunks/chunk-5XWL5JNG.js";

// src/action/launcher.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
function provideCommandLine({ session, caller }, mainScript) {
  const folder = session.path("bin");
  const words = [process.execPath, (0, import_node_path.join)((0, import_node_path.dirname)(mainScript), "cli.js")];
  (0, import_node_fs.mkdirSync)(folder, { recursive: true });
  (0, import_node_fs.writeFileSync)((0, import_node_path.join)(folder, "kind-setup"), `#!/bin/sh
exec ${words.map(shellWord).join(" ")} "$@"
`, { mode: 493 });
  if (process.platform === "win32") (0, import_node_fs.writeFileSync)((0, import_node_path.join)(folder, "kind-setup.cmd"), `@"${words.join('" "')}" %*\r
`);
  caller.addPath(folder);
}

// src/action/main.ts
function input(name) {
  return getInput(name, { trimWhitespace: false });
}
var record = newRecord(sessionsFolder(process.env), "job", readReportSettings(input));
var use = useInJob({ ...record, matrix: getInput("matrix") });
process.prependOnceListener("SIGTERM", () => use.signal.aborted || use.session.save({ dismissed: true }));
var succeeded = await up(use, input, process.env.GITHUB_WORKSPACE || process.cwd());
if (succeeded) await orWarn(use.log, "put kind-setup on PATH", () => provideCommandLine(use, process.argv[1] ?? ""));
await exit(succeeded);
