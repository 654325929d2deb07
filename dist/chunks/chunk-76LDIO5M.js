import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadFailure,
  onMirror,
  packingOf,
  referenceOf,
  spelledFor
} from "./chunk-KWFTJFEH.js";
import {
  resolveInputPath
} from "./chunk-PDFGXTUC.js";
import {
  outputOf
} from "./chunk-P3LFAEK2.js";
import {
  formatDuration
} from "./chunk-SDW6WWWF.js";
import {
  backoff,
  retry
} from "./chunk-FZRFTGJR.js";
import {
  Analysis
} from "./chunk-AZ4FXNZE.js";
import {
  parseImageReference
} from "./chunk-EYIFVPTU.js";
import {
  clip
} from "./chunk-46OQZG46.js";
import {
  SetupFailure,
  failure
} from "./chunk-DNMGOZCY.js";
import {
  require_fs
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/addons/load/sources.ts
var import_node_fs = __toESM(require_fs(), 1);

// src/engine/pull.ts
var FIRST_BACKOFF_MS = 3e3;
var LONGEST_BACKOFF_MS = 48e3;
var PullFailure = class extends SetupFailure {
  constructor(image, output) {
    const log = `ERROR: failed to pull image "${image}"
Command Output: ${output}`;
    const analysis = new Analysis();
    log.split("\n").forEach(analysis.file("create.log"));
    super(analysis.conclude());
    this.output = output;
    this.log = log;
  }
  output;
  log;
};
async function pullOnce(engine, name, flags, policy) {
  engine.context.log.info(`Pulling ${name}`);
  try {
    const { log } = engine.context;
    const args = ["pull", ...log.progress ? [] : ["--quiet"], ...flags, name];
    const result = await engine.try(args, { timeoutMs: policy.timeoutMs, onLine: log.progress?.bind(log) });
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
    return void engine.context.log.warn(`The mirror did not give ${image}, so Docker Hub is asked: ${complaint}`);
  if (referenceOf(image).digest) return name;
  await engine.run(["tag", name, spelledFor(engine, image)]);
  return spelledFor(engine, image);
}
async function pull(engine, image, flags, policy) {
  const mirrored = await pullFromMirror(engine, image, flags, policy);
  if (mirrored) return mirrored;
  const name = spelledFor(engine, image);
  const once = async () => {
    let complaint = await pullOnce(engine, name, flags, policy);
    if (complaint?.includes("cannot overwrite digest") && (await engine.try(["rmi", name])).ok) {
      complaint = await pullOnce(engine, name, flags, policy);
    }
    if (complaint !== void 0) throw new PullFailure(image, complaint);
    return name;
  };
  const pauseAfter = (error, tries) => {
    if (!(error instanceof PullFailure)) return void 0;
    const { retryable, cause } = error.diagnosis;
    if (!retryable || tries > Math.min(policy.retries, cause === "unknown" ? 1 : Infinity)) return void 0;
    engine.context.log.warn(`Pulling ${image} failed, and is tried again: ${error.output}`);
    return backoff(FIRST_BACKOFF_MS, tries, LONGEST_BACKOFF_MS);
  };
  return retry(once, pauseAfter, engine.context.signal);
}

// src/engine/images.ts
async function inspect(engine, name) {
  const { ok, stdout } = await engine.try(["image", "inspect", name]);
  const [image] = ok ? JSON.parse(stdout) : [];
  const digest = image?.RepoDigests?.[0]?.split("@")[1];
  return image && { name, id: image.Id, platform: `${image.Os}/${image.Architecture}`, digest, tags: image.RepoTags ?? [] };
}
async function findLocal(engine, image, mirror) {
  const reference = referenceOf(image);
  const mirrored = reference.digest ? onMirror(image, mirror) : void 0;
  const names = new Set(
    [reference.digest ? [] : image, spelledFor(engine, image), mirrored ? spelledFor(engine, mirrored) : []].flat()
  );
  for (const name of names) {
    const local = await inspect(engine, name);
    if (local) return local;
  }
  return void 0;
}
async function pulled(engine, image, flags, policy) {
  const local = await inspect(engine, await pull(engine, image, flags, policy));
  if (!local) throw new Error(`${engine.provider} pulled ${image}, but does not have it.`);
  return local;
}
async function obtainImage(engine, image, policy) {
  return await findLocal(engine, image, policy.mirror) ?? pulled(engine, image, [], policy);
}
async function obtainForInput(engine, image, policy, input) {
  return obtainImage(engine, image, policy).catch((error) => {
    if (!(error instanceof PullFailure)) throw error;
    const { diagnosis, output } = error;
    const fix = `Check the name in \`${input}\`. Build the image for the engine's platform before this step, or log in to its registry.`;
    throw new SetupFailure({
      ...diagnosis,
      title: `An image of ${input} could not be pulled`,
      detail: `${input}: ${image} is not a local image, and its pull failed: ${clip(output.split("\n").at(-1) ?? "", 500)}`,
      fix: ["image-not-found", "arch-mismatch", "unknown"].includes(diagnosis.cause) ? fix : diagnosis.fix,
      subject: image,
      evidence: [],
      suspects: []
    });
  });
}
async function obtainNativeImage(engine, image, policy) {
  const first = await obtainImage(engine, image, policy);
  if (first.platform === policy.platform) return first;
  engine.context.log.info(`The engine's copy of ${image} is for ${first.platform}, not ${policy.platform}`);
  const second = await pulled(engine, image, [`--platform=${policy.platform}`], policy).catch((error) => {
    if (error instanceof PullFailure && error.diagnosis.cause !== "image-pull-network") return first;
    throw error;
  });
  if (second.platform === policy.platform) return second;
  const detail = `${image} is built for ${second.platform}, and the engine runs ${policy.platform}.`;
  throw failure("arch-mismatch", detail, { stage: "pull", subject: image });
}
async function nameForKind(engine, { name, tags }) {
  if (engine.provider === "docker") return name;
  const { registry, repository, digest } = referenceOf(name);
  if (!digest) return tags.find((tag) => tag === `localhost/${name}`) ?? name;
  if (!registry?.includes(":")) return name;
  const alias = `localhost/${repository}:${digest.replace(":", "-")}`;
  await engine.run(["tag", name, alias]);
  return alias;
}

// src/addons/load/sources.ts
var ARCHIVE_NAME = /\.(tar|tgz|tar\.(gz|zst|xz|bz2))$/;
var WILDCARD = /[*?[{]/;
async function spellings({ engine }, name, listed) {
  const short = name.replace(/^(docker\.io\/(library\/)?|localhost\/)/, "");
  const isAlias = !name.startsWith("localhost/") || !listed.includes(short) && (await engine.try(["image", "inspect", short])).ok;
  return isAlias ? [short, name] : [name];
}
async function listImages({ engine }) {
  const lines = (await engine.run(["images", "--format", "{{.Repository}}:{{.Tag}}"])).split("\n");
  return [...new Set(lines)].filter((line) => parseImageReference(line)).sort();
}
async function expand(loading, pattern) {
  const [{ default: picomatch }, { glob, escapePath }] = await Promise.all([import("./picomatch-BLTVR4RX.js"), import("./dist-KOHX5JMD.js")]);
  const matches = picomatch(pattern, { bash: true, nonegate: true });
  const isMatch = (name) => matches(name) || matches(name.replace(/:[^:]*$/, ""));
  const listed = await listImages(loading);
  const names = [];
  for (const name of listed) names.push(...(await spellings(loading, name, listed)).filter(isMatch).slice(0, 1));
  if (names.length > 0) return Promise.all(names.map((name) => imageSource(loading, name)));
  const home = () => `${escapePath(resolveInputPath("", "~/"))}/`;
  const options = { cwd: loading.workspace, absolute: true, expandDirectories: false };
  const archives = [];
  for (const path of (await glob(pattern.replace(/^~\//, home), options)).sort()) {
    if (ARCHIVE_NAME.test(path) || await packingOf(path)) archives.push({ entry: path, archive: path });
  }
  if (archives.length > 0) return archives;
  const fix = `Build the images first, or correct the pattern. The engine has: ${clip(listed.join(", "), 600) || "none"}.`;
  throw loadFailure(loading, [pattern], "it matches no local image and no archive.", fix);
}
async function imageSource({ engine, pullPolicy, askedBy }, entry) {
  return { entry, image: await obtainForInput(engine, entry, pullPolicy, askedBy) };
}
async function sourcesOf(loading, entry) {
  const path = resolveInputPath(loading.workspace, entry);
  const isName = parseImageReference(entry) !== void 0 && !ARCHIVE_NAME.test(entry);
  if (isName) return [await packingOf(path) ? { entry, archive: path } : await imageSource(loading, entry)];
  if ((0, import_node_fs.statSync)(path, { throwIfNoEntry: false })?.isFile()) return [{ entry, archive: path }];
  if (WILDCARD.test(entry)) return expand(loading, entry);
  const fix = "Give the name of an image, a glob, or the path of an archive that `docker save` wrote.";
  throw loadFailure(loading, [entry], `there is no file ${path}`, fix);
}
async function findSources(loading, entries) {
  const sources = (await Promise.all([...new Set(entries)].map((entry) => sourcesOf(loading, entry)))).flat();
  return [...new Map(sources.map((source) => [source.entry, source])).values()];
}

export {
  PullFailure,
  obtainImage,
  obtainForInput,
  obtainNativeImage,
  nameForKind,
  findSources
};
