import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_tar_stream
} from "./chunk-O7ACSUJK.js";
import {
  SNAPSHOTTER
} from "./chunk-ETRSLTF6.js";
import {
  fullName,
  loadFailure,
  packingOf,
  referenceOf
} from "./chunk-KWFTJFEH.js";
import {
  run
} from "./chunk-P3LFAEK2.js";
import {
  require_zlib
} from "./chunk-ZLU5HLUL.js";
import {
  parseImageReference
} from "./chunk-EYIFVPTU.js";
import {
  require_crypto,
  require_stream
} from "./chunk-2UWZTRDL.js";
import {
  require_fs,
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:stream/promises
var require_promises = __commonJS({
  "builtin:stream/promises"(exports, module) {
    module.exports = __require("node:stream/promises");
  }
});

// src/addons/load/blobs.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_node_path = __toESM(require_path(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_tar_stream = __toESM(require_tar_stream(), 1);
var LARGE_BYTES = 8 * 1024 ** 2;
var NAMED_BY_DIGEST = /^blobs\/sha256\/([a-f\d]{64})$/;
function digestOf(text) {
  return `sha256:${(0, import_node_crypto.createHash)("sha256").update(text).digest("hex")}`;
}
var Blobs = class {
  constructor(folder, isEverywhere) {
    this.folder = folder;
    this.isEverywhere = isEverywhere;
    (0, import_node_fs.mkdirSync)(folder, { recursive: true });
  }
  folder;
  isEverywhere;
  sizes = /* @__PURE__ */ new Map();
  sizeOf(digest) {
    return this.sizes.get(digest);
  }
  pathOf(digest) {
    return (0, import_node_path.join)(this.folder, digest.replace("sha256:", ""));
  }
  json({ digest }) {
    const isThere = (this.sizes.get(digest) ?? Infinity) < LARGE_BYTES;
    return isThere ? JSON.parse((0, import_node_fs.readFileSync)(this.pathOf(digest), "utf8")) : void 0;
  }
  addJson(value) {
    const text = JSON.stringify(value);
    const blob = { digest: digestOf(text), size: Buffer.byteLength(text) };
    (0, import_node_fs.writeFileSync)(this.pathOf(blob.digest), text);
    this.sizes.set(blob.digest, blob.size);
    return blob;
  }
  /** Returns the archive's files by their paths. `trusted` saves hashing what the engine has just named by its hash. */
  async addArchive(tar, trusted) {
    const members = (0, import_tar_stream.extract)();
    const files = /* @__PURE__ */ new Map();
    const links = /* @__PURE__ */ new Map();
    tar.on("error", (error) => members.destroy(error)).pipe(members);
    for await (const member of members) {
      const { name, type, size = 0, linkname } = member.header;
      const path = import_node_path.posix.normalize(name);
      if (type === "file")
        files.set(path, { digest: await this.add(path, size, member, trusted), size });
      else member.resume();
      if (linkname) links.set(path, import_node_path.posix.join(type === "symlink" ? import_node_path.posix.dirname(path) : "", linkname));
    }
    for (const [path, target] of links) {
      const file = files.get(target);
      if (file) files.set(path, file);
    }
    return files;
  }
  async add(path, size, bytes, trusted) {
    const claimed = NAMED_BY_DIGEST.exec(path)?.[1]?.replace(/^/, "sha256:");
    if (claimed && size >= LARGE_BYTES && (this.sizes.has(claimed) || this.isEverywhere(claimed))) {
      bytes.resume();
      this.sizes.set(claimed, size);
      return claimed;
    }
    const known = trusted ? claimed : void 0;
    const hash = (0, import_node_crypto.createHash)("sha256");
    const part = (0, import_node_path.join)(this.folder, "part");
    await (0, import_promises.pipeline)(
      async function* () {
        for await (const chunk of bytes) {
          if (!known) hash.update(chunk);
          yield chunk;
        }
      },
      // Opened at once: after a failure, a late open would race the folder's removal.
      (0, import_node_fs.createWriteStream)(part, { fd: (0, import_node_fs.openSync)(part, "w"), highWaterMark: 4 * 1024 ** 2 })
    );
    const digest = known ?? `sha256:${hash.digest("hex")}`;
    if (claimed && claimed !== digest) throw new Error(`it is damaged: ${path} has another digest than its name.`);
    (0, import_node_fs.renameSync)(part, this.pathOf(digest));
    this.sizes.set(digest, size);
    return digest;
  }
};

// src/addons/load/inventory.ts
var ORIGINS_FILE = "/var/lib/kind-setup-origins";
var CTR_SETTINGS = `${SNAPSHOTTER}
export CONTAINERD_NAMESPACE=k8s.io CONTAINERD_SNAPSHOTTER=$snapshotter CONTAINERD_SUPPRESS_DEPRECATION_WARNINGS=1
set -eu`;
var LIST = `${CTR_SETTINGS}
uname -m
echo --; ctr content ls --quiet
echo --; ctr snapshots ls
echo --; ctr images ls
echo --; cat ${ORIGINS_FILE} 2>/dev/null || true`;
var ARCHITECTURES = { x86_64: "amd64", aarch64: "arm64" };
async function inventoryOf(engine, node) {
  const [machine = "", ...tables] = (await engine.script(node, LIST)).split(/^--\n/m);
  const [blobs = [], snapshots = [], images = [], origins = []] = tables.map(
    (table) => table.split("\n").map((line) => line.split(/\s+/))
  );
  const manifests = new Map(images.map(([name, , digest]) => [name, digest]));
  return {
    node,
    platform: `linux/${ARCHITECTURES[machine.trim()] ?? machine.trim()}`,
    blobs: new Set(blobs.map(([digest = ""]) => digest)),
    chains: new Set(snapshots.map(([key = ""]) => key)),
    hasImage: (name, origin) => origins.some(([from, to]) => from === origin && to === manifests.get(name))
  };
}

// src/addons/load/send.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_fs2 = __toESM(require_fs(), 1);
var import_node_path3 = __toESM(require_path(), 1);

// src/addons/load/manifests.ts
var import_node_path2 = __toESM(require_path(), 1);
var DOCKER = "application/vnd.docker";
var NAME_ANNOTATION = "io.containerd.image.name";
function buildsOf(blobs, { mediaType, digest, size }) {
  const manifest = { mediaType, digest, size };
  const { manifests, config, layers } = blobs.json(manifest) ?? {};
  if (manifests) return manifests.flatMap((child) => buildsOf(blobs, child));
  const { os = "unknown", architecture, variant = "", rootfs } = (config && blobs.json(config)) ?? {};
  if (!config || os === "unknown" || !layers?.every((layer) => blobs.sizeOf(layer.digest) !== void 0)) return [];
  let chain = "";
  const chained = layers.map((layer, index) => {
    const unpacked = rootfs?.diff_ids?.[index] ?? "";
    chain = index === 0 ? unpacked : digestOf(`${chain} ${unpacked}`);
    return { digest: layer.digest, chain };
  });
  const platform = `${os}/${architecture}${/^(v1|v8|)$/.test(variant) ? "" : `/${variant}`}`;
  return [{ platform, manifest, config: config.digest, layers: chained }];
}
function nameIn(text = "") {
  return /[/:@]/.test(text) && parseImageReference(text) ? fullName(text) : void 0;
}
function inLayout(blobs, index) {
  return (blobs.json(index)?.manifests ?? []).map(({ annotations = {}, ...root }) => ({
    name: nameIn(annotations[NAME_ANNOTATION] ?? annotations["org.opencontainers.image.ref.name"]),
    builds: buildsOf(blobs, root)
  }));
}
function inOlderForm(blobs, list, files) {
  const described = (path, mediaType) => {
    const file = files.get(import_node_path2.posix.normalize(path));
    if (!file) throw new Error(`it lacks ${path}, which its manifest.json names.`);
    return { mediaType, ...file };
  };
  const listed = blobs.json(list) ?? [];
  return listed.flatMap(({ Config, Layers, RepoTags }) => {
    const mediaType = `${DOCKER}.distribution.manifest.v2+json`;
    const config = described(Config, `${DOCKER}.container.image.v1+json`);
    const layers = Layers.map((path) => described(path, `${DOCKER}.image.rootfs.diff.tar`));
    const builds = buildsOf(blobs, { mediaType, ...blobs.addJson({ schemaVersion: 2, mediaType, config, layers }) });
    return RepoTags?.length ? RepoTags.map((tag) => ({ name: nameIn(tag), builds })) : [{ builds }];
  });
}
function imagesIn(blobs, files) {
  const [index, list] = [files.get("index.json"), files.get("manifest.json")];
  if (index && files.has("oci-layout")) return inLayout(blobs, index);
  if (list && Array.isArray(blobs.json(list))) return inOlderForm(blobs, list, files);
  throw new Error("it holds no image. Write it with `docker save`, not with `docker export`.");
}

// src/addons/load/send.ts
var IMPORT = `${CTR_SETTINGS}
parcel=$1; shift
trap 'ctr images rm "\${@%@*}" >/dev/null 2>&1 || true; rm -rf "$parcel"' EXIT
cd "$parcel"
import() { tar -cf layout.tar -C "$1" . && ctr images import --no-unpack layout.tar >/dev/null; }
import drafts
shopt -s nullglob
for file in large/*; do
  ln "$file" /var/lib/containerd/io.containerd.content.v1.content/blobs/sha256/ 2>/dev/null || true
  ctr content ingest --expected-digest="sha256:\${file#*/}" --expected-size="$(stat -c %s "$file")" "$parcel/$file" <"$file"
done
for draft; do ctr snapshots unpack "\${draft#*@}" >/dev/null; done
import names
cat origins >>${ORIGINS_FILE}`;
function writeLayout(folder, named) {
  const manifests = named.map(([name, manifest]) => ({ ...manifest, annotations: { [NAME_ANNOTATION]: name } }));
  (0, import_node_fs2.mkdirSync)((0, import_node_path3.join)(folder, "blobs"), { recursive: true });
  (0, import_node_fs2.writeFileSync)((0, import_node_path3.join)(folder, "oci-layout"), JSON.stringify({ imageLayoutVersion: "1.0.0" }));
  (0, import_node_fs2.writeFileSync)((0, import_node_path3.join)(folder, "index.json"), JSON.stringify({ schemaVersion: 2, manifests }));
}
async function send({ engine, pullPolicy: { timeoutMs }, scratch }, blobs, deliveries, has) {
  const id = `kind-setup-${(0, import_node_crypto2.randomBytes)(8).toString("hex")}`;
  const parcel = (0, import_node_path3.join)(scratch, id);
  const builds = [...new Map(deliveries.map(({ build }) => [build.manifest.digest, build])).values()];
  const drafts = builds.map(({ manifest }, index) => [`localhost/${id}:${index}`, manifest]);
  const named = deliveries.flatMap(
    ({ names, build }) => names.map((name) => [name, build.manifest])
  );
  const origins = deliveries.flatMap(({ origin, build }) => origin ? `${origin} ${build.manifest.digest}
` : []);
  writeLayout((0, import_node_path3.join)(parcel, "drafts"), drafts);
  writeLayout((0, import_node_path3.join)(parcel, "names"), [...new Map(named)]);
  (0, import_node_fs2.writeFileSync)((0, import_node_path3.join)(parcel, "origins"), origins.join(""));
  (0, import_node_fs2.mkdirSync)((0, import_node_path3.join)(parcel, "large"));
  const lacking = builds.flatMap(({ layers: layers2 }) => layers2).filter(({ digest, chain }) => !has.blobs.has(digest) && !has.chains.has(chain));
  const layers = new Set(lacking.map(({ digest }) => digest));
  const sizeOf = (digest) => blobs.sizeOf(digest) ?? 0;
  for (const digest of /* @__PURE__ */ new Set([...builds.flatMap(({ manifest, config }) => [manifest.digest, config]), ...layers])) {
    const file = blobs.pathOf(digest);
    (0, import_node_fs2.linkSync)(file, (0, import_node_path3.join)(parcel, sizeOf(digest) < LARGE_BYTES ? "drafts/blobs" : "large", (0, import_node_path3.basename)(file)));
  }
  await engine.run(["cp", parcel, `${has.node}:/var/`], { timeoutMs });
  const args = [`/var/${id}`, ...drafts.map(([name, { digest }]) => `${name}@${digest}`)];
  await engine.script(has.node, IMPORT, args, { timeoutMs });
  return [...layers].reduce((sum, digest) => sum + sizeOf(digest), 0);
}

// src/addons/load/stage.ts
var import_node_fs3 = __toESM(require_fs(), 1);
var import_node_stream = __toESM(require_stream(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var import_node_zlib = __toESM(require_zlib(), 1);
var CHUNK_BYTES = 1024 ** 2;
function originOf({ id, platform }) {
  return `${platform}@${id}`;
}
async function read(blobs, trusted, write) {
  const tar = new import_node_stream.PassThrough();
  const reading = blobs.addArchive(tar, trusted).finally(() => tar.unpipe().resume());
  const writing = write(tar);
  await Promise.allSettled([reading, writing.catch((error) => tar.destroy(error))]);
  await writing;
  return imagesIn(blobs, await reading);
}
async function unpack({ engine, pullPolicy }, file, output) {
  const { signal, env } = engine.context;
  const packing = await packingOf(file) ?? "tar";
  if (packing === "tar" || packing === "gzip") {
    const bytes = (0, import_node_fs3.createReadStream)(file, { highWaterMark: CHUNK_BYTES });
    const plain = packing === "gzip" ? (0, import_node_zlib.createGunzip)({ chunkSize: CHUNK_BYTES }) : new import_node_stream.PassThrough();
    return (0, import_promises2.pipeline)(bytes, plain, output, { signal });
  }
  const args = ["-dc", ...packing === "zstd" ? ["--long=31"] : []];
  const input = (0, import_node_fs3.createReadStream)(file);
  const { ok, timedOut, stderr } = await run(packing, args, {
    signal,
    env,
    input,
    output,
    timeoutMs: pullPolicy.timeoutMs
  });
  if (stderr.endsWith("ENOENT")) throw new Error(`it is packed with ${packing}. Install ${packing}, or use gzip.`);
  if (!ok) throw new Error(timedOut ? `${packing} did not finish in time.` : stderr.trim());
}
function staged(entry, names, archived) {
  const [first, ...others] = archived.flatMap((image) => image.builds);
  if (first) return { entry, names: [...new Set(names)], builds: [first, ...others] };
  throw new Error(`${names[0]} is not whole for any platform. Pull or build it again.`);
}
async function stageArchive(loading, blobs, entry, file) {
  const archived = await read(blobs, false, (tar) => unpack(loading, file, tar));
  const names = [...new Set(archived.flatMap(({ name }) => name ?? []))];
  if (names.length === 0) throw new Error("its image has no name that a pod could ask for. Save it by name and tag.");
  return names.map(
    (name) => staged(
      entry,
      [name],
      archived.filter((image) => image.name === name)
    )
  );
}
function savedName({ name, tags }) {
  const { tag, digest } = referenceOf(name);
  const tagged = tag || digest ? name : `${name}:latest`;
  return tags.find((known) => known === `localhost/${tagged}`) ?? tagged;
}
async function saveImages({ engine, pullPolicy }, blobs, sources) {
  const saved = [...new Set(sources.map(({ image }) => savedName(image)))];
  const several = engine.provider === "podman" && saved.length > 1 ? ["--multi-image-archive"] : [];
  const archived = await read(
    blobs,
    true,
    (output) => engine.run(["save", ...several, ...saved], { output, timeoutMs: pullPolicy.timeoutMs })
  );
  return sources.map(({ entry, image }) => {
    const name = fullName(savedName(image));
    const own = saved.length === 1 ? archived : archived.filter((other) => other.name === name);
    return { ...staged(entry, [fullName(entry), name], own), origin: originOf(image) };
  });
}
async function stage(loading, blobs, sources) {
  const images = [];
  const add = async (group, work) => {
    const entries = group.map(({ entry }) => entry);
    images.push(...await work.catch((error) => Promise.reject(loadFailure(loading, entries, error))));
  };
  const tagged = [];
  for (const source of sources) {
    if ("archive" in source) await add([source], stageArchive(loading, blobs, source.entry, source.archive));
    else if (referenceOf(source.entry).digest) await add([source], saveImages(loading, blobs, [source]));
    else tagged.push(source);
  }
  if (tagged.length > 0) await add(tagged, saveImages(loading, blobs, tagged));
  return images;
}

// src/addons/load/loader.ts
async function onEach(loading, entries, nodes, work) {
  const running = nodes.map(work);
  await Promise.allSettled(running);
  return Promise.all(running).catch((error) => Promise.reject(loadFailure(loading, entries, error)));
}
function lookInto(loading, sources, nodes) {
  const entries = sources.map(({ entry }) => entry);
  return onEach(loading, entries, nodes, (node) => inventoryOf(loading.engine, node));
}
async function gather(loading, sources, nodes) {
  const wanted = sources.filter((source) => {
    const isThere = "image" in source && nodes?.every((has) => has.hasImage(fullName(source.entry), originOf(source.image)));
    if (isThere) loading.engine.context.log.info(`${source.entry} is on every node already`);
    return !isThere;
  });
  const blobs = new Blobs(loading.scratch, (digest) => nodes?.every((has) => has.blobs.has(digest)) ?? false);
  return { blobs, images: await stage(loading, blobs, wanted) };
}
function buildFor({ engine }, { names, builds }, platform) {
  const native = builds.find((build2) => build2.platform === platform) ?? builds.find((build2) => build2.platform.startsWith(`${platform}/`));
  const build = native ?? builds[0];
  if (!native) engine.context.log.warn(`${names[0]} is built for ${build.platform}, and the nodes run ${platform}.`);
  return build;
}
async function deliver(loading, { blobs, images }, nodes) {
  if (images.length === 0) return;
  const deliveries = images.map((image) => ({ ...image, build: buildFor(loading, image, nodes[0]?.platform ?? "") }));
  const entries = [...new Set(images.map(({ entry }) => entry))];
  const sent = await onEach(loading, entries, nodes, (node) => send(loading, blobs, deliveries, node));
  const megabytes = (Math.max(...sent) / 1e6).toFixed(1);
  loading.engine.context.log.info(`Loaded ${entries.join(", ")} onto every node (${megabytes} MB of new layers)`);
}

export {
  lookInto,
  gather,
  deliver
};
