# shellcheck shell=bash

# Prints one line: the time, the load, the memory and the disk. /var is the volume that holds a node's data.
sample() {
  local load total available
  read -r load _ </proc/loadavg
  { read -r _ total _; read -r _; read -r _ available _; } </proc/meminfo
  printf 'sample %(%s)T %s %s %s %s\n' -1 "$load" "$total" "$available" "$(stat -f -c '%S %b %f' /var)"
}
