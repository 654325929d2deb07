import type { Situation } from './causes/cause.ts'
import { diagnosisOf } from './failure.ts'
import type { Outage } from './health.ts'
import type { KindRun } from './kind-run.ts'
import type { Line } from './lines/line.ts'
import type { StalledNode } from './nodes.ts'
import { evidenceOf, quote, writerOf } from './quote.ts'
import type { Diagnosis, Stage } from '../model/diagnosis.ts'

const DOING: Record<Stage, string> = {
  start: 'before it created anything',
  network: "while creating the nodes' network",
  pull: 'while pulling the node image',
  nodes: 'while starting the nodes',
  config: "while writing the nodes' configuration",
  init: 'while starting the control plane',
  join: 'while joining nodes',
  ready: 'while waiting for the cluster to be ready',
  kubeconfig: 'while writing the kubeconfig',
  addons: 'while setting up add-ons',
}

const STALLS: Record<StalledNode['problem'], { says: string; read: string }> = {
  stopped: { says: 'is not running', read: 'serial.log' },
  'not-booted': { says: 'did not finish booting', read: 'serial.log' },
  'no-kubelet': { says: 'never started its kubelet', read: 'journal.log' },
  'not-registered': { says: 'never registered with the API server', read: 'kubelet.log' },
}

interface Lead {
  sentence: string
  lines: (Line | undefined)[]
  node?: string | undefined
  file?: string | undefined
}

function runLead({ stage, error, ended, lastOutput, seen, succeeded, node }: KindRun): Lead | undefined {
  const when = stage ? ` ${DOING[stage]}` : ''
  if (ended) return { sentence: `The attempt was ended${when}: ${quote(ended)}.`, lines: [ended], node }
  if (error) return { sentence: `kind failed${when}: ${quote(lastOutput ?? error)}.`, lines: [error, lastOutput], node }
  return seen && !succeeded ? { sentence: `kind's output stops${when || ' early'}.`, lines: [] } : undefined
}

function outageLead({ lastWords, deaths }: Outage): Lead {
  const often = deaths > 1 ? `exited ${deaths} times, last` : 'exited'
  const { node, file } = lastWords
  return { sentence: `${writerOf(lastWords)} ${often} with: ${quote(lastWords)}.`, lines: [lastWords], node, file }
}

function stallLead({ name, problem, lines }: StalledNode, { health }: Situation): Lead {
  const { says, read } = STALLS[problem]
  const last =
    problem === 'not-registered' ? health.lastError(name, 'kubelet') : problem === 'not-booted' ? lines[0] : undefined
  const sentence = `${name ? `Node ${name}` : 'The node'} ${says}${last ? `; it last said: ${quote(last)}` : ''}.`
  return { sentence, lines: [...lines, last], node: name, file: name && `${name}/${read}` }
}

/** What can be said without a known cause: the stage, what is down, its last error, and where to look. */
export function unexplained(situation: Situation, outage: Outage | undefined): Diagnosis {
  const { run, nodes } = situation
  const stalled = nodes.stalled()
  // Workers wait for the control plane, so one of them is a lead only when kind names it.
  const stall = stalled.find(({ name, problem }) => problem === 'stopped' || name === run.node) ?? stalled[0]
  const culprit =
    outage && stall?.problem !== 'stopped' ? outageLead(outage) : stall ? stallLead(stall, situation) : undefined
  const leads = [runLead(run), culprit].filter((lead) => lead !== undefined)
  const node = culprit?.node ?? run.node
  const beforeNodes = run.stage === 'start' || run.stage === 'network' || run.stage === 'pull'
  const file = culprit?.file ?? (beforeNodes ? run.error?.file : undefined)

  if (leads.length === 0) {
    const fix = 'Run `kind create cluster --retain`, then `kind export logs`, and diagnose the folder that it writes.'
    return diagnosisOf('unknown', 'These logs show neither a working cluster nor what went wrong.', {
      confidence: 'likely',
      fix,
    })
  }
  return diagnosisOf('unknown', leads.map(({ sentence }) => sentence).join(' '), {
    confidence: 'likely',
    evidence: evidenceOf(leads.toReversed().flatMap(({ lines }) => lines)),
    ...(file && { fix: `Read ${file} in the logs, starting from the lines quoted here.` }),
    ...(node && { node }),
  })
}
