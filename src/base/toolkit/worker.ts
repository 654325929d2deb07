// The process that makes one call to a client of the Actions toolkit, for `callToolkit`.
import { messageOf } from '../log.ts'

/** Each client is large, and is loaded only by the call that needs it. */
const CLIENTS = {
  toolCache: () => import('@actions/tool-cache'),
  artifact: () => import('@actions/artifact').then((client) => client.default),
  cache: () => import('@actions/cache'),
}

export type Clients = { [Name in keyof typeof CLIENTS]: Awaited<ReturnType<(typeof CLIENTS)[Name]>> }

export interface Request {
  client: keyof Clients
  method: string
  args: unknown[]
}

export type Reply = { result: unknown } | { error: { name?: string; message: string } }

function describe(error: unknown): Reply {
  return { error: { name: (error as Error | undefined)?.name, message: messageOf(error) } }
}

function finish(reply: Reply): void {
  process.send?.(reply, () => process.stdout.write('', () => process.exit()))
}

async function call({ client, method, args }: Request): Promise<Reply> {
  const methods = (await CLIENTS[client]()) as unknown as Record<string, (...args: unknown[]) => unknown>
  return { result: await methods[method]?.(...args) }
}

process.once('message', (request: Request) => void call(request).catch(describe).then(finish))
// The artifact client throws outside its promise when it cannot read a file.
process.on('uncaughtException', (error) => finish(describe(error)))
process.on('disconnect', () => process.exit())
