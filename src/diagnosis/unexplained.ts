import type { Diagnosis, Stage } from '../model/diagnosis.ts'
import { MORE_PROCESSES, outageAdvice, stageAdvice, statusMeaning, willRecur } from './advice.ts'
import type { Situation } from './causes/cause.ts'
import { refusedSetting } from './config-location.ts'
import { diagnosisOf } from './failure.ts'
import type { Outage } from './health/outage.ts'
import type { FindingFact } from './health/state-log.ts'
import type { KindRun } from './kind-run.ts'
import { isComponent, type Line } from '../logs/line.ts'
import type { StalledNode } from './nodes.ts'
import { evidenceOf, quote, writerOf } from './quote.ts'

export const DOING: Record<Stage, string> = {
  download: 'while downloading a tool',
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

/** Where the title of `unknown` would blame the wrong stage. */
const TITLES: Partial<Record<Stage, string>> = {
  download: 'A tool could not be installed',
  kubeconfig: 'The cluster came up, but kind could not write its kubeconfig',
  addons: 'The cluster came up, but a later step failed',
}

const NODE_PROBLEMS: Record<StalledNode['problem'], { says: string; advice: string }> = {
  stopped: {
    says: 'is not running',
    advice:
      'Read its `serial.log`. If that ends calmly, suspect another job or a clean-up on the runner, or too little memory.',
  },
  'no-room': {
    says: 'cannot start any more processes',
    advice: MORE_PROCESSES,
  },
  'not-booted': {
    says: 'did not finish booting',
    advice: "Read its `serial.log`. Suspect the host's cgroups or inotify limits, or an image for another CPU.",
  },
  'no-kubelet': { says: 'never started its kubelet', advice: 'Read its `journal.log`, and what kubeadm printed last.' },
  'not-registered': {
    says: 'never registered with the API server',
    advice: "Read its `kubelet.log`, then the API server's log under the control plane's `pods/`.",
  },
}

/** One explanation of the failure. Its first line is the decisive one. */
interface Explanation {
  sentence: string
  lines: (Line | undefined)[]
  component?: string | undefined
  node?: string | undefined
  advice?: string | undefined
  status?: number | undefined
  /** Another attempt would end the same way. */
  recurs?: boolean
  /** The explanation says only that a command failed. */
  reasonless?: boolean
}

/** Who is speaking in this line. kind passes on the words of whatever it runs at that stage. */
export function componentOf({ source, text }: Line, stage: Stage | undefined): string | undefined {
  if (source === 'component' || source === 'pod' || source === 'state') return undefined
  if (source !== 'kind') return isComponent(source) ? source : 'node'
  if (/response from daemon|OCI runtime/.test(text) || ['network', 'pull', 'nodes'].includes(stage ?? ''))
    return 'engine'
  return stage === 'init' || stage === 'join' || text.includes('execution phase') ? 'kubeadm' : 'kind'
}

/** kind's errors that say only that something else failed. */
const PASSES_ON = /command "|exit status \d|signal: |could not find a log line|:$/
const COMMAND =
  /command "(?:[a-z]{1,10} exec --privileged (?:-i )?[^ ]{1,253} )?([\w./-]{1,60}(?: [a-z]{1,20}(?= |"))?)/

/** kind's own error where that gives a reason, since other steps of the job complain too. Else what its command said. */
function wordsOf({ run: { error, succeeded, failedCreations }, reason }: Situation): Line | undefined {
  if (succeeded && !error) return undefined
  return error && failedCreations > 0 && !PASSES_ON.test(error.text) ? error : (reason.line ?? error)
}

function explainRun(situation: Situation): Explanation | undefined {
  const { stage, error, ended, seen, succeeded, node } = situation.run
  const when = stage ? ` ${DOING[stage]}` : ''
  if (ended) return { sentence: `The attempt was ended${when}: ${quote(ended)}.`, lines: [ended], node }
  const words = wordsOf(situation)
  if (!words) return seen && !succeeded ? { sentence: `kind's output stops${when || ' early'}.`, lines: [] } : undefined
  const status = /exit status (\d{1,3})\b/.exec(error?.message ?? '')?.[1]
  const command = COMMAND.exec(words.text)?.[1]
  const says = command ? quote(words).replace(/\bcommand\b/, () => `\`${command}\``) : quote(words)
  return {
    sentence: `${error ? 'kind failed' : 'The output shows an error'}${when}: ${says}.`,
    reasonless: command !== undefined,
    lines: [words, error],
    component: componentOf(words, stage),
    node,
    status: status === undefined ? undefined : Number(status),
    recurs: willRecur(
      `${words.message} ${error?.message}`,
      words === error && !PASSES_ON.test(words.text) ? stage : undefined,
    ),
  }
}

function explainOutage(outage: Outage): Explanation {
  const { component, node, how, lastWords, times, status, stuck, mayPass } = outage
  const who = writerOf({ ...lastWords, source: component, node })
  const exited = times > 1 ? `exited ${times} times, last with` : 'exited with'
  const refused = component === 'kubelet' ? 'cannot register its node' : 'cannot be started'
  return {
    sentence: `${who} ${how === 'exited' ? exited : refused}: ${quote(lastWords)}.`,
    lines: [lastWords],
    component: component === 'component' ? undefined : component,
    node,
    advice: outageAdvice(outage),
    status,
    recurs: stuck || (!mayPass && (times > 1 || willRecur(lastWords.message))),
  }
}

function explainStall({ name, problem, words, lines, status }: StalledNode, { health }: Situation): Explanation {
  const { says, advice } = NODE_PROBLEMS[problem]
  const last = problem === 'not-registered' ? (health.lastError(name, 'kubelet') ?? words) : words
  return {
    sentence: `${name ? `Node ${name}` : 'The node'} ${says}${last ? `; it last said: ${quote(last)}` : ''}.`,
    lines: [last, ...lines],
    component: problem === 'not-registered' ? 'kubelet' : 'node',
    node: name,
    advice,
    status,
    recurs: problem === 'no-room',
  }
}

function explainFinding({ line, component, node }: FindingFact): Explanation {
  return { sentence: `The cluster reports on ${quote(line)}.`, lines: [line], component, node }
}

/** kind joins the other nodes only once the first control plane runs. Until then they have no kubelet to speak of. */
function isDue({ name = '', problem }: StalledNode, { stage }: KindRun): boolean {
  if (problem !== 'no-kubelet' && problem !== 'not-registered') return true
  if (stage === 'init') return !/-(?:worker\d{0,3}|control-plane\d{1,3})$/.test(name)
  return stage !== 'nodes' && stage !== 'config'
}

/** The explanations of the failure, the one nearest to its cause first. */
function explanationsOf(situation: Situation, outage: Outage | undefined): Explanation[] {
  const { run, nodes, findings } = situation
  const stalled = nodes.stalled().filter((node) => isDue(node, run))
  const broken = stalled.find(({ problem }) => problem === 'stopped' || problem === 'no-room')
  const stall = broken ?? stalled.find(({ name }) => name === run.node) ?? stalled[0]
  const own = explainRun(situation)
  const down = outage && explainOutage(outage)
  const found = findings[0] && explainFinding(findings[0])
  // A pod that is only waiting says less than the cluster does, and nodes stall once kubeadm has given up on its own.
  const sure = outage?.mayPass === false ? down : own?.recurs ? own : undefined
  const culprit = broken
    ? explainStall(broken, situation)
    : (sure ?? found ?? down ?? (stall && explainStall(stall, situation)))
  // That the action ended the attempt over a component adds nothing to that component's words.
  const kindsOwn = culprit?.recurs && run.ended ? undefined : own
  const explanations = new Set([culprit, broken?.problem === 'no-room' ? down : undefined, kindsOwn])
  return [...explanations].filter((one) => one !== undefined)
}

/** What can be said without a known cause: the stage, what is down, its own last words, and where to look. */
export function unexplained(situation: Situation, outage: Outage | undefined): Diagnosis {
  const { run, facts } = situation
  const explanations = explanationsOf(situation, outage)
  const [first] = explanations
  if (!first) {
    const detail = 'These logs show neither a working cluster nor what went wrong.'
    return diagnosisOf('unknown', detail, {
      confidence: 'likely',
      title: 'The logs show no cause',
      fix: stageAdvice(undefined),
    })
  }
  const { component, advice, recurs, lines } = first
  // A pod that the API server keeps out is on no node.
  const node = first.node ?? (lines[0]?.source === 'state' ? undefined : run.node)
  const meaning =
    explanations.map(({ status }) => statusMeaning(status)).find(Boolean) ??
    (first.reasonless && 'These logs do not show why.')
  const isOtherCommand = !run.seen && lines[0]?.source === 'kind'
  const title = run.stage ? TITLES[run.stage] : isOtherCommand && 'A command failed'
  const source = facts.plan?.configSource
  const config = source && lines[0] && recurs ? refusedSetting(source, lines[0].message, component) : undefined
  return diagnosisOf(
    'unknown',
    [...explanations.map(({ sentence }) => sentence), ...(meaning ? [meaning] : [])].join(' '),
    {
      confidence: 'likely',
      retryable: !recurs,
      ...(title && { title }),
      evidence: evidenceOf(explanations.flatMap((one) => one.lines)),
      fix: advice ?? stageAdvice(run.stage),
      ...(component && { component }),
      ...(node && { node }),
      ...(config && { config }),
    },
  )
}
