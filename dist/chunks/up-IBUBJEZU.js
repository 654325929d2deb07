import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  takeDown
} from "./chunk-N6LDPKOB.js";
import {
  TerminalCaller,
  useInTerminal
} from "./chunk-PC7OXXQL.js";
import {
  parseAssignments
} from "./chunk-HLOHH62J.js";
import {
  up
} from "./chunk-ALPLXOJ6.js";
import "./chunk-WBUX24D3.js";
import "./chunk-UC23NXGQ.js";
import "./chunk-ETRSLTF6.js";
import "./chunk-QRPWDEHN.js";
import "./chunk-5QXQ5NRL.js";
import {
  readReportSettings
} from "./chunk-S5WI3TUQ.js";
import "./chunk-YBQOWHIC.js";
import "./chunk-DRHVP2MX.js";
import "./chunk-3X23UUP3.js";
import "./chunk-2O4C5BCH.js";
import {
  Session,
  newRecord,
  sessionsFolder
} from "./chunk-UVFN2SA5.js";
import "./chunk-BPHIFLXF.js";
import "./chunk-LNP6PPDC.js";
import "./chunk-XUYQARG7.js";
import "./chunk-AEF47DMU.js";
import "./chunk-EIGGCGEB.js";
import "./chunk-XF7YD33C.js";
import "./chunk-555TFDO4.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-XE4FOP6H.js";
import "./chunk-PZ6T5XEQ.js";
import "./chunk-4ERG24PA.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-FZ5JB7J7.js";
import "./chunk-5JD4QR2H.js";
import "./chunk-OHUVZUW2.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-6BUXT4LZ.js";
import "./chunk-6XBKEGRX.js";
import "./chunk-B2LRQEH3.js";
import "./chunk-FXDURG2C.js";
import "./chunk-WRL5ZIGN.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import "./chunk-EQPWTWMD.js";
import "./chunk-4M46JSA5.js";
import {
  shellWord
} from "./chunk-SBJHORSA.js";
import "./chunk-FB6YYYR6.js";
import "./chunk-ZFP2TXWC.js";
import "./chunk-LSC3G4SX.js";
import "./chunk-TUQEYREJ.js";
import "./chunk-CCB3RCKR.js";
import "./chunk-HDH3NAKS.js";
import "./chunk-M3SM2ZRI.js";
import "./chunk-GHYOV6JR.js";
import "./chunk-7JGWV4Y7.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import "./chunk-5XWL5JNG.js";

// src/cli/up.ts
var DEFAULTS = { tune_sysctls: "false", record: "false" };
async function upCommand(assignments, flags) {
  const given = parseAssignments(assignments);
  const chosen = flags.from === void 0 ? given : await (await import("./from-WELH6IDZ.js")).inputsFrom(flags.from, given, flags.yes);
  const inputs = { ...DEFAULTS, ...chosen };
  const input = (name) => inputs[name] ?? "";
  const session = new Session(newRecord(sessionsFolder(process.env), "terminal", readReportSettings(input)));
  const caller = new TerminalCaller();
  const use = { ...useInTerminal(session, caller, [input("token")].filter(Boolean)), mayEditHosts: flags["edit-hosts"] };
  const succeeded = await up(use, input, process.cwd());
  const { clusterName, cleanup } = session.record;
  if (!clusterName || !succeeded && cleanup) {
    await takeDown({ ...use, log: { ...use.log, info: () => void 0 } });
  } else {
    use.log.info(`To remove it: kind-setup down --name ${shellWord(clusterName)}`);
  }
  if (succeeded) use.log.info(["To use the same tools in this shell:", ...caller.exports].join("\n  "));
  return succeeded;
}
export {
  upCommand
};
