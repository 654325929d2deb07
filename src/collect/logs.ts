// Feeds logs to the readers that keep the few lines a finding can need.
import { createReadStream, readdirSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { linesOf } from '../base/lines.ts'
import { ContainerLog, DIGEST_VERSION } from '../findings/logs/container-log.ts'
import { isSystemLog, SystemLog } from '../findings/logs/system-log.ts'
import { logFinder, logsWanted, stopTimeOf, type WantedLog } from '../findings/logs/wanted.ts'
import type { ClusterState } from '../model/cluster-state.ts'
import type { Api } from '../cluster/api.ts'
import { REQUESTS_AT_ONCE } from './discovery.ts'

const TAIL = { timestamps: 'true', tailLines: '300', limitBytes: '131072' }
const TAIL_LIMIT_MS = 3_000

/** The end of a log, through the API server, which has a container's last two runs. */
export async function fetchLog(api: Api, { pod, container, run }: WantedLog): Promise<string | undefined> {
  const age = (container.runs.at(-1)?.number ?? 0) - run.number
  if (pod.goneAt || age > 1) return undefined
  const query = new URLSearchParams({ ...TAIL, container: container.name, previous: String(age === 1) })
  const path = `/api/v1/namespaces/${pod.namespace}/pods/${pod.name}/log?${query.toString()}`
  const text = await api.text(path, TAIL_LIMIT_MS).catch(() => undefined)
  // Every line of a real log starts with its time. The kubelet also answers 200 to say that it has none.
  return text && /^\d/.test(text) ? text.slice(0, text.lastIndexOf('\n') + 1 || undefined) : undefined
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
}

async function feed(file: string, reader: { read(line: string): void }, signal?: AbortSignal): Promise<void> {
  for await (const line of linesOf(createReadStream(file))) {
    signal?.throwIfAborted()
    reader.read(line)
  }
}

/** Gives each wanted run its digest: from the export in `folder` if it is there, else from the API server. */
export async function readContainerLogs(
  state: ClusterState,
  api?: Api,
  folder?: string,
  signal?: AbortSignal,
): Promise<void> {
  state.digestVersion = DIGEST_VERSION
  const findLog = logFinder(folder ? filesIn(folder) : [])
  await pLimit(REQUESTS_AT_ONCE).map(logsWanted(state), async (wanted) => {
    const reader = new ContainerLog(stopTimeOf(wanted))
    const file = findLog(wanted)
    if (folder && file) {
      await feed(join(folder, file), reader, signal)
      wanted.run.log = reader.digest(file)
      return
    }
    const text = api && (await fetchLog(api, wanted))
    if (!text) return
    for (const line of text.trimEnd().split('\n')) reader.read(line)
    wanted.run.log = reader.digest()
  })
}

export async function readSystemLogs(state: ClusterState, folder: string, signal?: AbortSignal): Promise<void> {
  for (const file of filesIn(folder)) {
    if (!file.endsWith('.log') || !isSystemLog(file)) continue
    const reader = new SystemLog(file, state)
    await feed(join(folder, file), reader, signal)
    state.sightings.push(...reader.sightings())
  }
}
