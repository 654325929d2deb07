import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  shownUrl
} from "./chunk-PDFGXTUC.js";
import {
  require_querystring
} from "./chunk-OHUVZUW2.js";
import {
  formatDuration
} from "./chunk-SDW6WWWF.js";
import {
  retry
} from "./chunk-FZRFTGJR.js";
import {
  messageOf
} from "./chunk-DZEALG4R.js";
import {
  atLeast,
  hasContainerd2
} from "./chunk-LJVALREA.js";
import {
  projectOf
} from "./chunk-EYIFVPTU.js";
import {
  require_promises
} from "./chunk-YFVLG4S2.js";
import {
  failure
} from "./chunk-DNMGOZCY.js";
import {
  getProxyUrl,
  require_http
} from "./chunk-CCB3RCKR.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import {
  require_crypto
} from "./chunk-2UWZTRDL.js";
import {
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-5XWL5JNG.js";

// builtin:async_hooks
var require_async_hooks = __commonJS({
  "builtin:async_hooks"(exports, module) {
    module.exports = __require("node:async_hooks");
  }
});

// builtin:diagnostics_channel
var require_diagnostics_channel = __commonJS({
  "builtin:diagnostics_channel"(exports, module) {
    module.exports = __require("node:diagnostics_channel");
  }
});

// src/plan/mirrors.ts
var REGISTRY_TABLE = 'plugins."io.containerd.grpc.v1.cri".registry';
var HOSTS_FOLDER = "/etc/containerd/certs.d";
function mirrorsOf({ registry, dockerHubMirror }) {
  const local = (registry ? [registry.name, "localhost"] : []).map((host) => ({
    registry: `${host}:${registry?.port}`,
    endpoint: `http://${registry?.name}:${registry?.port}/v2`
  }));
  if (!dockerHubMirror) return local;
  const { origin, pathname } = new URL(dockerHubMirror);
  return [...local, { registry: "docker.io", endpoint: `${origin}/v2${projectOf(pathname)}` }];
}
function containerdPatches(config) {
  return (config.containerdConfigPatches ?? []).map((patch) => patch.replace(/^[ \t]*#.*$/gm, ""));
}
function oldStyleMirrors(config) {
  return containerdPatches(config).flatMap((text, patch) => {
    const line = text.split("\n").find((candidate) => /(?<![\w/-])mirrors["']?\s*[.\]=]/.test(candidate));
    return line ? [{ patch, line: line.trim() }] : [];
  });
}
function hostsFolder(config) {
  const patches = containerdPatches(config).join("\n");
  return [...patches.matchAll(/\bconfig_path[ \t]*=[ \t]*["']([^"':\n]+)/g)].at(-1)?.[1];
}
function refusesHostsFolder(config, { kindVersion, kubernetesVersion, imageRelease }) {
  if (oldStyleMirrors(config).length > 0) return true;
  if (hasContainerd2({ publishedBy: imageRelease, kubernetesVersion })) return false;
  if (!atLeast(imageRelease ?? kindVersion, "v0.18.0")) return true;
  return containerdPatches(config).some((patch) => patch.includes(".tls]"));
}
function withMirrors(config, settings, versions) {
  const mirrors = mirrorsOf(settings);
  if (mirrors.length === 0 || hostsFolder(config)) return config;
  const tables = refusesHostsFolder(config, versions) ? mirrors.map(
    ({ registry, endpoint }) => `[${REGISTRY_TABLE}.mirrors."${registry}"]
  endpoint = [${JSON.stringify(endpoint)}]`
  ) : [`[${REGISTRY_TABLE}]
  config_path = "${HOSTS_FOLDER}"`];
  return { ...config, containerdConfigPatches: [tables.join("\n"), ...config.containerdConfigPatches ?? []] };
}

// src/base/contain.ts
var import_node_async_hooks = __toESM(require_async_hooks(), 1);
var import_node_diagnostics_channel = __toESM(require_diagnostics_channel(), 1);
var watchers = new import_node_async_hooks.AsyncLocalStorage();
var watching = false;
function startWatching() {
  watching = true;
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (chunk, ...rest) => {
    const watcher = watchers.getStore();
    return !watcher || watcher.onPrint?.(String(chunk)) ? write(chunk, ...rest) : true;
  };
  (0, import_node_diagnostics_channel.subscribe)("http.client.request.start", (message) => {
    watchers.getStore()?.onRequest?.(message.request);
  });
}
function watched(work, watcher = {}) {
  if (!watching) startWatching();
  return watchers.run(watcher, work);
}
async function contained(work, deadlineMs) {
  let lastFailure = "";
  const onPrint = (text) => {
    lastFailure = /failed with error: (.*?)\. Retrying/.exec(text)?.[1] ?? lastFailure;
    return text.startsWith("::add-mask::") || process.env.RUNNER_DEBUG === "1" && text.startsWith("::debug::");
  };
  let timer;
  const interruption = new Promise((_, reject) => {
    const late = () => new Error(`gave up after ${deadlineMs / 1e3} s${lastFailure && `: ${lastFailure}`}`);
    timer = setTimeout(() => reject(late()), deadlineMs);
    process.setUncaughtExceptionCaptureCallback(reject);
  });
  try {
    return await Promise.race([interruption, watched(work, { onPrint })]);
  } finally {
    clearTimeout(timer);
    process.setUncaughtExceptionCaptureCallback(null);
  }
}

// src/fetch/download.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_os(), 1);
var import_node_path = __toESM(require_path(), 1);

// src/fetch/transfer.ts
var import_node_http = __toESM(require_http(), 1);
var import_node_querystring = __toESM(require_querystring(), 1);
var MAX_REDIRECTS = 10;
var Refusal = class extends Error {
};
var HttpStatusError = class extends Error {
  status;
  /** 0 when the server named no time. */
  retryAfterMs;
  constructor({ statusCode = 0, headers }) {
    const retryAfter = headers["retry-after"] ?? "";
    const askedMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1e3 : Date.parse(retryAfter) - Date.now();
    const notes = [
      `HTTP ${statusCode} ${import_node_http.STATUS_CODES[statusCode] ?? ""}`.trim(),
      headers["x-ratelimit-remaining"] === "0" && "the rate limit is used up",
      askedMs > 0 && `asked to wait ${formatDuration(askedMs)}`
    ];
    super(notes.filter(Boolean).join(", "));
    this.status = statusCode;
    this.retryAfterMs = askedMs > 0 ? askedMs : 0;
  }
};
async function transfer({ url, file, authorization, signal, stallMs, maxBytes }) {
  const { downloadTool } = await import("./tool-cache-DUTWMEU3.js");
  const controller = new AbortController();
  const stop = (reason) => controller.abort(reason);
  const stopped = AbortSignal.any([signal, controller.signal]);
  stopped.throwIfAborted();
  const stall = setTimeout(() => stop(new Error(`it stalled, with no data for ${formatDuration(stallMs)}`)), stallMs);
  let location = new URL(url);
  const credentials = authorization ?? basicAuthorization(location);
  const headers = credentials ? { authorization: credentials } : {};
  let redirects = 0;
  let bytes = 0;
  let length = "its";
  function onRedirect(response, written) {
    if (++redirects > MAX_REDIRECTS) throw new Refusal(`more than ${MAX_REDIRECTS} redirects`);
    const target = redirectTarget(location, written);
    if (target.origin !== location.origin) delete headers.authorization;
    location = target;
    response.headers.location = target.href;
  }
  function onData(chunk) {
    stall.refresh();
    if (bytes === 0 && /^\s*<(?:!doctype|html|head|body|!--)/i.test(chunk.toString("utf8", 0, 512))) {
      stop(new Error("the answer is an HTML page, such as a proxy's sign-in or error page"));
    }
    bytes += chunk.length;
    if (bytes > maxBytes) stop(new Refusal(`it is larger than the limit of ${maxBytes} bytes`));
  }
  function onResponse(response) {
    const { statusCode = 0 } = response;
    const written = response.headers.location;
    if (written && [301, 302, 303, 307, 308].includes(statusCode)) return onRedirect(response, written);
    if (statusCode !== 200) throw new HttpStatusError(response);
    response.once("resume", () => response.on("data", onData));
    length = response.headers["content-length"] ?? length;
  }
  function onRequest(request) {
    if (stopped.aborted) request.destroy();
    stopped.addEventListener("abort", () => request.destroy());
    request.prependListener("error", stop).prependListener("response", (response) => {
      request.off("error", stop);
      try {
        onResponse(response);
      } catch (error) {
        stop(error);
      }
    });
  }
  function onPrint(text) {
    if (text.startsWith("::debug::")) return;
    throw new Error(text.trim() === "aborted" ? `it was cut off after ${bytes} of ${length} bytes` : text.trim());
  }
  try {
    await new Promise((resolve, reject) => {
      stopped.addEventListener("abort", () => reject(stopped.reason));
      watched(() => downloadTool(url, file, void 0, headers), { onRequest, onPrint }).then(resolve, reject);
    });
  } finally {
    clearTimeout(stall);
  }
  if (bytes === 0) throw new Error("the answer is empty");
}
function basicAuthorization({ username, password }) {
  if (!username && !password) return void 0;
  return `Basic ${Buffer.from((0, import_node_querystring.unescape)(`${username}:${password}`)).toString("base64")}`;
}
function redirectTarget(from, location) {
  if (!URL.canParse(location, from.href)) throw new Refusal("a redirect to something that is not a URL");
  const to = new URL(location, from);
  if (to.protocol === "https:" || to.protocol === from.protocol) return to;
  throw new Refusal(`a redirect away from HTTPS, to ${to.protocol}//${to.host}`);
}

// src/fetch/download.ts
var DEFAULTS = { attempts: 4, firstPauseMs: 500, stallMs: 15e3, deadlineMs: 6e5, maxBytes: 512 * 1024 * 1024 };
var MAX_RETRY_AFTER_MS = 6e4;
var MAX_TEXT_BYTES = 16 * 1024 * 1024;
var ChecksumMismatch = class extends Error {
};
function downloadFile(context, url, folder, { sha256, source }, options) {
  return download(context, url, folder, options, async (file) => {
    const actual = await hashFile(file);
    if (actual === sha256) return file;
    throw new ChecksumMismatch(`its SHA-256 checksum is ${actual}, but ${sha256} is expected ${source}`);
  });
}
async function downloadText(context, url, parse, options = {}) {
  const folder = await temporaryFolder(context);
  const read = async (file) => parse(await (0, import_promises.readFile)(file, "utf8"));
  try {
    return await download(context, url, folder, { maxBytes: MAX_TEXT_BYTES, ...options }, read);
  } finally {
    await (0, import_promises.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
function downloadChecksum(context, url, options) {
  const parse = (text) => {
    const sum = /^[\da-f]{64}(?!\S)/.exec(text.trim().toLowerCase())?.[0];
    if (!sum) throw new Error("the answer is not a SHA-256 checksum");
    return sum;
  };
  return downloadText(context, url, parse, options);
}
async function download(context, url, folder, options, accept) {
  const { attempts, firstPauseMs, deadlineMs, token, fix, ...limits } = { ...DEFAULTS, ...options };
  const authorization = authorizationFor(url, token, context.env);
  const deadline = Date.now() + deadlineMs;
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new Refusal(`it was not done after ${formatDuration(deadlineMs)}`)),
    deadlineMs
  );
  const signal = AbortSignal.any([context.signal, late.signal]);
  let mismatches = 0;
  async function attempt() {
    const file = (0, import_node_path.join)(folder, (0, import_node_crypto.randomUUID)());
    await transfer({ url, file, authorization, signal, ...limits });
    return accept(file);
  }
  function nextPause(error, tries) {
    if (error instanceof ChecksumMismatch) mismatches++;
    const askedMs = error instanceof HttpStatusError ? error.retryAfterMs : 0;
    const pauseMs = Math.max(askedMs, firstPauseMs * 3 ** (tries - 1));
    const hasTime = askedMs <= MAX_RETRY_AFTER_MS && Date.now() + pauseMs < deadline;
    if (!isWorthRetrying(error) || tries >= attempts || mismatches > 1 || !hasTime) {
      throw downloadFailure(url, error, tries, fix);
    }
    context.log.info(
      `Could not download ${shownUrl(url)}: ${reasonOf(error)}. Trying again in ${formatDuration(pauseMs)}.`
    );
    return pauseMs;
  }
  return retry(attempt, nextPause, context.signal).finally(() => clearTimeout(timer));
}
function authorizationFor(url, token, env) {
  const isGitHubsToken = /^https:\/\/github\.com\/?$/i.test(env.GITHUB_SERVER_URL || "https://github.com");
  return token && isGitHubsToken && new URL(url).origin === "https://api.github.com" ? `Bearer ${token}` : void 0;
}
function isWorthRetrying(error) {
  if (error instanceof HttpStatusError) {
    return error.status >= 500 || error.status === 408 || error.status === 429 || error.retryAfterMs > 0;
  }
  return !(error instanceof Refusal) && !isDiskFull(error);
}
function downloadFailure(url, error, tries, fix) {
  const detail = `${shownUrl(url)}${proxyNote(url)}: ${reasonOf(error)}${tries > 1 ? ` (${tries} tries)` : ""}.`;
  if (error instanceof ChecksumMismatch) return failure("checksum-mismatch", `Refused ${detail}`);
  if (isDiskFull(error)) return failure("disk-full", `The disk is full, so could not save ${detail}`);
  return Object.assign(failure("download-failed", `Could not download ${detail}`, fix ? { fix } : {}), { cause: error });
}
function proxyNote(url) {
  try {
    const proxy = getProxyUrl(url);
    return proxy ? ` through the proxy ${new URL(proxy).origin}` : "";
  } catch {
    return " through a proxy whose address is not valid";
  }
}
function reasonOf(error) {
  return error instanceof AggregateError ? error.errors.map(messageOf).join(", ") : messageOf(error);
}
function statusBehind(error) {
  const { cause } = error;
  return cause instanceof HttpStatusError ? cause.status : void 0;
}
function isDiskFull(error) {
  return /\b(?:ENOSPC|EDQUOT|EFBIG|No space left)\b/.test(messageOf(error));
}
async function hashFile(path) {
  const hash = (0, import_node_crypto.createHash)("sha256");
  const buffer = Buffer.allocUnsafe(1024 ** 2);
  const file = await (0, import_promises.open)(path).catch(() => void 0);
  if (!file) return void 0;
  try {
    for (let size; (size = (await file.read(buffer)).bytesRead) > 0; ) hash.update(buffer.subarray(0, size));
    return hash.digest("hex");
  } catch {
    return void 0;
  } finally {
    await file.close();
  }
}
async function temporaryFolder({ env }) {
  const parent = env.RUNNER_TEMP || (0, import_node_os.tmpdir)();
  await (0, import_promises.mkdir)(parent, { recursive: true });
  return (0, import_promises.mkdtemp)((0, import_node_path.join)(parent, "kind-setup-tool-"));
}

export {
  mirrorsOf,
  oldStyleMirrors,
  hostsFolder,
  withMirrors,
  watched,
  contained,
  downloadFile,
  downloadText,
  downloadChecksum,
  statusBehind,
  isDiskFull,
  hashFile,
  temporaryFolder
};
