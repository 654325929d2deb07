import { createHash } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { failure } from '../diagnosis/failure.ts'
import { formatDuration } from '../base/duration.ts'
import { info, messageOf } from '../base/log.ts'
import { get, proxyNote } from './request.ts'
import {
  BadResponse,
  ChecksumMismatch,
  HttpStatusError,
  isDiskFull,
  isWorthRetrying,
  Refusal,
} from './transfer-errors.ts'
import { shownUrl } from './urls.ts'

const DEFAULTS = { attempts: 4, firstPauseMs: 500, stallMs: 15_000, deadlineMs: 600_000 }
const MAX_RETRY_AFTER_MS = 60_000
const MAX_FILE_BYTES = 512 * 1024 * 1024
const MAX_TEXT_BYTES = 16 * 1024 * 1024

export interface DownloadOptions extends Partial<typeof DEFAULTS> {
  signal?: AbortSignal
  /** Sent to GitHub's API only. */
  token?: string
  /** Advice for a failure, in place of the general one. */
  fix?: string
}

export interface Checksum {
  sha256: string
  /** Completes "expected <sum> ...", such as "from kind_sha256". */
  source: string
}

type Body = AsyncIterable<Buffer>

/** Downloads to `path`, hashing on the way. If it throws, the file is not to be trusted. */
export function downloadFile(
  url: string,
  path: string,
  expected: Checksum,
  options: DownloadOptions = {},
): Promise<void> {
  return withRetries(url, options, MAX_FILE_BYTES, async (body) => {
    const hash = createHash('sha256')
    await pipeline(async function* () {
      for await (const chunk of body) {
        hash.update(chunk)
        yield chunk
      }
    }, createWriteStream(path))
    const actual = hash.digest('hex')
    if (actual !== expected.sha256) {
      throw new ChecksumMismatch(
        `its SHA-256 checksum is ${actual}, but ${expected.sha256} is expected ${expected.source}`,
      )
    }
  })
}

/** Downloads a small text. `parse` throws `BadResponse` to have it fetched again. */
export function downloadText<T>(url: string, parse: (text: string) => T, options: DownloadOptions = {}): Promise<T> {
  return withRetries(url, options, MAX_TEXT_BYTES, async (body) => {
    const chunks: Buffer[] = []
    for await (const chunk of body) chunks.push(chunk)
    return parse(Buffer.concat(chunks).toString('utf8'))
  })
}

async function withRetries<T>(
  url: string,
  options: DownloadOptions,
  maxBytes: number,
  consume: (body: Body) => Promise<T>,
): Promise<T> {
  const { signal, attempts = DEFAULTS.attempts, firstPauseMs = DEFAULTS.firstPauseMs } = options
  const deadline = Date.now() + (options.deadlineMs ?? DEFAULTS.deadlineMs)
  let mismatches = 0
  for (let attempt = 1; ; attempt++) {
    try {
      return await transfer(url, options, { deadline, maxBytes }, consume)
    } catch (error) {
      signal?.throwIfAborted()
      // One wrong checksum can be a damaged transfer. A second is the file.
      if (error instanceof ChecksumMismatch) mismatches++
      const askedMs = error instanceof HttpStatusError ? error.retryAfterMs : 0
      const pauseMs = Math.max(askedMs, firstPauseMs * 3 ** (attempt - 1))
      const hasTime = askedMs <= MAX_RETRY_AFTER_MS && Date.now() + pauseMs < deadline
      if (!isWorthRetrying(error) || attempt >= attempts || mismatches > 1 || !hasTime) {
        throw downloadFailure(url, error, attempt, options.fix)
      }
      info(`Could not download ${shownUrl(url)}: ${reasonOf(error)}. Trying again in ${formatDuration(pauseMs)}.`)
      await sleep(pauseMs, undefined, { signal }).catch(() => signal?.throwIfAborted())
    }
  }
}

async function transfer<T>(
  url: string,
  { signal, token, stallMs = DEFAULTS.stallMs, deadlineMs = DEFAULTS.deadlineMs }: DownloadOptions,
  { deadline, maxBytes }: { deadline: number; maxBytes: number },
  consume: (body: Body) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted()
  const controller = new AbortController()
  const cancel = (): void => controller.abort()
  const stall = setTimeout(
    () => controller.abort(new BadResponse(`it stalled, with no data for ${formatDuration(stallMs)}`)),
    stallMs,
  )
  const limit = setTimeout(
    () => controller.abort(new Refusal(`it was not done after ${formatDuration(deadlineMs)}`)),
    deadline - Date.now(),
  )
  signal?.addEventListener('abort', cancel)
  let response: IncomingMessage | undefined
  try {
    response = await get(url, token, controller.signal)
    if (response.statusCode !== 200) throw new HttpStatusError(response)
    return await consume(checkedBody(response, maxBytes, () => stall.refresh()))
  } catch (error) {
    throw controller.signal.aborted ? controller.signal.reason : error
  } finally {
    clearTimeout(stall)
    clearTimeout(limit)
    signal?.removeEventListener('abort', cancel)
    response?.destroy()
  }
}

async function* checkedBody(response: IncomingMessage, maxBytes: number, onData: () => void): Body {
  let bytes = 0
  try {
    for await (const chunk of response as Body) {
      onData()
      if (bytes === 0 && /^\s*<(?:!doctype|html|head|body|!--)/i.test(chunk.toString('utf8', 0, 512))) {
        throw new BadResponse("the answer is an HTML page, such as a proxy's sign-in or error page")
      }
      bytes += chunk.length
      if (bytes > maxBytes) throw new Refusal(`it is larger than the limit of ${maxBytes} bytes`)
      yield chunk
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ECONNRESET') throw error
    throw new BadResponse(`it was cut off after ${bytes} of ${response.headers['content-length'] ?? 'its'} bytes`)
  }
  if (bytes === 0) throw new BadResponse('the answer is empty')
}

function downloadFailure(url: string, error: unknown, attempts: number, fix: string | undefined): Error {
  const tries = attempts > 1 ? ` (${attempts} tries)` : ''
  const detail = `${shownUrl(url)}${proxyNote(url)}: ${reasonOf(error)}${tries}.`
  if (error instanceof ChecksumMismatch) return failure('checksum-mismatch', `Refused ${detail}`)
  if (isDiskFull(error)) return failure('disk-full', `The disk is full, so could not save ${detail}`)
  return Object.assign(failure('download-failed', `Could not download ${detail}`, fix ? { fix } : {}), { cause: error })
}

/** When a host has several addresses, Node reports one error for each, under an empty message. */
function reasonOf(error: unknown): string {
  return error instanceof AggregateError ? error.errors.map(messageOf).join(', ') : messageOf(error)
}
