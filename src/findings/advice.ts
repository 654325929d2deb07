// Fits the fix to the error, whichever rule found it: the same words can come in a status, an event or a log.
import type { Runner } from '../model/cluster-state.ts'
import { andAlso, type Trouble } from './trouble.ts'

interface Advice extends Partial<Pick<Trouble, 'fix' | 'title' | 'cause' | 'minor'>> {
  words: RegExp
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

function withUserNamespaces(trouble: Trouble, { restrictsUserNamespaces }: Runner): Trouble | undefined {
  if (restrictsUserNamespaces === false || !USER_NAMESPACE.test([trouble.detail, ...trouble.lastLines].join('\n')))
    return undefined
  if (!restrictsUserNamespaces)
    return { ...trouble, fix: `If the runner is Ubuntu 24.04 or later, ${ALLOW_USER_NAMESPACES}` }
  return {
    ...trouble,
    title: 'User namespaces are restricted',
    cause: 'security-policy-denied',
    detail: andAlso(
      trouble.detail,
      "Ubuntu's restriction of unprivileged user namespaces is on in the runner, and pods share its kernel.",
    ),
    fix: `To lift it, ${ALLOW_USER_NAMESPACES}`,
  }
}

export function advised(trouble: Trouble, runner: Runner): Trouble {
  const { words, ...advice } = ADVICE.find((one) => one.words.test(trouble.detail)) ?? {}
  return withUserNamespaces(trouble, runner) ?? (words ? { ...trouble, ...advice } : trouble)
}
