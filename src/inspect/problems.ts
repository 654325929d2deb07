import type { Finding } from '../model/diagnosis.ts'
import { controllerProblems } from './controller-problems.ts'
import { apiProblems, engineProblems, nodeProblems } from './node-problems.ts'
import { objectName } from './objects.ts'
import { type PodProblem, podProblems } from './pod-problems.ts'
import { isDeleted, type ClusterState } from './state.ts'

/** A pod that crashes or is not ready is often waiting for one that could not start at all. */
const SYMPTOMS = ['crash-loop', 'pod-failed', 'not-ready']

function fold(replicas: [PodProblem, ...PodProblem[]]): Finding {
  const { problem, detail, fix, pod, container } = replicas.find((one) => one.container?.lastLines) ?? replicas[0]
  const object =
    replicas.length > 1 ? `${pod.workload} (${replicas.length} pods)` : objectName('pod', pod.namespace, pod.name)
  return { problem, object, detail, fix, lastLines: container?.lastLines ?? [] }
}

/** Causes come before their symptoms. */
export function findProblems(state: ClusterState): Finding[] {
  if (isDeleted(state)) return []
  const pods = podProblems(state)
    .map(fold)
    .sort((a, b) => SYMPTOMS.indexOf(a.problem) - SYMPTOMS.indexOf(b.problem))
  return [
    ...engineProblems(state),
    ...nodeProblems(state),
    ...apiProblems(state),
    ...controllerProblems(state),
    ...pods,
  ]
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function describeCluster(state: ClusterState): string {
  if (isDeleted(state)) return 'The cluster was already deleted.'
  if (state.apiError !== undefined) return "The cluster's API server is not answering."
  const problems = findProblems(state).length
  if (problems > 0) return `The cluster has ${counted(problems, 'problem')}.`
  const starting = state.pods.filter((pod) => /^(Pending|Running)$/.test(pod.phase) && !pod.ready && !pod.deleting)
  const size = `${counted(state.nodes.length, 'node')}, ${counted(state.pods.length, 'pod')}`
  return `The cluster is healthy: ${size}${starting.length > 0 ? ` (${starting.length} not ready yet)` : ''}.`
}
