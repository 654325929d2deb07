/** Anything past this is dropped from a line, which bounds the work that one line can cause. */
export const MAX_LINE_LENGTH = 16_384

// Colours and cursor moves, then the titles, links and times that terminals and Buildkite hide in a line.
// eslint-disable-next-line no-control-regex -- they start with ESC
const ESCAPE = /(?:\x1b|\^\[|␛)\[[0-9;?!]{0,24}[A-Za-z]|\x1b[\]_][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|\x1b\(B|\0/g
// eslint-disable-next-line no-control-regex -- as above
const UNCLEAN = /[\0\x1b␛^\u00a0\r]/
// The time that Actions and GitLab put first. A container log starts alike, then names its stream.
const RUNNER_STAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z(?: \d\d[OE](?:[ +]|$)| (?!std(?:out|err) [FP])|$)/
/** The job and the step, which `gh run view --log` puts before that time. */
export const GH_COLUMNS = /^([^\t]{1,200})\t[^\t]{0,200}\t(?=\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z)/
// The bar before a child's output (act puts the job's name first), a Markdown quote, or an annotation's marker.
const MARGIN = /^(?:(?:\[[^\]]{1,100}\])? {0,8}[|>](?: |$)|##\[[a-z]{1,10}\]|\ufeff)/

export function withoutMargin(text: string): string {
  return MARGIN.test(text) ? text.replace(MARGIN, '').replace(MARGIN, '') : text
}

function asShown(raw: string): string {
  // Web pages and chat programs hand out no-break spaces.
  const text = raw.replace(ESCAPE, '').replaceAll('\u00a0', ' ').trimEnd()
  // A spinner redraws its line after each CR: only the last drawing counts.
  return text.slice(text.lastIndexOf('\r') + 1)
}

/** The line as its program wrote it, without what terminals, runners and pasting add. */
export function cleanLine(raw: string): string {
  let text = raw.slice(0, MAX_LINE_LENGTH).trimEnd()
  if (UNCLEAN.test(text)) text = asShown(text)
  if (text.indexOf('\t') > 0) text = text.replace(GH_COLUMNS, '')
  const first = text.charCodeAt(0)
  if (first === 0x32 || first === 0xfeff) text = text.replace(RUNNER_STAMP, '')
  return withoutMargin(text)
}
