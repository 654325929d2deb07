# shellcheck shell=bash
# Usage: forget-registry-name.sh NAME
# Podman copies the job's hosts file into each node, where the registry's name must not mean loopback.
kept=$(awk -v name="$1" '!($1 == "127.0.0.1" && $2 == name)' /etc/hosts) && echo "$kept" >/etc/hosts
