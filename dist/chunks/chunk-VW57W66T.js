import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-5XWL5JNG.js";

// builtin:url
var require_url = __commonJS({
  "builtin:url"(exports, module) {
    module.exports = __require("node:url");
  }
});

// builtin:module
var require_module = __commonJS({
  "builtin:module"(exports, module) {
    module.exports = __require("node:module");
  }
});

export {
  require_url,
  require_module
};
