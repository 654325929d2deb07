// The kubelet deletes a log with its container. A hard link in the node keeps it, and copies nothing.
import type { Container } from '../../engine/containers.ts'
import type { Engine } from '../../engine/engine.ts'
import type { RunnerSample } from '../../model/cluster-state.ts'
import { runningNodes } from '../../cluster/clusters.ts'
import { parseSamples, SAMPLES_FILE } from '../machine.ts'
import BOTH_ENDS from '../node-logs/both-ends.sh'
import SAMPLE from '../sample.sh'
import KEEP_LOGS from './keep-logs.sh'
import RELEASE_LOGS from './release-logs.sh'

export const RENEWAL_MS = 30_000

export function keptFolder(owner: string): string {
  return `/var/kind-setup/${owner}`
}

function pathsOf(owner: string): string[] {
  return [keptFolder(owner), `/run/kind-setup.${owner}`, SAMPLES_FILE]
}

function inNodes(engine: Engine, nodes: Container[], script: string, args: string[]): Promise<string[]> {
  return Promise.all(runningNodes(nodes).map(({ Id }) => engine.script(Id, script, args).catch(() => '')))
}

/** Starts or renews the loop in each node. Returns the machine's samples since the last call. */
export async function keepLogs(engine: Engine, nodes: Container[], owner: string): Promise<RunnerSample[]> {
  const script = [SAMPLE, BOTH_ENDS, KEEP_LOGS].join('\n')
  const outputs = await inNodes(engine, nodes, script, ['/var/log', ...pathsOf(owner)])
  return parseSamples(outputs.find(Boolean) ?? '')
}

/** Ends the loops, and removes the links. */
export async function releaseLogs(engine: Engine, nodes: Container[], owner: string): Promise<void> {
  await inNodes(engine, nodes, RELEASE_LOGS, pathsOf(owner))
}
