#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/cli.ts
import { parseArgs } from "node:util";
var USAGE = `Usage:
  kind-setup diagnose <folder | zip | log file> [--json]   Name the cause of a failure from its logs
  kind-setup plan [input=value ...] [--json]               Show what the action would do with these inputs`;
async function answer(args) {
  const options = { json: { type: "boolean", default: false }, help: { type: "boolean", short: "h" } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [command, ...rest] = positionals;
  if (values.help || command === "help") return USAGE;
  if (command === "plan") return (await import("./chunks/plan-RNAY5EM7.js")).planCommand(rest, values.json);
  if (command === "diagnose" && rest[0] && rest.length === 1) {
    return (await import("./chunks/diagnose-XBY4A3MS.js")).diagnoseCommand(rest[0], values.json);
  }
  throw new Error(
    `${command === "diagnose" ? "diagnose takes one path" : "expected the command diagnose or plan"}

${USAGE}`
  );
}
try {
  console.log(await answer(process.argv.slice(2)));
} catch (error) {
  const { inert, messageOf } = await import("./chunks/log-3CICMCYH.js");
  console.error(inert(`kind-setup: ${messageOf(error)}`));
  process.exitCode = 1;
}
