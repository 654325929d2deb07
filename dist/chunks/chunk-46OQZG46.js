import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  CONTROL_PLANE
} from "./chunk-DNMGOZCY.js";

// src/base/text.ts
var COLOUR_CODE = /\u001b\[[\d;?]{0,32}[A-Za-z]/g;
function printable(text) {
  return text.replace(COLOUR_CODE, "").replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
}
function clip(text, length) {
  if (text.length <= length) return text;
  const half = Math.floor((length - 5) / 2);
  return `${text.slice(0, half)} [\u2026] ${text.slice(-half)}`.replace(new RegExp("\\p{Cs}", "gu"), "");
}
function withoutSplitWords(text) {
  return text.includes(" \u2026 ") ? text.replace(/\S{0,256} … \S{0,256}/g, "\u2026") : text;
}
function duration(milliseconds) {
  const seconds = Math.round(milliseconds / 1e3);
  return seconds < 120 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function shellWord(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

// src/redact/spans.ts
var HIDDEN = "***";
function endOfLine(text, from) {
  const lineBreak = /[\r\n]/g;
  lineBreak.lastIndex = from;
  return lineBreak.exec(text)?.index ?? text.length;
}
function hide(text, spans) {
  const merged = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else if (end > start) merged.push([start, end]);
  }
  let result = "";
  let position = 0;
  for (const [start, end] of merged) {
    result += text.slice(position, start) + text.slice(start, end).replace(/[^\r\n]+/g, HIDDEN);
    position = end;
  }
  return result + text.slice(position);
}
function searcher(text, pattern) {
  let search2;
  let next = -1;
  return (from) => {
    if (next < from) {
      search2 ??= new RegExp(pattern.source, "gm");
      next = matchAt(search2, text, from)?.index ?? Infinity;
    }
    return next;
  };
}
var POD_LOG_PREFIX = String.raw`\d{4}-[\dT:.Z+-]{15,32} (?:std(?:out|err) [FP] |(?!std(?:out|err) ))`;
function matchAt(pattern, text, position) {
  pattern.lastIndex = position;
  return pattern.exec(text);
}
function closingQuote(text, from, escapes, quote) {
  let backslashes = 0;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === "\n" || character === "\r") return at;
    const closes = !quote.startsWith('"') || backslashes % (2 * escapes + 2) === escapes;
    if (closes && text.startsWith(quote, at)) return at - escapes;
    backslashes = character === "\\" ? backslashes + 1 : 0;
  }
  return text.length;
}
function allMatches(pattern, text) {
  const matches = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

// src/redact/quoted-specs.ts
var QUOTATIONS = [
  // Older kubelets print the whole `&Container{...}` when it fails to start.
  { opens: /,Image:[^,\s]{0,512},(?=Command:\[)/g, closes: /,TerminationMessagePath:/, multiline: true },
  { opens: /command '/g, closes: /' exited with /, multiline: true, ambiguous: true },
  { opens: /command (?:timed out: )?\\{0,7}"/g, closes: /\\{0,7}" timed out/, ambiguous: true },
  { opens: /lifecycle hook \(\[/g, closes: /\]\) for Container/, multiline: true },
  { opens: / (?:cmd|execCommand)=\[/g, closes: /\](?: containerName=|$)/ },
  { opens: /ExecSync [0-9a-f]{64} '/g, closes: /' from runtime service/, multiline: true },
  { opens: / with command \[/g, closes: /\](?: and timeout|, tty)/, ambiguous: true },
  { opens: /(?:probe failed: |output=")Get \\{0,7}"[^\s"?]{1,512}\?/g, closes: /\\{0,7}"/ },
  { opens: /(?:env\[\d+\]\.value|(?:args|command)\[\d+\]): Invalid value: \\{0,7}"/g, closes: /\\{0,7}": / },
  // containerd prints its config as it starts, which may be of a cluster whose config we never saw.
  { opens: / Headers:map\[/g, closes: /\]\} ImageDecryption:/, ambiguous: true },
  { opens: /"headers\\{0,7}":\{/g, closes: /\}\},\\{0,7}"imageDecryption/, ambiguous: true },
  { opens: /invalid environment variable \\{0,7}"/g, closes: /\\{0,7}"(?::|$)/ }
];
var NEXT_KLOG_RECORD = /\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} /;
function spansOf(text, { opens, closes, multiline, ambiguous }) {
  const spans = [];
  const nextClose = searcher(text, closes);
  const nextLimit = searcher(text, multiline ? NEXT_KLOG_RECORD : /[\r\n]/);
  for (const match of allMatches(opens, text)) {
    const start = match.index + match[0].length;
    if (start <= (spans.at(-1)?.[1] ?? -1)) continue;
    const close = nextClose(start);
    if (close < Infinity && close <= nextLimit(start)) spans.push([start, close]);
    else if (!ambiguous) spans.push([start, endOfLine(text, start)]);
  }
  return spans;
}
function quotedSpecSpans(text) {
  return QUOTATIONS.flatMap((quotation) => spansOf(text, quotation));
}
function withoutQuotedSpecs(text) {
  return hide(text, quotedSpecSpans(text));
}

// src/diagnosis/lines/log-file.ts
var STATE_LOG = "attempt-state.log";
var NODE_FILES = /* @__PURE__ */ new Map([
  ["serial.log", "serial"],
  ["journal.log", "system"],
  ["kubelet.log", "kubelet"],
  ["containerd.log", "containerd"],
  ["inspect.json", "inspect"],
  ["kubernetes-version.txt", "info"]
]);
var INFO_FILE = /^(?:kind-version|(?:docker|podman|nerdctl|finch)-info)\.txt$/;
var NETWORK_POD = /^(?:kindnet|calico-node|cilium(?!-operator|-envoy)|kube-flannel|weave-net|antrea-agent)/;
var SYSTEM_NAMESPACE = /^(?:kube-system|kube-flannel|calico-system|local-path-storage)$/;
function podSource(pod, namespace = "kube-system") {
  if (!SYSTEM_NAMESPACE.test(namespace)) return void 0;
  if (NETWORK_POD.test(pod)) return "cni";
  const component = [...CONTROL_PLANE, "kube-proxy", "coredns"].find((name) => pod.startsWith(name));
  return component ?? (pod.startsWith("local-path") ? "pod" : void 0);
}
function sourceInNode([first = "", second = "", ...rest]) {
  if (!second) return NODE_FILES.get(first) ?? (first.endsWith(".log") ? podSource(first) : void 0);
  if (!/\.log(?:\.[\d-]{1,20})?$/.test(rest.at(-1) ?? second)) return void 0;
  const [one = "", two] = second.split("_");
  if (first === "containers") return podSource(one, two);
  if (first !== "pods") return void 0;
  return two === void 0 ? podSource(rest[0] ?? one) : podSource(two, one);
}
function logFile(path) {
  const [top = "", ...below] = path.split("/");
  if (path === STATE_LOG) return { path, source: "state" };
  if (below.length === 0) {
    return { path, source: INFO_FILE.test(top) ? "info" : top === "inspect.json" ? "inspect" : "kind" };
  }
  const source = top.endsWith("external-load-balancer") ? void 0 : sourceInNode(below);
  return source && { path, source, node: top };
}

// src/diagnosis/lines/clean.ts
var MAX_LINE_LENGTH = 16384;
var ESCAPE = /(?:\x1b|\^\[|␛)\[[0-9;?!]{0,24}[A-Za-z]|\x1b[\]_][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|\x1b\(B|\0/g;
var UNCLEAN = /[\0\x1b␛^\u00a0\r]/;
var RUNNER_STAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z(?: \d\d[OE](?:[ +]|$)| (?!std(?:out|err) [FP])|$)/;
var GH_COLUMNS = /^([^\t]{1,200})\t[^\t]{0,200}\t(?=\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z)/;
var MARGIN = /^(?:(?:\[[^\]]{1,100}\])? {0,8}[|>](?: |$)|##\[[a-z]{1,10}\]|\ufeff)/;
function withoutMargin(text) {
  return MARGIN.test(text) ? text.replace(MARGIN, "").replace(MARGIN, "") : text;
}
function asShown(raw) {
  const text = raw.replace(ESCAPE, "").replaceAll("\xA0", " ").trimEnd();
  return text.slice(text.lastIndexOf("\r") + 1);
}
function cleanLine(raw) {
  let text = raw.slice(0, MAX_LINE_LENGTH).trimEnd();
  if (UNCLEAN.test(text)) text = asShown(text);
  if (text.indexOf("	") > 0) text = text.replace(GH_COLUMNS, "");
  const first = text.charCodeAt(0);
  if (first === 50 || first === 65279) text = text.replace(RUNNER_STAMP, "");
  return withoutMargin(text);
}

// src/diagnosis/phrase-index.ts
var MIN_PHRASE_LENGTH = 10;
var GRAM = 6;
var STRIDE = MIN_PHRASE_LENGTH - GRAM + 1;
var HASH_BITS = 20;
var IGNORE_CASE = 538976288;
var NOTHING = [];
var EVERYDAY = "kubernetes kubelet kubeadm kubeconfig kube-apiserver kube-controller-manager kube-system kind-control-plane containerd container certificate configuration manifest failed to error: creating starting service systemd volume the node image cgroup connection level=info for the";
var buckets = /* @__PURE__ */ new Map();
var hasBucket = new Uint8Array(1 << HASH_BITS - 3);
var encoder = new TextEncoder();
var phraseCount = 0;
var scratch = new Uint8Array(0);
var scratchView = new DataView(scratch.buffer);
var lastText = "";
var lastFound = NOTHING;
function gramAt(bytes, at) {
  const head = bytes.getInt32(at, true) | IGNORE_CASE;
  const tail = bytes.getInt32(at + GRAM - 4, true) | IGNORE_CASE;
  return Math.imul(Math.imul(head, 2246822507) + tail, 2654435761) >>> 32 - HASH_BITS;
}
function standsAt(text, length, phrase, start) {
  if (start < 0 || start + phrase.length > length) return false;
  for (let at = phrase.length - 1; at >= 0; at--) {
    if ((text[start + at] | IGNORE_CASE) !== (phrase[at] | IGNORE_CASE)) return false;
  }
  return true;
}
function search(text) {
  if (scratch.length < text.length * 3) {
    scratch = new Uint8Array(text.length * 6);
    scratchView = new DataView(scratch.buffer);
  }
  const [bytes, view] = [scratch, scratchView];
  const length = encoder.encodeInto(text, bytes).written;
  let found;
  for (let at = 0; at + GRAM <= length; at += STRIDE) {
    const gram = gramAt(view, at);
    if (!(hasBucket[gram >>> 3] & 1 << (gram & 7))) continue;
    for (const { phrase, offset } of buckets.get(gram) ?? NOTHING) {
      if (standsAt(bytes, length, phrase.bytes, at - offset)) (found ??= []).push({ phrase, start: at - offset });
    }
  }
  found?.sort((one, other) => one.start - other.start || one.phrase.order - other.phrase.order);
  return found?.map(({ phrase }) => phrase) ?? NOTHING;
}
function rarestPart(phrase) {
  const text = phrase.toLowerCase();
  for (let at = 0, clear = 0; at + GRAM <= text.length; at++) {
    clear = EVERYDAY.includes(text.slice(at, at + GRAM)) ? 0 : clear + 1;
    if (clear === STRIDE) return at + 1 - STRIDE;
  }
  return text.length - MIN_PHRASE_LENGTH >> 1;
}
var phrasesIn = search;
var PhraseIndex = class {
  constructor(entries) {
    for (const [text, value] of entries) {
      if (text.length < MIN_PHRASE_LENGTH) throw new Error(`The phrase "${text}" is too short to index`);
      const phrase = { index: this, value, bytes: encoder.encode(text), order: phraseCount++ };
      const view = new DataView(phrase.bytes.buffer, phrase.bytes.byteOffset);
      const start = rarestPart(text);
      for (let offset = start; offset < start + STRIDE; offset++) {
        const gram = gramAt(view, offset);
        buckets.set(gram, [...buckets.get(gram) ?? [], { phrase, offset }]);
        hasBucket[gram >>> 3] |= 1 << (gram & 7);
      }
    }
    lastText = "";
    lastFound = NOTHING;
  }
  /** The value of each phrase in the text, once. */
  find(text) {
    if (text !== lastText) {
      lastText = text;
      lastFound = search(text);
    }
    let found;
    for (const { index, value } of lastFound) {
      if (index === this && !found?.includes(value)) (found ??= []).push(value);
    }
    return found ?? NOTHING;
  }
};

export {
  printable,
  clip,
  withoutSplitWords,
  duration,
  shellWord,
  HIDDEN,
  endOfLine,
  hide,
  searcher,
  POD_LOG_PREFIX,
  matchAt,
  closingQuote,
  allMatches,
  quotedSpecSpans,
  withoutQuotedSpecs,
  phrasesIn,
  PhraseIndex,
  STATE_LOG,
  podSource,
  logFile,
  MAX_LINE_LENGTH,
  GH_COLUMNS,
  withoutMargin,
  cleanLine
};
