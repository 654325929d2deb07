import { Agent, request } from 'node:https'
import { text } from 'node:stream/consumers'

const REQUEST_LIMIT_MS = 10_000

/** How to reach the API server as its administrator. The three credentials are in base64, as in a kubeconfig. */
export interface Access {
  server: string
  /** The name to expect in the certificate, where the server's address is not in it. */
  serverName?: string
  ca: string
  certificate: string
  key: string
}

export class ApiError extends Error {
  readonly status: number

  constructor(status: number, body: string) {
    super(`The API server answered ${status}: ${body.slice(0, 200)}`)
    this.status = status
  }
}

/** Talks to the API server directly: a poll costs no process, and it works with `kubectl_version: none`. */
export class Api {
  private readonly server: string
  private readonly agent: Agent
  private readonly signal: AbortSignal

  constructor(access: Access, signal: AbortSignal) {
    const [ca, cert, key] = [access.ca, access.certificate, access.key].map((data) => Buffer.from(data, 'base64'))
    this.server = access.server
    this.agent = new Agent({ keepAlive: true, ca, cert, key, servername: access.serverName })
    this.signal = signal
  }

  text(path: string, limitMs = REQUEST_LIMIT_MS): Promise<string> {
    return this.send('GET', path, undefined, limitMs)
  }

  send(method: string, path: string, body: unknown, limitMs = REQUEST_LIMIT_MS): Promise<string> {
    const options = { method, agent: this.agent, headers: { 'content-type': 'application/json' }, signal: this.signal }
    return new Promise((resolve, reject) => {
      const call = request(this.server + path, options, (response) => {
        const { statusCode = 0 } = response
        text(response).then(
          (answer) => (statusCode < 300 ? resolve(answer) : reject(new ApiError(statusCode, answer))),
          reject,
        )
      })
      const limit = setTimeout(() => call.destroy(new Error(`No answer from ${this.server}`)), limitMs)
      call.on('error', reject).on('close', () => clearTimeout(limit))
      call.end(body === undefined ? undefined : JSON.stringify(body))
    })
  }

  /** Undefined where there is no such object. */
  async get<T>(path: string): Promise<T | undefined> {
    try {
      return JSON.parse(await this.text(path)) as T
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return undefined
      throw error
    }
  }
}
