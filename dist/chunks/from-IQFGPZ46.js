import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withInput
} from "./chunk-2YHMEHTY.js";
import "./chunk-7VIUEHM6.js";
import {
  readFacts
} from "./chunk-JIYDZJFX.js";
import {
  reproduction
} from "./chunk-MW6THWWL.js";
import {
  loadConfig
} from "./chunk-POXSNZQ3.js";
import {
  readSettings
} from "./chunk-PX7BEBUB.js";
import "./chunk-IJMJMX5S.js";
import {
  KIND_DOWNLOAD_URL,
  KUBECTL_DOWNLOAD_URL
} from "./chunk-PDFGXTUC.js";
import "./chunk-CHQMRRTL.js";
import {
  require_readline
} from "./chunk-5FTYDUIL.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-ZAMLZS33.js";
import "./chunk-SDW6WWWF.js";
import {
  inert,
  messageOf
} from "./chunk-DZEALG4R.js";
import "./chunk-PGHH2Z4N.js";
import "./chunk-7FXH26RZ.js";
import "./chunk-LF5OP5LB.js";
import "./chunk-AZ4FXNZE.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import {
  catalogue
} from "./chunk-LJVALREA.js";
import {
  parseImageReference,
  qualifiedName
} from "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-3VC5GVN7.js";
import {
  printable
} from "./chunk-46OQZG46.js";
import "./chunk-DNMGOZCY.js";
import "./chunk-ZFP2TXWC.js";
import "./chunk-7JGWV4Y7.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/from.ts
var import_node_readline = __toESM(require_readline(), 1);

// src/plan/reach.ts
var PLAIN_SETTING = /^[\w./=-]*$/;
function isKindsImage(image) {
  const reference = parseImageReference(image);
  return reference !== void 0 && qualifiedName(reference) === "docker.io/kindest/node";
}
function reachOfNode({ extraMounts = [], extraPortMappings = [] }) {
  return [
    ...extraMounts.map(({ hostPath, readOnly }) => `Mount ${hostPath} (${readOnly ? "read-only" : "writable"})`),
    ...extraPortMappings.map(
      ({ listenAddress, hostPort }) => `Open port ${hostPort || "of its choice"} on ${listenAddress || "every address"}`
    )
  ];
}
function reachOfPatches(config) {
  const patches = [config, ...config.nodes].flatMap((owner) => [
    ...owner.kubeadmConfigPatches ?? [],
    ...(owner.kubeadmConfigPatchesJSON6902 ?? []).map(({ patch }) => patch ?? "")
  ]);
  const pasted = [...Object.entries(config.featureGates ?? {}), ...Object.entries(config.runtimeConfig ?? {})].map((setting) => setting.join("=")).filter((setting) => !PLAIN_SETTING.test(setting));
  return [
    ...patches,
    ...pasted,
    ...config.containerdConfigPatches ?? [],
    ...config.containerdConfigPatchesJSON6902 ?? []
  ].map((patch) => `Apply the patch ${patch.replace(/\s+/g, " ").trim()}`);
}
function reachOf(settings) {
  const { config } = loadConfig(settings);
  const { apiServerAddress, apiServerPort } = config.networking ?? {};
  const { registry, nodeImage, dockerHubMirror, kindDownloadUrl, kubectlDownloadUrl, cloudProviderDownloadUrl } = settings;
  const images = config.nodes.flatMap(({ image }) => image && !isKindsImage(image) ? image : []);
  const asked = [
    ["config", [...config.nodes.flatMap(reachOfNode), ...reachOfPatches(config)]],
    [
      "config",
      [
        Boolean(apiServerAddress || apiServerPort) && `Open the API server on ${apiServerAddress || "loopback"}, port ${apiServerPort || "of its choice"}`
      ]
    ],
    [nodeImage ? "node_image" : "config", images.map((image) => `Run ${image} as a privileged container`)],
    [
      ["registry", "registry_name", "registry_port"],
      [registry && `Open port ${registry.port} on loopback, for a registry named ${registry.name}`]
    ],
    ["registry_image", [registry && registry.image !== catalogue.registryImage && `Run ${registry.image}`]],
    ["cloud_provider", [settings.cloudProvider && "Run cloud-provider-kind, which opens ports for services"]],
    ["docker_hub_mirror", [dockerHubMirror && `Pull images from ${dockerHubMirror}`]],
    ["kind_download_url", [kindDownloadUrl !== KIND_DOWNLOAD_URL && `Download and run kind from ${kindDownloadUrl}`]],
    [
      "kubectl_download_url",
      [kubectlDownloadUrl !== KUBECTL_DOWNLOAD_URL && `Download kubectl from ${kubectlDownloadUrl}`]
    ],
    [
      "cloud_provider_download_url",
      [cloudProviderDownloadUrl && `Download and run cloud-provider-kind from ${cloudProviderDownloadUrl}`]
    ]
  ];
  return asked.flatMap(
    ([input, list]) => [...new Set(list)].flatMap((what) => what ? { inputs: [input].flat(), what } : [])
  );
}

// src/cli/from.ts
function printList(heading, items) {
  const lines = items.map((item) => `  - ${printable(item).replaceAll("\n", " ")}`);
  if (items.length > 0) console.log(inert([heading, ...lines].join("\n")));
}
async function agrees() {
  process.stdout.write("Use them? [y/N] ");
  for await (const answer of (0, import_node_readline.createInterface)({ input: process.stdin })) {
    process.stdin.destroy();
    return /^\s*y(es)?\s*$/i.test(answer);
  }
  console.log();
  return false;
}
async function inputsFrom(artifact, given, agreed) {
  const workspace = process.cwd();
  const {
    inputs: theirs,
    gaps,
    machine
  } = await withInput(artifact, ({ entries }) => readFacts(entries)).then((facts) => reproduction(facts, workspace)).catch((error) => {
    throw new Error(`Cannot make a cluster from ${artifact}: ${messageOf(error)}.`, { cause: error });
  });
  const inputs = { ...theirs, ...given };
  printList("The job's machine was:", machine ? [machine] : []);
  printList("This cannot be as it was in CI:", gaps);
  const fromArtifact = (name) => name in theirs && !(name in given);
  const reach = reachOf(readSettings((name) => inputs[name] ?? "", workspace)).filter(
    (asked) => asked.inputs.some(fromArtifact)
  );
  printList(
    "The artifact asks for these on this machine:",
    reach.map(({ what }) => what)
  );
  if (reach.length === 0 || agreed || await agrees()) return inputs;
  throw new Error("Nothing was created. If you trust the artifact, answer y or pass --yes; or give other inputs.");
}
export {
  inputsFrom
};
