// Redaction with all that one invocation of the action has learned.
import type { Facts } from '../model/diagnosis.ts'
import { secretsInConfig } from './config-secrets.ts'
import type { ClusterSecrets } from '../model/secrets.ts'
import { type Redact, redactor } from './redact.ts'

export interface Learned {
  facts: Facts
  clusterSecrets?: ClusterSecrets
}

/** It keeps up with `learned`, since a step's log is written before the config is read, and after. */
export function redactorOf(given: string[], learned: Learned): Redact {
  let basis: unknown[] = []
  let redact: Redact | undefined
  return (text) => {
    const { facts, clusterSecrets } = learned
    const now = [facts.use, facts.plan, clusterSecrets]
    if (!redact || now.some((part, at) => part !== basis[at])) {
      const { secrets = [], names } = clusterSecrets ?? {}
      redact = redactor(given, { secrets: [...secrets, ...secretsInConfig(facts)], names })
      basis = now
    }
    return redact(text)
  }
}
