import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  clock
} from "./chunk-LF5OP5LB.js";

// src/inspect/describe.ts
var TITLES = {
  "api-server-down": "No answer",
  "bad-status": "Not working",
  "container-config": "Container cannot be created",
  "container-start": "Container cannot start",
  forbidden: "Denied by the API server",
  "init-waiting": "Init container still waiting",
  "no-load-balancer": "No address",
  "oom-killed": "Out of memory"
};
function titleOf({ problem, title }) {
  return title ?? TITLES[problem] ?? problem.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
}
function pastnessOf({ gone, until }) {
  if (gone) return `gone, last seen at ${clock(until)}`;
  return until && `passed at ${clock(until)}`;
}
function indented(lines) {
  return lines.flatMap((line) => line.trimEnd().split("\n")).map((line) => `  ${line}`);
}
function describeFinding(finding) {
  const { object, problem, detail, fix, lastLines, affected = [], evidence = [] } = finding;
  const past = pastnessOf(finding);
  const body = [
    detail,
    ...lastLines.map((line) => `| ${line}`),
    ...evidence.map(({ file, line }) => `Log: ${file}:${line}`),
    ...affected.map((line) => `Also: ${line}`),
    `Fix: ${fix}`
  ];
  return [`${problem}: ${object}${past ? ` (${past})` : ""}`, ...indented(body)].join("\n");
}

// src/diagnosis/docs-link.ts
var PAGE = "https://github.com/org/kind-setup/blob/v1/docs/causes.md";
function causeUrl(cause) {
  return cause === "none" ? PAGE : `${PAGE}#${encodeURIComponent(cause)}`;
}

export {
  titleOf,
  pastnessOf,
  indented,
  describeFinding,
  causeUrl
};
