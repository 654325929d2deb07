const FULL = /^(?:[^\t]{1,200}\t[^\t]{0,200}\t)?(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d))/
const JOURNAL = /^([A-Z][a-z]{2}) ([ \d]?\d) (\d\d:\d\d:\d\d(?:\.\d+)?) /
const KLOG = /^[IWEF](\d\d)(\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) /
const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec'
const DAY_MS = 86_400_000

/** Kubernetes gives the start of 1970 for a container that never started. */
export function timeOf(text: string | undefined): number | undefined {
  const time = Date.parse(text ?? '')
  return time > DAY_MS ? time : undefined
}

export function fullTimeOfLine(line: string): number | undefined {
  return timeOf(FULL.exec(line)?.[1])
}

/** The journal and klog give no year, so it is the one that comes closest to `near`. A node's clock is in UTC. */
export function timeOfLine(line: string, near: number): number | undefined {
  const [, month, day, clock] = JOURNAL.exec(line) ?? KLOG.exec(line) ?? []
  if (month === undefined) return fullTimeOfLine(line)
  const index = /\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month) / 3
  const ofDay = Date.parse(`1970-01-01T${clock}Z`)
  const year = new Date(near).getUTCFullYear()
  return [year - 1, year, year + 1]
    .map((candidate) => Date.UTC(candidate, index, Number(day)) + ofDay)
    .find((time) => index >= 0 && Math.abs(time - near) <= 183 * DAY_MS)
}
