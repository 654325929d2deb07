#!/bin/bash
# Runs in a starting node. Prints the end of each system log, under a header with the state of the log's writer.
#
# The kubelet removes a container's log and status when the next run has died, which can be a second later. So this
# script stays for 2 s, and holds each log open from the moment it appears. The status is containerd's own file, alike
# in 1.x and 2.x: unlike crictl, reading it needs no process and no containerd that answers.
cd /var/log || exit
shopt -s nullglob
declare -A descriptors statuses

open_new_logs() {
  for log in pods/kube-system_*/*/*.log; do
    [[ ${descriptors[$log]} ]] || { exec {fd}<"$log" && descriptors[$log]=$fd; }
    for link in containers/*_kube-system_*.log; do
      [[ $link -ef $log ]] || continue
      id=${link##*-} status=
      read -r status <"/var/lib/containerd/io.containerd.grpc.v1.cri/containers/${id%.log}/status"
      statuses[$log]=${status:-${statuses[$log]}}
    done
  done
} 2>/dev/null

# print_journal FILE STATE JOURNALCTL_ARGUMENT...
print_journal() { echo "==> $1 <== $2" && journalctl --no-pager --quiet "${@:3}"; }

for _ in 1 2 3 4; do
  open_new_logs
  sleep 0.5
done
open_new_logs

for log in "${!descriptors[@]}"; do
  mapfile -t -u "${descriptors[$log]}" lines
  # Older components print their usage after the error, so the first lines count too. A stack can be long.
  [[ ${statuses[$log]} == *'"FinishedAt":'[1-9]* ]] && last=1000 || last=40
  printf '%s\n' "==> $log <== ${statuses[$log]}" "${lines[@]:0:20}" "${lines[@]:${#lines[@]} > last + 20 ? -last : 20}"
done

print_journal journal.log '' -n 100 _PID=1 + PRIORITY=0 + PRIORITY=1 + PRIORITY=2
print_journal kubelet.log "$(systemctl show --property=SubState kubelet)" -n 400 -u kubelet.service
print_journal containerd.log "$(systemctl show --property=SubState containerd)" -n 100 -u containerd.service
