import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./chunk-5XWL5JNG.js";

// builtin:querystring
var require_querystring = __commonJS({
  "builtin:querystring"(exports, module) {
    module.exports = __require("node:querystring");
  }
});

export {
  require_querystring
};
