import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  causeFinder,
  denialIn,
  gistOf,
  isBuiltIn,
  shortageIn,
  spellingsOf
} from "./chunk-ZAMLZS33.js";
import {
  andAlso,
  clock,
  counted,
  during,
  factFirst,
  lasting,
  listed,
  quoted,
  troubleOf
} from "./chunk-LF5OP5LB.js";
import {
  parseImageReference,
  qualifiedName
} from "./chunk-EYIFVPTU.js";
import {
  complaintOf,
  complaintsOf,
  conditionOf,
  hasFailed,
  isDeleted,
  isPod,
  nameOf,
  objectName,
  saysItIsWell
} from "./chunk-3VC5GVN7.js";
import {
  CAUSES
} from "./chunk-DNMGOZCY.js";

// src/inspect/advice.ts
var ADVICE = [
  {
    words: /only supports? ReadWriteOnce|not support block volume/i,
    title: "kind's storage class cannot do that mode",
    fix: "kind's storage class makes a folder on one node, so it cannot do that mode. Ask for `ReadWriteOnce` and a file system, or install a provisioner that can, such as NFS."
  },
  {
    words: /exec format error/,
    cause: "arch-mismatch",
    fix: "The program is built for another CPU, or is a script without `#!`. Build the image for the runner's platform."
  },
  {
    words: /exec \S+: no such file or directory/,
    fix: "If the file is in the image, its interpreter is not: link it statically (`CGO_ENABLED=0`), or check the `#!` line of a script for a CR."
  },
  {
    words: /violates PodSecurity/,
    fix: "Give the pod the `securityContext` that the message asks for, or lower the namespace's `pod-security.kubernetes.io/enforce` label."
  },
  {
    words: /runAsNonRoot/,
    fix: "Give the image a numeric `USER` other than 0, or set `runAsUser`."
  },
  {
    words: /read-only file system/i,
    fix: "Mount an `emptyDir` where it writes, or turn off `readOnlyRootFilesystem`."
  },
  {
    words: /no matches for kind|if kind is a CRD|could not find the requested resource(?!.*metrics)/,
    fix: "Install the CustomResourceDefinition first, and wait until it is `Established`."
  },
  {
    words: /(?:pods|nodes)\.metrics\.k8s\.io|resource metrics API/,
    fix: "kind has no metrics-server. If the tests need one, install it with `--kubelet-insecure-tls`.",
    minor: true
  },
  {
    words: /cannot validate certificate for \S+ because it doesn't contain any IP SANs/,
    fix: "kind's kubelets sign their own certificates. Give metrics-server `--kubelet-insecure-tls`."
  },
  {
    words: /calling webhook.*(?:x509|tls): /,
    fix: "Make the webhook's `caBundle` match a certificate for its Service's name, and wait until it has been injected."
  },
  {
    words: /exceeded quota|failed quota/,
    fix: "Raise the namespace's ResourceQuota, or ask for less. A quota on CPU or memory also needs `resources` in every container."
  },
  {
    words: /serviceaccount \S+ not found/,
    fix: "Create the ServiceAccount in the pod's namespace, or correct `serviceAccountName`."
  }
];
var USER_NAMESPACE = /\/proc\/\w+\/(?:setgroups|[ug]id_map)\W+(?:permission denied|operation not permitted)|(?:unshare|user namespace|[ug]id.map)\b.{0,80}(?:permission denied|operation not permitted)|apparmor_restrict_unprivileged_userns/i;
var ALLOW_USER_NAMESPACES = "run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0` on the runner before this step.";
function withUserNamespaces(trouble, { restrictsUserNamespaces }) {
  if (restrictsUserNamespaces === false || !USER_NAMESPACE.test([trouble.detail, ...trouble.lastLines].join("\n")))
    return void 0;
  if (!restrictsUserNamespaces)
    return { ...trouble, fix: `If the runner is Ubuntu 24.04 or later, ${ALLOW_USER_NAMESPACES}` };
  return {
    ...trouble,
    title: "User namespaces are restricted",
    cause: "security-policy-denied",
    detail: andAlso(
      trouble.detail,
      "Ubuntu's restriction of unprivileged user namespaces is on in the runner, and pods share its kernel."
    ),
    fix: `To lift it, ${ALLOW_USER_NAMESPACES}`
  };
}
function advised(trouble, runner) {
  const { words, ...advice } = ADVICE.find((one) => one.words.test(trouble.detail)) ?? {};
  return withUserNamespaces(trouble, runner) ?? (words ? { ...trouble, ...advice } : trouble);
}

// src/inspect/cluster.ts
var STARTING_SECONDS = 30;
var PATIENCE_SECONDS = 20;
var Index = class {
  lists = /* @__PURE__ */ new Map();
  constructor(items, keysOf) {
    for (const item of items) {
      for (const key of [keysOf(item) ?? []].flat()) {
        const list = this.lists.get(key);
        if (list) list.push(item);
        else this.lists.set(key, [item]);
      }
    }
  }
  get(key) {
    return this.lists.get(key) ?? [];
  }
  groups() {
    return [...this.lists.values()];
  }
};
function isLive({ goneAt }) {
  return goneAt === void 0;
}
function selectableLabels({ traits, labels = [] }) {
  return traits?.podLabels?.split(",") ?? labels;
}
var Cluster = class {
  constructor(state) {
    this.state = state;
    this.all = [...state.objects, ...state.pods];
    this.end = Date.parse(state.endedAt ?? state.collectedAt);
    this.now = isDeleted(state) ? this.end : Date.parse(state.collectedAt);
    this.byKind = new Index(this.all, ({ kind }) => kind);
    this.byName = new Index(this.all, nameOf);
    this.byUid = new Index(this.all, ({ uid }) => uid);
    this.byOwner = new Index(this.all, ({ owner }) => owner?.uid);
    this.byLabel = new Index(
      this.all,
      (object) => selectableLabels(object).flatMap((label) => [label, `${object.namespace} ${label}`])
    );
    this.byAddress = new Index(state.objects, ({ traits }) => traits?.clusterIP);
    this.byWorkload = new Index(state.pods, ({ workload }) => workload);
    this.eventsByUid = new Index(state.events, ({ uid }) => uid);
    this.eventsByName = new Index(state.events, ({ object }) => object);
  }
  state;
  all;
  /** The moment that the state describes, in milliseconds. */
  now;
  /** When the job's steps had ended. */
  end;
  byKind;
  byName;
  byUid;
  byOwner;
  byLabel;
  byAddress;
  byWorkload;
  eventsByUid;
  eventsByName;
  /** Those that are gone too. */
  ofKind(kind, group) {
    const objects = this.byKind.get(kind);
    return group === void 0 ? objects : objects.filter((object) => object.group === group);
  }
  /** `name` is such as `pod default/web-0`. The one that is there now, or else the last that was. */
  named(name, group) {
    const objects = this.byName.get(name).filter((object) => group === void 0 || object.group === group);
    return objects.find(isLive) ?? objects.at(-1);
  }
  find(kind, namespace, name) {
    return this.named(objectName(kind, namespace, name));
  }
  serviceAt(address) {
    return this.byAddress.get(address).at(-1);
  }
  ownerOf({ owner }) {
    return owner && this.byUid.get(owner.uid)[0];
  }
  /** What it owns, and a deployment's pods without the replica sets between. */
  childrenOf(object) {
    return object.kind === "Deployment" && object.group === "apps" ? this.podsOf(nameOf(object)) : this.byOwner.get(object.uid);
  }
  podsOf(workload) {
    return this.byWorkload.get(workload);
  }
  /** In any namespace, if none is given. */
  selected(selector, namespace) {
    const lists = selector.map((label) => this.byLabel.get(namespace ? `${namespace} ${label}` : label));
    const [shortest = []] = lists.sort((a, b) => a.length - b.length);
    return shortest.filter((object) => selector.every((label) => selectableLabels(object).includes(label)));
  }
  /** Matched by uid, because an object that replaced another may have its name. What its deletion caused is left out. */
  eventsOf(object) {
    const isIts = ({ uid }) => [object.uid, object.name, ""].includes(uid);
    const events = isPod(object) ? this.eventsByUid.get(object.uid) : this.eventsAbout(nameOf(object)).filter(isIts);
    const until = Date.parse(object.deletion?.since ?? "");
    return object.deletion ? events.filter(({ firstSeen }) => Date.parse(firstSeen) < until) : events;
  }
  eventsAbout(name) {
    return this.eventsByName.get(name);
  }
  /** The moment that an object's status describes. */
  timeOf({ deletion, goneAt }) {
    return Date.parse(deletion?.since ?? goneAt ?? "") || this.now;
  }
  /** From `time` until the moment that the object's status describes; 0 when it is not known. */
  secondsSince(time, object) {
    return ((object ? this.timeOf(object) : this.now) - Date.parse(time ?? "")) / 1e3 || 0;
  }
  /** Whether it is from the cluster's own start, before the job had it. */
  isBeforeTheJob(time) {
    return Date.parse(time ?? "") + 1e3 <= Date.parse(this.state.startedAt ?? "");
  }
  get nodes() {
    return this.ofKind("Node", "").filter(isLive);
  }
  /** Such a node's pods keep the status they last reported. */
  isNodeDown(name) {
    const node = this.find("node", "", name);
    return this.state.containers.some((container) => container.name === name && container.status !== "running") || node !== void 0 && conditionOf(node, "Ready")?.status === "Unknown";
  }
};

// src/inspect/rules/runner.ts
var MIB = 1024 ** 2;
var EXHAUSTED_BYTES = 200 * MIB;
var PLENTY_BYTES = 5 * 1024 * MIB;
var LASTING_SECONDS = 15;
var LOST_LEADERSHIP = /leader ?election lost|failed to renew lease/i;
function size(bytes) {
  return bytes < 1024 * MIB ? `${Math.round(bytes / MIB)} MiB` : `${(bytes / 1024 / MIB).toFixed(1)} GiB`;
}
function lowest({ samples }, measure) {
  return samples.filter((sample) => measure(sample) !== void 0).sort((a, b) => (measure(a) ?? 0) - (measure(b) ?? 0))[0];
}
function leastFree(runner, resource) {
  const sample = lowest(runner, (one) => one[`${resource}Free`]);
  const [bytes, total] = [sample?.[`${resource}Free`], sample?.[`${resource}Total`]];
  if (bytes === void 0) return void 0;
  return {
    bytes,
    says: `the runner had ${size(bytes)}${total ? ` of ${size(total)}` : ""} free at ${clock(sample?.at)}`
  };
}
function peakLoad(runner) {
  const { load, at } = lowest(runner, (sample) => sample.load && -sample.load) ?? {};
  const cpus = runner.cpus ? ` on ${runner.cpus} CPUs` : "";
  return load === void 0 ? void 0 : `The runner's load peaked at ${load.toFixed(1)}${cpus}, at ${clock(at)}.`;
}
function shortageBehind({ problem, object, detail, cause }) {
  if (problem === "warning" && object.startsWith("pod kube-system/kube-apiserver-")) return "etcd-slow";
  if (problem === "node-pressure") return detail.includes("Disk") ? "disk-full" : "out-of-memory";
  if (problem === "oom-killed") return detail.includes("at its limit") ? void 0 : "out-of-memory";
  return shortageIn(detail)?.cause ?? (LOST_LEADERSHIP.test(detail) ? "etcd-slow" : cause);
}
function isSmallVolume(cause, runner) {
  return cause === "disk-full" && (leastFree(runner, "disk")?.bytes ?? 0) > PLENTY_BYTES;
}
function headline(cause, runner, seen) {
  const when = seen && `${seen.component} said so ${during(seen)}`;
  if (cause === "etcd-slow")
    return andAlso(`etcd was starved of disk or CPU${when ? `: ${when}` : ""}.`, peakLoad(runner));
  const free = cause === "disk-full" ? leastFree(runner, "disk") : cause === "out-of-memory" ? leastFree(runner, "memory") : void 0;
  if (isSmallVolume(cause, runner))
    return `A disk is full, though at its lowest ${free?.says}${when ? `: ${when}` : ""}.`;
  const facts = [free?.says, when].filter(Boolean).join(", and ");
  return `${CAUSES[cause].title}${facts ? `: ${facts}` : ""}.`;
}
function shortage(cause, sightings, signs, cluster) {
  const { runner } = cluster.state;
  const loudest = sightings.toSorted((a, b) => b.count - a.count);
  const [seen] = loudest;
  const [sign] = signs;
  const measure = cause === "disk-full" ? "diskFree" : "memoryFree";
  const exhausted = cause === "etcd-slow" ? void 0 : runner.samples.findLast((sample) => (sample[measure] ?? Infinity) < EXHAUSTED_BYTES);
  const times = [...sightings.map(({ lastAt }) => lastAt), exhausted?.at].flatMap((time) => time ?? []);
  const last = times.sort((a, b) => Date.parse(a) - Date.parse(b)).at(-1);
  return {
    problem: cause,
    cause,
    title: CAUSES[cause].title,
    object: cause === "etcd-slow" ? "etcd" : "runner",
    detail: [headline(cause, runner, seen), seen?.text].filter(Boolean).join("\n"),
    fix: isSmallVolume(cause, runner) ? `Look for a small volume or mount at the path that could not be written. If there is none, a large file came and went: ${CAUSES[cause].fix}` : CAUSES[cause].fix,
    lastLines: [],
    evidence: loudest.slice(0, 3).map(({ file, line, text }) => ({ file, line, text })),
    until: last ? cluster.secondsSince(last) < LASTING_SECONDS ? void 0 : last : sign?.until,
    subjects: []
  };
}
function shortages(others, cluster) {
  const { sightings, runner } = cluster.state;
  const seen = new Index(
    sightings.filter(({ topic }) => Object.hasOwn(CAUSES, topic)),
    ({ topic }) => topic
  );
  const signs = new Index(others, ({ detail }) => shortageIn(detail)?.cause);
  const isExhausted = (resource) => (leastFree(runner, resource)?.bytes ?? Infinity) < EXHAUSTED_BYTES;
  const causes = /* @__PURE__ */ new Set([
    ...isExhausted("disk") ? ["disk-full"] : [],
    ...isExhausted("memory") ? ["out-of-memory"] : [],
    ...seen.groups().map(([{ topic }]) => topic),
    ...others.flatMap(({ detail }) => shortageIn(detail)?.cause ?? [])
  ]);
  return [...causes].map((cause) => shortage(cause, seen.get(cause), signs.get(cause), cluster));
}

// src/inspect/rules/references.ts
var MAX_COMPARED = 500;
function likeness(a, b) {
  return [...a.slice(1)].filter((_, at) => b.includes(a.slice(at, at + 2))).length / Math.max(a.length, b.length);
}
function mostAlike(wanted, names) {
  const scored = [...new Set(names)].slice(0, MAX_COMPARED).map((name) => ({ name, score: likeness(wanted, name) }));
  return scored.sort((a, b) => b.score - a.score).map(({ name }) => name);
}
function missingObject(link, holder, cluster, links) {
  const { name = "", namespace = holder.namespace, field } = link.reference;
  const { kind = "", group } = link.kind ?? {};
  const elsewhere = links.namesakes(kind, name).find(isLive);
  const isNear = (other) => isLive(other) && [namespace, ""].includes(other.namespace);
  const present = mostAlike(
    name,
    cluster.ofKind(kind, group).filter(isNear).map((other) => other.name)
  );
  const others = present.length > 0 ? `Those that exist: ${listed(present)}.` : void 0;
  return {
    link,
    says: `It names the ${kind} ${quoted(name)} in ${quoted(field)}, which ${link.targets.length > 0 ? "was deleted" : "does not exist"}`,
    instead: elsewhere ? `There is one in the namespace ${quoted(elsewhere.namespace)}.` : others,
    fix: kind === "StorageClass" ? "Name a class that exists, or none to get the default. kind's own is `standard`." : `Create the ${kind}, or correct the name.`,
    key: `${kind} ${kind.endsWith("Class") ? "" : namespace}/${name}`
  };
}
function missingPart(link, { kind, name, namespace, parts = [] }) {
  const { part = "", field } = link.reference;
  const noun = kind === "Service" ? "port" : "key";
  return {
    link,
    says: `It names the ${noun} ${quoted(part)} of the ${kind} ${quoted(name)} in ${quoted(field)}, and there is no such ${noun}`,
    instead: parts.length > 0 ? `The ${kind} has ${listed(mostAlike(part, parts))}.` : void 0,
    fix: `Correct the ${noun}, or add it to the ${kind}.`,
    key: `${kind} ${namespace}/${name} ${part}`
  };
}
function emptySelection(link, holder, cluster) {
  const { selector = [] } = link.reference;
  const kind = link.kind?.kind ?? "object";
  const neighbours = cluster.ofKind(kind).filter(({ namespace }) => namespace === holder.namespace).slice(0, MAX_COMPARED);
  const labels = neighbours.flatMap((other) => other.labels ?? []);
  const unmatched = selector.find((label) => !labels.includes(label)) ?? "";
  const [nearest] = mostAlike(
    unmatched,
    labels.filter((label) => label.split("=")[0] === unmatched.split("=")[0])
  );
  return {
    link,
    says: `It selects ${quoted(selector.join())}, and no ${kind.toLowerCase()} has those labels`,
    instead: nearest && `The nearest label is ${quoted(nearest)}.`,
    fix: "Correct the selector or the labels, or deploy what it selects.",
    key: `${holder.namespace} ${selector.join()}`
  };
}
function deadEndOf(link, holder, cluster, links) {
  const { reference, kind, targets } = link;
  if (reference.optional || reference.field === "subjects") return void 0;
  if (kind ? kind.error !== void 0 : !links.isListed("Pod")) return void 0;
  if (reference.selector) return targets.length === 0 ? emptySelection(link, holder, cluster) : void 0;
  const [target] = targets.filter((one) => isLive(one) || !isLive(holder));
  if (!target)
    return isLive(holder) || kind?.kind.endsWith("Class") ? missingObject(link, holder, cluster, links) : void 0;
  const lacksPart = reference.part !== void 0 && target.parts?.length && !target.parts.includes(reference.part);
  return lacksPart ? missingPart(link, target) : void 0;
}
function deadEnds(holder, cluster, links) {
  return links.from(holder).flatMap((link) => deadEndOf(link, holder, cluster, links) ?? []);
}

// src/inspect/rules/webhooks.ts
var NOT_LISTENING = /connection refused|no endpoints available|no route to host|service "[^"]+" not found/;
var QUIET_SECONDS = 30;
function webhooksOf(cluster, links) {
  return ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"].flatMap((kind) => cluster.ofKind(kind)).flatMap((configuration) => links.from(configuration).map((link) => ({ configuration, link })));
}
function webhookConfigurations(cluster, links) {
  return new Map(webhooksOf(cluster, links).map(({ configuration, link }) => [link.reference.field, configuration]));
}
function unserved({ configuration, link }, cluster, links) {
  const { field: webhook, namespace, name, optional, part = "" } = link.reference;
  const service = link.targets.find(isLive);
  const lacksPort = service?.parts?.length && !service.parts.includes(part);
  if (!isLive(configuration) || link.kind?.error !== void 0 || !links.isListed("Pod")) return void 0;
  if (service && links.hasEndpoints(service) && !lacksPort) return void 0;
  const lack = !service ? "does not exist" : lacksPort ? `has no port ${part}` : "has no endpoints";
  const effect = optional ? "Requests pass unchecked." : "Every request that it covers is refused.";
  const [deadEnd] = service ? deadEnds(service, cluster, links) : [];
  const why = deadEnd && `${deadEnd.says.replace(/^It/, "The Service")}.`;
  return troubleOf(configuration, {
    problem: "webhook-unavailable",
    detail: andAlso(
      `The webhook ${quoted(webhook)} calls the Service ${quoted(`${namespace}/${name}`)}, which ${lack}. ${effect}`,
      why
    ),
    fix: "Deploy its server behind that Service and wait until it is ready, or delete the configuration if it is left over.",
    subjects: service && !optional ? [configuration, service] : [configuration],
    needs: service && links.behind(service),
    sameAs: `${namespace}/${name}`,
    minor: optional
  });
}
function servingSince(webhook, links) {
  const pods = (webhook?.link.targets ?? []).flatMap((service) => links.behind(service)).filter(isPod);
  return pods.flatMap((pod) => pod.ready ? conditionOf(pod, "Ready")?.since ?? [] : []).sort()[0];
}
function failedCalls(sighting, webhook, cluster, links) {
  const { subject, text, file, line, lastAt } = sighting;
  const readyAt = servingSince(webhook, links);
  const wasEarly = NOT_LISTENING.test(text);
  const calls = `the API server's calls to it failed ${during(sighting)}`;
  const isLate = readyAt !== void 0 && Date.parse(readyAt) + 1e3 > Date.parse(sighting.at ?? "");
  const detail = `The webhook ${quoted(subject)} ${wasEarly ? `was not serving${isLate ? " yet" : ""}` : "did not work"}: ${calls}.`;
  const hasPassed = wasEarly && isLate || !webhook || cluster.secondsSince(lastAt) > QUIET_SECONDS;
  return {
    problem: "webhook-failed",
    object: `webhook ${subject}`,
    detail: `${andAlso(detail, readyAt && `Its pod has been ready since ${clock(readyAt)}.`)}
${text.slice(Math.max(0, text.indexOf("failed calling")))}`,
    fix: wasEarly ? "Before the tests use it, wait until a request that it covers passes `kubectl apply --dry-run=server`. Give its pod a readiness probe on the webhook's port, and check the Service's `targetPort`." : "Read the log of the webhook's server, and check its `timeoutSeconds` and path.",
    lastLines: [],
    evidence: [{ file, line, text }],
    until: hasPassed ? lastAt : void 0,
    subjects: webhook ? [webhook.configuration] : [],
    needs: webhook?.link.targets.flatMap((service) => links.behind(service))
  };
}
function webhookTroubles(cluster, links) {
  const webhooks = webhooksOf(cluster, links);
  const broken = new Map(
    webhooks.flatMap((webhook) => {
      const trouble = unserved(webhook, cluster, links);
      return trouble ? [[webhook.link.reference.field, trouble]] : [];
    })
  );
  const called = cluster.state.sightings.filter(({ topic }) => topic === "webhook");
  const passed = [...new Map(called.map((sighting) => [sighting.subject, sighting])).values()].flatMap((sighting) => {
    const { subject, file, line, text } = sighting;
    const trouble = broken.get(subject);
    if (!trouble)
      return failedCalls(
        sighting,
        webhooks.find(({ link }) => link.reference.field === subject),
        cluster,
        links
      );
    broken.set(subject, {
      ...trouble,
      detail: andAlso(trouble.detail, `Calls to it failed ${during(sighting)}.`),
      evidence: [{ file, line, text }]
    });
    return [];
  });
  return [...broken.values(), ...passed];
}

// src/inspect/causes-first.ts
var MAX_AFFECTED = 20;
var CLEAN_UP_SECONDS = 60;
var ORDER = [
  ["engine-down"],
  ["disk-full", "out-of-memory", "inotify-exhausted", "keyring-exhausted"],
  ["node-died", "node-not-ready", "node-pressure"],
  ["api-server-down", "etcd-slow"],
  ["webhook-unavailable", "pods-not-created"],
  ["image-not-loaded", "image-name-invalid", "container-config", "container-start", "mount-failed", "sandbox-failed"],
  ["unschedulable", "oom-killed", "evicted", "forbidden"],
  ["crash-loop", "job-failed", "pod-failed", "webhook-failed", "controller-error", "crashed"],
  ["missing-reference", "no-endpoints", "bad-status", "stuck-deleting"],
  ["init-waiting", "not-ready", "warning"],
  ["waiting", "no-load-balancer"]
];
var Causes = class {
  bySubject = /* @__PURE__ */ new Map();
  byProblem;
  webhooks;
  parents = /* @__PURE__ */ new Map();
  constructor(troubles, cluster, links) {
    for (const trouble of troubles) {
      for (const subject of trouble.subjects)
        this.bySubject.set(subject, [...this.bySubject.get(subject) ?? [], trouble]);
    }
    this.byProblem = new Index(troubles, ({ problem }) => problem);
    this.webhooks = webhookConfigurations(cluster, links);
    const settle = (pending) => pending.filter((trouble) => !this.adopt(trouble, this.candidates(trouble)));
    let symptoms = troubles.filter(({ onlyAsSymptom }) => onlyAsSymptom);
    for (let count = Infinity; symptoms.length < count; symptoms = settle(symptoms)) count = symptoms.length;
    const roots = settle(troubles.filter(({ onlyAsSymptom }) => !onlyAsSymptom));
    const alike = new Index(
      roots,
      ({ problem, sameAs, until }) => sameAs && `${problem} ${until === void 0} ${sameAs}`
    );
    for (const [first, ...rest] of alike.groups()) for (const trouble of rest) this.adopt(trouble, [first]);
  }
  rootOf(trouble) {
    let root = trouble;
    for (let parent = this.parents.get(root); parent; parent = this.parents.get(root)) root = parent;
    return root;
  }
  adopt(trouble, candidates) {
    const parent = candidates.find((candidate) => this.rootOf(candidate) !== trouble);
    if (parent) this.parents.set(trouble, parent);
    return parent !== void 0;
  }
  candidates(trouble) {
    const shortage2 = this.byProblem.get(shortageBehind(trouble) ?? "").filter(({ subjects, cause }) => cause && subjects.length === 0);
    const webhook = this.webhooks.get(/calling webhook \W{1,3}([\w.-]+)/.exec(trouble.detail)?.[1] ?? "");
    const needed = [...webhook ? [webhook] : [], ...trouble.needs ?? []].flatMap(
      (object) => this.bySubject.get(object) ?? []
    );
    const explains = (cause) => !cause.minor && cause.problem !== "no-load-balancer" && (!cause.onlyAsSymptom || this.parents.has(cause)) && (cause.until === void 0 ? !trouble.gone : trouble.until !== void 0 || trouble.final === true);
    return [...shortage2, ...needed.filter(explains).sort((a, b) => placeOf(a) - placeOf(b))];
  }
};
function placeOf({ problem }) {
  return ORDER.findIndex((problems) => problems.includes(problem));
}
function ageOf({ until, gone, minor }, cluster) {
  const isRecent2 = until === void 0 || cluster.end - Date.parse(until) < CLEAN_UP_SECONDS * 1e3;
  if (gone && !isRecent2) return 4;
  if (minor) return 3;
  return until === void 0 ? 0 : isRecent2 ? 1 : 2;
}
function findingOf(root, members) {
  const { problem, object, detail, fix, lastLines, title, cause, gone, until, evidence } = root;
  const others = members.filter(
    (member) => member !== root && !(member.onlyAsSymptom && object.startsWith(`${member.object} (`))
  );
  const lines = others.sort((a, b) => placeOf(a) - placeOf(b)).map((other) => `${other.object}${other.gone && !gone ? " (gone)" : ""}: ${other.detail.split("\n")[0]}`);
  const affected = lines.length > MAX_AFFECTED ? [...lines.slice(0, MAX_AFFECTED), `and ${lines.length - MAX_AFFECTED} more`] : lines;
  const optional = Object.entries({ title, cause, gone, until, affected, evidence });
  const given = optional.filter(([, value]) => Array.isArray(value) ? value.length > 0 : value !== void 0);
  return { problem, object, detail, fix, lastLines, ...Object.fromEntries(given) };
}
function causesFirst(troubles, cluster, links) {
  const causes = new Causes(troubles, cluster, links);
  const families = /* @__PURE__ */ new Map();
  for (const trouble of troubles) {
    const root = causes.rootOf(trouble);
    if (root.onlyAsSymptom) continue;
    if (!families.has(root)) families.set(root, []);
    families.get(root)?.push(trouble);
  }
  return [...families].map(([root, members]) => {
    const age = root.minor ? ageOf(root, cluster) : members.reduce((least, member) => Math.min(least, ageOf(member, cluster)), 4);
    return { root, members, age, ended: age > 0 ? Date.parse(root.until ?? "") || 0 : 0 };
  }).sort(
    (a, b) => a.age - b.age || b.ended - a.ended || placeOf(a.root) - placeOf(b.root) || b.members.length - a.members.length
  ).map(({ root, members }) => findingOf(root, members));
}

// src/inspect/rules/controllers.ts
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
function wasOvercome({ object, lastSeen }, cluster) {
  return cluster.eventsAbout(object).some((event) => event.reason === "SuccessfulCreate" && event.lastSeen >= lastSeen) || cluster.podsOf(object).some(({ createdAt }) => createdAt >= lastSeen);
}
function controllerProblems(cluster) {
  const deployments = cluster.ofKind("Deployment", "apps").flatMap((deployment) => {
    const failure = conditionOf(deployment, "ReplicaFailure");
    return failure?.status === "True" ? [cannotCreate(nameOf(deployment), failure.message)] : [];
  });
  const failures = cluster.state.events.filter(
    ({ reason, object }) => reason === "FailedCreate" && !object.startsWith("replicaset ")
  );
  const latest = [...new Map(failures.map((event) => [event.object, event])).values()];
  const others = latest.filter((event) => !wasOvercome(event, cluster));
  return [...deployments, ...others.map(({ object, message }) => cannotCreate(object, message))];
}

// src/inspect/rules/nodes.ts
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
function notReady(node, cluster) {
  const ready = conditionOf(node, "Ready");
  if (!ready || ready.status === "True") return [];
  if (ready.status === "False" && cluster.secondsSince(node.createdAt) < STARTING_SECONDS) return [];
  const fix = ready.message.includes("NetworkPluginNotReady") ? "The node has no pod network. With `disableDefaultCNI`, install one and wait for its pods." : `Read the end of \`${node.name}/kubelet.log\`.`;
  return [nodeFinding("node-not-ready", node.name, `It is not ready: ${ready.message || ready.reason}`, fix)];
}
function underPressure(node) {
  return Object.entries(PRESSURE_FIXES).filter(([type]) => conditionOf(node, type)?.status === "True").map(([type, fix]) => nodeFinding("node-pressure", node.name, `It reports ${type}, so it evicts pods.`, fix));
}
function nodeProblems(cluster) {
  const dead = cluster.state.containers.filter(({ status }) => status !== "running");
  const alive = cluster.nodes.filter((node) => !dead.some(({ name }) => name === node.name));
  return [...dead.map(deadNode), ...alive.flatMap((node) => [...notReady(node, cluster), ...underPressure(node)])];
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
function foundationProblems(cluster) {
  return [...engineProblems(cluster.state), ...nodeProblems(cluster), ...apiProblems(cluster.state)];
}

// src/inspect/rules/containers.ts
var RECOVERED_AFTER_SECONDS = 60;
var PULL_REASONS = ["ErrImagePull", "ImagePullBackOff", "ImageInspectError", "RegistryUnavailable"];
var START_REASONS = ["CreateContainerError", "RunContainerError", "StartError", "ContainerCannotRun"];
var CORRECT_THE_PROBE = "Correct the probe, or give the container longer to answer.";
var READ_THE_LOG = "Read its last lines. Its whole log is in the `pods/` folder of its node in the artifact.";
function isRunning(run) {
  return run !== void 0 && (run.exitCode === void 0 || run.stopped === true);
}
function image({ container, events }) {
  const { reason = "", message = "" } = container.waiting ?? {};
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
function badConfig({ container: { waiting }, label }) {
  if (waiting?.reason !== "CreateContainerConfigError") return void 0;
  return {
    problem: "container-config",
    detail: `${label} cannot be created: ${waiting.message}`,
    fix: "Create the Secret or ConfigMap that it refers to in the pod's namespace, or correct the pod's spec."
  };
}
function lastFailure({ container: { restarts, role }, current, previous, pod, cluster }) {
  if (current && !isRunning(current)) {
    const mustKeepRunning = pod.restartPolicy === "Always" && role === "main";
    return current.exitCode !== 0 || mustKeepRunning && restarts > 0 ? current : void 0;
  }
  if (isRunning(previous)) return void 0;
  if (!current || previous?.reason === "OOMKilled") return previous;
  return restarts > 1 && cluster.secondsSince(current.startedAt, pod) < RECOVERED_AFTER_SECONDS ? previous : void 0;
}
function crash(subject) {
  const { container, label, pod, events } = subject;
  const run = lastFailure(subject);
  if (!run) return void 0;
  if (START_REASONS.includes(run.reason ?? "")) return cannotStart(label, run);
  if (run.reason === "OOMKilled") {
    const limit = container.memoryLimit;
    return {
      problem: "oom-killed",
      detail: `${label} was killed for lack of memory${limit ? `, at its limit of ${limit}` : ""}.`,
      fix: limit ? "Raise `resources.limits.memory`, or make it use less." : "Run fewer pods, or use a larger runner.",
      run
    };
  }
  if (pod.restartPolicy === "Never") {
    return { problem: "pod-failed", detail: `${label} exited with code ${run.exitCode}.`, fix: READ_THE_LOG, run };
  }
  const restarts = `${container.restarts} ${container.restarts === 1 ? "restart" : "restarts"}`;
  const probe = fatalProbe(events);
  if (probe) {
    const detail2 = `${label} keeps being killed by its probe (${restarts}).
${probe.message}`;
    return { problem: "crash-loop", detail: detail2, fix: CORRECT_THE_PROBE, run };
  }
  const detail = `${label} keeps exiting, last with code ${run.exitCode} (${restarts}).`;
  if (events.some(({ reason }) => reason === "FailedPostStartHook")) {
    return { problem: "crash-loop", detail, fix: "Its `postStart` hook fails, which kills it. Correct the hook.", run };
  }
  const finishes = "Its command finishes. Keep it running, or run it as a Job.";
  return { problem: "crash-loop", detail, fix: run.exitCode === 0 ? finishes : READ_THE_LOG, run };
}
function fatalProbe(events) {
  const killedByProbe = events.some(({ message }) => /failed (liveness|startup) probe/.test(message));
  return killedByProbe ? failedProbe(events) : void 0;
}
function failedProbe(events) {
  return events.findLast(({ message }) => /^(Liveness|Startup) probe/.test(message));
}
function cannotStart(label, { message = "" }) {
  return {
    problem: "container-start",
    detail: `${label} cannot start.
${message}`.trim(),
    fix: "Check that its command exists in the image and is executable, and that its mounts fit the image."
  };
}
function startError({ container, current, label }) {
  const state = container.waiting ?? current;
  return state && START_REASONS.includes(state.reason ?? "") ? cannotStart(label, state) : void 0;
}
function unready({ container, current, label, pod, events, cluster }) {
  if (!isRunning(current) || container.ready || cluster.isNodeDown(pod.node)) return void 0;
  const probe = events.findLast(({ message }) => /^(Readiness|Startup) probe/.test(message));
  if (!probe || cluster.secondsSince(current?.startedAt, pod) < STARTING_SECONDS) return void 0;
  return {
    problem: "not-ready",
    detail: `${label} runs but is not ready.
${probe.message}`,
    fix: "Check the probe's port and path, and what the container is waiting for.",
    run: current
  };
}
function subjectOf(container, pod, cluster) {
  const label = `${container.role === "main" ? "Container" : "Init container"} \`${container.name}\``;
  const events = cluster.eventsOf(pod).filter((event) => event.container === container.name);
  const [last, beforeLast] = container.runs.toReversed();
  const runs = container.waiting ? { previous: last } : { current: last, previous: beforeLast };
  return { container, label, ...runs, pod, events, cluster };
}
function containerProblem(subject) {
  return image(subject) ?? badConfig(subject) ?? startError(subject) ?? crash(subject) ?? unready(subject);
}

// src/inspect/rules/pods.ts
var SCHEDULING_FIXES = [
  [/Insufficient/, "Lower the pod's `resources.requests`: a node offers no more than the runner has."],
  [/PersistentVolume|persistentvolumeclaim/, "Check the claim and its storage class; kind's own is `standard`."],
  [/anti-affinity|free ports|topology spread/, "Add `workers`, or run fewer replicas."],
  [/affinity|selector/, "Give a node the labels that the pod selects, with `labels` in kind's config."]
];
var PERSISTENT_COUNT = 4;
function unschedulable(pod, cluster) {
  const scheduled = conditionOf(pod, "PodScheduled");
  if (scheduled?.reason !== "Unschedulable") return void 0;
  if (!cluster.nodes.some((node) => conditionOf(node, "Ready")?.status === "True")) return void 0;
  const mayPass = /not-ready|unbound immediate/.test(scheduled.message);
  if (mayPass && cluster.secondsSince(pod.createdAt, pod) < STARTING_SECONDS) return void 0;
  const reasons = scheduled.message.split(/ (?:no new claims|preemption:)/)[0] ?? "";
  return {
    problem: "unschedulable",
    detail: `No node can take it: ${reasons}`,
    fix: SCHEDULING_FIXES.find(([pattern]) => pattern.test(reasons))?.[1] ?? "Add a toleration, or add `workers`."
  };
}
function stuckCreating(pod, cluster) {
  if (pod.phase !== "Pending") return void 0;
  const events = cluster.eventsOf(pod);
  if (events.some(({ container }) => container !== "")) return void 0;
  const failure = events.findLast(({ reason }) => /^Failed(Mount|AttachVolume|CreatePodSandBox)$/.test(reason));
  if (!failure) return void 0;
  if (failure.count < PERSISTENT_COUNT && cluster.secondsSince(pod.createdAt, pod) < STARTING_SECONDS) return void 0;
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
function ended({ phase, reason, message = "" }) {
  if (phase !== "Failed" || !reason) return void 0;
  if (reason === "Evicted") {
    const fix = "Raise the limit that it passed, or free that resource on the runner.";
    return { problem: "evicted", detail: `It was evicted: ${message}`, fix };
  }
  return { problem: "pod-failed", detail: `It failed with ${reason}: ${message}`, fix: "See `cluster/events.txt`." };
}
function problemsOf(pod, cluster) {
  const whole = ended(pod) ?? unschedulable(pod, cluster) ?? stuckCreating(pod, cluster);
  if (whole) return [{ ...whole, pod }];
  return pod.containers.flatMap((container) => {
    const problem = containerProblem(subjectOf(container, pod, cluster));
    return problem ? [{ ...problem, pod, container }] : [];
  });
}
function unfinishedPods(pods, { inAnyOrder = false } = {}) {
  const succeeded = new Index(pods, ({ phase, workload }) => phase === "Succeeded" ? workload : void 0);
  const wasRetried = ({ phase, restartPolicy, workload, createdAt }) => phase === "Failed" && restartPolicy !== "Always" && succeeded.get(workload).some((other) => inAnyOrder || other.createdAt >= createdAt);
  return pods.filter((pod) => pod.phase !== "Succeeded" && !wasRetried(pod));
}
function byReplicas(problems) {
  return new Index(
    problems,
    ({ pod, container, problem }) => [pod.workload, container?.name, problem].join(" ")
  ).groups();
}
function nameOfReplicas(pod, count) {
  return count > 1 ? `${pod.workload} (${count} pods)` : nameOf(pod);
}

// src/inspect/format-1.ts
var SYMPTOMS = ["crash-loop", "pod-failed", "not-ready"];
function upgradedObject(old, kind, group = "") {
  const conditions = old.conditions.map((condition) => ({ ...condition, since: "" }));
  return { kind, group, namespace: "", uid: "", createdAt: "", ...old, conditions, replicas: void 0 };
}
function upgradedContainer({ init, current, previous, lastLines, ...old }) {
  const isWaiting = (current?.phase ?? "waiting") === "waiting";
  const runs = [previous, isWaiting ? void 0 : current].filter((run) => run !== void 0);
  return {
    ...old,
    requests: void 0,
    pullPolicy: "",
    role: init ? "init" : "main",
    waiting: isWaiting ? { reason: current?.reason ?? "", message: current?.message ?? "" } : void 0,
    runs: runs.map(({ phase, exitCode, ...run }, index) => ({
      ...run,
      number: old.restarts - (runs.length - 1 - index),
      exitCode: phase === "running" ? void 0 : exitCode,
      log: lastLines && { lastLines }
    }))
  };
}
function upgraded({ nodes, deployments = [], pods, events, ...old }) {
  const deletion = { since: old.collectedAt, due: old.collectedAt, finalizers: [] };
  return {
    ...old,
    recording: { fate: "off" },
    kinds: [],
    objects: [
      ...nodes.map((node) => upgradedObject(node, "Node")),
      ...deployments.map((deployment) => upgradedObject(deployment, "Deployment", "apps"))
    ],
    pods: pods.map((pod) => ({
      ...pod,
      ...upgradedObject(pod, "Pod"),
      deletion: pod.deleting ? deletion : void 0,
      containers: pod.containers.map(upgradedContainer)
    })),
    events: events.map((event) => {
      const namespace = / (.*)\//.exec(event.object)?.[1] ?? "";
      return { ...event, id: "", firstSeen: event.lastSeen, namespace };
    }),
    sightings: [],
    runner: { samples: [] }
  };
}
function fold(replicas) {
  const linesOf = ({ container }) => container?.runs[0]?.log?.lastLines;
  const shown = replicas.find(linesOf) ?? replicas[0];
  const { problem, detail, fix, pod } = shown;
  return { problem, object: nameOfReplicas(pod, replicas.length), detail, fix, lastLines: linesOf(shown) ?? [] };
}
function findingsOfFormat1(state) {
  if (isDeleted(state)) return [];
  const cluster = new Cluster(state);
  const suspects = unfinishedPods(state.pods, { inAnyOrder: true }).filter(({ deletion }) => !deletion);
  const pods = byReplicas(suspects.flatMap((pod) => problemsOf(pod, cluster))).map(fold).sort((a, b) => SYMPTOMS.indexOf(a.problem) - SYMPTOMS.indexOf(b.problem));
  return [...foundationProblems(cluster), ...controllerProblems(cluster), ...pods];
}

// src/inspect/headline.ts
function headlineOf(state, findings) {
  const problems = counted(findings.length, "problem");
  if (isDeleted(state)) return `The cluster was already deleted${findings.length > 0 ? `, and had ${problems}` : ""}.`;
  if (state.apiError !== void 0) return "The cluster's API server is not answering.";
  if (findings.length === 0) return "Nothing was found in the cluster.";
  return `The cluster ${findings.some(({ until }) => !until) ? "has" : "had"} ${problems}.`;
}
function recordingIn({ recording: { fate, until, detail } }) {
  if (fate === "complete") return void 0;
  if (fate === "off") return "The job was not recorded, so what it deleted was not seen.";
  const end = fate === "died" ? "died" : "reached its cap";
  return `The recorder ${end}${until ? ` at ${clock(until)}` : ""}${detail ? ` (${detail})` : ""}, so some of what the job deleted was not seen.`;
}
function checkedIn(state) {
  const { objects, pods, events, kinds, runner } = state;
  const all = [...objects, ...pods];
  const gone = all.filter((object) => !isLive(object)).length;
  const logs = pods.flatMap(({ containers }) => containers.filter(({ runs }) => runs.some(({ log }) => log))).length;
  const starting = all.filter(
    (pod) => isPod(pod) && isLive(pod) && !pod.deletion && !pod.ready && /^(?:Pending|Running)$/.test(pod.phase ?? "")
  ).length;
  const unread = kinds.flatMap(({ kind, error }) => error ? kind : []);
  const parts = [
    counted(objects.filter(({ kind, group }) => kind === "Node" && group === "").length, "node"),
    `${counted(pods.length, "pod")}${starting > 0 ? ` (${starting} not ready)` : ""}`,
    kinds.length > 0 && `the status and references of ${counted(all.length, "object")} of ${counted(new Set(all.map(({ kind }) => kind)).size, "kind")}${gone > 0 ? ` (${gone} gone)` : ""}`,
    counted(events.filter(({ type }) => type === "Warning").length, "Warning"),
    logs > 0 && `the logs of ${counted(logs, "container")}`,
    runner.samples.length > 0 && "the runner's disk and memory"
  ];
  return [
    all.length > 0 ? `Checked: ${parts.filter(Boolean).join(", ")}.` : void 0,
    unread.length > 0 ? `Not read in full: ${listed(unread)}.` : void 0,
    recordingIn(state)
  ].filter((sentence) => sentence !== void 0);
}

// src/inspect/links.ts
var WELL_KNOWN = /^(?:Secret|ConfigMap|ServiceAccount|PersistentVolumeClaim|\w+Class)$/;
var ANY_POD = { kind: "Pod", group: "" };
function isPodOrWorkload(object) {
  return isPod(object) || object.traits?.podLabels !== void 0;
}
var Links = class {
  constructor(cluster) {
    this.cluster = cluster;
    const seen = cluster.all.map(({ kind, group }) => ({ kind, group, error: "not listed" }));
    const kinds = new Map([...seen, ...cluster.state.kinds].map((kind) => [`${kind.kind}.${kind.group}`, kind]));
    this.kinds = new Index([...kinds.values()], ({ kind }) => kind.toLowerCase());
    this.byBareName = new Index(cluster.all, ({ kind, name }) => `${kind} ${name}`);
    this.namers = new Index(cluster.all, ({ references = [] }) => [
      ...new Set(references.flatMap(({ name }) => name ?? []))
    ]);
  }
  cluster;
  kinds;
  byBareName;
  namers;
  known = /* @__PURE__ */ new Map();
  from(holder) {
    let links = this.known.get(holder);
    if (!links) {
      links = (holder.references ?? []).flatMap((reference) => this.follow(reference, holder) ?? []);
      this.known.set(holder, links);
    }
    return links;
  }
  /** The objects with a reference to this name, whether or not it leads anywhere. */
  to(kind, name) {
    return this.namers.get(name).flatMap(
      (holder) => this.from(holder).flatMap(
        ({ reference, ...link }) => link.kind?.kind === kind && reference.name === name ? { holder, reference } : []
      )
    );
  }
  /** In every namespace. */
  namesakes(kind, name) {
    return this.byBareName.get(`${kind} ${name}`);
  }
  /** The pods that a Service selects, and the workloads that make such pods. */
  behind(service) {
    return this.from(service).flatMap(({ targets }) => targets);
  }
  /** A Service without a selector gets its endpoints from someone else. */
  hasEndpoints(service) {
    if (service.traits?.type === "ExternalName") return true;
    const serves = (pod) => pod.ready && (!isLive(service) || isLive(pod) && !pod.deletion);
    if (service.references) return this.behind(service).filter(isPod).some(serves);
    const slices = this.cluster.selected([`kubernetes.io/service-name=${service.name}`], service.namespace);
    return slices.some(({ traits }) => traits?.ready !== "0") || !this.isListed("EndpointSlice");
  }
  /** Whether all objects of the kind are known. */
  isListed(kind) {
    return this.kinds.get(kind.toLowerCase()).some(({ error }) => error === void 0);
  }
  kindOf(reference, holder) {
    const isImplied = /^[a-z]/.test(reference.kind);
    const isBareName = isImplied && /Names?$/.test(reference.field);
    const fits = (kind) => {
      if (reference.group !== void 0) return kind.group === reference.group;
      if (!isImplied) return true;
      if (kind.group === holder.group && kind.kind === holder.kind) return !isBareName;
      if (kind.group === holder.group || WELL_KNOWN.test(kind.kind)) return true;
      return !isBareName && (!isBuiltIn(kind) || /^(?:Service|Pod|\w*Role)$/.test(kind.kind));
    };
    const kinds = spellingsOf(reference).flatMap((spelling) => this.kinds.get(spelling).filter(fits));
    return kinds.find(({ group }) => group === holder.group) ?? kinds.find(isBuiltIn) ?? kinds[0];
  }
  follow(reference, holder) {
    if (reference.selector) return this.select(reference, reference.selector, holder);
    const kind = this.kindOf(reference, holder);
    if (!kind) return void 0;
    const { name = "", namespace = holder.namespace } = reference;
    const exact = [namespace, ""].flatMap(
      (place) => this.cluster.named(objectName(kind.kind, place, name), kind.group) ?? []
    );
    return { reference, kind, targets: namespace ? exact.slice(0, 1) : this.namesakes(kind.kind, name) };
  }
  select(reference, selector, holder) {
    if (isBuiltIn(holder) && /^(?:pod|)$/i.test(reference.kind) && holder.kind !== "PersistentVolumeClaim") {
      const targets = this.cluster.selected(selector, holder.namespace).filter(isPodOrWorkload);
      return { reference, kind: this.kinds.get("pod").find(({ group }) => group === "") ?? ANY_POD, targets };
    }
    const kind = this.kindOf(reference, holder);
    if (!kind && !/^(?:label|)$/.test(reference.kind)) return void 0;
    const near = this.cluster.selected(selector, holder.namespace).filter((target) => target !== holder);
    return {
      reference,
      kind,
      targets: near.length > 0 ? near : this.cluster.selected(selector).filter((target) => target !== holder).slice(0, 1)
    };
  }
};

// src/inspect/rules/deletions.ts
var FINALIZER_SECONDS = 10;
var WAITS_FOR_OTHERS = /^(?:foregroundDeletion|orphan|kubernetes\.io\/pvc?-protection|customresourcecleanup\.apiextensions\.k8s\.io)$/;
var FINALIZER_FIX = "The finalizer's controller is gone or fails. Delete its objects, and wait for them, before you remove the controller.";
function ownFinalizers({ deletion }) {
  return deletion?.finalizers.filter((finalizer) => !WAITS_FOR_OTHERS.test(finalizer)) ?? [];
}
function terminating(object, cluster) {
  return `It has been terminating ${lasting(object.deletion?.since ?? "", void 0, cluster)}`;
}
function stuck(object, detail, rest = {}) {
  return troubleOf(object, { problem: "stuck-deleting", detail, fix: FINALIZER_FIX, ...rest });
}
function stuckNamespace(namespace, contents, cluster) {
  const seconds = cluster.secondsSince(namespace.deletion?.since);
  const isInGrace = ({ deletion }) => cluster.secondsSince(deletion?.due) < 0;
  const holders = contents.filter((object) => ownFinalizers(object).length > 0 && !isInGrace(object));
  const [holder] = holders;
  const subjects = [namespace, ...contents];
  if (holder && seconds >= FINALIZER_SECONDS) {
    const detail = `${terminating(namespace, cluster)}, held by the finalizer ${listed(ownFinalizers(holder))} on ${quoted(nameOf(holder))}.`;
    const more = holders.length > 1 ? `Finalizers hold ${counted(holders.length - 1, "more object")} in it.` : void 0;
    return stuck(namespace, andAlso(detail, more), { subjects });
  }
  const says = namespace.deletion?.says;
  const lastDue = Math.min(
    seconds,
    ...contents.slice(0, 1e3).map(({ deletion }) => cluster.secondsSince(deletion?.due))
  );
  if (lastDue < STARTING_SECONDS) return void 0;
  const own = ownFinalizers(namespace);
  if (own.length > 0)
    return stuck(namespace, `${terminating(namespace, cluster)}, held by its finalizer ${listed(own)}.`);
  return stuck(namespace, `${terminating(namespace, cluster)}${says ? `: ${quoted(says)}` : ""}.`, {
    fix: "Remove what is left in it. An aggregated API that does not answer also keeps every namespace from going.",
    subjects,
    needs: says?.includes("Discovery") ? cluster.ofKind("APIService") : []
  });
}
function stuckObject(object, cluster, links) {
  const { finalizers = [], due, says } = object.deletion ?? {};
  const own = ownFinalizers(object);
  if (cluster.secondsSince(due) < (own.length > 0 ? FINALIZER_SECONDS : STARTING_SECONDS)) return void 0;
  const start = terminating(object, cluster);
  if (own.length > 0) {
    return stuck(object, `${start}, held by its finalizer ${listed(own)}.
${says ?? ""}`.trim(), {
      sameAs: own.join()
    });
  }
  if (isPod(object) && finalizers.length === 0) {
    const needs = [cluster.find("node", "", object.node) ?? []].flat();
    return stuck(object, `${start}, past its grace period.`, {
      fix: `Look for its name in \`${object.node}/kubelet.log\`.`,
      needs
    });
  }
  const users = links.to(object.kind, object.name).flatMap(({ holder }) => holder.namespace === object.namespace ? holder : []);
  const instances = cluster.ofKind(object.traits?.defines?.split(".")[0] ?? "");
  const awaited2 = [...users, ...cluster.childrenOf(object), ...instances].filter(isLive);
  if (awaited2.some(({ deletion }) => deletion && cluster.secondsSince(deletion.due) < FINALIZER_SECONDS))
    return void 0;
  const detail = `${start}, held by its finalizer ${listed(finalizers)}.`;
  return stuck(
    object,
    andAlso(detail, awaited2.length > 0 ? `It waits for ${listed(awaited2.map(nameOf))}.` : void 0),
    {
      fix: "Delete what uses it or belongs to it first.",
      needs: awaited2.filter(({ deletion }) => deletion)
    }
  );
}
function deletionTroubles(cluster, links) {
  const deleting = cluster.all.filter((object) => object.deletion && isLive(object));
  const contents = new Index(deleting, ({ namespace }) => namespace);
  const isNamespace = ({ kind, group }) => kind === "Namespace" && group === "";
  const namespaces = deleting.filter(isNamespace).flatMap((namespace) => stuckNamespace(namespace, contents.get(namespace.name), cluster) ?? []);
  const covered = new Set(namespaces.flatMap(({ subjects }) => subjects));
  const others = deleting.filter((object) => !isNamespace(object) && !covered.has(object));
  return [...namespaces, ...others.flatMap((object) => stuckObject(object, cluster, links) ?? [])];
}

// src/inspect/rules/custom-resources.ts
var STATUS_IS_OPTIONAL = /\.istio\.io$/;
var Controllers = class {
  withStatus;
  pods;
  constructor(cluster, links) {
    const promised = cluster.ofKind("CustomResourceDefinition").flatMap(({ traits }) => traits?.promisesStatus === "true" ? traits.defines ?? [] : []);
    this.withStatus = new Set(promised.filter((kind) => !STATUS_IS_OPTIONAL.test(kind)));
    const bindings = [...cluster.ofKind("RoleBinding"), ...cluster.ofKind("ClusterRoleBinding")];
    const grants = new Index(
      bindings,
      (binding) => binding.references?.flatMap(
        ({ kind, name, namespace = binding.namespace }) => kind === "ServiceAccount" ? `${namespace}/${name}` : []
      )
    );
    this.pods = new Index(cluster.state.pods, (pod) => {
      const account = pod.references?.find(({ field }) => field === "spec.serviceAccountName")?.name;
      const roles = grants.get(`${pod.namespace}/${account}`).flatMap((binding) => links.from(binding).flatMap(({ targets }) => targets));
      const denials = pod.containers.flatMap(({ runs }) => runs.flatMap(({ log }) => log?.denials ?? []));
      return [
        .../* @__PURE__ */ new Set([
          ...roles.flatMap(({ parts = [] }) => parts),
          ...denials.flatMap(({ text }) => denialIn(text)?.group ?? [])
        ])
      ];
    });
  }
  /** Whether its definition says that a controller will write its status. */
  owesStatus({ kind, group }) {
    return this.withStatus.has(`${kind}.${group}`);
  }
  /** The pods that may write the status of its group, or that were denied something in it. */
  of({ group }) {
    return this.pods.get(group);
  }
};

// src/inspect/rules/warnings.ts
var RECENT_SECONDS = 120;
var PROBE_COUNT = 3;
var PROBE_SECONDS = 15;
var ROUTINE_REASON = /^(?:InvalidDiskCapacity|NodeNotReady|CgroupV1|DNSConfigForming|CheckLimitsForResolvConf|PossibleMemoryBackedVolumesOnDisk|FailedToUpdateEndpoint\w*|FailedToCreateEndpoint|FailedToDeleteEndpoint)$/;
var ROUTINE_MESSAGE = /the object has been modified|because it is being terminated/;
function isWarning({ type, reason, message }) {
  return type === "Warning" && !ROUTINE_REASON.test(reason) && !ROUTINE_MESSAGE.test(message);
}
function isRecent({ count, firstSeen, lastSeen }, cluster, object) {
  const span = count > 1 ? (Date.parse(lastSeen) - Date.parse(firstSeen)) / 1e3 || 0 : 0;
  return cluster.secondsSince(lastSeen, object) < Math.max(RECENT_SECONDS, Math.min(span, 600));
}
function wellSince(object) {
  const summary = ["Ready", "Available", "Complete", "Succeeded"].map((type) => conditionOf(object, type)).find(Boolean);
  return Date.parse(summary?.since ?? "");
}
function holds(event, events, object, cluster) {
  const lastSeen = Date.parse(event.lastSeen);
  const isProgress = ({ type, firstSeen }, margin) => type === "Normal" && Date.parse(firstSeen) >= lastSeen + margin;
  if (complaintOf(object)) return !events.some((other) => isProgress(other, 1e3));
  if (cluster.isBeforeTheJob(event.lastSeen) || !isRecent(event, cluster, object)) return false;
  if (!saysItIsWell(object)) return !events.some((other) => isProgress(other, 1e3));
  if (object.phase === "Bound" || object.phase === "Succeeded" || wellSince(object) + 1e3 > lastSeen) return false;
  if (event.reason === "Unhealthy")
    return event.count >= PROBE_COUNT && cluster.secondsSince(event.lastSeen, object) < PROBE_SECONDS && lastSeen > wellSince(object) + PROBE_SECONDS * 1e3;
  return !events.some((other) => other.type === "Normal" && Date.parse(other.lastSeen) >= lastSeen);
}
function warningOf(object, cluster) {
  const events = cluster.eventsOf(object);
  const isOutgrown = ({ reason }) => reason === "FailedScheduling" && isPod(object) && object.node !== "";
  return events.findLast((event) => isWarning(event) && !isOutgrown(event) && holds(event, events, object, cluster));
}
function strayWarnings(cluster) {
  const listed2 = new Set(cluster.state.kinds.flatMap(({ kind, error }) => error ? [] : kind.toLowerCase()));
  const isStray = ({ object, uid }) => listed2.size > 0 && !cluster.named(object) && (uid === "" || !listed2.has(object.split(" ")[0] ?? ""));
  const strays = cluster.state.events.filter(
    (event) => isWarning(event) && isStray(event) && !cluster.isBeforeTheJob(event.lastSeen) && isRecent(event, cluster)
  );
  return [...new Map(strays.map((event) => [event.object, event])).values()];
}
function describeWarning({ reason, message, count, firstSeen, lastSeen }) {
  return {
    problem: "warning",
    detail: `It has the Warning ${quoted(reason)}: ${quoted(message)}. That was said ${during({ count, at: firstSeen, lastAt: lastSeen })}.`,
    fix: "Correct what the Warning reports. The events around it are in `cluster/events.txt`."
  };
}

// src/inspect/rules/objects.ts
var SELDOM_NEEDED = /^(?:NetworkPolicy|PodDisruptionBudget|ServiceAccount|\w+Monitor)$/;
var CHECK_THE_CONTROLLER = "Check that its controller is installed, runs and watches this namespace, and read its log.";
var ObjectJudge = class {
  constructor(cluster, links) {
    this.cluster = cluster;
    this.links = links;
    this.controllers = new Controllers(cluster, links);
  }
  cluster;
  links;
  controllers;
  troubleOf(object) {
    if (object.kind === "ReplicaSet" && object.owner) return void 0;
    if (isPod(object)) return object.ready && isLive(object) ? this.warned(object) : void 0;
    const complaints = complaintsOf(object).filter((complaint2) => this.counts(complaint2, object));
    const [complaint] = complaints;
    const deadEnd = this.deadEndOf(object, complaint);
    const speaks = complaint && complaint.level !== "waiting";
    if (deadEnd && (isBuiltIn(object) || !speaks)) return this.dangling(object, deadEnd);
    if (speaks) return this.unwell(object, complaint, complaints, deadEnd);
    if (complaint) return this.warned(object) ?? this.waiting(object, complaint);
    return this.warned(object) ?? this.ignored(object) ?? this.unserved(object);
  }
  /** A node's readiness has its own rule. What is gone may have been caught at a passing moment. */
  counts({ level, since }, object) {
    if (level === "failed") return true;
    if (object.kind === "Node") return false;
    return isLive(object) || level === "waiting" || this.cluster.secondsSince(since, object) >= PATIENCE_SECONDS;
  }
  deadEndOf(object, complaint) {
    if (object.kind === "Service" || object.traits?.paused || this.cluster.isBeforeTheJob(object.changedAt ?? object.createdAt))
      return void 0;
    if (!complaint && (saysItIsWell(object) || !isLive(object))) return void 0;
    return deadEnds(object, this.cluster, this.links)[0];
  }
  needsOf(object) {
    const named = this.links.from(object).flatMap(({ targets }) => targets);
    const owner = this.cluster.ownerOf(object);
    return [...this.cluster.childrenOf(object), ...named.filter((target) => target !== owner)];
  }
  dangling(object, { says, instead, fix, key, link }) {
    const isGuess = !isBuiltIn(object) && /Names?$/.test(link.reference.field);
    const isOptional = object.kind === "Ingress" && link.kind?.kind !== "Service";
    return troubleOf(object, {
      problem: "missing-reference",
      detail: `${says}${instead ? `; ${instead.replace(/^./, (first) => first.toLowerCase())}` : "."}`,
      fix,
      sameAs: key,
      minor: isGuess || isOptional || SELDOM_NEEDED.test(object.kind)
    });
  }
  unwell(object, first, all, deadEnd) {
    const others = all.filter(({ message }) => message && message !== first.message).map(({ text }) => text);
    const warning = warningOf(object, this.cluster)?.message;
    const says = `It reports ${quoted(first.state)}${first.message ? `: ${quoted(first.message)}` : ""}.`;
    const ours = [says, deadEnd && `${deadEnd.says}.`, deadEnd?.instead].filter(Boolean).join(" ");
    const isJob = object.kind === "Job" && object.group === "batch";
    const lastLines = isJob ? this.lastLinesOf(object) : [];
    const last = lastLines.at(-1);
    return troubleOf(object, {
      problem: isJob ? "job-failed" : "bad-status",
      detail: [
        andAlso(ours, last && `Its last line was ${quoted(gistOf(last))}.`),
        ...others.slice(0, 2),
        ...warning && warning !== first.message ? [warning] : []
      ].join("\n"),
      fix: isJob ? "Read the log of its last pod. With `restartPolicy: Never`, its pods stay." : "Correct what its status reports. Its controller's log may say more.",
      lastLines,
      needs: this.needsOf(object),
      final: first.level === "failed" && isJob,
      sameAs: first.message && !isJob ? `${object.kind} ${first.text}` : void 0
    });
  }
  lastLinesOf(job) {
    const runs = this.cluster.childrenOf(job).filter(isPod).flatMap(({ containers }) => containers.flatMap(({ runs: runs2 }) => runs2));
    return runs.findLast(({ log }) => log?.lastLines.length)?.log?.lastLines ?? [];
  }
  warned(object) {
    const warning = warningOf(object, this.cluster);
    if (!warning || !isLive(object) && warning.count === 1) return void 0;
    return troubleOf(object, {
      ...describeWarning(warning),
      needs: isPod(object) ? [] : this.needsOf(object),
      sameAs: `${warning.reason} ${warning.message}`,
      minor: saysItIsWell(object) && object.kind !== "Node"
    });
  }
  /** A claim of kind's own class is bound only when a pod that uses it has a node to go to. */
  waitsForAPod(claim) {
    const last = this.cluster.eventsOf(claim).at(-1);
    if (last) return /^WaitFor(?:FirstConsumer|PodScheduled)$/.test(last.reason);
    return this.links.from(claim).some(({ targets }) => targets.some(({ traits }) => traits?.binding === "WaitForFirstConsumer"));
  }
  waiting(object, { state, message, since }) {
    const { cluster } = this;
    if (object.kind === "PersistentVolumeClaim" && this.waitsForAPod(object)) return void 0;
    const said = message || cluster.eventsOf(object).at(-1)?.message;
    const hasUnreadyPods = cluster.childrenOf(object).some((child) => isPod(child) && !child.ready && isLive(child));
    const isWorkload = object.replicas !== void 0;
    const isSpokenFor = isWorkload && (hasUnreadyPods || !isLive(object));
    const detail = `It has had ${isWorkload || object.unobserved === "spec" ? state : quoted(state)} ${lasting(since, object, cluster)}`;
    return troubleOf(object, {
      problem: "waiting",
      detail: isSpokenFor ? `It has ${state}.` : `${detail}${said ? `: ${quoted(said)}` : ""}.`,
      fix: CHECK_THE_CONTROLLER,
      needs: [...this.needsOf(object), ...this.controllers.of(object)],
      onlyAsSymptom: isSpokenFor || cluster.secondsSince(since, object) < PATIENCE_SECONDS,
      sameAs: isWorkload ? void 0 : `${object.kind} ${state} ${said}`
    });
  }
  /** Many charts ship an Ingress that their tests never use. */
  unserved(object) {
    const { cluster, links } = this;
    if (object.kind !== "Ingress" || object.traits?.addresses !== "0" || !isLive(object)) return void 0;
    if (!links.isListed("IngressClass") || cluster.ofKind("IngressClass").length > 0) return void 0;
    if (cluster.secondsSince(object.createdAt, object) < PATIENCE_SECONDS) return void 0;
    return troubleOf(object, {
      problem: "waiting",
      title: "No ingress controller",
      detail: `It has had no address ${lasting(object.createdAt, object, cluster)}, and the cluster has no IngressClass.`,
      fix: "kind has no ingress controller. If the tests need one, install it.",
      sameAs: "IngressClass",
      minor: true
    });
  }
  ignored(object) {
    if (object.unobserved !== "ever" || object.traits?.paused || !this.controllers.owesStatus(object)) return void 0;
    return troubleOf(object, {
      problem: "waiting",
      title: "No controller has answered",
      detail: `It has waited ${lasting(object.createdAt, object, this.cluster)} for a controller to write its status.`,
      fix: CHECK_THE_CONTROLLER,
      needs: this.controllers.of(object),
      onlyAsSymptom: this.cluster.secondsSince(object.createdAt, object) < PATIENCE_SECONDS,
      sameAs: object.group
    });
  }
};

// src/inspect/rules/denials.ts
var RETRY_SECONDS = 65;
var SERVICE_ACCOUNT = /^system:serviceaccount:([^:]+):(.+)$/;
var CONTROLLER_ERROR = /Reconciler error|Observed a panic|Failed to watch|if kind is a CRD/;
var LOST_RACE = /the object has been modified/;
function bindingsOf({ user }, links) {
  const [, namespace, name = ""] = SERVICE_ACCOUNT.exec(user) ?? [];
  return links.to("ServiceAccount", name).filter(({ holder }) => holder.kind.endsWith("RoleBinding")).map(({ holder, reference }) => ({
    binding: holder,
    isIts: (reference.namespace ?? holder.namespace) === namespace
  }));
}
function rolesOf(binding, links) {
  return links.from(binding).flatMap(({ reference, targets }) => reference.field === "roleRef" ? targets : []);
}
function isRecurring({ count, at, lastAt }, pod, cluster) {
  const span = (Date.parse(lastAt ?? "") - Date.parse(at ?? "")) / 1e3 || 0;
  return count > 1 && cluster.secondsSince(lastAt, pod) < Math.max(RETRY_SECONDS, span);
}
function stillHolds(line, denial, log, { pod, cluster }, links) {
  if (cluster.isBeforeTheJob(line.lastAt)) return false;
  const grants = bindingsOf(denial, links).flatMap(
    ({ binding, isIts }) => isIts ? [binding, ...rolesOf(binding, links)] : []
  );
  const lastDenied = Date.parse(line.lastAt ?? "");
  if (grants.some(({ changedAt, createdAt }) => Date.parse(changedAt ?? createdAt) + 1e3 > lastDenied)) return false;
  const isLastWord = denialIn(log.lastLines.at(-1) ?? "")?.user === denial.user;
  return isLastWord || isRecurring(line, pod, cluster);
}
function flawedBinding(denial, links) {
  const bindings = bindingsOf(denial, links).filter(({ binding }) => isLive(binding));
  const roleless = bindings.find(({ binding, isIts }) => isIts && rolesOf(binding, links).length === 0)?.binding;
  const role = roleless?.references?.find(({ field }) => field === "roleRef");
  if (roleless && role && links.isListed(role.kind)) {
    return { binding: roleless, flaw: `names the ${role.kind} ${quoted(role.name ?? "")}, which does not exist` };
  }
  const [first] = bindings;
  if (!first || bindings.some(({ isIts }) => isIts) || denial.user.endsWith(":default")) return void 0;
  return { binding: first.binding, flaw: "names an account of this name in another namespace" };
}
function describeDenial(denials, links) {
  const [denial, ...others] = denials;
  const { user, verb, resource, group, namespace } = denial;
  const [, home, account] = SERVICE_ACCOUNT.exec(user) ?? [];
  const who = account ? `ServiceAccount ${quoted(`${home}/${account}`)}` : `User ${quoted(user)}`;
  const what = (denied2) => [denied2.resource, denied2.group].filter(Boolean).join(".");
  const where = namespace ? `in the namespace ${quoted(namespace)}` : "at the cluster scope";
  const flawed = flawedBinding(denial, links);
  const sentences = [
    `${who} may not ${quoted(verb)} ${quoted(what(denial))} ${where}.`,
    others.length > 0 && `Nor may it ${listed(others.map((other) => `${other.verb} ${what(other)}`))}.`,
    flawed && `The ${quoted(nameOf(flawed.binding))} ${flawed.flaw}.`
  ];
  const role = namespace ? "Role" : "ClusterRole";
  const rule = quoted(`{apiGroups: ["${group}"], resources: ["${resource}"], verbs: ["${verb}"]}`);
  return {
    problem: "forbidden",
    detail: sentences.filter(Boolean).join(" "),
    fix: `Put the rule ${rule} in a ${role}, and bind that to the account with a ${role}Binding.`,
    covers: flawed ? [flawed.binding] : []
  };
}
function denied(subject, log, links) {
  const { pod, container, current: run, label } = subject;
  const [first, ...rest] = (log.denials ?? []).flatMap((line) => {
    const denial = denialIn(line.text);
    return denial && stillHolds(line, denial, log, subject, links) ? { line, denial } : [];
  }).sort((a, b) => b.line.count - a.line.count);
  if (!first) return void 0;
  const problem = describeDenial([first.denial, ...rest.map(({ denial }) => denial)], links);
  const detail = `${andAlso(problem.detail, `${label} logged this ${during(first.line)}.`)}
${first.line.text}`;
  return { ...problem, detail, pod, container, run, line: first.line };
}
function failingController({ pod, container, current: run, label, cluster }, log) {
  const line = log.errors?.findLast(
    (error) => error.count >= 5 && CONTROLLER_ERROR.test(error.text) && !LOST_RACE.test(error.text) && isRecurring(error, pod, cluster)
  );
  if (!line || line.lastAt !== log.lastAt && cluster.secondsSince(line.lastAt, pod) > 10) return void 0;
  const detail = `${label} runs, but logged this error ${during(line)}: ${quoted(line.text)}.`;
  return { problem: "controller-error", detail, fix: "Correct what that line reports.", pod, container, run, line };
}
function loggedProblem(subject, links) {
  const { current, pod } = subject;
  if (!current?.log || !isRunning(current) || pod.owner?.kind === "Node") return void 0;
  return denied(subject, current.log, links) ?? failingController(subject, current.log);
}

// src/inspect/rules/pulls.ts
var pullCauseIn = causeFinder(
  ["image-pull-rate-limit", "arch-mismatch", "image-not-found", "image-pull-network"],
  () => true
);
var KUBELETS_WORDS = /ImagePull|rpc error|Failed to pull image|PullImage/g;
var REFUSED = /denied|unauthorized|403 Forbidden|authoriz|credentials|repository does not exist/i;
var IF_BUILT = "If the job builds it, add it to `load_images`.";
function parsed(image2) {
  const reference = parseImageReference(image2);
  return reference && { repository: qualifiedName(reference), version: reference.digest ?? reference.tag ?? "latest" };
}
function lastPart({ repository }) {
  return repository.slice(repository.lastIndexOf("/") + 1);
}
function isKubernetes(image2) {
  return /^(?:registry\.k8s\.io|k8s\.gcr\.io|docker\.io\/kindest)\//.test(image2);
}
function loadedInstead(container, pod, cluster) {
  const wanted = parsed(container.image);
  if (!wanted) return void 0;
  const image2 = quoted(container.image);
  const similar = cluster.state.containers.flatMap(
    ({ name: node, images = [] }) => images.flatMap((text) => {
      const name = text.includes(lastPart(wanted)) ? parsed(text) : void 0;
      return name && lastPart(name) === lastPart(wanted) ? { node, text, ...name } : [];
    })
  );
  const same = similar.filter(
    ({ repository, version }) => repository === wanted.repository && version === wanted.version
  );
  if (same.some(({ node }) => node === pod.node)) {
    if (container.pullPolicy !== "Always") return void 0;
    return {
      title: "Loaded image is pulled anyway",
      detail: `The image ${image2} is on the node, but its pull policy is Always, and the pull fails.`,
      fix: "Set `imagePullPolicy: IfNotPresent`. For the tag `latest`, or none, the default is Always."
    };
  }
  if (same.length > 0) {
    const detail = `The image ${image2} is on ${listed(same.map(({ node }) => node))}, but not on the pod's node ${quoted(pod.node)}.`;
    return { detail, fix: "Load it onto every node, as `load_images` does." };
  }
  const others = similar.filter(({ text, repository }) => !text.includes("@") && (repository === wanted.repository || !isKubernetes(text))).map(({ text }) => text.replace(/^docker\.io\/(?:library\/)?/, ""));
  if (others.length === 0) return void 0;
  return {
    title: "Image loaded under another name",
    detail: `The pod wants the image ${image2}, but the node has ${listed([...new Set(others)])}.`,
    fix: "Give the pod the name and tag that were loaded, with `imagePullPolicy: IfNotPresent`, or load the one that it wants."
  };
}
function registrysAnswer(image2, answer) {
  const cause = shortageIn(answer)?.cause ?? pullCauseIn(answer.replace(KUBELETS_WORDS, ""))?.cause;
  const { registry = "docker.io" } = parseImageReference(image2) ?? {};
  const name = quoted(image2);
  if (cause === "image-pull-rate-limit") {
    const mirror = registry.endsWith("docker.io") ? "Set `docker_hub_mirror`, or give" : "Give";
    const fix2 = `${mirror} the pod an \`imagePullSecret\`: a login on the runner does not reach the nodes.`;
    return { cause, title: CAUSES[cause].title, detail: `The pull of ${name} hit the registry's rate limit.`, fix: fix2 };
  }
  if (cause === "arch-mismatch") {
    const fix2 = "Use a tag that is published for the runner's architecture, or a runner of the image's.";
    return {
      cause,
      title: "Image for another architecture",
      detail: `The image ${name} is not built for the node's CPU.`,
      fix: fix2
    };
  }
  if (cause === "image-pull-network") {
    const fix2 = /^(?:localhost|127\.)/.test(registry) ? "On a node, `localhost` is the node itself. Use `registry: true` and the address that it gives, or `load_images`." : `${IF_BUILT} Otherwise check that the nodes can reach and trust the registry: DNS, proxy and certificates.`;
    return {
      cause,
      title: CAUSES[cause].title,
      detail: `The image ${name} is not on the node, and its registry cannot be reached.`,
      fix: fix2
    };
  }
  if (cause && cause !== "image-not-found") return { cause };
  if (REFUSED.test(answer)) {
    const fix2 = `${IF_BUILT} Otherwise check its name, and give the pod an \`imagePullSecret\`.`;
    return {
      detail: `The image ${name} is not on the node, and the registry refuses it: it is private, or does not exist.`,
      fix: fix2
    };
  }
  if (!cause && !/code = NotFound|: not found/.test(answer)) return {};
  const fix = "Use a tag that the registry has. This one was withdrawn, never pushed, or is misspelt.";
  return { cause: "image-not-found", title: "No such tag", detail: `The registry has no such tag as ${name}.`, fix };
}
function explainPull(problem, container, pod, cluster) {
  const [ours = "", ...quotes] = problem.detail.split("\n");
  const answer = quotes.join(" ");
  const answered = { ...problem, detail: ours, ...registrysAnswer(container.image, answer) };
  const loaded = loadedInstead(container, pod, cluster);
  const withAnswer = (detail) => `${detail}
${answer}`.trim();
  const isTheRegistrys = answered.cause !== void 0 && !["image-pull-network", "image-not-found"].includes(answered.cause);
  if (!loaded || isTheRegistrys) {
    return { ...answered, detail: answered.detail === ours ? factFirst(problem.detail) : withAnswer(answered.detail) };
  }
  const absent = answered.cause === "image-not-found" ? "The registry has no such tag." : void 0;
  return { ...problem, ...loaded, detail: withAnswer(andAlso(loaded.detail, absent)) };
}

// src/inspect/rules/quiet-pods.ts
function waitingContainer({ container, current, label, pod, events, cluster }) {
  if (!current || !isRunning(current) || container.ready) return void 0;
  if (cluster.secondsSince(current.startedAt, pod) < PATIENCE_SECONDS) return void 0;
  const time = lasting(current.startedAt, pod, cluster);
  if (container.role === "init") {
    const fix = "Supply what it waits for. The pod starts only when it has finished.";
    return { problem: "init-waiting", detail: `${label} has not finished ${time}.`, fix, pod, container, run: current };
  }
  const probe = events.findLast(({ reason }) => reason === "Unhealthy")?.message ?? "";
  return {
    problem: "not-ready",
    detail: `${label} runs but has not been ready ${time}.
${probe}`.trim(),
    fix: "Check its probes' port, path and delay, and what the container is waiting for.",
    pod,
    container,
    run: current
  };
}
function awaited(pod, cluster) {
  const { schedulingGates, readinessGates, scheduler } = pod.traits ?? {};
  const byItsController = "Check that the controller that is to do so is installed and runs.";
  if (schedulingGates) return [`the scheduling gate ${quoted(schedulingGates)} to be removed`, byItsController];
  if (!pod.node && scheduler) return [`the scheduler ${quoted(scheduler)}`, "Install it, or remove `schedulerName`."];
  if (!pod.node) return ["a node", "Check its claims, and that the nodes are ready and kube-scheduler runs."];
  if (pod.containers.every(({ ready }) => ready)) {
    return readinessGates ? [`the readiness gate ${quoted(readinessGates)} to be set`, byItsController] : void 0;
  }
  if (pod.phase !== "Pending" || pod.containers.some(({ runs }) => isRunning(runs.at(-1)))) return void 0;
  const last = cluster.eventsOf(pod).at(-1);
  if (last?.reason === "Pulling") return ["an image", "Allow more time, or put large images in `load_images`."];
  return ["its containers to be created", `Look for its name in \`${pod.node}/kubelet.log\`.`];
}
function waitingPod(pod, cluster) {
  const finished = pod.containers.flatMap(({ runs }) => runs.at(-1)?.finishedAt ?? []);
  const since = [pod.createdAt, ...finished].sort().at(-1) ?? "";
  if (cluster.secondsSince(since, pod) < PATIENCE_SECONDS) return void 0;
  const [what, fix = ""] = awaited(pod, cluster) ?? [];
  if (!what) return void 0;
  const said = warningOf(pod, cluster)?.message ?? cluster.eventsOf(pod).at(-1)?.message;
  const quote = (pod.node ? said : conditionOf(pod, "PodScheduled")?.message || said) ?? "";
  return {
    problem: "waiting",
    detail: `It has waited ${lasting(since, pod, cluster)} for ${what}.
${quote}`.trim(),
    fix
  };
}
function waitingProblems(pod, cluster) {
  if (pod.ready || pod.phase === "Failed" || cluster.isNodeDown(pod.node)) return [];
  const containers = pod.containers.flatMap((container) => waitingContainer(subjectOf(container, pod, cluster)) ?? []);
  const whole = containers.length > 0 ? void 0 : waitingPod(pod, cluster);
  return whole ? [{ ...whole, pod }] : containers;
}
function pastCrash({ container, label, pod, events, cluster }) {
  const run = container.runs.findLast(hasFailed);
  if (!run || container.role === "init" || run.reason === "Unknown" || cluster.isBeforeTheJob(run.finishedAt))
    return void 0;
  const when = `at ${clock(run.finishedAt)} and was started again (${counted(container.restarts, "restart")})`;
  const probe = fatalProbe(events);
  const how = probe ? `was killed by its probe ${when}.
${probe.message}` : `exited with code ${run.exitCode} ${when}.`;
  const fix = probe ? CORRECT_THE_PROBE : READ_THE_LOG;
  return { problem: "crashed", detail: `${label} ${how}`, fix, pod, container, run };
}

// src/inspect/rules/services.ts
var REACHING_OUT = /connect|dial|wait|refused|reach|time.?out|timed out|resolve|lookup|no response|ECONN|ENOTFOUND/i;
var HOST = /[a-z\d][a-z\d.-]{0,252}/g;
function servicesAwaitedIn(line, pod, cluster, links) {
  if (!REACHING_OUT.test(line)) return [];
  const hosts = [...new Set(line.match(HOST))];
  const named = hosts.flatMap((host) => {
    if (/^[\d.]{7,15}$/.test(host)) return cluster.serviceAt(host) ?? [];
    const [name = "", namespace] = host.split(".");
    return cluster.find("service", namespace || pod.namespace, name) ?? [];
  });
  return named.filter((service) => !links.hasEndpoints(service) && !links.behind(service).includes(pod));
}
function unknownPort(service, links) {
  const pods = links.behind(service).filter(isPod);
  const ports = [...new Set(pods.flatMap(({ parts = [] }) => parts))];
  const targets = service.traits?.namedTargets?.split(",").filter(Boolean) ?? [];
  const unknown = targets.find((target) => !ports.includes(target));
  if (!unknown || pods.length === 0) return void 0;
  const detail = `It sends to the port ${quoted(unknown)}, and none of its pods has a port of that name.`;
  return troubleOf(service, {
    problem: "missing-reference",
    detail: andAlso(detail, ports.length > 0 ? `They have ${listed(ports)}.` : void 0),
    fix: "Correct `targetPort`, or name the container's port.",
    minor: targets.some((target) => ports.includes(target))
  });
}
function undeclaredPort(service, links) {
  const pods = links.behind(service).filter(isPod);
  const ports = [...new Set(pods.flatMap(({ traits }) => traits?.ports?.split(",") ?? []))];
  const targets = service.traits?.targets?.split(",").filter(Boolean) ?? [];
  const mayBeServed = (target) => !/^\d+$/.test(target) || ports.includes(target);
  if (ports.length === 0 || targets.length === 0 || targets.some(mayBeServed)) return void 0;
  return troubleOf(service, {
    problem: "missing-reference",
    detail: `It sends to the port ${listed(targets)}, but its pods declare only ${listed(ports)}.`,
    fix: "If they do not listen there, correct `targetPort`, which defaults to `port`.",
    minor: true
  });
}
function withoutAddress(service, cluster) {
  const { traits, createdAt } = service;
  if (traits?.type !== "LoadBalancer" || traits.address) return void 0;
  const { cloudProvider } = cluster.state;
  if ((cloudProvider || !isLive(service)) && cluster.secondsSince(createdAt, service) < PATIENCE_SECONDS)
    return void 0;
  const warning = warningOf(service, cluster)?.message ?? "";
  return troubleOf(service, {
    problem: "no-load-balancer",
    detail: `This LoadBalancer Service has had no address ${lasting(createdAt, service, cluster)}.
${warning}`.trim(),
    fix: cloudProvider ? "Read the log of cloud-provider-kind, which is to give it one." : "Set `cloud_provider: true`: by itself, kind has no load balancer. Or use a NodePort or `kubectl port-forward`.",
    sameAs: "address"
  });
}
function withoutEndpoints(service, cluster, links) {
  if (!service.references || links.hasEndpoints(service)) return void 0;
  const [deadEnd] = deadEnds(service, cluster, links);
  const owner = cluster.ownerOf(service);
  const isSpare = owner !== void 0 && saysItIsWell(owner);
  const wasWatched = cluster.state.recording.fate === "complete" && cluster.secondsSince(service.createdAt, service) >= PATIENCE_SECONDS;
  if (deadEnd && !isSpare && (isLive(service) || wasWatched)) {
    const detail2 = andAlso(`${deadEnd.says}, so it has no endpoints.`, deadEnd.instead);
    return troubleOf(service, { problem: "no-endpoints", detail: detail2, fix: deadEnd.fix, sameAs: deadEnd.key });
  }
  const detail = "It has no endpoints.";
  return troubleOf(service, {
    problem: "no-endpoints",
    detail,
    fix: "",
    needs: links.behind(service),
    onlyAsSymptom: true
  });
}
function serviceTroubles(service, cluster, links) {
  const reach = withoutEndpoints(service, cluster, links) ?? unknownPort(service, links) ?? undeclaredPort(service, links);
  return [reach, withoutAddress(service, cluster)].filter((trouble) => trouble !== void 0);
}

// src/inspect/rules/pod-troubles.ts
var EXITS = ["crash-loop", "pod-failed", "crashed"];
var ABOUT_ITS_NODE = ["waiting", "evicted", "sandbox-failed", "not-ready"];
var ABOUT_ITS_REFERENCES = ["container-config", "mount-failed"];
var KILL_SECONDS = 35;
var SIGNALS = {
  132: "SIGILL",
  134: "SIGABRT",
  137: "SIGKILL",
  139: "SIGSEGV",
  143: "SIGTERM"
};
function wasKilled(run) {
  return [137, 143].includes(run?.exitCode ?? 0);
}
function isBeside({ problem, pod, container, run }, cluster) {
  if (problem === "unschedulable") return !isLive(pod) && cluster.secondsSince(pod.createdAt, pod) < PATIENCE_SECONDS;
  return container?.role === "sidecar" && pod.phase === "Failed" && wasKilled(run);
}
function withProbe(found, cluster) {
  if (found.problem !== "pod-failed" || !found.container) return found;
  const { label, events } = subjectOf(found.container, found.pod, cluster);
  const end = Date.parse(found.run?.finishedAt ?? "");
  const last = events.filter(({ lastSeen }) => end - Date.parse(lastSeen) < KILL_SECONDS * 1e3);
  const probe = fatalProbe(events) ?? (wasKilled(found.run) ? failedProbe(last) : void 0);
  return probe ? { ...found, detail: `${label} was killed by its probe.
${probe.message}`, fix: CORRECT_THE_PROBE } : found;
}
function allProblemsOf(pod, cluster, links) {
  const owner = cluster.ownerOf(pod);
  if (owner?.kind === "Job" && saysItIsWell(owner)) return [];
  const subjects = pod.containers.map((container) => subjectOf(container, pod, cluster));
  const stated = problemsOf(pod, cluster).map((problem) => withProbe(problem, cluster));
  const logged = subjects.flatMap((subject) => loggedProblem(subject, links) ?? []);
  const loud = stated.filter(({ problem }) => problem !== "not-ready" || logged.length === 0);
  const present = [...loud, ...logged.filter(({ container }) => !loud.some((other) => other.container === container))];
  if (present.length === 0) present.push(...waitingProblems(pod, cluster));
  const others = subjects.filter(
    ({ container }) => !present.some((other) => other.container === container && EXITS.includes(other.problem))
  );
  const past = stated.some(({ problem }) => problem !== "not-ready") ? [] : others.flatMap((subject) => pastCrash(subject) ?? []);
  return [...present, ...past].filter((problem) => !isBeside(problem, cluster));
}
function runWithLog({ run, container }) {
  if (!run || run.log?.lastLines.length || isRunning(run)) return run;
  return container?.runs.findLast((other) => other.log?.lastLines.length && other.exitCode === run.exitCode) ?? run;
}
function withLog(found, links) {
  const { problem, detail, fix, line } = found;
  const run = runWithLog(found);
  const log = run?.log;
  const cite = (cited) => cited && log?.file ? [{ file: log.file, line: cited.line, text: cited.text }] : void 0;
  if (line) return { evidence: cite(line), said: line.text };
  const last = log?.lastLines.at(-1);
  const isOwnExit = EXITS.includes(problem) && fix === READ_THE_LOG;
  const explanation = problem === "init-waiting" || problem === "oom-killed" || isOwnExit && wasKilled(run) ? void 0 : log?.explanation;
  const shown = { lastLines: explanation?.excerpt ?? log?.lastLines ?? [], evidence: cite(explanation) };
  if (problem === "init-waiting" && last)
    return { ...shown, detail: factFirst(`${detail.slice(0, -1)}, and its last line is`, gistOf(last)), said: last };
  if (!isOwnExit) {
    const logged = explanation && `It logged ${quoted(explanation.text)}.`;
    return { ...shown, detail: andAlso(factFirst(detail), logged), said: explanation?.text };
  }
  const said = explanation?.text ?? run?.message;
  const signal = SIGNALS[run?.exitCode ?? 0];
  const exit = signal ? detail.replace(/code \d+/, `$& (${signal})`) : detail;
  if (wasKilled(run)) {
    const fix2 = "It was stopped from outside. Look for a probe, a lack of memory, or a step that kills processes.";
    return { ...shown, detail: exit, fix: fix2 };
  }
  if (!said)
    return {
      ...shown,
      detail: last ? factFirst(`${exit.slice(0, -1)}, after the line`, gistOf(last)) : exit,
      fix: last ? fix : "It printed nothing, or its log was not kept. Check its command, and what the exit code means.",
      said: last
    };
  const denial = denialIn(said);
  const advice = denial ? describeDenial([denial], links).fix : "Correct what that line reports.";
  return { ...shown, detail: factFirst(exit, said), fix: advice, said, sameAs: `${found.container?.image} ${said}` };
}
function withDeadEnd({ pod, detail }, cluster, links) {
  const deadEnd = deadEnds(pod, cluster, links).find(({ link }) => detail.includes(link.reference.name ?? "\0"));
  if (!deadEnd) return {};
  const { kind, reference } = deadEnd.link;
  const makers = links.to(kind?.kind ?? "", reference.name ?? "").map(({ holder }) => holder);
  const needs = makers.filter((maker) => !isBuiltIn(maker) && maker.namespace === pod.namespace);
  return { detail: andAlso(factFirst(detail), deadEnd.instead), fix: deadEnd.fix, sameAs: deadEnd.key, needs };
}
function needsOf({ problem, pod, detail }, said, cluster, links) {
  const nodes = pod.node ? [cluster.find("node", "", pod.node) ?? []].flat() : cluster.nodes;
  const waitsForClaims = problem === "waiting" || problem === "unschedulable" && /volume/i.test(detail);
  const claims = links.from(pod).flatMap(({ kind, targets }) => kind?.kind === "PersistentVolumeClaim" ? targets : []);
  return [
    ...waitsForClaims ? claims : [],
    ...ABOUT_ITS_NODE.includes(problem) || /not-ready|unreachable|-pressure/.test(detail) ? nodes : [],
    ...servicesAwaitedIn(said, pod, cluster, links)
  ];
}
function asJob(trouble, pod, cluster) {
  const job = cluster.ownerOf(pod);
  const failed = job?.kind === "Job" ? conditionOf(job, "Failed") ?? conditionOf(job, "FailureTarget") : void 0;
  if (!job || failed?.status !== "True") return trouble;
  const end = failed.reason === "BackoffLimitExceeded" ? "ran out of tries" : "failed";
  const how = trouble.detail.replace(/^./, (first) => first.toLowerCase()).replace("keeps exiting, last with", "exited with").replace(/ and was started again \(\d+ restarts?\)/, "");
  const detail = `Job ${quoted(job.name)} ${end} (${failed.reason}): ${how}`;
  const subjects = [...trouble.subjects, job];
  if (isLive(pod)) return { ...trouble, detail, subjects };
  return {
    ...trouble,
    problem: "job-failed",
    object: nameOf(job),
    detail,
    subjects,
    gone: !isLive(job) || void 0,
    until: job.goneAt
  };
}
function fold2(replicas, cluster, links) {
  const live = replicas.filter(({ pod: pod2 }) => isLive(pod2));
  const counted2 = (live.length > 0 ? live : replicas).toSorted((a, b) => cluster.timeOf(b.pod) - cluster.timeOf(a.pod));
  const found = counted2.find((one) => runWithLog(one)?.log?.lastLines.length) ?? counted2[0] ?? replicas[0];
  const { pod, container, run, problem, title, detail, fix, covers = [] } = found;
  const { said = "", ...logged } = withLog(found, links);
  const isPull = problem === "image-not-loaded" && container;
  const hasRecovered = problem === "crashed" || problem === "oom-killed" && container?.ready;
  const trouble = troubleOf(pod, {
    ...{ problem, title, detail, fix },
    object: nameOfReplicas(pod, counted2.length),
    subjects: [...replicas.map((one) => one.pod), ...covers],
    needs: needsOf(found, said, cluster, links),
    ...hasRecovered && { until: run?.finishedAt },
    ...logged,
    ...isPull && { ...explainPull({ problem, detail, fix }, container, pod, cluster), sameAs: container.image },
    ...ABOUT_ITS_REFERENCES.includes(problem) && withDeadEnd(found, cluster, links)
  });
  const asks = problem === "unschedulable" ? whatItAsks(pod, detail) : void 0;
  return asJob({ ...trouble, detail: andAlso(trouble.detail, asks) }, pod, cluster);
}
function whatItAsks({ containers, traits }, detail) {
  const requests = containers.flatMap((container) => container.requests ?? []).join("; ");
  if (detail.includes("Insufficient") && requests) return `It requests ${quoted(requests)}.`;
  return detail.includes("selector") && traits?.nodeSelector ? `It selects ${quoted(traits.nodeSelector)}.` : void 0;
}
function podTroubles(cluster, links) {
  const problems = unfinishedPods(cluster.state.pods).flatMap((pod) => allProblemsOf(pod, cluster, links));
  return byReplicas(problems).map((replicas) => fold2(replicas, cluster, links));
}

// src/inspect/judge.ts
var NODE_EPISODES = {
  NodeNotReady: ["node-not-ready", "stopped being ready"],
  NodeHasDiskPressure: ["node-pressure", "reported DiskPressure"],
  NodeHasInsufficientMemory: ["node-pressure", "reported MemoryPressure"]
};
function foundationTroubles(cluster) {
  const present = foundationProblems(cluster).map((finding) => ({
    ...finding,
    subjects: [cluster.named(finding.object) ?? []].flat()
  }));
  const recovered = cluster.nodes.filter((node) => !present.some(({ subjects }) => subjects.includes(node)));
  const past = recovered.flatMap((node) => {
    const event = cluster.eventsOf(node).findLast(({ reason }) => Object.hasOwn(NODE_EPISODES, reason));
    const [problem, state] = NODE_EPISODES[event?.reason ?? ""] ?? [];
    if (!event || !problem || !saysItIsWell(node) || cluster.isBeforeTheJob(event.lastSeen)) return [];
    const detail = `It ${state} at ${clock(event.lastSeen)}, and has recovered.`;
    return troubleOf(node, {
      problem,
      detail,
      fix: `Read \`${node.name}/kubelet.log\` around that time.`,
      until: event.lastSeen
    });
  });
  return [...present, ...past];
}
function creationTroubles(cluster) {
  return controllerProblems(cluster).flatMap((finding) => {
    const object = cluster.named(finding.object);
    const hasRecovered = object && object.kind !== "Deployment" && object.kind !== "DaemonSet" && saysItIsWell(object);
    if (!object || hasRecovered || finding.detail.includes("because it is being terminated")) return [];
    return troubleOf(object, { ...finding, detail: factFirst(finding.detail) });
  });
}
function failedBeforeDeletion(object) {
  const { level, since = "" } = complaintOf(object) ?? {};
  return !isPod(object) && level === "failed" && Date.parse(since) < Date.parse(object.deletion?.since ?? "");
}
function troublesOf(cluster, links) {
  const particular = [
    ...foundationTroubles(cluster),
    ...creationTroubles(cluster),
    ...podTroubles(cluster, links),
    ...webhookTroubles(cluster, links),
    ...deletionTroubles(cluster, links)
  ];
  const spokenFor = new Set(particular.flatMap(({ subjects, until, gone }) => until && !gone ? [] : subjects));
  const judge2 = new ObjectJudge(cluster, links);
  const general = cluster.all.filter((object) => object.deletion && isLive(object) ? failedBeforeDeletion(object) : !spokenFor.has(object)).flatMap((object) => {
    const own = object.kind === "Service" && object.group === "" ? serviceTroubles(object, cluster, links) : [];
    return own.length > 0 ? own : judge2.troubleOf(object) ?? [];
  });
  const strays = strayWarnings(cluster).map((event) => ({
    ...describeWarning(event),
    object: event.object,
    lastLines: [],
    subjects: []
  }));
  const troubles = [...particular, ...general, ...strays].map((trouble) => advised(trouble, cluster.state.runner));
  return [...shortages(troubles, cluster), ...troubles];
}
function judgementOf(state, findings) {
  return { headline: headlineOf(state, findings), checked: checkedIn(state), findings };
}
function judge(state) {
  const cluster = new Cluster(state);
  const links = new Links(cluster);
  return judgementOf(state, causesFirst(troublesOf(cluster, links), cluster, links));
}
function judgeStored(stored) {
  if ("objects" in stored) return { state: stored, ...judge(stored) };
  const state = upgraded(stored);
  return { state, ...judgementOf(state, findingsOfFormat1(state)) };
}

export {
  isLive,
  Cluster,
  judge,
  judgeStored
};
