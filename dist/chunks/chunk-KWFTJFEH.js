import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_consumers
} from "./chunk-P3LFAEK2.js";
import {
  messageOf
} from "./chunk-DZEALG4R.js";
import {
  formatImageReference,
  parseImageReference,
  projectOf,
  qualifiedName
} from "./chunk-EYIFVPTU.js";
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

// src/engine/image-names.ts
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
  const { host, pathname } = new URL(mirror);
  const repository = `${projectOf(pathname)}/${name.slice(HUB.length)}`.slice(1);
  return formatImageReference({ ...reference, registry: host, repository });
}

// src/addons/load/loading.ts
function loadFailure({ askedBy }, entries, error, fix) {
  if (error instanceof SetupFailure) return error;
  const detail = `${askedBy}: ${[...new Set(entries)].join(", ")} could not be loaded: ${messageOf(error)}`;
  const cause = /no space left/i.test(detail) ? "disk-full" : "image-load-failed";
  return failure(cause, detail, { stage: "addons", ...fix && { fix } });
}

// src/addons/load/packing.ts
var import_node_fs = __toESM(require_fs(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var SIGNATURES = {
  gzip: /^1f8b/,
  // pzstd starts with a frame to skip.
  zstd: /^(28b52ffd|5.2a4d18)/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683[1-9]/
};
async function packingOf(file) {
  const head = await (0, import_consumers.buffer)((0, import_node_fs.createReadStream)(file, { end: 511 })).catch(() => Buffer.alloc(0));
  if (head.toString("latin1", 257, 262) === "ustar") return "tar";
  return Object.entries(SIGNATURES).find(([, bytes]) => bytes.test(head.toString("hex", 0, 6)))?.[0];
}

export {
  referenceOf,
  fullName,
  spelledFor,
  onMirror,
  loadFailure,
  packingOf
};
