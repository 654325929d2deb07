# shellcheck shell=bash
# Usage: read-machine.sh SAMPLES_FILE, after sample.sh
# Prints facts about the machine and the node's images. A line's first word says which fact it is.
cat "$1"
sample
echo "cpus $(nproc)"
sed 's/^/userns /' /proc/sys/kernel/apparmor_restrict_unprivileged_userns
timeout 5 ctr -n k8s.io images ls -q | sed '/^sha256:/d; s/^/image /'
true
