# shellcheck shell=bash

# Copies about $1 bytes from each end of its input. Only whole lines are kept, since redaction would not recognise part
# of a secret. The container runtime writes a long line in pieces, and tags all but the last with P.
both_ends() {
  head -c "$1" | awk 'is_whole { printf "%s", line; line = "" } { line = line $0 "\n"; is_whole = ($3 != "P") }'
  echo '[kind-setup cut the middle of this log here]'
  tail -c "$1" | awk 'has_begun { print } NR > 1 && $3 != "P" { has_begun = 1 }'
}
