// The times in log lines. One without a zone is taken as UTC, which is a node's and a container's.
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']
const HALF_A_YEAR_MS = 183 * 86_400_000

const CLOCK = /(\d\d:\d\d:\d\d)(?:[.,](\d{1,9}))?(?: ?([+-]\d\d):?(\d\d))?/
const DATES = [
  /^(?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)/, // ISO 8601, Go's log, nginx
  /^(?<day>\d\d?)[-/ ](?<month>[A-Z][a-z]{2})[-/ ](?<year>\d{4})/, // Redis, Tomcat
  /^(?:[A-Z][a-z]{2} )?(?<month>[A-Z][a-z]{2}) {1,2}(?<day>\d\d?) \S{8,20}(?: (?<year>\d{4}))?/, // the journal, Apache
  /^(?<month>\d\d)(?<day>\d\d) /, // klog
]

/** In milliseconds. The journal and klog give no year, so it is the one that comes closest to `near`. */
export function timeOfStamp(stamp: string, near?: number): number | undefined {
  const date = DATES.map((pattern) => pattern.exec(stamp)?.groups).find(Boolean)
  const [, clock, fraction = '0', zoneHours = '+00', zoneMinutes = '00'] = CLOCK.exec(stamp) ?? []
  if (!date?.month || !clock) return undefined
  const month = Number(date.month) || MONTHS.indexOf(date.month) + 1
  const monthAndDay = [month, date.day].map((part) => String(part).padStart(2, '0')).join('-')
  const inYear = (year: number | string): number =>
    Date.parse(`${year}-${monthAndDay}T${clock}.${fraction}${zoneHours}:${zoneMinutes}`)

  if (date.year) return inYear(date.year) || undefined
  if (near === undefined) return undefined
  const year = new Date(near).getUTCFullYear()
  return [year - 1, year, year + 1].map(inYear).find((time) => Math.abs(time - near) <= HALF_A_YEAR_MS)
}

/** The time of day in a stamp or at the start of a line, to the millisecond at most. */
export function clockOf(stamp: string): string {
  const [, clock = '', fraction] = CLOCK.exec(stamp) ?? []
  return fraction ? `${clock}.${fraction.slice(0, 3)}` : clock
}
