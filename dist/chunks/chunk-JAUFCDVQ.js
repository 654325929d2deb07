import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  TerminalCaller,
  onlyName,
  useInTerminal
} from "./chunk-SJN6OSI2.js";
import {
  down
} from "./chunk-UOBVBMZ3.js";
import {
  savedSessions,
  sessionsFolder
} from "./chunk-FMMYEPSQ.js";
import {
  require_fs
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/down.ts
var import_node_fs = __toESM(require_fs(), 1);
async function takeDown(use) {
  Object.assign(use.session.record, { cleanup: true, ignoreFailedClean: false, dismissed: true });
  const removed = await down(use, "success");
  if (removed) (0, import_node_fs.rmSync)(use.session.record.folder, { recursive: true, force: true });
  return removed;
}
async function downCommand(wanted) {
  const sessions = savedSessions(sessionsFolder(process.env)).filter(({ record }) => record.madeIn === "terminal");
  const names = sessions.flatMap(({ record }) => record.clusterName ?? []);
  if (names.length === 0 && wanted === void 0) return "`kind-setup up` has made no cluster, so nothing was removed.";
  const name = wanted ?? onlyName(names);
  if (!names.includes(name)) {
    const others = names.length > 0 ? ` It has made: ${names.join(", ")}.` : "";
    throw new Error(`\`kind-setup up\` has made no cluster named "${name}", so nothing was removed.${others}`);
  }
  let removed = true;
  for (const session of sessions.filter(({ record }) => record.clusterName === name)) {
    removed = await takeDown(useInTerminal(session, new TerminalCaller())) && removed;
  }
  return removed;
}

export {
  takeDown,
  downCommand
};
