import { createHash } from 'node:crypto'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'

export type Answer = string | Buffer | ((response: ServerResponse, request: IncomingMessage) => void)

export interface FileServer {
  url: string
  requests: IncomingMessage[]
  paths(): string[]
  close(): void
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex')
}

export function status(code: number, headers: Record<string, string> = {}): Answer {
  return (response) => response.writeHead(code, headers).end('no')
}

export const silence: Answer = () => undefined
export const stall: Answer = (response) => response.writeHead(200, { 'content-length': 1000 }).write('#!')
export const cutOff: Answer = (response) =>
  response.writeHead(200, { 'content-length': 1000 }).write('#!', () => setTimeout(() => response.destroy(), 50))
export const htmlPage: Answer = '\n<!DOCTYPE html><html><body>Sign in to the guest network</body></html>'

/** Listens on loopback. `close` also ends the connections that are still open. */
export async function listen(server: Server): Promise<{ url: string; close(): void }> {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)))
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

/** A path with several answers gives them in turn, and then repeats the last. */
export async function serve(routes: Record<string, Answer | Answer[]>): Promise<FileServer> {
  const requests: IncomingMessage[] = []
  const server = createServer((request, response) => {
    const earlier = requests.filter(({ url }) => url === request.url).length
    requests.push(request)
    const answers = [routes[request.url ?? ''] ?? status(404)].flat()
    const answer = answers[earlier] ?? answers.at(-1)
    if (typeof answer === 'function') answer(response, request)
    else response.end(answer)
  })
  return { ...(await listen(server)), requests, paths: () => requests.map(({ url }) => url ?? '') }
}

/** Runs `work` against a server that is closed afterwards. */
export async function withServer(
  routes: Record<string, Answer | Answer[]>,
  work: (server: FileServer) => Promise<void>,
): Promise<void> {
  const server = await serve(routes)
  try {
    await work(server)
  } finally {
    server.close()
  }
}
