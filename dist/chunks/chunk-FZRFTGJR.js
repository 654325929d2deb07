import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:timers/promises
var require_promises = __commonJS({
  "builtin:timers/promises"(exports, module) {
    module.exports = __require("node:timers/promises");
  }
});

// src/base/retry.ts
var import_promises = __toESM(require_promises(), 1);
async function pause(ms, signal) {
  await (0, import_promises.setTimeout)(ms, void 0, { signal }).catch(() => signal?.throwIfAborted());
}
async function retry(work, policy, signal) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      signal?.throwIfAborted();
      const pauseMs = await policy(error, attempt);
      if (pauseMs === void 0) throw error;
      await pause(pauseMs, signal);
    }
  }
}
function backoff(firstMs, tries, longestMs) {
  return Math.min(firstMs * 2 ** (tries - 1), longestMs);
}

export {
  require_promises,
  pause,
  retry,
  backoff
};
