// A short-lived container that sees folders of the engine's machine. It moves large layers at the speed of the disk.
import { outputOf, type RunOptions, type RunResult } from '../../base/process.ts'
import { ownerLabel } from '../../cluster/ownership.ts'
import { inspectContainers } from '../../engine/containers.ts'
import type { Loading } from './loading.ts'

interface Errand {
  script: string
  args: string[]
  /** The one folder that it reads, and those that it writes. Each is mounted at its own path. */
  from: string
  to?: string[]
  output?: RunOptions['output']
}

/** Takes the folder to read, the parcel's name, and then each node's volume followed by its files. */
const COPY = `cd "$1" || exit; parcel=$2; shift 2
targets=() copies=()
while (($#)); do
  targets+=("$1/$parcel")
  (mkdir -p "$1/$parcel/large" && cp -- $2 "$1/$parcel/large/") &
  copies+=($!); shift 2
done
failed=0
for copy in "\${copies[@]}"; do wait "$copy" || failed=1; done
((failed == 0)) || { rm -rf "\${targets[@]}"; exit 1; }`

/** Fails, and creates nothing, where the engine's machine lacks one of the folders. */
export async function runErrand(loading: Loading, { script, args, from, to = [], output }: Errand): Promise<RunResult> {
  const { engine, owner, pullPolicy } = loading
  const bind = (folder: string): string => `--mount=type=bind,source=${folder},target=${folder}`
  const flags = [
    ...['--rm', '--network=none', '--log-driver=none', '--userns=host', '--security-opt=label=disable'],
    ...(owner ? [`--label=${ownerLabel(owner)}`] : []),
    `${bind(from)},readonly`,
    ...to.map(bind),
  ]
  const command = ['--entrypoint=bash', await loading.nodeImage(), '-c', script, 'kind-setup', ...args]
  return engine.try(['run', ...flags, ...command], { output, timeoutMs: pullPolicy.timeoutMs })
}

/** Copies each node's files to `/var/<parcel>/large` in it. Returns why not, if it could not. */
export async function carry(
  loading: Loading,
  from: string,
  parcel: string,
  filesByNode: Map<string, string[]>,
): Promise<string | undefined> {
  const nodes = await inspectContainers(loading.engine, [...filesByNode.keys()])
  const to: string[] = []
  const args = [from, parcel]
  for (const [node, files] of filesByNode) {
    const mounts = nodes.find(({ Name }) => Name === node)?.Mounts
    const volume = mounts?.find(({ Destination }) => Destination === '/var')?.Source
    if (!volume) return `${node} has no volume at /var.`
    to.push(volume)
    args.push(volume, files.join(' '))
  }
  const result = await runErrand(loading, { script: COPY, args, from, to })
  return result.ok ? undefined : outputOf(result)
}
