import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  COMMAND_DEADLINE_MS,
  Engine,
  daemonIn
} from "./chunk-H33OS5KW.js";
import {
  outputOf
} from "./chunk-P3LFAEK2.js";
import {
  pause
} from "./chunk-FZRFTGJR.js";
import {
  Analysis
} from "./chunk-AZ4FXNZE.js";
import {
  SetupFailure,
  failure
} from "./chunk-DNMGOZCY.js";
import {
  which
} from "./chunk-TUQEYREJ.js";

// src/engine/find-engine.ts
var START_UP_WAIT_MS = 15e3;
var START_UP_WAIT_OVER_TCP_MS = 35e3;
var PAUSE_MS = 500;
var ARCHITECTURES = { x86_64: "amd64", aarch64: "arm64" };
function dockerFacts(docker) {
  return {
    provider: "docker",
    version: docker.ServerVersion ?? "",
    hostname: docker.Name,
    context: docker.ClientInfo?.Context,
    architecture: ARCHITECTURES[docker.Architecture] ?? docker.Architecture,
    osType: docker.OSType,
    operatingSystem: docker.OperatingSystem,
    kernel: docker.KernelVersion,
    cgroupVersion: docker.CgroupVersion === "2" ? 2 : 1,
    cgroupDriver: docker.CgroupDriver,
    rootless: docker.SecurityOptions?.includes("name=rootless") ?? false,
    storageDriver: docker.Driver,
    containerdImageStore: docker.DriverStatus?.flat().includes("io.containerd.snapshotter.v1") ?? false,
    dataRoot: docker.DockerRootDir,
    cpus: docker.NCPU,
    memoryBytes: docker.MemTotal
  };
}
function podmanFacts({ host, store, version }) {
  return {
    provider: "podman",
    version: version.Version,
    hostname: host.hostname,
    architecture: host.arch,
    osType: host.os,
    operatingSystem: `${host.distribution.distribution} ${host.distribution.version}`,
    kernel: host.kernel,
    cgroupVersion: host.cgroupVersion === "v2" ? 2 : 1,
    cgroupDriver: host.cgroupManager,
    rootless: host.security?.rootless ?? false,
    storageDriver: store.graphDriverName,
    containerdImageStore: false,
    dataRoot: store.graphRoot,
    cpus: host.cpus,
    memoryBytes: host.memTotal
  };
}
async function enginesOnPath({ env }, wanted, deadlineMs = COMMAND_DEADLINE_MS) {
  const commands = providersFor(env, wanted).map(async (provider) => ({
    provider,
    path: await which(provider),
    deadlineMs
  }));
  return (await Promise.all(commands)).filter(({ path }) => path !== "");
}
function providersFor(env, wanted) {
  const kindsChoice = ["docker", "podman"].find((name) => name === env.KIND_EXPERIMENTAL_PROVIDER);
  const chosen = wanted ?? kindsChoice;
  return chosen ? [chosen] : ["docker", "podman"];
}
async function ask(engine) {
  const result = await engine.try(["info", "--format", "{{json .}}"]);
  if (!result.stdout.startsWith('{"') || !result.ok) return result.stderr.trim() || outputOf(result);
  const answer = JSON.parse(result.stdout);
  if ("host" in answer) return podmanFacts(answer);
  return answer.ServerVersion ? dockerFacts(answer) : answer.ServerErrors?.join(" ") ?? result.stderr.trim();
}
function refusalOf({ provider }, answer) {
  const analysis = new Analysis();
  const log = `ERROR: failed to create cluster: failed to get ${provider} info
Command Output: ${answer}`;
  log.split("\n").forEach(analysis.file("create.log"));
  const { cause, confidence, retryable, title, fix, detail } = analysis.conclude();
  const said = `${provider} does not answer: ${answer.slice(-500)}`;
  const unfit = cause === "engine-too-old" || cause === "kind-too-old-for-engine";
  const words = unfit ? `${detail} ${provider} says: ${answer.slice(-500)}` : said;
  return { cause, confidence, retryable, title, fix, detail: words, evidence: [], suspects: [], stage: "start" };
}
async function otherProgram(engine) {
  const said = outputOf(await engine.try(["-v"]));
  return said === "" || /^(?:docker|podman)[\w.-]* version/im.test(said) ? void 0 : said.slice(0, 200);
}
async function awaitAnswer(engine, first, attemptLimitMs) {
  const { env, log, signal } = engine.context;
  const patienceMs = env.DOCKER_HOST?.startsWith("tcp:") ? START_UP_WAIT_OVER_TCP_MS : START_UP_WAIT_MS;
  const giveUpAt = Date.now() + Math.min(patienceMs, attemptLimitMs);
  let answer = first;
  for (let tries = 0; typeof answer === "string"; tries++) {
    const refusal = refusalOf(engine, answer);
    const lasting = refusal.cause !== "runtime-unavailable" || /permission denied/i.test(answer);
    if (lasting || Date.now() > giveUpAt) throw new SetupFailure(refusal);
    if (tries === 0) log.info(`Waiting for ${engine.provider} to answer`);
    await pause(PAUSE_MS, signal);
    answer = await ask(engine);
  }
  return answer;
}
async function findEngine(context, wanted, attemptLimitMs) {
  let absence = failure(
    "runtime-unavailable",
    `There is no ${providersFor(context.env, wanted).join(" or ")} command on PATH.`
  );
  for (const command of await enginesOnPath(context, wanted, Math.min(COMMAND_DEADLINE_MS, attemptLimitMs))) {
    const engine = new Engine(context, command);
    const answer = await ask(engine);
    const isOdd = typeof answer === "string" ? refusalOf(engine, answer).confidence === "likely" : answer.provider === "docker" && /^v?[12]\./.test(answer.version);
    const other = isOdd ? await otherProgram(engine) : void 0;
    if (other === void 0) {
      const facts = typeof answer === "string" ? await awaitAnswer(engine, answer, attemptLimitMs) : answer;
      const daemon = daemonIn({ DOCKER_CONTEXT: facts.context, ...context.env });
      return { engine: new Engine(context, { ...command, provider: facts.provider, daemon }), facts };
    }
    const detail = `${command.path} is another program than ${command.provider}. Asked for its version, it says: ${other}`;
    const fix = `Install Docker or Podman, and check with \`command -v ${command.provider}\` that no other program of that name comes first on PATH.`;
    absence = failure("runtime-unavailable", detail, { fix, stage: "start" });
  }
  throw absence;
}

export {
  enginesOnPath,
  findEngine
};
