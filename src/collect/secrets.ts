// The API server remembers its last hundred changes or more of each kind. Replaying them finds the values that were
// deleted or replaced while no recorder was watching.
import type { Api } from '../cluster/api.ts'
import type { ClusterState } from '../model/cluster-state.ts'
import type { ClusterSecrets } from '../model/secrets.ts'
import { secretsInObject } from '../redact/learn.ts'
import { isCore, pathOf, type ApiKind, type RawObject } from './discovery.ts'

/** Kubernetes creates this as soon as pods can be created, and nothing changes it later. */
const FIRST_OBJECT = '/api/v1/namespaces/kube-public/serviceaccounts/default'
const REPLAY_LIMIT_MS = 5_000
/** The kinds from which a container gets its credentials. */
const HOLDERS = ['Secret', 'ConfigMap', 'Pod']

export interface Replay {
  found: ClusterSecrets[]
  /** Every Secret that the cluster ever had was seen. */
  isComplete: boolean
}

/** Whether the API server gave all of the cluster's present credentials. */
export function hasReadSecrets({ kinds }: ClusterState): boolean {
  return HOLDERS.every((name) => kinds.some((kind) => isCore(kind, name) && kind.error === undefined))
}

export async function replaySecrets(api: Api | undefined, kinds: ApiKind[]): Promise<Replay> {
  const found: ClusterSecrets[] = []
  const first = await api?.get<RawObject>(FIRST_OBJECT).catch(() => undefined)
  const resourceVersion = first?.metadata.resourceVersion

  async function replay(name: string): Promise<boolean> {
    const kind = kinds.find((kind) => isCore(kind, name))
    if (!api || !kind || !resourceVersion) return false
    await api.follow(pathOf(kind, { watch: 'true', timeoutSeconds: '1', resourceVersion }), REPLAY_LIMIT_MS, (line) => {
      const { type, object } = JSON.parse(line) as { type: string; object: RawObject }
      if (type === 'ERROR') throw new Error('The API server has forgotten some changes')
      found.push(secretsInObject(kind, object))
    })
    return true
  }

  const [isComplete = false] = await Promise.all(HOLDERS.map((name) => replay(name).catch(() => false)))
  return { found, isComplete }
}
