/** Anything past this is dropped from a line, which bounds the work that one line can cause. */
export const MAX_LINE_LENGTH = 16_384

// eslint-disable-next-line no-control-regex -- colour codes start with ESC
const COLOUR = /(?:\x1b|\^\[|␛)\[[0-9;?!]{0,24}[A-Za-z]/g
// An Actions timestamp, after the job and step of `gh run view --log`. A container log starts alike, then names its stream.
const ACTIONS_STAMP =
  /^(?:[^\t]{0,200}\t[^\t]{0,200}\t)?\ufeff?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z(?: (?!std(?:out|err) [FP])|$)/
// The bar before a child's output (act puts the job's name first), a Markdown quote, or an annotation's marker.
const MARGIN = /^(?:(?:\[[^\]]{1,100}\])? {0,8}[|>](?: |$)|##\[[a-z]{1,10}\]|\ufeff)/

/** The line as its program wrote it, without what terminals, runners and pasting add. */
export function cleanLine(raw: string): string {
  let text = raw.length > MAX_LINE_LENGTH ? raw.slice(0, MAX_LINE_LENGTH) : raw
  if (text.includes('\x1b') || text.includes('^[') || text.includes('␛')) text = text.replace(COLOUR, '')
  // Web pages and chat programs hand out no-break spaces.
  if (text.includes('\u00a0')) text = text.replaceAll('\u00a0', ' ')
  text = text.trimEnd()
  // A spinner redraws its line after each CR: only the last drawing counts.
  if (text.includes('\r')) text = text.slice(text.lastIndexOf('\r') + 1)
  const first = text.charCodeAt(0)
  if (first === 0x32 || first === 0xfeff || text.includes('\t')) text = text.replace(ACTIONS_STAMP, '')
  return MARGIN.test(text) ? text.replace(MARGIN, '').replace(MARGIN, '') : text
}
