import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/image-reference.ts
var MAX_NAME_LENGTH = 255;
var REGISTRY = /^(?:[a-z\d](?:[a-z\d.-]*[a-z\d])?|\[[a-f\d:]+\])(?::\d{1,5})?$/i;
var PATH_COMPONENT = /^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/;
var TAG = /^\w[\w.-]{0,127}$/;
var DIGEST = /^(?:sha256:[a-f\d]{64}|sha512:[a-f\d]{128})$/;
var DOCKER_HUB = ["docker.io", "index.docker.io", "registry-1.docker.io"];
function parseImageReference(text) {
  const [tagged = "", digest, ...extra] = text.split("@");
  if (extra.length > 0 || digest !== void 0 && !DIGEST.test(digest)) return void 0;
  const colon = tagged.lastIndexOf(":");
  const tag = colon > tagged.lastIndexOf("/") ? tagged.slice(colon + 1) : void 0;
  const name = tag === void 0 ? tagged : tagged.slice(0, colon);
  if (name.length > MAX_NAME_LENGTH || tag !== void 0 && !TAG.test(tag)) return void 0;
  const path = name.split("/");
  const registry = path.length > 1 && /[.:A-Z]|^localhost$/.test(path[0] ?? "") ? path.shift() : void 0;
  if (registry !== void 0 && !REGISTRY.test(registry)) return void 0;
  if (!path.every((component) => PATH_COMPONENT.test(component))) return void 0;
  return { ...registry && { registry }, repository: path.join("/"), ...tag && { tag }, ...digest && { digest } };
}
function formatImageReference({ registry, repository, tag, digest }) {
  return `${registry ? `${registry}/` : ""}${repository}${tag ? `:${tag}` : ""}${digest ? `@${digest}` : ""}`;
}
function qualifiedName({ registry, repository }) {
  if (registry !== void 0 && !DOCKER_HUB.includes(registry)) return `${registry}/${repository}`;
  return `docker.io/${repository.includes("/") ? "" : "library/"}${repository}`;
}
function projectOf(pathname) {
  return pathname.replace(/^\/v2(?=\/|$)/, "").replace(/\/$/, "");
}
function hasKindsTag(text) {
  const reference = parseImageReference(text);
  if (!reference || qualifiedName(reference) !== "docker.io/kindest/node") return false;
  return /^v\d+\.\d+\.\d+$/.test(reference.tag ?? "");
}

export {
  parseImageReference,
  formatImageReference,
  qualifiedName,
  projectOf,
  hasKindsTag
};
