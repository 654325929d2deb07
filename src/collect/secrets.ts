import { type RawSecret, valuesOfSecret } from '../redact/cluster-secrets.ts'
import type { NamedValue } from '../model/secrets.ts'
import type { RawObject } from './discovery.ts'

/** The values of every version of every Secret that was seen. They are for redaction, and never go to a disk. */
export class SecretValues {
  private readonly seen = new Set<string>()

  get size(): number {
    return this.seen.size
  }

  add(raw: RawObject): void {
    // As JSON, because a slice of a string keeps all of it in memory, such as a Helm release's whole chart.
    for (const { name, value } of valuesOfSecret(raw as RawSecret)) this.seen.add(JSON.stringify({ name, value }))
  }

  all(): NamedValue[] {
    return [...this.seen].map((value) => JSON.parse(value) as NamedValue)
  }
}
