import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runningNodes
} from "./chunk-H33OS5KW.js";
import {
  require_readline
} from "./chunk-5FTYDUIL.js";
import {
  leavesOf
} from "./chunk-KZZYX5ME.js";
import {
  require_zlib
} from "./chunk-ZLU5HLUL.js";
import {
  denialIn,
  gistOf,
  isBuiltIn,
  shortageIn
} from "./chunk-ZAMLZS33.js";
import {
  require_querystring
} from "./chunk-OHUVZUW2.js";
import {
  parseJson
} from "./chunk-HYKLN7K2.js";
import {
  assignmentSpans,
  credentialSpans,
  isDescriptive,
  isJumbled,
  isSecretValue,
  readsAsName
} from "./chunk-TQDFWSLW.js";
import {
  bounded,
  hasFailed,
  isRecord,
  isTroubled,
  messageOf,
  objectName,
  pairsOf,
  textOf,
  unlessEmpty
} from "./chunk-3VC5GVN7.js";
import {
  MAX_LINE_LENGTH,
  logFile,
  printable
} from "./chunk-46OQZG46.js";
import {
  CONTROL_PLANE
} from "./chunk-DNMGOZCY.js";
import {
  require_buffer
} from "./chunk-ZFP2TXWC.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/inspect/logs/wanted.ts
var MAX_LOGS = 300;
var PODS_PER_WORKLOAD = 3;
function runsWorthReading(pod, container) {
  const { runs, role: role2 } = container;
  const mayFinish = role2 === "init" || pod.restartPolicy !== "Always";
  const last = runs.at(-1);
  const finishedWell = mayFinish && last?.exitCode === 0 && !last.stopped;
  return [.../* @__PURE__ */ new Set([runs.findLast(hasFailed), finishedWell ? void 0 : last])].filter((run) => run !== void 0);
}
function urgency(pod) {
  const hasCrashed = pod.containers.some(({ runs }) => runs.some(hasFailed));
  return (hasCrashed ? 4 : 0) + (isTroubled(pod) ? 2 : 0) + (pod.goneAt ? 0 : 1);
}
function logsWanted({ pods }) {
  const seen = /* @__PURE__ */ new Map();
  return pods.filter((pod) => pod.containers.some((container) => runsWorthReading(pod, container).length > 0)).map((pod) => ({ pod, urgency: urgency(pod) })).sort((a, b) => b.urgency - a.urgency || Date.parse(b.pod.createdAt) - Date.parse(a.pod.createdAt)).map(({ pod }) => {
    const turn = seen.get(pod.workload) ?? 0;
    seen.set(pod.workload, turn + 1);
    return { pod, turn };
  }).filter(({ turn }) => turn < PODS_PER_WORKLOAD).sort((a, b) => a.turn - b.turn).flatMap(
    ({ pod }) => pod.containers.flatMap((container) => runsWorthReading(pod, container).map((run) => ({ pod, container, run })))
  ).slice(0, MAX_LOGS);
}

// src/cluster/reading/logs.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var import_node_readline = __toESM(require_readline(), 1);

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node2 = new Node(value);
    if (this.#head) {
      this.#tail.next = node2;
      this.#tail = node2;
    } else {
      this.#head = node2;
      this.#tail = node2;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/inspect/logs/severity.ts
var ORDINARY = 0;
var EPILOGUE = 1;
var TROUBLE = 2;
var ERROR = 3;
var FATAL = 4;
var CRASH = new RegExp(
  [
    String.raw`^(?:panic|fatal error|fatal): `,
    // Go, git
    String.raw`^thread '.{0,200}panicked at `,
    // Rust
    String.raw`^Exception in thread |^\s{0,8}Caused by: \S|^APPLICATION FAILED TO START`,
    // JVM
    String.raw`^(?:Uncaught )?(?:[\w$]{1,80}[.:\\]{1,2}){0,12}\w{1,80}(?:Error|Exception|Refused|Denied|NotFound|Configured)(?: \[\w{1,80}\])?(?::|$)`,
    // Python, JavaScript, JVM
    String.raw`^Unhandled [eE]xception|^ {0,8}---> \w`,
    // .NET, Dart
    String.raw`^\S{1,300}:\d{1,6}:in .{1,2000}\([A-Z][\w:]{1,100}\)$`,
    // Ruby
    String.raw`^(?:PHP )?(?:Fatal|Parse) error: `,
    String.raw`^terminate called |^ {0,4}what\(\): |Assertion .{1,300} failed|^Segmentation fault|ERROR: \w{1,20}Sanitizer`,
    // C, C++
    String.raw`^ {0,4}\*\* \([\w.]{1,80}\) `,
    // Elixir
    String.raw`^exec \S{1,300}: `
    // the container's runtime
  ].join("|")
);
var LEVEL_FIELD = /\b(?:level|lvl|severity|levelname)"?[=:] ?"?([a-z]{1,11}|[1-6]0\b)/i;
var LEVEL_WORD = /^([IWEF])\d{4} |(?:^|[\s[|])(TRACE|DEBUG|INFO|NOTICE|LOG|WARN(?:ING)?|ERRO?R?|SEVERE|FATAL?|CRIT(?:ICAL)?|PANIC)(?=[\s\]:|[]|$)|[[\t](debug|info|notice|Note|warn|Warning|error|crit|alert|emerg|fatal|panic)[\]\t]|^([Ee]rror|[Ff]atal|[Ww]arning|fail|crit|info|warn)\b/;
var LEVEL_PREFIX_LENGTH = 100;
var ONLY_AN_EPILOGUE = /^(?:npm (?:ERR!|error)|make(?:\[\d+\])?: \*\*\*|error Command failed|Traceback \(most|note: run with|FAIL\b\s*\S*\s*\S*$)|^(?:\W{0,3}\w{0,12}\W{0,3})(?:exit (?:status|code) \d+|Aborting|Aborted|exiting)\W*$|\] Aborting$|exited with (?:exit )?(?:code|status) \d+\W*$/i;
var TROUBLE_WORDS = /\b(?:errors?|fail(?:ed|ure|s)?|cannot|can't|could not|couldn't|unable to|denied|refused|forbidden|unauthorized|not found|no such|invalid|illegal|unknown (?:flag|option|command)|unrecognized|not (?:defined|set|permitted|specified)|is required|must (?:be|specify)|missing|timed out|already in use|no space left|read-only file|unbound variable|bad address|too many open|out of memory|killed)\b/i;
var ALL_WENT_WELL = /\b(?:0|no|without) (?:errors?|fail)|(?:errors?|failed|failures)"?[=:] ?(?:0|null|nil|<nil>|"")/i;
var CONTINUATION = /^(?:\s|goroutine \d|created by |[\w./*()[\]-]{1,300}\(.{0,300}\)$|#\d{1,4} |\[signal |[}\]]|r\w{1,5} {2,}0x)/;
function severityOfLevel(level) {
  if (/^(?:f$|fata|crit|d?panic|emerg|alert|60)/i.test(level)) return FATAL;
  return /^(?:e$|err|severe|fail|50)/i.test(level) ? ERROR : ORDINARY;
}
function isContinuation(text) {
  return CONTINUATION.test(text);
}
function severityOf(text) {
  if (CRASH.test(text)) return FATAL;
  if (/^\s/.test(text)) return ORDINARY;
  if (ONLY_AN_EPILOGUE.test(text)) return EPILOGUE;
  const level = LEVEL_FIELD.exec(text)?.[1] ?? LEVEL_WORD.exec(text.slice(0, LEVEL_PREFIX_LENGTH))?.slice(1).find(Boolean);
  if (level) return severityOfLevel(level);
  if (/^(?:--- FAIL|FAILED |not ok )/.test(text)) return ERROR;
  return TROUBLE_WORDS.test(text) && !ALL_WENT_WELL.test(text) && !isContinuation(text) ? TROUBLE : ORDINARY;
}
function isHeading(text) {
  return /:$|FAILED TO START$|^terminate called after .*'$|^--- FAIL.*s\)$/.test(text);
}

// src/inspect/logs/tally.ts
var Tally = class {
  constructor(limit) {
    this.limit = limit;
  }
  limit;
  seen = /* @__PURE__ */ new Map();
  add(key, line) {
    const known = this.seen.get(key);
    this.seen.delete(key);
    this.seen.set(key, { ...known ?? line, count: (known?.count ?? 0) + 1, lastAt: line.at });
    if (this.seen.size > this.limit) this.seen.delete(this.seen.keys().next().value);
  }
  /** The one seen last comes last. */
  all() {
    return [...this.seen.values()];
  }
};

// src/inspect/logs/container-log.ts
var LAST_LINES = 15;
var LINES_BEFORE = 3;
var EXCERPT_LINES = 11;
var CLOSING_LINES = 3;
var LINES_PER_SEVERITY = 10;
var SURVIVED_MS = 35e3;
var STAMP = /^(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:\d\d))(?: std(?:out|err) ([FP]))?(?: |$)/;
var NO_LOG = "unable to retrieve container logs";
var ContainerLog = class {
  number = 0;
  partial = "";
  lastAt;
  last = [];
  best;
  denials = new Tally(8);
  errors = new Tally(3);
  read(raw) {
    this.number++;
    const [stamp = "", at, flag] = STAMP.exec(raw) ?? [];
    const whole = this.partial.length < MAX_LINE_LENGTH ? this.partial + raw.slice(stamp.length) : this.partial;
    this.partial = flag === "P" ? whole : "";
    if (flag !== "P") this.take(whole, at);
  }
  /** `file` is the log's path in the artifact. */
  digest(file) {
    if (this.partial) this.take(this.partial, this.lastAt);
    this.partial = "";
    const best = this.weightOfBest(this.lastAt) > ORDINARY ? this.best : void 0;
    return structuredClone({
      file,
      lastLines: this.last.map(bounded),
      lastAt: this.lastAt,
      explanation: best && {
        line: best.line,
        at: best.at,
        text: gistOf(best.text),
        excerpt: this.excerptOf(best).map(bounded)
      },
      denials: unlessEmpty(this.denials.all()),
      errors: unlessEmpty(this.errors.all())
    });
  }
  /** It ends with the log's own last lines, in case the wrong one was picked. */
  excerptOf({ excerpt, beyond }) {
    if (beyond === 0) return excerpt;
    return [
      ...excerpt,
      ...beyond > CLOSING_LINES ? ["[\u2026]"] : [],
      ...this.last.slice(-Math.min(beyond, CLOSING_LINES))
    ];
  }
  take(whole, at) {
    const text = printable(whole.slice(0, MAX_LINE_LENGTH)).trimEnd();
    if (text === "" || text.startsWith(NO_LOG)) return;
    const line = { line: this.number, text, at };
    const severity = severityOf(text);
    this.weigh(line, severity);
    this.count(line, severity);
    this.lastAt = at;
    if (this.last.push(text) > LAST_LINES) this.last.shift();
  }
  weightOfBest(now) {
    const { best } = this;
    if (!best || Date.parse(now ?? "") - Date.parse(best.at ?? "") > SURVIVED_MS) return ORDINARY;
    return best.severity - Math.floor(best.age / (best.severity === FATAL ? 5 * LINES_PER_SEVERITY : LINES_PER_SEVERITY));
  }
  weigh(line, severity) {
    const { best } = this;
    const completes = best && best.age === 0 && isHeading(best.text) && best.excerpt.length < EXCERPT_LINES;
    if (!completes && severity > ORDINARY && severity >= this.weightOfBest(line.at)) {
      this.best = { ...line, severity, age: 0, beyond: 0, excerpt: [...this.last.slice(-LINES_BEFORE), line.text] };
      return;
    }
    if (!best) return;
    if (best.excerpt.length < EXCERPT_LINES) best.excerpt.push(line.text);
    else best.beyond++;
    if (completes) best.text += /\w/.test(line.text) ? ` ${line.text.trim()}` : "";
    else if (!isContinuation(line.text)) best.age++;
  }
  count(line, severity) {
    const denial = denialIn(line.text);
    if (denial) this.denials.add(`${denial.verb} ${denial.resource}`, { ...line, text: denial.text });
    else if (severity >= ERROR) {
      const text = gistOf(line.text);
      this.errors.add(text.replace(/[\da-f-]*\d[\da-f-]*/g, "").slice(0, 200), { ...line, text });
    }
  }
};

// src/inspect/logs/system-log.ts
var COMPONENTS = /* @__PURE__ */ new Set(["kubelet", "containerd", ...CONTROL_PLANE]);
var MAX_TOPICS = 20;
var CONTAINER_PREFIX = /^(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d)) (?:std(?:out|err) [FP] |\S+ \S+: )?/;
var JOURNAL_PREFIX = /^([A-Z][a-z]{2} [ \d]?\d) ([\d:.]{8,15}) \S+ \S+: /;
var WEBHOOK = /failing closed ([\w.-]{1,253}): /;
var STALLED_REQUEST = /apply request took too long.{0,20}"took":"(?:[5-9]|\d{2,}|\d+m\d+)(?:\.\d+)?s"/;
var UNANSWERED = /"etcd-client".{0,400}code = DeadlineExceeded desc = context deadline exceeded/;
function isSystemLog(path) {
  return COMPONENTS.has(logFile(path)?.source ?? "") && !path.includes("/containers/");
}
function topicOf(text) {
  const webhook = WEBHOOK.exec(text)?.[1];
  if (webhook) return { topic: "webhook", subject: webhook, times: 1 };
  if (STALLED_REQUEST.test(text)) return { topic: "etcd-slow", subject: "", times: 1 };
  if (UNANSWERED.test(text)) return { topic: "etcd-slow", subject: "", times: 3 };
  const known = shortageIn(text);
  return known && { topic: known.cause, subject: "", times: known.signal.times ?? 1 };
}
var SystemLog = class {
  constructor(path, job) {
    this.path = path;
    this.job = job;
  }
  path;
  job;
  number = 0;
  topics = new Tally(MAX_TOPICS);
  read(raw) {
    this.number++;
    const whole = raw.slice(0, MAX_LINE_LENGTH);
    const topic = topicOf(whole);
    if (!topic) return;
    const { at, text } = this.split(whole);
    if (Date.parse(at ?? "") < Date.parse(this.job.startedAt ?? "")) return;
    const line = { ...topic, line: this.number, at, text: messageOf(gistOf(text)) };
    this.topics.add(`${topic.topic} ${topic.subject} ${topic.times}`, structuredClone(line));
  }
  sightings() {
    const { node: node2 = "", source: component = "" } = logFile(this.path) ?? {};
    return this.topics.all().flatMap(({ times, ...seen }) => seen.count >= times ? { ...seen, file: this.path, node: node2, component } : []);
  }
  split(line) {
    const container = CONTAINER_PREFIX.exec(line);
    if (container) return { at: container[1], text: line.slice(container[0].length) };
    const journal = JOURNAL_PREFIX.exec(line);
    if (!journal) return { text: line };
    const now = new Date(this.job.collectedAt);
    const year = now.getUTCFullYear() - (now.getUTCMonth() === 0 && line.startsWith("Dec") ? 1 : 0);
    const at = (/* @__PURE__ */ new Date(`${journal[1]} ${year} ${journal[2]} UTC`)).toJSON() ?? void 0;
    return { at, text: line.slice(journal[0].length) };
  }
};

// src/cluster/reading/discovery.ts
var REQUESTS_AT_ONCE = 6;
var GROUP_LIMIT_MS = 4e3;
var PAGE_BYTES = 2e6;
var PAGE_SIZES = { first: 50, least: 5, most: 500 };
function isCore({ kind, group }, name) {
  return group === "" && kind === name;
}
function isSameKind(a, b) {
  return a.kind === b.kind && a.group === b.group;
}
function prefixOf(group, version) {
  return group ? `/apis/${group}/${version}` : `/api/${version}`;
}
function pathOf({ group, version, resource, fieldSelector }, query) {
  const search = new URLSearchParams({ ...query, ...fieldSelector && { fieldSelector } });
  return `${prefixOf(group, version)}/${resource}?${search.toString()}`;
}
async function kindsIn(api, group, version) {
  const answer = await api.text(prefixOf(group, version), group ? GROUP_LIMIT_MS : void 0);
  const { resources } = JSON.parse(answer);
  return resources.filter(({ name, verbs }) => !name.includes("/") && verbs?.includes("list")).map(({ name, kind, verbs, shortNames = [], categories = [] }) => ({
    kind,
    group,
    version,
    resource: name,
    aliases: [kind.toLowerCase(), ...shortNames, ...categories],
    watchable: verbs?.includes("watch") ?? false,
    hasStatus: resources.some((other) => other.name === `${name}/status`)
  }));
}
async function discoverKinds(api) {
  const [core, list] = await Promise.all([kindsIn(api, "", "v1"), api.get("/apis")]);
  const limit = pLimit(REQUESTS_AT_ONCE);
  const others = (list?.groups ?? []).flatMap(
    ({ name, versions }) => versions.map(({ version }) => limit(() => kindsIn(api, name, version).catch(() => [])))
  );
  const kinds = [core, ...await Promise.all(others)].flat();
  return kinds.filter((kind) => kinds.find((other) => isSameKind(kind, other)) === kind);
}
async function listObjects(api, kind, onObject) {
  let query = { limit: String(PAGE_SIZES.first), continue: "" };
  for (; ; ) {
    const answer = await api.text(pathOf(kind, query));
    const { metadata, items } = JSON.parse(answer);
    for (const raw of items ?? []) onObject(raw);
    if (!metadata?.continue) return metadata?.resourceVersion ?? "";
    const fitting = Math.floor(PAGE_BYTES * (items?.length ?? 0) / answer.length);
    const limit = Math.min(Math.max(fitting, PAGE_SIZES.least), PAGE_SIZES.most);
    query = { limit: String(limit), continue: metadata.continue };
  }
}

// src/cluster/reading/logs.ts
var TAIL = { timestamps: "true", tailLines: "300", limitBytes: "131072" };
var TAIL_LIMIT_MS = 3e3;
function logName({ pod, container, run }) {
  return `pods/${pod.namespace}_${pod.name}_${pod.uid}/${container.name}/${run.number}.log`;
}
async function fetchLog(api, { pod, container, run }) {
  const age = (container.runs.at(-1)?.number ?? 0) - run.number;
  if (pod.goneAt || age > 1) return void 0;
  const query = new URLSearchParams({ ...TAIL, container: container.name, previous: String(age === 1) });
  const path = `/api/v1/namespaces/${pod.namespace}/pods/${pod.name}/log?${query.toString()}`;
  const text = await api.text(path, TAIL_LIMIT_MS).catch(() => void 0);
  return text && /^\d/.test(text) ? text.slice(0, text.lastIndexOf("\n") + 1 || void 0) : void 0;
}
function findInExport(folder, wanted) {
  const { node: node2, namespace, name, uid, owner } = wanted.pod;
  const [pods, prefix] = [(0, import_node_path.join)(folder, node2, "pods"), `${namespace}_${name}_`];
  const folders = owner?.kind === "Node" && (0, import_node_fs.existsSync)(pods) ? (0, import_node_fs.readdirSync)(pods) : [];
  const uids = [uid, ...folders.filter((one) => one.startsWith(prefix)).map((one) => one.slice(prefix.length))];
  const files = uids.map((uid2) => `${node2}/${logName({ ...wanted, pod: { ...wanted.pod, uid: uid2 } })}`);
  return files.find((file) => (0, import_node_fs.existsSync)((0, import_node_path.join)(folder, file)));
}
async function feed(file, reader) {
  for await (const line of (0, import_node_readline.createInterface)({ input: (0, import_node_fs.createReadStream)(file), crlfDelay: Infinity })) reader.read(line);
}
async function readContainerLogs(state, api, folder) {
  await pLimit(REQUESTS_AT_ONCE).map(logsWanted(state), async (wanted) => {
    const reader = new ContainerLog();
    const file = folder && findInExport(folder, wanted);
    if (file) {
      await feed((0, import_node_path.join)(folder, file), reader);
      wanted.run.log = reader.digest(file);
      return;
    }
    const text = api && await fetchLog(api, wanted);
    if (!text) return;
    for (const line of text.trimEnd().split("\n")) reader.read(line);
    wanted.run.log = reader.digest();
  });
}
async function readSystemLogs(state, folder) {
  for (const file of (0, import_node_fs.readdirSync)(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".log") || !isSystemLog(file)) continue;
    const reader = new SystemLog(file, state);
    await feed((0, import_node_path.join)(folder, file), reader);
    state.sightings.push(...reader.sightings());
  }
}

// src/cluster/recorder/journal.ts
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);
var import_node_readline2 = __toESM(require_readline(), 1);
var HALF_BYTES = 16 * 1024 * 1024;
var [OLDER, NEWER] = ["journal.1", "journal.0"];
var Journal = class {
  constructor(folder, halfBytes = HALF_BYTES) {
    this.folder = folder;
    this.halfBytes = halfBytes;
  }
  folder;
  halfBytes;
  hasDropped = false;
  bytes = 0;
  append(cluster, entry) {
    const line = `${cluster} ${JSON.stringify(entry)}
`;
    const bytes = Buffer.byteLength(line);
    try {
      if (this.bytes + bytes > this.halfBytes) this.turnOver();
      this.bytes += bytes;
      (0, import_node_fs2.appendFileSync)((0, import_node_path2.join)(this.folder, NEWER), line);
    } catch {
      this.hasDropped = true;
    }
  }
  turnOver() {
    this.hasDropped ||= (0, import_node_fs2.existsSync)((0, import_node_path2.join)(this.folder, OLDER));
    (0, import_node_fs2.renameSync)((0, import_node_path2.join)(this.folder, NEWER), (0, import_node_path2.join)(this.folder, OLDER));
    this.bytes = 0;
  }
};
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    return {};
  }
}
async function* readJournal(folder, cluster) {
  for (const file of [OLDER, NEWER].map((name) => (0, import_node_path2.join)(folder, name)).filter((file2) => (0, import_node_fs2.existsSync)(file2))) {
    for await (const line of (0, import_node_readline2.createInterface)({ input: (0, import_node_fs2.createReadStream)(file) })) {
      if (line.startsWith(`${cluster} `)) yield parse(line.slice(cluster.length));
    }
  }
}

// src/cluster/reading/machine.ts
var SAMPLE = `sample() {
  local load total available
  read -r load _ </proc/loadavg
  { read -r _ total _; read -r _; read -r _ available _; } </proc/meminfo
  printf 'sample %(%s)T %s %s %s %s\\n' -1 "$load" "$total" "$available" "$(stat -f -c '%S %b %f' /var)"
}`;
var SAMPLES_FILE = "/run/kind-setup.samples";
var LOOK = `${SAMPLE}
cat ${SAMPLES_FILE}
sample
echo "cpus $(nproc)"
sed 's/^/userns /' /proc/sys/kernel/apparmor_restrict_unprivileged_userns
timeout 5 ctr -n k8s.io images ls -q | sed '/^sha256:/d; s/^/image /'
true`;
function valuesOf(output, word) {
  return output.split("\n").flatMap((line) => line.startsWith(`${word} `) ? line.slice(word.length + 1) : []);
}
function parseSamples(output) {
  return valuesOf(output, "sample").flatMap((line) => {
    const [seconds = 0, load, totalKib = 0, freeKib = 0, block = 0, blocks = 0, free] = line.split(" ").map(Number);
    if (free === void 0) return [];
    const memory = { memoryTotal: totalKib * 1024, memoryFree: freeKib * 1024 };
    return {
      at: new Date(seconds * 1e3).toISOString(),
      load,
      ...memory,
      diskTotal: blocks * block,
      diskFree: free * block
    };
  });
}
async function lookInNode(engine, node2) {
  const output = await engine.script(node2, LOOK);
  const images = valuesOf(output, "image");
  const [cpus] = valuesOf(output, "cpus").map(Number);
  const [restrictsUserNamespaces = false] = valuesOf(output, "userns").map((value) => value === "1");
  return {
    images: images.length > 0 ? images : void 0,
    runner: { cpus, restrictsUserNamespaces, samples: parseSamples(output) }
  };
}

// src/inspect/record/references.ts
var MAX_REFERENCES = 50;
var MAX_DEPTH = 10;
var SKIPPED = /^(?:metadata|status|data|args|command|values?|versions|affinity|tolerations|topologySpreadConstraints|lifecycle|\w+Probe|(?:name|object|namespace|node)Selector|nodeName|schedulerName)$/;
var NAMING_FIELD = /^(\w+?)(?:Key)?(?:Name|Ref|Reference)s?$/;
var NAMED_AFTER_ITS_KIND = /^(service|secret|configMap|imagePullSecret)s?$/;
var SELECTING_FIELD = /^(?:selector|(\w+)Selector)$/;
var OBJECT_NAME = /^[a-z\d][a-z\d.:-]{0,252}$/;
var IMPLIED_KINDS = {
  backend: "Service",
  parent: "Gateway",
  claim: "PersistentVolumeClaim"
};
function impliedKind(key) {
  const stem = NAMING_FIELD.exec(key)?.[1] ?? NAMED_AFTER_ITS_KIND.exec(key)?.[1] ?? "";
  return Object.hasOwn(IMPLIED_KINDS, stem) ? IMPLIED_KINDS[stem] ?? "" : stem;
}
function groupIn({ apiGroup, group, apiVersion }) {
  if (typeof apiVersion === "string") return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
  return [apiGroup, group].find((value) => typeof value === "string");
}
function partIn({ key, port }) {
  const part = isRecord(port) ? port.number ?? port.name : port ?? key;
  return typeof part === "number" || typeof part === "string" ? String(part).slice(0, 253) : void 0;
}
function named(field, key, value) {
  const kind = textOf(value.kind) || impliedKind(key);
  const name = textOf(value.name);
  if (!kind || !OBJECT_NAME.test(name)) return void 0;
  const namespace = textOf(value.namespace) || void 0;
  return { field, kind, group: groupIn(value), namespace, name, part: partIn(value) };
}
function selected(field, key, value) {
  const [selects, kind = ""] = SELECTING_FIELD.exec(key) ?? [];
  const labels = value.matchLabels ?? value;
  if (!selects || !isRecord(labels) || Object.values(labels).some((label) => typeof label !== "string"))
    return void 0;
  const selector = pairsOf(labels);
  return selector.length > 0 ? { field, kind, selector } : void 0;
}
function referenceAt(field, key, value) {
  if (isRecord(value)) return named(field, key, value) ?? selected(field, key, value);
  return NAMING_FIELD.test(key) ? named(field, key, { name: value }) : void 0;
}
function collect(fields, path, found) {
  if (path.length > MAX_DEPTH) return;
  for (const [key, content] of Object.entries(fields)) {
    if (SKIPPED.test(key) || path.at(-1) === "env" && key !== "valueFrom") continue;
    const inner = [...path, key];
    for (const value of Array.isArray(content) ? content : [content]) {
      if (found.length >= MAX_REFERENCES) return;
      const reference = referenceAt(inner.join("."), key, value);
      const optional = fields.optional === true || isRecord(value) && value.optional === true;
      if (reference) found.push(optional ? { ...reference, optional } : reference);
      else if (isRecord(value)) collect(value, inner, found);
    }
  }
}
function referencesIn(fields) {
  const found = [];
  collect(fields, [], found);
  return found.filter(({ name }) => name !== "kube-root-ca.crt");
}

// src/inspect/record/built-in.ts
var SIDE_PORT = /metric|health|probe|prom|debug|admin|webhook/;
function workload(template, replicas) {
  return { replicas, references: [], traits: { podLabels: pairsOf(template?.metadata?.labels).join() } };
}
function replicated({ spec, status }) {
  return workload(spec?.template, { ready: status?.readyReplicas ?? 0, wanted: spec?.replicas ?? 1 });
}
function keyNames({ data, binaryData }) {
  return {
    references: [],
    parts: data ?? binaryData ? Object.keys({ ...data, ...binaryData }).slice(0, 50) : void 0
  };
}
function service({ metadata, spec, status }) {
  const ports = spec?.ports ?? [];
  const selector = spec?.type === "ExternalName" ? [] : pairsOf(spec?.selector);
  const address = status?.loadBalancer?.ingress?.[0];
  return {
    references: selector.length > 0 ? [{ field: "spec.selector", kind: "Pod", selector }] : [],
    parts: ports.flatMap(({ name, port }) => name ? [String(port), name] : String(port)),
    traits: {
      type: spec?.type ?? "",
      clusterIP: spec?.clusterIP ?? "",
      address: address?.ip ?? address?.hostname ?? spec?.externalIPs?.[0] ?? "",
      namedTargets: ports.flatMap(({ targetPort }) => typeof targetPort === "string" ? targetPort : []).join(),
      targets: ports.flatMap(({ name, port, targetPort = port }) => SIDE_PORT.test(`${metadata?.name} ${name}`) ? [] : targetPort).join()
    }
  };
}
function webhooks({ webhooks: webhooks2 = [] }) {
  return {
    references: webhooks2.flatMap(({ name, clientConfig: { service: service2 }, failurePolicy }) => {
      if (!service2) return [];
      const target = {
        kind: "Service",
        namespace: service2.namespace,
        name: service2.name,
        part: String(service2.port ?? 443)
      };
      return { field: name, ...target, ...failurePolicy === "Ignore" && { optional: true } };
    })
  };
}
function definition({ spec }) {
  const promisesStatus = spec.versions.some(({ subresources, schema, additionalPrinterColumns = [] }) => {
    const fields = schema?.openAPIV3Schema?.properties?.status?.properties ?? {};
    const isShown = additionalPrinterColumns.some(({ jsonPath }) => jsonPath.startsWith(".status"));
    return subresources?.status && (isShown || "conditions" in fields || "phase" in fields);
  });
  return { traits: { defines: `${spec.names.kind}.${spec.group}`, promisesStatus: String(promisesStatus) } };
}
function node({ spec, status }) {
  return {
    references: [],
    traits: {
      version: status?.nodeInfo?.kubeletVersion ?? "",
      cpu: status?.allocatable?.cpu ?? "",
      memory: status?.allocatable?.memory ?? "",
      taints: (spec?.taints ?? []).map(({ key, effect }) => `${key}:${effect}`).join()
    }
  };
}
function role({ rules }) {
  const writesStatus = (rules ?? []).filter(({ resources }) => resources?.some((name) => name.endsWith("/status")));
  const groups = writesStatus.flatMap(({ apiGroups = [] }) => apiGroups.filter((group) => !isBuiltIn({ group })));
  return { references: [], parts: unlessEmpty([...new Set(groups)]) };
}
var BUILT_IN = {
  "ConfigMap.": keyNames,
  "Secret.": keyNames,
  "Node.": node,
  "Service.": service,
  "PersistentVolume.": () => ({ references: [] }),
  "PersistentVolumeClaim.": ({ spec }) => ({
    traits: { modes: [...spec?.accessModes ?? [], ...spec?.volumeMode === "Block" ? ["Block"] : []].join(", ") }
  }),
  "ReplicationController.": replicated,
  "Deployment.apps": replicated,
  "ReplicaSet.apps": replicated,
  "StatefulSet.apps": replicated,
  "DaemonSet.apps": ({ spec, status }) => workload(spec?.template, { ready: status?.numberReady ?? 0, wanted: status?.desiredNumberScheduled ?? 0 }),
  "Job.batch": ({ spec }) => workload(spec?.template),
  "CronJob.batch": ({ spec }) => workload(spec?.jobTemplate.spec?.template),
  "EndpointSlice.discovery.k8s.io": ({ endpoints }) => ({
    references: [],
    traits: { ready: String(endpoints?.filter(({ conditions }) => conditions?.ready !== false).length ?? 0) }
  }),
  "Ingress.networking.k8s.io": ({ status }) => ({
    traits: { addresses: String(status?.loadBalancer?.ingress?.length ?? 0) }
  }),
  // Its peers may rightly be absent.
  "NetworkPolicy.networking.k8s.io": ({ spec }) => ({
    references: referencesIn({ spec: { podSelector: spec?.podSelector } })
  }),
  "StorageClass.storage.k8s.io": ({ metadata, provisioner, volumeBindingMode = "" }) => ({
    references: [],
    traits: {
      provisioner,
      binding: volumeBindingMode,
      default: metadata?.annotations?.["storageclass.kubernetes.io/is-default-class"] ?? "false"
    }
  }),
  "Role.rbac.authorization.k8s.io": role,
  "ClusterRole.rbac.authorization.k8s.io": role,
  "MutatingWebhookConfiguration.admissionregistration.k8s.io": webhooks,
  "ValidatingWebhookConfiguration.admissionregistration.k8s.io": webhooks,
  "CustomResourceDefinition.apiextensions.k8s.io": definition
};

// src/inspect/record/pod.ts
function endedRun(number, run) {
  const { startedAt, finishedAt, exitCode, reason } = run;
  const started = startedAt?.startsWith("1970") ? finishedAt : startedAt;
  return {
    number,
    startedAt: started ?? "",
    finishedAt,
    exitCode,
    reason,
    message: messageOf(run.message) || void 0
  };
}
function runsOf({ state, lastState, restartCount = 0 }) {
  const running = state?.running && { number: restartCount, startedAt: state.running.startedAt ?? "" };
  const current = state?.terminated ? endedRun(restartCount, state.terminated) : running;
  const number = current ? restartCount - 1 : restartCount;
  const previous = lastState?.terminated && number >= 0 ? endedRun(number, lastState.terminated) : void 0;
  return [previous, current].filter((run) => run !== void 0);
}
function keepContainer(spec, role2, statuses = []) {
  const status = statuses.find(({ name }) => name === spec.name) ?? {};
  const waiting = status.state?.waiting;
  const requests = Object.entries(spec.resources?.requests ?? {}).map((request) => request.join(" "));
  return {
    name: spec.name,
    image: spec.image ?? "",
    pullPolicy: spec.imagePullPolicy ?? "",
    role: role2,
    ready: status.ready ?? false,
    restarts: status.restartCount ?? 0,
    requests: requests.join(", ") || void 0,
    memoryLimit: spec.resources?.limits?.memory,
    waiting: waiting && { reason: waiting.reason ?? "", message: messageOf(waiting.message) },
    runs: runsOf(status)
  };
}
function workloadOf({ owner, namespace, name }, pod) {
  if (!owner || owner.kind === "Node") return objectName("pod", namespace, name);
  const suffix = `-${pod.metadata?.labels?.["pod-template-hash"]}`;
  return owner.kind === "ReplicaSet" && owner.name.endsWith(suffix) ? objectName("deployment", namespace, owner.name.slice(0, -suffix.length)) : objectName(owner.kind, namespace, owner.name);
}
function servingPorts(spec) {
  const ports = spec?.containers?.flatMap(({ ports: ports2 = [] }) => ports2) ?? [];
  return ports.flatMap(({ name = "", containerPort }) => SIDE_PORT.test(name) ? [] : containerPort);
}
function traitsOf({ spec, status }) {
  const isMet = (gate) => status?.conditions?.some(({ type, status: status2 }) => type === gate && status2 === "True") ?? false;
  const traits = Object.entries({
    scheduler: spec?.schedulerName === "default-scheduler" ? "" : spec?.schedulerName,
    schedulingGates: spec?.schedulingGates?.map(({ name }) => name).join(", "),
    readinessGates: spec?.readinessGates?.flatMap(({ conditionType: gate }) => isMet(gate) ? [] : gate).join(", "),
    ports: servingPorts(spec).join(),
    nodeSelector: Object.entries(spec?.nodeSelector ?? {}).map((label) => label.join("=")).join(", ")
  }).filter((trait) => Boolean(trait[1]));
  return traits.length > 0 ? Object.fromEntries(traits) : void 0;
}
function keepPod(pod, object) {
  const { spec, status } = pod;
  const specs = [...spec?.initContainers ?? [], ...spec?.containers ?? []];
  const ports = specs.flatMap(({ ports: ports2 = [] }) => ports2.flatMap(({ name }) => name ?? []));
  return {
    ...object,
    conditions: object.conditions.filter(
      ({ type, status: status2 }) => type === "Ready" || status2 !== "True" || type === "DisruptionTarget"
    ),
    unobserved: void 0,
    parts: unlessEmpty(ports),
    traits: traitsOf(pod),
    workload: workloadOf(object, pod),
    node: spec?.nodeName ?? "",
    restartPolicy: spec?.restartPolicy ?? "",
    ready: object.conditions.some(({ type, status: status2 }) => type === "Ready" && status2 === "True"),
    containers: [
      ...(spec?.initContainers ?? []).map(
        (init) => keepContainer(init, init.restartPolicy === "Always" ? "sidecar" : "init", status?.initContainerStatuses)
      ),
      ...(spec?.containers ?? []).map((main) => keepContainer(main, "main", status?.containerStatuses))
    ]
  };
}

// src/inspect/record/status.ts
var MAX_CONDITIONS = 30;
var PHASE_FIELDS = ["phase", "state", "status", "health"];
var ERROR_FIELDS = ["error", "errorMessage", "failureMessage"];
function listOf(value) {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}
function rawConditions(status) {
  const parts = Object.values(status).flatMap((value) => isRecord(value) ? [value] : listOf(value));
  return [status, ...parts].flatMap((part) => listOf(part.conditions)).slice(0, MAX_CONDITIONS);
}
function keepCondition(raw) {
  return {
    type: messageOf(raw.type),
    status: typeof raw.status === "boolean" ? raw.status ? "True" : "False" : messageOf(raw.status),
    reason: messageOf(raw.reason),
    message: messageOf(raw.message),
    since: textOf(raw.lastTransitionTime)
  };
}
function phaseOf(status) {
  const health = isRecord(status.health) ? status.health.status : void 0;
  const named2 = [...PHASE_FIELDS.map((field) => status[field]), health].map(messageOf).find(Boolean);
  if (named2) return named2;
  if (ERROR_FIELDS.some((field) => errorIn(status[field]))) return "Error";
  return typeof status.ready === "boolean" ? status.ready ? "Ready" : "NotReady" : "";
}
function errorIn(value) {
  return messageOf(isRecord(value) ? value.message : value);
}
function isBehind(status, conditions, generation) {
  const observed = [status, ...conditions].map((part) => part.observedGeneration).filter((n) => typeof n === "number");
  return observed.length > 0 && Math.max(...observed) < generation;
}
function keepStatus(status, generation = 0) {
  if (!isRecord(status) || Object.keys(status).length === 0) return { conditions: [], unobserved: "ever" };
  const conditions = rawConditions(status);
  const messages = [...ERROR_FIELDS.map((field) => status[field]), status.message, status.health];
  return {
    conditions: conditions.map(keepCondition),
    phase: phaseOf(status) || void 0,
    reason: messageOf(status.reason ?? status.failureReason ?? status.phaseReason) || void 0,
    message: messages.map(errorIn).find((text) => text && text !== status.health),
    unobserved: isBehind(status, conditions, generation) ? "spec" : void 0
  };
}

// src/inspect/record/object.ts
var NOT_WORTH_READING = /^(?:(?:Event|Endpoints|ComponentStatus|PodTemplate)\.|Event\.events\.k8s\.io|Lease\.coordination\.k8s\.io|ControllerRevision\.apps|IPAddress\.networking\.k8s\.io|.*metrics\.k8s\.io)$/;
function isWorthReading({ kind, group }) {
  return !NOT_WORTH_READING.test(`${kind}.${group}`);
}
function deletionOf({
  deletionTimestamp: due,
  deletionGracePeriodSeconds,
  finalizers
}) {
  if (!due) return void 0;
  const since = new Date(Date.parse(due) - (deletionGracePeriodSeconds ?? 0) * 1e3).toISOString();
  return { since, due, finalizers: finalizers ?? [] };
}
function changedAt({ managedFields = [], creationTimestamp = "" }) {
  const isOfSpec = (fields = {}) => Object.keys(fields).some((key) => !/^f:(?:status|metadata)$/.test(key));
  const times = managedFields.flatMap(
    ({ time, fieldsV1 }) => time && time > creationTimestamp && isOfSpec(fieldsV1) ? time : []
  );
  return times.sort().at(-1);
}
function isPaused(spec) {
  return isRecord(spec) && [spec.suspend, spec.suspended, spec.paused].includes(true);
}
function keepObject(raw, { kind, group }) {
  const { metadata = {}, spec, status } = raw;
  const owner = metadata.ownerReferences?.find(({ controller }) => controller) ?? metadata.ownerReferences?.[0];
  const particulars = BUILT_IN[`${kind}.${group}`]?.(raw);
  const object = {
    kind,
    group,
    namespace: metadata.namespace ?? "",
    name: metadata.name ?? "",
    uid: metadata.uid ?? "",
    createdAt: metadata.creationTimestamp ?? "",
    changedAt: changedAt(metadata),
    deletion: deletionOf(metadata),
    owner: owner && { kind: owner.kind, name: owner.name, uid: owner.uid },
    labels: unlessEmpty(pairsOf(metadata.labels)),
    ...keepStatus(status, metadata.generation),
    ...particulars,
    references: unlessEmpty(particulars?.references ?? referencesIn(raw))
  };
  if (isPaused(spec)) object.traits = { ...object.traits, paused: "true" };
  return kind === "Pod" && group === "" ? keepPod(raw, object) : object;
}

// src/cluster/recorder/kept-logs.ts
var RENEWAL_MS = 3e4;
var LIFE_S = 120;
var CAP_BYTES = 128 * 1024 * 1024;
var MAX_KEPT_FILES = 5e3;
var RENEW = `kept=$1 lease=$2
${SAMPLE}
link_new_logs() {
  local log new=()
  for log in pods/*/*/*.log; do [[ $log -ef $kept/$log ]] || new+=("$log"); done
  ((\${#new[@]} == 0)) || cp --link --force --parents -- "\${new[@]}" "$kept"
}
drop_oldest() {
  local size log total=0 count=0
  find "$kept" -type f -links 1 -printf '%T@ %s %p\\n' | sort -rn | while read -r _ size log; do
    (((total += size) <= ${CAP_BYTES} && ++count <= ${MAX_KEPT_FILES})) || printf '%s\\0' "$log"
  done | xargs -0 -r rm -f
  find "$kept" -mindepth 1 -type d -empty -delete
}
loop() {
  local holder tick=0
  exec {never}<> <(:)
  while read -r holder <"$lease" && [[ $holder == $$ ]] && ((SECONDS < ${LIFE_S})); do
    [[ ! $linkable ]] || link_new_logs
    ((tick++ % 20)) || sample >>${SAMPLES_FILE}
    read -rt 0.25 -u $never
  done
}
shopt -s nullglob
cd /var/log && mkdir -p -m 700 "$kept"
# A mount at /var/log puts the logs out of a link's reach.
[[ $(stat -c %m pods/) != $(stat -c %m "$kept") ]] || linkable=yes
drop_oldest
cat ${SAMPLES_FILE} && rm ${SAMPLES_FILE}
echo $$ >"$lease"
loop </dev/null &>/dev/null &`;
var RELEASE = `rm -f "$2" ${SAMPLES_FILE}; rm -rf "$1" || { sleep 0.3 && rm -rf "$1"; }; rmdir "\${1%/*}"; true`;
function keptFolder(owner) {
  return `/var/kind-setup/${owner}`;
}
function inNodes(engine, nodes, script, owner) {
  const args = [keptFolder(owner), `/run/kind-setup.${owner}`];
  return Promise.all(runningNodes(nodes).map(({ Id }) => engine.script(Id, script, args).catch(() => "")));
}
async function keepLogs(engine, nodes, owner) {
  return parseSamples((await inNodes(engine, nodes, RENEW, owner)).find(Boolean) ?? "");
}
async function releaseLogs(engine, nodes, owner) {
  await inNodes(engine, nodes, RELEASE, owner);
}

// src/inspect/record/event.ts
function keepEvent(raw) {
  const { metadata, involvedObject: object, series, ...event } = raw;
  const firstSeen = event.firstTimestamp ?? event.eventTime ?? metadata?.creationTimestamp ?? "";
  return {
    id: metadata?.uid ?? "",
    type: event.type ?? "",
    reason: messageOf(event.reason),
    message: messageOf(event.message),
    count: series?.count ?? event.count ?? 1,
    firstSeen,
    lastSeen: series?.lastObservedTime ?? event.lastTimestamp ?? firstSeen,
    object: objectName(object?.kind ?? "", object?.namespace ?? "", object?.name ?? ""),
    namespace: object?.namespace ?? "",
    uid: object?.uid ?? "",
    container: /^spec\.\w+\{(.*)\}$/.exec(object?.fieldPath ?? "")?.[1] ?? ""
  };
}

// src/redact/cluster-secrets.ts
var import_node_buffer = __toESM(require_buffer(), 1);
var import_node_querystring = __toESM(require_querystring(), 1);
var import_node_zlib = __toESM(require_zlib(), 1);
var MAX_WHOLE_LENGTH = 8 * 1024;
var MAX_RELEASE_BYTES = 32 * 1024 * 1024;
var MIN_LINE_LENGTH = 8;
var FILLER = /^(.{1,8}?)\1{31}/s;
var PUBLIC_BLOCK = /-----BEGIN (CERTIFICATE(?: REQUEST)?|(?:RSA )?PUBLIC KEY|X509 CRL)-----[\w+/=\s]*-----END \1-----/g;
var PUBLIC_LINE = /^(?:-----(?:BEGIN|END) |#|\/\/|\[[\w .-]+\]$|(?:\S+ )?(?:ssh|ecdsa)-\S+ AAAA)/;
var FIELD = /^(?:- |export )?["']?([\w./-]{1,128})["']?(?: ?= ?(?!=|$)|:(?: +|$))(.*)$/;
function isSecretField({ name, value }) {
  if (isSecretValue(name, value)) return true;
  if (isDescriptive(name) || /(?:id|digest|checksum|hash|sha\d*)$/i.test(name)) return false;
  return isJumbled(value) || /^(?=.*\d)(?=.*[A-Za-z])[\w!@#$%^&*+=-]{10,}$/.test(value) && !readsAsName(value);
}
function passwordsIn({ name, value }) {
  const found = [...credentialSpans(value), ...assignmentSpans(value)].map((span) => value.slice(...span));
  if (/auth$/i.test(name)) found.push(/^[\w+/]+=*$/.test(value) ? Buffer.from(value, "base64").toString() : value);
  return found.flatMap((secret) => [secret, secret.slice(secret.indexOf(":") + 1)]).flatMap((secret) => [secret, (0, import_node_querystring.unescape)(secret)]).filter((secret) => !secret.includes("\uFFFD")).map((secret) => ({ name: "password", value: secret }));
}
function secretFields(fields) {
  return fields.flatMap((field) => [...isSecretField(field) ? [field] : [], ...passwordsIn(field)]);
}
function partsOfLine(name, line) {
  const [, field, value = ""] = FIELD.exec(line) ?? [];
  if (field) return secretFields([{ name: field, value: value.replace(/^(["'])(.*)\1[,;]?$/, "$2") }]);
  const whole = { name, value: line.replace(/^- /, "") };
  return [...line.length >= MIN_LINE_LENGTH && !/[{}<>]|;$/.test(line) ? [whole] : [], ...passwordsIn(whole)];
}
function partsOf(name, text) {
  const json = /^[{[]/.test(text) ? parseJson(text) : void 0;
  if (json) return secretFields(leavesOf(json));
  if (!text.includes("\n"))
    return [...passwordsIn({ name, value: text }), ...text.includes("=") ? partsOfLine(name, text) : []];
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => !PUBLIC_LINE.test(line)).flatMap((line) => partsOfLine(name, line));
}
function helmValues(release) {
  try {
    const json = (0, import_node_zlib.gunzipSync)(Buffer.from(release.toString(), "base64"), { maxOutputLength: MAX_RELEASE_BYTES });
    const { config } = JSON.parse(json.toString());
    return leavesOf(config).flatMap((leaf) => [
      ...isSecretValue(leaf.name, leaf.value) ? [leaf] : [],
      ...passwordsIn(leaf)
    ]);
  } catch {
    return [];
  }
}
function valuesOf2(type, name, bytes) {
  if (type === "helm.sh/release.v1") return helmValues(bytes);
  if (type === "bootstrap.kubernetes.io/token" && name !== "token-secret") return [];
  if (!(0, import_node_buffer.isUtf8)(bytes)) {
    if (bytes.length > MAX_WHOLE_LENGTH) return [];
    return [bytes.toString("base64"), bytes.toString("base64url"), bytes.toString("hex")].map((value) => ({
      name,
      value
    }));
  }
  const text = bytes.toString().replace(PUBLIC_BLOCK, "").trim();
  const isWanted = text.length <= MAX_WHOLE_LENGTH && !/^(?:ssh|ecdsa)-\S+ AAAA/.test(text);
  return [...isWanted ? [{ name, value: text }] : [], ...partsOf(name, text)];
}
function valuesOfSecret({ type, data }) {
  return Object.entries(data ?? {}).flatMap(([name, encoded]) => valuesOf2(type, name, Buffer.from(encoded, "base64"))).filter(({ value }) => !FILLER.test(value));
}

// src/cluster/reading/secrets.ts
var SecretValues = class {
  seen = /* @__PURE__ */ new Set();
  get size() {
    return this.seen.size;
  }
  add(raw) {
    for (const { name, value } of valuesOfSecret(raw)) this.seen.add(JSON.stringify({ name, value }));
  }
  all() {
    return [...this.seen].map((value) => JSON.parse(value));
  }
};

export {
  pLimit,
  REQUESTS_AT_ONCE,
  isCore,
  isSameKind,
  pathOf,
  discoverKinds,
  listObjects,
  logsWanted,
  logName,
  fetchLog,
  readContainerLogs,
  readSystemLogs,
  lookInNode,
  keepEvent,
  isWorthReading,
  keepObject,
  SecretValues,
  RENEWAL_MS,
  keptFolder,
  keepLogs,
  releaseLogs,
  Journal,
  readJournal
};
