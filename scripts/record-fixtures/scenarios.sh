#!/usr/bin/env bash
# Runs in the lab: `scenarios.sh NAME FOLDER` makes one fault with plain kind and exports the logs to FOLDER.
# A scenario is a function named `<the cause that it must get>--<what was done>`.
set -uo pipefail
scenario=$1 out=$2
cd "$(mktemp -d)" || exit
kind=("$LAB_TOOLS/kind") image=$LAB_NODE_IMAGE name=kind
node='kind-control-plane'

# create SECONDS CONFIG [FLAG...]: kind is stopped after SECONDS, to spare its wait of four minutes.
create() {
  printf 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\n%s\n' "$2" >kind.yaml
  timeout "$1" "${kind[@]}" create cluster --retain --name "$name" --image "$image" --config kind.yaml "${@:3}" \
    >"$out/create.log" 2>&1
}
patch() { printf 'kubeadmConfigPatches: [%s]' "$(jq -Rn --arg text "$1" '$text')"; }
flag() { patch "{kind: ClusterConfiguration, $1: {extraArgs: {$2}}}"; }
once_booted() { (until docker exec "$node" test -e /kind/kubeadm.conf 2>/dev/null; do sleep 0.2; done && "$@" >/dev/null) & }
kubelet_drop_in() {
  printf '[Service]\n%b\n' "$1" >fault.conf
  echo "extraMounts: [{hostPath: $PWD/fault.conf, containerPath: /etc/systemd/system/kubelet.service.d/fault.conf}]"
}
no_inotify='SystemCallFilter=~inotify_init1\nSystemCallErrorNumber=EMFILE'
port_8080='nodes: [{role: control-plane, extraPortMappings: [{containerPort: 80, hostPort: 8080}]}]'
listen() { node -e "require('http').createServer((_, answer) => answer.writeHead(503).end()).listen(8080, '0.0.0.0')" & sleep 2; }

none--single-node() { create 200 '' --wait 90s; }
none--multi-node() { create 240 'nodes: [{role: control-plane}, {role: worker}, {role: worker}]' --wait 90s && sleep 10; }
none--three-control-planes() { create 300 'nodes: [{role: control-plane}, {role: control-plane}, {role: control-plane}]' --wait 90s; }
none--starved-cpu() { once_booted docker update --cpus 0.25 $node && create 300 '' --wait 120s; }

kubeadm-config-invalid--feature-gate() { create 20 'featureGates: {NoSuchGate: true}'; }
kubeadm-config-invalid--locked-gate() { create 20 'featureGates: {SidecarContainers: false}'; }
kubeadm-config-invalid--apiserver-flag() { create 300 "$(flag apiServer 'no-such-flag: "1"')"; }
kubeadm-config-invalid--admission-plugin() { create 28 "$(flag apiServer 'enable-admission-plugins: PodSecurityPolicy')"; }
kubeadm-config-invalid--audit-policy() { create 28 "$(flag apiServer 'audit-policy-file: /etc/audit/policy.yaml, audit-log-path: "-"')"; }
kubeadm-config-invalid--flag-values() {
  create 30 "$(patch '{kind: ClusterConfiguration, scheduler: {extraArgs: {kube-api-qps: fast}}}')"
}
kubeadm-config-invalid--etcd-flag() { create 25 "$(patch '{kind: ClusterConfiguration, etcd: {local: {extraArgs: {no-such-flag: "1"}}}}')"; }
kubeadm-config-invalid--node-label() { create 20 'nodes: [{role: control-plane, labels: {node-role.kubernetes.io/ingress: "true"}}]'; }
kubeadm-config-invalid--kubelet-field() { create 20 "$(patch '{kind: KubeletConfiguration, imageGCHighThresholdPercent: 150}')"; }
kubeadm-config-invalid--kubeadm-validation() { create 30 "$(patch '{kind: ClusterConfiguration, networking: {dnsDomain: Not_A_Domain}}')"; }
kubeadm-config-invalid--containerd-patch() {
  create 25 'containerdConfigPatches:
- |
  [plugins."io.containerd.grpc.v1.cri".registry]
    config_path = "/etc/containerd/certs.d"
  [plugins."io.containerd.grpc.v1.cri".registry.mirrors."localhost:5000"]
    endpoint = ["http://kind-registry:5000"]'
}
inotify-exhausted--kubelet() { create 22 "nodes: [{role: control-plane, $(kubelet_drop_in "$no_inotify")}]"; }
inotify-exhausted--worker() { create 70 "nodes: [{role: control-plane}, {role: worker, $(kubelet_drop_in "$no_inotify")}]"; }
disk-full--etcd() {
  mkdir small && sudo mount -t tmpfs -o size=1m tmpfs small
  create 28 "nodes: [{role: control-plane, extraMounts: [{hostPath: $PWD/small, containerPath: /var/lib/etcd}]}]"
}
out-of-memory--small-node() { once_booted docker update --memory 70m --memory-swap 70m $node && create 35 ''; }
host-device-missing--kmsg() { once_booted docker exec $node rm /dev/kmsg && create 22 ''; }
unknown--node-killed() { once_booted sh -c "sleep 6; docker kill $node" && create 30 ''; }
cni-not-ready--no-default-cni() { create 120 'networking: {disableDefaultCNI: true}' --wait 10s; }
port-in-use--docker() { listen && create 30 "$port_8080"; }
port-in-use--podman() { kind=(sudo -E KIND_EXPERIMENTAL_PROVIDER=podman "$LAB_TOOLS/kind") && listen && create 90 "$port_8080"; }
config-invalid--unknown-field() { create 30 'nodes: [{role: control-plane, extraPortMapping: []}]'; }
mount-invalid--duplicate() { create 30 'nodes: [{role: control-plane, extraMounts: [{hostPath: /tmp, containerPath: /tmp}]}]'; }
name-too-long--hostname() { name=a-cluster-name-that-is-much-too-long-to-fit-in-a-host-name && create 30 ''; }
image-not-found--tag() { image=127.0.0.1:5999/kindest/node:v1.26 && create 30 ''; }
image-pull-network--unavailable() { image=127.0.0.1:8080/kindest/node:v1.34.3 && listen && create 60 ''; }
ipv6-unavailable--ipv4-network() { docker network create kind >/dev/null && create 40 'networking: {ipFamily: ipv6}'; }
cluster-exists--same-name() { docker create --name $node --label io.x-k8s.kind.cluster=kind busybox >/dev/null && create 30 ''; }
runtime-unavailable--no-daemon() { export DOCKER_HOST=unix://$PWD/docker.sock && create 30 ''; }

"$scenario"
timeout 60 "${kind[@]}" export logs "$out" --name "$name" >/dev/null 2>&1
sudo chmod -R a+rX "$out"
