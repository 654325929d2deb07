// If CoreDNS dials the API server before kube-proxy has written its rules, the kernel remembers that dead end, and
// CoreDNS waits 30 s for it. A tuned cluster starts the two closer together, so it must also undo this.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Engine } from '../host/engine.ts'
import type { Api } from './api.ts'

const PAUSE_MS = 1_000
/** Only connections that were never answered. Their next packet then follows kube-proxy's rules. */
const FORGET_DEAD_ENDS = ['conntrack', '-D', '-p', 'tcp', '--dport', '443', '--state', 'SYN_SENT']

interface Pod {
  spec: { nodeName: string }
  status: { containerStatuses?: { ready: boolean; state: { running?: object } }[] }
}

async function freeStuckPods(api: Api, engine: Engine): Promise<void> {
  const pods = await api.get<{ items: Pod[] }>('/api/v1/namespaces/kube-system/pods?labelSelector=k8s-app%3Dkube-dns')
  const late = pods?.items.filter(({ status }) =>
    status.containerStatuses?.some(({ ready, state }) => state.running && !ready),
  )
  for (const node of new Set(late?.map(({ spec }) => spec.nodeName)))
    await engine.try(['exec', node, ...FORGET_DEAD_ENDS])
}

/** Runs until the signal aborts. It is only a help: the wait for readiness goes on without it. */
export async function hurryDns(api: Api, engine: Engine, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await sleep(PAUSE_MS, undefined, { signal })
      .then(() => freeStuckPods(api, engine.until(signal)))
      .catch(() => undefined)
  }
}
