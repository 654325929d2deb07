// A short-lived container that sees folders of the engine's machine. It moves large layers at the speed of the disk.
import { outputOf, type RunOptions, type RunResult } from '../../base/process.ts'
import { ownerLabel } from '../../cluster/ownership.ts'
import { inspectContainers } from '../../engine/containers.ts'
import type { Depot } from './blobs.ts'
import type { Loading } from './loading.ts'

interface Errand {
  script: string
  args: string[]
  /** The folders that it reads, and those that it writes. Each is mounted at its own path. */
  from: string[]
  to?: string[]
  output?: RunOptions['output']
  name?: string
}

/**
 * Takes the depot's folder, the parcel's name, and then each node's volume followed by its files. Only large files are
 * linked: a node packs the others with tar, which fails if another node removes its link meanwhile.
 */
const COPY = `set -euo pipefail
cd "$1"; parcel=$2; shift 2
declare -A copied
parcels=()
trap '(($? == 0)) || rm -rf "\${parcels[@]}"' EXIT
while (($#)); do
  parcels+=("$1/$parcel")
  ls -d "$1/." >/dev/null
  for file in $2; do
    to=$1/$parcel/$file
    mkdir -p "\${to%/*}"
    first=\${copied[$file]-}
    if [[ -z $first ]]; then fetch "\${file##*/}" "$to"
    else [[ $file == large/* ]] && ln "$first" "$to" 2>/dev/null || cp "$first" "$to"; fi
    copied[$file]=$to
  done
  shift 2
done`

/** The engine's volumes are mounted as one, since a link cannot cross mounts. The nodes then share one copy. */
const VOLUME_IN_ITS_FOLDER = /\/[^/]+\/_data$/

/** Fails, and creates nothing, where the engine's machine lacks one of the folders. */
export async function runErrand(loading: Loading, errand: Errand): Promise<RunResult> {
  const { engine, owner, pullPolicy } = loading
  const { script, args, from, to = [], output, name } = errand
  const bind = (folder: string): string => `--mount=type=bind,source=${folder},target=${folder}`
  const flags = [
    ...['--rm', '--network=none', '--log-driver=none', '--userns=host', '--security-opt=label=disable'],
    ...(name ? [`--name=${name}`] : []),
    ...(owner ? [`--label=${ownerLabel(owner)}`] : []),
    ...from.map((folder) => `${bind(folder)},readonly`),
    ...to.map(bind),
  ]
  const command = ['--entrypoint=bash', await loading.nodeImage(), '-c', script, 'kind-setup', ...args]
  return engine.try(['run', ...flags, ...command], { output, timeoutMs: pullPolicy.timeoutMs })
}

/** Puts each node's files below `/var/<parcel>` in it. Returns why not, if it could not. The courier has the parcel's name. */
export async function carry(
  loading: Loading,
  { folders: from, fetch }: Depot,
  parcel: string,
  filesByNode: Map<string, string[]>,
): Promise<string | undefined> {
  const nodes = await inspectContainers(loading.engine, [...filesByNode.keys()])
  const to = new Set<string>()
  const args = [from[0] ?? '', parcel]
  for (const [node, files] of filesByNode) {
    const mounts = nodes.find(({ Name }) => Name === node)?.Mounts
    const volume = mounts?.find(({ Destination }) => Destination === '/var')?.Source
    if (!volume) return `${node} has no volume at /var.`
    to.add(volume.replace(VOLUME_IN_ITS_FOLDER, ''))
    args.push(volume, files.join(' '))
  }
  const result = await runErrand(loading, {
    script: `fetch() {\n${fetch}\n}\n${COPY}`,
    args,
    from,
    to: [...to],
    name: parcel,
  })
  return result.ok ? undefined : outputOf(result)
}
