import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withInput
} from "./chunk-2YHMEHTY.js";
import "./chunk-7VIUEHM6.js";
import "./chunk-JIYDZJFX.js";
import "./chunk-IJMJMX5S.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-ZAMLZS33.js";
import {
  inert
} from "./chunk-DZEALG4R.js";
import "./chunk-PGHH2Z4N.js";
import {
  causeUrl,
  describeFinding
} from "./chunk-ZLBNYALI.js";
import "./chunk-7FXH26RZ.js";
import "./chunk-LF5OP5LB.js";
import "./chunk-AZ4FXNZE.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-3VC5GVN7.js";
import "./chunk-46OQZG46.js";
import "./chunk-DNMGOZCY.js";
import "./chunk-ZFP2TXWC.js";
import "./chunk-7JGWV4Y7.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import "./chunk-5XWL5JNG.js";

// src/cli/diagnose.ts
var UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
var REASONS = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission denied",
  EISDIR: "it is a folder"
};
function list(heading, items) {
  return items.length > 0 ? [[heading, ...items.map((item) => `  ${item}`)].join("\n")] : [];
}
function describeResult(result) {
  const { cause, confidence, retryable, title, detail, fix, evidence, suspects, stage, node, config, findings } = result;
  if (cause === "none")
    return [`${title}${findings.length > 0 ? "" : " (none)"}
${detail}`, ...findings.map(describeFinding)];
  const rows = {
    Stage: stage,
    Node: node,
    Config: config && `${config.file ?? "inline"}, line ${config.line}`,
    Retry: retryable ? "may help" : "will not help",
    More: causeUrl(cause)
  };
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
  ];
}
function asText(result) {
  const { job, jobs = [], unread = [] } = result;
  const outcome = jobs.find(({ name }) => name === job)?.outcome;
  const others = jobs.filter(({ name }) => name !== job);
  return [
    ...job ? [`Job: ${job} (${outcome})`] : [],
    ...describeResult(result),
    ...list(
      "Other jobs:",
      others.map(
        ({ name, outcome: outcome2, title, cause }) => `${name} (${outcome2}): ${title}${cause === "none" ? "" : ` (${cause})`}`
      )
    ),
    ...list("Not read:", unread)
  ].join("\n\n");
}
function asJson(result) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(result, null, 2).replace(UNPRINTABLE, escape).replaceAll("##[", `##${escape("[")}`);
}
function printable(text) {
  return inert(text.replace(UNPRINTABLE, " "));
}
async function orExplain(what, work) {
  try {
    return await work();
  } catch (error) {
    const { code = "", message } = error;
    throw new Error(printable(`Cannot ${what}: ${REASONS[code] ?? message}.`), { cause: error });
  }
}
async function diagnoseCommand(path, json, html) {
  if (html === "") throw new Error("--html needs the name of a file, such as report.html.");
  const pages = html === void 0 ? void 0 : await import("./of-input-IF4S5HO3.js");
  const { result, page } = await orExplain(
    `read ${path === "-" ? "standard input" : path}`,
    () => withInput(path, async (job) => ({ result: job.result, page: await pages?.pageOfInput(job) }))
  );
  if (pages && page && html) await orExplain(`write the page to ${html}`, () => pages.savePage(html, page));
  return json ? asJson(result) : printable(asText(result) + (html ? `

The page is in ${html}` : ""));
}
export {
  diagnoseCommand
};
