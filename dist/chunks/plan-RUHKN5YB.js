import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  INPUT_NAMES,
  didYouMean,
  makePlan,
  quoted,
  readSettings
} from "./chunk-IFFQZKGU.js";
import {
  formatDuration,
  require_dist
} from "./chunk-QDVOCHAN.js";
import {
  failure
} from "./chunk-VZCLCES2.js";
import "./chunk-U3DZV7V7.js";
import "./chunk-YHCEP7L5.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/plan.ts
var import_yaml = __toESM(require_dist(), 1);
async function planCommand(assignments, json) {
  const inputs = parseAssignments(assignments);
  const settings = readSettings((name) => inputs.get(name) ?? "", process.cwd());
  const { plan } = await makePlan(settings);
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
function parseAssignments(assignments) {
  const inputs = /* @__PURE__ */ new Map();
  const problems = [];
  for (const assignment of assignments) {
    const [name = "", ...value] = assignment.split("=");
    if (value.length === 0) problems.push(`${quoted(name)} is not of the form input=value.`);
    else if (INPUT_NAMES.some((known) => known === name)) inputs.set(name, value.join("="));
    else problems.push(`${quoted(name)} is not an input.${didYouMean(name, INPUT_NAMES)}`);
  }
  if (problems.length === 0) return inputs;
  throw failure("input-invalid", problems.join("\n"), { fix: `The inputs are: ${INPUT_NAMES.join(", ")}.` });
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
