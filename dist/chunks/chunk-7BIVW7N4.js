import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Session,
  cancellation
} from "./chunk-FMMYEPSQ.js";
import {
  redactorOf
} from "./chunk-TCBBA66N.js";
import {
  contained
} from "./chunk-LU6OWLYF.js";
import {
  Timeline
} from "./chunk-MN6KP6NH.js";
import {
  inert,
  messageOf
} from "./chunk-DZEALG4R.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  addPath,
  endGroup,
  error,
  exportVariable,
  getInput,
  getState,
  info,
  saveState,
  setOutput,
  startGroup,
  warning
} from "./chunk-JVE77FCD.js";
import {
  require_crypto
} from "./chunk-2UWZTRDL.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/action/runner.ts
var import_promises = __toESM(require_promises(), 1);

// src/action/artifact-name.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var MAX_DESCRIPTION_LENGTH = 100;
function withRandomSuffix(name) {
  return `${name}-${(0, import_node_crypto.randomBytes)(4).toString("hex")}`;
}
function valuesIn(value) {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(valuesIn);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}
function matrixValues(matrix) {
  try {
    return valuesIn(JSON.parse(matrix ?? "null"));
  } catch {
    return [];
  }
}
function artifactName({ settings, facts }, matrix, phase, redact) {
  if (settings.artifactName) return redact(settings.artifactName).replace(/["\\/:<>|*?\p{Cc}]/gu, "-");
  const { GITHUB_JOB, GITHUB_RUN_ATTEMPT = "1" } = process.env;
  const cluster = facts.plan?.clusterName;
  const description = ["kind-logs", GITHUB_JOB, ...matrixValues(matrix), cluster === "kind" ? void 0 : cluster].flatMap((word) => word ? [redact(word)] : []).join("-").replace(/[^\w.]+/g, "-").slice(0, MAX_DESCRIPTION_LENGTH).replace(/-$/, "");
  const rerun = GITHUB_RUN_ATTEMPT === "1" ? "" : `-run${GITHUB_RUN_ATTEMPT}`;
  return withRandomSuffix(`${description}-${phase}${rerun}`);
}

// src/action/upload.ts
var DEFAULT_DEADLINE_MS = 9e4;
var DEADLINE_UNDER_ACT_MS = 5e3;
function artifactUrl(id) {
  const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  if (id === void 0 || !GITHUB_REPOSITORY || !GITHUB_RUN_ID) return void 0;
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`;
}
async function send({ files, folder }, options) {
  const { default: client, GHESNotSupportedError } = await import("./artifact-X7FCQCD3.js");
  async function sendAs(name) {
    const { id } = await client.uploadArtifact(name, files, folder, { retentionDays: options.retentionDays });
    return { name, url: artifactUrl(id) };
  }
  try {
    return await sendAs(options.name);
  } catch (error2) {
    if (messageOf(error2).includes("(409)")) return sendAs(withRandomSuffix(options.name));
    if (!(error2 instanceof GHESNotSupportedError)) throw error2;
    throw new Error("GitHub Enterprise Server does not support this artifact API", { cause: error2 });
  }
}
async function uploadArtifact(staged, options) {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
    throw new Error("this runner offers no artifact service");
  }
  const deadlineMs = process.env.ACT ? DEADLINE_UNDER_ACT_MS : options.deadlineMs ?? DEFAULT_DEADLINE_MS;
  return contained(() => send(staged, options), deadlineMs);
}

// src/action/runner.ts
function at(place) {
  return place?.file ? { file: place.file, startLine: place.line } : {};
}
function runnerLog(secrets, learned = { facts: {} }) {
  const redact = redactorOf(secrets, learned);
  let isInGroup = false;
  return {
    phase(title) {
      if (isInGroup) endGroup();
      isInGroup = title !== void 0;
      if (title) startGroup(title);
    },
    info: (text) => info(inert(redact(text))),
    warn: (text, place) => warning(inert(redact(text)), at(place)),
    error: (text, title, place) => error(inert(redact(text)), { ...title && { title }, ...at(place) })
  };
}
function runnerCaller(matrix) {
  return {
    setOutputs(outputs) {
      for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
    },
    exportVariable,
    addPath,
    async addToSummary(markdown) {
      if (process.env.GITHUB_STEP_SUMMARY) await (0, import_promises.appendFile)(process.env.GITHUB_STEP_SUMMARY, markdown);
    },
    keep: (staged, context, phase, redact) => uploadArtifact(staged, {
      name: artifactName(context, matrix, phase, redact),
      retentionDays: context.settings.artifactRetentionDays,
      deadlineMs: context.deadlineMs
    })
  };
}
function savedState() {
  const saved = getState("run");
  return saved ? JSON.parse(saved) : void 0;
}
function useInJob(state) {
  const secrets = [getInput("token")].filter(Boolean);
  const session = new Session(state, (record) => saveState("run", JSON.stringify(record)));
  return {
    log: runnerLog([...secrets, ...state.report.redact], session),
    signal: cancellation(),
    env: process.env,
    timeline: new Timeline(),
    session,
    caller: runnerCaller(state.matrix),
    secrets,
    mayEditHosts: true
  };
}
async function exit(succeeded) {
  await new Promise((flushed) => process.stdout.write("", flushed));
  process.exit(succeeded ? 0 : 1);
}

export {
  savedState,
  useInJob,
  exit
};
