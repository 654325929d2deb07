import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/duration.ts
var UNIT_MS = {
  ns: 1e-6,
  us: 1e-3,
  \u00B5s: 1e-3,
  \u03BCs: 1e-3,
  ms: 1,
  s: 1e3,
  m: 6e4,
  h: 36e5
};
function parseDuration(text) {
  const unsigned = text.replace(/^\+/, "");
  if (unsigned === "0") return 0;
  const part = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h)/y;
  let total = 0;
  do {
    const [, amount, unit = ""] = part.exec(unsigned) ?? [];
    if (amount === void 0) return void 0;
    total += Number(amount) * (UNIT_MS[unit] ?? 0);
  } while (part.lastIndex < unsigned.length);
  if (!Number.isFinite(total)) return void 0;
  return total > 0 ? Math.max(1, Math.round(total)) : 0;
}
function formatDuration(ms) {
  if (Math.round(ms) <= 0) return "0s";
  if (Math.round(ms) < 1e3) return `${Math.round(ms)}ms`;
  const tenths = Math.round(ms / 100);
  if (tenths < 600) return `${tenths / 10}s`;
  const seconds = Math.round(ms / 1e3);
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return Object.entries(parts).map(([unit, amount]) => amount > 0 ? `${amount}${unit}` : "").join("");
}

export {
  parseDuration,
  formatDuration
};
