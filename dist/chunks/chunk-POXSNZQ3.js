import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MAX_ALIASES,
  MAX_CONFIG_BYTES,
  MAX_EXPANDED_CHARACTERS,
  MAX_NODES,
  didYouMean,
  quoted,
  resolveInputPath
} from "./chunk-PDFGXTUC.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  messageOf
} from "./chunk-DZEALG4R.js";
import {
  decodeText
} from "./chunk-KF4TA52Q.js";
import {
  parseImageReference
} from "./chunk-EYIFVPTU.js";
import {
  failure,
  firstControlPlane
} from "./chunk-DNMGOZCY.js";
import {
  require_semver
} from "./chunk-2N5O72FK.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/plan/tuning.ts
var import_semver = __toESM(require_semver(), 1);
var import_yaml = __toESM(require_dist(), 1);
var MARK = "# kind-setup start-up tuning\n";
var KUBEADM_PATCH_FOLDER = "/kind/manifests";
var KUBELET_RESTART = "kubelet-finalize";
function usersPatches(config) {
  const texts = [config, ...config.nodes].flatMap((owner) => [
    ...owner.kubeadmConfigPatches ?? [],
    ...(owner.kubeadmConfigPatchesJSON6902 ?? []).map(({ patch }) => patch ?? "")
  ]);
  return texts.join("\n");
}
function ourPatches(config) {
  return (config.kubeadmConfigPatches ?? []).filter((patch) => patch.startsWith(MARK)).join("");
}
function component(extraArgs) {
  return Object.keys(extraArgs).length > 0 ? { extraArgs } : void 0;
}
function withTuning(config, kubernetesVersion) {
  const theirs = usersPatches(config);
  const since = (first) => import_semver.default.gte(import_semver.default.coerce(kubernetesVersion) ?? first, first);
  const group = (applies, flags) => applies && !Object.keys(flags).some((flag) => theirs.includes(flag)) ? flags : {};
  const alone = config.nodes.filter(({ role }) => role === "control-plane").length === 1;
  const localEtcd = !/\bexternal"?:|\/etcd\/external/.test(theirs);
  const etcd = component({
    // Kubernetes 1.22 brought etcd 3.5.
    ...group(localEtcd && since("1.22.0"), { "unsafe-no-fsync": "true" }),
    ...group(localEtcd && alone, { "heartbeat-interval": "20", "election-timeout": "100" })
  });
  const noElection = group(alone, { "leader-elect": "false" });
  const clientRate = group(true, { "kube-api-qps": "500", "kube-api-burst": "1000" });
  const patches = [
    {
      kind: "ClusterConfiguration",
      etcd: etcd && { local: etcd },
      controllerManager: component({ ...noElection, ...clientRate }),
      scheduler: component(noElection)
    }
  ];
  if (kubernetesVersion && since("1.32.0") && !/\bpatches\b/.test(theirs)) {
    patches.push({ kind: "InitConfiguration", patches: { directory: KUBEADM_PATCH_FOLDER } });
  }
  if (kubernetesVersion && since("1.23.0") && !theirs.includes("skipPhases")) {
    const kinds = ["preflight", ...config.networking?.kubeProxyMode === "none" ? ["addon/kube-proxy"] : []];
    patches.push({ kind: "InitConfiguration", skipPhases: [...kinds, KUBELET_RESTART] });
  }
  const ours = patches.map((patch) => MARK + (0, import_yaml.stringify)(patch));
  return { ...config, kubeadmConfigPatches: [...ours, ...config.kubeadmConfigPatches ?? []] };
}
function isTuned(config) {
  return ourPatches(config) !== "";
}
function withoutTuning(config) {
  return { ...config, kubeadmConfigPatches: config.kubeadmConfigPatches?.filter((patch) => !patch.startsWith(MARK)) };
}
function blamedSetting(config, { subject, detail }) {
  const ours = ourPatches(config);
  const named = `${subject ?? ""} ${detail}`;
  if (ours.includes(KUBEADM_PATCH_FOLDER) && /corednsdeployment|patch(es)? .{0,40}\/kind\/manifests/i.test(named)) {
    return "corednsdeployment";
  }
  const words = named.split(/[^a-z-]+/).map((word) => word.replace(/^-+/, ""));
  const flags = [...ours.matchAll(/^ +([a-z-]+): "/gm)].flatMap((match) => match[1] ?? []);
  const phases = ours.includes(KUBELET_RESTART) ? [KUBELET_RESTART] : [];
  return [...flags, ...phases].find((setting) => words.includes(setting));
}

// src/plan/config/decode.ts
var import_yaml6 = __toESM(require_dist(), 1);

// src/plan/config/document.ts
var import_yaml4 = __toESM(require_dist(), 1);

// src/plan/config/scalars.ts
var import_yaml2 = __toESM(require_dist(), 1);
function isPlain(node2) {
  return node2.type === "PLAIN" && node2.tag !== "tag:yaml.org,2002:str";
}
function isNull(node2) {
  return (0, import_yaml2.isScalar)(node2) ? isPlain(node2) && /^(?:~|null|Null|NULL|)$/.test(textOf(node2)) : !node2;
}
function textOf(node2) {
  return node2.source ?? "";
}
function booleanOf(node2) {
  const text = textOf(node2);
  if (/^(?:y|Y|yes|Yes|YES|on|On|ON)$/.test(text)) return true;
  if (/^(?:n|N|no|No|NO|off|Off|OFF)$/.test(text)) return false;
  return strictBooleanOf(node2);
}
function strictBooleanOf(node2) {
  const text = textOf(node2);
  return isPlain(node2) && /^(?:true|True|TRUE|false|False|FALSE)$/.test(text) ? /^t/i.test(text) : void 0;
}
function integerOf(node2) {
  const [, sign, digits] = /^([+-]?)(\d[\w.+]*)$/.exec(textOf(node2)) ?? [];
  if (!isPlain(node2) || digits === void 0) return void 0;
  const value = Number(digits.replaceAll("_", "").replace(/^0(?=[0-7]+$)/, "0o"));
  if (!Number.isSafeInteger(value)) return void 0;
  return sign === "-" ? 0 - value : value;
}
function guessedValueOf(node2) {
  const text = textOf(node2);
  const isNumber = isPlain(node2) && Number.isFinite(Number(text)) && String(Number(text)) === text;
  return strictBooleanOf(node2) ?? (isNumber ? Number(text) : text);
}

// src/plan/config/yaml.ts
var import_yaml3 = __toESM(require_dist(), 1);
var MAX_REPARSED_CHARACTERS = 1024 * 1024;
var DEEP_INDENT = " ".repeat(40);
function parseYaml(text, options) {
  const original = parse(text, options);
  const lines = text.split("\n");
  let parsed = original;
  let size = text.length;
  for (let reparsed = size; reparsed <= MAX_REPARSED_CHARACTERS; reparsed += size) {
    const error = parsed.documents[0]?.errors[0];
    if (!error) return parsed;
    const index = underIndentedLine(error, parsed, lines);
    if (index === void 0) break;
    lines[index] = DEEP_INDENT + lines[index];
    const repaired = lines.join("\n");
    size = repaired.length;
    parsed = parse(repaired, options);
  }
  return original;
}
function parse(text, options) {
  const lineCounter = new import_yaml3.LineCounter();
  const lenient = { strict: false, uniqueKeys: false, prettyErrors: false, logLevel: "error" };
  const documents = (0, import_yaml3.parseAllDocuments)(text, { ...options, ...lenient, lineCounter });
  return { documents, lineAt: (offset) => lineCounter.linePos(offset).line || 1 };
}
function underIndentedLine(error, { lineAt }, lines) {
  const isFlow = error.code === "BAD_INDENT" && error.message.startsWith("Flow");
  const isQuote = error.code === "MISSING_CHAR" && error.message.includes("quote");
  if (!isFlow && !isQuote) return void 0;
  if (error.pos[0] >= lines.join("\n").trimEnd().length) return void 0;
  const from = lineAt(error.pos[0]) - (isFlow ? 1 : 0);
  const index = lines.findIndex((line, position) => position >= from && line.trim() !== "");
  return index < 0 || lines[index]?.startsWith(DEEP_INDENT) ? void 0 : index;
}

// src/plan/config/document.ts
var ConfigDocument = class {
  root;
  lineAt;
  targets = /* @__PURE__ */ new Map();
  objections;
  aliasesFollowed = 0;
  characters = 0;
  constructor(text, objections) {
    this.objections = objections;
    const { documents, lineAt } = parseYaml(text, { schema: "failsafe" });
    this.lineAt = lineAt;
    const [document, ignored] = documents.filter(({ contents, errors }) => !isNull(contents) || errors.length > 0);
    const error = document?.errors[0];
    if (error) {
      const line = lineAt(error.pos[0]);
      const isPasted = text.split("\n")[line - 1]?.includes("\xA0");
      const hint = isPasted ? " This line has a no-break space: replace it with a plain one." : "";
      this.stop(`not valid YAML: ${error.message}.${hint}`, line);
    }
    if (ignored) {
      objections.warn(
        "kind reads only the first YAML document, so this one has no effect.",
        this.lineOf(ignored.contents)
      );
    }
    this.root = document?.contents;
    const anchors = /* @__PURE__ */ new Map();
    (0, import_yaml4.visit)(document ?? null, {
      Node: (_, node2) => {
        if ((0, import_yaml4.isAlias)(node2)) this.targets.set(node2, anchors.get(node2.source));
        else if (node2.anchor) anchors.set(node2.anchor, node2);
      }
    });
  }
  lineOf(node2) {
    return this.lineAt(node2?.range?.[0] ?? 0);
  }
  /** The node itself, or the one that an alias stands for. */
  follow(node2) {
    const target = (0, import_yaml4.isAlias)(node2) ? this.targets.get(node2) : node2;
    if ((0, import_yaml4.isAlias)(node2)) {
      if (!target) this.stop(`the alias ${quoted(`*${node2.source}`)} has no anchor before it.`, this.lineOf(node2));
      if (++this.aliasesFollowed > MAX_ALIASES) {
        this.stop(`too many YAML aliases: the limit is ${MAX_ALIASES}, once expanded.`, this.lineOf(node2));
      }
    }
    this.characters += 1 + ((0, import_yaml4.isScalar)(target) ? textOf(target).length : 0);
    if (this.characters > MAX_EXPANDED_CHARACTERS) {
      this.stop(`its aliases expand past the limit of ${MAX_EXPANDED_CHARACTERS} characters.`, this.lineOf(node2));
    }
    return target;
  }
  /** A mapping's own keys win over merged ones, and an earlier merge wins over a later. */
  entries(map2) {
    const entries = /* @__PURE__ */ new Map();
    const merged = [];
    for (const pair of map2.items) {
      const line = this.lineOf(pair.key);
      const key = this.follow(pair.key);
      if (!(0, import_yaml4.isScalar)(key)) this.stop("a key must be plain text. Is there a {{ template }} that was not filled in?", line);
      const name = textOf(key);
      if (name === "<<" && key.type === "PLAIN") merged.push(...this.mergedEntries(pair.value, line));
      else if (entries.has(name)) this.objections.refuse("config-invalid", `${quoted(name)} is set twice.`, line);
      else entries.set(name, { line, value: pair.value });
    }
    for (const [name, entry] of merged.flat()) if (!entries.has(name)) entries.set(name, entry);
    return entries;
  }
  mergedEntries(value, line) {
    return ((0, import_yaml4.isSeq)(value) ? value.items : [value]).map((item) => {
      const map2 = this.follow(item);
      if (!(0, import_yaml4.isMap)(map2)) this.stop('"<<" needs a mapping, or a list of mappings.', line);
      return [...this.entries(map2)];
    });
  }
  stop(message, line) {
    throw this.objections.fatal("config-invalid", message, line);
  }
};

// src/plan/config/schema.ts
var string = { type: "string" };
var boolean = { type: "boolean" };
var integer = { type: "integer" };
var list = (of) => ({ type: "list", of });
var map = (of) => ({ type: "map", of });
var struct = (fields) => ({ type: "struct", fields });
var kubeadmPatches = {
  kubeadmConfigPatches: list(string),
  kubeadmConfigPatchesJSON6902: list(struct({ group: string, version: string, kind: string, patch: string }))
};
var node = struct({
  role: { type: "string", choices: ["control-plane", "worker"] },
  image: string,
  labels: map(string),
  extraMounts: list(
    struct({
      containerPath: string,
      hostPath: string,
      readOnly: boolean,
      selinuxRelabel: boolean,
      propagation: { type: "string", choices: ["None", "HostToContainer", "Bidirectional"] }
    })
  ),
  extraPortMappings: list(
    struct({
      containerPort: integer,
      hostPort: integer,
      listenAddress: string,
      protocol: { type: "string", choices: ["TCP", "UDP", "SCTP"], upperCase: true }
    })
  ),
  ...kubeadmPatches
});
var CLUSTER = struct({
  kind: string,
  apiVersion: string,
  name: string,
  nodes: list(node),
  networking: struct({
    ipFamily: string,
    apiServerPort: integer,
    apiServerAddress: string,
    podSubnet: string,
    serviceSubnet: string,
    disableDefaultCNI: boolean,
    kubeProxyMode: { type: "string", choices: ["iptables", "ipvs", "nftables", "none"] },
    dnsSearch: { ...list(string), since: "v0.18.0" }
  }),
  featureGates: map(boolean),
  runtimeConfig: map(string),
  ...kubeadmPatches,
  containerdConfigPatches: list(string),
  containerdConfigPatchesJSON6902: list(string)
});
function homeOf(field, shape = CLUSTER, path = "") {
  if (shape.type === "list") return homeOf(field, shape.of, `${path}[]`);
  if (shape.type !== "struct") return void 0;
  const prefix = path ? `${path}.` : "";
  if (Object.hasOwn(shape.fields, field)) return path || "the top level";
  return Object.entries(shape.fields).map(([name, child]) => homeOf(field, child, prefix + name)).find(Boolean);
}

// src/plan/config/decode.ts
var API_VERSION = "kind.x-k8s.io/v1alpha4";
var ANY = { type: "any" };
var EXPECTED = {
  string: "text",
  boolean: "true or false, without quotes",
  integer: "a whole number, without quotes",
  list: "a list",
  map: "a mapping",
  struct: "a mapping",
  any: "a value"
};
function decodeConfig(source, objections) {
  try {
    return new Decoder(source, objections).decodeCluster();
  } catch (error) {
    throw error instanceof RangeError ? objections.fatal("config-invalid", "the YAML is nested too deeply.", 1) : error;
  }
}
var Decoder = class {
  doubtfulFields = [];
  document;
  lines;
  objections;
  constructor(source, objections) {
    this.document = new ConfigDocument(source.text, objections);
    this.lines = source.lines;
    this.objections = objections;
  }
  decodeCluster() {
    const { root } = this.document;
    if (!(0, import_yaml6.isMap)(root)) {
      const message = `this is not a kind config, which starts with "kind: Cluster" and "apiVersion: ${API_VERSION}".`;
      throw this.objections.fatal("config-invalid", message, this.document.lineOf(root));
    }
    this.checkHeader(root);
    const config = this.decode(root, CLUSTER, "");
    const nodes = (config.nodes ?? []).map((node2) => ({ role: "control-plane", ...node2 }));
    return { config: { ...config, nodes }, doubtfulFields: this.doubtfulFields };
  }
  /** Under another header the fields are another type's, and objecting to each would bury the cause. */
  checkHeader(root) {
    const entries = this.document.entries(root);
    for (const [field, expected] of Object.entries({ apiVersion: API_VERSION, kind: "Cluster" })) {
      const entry = entries.get(field);
      const value = this.document.follow(entry?.value);
      const text = (0, import_yaml6.isScalar)(value) ? textOf(value) : "";
      if (text === expected) continue;
      const problem = text ? `kind does not read ${field} ${quoted(text)}` : `${field} is missing`;
      this.objections.refuse(
        "config-invalid",
        `${problem}. Write "${field}: ${expected}".`,
        entry?.line ?? this.document.lineOf(root)
      );
    }
    this.objections.throwIfRefused();
  }
  /** `undefined` for a null, and for a value that was refused. */
  decode(written, shape, path) {
    const node2 = this.document.follow(written);
    if (isNull(node2)) return void 0;
    const value = (0, import_yaml6.isScalar)(node2) ? this.decodeScalar(node2, shape, path) : this.decodeCollection(node2, shape, path);
    if (value === void 0) {
      const found = (0, import_yaml6.isScalar)(node2) ? quoted(textOf(node2)) : (0, import_yaml6.isSeq)(node2) ? "a list" : "a mapping";
      const hint = /Patches\.\d+$/.test(path) ? ' Start a patch with "- |".' : "";
      this.refuse(path, `${path} must be ${EXPECTED[shape.type]}, but is ${found}.${hint}`);
    }
    return value;
  }
  decodeScalar(node2, shape, path) {
    if (shape.type === "any") return guessedValueOf(node2);
    if (shape.type === "boolean") return booleanOf(node2);
    if (shape.type === "integer") return integerOf(node2);
    if (shape.type !== "string") return void 0;
    const text = shape.upperCase ? textOf(node2).toUpperCase() : textOf(node2);
    if (text.includes("\uFFFD")) this.refuse(path, `${path} is not valid UTF-8. Save the file as UTF-8.`);
    if (shape.choices && text !== "" && !shape.choices.includes(text)) {
      this.refuse(path, `${path} is ${quoted(textOf(node2))}. Accepted: ${shape.choices.join(", ")}.`);
    }
    return text;
  }
  decodeCollection(node2, shape, path) {
    const of = "of" in shape ? shape.of : ANY;
    if ((0, import_yaml6.isSeq)(node2) && (shape.type === "list" || shape.type === "any")) {
      const items = [];
      for (const item of node2.items) {
        this.lines[`${path}.${items.length}`] = this.document.lineOf(item);
        const value = this.decode(item, of, `${path}.${items.length}`);
        if (value !== void 0) items.push(value);
      }
      return items;
    }
    if (!(0, import_yaml6.isMap)(node2) || !["map", "struct", "any"].includes(shape.type)) return void 0;
    const entries = [...this.document.entries(node2)].flatMap(([name, { line, value }]) => {
      const childPath = path ? `${path}.${name}` : name;
      this.lines[childPath] = line;
      if (shape.type !== "struct") {
        return [[name, this.decode(value, of, childPath) ?? (of.type === "any" ? null : of.type === "string" && "")]];
      }
      const decoded = this.decode(value, this.fieldShape(shape.fields, name, childPath), childPath);
      return decoded === void 0 || decoded === "" ? [] : [[name, decoded]];
    });
    return Object.fromEntries(entries);
  }
  fieldShape(fields, name, path) {
    const shape = Object.hasOwn(fields, name) ? fields[name] : void 0;
    if (shape?.since) this.doubtfulFields.push({ path, since: shape.since, description: path });
    if (shape) return shape;
    const home = homeOf(name);
    const hint = home ? ` It belongs in ${home}: check its indentation.` : didYouMean(name, Object.keys(fields));
    this.doubtfulFields.push({ path, description: `unknown field ${quoted(path)}.${hint}` });
    return ANY;
  }
  refuse(path, message) {
    this.objections.refuse("config-invalid", message, this.lines[path]);
  }
};

// src/plan/objections.ts
var MAX_LISTED = 10;
var Objections = class {
  warnings = [];
  refusals = [];
  seen = /* @__PURE__ */ new Set();
  source;
  textLines;
  constructor(source) {
    this.source = source;
  }
  /**
   * The line of a dotted path, or of its nearest parent that the user wrote.
   * With `text`, the first line from there that holds it: a place inside a patch.
   */
  lineOf(path, text) {
    const line = this.source?.lines[path];
    if (line === void 0) return path.includes(".") ? this.lineOf(path.slice(0, path.lastIndexOf("."))) : void 0;
    if (text === void 0) return line;
    this.textLines ??= this.source?.text.split("\n") ?? [];
    for (let index = line - 1; index < this.textLines.length; index++) {
      if (this.textLines[index]?.includes(text)) return index + 1;
    }
    return line;
  }
  locate(line) {
    return line === void 0 ? void 0 : { ...this.source?.file && { file: this.source.file }, line };
  }
  warn(message, line) {
    const warning = this.ifNew(message, line);
    if (warning && this.warnings.length < MAX_LISTED) this.warnings.push(warning);
  }
  refuse(cause, message, line) {
    const refusal = this.ifNew(message, line);
    if (refusal) this.refusals.push({ ...refusal, cause });
  }
  /** The failure to throw for a refusal after which nothing more can be checked. */
  fatal(cause, message, line) {
    this.refuse(cause, message, line);
    return this.failure();
  }
  throwIfRefused() {
    if (this.refusals.length > 0) throw this.failure();
  }
  /** Has the first refusal's cause and line, and lists the others too. */
  failure() {
    const { cause = "config-invalid", config } = this.refusals[0] ?? {};
    const messages = this.refusals.slice(0, MAX_LISTED).map((refusal) => refusal.message);
    if (this.refusals.length > MAX_LISTED) messages.push(`And ${this.refusals.length - MAX_LISTED} more.`);
    return failure(cause, messages.join("\n"), config && { config });
  }
  /** An anchor, or a patch for the whole cluster, brings the same line up once for each node. */
  ifNew(text, line) {
    const config = this.locate(line);
    const message = config ? `${config.file ?? "The inline config"}, line ${config.line}: ${text}` : text;
    if (this.seen.has(message)) return void 0;
    this.seen.add(message);
    return config ? { message, config } : { message };
  }
};

// src/plan/config/mounts.ts
var import_node_path = __toESM(require_path(), 1);
var KINDS_OWN = [
  ["/tmp", "tmpfs"],
  ["/run", "tmpfs"],
  ["/lib/modules", describe({ hostPath: "/lib/modules", containerPath: "/lib/modules", readOnly: true })]
];
function withAbsoluteMounts(node2, workspace) {
  if (!node2.extraMounts) return node2;
  const extraMounts = node2.extraMounts.map(({ hostPath = "", ...mount }) => ({
    hostPath: (0, import_node_path.isAbsolute)(hostPath) ? hostPath : (0, import_node_path.resolve)(workspace, hostPath),
    ...mount
  }));
  return { ...node2, extraMounts };
}
function checkMounts(node2, index, objections) {
  const mounted = new Map(KINDS_OWN);
  node2.extraMounts?.forEach((mount, position) => {
    const path = `nodes.${index}.extraMounts.${position}`;
    const { containerPath = "", hostPath } = mount;
    const refuse = (field, message) => objections.refuse("mount-invalid", `${path}.${field} ${message}`, objections.lineOf(`${path}.${field}`));
    if (hostPath.includes(":", "C:".length)) {
      refuse("hostPath", `is ${quoted(hostPath)}, and the engine cannot mount a path with ":" in it.`);
    }
    const target = import_node_path.posix.resolve("/", containerPath);
    if (!containerPath.startsWith("/") || target === "/") {
      return refuse("containerPath", `is ${quoted(containerPath)}. Accepted: an absolute path other than "/".`);
    }
    if ((mounted.get(target) ?? describe(mount)) !== describe(mount)) {
      const by = KINDS_OWN.some(([own]) => own === target) ? "kind" : "an earlier entry";
      refuse("containerPath", `is ${quoted(containerPath)}, which ${by} already mounts. Choose another path.`);
    }
    mounted.set(target, describe(mount));
  });
}
function describe({ hostPath, readOnly = false, selinuxRelabel = false, propagation = "None" }) {
  return JSON.stringify([hostPath, readOnly, selinuxRelabel, propagation]);
}

// src/plan/config/source.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path2 = __toESM(require_path(), 1);
function readConfigSource(config, workspace) {
  const value = config.trim();
  if (/[\r\n]|^\{|^\w+: /.test(value)) {
    checkSize("The inline config", Buffer.byteLength(config));
    return { text: normalise(config), lines: {} };
  }
  const path = resolveInputPath(workspace, value);
  return {
    file: (0, import_node_path2.relative)(workspace, path).replaceAll(import_node_path2.sep, "/"),
    text: normalise(decodeText(read(path, value))),
    lines: {}
  };
}
function read(path, asGiven) {
  const unreadable = (reason, fix) => failure("config-invalid", `config: ${quoted(asGiven)} ${reason}.`, { fix });
  if (asGiven.includes("://")) {
    throw unreadable("is a URL", "Download the config in an earlier step and give its path, or write it inline.");
  }
  const attempt = (work) => {
    try {
      return work();
    } catch (error) {
      throw error.code === "ENOENT" ? unreadable(
        `does not exist (looked for ${path})`,
        "Give a path relative to the workspace, and run actions/checkout before this step."
      ) : unreadable(`cannot be read: ${messageOf(error)}`, "Give the path of a file that the runner's user can read.");
    }
  };
  const stats = attempt(() => (0, import_node_fs.statSync)(path));
  if (!stats.isFile()) throw unreadable("is not a file", "Give the path of the YAML file itself.");
  checkSize(asGiven, stats.size);
  return attempt(() => (0, import_node_fs.readFileSync)(path));
}
function checkSize(name, bytes) {
  if (bytes <= MAX_CONFIG_BYTES) return;
  throw failure("config-invalid", `${name} is too large: ${bytes} bytes, and the limit is ${MAX_CONFIG_BYTES}.`, {
    fix: "Check that this is the kind config. Large files belong in extraMounts."
  });
}
function normalise(text) {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

// src/plan/config/load.ts
function loadConfig(settings) {
  const source = settings.config === void 0 ? void 0 : readConfigSource(settings.config, settings.workspace);
  const objections = new Objections(source);
  const { config, doubtfulFields } = source ? decodeConfig(source, objections) : { config: { kind: "Cluster", apiVersion: API_VERSION, nodes: [] }, doubtfulFields: [] };
  const nodes = listNodes(config.nodes, settings, objections).map((node2, index) => {
    const image = settings.nodeImage ?? node2.image;
    if (image !== void 0 && !parseImageReference(image)) {
      const path = `nodes.${index}.image`;
      const message = `${path} is ${quoted(image)}, which is not an image reference.`;
      throw objections.fatal("config-invalid", message, objections.lineOf(path));
    }
    return withAbsoluteMounts(image ? { ...node2, image } : node2, settings.workspace);
  });
  return { config: { ...config, nodes }, doubtfulFields, source, objections };
}
function listNodes(listed, { controlPlanes, workers }, objections) {
  const repeat = (role, length) => Array.from({ length }, () => ({ role }));
  if (listed.length === 0) {
    const nodes = [...repeat("control-plane", controlPlanes ?? 1), ...repeat("worker", workers ?? 0)];
    if (nodes.length <= MAX_NODES) return nodes;
    throw objections.fatal(
      "input-invalid",
      `control_planes and workers come to ${nodes.length} nodes. The limit is ${MAX_NODES}.`
    );
  }
  const line = objections.lineOf("nodes");
  if (listed.length > MAX_NODES) {
    throw objections.fatal("config-invalid", `there are ${listed.length} nodes. The limit is ${MAX_NODES}.`, line);
  }
  if (firstControlPlane(listed) < 0) {
    throw objections.fatal("config-invalid", 'there must be at least one node with "role: control-plane".', line);
  }
  if (controlPlanes !== void 0 || workers !== void 0) {
    objections.warn("the config lists its nodes, so the control_planes and workers inputs are ignored.", line);
  }
  return listed;
}

export {
  KUBEADM_PATCH_FOLDER,
  withTuning,
  isTuned,
  withoutTuning,
  blamedSetting,
  checkMounts,
  parseYaml,
  API_VERSION,
  Objections,
  loadConfig
};
