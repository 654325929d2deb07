// Fits the fix to the error, whichever rule found it: the same words can come in a status, an event or a log.
import type { CauseId } from '../diagnosis/causes/index.ts'
import type { Runner } from '../model/cluster-state.ts'
import { type Finding, textsOf, type Wording } from './finding.ts'
import { BAD_CERTIFICATE, BAD_HOST, BAD_LOGIN, BAD_SCHEMA, MISSING_VARIABLE } from './logs/error-kinds.ts'

interface Advice {
  words: RegExp
  fix: string
  title?: string
  cause?: CauseId
  minor?: boolean
}

const ADVICE: Advice[] = [
  {
    words: /only supports? ReadWriteOnce|not support block volume/i,
    title: "kind's storage class cannot do that mode",
    fix: "kind's storage class makes a folder on one node, so it cannot do that mode. Ask for `ReadWriteOnce` and a file system, or install a provisioner that can, such as NFS.",
  },
  {
    words: /exec format error/,
    cause: 'arch-mismatch',
    fix: "The program is built for another CPU, or is a script without `#!`. Build the image for the runner's platform.",
  },
  {
    words: /exec \S+: no such file or directory/,
    fix: 'If the file is in the image, its interpreter is not: link it statically (`CGO_ENABLED=0`), or check the `#!` line of a script for a CR.',
  },
  {
    words: /violates PodSecurity/,
    fix: "Give the pod the `securityContext` that the message asks for, or lower the namespace's `pod-security.kubernetes.io/enforce` label.",
  },
  {
    words: /runAsNonRoot/,
    fix: 'Give the image a numeric `USER` other than 0, or set `runAsUser`.',
  },
  {
    words: /read-only file system/i,
    fix: 'Mount an `emptyDir` where it writes, or turn off `readOnlyRootFilesystem`.',
  },
  {
    words: /no matches for kind|if kind is a CRD|could not find the requested resource(?!.*metrics)/,
    fix: 'Install the CustomResourceDefinition first, and wait until it is `Established`.',
  },
  {
    words: /(?:pods|nodes)\.metrics\.k8s\.io|resource metrics API/,
    fix: 'kind has no metrics-server. If the tests need one, install it with `--kubelet-insecure-tls`.',
    minor: true,
  },
  {
    words: /cannot validate certificate for \S+ because it doesn't contain any IP SANs/,
    fix: "kind's kubelets sign their own certificates. Give metrics-server `--kubelet-insecure-tls`.",
  },
  {
    words: /calling webhook.*(?:x509|tls): /,
    fix: "Make the webhook's `caBundle` match a certificate for its Service's name, and wait until it has been injected.",
  },
  {
    words: /exceeded quota|failed quota/,
    fix: "Raise the namespace's ResourceQuota, or ask for less. A quota on CPU or memory also needs `resources` in every container.",
  },
  {
    words: /serviceaccount \S+ not found/,
    fix: "Create the ServiceAccount in the pod's namespace, or correct `serviceAccountName`.",
  },
]

const USER_NAMESPACE =
  /\/proc\/\w+\/(?:setgroups|[ug]id_map)\W+(?:permission denied|operation not permitted)|(?:unshare|user namespace|[ug]id.map)\b.{0,80}(?:permission denied|operation not permitted)|apparmor_restrict_unprivileged_userns/i
const ALLOW_USER_NAMESPACES =
  'run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0` on the runner before this step.'

/** For what a program logs, where nothing more is known of the cause. */
const FIXES_FOR_LOGS: [RegExp, string][] = [
  [
    BAD_LOGIN,
    'Give the client the user and password that the server was set up with. Check the Secret and key that each reads.',
  ],
  [BAD_SCHEMA, 'The database lacks what this code uses. Check its name, and that a migration adds it and runs first.'],
  [BAD_HOST, "Add that name to the program's allowed hosts. Probes call it by the pod's address."],
  [MISSING_VARIABLE, "Set that variable in the container's `env`, or correct its name there."],
  [
    /Cannot find (?:module|package)|No module named|ClassNotFound|NoClassDefFound|loading shared libraries/,
    'Add it to the image, or correct its name.',
  ],
  [
    /flag provided but not defined|unknown (?:flag|option)|unrecognized (?:option|arguments)/i,
    "Correct the container's `args`: this version of the program lacks that option.",
  ],
  [/address already in use|EADDRINUSE/i, 'Give each container of the pod a port of its own: they share one network.'],
  [
    /bind.{0,60}permission denied|listen EACCES/i,
    'Listen on a port from 1024 up, or add the capability `NET_BIND_SERVICE`.',
  ],
  [
    /(?:open|mkdir|create|write|chown|chmod|Errno 13).{0,200}permission denied|EACCES/i,
    "Give the container's user that path: set `fsGroup` or `runAsUser`, or mount an `emptyDir` there.",
  ],
  [
    /java\.lang\.OutOfMemoryError|heap out of memory/,
    "Raise the program's heap limit, and `resources.limits.memory` with it.",
  ],
  [/used memory > 'maxmemory'/, "Raise Redis's `maxmemory`, or give it a `maxmemory-policy` that evicts keys."],
  [/certificate has expired/, "Renew the server's certificate."],
  [
    BAD_CERTIFICATE,
    "Give the client the CA that signed the server's certificate, and call a name that the certificate has.",
  ],
]

export function fixForLogged(line: string | undefined): string | undefined {
  return FIXES_FOR_LOGS.find(([words]) => words.test(line ?? ''))?.[1]
}

function adviceFor(finding: Finding): Advice | undefined {
  const said = textsOf(finding).join('\n')
  return ADVICE.find(({ words }) => words.test(said))
}

function mayLackUserNamespaces(finding: Finding, { restrictsUserNamespaces }: Runner): boolean {
  const said = [...textsOf(finding), ...(finding.lastLines ?? [])].join('\n')
  return restrictsUserNamespaces !== false && USER_NAMESPACE.test(said)
}

export function withAdvisedFacts(finding: Finding, runner: Runner): Finding {
  if (runner.restrictsUserNamespaces && mayLackUserNamespaces(finding, runner))
    return { ...finding, cause: 'security-policy-denied' }
  const { cause = finding.cause, minor = finding.minor } = adviceFor(finding) ?? {}
  return { ...finding, cause, minor }
}

export function advised(wording: Wording, finding: Finding, runner: Runner): Wording {
  if (!mayLackUserNamespaces(finding, runner)) {
    const { title = wording.title, fix = wording.fix } = adviceFor(finding) ?? {}
    return { ...wording, title, fix }
  }
  if (!runner.restrictsUserNamespaces)
    return { ...wording, fix: `If the runner is Ubuntu 24.04 or later, ${ALLOW_USER_NAMESPACES}` }
  return {
    ...wording,
    title: 'User namespaces are restricted',
    message: `${wording.message} Ubuntu's restriction of unprivileged user namespaces is on in the runner, and pods share its kernel.`,
    fix: `To lift it, ${ALLOW_USER_NAMESPACES}`,
  }
}
