import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_readline
} from "./chunk-5FTYDUIL.js";
import {
  pause
} from "./chunk-FZRFTGJR.js";
import {
  require_child_process
} from "./chunk-M3SM2ZRI.js";
import {
  require_stream
} from "./chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:stream/consumers
var require_consumers = __commonJS({
  "builtin:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

// src/base/children.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var STOP_PATIENCE_MS = 5e3;
var records;
function startTimeOf(pid) {
  try {
    const stat = (0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")")).split(" ");
    return fields[1] === "Z" ? void 0 : fields[20];
  } catch {
    return void 0;
  }
}
function thisProcess() {
  return { pid: process.pid, startTime: startTimeOf(process.pid) };
}
async function stopProcess({ pid, startTime }) {
  const runs = () => pid !== process.pid && startTime !== void 0 && startTimeOf(pid) === startTime;
  const ran = runs();
  for (const signal of ["SIGINT", "SIGKILL"]) {
    if (runs()) process.kill(pid, signal);
    const giveUpAt = Date.now() + STOP_PATIENCE_MS;
    while (runs() && Date.now() < giveUpAt) await pause(50);
  }
  return ran;
}
function killGroup(pid) {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
  }
}
function recordChildrenIn(folder) {
  (0, import_node_fs.mkdirSync)(folder, { recursive: true });
  records = folder;
}
function trackChild(pid) {
  if (!records || !pid) return () => void 0;
  const file = (0, import_node_path.join)(records, String(pid));
  try {
    (0, import_node_fs.writeFileSync)(file, startTimeOf(pid) ?? "");
  } catch {
  }
  return () => (0, import_node_fs.rmSync)(file, { force: true });
}
function killRecordedChildren(folder) {
  for (const name of (0, import_node_fs.existsSync)(folder) ? (0, import_node_fs.readdirSync)(folder) : []) {
    const file = (0, import_node_path.join)(folder, name);
    if ((0, import_node_fs.readFileSync)(file, "utf8") === startTimeOf(Number(name))) killGroup(Number(name));
    (0, import_node_fs.rmSync)(file);
  }
}

// src/base/process.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_readline = __toESM(require_readline(), 1);
var import_node_stream = __toESM(require_stream(), 1);
var KEPT_CHARACTERS = 8 * 1024 * 1024;
var DRAIN_MS = 500;
function capture(stream, onLine) {
  let text = "";
  stream.setEncoding("utf8").on("data", (chunk) => {
    text += chunk;
    if (text.length > 2 * KEPT_CHARACTERS) text = text.slice(-KEPT_CHARACTERS);
  });
  if (onLine) (0, import_node_readline.createInterface)({ input: stream, crlfDelay: Infinity }).on("line", onLine);
  return () => text;
}
async function run(command, args, options) {
  const { signal, input = "" } = options;
  signal?.throwIfAborted();
  const child = (0, import_node_child_process.spawn)(command, args, { env: options.env, detached: true });
  const untrack = trackChild(child.pid);
  if (options.output) child.stdout.pipe(options.output);
  const stdout = options.output ? () => "" : capture(child.stdout, options.onLine);
  const stderr = capture(child.stderr, options.onLine);
  const kill = () => killGroup(child.pid);
  let problem = "";
  const source = typeof input === "string" ? import_node_stream.Readable.from([input]) : input;
  source.on("error", (error) => {
    problem = error.message;
    kill();
  });
  source.pipe(child.stdin).on("error", () => source.destroy());
  let timedOut = false;
  const deadline = setTimeout(() => {
    timedOut = true;
    kill();
  }, options.timeoutMs);
  signal?.addEventListener("abort", kill);
  const code = await new Promise((done) => {
    child.on("close", done);
    child.on("exit", (exitCode) => setTimeout(() => setImmediate(done, exitCode), DRAIN_MS).unref());
    child.on("error", (error) => {
      problem = error.message;
      done(null);
    });
  });
  if (code !== 0) kill();
  clearTimeout(deadline);
  signal?.removeEventListener("abort", kill);
  untrack();
  signal?.throwIfAborted();
  return { ok: code === 0, timedOut, stdout: stdout(), stderr: stderr() + problem };
}
function outputOf(result) {
  return `${result.stdout}
${result.stderr}`.trim();
}

export {
  thisProcess,
  stopProcess,
  recordChildrenIn,
  trackChild,
  killRecordedChildren,
  require_consumers,
  run,
  outputOf
};
