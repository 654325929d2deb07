import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  judgeStored
} from "./chunk-IJMJMX5S.js";
import {
  isNamed
} from "./chunk-PGHH2Z4N.js";
import {
  NO_LOGS,
  diagnoseLogs,
  logsOf
} from "./chunk-7FXH26RZ.js";
import {
  CLUSTER_FOLDER,
  DIAGNOSIS_FILE,
  FORMAT_VERSION,
  HOST_FILE,
  INPUTS_FILE,
  MANIFEST_FILE,
  PLAN_FILE
} from "./chunk-LF5OP5LB.js";
import {
  nothingFailed
} from "./chunk-AZ4FXNZE.js";
import {
  MAX_JSON_BYTES,
  formatSize
} from "./chunk-UTDWYMB2.js";
import {
  decodeStream
} from "./chunk-KF4TA52Q.js";
import {
  ACTION_CAUSES
} from "./chunk-DNMGOZCY.js";

// src/bundle/read/artifact.ts
async function readJson(entries, path, shape) {
  const entry = entries.find((candidate) => candidate.path === path);
  if (!entry) return void 0;
  let text = "";
  for await (const chunk of decodeStream(await entry.open())) {
    text += chunk;
    if (text.length > MAX_JSON_BYTES) throw new Error(`its ${path} is over the limit of ${formatSize(MAX_JSON_BYTES)}`);
  }
  try {
    const value = JSON.parse(text);
    const typeOf = (field) => Array.isArray(field) ? "array" : field === null ? "null" : typeof field;
    return Object.entries(shape).every(([key, type]) => typeOf(value[key]) === type) ? value : void 0;
  } catch {
    return void 0;
  }
}
async function readFacts(entries) {
  return {
    plan: await readJson(entries, PLAN_FILE, { kindVersion: "string", nodes: "array", config: "object" }),
    use: await readJson(entries, INPUTS_FILE, { workspace: "string", inputs: "object" }),
    host: await readJson(entries, HOST_FILE, { sysctls: "object", images: "array" })
  };
}
function readManifest(entries) {
  return readJson(entries, MANIFEST_FILE, { formatVersion: "number" });
}
function readState(entries) {
  const shape = { containers: "array", pods: "array", events: "array" };
  return readJson(entries, `${CLUSTER_FOLDER}/state.json`, shape);
}
async function examineCluster(entries) {
  const state = await readState(entries);
  if (!state) return { ...nothingFailed("The artifact holds no readable record of the cluster's state."), findings: [] };
  const { headline, checked, findings } = judgeStored(state);
  return { ...nothingFailed(checked.join(" ") || headline), title: headline.replace(/\.$/, ""), findings };
}
async function examine(entries) {
  const manifest = await readManifest(entries);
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
  if (logs.length === 0 && !stored) throw new Error(NO_LOGS);
  const found = await diagnoseLogs(logs, await readFacts(entries));
  if (stored?.evidence.length === 0 && stored.cause !== "unknown") return { ...stored, findings: [] };
  return { ...isNamed(found) ? found : stored ?? found, findings: [] };
}

export {
  readFacts,
  readManifest,
  readState,
  examine
};
