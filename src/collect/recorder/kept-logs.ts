// The kubelet deletes a log with its container. A hard link in the node keeps it, and copies nothing.
import type { Container } from '../../engine/containers.ts'
import type { Engine } from '../../engine/engine.ts'
import type { RunnerSample } from '../../model/cluster-state.ts'
import { runningNodes } from '../../cluster/clusters.ts'
import { parseSamples, SAMPLE, SAMPLES_FILE } from '../machine.ts'

export const RENEWAL_MS = 30_000
/** A loop that is not renewed ends by itself. */
const LIFE_S = 120
/** For the logs that only our links hold, on each node. */
const CAP_BYTES = 128 * 1024 * 1024
const MAX_KEPT_FILES = 5_000

// Between two samples the loop starts no process unless there is a new log. A renewal replaces it, and prints its samples.
const RENEW = `kept=$1 lease=$2
${SAMPLE}
link_new_logs() {
  local log new=()
  for log in pods/*/*/*.log; do [[ $log -ef $kept/$log ]] || new+=("$log"); done
  ((\${#new[@]} == 0)) || cp --link --force --parents -- "\${new[@]}" "$kept"
}
drop_oldest() {
  local size log total=0 count=0
  find "$kept" -type f -links 1 -printf '%T@ %s %p\\n' | sort -rn | while read -r _ size log; do
    (((total += size) <= ${CAP_BYTES} && ++count <= ${MAX_KEPT_FILES})) || printf '%s\\0' "$log"
  done | xargs -0 -r rm -f
  find "$kept" -mindepth 1 -type d -empty -delete
}
loop() {
  local holder tick=0
  exec {never}<> <(:)
  while read -r holder <"$lease" && [[ $holder == $$ ]] && ((SECONDS < ${LIFE_S})); do
    [[ ! $linkable ]] || link_new_logs
    ((tick++ % 20)) || sample >>${SAMPLES_FILE}
    read -rt 0.25 -u $never
  done
}
shopt -s nullglob
cd /var/log && mkdir -p -m 700 "$kept"
# A mount at /var/log puts the logs out of a link's reach.
[[ $(stat -c %m pods/) != $(stat -c %m "$kept") ]] || linkable=yes
drop_oldest
cat ${SAMPLES_FILE} && rm ${SAMPLES_FILE}
echo $$ >"$lease"
loop </dev/null &>/dev/null &`

// The pause outlasts a round of the loop, which may be about to link.
const RELEASE = `rm -f "$2" ${SAMPLES_FILE}; rm -rf "$1" || { sleep 0.3 && rm -rf "$1"; }; rmdir "\${1%/*}"; true`

export function keptFolder(owner: string): string {
  return `/var/kind-setup/${owner}`
}

function inNodes(engine: Engine, nodes: Container[], script: string, owner: string): Promise<string[]> {
  const args = [keptFolder(owner), `/run/kind-setup.${owner}`]
  return Promise.all(runningNodes(nodes).map(({ Id }) => engine.script(Id, script, args).catch(() => '')))
}

/** Starts or renews the loop in each node. Returns the machine's samples since the last call. */
export async function keepLogs(engine: Engine, nodes: Container[], owner: string): Promise<RunnerSample[]> {
  return parseSamples((await inNodes(engine, nodes, RENEW, owner)).find(Boolean) ?? '')
}

/** Ends the loops, and removes the links. */
export async function releaseLogs(engine: Engine, nodes: Container[], owner: string): Promise<void> {
  await inNodes(engine, nodes, RELEASE, owner)
}
