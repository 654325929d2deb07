import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/read/entries.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
var MIB = 1024 ** 2;
var GIB = 1024 ** 3;
var MAX_PACKED_BYTES = 2 * GIB;
var MAX_UNPACKED_BYTES = 8 * GIB;
var MAX_SPOOLED_BYTES = 2 * GIB;
var MAX_ARCHIVES = 200;
var MAX_JOBS = 1e3;
var MAX_NESTING = 4;
var MAX_ENTRIES = 5e4;
var MAX_JSON_BYTES = 32 * MIB;
var MAX_DEPTH = 12;
function formatSize(bytes) {
  return bytes >= GIB ? `${+(bytes / GIB).toFixed(1)} GiB` : `${+(bytes / MIB).toFixed(1)} MiB`;
}
function within(entries, folder) {
  if (!folder) return entries;
  const prefix = `${folder}/`;
  return entries.filter(({ path }) => path.startsWith(prefix)).map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
}
function fileEntry(file, path) {
  return { path, file, open: () => Promise.resolve((0, import_node_fs.createReadStream)(file)) };
}
async function folderEntries(root) {
  const entries = [];
  let count = 0;
  async function visit(parts) {
    const listing = (0, import_promises.readdir)((0, import_node_path.join)(root, ...parts), { withFileTypes: true });
    const children = await (parts.length > 0 ? listing.catch(() => []) : listing);
    count += children.length;
    if (count > MAX_ENTRIES)
      throw new Error(`it holds more than ${MAX_ENTRIES} files, far more than any export of logs`);
    for (const child of children) {
      const path = [...parts, child.name];
      if (child.isFile()) entries.push(fileEntry((0, import_node_path.join)(root, ...path), path.join("/")));
      else if (child.isDirectory() && path.length < MAX_DEPTH) await visit(path);
    }
  }
  await visit([]);
  return entries;
}

export {
  MAX_PACKED_BYTES,
  MAX_UNPACKED_BYTES,
  MAX_SPOOLED_BYTES,
  MAX_ARCHIVES,
  MAX_JOBS,
  MAX_NESTING,
  MAX_ENTRIES,
  MAX_JSON_BYTES,
  formatSize,
  within,
  fileEntry,
  folderEntries
};
