// Work done in the nodes while kubeadm makes its certificates. If any of it fails, the start is only slower.
import type { Engine } from '../engine/engine.ts'
import { KUBEADM_PATCH_FOLDER } from '../plan/tuning.ts'
import type { PlannedNode } from '../model/plan.ts'
import { SNAPSHOTTER } from '../cluster/node-shell.ts'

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

const PLACE_PATCH = `patch=${KUBEADM_PATCH_FOLDER}/corednsdeployment.json
printf %s "$1" >$patch.part && mv $patch.part $patch`

/**
 * If a pod dials the API's service address before kube-proxy has written its rules, the kernel remembers that dead
 * end, and CoreDNS waits 30 s for it. For three minutes this forgets unanswered, untranslated calls there.
 */
const FORGET_DEAD_ENDS = `(for second in {1..180}; do
  sleep 1
  [ -n "$subnet" ] || subnet=$(sed -n 's/^ *serviceSubnet: *"*\\([^,/]*\\).*/\\1/p' /kind/kubeadm.conf)
  conntrack -D -p tcp --state SYN_SENT --dport 443 --orig-dst "\${subnet%0}1" --reply-src "\${subnet%0}1"
done) </dev/null &>/dev/null &`

/** A node holds its images packed, and the kubelet would unpack each at first use, while everything waits. */
const UNPACK = `${SNAPSHOTTER}
for try in {1..50}; do [ -S /run/containerd/containerd.sock ] && break; sleep 0.1; done
images=$(ctr --namespace=k8s.io images list)
for name in "\${@:2}"; do
  digest=$(awk -v name="/$name(-[a-z0-9]+)?:" '$1 ~ name { print $3; exit }' <<<"$images")
  [ -z "$digest" ] || ctr --namespace=k8s.io snapshots unpack --snapshotter="$snapshotter" "$digest"
done`

/** Takes the patch, then the names of the images. */
const SCRIPT = [PLACE_PATCH, FORGET_DEAD_ENDS, UNPACK].join('\n')

export async function giveHeadStart(engine: Engine, nodes: PlannedNode[]): Promise<void> {
  // Workers last: they have time, and must not take the processor from the control plane.
  for (const { name, role } of nodes.toSorted((a, b) => a.role.localeCompare(b.role))) {
    await engine.script(name, SCRIPT, [JSON.stringify(PROMPT_DNS_PROBE), ...IMAGES[role]]).catch(() => undefined)
  }
}
