import type { IncomingMessage } from 'node:http'
import { Agent, request, type AgentOptions } from 'node:https'
import { text } from 'node:stream/consumers'
import { createSecureContext } from 'node:tls'
import { linesOf } from '../base/lines.ts'
import { TunnelAgent, type Tunnel } from './tunnel.ts'

const REQUEST_LIMIT_MS = 10_000
/**
 * kubeadm puts this name in every API server's certificate. A `certSANs` patch can drop kind's `localhost`, and some
 * releases of Node cannot match an IPv6 address.
 */
export const CERTIFIED_NAME = 'kubernetes'

/** How to reach the API server as its administrator. The three credentials are in base64, as in a kubeconfig. */
export interface Access {
  server: string
  /** For a kubeconfig: the name to expect in the certificate, where the server's address is not in it. */
  serverName?: string
  ca: string
  certificate: string
  key: string
  tunnel?: Tunnel
}

export class ApiError extends Error {
  readonly status: number

  constructor(status: number, body: string) {
    super(`The API server answered ${status}: ${body.slice(0, 200)}`)
    this.status = status
  }
}

export function isStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status
}

/** Talks to the API server directly: a poll costs no process, and it works with `kubectl_version: none`. */
export class Api {
  private readonly server: string
  private readonly agent: Agent

  constructor(
    access: Access,
    readonly signal: AbortSignal,
  ) {
    const [ca, cert, key] = [access.ca, access.certificate, access.key].map((data) => Buffer.from(data, 'base64'))
    // One context for all connections: the recorder has one open for each kind.
    const secureContext = createSecureContext({ ca, cert, key })
    const options: AgentOptions = { keepAlive: true, secureContext, servername: CERTIFIED_NAME }
    this.server = access.server
    this.agent = access.tunnel ? new TunnelAgent(access.tunnel, options) : new Agent(options)
  }

  text(path: string, limitMs = REQUEST_LIMIT_MS): Promise<string> {
    return this.send('GET', path, undefined, limitMs)
  }

  async send(method: string, path: string, body: unknown, limitMs = REQUEST_LIMIT_MS): Promise<string> {
    return text(await this.open(method, path, body, limitMs))
  }

  /** Undefined where there is no such object. */
  async get<T>(path: string): Promise<T | undefined> {
    try {
      return JSON.parse(await this.text(path)) as T
    } catch (error) {
      if (isStatus(error, 404)) return undefined
      throw error
    }
  }

  /** Passes on the answer's lines as they come, until it ends or `onLine` throws. */
  async follow(path: string, limitMs: number, onLine: (line: string) => void): Promise<void> {
    const input = await this.open('GET', path, undefined, limitMs)
    try {
      for await (const line of linesOf(input)) onLine(line)
    } finally {
      input.destroy()
    }
  }

  close(): void {
    this.agent.destroy()
  }

  /** The limit holds for the answer's body too. */
  private async open(method: string, path: string, body: unknown, limitMs: number): Promise<IncomingMessage> {
    const options = { method, agent: this.agent, headers: { 'content-type': 'application/json' }, signal: this.signal }
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const call = request(this.server + path, options, resolve)
      const limit = setTimeout(() => call.destroy(new Error(`No answer from ${this.server}`)), limitMs)
      call.on('error', reject).on('close', () => clearTimeout(limit))
      call.end(body === undefined ? undefined : JSON.stringify(body))
    })
    const { statusCode = 0 } = response
    if (statusCode >= 300) throw new ApiError(statusCode, await text(response))
    return response
  }
}
