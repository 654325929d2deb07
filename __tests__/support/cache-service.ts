// GitHub's cache service and its blob store, on loopback, for the real @actions/cache client.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** `stall` never answers, and `denied` is a token that may neither read nor write. */
export type CacheFault = '5xx' | 'stall' | 'denied'

export interface CacheEntry {
  key: string
  version: string
  archive: Buffer
}

type Reply = [status: number, body?: object | Buffer]
type Call = { key: string; version: string; restore_keys?: string[] }

const FILE = 'green-run.json'

/** It shares its address with the artifact service, which hands it the requests that it `serves`. */
export class CacheService {
  /** What the runner adds to the artifact service's variables. */
  readonly env = { ACTIONS_CACHE_SERVICE_V2: 'true' }
  /** The finished uploads, oldest first. */
  readonly entries: CacheEntry[] = []
  requests = 0
  fault?: CacheFault
  private readonly reserved: CacheEntry[] = []

  serves({ pathname }: URL): boolean {
    return pathname.includes('.CacheService/') || pathname.startsWith('/account/cache/')
  }

  /** Nothing, for a request that is never answered. */
  answer(method: string, url: URL, body: Buffer): Reply | undefined {
    this.requests++
    if (this.fault === 'stall') return undefined
    if (this.fault === '5xx') return [503, { code: 'unavailable', msg: 'service unavailable' }]
    const name = url.pathname.split('/').pop() ?? ''
    if (method === 'GET') return [200, this.reserved[Number(name)].archive]
    if (method === 'PUT') {
      this.reserved[Number(name)].archive = body
      return [201]
    }
    const call = JSON.parse(body.toString()) as Call
    const blob = (entry: CacheEntry): string => `${url.origin}/account/cache/${this.reserved.indexOf(entry)}?sig=signed`
    if (name === 'GetCacheEntryDownloadURL') return this.lookUp(call, blob)
    if (name === 'CreateCacheEntry') return this.reserve(call, blob)
    const entry = this.reserved.find(({ key }) => key === call.key)
    return entry ? [200, { ok: true, entry_id: String(this.entries.push(entry)) }] : [404, { msg: 'not reserved' }]
  }

  /** The text of the one file in an entry. */
  read({ archive }: CacheEntry): string {
    return execFileSync('tar', [compressionOf(archive), '-xOf', '-'], { input: archive, encoding: 'utf8' })
  }

  /** Replaces the one file in an entry, as another workflow of the repository could. */
  write(entry: CacheEntry, text: string): void {
    const folder = mkdtempSync(join(tmpdir(), 'cache-'))
    writeFileSync(join(folder, FILE), text)
    entry.archive = execFileSync('tar', [compressionOf(entry.archive), '-cf', '-', '-C', folder, FILE])
    rmSync(folder, { recursive: true })
  }

  private lookUp({ key, version, restore_keys = [] }: Call, blob: (entry: CacheEntry) => string): Reply {
    if (this.fault === 'denied') return [403, { code: 'permission_denied', msg: 'cache read denied: no scope' }]
    const newest = (prefix: string): CacheEntry | undefined =>
      this.entries.findLast((entry) => entry.version === version && entry.key.startsWith(prefix))
    const entry = [key, ...restore_keys].map(newest).find(Boolean)
    return [200, entry ? { ok: true, signed_download_url: blob(entry), matched_key: entry.key } : { ok: false }]
  }

  private reserve({ key, version }: Call, blob: (entry: CacheEntry) => string): Reply {
    if (this.fault === 'denied') return [200, { ok: false, message: 'cache write denied: read-only token' }]
    if (this.reserved.some((entry) => entry.key === key)) return [409, { code: 'already_exists', msg: 'it exists' }]
    const entry = { key, version, archive: Buffer.alloc(0) }
    this.reserved.push(entry)
    return [200, { ok: true, signed_upload_url: blob(entry) }]
  }
}

function compressionOf(archive: Buffer): string {
  return archive[0] === 0x1f ? '--gzip' : '--zstd'
}
