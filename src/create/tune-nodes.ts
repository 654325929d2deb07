// Work done in the nodes while kubeadm makes its certificates. If any of it fails, the start is only slower.
import type { Engine } from '../engine/engine.ts'
import { KUBEADM_PATCH_FOLDER } from '../plan/tuning.ts'
import type { PlannedNode } from '../model/plan.ts'
import SCRIPT from './tune-node.sh'

const IMAGES = {
  'control-plane': [
    'pause',
    'etcd',
    'kube-apiserver',
    'kube-controller-manager',
    'kube-scheduler',
    'kube-proxy',
    'kindnetd',
    'coredns',
  ],
  worker: ['pause', 'kube-proxy', 'kindnetd'],
}

/** A young kubelet delays a pod's first probe by up to one period, 10 s. The time to be marked unready stays 30 s. */
const PROMPT_DNS_PROBE = {
  spec: {
    template: {
      spec: { containers: [{ name: 'coredns', readinessProbe: { periodSeconds: 1, failureThreshold: 30 } }] },
    },
  },
}

export async function tuneNodes(engine: Engine, nodes: PlannedNode[]): Promise<void> {
  // Workers last: they have time, and must not take the processor from the control plane.
  for (const { name, role } of nodes.toSorted((a, b) => a.role.localeCompare(b.role))) {
    const args = [KUBEADM_PATCH_FOLDER, JSON.stringify(PROMPT_DNS_PROBE), ...IMAGES[role]]
    await engine.script(name, SCRIPT, args).catch(() => undefined)
  }
}
