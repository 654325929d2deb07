// attempt-state.log: what the action learned from the engine, systemd, the runtime and the API, one fact a line.
// It is part of the artifact's format: add kinds of line, and never reword one.
import { isComponent, type Component, type Line } from '../../logs/line.ts'
import { logFile, podSource } from '../../logs/log-file.ts'

export interface Exit {
  at: string
  seconds: number
  status: number
  outOfMemory: boolean
}

export const OOM_KILLED = 'killed by the OOM killer'
export const OOM_KILLS = 'OOM kills in its cgroup'
const OUT_OF_MEMORY = `, ${OOM_KILLED}`
const oneLine = (text: string): string => text.trim().replace(/\s{1,200}/g, ' ')

/** `log` is the path, in the export, of the container's or the unit's own log. */
export const stateLine = {
  exit: (log: string, { at, seconds, status, outOfMemory }: Exit): string =>
    `${log}: exited at ${at} after ${seconds} s with status ${status}${outOfMemory ? OUT_OF_MEMORY : ''}`,
  unit: (log: string, state: string): string => `${log}: systemd reports it as ${state}`,
  refusal: (component: Component, times: number, words: string): string =>
    `${component}: refused ${times} times: ${oneLine(words)}`,
  noRoom: (node: string, times: number, words: string): string =>
    `${node}: could not start a process ${times} times: ${oneLine(words)}`,
  oomKills: (node: string, count: number): string => `${node}: ${OOM_KILLS}: ${count}`,
  finding: (object: string, detail: string): string => `finding: ${object}: ${oneLine(detail)}`,
}

/** Each `line` is the file's, but with the node, the writer and the words that it speaks of. */
export type Fact =
  | { is: 'exit'; line: Line; component: Component; log: string; exit: Exit }
  | { is: 'given-up'; line: Line; component: Component; log: string }
  | { is: 'refusal'; line: Line; component: Component; times: number }
  | { is: 'no-room'; line: Line; times: number }
  | { is: 'oom-kills'; line: Line }
  | FindingFact

export interface FindingFact {
  is: 'finding'
  line: Line
  component: string | undefined
  node: string | undefined
}

const EXIT = /^exited at ([\d:.TZ-]{20,30}) after (\d{1,9}) s with (status (-?\d{1,10}).{0,40})$/
const REPEATED = /^(refused|could not start a process) (\d{1,9}) times: /

/** The object is `node <name>`, or `<kind> <namespace>/<name>`. */
function findingOf(line: Line): FindingFact {
  const [, node, namespace, name = ''] =
    /^(?:node ([\w.-]{1,253})|\w{1,63} ([\w-]{1,63})\/([\w.-]{1,253}))/.exec(line.message) ?? []
  const source = node ? 'node' : podSource(name, namespace)
  return { is: 'finding', line, component: source === 'pod' ? undefined : source, node }
}

export function factOf(line: Line): Fact | undefined {
  const colon = line.text.indexOf(': ')
  const [subject, message] = [line.text.slice(0, colon), line.text.slice(colon + 2)]
  if (subject === 'finding') return findingOf({ ...line, message })
  if (message.startsWith(OOM_KILLS))
    return { is: 'oom-kills', line: { ...line, source: 'system', node: subject, message } }

  const repeated = REPEATED.exec(message)
  if (repeated) {
    const [words, times] = [{ ...line, message: message.slice(repeated[0].length) }, Number(repeated[2])]
    if (repeated[1] !== 'refused') return { is: 'no-room', line: { ...words, source: 'system', node: subject }, times }
    return isComponent(subject) ? { is: 'refusal', line: words, component: subject, times } : undefined
  }

  const { source, node } = logFile(subject) ?? {}
  if (!source || !isComponent(source)) return undefined
  const about = { component: source, log: subject, line: { ...line, source, node, message } }
  if (message === 'systemd reports it as failed') return { is: 'given-up', ...about }
  const [, at, seconds, words, status] = EXIT.exec(message) ?? []
  if (!at || !words) return undefined
  const exit = { at, seconds: Number(seconds), status: Number(status), outOfMemory: words.endsWith(OUT_OF_MEMORY) }
  return { is: 'exit', ...about, exit, line: { ...about.line, message: words, time: at, fatal: exit.outOfMemory } }
}
