import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  takeDown
} from "./chunk-JAUFCDVQ.js";
import {
  TerminalCaller,
  useInTerminal
} from "./chunk-SJN6OSI2.js";
import {
  parseAssignments
} from "./chunk-OYUMLJAT.js";
import {
  up
} from "./chunk-KQVF7KRR.js";
import "./chunk-MW6THWWL.js";
import "./chunk-DZF65EGM.js";
import "./chunk-ETRSLTF6.js";
import "./chunk-E2ES4RFD.js";
import "./chunk-POXSNZQ3.js";
import {
  readReportSettings
} from "./chunk-PX7BEBUB.js";
import "./chunk-UOBVBMZ3.js";
import "./chunk-MJ5JSV56.js";
import "./chunk-IV657JJO.js";
import "./chunk-76LDIO5M.js";
import {
  Session,
  newRecord,
  sessionsFolder
} from "./chunk-FMMYEPSQ.js";
import "./chunk-KWFTJFEH.js";
import "./chunk-TGGYLUOF.js";
import "./chunk-TCBBA66N.js";
import "./chunk-IJMJMX5S.js";
import "./chunk-LU6OWLYF.js";
import "./chunk-PDFGXTUC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-QHQT56RG.js";
import "./chunk-U4NYZSZO.js";
import "./chunk-H33OS5KW.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-ZAMLZS33.js";
import "./chunk-5JD4QR2H.js";
import "./chunk-OHUVZUW2.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-3VMFNVBV.js";
import "./chunk-ZLBNYALI.js";
import "./chunk-7FXH26RZ.js";
import "./chunk-LF5OP5LB.js";
import "./chunk-AZ4FXNZE.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import "./chunk-TQDFWSLW.js";
import "./chunk-3VC5GVN7.js";
import {
  shellWord
} from "./chunk-46OQZG46.js";
import "./chunk-DNMGOZCY.js";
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
  const chosen = flags.from === void 0 ? given : await (await import("./from-IQFGPZ46.js")).inputsFrom(flags.from, given, flags.yes);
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
