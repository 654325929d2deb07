import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inert,
  info,
  messageOf,
  orWarn,
  redactLog,
  warn
} from "./chunk-VFG2GNIO.js";
import "./chunk-LVJ7VCPF.js";
import "./chunk-5XWL5JNG.js";
export {
  inert,
  info,
  messageOf,
  orWarn,
  redactLog,
  warn
};
