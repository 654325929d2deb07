import type { ClusterSecret } from '../../redact/cluster-secrets.ts'
import type { RawObject } from './discovery.ts'

/** The values of every version of every Secret that was seen. They are for redaction, and never go to a disk. */
export class SecretValues {
  private readonly seen = new Set<string>()

  get size(): number {
    return this.seen.size
  }

  add(raw: RawObject): void {
    const { type, data } = raw as ClusterSecret
    // A whole compressed chart for each revision, which no pod prints.
    if (data && type !== 'helm.sh/release.v1') this.seen.add(JSON.stringify({ type, data }))
  }

  all(): ClusterSecret[] {
    return [...this.seen].map((secret) => JSON.parse(secret) as ClusterSecret)
  }
}
