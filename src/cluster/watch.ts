// kind waits four minutes for a kubelet that died in its first second. This reads the nodes' logs meanwhile.
import { setTimeout as sleep } from 'node:timers/promises'
import { Analysis } from '../diagnosis/analysis.ts'
import type { Diagnosis } from '../model/diagnosis.ts'
import { findContainers, KIND_CLUSTER_LABEL, type Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import { ownerLabel } from './ownership.ts'
import type { Session } from '../model/session.ts'
import type { Environment } from './environment.ts'

const PAUSE_MS = 3_000
const HEADER = /^==> (.+) <==$/
const RECENT_LOGS = `cd /var/log
recent() { echo "==> $1 <==" && journalctl --no-pager --quiet "\${@:2}"; }
recent journal.log -n 100 _PID=1 + PRIORITY=0 + PRIORITY=1 + PRIORITY=2
recent kubelet.log -n 250 -u kubelet.service
recent containerd.log -n 100 -u containerd.service
for log in pods/kube-system_*/*/*.log; do
  mapfile -t lines <"$log" || continue
  # Older components print their usage after the error, so the first lines count too.
  printf '%s\\n' "==> $log <==" "\${lines[@]:0:20}" "\${lines[@]:\${#lines[@]} > 60 ? -40 : 20}"
done
true`

/** Why the attempt cannot succeed. */
export interface Doom {
  reason: string
  diagnosis?: Diagnosis
}

export function findNodes(session: Session, engine: Engine): Promise<Container[]> {
  return findContainers(engine, [ownerLabel(session.record.id), KIND_CLUSTER_LABEL])
}

async function readRecentLogs(engine: Engine, node: string, booted: boolean, analysis: Analysis): Promise<void> {
  // On cgroup v2, a process that enters the node before systemd is up keeps it from setting up its cgroups.
  const stdout = booted ? (await engine.try(['exec', node, 'bash', '-c', RECENT_LOGS])).stdout : ''
  let sink: ((line: string) => void) | undefined
  const lines = stdout.split('\n').filter(Boolean)
  for (const line of lines) {
    const file = HEADER.exec(line)?.[1]
    if (file) sink = analysis.file(`${node}/${file}`)
    else sink?.(line)
  }
  if (lines.some((line) => !HEADER.test(line))) return
  // No journal: systemd has not started, and only the console says why.
  const serial = await engine.try(['logs', '--tail=100', node])
  serial.stdout.split('\n').forEach(analysis.file(`${node}/serial.log`))
}

async function judgeLogs(
  session: Session,
  engine: Engine,
  containers: Container[],
  booted: boolean,
): Promise<Doom | undefined> {
  const nodes = containers.filter(({ Name }) => session.facts.plan?.nodes.some(({ name }) => name === Name))
  const analysis = new Analysis(session.facts)
  const running = nodes.filter(({ State }) => State.Status === 'running')
  await Promise.all(running.map(({ Name }) => readRecentLogs(engine, Name, booted, analysis)))
  const diagnosis = analysis.hopeless()
  return diagnosis && { reason: 'the logs show that it cannot recover', diagnosis }
}

/** A paused node may be resumed, so it is not among these. */
function deadNodes(seen: Set<string>, containers: Container[]): string[] {
  return [...seen].flatMap((name) => {
    const status = containers.find(({ Name }) => Name === name)?.State.Status ?? 'removed'
    return ['exited', 'dead', 'removed'].includes(status) ? [`node ${name} is ${status}`] : []
  })
}

/** Resolves when the attempt is certainly lost, or with nothing once the signal aborts. */
export async function watchNodes(
  { signal, session, engine }: Environment,
  booted: () => boolean,
): Promise<Doom | undefined> {
  const seen = new Set<string>()
  let deadBefore: string[] = []
  while (!signal.aborted) {
    try {
      await sleep(PAUSE_MS, undefined, { signal })
      const containers = await findNodes(session, engine)
      for (const { Name } of containers) seen.add(Name)
      // The engine restarts a failed node once, so it must be dead in two looks running.
      const dead = deadNodes(seen, containers)
      const reason = dead.find((node) => deadBefore.includes(node))
      deadBefore = dead
      const doom = reason ? { reason } : await judgeLogs(session, engine, containers, booted())
      if (doom) return doom
    } catch {
      // A look that fails proves nothing. The attempt's time limit covers an engine that stays silent.
    }
  }
  return undefined
}
