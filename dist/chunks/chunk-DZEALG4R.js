import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/log.ts
function inert(text) {
  return text.split(/\r\n|[\r\n]/).map((line) => line.replace(/^([\s\u0085]*):(?=:)/, "$1: ").replaceAll("##[", "## [")).join("\n");
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
async function orWarn(log, what, work) {
  try {
    return await work();
  } catch (error) {
    log.warn(`Could not ${what}: ${messageOf(error)}`);
    return void 0;
  }
}

export {
  inert,
  messageOf,
  orWarn
};
