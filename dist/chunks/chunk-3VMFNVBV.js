import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  causeUrl
} from "./chunk-ZLBNYALI.js";
import {
  DOING
} from "./chunk-AZ4FXNZE.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  parseJson
} from "./chunk-HYKLN7K2.js";
import {
  redactJson
} from "./chunk-TQDFWSLW.js";
import {
  POD_LOG_PREFIX,
  clip,
  printable
} from "./chunk-46OQZG46.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/bundle/write/redacted-file.ts
var import_promises = __toESM(require_promises(), 1);

// src/bundle/write/limits.ts
var KIB = 1024;
var MIB = 1024 * KIB;
var MAX_LINE_LENGTH = 16 * KIB;
var MAX_FILE_BYTES = 8 * MIB;
var MAX_TOTAL_BYTES = 100 * MIB;
var MAX_FILES = 2e3;
function fileAllowance(sizes) {
  let left = MAX_TOTAL_BYTES;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (Math.min(size, MAX_FILE_BYTES) > share) return share;
    left -= Math.min(size, MAX_FILE_BYTES);
  }
  return MAX_FILE_BYTES;
}

// src/bundle/write/split-lines.ts
var PREFIX = new RegExp(`^${POD_LOG_PREFIX}`);
function withSplitLinesJoined(text) {
  if (!/ std(?:out|err) P /.test(text)) return text;
  const lines = text.split("\n");
  const unfinished = /* @__PURE__ */ new Map();
  for (const [index, line] of lines.entries()) {
    const prefix = PREFIX.exec(line)?.[0];
    if (!prefix) continue;
    const [, stream = "", tag] = prefix.split(" ");
    const first = unfinished.get(stream) ?? index;
    if (first !== index) {
      lines[first] += line.slice(prefix.length);
      lines[index] = prefix;
    }
    if (tag === "P") unfinished.set(stream, first);
    else unfinished.delete(stream);
  }
  return lines.join("\n");
}

// src/bundle/write/redacted-file.ts
var CUT_MARGIN = 8 * 1024;
var START_BYTES = 512;
var UTF_16 = /^\uFFFD{2}.?\0/s;
var OPEN_FLAGS = import_promises.constants.O_RDONLY | import_promises.constants.O_NOFOLLOW | import_promises.constants.O_NONBLOCK;
async function read(handle, position, length) {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.toString("utf8", 0, bytesRead);
}
async function startOf(file) {
  const handle = await (0, import_promises.open)(file.path, OPEN_FLAGS);
  return read(handle, 0, START_BYTES).finally(() => handle.close());
}
function cutLine(line) {
  if (line.length <= MAX_LINE_LENGTH) return line;
  const half = MAX_LINE_LENGTH / 2 - 32;
  return `${line.slice(0, half)} [kind-setup cut ${line.length - 2 * half} characters here] ${line.slice(-half)}`;
}
function cutLongLines(text) {
  return text.split("\n").map(cutLine).join("\n");
}
async function bothEnds(handle, size, allowance, redact) {
  const half = Math.floor(allowance / 2);
  const head = redact(withSplitLinesJoined(await read(handle, 0, half))).slice(0, -CUT_MARGIN);
  const tail = redact(withSplitLinesJoined(await read(handle, size - half, half))).slice(CUT_MARGIN);
  const wholeLinesOfHead = head.includes("\n") ? head.slice(0, head.lastIndexOf("\n")) : head;
  const wholeLinesOfTail = tail.slice(tail.trimEnd().indexOf("\n") + 1);
  const mark = `[kind-setup cut about ${size - 2 * (half - CUT_MARGIN)} bytes here]`;
  return [cutLongLines(wholeLinesOfHead), mark, cutLongLines(wholeLinesOfTail)].join("\n");
}
async function readRedacted(file, allowance, redact) {
  const handle = await (0, import_promises.open)(file.path, OPEN_FLAGS);
  try {
    const namedAsText = /\.(log|txt|json)$/.test(file.name);
    const start = await read(handle, 0, START_BYTES);
    if (namedAsText ? UTF_16.test(start) : start.includes("\0")) return void 0;
    if (file.size > allowance) return { text: await bothEnds(handle, file.size, allowance, redact), cut: true };
    const text = await read(handle, 0, file.size);
    const json = file.name.endsWith(".json") && parseJson(text) !== void 0;
    return { text: json ? redactJson(text, redact) : cutLongLines(redact(withSplitLinesJoined(text))), cut: false };
  } finally {
    await handle.close();
  }
}

// src/bundle/summary/annotation.ts
var MAX_EVIDENCE_LINES = 10;
function configPlace({ file, line }) {
  return file ? `\`${file}\`, line ${line}` : `line ${line} of the inline config`;
}
function whatFailed({ stage, component, node }) {
  if (!stage && !component && !node) return void 0;
  const who = component ? `\`${component}\`` : "It";
  return `${who} failed${node ? ` on \`${node}\`` : ""}${stage ? ` ${DOING[stage]}` : ""}.`;
}
function annotationText(diagnosis) {
  const { cause, title, detail, fix, config, evidence } = diagnosis;
  const [first] = evidence;
  const lines = [
    clip(title, 150),
    clip(detail, 1400),
    clip(whatFailed(diagnosis) ?? "", 200),
    first && `${clip(first.file, 200)}:${first.line}: ${clip(first.text, 600)}`,
    config && clip(`It comes from ${configPlace(config)}.`, 200),
    fix && `Fix: ${clip(fix, 1e3)}`,
    causeUrl(cause)
  ];
  return lines.filter(Boolean).join("\n");
}
function evidenceLines({ evidence, suspects }) {
  return [
    ...evidence.slice(0, MAX_EVIDENCE_LINES).map(({ file, line, text }) => clip(`${file}:${line}: ${text}`, 1e3)),
    ...suspects.map((suspect) => clip(`Suspect: ${suspect}`, 1e3))
  ];
}

// src/bundle/summary/markdown.ts
var MAX_CODE_LENGTH = 700;
var MAX_PROSE_LENGTH = 1200;
var MAX_LINES = 30;
var WORD_AND_PUNCTUATION = /^([("']{0,3})(.*?)([)"'.,;:!?]{0,4})$/su;
var HARMLESS_CHARACTERS = /^[\p{L}\p{M}\p{N}'"(),.;/%+=!?…’–—-]*$/u;
var LINKABLE = new RegExp("\\.\\p{L}{2}|www\\.|gh-\\d|[\\da-f]{7}", "iu");
var LIST_OR_RULE = /^(?:[-+=]|\d+[.)](?: |$))/;
function oneLine(text, length) {
  return clip(printable(text).replace(/\s+/g, " ").trim(), length);
}
function code(text) {
  return `\`${oneLine(text, MAX_CODE_LENGTH).replaceAll("`", "'") || " "}\``;
}
function wordPieces(word) {
  const [, before = "", core = "", after = ""] = WORD_AND_PUNCTUATION.exec(word) ?? [];
  if (word === " " || HARMLESS_CHARACTERS.test(core) && !LINKABLE.test(core + after)) {
    return [{ text: word, code: false }];
  }
  return [
    { text: before, code: false },
    { text: core, code: true },
    { text: after, code: false }
  ];
}
function inline(text) {
  const line = oneLine(text, MAX_PROSE_LENGTH);
  const pieces = line.split(/(`[^`]+`| )/).filter(Boolean).flatMap((part, index) => {
    if (/^`[^`]+`$/.test(part)) return [{ text: part.slice(1, -1), code: true }];
    return index === 0 && LIST_OR_RULE.test(line) ? [{ text: part, code: true }] : wordPieces(part);
  });
  const merged = [];
  for (const piece of pieces.filter(({ text: text2 }) => text2 !== "")) {
    const last = merged.at(-1);
    if (last?.code === piece.code) last.text += piece.text;
    else merged.push({ ...piece });
  }
  return merged.map((piece) => piece.code ? code(piece.text) : piece.text).join("");
}
function limited(items, limit, render) {
  const shown = items.slice(0, limit).map(render);
  return items.length > limit ? [...shown, `\u2026and ${items.length - limit} more.`] : shown;
}
function paragraph(text) {
  const lines = printable(text).split("\n").filter((line) => line.trim() !== "");
  return limited(lines, MAX_LINES, inline).join("  \n");
}
function codeBlock(lines) {
  const safe = lines.flatMap((line) => printable(line).split("\n")).slice(-MAX_LINES).map((line) => clip(line, MAX_CODE_LENGTH).replaceAll("```", "'''"));
  return ["```text", ...safe, "```"].join("\n");
}
function quote(markdown) {
  return markdown.replace(/^/gm, "> ");
}
function list(items) {
  return items.map((item) => `- ${item}`).join("\n");
}
function link(label, url) {
  return `[${label}](${url.replace(/[^\w:/.#%?=&~-]/g, (character) => `%${Buffer.from(character).toString("hex")}`)})`;
}
function blocks(...parts) {
  return parts.filter(Boolean).join("\n\n");
}

// src/bundle/summary/facts.ts
function cluster({ plan }) {
  if (!plan) return [];
  const nodes = `${plan.nodes.length} ${plan.nodes.length === 1 ? "node" : "nodes"}`;
  const versions = [`kind ${plan.kindVersion}`, plan.kubernetesVersion && `Kubernetes ${plan.kubernetesVersion}`];
  return [
    `**Cluster:** ${code(plan.clusterName)}, ${inline([nodes, ...versions].filter(Boolean).join(", "))}`,
    `**Node image:** ${code(plan.nodeImage)}`
  ];
}
function host({ host: host2 }) {
  if (!host2?.engine) return [];
  const { provider, version, rootless, architecture, cgroupVersion, cpus, memoryBytes } = host2.engine;
  const engine = `${rootless ? "rootless " : ""}${provider} ${version}`;
  const memory = `${(memoryBytes / 2 ** 30).toFixed(1)} GiB`;
  return [`**Host:** ${inline(`${engine}, ${architecture}, cgroup v${cgroupVersion}, ${cpus} CPUs, ${memory}`)}`];
}
function factItems(facts) {
  return [...cluster(facts), ...host(facts)];
}

// src/bundle/write/node-files.ts
var OWN_FOLDER = /^(?:cluster|files|resources|recorded)$/;
var KNOWN_FILES = [
  /^(?:serial|journal|kubelet|containerd|images)\.log$/,
  /^(?:inspect\.json|kubernetes-version\.txt)$/,
  /^pods\/[^/]+\/[^/]+\/\d+\.log(?:\.[\d-]+)?$/,
  /^containers\/[^/]+\.log$/
];
var AUDIT_EVENT = /^\{"kind":"Event","apiVersion":"audit\.k8s\.io\//;
function isKnownByName(name) {
  const [folder = "", ...below] = name.replace(/^attempts\/\d+\//, "").split("/");
  return below.length === 0 || OWN_FOLDER.test(folder) || KNOWN_FILES.some((known) => known.test(below.join("/")));
}
async function safeFiles(files) {
  const safe = [];
  const omitted = [];
  for (const file of files) {
    const mayBeAuditLog = async () => omitted.length < MAX_FILES && AUDIT_EVENT.test(await startOf(file).catch(() => ""));
    if (isKnownByName(file.name) || await mayBeAuditLog()) safe.push(file);
    else omitted.push({ file: file.name, reason: "not known to be safe" });
  }
  return { safe, omitted };
}

export {
  configPlace,
  whatFailed,
  annotationText,
  evidenceLines,
  MAX_FILES,
  fileAllowance,
  withSplitLinesJoined,
  startOf,
  readRedacted,
  isKnownByName,
  safeFiles,
  code,
  inline,
  limited,
  paragraph,
  codeBlock,
  quote,
  list,
  link,
  blocks,
  factItems
};
