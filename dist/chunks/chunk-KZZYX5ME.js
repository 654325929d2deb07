import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/redact/leaves.ts
var MAX_DEPTH = 32;
function leavesOf(data, path = "", depth = 0) {
  if (typeof data === "string" || typeof data === "number") {
    return [{ path, name: path.slice(path.lastIndexOf("/") + 1), value: String(data) }];
  }
  if (typeof data !== "object" || data === null || depth > MAX_DEPTH) return [];
  if (Array.isArray(data)) return data.flatMap((item) => leavesOf(item, path, depth + 1));
  const { name, path: target, ...fields } = data;
  const label = name ?? target;
  if (typeof label === "string" && "value" in fields) {
    return leavesOf(fields.value, `${path}/${label.replace(/\/(?:-|\d+)$/, "")}`, depth + 1);
  }
  return Object.entries(data).flatMap(([key, value]) => leavesOf(value, `${path}/${key}`, depth + 1));
}

export {
  leavesOf
};
