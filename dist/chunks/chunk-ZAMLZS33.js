import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  bounded,
  isRecord,
  textOf
} from "./chunk-3VC5GVN7.js";
import {
  PhraseIndex
} from "./chunk-46OQZG46.js";
import {
  CAUSES
} from "./chunk-DNMGOZCY.js";

// src/inspect/known-causes.ts
function causeFinder(causes, accepts) {
  const rules = causes.flatMap(
    (cause) => (CAUSES[cause].signals ?? []).filter((signal) => accepts(signal, cause)).map((signal) => ({ cause, signal }))
  );
  const index = new PhraseIndex(rules.flatMap((rule) => rule.signal.phrases.map((phrase) => [phrase, rule])));
  return (text) => {
    const found = index.find(text);
    if (found.length === 0) return void 0;
    return rules.find(
      (rule) => found.includes(rule) && rule.signal.with?.test(text) !== false && !rule.signal.unless?.test(text)
    );
  };
}
var shortageIn = causeFinder(
  ["inotify-exhausted", "keyring-exhausted", "disk-full", "etcd-slow"],
  (signal, cause) => cause === "etcd-slow" || !signal.likely
);

// src/inspect/kinds.ts
var ADD_ONS = /^(?:gateway|policy)\.networking\.|^\w*snapshot\.storage\.|^autoscaling\./;
function isBuiltIn({ group }) {
  return !group.includes(".") || group.endsWith(".k8s.io") && !ADD_ONS.test(group);
}
function spellingsOf({ kind }) {
  if (/^[A-Z]/.test(kind)) return [kind.toLowerCase()];
  const words = kind.split(/(?=[A-Z])/);
  return words.map((_, first) => words.slice(first).join("").toLowerCase());
}

// src/inspect/logs/gist.ts
var PREFIX = /^(?:[IWEF]\d{4} [\d:.]{8,18} {1,8}\d{1,10} [^ \]]{1,100}\] |(?:time=|ts=)?["[]?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]{8,18}(?:Z|[+-]\d\d:?\d\d| UTC)?["\]]?\s{1,4})/;
function fromJson(text) {
  try {
    const record = JSON.parse(text);
    if (!isRecord(record)) return void 0;
    const error = record.error ?? record.err ?? record.exception;
    const parts = [record.msg ?? record.message, isRecord(error) ? error.message : error].map(textOf);
    return [...new Set(parts)].filter(Boolean).join(": ") || void 0;
  } catch {
    return void 0;
  }
}
function gistOf(text) {
  return bounded(((text.startsWith("{") ? fromJson(text) : void 0) ?? text.replace(PREFIX, "")).trim());
}

// src/inspect/logs/denial.ts
var ESCAPED_QUOTE = /\\+(?:"|u0022)|&quot;/g;
var DENIAL = /(?:[\w./-]{1,200} (?:"[^"]{1,253}" )?is forbidden: )?User "([^"]{1,400})" cannot (\w{1,30}) resource "([^"]{1,200})" in API group "([^"]{0,253})"(?: in the namespace "([^"]{1,63})"| at the cluster scope)?/;
function denialIn(line) {
  if (!line.includes(" in API group ")) return void 0;
  const [text, user = "", verb = "", resource = "", group = "", namespace = ""] = DENIAL.exec(line.replace(ESCAPED_QUOTE, '"')) ?? [];
  return text === void 0 ? void 0 : { text, user, verb, resource, group, namespace };
}

export {
  causeFinder,
  shortageIn,
  isBuiltIn,
  spellingsOf,
  gistOf,
  denialIn
};
