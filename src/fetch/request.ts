import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { getProxyUrl, HttpClient } from '@actions/http-client'
import { Refusal } from './transfer-errors.ts'
import { shownUrl } from './urls.ts'

const MAX_REDIRECTS = 10
const GITHUB_API = 'https://api.github.com'

/** One GET, through the proxy that the environment names, following redirects. */
export async function get(start: string, token: string | undefined, signal: AbortSignal): Promise<IncomingMessage> {
  let url = new URL(start)
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await send(url, headersFor(url, token), signal)
    const { statusCode = 0, headers } = response
    if (![301, 302, 303, 307, 308].includes(statusCode) || !headers.location) return response
    response.destroy()
    url = redirectTarget(url, headers.location)
  }
  throw new Refusal(`more than ${MAX_REDIRECTS} redirects`)
}

/** Decided for each hop. On GitHub Enterprise the job's token is that server's, and stays away from github.com. */
export function headersFor(url: URL, token: string | undefined): Record<string, string> {
  const headers = { 'user-agent': 'kind-setup' }
  const isGitHubsToken = /^https:\/\/github\.com\/?$/i.test(process.env.GITHUB_SERVER_URL || 'https://github.com')
  return token && isGitHubsToken && url.origin === GITHUB_API
    ? { ...headers, authorization: `Bearer ${token}` }
    : headers
}

export function redirectTarget(from: URL, location: string): URL {
  if (!URL.canParse(location, from.href)) throw new Refusal('a redirect to something that is not a URL')
  const to = new URL(location, from)
  if (to.protocol !== 'https:' && to.protocol !== from.protocol) {
    throw new Refusal(`a redirect away from HTTPS, to ${to.protocol}//${to.host}`)
  }
  // A mirror's credentials follow only within that mirror.
  if (to.origin === from.origin) Object.assign(to, { username: from.username, password: from.password })
  return to
}

/** ` through the proxy <host>`, or nothing. */
export function proxyNote(url: string): string {
  try {
    const proxy = getProxyUrl(url)
    return proxy ? ` through the proxy ${shownUrl(proxy).slice(0, -1)}` : ''
  } catch {
    return ' through a proxy whose address is not valid'
  }
}

/** The toolkit's client picks the agent, but cannot abort a request, so the request is made here. */
function send(url: URL, headers: Record<string, string>, signal: AbortSignal): Promise<IncomingMessage> {
  const agent = new HttpClient().getAgent(url.href)
  // A tunnel makes a request of its own, which would otherwise hang on after an abort.
  if ('proxyOptions' in agent) Object.assign(agent.proxyOptions as object, { signal })
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const client = url.protocol === 'https:' ? https : http
    client.get(url, { agent, headers, signal }, resolve).on('error', reject)
  })
}
