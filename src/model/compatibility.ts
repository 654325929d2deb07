// The known limits of mixing a kind release with an image that it does not list. docs/versions.md has the table.
import { atLeast, minorOf } from './versions.ts'

export interface ImageFacts {
  kubernetesVersion?: string
  /** The first release that lists the image's digest. */
  publishedBy?: string
}

const OLDEST_KIND = [
  { kubernetes: 'v1.37.0', kind: 'v0.32.0', why: 'older releases write the kubeadm API v1beta3, which 1.37 dropped' },
  { kubernetes: 'v1.24.0', kind: 'v0.13.0', why: 'older releases do not set up the systemd cgroup driver' },
]

/** Where images changed under `kind load`. `kubernetes` places an image whose digest is not listed. */
const CONTAINERD_2 = { kind: 'v0.27.0', kubernetes: 'v1.32.1' }
const CONTAINERD_CONFIG_4 = { kind: 'v0.32.0', kubernetes: 'v1.36.1' }

export function whyCannotBoot(kindVersion: string, kubernetesVersion: string): string | undefined {
  const rule = OLDEST_KIND.find(
    ({ kubernetes, kind }) => atLeast(kubernetesVersion, kubernetes) && !atLeast(kindVersion, kind),
  )
  if (rule) return `Kubernetes ${minorOf(kubernetesVersion)} needs kind ${rule.kind} or later, as ${rule.why}`
  if (!atLeast(kubernetesVersion, 'v1.16.0') && atLeast(kindVersion, 'v0.16.0')) {
    return 'kind dropped Kubernetes 1.15 and older in v0.16.0'
  }
  return undefined
}

/** The release that `kind load` needs for this image, when the given one is too old. */
export function kindNeededToLoad(kindVersion: string, image: ImageFacts): string | undefined {
  return [CONTAINERD_CONFIG_4, CONTAINERD_2].find(
    (change) => isFrom(change, image) && !atLeast(kindVersion, change.kind),
  )?.kind
}

export function hasContainerd2(image: ImageFacts): boolean {
  return isFrom(CONTAINERD_2, image)
}

/** The `apiVersion` of the kubeadm configuration that kind writes. */
export function kubeadmApi(kindVersion: string, kubernetesVersion: string): string {
  const from = (kubernetes: string, kind: string): boolean =>
    atLeast(kubernetesVersion, kubernetes) && atLeast(kindVersion, kind)
  if (from('v1.36.0', 'v0.32.0')) return 'kubeadm.k8s.io/v1beta4'
  if (from('v1.23.0', 'v0.12.0')) return 'kubeadm.k8s.io/v1beta3'
  return atLeast(kubernetesVersion, 'v1.15.0') ? 'kubeadm.k8s.io/v1beta2' : 'kubeadm.k8s.io/v1beta1'
}

function isFrom(change: typeof CONTAINERD_2, { publishedBy, kubernetesVersion }: ImageFacts): boolean {
  if (publishedBy) return atLeast(publishedBy, change.kind)
  return kubernetesVersion !== undefined && atLeast(kubernetesVersion, change.kubernetes)
}
