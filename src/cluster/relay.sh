# shellcheck shell=bash
# Runs in a node, and joins stdin and stdout to the port in $1 until either side ends.
exec 3<>"/dev/tcp/localhost/$1" || exit
cat <&3 &
from_server=$!
cat <&0 >&3 &
to_server=$!
wait -n
kill "$from_server" "$to_server"
