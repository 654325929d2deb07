# shellcheck shell=bash
# Usage: keep-logs.sh LOG_FOLDER KEPT_FOLDER LEASE_FILE SAMPLES_FILE, after sample.sh and both-ends.sh
# Starts a loop that links each pod's log into KEPT_FOLDER, and prints the samples of the loop that it replaces.
logs=$1 kept=$2 lease=$3 samples=$4

# A loop that is not renewed ends by itself.
LOOP_SECONDS=120
# The limits are for the files that the kubelet has deleted. The others take no room of their own.
MAX_BYTES=$((128 * 1024 * 1024))
MAX_FILES=5000
# No more of a log's start or end fits in an artifact.
MAX_END_BYTES=$((4 * 1024 * 1024))

# The kubelet renames a full log to N.log.DATE-TIME, and compresses that only at the next rotation, so both are linked.
# This starts no process unless there is a new file.
link_new_logs() {
  local log new=()
  for log in pods/*/*/*.log.*[0-9] pods/*/*/*.log; do
    [[ $log -ef $kept/$log ]] || new+=("$log")
  done
  ((${#new[@]} == 0)) || cp --link --force --parents -- "${new[@]}" "$kept"
}

# Prints a number, in find's format $1, and a name for each file that only our link holds.
deleted_logs() { find "$kept" -path "$kept/pods/*" -type f -links 1 -printf "$1 %P\n"; }

note_loss() { printf '%s\t%s\n' "$1" "$2" >>"$kept/losses"; }

drop_oldest() {
  local log
  deleted_logs %T@ | sort -rn | tail -n "+$((MAX_FILES + 1))" | while read -r _ log; do
    note_loss dropped "$log"
    printf '%s\0' "$kept/$log"
  done | xargs -0 -r rm -f
  find "$kept" -mindepth 1 -type d -empty -delete
}

cut_middle() {
  local log=$1 end_bytes=$(($2 < MAX_END_BYTES ? $2 : MAX_END_BYTES))
  both_ends "$end_bytes" <"$kept/$log" >"$kept/cut.tmp" || return
  touch --reference="$kept/$log" "$kept/cut.tmp"
  mv "$kept/cut.tmp" "$kept/$log"
  note_loss cut "$log"
}

# Small logs stay whole, and the large ones share what is left. A cut leaves half a share, so it is seldom repeated.
cut_largest() {
  local entries entry size share room=$MAX_BYTES count
  mapfile -t entries < <(deleted_logs %s | sort -n)
  count=${#entries[@]}
  for entry in "${entries[@]}"; do
    size=${entry%% *} share=$((room / count--))
    ((size <= share)) || cut_middle "${entry#* }" $((share / 4))
    ((room -= size < share ? size : share))
  done
}

loop() {
  local holder never tick=0
  # Reading from this pipe is a sleep that starts no process.
  exec {never}<> <(:)
  while read -r holder <"$lease" && [[ $holder == "$$" ]] && ((SECONDS < LOOP_SECONDS)); do
    [[ ! $is_linkable ]] || link_new_logs
    ((tick++ % 20)) || sample >>"$samples"
    read -rt 0.25 -u "$never"
  done
}

shopt -s nullglob
cd "$logs" && mkdir -p "$kept" && chmod 700 "$kept" || exit
# A mount at /var/log puts the logs out of a link's reach.
[[ $(stat -c %m pods/) != $(stat -c %m "$kept") ]] || is_linkable=yes
drop_oldest
cut_largest
cat "$samples" && rm "$samples"
echo $$ >"$lease"
loop </dev/null &>/dev/null &
