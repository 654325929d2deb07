import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  renderPage
} from "./chunk-24JISG6K.js";
import "./chunk-PGHH2Z4N.js";
import "./chunk-3VMFNVBV.js";
import "./chunk-ZLBNYALI.js";
import "./chunk-7FXH26RZ.js";
import {
  PAGE_FILE
} from "./chunk-LF5OP5LB.js";
import "./chunk-AZ4FXNZE.js";
import {
  fileEntry
} from "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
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
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import {
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/page/in-artifact.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
async function addPage({ folder, files }, contents, redact) {
  const entries = files.map((file2) => fileEntry(file2, (0, import_node_path.relative)(folder, file2)));
  const file = (0, import_node_path.join)(folder, PAGE_FILE);
  await (0, import_promises.writeFile)(file, await renderPage(contents, entries, { redact, isDone: true }), { flag: "wx" });
  files.push(file);
}
export {
  addPage
};
