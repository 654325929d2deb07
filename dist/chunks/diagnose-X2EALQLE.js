import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  CLUSTER_FOLDER,
  DIAGNOSIS_FILE,
  FORMAT_VERSION,
  HOST_FILE,
  MANIFEST_FILE,
  PLAN_FILE,
  causeUrl,
  describeCluster,
  describeFinding,
  diagnoseLogs,
  fileEntry,
  findProblems,
  folderEntries,
  logsOf,
  nothingFailed,
  unwrapped
} from "./chunk-F66BUA5K.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  ACTION_CAUSES
} from "./chunk-VZCLCES2.js";
import {
  inert
} from "./chunk-U3DZV7V7.js";
import {
  require_path
} from "./chunk-YHCEP7L5.js";
import {
  MAX_JSON_BYTES,
  formatSize
} from "./chunk-GL6C4EZY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/evidence/path.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/evidence/artifact.ts
async function readJson(entries, path, shape) {
  const entry = entries.find((candidate) => candidate.path === path);
  if (!entry) return void 0;
  const chunks = [];
  let size = 0;
  for await (const chunk of await entry.open()) {
    size += chunk.length;
    if (size > MAX_JSON_BYTES) throw new Error(`its ${path} is over the limit of ${formatSize(MAX_JSON_BYTES)}`);
    chunks.push(chunk);
  }
  try {
    const value = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
    const typeOf = (field) => Array.isArray(field) ? "array" : field === null ? "null" : typeof field;
    return Object.entries(shape).every(([key, type]) => typeOf(value[key]) === type) ? value : void 0;
  } catch {
    return void 0;
  }
}
async function readFacts(entries) {
  return {
    plan: await readJson(entries, PLAN_FILE, { kindVersion: "string", nodes: "array", config: "object" }),
    host: await readJson(entries, HOST_FILE, { sysctls: "object", images: "array" })
  };
}
async function examineCluster(entries) {
  const shape = { containers: "array", nodes: "array", pods: "array", events: "array" };
  const state = await readJson(entries, `${CLUSTER_FOLDER}/state.json`, shape);
  if (!state) return { ...nothingFailed("The artifact holds no readable record of the cluster's state."), findings: [] };
  return { ...nothingFailed(describeCluster(state)), findings: findProblems(state) };
}
async function examine(entries) {
  const manifest = await readJson(entries, MANIFEST_FILE, { formatVersion: "number" });
  const format = manifest?.formatVersion ?? FORMAT_VERSION;
  if (format > FORMAT_VERSION) {
    throw new Error(
      `it has format ${format}, and this kind-setup reads up to format ${FORMAT_VERSION}; use a newer one`
    );
  }
  if (manifest?.phase === "post") return examineCluster(entries);
  const shape = {
    cause: "string",
    title: "string",
    detail: "string",
    fix: "string",
    evidence: "array",
    suspects: "array"
  };
  const stored = await readJson(entries, DIAGNOSIS_FILE, shape);
  if (stored && Object.hasOwn(ACTION_CAUSES, stored.cause)) return { ...stored, findings: [] };
  const logs = logsOf(entries);
  if (logs.length === 0 && !stored)
    throw new Error("it holds no logs: expected kind's output or what `kind export logs` writes");
  const found = await diagnoseLogs(logs, await readFacts(entries));
  const named = found.cause !== "unknown" && found.cause !== "none";
  return { ...named ? found : stored ?? found, findings: [] };
}

// src/evidence/path.ts
async function packing(file) {
  const handle = await (0, import_promises.open)(file);
  try {
    const start = (await handle.read(Buffer.alloc(262), 0, 262, 0)).buffer.toString("latin1");
    if (start.startsWith("PK") || start.startsWith("PK")) return "zip";
    const others = ["\x8B", "(\xB5/\xFD", "\xFD7zXZ", "7z\xBC\xAF"];
    return others.some((magic) => start.startsWith(magic)) || start.endsWith("ustar") ? "other" : void 0;
  } finally {
    await handle.close();
  }
}
async function examinePath(path) {
  const stats = await (0, import_promises.stat)(path);
  const name = (0, import_node_path.basename)((0, import_node_path.resolve)(path));
  if (stats.isDirectory()) return examine(unwrapped(await folderEntries(path), name));
  const packed = stats.isFile() ? await packing(path) : void 0;
  if (packed === "other") throw new Error("it is an archive, but not a zip; unpack it and name the folder");
  if (packed === "zip") {
    const { withZipEntries } = await import("./zip-5N4PKRBZ.js");
    return withZipEntries(path, stats.size, (entries) => examine(unwrapped(entries, name.replace(/\.zip$/i, ""))));
  }
  if (stats.isFile() && stats.size === 0) throw new Error("it is empty");
  return { ...await diagnoseLogs([fileEntry(path, name)]), findings: [] };
}

// src/cli/diagnose.ts
var UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
var REASONS = { ENOENT: "there is no such file or folder", EACCES: "permission denied" };
function asText(result) {
  const { cause, confidence, retryable, title, detail, fix, evidence, suspects, stage, node, config, findings } = result;
  if (cause === "none") return [`${title} (none)
${detail}`, ...findings.map(describeFinding)].join("\n\n");
  const rows = {
    Stage: stage,
    Node: node,
    Config: config && `${config.file ?? "inline"}, line ${config.line}`,
    Retry: retryable ? "may help" : "will not help",
    More: causeUrl(cause)
  };
  const list = (heading, items) => items.length > 0 ? [[heading, ...items.map((item) => `  ${item}`)].join("\n")] : [];
  return [
    `${title} (${cause}${cause === "unknown" ? "" : `, ${confidence}`})
${detail}`,
    `Fix: ${fix}`,
    ...list(
      "Evidence:",
      evidence.map(({ file, line, text }) => `${file}:${line}: ${text}`)
    ),
    ...list("Suspects:", suspects),
    Object.entries(rows).flatMap(([name, value]) => value ? `${`${name}:`.padEnd(8)}${value}` : []).join("\n")
  ].join("\n\n");
}
function asJson(result) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(result, null, 2).replace(UNPRINTABLE, escape).replaceAll("##[", `##${escape("[")}`);
}
function printable(text) {
  return inert(text.replace(UNPRINTABLE, " "));
}
async function diagnoseCommand(path, json) {
  try {
    const result = await examinePath(path);
    return json ? asJson(result) : printable(asText(result));
  } catch (error) {
    const { code = "", message } = error;
    throw new Error(printable(`Cannot read ${path}: ${REASONS[code] ?? message}.`), { cause: error });
  }
}
export {
  diagnoseCommand
};
