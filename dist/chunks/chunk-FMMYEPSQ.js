import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  thisProcess
} from "./chunk-P3LFAEK2.js";
import {
  failure
} from "./chunk-DNMGOZCY.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import {
  require_crypto
} from "./chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/model/session.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path = __toESM(require_path(), 1);
function sessionsFolder(env) {
  return (0, import_node_path.join)(env.RUNNER_TEMP || env.XDG_STATE_HOME || (0, import_node_path.join)(env.HOME || (0, import_node_os.homedir)(), ".local", "state"), "kind-setup");
}
function newRecord(parentFolder, madeIn, report) {
  const id = (0, import_node_crypto.randomBytes)(8).toString("hex");
  const folder = (0, import_node_path.join)(parentFolder, id);
  return {
    id,
    folder,
    madeIn,
    revision: 0,
    maker: thisProcess(),
    phase: "working",
    report,
    cleanup: true,
    ignoreFailedClean: true,
    undo: []
  };
}
var RECORD_FILE = "session.json";
var FACTS_FILE = "facts.json";
var Session = class {
  constructor(record, store) {
    this.record = record;
    this.store = store;
  }
  record;
  store;
  attempts = [];
  facts = {};
  /** Of a cluster that did not become usable. They are never saved. */
  clusterSecrets;
  /** Takes up what the process that ran `up` left in the folder. */
  load() {
    const saved = this.read(RECORD_FILE);
    if (saved && saved.revision > this.record.revision) Object.assign(this.record, saved);
    this.facts = this.read(FACTS_FILE) ?? {};
    return this;
  }
  /** While this file exists, the job that owns the cluster may still be using it. */
  get marker() {
    return this.path("in-use");
  }
  begin() {
    (0, import_node_fs.mkdirSync)(this.record.folder, { recursive: true, mode: 448 });
    (0, import_node_fs.writeFileSync)(this.marker, "");
  }
  save(changes) {
    Object.assign(this.record, changes).revision++;
    this.store?.(this.record);
    this.write(RECORD_FILE, this.record);
  }
  /** Call before acting, so that the act is undone even if we are killed during it. */
  willUndo(undo) {
    this.save({ undo: [...this.record.undo, undo] });
  }
  learn(facts) {
    this.write(FACTS_FILE, Object.assign(this.facts, facts));
  }
  path(...names) {
    return (0, import_node_path.join)(this.record.folder, ...names);
  }
  /** A reader sees the old file or the new one, never a part. */
  write(name, value) {
    (0, import_node_fs.writeFileSync)(this.path(`${name}.part`), JSON.stringify(value, null, 2));
    (0, import_node_fs.renameSync)(this.path(`${name}.part`), this.path(name));
    return this.path(name);
  }
  read(name) {
    return readJson(this.path(name));
  }
};
function savedSessions(folder) {
  return ((0, import_node_fs.existsSync)(folder) ? (0, import_node_fs.readdirSync)(folder) : []).flatMap((name) => {
    const record = readJson((0, import_node_path.join)(folder, name, RECORD_FILE));
    return record ? new Session(record).load() : [];
  });
}
function readJson(file) {
  try {
    return JSON.parse((0, import_node_fs.readFileSync)(file, "utf8"));
  } catch {
    return void 0;
  }
}

// src/flow/cancellation.ts
function cancellation() {
  const controller = new AbortController();
  const cancel = () => controller.abort(failure("cancelled", "The step was cancelled, or ran out of time."));
  process.on("SIGINT", cancel).on("SIGTERM", cancel);
  return controller.signal;
}

export {
  sessionsFolder,
  newRecord,
  Session,
  savedSessions,
  cancellation
};
