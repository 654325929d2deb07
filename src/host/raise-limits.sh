# shellcheck shell=sh
# Takes `file=value` pairs. Each limit is read again where it is written, so that none is ever lowered.
set -e
for pair do
  file=${pair%=*} wanted=${pair#*=}
  [ "$(cat "$file")" -ge "$wanted" ] || echo "$wanted" >"$file"
done
