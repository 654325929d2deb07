const UNIT_MS: Record<string, number> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ms: 1,
  s: 1000,
  m: 60_000,
  h: 3_600_000,
}

/** Reads a Go duration that is not negative, such as `90s` or `1h30m`, as whole milliseconds. */
export function parseDuration(text: string): number | undefined {
  const unsigned = text.replace(/^\+/, '')
  if (unsigned === '0') return 0
  const part = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h)/y
  let total = 0
  do {
    const [, amount, unit = ''] = part.exec(unsigned) ?? []
    if (amount === undefined) return undefined
    total += Number(amount) * (UNIT_MS[unit] ?? 0)
  } while (part.lastIndex < unsigned.length)
  if (!Number.isFinite(total)) return undefined
  // Zero has a meaning of its own, so nothing rounds down to it.
  return total > 0 ? Math.max(1, Math.round(total)) : 0
}

/** A Go duration for people to read: `850ms`, `12.3s`, `2m30s`, `1h`. */
export function formatDuration(ms: number): string {
  if (Math.round(ms) <= 0) return '0s'
  if (Math.round(ms) < 1000) return `${Math.round(ms)}ms`
  const tenths = Math.round(ms / 100)
  if (tenths < 600) return `${tenths / 10}s`
  const seconds = Math.round(ms / 1000)
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 }
  return Object.entries(parts)
    .map(([unit, amount]) => (amount > 0 ? `${amount}${unit}` : ''))
    .join('')
}
