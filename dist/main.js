import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  up
} from "./chunks/chunk-K6DHC3RJ.js";
import "./chunks/chunk-2Z5KEZFO.js";
import "./chunks/chunk-PAZ3SMFL.js";
import "./chunks/chunk-3DEX4NFF.js";
import "./chunks/chunk-KGNUSMDA.js";
import {
  readReportSettings
} from "./chunks/chunk-JKVTXZFT.js";
import {
  exit,
  useInJob
} from "./chunks/chunk-OQDDUOYQ.js";
import "./chunks/chunk-RTTLVF4S.js";
import "./chunks/chunk-2RCK2BLK.js";
import {
  newRecord,
  sessionsFolder
} from "./chunks/chunk-QOMB3ZY6.js";
import "./chunks/chunk-RYVSYIIW.js";
import "./chunks/chunk-NF225N66.js";
import "./chunks/chunk-UTDWYMB2.js";
import "./chunks/chunk-2JS5EGWE.js";
import "./chunks/chunk-ZSNZNRBP.js";
import "./chunks/chunk-HUNRFIHW.js";
import "./chunks/chunk-OSGAREUY.js";
import "./chunks/chunk-MJXNJERO.js";
import "./chunks/chunk-5JD4QR2H.js";
import "./chunks/chunk-WSOBORQL.js";
import "./chunks/chunk-CFOSNC2D.js";
import "./chunks/chunk-5FTYDUIL.js";
import {
  shellWord
} from "./chunks/chunk-USXHN5B2.js";
import "./chunks/chunk-SDW6WWWF.js";
import "./chunks/chunk-EZZLWEHP.js";
import {
  orWarn
} from "./chunks/chunk-DZEALG4R.js";
import "./chunks/chunk-H5W7NZY6.js";
import "./chunks/chunk-YFVLG4S2.js";
import "./chunks/chunk-ZLU5HLUL.js";
import "./chunks/chunk-ZFP2TXWC.js";
import {
  getInput
} from "./chunks/chunk-HBDVZMT5.js";
import "./chunks/chunk-OJQFSTUR.js";
import "./chunks/chunk-7F2YPWKA.js";
import "./chunks/chunk-H4A52Z6A.js";
import "./chunks/chunk-HDH3NAKS.js";
import "./chunks/chunk-M3SM2ZRI.js";
import "./chunks/chunk-GHYOV6JR.js";
import "./chunks/chunk-BW7ZZ2HW.js";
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
