import { MARKER } from '../logs/markers.ts'
import type { Line } from '../logs/line.ts'
import { PhraseIndex } from './phrase-index.ts'

/** How well a line explains the failure. Of equals the last one counts, since a program ends on what stopped it. */
const WEIGHT = { retry: 1, output: 2, complaint: 3, error: 4, runtime: 5, kubeadm: 6, check: 7 } as const

/** These phrases explain a failure wherever they stand, as in an excerpt that has lost kind's own error. */
export const ERROR_MARKS = new PhraseIndex<number>([
  ['error execution phase', WEIGHT.kubeadm],
  ['OCI runtime ', WEIGHT.runtime],
  ['runc create failed', WEIGHT.runtime],
  ['runc run failed', WEIGHT.runtime],
  ['Error response from daemon', WEIGHT.runtime],
  ['level=fatal', WEIGHT.error],
  ['Internal error occurred', WEIGHT.error],
])
const CHECK = /^\[ERROR \w/
const ERROR = /^(?:[Ee]rror: |ERRO\[|FATA\[|panic: |(?:docker|podman|nerdctl|runc|crun|ctr|kubeadm): )/
const BARE_FAILURE = /^(?:[Ff]ailed to|[Uu]nable to|[Cc]ould(?: not|n't)|[Cc]annot) /
const COMPLAINT = /error|fail|fatal|n't |not |no such|unable|refused|denied|invalid|unknown|timed out|deadline/i
// Stacks, usage texts, stock advice, kubeadm's progress, and a phase whose reason stands on another line.
const FILLER =
  /^(?:[\w.-]{1,40}\/[^ ]{1,300}$|runtime\.\w{1,20}$|main\.main$|- |This error is likely|If you (?:are on|know)|Here is one|Once you have|To see the|To troubleshoot|Additionally, a|Unfortunately|(?:See|Run) '.{1,60}--help'|Usage:|Stack Trace:|Deleted nodes|kind-setup: |\[(?!kubelet-check\] The)[a-z-]{2,30}\] |(?:error: )?error execution phase [^ :]{1,80}$|WARNING|[•✓✗] )/
const beginsOutput = (text: string): boolean =>
  /^(?:Command Output:|Output:$)/.test(text) || text === MARKER.kubeadmOutput
/** What follows is kind's own stack, or the job's next step. */
const OUTPUT_ENDS = /^(?:Stack Trace:|Error: Process completed|Process completed with|make(?:\[\d\])?: )/
/** kubeadm logs at its lowest level what it keeps trying in vain. */
const RETRY = /(?:will try again|Retrying due to error|will retry): /i
/** Before v0.9, kind prints a failed command's output under its error with no heading. */
const UNHEADED_LINES = 3

/** Finds, in kind's output, the line on which the program that failed says why. */
export class KindReason {
  line: Line | undefined
  private weight = 0
  private inOutput = false
  private closed = false
  private previous: Line | undefined
  /** The line before this one, and the number of the last that reported a failed command. */
  private above: Line | undefined
  private commandFailedAt = -Infinity

  reset(): void {
    this.line = this.previous = this.above = undefined
    this.weight = 0
    this.inOutput = this.closed = false
    this.commandFailedAt = -Infinity
  }

  read(line: Line): void {
    const { message, text, level } = line
    if (message.startsWith('Creating cluster "')) return this.reset()
    if (this.closed) return
    const { above } = this
    this.above = line
    if (level === 'info' || level === 'warning') {
      if (RETRY.test(message)) this.take(line, WEIGHT.retry)
      return
    }
    // kubeadm's retry got through after all.
    if (this.weight === WEIGHT.retry && /^\[[a-z-]{2,30}\] /.test(message)) [this.line, this.weight] = [undefined, 0]
    const begins = message === text ? beginsOutput(text) : text.includes('Command Output:')
    if (begins) this.inOutput = true
    if (text.includes('" failed with error: ')) this.commandFailedAt = line.number

    if (OUTPUT_ENDS.test(message)) {
      if (!this.line && above && message.startsWith('Stack') && !beginsOutput(above.message)) this.line = above
      this.closed = this.inOutput && this.line !== undefined
      this.inOutput = false
    } else if (this.isBarePhase(message)) {
      // Before 1.34, kubeadm at --v=6 prints the reason and its stack first, and then the phase alone.
      if (this.previous) this.take(this.previous, WEIGHT.kubeadm)
    } else if (above && this.isContinued(above, line)) {
      this.take({ ...line, message: `${above.message} ${message}` }, Math.max(this.weight, WEIGHT.complaint))
    } else {
      this.weigh(line, begins)
    }
  }

  /** An error that ends in a colon has its substance on the next line. */
  private isContinued(above: Line, { text, number, message }: Line): boolean {
    const opens = above === this.line || /^(?:ERROR: |Unfortunately, an error)/.test(above.message)
    const outweighed = above !== this.line && this.weight > WEIGHT.complaint
    const follows = number === above.number + 1 && /^\s/.test(text) && !CHECK.test(message)
    return opens && !outweighed && follows && above.message.endsWith(':') && !FILLER.test(message)
  }

  private isBarePhase(message: string): boolean {
    return message.startsWith('error execution phase') && !message.includes(': ')
  }

  private weigh(line: Line, begins: boolean): void {
    const { message, text } = line
    const telling = Math.max(0, ...ERROR_MARKS.find(message))
    const marked = CHECK.test(message) ? WEIGHT.check : ERROR.test(message) ? WEIGHT.error : 0
    const weight = Math.max(telling, marked, BARE_FAILURE.test(message) || line.level ? WEIGHT.complaint : 0)
    const unheaded = line.number - this.commandFailedAt <= UNHEADED_LINES && COMPLAINT.test(message)
    if (weight === 0 && !this.inOutput && !unheaded) return
    if (FILLER.test(message) || beginsOutput(message) || text.includes('" failed with error: exit status')) return
    // An indented line belongs to a stack or a list.
    if (weight === 0 && !begins && /^\s/.test(text)) return
    const complains = weight > 0 || COMPLAINT.test(message)
    // kubeadm wraps an error in the ones above it, each with a stack, so the first of a run is the innermost.
    if (complains && !(this.previous && line.number - this.previous.number < 60 && BARE_FAILURE.test(message))) {
      this.previous = line
    }
    this.take(line, weight || (complains ? WEIGHT.complaint : WEIGHT.output))
  }

  private take(line: Line, weight: number): void {
    if (weight < this.weight) return
    this.weight = weight
    this.line = line
  }
}
