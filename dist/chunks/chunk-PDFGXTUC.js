import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseDuration
} from "./chunk-SDW6WWWF.js";
import {
  parseKubernetesRequest,
  parseVersion
} from "./chunk-LJVALREA.js";
import {
  parseImageReference
} from "./chunk-EYIFVPTU.js";
import {
  CLUSTER_NAME_RULE,
  failure,
  isClusterName
} from "./chunk-DNMGOZCY.js";
import {
  require_os
} from "./chunk-7JGWV4Y7.js";
import {
  require_path
} from "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/plan/spelling.ts
var MAX_SHOWN_LENGTH = 120;
function quoted(value) {
  const start = value.indexOf("://");
  const end = value.lastIndexOf("@");
  const safe = start >= 0 && end > start ? `${value.slice(0, start)}://***${value.slice(end)}` : value;
  return JSON.stringify(safe.length > MAX_SHOWN_LENGTH ? `${safe.slice(0, MAX_SHOWN_LENGTH)}...` : safe);
}
function didYouMean(word, known) {
  if (word.length > MAX_SHOWN_LENGTH) return "";
  const [best] = known.map((candidate) => ({ candidate, distance: editDistance(word.toLowerCase(), candidate.toLowerCase()) })).sort((a, b) => a.distance - b.distance);
  const isClose = best && (best.distance <= Math.max(2, word.length / 3) || word.length > 3 && best.candidate.startsWith(word));
  return isClose ? ` Did you mean "${best.candidate}"?` : "";
}
function editDistance(from, to) {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

// src/plan/limits.ts
var MAX_CONFIG_BYTES = 1024 * 1024;
var MAX_ALIASES = 1e3;
var MAX_EXPANDED_CHARACTERS = 4 * 1024 * 1024;
var MAX_NODES = 100;
var MAX_RETRIES = 20;
var MAX_DURATION_HOURS = 168;

// src/plan/inputs/formats.ts
var import_node_os = __toESM(require_os(), 1);
var import_node_path = __toESM(require_path(), 1);
var CONTROL_CHARACTER = new RegExp("\\p{Cc}", "u");
function text(accepted, isValid) {
  return { accepted, parse: (value) => isValid(value) ? value : void 0 };
}
function oneOf(...choices) {
  return {
    accepted: `${choices.slice(0, -1).join(", ")} or ${String(choices.at(-1))}`,
    parse: (value) => choices.find((choice) => String(choice) === value.toLowerCase())
  };
}
function integer(min, max) {
  return {
    accepted: `a whole number from ${min} to ${max}`,
    parse: (value) => /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : void 0
  };
}
function duration({ allowZero }) {
  return {
    accepted: `a duration with a unit, such as 90s, 5m or 1m30s, up to ${MAX_DURATION_HOURS}h${allowZero ? ", or 0" : ""}`,
    parse(value) {
      const ms = parseDuration(value);
      return ms !== void 0 && ms <= MAX_DURATION_HOURS * 36e5 && (ms > 0 || allowZero) ? ms : void 0;
    }
  };
}
function versionOr(word, example) {
  return {
    accepted: `a full version such as ${example}, or ${word}`,
    parse: (value) => value.toLowerCase() === word ? word : parseVersion(value)
  };
}
var boolean = oneOf(true, false);
var kubernetesVersion = {
  accepted: "a minor version such as 1.34, a full one such as v1.34.3, a semver range, or latest",
  parse: parseKubernetesRequest
};
var image = text(
  "an image reference: [registry/]name[:tag][@sha256:<64 hex digits>], with the name in lower case",
  (value) => parseImageReference(value) !== void 0
);
var imageOrArchive = text(
  'on each line, one image reference, glob or path of an archive, not starting with "-"',
  (value) => parseImageReference(value) !== void 0 || !value.startsWith("-") && !CONTROL_CHARACTER.test(value) && /^[.~]{0,2}\/|^\S*[*?[{]\S*$|\.(?:tar|tgz|gz|zst|xz|bz2|oci)$/i.test(value)
);
var kindOtherThanSecret = text(
  "on each line, one kind as kubectl takes it, such as deployments or certificates.cert-manager.io. Secrets are never collected",
  (value) => /^[a-z][a-z\d-]*(\.[a-z\d-]+)*$/i.test(value) && !/^secrets?(\.v1|\.core)?$/i.test(value)
);
function globIn(workspace) {
  return {
    accepted: 'on each line, one glob inside the workspace, such as reports/**/*.xml; a leading "!" excludes',
    parse(value) {
      const [, negation = "", path = ""] = /^(!?)(.*)$/.exec(value) ?? [];
      const glob = (0, import_node_path.isAbsolute)(path) ? (0, import_node_path.relative)(workspace, path) || "." : path;
      const isInside = glob !== "" && !/^~\/|(^|[/{,])\.\.([/},]|$)/.test(glob) && !CONTROL_CHARACTER.test(glob);
      return isInside ? negation + glob : void 0;
    }
  };
}
var clusterName = text(CLUSTER_NAME_RULE, isClusterName);
var hostName = text(
  'a host name of 2 to 63 letters, digits, "." and "-", starting and ending with a letter or digit',
  (value) => /^[a-z\d][a-z\d.-]{0,61}[a-z\d]$/i.test(value)
);
var filePath = {
  ...text(
    'the path of one file, not starting with "-"',
    (value) => !value.startsWith("-") && !CONTROL_CHARACTER.test(value)
  ),
  // Several lines are likely to be a kubeconfig itself, with its keys.
  show: (value) => value.includes("\n") ? "a text of several lines" : quoted(value)
};
var artifactName = text(
  'at most 200 characters, with none of " : < > | * ? \\ /',
  (value) => value.length <= 200 && !/[":<>|*?\\/]/.test(value) && !CONTROL_CHARACTER.test(value)
);
var sha256 = {
  accepted: "a SHA-256 checksum: 64 hex digits",
  parse: (value) => /^(?:sha256:)?([a-f\d]{64})$/.exec(value.toLowerCase())?.[1]
};
var token = {
  ...text("a GitHub token: printable ASCII without spaces", (value) => /^[!-~]+$/.test(value)),
  show: () => "the value"
};
function parseBaseUrl(value) {
  const url = /^https?:\/\/[^\s?#]+$/i.test(value) && URL.canParse(value) ? new URL(value) : void 0;
  return url && /^[\w[]/.test(url.hostname) ? url : void 0;
}
function withoutTrailingSlashes({ href }) {
  return href.replace(/(?<!\/)\/+$/, "");
}
function showUrl(value) {
  return quoted(value.replace(/^([a-z]+:\/\/)?.*@/is, "$1***@").replace(/([?#]).+/s, "$1***"));
}
var downloadUrl = {
  accepted: "an http:// or https:// base URL without a query",
  parse(value) {
    const url = parseBaseUrl(value);
    return url && withoutTrailingSlashes(url);
  },
  show: showUrl
};
var mirrorUrl = {
  accepted: "a registry such as mirror.gcr.io or http://10.0.0.5:5000, without credentials or a query",
  parse(value) {
    const url = parseBaseUrl(value.includes("://") ? value : `https://${value}`);
    const plain = url && !url.username && !url.password && /^[\w.:[\]/-]+$/.test(url.href);
    return plain ? withoutTrailingSlashes(url) : void 0;
  },
  show: showUrl
};
function resolveInputPath(workspace, path) {
  return path.startsWith("~/") ? (0, import_node_path.resolve)((0, import_node_os.homedir)(), path.slice(2)) : (0, import_node_path.resolve)(workspace, path);
}

// src/fetch/urls.ts
var KIND_DOWNLOAD_URL = "https://github.com/kubernetes-sigs/kind/releases/download";
var KUBECTL_DOWNLOAD_URL = "https://dl.k8s.io";
var CLOUD_PROVIDER_DOWNLOAD_URL = "https://github.com/kubernetes-sigs/cloud-provider-kind/releases/download";
function kindUrls(base, version, platform) {
  const url = `${base}/${version}/kind-${platform}`;
  return { url, checksumUrl: `${url}.sha256sum` };
}
function kubectlUrls(base, version, platform) {
  const file = platform.startsWith("windows") ? "kubectl.exe" : "kubectl";
  const releases = new URL(base).pathname.endsWith("/release") ? base : `${base}/release`;
  const url = `${releases}/${version}/bin/${platform.replace("-", "/")}/${file}`;
  return { url, checksumUrl: `${url}.sha256` };
}
function cloudProviderUrl(base, version, platform) {
  return `${base}/${version}/cloud-provider-kind_${version.slice(1)}_${platform.replace("-", "_")}.tar.gz`;
}
function shownUrl(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
var PLATFORMS = {
  "linux-x64": "linux-amd64",
  "linux-arm64": "linux-arm64",
  "darwin-x64": "darwin-amd64",
  "darwin-arm64": "darwin-arm64",
  "win32-x64": "windows-amd64",
  // kind has no build for Windows on ARM, which runs amd64 programs.
  "win32-arm64": "windows-amd64"
};
var KIND_PLATFORMS = [...new Set(Object.values(PLATFORMS))];
function toolPlatform(os = process.platform, arch = process.arch) {
  const platform = PLATFORMS[`${os}-${arch}`];
  if (platform) return platform;
  throw failure("platform-unsupported", `kind publishes no binary for ${os} on ${arch}.`, {
    fix: `Use a runner that is one of ${KIND_PLATFORMS.join(", ")}.`
  });
}
function executableName(tool, os = process.platform) {
  return os === "win32" ? `${tool}.exe` : tool;
}

export {
  quoted,
  didYouMean,
  MAX_CONFIG_BYTES,
  MAX_ALIASES,
  MAX_EXPANDED_CHARACTERS,
  MAX_NODES,
  MAX_RETRIES,
  oneOf,
  integer,
  duration,
  versionOr,
  boolean,
  kubernetesVersion,
  image,
  imageOrArchive,
  kindOtherThanSecret,
  globIn,
  clusterName,
  hostName,
  filePath,
  artifactName,
  sha256,
  token,
  downloadUrl,
  mirrorUrl,
  resolveInputPath,
  KIND_DOWNLOAD_URL,
  KUBECTL_DOWNLOAD_URL,
  CLOUD_PROVIDER_DOWNLOAD_URL,
  kindUrls,
  kubectlUrls,
  cloudProviderUrl,
  shownUrl,
  toolPlatform,
  executableName
};
