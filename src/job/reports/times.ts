// The times in test reports.

/** When a report's tests can have run, in milliseconds since the epoch. */
export interface Period {
  from: number
  to: number
  /** How far ahead of UTC the runner's clock is, if that is known. */
  utcOffsetMs?: number
}

const ZONE_STEP_MS = 15 * 60_000
const MAX_OFFSET_MS = 14 * 60 * 60_000
/** Some reports round their times to the second. */
const SLACK_MS = 2000
const WITH_ZONE = /(?:Z|[+-]\d\d:?\d\d)$/

/** Nothing for Go's zero time, which stands for "never". */
function rfc3339(milliseconds: number): string | undefined {
  const date = new Date(milliseconds)
  return date.getTime() > 0 ? date.toISOString() : undefined
}

/** A step can have a `TZ` of its own, so the zone is the one that puts the time in the period. */
function fromLocal(clock: number, { from, to, utcOffsetMs = 0 }: Period): number {
  const fits = (offset: number): boolean =>
    Math.abs(offset) <= MAX_OFFSET_MS && clock - offset >= from - SLACK_MS && clock - offset <= to + SLACK_MS
  const least = Math.ceil((clock - to - SLACK_MS) / ZONE_STEP_MS) * ZONE_STEP_MS
  const onlyOne = fits(least + ZONE_STEP_MS) ? [] : [least]
  return clock - ([utcOffsetMs, 0, ...onlyOne].find(fits) ?? NaN)
}

/** Nothing for a time without a zone, unless the period tells the zone. */
export function timeOf(text: string | undefined, period?: Period): string | undefined {
  if (!text) return undefined
  if (WITH_ZONE.test(text)) return rfc3339(Date.parse(text))
  return period && rfc3339(fromLocal(Date.parse(`${text}Z`), period))
}

export function between(start: string | undefined, end: string | undefined): number | undefined {
  return start && end ? Date.parse(end) - Date.parse(start) : undefined
}

export function after(start: string | undefined, durationMs: number | undefined): string | undefined {
  return start && durationMs !== undefined ? rfc3339(Date.parse(start) + durationMs) : undefined
}
