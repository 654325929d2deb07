// Lists a kind and then watches it, through restarts of the API server.
import { backoff, pause } from '../../base/retry.ts'
import { ApiError, isStatus, type Api } from '../../cluster/api.ts'
import { listObjects, pathOf, type ApiKind, type RawObject } from '../discovery.ts'

const WATCH_S = 300
const WATCH_LIMIT_MS = (WATCH_S + 15) * 1000
const FIRST_PAUSE_MS = 500
/** Soon after a server that is down, and seldom after one that refuses, as for a broken conversion webhook. */
const LONGEST_PAUSE_MS = { down: 2_000, refusing: 20_000 }

export interface Follower {
  seen(raw: RawObject): void
  deleted(raw: RawObject): void
  /** All that exist now. The others went while nobody was watching. */
  listed(uids: Set<string>): void
  /** The API server did not answer. */
  lost(): void
}

interface Change {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK' | 'ERROR'
  object: RawObject & { code?: number }
}

async function list(api: Api, kind: ApiKind, follower: Follower): Promise<string> {
  const uids = new Set<string>()
  const version = await listObjects(api, kind, (raw) => {
    uids.add(raw.metadata.uid)
    follower.seen(raw)
  })
  follower.listed(uids)
  return version
}

/** Ends when the signal aborts or the kind is removed. */
export async function follow(api: Api, kind: ApiKind, follower: Follower): Promise<void> {
  let resourceVersion = ''
  let failures = 0

  function onChange(line: string): void {
    const { type, object } = JSON.parse(line) as Change
    if (type === 'ERROR') throw new ApiError(object.code ?? 500, line)
    resourceVersion = object.metadata.resourceVersion ?? resourceVersion
    failures = 0
    if (type === 'DELETED') follower.deleted(object)
    else if (type !== 'BOOKMARK') follower.seen(object)
  }

  while (!api.signal.aborted) {
    let pauseMs = FIRST_PAUSE_MS
    try {
      resourceVersion ||= await list(api, kind, follower)
      const query = { watch: 'true', allowWatchBookmarks: 'true', timeoutSeconds: String(WATCH_S), resourceVersion }
      await api.follow(pathOf(kind, query), WATCH_LIMIT_MS, onChange)
    } catch (error) {
      if (isStatus(error, 404)) return follower.listed(new Set())
      // Other than 410, it may also say that our version is from its future, after etcd lost its data.
      if (isStatus(error, 410) || isStatus(error, 504)) resourceVersion = ''
      const refusing = error instanceof ApiError && error.status === 500
      if (!(error instanceof ApiError)) follower.lost()
      pauseMs = backoff(FIRST_PAUSE_MS, ++failures, LONGEST_PAUSE_MS[refusing ? 'refusing' : 'down'])
    }
    await pause(pauseMs, api.signal).catch(() => undefined)
  }
}
