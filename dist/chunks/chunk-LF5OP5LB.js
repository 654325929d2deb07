import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  nameOf
} from "./chunk-3VC5GVN7.js";
import {
  clip,
  duration
} from "./chunk-46OQZG46.js";

// src/bundle/format.ts
var FORMAT_VERSION = 2;
var MANIFEST_FILE = "kind-setup.json";
var PLAN_FILE = "plan.json";
var HOST_FILE = "host.json";
var INPUTS_FILE = "inputs.json";
var DIAGNOSIS_FILE = "diagnosis.json";
var PAGE_FILE = "index.html";
var CLUSTER_FOLDER = "cluster";

// src/inspect/trouble.ts
var MAX_FACT_LENGTH = 400;
var MAX_NAMES = 6;
function troubleOf(object, problem) {
  const over = object.goneAt ? { gone: true, until: object.goneAt } : {};
  return { object: nameOf(object), lastLines: [], subjects: [object], ...over, ...problem };
}
function quoted(text) {
  return `\`${clip(text.replace(/\s+/g, " ").replaceAll("`", "'").trim(), MAX_FACT_LENGTH)}\``;
}
function listed(names) {
  const shown = names.slice(0, MAX_NAMES).map(quoted).join(", ");
  return names.length > MAX_NAMES ? `${shown} and ${names.length - MAX_NAMES} more` : shown;
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function factFirst(detail, fact) {
  const [ours = "", ...quotes] = detail.split("\n");
  const decisive = fact ?? quotes.join(" ");
  if (!decisive) return detail;
  const rest = fact === void 0 && decisive.length <= MAX_FACT_LENGTH ? [] : quotes;
  return [`${ours.replace(/\.$/, "")}: ${quoted(decisive)}.`, ...rest].join("\n");
}
function andAlso(detail, sentence) {
  return sentence ? detail.replace(/\.?(?=\n|$)/, () => `. ${sentence}`) : detail;
}
function clock(time) {
  const date = new Date(time ?? "");
  return Number.isNaN(date.getTime()) ? "an unknown time" : `${date.toISOString().slice(11, 19)} UTC`;
}
function lasting(since, object, cluster) {
  return `for ${duration(cluster.secondsSince(since, object) * 1e3)} (since ${clock(since)})`;
}
function during({ count, at, lastAt }) {
  const span = clock(at) === clock(lastAt) ? `at ${clock(at)}` : `from ${clock(at)} to ${clock(lastAt)}`;
  return `${count === 1 ? "once" : `${count} times`}${at ? ` ${span}` : ""}`;
}

export {
  troubleOf,
  quoted,
  listed,
  counted,
  factFirst,
  andAlso,
  clock,
  lasting,
  during,
  FORMAT_VERSION,
  MANIFEST_FILE,
  PLAN_FILE,
  HOST_FILE,
  INPUTS_FILE,
  DIAGNOSIS_FILE,
  PAGE_FILE,
  CLUSTER_FOLDER
};
