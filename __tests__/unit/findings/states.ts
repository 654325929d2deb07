// Makes states from API objects, recorded or made up, by the steps that the post step takes.
import { readFileSync } from 'node:fs'
import { expect } from '@jest/globals'
import { analyse } from '../../../src/findings/analyse.ts'
import { ContainerLog } from '../../../src/findings/logs/container-log.ts'
import { logsWanted, stopTimeOf } from '../../../src/findings/logs/wanted.ts'
import type { ClusterState, ObjectState } from '../../../src/model/cluster-state.ts'
import { keepEvent } from '../../../src/findings/state/event.ts'
import { gone, updated } from '../../../src/findings/state/history.ts'
import { isWorthReading, keepObject } from '../../../src/findings/state/object.ts'
import { buildState, type Collected } from '../../../src/findings/state/state.ts'
import type { WordedFinding as Finding } from '../../../src/model/finding.ts'

/** An API object. With `goneAt`, it is the last version of one that went. */
export type Raw = { apiVersion?: string; kind: string; goneAt?: string; [field: string]: unknown }

export const NOW = '2026-12-25T10:09:07Z'
export const RUNNING = [
  { name: 'kind-control-plane', status: 'running' },
  { name: 'kind-worker', status: 'running' },
]

const ALWAYS_LISTED = ['Pod', 'Service', 'Secret', 'ConfigMap', 'ServiceAccount', 'PersistentVolumeClaim'].map(
  (kind) => ({
    kind,
    group: '',
  }),
)

export function ago(seconds: number): string {
  return new Date(Date.parse(NOW) - seconds * 1000).toISOString().replace('.000', '')
}

export function fixture(name: string): string {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8')
}

/** Versions of one object are given oldest first. */
export function stateFrom(raws: Raw[], rest: Partial<Collected> = {}): ClusterState {
  const objects = new Map<string, ObjectState>()
  const kinds = new Map([...ALWAYS_LISTED, ...(rest.kinds ?? [])].map((kind) => [`${kind.kind}.${kind.group}`, kind]))
  for (const raw of raws) {
    const kind = { kind: raw.kind, group: raw.apiVersion?.replace(/\/?v\d\w*$/, '') ?? '' }
    if (!isWorthReading(kind)) continue
    if (!kinds.has(`${kind.kind}.${kind.group}`)) kinds.set(`${kind.kind}.${kind.group}`, kind)
    const kept = keepObject(raw, kind)
    const object = updated(objects.get(kept.uid), kept)
    objects.set(kept.uid, raw.goneAt ? gone(object, raw.goneAt) : object)
  }
  const events = raws.filter(({ kind }) => kind === 'Event').map(keepEvent)
  const all = { objects: [...objects.values()], events, kinds: [...kinds.values()] }
  return buildState({ collectedAt: NOW, containers: RUNNING, ...rest, ...all })
}

export function digestOf(text: string, file?: string, stoppedAt?: string) {
  const log = new ContainerLog(stoppedAt)
  for (const line of text.split('\n')) log.read(line)
  return log.digest(file)
}

/** Gives each pod that is named the same log for all its runs. */
export function withLogs(state: ClusterState, logs: Record<string, string>): ClusterState {
  for (const wanted of logsWanted(state)) {
    const { name } = wanted.pod
    if (logs[name]) wanted.run.log = digestOf(logs[name], `${name}.log`, stopTimeOf(wanted))
  }
  return state
}

/** The lists of `fixtures/states`. */
export function recorded(name: string): Raw[] {
  const lists = JSON.parse(fixture(`states/${name}.json`))
  const kinds = { nodes: 'Node', pods: 'Pod', events: 'Event', deployments: 'Deployment' }
  return Object.entries(kinds).flatMap(([list, kind]) =>
    (lists[list]?.items ?? []).map((item: object) => ({
      ...item,
      kind,
      apiVersion: kind === 'Deployment' ? 'apps/v1' : 'v1',
    })),
  )
}

export function stateOf(name: string, rest: Partial<Collected> = {}): ClusterState {
  const { collectedAt } = JSON.parse(fixture(`states/${name}.json`))
  // Only four kinds were listed.
  return { ...stateFrom(recorded(name), { collectedAt, ...rest }), kinds: [] }
}

export const judge = (state: ClusterState) => analyse({ state })

export function findingsOf(raws: Raw[], rest: Partial<Collected> = {}, logs: Record<string, string> = {}): Finding[] {
  return judge(withLogs(stateFrom(raws, rest), logs)).findings
}

export function firstSentence({ detail }: Finding): string {
  return /^(?:`[^`]*`|[^`\n])*?(?:\.(?: |$)|$)/m.exec(detail)?.[0] ?? ''
}

/** There is one finding, and its first sentence has all these facts. */
export function only(findings: Finding[], ...facts: string[]): Finding {
  expect(findings).toHaveLength(1)
  for (const fact of facts) expect(firstSentence(findings[0]!)).toContain(fact)
  return findings[0]!
}

/** Each line of `text` at each of those times ago. */
export function stamped(text: string, ...seconds: number[]): string {
  return seconds.flatMap((one) => text.split('\n').map((line) => `${ago(one)} ${line}`)).join('\n')
}
