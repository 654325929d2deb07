#!/bin/bash
# Records one real cluster into the folder $1: ordinary deployments in `shop`, and broken ones elsewhere. Run it in the lab.
set -u
out=$1
manifests=__tests__/fixtures/clusters
PATH=$LAB_TOOLS:$PATH

snapshot() {
  mkdir -p "$out/$1"
  kubectl get "$(kubectl api-resources --verbs=list -o name | paste -sd,)" -A -o json --show-managed-fields >"$out/$1/objects.json"
  date -u +%FT%TZ >"$out/$1/time"
}

kind create cluster --image "$LAB_NODE_IMAGE" --wait 90s
docker pull -q busybox && docker tag busybox app:pr-7
kind load docker-image busybox app:pr-7
date -u +%FT%TZ >"$out/started"
for path in api/v1/{pods,events,services,namespaces} apis/apps/v1/{deployments,replicasets} apis/batch/v1/jobs; do
  kubectl get --raw "/$path?watch=1" | jq -c --unbuffered '.at = (now | todate)' >"$out/watch-${path##*/}.jsonl" &
done

kubectl apply -f $manifests/kinds.yaml
kubectl wait --for=condition=Established crd --all
kubectl apply -f $manifests/ordinary.yaml
sleep 3
snapshot starting
kubectl -n shop create secret generic late --from-literal=key=canary-secret
kubectl -n shop rollout restart deployment web

kubectl apply -f $manifests/broken.yaml
kubectl delete namespace stuck --wait=false
sleep 5
for kind in Topic Route; do
  kubectl -n broken create -f - <<<"{\"apiVersion\": \"example.io/v1\", \"kind\": \"$kind\", \"metadata\": {\"name\": \"refused\"}}"
done
# The kubelet deletes a pod's logs with the pod.
docker exec kind-control-plane mkdir /var/log/kept
until=$((SECONDS + 50))
while ((SECONDS < until)); do
  docker exec kind-control-plane cp -aln /var/log/pods /var/log/kept 2>/dev/null
  sleep 3
done
kubectl delete namespace doomed --wait=false
sleep 22
snapshot end
docker exec kind-control-plane cp -aln /var/log/pods /var/log/kept
docker cp kind-control-plane:/var/log/kept/pods "$out/pods"
chmod -R a+rwX "$out"/*
