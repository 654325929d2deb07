import { stringify } from 'yaml'
import { formatDuration } from '../base/duration.ts'
import { Timeline } from '../base/timeline.ts'
import { makePlan } from '../plan/plan.ts'
import { readSettings } from '../plan/settings.ts'
import type { Plan } from '../model/plan.ts'
import { parseAssignments } from './assignments.ts'

/** `kind-setup plan`: the text to print for `input=value` arguments. Throws what the action would refuse. */
export async function planCommand(assignments: string[], json: boolean): Promise<string> {
  const inputs = parseAssignments(assignments)
  const settings = readSettings((name) => inputs[name] ?? '', process.cwd())
  const log = { info: console.error, warn: console.error, error: console.error }
  const context = { log, signal: new AbortController().signal, env: process.env, timeline: new Timeline() }
  const { plan } = await makePlan(context, settings)
  const kubectlVersion = settings.kubectlVersion ?? plan.kubernetesVersion
  if (!json) return describe(plan, kubectlVersion)
  const printed = {
    ...plan,
    kubernetesVersion: plan.kubernetesVersion ?? null,
    kubectlVersion: kubectlVersion ?? null,
    configSource: undefined,
    warnings: plan.warnings.map(({ message }) => message),
  }
  return JSON.stringify(printed, null, 2)
}

function describe(plan: Plan, kubectlVersion: string | undefined): string {
  const unknown = 'not known until the image is pulled'
  const tools = { kind: plan.kindVersion, kubectl: kubectlVersion ?? unknown }
  const cluster = plan.nodes.length > 0 && {
    Kubernetes: plan.kubernetesVersion ?? unknown,
    'Node image': plan.nodeImage,
    Cluster: plan.clusterName,
    Nodes: plan.nodes.map(({ name }) => name).join(', '),
    Wait: formatDuration(plan.waitMs),
    Timeout: formatDuration(plan.timeoutMs),
  }
  const sections = [
    Object.entries({ ...tools, ...cluster })
      .map(([label, value]) => `${label.padEnd(12)}${value}`)
      .join('\n'),
    plan.warnings.map(({ message }) => `Warning: ${message}`).join('\n'),
    // kind reads YAML 1.1, in which more words need quotes.
    cluster && stringify(plan.config, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false }).trimEnd(),
  ]
  return sections.filter(Boolean).join('\n\n')
}
