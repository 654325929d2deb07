import type { Pod, PodList } from 'kubernetes-types/core/v1.d.ts'
import type { Api } from '../cluster/api.ts'

const PODS = '/api/v1/namespaces/kube-system/pods'
/** The kubelet takes up to this long to report that a container has died. */
const REPORT_MS = 2_000
/** How long a kube-proxy must stay up if its log cannot be read, or is worded otherwise. */
const UNPROVEN_MS = 10_000

/**
 * kube-proxy has no readiness probe, so it counts as ready for the moment in which it starts. Where no cluster DNS
 * proves that it works, it must have finished its set-up and then stayed up.
 */
export class KubeProxyCheck {
  /** When each container may be trusted, by its id. */
  private readonly trustedAt = new Map<string, number>()

  constructor(
    private readonly api: Api,
    private readonly now: () => number = () => performance.now(),
  ) {}

  async passes(nodes: number): Promise<boolean> {
    const list = await this.api.get<PodList>(`${PODS}?labelSelector=k8s-app%3Dkube-proxy`)
    const trusted = await Promise.all((list?.items ?? []).map((pod) => this.isTrusted(pod)))
    return trusted.filter(Boolean).length >= nodes
  }

  private async isTrusted({ metadata, status }: Pod): Promise<boolean> {
    const { containerID, state } = status?.containerStatuses?.[0] ?? {}
    if (!containerID || !state?.running) return false
    const seenAt = this.now()
    let trustedAt = this.trustedAt.get(containerID) ?? seenAt + UNPROVEN_MS
    if (trustedAt > seenAt + REPORT_MS) {
      const log = await this.api.text(`${PODS}/${metadata?.name}/log?limitBytes=262144`, REPORT_MS).catch(() => '')
      if (log.includes('Caches are synced')) trustedAt = this.now() + REPORT_MS
    }
    this.trustedAt.set(containerID, trustedAt)
    return seenAt >= trustedAt
  }
}
