import { createHash, randomUUID } from 'node:crypto'
import { mkdir, mkdtemp, open, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { getProxyUrl } from '@actions/http-client'
import type { Context } from '../base/context.ts'
import { formatDuration } from '../base/duration.ts'
import { messageOf } from '../base/log.ts'
import { retry } from '../base/retry.ts'
import { failure } from '../diagnosis/failure.ts'
import { HttpStatusError, Refusal, transfer } from './transfer.ts'
import { shownUrl } from './urls.ts'

const DEFAULTS = { attempts: 4, firstPauseMs: 500, stallMs: 15_000, deadlineMs: 600_000, maxBytes: 512 * 1024 * 1024 }
const MAX_RETRY_AFTER_MS = 60_000
const MAX_TEXT_BYTES = 16 * 1024 * 1024

export interface DownloadOptions extends Partial<typeof DEFAULTS> {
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

class ChecksumMismatch extends Error {}

/** Returns a new file in `folder` that has the expected checksum. */
export function downloadFile(
  context: Context,
  url: string,
  folder: string,
  { sha256, source }: Checksum,
  options: DownloadOptions,
): Promise<string> {
  return download(context, url, folder, options, async (file) => {
    const actual = await hashFile(file)
    if (actual === sha256) return file
    throw new ChecksumMismatch(`its SHA-256 checksum is ${actual}, but ${sha256} is expected ${source}`)
  })
}

/** Downloads a small text. When `parse` throws, it is fetched again. */
export async function downloadText<T>(
  context: Context,
  url: string,
  parse: (text: string) => T,
  options: DownloadOptions = {},
): Promise<T> {
  const folder = await temporaryFolder(context)
  const read = async (file: string): Promise<T> => parse(await readFile(file, 'utf8'))
  try {
    return await download(context, url, folder, { maxBytes: MAX_TEXT_BYTES, ...options }, read)
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Reads a published checksum: the sum alone, or a line of `sha256sum`. */
export function downloadChecksum(context: Context, url: string, options: DownloadOptions): Promise<string> {
  const parse = (text: string): string => {
    const sum = /^[\da-f]{64}(?!\S)/.exec(text.trim().toLowerCase())?.[0]
    if (!sum) throw new Error('the answer is not a SHA-256 checksum')
    return sum
  }
  return downloadText(context, url, parse, options)
}

async function download<T>(
  context: Context,
  url: string,
  folder: string,
  options: DownloadOptions,
  accept: (file: string) => Promise<T>,
): Promise<T> {
  const { attempts, firstPauseMs, deadlineMs, token, fix, ...limits } = { ...DEFAULTS, ...options }
  const authorization = authorizationFor(url, token, context.env)
  const deadline = Date.now() + deadlineMs
  const late = new AbortController()
  const timer = setTimeout(
    () => late.abort(new Refusal(`it was not done after ${formatDuration(deadlineMs)}`)),
    deadlineMs,
  )
  const signal = AbortSignal.any([context.signal, late.signal])
  let mismatches = 0

  async function attempt(): Promise<T> {
    const file = join(folder, randomUUID())
    await transfer({ url, file, authorization, signal, ...limits })
    return accept(file)
  }

  function nextPause(error: unknown, tries: number): number {
    // One wrong checksum can be a damaged transfer. A second is the file.
    if (error instanceof ChecksumMismatch) mismatches++
    const askedMs = error instanceof HttpStatusError ? error.retryAfterMs : 0
    const pauseMs = Math.max(askedMs, firstPauseMs * 3 ** (tries - 1))
    const hasTime = askedMs <= MAX_RETRY_AFTER_MS && Date.now() + pauseMs < deadline
    if (!isWorthRetrying(error) || tries >= attempts || mismatches > 1 || !hasTime) {
      throw downloadFailure(url, error, tries, fix)
    }
    context.log.info(
      `Could not download ${shownUrl(url)}: ${reasonOf(error)}. Trying again in ${formatDuration(pauseMs)}.`,
    )
    return pauseMs
  }

  return retry(attempt, nextPause, context.signal).finally(() => clearTimeout(timer))
}

/** On GitHub Enterprise the job's token is that server's, and stays away from github.com. */
export function authorizationFor(url: string, token: string | undefined, env: NodeJS.ProcessEnv): string | undefined {
  const isGitHubsToken = /^https:\/\/github\.com\/?$/i.test(env.GITHUB_SERVER_URL || 'https://github.com')
  return token && isGitHubsToken && new URL(url).origin === 'https://api.github.com' ? `Bearer ${token}` : undefined
}

function isWorthRetrying(error: unknown): boolean {
  if (error instanceof HttpStatusError) {
    return error.status >= 500 || error.status === 408 || error.status === 429 || error.retryAfterMs > 0
  }
  return !(error instanceof Refusal) && !isDiskFull(error)
}

function downloadFailure(url: string, error: unknown, tries: number, fix: string | undefined): Error {
  const detail = `${shownUrl(url)}${proxyNote(url)}: ${reasonOf(error)}${tries > 1 ? ` (${tries} tries)` : ''}.`
  if (error instanceof ChecksumMismatch) return failure('checksum-mismatch', `Refused ${detail}`)
  if (isDiskFull(error)) return failure('disk-full', `The disk is full, so could not save ${detail}`)
  return Object.assign(failure('download-failed', `Could not download ${detail}`, fix ? { fix } : {}), { cause: error })
}

function proxyNote(url: string): string {
  try {
    const proxy = getProxyUrl(url)
    return proxy ? ` through the proxy ${new URL(proxy).origin}` : ''
  } catch {
    return ' through a proxy whose address is not valid'
  }
}

/** When a host has several addresses, Node reports one error for each, under an empty message. */
function reasonOf(error: unknown): string {
  return error instanceof AggregateError ? error.errors.map(messageOf).join(', ') : messageOf(error)
}

/** The HTTP status that ended a failed download, if one did. */
export function statusBehind(error: unknown): number | undefined {
  const { cause } = error as Error
  return cause instanceof HttpStatusError ? cause.status : undefined
}

export function isDiskFull(error: unknown): boolean {
  return /\b(?:ENOSPC|EDQUOT|EFBIG|No space left)\b/.test(messageOf(error))
}

/** `undefined` for a file that cannot be read. */
export async function hashFile(path: string): Promise<string | undefined> {
  const hash = createHash('sha256')
  // One buffer, used again: a stream's chunks add the file's whole size to the step's memory.
  const buffer = Buffer.allocUnsafe(1024 ** 2)
  const file = await open(path).catch(() => undefined)
  if (!file) return undefined
  try {
    for (let size: number; (size = (await file.read(buffer)).bytesRead) > 0;) hash.update(buffer.subarray(0, size))
    return hash.digest('hex')
  } catch {
    return undefined
  } finally {
    await file.close()
  }
}

export async function temporaryFolder({ env }: Context): Promise<string> {
  const parent = env.RUNNER_TEMP || tmpdir()
  await mkdir(parent, { recursive: true })
  return mkdtemp(join(parent, 'kind-setup-tool-'))
}
