# shellcheck shell=sh
# Stands in for docker or podman on kind's PATH. shim.ts writes the shebang and these variables above it.
: "${engine:?}" "${shim_folder:?}" "${owner_label:?}" "${quoted_labels:?}"
scratch=$shim_folder/$$

# kind shows kubeadm's output only at its end, so keep a copy in case the attempt is ended first.
with_copy() {
  { "$engine" "$@" 2>&1; echo $? >"$scratch.status"; } | tee "$scratch.kubeadm"
  read -r status <"$scratch.status"
  rm -f "$scratch".*
  exit "${status:-1}"
}

# The engine goes on creating a container when its client is killed, so note the name until the call returns.
run_labelled() {
  for word do
    [ "$previous" != --name ] || echo "$word" >"$scratch.creating"
    previous=$word
  done
  eval "set -- $quoted_labels \"\$@\""
  "$engine" run "$@"
  status=$?
  rm -f "$scratch.creating"
  exit $status
}

# On some hosts the node's name resolves only seconds after init, so kind's kubectl calls are retried for 20 s.
with_retries() {
  refusals='refused|no such host|server misbehaving|Unable to connect|dial tcp'
  cat >"$scratch.in"
  give_up=$(($(date +%s) + 20))
  while
    "$engine" "$@" <"$scratch.in" >"$scratch.out" 2>"$scratch.err"
    status=$?
    [ $status != 0 ] && [ "$(date +%s)" -lt $give_up ] && grep -qE "$refusals" "$scratch.out" "$scratch.err"
  do sleep 1; done
  cat "$scratch.out"
  cat "$scratch.err" >&2
  rm -f "$scratch".*
  exit $status
}

case "$* " in
  'run '*) shift && run_labelled "$@" ;;
  'volume create '*) shift 2 && exec "$engine" volume create "--label=$owner_label" "$@" ;;
  'ps '*) exec "$engine" "$@" --filter "label=$owner_label" ;;
  'exec '*' kubeadm init '* | 'exec '*' kubeadm join '*) with_copy "$@" ;;
  'exec '*' kubectl '*) with_retries "$@" ;;
esac
exec "$engine" "$@"
