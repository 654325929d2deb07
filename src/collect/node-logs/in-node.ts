import type { RunOptions } from '../../base/process.ts'
import type { Container } from '../../engine/containers.ts'
import type { Engine } from '../../engine/engine.ts'
import { runInHelper } from '../../engine/helper-container.ts'

export function isRunning(node: Container): boolean {
  return node.State.Status === 'running'
}

/** Runs a script that reads a node's `/var`. That is a volume, so a paused or stopped node's can be read too. */
export async function readInNode(
  engine: Engine,
  node: Container,
  script: string,
  args: string[],
  options: Partial<RunOptions> = {},
): Promise<string> {
  if (isRunning(node)) return engine.script(node.Name, script, args, options)
  const volume = node.Mounts?.find(({ Destination }) => Destination === '/var')?.Name
  if (!volume || !node.Image) throw new Error(`${node.Name} is ${node.State.Status}, and has no volume at /var.`)
  const mount = { type: 'volume', source: volume, target: '/var' } as const
  return runInHelper(engine, { image: node.Image, mounts: [mount] }, script, args, options)
}
