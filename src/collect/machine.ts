// The machine under the nodes, as a node sees it. That is the one that counts, also where the engine is remote.
import type { Engine } from '../engine/engine.ts'
import type { Runner, RunnerSample } from '../model/cluster-state.ts'
import READ_MACHINE from './read-machine.sh'
import SAMPLE from './sample.sh'

/** Where the recorder's loop leaves its samples in a node. It is in memory, so a full disk does not stop it. */
export const SAMPLES_FILE = '/run/kind-setup.samples'

function valuesOf(output: string, word: string): string[] {
  return output.split('\n').flatMap((line) => (line.startsWith(`${word} `) ? line.slice(word.length + 1) : []))
}

export function parseSamples(output: string): RunnerSample[] {
  return valuesOf(output, 'sample').flatMap((line) => {
    const [seconds = 0, load, totalKib = 0, freeKib = 0, block = 0, blocks = 0, free] = line.split(' ').map(Number)
    if (free === undefined) return []
    const memory = { memoryTotal: totalKib * 1024, memoryFree: freeKib * 1024 }
    return {
      at: new Date(seconds * 1000).toISOString(),
      load,
      ...memory,
      diskTotal: blocks * block,
      diskFree: free * block,
    }
  })
}

export async function readMachine(engine: Engine, node: string): Promise<{ images?: string[]; runner: Runner }> {
  const output = await engine.script(node, SAMPLE + READ_MACHINE, [SAMPLES_FILE])
  const images = valuesOf(output, 'image')
  const [cpus] = valuesOf(output, 'cpus').map(Number)
  const [restrictsUserNamespaces = false] = valuesOf(output, 'userns').map((value) => value === '1')
  // Every node has images, so none means that containerd did not answer.
  return {
    images: images.length > 0 ? images : undefined,
    runner: { cpus, restrictsUserNamespaces, samples: parseSamples(output) },
  }
}
