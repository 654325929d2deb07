import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MANIFEST_FILE
} from "./chunk-LF5OP5LB.js";
import {
  Analysis
} from "./chunk-AZ4FXNZE.js";
import {
  MAX_JOBS,
  folderEntries,
  within
} from "./chunk-UTDWYMB2.js";
import {
  decodeStream
} from "./chunk-KF4TA52Q.js";
import {
  MAX_LINE_LENGTH,
  PhraseIndex,
  logFile,
  phrasesIn
} from "./chunk-46OQZG46.js";

// src/bundle/read/layout.ts
var NO_LOGS = "it holds no logs: expected kind's output or what `kind export logs` writes";
var CREATE_LOG = "create.log";
var TOP_FILE = /^(?:create\.log|kind-version\.txt|(?:docker|podman|nerdctl|finch)-info\.txt)$/;
var NODE_FILE = /^(?:serial|journal|kubelet|containerd)\.log$/;
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function folderOf(path) {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}
function isText({ path }) {
  return /\.(?:log|txt|out)$|(?:^|\/| > )(?:consoleText|log|output|stdout|stderr)$/i.test(path);
}
function holdsNodeLogs(entries) {
  return entries.some(({ path }) => nameOf(path) === MANIFEST_FILE || NODE_FILE.test(nameOf(path)));
}
function asLoneLog(entry) {
  return { ...entry, path: entry.path.replaceAll("/", " > ") };
}
function topOf(path) {
  const parts = path.split("/");
  const name = parts.pop() ?? "";
  if (name === MANIFEST_FILE || TOP_FILE.test(name)) return parts.join("/");
  if (NODE_FILE.test(name)) return parts.slice(0, -1).join("/");
  const podLogs = parts.findLastIndex((part) => part === "pods" || part === "containers");
  return podLogs > 0 ? parts.slice(0, podLogs - 1).join("/") : void 0;
}
function isInside(folder, outer) {
  return folder !== outer && (outer === "" || folder.startsWith(`${outer}/`));
}
function logsAbove(entries, top, tops) {
  const isOwn = (folder) => isInside(top, folder) && !tops.some((other) => other !== top && isInside(other, folder));
  return entries.filter((entry) => isText(entry) && isOwn(folderOf(entry.path)));
}
function exportsIn(entries, name) {
  const paths = new Set(entries.map(({ path }) => path));
  if (entries.some(({ path }) => NODE_FILE.test(path)) && !paths.has(MANIFEST_FILE)) {
    const inNode = (entry) => TOP_FILE.test(entry.path) ? entry : { ...entry, path: `${name}/${entry.path}` };
    return [{ name, entries: entries.map(inNode), above: [] }];
  }
  const tops = new Set(entries.flatMap(({ path }) => topOf(path) ?? []));
  const isWrapped = (top) => top !== "" && (tops.has(folderOf(top)) || isWrapped(folderOf(top)));
  const outermost = [...tops].filter((top) => !isWrapped(top)).sort();
  if (outermost.length > MAX_JOBS) throw new Error(`it holds ${outermost.length} exports, and the limit is ${MAX_JOBS}`);
  return outermost.map((top) => {
    const own = within(entries, top);
    const lacksOutput = !own.some(({ path }) => path === CREATE_LOG || path === MANIFEST_FILE);
    const above = lacksOutput ? logsAbove(entries, top, outermost) : [];
    return { name: top || name, entries: own, above };
  });
}
function logsOf(entries) {
  const paths = new Set(entries.map(({ path }) => path));
  const nodesWithPods = new Set(entries.flatMap(({ path }) => /^([^/]{1,255})\/pods\//.exec(path)?.[1] ?? []));
  const useful = (entry) => {
    const { path } = entry;
    const file = logFile(path);
    if (file?.node) return !(nodesWithPods.has(file.node) && path.startsWith(`${file.node}/containers/`));
    if (file?.source !== "kind" || path === CREATE_LOG) return file !== void 0;
    return !paths.has(MANIFEST_FILE) && isText(entry);
  };
  const order = ({ path }) => path === CREATE_LOG ? 0 : path.includes("/") ? 2 : 1;
  return entries.filter(useful).sort((a, b) => order(a) - order(b) || (a.path < b.path ? -1 : 1));
}

// src/bundle/read/skim.ts
var CONTEXT = 512 * 1024;
var HABIT = 2 * 1024 * 1024;
var OVERLAP = 128;
new PhraseIndex(
  ["Main process exited", '"level":"fatal"', "[running]:", "Command Output:", "Stack Trace:", "Z ##[error]"].map(
    (phrase) => [phrase, true]
  )
);
async function* skim(texts) {
  const runs = /* @__PURE__ */ new Map();
  const waiting = [];
  let position = 0;
  let readUntil = HABIT;
  let before = "";
  for await (const text of texts) {
    const start = position;
    position += text.length;
    for (const phrase of position > HABIT ? phrasesIn(before + text) : []) {
      let run = runs.get(phrase);
      if (!run || start - run.last > HABIT) runs.set(phrase, run = { first: start, last: start });
      run.last = start;
      if (start - run.first < HABIT) readUntil = position + CONTEXT;
    }
    before = (text.length < OVERLAP ? before + text : text).slice(-OVERLAP);
    waiting.push({ text, start });
    for (let [next] = waiting; next && (next.start < readUntil || start - next.start > CONTEXT); [next] = waiting) {
      waiting.shift();
      yield { text: next.text, isNoise: next.start >= readUntil };
    }
  }
  for (const { text } of waiting) yield { text, isNoise: false };
}

// src/bundle/read/diagnose.ts
async function readLines(entry, sink, needsAll = () => false) {
  let index = 0;
  let separator;
  let pending = "";
  for await (const { text, isNoise } of skim(decodeStream(await entry.open()))) {
    const wanted = !isNoise || needsAll();
    separator ??= text.includes("\n") ? "\n" : /\r[^]/.test(text) ? "\r" : void 0;
    let start = 0;
    for (let end = text.indexOf(separator ?? "\n"); end >= 0; end = text.indexOf(separator ?? "\n", start)) {
      if (wanted) sink(pending + text.slice(start, end), index);
      index++;
      pending = "";
      start = end + 1;
    }
    if (pending.length < MAX_LINE_LENGTH) pending += text.slice(start, start + MAX_LINE_LENGTH);
  }
  if (pending) sink(pending, index);
}
function isDenied(error) {
  return ["EACCES", "EPERM", "ENOENT"].includes(error.code ?? "");
}
async function diagnoseLogs(logs, facts) {
  const analysis = new Analysis(facts);
  for (const log of logs) {
    try {
      await readLines(log, analysis.file(log.path));
    } catch (error) {
      if (!isDenied(error) || logs.length === 1) throw error;
    }
  }
  return analysis.conclude();
}
async function diagnoseFolder(folder, facts) {
  return diagnoseLogs(logsOf(await folderEntries(folder)), facts);
}

export {
  NO_LOGS,
  nameOf,
  folderOf,
  isText,
  holdsNodeLogs,
  asLoneLog,
  exportsIn,
  logsOf,
  readLines,
  isDenied,
  diagnoseLogs,
  diagnoseFolder
};
