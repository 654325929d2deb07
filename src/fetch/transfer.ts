// One try at a download with the toolkit's downloadTool, which by itself cannot be stopped and hides the response.
import { type ClientRequest, type IncomingMessage, STATUS_CODES } from 'node:http'
import { unescape } from 'node:querystring'
import { watched } from '../base/contain.ts'
import { formatDuration } from '../base/duration.ts'

const MAX_REDIRECTS = 10

/** Something that asking again will not change. */
export class Refusal extends Error {}

export class HttpStatusError extends Error {
  readonly status: number
  /** 0 when the server named no time. */
  readonly retryAfterMs: number

  constructor({ statusCode = 0, headers }: IncomingMessage) {
    const retryAfter = headers['retry-after'] ?? ''
    const askedMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()
    const notes = [
      `HTTP ${statusCode} ${STATUS_CODES[statusCode] ?? ''}`.trim(),
      headers['x-ratelimit-remaining'] === '0' && 'the rate limit is used up',
      askedMs > 0 && `asked to wait ${formatDuration(askedMs)}`,
    ]
    super(notes.filter(Boolean).join(', '))
    this.status = statusCode
    this.retryAfterMs = askedMs > 0 ? askedMs : 0
  }
}

export interface Transfer {
  url: string
  /** Must not exist yet. */
  file: string
  authorization?: string
  signal: AbortSignal
  stallMs: number
  maxBytes: number
}

export async function transfer({ url, file, authorization, signal, stallMs, maxBytes }: Transfer): Promise<void> {
  const { downloadTool } = await import('@actions/tool-cache')
  const controller = new AbortController()
  const stop = (reason: unknown): void => controller.abort(reason)
  const stopped = AbortSignal.any([signal, controller.signal])
  stopped.throwIfAborted()
  const stall = setTimeout(() => stop(new Error(`it stalled, with no data for ${formatDuration(stallMs)}`)), stallMs)

  let location = new URL(url)
  const credentials = authorization ?? basicAuthorization(location)
  const headers: { authorization?: string } = credentials ? { authorization: credentials } : {}
  let redirects = 0
  let bytes = 0
  let length = 'its'

  /** The toolkit follows it, but knows no relative address, and would take the credentials to another port. */
  function onRedirect(response: IncomingMessage, written: string): void {
    if (++redirects > MAX_REDIRECTS) throw new Refusal(`more than ${MAX_REDIRECTS} redirects`)
    const target = redirectTarget(location, written)
    if (target.origin !== location.origin) delete headers.authorization
    location = target
    response.headers.location = target.href
  }

  function onData(chunk: Buffer): void {
    stall.refresh()
    if (bytes === 0 && /^\s*<(?:!doctype|html|head|body|!--)/i.test(chunk.toString('utf8', 0, 512))) {
      stop(new Error("the answer is an HTML page, such as a proxy's sign-in or error page"))
    }
    bytes += chunk.length
    if (bytes > maxBytes) stop(new Refusal(`it is larger than the limit of ${maxBytes} bytes`))
  }

  function onResponse(response: IncomingMessage): void {
    const { statusCode = 0 } = response
    const written = response.headers.location
    if (written && [301, 302, 303, 307, 308].includes(statusCode)) return onRedirect(response, written)
    if (statusCode !== 200) throw new HttpStatusError(response)
    // Listening before the toolkit does would let the data flow past it.
    response.once('resume', () => response.on('data', onData))
    length = response.headers['content-length'] ?? length
  }

  function onRequest(request: ClientRequest): void {
    if (stopped.aborted) request.destroy()
    stopped.addEventListener('abort', () => request.destroy())
    request.prependListener('error', stop).prependListener('response', (response: IncomingMessage) => {
      request.off('error', stop)
      try {
        onResponse(response)
      } catch (error) {
        stop(error)
      }
    })
  }

  /** The toolkit prints an error before it sleeps 10 to 20 s and tries again. Throwing leaves that to our caller. */
  function onPrint(text: string): void {
    if (text.startsWith('::debug::')) return
    throw new Error(text.trim() === 'aborted' ? `it was cut off after ${bytes} of ${length} bytes` : text.trim())
  }

  try {
    await new Promise((resolve, reject) => {
      stopped.addEventListener('abort', () => reject(stopped.reason as Error))
      watched(() => downloadTool(url, file, undefined, headers), { onRequest, onPrint }).then(resolve, reject)
    })
  } finally {
    clearTimeout(stall)
  }
  if (bytes === 0) throw new Error('the answer is empty')
}

function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined
  return `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}`
}

export function redirectTarget(from: URL, location: string): URL {
  if (!URL.canParse(location, from.href)) throw new Refusal('a redirect to something that is not a URL')
  const to = new URL(location, from)
  if (to.protocol === 'https:' || to.protocol === from.protocol) return to
  throw new Refusal(`a redirect away from HTTPS, to ${to.protocol}//${to.host}`)
}
