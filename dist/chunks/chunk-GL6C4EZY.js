import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/evidence/limits.ts
var MIB = 1024 ** 2;
var GIB = 1024 ** 3;
var MAX_PACKED_BYTES = 2 * GIB;
var MAX_UNPACKED_BYTES = 8 * GIB;
var MAX_ENTRIES = 5e4;
var MAX_JSON_BYTES = 32 * MIB;
var MAX_DEPTH = 12;
function formatSize(bytes) {
  return bytes >= GIB ? `${+(bytes / GIB).toFixed(1)} GiB` : `${+(bytes / MIB).toFixed(1)} MiB`;
}

export {
  MAX_PACKED_BYTES,
  MAX_UNPACKED_BYTES,
  MAX_ENTRIES,
  MAX_JSON_BYTES,
  MAX_DEPTH,
  formatSize
};
