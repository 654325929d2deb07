// Redaction with all that one invocation of the action has learned.
import type { Facts } from '../model/diagnosis.ts'
import type { ClusterSecrets } from '../model/secrets.ts'
import { secretsInConfig } from './config-secrets.ts'
import { KnownValues } from './known-values.ts'
import { secretsInEnv } from './learn.ts'
import { type Redact, redactorKnowing } from './redact.ts'

export interface Learned {
  facts: Facts
  clusterSecrets?: ClusterSecrets
}

/** The redactor keeps up with `learned`, since a step's log is written before the config is read, and after. */
export function redactorOf(given: string[], learned: Learned, env: NodeJS.ProcessEnv = process.env): Redact {
  const known = new KnownValues(given).add({ secrets: secretsInEnv(env) })
  const redact = redactorKnowing(known)
  let added: unknown[] = []
  return (text) => {
    const { facts, clusterSecrets } = learned
    const now = [facts.given, facts.plan, clusterSecrets]
    if (now.some((part, at) => part !== added[at])) {
      known.add({ secrets: secretsInConfig(facts) }).add(clusterSecrets ?? {})
      added = now
    }
    return redact(text)
  }
}
