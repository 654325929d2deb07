import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readFacts,
  readManifest,
  readState
} from "./chunk-NRA4S7I3.js";
import {
  forShowing
} from "./chunk-L7AFH6P3.js";
import "./chunk-ETM4QNUR.js";
import {
  judgeStored
} from "./chunk-6NTOALOY.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-NBVAR5HY.js";
import "./chunk-DZEALG4R.js";
import {
  DOCTYPE,
  renderPage
} from "./chunk-G67BCEUV.js";
import "./chunk-3QAQIMJY.js";
import {
  startOf
} from "./chunk-ZWVN466T.js";
import "./chunk-GWCCYONO.js";
import "./chunk-U2ZDUXNO.js";
import "./chunk-AY36B72P.js";
import "./chunk-VXXXOBQE.js";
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
} from "./chunk-ZKQ2WW2Z.js";
import "./chunk-34HLJP2A.js";
import "./chunk-2MWCS3IY.js";
import "./chunk-3WOILFHC.js";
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
