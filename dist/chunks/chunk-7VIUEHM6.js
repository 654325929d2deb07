import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MAX_SPOOLED_BYTES,
  formatSize
} from "./chunk-UTDWYMB2.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import {
  require_crypto,
  require_stream
} from "./chunk-2UWZTRDL.js";
import {
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/read/scratch.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path = __toESM(require_path(), 1);
var import_node_stream = __toESM(require_stream(), 1);
var CHUNK_BYTES = 64 * 1024;
function readStored({ handle, start, end }) {
  async function* chunks() {
    for (let position = start; position < end; position += CHUNK_BYTES) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - position));
      yield buffer.subarray(0, (await handle.read({ buffer, position })).bytesRead);
    }
  }
  return import_node_stream.Readable.from(chunks(), { objectMode: false });
}
var Scratch = class {
  handles = [];
  written = 0;
  async open(file) {
    const handle = await (0, import_promises.open)(file);
    this.handles.push(handle);
    return { handle, start: 0, end: (await handle.stat()).size };
  }
  /** The file loses its name at once, so that nothing is left behind however the process ends. */
  async create() {
    const file = (0, import_node_path.join)((0, import_node_os.tmpdir)(), `kind-setup-${(0, import_node_crypto.randomUUID)()}`);
    const handle = await (0, import_promises.open)(file, "wx+", 384);
    this.handles.push(handle);
    await (0, import_promises.rm)(file);
    return { handle, start: 0, end: 0 };
  }
  checkRoom(bytes) {
    if (this.written + bytes > MAX_SPOOLED_BYTES)
      throw new Error(`it is over the limit of ${formatSize(MAX_SPOOLED_BYTES)}; unpack or save it, and name that`);
  }
  /** Writes the bytes behind an earlier stretch, or to a new file. */
  async store(bytes, after) {
    const { handle, end: start } = after ?? await this.create();
    let end = start;
    for await (const chunk of bytes) {
      this.checkRoom(chunk.length);
      await handle.appendFile(chunk);
      this.written += chunk.length;
      end += chunk.length;
    }
    return { handle, start, end };
  }
  async close() {
    await Promise.all(this.handles.map((handle) => handle.close()));
  }
};

export {
  readStored,
  Scratch
};
