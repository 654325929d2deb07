import { parseStructured } from '../logs/structured.ts'
import { MARKER } from '../logs/markers.ts'
import type { Line, Source } from '../logs/line.ts'
import type { EvidenceLine } from '../model/diagnosis.ts'

const EVIDENCE_LENGTH = 600
const QUOTE_LENGTH = 300

/** Cuts in the middle: a Go error names what was tried first and what went wrong last. */
function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length / 2 - 2)} … ${text.slice(1 - length / 2)}`
}

/** klog and logrus escape the quotes inside a value, once for each level of nesting. */
export function unescaped(message: string): string {
  return message.includes('\\') ? message.replace(/\\{1,7}"/g, '"') : message
}

/** A copy to store. The line itself is a slice that would keep the whole chunk it came from in memory. */
export function kept(line: Line): Line {
  return structuredClone(line)
}

export function evidenceOf(lines: (Line | undefined)[]): EvidenceLine[] {
  const unique = new Map(lines.flatMap((line) => (line ? [[`${line.file}:${line.number}`, line] as const] : [])))
  return [...unique.values()].map(({ file, number, text }) => ({
    file,
    line: number,
    text: shorten(text.trim(), EVIDENCE_LENGTH),
  }))
}

const WRAPPERS =
  /^(?:ERROR: |[Ee]rror: |docker: |failed to create cluster: |Error response from daemon: |time="[^"]{1,40}" level=[a-z]{1,8} |panic: (?:failed to merge global.{1,80}, error: )?|[✗•] )/

/** What the line says, without the wrapping that every such line has. */
export function quote(line: Line): string {
  const message = line.message.replace(MARKER.ended, '').trim()
  let text = unescaped(parseStructured(message)?.message || message)
  const [, what = '', why] = /^"([^"]{1,100})" err="(.{1,4000})"$/.exec(text) ?? []
  if (why) text = /^(?:command failed|failed to run kubelet)$/i.test(what) ? why : `${what}: ${why}`
  text = text.replace(/, path: &TypeMeta.{0,100}$/, '')
  for (let layer = 0; layer < 4; layer++) text = text.replace(WRAPPERS, '')
  return shorten(text.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g, '$1'), QUOTE_LENGTH).replace(/[.:?!]$/, '')
}

const NAMES: Partial<Record<Source, string>> = {
  kubelet: 'The kubelet',
  'kube-apiserver': 'The API server',
  'kube-controller-manager': 'The controller manager',
  'kube-scheduler': 'The scheduler',
  cni: 'The network plugin',
  component: 'A Kubernetes component',
  pod: 'A system pod',
}

/** The line's writer, to start a sentence with. */
export function writerOf({ source, node }: Line): string {
  if (source === 'serial' || source === 'system' || source === 'inspect') return node ? `Node ${node}` : 'The node'
  return `${NAMES[source] ?? source}${node ? ` on ${node}` : ''}`
}
