// Every CI system puts something of its own before a job's lines. None is known here by name: a time is recognised by
// its parts, and anything else is learnt from what stands before a line whose true start is known.
import { withoutMargin } from './clean.ts'

const NAME = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}'
const DATE = String.raw`(?:(?:${NAME}|\d{1,8})[-/.,T_ ]{1,2}){0,5}`
const CLOCK = String.raw`\d{1,2}:\d\d:\d\d(?:[.,:]\d{1,9})?`
const ZONE = String.raw`(?: ?(?:Z|[+-]\d\d:?\d\d|[AP]M|UTC|GMT|[A-Z]{1,2}[ESD]T)){0,3}(?: 20\d\d)?`
const SINCE_1970 = String.raw`1\d{9}(?:\.?\d{3,9})?`
const ELAPSED = String.raw`\+? {0,6}(?:\d{1,3}:\d\d(?:\.\d{1,9})?|(?:\d{1,6}(?:\.\d{1,9})?(?:h|ms?|s) ?){1,3})`
const TIME = `(?:${DATE}${CLOCK}${ZONE}|${SINCE_1970})`
/** Such as `[Container] `, or a column. */
const BEFORE = String.raw`(?:\[[\w -]{1,30}\] |\w{1,20}\t)?`
/** A level's letter, a dash, or a bar with a machine's name. An old etcd's `C | ` belongs to its own line. */
const AFTER = String.raw`(?! [A-Z] \| )(?:[ A-Za-z]?:| -| \|(?: [\w.-]{1,40} \|)?)?(?:[\t,] ?| {1,3}|$)`
const STAMP = new RegExp(
  String.raw`^${BEFORE}(?:${TIME}|[[(<](?:${TIME}|${ELAPSED})[\])>]|[IWE]\d{4} ${CLOCK}\])${AFTER}`,
)

export const KNOWN_START = /Creating cluster "[^"]{1,100}" \.\.\.$|ERROR: failed to create cluster: /
const MAX_LABEL_LENGTH = 160
/** A sentence that quotes kind's error has none of these. */
const LABEL_SIGN = /[\d|\]>]/
const LEVEL = 'INFO|WARNING|WARN|ERROR|DEBUG|stdout|stderr'

/** Matches the label with other numbers, and another level. */
function patternOf(label: string): RegExp {
  const shape = label
    .trimEnd()
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replace(/ {0,160}\d{1,160}/g, String.raw` *\d+(?!\d)`)
    .replace(new RegExp(LEVEL, 'g'), `(?:${LEVEL})`)
  return new RegExp(`^${shape}${/\s$/.test(label) ? String.raw`(?:\s|$)` : ''}`)
}

/** Returns what takes the prefix off each line of one file. It takes off one time, and then a label. */
export function prefixRemover(): (line: string) => string {
  let label: RegExp | undefined
  return (line) => {
    let text = STAMP.test(line) ? withoutMargin(line.replace(STAMP, '')) : line
    const start = text.includes(' cluster') ? text.search(KNOWN_START) : -1
    if (start > 0 && start <= MAX_LABEL_LENGTH) {
      const found = text.slice(0, start)
      if (text.startsWith('Creating', start) || LABEL_SIGN.test(found)) label = patternOf(found)
    }
    if (label) text = text.replace(label, '')
    return text
  }
}
