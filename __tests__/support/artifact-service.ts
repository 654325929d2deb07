// GitHub's artifact service and its blob store, on loopback, for the real @actions/artifact client.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Readable } from 'node:stream'
import { buffer, text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import yauzl from 'yauzl'
import { CacheService } from './cache-service.ts'

/** `stall` never answers, `stall-blob` hangs on the bytes only, and `act` refuses as act's server does. */
export type ArtifactFault = '5xx' | 'quota' | 'stall' | 'stall-blob' | 'act'

export interface Artifact {
  name: string
  zip: Buffer
  expiresAt?: string
}

export interface ArtifactService {
  /** What the runner gives an action, for a job's `env`. */
  env: Record<string, string>
  /** The finished uploads. An artifact's id is its position, from 1. */
  artifacts: Artifact[]
  /** Can be changed at any time. */
  fault?: ArtifactFault
  /** A job uses it only with `cache.env`. */
  cache: CacheService
  files(artifact: Artifact): Promise<Record<string, string>>
  close(): Promise<void>
}

interface Upload extends Artifact {
  blocks: Map<string, Buffer>
}

type Reply = [status: number, body?: object]

const FAULT_REPLIES: Partial<Record<ArtifactFault, Reply>> = {
  '5xx': [503, { code: 'unavailable', msg: 'service unavailable' }],
  quota: [403, { code: 'permission_denied', msg: 'insufficient usage to create artifact' }],
  act: [400, { msg: 'unknown field "mime_type"' }],
}

function runtimeToken(): string {
  const parts = [{ alg: 'none' }, { scp: 'Actions.Results:run:job' }, {}]
  return parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')
}

async function unzip({ zip }: Artifact): Promise<Record<string, string>> {
  const archive = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(zip)
  const entries: yauzl.Entry[] = []
  archive.on('entry', (entry: yauzl.Entry) => entries.push(entry))
  if (archive.entryCount > 0) await once(archive, 'end')
  const open = promisify<yauzl.Entry, Readable>(archive.openReadStream.bind(archive))
  const files: Record<string, string> = {}
  for (const entry of entries) files[entry.fileName] = await text(await open(entry))
  return files
}

export async function startArtifactService(options: { fault?: ArtifactFault } = {}): Promise<ArtifactService> {
  const uploads: Upload[] = []

  function create({ name = '', expires_at }: Record<string, string>): Reply {
    if (uploads.some((upload) => upload.name === name)) {
      return [409, { code: 'already_exists', msg: 'an artifact with this name already exists on the workflow run' }]
    }
    uploads.push({ name, zip: Buffer.alloc(0), expiresAt: expires_at, blocks: new Map() })
    return [200, { ok: true, signed_upload_url: `${origin}/account/container/${uploads.length - 1}?sig=signature` }]
  }

  function putBlob(url: URL, body: Buffer): Reply {
    const upload = uploads[Number(url.pathname.split('/').pop())]
    if (!upload) return [404]
    const block = url.searchParams.get('blockid')
    if (block) {
      upload.blocks.set(block, body)
    } else {
      const order = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)]
      upload.zip = Buffer.concat(order.flatMap(([, id = '']) => upload.blocks.get(id) ?? []))
    }
    return [201]
  }

  function finalize({ name, hash }: Record<string, string>): Reply {
    const upload = uploads.find((candidate) => candidate.name === name)
    if (!upload || hash !== `sha256:${createHash('sha256').update(upload.zip).digest('hex')}`) {
      return [400, { code: 'invalid_argument', msg: 'the upload does not match its hash' }]
    }
    const id = service.artifacts.push({ name: upload.name, zip: upload.zip, expiresAt: upload.expiresAt })
    return [200, { ok: true, artifact_id: String(id) }]
  }

  async function answer(request: IncomingMessage): Promise<Reply | undefined> {
    const url = new URL(request.url ?? '/', origin)
    const body = await buffer(request)
    const { fault, cache } = service
    if (cache.serves(url)) return cache.answer(request.method ?? '', url, body)
    if (fault === 'stall') return undefined
    if (request.method === 'PUT') return fault === 'stall-blob' ? undefined : putBlob(url, body)
    if (fault && FAULT_REPLIES[fault]) return FAULT_REPLIES[fault]
    const call = { CreateArtifact: create, FinalizeArtifact: finalize }[url.pathname.split('/').pop() ?? '']
    return call ? call(JSON.parse(body.toString()) as Record<string, string>) : [404, { msg: 'no such method' }]
  }

  const server = createServer((request, response) => {
    answer(request).then(
      (reply) =>
        reply && response.writeHead(reply[0]).end(Buffer.isBuffer(reply[1]) ? reply[1] : JSON.stringify(reply[1])),
      () => response.destroy(),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

  const service: ArtifactService = {
    env: { ACTIONS_RESULTS_URL: `${origin}/`, ACTIONS_RUNTIME_TOKEN: runtimeToken() },
    artifacts: [],
    fault: options.fault,
    cache: new CacheService(),
    files: unzip,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
  return service
}
