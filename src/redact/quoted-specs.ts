// Kubernetes quotes parts of a pod's spec in events, statuses and node logs. They can hold secrets that no pattern
// would recognise, so they go whole.
import { KLOG_START } from '../logs/message.ts'
import { allMatches, endOfLine, hide, searcher, type Span } from './spans.ts'

interface Quotation {
  opens: RegExp
  closes: RegExp
  /** A script or a value with line breaks is printed as it is. */
  multiline?: boolean
  /** The opening is also ordinary English, so it means nothing unless it is closed. */
  ambiguous?: boolean
}

const QUOTATIONS: Quotation[] = [
  // Older kubelets print the whole `&Container{...}` when it fails to start.
  { opens: /,Image:[^,\s]{0,512},(?=Command:\[)/g, closes: /,TerminationMessagePath:/, multiline: true },
  { opens: /command '/g, closes: /' exited with /, multiline: true, ambiguous: true },
  { opens: /command (?:timed out: )?\\{0,7}"/g, closes: /\\{0,7}" timed out/, ambiguous: true },
  { opens: /lifecycle hook \(\[/g, closes: /\]\) for Container/, multiline: true },
  { opens: / (?:cmd|execCommand)=\[/g, closes: /\](?: containerName=|$)/ },
  { opens: /ExecSync [0-9a-f]{64} '/g, closes: /' from runtime service/, multiline: true },
  { opens: / with command \[/g, closes: /\](?: and timeout|, tty)/, ambiguous: true },
  { opens: /(?:probe failed: |output=")Get \\{0,7}"[^\s"?]{1,512}\?/g, closes: /\\{0,7}"/ },
  { opens: /(?:env\[\d+\]\.value|(?:args|command)\[\d+\]): Invalid value: \\{0,7}"/g, closes: /\\{0,7}": / },
  // containerd prints its config as it starts, which may be of a cluster whose config we never saw.
  { opens: / Headers:map\[/g, closes: /\]\} ImageDecryption:/, ambiguous: true },
  { opens: /"headers\\{0,7}":\{/g, closes: /\}\},\\{0,7}"imageDecryption/, ambiguous: true },
  { opens: /invalid environment variable \\{0,7}"/g, closes: /\\{0,7}"(?::|$)/ },
]

function spansOf(text: string, { opens, closes, multiline, ambiguous }: Quotation): Span[] {
  const spans: Span[] = []
  const nextClose = searcher(text, closes)
  const nextLimit = searcher(text, multiline ? KLOG_START : /[\r\n]/)
  for (const match of allMatches(opens, text)) {
    const start = match.index + match[0].length
    if (start <= (spans.at(-1)?.[1] ?? -1)) continue
    const close = nextClose(start)
    if (close < Infinity && close <= nextLimit(start)) spans.push([start, close])
    else if (!ambiguous) spans.push([start, endOfLine(text, start)])
  }
  return spans
}

export function quotedSpecSpans(text: string): Span[] {
  return QUOTATIONS.flatMap((quotation) => spansOf(text, quotation))
}

export function withoutQuotedSpecs(text: string): string {
  return hide(text, quotedSpecSpans(text))
}
