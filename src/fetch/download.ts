// Programs come through the toolkit's downloadTool. Small texts come through its HTTP client, which fails sooner.
import { randomUUID } from 'node:crypto'
import { STATUS_CODES } from 'node:http'
import { join } from 'node:path'
import { unescape } from 'node:querystring'
import { addAbortSignal } from 'node:stream'
import { getProxyUrl, HttpClient, HttpClientError } from '@actions/http-client'
import { type Context, unlessAborted } from '../base/context.ts'
import { formatDuration } from '../base/duration.ts'
import { messageOf } from '../base/log.ts'
import { retry } from '../base/retry.ts'
import { callToolkit } from '../base/toolkit/call.ts'
import { failure } from '../diagnosis/failure.ts'
import { hashFile, isDiskFull } from './files.ts'
import { shownUrl } from './urls.ts'

const FILE_DEADLINE_MS = 600_000
const TEXT_DEFAULTS = { attempts: 4, firstPauseMs: 500, attemptMs: 15_000 }
const MAX_TEXT_BYTES = 16 * 1024 * 1024

export interface DownloadOptions extends Partial<typeof TEXT_DEFAULTS> {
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

/** Returns a new file in `folder` that has the expected checksum. */
export async function downloadFile(
  { log, env, signal }: Context,
  url: string,
  folder: string,
  { sha256, source }: Checksum,
  fix: string,
): Promise<string> {
  const onLine = (line: string): void => log.info(`Downloading ${shownUrl(url)}: ${line}`)
  const giveUpAt = Date.now() + FILE_DEADLINE_MS
  // One wrong checksum can be a damaged transfer, or a proxy's error page. A second is the file.
  for (let attempt = 1; ; attempt++) {
    const file = join(folder, randomUUID())
    const options = { env, signal, onLine, deadlineMs: giveUpAt - Date.now() }
    await callToolkit(options, 'toolCache', 'downloadTool', shownUrl(url), file, credentialsIn(url)).catch((error) => {
      signal.throwIfAborted()
      throw downloadFailure(url, error, fix)
    })
    const actual = await hashFile(file)
    if (actual === sha256) return file
    const mismatch = `Refused ${route(url)}: its SHA-256 checksum is ${actual}, but ${sha256} is expected ${source}.`
    if (attempt > 1) throw failure('checksum-mismatch', mismatch)
    log.info(`${mismatch} Trying again.`)
  }
}

/** Downloads a small text. When `parse` throws, it is fetched again. */
export function downloadText<T>(
  { log, env, signal }: Context,
  url: string,
  parse: (text: string) => T,
  options: DownloadOptions = {},
): Promise<T> {
  const { attempts, firstPauseMs, attemptMs, token, fix } = { ...TEXT_DEFAULTS, ...options }
  const authorization = authorizationFor(url, token, env) ?? credentialsIn(url)

  async function attempt(): Promise<T> {
    const late = AbortSignal.timeout(attemptMs)
    const stop = AbortSignal.any([signal, late])
    // The client cannot be stopped before it has a response.
    const text = await unlessAborted(readText(url, authorization, attemptMs, stop), stop).catch((error) => {
      throw late.aborted ? new Error(`it was not done after ${formatDuration(attemptMs)}`) : error
    })
    return parse(text)
  }

  function nextPause(error: unknown, tries: number): number {
    if (tries >= attempts || isRefusal(error)) throw downloadFailure(url, error, fix)
    const pauseMs = firstPauseMs * 3 ** (tries - 1)
    log.info(`Could not download ${shownUrl(url)}: ${messageOf(error)}. Trying again in ${formatDuration(pauseMs)}.`)
    return pauseMs
  }

  return retry(attempt, nextPause, signal)
}

async function readText(
  url: string,
  authorization: string | undefined,
  socketTimeout: number,
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted()
  const client = new HttpClient('kind-setup', [], { socketTimeout })
  const { message } = await client.get(url, authorization ? { authorization } : {})
  const { statusCode = 0, headers } = addAbortSignal(signal, message)
  if (statusCode !== 200) {
    message.destroy()
    const note = headers['x-ratelimit-remaining'] === '0' ? ', the rate limit is used up' : ''
    throw new HttpClientError(`HTTP ${statusCode} ${STATUS_CODES[statusCode] ?? ''}${note}`, statusCode)
  }
  let text = ''
  for await (const chunk of message.setEncoding('utf8')) {
    text += chunk as string
    if (text.length > MAX_TEXT_BYTES) throw new Error(`it is larger than the limit of ${MAX_TEXT_BYTES} bytes`)
  }
  return text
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

/** On GitHub Enterprise the job's token is that server's, and stays away from github.com. */
export function authorizationFor(url: string, token: string | undefined, env: NodeJS.ProcessEnv): string | undefined {
  const isGitHubsToken = /^https:\/\/github\.com\/?$/i.test(env.GITHUB_SERVER_URL || 'https://github.com')
  return token && isGitHubsToken && new URL(url).origin === 'https://api.github.com' ? `Bearer ${token}` : undefined
}

/** A mirror's `user:password@` as a header, which the client drops at a redirect to another host. */
function credentialsIn(url: string): string | undefined {
  const { username, password } = new URL(url)
  if (!username && !password) return undefined
  return `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}`
}

function isRefusal(error: unknown): boolean {
  return error instanceof HttpClientError && error.statusCode < 500 && ![408, 429].includes(error.statusCode)
}

function downloadFailure(url: string, error: unknown, fix: string | undefined): Error {
  const detail = `${route(url)}: ${messageOf(error)}.`
  if (isDiskFull(error)) return failure('disk-full', `The disk is full, so could not save ${detail}`)
  return Object.assign(failure('download-failed', `Could not download ${detail}`, fix ? { fix } : {}), { cause: error })
}

function route(url: string): string {
  try {
    const proxy = getProxyUrl(url)
    return shownUrl(url) + (proxy ? ` through the proxy ${new URL(proxy).origin}` : '')
  } catch {
    return `${shownUrl(url)} through a proxy whose address is not valid`
  }
}

/** The HTTP status that ended the failed download of a text, if one did. */
export function statusBehind(error: unknown): number | undefined {
  const { cause } = error as Error
  return cause instanceof HttpClientError ? cause.statusCode : undefined
}
