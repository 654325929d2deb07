import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:v8
var require_v8 = __commonJS({
  "builtin:v8"(exports, module) {
    module.exports = __require("node:v8");
  }
});

// src/base/small-heap.ts
var import_node_v8 = __toESM(require_v8(), 1);
(0, import_node_v8.setFlagsFromString)("--semi-space-growth-factor=1");
