import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_tar_stream
} from "./chunk-O7ACSUJK.js";
import {
  readStored
} from "./chunk-7VIUEHM6.js";
import {
  MAX_ENTRIES
} from "./chunk-UTDWYMB2.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-7JGWV4Y7.js";
import {
  require_stream
} from "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/read/tar.ts
var import_node_stream = __toESM(require_stream(), 1);
var import_tar_stream = __toESM(require_tar_stream(), 1);
async function tarEntries(tar, scratch) {
  let last = await scratch.create();
  const bytes = await tar.open();
  const members = (0, import_tar_stream.extract)();
  (0, import_node_stream.pipeline)(bytes, members, (error) => error && members.destroy(error));
  const entries = [];
  let count = 0;
  for await (const member of members) {
    const { name, type, size } = member.header;
    if (++count > MAX_ENTRIES) throw new Error(`it has more entries than the limit of ${MAX_ENTRIES}`);
    scratch.checkRoom(size);
    const stored = last = await scratch.store(member, last);
    if (type === "file") entries.push({ path: name, open: () => Promise.resolve(readStored(stored)) });
  }
  return entries;
}
export {
  tarEntries
};
