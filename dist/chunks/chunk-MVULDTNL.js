import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_stream
} from "./chunk-2KNPGQJG.js";
import {
  formatDuration,
  formatImageReference,
  parseImageReference,
  projectOf,
  qualifiedName,
  require_dist,
  require_promises
} from "./chunk-QDVOCHAN.js";
import {
  Analysis,
  CLUSTER_FOLDER,
  DIAGNOSIS_FILE,
  FORMAT_VERSION,
  HIDDEN,
  HOST_FILE,
  MANIFEST_FILE,
  PLAN_FILE,
  causeUrl,
  describeCluster,
  describeFinding,
  endOfLine,
  findProblems,
  hide,
  quotedSpecSpans,
  searcher,
  stateFiles
} from "./chunk-F66BUA5K.js";
import {
  require_promises as require_promises2
} from "./chunk-YFVLG4S2.js";
import {
  SetupFailure,
  diagnosisOf,
  failure
} from "./chunk-VZCLCES2.js";
import {
  inert,
  info,
  messageOf,
  orWarn,
  redactLog,
  warn
} from "./chunk-U3DZV7V7.js";
import {
  error,
  getInput,
  getState,
  isDebug,
  require_child_process,
  require_crypto,
  require_events,
  require_fs,
  require_https,
  require_os,
  require_path,
  saveState,
  setOutput
} from "./chunk-YHCEP7L5.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:readline
var require_readline = __commonJS({
  "builtin:readline"(exports, module) {
    module.exports = __require("node:readline");
  }
});

// builtin:async_hooks
var require_async_hooks = __commonJS({
  "builtin:async_hooks"(exports, module) {
    module.exports = __require("node:async_hooks");
  }
});

// builtin:stream/consumers
var require_consumers = __commonJS({
  "builtin:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

// src/host/children.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var records;
function startTimeOf(pid) {
  try {
    const stat = (0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8");
    return stat.slice(stat.lastIndexOf(")")).split(" ")[20];
  } catch {
    return void 0;
  }
}
function killGroup(pid) {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
  }
}
function recordChildrenIn(folder) {
  (0, import_node_fs.mkdirSync)(folder, { recursive: true });
  records = folder;
}
function trackChild(pid) {
  if (!records || !pid) return () => void 0;
  const file = (0, import_node_path.join)(records, String(pid));
  try {
    (0, import_node_fs.writeFileSync)(file, startTimeOf(pid) ?? "");
  } catch {
  }
  return () => (0, import_node_fs.rmSync)(file, { force: true });
}
function killRecordedChildren(folder) {
  for (const name of (0, import_node_fs.existsSync)(folder) ? (0, import_node_fs.readdirSync)(folder) : []) {
    const file = (0, import_node_path.join)(folder, name);
    if ((0, import_node_fs.readFileSync)(file, "utf8") === startTimeOf(Number(name))) killGroup(Number(name));
    (0, import_node_fs.rmSync)(file);
  }
}

// src/runner/state.ts
function saveState2(state) {
  saveState("run", JSON.stringify(state));
}
function loadState() {
  const saved = getState("run");
  return saved ? JSON.parse(saved) : void 0;
}

// src/runner/run.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// src/report/secrets/assignments.ts
var SECRET_NAME = [
  "pass(?:word|wd|phrase)",
  "_pass",
  "secret",
  "token",
  "auth",
  "credentials?",
  "(?:api|access|secret|private|certificate)[-_]?key",
  "(?:key|certificate|authority)-data",
  "dockerconfigjson"
].join("|");
var VALUE_FIELD = String.raw`,?(?:\s|\\{1,4}n){1,40}\\{0,7}"?value\\{0,7}"?`;
var YAML_BLOCK = String.raw`[|>][-+]?(?:\r?\n|\\{1,4}n) {1,40}`;
var ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_NAME})(?:\\{0,7}["'])?(?:${VALUE_FIELD})?([ \t]{0,40}[:=][ \t]{0,40})(?:${YAML_BLOCK})?`,
  "gi"
);
var SECRET_KEY = new RegExp(`(?:${SECRET_NAME})$`, "i");
var OPENING_QUOTE = /(\\{0,7})("""|'''|["'])/y;
var BARE_VALUE = /[^\s"'`\\]+/y;
var NOT_A_SECRET = /(?:true|false|nil|null|<nil>)(?![^\s"'\\,;)}\]])|[{}[]|&\w{1,64}\{|\w{1,32}:[\s}]/y;
var WORD = /(?:[A-Za-z][a-z']{0,24}|[A-Z]{2,5}|\d{3})(?:(?= \S)|([.,"\\]|\s|$))/y;
var REST_OF_LINE = /[^\r\n]*/y;
function matchAt(pattern, text2, position) {
  pattern.lastIndex = position;
  return pattern.exec(text2);
}
function isSecretName(name) {
  return SECRET_KEY.test(name.slice(-32));
}
function closingQuote(text2, from, escapes, quote3) {
  let backslashes = 0;
  for (let at = from; at < text2.length; at++) {
    const character = text2[at];
    if (character === "\n" || character === "\r") return at;
    const closes = quote3.startsWith("'") || backslashes % (2 * escapes + 2) === escapes;
    if (closes && text2.startsWith(quote3, at)) return at - escapes;
    backslashes = character === "\\" ? backslashes + 1 : 0;
  }
  return text2.length;
}
function isSentence(text2, { 0: assignment, 1: name = "", index }) {
  const afterQuotedName = /^\w+\\*" ?: $/.test(assignment);
  const afterPhrase = /^\w+: $/.test(assignment) && /([a-z] |\/)[a-z-]*$/.test(text2.slice(Math.max(0, index - 32), index));
  const word = afterQuotedName || afterPhrase ? matchAt(WORD, text2, index + assignment.length) : null;
  const goesOn = word?.[1] === void 0;
  return word !== null && (goesOn || !/^pass/i.test(name));
}
function isImageOrHost({ 0: assignment }) {
  return /^(auth|secret|credentials?):$/.test(assignment);
}
function isYamlLine(text2, { 2: separator, index }) {
  const before = text2.slice(Math.max(0, index - 80), index);
  return separator === ": " && /^[ -]*(?:\w[\w.-]*)?$/.test(before.slice(before.lastIndexOf("\n") + 1));
}
function valueOf(text2, assignment) {
  const start = assignment.index + assignment[0].length;
  const [opening, escapes = "", quote3 = ""] = matchAt(OPENING_QUOTE, text2, start) ?? [];
  if (opening) return [start + opening.length, closingQuote(text2, start + opening.length, escapes.length, quote3)];
  if (matchAt(NOT_A_SECRET, text2, start) || isSentence(text2, assignment) || isImageOrHost(assignment)) return void 0;
  const value = matchAt(isYamlLine(text2, assignment) ? REST_OF_LINE : BARE_VALUE, text2, start);
  return value ? [start, start + value[0].length] : void 0;
}
function assignmentSpans(text2) {
  const spans = [];
  let assignment = matchAt(ASSIGNMENT, text2, 0);
  while (assignment) {
    const value = valueOf(text2, assignment);
    if (value) spans.push(value);
    assignment = matchAt(ASSIGNMENT, text2, Math.max(value?.[1] ?? 0, assignment.index + assignment[0].length));
  }
  return spans;
}

// src/report/secrets/credentials.ts
var PATTERNS = [
  // In a URL. `name@sha256:` is an image.
  /:\\?\/\\?\/([^\s/"\\]{1,1024})(?=@(?!sha\d+:))/g,
  // The same with a slash in the password, which people forget to encode. Digits and a slash are a port.
  /:\/\/([^\s/"\\:@,[]{1,128}:(?!\d{1,5}[/,])[^\s"\\@]{1,256})(?=@(?!sha\d+:))/g,
  // A proxy needs no scheme.
  /proxy\\?"?[=:] ?\\?["']?([^\s/"\\:]{1,128}:(?!\\?\/\\?\/)[^\s"\\]{1,256})(?=@)/gi,
  /authorization[\\"']{0,8}[:=][ [\\"']{0,8}(?:bearer|basic|token|negotiate|ntlm) ([^\s"'\\\]]+)/gi,
  // Without the header's name, as long as it is not a word, as in "invalid bearer token".
  /\b(?:[Bb]earer|Basic) (?![A-Za-z][a-z-]{0,24}(?:[^\w+/-]|$))([\w.~+/-]{8,}=*)/g,
  /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*)/g,
  /((?:gh[pousr]_|github_pat_|dckr_[op]at_|glpat-)[\w-]{20,})/g,
  /\b(A[KS]IA[A-Z0-9]{16})\b/g,
  // A kubeadm bootstrap token.
  /(?<![\w./-])([a-z0-9]{6}\.[a-z0-9]{16})(?![\w-]|\.\w)/g,
  /--[a-z-]{0,32}(?:password|token|certificate-key) (?![-<[]|(?:is|or|and|flag|must|string) )([^\s"'\\]+)/g,
  /[?&](?:sig|(?:X-Amz-|X-Goog-)?Signature)=([^\s"'\\&]+)/g
];
function credentialSpans(text2) {
  return PATTERNS.flatMap(
    (pattern) => Array.from(text2.matchAll(pattern), ({ 0: match, 1: secret = "", index }) => {
      const end = index + match.length;
      return [end - secret.length, end];
    })
  );
}

// src/report/secrets/literals.ts
var MIN_LENGTH = 3;
var MIN_BASE64_LENGTH = 6;
function jsonForms(value) {
  const escape = (text2) => JSON.stringify(text2).slice(1, -1);
  const once2 = escape(value);
  const asGoDoes = once2.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  return [once2, escape(once2), escape(escape(once2)), asGoDoes, escape(asGoDoes)];
}
function urlForms(value) {
  const text2 = Buffer.from(value).toString();
  const component = encodeURIComponent(text2);
  const strict = component.replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  const lowerCase = strict.replace(/%../g, (code2) => code2.toLowerCase());
  return [
    encodeURI(text2),
    component,
    strict,
    lowerCase,
    ...[component, strict].map((form) => form.replaceAll("%20", "+"))
  ];
}
function base64Forms(value) {
  const bytes = Buffer.from(value);
  const embedded = [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  );
  return [bytes.toString("base64"), ...embedded].filter((form) => form.length >= MIN_BASE64_LENGTH).flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}
function literalForms(values) {
  const literals = values.flatMap((value) => [value, ...value.split(/[\r\n]/)]).map((value) => value.trim());
  const forms = literals.filter((value) => value.length >= MIN_LENGTH).flatMap((value) => [value, ...jsonForms(value), ...urlForms(value), ...base64Forms(value)]);
  return [...new Set(forms)];
}
function literalSpans(text2, forms) {
  const spans = [];
  for (const form of forms) {
    for (let at = text2.indexOf(form); at >= 0; at = text2.indexOf(form, at + form.length)) {
      spans.push([at, at + form.length]);
    }
  }
  return spans;
}

// src/report/secrets/private-keys.ts
var BEGIN = /-----BEGIN [A-Z0-9 ]{0,32}PRIVATE KEY(?: BLOCK)?-----/g;
var END = /-----END [A-Z0-9 ]{0,32}PRIVATE KEY/;
var MAX_KEY_LENGTH = 32 * 1024;
var BODY_LINE = /(?<=^|[\s"]|\\n)[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?(?=$|["\\])/gm;
function wholeKeys(text2) {
  const spans = [];
  const nextEnd = searcher(text2, END);
  for (const match of text2.matchAll(BEGIN)) {
    const start = match.index + match[0].length;
    if (start <= (spans.at(-1)?.[1] ?? -1)) continue;
    const end = nextEnd(start);
    spans.push([start, end - start <= MAX_KEY_LENGTH ? end : endOfLine(text2, start)]);
  }
  return spans;
}
function strayLines(text2) {
  return [...text2.matchAll(BODY_LINE)].filter(([line]) => /[a-z]/.test(line) && /[A-Z]/.test(line)).map(({ 0: line, index }) => [index, index + line.length]);
}
function privateKeySpans(text2) {
  return [...wholeKeys(text2), ...strayLines(text2)];
}

// src/report/redact.ts
var FINDERS = [credentialSpans, privateKeySpans, assignmentSpans, quotedSpecSpans];
function redactor(values) {
  const forms = literalForms(values);
  return (text2) => hide(text2, [...literalSpans(text2, forms), ...FINDERS.flatMap((find2) => find2(text2))]);
}
var JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*)?|-?\d[\d.eE+-]*/g;
function redactJson(json, redact) {
  let secretAt = -1;
  return json.replace(JSON_TOKEN, (token, string, colon, at) => {
    const text2 = string === void 0 ? token : JSON.parse(string);
    const redacted = at === secretAt && string !== void 0 && text2 !== "" ? HIDDEN : redact(text2);
    if (colon !== void 0 && isSecretName(text2)) secretAt = (at ?? 0) + token.length;
    return redacted === text2 ? token : JSON.stringify(redacted) + (colon ?? "");
  });
}
var OWN_IDS = /* @__PURE__ */ new Set(["cause", "confidence", "problem", "stage"]);
function redactValues(data, redact) {
  const json = JSON.stringify({ data }, (key, value) => {
    if (typeof value !== "string" || OWN_IDS.has(key)) return value;
    return isSecretName(key) && value !== "" ? HIDDEN : redact(value);
  });
  return JSON.parse(json).data;
}

// src/runner/timeline.ts
function seconds(ms) {
  return `${(ms / 1e3).toFixed(2)} s`.padStart(9);
}
var Timeline = class {
  spans = [{ name: "load the action", startMs: 0, endMs: performance.now() }];
  /** Returns the function that ends the phase. */
  start(name) {
    const startMs = performance.now();
    return () => this.spans.push({ name, startMs, endMs: performance.now() });
  }
  async measure(name, work) {
    const end = this.start(name);
    try {
      return await work();
    } finally {
      end();
    }
  }
  render() {
    const rows = this.spans.toSorted((a, b) => a.startMs - b.startMs).map(({ name, startMs, endMs }) => `${seconds(startMs)} ${seconds(endMs - startMs)}  ${name}`);
    const total = `${"".padStart(9)} ${seconds(performance.now())}  total`;
    return ["Where the time went:", "     from      took  phase", ...rows, total].join("\n");
  }
};

// src/runner/run.ts
function jobFolder() {
  return (0, import_node_path2.join)(process.env.RUNNER_TEMP || (0, import_node_os.tmpdir)(), "kind-setup");
}
var Run = class _Run {
  state;
  timeline = new Timeline();
  attempts = [];
  facts = {};
  secrets = [getInput("token")].filter(Boolean);
  constructor(state) {
    this.state = state;
    redactLog(redactor([...this.secrets, ...state.report.redact]));
  }
  static create(report2, matrix) {
    const id = (0, import_node_crypto.randomBytes)(8).toString("hex");
    const folder = (0, import_node_path2.join)(jobFolder(), id);
    return new _Run({ id, folder, phase: "working", report: report2, matrix, cleanup: true, ignoreFailedClean: true });
  }
  static resume(state) {
    const run2 = new _Run(state);
    run2.facts = run2.read("facts.json") ?? {};
    return run2;
  }
  /** While this file exists, the job that owns the cluster may still be using it. */
  get marker() {
    return this.path("in-use");
  }
  get children() {
    return this.path("children");
  }
  begin({ cleanup, ignoreFailedClean }) {
    this.save({ cleanup, ignoreFailedClean });
    (0, import_node_fs2.mkdirSync)(jobFolder(), { recursive: true });
    (0, import_node_fs2.mkdirSync)(this.state.folder, { mode: 448 });
    (0, import_node_fs2.writeFileSync)(this.marker, "");
    recordChildrenIn(this.children);
  }
  /** Call before acting, so that post can undo the act even if main is killed during it. */
  save(changes) {
    saveState2(Object.assign(this.state, changes));
  }
  learn(facts) {
    this.write("facts.json", Object.assign(this.facts, facts));
  }
  path(...names) {
    return (0, import_node_path2.join)(this.state.folder, ...names);
  }
  write(name, value) {
    (0, import_node_fs2.writeFileSync)(this.path(name), JSON.stringify(value, null, 2));
    return this.path(name);
  }
  read(name) {
    const text2 = (0, import_node_fs2.existsSync)(this.path(name)) ? (0, import_node_fs2.readFileSync)(this.path(name), "utf8") : "";
    return text2.endsWith("}") ? JSON.parse(text2) : void 0;
  }
  reportContext(folder, deadlineMs) {
    const { state, facts, secrets } = this;
    return { settings: state.report, matrix: state.matrix, folder, facts, secrets, deadlineMs };
  }
};

// src/cluster/evidence.ts
var import_node_fs7 = __toESM(require_fs(), 1);
var import_node_path7 = __toESM(require_path(), 1);

// src/host/process.ts
var import_node_child_process = __toESM(require_child_process(), 1);
var import_node_fs3 = __toESM(require_fs(), 1);
var import_node_path3 = __toESM(require_path(), 1);
var import_node_readline = __toESM(require_readline(), 1);
var import_node_stream = __toESM(require_stream(), 1);
var KEPT_CHARACTERS = 8 * 1024 * 1024;
var DRAIN_MS = 500;
function capture(stream, onLine) {
  let text2 = "";
  stream.setEncoding("utf8").on("data", (chunk) => {
    text2 += chunk;
    if (text2.length > 2 * KEPT_CHARACTERS) text2 = text2.slice(-KEPT_CHARACTERS);
  });
  if (onLine) (0, import_node_readline.createInterface)({ input: stream, crlfDelay: Infinity }).on("line", onLine);
  return () => text2;
}
async function run(command, args, options) {
  const { signal, input = "" } = options;
  signal?.throwIfAborted();
  const child = (0, import_node_child_process.spawn)(command, args, { env: options.env, detached: true });
  const untrack = trackChild(child.pid);
  const stdout = capture(child.stdout, options.onLine);
  const stderr = capture(child.stderr, options.onLine);
  const kill = () => killGroup(child.pid);
  let problem = "";
  const source = typeof input === "string" ? import_node_stream.Readable.from([input]) : input;
  source.on("error", (error2) => {
    problem = error2.message;
    kill();
  });
  source.pipe(child.stdin).on("error", () => source.destroy());
  let timedOut = false;
  const deadline = setTimeout(() => {
    timedOut = true;
    kill();
  }, options.timeoutMs);
  signal?.addEventListener("abort", kill);
  const code2 = await new Promise((done) => {
    child.on("close", done);
    child.on("exit", (exitCode) => setTimeout(() => setImmediate(done, exitCode), DRAIN_MS).unref());
    child.on("error", (error2) => {
      problem = error2.message;
      done(null);
    });
  });
  if (code2 !== 0) kill();
  clearTimeout(deadline);
  signal?.removeEventListener("abort", kill);
  untrack();
  signal?.throwIfAborted();
  return { ok: code2 === 0, timedOut, stdout: stdout(), stderr: stderr() + problem };
}
function outputOf(result) {
  return `${result.stdout}
${result.stderr}`.trim();
}
function findOnPath(name) {
  const candidates = (process.env.PATH ?? "").split(import_node_path3.delimiter).filter(Boolean);
  return candidates.map((folder) => (0, import_node_path3.resolve)(folder, name)).find((file) => {
    try {
      (0, import_node_fs3.accessSync)(file, import_node_fs3.constants.X_OK);
      return (0, import_node_fs3.statSync)(file).isFile();
    } catch {
      return false;
    }
  });
}
function runAsRoot(command, args) {
  const options = { timeoutMs: 1e4 };
  return process.getuid?.() === 0 ? run(command, args, options) : run("sudo", ["-n", command, ...args], options);
}

// src/cluster/shim.ts
var import_node_fs6 = __toESM(require_fs(), 1);
var import_node_path6 = __toESM(require_path(), 1);

// src/cluster/ownership.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_fs5 = __toESM(require_fs(), 1);
var import_node_os2 = __toESM(require_os(), 1);
var import_node_path5 = __toESM(require_path(), 1);

// src/host/containers.ts
var KIND_CLUSTER_LABEL = "io.x-k8s.kind.cluster";
async function inspectContainers(engine, names) {
  if (names.length === 0) return [];
  const { ok, stdout, stderr } = await engine.try(["container", "inspect", ...names]);
  if (!ok && !/no such (container|object)/i.test(stderr))
    throw new Error(`Could not inspect containers: ${stderr.trim()}`);
  const containers = JSON.parse(stdout.trim() || "[]");
  return containers.map((container) => ({ ...container, Name: container.Name.replace(/^\//, "") }));
}
async function containerIds(engine, labels) {
  const filters = labels.flatMap((label) => ["--filter", `label=${label}`]);
  return (await engine.run(["ps", "--all", "--quiet", ...filters])).split("\n").filter(Boolean);
}
async function findContainers(engine, labels) {
  return inspectContainers(engine, await containerIds(engine, labels));
}
async function removeContainers(engine, labels) {
  const ids = await containerIds(engine, labels);
  if (ids.length > 0 && engine.provider === "podman") await engine.try(["kill", ...ids]);
  if (ids.length > 0) await engine.run(["rm", "--force", "--volumes", ...ids]);
}
function kindNetwork(engine) {
  return process.env[`KIND_EXPERIMENTAL_${engine.provider.toUpperCase()}_NETWORK`] || "kind";
}
async function attachToKindNetwork(engine, name, beforeAttaching) {
  const [container] = await inspectContainers(engine, [name]);
  if (container?.NetworkSettings.Networks?.[kindNetwork(engine)]) return;
  beforeAttaching?.();
  await engine.run(["network", "connect", kindNetwork(engine), name]);
}

// src/host/machine.ts
var import_node_fs4 = __toESM(require_fs(), 1);
var import_node_path4 = __toESM(require_path(), 1);
function freeBytesAt(folder) {
  try {
    const { bavail, bfree, bsize } = (0, import_node_fs4.statfsSync)(folder);
    return Math.max(bavail, bfree) * bsize;
  } catch {
    return (0, import_node_path4.dirname)(folder) === folder ? void 0 : freeBytesAt((0, import_node_path4.dirname)(folder));
  }
}
function isMissing(path) {
  try {
    return (0, import_node_fs4.statSync)(path, { throwIfNoEntry: false }) === void 0;
  } catch {
    return false;
  }
}
function runnerFacts() {
  return { platform: process.platform, architecture: process.arch, inContainer: false, sysctls: {}, images: [] };
}
function machineFacts(engine, { inContainer, sameMachine }) {
  return {
    engine,
    inContainer,
    systemd: sameMachine ? (0, import_node_fs4.existsSync)("/run/systemd/system") : void 0,
    freeDiskBytes: sameMachine ? freeBytesAt(engine.dataRoot) : void 0
  };
}

// src/cluster/ownership.ts
var PREFIX = "io.kind-setup.";
function orEmpty(read2) {
  try {
    return read2();
  } catch {
    return "";
  }
}
function fileSystemId() {
  const machineId = orEmpty(() => (0, import_node_fs5.readFileSync)("/etc/machine-id", "utf8"));
  const mounts = orEmpty(() => (0, import_node_fs5.readlinkSync)("/proc/self/ns/mnt"));
  return (0, import_node_crypto2.createHash)("sha256").update([(0, import_node_os2.hostname)(), machineId, mounts].join("\n")).digest("hex").slice(0, 16);
}
function jobName() {
  const { GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = process.env;
  return `${GITHUB_REPOSITORY} run ${GITHUB_RUN_ID} attempt ${GITHUB_RUN_ATTEMPT} job ${GITHUB_JOB}`;
}
function labelOf(container, name) {
  return container.Config.Labels?.[PREFIX + name] || void 0;
}
function ownerLabel(id) {
  return `${PREFIX}owner=${id}`;
}
function ownerOf(container) {
  const id = labelOf(container, "owner");
  return id && /^[0-9a-f]{16}$/.test(id) ? id : void 0;
}
function ownershipArgs(run2, location) {
  const labels = {
    job: jobName(),
    "file-system": fileSystemId(),
    marker: run2.marker,
    "job-container": location.ownContainer?.Id ?? ""
  };
  const others = Object.entries(labels).map(([name, value]) => `${PREFIX}${name}=${value}`);
  return [ownerLabel(run2.state.id), ...others].map((label) => `--label=${label}`);
}
function describeOwner(container) {
  const job = labelOf(container, "job");
  if (!job) return "this action did not create it";
  return isFromThisJob(container) ? "an earlier step of this job created it" : `${job} may still be using it`;
}
function isFromThisJob(container) {
  const sameFolder = (0, import_node_path5.dirname)((0, import_node_path5.dirname)(labelOf(container, "marker") ?? "")) === jobFolder();
  return sameFolder && labelOf(container, "job") === jobName() && labelOf(container, "file-system") === fileSystemId();
}
async function isFromFinishedJob(engine, container) {
  const marker = labelOf(container, "marker");
  if (!ownerOf(container) || !marker) return false;
  if (labelOf(container, "file-system") === fileSystemId()) return isMissing(marker);
  const jobContainer = labelOf(container, "job-container");
  return jobContainer !== void 0 && !(await containerIds(engine, [])).some((id) => jobContainer.startsWith(id));
}

// src/cluster/shim.ts
var KUBECTL_PATIENCE_S = 20;
var REFUSALS = "refused|no such host|server misbehaving|Unable to connect|dial tcp";
function quote(word) {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
function script(run2, engine, ownership) {
  const owner = quote(ownerLabel(run2.state.id));
  return `#!/bin/sh
PATH=${quote(process.env.PATH ?? "")}
engine=${quote(engine.command.path)}
scratch=${quote(run2.path("shim"))}/$$

# kind shows kubeadm's output only at its end, so keep a copy in case the attempt is ended first.
with_copy() {
  { "$engine" "$@" 2>&1; echo $? >"$scratch.status"; } | tee "$scratch.kubeadm"
  read -r status <"$scratch.status"
  rm -f "$scratch".*
  exit "\${status:-1}"
}

patiently() {
  cat >"$scratch.in"
  give_up=$(($(date +%s) + ${KUBECTL_PATIENCE_S}))
  while
    "$engine" "$@" <"$scratch.in" >"$scratch.out" 2>"$scratch.err"
    status=$?
    [ $status != 0 ] && [ "$(date +%s)" -lt $give_up ] && grep -qE '${REFUSALS}' "$scratch.out" "$scratch.err"
  do sleep 1; done
  cat "$scratch.out"
  cat "$scratch.err" >&2
  rm -f "$scratch".*
  exit $status
}

case "$* " in
  'run '*) shift && exec "$engine" run ${ownership.map(quote).join(" ")} "$@" ;;
  'volume create '*) shift 2 && exec "$engine" volume create --label=${owner} "$@" ;;
  'ps '*) exec "$engine" "$@" --filter label=${owner} ;;
  'exec '*' kubeadm init '* | 'exec '*' kubeadm join '*) with_copy "$@" ;;
  'exec '*' kubectl '*) patiently "$@" ;;
esac
exec "$engine" "$@"
`;
}
function writeShim(run2, engine, ownership) {
  (0, import_node_fs6.mkdirSync)(run2.path("shim"), { recursive: true });
  (0, import_node_fs6.writeFileSync)(run2.path("shim", engine.provider), script(run2, engine, ownership), { mode: 493 });
  try {
    (0, import_node_fs6.accessSync)(run2.path("shim", engine.provider), import_node_fs6.constants.X_OK);
  } catch {
    throw failure("platform-unsupported", `Programs cannot run from ${run2.path()}.`, {
      fix: "Mount the runner's temporary folder (RUNNER_TEMP) without `noexec`."
    });
  }
}
function takeUnfinishedOutput(run2) {
  const names = (0, import_node_fs6.existsSync)(run2.path("shim")) ? (0, import_node_fs6.readdirSync)(run2.path("shim")) : [];
  const files = names.filter((name) => name.endsWith(".kubeadm")).map((name) => run2.path("shim", name));
  const outputs = files.map((file) => (0, import_node_fs6.readFileSync)(file, "utf8"));
  for (const file of files) (0, import_node_fs6.rmSync)(file);
  return outputs;
}
function shimEnv(run2, engine) {
  return {
    ...engine.env,
    PATH: [run2.path("shim"), process.env.PATH].join(import_node_path6.delimiter),
    // kind prints a notice when this is set, and picks Docker without it.
    KIND_EXPERIMENTAL_PROVIDER: engine.provider === "podman" ? "podman" : void 0
  };
}

// src/cluster/evidence.ts
var CLOUD_PROVIDER_LOG = "cloud-provider-kind.log";
function attemptFolder(run2, attempt) {
  return run2.path(`attempt-${attempt}`);
}
function lastAttempt(run2) {
  const names = (0, import_node_fs7.existsSync)(run2.path()) ? (0, import_node_fs7.readdirSync)(run2.path()) : [];
  return Math.max(1, ...names.map((name) => Number(/^attempt-(\d+)$/.exec(name)?.[1] ?? 0)));
}
function appendToCreateLog(folder, text2) {
  try {
    (0, import_node_fs7.mkdirSync)(folder, { recursive: true });
    (0, import_node_fs7.appendFileSync)((0, import_node_path7.join)(folder, "create.log"), `${text2}
`);
  } catch {
  }
}
function noteEarlyEnd(run2, folder, reason) {
  for (const output of takeUnfinishedOutput(run2))
    appendToCreateLog(folder, `kind-setup: kubeadm's output so far:
${output}`);
  appendToCreateLog(folder, `kind-setup: attempt ended: ${reason}`);
}
async function exportLogs(run2, engine, folder, limits) {
  const { kindPath } = run2.state;
  const name = run2.facts.plan?.clusterName;
  if (!kindPath || !name) return;
  if ((0, import_node_fs7.existsSync)(run2.path(CLOUD_PROVIDER_LOG)))
    (0, import_node_fs7.copyFileSync)(run2.path(CLOUD_PROVIDER_LOG), (0, import_node_path7.join)(folder, CLOUD_PROVIDER_LOG));
  const args = ["export", "logs", folder, `--name=${name}`];
  const { timedOut } = await run(kindPath, args, { ...limits, env: shimEnv(run2, engine) });
  if (timedOut) info("Exporting the logs took too long, so some are missing");
}
function bundleAttempts(run2, latest) {
  const folder = attemptFolder(run2, latest);
  for (let attempt = 1; attempt < latest; attempt++) {
    if (!(0, import_node_fs7.existsSync)(attemptFolder(run2, attempt))) continue;
    (0, import_node_fs7.mkdirSync)((0, import_node_path7.join)(folder, "attempts"), { recursive: true });
    (0, import_node_fs7.renameSync)(attemptFolder(run2, attempt), (0, import_node_path7.join)(folder, "attempts", String(attempt)));
  }
  return folder;
}

// src/report/text.ts
var COLOUR_CODE = /\u001b\[[\d;?]{0,32}[A-Za-z]/g;
function printable(text2) {
  return text2.replace(COLOUR_CODE, "").replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
}
function clip(text2, length) {
  if (text2.length <= length) return text2;
  const half = Math.floor((length - 5) / 2);
  return `${text2.slice(0, half)} [\u2026] ${text2.slice(-half)}`.replace(new RegExp("\\p{Cs}", "gu"), "");
}
function withoutSplitWords(text2) {
  return text2.includes(" \u2026 ") ? text2.replace(/\S{0,256} … \S{0,256}/g, "\u2026") : text2;
}
function duration(milliseconds) {
  const seconds2 = Math.round(milliseconds / 1e3);
  return seconds2 < 120 ? `${seconds2} s` : `${Math.floor(seconds2 / 60)} min ${seconds2 % 60} s`;
}

// src/report/annotation.ts
var MAX_EVIDENCE_LINES = 10;
function configPlace({ file, line }) {
  return file ? `\`${file}\`, line ${line}` : `line ${line} of the inline config`;
}
function annotationText({ cause, title, detail, fix, config }) {
  const lines = [
    clip(title, 150),
    clip(detail, 2400),
    config && clip(`It comes from ${configPlace(config)}.`, 200),
    fix && `Fix: ${clip(fix, 1e3)}`,
    causeUrl(cause)
  ];
  return lines.filter(Boolean).join("\n");
}
function evidenceLines({ evidence, suspects }) {
  return [
    ...evidence.slice(0, MAX_EVIDENCE_LINES).map(({ file, line, text: text2 }) => clip(`${file}:${line}: ${text2}`, 1e3)),
    ...suspects.map((suspect) => clip(`Suspect: ${suspect}`, 1e3))
  ];
}

// src/report/publish.ts
var import_promises4 = __toESM(require_promises2(), 1);
var import_node_path10 = __toESM(require_path(), 1);

// src/report/artifact-name.ts
var import_node_crypto3 = __toESM(require_crypto(), 1);
var MAX_DESCRIPTION_LENGTH = 100;
function withRandomSuffix(name) {
  return `${name}-${(0, import_node_crypto3.randomBytes)(4).toString("hex")}`;
}
function valuesIn(value) {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(valuesIn);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}
function matrixValues(matrix) {
  try {
    return valuesIn(JSON.parse(matrix ?? "null"));
  } catch {
    return [];
  }
}
function artifactName({ settings, facts, matrix }, phase, redact) {
  if (settings.artifactName) return redact(settings.artifactName).replace(/["\\/:<>|*?\p{Cc}]/gu, "-");
  const { GITHUB_JOB, GITHUB_RUN_ATTEMPT = "1" } = process.env;
  const cluster2 = facts.plan?.clusterName;
  const description = ["kind-logs", GITHUB_JOB, ...matrixValues(matrix), cluster2 === "kind" ? void 0 : cluster2].flatMap((word) => word ? [redact(word)] : []).join("-").replace(/[^\w.]+/g, "-").slice(0, MAX_DESCRIPTION_LENGTH).replace(/-$/, "");
  const rerun = GITHUB_RUN_ATTEMPT === "1" ? "" : `-run${GITHUB_RUN_ATTEMPT}`;
  return withRandomSuffix(`${description}-${phase}${rerun}`);
}

// src/report/stage.ts
var import_promises3 = __toESM(require_promises2(), 1);
var import_node_path9 = __toESM(require_path(), 1);

// src/report/limits.ts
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

// src/report/log-files.ts
var import_promises = __toESM(require_promises2(), 1);
var import_node_path8 = __toESM(require_path(), 1);
function reasonOf(error2) {
  return `could not be copied (${error2.code ?? String(error2)})`;
}
async function listLogFiles(folder) {
  const listing = { files: [], omitted: [] };
  const queue = [{ path: Buffer.from(folder), name: "" }];
  for (const { path, name } of queue) {
    try {
      const stats = await (0, import_promises.lstat)(path);
      if (stats.isDirectory()) {
        for (const child of (await (0, import_promises.readdir)(path, "buffer")).sort((a, b) => a.compare(b))) {
          const childName = name ? `${name}/${child.toString()}` : child.toString();
          queue.push({ path: Buffer.concat([path, Buffer.from(import_node_path8.sep), child]), name: childName });
        }
      } else if (stats.isFile() && name) {
        listing.files.push({ path, name, size: stats.size });
      } else {
        listing.omitted.push({ file: name || ".", reason: stats.isSymbolicLink() ? "a link" : "not a regular file" });
      }
    } catch (error2) {
      const { code: code2 } = error2;
      if (code2 !== "ENOENT") listing.omitted.push({ file: name || ".", reason: reasonOf(error2) });
    }
  }
  return listing;
}
function withoutDuplicates(files, cited) {
  const nodesWithPods = new Set(files.flatMap(({ name }) => /^(.*?)\/pods\//.exec(name)?.[1] ?? []));
  return files.filter(({ name }) => {
    const node = /^(.*)\/containers\/[^/]+\.log$/.exec(name)?.[1];
    return node === void 0 || !nodesWithPods.has(node) || cited.includes(name);
  });
}

// src/report/redacted-file.ts
var import_promises2 = __toESM(require_promises2(), 1);
var CUT_MARGIN = 8 * 1024;
var BINARY_SNIFF_BYTES = 512;
var OPEN_FLAGS = import_promises2.constants.O_RDONLY | import_promises2.constants.O_NOFOLLOW | import_promises2.constants.O_NONBLOCK;
async function read(handle, position, length) {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.toString("utf8", 0, bytesRead);
}
function cutLine(line) {
  if (line.length <= MAX_LINE_LENGTH) return line;
  const half = MAX_LINE_LENGTH / 2 - 32;
  return `${line.slice(0, half)} [kind-setup cut ${line.length - 2 * half} characters here] ${line.slice(-half)}`;
}
function cutLongLines(text2) {
  return text2.split("\n").map(cutLine).join("\n");
}
function isJson(text2) {
  try {
    JSON.parse(text2);
    return true;
  } catch {
    return false;
  }
}
async function bothEnds(handle, size, allowance, redact) {
  const half = Math.floor(allowance / 2);
  const head = redact(await read(handle, 0, half)).slice(0, -CUT_MARGIN);
  const tail = redact(await read(handle, size - half, half)).slice(CUT_MARGIN);
  const wholeLinesOfHead = head.includes("\n") ? head.slice(0, head.lastIndexOf("\n")) : head;
  const wholeLinesOfTail = tail.slice(tail.trimEnd().indexOf("\n") + 1);
  const mark = `[kind-setup cut about ${size - 2 * (half - CUT_MARGIN)} bytes here]`;
  return [cutLongLines(wholeLinesOfHead), mark, cutLongLines(wholeLinesOfTail)].join("\n");
}
async function readRedacted(file, allowance, redact) {
  const handle = await (0, import_promises2.open)(file.path, OPEN_FLAGS);
  try {
    const namedAsText = /\.(log|txt|json)$/.test(file.name);
    if (!namedAsText && (await read(handle, 0, BINARY_SNIFF_BYTES)).includes("\0")) return void 0;
    if (file.size > allowance) return { text: await bothEnds(handle, file.size, allowance, redact), cut: true };
    const text2 = await read(handle, 0, file.size);
    const json = file.name.endsWith(".json") && isJson(text2);
    return { text: json ? redactJson(text2, redact) : cutLongLines(redact(text2)), cut: false };
  } finally {
    await handle.close();
  }
}

// src/report/stage.ts
var MAX_NAME_BYTES = 240;
var MAX_OMISSIONS_LISTED = 200;
function safeName(name) {
  const safe = (part) => Buffer.from(part).subarray(-MAX_NAME_BYTES).toString().replace(/["\\:<>|*?\p{Cc}\uFFFD]/gu, "_");
  return name.split("/").map(safe).join("/");
}
function unusedName(name, taken) {
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) candidate = `${name}~${copy}`;
  return candidate;
}
function jsonFile(data) {
  return `${JSON.stringify(data, null, 2)}
`;
}
async function stageArtifact(source, contents, redact) {
  const folder = `${source}-redacted`;
  const names = /* @__PURE__ */ new Set([MANIFEST_FILE]);
  async function write(name, text2) {
    await (0, import_promises3.mkdir)((0, import_node_path9.dirname)((0, import_node_path9.join)(folder, name)), { recursive: true });
    await (0, import_promises3.writeFile)((0, import_node_path9.join)(folder, name), text2);
    names.add(name);
  }
  await (0, import_promises3.rm)(folder, { recursive: true, force: true });
  for (const [name, text2] of Object.entries(contents.ownFiles)) await write(name, text2);
  const { files, omitted } = await listLogFiles(source);
  const wanted = withoutDuplicates(files, contents.cited).filter(({ name }) => !names.has(name));
  for (const { name } of wanted.splice(MAX_FILES)) omitted.push({ file: name, reason: "too many files" });
  const allowance = fileAllowance(wanted.map(({ size }) => size));
  const cut = [];
  for (const file of wanted) {
    try {
      const isJson2 = file.name.endsWith(".json");
      const copy = await readRedacted(file, allowance, redact);
      if (!copy) {
        omitted.push({ file: file.name, reason: "binary, so it cannot be redacted" });
        continue;
      }
      const name = unusedName(safeName(redact(file.name)) + (copy.cut && isJson2 ? ".txt" : ""), names);
      await write(name, copy.text);
      if (copy.cut) cut.push(name);
    } catch (error2) {
      omitted.push({ file: file.name, reason: reasonOf(error2) });
    }
  }
  const listed = omitted.slice(0, MAX_OMISSIONS_LISTED).map(({ file, reason }) => ({ file: redact(file), reason }));
  await write(MANIFEST_FILE, jsonFile({ ...contents.manifest, cut, omitted: listed }));
  return { folder, files: [...names].map((name) => (0, import_node_path9.join)(folder, name)) };
}

// src/report/summary/markdown.ts
var MAX_CODE_LENGTH = 700;
var MAX_PROSE_LENGTH = 1200;
var MAX_LINES = 30;
var WORD_AND_PUNCTUATION = /^([("']{0,3})(.*?)([)"'.,;:!?]{0,4})$/su;
var HARMLESS_CHARACTERS = /^[\p{L}\p{M}\p{N}'"(),.;/%+=!?…’–—-]*$/u;
var LINKABLE = new RegExp("\\.\\p{L}{2}|www\\.|gh-\\d|[\\da-f]{7}", "iu");
var LIST_OR_RULE = /^(?:[-+=]|\d+[.)](?: |$))/;
function oneLine(text2, length) {
  return clip(printable(text2).replace(/\s+/g, " ").trim(), length);
}
function code(text2) {
  return `\`${oneLine(text2, MAX_CODE_LENGTH).replaceAll("`", "'") || " "}\``;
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
function inline(text2) {
  const line = oneLine(text2, MAX_PROSE_LENGTH);
  const pieces = line.split(/(`[^`]+`| )/).filter(Boolean).flatMap((part, index) => {
    if (/^`[^`]+`$/.test(part)) return [{ text: part.slice(1, -1), code: true }];
    return index === 0 && LIST_OR_RULE.test(line) ? [{ text: part, code: true }] : wordPieces(part);
  });
  const merged = [];
  for (const piece of pieces.filter(({ text: text3 }) => text3 !== "")) {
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
function paragraph(text2) {
  const lines = printable(text2).split("\n").filter((line) => line.trim() !== "");
  return limited(lines, MAX_LINES, inline).join("  \n");
}
function codeBlock(lines) {
  const safe = lines.flatMap((line) => printable(line).split("\n")).slice(-MAX_LINES).map((line) => clip(line, MAX_CODE_LENGTH).replaceAll("```", "'''"));
  return ["```text", ...safe, "```"].join("\n");
}
function quote2(markdown) {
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

// src/report/summary/links.ts
function logsLine(logs) {
  switch (logs.kept) {
    case "artifact":
      return logs.url ? link(code(logs.name), logs.url) : `artifact ${code(logs.name)}`;
    case "runner":
      return `not uploaded (${inline(logs.reason)}). They were left on the runner in ${code(logs.folder)}.`;
    case "nowhere":
      return "not uploaded, because `logs` is `never`.";
  }
}
function renderLinks(logs, cause) {
  const docs = cause === void 0 ? [] : [`**More on this cause:** ${link(code(cause), causeUrl(cause))}`];
  return `${list([`**Logs:** ${logsLine(logs)}`, ...docs])}

`;
}

// src/report/contain.ts
var import_node_async_hooks = __toESM(require_async_hooks(), 1);
var listeners = new import_node_async_hooks.AsyncLocalStorage();
var diverting = false;
function isWanted(line) {
  return line.startsWith("::add-mask::") || isDebug() && line.startsWith("::debug::");
}
function divertOutput() {
  if (diverting) return;
  diverting = true;
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (chunk, ...rest) => {
    const listener = listeners.getStore();
    if (!listener || typeof chunk !== "string" || isWanted(chunk)) return write(chunk, ...rest);
    listener(chunk.trim());
    return true;
  };
}
async function contained(work, deadlineMs) {
  divertOutput();
  let lastFailure = "";
  const listener = (line) => {
    lastFailure = /failed with error: (.*?)\. Retrying/.exec(line)?.[1] ?? lastFailure;
  };
  let timer;
  const interruption = new Promise((_, reject) => {
    const late = () => new Error(`gave up after ${deadlineMs / 1e3} s${lastFailure && `: ${lastFailure}`}`);
    timer = setTimeout(() => reject(late()), deadlineMs);
    process.setUncaughtExceptionCaptureCallback(reject);
  });
  try {
    return await Promise.race([interruption, listeners.run(listener, work)]);
  } finally {
    clearTimeout(timer);
    process.setUncaughtExceptionCaptureCallback(null);
  }
}

// src/report/upload.ts
var DEFAULT_DEADLINE_MS = 9e4;
var DEADLINE_UNDER_ACT_MS = 5e3;
function artifactUrl(id) {
  const { GITHUB_SERVER_URL = "https://github.com", GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  if (id === void 0 || !GITHUB_REPOSITORY || !GITHUB_RUN_ID) return void 0;
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`;
}
async function send({ files, folder }, options) {
  const { default: client, GHESNotSupportedError } = await import("./artifact-ZFNRDYJE.js");
  async function sendAs(name) {
    const { id } = await client.uploadArtifact(name, files, folder, { retentionDays: options.retentionDays });
    return { name, url: artifactUrl(id) };
  }
  try {
    return await sendAs(options.name);
  } catch (error2) {
    if (messageOf(error2).includes("(409)")) return sendAs(withRandomSuffix(options.name));
    if (!(error2 instanceof GHESNotSupportedError)) throw error2;
    throw new Error("GitHub Enterprise Server does not support this artifact API", { cause: error2 });
  }
}
async function uploadArtifact(staged, options) {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
    throw new Error("this runner offers no artifact service");
  }
  const deadlineMs = process.env.ACT ? DEADLINE_UNDER_ACT_MS : options.deadlineMs ?? DEFAULT_DEADLINE_MS;
  return contained(() => send(staged, options), deadlineMs);
}

// src/report/publish.ts
async function addToSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) await (0, import_promises4.appendFile)(file, markdown);
}
function factFiles({ facts: { plan, host: host2 } }, redact) {
  const redacted = plan && {
    ...redactValues(plan, redact),
    config: JSON.parse(redactJson(JSON.stringify(plan.config), redact)),
    configSource: plan.configSource && JSON.parse(redactJson(JSON.stringify(plan.configSource), redact))
  };
  return {
    ...redacted && { [PLAN_FILE]: jsonFile(redacted) },
    ...host2 && { [HOST_FILE]: jsonFile(redactValues(host2, redact)) }
  };
}
async function keepLogs(context, report2, redact) {
  const { settings, deadlineMs } = context;
  if (settings.logs === "never") return { kept: "nowhere" };
  let local = { folder: (0, import_node_path10.resolve)(context.folder), redacted: false };
  try {
    const ownFiles = { ...factFiles(context, redact), ...report2.ownFiles };
    const staged = await stageArtifact(local.folder, { ...report2, ownFiles }, redact);
    local = { folder: staged.folder, redacted: true };
    const name = artifactName(context, report2.manifest.phase, redact);
    const artifact = await uploadArtifact(staged, { name, retentionDays: settings.artifactRetentionDays, deadlineMs });
    info(`Logs: artifact ${artifact.name} ${artifact.url ?? ""}`.trim());
    return { kept: "artifact", ...artifact };
  } catch (error2) {
    const reason = clip(redact(messageOf(error2)).split("\n")[0] ?? "", 300).replace(/\.$/, "");
    const state = local.redacted ? "redacted" : "not redacted";
    warn(
      `Could not upload the logs: ${reason}. Until the job ends they are on the runner, ${state}, in ${local.folder}`
    );
    return { kept: "runner", folder: local.folder, reason };
  }
}
async function publish(context, report2, redact) {
  const summarised = await orWarn("write the job summary", () => addToSummary(report2.summary).then(() => true));
  const logs = await keepLogs(context, report2, redact);
  if (summarised) await orWarn("finish the job summary", () => addToSummary(renderLinks(logs, report2.cause)));
  return logs.kept === "artifact" ? { artifactUrl: logs.url } : {};
}

// src/report/summary/facts.ts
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

// src/report/summary/page.ts
var MAX_BYTES = 256 * 1024;
function page(body, items) {
  const kept = [];
  let bytes = 0;
  for (const block of body) {
    if (!block) continue;
    bytes += Buffer.byteLength(block);
    if (bytes > MAX_BYTES) {
      kept.push("The rest is in the artifact.");
      break;
    }
    kept.push(block);
  }
  return `${blocks(...kept, "---", list(items))}
`;
}

// src/report/summary/cluster.ts
var MAX_FINDINGS = 20;
var TITLES = {
  "api-server-down": "No answer",
  "container-config": "Container cannot be created",
  "container-start": "Container cannot start",
  "oom-killed": "Out of memory"
};
function titleOf(problem) {
  return TITLES[problem] ?? problem.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
}
function findingBlock({ object, problem, detail, fix, lastLines }) {
  const [ours = "", ...quoted] = detail.split("\n");
  return blocks(
    `### ${inline(titleOf(problem))}: ${code(object)}`,
    inline(ours),
    quoted.length > 0 && quote2(code(quoted.join(" "))),
    lastLines.length > 0 && codeBlock(lastLines),
    `**Fix:** ${paragraph(fix)}`
  );
}
function renderCluster(headline, findings, facts) {
  const heading = `${findings.length > 0 ? "## \u{1F50E}" : "###"} kind-setup: ${inline(headline.replace(/\.$/, ""))}`;
  return page([heading, ...limited(findings, MAX_FINDINGS, findingBlock)], factItems(facts));
}

// src/report/summary/creation.ts
var MAX_EVIDENCE_LINES2 = 8;
var MAX_SUSPECTS = 6;
var MAX_ATTEMPTS = 10;
var ACTIVITIES = {
  start: "getting started",
  network: "creating the network",
  pull: "pulling the node image",
  nodes: "starting the nodes",
  config: "configuring the nodes",
  init: "starting the control plane",
  join: "joining the nodes",
  ready: "waiting for readiness",
  kubeconfig: "writing the kubeconfig",
  addons: "setting up the add-ons"
};
function evidenceBlock({ file, line, text: text2 }) {
  return `${code(file)}, line ${line}:
${quote2(code(text2))}`;
}
function whereItFailed({ stage, node, config, confidence }) {
  const parts = [
    confidence === "likely" && "The cause is likely, not certain.",
    config && `It comes from ${configPlace(config)}.`,
    stage && `It failed while ${ACTIVITIES[stage]}${node ? `, on \`${node}\`` : ""}.`,
    !stage && node && `It failed on \`${node}\`.`
  ];
  return inline(parts.filter(Boolean).join(" "));
}
function explanation(diagnosis) {
  const { detail, fix, evidence, suspects } = diagnosis;
  return [
    paragraph(detail),
    fix && `**Fix:** ${paragraph(fix)}`,
    whereItFailed(diagnosis),
    evidence.length > 0 && "### Evidence",
    ...limited(evidence, MAX_EVIDENCE_LINES2, evidenceBlock),
    suspects.length > 0 && "### Also suspect",
    list(limited(suspects, MAX_SUSPECTS, inline))
  ];
}
function attemptItems(attempts) {
  return limited(attempts, MAX_ATTEMPTS, ({ number, durationMs, diagnosis }) => {
    const time = duration(durationMs);
    return `**Attempt ${number}:** ${diagnosis ? `${code(diagnosis.cause)} after ${time}` : `worked in ${time}`}`;
  });
}
function renderFailure(diagnosis, attempts, facts) {
  const heading = `## \u274C kind-setup: ${inline(diagnosis.title)}`;
  return page([heading, ...explanation(diagnosis)], [...attemptItems(attempts), ...factItems(facts)]);
}
function renderInterruption(diagnosis, facts) {
  const heading = "## \u26A0\uFE0F kind-setup: stopped before the cluster was ready";
  return page([heading, `**${inline(diagnosis.title)}**`, ...explanation(diagnosis)], factItems(facts));
}
function renderRecovery(lastFailure, attempts, facts) {
  const body = [
    `### \u26A0\uFE0F kind-setup: the cluster needed ${attempts.length} attempts`,
    `**Last failure:** ${inline(lastFailure.title)}`,
    paragraph(lastFailure.detail),
    lastFailure.fix && `**If it keeps happening:** ${paragraph(lastFailure.fix)}`,
    ...lastFailure.evidence.slice(0, 1).map(evidenceBlock)
  ];
  return page(body, [...attemptItems(attempts), ...factItems(facts)]);
}

// src/report/report.ts
var MAX_FINDINGS_LOGGED = 20;
async function report(context, announce) {
  const result = await orWarn("finish the report", () => {
    const redact = redactor([...context.secrets, ...context.settings.redact]);
    const cleanText = (text2) => withoutSplitWords(redact(printable(redact(text2))));
    const announced = announce((data) => redactValues(data, cleanText));
    return announced && publish(context, announced, redact);
  });
  return result ?? {};
}
function manifest(outcome, attempts) {
  return {
    formatVersion: FORMAT_VERSION,
    phase: outcome === "inspected" ? "post" : "create",
    outcome,
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    attempts: attempts.map(({ number, durationMs, diagnosis }) => ({ number, durationMs, cause: diagnosis?.cause }))
  };
}
function diagnosed(outcome, diagnosis, attempts) {
  return {
    cause: diagnosis.cause,
    manifest: manifest(outcome, attempts),
    ownFiles: { [DIAGNOSIS_FILE]: jsonFile(diagnosis) },
    cited: diagnosis.evidence.map(({ file }) => file)
  };
}
function reportFailure(context, diagnosis, attempts) {
  return report(context, (clean) => {
    const shown = clean(diagnosis);
    const place = shown.config?.file ? { file: shown.config.file, startLine: shown.config.line } : {};
    error(inert(annotationText(shown)), { title: `kind-setup: ${shown.cause}`, ...place });
    for (const line of evidenceLines(shown)) info(line);
    return { ...diagnosed("failed", shown, attempts), summary: renderFailure(shown, attempts, clean(context.facts)) };
  });
}
function reportRecovery(context, attempts) {
  return report(context, (clean) => {
    const failure2 = clean(attempts.findLast(({ diagnosis }) => diagnosis)?.diagnosis);
    if (!failure2) return void 0;
    warn(`The cluster needed ${attempts.length} attempts. The last failure: ${annotationText(failure2)}`);
    const summary = renderRecovery(failure2, attempts, clean(context.facts));
    return { ...diagnosed("recovered", failure2, attempts), summary };
  });
}
function reportInterrupted(context, diagnosis) {
  return report(context, (clean) => {
    const shown = clean(diagnosis);
    warn(`The step was stopped before the cluster was ready. ${annotationText(shown)}`, shown.config);
    for (const line of evidenceLines(shown)) info(line);
    return { ...diagnosed("interrupted", shown, []), summary: renderInterruption(shown, clean(context.facts)) };
  });
}
function reportCluster(context, state) {
  return report(context, (clean) => {
    const { headline, findings } = clean({ headline: describeCluster(state), findings: findProblems(state) });
    info(headline);
    for (const finding of findings.slice(0, MAX_FINDINGS_LOGGED)) info(clip(describeFinding(finding), 8e3));
    const files = Object.entries(stateFiles(clean(state)));
    return {
      summary: renderCluster(headline, findings, clean(context.facts)),
      manifest: manifest("inspected", []),
      ownFiles: Object.fromEntries(files.map(([name, text2]) => [`${CLUSTER_FOLDER}/${name}`, text2])),
      cited: []
    };
  });
}

// src/runner/cancellation.ts
function cancellation() {
  const controller = new AbortController();
  const cancel = () => controller.abort(failure("cancelled", "The step was cancelled, or ran out of time."));
  process.on("SIGINT", cancel).on("SIGTERM", cancel);
  return controller.signal;
}
async function together(outer, tasks) {
  const controller = new AbortController();
  const running = tasks(AbortSignal.any([outer, controller.signal]));
  await Promise.all(running.map((task) => task.catch((error2) => controller.abort(error2))));
  controller.signal.throwIfAborted();
  return Promise.all(running);
}

// src/runner/exit.ts
async function exit() {
  await new Promise((flushed) => process.stdout.write("", flushed));
  process.exit();
}

// src/runner/outputs.ts
function setOutputs(outputs) {
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

// src/steps/fail.ts
var import_node_events = __toESM(require_events(), 1);

// src/cluster/remove.ts
async function remove(engine, owner, furtherLabels) {
  await removeContainers(engine, [ownerLabel(owner), ...furtherLabels]);
  if (engine.provider !== "podman") return;
  const listed = await engine.run(["volume", "ls", "--quiet", "--filter", `label=${ownerLabel(owner)}`]);
  const volumes = listed.split("\n").filter(Boolean);
  if (volumes.length > 0) await engine.run(["volume", "rm", ...volumes]);
}
function removeNodes(engine, owner) {
  return remove(engine, owner, [KIND_CLUSTER_LABEL]);
}
function removeOwned(engine, owner) {
  return remove(engine, owner, []);
}

// src/host/engine.ts
var COMMAND_DEADLINE_MS = 6e4;
var Engine = class _Engine {
  command;
  env;
  signal;
  constructor(command, signal) {
    this.command = command;
    this.signal = signal;
    this.env = { ...process.env, DOCKER_DEFAULT_PLATFORM: void 0 };
  }
  get provider() {
    return this.command.provider;
  }
  /** The same engine, with calls that end when this signal aborts. */
  until(signal) {
    return new _Engine(this.command, signal);
  }
  /** Throws only when the engine gives no answer in time. */
  async try(args, options = {}) {
    const { timeoutMs = this.command.deadlineMs } = options;
    const result = await run(this.command.path, args, { env: this.env, signal: this.signal, ...options, timeoutMs });
    if (result.timedOut) {
      throw failure("engine-unresponsive", `\`${this.nameOf(args)}\` did not finish in ${formatDuration(timeoutMs)}.`);
    }
    return result;
  }
  /** Returns stdout, and throws when the command fails. */
  async run(args, options = {}) {
    const result = await this.try(args, options);
    if (!result.ok) throw new Error(`\`${this.nameOf(args)}\` failed: ${outputOf(result).slice(-2e3)}`);
    return result.stdout;
  }
  /** Runs a shell script in a node. Values go in as arguments, never into the script's text. */
  script(node, script2, args = [], options = {}) {
    const stdin = options.input === void 0 ? [] : ["-i"];
    return this.run(["exec", ...stdin, node, "bash", "-c", script2, "kind-setup", ...args], options);
  }
  nameOf(args) {
    return `${this.provider} ${args[0]}`;
  }
};

// src/host/pull.ts
var import_promises5 = __toESM(require_promises(), 1);

// src/host/image-names.ts
var HUB = "docker.io/";
function referenceOf(image) {
  const reference = parseImageReference(image);
  if (!reference) throw failure("input-invalid", `"${image}" is not an image reference.`);
  return reference;
}
function fullName(image) {
  const reference = referenceOf(image);
  return qualifiedName(reference) + (reference.digest ? `@${reference.digest}` : `:${reference.tag ?? "latest"}`);
}
function spelledFor(engine, image) {
  return engine.provider === "podman" ? fullName(image) : image;
}
function onMirror(image, mirror) {
  const reference = referenceOf(image);
  const name = qualifiedName(reference);
  if (!mirror || !name.startsWith(HUB)) return void 0;
  const { host: host2, pathname } = new URL(mirror);
  const repository = `${projectOf(pathname)}/${name.slice(HUB.length)}`.slice(1);
  return formatImageReference({ ...reference, registry: host2, repository });
}

// src/host/pull.ts
var FIRST_BACKOFF_MS = 3e3;
var PullFailure = class extends SetupFailure {
  log;
  constructor(image, output) {
    const log = `ERROR: failed to pull image "${image}"
Command Output: ${output}`;
    const analysis = new Analysis();
    log.split("\n").forEach(analysis.file("create.log"));
    super(analysis.conclude());
    this.log = log;
  }
};
async function pullOnce(engine, name, flags, policy) {
  info(`Pulling ${name}`);
  try {
    const result = await engine.try(["pull", "--quiet", ...flags, name], { timeoutMs: policy.timeoutMs });
    return result.ok ? void 0 : outputOf(result).slice(-4e3);
  } catch {
    await engine.run(["version"]);
    return `i/o timeout: the pull did not finish in ${formatDuration(policy.timeoutMs)} (pull_timeout)`;
  }
}
async function pullFromMirror(engine, image, flags, policy) {
  const mirrored = onMirror(image, policy.mirror);
  if (!mirrored) return void 0;
  const name = spelledFor(engine, mirrored);
  const plain = engine.provider === "podman" && policy.mirror?.startsWith("http:") ? ["--tls-verify=false"] : [];
  const complaint = await pullOnce(engine, name, [...flags, ...plain], policy);
  if (complaint !== void 0)
    return void warn(`The mirror did not give ${image}, so Docker Hub is asked: ${complaint}`);
  if (referenceOf(image).digest) return name;
  await engine.run(["tag", name, spelledFor(engine, image)]);
  return spelledFor(engine, image);
}
async function pull(engine, image, flags, policy) {
  const mirrored = await pullFromMirror(engine, image, flags, policy);
  if (mirrored) return mirrored;
  const name = spelledFor(engine, image);
  for (let retry = 0; ; retry++) {
    let complaint = await pullOnce(engine, name, flags, policy);
    if (complaint?.includes("cannot overwrite digest") && (await engine.try(["rmi", name])).ok) {
      complaint = await pullOnce(engine, name, flags, policy);
    }
    if (complaint === void 0) return name;
    const problem = new PullFailure(image, complaint);
    const { retryable, cause } = problem.diagnosis;
    if (!retryable || retry >= Math.min(policy.retries, cause === "unknown" ? 1 : Infinity)) throw problem;
    warn(`Pulling ${image} failed, and is tried again: ${complaint}`);
    await (0, import_promises5.setTimeout)(FIRST_BACKOFF_MS * 2 ** Math.min(retry, 4), void 0, { signal: policy.signal });
  }
}

// src/steps/fail.ts
var FAILURE_FILE = "failure.json";
function diagnosisFor(error2) {
  if (error2 instanceof SetupFailure) return error2.diagnosis;
  const detail = messageOf(error2);
  if (/ENOSPC|no space left on device/.test(detail)) return diagnosisOf("disk-full", detail);
  if (/Cannot connect to the Docker daemon|failed to connect to the docker API/.test(detail)) {
    return diagnosisOf("runtime-unavailable", detail);
  }
  return diagnosisOf("unknown", detail, { confidence: "likely" });
}
async function collectLate(run2, error2, { detail }, signal) {
  const folder = attemptFolder(run2, lastAttempt(run2));
  if (error2 instanceof PullFailure) appendToCreateLog(folder, error2.log);
  appendToCreateLog(folder, `kind-setup: failed: ${detail}`);
  const { engine } = run2.state;
  if (engine) await exportLogs(run2, new Engine(engine), folder, { timeoutMs: engine.deadlineMs, signal });
}
async function fail(run2, error2, signal) {
  const diagnosis = diagnosisFor(error2);
  await orWarn("set failure_cause", () => setOutputs({ failure_cause: diagnosis.cause }));
  const explained = run2.attempts.at(-1)?.diagnosis === diagnosis;
  if (!explained) await orWarn("collect the logs", () => collectLate(run2, error2, diagnosis, signal));
  const latest = lastAttempt(run2);
  const folder = await orWarn("gather the logs", () => bundleAttempts(run2, latest)) ?? attemptFolder(run2, latest);
  await orWarn("record the failure", () => run2.write(FAILURE_FILE, diagnosis));
  const { engine, cleanup, id, kindPath } = run2.state;
  const removable = engine && cleanup && kindPath && diagnosis.cause !== "engine-unresponsive";
  const removal = removable ? removeNodes(new Engine(engine, signal), id).catch(() => void 0) : void 0;
  const report2 = () => run2.timeline.measure("report", () => reportFailure(run2.reportContext(folder), diagnosis, run2.attempts));
  const result = !signal.aborted && await Promise.race([report2(), (0, import_node_events.once)(signal, "abort").then(() => void 0)]);
  if (result) {
    await orWarn("record the report", () => {
      run2.save({ phase: "finished" });
      setOutputs({ artifact_url: result.artifactUrl });
    });
  }
  await removal;
}
function abandon(run2) {
  info("Cancelled. The post step will collect the logs and clean up.");
  noteEarlyEnd(run2, attemptFolder(run2, lastAttempt(run2)), "cancelled");
  setOutputs({ failure_cause: "cancelled" });
}

// src/host/hosts-file.ts
var import_node_fs8 = __toESM(require_fs(), 1);
var HOSTS = "/etc/hosts";
var APPEND = `[ -z "$(tail -c 1 ${HOSTS})" ] || echo >>${HOSTS}; printf '%s\\n' "$1" >>${HOSTS}`;
var REMOVE = `kept=$(grep -vF -- "$1" ${HOSTS}; echo .) && printf %s "\${kept%.}" 1<>${HOSTS} &&
  truncate -s "$(printf %s "\${kept%.}" | wc -c)" ${HOSTS}`;
function markOf(owner) {
  return `# kind-setup ${owner}`;
}
function edit(script2, text2) {
  return runAsRoot("flock", [HOSTS, "sh", "-c", script2, "kind-setup", text2]);
}
async function addHostsLine(name, owner) {
  return (await edit(APPEND, `127.0.0.1 ${name} ${markOf(owner)}`)).ok;
}
function hasHostsLine(owner) {
  return (0, import_node_fs8.readFileSync)(HOSTS, "utf8").includes(markOf(owner));
}
async function removeHostsLine(owner) {
  if (!hasHostsLine(owner)) return;
  const result = await edit(REMOVE, markOf(owner));
  if (!result.ok) throw new Error(`The line marked "${markOf(owner)}" is still in ${HOSTS}: ${outputOf(result)}`);
}

// src/cluster/api.ts
var import_node_https = __toESM(require_https(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var REQUEST_LIMIT_MS = 1e4;
var ApiError = class extends Error {
  status;
  constructor(status, body) {
    super(`The API server answered ${status}: ${body.slice(0, 200)}`);
    this.status = status;
  }
};
var Api = class {
  server;
  agent;
  signal;
  constructor(access, signal) {
    const [ca, cert, key] = [access.ca, access.certificate, access.key].map((data) => Buffer.from(data, "base64"));
    this.server = access.server;
    this.agent = new import_node_https.Agent({ keepAlive: true, ca, cert, key, servername: access.serverName });
    this.signal = signal;
  }
  text(path, limitMs = REQUEST_LIMIT_MS) {
    return this.send("GET", path, void 0, limitMs);
  }
  send(method, path, body, limitMs = REQUEST_LIMIT_MS) {
    const options = { method, agent: this.agent, headers: { "content-type": "application/json" }, signal: this.signal };
    return new Promise((resolve4, reject) => {
      const call = (0, import_node_https.request)(this.server + path, options, (response) => {
        const { statusCode = 0 } = response;
        (0, import_consumers.text)(response).then(
          (answer) => statusCode < 300 ? resolve4(answer) : reject(new ApiError(statusCode, answer)),
          reject
        );
      });
      const limit = setTimeout(() => call.destroy(new Error(`No answer from ${this.server}`)), limitMs);
      call.on("error", reject).on("close", () => clearTimeout(limit));
      call.end(body === void 0 ? void 0 : JSON.stringify(body));
    });
  }
  /** Undefined where there is no such object. */
  async get(path) {
    try {
      return JSON.parse(await this.text(path));
    } catch (error2) {
      if (error2 instanceof ApiError && error2.status === 404) return void 0;
      throw error2;
    }
  }
};

// src/cluster/kubeconfig.ts
var import_node_fs9 = __toESM(require_fs(), 1);
var import_node_os3 = __toESM(require_os(), 1);
var import_node_path11 = __toESM(require_path(), 1);
var import_promises6 = __toESM(require_promises(), 1);
var import_yaml = __toESM(require_dist(), 1);
var LOCK_PATIENCE_MS = 5e3;
var LISTS = ["clusters", "users", "contexts"];
var PATH_FIELDS = ["certificate-authority", "client-certificate", "client-key", "tokenFile"];
function homeKubeconfig() {
  return (0, import_node_path11.join)((0, import_node_os3.homedir)(), ".kube", "config");
}
function contextOf(clusterName) {
  return `kind-${clusterName}`;
}
function chooseKubeconfig(input) {
  const listed = (process.env.KUBECONFIG ?? "").split(import_node_path11.delimiter).filter(Boolean);
  const chosen = input ?? listed.find((file) => (0, import_node_fs9.existsSync)(file)) ?? listed.at(-1);
  if (chosen) return { file: (0, import_node_path11.resolve)(chosen), perJob: false };
  const perJob = process.env.RUNNER_ENVIRONMENT === "self-hosted";
  return { file: perJob ? (0, import_node_path11.join)(jobFolder(), "kubeconfig") : homeKubeconfig(), perJob };
}
function load(file) {
  const document = (0, import_yaml.parseDocument)((0, import_node_fs9.existsSync)(file) ? (0, import_node_fs9.readFileSync)(file, "utf8") : "", { uniqueKeys: false });
  const isEmpty = document.contents === null || (0, import_yaml.isScalar)(document.contents) && document.contents.value === null;
  if (isEmpty) document.contents = document.createNode({ apiVersion: "v1", kind: "Config" });
  if (document.errors.length > 0 || !(0, import_yaml.isMap)(document.contents)) throw new Error("it is not a valid kubeconfig");
  return document;
}
function store(file, document) {
  (0, import_node_fs9.writeFileSync)(file, document.toString({ lineWidth: 0 }), { mode: 384 });
}
function copyOfHomeKubeconfig() {
  const document = load(homeKubeconfig());
  (0, import_yaml.visit)(document, {
    Pair(_, { key, value }) {
      const isPath = (0, import_yaml.isScalar)(key) && PATH_FIELDS.includes(String(key.value));
      if (isPath && (0, import_yaml.isScalar)(value) && value.value) value.value = (0, import_node_path11.resolve)((0, import_node_path11.dirname)(homeKubeconfig()), value.toString());
    }
  });
  return document;
}
function unwritable(file, error2) {
  const detail = `The credentials cannot be written to ${file}: ${messageOf(error2)}.`;
  return failure("kubeconfig-unwritable", detail, { retryable: false, stage: "kubeconfig" });
}
function prepareKubeconfig({ file, perJob }) {
  try {
    (0, import_node_fs9.mkdirSync)((0, import_node_path11.dirname)(file), { recursive: true });
    if (perJob && !(0, import_node_fs9.existsSync)(file)) store(file, copyOfHomeKubeconfig());
    for (const path of [(0, import_node_path11.dirname)(file), file].filter((path2) => (0, import_node_fs9.existsSync)(path2))) (0, import_node_fs9.accessSync)(path, import_node_fs9.constants.W_OK);
    load(file);
  } catch (error2) {
    throw unwritable(file, error2);
  }
}
function readAccess(kindsKubeconfig) {
  const { clusters, users } = (0, import_yaml.parse)((0, import_node_fs9.readFileSync)(kindsKubeconfig, "utf8"));
  return {
    server: clusters[0].cluster.server,
    ca: clusters[0].cluster["certificate-authority-data"],
    certificate: users[0].user["client-certificate-data"],
    key: users[0].user["client-key-data"]
  };
}
async function lock(file) {
  const giveUpAt = Date.now() + LOCK_PATIENCE_MS;
  for (; ; ) {
    try {
      return (0, import_node_fs9.writeFileSync)(`${file}.lock`, "", { flag: "wx" });
    } catch (error2) {
      if (error2.code !== "EEXIST") throw error2;
      if (Date.now() > giveUpAt) throw new Error(`${file}.lock is held, or was left behind`, { cause: error2 });
      await (0, import_promises6.setTimeout)(50);
    }
  }
}
async function edit2(file, change) {
  await lock(file);
  try {
    const document = load(file);
    const result = change(document);
    store(file, document);
    return result;
  } finally {
    (0, import_node_fs9.rmSync)(`${file}.lock`, { force: true });
  }
}
function entries(document, list2) {
  const node = document.get(list2);
  return (0, import_yaml.isSeq)(node) ? node.items.filter(import_yaml.isMap) : [];
}
function find(document, list2, name) {
  return entries(document, list2).find((entry) => entry.get("name") === name);
}
function replace(document, list2, name, added) {
  const kept = entries(document, list2).filter((entry) => entry.get("name") !== name);
  document.set(list2, document.createNode([...kept, ...added.map((entry) => ({ name, ...entry }))]));
}
async function mergeKubeconfig(file, context, access) {
  const { server, serverName, ca, certificate, key } = access;
  const cluster2 = { server, "tls-server-name": serverName, "certificate-authority-data": ca };
  const user = { "client-certificate-data": certificate, "client-key-data": key };
  try {
    return await edit2(file, (document) => {
      const previousContext = document.get("current-context");
      replace(document, "clusters", context, [{ cluster: cluster2 }]);
      replace(document, "users", context, [{ user }]);
      replace(document, "contexts", context, [{ context: { cluster: context, user: context } }]);
      document.set("current-context", context);
      return { file, context, server, previousContext };
    });
  } catch (error2) {
    throw unwritable(file, error2);
  }
}
async function unmergeKubeconfig({ file, context, server, previousContext }) {
  if (!(0, import_node_fs9.existsSync)(file)) return;
  await edit2(file, (document) => {
    if (find(document, "clusters", context)?.getIn(["cluster", "server"]) !== server) return;
    for (const list2 of LISTS) replace(document, list2, context, []);
    if (document.get("current-context") !== context) return;
    document.set("current-context", find(document, "contexts", previousContext) ? previousContext : "");
  });
}

// src/cluster/watch.ts
var import_promises7 = __toESM(require_promises(), 1);
var PAUSE_MS = 3e3;
var HEADER = /^==> (.+) <==$/;
var RECENT_LOGS = `cd /var/log
recent() { echo "==> $1 <==" && journalctl --no-pager --quiet "\${@:2}"; }
recent journal.log -n 100 _PID=1 + PRIORITY=0 + PRIORITY=1 + PRIORITY=2
recent kubelet.log -n 250 -u kubelet.service
recent containerd.log -n 100 -u containerd.service
for log in pods/kube-system_*/*/*.log; do
  mapfile -t lines <"$log" || continue
  # Older components print their usage after the error, so the first lines count too.
  printf '%s\\n' "==> $log <==" "\${lines[@]:0:20}" "\${lines[@]:\${#lines[@]} > 60 ? -40 : 20}"
done
true`;
function findNodes(run2, engine) {
  return findContainers(engine, [ownerLabel(run2.state.id), KIND_CLUSTER_LABEL]);
}
async function readRecentLogs(engine, node, booted, analysis) {
  const stdout = booted ? (await engine.try(["exec", node, "bash", "-c", RECENT_LOGS])).stdout : "";
  let sink;
  const lines = stdout.split("\n").filter(Boolean);
  for (const line of lines) {
    const file = HEADER.exec(line)?.[1];
    if (file) sink = analysis.file(`${node}/${file}`);
    else sink?.(line);
  }
  if (lines.some((line) => !HEADER.test(line))) return;
  const serial = await engine.try(["logs", "--tail=100", node]);
  serial.stdout.split("\n").forEach(analysis.file(`${node}/serial.log`));
}
async function judgeLogs(run2, engine, containers, booted) {
  const nodes = containers.filter(({ Name }) => run2.facts.plan?.nodes.some(({ name }) => name === Name));
  const analysis = new Analysis(run2.facts);
  const running = nodes.filter(({ State }) => State.Status === "running");
  await Promise.all(running.map(({ Name }) => readRecentLogs(engine, Name, booted, analysis)));
  const diagnosis = analysis.hopeless();
  return diagnosis && { reason: "the logs show that it cannot recover", diagnosis };
}
function deadNodes(seen, containers) {
  return [...seen].flatMap((name) => {
    const status = containers.find(({ Name }) => Name === name)?.State.Status ?? "removed";
    return ["exited", "dead", "removed"].includes(status) ? [`node ${name} is ${status}`] : [];
  });
}
async function watchNodes(run2, engine, booted, signal) {
  const seen = /* @__PURE__ */ new Set();
  let deadBefore = [];
  while (!signal.aborted) {
    try {
      await (0, import_promises7.setTimeout)(PAUSE_MS, void 0, { signal });
      const containers = await findNodes(run2, engine);
      for (const { Name } of containers) seen.add(Name);
      const dead = deadNodes(seen, containers);
      const reason = dead.find((node) => deadBefore.includes(node));
      deadBefore = dead;
      const doom = reason ? { reason } : await judgeLogs(run2, engine, containers, booted());
      if (doom) return doom;
    } catch {
    }
  }
  return void 0;
}

export {
  trackChild,
  killRecordedChildren,
  run,
  outputOf,
  findOnPath,
  runAsRoot,
  KIND_CLUSTER_LABEL,
  inspectContainers,
  findContainers,
  kindNetwork,
  attachToKindNetwork,
  isMissing,
  runnerFacts,
  machineFacts,
  loadState,
  Run,
  ownerOf,
  ownershipArgs,
  describeOwner,
  isFromThisJob,
  isFromFinishedJob,
  writeShim,
  takeUnfinishedOutput,
  shimEnv,
  CLOUD_PROVIDER_LOG,
  attemptFolder,
  lastAttempt,
  appendToCreateLog,
  noteEarlyEnd,
  exportLogs,
  bundleAttempts,
  reportRecovery,
  reportInterrupted,
  reportCluster,
  cancellation,
  together,
  exit,
  setOutputs,
  require_consumers,
  referenceOf,
  fullName,
  spelledFor,
  onMirror,
  PullFailure,
  pull,
  addHostsLine,
  hasHostsLine,
  removeHostsLine,
  removeNodes,
  removeOwned,
  ApiError,
  Api,
  contextOf,
  chooseKubeconfig,
  prepareKubeconfig,
  readAccess,
  mergeKubeconfig,
  unmergeKubeconfig,
  findNodes,
  watchNodes,
  COMMAND_DEADLINE_MS,
  Engine,
  FAILURE_FILE,
  fail,
  abandon
};
