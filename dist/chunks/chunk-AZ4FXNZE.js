import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  atLeast,
  cataloguedRelease,
  parseVersion,
  whyCannotBoot
} from "./chunk-LJVALREA.js";
import {
  hasKindsTag
} from "./chunk-EYIFVPTU.js";
import {
  PhraseIndex,
  STATE_LOG,
  cleanLine,
  logFile,
  podSource,
  withoutMargin
} from "./chunk-46OQZG46.js";
import {
  CAUSES,
  COMPONENTS,
  CONTROL_PLANE,
  diagnosisOf,
  isComponent
} from "./chunk-DNMGOZCY.js";

// src/diagnosis/environment.ts
var INFO_FIELDS = {
  kindVersion: /^kind (v\d{1,3}\.\d{1,3}\.\d{1,3})/,
  kubernetesVersion: /^(v\d{1,3}\.\d{1,3}\.\d{1,3})/,
  operatingSystem: /^ {0,4}(?:Operating System|distribution): "?([^"]{1,100})/,
  cgroupVersion: /^ {0,4}(?:Cgroup Version: |cgroupVersion: v)(\d)/,
  filesystem: /^ {0,4}(?:Storage Driver|Backing Filesystem|graphDriverName): (btrfs|zfs)/,
  rootless: /^ {0,4}(rootless)(?:: true)?$/
};
var OUTPUT_FIELDS = {
  kindVersion: /^kind (v\d{1,3}\.\d{1,3}\.\d{1,3})[^ ]{0,60} go\d/,
  kubernetesVersion: /^.{0,4}Ensuring node image \([^ ]{0,200}?kindest\/node:(v\d{1,3}\.\d{1,3}\.\d{1,3})/,
  cgroupVersion: /^.{0,12}cgroup v(1) is deprecated/,
  // The "Ensuring node image" line leaves a digest out, so it cannot tell.
  unpinnedImage: /^.{0,60}kind create cluster.{0,200}--image[ =]"?(kindest\/node:[\w.-]{1,60})(?:[" ]|$)/
};
var INSPECT_FIELDS = { unpinnedImage: /^ {0,16}"Image": "((?:docker\.io\/)?kindest\/node:[\w.-]{1,60})"/ };
var Environment = class {
  seen = {};
  read(line) {
    if (line.source === "info") this.take(INFO_FIELDS, line.message);
    else if (line.source === "inspect") this.take(INSPECT_FIELDS, line.message);
    else if (line.source === "kind" && !line.level && /kind|cgroup v1/.test(line.message))
      this.take(OUTPUT_FIELDS, line.message);
  }
  /** What the action knew goes before what the logs show. */
  setting({ plan, host }) {
    const engine = host?.engine;
    return {
      ...this.seen,
      ...plan && {
        kindVersion: plan.kindVersion,
        kubernetesVersion: plan.kubernetesVersion ?? this.seen.kubernetesVersion,
        unpinnedImage: plan.imageOrigin === "unpinned" ? plan.nodeImage : void 0
      },
      ...engine && {
        operatingSystem: engine.operatingSystem,
        cgroupVersion: String(engine.cgroupVersion),
        rootless: engine.rootless ? "rootless" : void 0,
        filesystem: /^(?:btrfs|zfs)$/.exec(engine.storageDriver)?.[0] ?? this.seen.filesystem
      }
    };
  }
  take(fields, text) {
    for (const [field, pattern] of Object.entries(fields)) {
      const value = pattern.exec(text)?.[1];
      if (value) this.seen[field] ??= value;
    }
  }
};

// src/diagnosis/lines/last-words.ts
var KUBELET_EXITS = new PhraseIndex(
  [
    "failed to run kubelet",
    "failed to start ContainerManager",
    "failed to create kubelet",
    "failed to start cAdvisor",
    "failed to start OOM watcher",
    "failed to parse kubelet flag",
    "failed to validate kubelet",
    "failed to load kubelet config file",
    "failed to set feature gates",
    "failed to construct kubelet dependencies",
    "failed to initialize internal modules",
    "failed to merge global and in-flight KubeletConfiguration"
  ].map((phrase) => [phrase, true])
);
var GO_EXIT = /^(?:panic: |runtime: failed to create new OS thread|runtime\/cgo: pthread_create failed|fatal error: |[Ee]rror: |unknown flag: |"command failed"|\{.{0,200}"msg":"command failed")/;
var ETCD_EXIT = /^(?:flag provided but not defined|invalid (?:boolean )?value "|\{"level":"(?:fatal|panic)"|[\d-]{10} [\d:.]{8,15} C \| |.{0,140}(?:failed to verify|error verifying) flags)/;
var CONTAINERD_EXIT = /^(?:containerd: |time="[^"]{1,40}" level=(?:fatal|warning msg="failed to load plugin.{0,400}(?:v1\.cri|\.cri\.v1)))/;
var NODE_EXIT = /Failed to allocate manager object|^ERROR: |^exec .{1,100}exec format error/;
var ROUTINE = /^(?:\s|$|Flag --|Usage:|Trace\[|goroutine |\{)/;
function isKubeletExit(message) {
  return KUBELET_EXITS.find(message).length > 0;
}
function isFatal(source, level, message) {
  if (level === "I" || level === "W") return false;
  switch (source) {
    case "serial":
      return NODE_EXIT.test(message);
    case "containerd":
      return CONTAINERD_EXIT.test(message) || message.startsWith("panic: ");
    case "etcd":
      return ETCD_EXIT.test(message) || GO_EXIT.test(message);
    case "kubelet":
      return level === "F" || announcesExit(level, message) || isKubeletExit(message);
    case "kind":
      return message.startsWith("Error: ");
    case "component":
      return level === "F" || announcesExit(level, message) || ETCD_EXIT.test(message) || isBareComplaint(level, message);
    case "kube-scheduler":
    case "kube-controller-manager":
      return level === "F" || announcesExit(level, message) || isBareComplaint(level, message);
    case "kube-apiserver":
    case "kube-proxy":
    case "cni":
      return level === "F" || announcesExit(level, message) || message.startsWith("level=fatal");
    case "coredns":
      return message.startsWith("[FATAL]") || message.startsWith("panic: ");
    default:
      return false;
  }
}
function isBareComplaint(level, message) {
  return !level && !ROUTINE.test(message) && /no such file or directory$|known controllers|Invalid value: |is registered for version|strict decod/.test(message);
}
function isExecRefusal(message) {
  return /^Error(?: response from daemon: [Cc]ontainer [^ ]{1,253} is (?:not running|paused)|: can only create exec sessions)/.test(
    message
  );
}
function announcesExit(level, message) {
  return level ? message.startsWith('"command failed"') : GO_EXIT.test(message) && !isExecRefusal(message);
}
var KUBEADM_FILE = /\/var\/lib\/kubelet\/|\/etc\/kubernetes\/(?:pki\/(?:ca\.|sa\.|apiserver|front-proxy|etcd\/)|(?:bootstrap-kubelet|kubelet|scheduler|controller-manager)\.conf)/;
function isWaitingForKubeadm(message) {
  return /no such file or directory|was empty/.test(message) && KUBEADM_FILE.test(message);
}
var SETTLED = /(?:Invalid|Unsupported|Required) value|(?:must|should) be (?:greater|less|at least|between|positive)|resource temporarily unavailable|read-only file system|executable file not found|code = Unimplemented|space exceeded|violates |x509: certificate has expired.{0,80} is after/i;
var LATE_FILE = /^\/(?:sys|proc|run|var\/run|var\/lib\/(?:kubelet|containerd|calico))\/|\.sock$/;
var NAMES = /--[\w-]{1,100}|"stacktrace":.{0,16000}|(?<!\w)\/[^\s:"]{1,400}|"[\w-]{1,60}":(?! )/g;
var WAITING = [
  // Another component does not answer.
  /connection|(?:to|not) connect|dial (?:tcp|unix|udp)|unreachable|no route|no such host|unavailable|\bEOF|broken pipe|transport/i,
  // It answers too late.
  /timeout|timed out|deadline|cancell?ed|busy|try again|temporar|too many requests|unable to handle|internal error|error on the server/i,
  /time allotted|stream error|\(re\)initializing|please retry|disconnected|unable to freeze/i,
  // It has not set up what is asked of it.
  /unauthorized|User .{1,200} cannot|: Forbidden|credentials|" not found|could not find the requested|not (?:yet|ready|initialized|registered)|PostStartHook/i,
  /no configuration has been|unable to read client-|memory cache|caches? to sync|sync (?:\w{1,20} )?cache|healthy|no PriorityClass|status unknown for quota/i,
  /setup network for sandbox|is reserved for|(?:cgroup|root container).{0,200}(?:missing|exist)|sandbox.{0,120}not (?:found|running)|stopped (?:process|container)/i,
  /No API token found|host IP unknown|cannot find volume|\blearner|not enough started members|retrieve cluster information/i,
  // It lost an election or a race, or was told to stop.
  /leader|\blease|has been modified|already exists|changed|code=killed|signal|closed|shutting down|allocate memory/i
];
function mayPass(message) {
  if (SETTLED.test(message)) return false;
  if (message.startsWith("ErrImagePull"))
    return /timeout|deadline|cancell?ed|reset|EOF|misbehaving|temporary failure|too many|\b5\d\d /i.test(message);
  const missing = [...message.matchAll(/(\/[^\s:"]{1,400})\\{0,3}"?: no such file/g)].at(-1)?.[1];
  const words = message.replace(NAMES, " ");
  return missing !== void 0 && LATE_FILE.test(missing) || WAITING.some((pattern) => pattern.test(words));
}

// src/diagnosis/bounded-map.ts
var MAX_ENTRIES = 2e3;
var BoundedMap = class extends Map {
  obtain(key, create) {
    let value = this.get(key);
    if (value === void 0) {
      value = create();
      if (this.size < MAX_ENTRIES) this.set(structuredClone(key), value);
    }
    return value;
  }
};

// src/diagnosis/health/outage.ts
var DAY_S = 86400;
var PATIENCE = { seconds: 5, tries: 5 };
function sameWords(one, other) {
  const shape = (line) => line.message.replace(/[0-9a-f]{8,64}|\d{1,20}/g, "").slice(0, 300);
  return one.message === other.message || shape(one) === shape(other);
}
function extended(streak, line) {
  const goesOn = streak && sameWords(streak.last, line);
  return { first: goesOn ? streak.first : line, last: line, count: goesOn ? streak.count + 1 : 1 };
}
function secondsBetween(earlier, later) {
  const clock = ({ text }) => {
    const [, hours, minutes, seconds] = /(\d\d):(\d\d):(\d\d)/.exec(text) ?? [];
    return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  };
  return (clock(later) - clock(earlier) + 1.5 * DAY_S) % DAY_S - DAY_S / 2;
}
function hasLasted({ first, last, count }) {
  return count >= PATIENCE.tries || secondsBetween(first, last) >= PATIENCE.seconds;
}

// src/diagnosis/health/lives.ts
var RUNNING = new PhraseIndex([
  ["Starting Kubelet Plugin Manager", ["kubelet"]],
  ["VerifyControllerAttachedVolume", ["kubelet"]],
  ["Observed pod startup duration", ["kubelet"]],
  ["just became ready", ["kubelet"]],
  ["Start streaming server", ["containerd"]],
  ["returns sandbox id", ["containerd"]],
  ["ready to serve client requests", ["etcd"]],
  ["Serving securely on", ["kube-apiserver"]],
  ["Caches are synced", ["kube-apiserver", "kube-scheduler", "kube-controller-manager", "kube-proxy", "cni"]],
  ["to acquire leader lease", ["kube-scheduler", "kube-controller-manager"]],
  ["Handling node with IPs", ["cni"]],
  ["CoreDNS-1.", ["coredns"]]
]);
var START_UP_NOISE = /connection refused|not found|not ready|not have completed|is forbidden|[Ee]viction manager|CSINode|checkpoint|rlimit|RuntimeConfig|image ?[Ff]s|memory cache/;
var TRAILER = /^(?:Usage:|goroutine \d)/;
var UNIT_START = /^(?:Start(?:ing|ed) (kubelet|containerd)\b|(kubelet|containerd)\.service: Scheduled restart job)/;
var UNIT_EXIT = /^(kubelet|containerd)\.service: (?:Main|Control) process exited, code=(?:exited,? status=[1-9]|dumped|killed, status=(?!15))/;
var ROUTINE2 = /^(?:Flag --|\[INFO\]|\{"level":"(?:info|warn)"|time="[^"]{1,40}" level=(?:info|warning))/;
function isRoutine({ level, message }) {
  return level === "I" || level === "W" || ROUTINE2.test(message);
}
var Lives = class {
  lives = new BoundedMap();
  recent;
  all() {
    return [...this.lives.values()];
  }
  of(file, node, component) {
    const { recent } = this;
    if (recent?.component === component && recent.file === file && recent.node === node) return recent;
    const create = () => ({ file, node, component, deaths: 0, ranAtLine: 0 });
    return this.recent = this.lives.obtain(`${file} ${node} ${component}`, create);
  }
  read(line, component) {
    const life = this.of(line.file, line.node, component);
    life.firstLine ??= line;
    if (line.time && !line.level) life.trailing ||= TRAILER.test(line.message);
    if (!life.trailing && line.message.charCodeAt(0) > 32) life.lastLine = line;
    if (line.fatal) {
      life.explained = true;
      if (isWaitingForKubeadm(line.message)) life.deaths = 0;
      else die(life, line);
    } else if (line.level === "E") {
      if (component !== "kubelet" || !START_UP_NOISE.test(line.message)) life.lastError = line;
    } else if (RUNNING.find(line.message).some((writers) => writers.includes(component) || component === "component")) {
      run(life, line);
    }
  }
  /** A line of the journal that neither the kubelet nor containerd wrote. */
  readSystem(line) {
    const { file, node, message } = line;
    const start = UNIT_START.exec(message);
    const unit = start ? start[1] ?? start[2] : UNIT_EXIT.exec(message)?.[1];
    if (unit && !start) return exit(this.of(file, node, unit), line);
    if (unit) {
      const life = this.of(file, node, unit);
      life.started = true;
      if (!start?.[2]) return;
      life.lastLine = void 0;
      life.restarts = Number(/counter is at (\d{1,9})/.exec(message)?.[1] ?? 0);
    } else if (!file.endsWith("/journal.log") && !line.text.includes(" systemd[1]: ")) {
      const owner = /\/(kubelet|containerd)\.log$/.exec(file)?.[1];
      if (owner) this.of(file, node, owner).lastLine = line;
    }
  }
};
function die(life, line) {
  if (life.deaths > 0 && line.time && life.component !== "component") return;
  life.streak = extended(life.deaths > 0 ? life.streak : void 0, line);
  life.deaths++;
}
function run(life, line) {
  if (life.deaths > 0 && line.time) return;
  life.deaths = 0;
  life.ranAtLine = line.number;
  life.ranAtTime = line.time;
}
function exit(life, line) {
  const { lastLine, explained: explained2, started, component } = life;
  life.explained = false;
  if (explained2 || !(lastLine ?? started)) return;
  if (life.deaths > 0 && life.streak?.last.fatal) return void life.deaths++;
  const spoke = lastLine && !isRoutine(lastLine) && line.message.includes("code=exited");
  die(life, { ...spoke ? lastLine : line, source: component });
}

// src/diagnosis/health/deaths.ts
var LONG_LIFE_S = 60;
var KILLED_BY_SIGNAL = [137, 143];
var NEAR_THE_END = 10;
var WORDLESS_DEATHS = 5;
var RUN_LOG = /^(.{1,4096})\/(\d{1,9})\.log$/;
var isContainer = (life) => life.ended !== void 0 || life.firstLine?.time !== void 0;
var runNumber = ({ file }) => Number(RUN_LOG.exec(file)?.[2] ?? NaN);
function unitOutage(life) {
  const { component, node, deaths, streak, ranAtLine, restarts = 0, givenUp = false } = life;
  if (deaths === 0 || !streak) return [];
  const { last, count } = streak;
  const trusted = last.fatal || count >= WORDLESS_DEATHS || count > 1 && last.message.includes("Failed at step");
  const passing = !givenUp && (mayPass(last.message) || !(trusted || last.level === void 0));
  const tries = count > 1 && count === deaths && ranAtLine === 0 ? Math.max(count, restarts) : count;
  const stuck = givenUp || !passing && trusted && hasLasted({ ...streak, count: tries });
  return [{ component, node, how: "exited", lastWords: last, times: deaths, mayPass: passing, stuck }];
}
function partingWords({ streak, ended, lastLine, lastError }) {
  if (streak) return streak.last;
  if (!lastLine || ended?.exit.outOfMemory) return ended?.line;
  if (!isRoutine(lastLine)) return lastLine;
  return lastError && lastLine.number - lastError.number <= NEAR_THE_END ? lastError : ended?.line ?? lastLine;
}
function deathOf(life) {
  const { ended, streak, firstLine, lastLine, ranAtLine } = life;
  const words = partingWords(life);
  if (!words) return void 0;
  const seconds = ended?.exit.seconds ?? (firstLine && lastLine ? secondsBetween(firstLine, lastLine) : 0);
  const calm = lastLine !== void 0 && isRoutine(lastLine);
  const signalled = ended ? KILLED_BY_SIGNAL.includes(ended.exit.status) : calm;
  const stopped = !streak && !ended?.exit.outOfMemory && (signalled || calm && ranAtLine > 0);
  return { life, words, mayPass: stopped || seconds >= LONG_LIFE_S || mayPass(words.message) };
}
function containerOutage(runs, backOff) {
  const hasEnded = (life2, index) => {
    if (life2.ended || life2.deaths > 0 || runNumber(life2) < runNumber(runs[index + 1] ?? life2)) return true;
    const putOff = backOff(life2);
    return putOff !== void 0 && life2.lastLine !== void 0 && secondsBetween(life2.lastLine, putOff) >= 0;
  };
  const newest = runs.at(-1);
  if (!newest || newest.ranAtLine > 0 && !hasEnded(newest, runs.length)) return [];
  const deaths = runs.filter(hasEnded).flatMap((life2) => deathOf(life2) ?? []);
  const [before, last] = [deaths.at(-2), deaths.at(-1)];
  if (!last) return [];
  const { life, words } = last;
  const again = before ? !before.mayPass && sameWords(before.words, words) : words.fatal && runNumber(life) > 1;
  return [
    {
      component: life.component,
      node: life.node,
      how: "exited",
      lastWords: words,
      // The kubelet removes the logs of earlier runs, but numbers the rest.
      times: Math.max(deaths.length, life.deaths, runNumber(life) + 1 || 0),
      status: life.ended?.exit.status,
      mayPass: last.mayPass,
      stuck: !last.mayPass && again
    }
  ];
}
function deathsAmong(lives, backOff) {
  const containers = /* @__PURE__ */ new Map();
  for (const life of lives.filter(isContainer)) {
    const key = RUN_LOG.exec(life.file)?.[1] ?? `${life.node} ${life.component}`;
    containers.set(key, [...containers.get(key) ?? [], life]);
  }
  const startOf = (life) => life.firstLine?.time ?? "";
  const age = (a, b) => runNumber(a) - runNumber(b) || startOf(a).localeCompare(startOf(b));
  const inJournal = ({ file }) => Number(file.endsWith("/journal.log"));
  const units = lives.filter((life) => !isContainer(life)).sort((a, b) => inJournal(a) - inJournal(b));
  return [
    ...units.flatMap(unitOutage),
    ...[...containers.values()].flatMap((runs) => containerOutage(runs.sort(age), backOff))
  ];
}

// src/diagnosis/quote.ts
var EVIDENCE_LENGTH = 600;
var QUOTE_LENGTH = 300;
function shorten(text, length) {
  return text.length <= length ? text : `${text.slice(0, length / 2 - 2)} \u2026 ${text.slice(1 - length / 2)}`;
}
function unescaped(message) {
  return message.includes("\\") ? message.replace(/\\{1,7}"/g, '"') : message;
}
function kept(line) {
  return structuredClone(line);
}
function evidenceOf(lines) {
  const unique = new Map(lines.flatMap((line) => line ? [[`${line.file}:${line.number}`, line]] : []));
  return [...unique.values()].map(({ file, number, text }) => ({
    file,
    line: number,
    text: shorten(text.trim(), EVIDENCE_LENGTH)
  }));
}
var WRAPPERS = /^(?:ERROR: |[Ee]rror: |docker: |failed to create cluster: |Error response from daemon: |time="[^"]{1,40}" level=[a-z]{1,8} |kind-setup: attempt ended: |panic: (?:failed to merge global.{1,80}, error: )?|[✗•] )/;
function quote(line) {
  let text = unescaped(line.message).trim();
  const json = /^\{.{0,300}"msg":"([^"]{1,200})".{0,2000}?"err(?:or)?":"([^"]{1,600})"/.exec(text);
  if (json) text = `${json[1]}: ${json[2]}`;
  const [, what = "", why] = /^"([^"]{1,100})" err="(.{1,4000})"$/.exec(text) ?? [];
  if (why) text = /^(?:command failed|failed to run kubelet)$/i.test(what) ? why : `${what}: ${why}`;
  text = text.replace(/^time="[^"]{1,40}" level=[a-z]{1,8} msg="(.{1,4000})"$/, "$1").replace(/, path: &TypeMeta.{0,100}$/, "");
  for (let layer = 0; layer < 4; layer++) text = text.replace(WRAPPERS, "");
  return shorten(text.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g, "$1"), QUOTE_LENGTH).replace(/[.:?!]$/, "");
}
var NAMES2 = {
  kubelet: "The kubelet",
  "kube-apiserver": "The API server",
  "kube-controller-manager": "The controller manager",
  "kube-scheduler": "The scheduler",
  cni: "The network plugin",
  component: "A Kubernetes component",
  pod: "A system pod"
};
function writerOf({ source, node }) {
  if (source === "serial" || source === "system" || source === "inspect") return node ? `Node ${node}` : "The node";
  return `${NAMES2[source] ?? source}${node ? ` on ${node}` : ""}`;
}

// src/diagnosis/health/refusals.ts
var SORTS = new PhraseIndex([
  ["Error syncing pod", "sync"],
  ["MountVolume.SetUp failed", "mount"],
  ["process manifest file", "manifest"],
  ["Failed to admit pod", "admission"],
  ["Unable to register node", "registration"],
  ["Successfully registered node", "registered"],
  ["was previously registered", "registered"]
]);
var POD = /pod="kube-system\/([\w.-]{1,253})"|"([\w.-]{1,253})_kube-system\(|\) pod "([\w.-]{1,253})" \(UID|\/manifests\/([\w.-]{1,100})\.yaml/;
var CONTAINER_ALONE = / for "([\w-]{1,63})" with CrashLoopBackOff(?!.{0,600}pod=)/;
var WRAPPING = [
  /^.{0,600}?(?:\berr="|skipping: |Error: "?(?=MountVolume))/,
  /"{1,2}(?: (?:pod|podUID|node|path|logger)=".{0,900})?$/,
  /^failed to "\w{1,40}" for "[^"]{1,400}" with (\w{1,40}: )"/,
  /Failed to create sandbox for pod "[^"]{1,400}": /,
  /rpc error: code = Unknown desc = /,
  / \(UniqueName: .{1,800}\(UID: "[^"]{1,40}"\) ?/
];
var NO_SUCH_IMAGE = /^InvalidImageName|^ErrImagePull.{0,2000}(?:: not found|pull access denied)/;
function isFinal({ component, sort, streak }) {
  if (sort === "admission") return CONTROL_PLANE.some((name) => name === component);
  const { message } = streak.last;
  if (NO_SUCH_IMAGE.test(message)) return true;
  if (mayPass(message)) return false;
  return message.startsWith("ErrImagePull") ? streak.count > 1 : hasLasted(streak);
}
var Refusals = class {
  refusals = new BoundedMap();
  backOffs = new BoundedMap();
  read(line) {
    const [sort] = SORTS.find(line.message);
    if (!sort) return;
    if (sort === "registered") return void this.refusals.delete(`${line.file} kubelet`);
    const message = unescaped(line.message);
    const pod = POD.exec(message)?.slice(1).find(Boolean) ?? CONTAINER_ALONE.exec(message)?.[1];
    const component = sort === "registration" ? "kubelet" : pod && podSource(pod);
    if (!component || !isComponent(component) || message.includes("with ImagePullBackOff")) return;
    if (message.includes("with CrashLoopBackOff")) {
      this.backOffs.obtain(`${line.node} ${component}`, () => ({ line })).line = line;
      return;
    }
    const reason = WRAPPING.reduce(
      (text, wrapping) => text.replace(wrapping, (_, kept2) => typeof kept2 === "string" ? kept2 : ""),
      message
    );
    const refusal = this.refusals.obtain(`${line.file} ${component}`, () => ({}));
    Object.assign(refusal, { component, sort, streak: extended(refusal.streak, { ...line, message: reason }) });
  }
  /** The kubelet's last word that a container has died and must wait for its restart. */
  backOff(node, component) {
    return this.backOffs.get(`${node} ${component}`)?.line;
  }
  crashLoops(component) {
    return [...this.backOffs.keys()].some((key) => key.endsWith(` ${component}`));
  }
  outages() {
    const inJournal = ({ streak }) => Number(streak.last.file.endsWith("/journal.log"));
    const refusals = [...this.refusals.values()].sort((a, b) => inJournal(a) - inJournal(b));
    return refusals.flatMap((refusal) => {
      const { component, sort, streak } = refusal;
      const stuck = isFinal(refusal);
      const passing = !stuck && mayPass(streak.last.message);
      if (passing && sort === "registration") return [];
      const { last, count } = streak;
      return { component, node: last.node, how: "refused", lastWords: last, times: count, mayPass: passing, stuck };
    });
  }
};

// src/diagnosis/health/health.ts
function order({ component, stuck, mayPass: mayPass2, how }) {
  const tier = mayPass2 ? how === "exited" ? 2 : 3 : stuck || component === "containerd" ? 0 : 1;
  const place = how === "refused" && component === "kubelet" ? COMPONENTS.length : COMPONENTS.indexOf(component);
  return tier * (COMPONENTS.length + 1) + place;
}
var Health = class {
  lives = new Lives();
  refusals = new Refusals();
  refusedByApi = /* @__PURE__ */ new Map();
  read(line) {
    if (line.source === "system") return this.lives.readSystem(line);
    if (!isComponent(line.source)) return;
    this.lives.read(line, line.source);
    if (line.source === "kubelet") this.refusals.read(line);
  }
  learn(fact) {
    const { line } = fact;
    if (fact.is === "exit") this.lives.of(fact.log, line.node, fact.component).ended = { exit: fact.exit, line };
    if (fact.is === "given-up") this.lives.of(fact.log, line.node, fact.component).givenUp = true;
    if (fact.is !== "refusal") return;
    const { component, times } = fact;
    const passing = mayPass(line.message);
    const outage = {
      component,
      node: void 0,
      lastWords: line,
      times,
      mayPass: passing,
      stuck: !passing && times > 1
    };
    this.refusedByApi.set(component, { ...outage, how: "refused" });
  }
  /** Whether the writer of this fatal line ran properly afterwards. */
  recoveredFrom(line) {
    return this.livesOf(line.node, line.source).some((life) => {
      if (life.file === line.file) return !line.time && life.ranAtLine > line.number;
      return line.time !== void 0 && life.deaths === 0 && !life.ended && (life.ranAtTime ?? "") > line.time;
    });
  }
  /** The components that are down, causes before their symptoms. */
  outages() {
    const deaths = deathsAmong(this.lives.all(), ({ node, component }) => this.refusals.backOff(node, component));
    return [
      ...deaths.filter(({ lastWords }) => !this.recoveredFrom(lastWords)),
      ...this.refusals.outages().filter((refusal) => !this.gotPast(refusal)),
      ...this.refusedByApi.values()
    ].sort((one, other) => order(one) - order(other));
  }
  anyRan() {
    return this.lives.all().some(({ ranAtLine }) => ranAtLine > 0);
  }
  /** Also from the kubelet alone, for when their own logs are not at hand. */
  hasDied(...components) {
    if (components.some((component) => this.refusals.crashLoops(component))) return true;
    return this.lives.all().some((life) => (life.streak ?? life.ended) && components.includes(life.component));
  }
  lastError(node, component) {
    return this.livesOf(node, component).findLast(({ lastError }) => lastError)?.lastError;
  }
  /** A pod that the kubelet could not start has a container that runs, or that ran later. */
  gotPast({ node, component, lastWords }) {
    if (component === "kubelet") return false;
    return this.livesOf(node, component).some(
      ({ deaths, ended, lastLine }) => lastLine && (deaths === 0 && !ended || secondsBetween(lastWords, lastLine) >= 0)
    );
  }
  livesOf(node, component) {
    return this.lives.all().filter((life) => life.component === component && life.node === node);
  }
};

// src/diagnosis/health/state-log.ts
var OUT_OF_MEMORY = ", killed by the OOM killer";
var oneLine = (text) => text.trim().replace(/\s{1,200}/g, " ");
var stateLine = {
  exit: (log, { at, seconds, status, outOfMemory }) => `${log}: exited at ${at} after ${seconds} s with status ${status}${outOfMemory ? OUT_OF_MEMORY : ""}`,
  unit: (log, state) => `${log}: systemd reports it as ${state}`,
  refusal: (component, times, words) => `${component}: refused ${times} times: ${oneLine(words)}`,
  noRoom: (node, times, words) => `${node}: could not start a process ${times} times: ${oneLine(words)}`,
  finding: (object, detail) => `finding: ${object}: ${oneLine(detail)}`
};
var EXIT = /^exited at ([\d:.TZ-]{20,30}) after (\d{1,9}) s with (status (-?\d{1,10}).{0,40})$/;
var REPEATED = /^(refused|could not start a process) (\d{1,9}) times: /;
function factOf(line) {
  const colon = line.text.indexOf(": ");
  const [subject, message] = [line.text.slice(0, colon), line.text.slice(colon + 2)];
  if (subject === "finding") return { is: "finding", line: { ...line, message } };
  const repeated = REPEATED.exec(message);
  if (repeated) {
    const [words2, times] = [{ ...line, message: message.slice(repeated[0].length) }, Number(repeated[2])];
    if (repeated[1] !== "refused") return { is: "no-room", line: { ...words2, source: "system", node: subject }, times };
    return isComponent(subject) ? { is: "refusal", line: words2, component: subject, times } : void 0;
  }
  const { source, node } = logFile(subject) ?? {};
  if (!source || !isComponent(source)) return void 0;
  const about = { component: source, log: subject, line: { ...line, source, node, message } };
  if (message === "systemd reports it as failed") return { is: "given-up", ...about };
  const [, at, seconds, words, status] = EXIT.exec(message) ?? [];
  if (!at || !words) return void 0;
  const exit2 = { at, seconds: Number(seconds), status: Number(status), outOfMemory: words.endsWith(OUT_OF_MEMORY) };
  return { is: "exit", ...about, exit: exit2, line: { ...about.line, message: words, time: at, fatal: exit2.outOfMemory } };
}

// src/diagnosis/inferred.ts
function knownMismatch(kind, kubernetes) {
  const beforeCatalogue = !atLeast(kind, "v0.11.0") && atLeast(kubernetes, "v1.21.0");
  return whyCannotBoot(kind, kubernetes) ?? (beforeCatalogue ? "Kubernetes 1.21 and later need kind v0.11.0 or later" : void 0);
}
function inferred(unknown, setting, hasNodeLogs) {
  const [kind, kubernetes] = [setting.kindVersion, setting.kubernetesVersion].map((text) => parseVersion(text ?? ""));
  if (!kubernetes) return unknown;
  const { detail, evidence, node } = unknown;
  const as = (cause, why) => diagnosisOf(cause, `${why}. ${detail}`, { confidence: "likely", evidence, ...node && { node } });
  const mismatch = kind && knownMismatch(kind, kubernetes);
  if (mismatch) return as("image-incompatible", mismatch);
  if (!hasNodeLogs && setting.cgroupVersion === "1" && atLeast(kubernetes, "v1.35.0")) {
    return as("cgroup-v1-unsupported", `The host uses cgroup v1, on which Kubernetes ${kubernetes} does not start`);
  }
  return unknown;
}

// src/diagnosis/kind-reason.ts
var WORTH = { retry: 1, output: 2, complaint: 3, error: 4, runtime: 5, kubeadm: 6, check: 7 };
var TELLING = new PhraseIndex([
  ["error execution phase", WORTH.kubeadm],
  ["OCI runtime ", WORTH.runtime],
  ["runc create failed", WORTH.runtime],
  ["runc run failed", WORTH.runtime],
  ["Error response from daemon", WORTH.runtime],
  ["level=fatal", WORTH.error],
  ["Internal error occurred", WORTH.error]
]);
var CHECK = /^\[ERROR \w/;
var ERROR = /^(?:[Ee]rror: |ERRO\[|FATA\[|panic: |(?:docker|podman|nerdctl|runc|crun|ctr|kubeadm): )/;
var BARE_FAILURE = /^(?:[Ff]ailed to|[Uu]nable to|[Cc]ould(?: not|n't)|[Cc]annot) /;
var COMPLAINT = /error|fail|fatal|n't |not |no such|unable|refused|denied|invalid|unknown|timed out|deadline/i;
var FILLER = /^(?:[\w.-]{1,40}\/[^ ]{1,300}$|runtime\.\w{1,20}$|main\.main$|- |This error is likely|If you (?:are on|know)|Here is one|Once you have|To see the|To troubleshoot|Additionally, a|Unfortunately|(?:See|Run) '.{1,60}--help'|Usage:|Stack Trace:|Deleted nodes|kind-setup: |\[(?!kubelet-check\] The)[a-z-]{2,30}\] |(?:error: )?error execution phase [^ :]{1,80}$|WARNING|[•✓✗] )/;
var OUTPUT_BEGINS = /^(?:Command Output:|Output:$|kind-setup: kubeadm's output so far)/;
var OUTPUT_ENDS = /^(?:Stack Trace:|Error: Process completed|Process completed with|make(?:\[\d\])?: )/;
var RETRY = /(?:will try again|Retrying due to error|will retry): /i;
var UNHEADED_LINES = 3;
var KindReason = class {
  line;
  worth = 0;
  inOutput = false;
  closed = false;
  previous;
  /** The line before this one, and the number of the last that reported a failed command. */
  above;
  commandFailedAt = -Infinity;
  reset() {
    this.line = this.previous = this.above = void 0;
    this.worth = 0;
    this.inOutput = this.closed = false;
    this.commandFailedAt = -Infinity;
  }
  read(line) {
    const { message, text, level } = line;
    if (message.startsWith('Creating cluster "')) return this.reset();
    if (this.closed) return;
    const { above } = this;
    this.above = line;
    if (level === "I" || level === "W") {
      if (RETRY.test(message)) this.take(line, WORTH.retry);
      return;
    }
    if (this.worth === WORTH.retry && /^\[[a-z-]{2,30}\] /.test(message)) [this.line, this.worth] = [void 0, 0];
    const begins = message === text ? OUTPUT_BEGINS.test(text) : text.includes("Command Output:");
    if (begins) this.inOutput = true;
    if (text.includes('" failed with error: ')) this.commandFailedAt = line.number;
    if (OUTPUT_ENDS.test(message)) {
      if (!this.line && above && message.startsWith("Stack") && !OUTPUT_BEGINS.test(above.message)) this.line = above;
      this.closed = this.inOutput && this.line !== void 0;
      this.inOutput = false;
    } else if (this.isBarePhase(message)) {
      if (this.previous) this.take(this.previous, WORTH.kubeadm);
    } else if (above && this.isContinued(above, line)) {
      this.take({ ...line, message: `${above.message} ${message}` }, Math.max(this.worth, WORTH.complaint));
    } else {
      this.weigh(line, begins);
    }
  }
  /** An error that ends in a colon has its substance on the next line. */
  isContinued(above, { text, number, message }) {
    const opens = above === this.line || /^(?:ERROR: |Unfortunately, an error)/.test(above.message);
    const outweighed = above !== this.line && this.worth > WORTH.complaint;
    const follows = number === above.number + 1 && /^\s/.test(text) && !CHECK.test(message);
    return opens && !outweighed && follows && above.message.endsWith(":") && !FILLER.test(message);
  }
  isBarePhase(message) {
    return message.startsWith("error execution phase") && !message.includes(": ");
  }
  weigh(line, begins) {
    const { message, text } = line;
    const telling = Math.max(0, ...TELLING.find(message));
    const marked = CHECK.test(message) ? WORTH.check : ERROR.test(message) ? WORTH.error : 0;
    const worth = Math.max(telling, marked, BARE_FAILURE.test(message) || line.level ? WORTH.complaint : 0);
    const unheaded = line.number - this.commandFailedAt <= UNHEADED_LINES && COMPLAINT.test(message);
    if (worth === 0 && !this.inOutput && !unheaded) return;
    if (FILLER.test(message) || OUTPUT_BEGINS.test(message) || text.includes('" failed with error: exit status')) return;
    if (worth === 0 && !begins && /^\s/.test(text)) return;
    const complains = worth > 0 || COMPLAINT.test(message);
    if (complains && !(this.previous && line.number - this.previous.number < 60 && BARE_FAILURE.test(message))) {
      this.previous = line;
    }
    this.take(line, worth || (complains ? WORTH.complaint : WORTH.output));
  }
  take(line, worth) {
    if (worth < this.worth) return;
    this.worth = worth;
    this.line = line;
  }
};

// src/diagnosis/kind-run.ts
var STEPS = [
  ["Ensuring node image", "pull"],
  ["Preparing nodes", "nodes"],
  ["Configuring the external load balancer", "config"],
  ["Writing configuration", "config"],
  ["Creating kubeadm config", "config"],
  ["Starting control-plane", "init"],
  ["Joining more control-plane nodes", "join"],
  ["Joining worker nodes", "join"],
  ["for control-plane = Ready", "ready"]
];
var FAILURES = [
  ['failed to pull image "', "pull"],
  ["failed to ensure docker network", "network"],
  ["failed to ensure podman network", "network"],
  ["failed to ensure nerdctl network", "network"],
  ["could not find a log line that matches", "nodes"],
  ["failed to generate kubeadm config", "config"],
  ["failed to init node with kubeadm", "init"],
  ["failed to remove control plane", "init"],
  ["failed to remove master taint", "init"],
  ["failed to join node with kubeadm", "join"],
  ["Timed out waiting for Ready", "ready"],
  ["ERROR: failed to load image", "addons"],
  ["failed to create cluster: failed to lock config file", "kubeconfig"]
];
var ENDED = "kind-setup: attempt ended: ";
var EVENTS = {
  begin: ['Creating cluster "'],
  longName: ["is probably too long"],
  succeed: ["Set kubectl context to", "You can now use your cluster", "Cluster creation complete", " Ready after "],
  await: ["kind-setup: stage: ready"],
  end: [ENDED],
  fail: ["failed to create cluster"],
  kubeadmError: ["error execution phase", "Unfortunately, an error has occurred", "kubelet isn't running or healthy"],
  init: ['loading configuration from "/kind/kubeadm.conf"', "[init] Using", "[wait-control-plane]"],
  join: ["[discovery] "],
  pull: ["Unable to find image", "Trying to pull"],
  pulled: ["Status: Downloaded newer image", "Writing manifest to image destination"],
  stepEnd: ["Process completed with exit code"],
  cni: ["Installing CNI"],
  storage: ["Installing StorageClass"]
};
var MARKERS = new PhraseIndex([
  ...STEPS.map(([phrase, step]) => [phrase, { step }]),
  ...FAILURES.map(([phrase, failure]) => [phrase, { failure }]),
  ...Object.entries(EVENTS).flatMap(([event, phrases]) => phrases.map((phrase) => [phrase, { event }]))
]);
var ERROR2 = /^(?:ERROR: |Error: |ERRO\[|✗ |time="[^"]{1,40}" level=(?:error|fatal))/;
var KindRun = class {
  stage;
  /** Some line was certainly kind's or kubeadm's. */
  seen = false;
  succeeded = false;
  /** kind's own account of the failure. */
  error;
  /** Why the action ended the attempt. */
  ended;
  /** How many creations have failed in this log, which may hold a script's retries. */
  failedCreations = 0;
  /** The CI step in which kind failed is over. */
  stepEnded = false;
  pullsImage = false;
  bootFailed = false;
  installed = /* @__PURE__ */ new Set();
  errorWeight = 0;
  warnedOfName = false;
  get failed() {
    return this.error !== void 0 || this.ended !== void 0;
  }
  /** Also while it runs a node: kind leaves the load balancer's image for the engine to pull. */
  get pulling() {
    return this.stage === "pull" || this.pullsImage && !this.bootFailed && (this.stage ?? "nodes") === "nodes";
  }
  /** Also when the stage is not known, as in an excerpt. */
  get beforeBoot() {
    return [void 0, "start", "network", "pull", "nodes"].includes(this.stage);
  }
  /** Once kind has waited for a node to boot, the engine has pulled and started it: its later errors are other commands'. */
  get startingNodes() {
    return this.beforeBoot && !this.bootFailed;
  }
  get skippedCni() {
    return this.installed.has("storage") && !this.installed.has("cni");
  }
  /** The node that the failure names. */
  get node() {
    const waitedFor = this.ended && /\bnode ([\w.-]{1,253}) (?:is|\()/.exec(this.ended.message);
    return (waitedFor ?? /(?:exec --privileged(?: -i)?|run --(?:host)?name) ([\w.-]{1,253})/.exec(this.error?.text ?? ""))?.[1];
  }
  /** Returns true at the start of a creation that no failed one came before: what was printed until then is not about it. */
  read(line) {
    let fresh = false;
    const markers = MARKERS.find(line.message);
    for (const marker of markers) {
      if ("step" in marker) this.step(marker.step, line);
      else if ("failure" in marker) this.failAt(marker.failure, line);
      else if (marker.event === "begin" || marker.event === "longName") fresh = this.begin(marker.event);
      else this.note(marker.event, line);
    }
    if (this.succeeded) return fresh;
    if (ERROR2.test(line.message)) this.fail(line, line.message.startsWith("\u2717") ? 1 : 2);
    return fresh;
  }
  begin(event) {
    const begun = this.warnedOfName && event === "begin";
    this.warnedOfName = event === "longName";
    if (begun) return false;
    this.stage = "start";
    this.seen = true;
    this.succeeded = this.pullsImage = this.bootFailed = this.stepEnded = false;
    this.error = this.ended = void 0;
    this.errorWeight = 0;
    this.installed.clear();
    return this.failedCreations === 0;
  }
  step(stage, line) {
    if (this.succeeded || line.level) return;
    this.seen = true;
    this.stage = stage === "pull" && line.message.startsWith("\u2713") ? "nodes" : stage;
  }
  failAt(stage, line) {
    if (stage === "pull" && (this.succeeded || /rpc error|ImagePull|Failed to pull/.test(line.message))) return;
    this.stage = stage;
    this.seen = true;
    this.bootFailed = stage === "nodes";
    this.fail(line, 3);
  }
  note(event, line) {
    if (event === "stepEnd") {
      this.stepEnded = this.failed;
      return;
    }
    if (event === "pull" || event === "pulled") {
      this.pullsImage = event === "pull";
      return;
    }
    this.seen = true;
    if (event === "init" || event === "join") {
      if (this.stage !== "join" && !this.succeeded) this.stage = event;
      return;
    }
    if (event === "await") this.stage = "ready";
    if (event === "succeed" || event === "await") this.succeeded = true;
    else if (event === "end") this.ended = kept(line);
    else if (event === "cni" || event === "storage") this.installed.add(event);
    else if (event === "kubeadmError") this.fail(line, 1);
    else {
      if (this.succeeded || !this.stage) this.stage = / run --(?:host)?name /.test(line.text) ? "nodes" : "start";
      this.succeeded = false;
      this.failedCreations++;
      this.fail(line, 4);
    }
  }
  /** Of the lines that report a failure, the first of the most telling sort is kept. */
  fail(line, weight) {
    if (weight <= this.errorWeight) return;
    this.errorWeight = weight;
    this.error = kept(line);
  }
};

// src/diagnosis/lines/prefix.ts
var NAME = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
var DATE = String.raw`(?:(?:${NAME}|\d{1,8})[-/.,T_ ]{1,2}){0,5}`;
var CLOCK = String.raw`\d{1,2}:\d\d:\d\d(?:[.,:]\d{1,9})?`;
var ZONE = String.raw`(?: ?(?:Z|[+-]\d\d:?\d\d|[AP]M|UTC|GMT|[A-Z]{1,2}[ESD]T)){0,3}(?: 20\d\d)?`;
var SINCE_1970 = String.raw`1\d{9}(?:\.?\d{3,9})?`;
var ELAPSED = String.raw`\+? {0,6}(?:\d{1,3}:\d\d(?:\.\d{1,9})?|(?:\d{1,6}(?:\.\d{1,9})?(?:h|ms?|s) ?){1,3})`;
var TIME = `(?:${DATE}${CLOCK}${ZONE}|${SINCE_1970})`;
var BEFORE = String.raw`(?:\[[\w -]{1,30}\] |\w{1,20}\t)?`;
var AFTER = String.raw`(?! [A-Z] \| )(?:[ A-Za-z]?:| -| \|(?: [\w.-]{1,40} \|)?)?(?:[\t,] ?| {1,3}|$)`;
var STAMP = new RegExp(
  String.raw`^${BEFORE}(?:${TIME}|[[(<](?:${TIME}|${ELAPSED})[\])>]|[IWE]\d{4} ${CLOCK}\])${AFTER}`
);
var KNOWN_START = /Creating cluster "[^"]{1,100}" \.\.\.$|ERROR: failed to create cluster: /;
var MAX_LABEL_LENGTH = 160;
var LABEL_SIGN = /[\d|\]>]/;
var LEVEL = "INFO|WARNING|WARN|ERROR|DEBUG|stdout|stderr";
function patternOf(label) {
  const shape = label.trimEnd().replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/ {0,160}\d{1,160}/g, String.raw` *\d+(?!\d)`).replace(new RegExp(LEVEL, "g"), `(?:${LEVEL})`);
  return new RegExp(`^${shape}${/\s$/.test(label) ? String.raw`(?:\s|$)` : ""}`);
}
function prefixRemover() {
  let label;
  return (line) => {
    let text = STAMP.test(line) ? withoutMargin(line.replace(STAMP, "")) : line;
    const start = text.includes(" cluster") ? text.search(KNOWN_START) : -1;
    if (start > 0 && start <= MAX_LABEL_LENGTH) {
      const found = text.slice(0, start);
      if (text.startsWith("Creating", start) || LABEL_SIGN.test(found)) label = patternOf(found);
    }
    if (label) text = text.replace(label, "");
    return text;
  };
}

// src/diagnosis/lines/parse.ts
var JOURNAL = /^ {0,8}(?:[A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15}|\d{4}-\d\d-\d\dT[\d:.+-]{8,22}) ([^ ]{1,253}) ([\w.@()-]{1,64})(?:\[\d{1,10}\])?:(?: |$)/;
var SURELY_JOURNAL = /(?:\]| kernel| kubelet| containerd| systemd): ?$/;
var CRI = /^ {0,8}(\d{4}-\d\d-\d\dT[\d:.+Z-]{9,24}) std(?:out|err) [FP](?: |$)/;
var KLOG = /^ {0,8}([IWEF])\d{4} [\d:.]{8,18} {1,8}\d{1,10} [^ \]]{1,100}\] ?/;
var ECHO = /command "(?:docker|podman|nerdctl|finch)/;
var QUOTED_OUTPUT = "Command Output: ";
function withoutEcho(message) {
  const start = message.search(ECHO);
  if (start < 0) return message;
  const end = message.lastIndexOf('" failed with error');
  return `${message.slice(0, start)}command${end > start ? message.slice(end + 1) : ""}`;
}
function unitSource(unit) {
  return unit === "kubelet" || unit === "containerd" ? unit : "system";
}
function pastedSource(level, message) {
  if (isKubeletExit(message)) return "kubelet";
  if (message.startsWith("[  OK  ] Reached target") && message.includes("Multi-User System")) return "serial";
  return level === "F" || message.startsWith('"command failed"') ? "component" : "kind";
}
function outputUnwrapper() {
  const withoutPrefix = prefixRemover();
  let wrapper;
  return (text) => {
    const journal = JOURNAL.exec(text);
    const prefix = journal ? SURELY_JOURNAL.test(journal[0]) && journal : CRI.exec(text);
    if (!prefix) return withoutPrefix(text);
    const writer = journal?.[2] ?? "a container";
    if (KNOWN_START.test(text)) wrapper = writer;
    return writer === wrapper ? text.slice(prefix[0].length) : text;
  };
}
function lineParser(file) {
  let number = 0;
  const unwrapped = outputUnwrapper();
  let continued;
  return (raw, index = number) => {
    number = index + 1;
    let text = cleanLine(raw);
    if (file.source === "kind") text = unwrapped(text);
    let { source, node } = file;
    let message = text;
    let time;
    const journal = JOURNAL.exec(text);
    const container = journal ? null : CRI.exec(text);
    if (journal) {
      message = text.slice(journal[0].length);
      node ??= journal[1];
      source = unitSource(journal[2] ?? "");
    } else if (container) {
      message = text.slice(container[0].length);
      time = container[1];
      if (source === "kind") source = "component";
    } else if (source === "kind") {
      message = withoutEcho(text).trimStart();
      if (message.startsWith(QUOTED_OUTPUT)) message = message.slice(QUOTED_OUTPUT.length);
    }
    const klog = KLOG.exec(message);
    const level = klog?.[1];
    if (klog) message = message.slice(klog[0].length);
    if (source === "kind") source = continued ?? pastedSource(level, message);
    const exits = source === continued || isFatal(source, level, message);
    const continues = exits && isComponent(source) && message.endsWith("=<");
    const fatal = exits && !continues;
    if (exits) continued = continues ? source : void 0;
    return { file: file.path, number, text, source, node, message, level, time, fatal };
  };
}

// src/diagnosis/matches.ts
var RULES = Object.entries(CAUSES).flatMap(([cause, { signals = [] }]) => signals.map((signal) => ({ cause, signal }))).map((rule, order2) => ({ ...rule, order: order2 }));
var PHRASES = new PhraseIndex(
  RULES.flatMap((rule) => {
    const [shows, clears] = [
      { rule, clears: false },
      { rule, clears: true }
    ];
    return [
      ...rule.signal.phrases.map((phrase) => [phrase, shows]),
      ...(rule.signal.clearedBy ?? []).map((phrase) => [phrase, clears])
    ];
  })
);
var DUMPED_LOG = /\b[IWEF]\d{4} \d\d:|\w\[\d{1,8}\]: |\blevel"?[=:]/;
var MIRRORS_ANSWERS = /\(Mirrors also failed: .{1,4000}\]\): /;
function speaksOfAnything({ from }) {
  return from?.includes("kind") ?? true;
}
function applies(signal, line, run2) {
  const anyWriter = line.source === "kind" || line.source === "component" && !signal.from?.includes("kind");
  if (signal.from && !anyWriter && !signal.from.includes(line.source)) return false;
  if (signal.dying && !line.fatal) return false;
  if (signal.dying && line.source === "kind" && (run2.stage && run2.beforeBoot || run2.stepEnded)) return false;
  if (line.source === "kind" && run2.stepEnded && speaksOfAnything(signal) && !DUMPED_LOG.test(line.text)) return false;
  return signal.during?.(run2, line) ?? true;
}
var Matches = class {
  found = new BoundedMap();
  read(line, run2) {
    for (const { rule, clears } of PHRASES.find(line.message.replace(MIRRORS_ANSWERS, ""))) {
      if (clears) for (const fatal of [false, true]) this.found.delete(`${rule.order} ${fatal} ${line.file}`);
      else if (applies(rule.signal, line, run2)) this.record(rule, line);
    }
  }
  forget(unwanted) {
    for (const [key, { line }] of this.found) if (unwanted(line)) this.found.delete(key);
  }
  all() {
    return [...this.found.values()].filter(({ signal, count }) => count >= (signal.times ?? 1));
  }
  record(rule, line) {
    const { signal } = rule;
    const message = unescaped(line.message);
    if (signal.with?.test(message) === false || signal.unless?.test(message)) return;
    if (line.fatal && isWaitingForKubeadm(message)) return;
    const match = this.found.obtain(`${rule.order} ${line.fatal} ${line.file}`, () => {
      const subject = signal.subject?.exec(message)?.slice(1).find(Boolean);
      return { ...rule, line: kept(line), lastNumber: 0, count: 0, subject: structuredClone(subject) };
    });
    match.count++;
    match.lastNumber = line.number;
  }
};

// src/diagnosis/nodes.ts
var PROGRESS = new PhraseIndex([
  ["Multi-User System", "booted"],
  ["Attempting to register node", "registering"],
  ["Unable to register node", "registering"],
  ["6443: connect: connection refused", "registering"],
  ["Successfully registered node", "registered"],
  ["was previously registered", "registered"],
  ["just became ready", "registered"],
  ["Observed pod startup duration", "registered"]
]);
var STOPPED = /^ {0,16}"Status": "(?:exited|paused|dead|stopped|restarting|created)"/;
var NUMBER = /^ {0,16}"(ExitCode|Memory|PidsLimit)": ([1-9]\d{0,15})/;
var FIELDS = { ExitCode: "exitCode", Memory: "memory", PidsLimit: "processes" };
var COMPLAINT2 = /error|fail|cannot|can't|unable|denied|no such|not (?:found|permitted|supported)/i;
var NEAR_THE_END2 = 5;
var TIGHT = { memory: 2 * 1024 ** 3, processes: 2048 };
var Nodes = class {
  states = new BoundedMap();
  open({ path, node, source }) {
    if (!node) return;
    const state = this.stateOf(node);
    if (path.endsWith("/kubelet.log")) state.hasKubeletLog = true;
    if (["kube-proxy", "cni", "coredns", "pod"].includes(source)) state.registered = true;
  }
  read(line) {
    const { source, message } = line;
    if (source === "inspect") this.inspect(line);
    if (source !== "serial" && source !== "kubelet") return;
    const state = this.stateOf(line.node);
    if (source === "serial") state.lastSerial = line;
    if (source === "serial" && COMPLAINT2.test(message)) state.serialComplaint = line;
    if (source === "kubelet" && isExecRefusal(message)) state.stopped ??= line;
    if (source === "kubelet" && (line.level || line.fatal)) state.kubeletRan = true;
    if (state.registered) return;
    for (const progress of PROGRESS.find(message)) {
      if (progress === "registering") state.registering = line;
      else state[progress] = true;
    }
  }
  /** Once may be a burst of short-lived processes. */
  lackRoom(line, times) {
    if (times > 1) this.stateOf(line.node).noRoom = line;
  }
  /** The engine's limits that may be too tight, a sentence each. */
  limits() {
    return [...this.states.values()].flatMap(({ name = "the node", memory = Infinity, processes = Infinity }) => [
      ...memory < TIGHT.memory ? [`The engine limits ${name} to ${Math.round(memory / 1024 ** 2)} MiB of memory.`] : [],
      ...processes < TIGHT.processes ? [`The engine limits ${name} to ${processes} processes and threads.`] : []
    ]);
  }
  hasRegistered(node) {
    return this.states.get(node ?? "")?.registered ?? false;
  }
  any(progress) {
    return [...this.states.values()].some((state) => state[progress]);
  }
  /** The worst off first. */
  stalled() {
    const order2 = ["stopped", "no-room", "not-booted", "no-kubelet", "not-registered"];
    return [...this.states.values()].flatMap((state) => stall(state) ?? []).sort((one, other) => order2.indexOf(one.problem) - order2.indexOf(other.problem));
  }
  inspect(line) {
    if (STOPPED.test(line.message)) this.stateOf(line.node).stopped = line;
    const [, field, value] = NUMBER.exec(line.message) ?? [];
    if (field) this.stateOf(line.node)[FIELDS[field]] = Number(value);
  }
  stateOf(name) {
    return this.states.obtain(name ?? "", () => ({ name }));
  }
};
function consoleWords({ lastSerial, serialComplaint }) {
  const near = lastSerial && serialComplaint && lastSerial.number - serialComplaint.number <= NEAR_THE_END2;
  return near ? serialComplaint : lastSerial;
}
function stall(state) {
  const { name, stopped, exitCode, noRoom, lastSerial, registering } = state;
  if (stopped) {
    const words = state.booted || exitCode === 137 ? void 0 : consoleWords(state);
    return { name, problem: "stopped", words, lines: [stopped, lastSerial], status: exitCode };
  }
  if (noRoom) return { name, problem: "no-room", words: noRoom, lines: [] };
  if (state.registered) return void 0;
  if (registering) return { name, problem: "not-registered", words: registering, lines: [registering] };
  if (state.kubeletRan) return void 0;
  if (lastSerial && !state.booted) return { name, problem: "not-booted", words: consoleWords(state), lines: [] };
  return state.hasKubeletLog && lastSerial ? { name, problem: "no-kubelet", lines: [] } : void 0;
}

// src/diagnosis/suspects.ts
var GIB = 1024 ** 3;
var gib = (bytes) => `${(bytes / GIB).toFixed(1)} GiB`;
function imageSuspect(setting, { plan, host }) {
  const { kindVersion = "", kubernetesVersion, unpinnedImage } = setting;
  const builtHere = host?.images.some(({ reference, digest }) => reference === unpinnedImage && !digest);
  if (unpinnedImage && hasKindsTag(unpinnedImage) && !builtHere)
    return `The node image ${unpinnedImage} has no digest. Its tag may have been pushed again for another kind release.`;
  if (plan?.imageOrigin === "other-release")
    return `The node image was published for another kind release than ${kindVersion}.`;
  if (plan?.imageOrigin === "unlisted-digest") return "No kind release lists the digest of the node image.";
  const images = plan ? void 0 : cataloguedRelease(kindVersion)?.images;
  if (!images || !kubernetesVersion || kubernetesVersion in images) return void 0;
  return `kind ${kindVersion} was published with no image of Kubernetes ${kubernetesVersion}.`;
}
var SUSPECTS = [
  {
    of: ["image-incompatible", "cgroup-misconfigured", "arch-mismatch", "cni-not-ready", "node-dns-race"],
    find: imageSuspect
  },
  {
    of: ["arch-mismatch"],
    find: (_, { host }) => {
      const engine = host?.engine?.architecture;
      const image = host?.images.find(
        ({ platform }) => engine && platform.includes("/") && platform.split("/")[1] !== engine
      );
      return image && `The image ${image.reference} is for ${image.platform}, but the engine runs on ${engine}.`;
    }
  },
  {
    of: ["cgroup-misconfigured", "rootless-misconfigured"],
    find: ({ operatingSystem = "" }, { host }) => {
      if (/alpine|rancher desktop/i.test(operatingSystem))
        return `The engine runs on ${operatingSystem}, which has no systemd to set up the cgroups that nodes expect.`;
      return host?.systemd === false && "The host does not run systemd, which sets up the cgroups that nodes expect.";
    }
  },
  {
    of: ["cgroup-misconfigured", "cgroup-v1-unsupported", "rootless-misconfigured"],
    find: ({ cgroupVersion }) => cgroupVersion === "1" && "The host uses cgroup v1, which Kubernetes and kind are phasing out."
  },
  {
    of: [
      "cgroup-misconfigured",
      "keyring-exhausted",
      "kernel-module-missing",
      "filesystem-unsupported",
      "cni-not-ready"
    ],
    find: ({ rootless }) => rootless && "The engine is rootless, which needs extra set-up for kind."
  },
  {
    of: ["filesystem-unsupported"],
    find: ({ filesystem }) => filesystem && `The engine keeps its data on ${filesystem}, which nodes do not always cope with.`
  },
  {
    of: ["inotify-exhausted"],
    find: (_, { host }) => {
      const instances = host?.sysctls["fs.inotify.max_user_instances"] ?? Infinity;
      return instances < 512 && `fs.inotify.max_user_instances is only ${instances}.`;
    }
  },
  {
    of: ["inotify-exhausted"],
    find: (_, { host }) => {
      const watches = host?.sysctls["fs.inotify.max_user_watches"] ?? Infinity;
      return watches < 65536 && `fs.inotify.max_user_watches is only ${watches}.`;
    }
  },
  {
    of: ["out-of-memory", "etcd-slow"],
    find: (_, { host, plan }) => {
      const [memory, nodes] = [host?.engine?.memoryBytes || Infinity, plan?.nodes.length ?? 1];
      return memory < GIB + nodes * GIB / 2 && `The engine has ${gib(memory)} of memory for ${nodes} node${nodes === 1 ? "" : "s"}.`;
    }
  },
  {
    of: ["disk-full"],
    find: (_, { host }) => {
      const free = host?.freeDiskBytes ?? Infinity;
      return free < 3 * GIB && `The engine's disk had ${gib(free)} free at the start.`;
    }
  }
];
function suspectsOf(cause, setting, facts) {
  return SUSPECTS.filter(({ of }) => cause === "unknown" || of.includes(cause)).flatMap(
    ({ find }) => find(setting, facts) || []
  );
}

// src/diagnosis/config-location.ts
var SECTIONS = {
  etcd: /\betcd\b/,
  "kube-apiserver": /apiServer\b/,
  "kube-controller-manager": /controllerManager/,
  "kube-scheduler": /scheduler/,
  kubelet: /kubeletExtraArgs|KubeletConfiguration/,
  containerd: /containerdConfigPatches/,
  "kube-proxy": /KubeProxyConfiguration|kubeProxyMode/,
  coredns: /\bdns\b/
};
var PART_OF_NAME = /[\w-]/;
var SETTING = /([A-Za-z][\w.-]{0,100})"?(?:: {1,8}|:$| ?= ?)["']?([^\s"',{}[\]]{0,300})/g;
var STRUCTURE = /^(?:name|value|path|op|hostPath|mountPath|containerPath|pathType|readOnly|extra[A-Z]\w{1,20}|kubeletExtraArgs|apiServer|controllerManager|nodeRegistration|listenAddress)$/;
var NEVER_REFUSED = /^(?:kind|apiVersion|role|group|version|protocol|pathType)$/;
var COMMON_VALUE = /^(?:true|false|none|file|config|default|local|node|kind|etcd|system|error|\d{1,3})$/i;
var ABOUT_A_FILE = /invalid|pars(?:e|ing)|decod|unmarshal|violates|config|policy|plugin|profile/i;
function linesOf({ text }) {
  return text.split(/\r\n|[\r\n]/).map((line) => {
    const comment = line.search(/(?:^|\s)#/);
    return comment < 0 ? line : line.slice(0, comment);
  });
}
function mentions(text, subject) {
  for (let at = text.indexOf(subject); at >= 0; at = text.indexOf(subject, at + subject.length)) {
    const before = text.slice(Math.max(0, at - 3), at).replace(/-{1,2}$/, "").slice(-1);
    if (!PART_OF_NAME.test(before) && !PART_OF_NAME.test(text.charAt(at + subject.length))) return true;
  }
  return false;
}
function nearest(config, numbers, component) {
  const section = linesOf(config).findIndex((line2) => SECTIONS[component ?? ""]?.test(line2));
  const line = numbers.find((number) => number > section) ?? numbers[0];
  return line === void 0 ? void 0 : { ...config.file && { file: config.file }, line };
}
function configLocation(config, subject, component) {
  let numbers = linesOf(config).flatMap(
    (line, index) => mentions(line.toLowerCase(), subject.toLowerCase()) ? [index + 1] : []
  );
  if (/^\d{1,5}$/.test(subject)) {
    const ports = Object.entries(config.lines).filter(([path]) => /(?:hostPort|apiServerPort)$/.test(path));
    numbers = numbers.filter((number) => ports.some(([, line]) => line === number));
  }
  return nearest(config, numbers, component);
}
function settingsOf(config) {
  let owner;
  return linesOf(config).flatMap((text, index) => {
    if (/^\w/.test(text)) owner = void 0;
    owner = Object.keys(SECTIONS).find((name) => SECTIONS[name]?.test(text.replace(/\/[^\s,]{1,300}/g, ""))) ?? owner;
    const pairs = [...text.matchAll(SETTING)].map(([whole, key = "", value = ""]) => ({
      line: index + 1,
      key,
      value,
      heads: whole.endsWith(":") && !value,
      owner
    }));
    return pairs.filter(({ key }) => !NEVER_REFUSED.test(key));
  });
}
function refusedSetting(config, complaint, component) {
  const words = complaint.replace(/"(?:stacktrace|caller|ts)":"[^"]{0,8000}"?/g, "").toLowerCase();
  const settings = settingsOf(config);
  const namesKey = ({ key }) => /[a-z][A-Z-]/.test(key) && !STRUCTURE.test(key) && [key, key.replaceAll("-", ""), key.replaceAll("-", " ")].some((form) => mentions(words, form.toLowerCase()));
  const namesValue = ({ value }) => value.length > 3 && !COMMON_VALUE.test(value) && mentions(words, value.toLowerCase());
  const reader = words.includes("is forbidden") ? "kube-apiserver" : component;
  const files = settings.filter(
    ({ key, value, owner }) => owner === reader && /\.(?:ya?ml|json|conf)$/.test(value) && !/Path$/.test(key)
  );
  const namesTopic = ({ key }) => words.includes(key.split("-")[0] ?? key);
  const blamedFile = files.length === 1 ? files : files.filter(namesTopic);
  const candidates = [
    settings.filter((setting) => !setting.heads && namesKey(setting)),
    settings.filter(namesValue),
    ABOUT_A_FILE.test(words) ? blamedFile : [],
    settings.filter(namesKey),
    // kubeadm takes the certificates that it finds there.
    words.includes("x509:") ? settings.filter(({ value }) => value.startsWith("/etc/kubernetes/pki")) : []
  ];
  const found = candidates.find(({ length }) => length > 0) ?? [];
  return nearest(
    config,
    found.map(({ line }) => line),
    component
  );
}

// src/diagnosis/advice.ts
var BY_STAGE = {
  start: "No node was started. Run `docker info` (or `podman info`) as the same user: suspect the engine, its client, or a kind release that does not fit them.",
  network: "No node was started. Try `docker network create test` on the runner: suspect the engine's address pools, the firewall, or IPv6.",
  pull: "No node was started. Pull the image by hand on the runner: suspect its name, the registry's login or limits, a proxy, or a full disk.",
  nodes: "Read the node's `serial.log`, if it got that far. Suspect a mount or port in the config, the host's cgroups or inotify limits, an image for another CPU, or an engine that cannot run privileged containers.",
  config: "Read the node's `serial.log`. Suspect a node that stopped just after it booted, a patch in the config, or an image that was not built for this kind release.",
  init: "Read the control plane's `kubelet.log`, then the logs of etcd and the API server under its `pods/`. Suspect a kubeadm patch or feature gate, the host's cgroups, or too little memory.",
  join: "Read the joining node's `kubelet.log`. Suspect the host's inotify limits, too little memory for this many nodes, a patch or label for that node, or a firewall between containers.",
  ready: "Read the logs of the network plugin, kube-proxy and CoreDNS under `pods/`. Suspect a missing kernel module, the subnets in the config, or a runner too slow for `wait`.",
  kubeconfig: "Check that the kubeconfig and its folder can be written, and that no other process holds its lock.",
  addons: "The cluster itself came up. Check the image or add-on that the error names, and the free space on the disk."
};
var NO_STAGE = "Run `kind create cluster --retain`, then `kind export logs`, and diagnose the folder that it writes.";
var STATUSES = {
  126: "Exit status 126 means that a program was found but could not be run.",
  127: "Exit status 127 means that a program was not found.",
  137: "Exit status 137 means that it was killed: by the kernel for lack of memory, or because its node was stopped."
};
function stageAdvice(stage) {
  return stage ? BY_STAGE[stage] : NO_STAGE;
}
var MORE_PROCESSES = "Raise the engine's limit on a container's processes (`--pids-limit`, or `pids_limit` in Podman's containers.conf), or the user's (`ulimit -u`).";
function suspicion({ how, mayPass: mayPass2, lastWords }) {
  if (/pthread_create failed|new OS thread|fork.{0,300}temporarily unavailable/.test(lastWords.message))
    return MORE_PROCESSES;
  if (mayPass2)
    return "It waits for something else: suspect a wrong address in the config, or a runner short of CPU or memory.";
  if (how === "refused")
    return "Change the setting that keeps it out: suspect the patches, mounts and images in the config.";
  return "Correct what it complains of: suspect the flags, files and mounts that the config gives it, then the host.";
}
function outageAdvice(outage) {
  const { file } = outage.lastWords;
  return file === STATE_LOG ? suspicion(outage) : `${suspicion(outage)} Its log is ${file}.`;
}
function statusMeaning(status) {
  return status === void 0 ? void 0 : STATUSES[status];
}
var LASTING = /executable file not found|command not found|permission denied|read-only file system|not (?:supported|implemented)|unknown (?:flag|command|option)|exec format error|(?:invalid|unsupported) (?:value|option|reference)|certificate has expired|exit status 12[67]\b/i;
var REFUSAL = /\b(?:invalid|duplicate|incompatible|requires|must|unrecognized|unsupported|not allowed|not permitted)\b|(?:failed|unable) to (?:parse|decode)|unmarshal|old API spec/i;
var PLAIN_PHASE = /error execution phase (?:certs|kubeconfig|control-plane|etcd|addon|upload-config|mark-control-plane)[/:]/;
function willRecur(words, stage) {
  return LASTING.test(words) || (stage === "start" || PLAIN_PHASE.test(words) || REFUSAL.test(words)) && !mayPass(words);
}

// src/diagnosis/unexplained.ts
var DOING = {
  start: "before it created anything",
  network: "while creating the nodes' network",
  pull: "while pulling the node image",
  nodes: "while starting the nodes",
  config: "while writing the nodes' configuration",
  init: "while starting the control plane",
  join: "while joining nodes",
  ready: "while waiting for the cluster to be ready",
  kubeconfig: "while writing the kubeconfig",
  addons: "while setting up add-ons"
};
var STALLS = {
  stopped: {
    says: "is not running",
    advice: "Read its `serial.log`. If that ends calmly, suspect another job or a clean-up on the runner, or too little memory."
  },
  "no-room": {
    says: "cannot start any more processes",
    advice: MORE_PROCESSES
  },
  "not-booted": {
    says: "did not finish booting",
    advice: "Read its `serial.log`. Suspect the host's cgroups or inotify limits, or an image for another CPU."
  },
  "no-kubelet": { says: "never started its kubelet", advice: "Read its `journal.log`, and what kubeadm printed last." },
  "not-registered": {
    says: "never registered with the API server",
    advice: "Read its `kubelet.log`, then the API server's log under the control plane's `pods/`."
  }
};
function componentOf({ source, text }, stage) {
  if (source === "component" || source === "pod" || source === "state") return void 0;
  if (source !== "kind") return isComponent(source) ? source : "node";
  if (/response from daemon|OCI runtime/.test(text) || ["network", "pull", "nodes"].includes(stage ?? ""))
    return "engine";
  return stage === "init" || stage === "join" || text.includes("execution phase") ? "kubeadm" : "kind";
}
var PASSES_ON = /command "|exit status \d|signal: |could not find a log line|:$/;
var COMMAND = /command "(?:[a-z]{1,10} exec --privileged (?:-i )?[^ ]{1,253} )?([\w./-]{1,60}(?: [a-z]{1,20}(?= |"))?)/;
function wordsOf({ run: { error, succeeded, failedCreations }, reason }) {
  if (succeeded && !error) return void 0;
  return error && failedCreations > 0 && !PASSES_ON.test(error.text) ? error : reason.line ?? error;
}
function runLead(situation) {
  const { stage, error, ended, seen, succeeded, node } = situation.run;
  const when = stage ? ` ${DOING[stage]}` : "";
  if (ended) return { sentence: `The attempt was ended${when}: ${quote(ended)}.`, lines: [ended], node };
  const words = wordsOf(situation);
  if (!words) return seen && !succeeded ? { sentence: `kind's output stops${when || " early"}.`, lines: [] } : void 0;
  const status = /exit status (\d{1,3})\b/.exec(error?.message ?? "")?.[1];
  const command = COMMAND.exec(words.text)?.[1];
  const says = command ? quote(words).replace(/\bcommand\b/, () => `\`${command}\``) : quote(words);
  return {
    sentence: `${error ? "kind failed" : "The output shows an error"}${when}: ${says}.`,
    reasonless: command !== void 0,
    lines: [words, error],
    component: componentOf(words, stage),
    node,
    status: status === void 0 ? void 0 : Number(status),
    recurs: willRecur(
      `${words.message} ${error?.message}`,
      words === error && !PASSES_ON.test(words.text) ? stage : void 0
    )
  };
}
function outageLead(outage) {
  const { component, node, how, lastWords, times, status, stuck, mayPass: mayPass2 } = outage;
  const who = writerOf({ ...lastWords, source: component, node });
  const exited = times > 1 ? `exited ${times} times, last with` : "exited with";
  const refused = component === "kubelet" ? "cannot register its node" : "cannot be started";
  return {
    sentence: `${who} ${how === "exited" ? exited : refused}: ${quote(lastWords)}.`,
    lines: [lastWords],
    component: component === "component" ? void 0 : component,
    node,
    advice: outageAdvice(outage),
    status,
    recurs: stuck || !mayPass2 && (times > 1 || willRecur(lastWords.message))
  };
}
function stallLead({ name, problem, words, lines, status }, { health }) {
  const { says, advice } = STALLS[problem];
  const last = problem === "not-registered" ? health.lastError(name, "kubelet") ?? words : words;
  return {
    sentence: `${name ? `Node ${name}` : "The node"} ${says}${last ? `; it last said: ${quote(last)}` : ""}.`,
    lines: [last, ...lines],
    component: problem === "not-registered" ? "kubelet" : "node",
    node: name,
    advice,
    status,
    recurs: problem === "no-room"
  };
}
function findingLead(line) {
  const component = /kube-proxy|coredns|kube-scheduler|kube-controller-manager|kube-apiserver|etcd|^node/.exec(
    line.message
  );
  return { sentence: `The cluster reports on ${quote(line)}.`, lines: [line], component: component?.[0] };
}
function leadsOf(situation, outage) {
  const { run: run2, nodes, findings } = situation;
  const stalled = nodes.stalled();
  const broken = stalled.find(({ problem }) => problem === "stopped" || problem === "no-room");
  const stall2 = broken ?? stalled.find(({ name }) => name === run2.node) ?? stalled[0];
  const own = runLead(situation);
  const down = outage && outageLead(outage);
  const found = findings[0] && findingLead(findings[0]);
  const sure = outage?.mayPass === false ? down : own?.recurs ? own : void 0;
  const culprit = broken ? stallLead(broken, situation) : sure ?? found ?? down ?? (stall2 && stallLead(stall2, situation));
  const sequel = culprit?.recurs && run2.ended ? void 0 : own;
  const leads = /* @__PURE__ */ new Set([culprit, broken?.problem === "no-room" ? down : void 0, sequel]);
  return [...leads].filter((lead) => lead !== void 0);
}
function unexplained(situation, outage) {
  const { run: run2, facts } = situation;
  const leads = leadsOf(situation, outage);
  const [first] = leads;
  if (!first) {
    const detail = "These logs show neither a working cluster nor what went wrong.";
    return diagnosisOf("unknown", detail, { confidence: "likely", fix: stageAdvice(void 0) });
  }
  const { component, advice, recurs, lines } = first;
  const node = first.node ?? (lines[0]?.source === "state" ? void 0 : run2.node);
  const meaning = leads.map(({ status }) => statusMeaning(status)).find(Boolean) ?? (first.reasonless && "These logs do not show why.");
  const source = facts.plan?.configSource;
  const config = source && lines[0] && recurs ? refusedSetting(source, lines[0].message, component) : void 0;
  return diagnosisOf("unknown", [...leads.map(({ sentence }) => sentence), ...meaning ? [meaning] : []].join(" "), {
    confidence: "likely",
    retryable: !recurs,
    evidence: evidenceOf(leads.flatMap((lead) => lead.lines)),
    fix: advice ?? stageAdvice(run2.stage),
    ...component && { component },
    ...node && { node },
    ...config && { config }
  });
}

// src/diagnosis/explained.ts
var MAX_EVIDENCE = 4;
function detailOf({ signal, line, subject }) {
  const says = signal.says?.includes("{}") && !subject ? void 0 : signal.says?.replace("{}", () => subject ?? "");
  if (line.source === "kind" && signal.dying) return `A Kubernetes component fails: ${says ?? quote(line)}.`;
  if (line.source === "kind")
    return says ? `${says.charAt(0).toUpperCase()}${says.slice(1)}.` : `kind's output says: ${quote(line)}.`;
  return `${writerOf(line)} ${line.fatal ? "fails" : "reports"}: ${says ?? quote(line)}.`;
}
function explained(best, others, situation, down) {
  const { cause, signal, line, subject } = best;
  const { facts, run: run2 } = situation;
  const distinct = /* @__PURE__ */ new Map();
  for (const match of [best, ...others]) {
    const key = `${match.line.node} ${match.line.source} ${match.order}`;
    if (match.cause === cause && !distinct.has(key)) distinct.set(key, match);
  }
  const lines = [...distinct.values()].map((match) => match.line);
  const unquoted = down && !lines.some(({ source: source2 }) => source2 === down.lastWords.source) ? down.lastWords : void 0;
  const reason = signal.likely && line.source === "kind" ? situation.reason.line : void 0;
  const evidence = evidenceOf([line, unquoted, reason, ...lines]).slice(0, MAX_EVIDENCE);
  const component = down?.lastWords.file === line.file ? down.component : componentOf(line, run2.stage);
  const retryable = typeof signal.retryable === "function" ? signal.retryable(subject, situation) : signal.retryable;
  const source = facts.plan?.configSource;
  const named = source && subject ? configLocation(source, subject, line.source) : void 0;
  const words = `${line.message} ${signal.fix?.match(/`[\w.-]{1,100}`/g)?.join(" ") ?? ""}`;
  const refuses = !subject && (line.fatal || cause === "kubeadm-config-invalid");
  const config = named ?? (source && refuses ? refusedSetting(source, words, component) : void 0);
  const node = line.node ?? run2.node;
  return diagnosisOf(cause, detailOf(best), {
    confidence: signal.likely ? "likely" : "certain",
    evidence,
    ...signal.fix && { fix: signal.fix },
    ...retryable !== void 0 && { retryable },
    ...component && component !== "component" && { component },
    ...node && { node },
    ...subject && { subject },
    ...config && { config }
  });
}

// src/diagnosis/verdict.ts
function isDecisive({ line }) {
  return line.fatal || line.source === "kind";
}
function rank(match) {
  return (match.signal.likely ? 2 : 0) + (isDecisive(match) ? 0 : 1);
}
function explains({ line, lastNumber }, { component, lastWords }) {
  return line.fatal && line.source === component || line.file === lastWords.file && lastNumber === lastWords.number;
}
function standing(matches, situation) {
  const inJournal = ({ line }) => Number(line.file.endsWith("journal.log"));
  return matches.filter(({ line, lastNumber }) => !line.fatal || !situation.health.recoveredFrom({ ...line, number: lastNumber })).filter(({ signal, line }) => signal.holds?.(situation, line) ?? true).sort((a, b) => rank(a) - rank(b) || a.order - b.order || inJournal(a) - inJournal(b));
}
function isRequired({ component }, { facts: { plan } }) {
  if (!["kube-proxy", "cni", "coredns"].includes(component) || !plan) return true;
  return plan.waitMs !== 0 && (component === "kube-proxy" || !plan.config.networking?.disableDefaultCNI);
}
function outagesOf(situation) {
  return situation.health.outages().filter((outage) => isRequired(outage, situation));
}
function hasFailed(matches, outages, { run: run2, nodes }) {
  if (run2.failed || run2.seen && !run2.succeeded || nodes.any("stopped")) return true;
  if (matches.some((match) => isDecisive(match) && !match.signal.likely)) return true;
  if (outages.some(({ stuck }) => stuck)) return true;
  const lasting = outages.filter(({ how, lastWords }) => how === "exited" && !/leader/i.test(lastWords.message));
  if (lasting.some(({ times }) => times > 1 || !run2.succeeded)) return true;
  if (run2.succeeded) return false;
  const telling = ({ signal, line }) => signal.alarming ?? !nodes.hasRegistered(line.node);
  return nodes.stalled().length > 0 || matches.some(telling);
}
function judged(matches, [outage], situation) {
  const culprit = outage?.mayPass === false ? outage : void 0;
  const [best, ...others] = matches.filter((match) => !culprit || !match.signal.likely || explains(match, culprit));
  if (!best) return unexplained(situation, outage);
  const diagnosis = explained(best, others, situation, culprit);
  const aside = culprit && !isDecisive(best) && !explains(best, culprit);
  return { ...diagnosis, ...aside && { confidence: "likely" }, ...culprit?.stuck && { retryable: false } };
}
function verdict(all, situation, presumed) {
  const matches = standing(all, situation);
  const outages = outagesOf(situation);
  return presumed || hasFailed(matches, outages, situation) ? judged(matches, outages, situation) : void 0;
}
function deathsWith({ line, count }, { times }) {
  return line.time ? times : count;
}
function earlyVerdict(all, situation) {
  const matches = standing(all, situation);
  const doom = matches.find(
    ({ signal, line, count }) => (line.fatal || signal.outlived) && count >= (signal.hopelessAfter ?? Infinity)
  );
  if (doom) return explained(doom, matches, situation);
  const outages = outagesOf(situation);
  const mayYetPass = (outage) => matches.some((match) => explains(match, outage) && deathsWith(match, outage) < (match.signal.hopelessAfter ?? 0));
  const lost = outages.some((outage) => outage.stuck && !mayYetPass(outage)) || situation.nodes.stalled().some(({ problem }) => problem === "no-room");
  return lost ? judged(matches, outages, situation) : void 0;
}

// src/diagnosis/analysis.ts
function nothingFailed(detail = "The logs show no failure.") {
  const title = "The cluster came up";
  return { cause: "none", confidence: "certain", retryable: false, title, detail, fix: "", evidence: [], suspects: [] };
}
var Analysis = class {
  situation;
  matches = new Matches();
  environment = new Environment();
  sawNodeLog = false;
  files = 0;
  constructor(facts = {}) {
    this.situation = {
      facts,
      run: new KindRun(),
      reason: new KindReason(),
      health: new Health(),
      nodes: new Nodes(),
      findings: []
    };
  }
  /** Opens a log by its path in the export, such as `kind-worker/kubelet.log`, and returns the sink for its lines. */
  file(path) {
    const file = logFile(path);
    if (!file) return () => void 0;
    this.files++;
    this.situation.nodes.open(file);
    const parse = lineParser(file);
    return (raw, index) => this.read(parse(raw, index));
  }
  conclude() {
    const { run: run2, health, nodes } = this.situation;
    const works = run2.succeeded || nodes.any("registered") || this.files === 1 && (nodes.any("booted") || health.anyRan());
    const found = verdict(this.matches.all(), this.situation, !works);
    return found ? this.completed(found) : nothingFailed();
  }
  /** For logs that are still growing: a diagnosis only if the cluster can never come up. */
  hopeless() {
    const found = earlyVerdict(this.matches.all(), this.situation);
    return found && this.completed(found);
  }
  read(line) {
    if (!line.message) return;
    if (line.source === "state") return this.learn(line);
    const { run: run2, reason, health, nodes } = this.situation;
    this.environment.read(line);
    if (line.source === "info") return;
    if (line.source === "kind") {
      const begins = run2.read(line);
      const passed = run2.succeeded && !run2.failed;
      if (begins || passed) this.matches.forget(({ source, file }) => source === "kind" && file === line.file);
      if (passed) return reason.reset();
      if (!run2.stepEnded) reason.read(line);
    } else {
      this.sawNodeLog ||= line.source !== "inspect";
      if (line.source === "system" && line.message.startsWith("Startup finished in")) {
        this.matches.forget(({ file, text }) => file === line.file && text.includes(" kernel: "));
      }
      health.read(line);
      nodes.read(line);
    }
    this.matches.read(line, run2);
  }
  learn(line) {
    const { run: run2, health, nodes, findings } = this.situation;
    const fact = factOf(line);
    if (!fact) return;
    if (fact.is === "no-room") nodes.lackRoom(fact.line, fact.times);
    else if (fact.is !== "finding") health.learn(fact);
    else if (findings.length === 0) findings.push(fact.line);
    if (fact.line.fatal) this.matches.read(fact.line, run2);
  }
  completed(found) {
    const { facts, run: run2, nodes } = this.situation;
    const setting = this.environment.setting(facts);
    const booted = !["start", "network", "pull"].includes(run2.stage ?? "");
    const unknownBoot = booted && found.cause === "unknown" && !run2.succeeded;
    const diagnosis = unknownBoot ? inferred(found, setting, this.sawNodeLog) : found;
    const open = diagnosis.cause !== "unknown" || booted && !diagnosis.config;
    const suspects = open ? suspectsOf(diagnosis.cause, setting, facts) : [];
    if (["unknown", "out-of-memory"].includes(diagnosis.cause)) suspects.unshift(...nodes.limits());
    return { ...diagnosis, suspects, ...run2.stage && { stage: run2.stage } };
  }
};

export {
  configLocation,
  DOING,
  stateLine,
  nothingFailed,
  Analysis
};
