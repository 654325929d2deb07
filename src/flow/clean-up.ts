import { unmergeKubeconfig } from '../cluster/kubeconfig.ts'
import { removeOwned } from '../cluster/remove.ts'
import { kindNetwork } from '../engine/containers.ts'
import { Engine } from '../engine/engine.ts'
import { removeHostsLine } from '../host/hosts-file.ts'
import { messageOf } from '../base/log.ts'
import type { State } from '../action/state.ts'

/** Undoes what this use of the action did, and nothing else. Returns what could not be undone. */
export async function cleanUp({
  id,
  engine: command,
  kubeconfig,
  hostsLine,
  attachedContainer,
}: State): Promise<string[]> {
  const engine = command && new Engine(command)
  const results = await Promise.allSettled(
    [
      engine && removeOwned(engine, id),
      engine && attachedContainer && engine.run(['network', 'disconnect', kindNetwork(engine), attachedContainer]),
      kubeconfig && unmergeKubeconfig(kubeconfig),
      hostsLine && removeHostsLine(id),
    ].map((task) => Promise.resolve(task)),
  )
  return results.flatMap((result) => (result.status === 'rejected' ? messageOf(result.reason) : []))
}
