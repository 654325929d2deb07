import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  redactorOf
} from "./chunk-TCBBA66N.js";
import {
  Cluster,
  judge
} from "./chunk-IJMJMX5S.js";
import {
  messageOf,
  orWarn
} from "./chunk-DZEALG4R.js";
import {
  MAX_FILES,
  annotationText,
  blocks,
  code,
  codeBlock,
  configPlace,
  evidenceLines,
  factItems,
  fileAllowance,
  inline,
  limited,
  link,
  list,
  paragraph,
  quote,
  readRedacted,
  safeFiles,
  whatFailed
} from "./chunk-3VMFNVBV.js";
import {
  causeUrl,
  describeFinding,
  indented,
  pastnessOf,
  titleOf
} from "./chunk-ZLBNYALI.js";
import {
  CLUSTER_FOLDER,
  DIAGNOSIS_FILE,
  FORMAT_VERSION,
  HOST_FILE,
  INPUTS_FILE,
  MANIFEST_FILE,
  PAGE_FILE,
  PLAN_FILE
} from "./chunk-LF5OP5LB.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  redactJson,
  redactValues
} from "./chunk-TQDFWSLW.js";
import {
  conditionOf,
  isTroubled,
  nameOf
} from "./chunk-3VC5GVN7.js";
import {
  clip,
  duration,
  printable,
  shellWord,
  withoutSplitWords
} from "./chunk-46OQZG46.js";
import {
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/inspect/files.ts
var MAX_COLUMN_WIDTH = 70;
var MAX_PODS_DESCRIBED = 50;
function table(rows) {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, " ") || "-"));
  const widths = (cells[0] ?? []).map(
    (_, column) => Math.min(
      MAX_COLUMN_WIDTH,
      cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)
    )
  );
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
function nodesTable(cluster) {
  const rows = cluster.state.containers.map(({ name, status }) => {
    const node = cluster.find("node", "", name);
    const { version = "", cpu = "", memory = "", taints = "" } = node?.traits ?? {};
    return [name, status, nodeStatus(node), version, cpu, memory, taints];
  });
  return table([["NAME", "CONTAINER", "STATUS", "VERSION", "CPU", "MEMORY", "TAINTS"], ...rows]);
}
function podStatus(pod) {
  if (pod.deletion && !pod.goneAt) return "Terminating";
  const reasonOf2 = ({ waiting, runs }) => waiting?.reason ?? (runs.at(-1)?.stopped ? void 0 : runs.at(-1)?.reason);
  const stopped = pod.containers.find(
    (container) => reasonOf2(container) && !(container.role !== "main" && container.ready)
  );
  return pod.reason ?? (stopped ? `${stopped.role === "main" ? "" : "Init:"}${reasonOf2(stopped)}` : pod.phase ?? "");
}
function podsTable({ pods }) {
  const rows = pods.map((pod) => {
    const lasting = pod.containers.filter(({ role }) => role !== "init");
    const ready = `${lasting.filter((container) => container.ready).length}/${lasting.length}`;
    const restarts = pod.containers.reduce((sum, container) => sum + container.restarts, 0);
    return [pod.namespace, pod.name, ready, podStatus(pod), restarts, pod.createdAt, pod.node, pod.goneAt ?? ""];
  });
  return table([["NAMESPACE", "NAME", "READY", "STATUS", "RESTARTS", "CREATED", "NODE", "GONE"], ...rows]);
}
function eventsTable(events) {
  const rows = events.map(({ lastSeen, type, reason, count, object, message }) => [
    lastSeen,
    type,
    reason,
    count,
    object,
    message
  ]);
  return table([["LAST SEEN", "TYPE", "REASON", "COUNT", "OBJECT", "MESSAGE"], ...rows]);
}
function conditionLines({ conditions }) {
  return conditions.map(
    ({ type, status, reason, message }) => [`${type}=${status}`, reason, message].filter(Boolean).join(" ")
  );
}
function statusOf(object) {
  const { goneAt, deletion, phase, reason, message, replicas, unobserved } = object;
  const facts = [
    goneAt ? `gone at ${goneAt}` : deletion && `terminating since ${deletion.since}, finalizers [${deletion.finalizers.join()}]`,
    [phase, reason, message].filter(Boolean).join(" "),
    replicas && `${replicas.ready}/${replicas.wanted} ready`,
    unobserved === "spec" && "status is older than spec",
    ...conditionLines(object),
    deletion?.says
  ];
  return facts.filter(Boolean).join("; ");
}
function objectsTable({ all }) {
  const rows = all.map((object) => [
    [object.kind, object.group].filter(Boolean).join("."),
    object.namespace,
    object.name,
    statusOf(object)
  ]);
  const sorted = rows.map((row) => ({ row, key: row.join(" ") })).sort((a, b) => a.key < b.key ? -1 : 1);
  return table([["KIND", "NAMESPACE", "NAME", "STATUS"], ...sorted.map(({ row }) => row)]);
}
function runnerTable({ runner }) {
  const mebibytes = (bytes) => bytes === void 0 ? "" : Math.round(bytes / 1024 ** 2);
  const rows = runner.samples.map(({ at, diskFree, memoryFree, load }) => [
    at,
    mebibytes(diskFree),
    mebibytes(memoryFree),
    load?.toFixed(1) ?? ""
  ]);
  return table([["TIME", "DISK FREE (MiB)", "MEMORY FREE (MiB)", "LOAD"], ...rows]);
}
function describeRun({ number, startedAt, finishedAt, exitCode, reason, message, stopped }) {
  const end = exitCode === void 0 ? ["running"] : [`until ${finishedAt}`, stopped ? "stopped" : reason, `exit code ${exitCode}`, message];
  return `Run ${number}: from ${[startedAt, ...end].filter(Boolean).join(", ")}`;
}
function describeContainer({ name, role, image, requests, memoryLimit, waiting, runs }) {
  const facts = {
    Image: image,
    Requests: requests,
    "Memory limit": memoryLimit,
    Waiting: waiting && [waiting.reason, waiting.message].filter(Boolean).join(", ")
  };
  const lines = Object.entries(facts).flatMap(([fact, value]) => value ? [`${fact}: ${value}`] : []);
  return [
    `${role === "main" ? "Container" : "Init container"} ${name}`,
    ...indented([...lines, ...runs.map(describeRun)])
  ];
}
function describePod(pod, cluster) {
  const details = [
    ...conditionLines(pod),
    ...pod.containers.flatMap(describeContainer),
    eventsTable(cluster.eventsOf(pod))
  ];
  return [`${nameOf(pod)} on ${pod.node || "no node"}${pod.goneAt ? " (gone)" : ""}`, ...indented(details)].join("\n");
}
function unhealthy(cluster, { headline, checked, findings }) {
  const onePerWorkload = new Map(cluster.state.pods.filter(isTroubled).map((pod) => [pod.workload, pod]));
  const pods = [...onePerWorkload.values()].sort((a, b) => cluster.timeOf(b) - cluster.timeOf(a)).slice(0, MAX_PODS_DESCRIBED);
  const sections = [
    [headline, ...checked].join("\n"),
    ...findings.map(describeFinding),
    ...pods.map((pod) => describePod(pod, cluster))
  ];
  return `${sections.join("\n\n")}
`;
}
function stateJson(state) {
  const valueOf = (value) => Array.isArray(value) && value.length > 0 ? `[
${value.map((item) => JSON.stringify(item)).join(",\n")}
]` : JSON.stringify(value);
  const fields = Object.entries(state).flatMap(
    ([name, value]) => value === void 0 ? [] : `"${name}": ${valueOf(value)}`
  );
  return `{
${fields.join(",\n")}
}
`;
}
function stateFiles(state, judgement) {
  const cluster = new Cluster(state);
  return {
    "state.json": stateJson(state),
    "nodes.txt": nodesTable(cluster),
    "pods.txt": podsTable(state),
    "objects.txt": objectsTable(cluster),
    "events.txt": eventsTable(state.events),
    "runner.txt": runnerTable(state),
    "unhealthy.txt": unhealthy(cluster, judgement)
  };
}

// src/bundle/publish.ts
var import_node_path3 = __toESM(require_path(), 1);

// src/bundle/write/stage.ts
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_path(), 1);

// src/bundle/write/log-files.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
function reasonOf(error) {
  return `could not be copied (${error.code ?? String(error)})`;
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
          queue.push({ path: Buffer.concat([path, Buffer.from(import_node_path.sep), child]), name: childName });
        }
      } else if (stats.isFile() && name) {
        listing.files.push({ path, name, size: stats.size });
      } else {
        listing.omitted.push({ file: name || ".", reason: stats.isSymbolicLink() ? "a link" : "not a regular file" });
      }
    } catch (error) {
      const { code: code2 } = error;
      if (code2 !== "ENOENT") listing.omitted.push({ file: name || ".", reason: reasonOf(error) });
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

// src/bundle/write/stage.ts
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
  async function write(name, text) {
    await (0, import_promises2.mkdir)((0, import_node_path2.dirname)((0, import_node_path2.join)(folder, name)), { recursive: true });
    await (0, import_promises2.writeFile)((0, import_node_path2.join)(folder, name), text);
    names.add(name);
  }
  await (0, import_promises2.rm)(folder, { recursive: true, force: true });
  for (const [name, text] of Object.entries(contents.ownFiles)) await write(name, text);
  const listing = await listLogFiles(source);
  const { safe, omitted: unknown } = await safeFiles(listing.files);
  const omitted = [...listing.omitted, ...unknown];
  const wanted = withoutDuplicates(safe, contents.cited).filter(({ name }) => !names.has(name));
  for (const { name } of wanted.splice(MAX_FILES)) omitted.push({ file: name, reason: "too many files" });
  const allowance = fileAllowance(wanted.map(({ size }) => size));
  const cut = [];
  for (const file of wanted) {
    try {
      const isJson = file.name.endsWith(".json");
      const copy = await readRedacted(file, allowance, redact);
      if (!copy) {
        omitted.push({ file: file.name, reason: "binary, so it cannot be redacted" });
        continue;
      }
      const name = unusedName(safeName(redact(file.name)) + (copy.cut && isJson ? ".txt" : ""), names);
      await write(name, copy.text);
      if (copy.cut) cut.push(name);
    } catch (error) {
      omitted.push({ file: file.name, reason: reasonOf(error) });
    }
  }
  const listed = omitted.slice(0, MAX_OMISSIONS_LISTED).map(({ file, reason }) => ({ file: redact(file), reason }));
  await write(MANIFEST_FILE, jsonFile({ ...contents.manifest, cut, omitted: listed }));
  return { folder, files: [...names].map((name) => (0, import_node_path2.join)(folder, name)) };
}

// src/bundle/summary/links.ts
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
function upCommand(logs, { plan, use }) {
  if (logs.kept === "artifact" && (plan ?? use))
    return [`download the logs, then run ${code(`kind-setup up --from ${shellWord(`${logs.name}.zip`)}`)}`];
  if (!plan?.nodes.length) return [];
  const count = (wanted) => plan.nodes.filter(({ role }) => role === wanted).length;
  const file = plan.configSource?.file;
  const shape = file ? [`config=${file}`] : [`control_planes=${count("control-plane")}`, `workers=${count("worker")}`];
  const words = [`version=${plan.kindVersion}`, `node_image=${plan.nodeImage}`, ...shape];
  return [code(`kind-setup up ${words.map(shellWord).join(" ")}`)];
}
function renderLinks(logs, cause, facts) {
  const docs = cause === void 0 ? [] : [`**More on this cause:** ${link(code(cause), causeUrl(cause))}`];
  const again = upCommand(logs, facts).map((command) => `**The same cluster on your machine:** ${command}`);
  const page2 = logs.kept === "artifact" && logs.hasPage ? [`**Timeline:** open ${code(PAGE_FILE)} in the logs`] : [];
  return `${list([`**Logs:** ${logsLine(logs)}`, ...page2, ...docs, ...again])}

`;
}

// src/bundle/publish.ts
function factFiles({ facts: { plan, host, use } }, redact) {
  const redacted = plan && {
    ...redactValues(plan, redact),
    config: JSON.parse(redactJson(JSON.stringify(plan.config), redact)),
    configSource: plan.configSource && JSON.parse(redactJson(JSON.stringify(plan.configSource), redact))
  };
  return {
    ...redacted && { [PLAN_FILE]: jsonFile(redacted) },
    ...use && { [INPUTS_FILE]: jsonFile(redactValues(use, redact)) },
    ...host && { [HOST_FILE]: jsonFile(redactValues(host, redact)) }
  };
}
async function keepLogs(context, report2, redact) {
  const { log, publisher, settings } = context;
  if (settings.logs === "never") return { kept: "nowhere" };
  let local = { folder: (0, import_node_path3.resolve)(context.folder), redacted: false };
  try {
    const ownFiles = { ...factFiles(context, redact), ...report2.ownFiles };
    const staged = await stageArtifact(local.folder, { ...report2, ownFiles }, redact);
    local = { folder: staged.folder, redacted: true };
    const hasPage = await orWarn(log, `add ${PAGE_FILE} to the logs`, async () => {
      const { addPage } = await import("./in-artifact-G5JVNVJ6.js");
      const { subject, manifest: manifest2 } = report2;
      await addPage(staged, { subject, manifest: manifest2, facts: redactValues(context.facts, redact) }, redact);
      return true;
    });
    const artifact = await publisher.keep(staged, context, report2.manifest.phase, redact);
    if (artifact.isFolder) log.info(`Logs: ${artifact.name}`);
    else if (report2.manifest.outcome !== "failed")
      log.info(`Logs: artifact ${artifact.name} ${artifact.url ?? ""}`.trim());
    return { kept: "artifact", ...artifact, hasPage };
  } catch (error) {
    const reason = clip(redact(messageOf(error)).split("\n")[0] ?? "", 300).replace(/\.$/, "");
    const state = local.redacted ? "redacted" : "not redacted";
    log.warn(
      publisher.addToSummary ? `Could not upload the logs: ${reason}. Until the job ends they are on the runner, ${state}, in ${local.folder}` : `Could not save the logs: ${reason}.`
    );
    return { kept: "runner", folder: local.folder, reason };
  }
}
async function publish(context, report2, redact) {
  const { log, publisher } = context;
  const summarised = await orWarn(
    log,
    "write the job summary",
    () => publisher.addToSummary?.(report2.summary).then(() => true)
  );
  const logs = await keepLogs(context, report2, redact);
  if (summarised)
    await orWarn(
      log,
      "finish the job summary",
      () => publisher.addToSummary?.(renderLinks(logs, report2.cause, redactValues(context.facts, redact)))
    );
  return logs.kept === "artifact" ? { isKept: true, artifactUrl: logs.url } : {};
}

// src/bundle/summary/page.ts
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

// src/bundle/summary/cluster.ts
var MAX_FINDINGS = 20;
var MAX_MENTIONED = 50;
var MAX_AFFECTED = 8;
function mention(line) {
  const [, object, rest = ""] = /^(.+?): (.*)$/s.exec(line) ?? [];
  return object ? `${code(object)}: ${inline(rest)}` : inline(line);
}
function findingBlock(finding) {
  const { object, detail, fix, lastLines, affected = [], evidence = [] } = finding;
  const [ours = "", ...quoted] = detail.split("\n");
  const past = pastnessOf(finding);
  return blocks(
    `### ${inline(titleOf(finding))}: ${code(object)}${past ? ` (${inline(past)})` : ""}`,
    inline(ours),
    quoted.length > 0 && quote(code(quoted.join(" "))),
    lastLines.length > 0 && codeBlock(lastLines),
    evidence[0] && `In the artifact: ${code(`${evidence[0].file}:${evidence[0].line}`)}`,
    `**Fix:** ${paragraph(fix)}`,
    affected.length > 0 && blocks("Also affected:", list(limited(affected, MAX_AFFECTED, mention)))
  );
}
function shortly(finding) {
  const past = pastnessOf(finding);
  return mention(`${finding.object}: ${finding.detail.split("\n")[0]}${past ? ` (${past})` : ""}`);
}
function renderCluster({ headline, checked, findings }, facts) {
  const heading = `${findings.length > 0 ? "## \u{1F50E}" : "###"} kind-setup: ${inline(headline.replace(/\.$/, ""))}`;
  const rest = findings.slice(MAX_FINDINGS);
  const body = [
    heading,
    ...findings.slice(0, MAX_FINDINGS).map(findingBlock),
    rest.length > 0 && blocks("### The rest", list(limited(rest, MAX_MENTIONED, shortly))),
    inline(checked.join(" "))
  ];
  return page(body, factItems(facts));
}
function findingAnnotation(first, count) {
  const past = pastnessOf(first);
  const lines = [
    clip(`${titleOf(first)}: ${first.object}${past ? ` (${past})` : ""}`, 400),
    clip(first.detail, 2400),
    `Fix: ${clip(first.fix, 1e3)}`,
    count > 1 && `The job's summary has all ${count} findings.`
  ];
  return lines.filter(Boolean).join("\n");
}

// src/bundle/summary/creation.ts
var MAX_EVIDENCE_LINES = 8;
var MAX_SUSPECTS = 6;
var MAX_ATTEMPTS = 10;
function evidenceBlock({ file, line, text }) {
  return `${code(file)}, line ${line}:
${quote(code(text))}`;
}
function whereItFailed(diagnosis) {
  const { config, confidence } = diagnosis;
  const parts = [
    confidence === "likely" && "The cause is likely, not certain.",
    config && `It comes from ${configPlace(config)}.`,
    whatFailed(diagnosis)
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
    ...limited(evidence, MAX_EVIDENCE_LINES, evidenceBlock),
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

// src/bundle/report.ts
var MAX_FINDINGS_LOGGED = 20;
function forShowing(redact) {
  return (text) => withoutSplitWords(redact(printable(redact(text))));
}
async function report(context, announce) {
  const result = await orWarn(context.log, "finish the report", () => {
    const redact = redactorOf([...context.secrets, ...context.settings.redact], context);
    const announced = announce((data) => redactValues(data, forShowing(redact)));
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
    subject: { diagnosis },
    manifest: manifest(outcome, attempts),
    ownFiles: { [DIAGNOSIS_FILE]: jsonFile(diagnosis) },
    cited: diagnosis.evidence.map(({ file }) => file)
  };
}
function reportFailure(context, diagnosis, attempts) {
  return report(context, (clean) => {
    const shown = clean(diagnosis);
    for (const line of evidenceLines(shown)) context.log.info(line);
    context.log.error(annotationText(shown), `kind-setup: ${shown.cause}`, shown.config);
    return { ...diagnosed("failed", shown, attempts), summary: renderFailure(shown, attempts, clean(context.facts)) };
  });
}
function reportRecovery(context, attempts) {
  return report(context, (clean) => {
    const failure = clean(attempts.findLast(({ diagnosis }) => diagnosis)?.diagnosis);
    if (!failure) return void 0;
    context.log.warn(`The cluster needed ${attempts.length} attempts. The last failure: ${annotationText(failure)}`);
    const summary = renderRecovery(failure, attempts, clean(context.facts));
    return { ...diagnosed("recovered", failure, attempts), summary };
  });
}
function reportInterrupted(context, diagnosis) {
  return report(context, (clean) => {
    const shown = clean(diagnosis);
    context.log.warn(`The step was stopped before the cluster was ready. ${annotationText(shown)}`, shown.config);
    for (const line of evidenceLines(shown)) context.log.info(line);
    return { ...diagnosed("interrupted", shown, []), summary: renderInterruption(shown, clean(context.facts)) };
  });
}
function reportCluster(context, state) {
  return report(context, (clean) => {
    const stored = clean(state);
    const judgement = judge(stored);
    const { headline, checked, findings } = judgement;
    context.log.info([headline, ...checked].join(" "));
    if (findings[0]) context.log.warn(findingAnnotation(findings[0], findings.length));
    for (const finding of findings.slice(0, MAX_FINDINGS_LOGGED)) context.log.info(clip(describeFinding(finding), 8e3));
    const files = Object.entries(stateFiles(stored, judgement));
    return {
      summary: renderCluster(judgement, clean(context.facts)),
      subject: { ...judgement, state: stored },
      manifest: manifest("inspected", []),
      ownFiles: Object.fromEntries(files.map(([name, text]) => [`${CLUSTER_FOLDER}/${name}`, text])),
      cited: findings.flatMap(({ evidence = [] }) => evidence.map(({ file }) => file))
    };
  });
}

export {
  stateFiles,
  forShowing,
  reportFailure,
  reportRecovery,
  reportInterrupted,
  reportCluster
};
