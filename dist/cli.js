#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import "./chunks/chunk-HZKDOOIL.js";
import {
  require_util
} from "./chunks/chunk-EWMIZGCX.js";
import {
  __toESM
} from "./chunks/chunk-5XWL5JNG.js";

// src/cli/main.ts
var import_node_util = __toESM(require_util(), 1);
var USAGE = `Usage:
  kind-setup diagnose <folder | archive | log | -> [--json] [--html FILE]
                                                              Name the cause of a failure from its logs
  kind-setup plan [input=value ...] [--json]                  Show what the action would do with these inputs
  kind-setup collect [FOLDER] [--name CLUSTER]                Say what is wrong in a cluster, and save its logs
  kind-setup up [input=value ...] [--from ARTIFACT] [--yes] [--edit-hosts]
                                                              Create a cluster, or the one that a CI job had
  kind-setup load <image | glob | archive> ... [--name CLUSTER]
                                                              Put images on every node of a running cluster
  kind-setup down [--name CLUSTER]                            Remove what \`up\` made`;
var OPTIONS = {
  json: { type: "boolean", default: false },
  html: { type: "string" },
  name: { type: "string" },
  from: { type: "string" },
  yes: { type: "boolean", short: "y", default: false },
  "edit-hosts": { type: "boolean", default: false },
  help: { type: "boolean", short: "h" }
};
function parse(args) {
  return (0, import_node_util.parseArgs)({ args, options: OPTIONS, allowPositionals: true });
}
var COMMANDS = {
  diagnose: {
    flags: ["json", "html"],
    words: [1, 1, "one path"],
    run: async ([path = ""], { json, html }) => (await import("./chunks/diagnose-LZY4HWT3.js")).diagnoseCommand(path, json, html)
  },
  plan: {
    flags: ["json"],
    run: async (words, { json }) => (await import("./chunks/plan-VPVREVXE.js")).planCommand(words, json)
  },
  collect: {
    flags: ["name"],
    words: [0, 1, "at most one folder"],
    run: async ([folder], { name }) => (await import("./chunks/collect-IGI6NC4M.js")).collectCommand(folder, name)
  },
  up: {
    flags: ["from", "yes", "edit-hosts"],
    run: async (words, flags) => (await import("./chunks/up-KFEW4SQD.js")).upCommand(words, flags)
  },
  load: {
    flags: ["name"],
    words: [1, Infinity, "one or more images, globs or archives"],
    run: async (words, { name }) => (await import("./chunks/load-Y6LM5KMP.js")).loadCommand(words, name)
  },
  down: {
    flags: ["name"],
    words: [0, 0, "only --name"],
    run: async (_, { name }) => (await import("./chunks/down-L74JV5Z7.js")).downCommand(name)
  }
};
async function answer(args) {
  const { values, positionals } = parse(args);
  const [name = "", ...words] = positionals;
  if (values.help || name === "help") return USAGE;
  const misuse = (problem) => new Error(`${problem}

${USAGE}`);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
  if (!command) throw misuse(`expected one of the commands ${Object.keys(COMMANDS).join(", ")}`);
  const [least, most, rule] = command.words ?? [0, Infinity, ""];
  if (words.length < least || words.length > most) throw misuse(`${name} takes ${rule}`);
  const stray = Object.keys(values).find((flag) => values[flag] && !command.flags.includes(flag));
  if (stray) throw misuse(`${name} does not take --${stray}`);
  return command.run(words, values);
}
try {
  const result = await answer(process.argv.slice(2));
  if (typeof result === "string") console.log(result);
  else if (!result) process.exitCode = 1;
} catch (error) {
  const { inert, messageOf } = await import("./chunks/log-G3GM4QFP.js");
  console.error(inert(`kind-setup: ${messageOf(error)}`));
  process.exitCode = 1;
}
