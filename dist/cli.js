#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_util
} from "./chunks/chunk-EWMIZGCX.js";
import {
  __toESM
} from "./chunks/chunk-5XWL5JNG.js";

// src/cli.ts
var import_node_util = __toESM(require_util(), 1);
var USAGE = `Usage:
  kind-setup diagnose <folder | zip | log file> [--json]   Name the cause of a failure from its logs
  kind-setup plan [input=value ...] [--json]               Show what the action would do with these inputs`;
async function answer(args) {
  const options = { json: { type: "boolean", default: false }, help: { type: "boolean", short: "h" } };
  const { values, positionals } = (0, import_node_util.parseArgs)({ args, options, allowPositionals: true });
  const [command, ...rest] = positionals;
  if (values.help || command === "help") return USAGE;
  if (command === "plan") return (await import("./chunks/plan-RUHKN5YB.js")).planCommand(rest, values.json);
  if (command === "diagnose" && rest[0] && rest.length === 1) {
    return (await import("./chunks/diagnose-X2EALQLE.js")).diagnoseCommand(rest[0], values.json);
  }
  throw new Error(
    `${command === "diagnose" ? "diagnose takes one path" : "expected the command diagnose or plan"}

${USAGE}`
  );
}
try {
  console.log(await answer(process.argv.slice(2)));
} catch (error) {
  const { inert, messageOf } = await import("./chunks/log-FHOLP2WP.js");
  console.error(inert(`kind-setup: ${messageOf(error)}`));
  process.exitCode = 1;
}
