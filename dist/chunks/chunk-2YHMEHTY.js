import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Scratch,
  readStored
} from "./chunk-7VIUEHM6.js";
import {
  examine
} from "./chunk-JIYDZJFX.js";
import {
  require_zlib
} from "./chunk-ZLU5HLUL.js";
import {
  JobLog,
  isNamed,
  jobOfLine
} from "./chunk-PGHH2Z4N.js";
import {
  NO_LOGS,
  asLoneLog,
  diagnoseLogs,
  exportsIn,
  folderOf,
  holdsNodeLogs,
  isDenied,
  isText,
  nameOf,
  readLines
} from "./chunk-7FXH26RZ.js";
import {
  nothingFailed
} from "./chunk-AZ4FXNZE.js";
import {
  MAX_ARCHIVES,
  MAX_ENTRIES,
  MAX_JOBS,
  MAX_NESTING,
  MAX_PACKED_BYTES,
  fileEntry,
  folderEntries,
  formatSize
} from "./chunk-UTDWYMB2.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  require_stream
} from "./chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/read/path.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// src/bundle/read/archives.ts
var import_node_stream = __toESM(require_stream(), 1);
var import_node_zlib = __toESM(require_zlib(), 1);
var PACKED_NAME = /(?:\.tar)?\.(?:zip|tar|tgz|gz)(?:\.zip)?$/i;
var RESOURCE_FORK = /(?:^|\/)(?:__MACOSX\/|\._)/;
var SIGNATURES = [
  ["zip", 0, "PK"],
  ["zip", 0, "PK"],
  ["gzip", 0, "\x8B"],
  ["tar", 257, "ustar\0"],
  ["tar", 257, "ustar  \0"],
  ["zstd", 0, "(\xB5/\xFD"],
  ["xz", 0, "\xFD7zXZ"],
  ["bzip2", 4, "1AY&SY"],
  ["7-Zip", 0, "7z\xBC\xAF"],
  ["RAR", 0, "Rar!"]
];
async function formatOf(entry) {
  let start = "";
  for await (const chunk of await entry.open()) {
    start += chunk.toString("latin1", 0, 512);
    if (start.length >= 512) break;
  }
  return SIGNATURES.find(([, offset, bytes]) => start.startsWith(bytes, offset))?.[0];
}
function gunzipped(bytes) {
  let size = 0;
  const limit = new import_node_stream.Transform({
    transform(chunk, _encoding, done) {
      size += chunk.length;
      if (size <= MAX_PACKED_BYTES) done(null, chunk);
      else done(new Error(`it unpacks to more than the limit of ${formatSize(MAX_PACKED_BYTES)} for gzip`));
    }
  });
  return (0, import_node_stream.pipeline)(bytes, (0, import_node_zlib.createGunzip)({ chunkSize: 64 * 1024 }), limit, () => void 0);
}
function withoutPacking(name) {
  return name.replace(PACKED_NAME, "");
}
var Unpacker = class {
  constructor(scratch) {
    this.scratch = scratch;
  }
  scratch;
  /** The inner archives that could not be read, and why. */
  unread = [];
  archives = 0;
  /** The files of an archive, or the one file that this is. */
  async open(entry, depth = 0) {
    const format = await formatOf(entry);
    if (!format) return entry;
    if (depth > MAX_NESTING) throw new Error(`it is packed more than ${MAX_NESTING} times over`);
    if (format === "gzip") {
      const open = async () => gunzipped(await entry.open());
      return this.open({ path: withoutPacking(entry.path), open }, depth + 1);
    }
    if (++this.archives > MAX_ARCHIVES) throw new Error(`it holds more archives than the limit of ${MAX_ARCHIVES}`);
    const files = (await this.list(format, entry)).filter(({ path }) => !RESOURCE_FORK.test(path)).map((file) => ({ ...file, path: file.path.replace(/^[./]{0,100}\//, "") }));
    return this.openInner(files, depth + 1);
  }
  /** Each archive becomes a folder. Beside the nodes' logs, archives are somebody's test data, and stay shut. */
  async openInner(entries, depth = 0) {
    if (holdsNodeLogs(entries)) return entries;
    const all = [];
    const errors = [];
    for (const entry of entries) {
      try {
        const inner = entries.length === 1 || PACKED_NAME.test(entry.path) ? await this.open(entry, depth) : entry;
        const folder = withoutPacking(entry.path);
        if (!Array.isArray(inner)) all.push(inner);
        else for (const file of inner) all.push({ ...file, path: `${folder}/${file.path}` });
      } catch (error) {
        errors.push(new Error(`${entry.path}: ${error.message}`, { cause: error }));
      }
      if (all.length > MAX_ENTRIES) throw new Error(`it has more entries than the limit of ${MAX_ENTRIES}`);
    }
    if (errors[0] && !holdsNodeLogs(all) && !all.some(isText)) throw errors[0];
    this.unread.push(...errors.map(({ message }) => message));
    return all;
  }
  async list(format, entry) {
    if (format === "tar") return (await import("./tar-OR2FOI6X.js")).tarEntries(entry, this.scratch);
    if (format !== "zip") throw new Error(`it is packed with ${format}; unpack it and name the result`);
    const stored = entry.file ? await this.scratch.open(entry.file) : await this.scratch.store(await entry.open());
    return (await import("./zip-K5MYIGX7.js")).zipEntries(stored);
  }
};

// src/bundle/read/jobs.ts
var import_node_path = __toESM(require_path(), 1);
var NUMBERED = /^-?\d{1,10}_(.{1,4096})\.txt$/;
var FIRST_STEP = "1_Set up job.txt";
function groupByJob(logs) {
  const paths = new Set(logs.map(({ path }) => path));
  const inOneFolder = new Set(logs.map(({ path }) => folderOf(path))).size === 1;
  const isRun = logs.some(({ path }) => NUMBERED.test(nameOf(path)));
  const wholeLogs = new Set(logs.map(({ path }) => `${folderOf(path)}/${NUMBERED.exec(nameOf(path))?.[1]}`));
  const isCovered = (folder) => wholeLogs.has(`${folderOf(folder)}/${nameOf(folder)}`);
  const holdsJobs = new Set(logs.map(({ path }) => folderOf(folderOf(path))));
  const jobs = /* @__PURE__ */ new Map();
  for (const log of logs.toSorted((one, other) => one.path.localeCompare(other.path, "en", { numeric: true }))) {
    const [folder, file] = [folderOf(log.path), nameOf(log.path)];
    if (isCovered(folder) || isRun && file === "system.txt") continue;
    const numbered = NUMBERED.exec(file)?.[1];
    const isStep = paths.has(import_node_path.posix.join(folder, FIRST_STEP)) || !inOneFolder && !holdsJobs.has(folder);
    let name = numbered === void 0 ? log.path : isStep ? nameOf(folder) : numbered;
    if (!isStep && jobs.has(name)) name = log.path;
    jobs.set(name, [...jobs.get(name) ?? [], asLoneLog(log)]);
  }
  if (jobs.size > MAX_JOBS) throw new Error(`it holds ${jobs.size} logs, and the limit is ${MAX_JOBS}`);
  return jobs;
}
function jobOf(name, entries, log) {
  return { name, entries, result: { ...log.conclude(), findings: [] }, ending: log.ending, fromRunner: log.fromRunner };
}
async function readLog(name, entry) {
  const start = () => {
    const log = new JobLog();
    return { log, read: log.file(entry.path) };
  };
  const named = /* @__PURE__ */ new Map();
  let current = start();
  const read = (line, index) => {
    const job = jobOfLine(line);
    if (job !== void 0 && !named.has(job)) {
      if (named.size === MAX_JOBS) throw new Error(`it holds more jobs than the limit of ${MAX_JOBS}`);
      named.set(structuredClone(job), named.size === 0 ? current : start());
    }
    if (job !== void 0) current = named.get(job) ?? current;
    current.read(line, index);
  };
  await readLines(entry, read, () => named.size > 1);
  return named.size < 2 ? [jobOf(name, [entry], current.log)] : [...named].map(([job, { log }]) => jobOf(job, [entry], log));
}
async function readSteps(name, steps) {
  const alone = [];
  for (const step of steps) alone.push(...await readLog(name, step));
  const withKind = alone.find(({ result }) => result.stage)?.entries[0];
  const log = new JobLog();
  for (const step of withKind ? steps.slice(steps.indexOf(withKind)) : steps) await readLines(step, log.file(step.path));
  return jobOf(name, steps, log);
}
async function jobsInLogs(logs) {
  const groups = groupByJob(logs);
  const jobs = [];
  for (const [name, files] of groups) {
    try {
      jobs.push(...files[0] && files.length === 1 ? await readLog(name, files[0]) : [await readSteps(name, files)]);
    } catch (error) {
      if (!isDenied(error) || groups.size === 1) throw error;
    }
  }
  const separate = groups.size === 1 || logs.some(({ path }) => NUMBERED.test(nameOf(path))) || jobs.filter(({ fromRunner, result }) => fromRunner || result.stage).length > 1;
  if (separate && jobs.length > 0) return jobs;
  const entries = logs.map(asLoneLog);
  return [{ name: "", entries, result: { ...await diagnoseLogs(entries), findings: [] } }];
}
function showsTrouble({ result }) {
  return isNamed(result) || result.evidence.length > 0 || result.findings.length > 0;
}
function outcomeOf(job) {
  return job.ending ?? (showsTrouble(job) && (!job.fromRunner || job.result.stage) ? "failed" : "no failure");
}
function claims(job) {
  const { result, ending } = job;
  const failed = outcomeOf(job) === "failed";
  const ranKind = result.stage !== void 0 || result.cause === "none";
  return [
    failed && ranKind && showsTrouble(job) && ending === "failed",
    failed && showsTrouble(job),
    failed && ranKind,
    ending === "failed",
    failed && isNamed(result),
    failed && result.cause !== "none",
    ranKind,
    result.cause === "none"
  ];
}
function resultOf(job) {
  const failed = outcomeOf(job) === "failed";
  const { stage, cause } = job.result;
  if (stage || cause === "none" || failed && showsTrouble(job)) return job.result;
  const detail = failed ? "The job failed, and its log shows no creation of a cluster." : "The log shows no creation of a cluster.";
  return { ...nothingFailed(detail), title: "No cluster was created", findings: [] };
}
function chooseJob(jobs) {
  const weight = (job) => claims(job).map(Number).join("");
  const chosen = jobs.reduce((best, job) => weight(job) > weight(best) ? job : best);
  if (jobs.length === 1) return chosen;
  const summaries = jobs.map((job) => {
    const { cause, title, detail } = resultOf(job);
    return { name: job.name, outcome: outcomeOf(job), cause, title, detail };
  });
  return { ...chosen, result: { ...resultOf(chosen), job: chosen.name, jobs: summaries } };
}

// src/bundle/read/path.ts
async function piped(bytes, path, scratch) {
  const stored = await scratch.store(bytes);
  if (stored.end === 0) throw new Error("it is empty");
  return { path, open: () => Promise.resolve(readStored(stored)) };
}
async function contentOf(path, name, scratch, unpacker) {
  if (path === "-") return unpacker.open(await piped(process.stdin, name, scratch));
  const stats = await (0, import_promises.stat)(path);
  if (stats.isDirectory()) return unpacker.openInner(await folderEntries(path));
  if (!stats.isFile()) return unpacker.open(await piped((0, import_node_fs.createReadStream)(path), name, scratch));
  if (stats.size === 0) throw new Error("it is empty");
  return unpacker.open(fileEntry(path, name));
}
async function jobsIn(entries, name) {
  const jobs = [];
  for (const found of exportsIn(entries, name)) {
    const output = found.above.length > 1 ? chooseJob(await jobsInLogs(found.above)).entries : found.above.map(asLoneLog);
    const files = [...output, ...found.entries];
    jobs.push({ name: found.name, entries: files, result: await examine(files) });
  }
  if (jobs.length > 0) return jobs;
  const logs = entries.filter((entry) => isText(entry) || entries.length === 1 && !nameOf(entry.path).includes("."));
  if (logs.length === 0) throw new Error(NO_LOGS);
  return jobsInLogs(logs);
}
async function withInput(path, use) {
  const name = path === "-" ? "stdin" : (0, import_node_path2.basename)((0, import_node_path2.resolve)(path));
  const scratch = new Scratch();
  try {
    const unpacker = new Unpacker(scratch);
    const content = await contentOf(path, name, scratch, unpacker);
    const job = chooseJob(
      await (Array.isArray(content) ? jobsIn(content, withoutPacking(name)) : jobsInLogs([content]))
    );
    const { unread } = unpacker;
    return await use(unread.length > 0 ? { ...job, result: { ...job.result, unread } } : job);
  } finally {
    await scratch.close();
  }
}

export {
  withInput
};
