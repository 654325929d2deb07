# shellcheck shell=bash
# Usage: print-logs.sh BOUNDARY JOURNAL_LINES, after both-ends.sh
# Prints each log after a line with the boundary and the log's name. JOURNAL_LINES is 0 for a node that does not run.
# Each line of the input is a log: its name, the bytes to keep at each end (0 for all), and its files, between tabs.
boundary=$1 journal_lines=$2
exec 2>/dev/null

begin() { printf '\n%s %s\n' "$boundary" "$1"; }

if ((journal_lines > 0)); then
  begin journal.log
  journalctl --no-pager -n "$journal_lines"
  for unit in kubelet containerd; do
    begin "$unit.log"
    journalctl --no-pager -n "$journal_lines" -u "$unit.service"
  done
fi

# With --force, gzip passes on a file that is not compressed.
join_files() { gzip --decompress --force --stdout -- "$@"; }

while IFS=$'\t' read -r -a fields; do
  name=${fields[0]} end_bytes=${fields[1]} files=("${fields[@]:2}")
  begin "$name"
  if ((end_bytes == 0)); then
    join_files "${files[@]}"
  else
    join_files "${files[@]}" | both_ends "$end_bytes"
  fi
done

begin kubernetes-version.txt
cat /kind/version
begin images.log
((journal_lines == 0)) || timeout 5 crictl images
exit 0
