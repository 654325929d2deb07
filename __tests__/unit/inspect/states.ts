import { readFileSync } from 'node:fs'
import { buildClusterState, type ClusterState, type RawClusterState } from '../../../src/inspect/state.ts'

export const RUNNING = [
  { name: 'kind-control-plane', status: 'running' },
  { name: 'kind-worker', status: 'running' },
]

export function fixture(name: string): string {
  return readFileSync(new URL(`../../fixtures/states/${name}`, import.meta.url), 'utf8')
}

export function recorded(name: string): Partial<RawClusterState> {
  return JSON.parse(fixture(`${name}.json`))
}

export function stateOf(name: string, changes: Partial<RawClusterState> = {}): ClusterState {
  return buildClusterState({ containers: RUNNING, ...recorded(name), ...changes })
}
