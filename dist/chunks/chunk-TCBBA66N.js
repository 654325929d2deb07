import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  leavesOf
} from "./chunk-KZZYX5ME.js";
import {
  assignmentSpans,
  isDescriptive,
  isSecretValue,
  readsAsName,
  redactor,
  secrecyOf
} from "./chunk-TQDFWSLW.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/redact/config-secrets.ts
var import_yaml = __toESM(require_dist(), 1);
var PRIVATE_PLACE = /[./]["']?(?:headers?|auths?|extraEnvs|env)["']?(?:[./]|$)/i;
var TOML_TABLE = /^[ \t#]*\[{1,2}([^\]\n]{1,512})\]{1,2}[ \t]*(?:#.*)?$/;
var TOML_KEY = /((?:[\w.-]|"[^"\n]{1,256}"|'[^'\n]{1,256}'){1,256})[ \t]{0,40}=/;
var TOML_STRING = /"""([^]{0,8192}?)"""|'''([^]{0,8192}?)'''|"((?:[^"\\\n]|\\.){0,8192})"?|'([^'\n]{0,8192})'?/;
var TOML_TOKEN = new RegExp(
  [TOML_TABLE, TOML_KEY, /([{}])/, TOML_STRING, /([\w.+/-]+)/].map(({ source }) => source).join("|"),
  "gm"
);
function tomlLeaves(toml) {
  const leaves = [];
  let tables = [];
  let key = "";
  let valueAt = -1;
  for (const { 0: token, 1: table, 2: nextKey, 3: brace, 8: bare, index, ...groups } of toml.matchAll(TOML_TOKEN)) {
    const string = groups[4] ?? groups[5] ?? groups[6] ?? groups[7];
    const value = string ?? (index - valueAt <= 2 ? bare : void 0);
    if (table) [tables, key] = [[table], ""];
    else if (nextKey) [key, valueAt] = [nextKey, index + token.length];
    else if (brace) tables = brace === "{" ? [...tables.slice(-16), key] : tables.slice(0, -1);
    else if (value && key) {
      const name = key.replace(/["']/g, "").split(".").at(-1) ?? "";
      const path = ["", ...tables, key].join(".");
      for (const form of /* @__PURE__ */ new Set([value.trim(), value.replace(/\\(["\\])/g, "$1").trim()]))
        leaves.push({ path, name, value: form });
    }
  }
  return leaves;
}
function yamlLeaves(yaml) {
  try {
    return leavesOf((0, import_yaml.parseDocument)(yaml, { logLevel: "silent" }).toJS());
  } catch {
    return [];
  }
}
function isCredential({ path, name, value }) {
  if (isSecretValue(name, value)) return true;
  if (!PRIVATE_PLACE.test(path) || isDescriptive(name)) return false;
  return /headers?/i.test(path) || secrecyOf(name) !== void 0 || !readsAsName(value);
}
function withParts({ name, value }) {
  const parts = [
    /^[\w-]+ (\S+)$/.exec(value)?.[1] ?? [],
    assignmentSpans(value).map((span) => value.slice(...span))
  ].flat();
  return [value, ...parts].map((part) => ({ name, value: part }));
}
function leavesInPatches(leaves) {
  return leaves.flatMap((leaf) => {
    if (leaf.name === "containerdConfigPatches") return tomlLeaves(leaf.value);
    return /Patches/.test(leaf.path) && /patch/i.test(leaf.name) ? yamlLeaves(leaf.value) : [leaf];
  });
}
var MAY_BE_TOML = /^\s*(?:[#["']|[\w.-]+ *=)/;
function secretsInConfig({ plan, use }) {
  const source = plan?.configSource?.text ?? use?.inputs.config ?? "";
  const parsed = leavesInPatches(plan ? leavesOf(plan.config) : yamlLeaves(source));
  const lines = source.split("\n").filter((line) => (plan ? /^\s*[#[]/ : MAY_BE_TOML).test(line));
  return [...parsed, ...tomlLeaves(lines.join("\n"))].filter(isCredential).flatMap(withParts);
}

// src/redact/of-use.ts
function redactorOf(given, learned) {
  let basis = [];
  let redact;
  return (text) => {
    const { facts, clusterSecrets } = learned;
    const now = [facts.use, facts.plan, clusterSecrets];
    if (!redact || now.some((part, at) => part !== basis[at])) {
      const { secrets = [], names } = clusterSecrets ?? {};
      redact = redactor(given, { secrets: [...secrets, ...secretsInConfig(facts)], names });
      basis = now;
    }
    return redact(text);
  };
}

export {
  redactorOf
};
