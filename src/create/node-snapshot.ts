// One look into a node: the ends of its logs, and what systemd and the runtime know.
import { stateLine } from '../diagnosis/health/state-log.ts'
import type { Engine } from '../engine/engine.ts'

/**
 * The kubelet removes a container's log and record when the next run has died, which can be a second later. So a look
 * lingers, and holds each log open from the moment it appears. The record is containerd's own file, alike in 1.x and
 * 2.x: unlike crictl, it needs no process and no containerd that answers.
 */
const SCRIPT = `cd /var/log
shopt -s nullglob
declare -A held record
note() {
  for log in pods/kube-system_*/*/*.log; do
    [[ \${held[$log]} ]] || { exec {fd}<"$log" && held[$log]=$fd; }
    for link in containers/*_kube-system_*.log; do
      [[ $link -ef $log ]] || continue
      id=\${link##*-} status=
      read -r status <"/var/lib/containerd/io.containerd.grpc.v1.cri/containers/\${id%.log}/status"
      record[$log]=\${status:-\${record[$log]}}
    done
  done
} 2>/dev/null
for tick in 1 2 3 4; do note; sleep 0.5; done
note
for log in "\${!held[@]}"; do
  mapfile -t -u "\${held[$log]}" lines
  # Older components print their usage after the error, so the first lines count too. A stack can be long.
  [[ \${record[$log]} == *'"FinishedAt":'[1-9]* ]] && last=1000 || last=40
  printf '%s\\n' "==> $log <== \${record[$log]}" "\${lines[@]:0:20}" "\${lines[@]:\${#lines[@]} > last + 20 ? -last : 20}"
done
recent() { echo "==> $1 <== $2" && journalctl --no-pager --quiet "\${@:3}"; }
recent journal.log '' -n 100 _PID=1 + PRIORITY=0 + PRIORITY=1 + PRIORITY=2
for unit in kubelet:400 containerd:100; do
  recent "\${unit%:*}.log" "$(systemctl show --property=SubState "\${unit%:*}")" -n "\${unit#*:}" -u "\${unit%:*}.service"
done`
const HEADER = /^==> ((?:pods\/[\w.-]+\/[\w-]+\/\d+|journal|kubelet|containerd)\.log) <== (.*)$/
const NO_ROOM = /^.*(?:resource temporarily unavailable|failed to create new OS thread).*$/im

/** A log's recent lines, and what is known of its writer as a line of attempt-state.log. */
export interface Seen {
  lines: string[]
  state?: string | undefined
}

export interface Look {
  /** By their paths in the export. */
  logs: Map<string, Seen>
  /** What the engine or the shell said, if the node could not start a process for the look. */
  noRoom?: string | undefined
}

function stateOf(path: string, record: string): string | undefined {
  if (record === 'SubState=failed') return stateLine.unit(path, 'failed')
  const [started, finished, status] = ['StartedAt', 'FinishedAt', 'ExitCode'].map((field) =>
    Number(new RegExp(`"${field}":(-?\\d{1,19})`).exec(record)?.[1]),
  )
  if (!finished || status === undefined) return undefined
  return stateLine.exit(path, {
    at: new Date(finished / 1e6).toISOString(),
    seconds: started ? Math.max(0, Math.round((finished - started) / 1e9)) : 0,
    status,
    outOfMemory: record.includes('"Reason":"OOMKilled"'),
  })
}

export function parseLook(node: string, output: string): Map<string, Seen> {
  const logs = new Map<string, Seen>()
  let lines: string[] = []
  for (const line of output.split('\n').filter(Boolean)) {
    const [, file, record = ''] = HEADER.exec(line) ?? []
    if (file) logs.set(`${node}/${file}`, { lines: (lines = []), state: stateOf(`${node}/${file}`, record) })
    else lines.push(line)
  }
  return logs
}

export async function lookInto(engine: Engine, node: string, booted: boolean): Promise<Look> {
  // On cgroup v2, a process that enters the node before systemd is up keeps it from setting up its cgroups.
  const { stdout = '', stderr = '' } = booted ? await engine.try(['exec', node, 'bash', '-c', SCRIPT]) : {}
  const logs = parseLook(node, stdout)
  // Docker prints its own refusal on stdout.
  const noRoom = NO_ROOM.exec(logs.size > 0 ? stderr : `${stdout}\n${stderr}`)?.[0]
  if (!logs.get(`${node}/journal.log`)?.lines.length) {
    // No journal: systemd has not started, and only the console says why.
    const serial = await engine.try(['logs', '--tail=100', node])
    logs.set(`${node}/serial.log`, { lines: serial.stdout.split('\n') })
  }
  return { logs, noRoom }
}
