# shellcheck shell=bash
# Usage: inventory.sh, after ctr-settings.sh
# Prints the node's architecture and four tables, with -- between them.
uname -m
echo --
ctr content ls --quiet
echo --
ctr snapshots ls
echo --
ctr images ls
echo --
cat "$ORIGINS_FILE" 2>/dev/null || true
