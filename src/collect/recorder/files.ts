// What the recorder and those who start and stop it agree on. Its folder is private to the user.
import type { Objects } from '../objects.ts'

export const RECORDER_FOLDER = 'recorder'
export const STATUS_FILE = 'status.json'
export const SOCKET_FILE = 'socket'
/** Its stderr, which tells why it died. */
export const ERRORS_FILE = 'errors.log'

export interface RecordedCluster {
  name: string
  /** Its first node's container. A later cluster of the same name has another. */
  id: string
  /** The session created it. */
  isOwn: boolean
  startedAt: string
  deletedAt?: string
  /** Its API server was reached, so its Secrets are known. */
  recorded?: true
}

export interface Status {
  until: string
  /** It ended by itself, with everything in the journal. */
  finished?: true
  /** The journal has dropped entries. */
  full?: true
  /** Oldest first. */
  clusters: RecordedCluster[]
  /** Ids of the nodes that another job was seen to create. */
  foreign: string[]
}

/** What it had only in memory, by the cluster's id. This goes over the socket and is not redacted. */
export type Handover = Record<string, Objects>
