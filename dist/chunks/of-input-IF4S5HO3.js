import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readFacts,
  readManifest,
  readState
} from "./chunk-JIYDZJFX.js";
import {
  forShowing
} from "./chunk-TGGYLUOF.js";
import "./chunk-TCBBA66N.js";
import {
  judgeStored
} from "./chunk-IJMJMX5S.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZAMLZS33.js";
import "./chunk-DZEALG4R.js";
import {
  DOCTYPE,
  renderPage
} from "./chunk-24JISG6K.js";
import "./chunk-PGHH2Z4N.js";
import {
  startOf
} from "./chunk-3VMFNVBV.js";
import "./chunk-ZLBNYALI.js";
import "./chunk-7FXH26RZ.js";
import "./chunk-LF5OP5LB.js";
import "./chunk-AZ4FXNZE.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import {
  redactValues,
  redactor
} from "./chunk-TQDFWSLW.js";
import "./chunk-3VC5GVN7.js";
import "./chunk-46OQZG46.js";
import "./chunk-DNMGOZCY.js";
import "./chunk-ZFP2TXWC.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/page/of-input.ts
var import_promises = __toESM(require_promises(), 1);
async function pageOfInput({ entries, result }) {
  const redact = redactor([]);
  const manifest = await readManifest(entries);
  const stored = manifest?.phase === "post" ? await readState(entries) : void 0;
  const subject = stored ? judgeStored(stored) : { diagnosis: result };
  const contents = { subject, facts: await readFacts(entries), manifest, job: result.job };
  return renderPage(redactValues(contents, forShowing(redact)), entries, { redact, isDone: false });
}
async function savePage(file, page) {
  const stats = await (0, import_promises.stat)(file).catch(() => void 0);
  if (stats?.isFile() && stats.size > 0) {
    const start = await startOf({ path: await (0, import_promises.realpath)(file, "buffer"), name: file, size: stats.size });
    if (!start.toLowerCase().startsWith(DOCTYPE)) throw new Error("it exists and is not HTML; give --html another name");
  }
  await (0, import_promises.writeFile)(file, page);
}
export {
  pageOfInput,
  savePage
};
