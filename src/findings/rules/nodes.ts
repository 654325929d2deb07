// These rules also judge artifacts of format 1, whose findings must not change.
import type { Finding } from '../../model/diagnosis.ts'
import { type Cluster, STARTING_SECONDS } from '../cluster.ts'
import { conditionOf } from '../conventions.ts'
import type { ClusterState, NodeContainer, ObjectState } from '../../model/cluster-state.ts'

const PRESSURE_FIXES: Record<string, string> = {
  DiskPressure: 'Free disk space on the runner before this step, or load fewer images: all nodes share its disk.',
  MemoryPressure: 'Run fewer nodes or pods, or use a larger runner: all nodes share its memory.',
  PIDPressure: 'Look for a pod that starts processes without end.',
}

function nodeFinding(problem: string, name: string, detail: string, fix: string): Finding {
  return { problem, object: `node ${name}`, detail, fix, lastLines: [] }
}

function deadNode({ name, status, oomKilled, exitCode }: NodeContainer): Finding {
  if (status === 'paused') {
    return nodeFinding('node-died', name, 'Its container is paused.', 'Unpause it, or find the step that paused it.')
  }
  if (oomKilled) {
    const fix = 'Run fewer nodes or pods, or use a larger runner.'
    return nodeFinding('node-died', name, 'Its container was killed for lack of memory.', fix)
  }
  const how = status === 'exited' ? `exited${exitCode === undefined ? '' : ` with code ${exitCode}`}` : `is ${status}`
  const fix = `Read the end of \`${name}/serial.log\`, and look for a step that stops containers or restarts the engine.`
  return nodeFinding('node-died', name, `Its container ${how}.`, fix)
}

function notReady(node: ObjectState, cluster: Cluster): Finding[] {
  const ready = conditionOf(node, 'Ready')
  if (!ready || ready.status === 'True') return []
  if (ready.status === 'False' && cluster.secondsSince(node.createdAt) < STARTING_SECONDS) return []
  const fix = ready.message.includes('NetworkPluginNotReady')
    ? 'The node has no pod network. With `disableDefaultCNI`, install one and wait for its pods.'
    : `Read the end of \`${node.name}/kubelet.log\`.`
  return [nodeFinding('node-not-ready', node.name, `It is not ready: ${ready.message || ready.reason}`, fix)]
}

function underPressure(node: ObjectState): Finding[] {
  return Object.entries(PRESSURE_FIXES)
    .filter(([type]) => conditionOf(node, type)?.status === 'True')
    .map(([type, fix]) => nodeFinding('node-pressure', node.name, `It reports ${type}, so it evicts pods.`, fix))
}

function nodeProblems(cluster: Cluster): Finding[] {
  const dead = cluster.state.containers.filter(({ status }) => status !== 'running')
  const alive = cluster.nodes.filter((node) => !dead.some(({ name }) => name === node.name))
  return [...dead.map(deadNode), ...alive.flatMap((node) => [...notReady(node, cluster), ...underPressure(node)])]
}

function apiProblems({ apiError }: ClusterState): Finding[] {
  if (apiError === undefined) return []
  return [
    {
      problem: 'api-server-down',
      object: 'API server',
      detail: `It does not answer, so pods could not be checked: ${apiError}`,
      fix: "If the control plane's node still runs, read the logs of kube-apiserver and etcd in its `pods/` folder.",
      lastLines: [],
    },
  ]
}

function engineProblems({ engineError }: ClusterState): Finding[] {
  if (engineError === undefined) return []
  const detail = `It does not answer, so the nodes' logs are missing: ${engineError}`
  const fix = 'Look for a full disk, a lack of memory, or a step that stops the engine.'
  return [{ problem: 'engine-down', object: 'container engine', detail, fix, lastLines: [] }]
}

/** What everything else stands on: the engine, the nodes and the API server. */
export function foundationProblems(cluster: Cluster): Finding[] {
  return [...engineProblems(cluster.state), ...nodeProblems(cluster), ...apiProblems(cluster.state)]
}
