import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withoutQuotedSpecs
} from "./chunk-46OQZG46.js";

// src/inspect/model.ts
function objectName(kind, namespace, name) {
  return `${kind.toLowerCase()} ${namespace ? `${namespace}/` : ""}${name}`;
}
function nameOf({ kind, namespace, name }) {
  return objectName(kind, namespace, name);
}
function isPod(object) {
  return object.kind === "Pod" && object.group === "";
}
function isDeleted({ containers, engineError }) {
  return containers.length === 0 && engineError === void 0;
}

// src/inspect/conventions.ts
var LEVELS = ["failed", "unwell", "waiting"];
var BAD_WHEN_TRUE = /(?:Fail(?:ed|ing|ures?)|Error(?:s|ed)?|Degraded|Stalled|Pressure|Unavailable|Unhealthy|Unreachable|Invalid|Denied|Rejected|Conflict(?:ed)?|Problem|Lost|Missing|Blocked|Dangling|Remaining|Not(?:Ready|Found|Available|Healthy))$|^(?:Failed|Error|Invalid)[A-Z]/;
var NEGATED = /^No[nt]?(?!Ready|Found|Available|Healthy)[A-Z]/;
var BAD_WHEN_FALSE = /(?:Ready|(?<!Up(?:date|grade)s?)Available|Healthy|Synced|Succe(?:eded|ss|ssful)|Established|Accepted|Admitted|Programmed|Reconciled|Valid|Validated|Resolved(?:Refs)?|Installed|Deployed|Released|Provisioned|Initialized|Bound|Connected|QuotaReserved)$/;
var SUMMARY = /^(?:Ready|Available|Healthy|Succeeded|Complete|Completed)$/;
var FAILURE = /fail(?!over)|err(?:or|$)|^err[A-Z]|invalid|exceeded|not.?found|missing|denied|forbidden|reject|refused|time.?out|timed.?out|back.?off|degraded|unhealthy|crash|broken|abort|unsupported|unable|^(?:lost|red)$/i;
var ON_ITS_WAY = /pending|progress|waiting|(?:creat|initiali[sz]|provision|reconcil|start|deploy|install|issu|updat|upgrad|scal|sett|bootstrapp|prepar)ing|^unknown$|^notready$|MinimumReplicasUnavailable/i;
var ON_PURPOSE = /paus|suspend|disabled|hibernat|^stopped$|scaled.?(?:to.?zero|down)|no.?traffic|^(?:Pod)?Completed$|not.?(?:required|applicable|needed)|AsExpected|^NoErrors?$/i;
var LEFT_OFF = /stopped|not.?(?:configured|enabled)/i;
var WELL = /^(?:ready|running|active|bound|available|healthy|succe\w+|complete\w*|deployed|established|green|ok)$/i;
function complaint(level, state, message, since) {
  return { level, state, message, since, text: message ? `${state}: ${message}` : state };
}
function levelOf({ type, status, reason }, saysItIsWell2) {
  if (BAD_WHEN_TRUE.test(type)) return status === (NEGATED.test(type) ? "False" : "True") ? "failed" : void 0;
  if (type === "Reconciling") return status === "True" && !saysItIsWell2 ? "waiting" : void 0;
  if (status === "True" || ON_PURPOSE.test(reason) || LEFT_OFF.test(reason) && !SUMMARY.test(type)) return void 0;
  const isNeeded = BAD_WHEN_FALSE.test(type);
  if (FAILURE.test(reason) && (isNeeded || !saysItIsWell2 || type === "Progressing")) return "failed";
  if (!isNeeded || saysItIsWell2) return void 0;
  return status !== "False" || ON_ITS_WAY.test(reason) ? "waiting" : "unwell";
}
function saysItIsWell({ conditions, phase, replicas }) {
  const summaries = conditions.filter(({ type }) => SUMMARY.test(type));
  const deciding = summaries.some(({ type }) => type === "Ready") ? summaries.filter(({ type }) => type === "Ready") : summaries;
  if (deciding.length > 0) return deciding.every(({ status }) => status === "True");
  return replicas ? replicas.ready >= replicas.wanted : WELL.test(phase ?? "");
}
function fromConditions(object) {
  const isWell = saysItIsWell(object);
  const conditions = object.conditions.toSorted((a, b) => Number(SUMMARY.test(b.type)) - Number(SUMMARY.test(a.type)));
  return conditions.flatMap((condition) => {
    const { type, status, reason, message, since } = condition;
    const level = levelOf(condition, isWell);
    const state = `${type}=${status}${reason ? ` (${reason})` : ""}`;
    return level ? complaint(level, state, message, since || object.createdAt) : [];
  });
}
function fromPhase(object) {
  const { phase = "", reason, message = "", changedAt, createdAt } = object;
  const level = FAILURE.test(phase) ? "failed" : ON_ITS_WAY.test(phase) && !saysItIsWell(object) ? "waiting" : void 0;
  return level ? [complaint(level, `phase ${phase}${reason ? ` (${reason})` : ""}`, message, changedAt ?? createdAt)] : [];
}
function fromCounts({ replicas, unobserved, changedAt, createdAt }) {
  const since = changedAt ?? createdAt;
  if (unobserved === "spec") return [complaint("waiting", "a status that is older than its spec", "", since)];
  if (!replicas || replicas.ready >= replicas.wanted) return [];
  return [complaint("waiting", `${replicas.ready} of ${replicas.wanted} pods ready`, "", since)];
}
function complaintsOf(object) {
  const all = [...fromCounts(object), ...fromConditions(object), ...fromPhase(object)];
  const counted = object.traits?.paused ? all.filter(({ level }) => level === "failed") : all;
  return counted.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}
function complaintOf(object) {
  return complaintsOf(object)[0];
}
function conditionOf({ conditions }, type) {
  return conditions.find((condition) => condition.type === type);
}

// src/inspect/record/text.ts
var MAX_LENGTH = 2048;
function bounded(text) {
  if (text.length <= MAX_LENGTH) return text;
  return `${text.slice(0, text.lastIndexOf(" ", MAX_LENGTH) + 1)}[cut]`;
}
function textOf(value) {
  return typeof value === "string" ? value : "";
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function messageOf(value) {
  const text = textOf(value);
  return text && bounded(withoutQuotedSpecs(text).trim());
}
function pairsOf(labels) {
  return isRecord(labels) ? Object.entries(labels).map(([key, value]) => `${key}=${textOf(value)}`) : [];
}
function unlessEmpty(items) {
  return items.length > 0 ? items : void 0;
}

// src/inspect/record/history.ts
var MAX_RUNS = 10;
function joinedRuns(earlier, later) {
  const known = new Map(earlier.map((run) => [run.number, run]));
  for (const run of later) {
    if (known.get(run.number)?.exitCode === void 0) known.set(run.number, { ...known.get(run.number), ...run });
  }
  const runs = [...known.values()].sort((a, b) => a.number - b.number);
  return runs.filter((_, index) => index === 0 || index > runs.length - MAX_RUNS);
}
function endsAsBefore({ number, exitCode = 0 }, runs) {
  return exitCode > 0 && exitCode < 128 && runs.some((run) => run.number < number && run.exitCode === exitCode);
}
function withRuns(pod, earlier, later) {
  const runsIn = (version, name) => version?.containers.find((container) => container.name === name)?.runs ?? [];
  const containers = pod.containers.map((container) => {
    const before = runsIn(earlier, container.name);
    const all = joinedRuns(before, runsIn(later, container.name));
    const runs = all.map((run) => {
      const endedBefore = before.some(({ number, exitCode }) => number === run.number && exitCode !== void 0);
      const { deletion } = later;
      const isStopped = !endsAsBefore(run, all) && deletion && run.exitCode !== void 0 && !endedBefore && !(Date.parse(run.finishedAt ?? "") < Date.parse(deletion.since) - 1e3);
      return isStopped ? { ...run, stopped: true } : run;
    });
    return { ...container, runs };
  });
  return { ...pod, containers };
}
function whileDeleted(earlier, later) {
  if (!later.deletion) return later;
  const says = isPod(later) ? "" : bounded(complaintOf(later)?.text ?? "");
  const since = earlier?.deletion?.since ?? later.deletion.since;
  return { ...earlier ?? later, deletion: { ...later.deletion, since, says: says || void 0 } };
}
function updated(earlier, later) {
  const object = whileDeleted(earlier, later);
  if (!isPod(object) || !isPod(later)) return object;
  const before = earlier && isPod(earlier) ? earlier : void 0;
  return withRuns(withPullError(object, before), before, later);
}
function withPullError(pod, earlier) {
  const containers = pod.containers.map((container, index) => {
    const { waiting, image } = earlier?.containers[index] ?? {};
    const backsOff = container.waiting?.reason === "ImagePullBackOff" && waiting?.reason === "ErrImagePull";
    return backsOff && image === container.image ? { ...container, waiting } : container;
  });
  return { ...pod, containers };
}
function gone(object, at) {
  return { ...object, goneAt: at };
}
function hasFailed({ exitCode, stopped }) {
  return exitCode !== void 0 && exitCode !== 0 && !stopped;
}
function isTroubled(object) {
  if (isPod(object)) {
    const isWell = object.ready || object.phase === "Succeeded";
    return !isWell || object.containers.some(({ runs }) => runs.some(hasFailed));
  }
  const lacksAddress = object.traits?.type === "LoadBalancer" && !object.traits.address;
  return lacksAddress || complaintOf(object) !== void 0;
}

export {
  objectName,
  nameOf,
  isPod,
  isDeleted,
  saysItIsWell,
  complaintsOf,
  complaintOf,
  conditionOf,
  bounded,
  textOf,
  isRecord,
  messageOf,
  pairsOf,
  unlessEmpty,
  updated,
  gone,
  hasFailed,
  isTroubled
};
