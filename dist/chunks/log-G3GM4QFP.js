import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inert,
  messageOf,
  orWarn
} from "./chunk-DZEALG4R.js";
import "./chunk-5XWL5JNG.js";
export {
  inert,
  messageOf,
  orWarn
};
