import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-5XWL5JNG.js";

// builtin:readline
var require_readline = __commonJS({
  "builtin:readline"(exports, module) {
    module.exports = __require("node:readline");
  }
});

export {
  require_readline
};
