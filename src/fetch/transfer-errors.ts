import { type IncomingMessage, STATUS_CODES } from 'node:http'
import { formatDuration } from '../base/duration.ts'

/** Something that asking again will not change. */
export class Refusal extends Error {}

/** An answer that is not what was asked for, and may be right the next time. */
export class BadResponse extends Error {}

export class ChecksumMismatch extends Error {}

export class HttpStatusError extends Error {
  readonly status: number
  /** 0 when the server named no time. */
  readonly retryAfterMs: number

  constructor({ statusCode = 0, headers }: IncomingMessage) {
    const retryAfter = headers['retry-after'] ?? ''
    const retryAfterMs = Math.max(
      0,
      /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now() || 0,
    )
    const notes = [
      `HTTP ${statusCode} ${STATUS_CODES[statusCode] ?? ''}`.trim(),
      headers['x-ratelimit-remaining'] === '0' && 'the rate limit is used up',
      retryAfterMs > 0 && `asked to wait ${formatDuration(retryAfterMs)}`,
    ]
    super(notes.filter(Boolean).join(', '))
    this.status = statusCode
    this.retryAfterMs = retryAfterMs
  }
}

/** The HTTP status that ended a failed download, if one did. */
export function statusBehind(failure: unknown): number | undefined {
  const { cause } = failure as Error
  return cause instanceof HttpStatusError ? cause.status : undefined
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes((error as NodeJS.ErrnoException).code ?? '')
}

export function isWorthRetrying(error: unknown): boolean {
  if (error instanceof HttpStatusError) {
    return error.status >= 500 || error.status === 408 || error.status === 429 || error.retryAfterMs > 0
  }
  return !(error instanceof Refusal) && !isDiskFull(error)
}
