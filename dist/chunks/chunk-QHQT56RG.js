import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ownerOf
} from "./chunk-H33OS5KW.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cluster/recorder/files.ts
var RECORDER_FOLDER = "recorder";
var STATUS_FILE = "status.json";
var SOCKET_FILE = "socket";
var ERRORS_FILE = "errors.log";

// src/cluster/creators.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var JOB_VARIABLES = ["RUNNER_TEMP", "GITHUB_RUN_ID"];
function isNewIn({ since }, node) {
  return !ownerOf(node) && Date.parse(node.Created) >= Date.parse(since);
}
function read(pid, file) {
  try {
    return (0, import_node_fs.readFileSync)(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}
function isOfThisJob(pid, env) {
  const variables = read(pid, "environ").split("\0");
  if (variables.some((variable) => variable.startsWith("RUNNER_TEMP="))) {
    return JOB_VARIABLES.every((name) => variables.includes(`${name}=${env[name]}`));
  }
  const parent = /^PPid:\s*([1-9]\d*)/m.exec(read(pid, "status"))?.[1];
  return parent ? isOfThisJob(parent, env) : void 0;
}
function creationsUnderWay(env) {
  const pids = (0, import_node_fs.existsSync)("/proc/self") ? (0, import_node_fs.readdirSync)("/proc").filter((name) => /^\d+$/.test(name)) : [];
  return pids.flatMap((pid) => {
    const words = read(pid, "cmdline").split("\0");
    const at = words.findIndex((word, index) => (0, import_node_path.basename)(word) === "kubeadm" && words[index + 1] === "init");
    const node = words[at - 1];
    if (!node || !words.slice(0, at).includes("exec")) return [];
    const ours = isOfThisJob(pid, env);
    return ours === void 0 ? [] : { node, ours };
  });
}

export {
  RECORDER_FOLDER,
  STATUS_FILE,
  SOCKET_FILE,
  ERRORS_FILE,
  isNewIn,
  creationsUnderWay
};
