import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseAssignments
} from "./chunk-OYUMLJAT.js";
import {
  makePlan
} from "./chunk-E2ES4RFD.js";
import "./chunk-POXSNZQ3.js";
import {
  readSettings
} from "./chunk-PX7BEBUB.js";
import "./chunk-LU6OWLYF.js";
import "./chunk-PDFGXTUC.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import "./chunk-5JD4QR2H.js";
import "./chunk-OHUVZUW2.js";
import {
  Timeline
} from "./chunk-MN6KP6NH.js";
import {
  formatDuration
} from "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-DNMGOZCY.js";
import "./chunk-ZFP2TXWC.js";
import "./chunk-CCB3RCKR.js";
import "./chunk-GHYOV6JR.js";
import "./chunk-7JGWV4Y7.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/plan.ts
var import_yaml = __toESM(require_dist(), 1);
async function planCommand(assignments, json) {
  const inputs = parseAssignments(assignments);
  const settings = readSettings((name) => inputs[name] ?? "", process.cwd());
  const log = { info: console.error, warn: console.error, error: console.error };
  const context = { log, signal: new AbortController().signal, env: process.env, timeline: new Timeline() };
  const { plan } = await makePlan(context, settings);
  const kubectlVersion = settings.kubectlVersion ?? plan.kubernetesVersion;
  if (!json) return describe(plan, kubectlVersion);
  const printed = {
    ...plan,
    kubernetesVersion: plan.kubernetesVersion ?? null,
    kubectlVersion: kubectlVersion ?? null,
    configSource: void 0,
    warnings: plan.warnings.map(({ message }) => message)
  };
  return JSON.stringify(printed, null, 2);
}
function describe(plan, kubectlVersion) {
  const unknown = "not known until the image is pulled";
  const tools = { kind: plan.kindVersion, kubectl: kubectlVersion ?? unknown };
  const cluster = plan.nodes.length > 0 && {
    Kubernetes: plan.kubernetesVersion ?? unknown,
    "Node image": plan.nodeImage,
    Cluster: plan.clusterName,
    Nodes: plan.nodes.map(({ name }) => name).join(", "),
    Wait: formatDuration(plan.waitMs),
    Timeout: formatDuration(plan.timeoutMs)
  };
  const sections = [
    Object.entries({ ...tools, ...cluster }).map(([label, value]) => `${label.padEnd(12)}${value}`).join("\n"),
    plan.warnings.map(({ message }) => `Warning: ${message}`).join("\n"),
    // kind reads YAML 1.1, in which more words need quotes.
    cluster && (0, import_yaml.stringify)(plan.config, { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false }).trimEnd()
  ];
  return sections.filter(Boolean).join("\n\n");
}
export {
  planCommand
};
