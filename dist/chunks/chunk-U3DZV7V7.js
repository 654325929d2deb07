import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  info,
  setFailed,
  warning
} from "./chunk-YHCEP7L5.js";

// src/runner/log.ts
function inert(text) {
  return text.split(/\r\n|[\r\n]/).map((line) => line.replace(/^([\s\u0085]*):(?=:)/, "$1: ").replaceAll("##[", "## [")).join("\n");
}
var redact = (text) => text;
function redactLog(redactor) {
  redact = redactor;
}
function info2(text) {
  info(inert(redact(text)));
}
function warn(text, config) {
  warning(inert(redact(text)), config?.file ? { file: config.file, startLine: config.line } : {});
}
function failStep(text) {
  setFailed(inert(redact(text)));
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
async function orWarn(what, work) {
  try {
    return await work();
  } catch (error) {
    warn(`Could not ${what}: ${messageOf(error)}`);
    return void 0;
  }
}

export {
  inert,
  redactLog,
  info2 as info,
  warn,
  failStep,
  messageOf,
  orWarn
};
