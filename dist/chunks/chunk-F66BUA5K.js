import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  CAUSES,
  COMPONENTS,
  CONTROL_PLANE,
  atLeast,
  cataloguedRelease,
  diagnosisOf,
  isComponent,
  parseVersion,
  whyCannotBoot
} from "./chunk-VZCLCES2.js";
import {
  require_fs,
  require_path,
  require_string_decoder
} from "./chunk-YHCEP7L5.js";
import {
  MAX_DEPTH,
  MAX_ENTRIES
} from "./chunk-GL6C4EZY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/findings/queries.ts
var STARTING_SECONDS = 30;
function secondsSince(time, state) {
  return (Date.parse(state.collectedAt) - Date.parse(time)) / 1e3 || 0;
}
function conditionOf(object, type) {
  return object.conditions.find((condition) => condition.type === type);
}
function eventsOf(pod, state) {
  return state.events.filter((event) => event.uid === pod.uid);
}
function isNodeDown(name, state) {
  return state.containers.some((container) => container.name === name && container.status !== "running") || state.nodes.some((node) => node.name === name && conditionOf(node, "Ready")?.status === "Unknown");
}

// src/findings/container-problems.ts
var RECOVERED_AFTER_SECONDS = 60;
var PULL_REASONS = ["ErrImagePull", "ImagePullBackOff", "ImageInspectError", "RegistryUnavailable"];
var START_REASONS = ["CreateContainerError", "RunContainerError", "StartError", "ContainerCannotRun"];
function image({ container, events }) {
  const { reason = "", message = "" } = container.current ?? {};
  const name = `\`${container.image}\``;
  if (reason === "ErrImageNeverPull") {
    return {
      problem: "image-not-loaded",
      detail: `The image ${name} was never loaded onto the node, and its pull policy is Never.`,
      fix: `Add ${name} to \`load_images\`, or run \`kind load docker-image\` after building it.`
    };
  }
  if (reason === "InvalidImageName") {
    const fix = "Correct the name. An empty or unexpanded variable is the usual reason.";
    return { problem: "image-name-invalid", detail: `${name} is not a valid image name.`, fix };
  }
  if (!PULL_REASONS.includes(reason)) return void 0;
  const answer = events.findLast((event) => event.message.startsWith("Failed to pull image"))?.message ?? message;
  return {
    problem: "image-not-loaded",
    detail: `The image ${name} is not on the node and cannot be pulled.
${answer}`.trim(),
    fix: "If the job builds it, add it to `load_images` and set `imagePullPolicy: IfNotPresent`: the tag `latest` is pulled even when loaded. Otherwise check its name and the registry's credentials."
  };
}
function badConfig({ container: { current }, label }) {
  if (current?.reason !== "CreateContainerConfigError") return void 0;
  return {
    problem: "container-config",
    detail: `${label} cannot be created: ${current.message}`,
    fix: "Create the Secret or ConfigMap that it refers to in the pod's namespace, or correct the pod's spec."
  };
}
function lastFailure({ container, pod, state }) {
  const { current, previous, restarts, init } = container;
  if (current?.phase === "terminated") {
    const mustKeepRunning = pod.restartPolicy === "Always" && !init;
    return current.exitCode !== 0 || mustKeepRunning && restarts > 0 ? current : void 0;
  }
  if (current?.phase !== "running" || previous?.reason === "OOMKilled") return previous;
  return restarts > 1 && secondsSince(current.startedAt, state) < RECOVERED_AFTER_SECONDS ? previous : void 0;
}
function crash(subject) {
  const { container, label, pod, events } = subject;
  const run = lastFailure(subject);
  if (!run) return void 0;
  const logs = run === container.current ? "current" : "previous";
  if (START_REASONS.includes(run.reason)) return cannotStart(label, run);
  if (run.reason === "OOMKilled") {
    const limit = container.memoryLimit;
    return {
      problem: "oom-killed",
      detail: `${label} was killed for lack of memory${limit ? `, at its limit of ${limit}` : ""}.`,
      fix: limit ? "Raise `resources.limits.memory`, or make it use less." : "Run fewer pods, or use a larger runner.",
      logs
    };
  }
  const fix = "Read its last lines. Its whole log is in the `pods/` folder of its node in the artifact.";
  if (pod.restartPolicy === "Never") {
    return { problem: "pod-failed", detail: `${label} exited with code ${run.exitCode}.`, fix, logs };
  }
  const restarts = `${container.restarts} ${container.restarts === 1 ? "restart" : "restarts"}`;
  const killedByProbe = events.some(({ message }) => /failed (liveness|startup) probe/.test(message));
  const probe = events.findLast(({ message }) => /^(Liveness|Startup) probe/.test(message));
  if (killedByProbe && probe) {
    const detail2 = `${label} keeps being killed by its probe (${restarts}).
${probe.message}`;
    return { problem: "crash-loop", detail: detail2, fix: "Correct the probe, or give the container longer to answer.", logs };
  }
  const detail = `${label} keeps exiting, last with code ${run.exitCode} (${restarts}).`;
  if (events.some(({ reason }) => reason === "FailedPostStartHook")) {
    return { problem: "crash-loop", detail, fix: "Its `postStart` hook fails, which kills it. Correct the hook.", logs };
  }
  const finishes = "Its command finishes. Keep it running, or run it as a Job.";
  return { problem: "crash-loop", detail, fix: run.exitCode === 0 ? finishes : fix, logs };
}
function cannotStart(label, run) {
  return {
    problem: "container-start",
    detail: `${label} cannot start.
${run.message}`.trim(),
    fix: "Check that its command exists in the image and is executable, and that its mounts fit the image."
  };
}
function startError({ container: { current }, label }) {
  return current && START_REASONS.includes(current.reason) ? cannotStart(label, current) : void 0;
}
function unready({ container: { current, ready }, label, pod, events, state }) {
  if (current?.phase !== "running" || ready || isNodeDown(pod.node, state)) return void 0;
  const probe = events.findLast(({ message }) => /^(Readiness|Startup) probe/.test(message));
  if (!probe || secondsSince(current.startedAt, state) < STARTING_SECONDS) return void 0;
  return {
    problem: "not-ready",
    detail: `${label} runs but is not ready.
${probe.message}`,
    fix: "Check the probe's port and path, and what the container is waiting for.",
    logs: "current"
  };
}
function containerProblem(container, pod, state) {
  const label = `${container.init ? "Init container" : "Container"} \`${container.name}\``;
  const events = eventsOf(pod, state).filter((event) => event.container === container.name);
  const subject = { container, label, pod, events, state };
  return image(subject) ?? badConfig(subject) ?? startError(subject) ?? crash(subject) ?? unready(subject);
}

// src/findings/pod-problems.ts
var SCHEDULING_FIXES = [
  [/Insufficient/, "Lower the pod's `resources.requests`: a node offers no more than the runner has."],
  [/PersistentVolume|persistentvolumeclaim/, "Check the claim and its storage class; kind's own is `standard`."],
  [/anti-affinity|free ports|topology spread/, "Add `workers`, or run fewer replicas."],
  [/affinity|selector/, "Give a node the labels that the pod selects, with `labels` in kind's config."]
];
var PERSISTENT_COUNT = 4;
function unschedulable(pod, state) {
  const scheduled = conditionOf(pod, "PodScheduled");
  if (scheduled?.reason !== "Unschedulable") return void 0;
  if (!state.nodes.some((node) => conditionOf(node, "Ready")?.status === "True")) return void 0;
  const mayPass2 = /not-ready|unbound immediate/.test(scheduled.message);
  if (mayPass2 && secondsSince(pod.createdAt, state) < STARTING_SECONDS) return void 0;
  const reasons = scheduled.message.split(/ (?:no new claims|preemption:)/)[0] ?? "";
  return {
    problem: "unschedulable",
    detail: `No node can take it: ${reasons}`,
    fix: SCHEDULING_FIXES.find(([pattern]) => pattern.test(reasons))?.[1] ?? "Add a toleration, or add `workers`."
  };
}
function stuckCreating(pod, state) {
  if (pod.phase !== "Pending") return void 0;
  const events = eventsOf(pod, state);
  if (events.some(({ container }) => container !== "")) return void 0;
  const failure = events.findLast(({ reason }) => /^Failed(Mount|AttachVolume|CreatePodSandBox)$/.test(reason));
  if (!failure) return void 0;
  if (failure.count < PERSISTENT_COUNT && secondsSince(pod.createdAt, state) < STARTING_SECONDS) return void 0;
  if (failure.reason === "FailedCreatePodSandBox") {
    const fix = "Check the network plugin's pods, and the pod's runtime class.";
    return { problem: "sandbox-failed", detail: `Its sandbox cannot be created.
${failure.message}`, fix };
  }
  return {
    problem: "mount-failed",
    detail: `A volume cannot be mounted.
${failure.message}`,
    fix: "Create what the volume refers to. A `hostPath` is a path on the node: map it with `extraMounts` in kind's config."
  };
}
function ended({ phase, reason, message }) {
  if (phase !== "Failed" || !reason) return void 0;
  if (reason === "Evicted") {
    const fix = "Raise the limit that it passed, or free that resource on the runner.";
    return { problem: "evicted", detail: `It was evicted: ${message}`, fix };
  }
  return { problem: "pod-failed", detail: `It failed with ${reason}: ${message}`, fix: "See `cluster/events.txt`." };
}
function problemsOf(pod, state) {
  const whole = ended(pod) ?? unschedulable(pod, state) ?? stuckCreating(pod, state);
  if (whole) return [{ ...whole, pod }];
  return pod.containers.flatMap((container) => {
    const problem = containerProblem(container, pod, state);
    return problem ? [{ ...problem, pod, container }] : [];
  });
}
function podProblems(state) {
  const succeeded = new Set(state.pods.filter((pod) => pod.phase === "Succeeded").map((pod) => pod.workload));
  const wasRetried = (pod) => pod.phase === "Failed" && pod.restartPolicy !== "Always" && succeeded.has(pod.workload);
  const suspects = state.pods.filter((pod) => !pod.deleting && pod.phase !== "Succeeded" && !wasRetried(pod));
  const groups = /* @__PURE__ */ new Map();
  for (const found of suspects.flatMap((pod) => problemsOf(pod, state))) {
    const key = [found.pod.workload, found.container?.name, found.problem].join(" ");
    const group = groups.get(key);
    if (group) group.push(found);
    else groups.set(key, [found]);
  }
  return [...groups.values()];
}

// src/findings/spans.ts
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
  const search = new RegExp(pattern.source, "gm");
  let next = -1;
  return (from) => {
    if (next < from) {
      search.lastIndex = from;
      next = search.exec(text)?.index ?? Infinity;
    }
    return next;
  };
}

// src/findings/quoted-specs.ts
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
  { opens: /invalid environment variable \\{0,7}"/g, closes: /\\{0,7}"(?::|$)/ }
];
var NEXT_KLOG_RECORD = /\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} /;
function spansOf(text, { opens, closes, multiline, ambiguous }) {
  const spans = [];
  const nextClose = searcher(text, closes);
  const nextLimit = searcher(text, multiline ? NEXT_KLOG_RECORD : /[\r\n]/);
  for (const match of text.matchAll(opens)) {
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

// src/findings/objects.ts
var MAX_MESSAGE_LENGTH = 4096;
function objectName(kind, namespace, name) {
  return `${kind.toLowerCase()} ${namespace ? `${namespace}/` : ""}${name}`;
}
function bounded(text) {
  if (text.length <= MAX_MESSAGE_LENGTH) return text;
  return `${text.slice(0, text.lastIndexOf(" ", MAX_MESSAGE_LENGTH) + 1)}[cut]`;
}
function messageIn(object) {
  return bounded(withoutQuotedSpecs(object.text("message")).trim());
}
function readConditions(object) {
  return object.list("status.conditions").map((condition) => ({
    type: condition.text("type"),
    status: condition.text("status"),
    reason: condition.text("reason"),
    message: messageIn(condition)
  }));
}
function readNode(node) {
  return {
    name: node.text("metadata.name"),
    createdAt: node.text("metadata.creationTimestamp"),
    kubeletVersion: node.text("status.nodeInfo.kubeletVersion"),
    allocatable: { cpu: node.text("status.allocatable.cpu"), memory: node.text("status.allocatable.memory") },
    taints: node.list("spec.taints").map((taint) => `${taint.text("key")}:${taint.text("effect")}`),
    conditions: readConditions(node)
  };
}
function readRun(state) {
  const phase = ["waiting", "running", "terminated"].find((name) => state?.at(name).exists);
  if (!state || !phase) return void 0;
  const run = state.at(phase);
  return {
    phase,
    reason: run.text("reason"),
    message: messageIn(run),
    exitCode: run.number("exitCode"),
    startedAt: run.text("startedAt")
  };
}
function readContainers(pod, init) {
  const statuses = pod.list(init ? "status.initContainerStatuses" : "status.containerStatuses");
  return pod.list(init ? "spec.initContainers" : "spec.containers").map((spec) => {
    const status = statuses.find((candidate) => candidate.text("name") === spec.text("name"));
    return {
      name: spec.text("name"),
      image: spec.text("image"),
      init,
      ready: status?.flag("ready") ?? false,
      restarts: status?.number("restartCount") ?? 0,
      requests: { cpu: spec.text("resources.requests.cpu"), memory: spec.text("resources.requests.memory") },
      memoryLimit: spec.text("resources.limits.memory"),
      current: readRun(status?.at("state")),
      previous: readRun(status?.at("lastState"))
    };
  });
}
function workloadOf(pod) {
  const namespace = pod.text("metadata.namespace");
  const owner = pod.list("metadata.ownerReferences").find((reference) => reference.flag("controller"));
  if (!owner || owner.text("kind") === "Node") return objectName("pod", namespace, pod.text("metadata.name"));
  const suffix = `-${pod.text("metadata.labels.pod-template-hash")}`;
  return owner.text("kind") === "ReplicaSet" && owner.text("name").endsWith(suffix) ? objectName("deployment", namespace, owner.text("name").slice(0, -suffix.length)) : objectName(owner.text("kind"), namespace, owner.text("name"));
}
function readPod(pod) {
  const conditions = readConditions(pod);
  return {
    namespace: pod.text("metadata.namespace"),
    name: pod.text("metadata.name"),
    uid: pod.text("metadata.uid"),
    workload: workloadOf(pod),
    node: pod.text("spec.nodeName"),
    createdAt: pod.text("metadata.creationTimestamp"),
    deleting: pod.at("metadata.deletionTimestamp").exists,
    restartPolicy: pod.text("spec.restartPolicy"),
    phase: pod.text("status.phase"),
    ready: conditions.some(({ type, status }) => type === "Ready" && status === "True"),
    reason: pod.text("status.reason"),
    message: messageIn(pod.at("status")),
    conditions: conditions.filter(({ status }) => status !== "True"),
    containers: [...readContainers(pod, true), ...readContainers(pod, false)]
  };
}
function readEvent(event) {
  const object = event.at("involvedObject");
  const times = ["series.lastObservedTime", "lastTimestamp", "eventTime", "metadata.creationTimestamp"];
  return {
    type: event.text("type"),
    reason: event.text("reason"),
    message: messageIn(event),
    count: event.number("series.count") || event.number("count") || 1,
    lastSeen: times.map((path) => event.text(path)).find(Boolean) ?? "",
    object: objectName(object.text("kind"), object.text("namespace"), object.text("name")),
    uid: object.text("uid"),
    container: /^spec\.\w+\{(.*)\}$/.exec(object.text("fieldPath"))?.[1] ?? ""
  };
}
function readDeployment(deployment) {
  return {
    namespace: deployment.text("metadata.namespace"),
    name: deployment.text("metadata.name"),
    replicas: deployment.number("spec.replicas"),
    readyReplicas: deployment.number("status.readyReplicas"),
    conditions: readConditions(deployment)
  };
}

// src/findings/controller-problems.ts
function cannotCreate(object, message) {
  return {
    problem: "pods-not-created",
    object,
    detail: `It cannot create its pods.
${message}`,
    fix: "Supply what the API server asks for: usually a service account, a quota, a security level or a webhook.",
    lastLines: []
  };
}
function wasOvercome(failure, state) {
  const since = ({ object, reason, lastSeen }) => object === failure.object && reason === "SuccessfulCreate" && lastSeen >= failure.lastSeen;
  return state.events.some(since) || state.pods.some(({ workload, createdAt }) => workload === failure.object && createdAt >= failure.lastSeen);
}
function controllerProblems(state) {
  const deployments = state.deployments.flatMap((deployment) => {
    const failure = conditionOf(deployment, "ReplicaFailure");
    const object = objectName("deployment", deployment.namespace, deployment.name);
    return failure?.status === "True" ? [cannotCreate(object, failure.message)] : [];
  });
  const failures = state.events.filter(
    ({ reason, object }) => reason === "FailedCreate" && !object.startsWith("replicaset ")
  );
  const latest = [...new Map(failures.map((event) => [event.object, event])).values()];
  const others = latest.filter((event) => !wasOvercome(event, state));
  return [...deployments, ...others.map(({ object, message }) => cannotCreate(object, message))];
}

// src/findings/node-problems.ts
var PRESSURE_FIXES = {
  DiskPressure: "Free disk space on the runner before this step, or load fewer images: all nodes share its disk.",
  MemoryPressure: "Run fewer nodes or pods, or use a larger runner: all nodes share its memory.",
  PIDPressure: "Look for a pod that starts processes without end."
};
function nodeFinding(problem, name, detail, fix) {
  return { problem, object: `node ${name}`, detail, fix, lastLines: [] };
}
function deadNode({ name, status, oomKilled, exitCode }) {
  if (status === "paused") {
    return nodeFinding("node-died", name, "Its container is paused.", "Unpause it, or find the step that paused it.");
  }
  if (oomKilled) {
    const fix2 = "Run fewer nodes or pods, or use a larger runner.";
    return nodeFinding("node-died", name, "Its container was killed for lack of memory.", fix2);
  }
  const how = status === "exited" ? `exited${exitCode === void 0 ? "" : ` with code ${exitCode}`}` : `is ${status}`;
  const fix = `Read the end of \`${name}/serial.log\`, and look for a step that stops containers or restarts the engine.`;
  return nodeFinding("node-died", name, `Its container ${how}.`, fix);
}
function notReady(node, state) {
  const ready = conditionOf(node, "Ready");
  if (!ready || ready.status === "True") return [];
  if (ready.status === "False" && secondsSince(node.createdAt, state) < STARTING_SECONDS) return [];
  const fix = ready.message.includes("NetworkPluginNotReady") ? "The node has no pod network. With `disableDefaultCNI`, install one and wait for its pods." : `Read the end of \`${node.name}/kubelet.log\`.`;
  return [nodeFinding("node-not-ready", node.name, `It is not ready: ${ready.message || ready.reason}`, fix)];
}
function underPressure(node) {
  return Object.entries(PRESSURE_FIXES).filter(([type]) => conditionOf(node, type)?.status === "True").map(([type, fix]) => nodeFinding("node-pressure", node.name, `It reports ${type}, so it evicts pods.`, fix));
}
function nodeProblems(state) {
  const dead = state.containers.filter(({ status }) => status !== "running");
  const alive = state.nodes.filter((node) => !dead.some(({ name }) => name === node.name));
  return [...dead.map(deadNode), ...alive.flatMap((node) => [...notReady(node, state), ...underPressure(node)])];
}
function apiProblems({ apiError }) {
  if (apiError === void 0) return [];
  return [
    {
      problem: "api-server-down",
      object: "API server",
      detail: `It does not answer, so pods could not be checked: ${apiError}`,
      fix: "If the control plane's node still runs, read the logs of kube-apiserver and etcd in its `pods/` folder.",
      lastLines: []
    }
  ];
}
function engineProblems({ engineError }) {
  if (engineError === void 0) return [];
  const detail = `It does not answer, so the nodes' logs are missing: ${engineError}`;
  const fix = "Look for a full disk, a lack of memory, or a step that stops the engine.";
  return [{ problem: "engine-down", object: "container engine", detail, fix, lastLines: [] }];
}

// src/findings/untyped.ts
var Untyped = class _Untyped {
  constructor(value) {
    this.value = value;
  }
  value;
  get exists() {
    return this.value !== void 0 && this.value !== null;
  }
  /** `path` is dotted, such as `metadata.name`. */
  at(path) {
    let value = this.value;
    for (const key of path.split(".")) value = value?.[key];
    return new _Untyped(value);
  }
  text(path) {
    const { value } = this.at(path);
    return typeof value === "string" ? value : "";
  }
  number(path) {
    const { value } = this.at(path);
    return typeof value === "number" ? value : 0;
  }
  flag(path) {
    return this.at(path).value === true;
  }
  list(path) {
    const { value } = this.at(path);
    return Array.isArray(value) ? value.map((item) => new _Untyped(item)) : [];
  }
};

// src/findings/logs.ts
var MAX_LOGS = 10;
var LAST_LINES = 15;
function logsWanted(state) {
  const requests = podProblems(state).flatMap((replicas) => {
    const { pod, container, logs } = replicas.find((one) => one.logs && !isNodeDown(one.pod.node, state)) ?? {};
    if (!pod || !container) return [];
    return [{ namespace: pod.namespace, pod: pod.name, container: container.name, previous: logs === "previous" }];
  });
  return requests.slice(0, MAX_LOGS);
}
function lastLines(text) {
  if (text.startsWith("unable to retrieve container logs")) return [];
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.slice(-LAST_LINES).map(bounded);
}
function withLogs(state, logs) {
  const pods = state.pods.map((pod) => {
    const own = logs.filter((log) => log.namespace === pod.namespace && log.pod === pod.name);
    const containers = pod.containers.map((container) => {
      const log = own.find((candidate) => candidate.container === container.name);
      return log ? { ...container, lastLines: lastLines(log.text) } : container;
    });
    return { ...pod, containers };
  });
  return { ...state, pods };
}

// src/findings/state.ts
var MAX_PODS = 2e3;
var MAX_EVENTS = 2e3;
function atMost(items, limit, dispensable) {
  const ranked = [...items.filter(dispensable), ...items.filter((item) => !dispensable(item))];
  const kept2 = new Set(ranked.slice(-limit));
  return items.filter((item) => kept2.has(item));
}
function buildClusterState(raw) {
  const items = (list) => new Untyped(list).list("items");
  const events = items(raw.events).map(readEvent).sort((a, b) => a.lastSeen.localeCompare(b.lastSeen));
  return {
    collectedAt: raw.collectedAt ?? (/* @__PURE__ */ new Date()).toISOString(),
    containers: raw.containers.map(({ name, status, oomKilled, exitCode }) => ({ name, status, oomKilled, exitCode })),
    engineError: raw.engineError,
    apiError: raw.apiError,
    nodes: items(raw.nodes).map(readNode),
    pods: atMost(items(raw.pods).map(readPod), MAX_PODS, (pod) => pod.ready || pod.phase === "Succeeded"),
    events: atMost(events, MAX_EVENTS, (event) => event.type === "Normal"),
    deployments: items(raw.deployments).map(readDeployment)
  };
}
function isDeleted({ containers, engineError }) {
  return containers.length === 0 && engineError === void 0;
}

// src/findings/problems.ts
var SYMPTOMS = ["crash-loop", "pod-failed", "not-ready"];
function fold(replicas) {
  const { problem, detail, fix, pod, container } = replicas.find((one) => one.container?.lastLines) ?? replicas[0];
  const object = replicas.length > 1 ? `${pod.workload} (${replicas.length} pods)` : objectName("pod", pod.namespace, pod.name);
  return { problem, object, detail, fix, lastLines: container?.lastLines ?? [] };
}
function findProblems(state) {
  if (isDeleted(state)) return [];
  const pods = podProblems(state).map(fold).sort((a, b) => SYMPTOMS.indexOf(a.problem) - SYMPTOMS.indexOf(b.problem));
  return [
    ...engineProblems(state),
    ...nodeProblems(state),
    ...apiProblems(state),
    ...controllerProblems(state),
    ...pods
  ];
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function describeCluster(state) {
  if (isDeleted(state)) return "The cluster was already deleted.";
  if (state.apiError !== void 0) return "The cluster's API server is not answering.";
  const problems = findProblems(state).length;
  if (problems > 0) return `The cluster has ${counted(problems, "problem")}.`;
  const starting = state.pods.filter((pod) => /^(Pending|Running)$/.test(pod.phase) && !pod.ready && !pod.deleting);
  const size = `${counted(state.nodes.length, "node")}, ${counted(state.pods.length, "pod")}`;
  return `The cluster is healthy: ${size}${starting.length > 0 ? ` (${starting.length} not ready yet)` : ""}.`;
}

// src/findings/describe.ts
function table(rows) {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, " ") || "-"));
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const pad = (cell, column, row) => column === row.length - 1 ? cell : cell.padEnd(widths[column] ?? 0);
  return cells.map((row) => `${row.map(pad).join("  ")}
`).join("");
}
function nodeStatus(node) {
  if (!node) return "";
  const others = node.conditions.filter(({ type, status }) => type !== "Ready" && status === "True");
  return [
    conditionOf(node, "Ready")?.status === "True" ? "Ready" : "NotReady",
    ...others.map(({ type }) => type)
  ].join();
}
function nodesTable({ containers, nodes }) {
  const rows = containers.map(({ name, status }) => {
    const node = nodes.find((candidate) => candidate.name === name);
    const { cpu = "", memory = "" } = node?.allocatable ?? {};
    return [name, status, nodeStatus(node), node?.kubeletVersion ?? "", cpu, memory, node?.taints.join() ?? ""];
  });
  return table([["NAME", "CONTAINER", "STATUS", "VERSION", "CPU", "MEMORY", "TAINTS"], ...rows]);
}
function podStatus(pod) {
  if (pod.deleting) return "Terminating";
  const stopped = pod.containers.find(({ current, init, ready }) => current?.reason && !(init && ready));
  return pod.reason || (stopped ? `${stopped.init ? "Init:" : ""}${stopped.current?.reason}` : pod.phase);
}
function podsTable({ pods }) {
  const rows = pods.map((pod) => {
    const main = pod.containers.filter(({ init }) => !init);
    const ready = `${main.filter((container) => container.ready).length}/${main.length}`;
    const restarts = pod.containers.reduce((sum, container) => sum + container.restarts, 0);
    return [pod.namespace, pod.name, ready, podStatus(pod), restarts, pod.createdAt, pod.node];
  });
  return table([["NAMESPACE", "NAME", "READY", "STATUS", "RESTARTS", "CREATED", "NODE"], ...rows]);
}
function eventsTable(events) {
  const rows = events.map((event) => [
    event.lastSeen,
    event.type,
    event.reason,
    event.count,
    event.object,
    event.message
  ]);
  return table([["LAST SEEN", "TYPE", "REASON", "COUNT", "OBJECT", "MESSAGE"], ...rows]);
}
function indented(lines) {
  return lines.flatMap((line) => line.trimEnd().split("\n")).map((line) => `  ${line}`);
}
function describeRun({ phase, reason, exitCode, message }) {
  return [phase, reason, phase === "terminated" && `exit code ${exitCode}`, message].filter(Boolean).join(", ");
}
function describeContainer(container) {
  const { requests, current, previous } = container;
  const facts = {
    Image: container.image,
    Requests: [requests.cpu && `cpu ${requests.cpu}`, requests.memory && `memory ${requests.memory}`].join(" ").trim(),
    "Memory limit": container.memoryLimit,
    State: current && describeRun(current),
    "Last state": previous && describeRun(previous)
  };
  const lines = Object.entries(facts).flatMap(([name, value]) => value ? [`${name}: ${value}`] : []);
  return [`${container.init ? "Init container" : "Container"} ${container.name}`, ...indented(lines)];
}
function describePod(pod, state) {
  const details = [
    ...pod.conditions.map(({ type, status, reason, message }) => `${type}=${status} ${reason} ${message}`),
    ...pod.containers.flatMap(describeContainer),
    eventsTable(eventsOf(pod, state))
  ];
  return [`pod ${pod.namespace}/${pod.name} on ${pod.node || "no node"}`, ...indented(details)].join("\n");
}
function describeFinding({ object, problem, detail, fix, lastLines: lastLines2 }) {
  return [`${problem}: ${object}`, ...indented([detail, ...lastLines2.map((line) => `| ${line}`), `Fix: ${fix}`])].join(
    "\n"
  );
}
function unhealthy(state) {
  const pods = new Set(podProblems(state).map(([first]) => first.pod));
  const sections = [
    describeCluster(state),
    ...findProblems(state).map(describeFinding),
    ...[...pods].map((pod) => describePod(pod, state))
  ];
  return `${sections.join("\n\n")}
`;
}
function stateFiles(state) {
  return {
    "state.json": `${JSON.stringify(state, null, 2)}
`,
    "nodes.txt": nodesTable(state),
    "pods.txt": podsTable(state),
    "events.txt": eventsTable(state.events),
    "unhealthy.txt": unhealthy(state)
  };
}

// src/diagnosis/docs-link.ts
var PAGE = "https://github.com/org/kind-setup/blob/v1/docs/causes.md";
function causeUrl(cause) {
  return cause === "none" ? PAGE : `${PAGE}#${encodeURIComponent(cause)}`;
}

// src/report/format.ts
var FORMAT_VERSION = 1;
var MANIFEST_FILE = "kind-setup.json";
var PLAN_FILE = "plan.json";
var HOST_FILE = "host.json";
var DIAGNOSIS_FILE = "diagnosis.json";
var CLUSTER_FOLDER = "cluster";

// src/evidence/folder.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
function fileEntry(file, path) {
  return { path, open: () => Promise.resolve((0, import_node_fs.createReadStream)(file)) };
}
async function folderEntries(root) {
  const entries = [];
  let count = 0;
  async function visit(parts) {
    const listing = (0, import_promises.readdir)((0, import_node_path.join)(root, ...parts), { withFileTypes: true });
    const children = await (parts.length > 0 ? listing.catch(() => []) : listing);
    count += children.length;
    if (count > MAX_ENTRIES)
      throw new Error(`it holds more than ${MAX_ENTRIES} files, far more than any export of logs`);
    for (const child of children) {
      const path = [...parts, child.name];
      if (child.isFile()) entries.push(fileEntry((0, import_node_path.join)(root, ...path), path.join("/")));
      else if (child.isDirectory() && path.length < MAX_DEPTH) await visit(path);
    }
  }
  await visit([]);
  return entries;
}

// src/diagnosis/lines/log-file.ts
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
  const component = [...CONTROL_PLANE, "kube-proxy"].find((name) => pod.startsWith(name));
  return component ?? (/^(?:coredns|local-path)/.test(pod) ? "pod" : void 0);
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
  if (below.length === 0) {
    return { path, source: INFO_FILE.test(top) ? "info" : top === "inspect.json" ? "inspect" : "kind" };
  }
  const source = top.endsWith("external-load-balancer") ? void 0 : sourceInNode(below);
  return source && { path, source, node: top };
}

// src/evidence/entry.ts
function within(entries, folder) {
  if (!folder) return entries;
  const prefix = `${folder}/`;
  return entries.filter(({ path }) => path.startsWith(prefix)).map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
}

// src/evidence/layout.ts
var CREATE_LOG = "create.log";
var TOP_FILE = /^(?:create\.log|kind-version\.txt|(?:docker|podman|nerdctl|finch)-info\.txt)$/;
var NODE_FILE = /^(?:serial|journal|kubelet|containerd)\.log$/;
function topOf(path) {
  const parts = path.split("/");
  const name = parts.pop() ?? "";
  if (name === MANIFEST_FILE || TOP_FILE.test(name)) return parts.join("/");
  if (NODE_FILE.test(name)) return parts.slice(0, -1).join("/");
  const podLogs = parts.findLastIndex((part) => part === "pods" || part === "containers");
  return podLogs > 0 ? parts.slice(0, podLogs - 1).join("/") : void 0;
}
function unwrapped(entries, name) {
  if (entries.some(({ path }) => NODE_FILE.test(path)) && !entries.some(({ path }) => path === MANIFEST_FILE)) {
    return entries.map((entry) => TOP_FILE.test(entry.path) ? entry : { ...entry, path: `${name}/${entry.path}` });
  }
  const tops = [...new Set(entries.flatMap(({ path }) => topOf(path) ?? []))];
  const depth = (top) => top ? top.split("/").length : 0;
  const least = tops.reduce((least2, top) => Math.min(least2, depth(top)), Infinity);
  const outermost = tops.filter((top) => depth(top) === least).sort();
  if (outermost.length > 1) {
    throw new Error(`it holds ${outermost.length} exports; name one of them, such as ${outermost[0]}`);
  }
  if (outermost[0] !== void 0) return within(entries, outermost[0]);
  return entries.map((entry) => ({ ...entry, path: entry.path.replaceAll("/", " > ") }));
}
function logsOf(entries) {
  const paths = new Set(entries.map(({ path }) => path));
  const nodesWithPods = new Set(entries.flatMap(({ path }) => /^([^/]{1,255})\/pods\//.exec(path)?.[1] ?? []));
  const useful = ({ path }) => {
    const file = logFile(path);
    if (file?.node) return !(nodesWithPods.has(file.node) && path.startsWith(`${file.node}/containers/`));
    if (file?.source !== "kind" || path === CREATE_LOG) return file !== void 0;
    return !paths.has(MANIFEST_FILE) && /\.(?:log|txt|out)$/i.test(path);
  };
  const order = ({ path }) => path === CREATE_LOG ? 0 : path.includes("/") ? 2 : 1;
  return entries.filter(useful).sort((a, b) => order(a) - order(b) || (a.path < b.path ? -1 : 1));
}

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

// src/diagnosis/bounded-map.ts
var MAX_ENTRIES2 = 2e3;
var BoundedMap = class extends Map {
  obtain(key, create) {
    let value = this.get(key);
    if (value === void 0) {
      value = create();
      if (this.size < MAX_ENTRIES2) this.set(structuredClone(key), value);
    }
    return value;
  }
};

// src/diagnosis/phrase-index.ts
var MIN_PHRASE_LENGTH = 10;
var GRAM = 4;
var STRIDE = MIN_PHRASE_LENGTH - GRAM + 1;
var HASH_BITS = 13;
var IGNORE_CASE = 32;
var NOTHING = [];
function gramAt(text, at) {
  const gram = text.charCodeAt(at) | text.charCodeAt(at + 1) << 8 | text.charCodeAt(at + 2) << 16 | text.charCodeAt(at + 3) << 24;
  return Math.imul(gram | 538976288, 2654435761) >>> 32 - HASH_BITS;
}
function standsAt(text, phrase, start) {
  if (start < 0 || start + phrase.length > text.length) return false;
  for (let at = phrase.length - 1; at >= 0; at--) {
    if ((text.charCodeAt(start + at) | IGNORE_CASE) !== (phrase.charCodeAt(at) | IGNORE_CASE)) return false;
  }
  return true;
}
var PhraseIndex = class {
  buckets = new Array(1 << HASH_BITS);
  constructor(entries) {
    for (const [phrase, value] of entries) {
      if (phrase.length < MIN_PHRASE_LENGTH) throw new Error(`The phrase "${phrase}" is too short to index`);
      for (let offset = 0; offset < STRIDE; offset++) {
        const bucket = this.buckets[gramAt(phrase, offset)] ??= [];
        bucket.push({ phrase, offset, value });
      }
    }
  }
  /** The value of each phrase in the text, once. */
  find(text) {
    let found;
    for (let at = 0; at + GRAM <= text.length; at += STRIDE) {
      const bucket = this.buckets[gramAt(text, at)];
      if (!bucket) continue;
      for (const { phrase, offset, value } of bucket) {
        if (standsAt(text, phrase, at - offset) && !found?.includes(value)) (found ??= []).push(value);
      }
    }
    return found ?? NOTHING;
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
var GO_EXIT = /^(?:panic: |fatal error: |[Ee]rror: |unknown flag: |"command failed"|\{.{0,200}"msg":"command failed")/;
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
var PASSING = /connect|timeout|timed out|deadline|unavailable|EOF|leader|\blease|unauthorized|forbidden|busy|already in use|try again|temporar|not found|no such|not exist|n't exist|missing|canceled|not initialized|PostStartHook|etcdserver|rpc error|code=killed|signal|no configuration has been|unable to read client-|allocate memory|out of memory|memory cache|caches to sync|sync caches|closed|shutting down|too many requests/i;
function mayPass(message) {
  return PASSING.test(message);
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
var NAMES = {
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
  return `${NAMES[source] ?? source}${node ? ` on ${node}` : ""}`;
}

// src/diagnosis/health.ts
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
  ["Handling node with IPs", ["cni"]]
]);
var START_UP_NOISE = /connection refused|not found|not ready|not have completed|is forbidden|[Ee]viction manager|CSINode|checkpoint|rlimit|RuntimeConfig|image ?[Ff]s|memory cache/;
var CRASH_LOOP = /for \\?"(kube-apiserver|etcd)\\?" with CrashLoopBackOff/;
var KUBELET_RESTART = /^kubelet\.service: Scheduled restart job, restart counter is at (\d{1,9})/;
var UNIT_EXIT = /^(kubelet|containerd)\.service: Main process exited, code=(?:exited, status=[1-9]|dumped|killed, status=(?!15))/;
function sameWords(one, other) {
  const shape = (line) => line.message.slice(0, 300).replace(/\d{1,20}/g, "");
  return one.message === other.message || shape(one) === shape(other);
}
var Health = class {
  lives = new BoundedMap();
  /** Known from the kubelet alone, for when their own logs are not at hand. */
  crashLooping = /* @__PURE__ */ new Set();
  recent;
  read(line) {
    if (line.source === "system") return this.readSystemd(line);
    if (!isComponent(line.source)) return;
    const life = this.lifeOf(line, line.source);
    if (!line.time) life.lastLine = line;
    if (line.fatal) {
      life.explained = true;
      if (!isWaitingForKubeadm(line.message)) this.die(life, line);
    } else if (line.level === "E") {
      if (line.source !== "kubelet") return;
      if (!START_UP_NOISE.test(line.message)) life.lastError = line;
      const looping = CRASH_LOOP.exec(line.message)?.[1];
      if (looping) this.crashLooping.add(structuredClone(looping));
    } else if (RUNNING.find(line.message).some((writers) => writers.includes(life.component) || life.component === "component")) {
      this.run(life, line);
    }
  }
  /** Whether the writer of this fatal line ran properly afterwards. */
  recoveredFrom(line) {
    return [...this.lives.values()].some((life) => {
      if (life.component !== line.source || life.node !== line.node) return false;
      if (life.file === line.file) return life.ranAtLine > line.number;
      return line.time !== void 0 && life.deaths === 0 && (life.ranAtTime ?? "") > line.time;
    });
  }
  /** The components that died and did not come back, causes before their symptoms. */
  outages() {
    const outages = /* @__PURE__ */ new Map();
    for (const { node, component, lastWords, deaths, alike, restarts } of this.lives.values()) {
      if (!lastWords || deaths === 0 || this.recoveredFrom(lastWords)) continue;
      const key = `${node} ${component}`;
      const known = outages.get(key);
      const total = lastWords.time ? deaths + (known?.deaths ?? 0) : Math.max(deaths, known?.deaths ?? 0);
      const passing = !lastWords.fatal || mayPass(lastWords.message);
      outages.set(key, {
        lastWords,
        deaths: total,
        alike: Math.max(alike, known?.alike ?? 0),
        restarts: Math.max(restarts, known?.restarts ?? 0),
        mayPass: passing
      });
    }
    const order = ({ mayPass: mayPass2, lastWords }) => (mayPass2 ? COMPONENTS.length : 0) + COMPONENTS.findIndex((component) => component === lastWords.source);
    return [...outages.values()].sort((one, other) => order(one) - order(other));
  }
  anyRan() {
    return [...this.lives.values()].some(({ ranAtLine }) => ranAtLine > 0);
  }
  hasDied(...components) {
    if (components.some((component) => this.crashLooping.has(component))) return true;
    return [...this.lives.values()].some((life) => life.lastWords && components.includes(life.component));
  }
  lastError(node, component) {
    return [...this.lives.values()].findLast((life) => life.node === node && life.component === component)?.lastError;
  }
  die(life, line) {
    if (life.deaths > 0 && line.time && life.component !== "component") return;
    life.alike = life.deaths > 0 && life.lastWords && sameWords(life.lastWords, line) ? life.alike + 1 : 1;
    life.deaths++;
    if (line.time) life.restarts = Number(/\/(\d{1,9})\.log$/.exec(line.file)?.[1] ?? 0);
    life.lastWords = line.time ? kept(line) : line;
  }
  run(life, line) {
    if (life.deaths > 0 && line.time) return;
    life.deaths = 0;
    life.ranAtLine = line.number;
    life.ranAtTime = line.time;
  }
  /** A unit that exits without known last words has died all the same. */
  readSystemd(line) {
    const restarts = KUBELET_RESTART.exec(line.message)?.[1];
    if (restarts) this.lifeOf(line, "kubelet").restarts = Number(restarts);
    const unit = UNIT_EXIT.exec(line.message)?.[1];
    if (!unit) return;
    const life = this.lifeOf(line, unit);
    const { lastLine, explained: explained2 } = life;
    life.explained = false;
    if (explained2 || !lastLine) return;
    if (life.deaths > 0 && life.lastWords?.fatal) life.deaths++;
    else
      this.die(
        life,
        lastLine.level === "E" && line.message.includes("code=exited") ? lastLine : { ...line, source: unit }
      );
  }
  lifeOf({ file, node }, component) {
    const { recent } = this;
    if (recent?.component === component && recent.file === file && recent.node === node) return recent;
    const create = () => ({ file, node, component, deaths: 0, alike: 0, restarts: 0, ranAtLine: 0 });
    return this.recent = this.lives.obtain(`${file} ${node} ${component}`, create);
  }
};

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
  cni: ["Installing CNI"],
  storage: ["Installing StorageClass"]
};
var MARKERS = new PhraseIndex([
  ...STEPS.map(([phrase, step]) => [phrase, { step }]),
  ...FAILURES.map(([phrase, failure]) => [phrase, { failure }]),
  ...Object.entries(EVENTS).flatMap(([event, phrases]) => phrases.map((phrase) => [phrase, { event }]))
]);
var ERROR = /^(?:ERROR: |Error: |ERRO\[|✗ |time="[^"]{1,40}" level=(?:error|fatal))/;
var COMPLAINT = /error|fail|fatal|n't |not |unable|refused|denied|timed out|deadline/i;
var FILLER = /^(?:\s|[\w.-]{1,40}\/[^ ]{1,300}$|This error is likely|If you are on|Here is one|Once you have|To see the|[^ ]{0,200}" failed with error)/;
var KindRun = class {
  stage;
  /** Some line was certainly kind's or kubeadm's. */
  seen = false;
  succeeded = false;
  /** kind's own account of the failure. */
  error;
  /** Why the action ended the attempt. */
  ended;
  /** The last complaint of the command that failed. */
  lastOutput;
  /** How many creations have failed in this log, which may hold a script's retries. */
  failedCreations = 0;
  pullsImage = false;
  bootFailed = false;
  installed = /* @__PURE__ */ new Set();
  errorWeight = 0;
  outputComplete = false;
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
    if (ERROR.test(line.message)) this.fail(line, line.message.startsWith("\u2717") ? 1 : 2);
    const quoted = this.errorWeight > 2 && !this.outputComplete && markers.length === 0 && !line.level;
    if (quoted && COMPLAINT.test(line.message) && !FILLER.test(line.text)) this.lastOutput = line;
    return fresh;
  }
  begin(event) {
    const begun = this.warnedOfName && event === "begin";
    this.warnedOfName = event === "longName";
    if (begun) return false;
    this.stage = "start";
    this.seen = true;
    this.succeeded = this.pullsImage = this.bootFailed = this.outputComplete = false;
    this.error = this.ended = this.lastOutput = void 0;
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
    if (event === "pull") {
      this.pullsImage = true;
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
    else if (event === "kubeadmError") {
      this.fail(line, 1);
      if (!line.message.includes("error execution phase")) return;
      if (/phase [^ ]{1,80}: /.test(line.message)) this.lastOutput = line;
      this.outputComplete = true;
    } else {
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

// src/diagnosis/lines/clean.ts
var MAX_LINE_LENGTH = 16384;
var COLOUR = /(?:\x1b|\^\[|␛)\[[0-9;?!]{0,24}[A-Za-z]/g;
var ACTIONS_STAMP = /^(?:[^\t]{0,200}\t[^\t]{0,200}\t)?\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z(?: (?!std(?:out|err) [FP])|$)/;
var MARGIN = /^(?:(?:\[[^\]]{1,100}\])? {0,8}[|>](?: |$)|##\[[a-z]{1,10}\]|\ufeff)/;
function cleanLine(raw) {
  let text = raw.length > MAX_LINE_LENGTH ? raw.slice(0, MAX_LINE_LENGTH) : raw;
  if (text.includes("\x1B") || text.includes("^[") || text.includes("\u241B")) text = text.replace(COLOUR, "");
  if (text.includes("\xA0")) text = text.replaceAll("\xA0", " ");
  text = text.trimEnd();
  if (text.includes("\r")) text = text.slice(text.lastIndexOf("\r") + 1);
  const first = text.charCodeAt(0);
  if (first === 50 || first === 65279 || text.includes("	")) text = text.replace(ACTIONS_STAMP, "");
  return MARGIN.test(text) ? text.replace(MARGIN, "").replace(MARGIN, "") : text;
}

// src/diagnosis/lines/parse.ts
var JOURNAL = /^ {0,8}(?:[A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15}|\d{4}-\d\d-\d\dT[\d:.+-]{8,22}) ([^ ]{1,253}) ([\w.@()-]{1,64})(?:\[\d{1,10}\])?:(?: |$)/;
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
function lineParser(file) {
  let number = 0;
  let continued;
  return (raw) => {
    const text = cleanLine(raw);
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
    return { file: file.path, number: ++number, text, source, node, message, level, time, fatal };
  };
}

// src/diagnosis/matches.ts
var RULES = Object.entries(CAUSES).flatMap(([cause, { signals = [] }]) => signals.map((signal) => ({ cause, signal }))).map((rule, order) => ({ ...rule, order }));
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
function applies(signal, line, run) {
  const anyWriter = line.source === "kind" || line.source === "component" && !signal.from?.includes("kind");
  if (signal.from && !anyWriter && !signal.from.includes(line.source)) return false;
  if (signal.dying && !line.fatal) return false;
  if (signal.dying && line.source === "kind" && run.stage && run.beforeBoot) return false;
  return signal.during?.(run, line) ?? true;
}
var Matches = class {
  found = new BoundedMap();
  read(line, run) {
    for (const { rule, clears } of PHRASES.find(line.message)) {
      if (clears) for (const fatal of [false, true]) this.found.delete(`${rule.order} ${fatal} ${line.file}`);
      else if (applies(rule.signal, line, run)) this.record(rule, line);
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
var Nodes = class {
  states = new BoundedMap();
  open({ path, node, source }) {
    if (!node) return;
    const state = this.stateOf(node);
    if (path.endsWith("/kubelet.log")) state.hasKubeletLog = true;
    if (source === "kube-proxy" || source === "cni" || source === "pod") state.registered = true;
  }
  read(line) {
    const { source, message } = line;
    if (source === "inspect" && STOPPED.test(message)) this.stateOf(line.node).stopped = line;
    if (source !== "serial" && source !== "kubelet") return;
    const state = this.stateOf(line.node);
    if (source === "serial" && message) state.lastSerial = line;
    if (source === "kubelet" && isExecRefusal(message)) state.stopped ??= line;
    if (source === "kubelet" && (line.level || line.fatal)) state.kubeletRan = true;
    if (state.registered) return;
    for (const progress of PROGRESS.find(message)) {
      if (progress === "registering") state.registering = line;
      else state[progress] = true;
    }
  }
  hasRegistered(node) {
    return this.states.get(node ?? "")?.registered ?? false;
  }
  any(progress) {
    return [...this.states.values()].some((state) => state[progress]);
  }
  /** The worst off first. */
  stalled() {
    const order = ["stopped", "not-booted", "no-kubelet", "not-registered"];
    return [...this.states.values()].flatMap((state) => stall(state) ?? []).sort((one, other) => order.indexOf(one.problem) - order.indexOf(other.problem));
  }
  stateOf(name) {
    return this.states.obtain(name ?? "", () => ({ name }));
  }
};
function stall(state) {
  const { name, stopped, lastSerial, registering } = state;
  if (stopped) return { name, problem: "stopped", lines: [stopped, lastSerial] };
  if (state.registered) return void 0;
  if (registering) return { name, problem: "not-registered", lines: [registering] };
  if (state.kubeletRan) return void 0;
  if (lastSerial && !state.booted) return { name, problem: "not-booted", lines: [lastSerial] };
  return state.hasKubeletLog && lastSerial ? { name, problem: "no-kubelet", lines: [] } : void 0;
}

// src/diagnosis/suspects.ts
var GIB = 1024 ** 3;
var gib = (bytes) => `${(bytes / GIB).toFixed(1)} GiB`;
function imageSuspect(setting, { plan }) {
  const { kindVersion = "", kubernetesVersion, unpinnedImage } = setting;
  if (unpinnedImage)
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
      const image2 = host?.images.find(
        ({ platform }) => engine && platform.includes("/") && platform.split("/")[1] !== engine
      );
      return image2 && `The image ${image2.reference} is for ${image2.platform}, but the engine runs on ${engine}.`;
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
  containerd: /containerdConfigPatches/
};
var PART_OF_NAME = /[\w-]/;
function mentions(line, subject) {
  for (let at = line.indexOf(subject); at >= 0; at = line.indexOf(subject, at + subject.length)) {
    const before = line.slice(Math.max(0, at - 3), at).replace(/-{1,2}$/, "").slice(-1);
    if (!PART_OF_NAME.test(before) && !PART_OF_NAME.test(line.charAt(at + subject.length))) return true;
  }
  return false;
}
function configLocation(config, subject, writer) {
  const lines = config.text.split(/\r\n|[\r\n]/).map((line2) => {
    const comment = line2.search(/(?:^|\s)#/);
    return comment < 0 ? line2 : line2.slice(0, comment);
  });
  let numbers = lines.flatMap((line2, index) => mentions(line2.toLowerCase(), subject.toLowerCase()) ? [index + 1] : []);
  if (/^\d{1,5}$/.test(subject)) {
    const ports = Object.entries(config.lines).filter(([path]) => /(?:hostPort|apiServerPort)$/.test(path));
    numbers = numbers.filter((number) => ports.some(([, line2]) => line2 === number));
  }
  const section = lines.findIndex((line2) => SECTIONS[writer]?.test(line2));
  const line = numbers.find((number) => number > section) ?? numbers[0];
  return line === void 0 ? void 0 : { ...config.file && { file: config.file }, line };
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
function explained(best, others, situation) {
  const { cause, signal, line, subject } = best;
  const { facts, run } = situation;
  const distinct = /* @__PURE__ */ new Map();
  for (const match of [best, ...others]) {
    const key = `${match.line.node} ${match.line.source} ${match.order}`;
    if (match.cause === cause && !distinct.has(key)) distinct.set(key, match);
  }
  const evidence = evidenceOf([...distinct.values()].map((match) => match.line)).slice(0, MAX_EVIDENCE);
  const retryable = typeof signal.retryable === "function" ? signal.retryable(subject, situation) : signal.retryable;
  const source = facts.plan?.configSource;
  const config = source && subject ? configLocation(source, subject, line.source) : void 0;
  const node = line.node ?? run.node;
  return diagnosisOf(cause, detailOf(best), {
    confidence: signal.likely ? "likely" : "certain",
    evidence,
    ...signal.fix && { fix: signal.fix },
    ...retryable !== void 0 && { retryable },
    ...node && { node },
    ...subject && { subject },
    ...config && { config }
  });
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
  stopped: { says: "is not running", read: "serial.log" },
  "not-booted": { says: "did not finish booting", read: "serial.log" },
  "no-kubelet": { says: "never started its kubelet", read: "journal.log" },
  "not-registered": { says: "never registered with the API server", read: "kubelet.log" }
};
function runLead({ stage, error, ended: ended2, lastOutput, seen, succeeded, node }) {
  const when = stage ? ` ${DOING[stage]}` : "";
  if (ended2) return { sentence: `The attempt was ended${when}: ${quote(ended2)}.`, lines: [ended2], node };
  if (error) return { sentence: `kind failed${when}: ${quote(lastOutput ?? error)}.`, lines: [error, lastOutput], node };
  return seen && !succeeded ? { sentence: `kind's output stops${when || " early"}.`, lines: [] } : void 0;
}
function outageLead({ lastWords, deaths }) {
  const often = deaths > 1 ? `exited ${deaths} times, last` : "exited";
  const { node, file } = lastWords;
  return { sentence: `${writerOf(lastWords)} ${often} with: ${quote(lastWords)}.`, lines: [lastWords], node, file };
}
function stallLead({ name, problem, lines }, { health }) {
  const { says, read } = STALLS[problem];
  const last = problem === "not-registered" ? health.lastError(name, "kubelet") : problem === "not-booted" ? lines[0] : void 0;
  const sentence = `${name ? `Node ${name}` : "The node"} ${says}${last ? `; it last said: ${quote(last)}` : ""}.`;
  return { sentence, lines: [...lines, last], node: name, file: name && `${name}/${read}` };
}
function unexplained(situation, outage) {
  const { run, nodes } = situation;
  const stalled = nodes.stalled();
  const stall2 = stalled.find(({ name, problem }) => problem === "stopped" || name === run.node) ?? stalled[0];
  const culprit = outage && stall2?.problem !== "stopped" ? outageLead(outage) : stall2 ? stallLead(stall2, situation) : void 0;
  const leads = [runLead(run), culprit].filter((lead) => lead !== void 0);
  const node = culprit?.node ?? run.node;
  const beforeNodes = run.stage === "start" || run.stage === "network" || run.stage === "pull";
  const file = culprit?.file ?? (beforeNodes ? run.error?.file : void 0);
  if (leads.length === 0) {
    const fix = "Run `kind create cluster --retain`, then `kind export logs`, and diagnose the folder that it writes.";
    return diagnosisOf("unknown", "These logs show neither a working cluster nor what went wrong.", {
      confidence: "likely",
      fix
    });
  }
  return diagnosisOf("unknown", leads.map(({ sentence }) => sentence).join(" "), {
    confidence: "likely",
    evidence: evidenceOf(leads.toReversed().flatMap(({ lines }) => lines)),
    ...file && { fix: `Read ${file} in the logs, starting from the lines quoted here.` },
    ...node && { node }
  });
}

// src/diagnosis/verdict.ts
function isStuck({ lastWords, mayPass: mayPass2, alike, restarts }) {
  if (mayPass2) return false;
  if (lastWords.source === "kube-apiserver")
    return restarts >= 2 && /^(?:"command failed"|Error: )/.test(lastWords.message);
  return lastWords.source === "kubelet" && (alike >= 5 || alike >= 2 && restarts >= 10);
}
function isDecisive({ line }) {
  return line.fatal || line.source === "kind";
}
function rank(match) {
  return (match.signal.likely ? 2 : 0) + (isDecisive(match) ? 0 : 1);
}
function standing(matches, situation) {
  const inJournal = ({ line }) => Number(line.file.endsWith("journal.log"));
  return matches.filter(({ line, lastNumber }) => !line.fatal || !situation.health.recoveredFrom({ ...line, number: lastNumber })).filter(({ signal, line }) => signal.holds?.(situation, line) ?? true).sort((a, b) => rank(a) - rank(b) || a.order - b.order || inJournal(a) - inJournal(b));
}
function hasFailed(matches, outages, { run, nodes }) {
  if (run.failed || run.seen && !run.succeeded || nodes.any("stopped")) return true;
  if (matches.some((match) => isDecisive(match) && !match.signal.likely)) return true;
  const lasting = outages.filter(({ lastWords }) => !/leader/i.test(lastWords.message));
  if (lasting.some(({ deaths }) => deaths > 1 || !run.succeeded)) return true;
  if (run.succeeded) return false;
  const telling = ({ signal, line }) => signal.alarming ?? !nodes.hasRegistered(line.node);
  return nodes.stalled().length > 0 || matches.some(telling);
}
function verdict(all, situation, presumed) {
  const matches = standing(all, situation);
  const outages = situation.health.outages();
  if (!presumed && !hasFailed(matches, outages, situation)) return void 0;
  const [best, ...others] = matches;
  const [outage] = outages;
  if (!best) return unexplained(situation, outage);
  const overshadowed = outage !== void 0 && !outage.mayPass && !best.line.fatal;
  if (overshadowed && best.signal.likely) return unexplained(situation, outage);
  const diagnosis = explained(best, others, situation);
  return overshadowed && !isDecisive(best) ? { ...diagnosis, confidence: "likely" } : diagnosis;
}
function earlyVerdict(all, situation) {
  const matches = standing(all, situation);
  const doom = matches.find(({ signal, line, count }) => line.fatal && count >= (signal.hopelessAfter ?? Infinity));
  if (doom) return explained(doom, matches, situation);
  const stuck = situation.health.outages().find(isStuck);
  if (!stuck) return void 0;
  const known = matches.find(
    ({ line }) => line.fatal && line.node === stuck.lastWords.node && line.source === stuck.lastWords.source
  );
  return known ? explained(known, matches, situation) : unexplained(situation, stuck);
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
    this.situation = { facts, run: new KindRun(), health: new Health(), nodes: new Nodes() };
  }
  /** Opens a log by its path in the export, such as `kind-worker/kubelet.log`, and returns the sink for its lines. */
  file(path) {
    const file = logFile(path);
    if (!file) return () => void 0;
    this.files++;
    this.situation.nodes.open(file);
    const parse = lineParser(file);
    return (raw) => this.read(parse(raw));
  }
  conclude() {
    const { run, health, nodes } = this.situation;
    const works = run.succeeded || nodes.any("registered") || this.files === 1 && (nodes.any("booted") || health.anyRan());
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
    const { run, health, nodes } = this.situation;
    this.environment.read(line);
    if (line.source === "info") return;
    if (line.source === "kind") {
      const begins = run.read(line);
      const passed = run.succeeded && !run.failed;
      if (begins || passed) this.matches.forget(({ source, file }) => source === "kind" && file === line.file);
      if (passed) return;
    } else {
      this.sawNodeLog ||= line.source !== "inspect";
      if (line.source === "system" && line.message.startsWith("Startup finished in")) {
        this.matches.forget(({ file, text }) => file === line.file && text.includes(" kernel: "));
      }
      health.read(line);
      nodes.read(line);
    }
    this.matches.read(line, run);
  }
  completed(found) {
    const { facts, run } = this.situation;
    const setting = this.environment.setting(facts);
    const booted = !["start", "network", "pull"].includes(run.stage ?? "");
    const unknownBoot = booted && found.cause === "unknown" && !run.succeeded;
    const diagnosis = unknownBoot ? inferred(found, setting, this.sawNodeLog) : found;
    const suspects = booted || diagnosis.cause !== "unknown" ? suspectsOf(diagnosis.cause, setting, facts) : [];
    return { ...diagnosis, suspects, ...run.stage && { stage: run.stage } };
  }
};

// src/evidence/read-lines.ts
var import_node_string_decoder = __toESM(require_string_decoder(), 1);
function decoderFor(start) {
  const [a, b, c, d] = start;
  const little = a === 255 && b === 254 || a !== 0 && b === 0 && d === 0;
  const big = a === 254 && b === 255 || a === 0 && b !== 0 && c === 0;
  if (little || big) {
    const decoder2 = new TextDecoder(big ? "utf-16be" : "utf-16le");
    return (chunk) => decoder2.decode(chunk, { stream: true });
  }
  const decoder = new import_node_string_decoder.StringDecoder("utf8");
  return (chunk) => decoder.write(chunk);
}
async function readLines(chunks, sink) {
  let decode;
  let separator;
  let pending = "";
  for await (const chunk of chunks) {
    decode ??= decoderFor(chunk);
    const text = decode(chunk);
    separator ??= text.includes("\n") ? "\n" : /\r[^]/.test(text) ? "\r" : void 0;
    let start = 0;
    for (let end = text.indexOf(separator ?? "\n"); end >= 0; end = text.indexOf(separator ?? "\n", start)) {
      sink(pending + text.slice(start, end));
      pending = "";
      start = end + 1;
    }
    if (pending.length < MAX_LINE_LENGTH) pending += text.slice(start, start + MAX_LINE_LENGTH);
  }
  if (pending) sink(pending);
}

// src/evidence/diagnose.ts
function isDenied(error) {
  return ["EACCES", "EPERM", "ENOENT"].includes(error.code ?? "");
}
async function diagnoseLogs(logs, facts) {
  const analysis = new Analysis(facts);
  for (const { path, open } of logs) {
    try {
      await readLines(await open(), analysis.file(path));
    } catch (error) {
      if (!isDenied(error) || logs.length === 1) throw error;
    }
  }
  return analysis.conclude();
}
async function diagnoseFolder(folder, facts) {
  return diagnoseLogs(logsOf(await folderEntries(folder)), facts);
}

export {
  HIDDEN,
  endOfLine,
  hide,
  searcher,
  quotedSpecSpans,
  logsWanted,
  withLogs,
  buildClusterState,
  isDeleted,
  findProblems,
  describeCluster,
  describeFinding,
  stateFiles,
  causeUrl,
  FORMAT_VERSION,
  MANIFEST_FILE,
  PLAN_FILE,
  HOST_FILE,
  DIAGNOSIS_FILE,
  CLUSTER_FOLDER,
  nothingFailed,
  Analysis,
  fileEntry,
  folderEntries,
  unwrapped,
  logsOf,
  diagnoseLogs,
  diagnoseFolder
};
