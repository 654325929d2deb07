# shellcheck shell=bash
# Usage: release-logs.sh KEPT_FOLDER LEASE_FILE SAMPLES_FILE
# Ends the loop of keep-logs.sh, and removes its links.
kept=$1 lease=$2 samples=$3

rm -f "$lease" "$samples"
# The pause outlasts a round of the loop, which may be about to link.
rm -rf "$kept" || { sleep 0.3 && rm -rf "$kept"; }
# Another recorder's folder may still be in the parent.
rmdir "${kept%/*}" || true
