import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  failStep,
  inert,
  info,
  messageOf,
  orWarn,
  redactLog,
  warn
} from "./chunk-U3DZV7V7.js";
import "./chunk-YHCEP7L5.js";
import "./chunk-5XWL5JNG.js";
export {
  failStep,
  inert,
  info,
  messageOf,
  orWarn,
  redactLog,
  warn
};
