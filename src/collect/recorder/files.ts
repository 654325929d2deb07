// What the recorder and those who start and stop it agree on. Its folder is private to the user.
import type { Objects } from '../objects.ts'

export const RECORDER_FOLDER = 'recorder'
export const STATUS_FILE = 'status.json'
export const SOCKET_FILE = 'socket'
/** The recorder's stderr, which tells why it died. */
export const ERRORS_FILE = 'errors.log'

/** Without the recorder for this long, a job has time to create a Secret, have a pod print it, and delete it. */
export const LATE_MS = 5_000

/** Sent over the socket, and answered with a `Handover`. After `read`, the recorder goes on. */
export type Command = 'read' | 'stop'

export interface RecordedCluster {
  name: string
  /** The id of the first node's container. A later cluster of the same name has another. */
  id: string
  /** The session created it. */
  isOwn: boolean
  startedAt: string
  deletedAt?: string
  /** Since when its Secrets were watched without a gap. Absent if its API server was never reached. */
  watchedSince?: string
}

export interface Status {
  until: string
  /** The recorder ended by itself, with everything in the journal. */
  finished?: true
  /** The journal has dropped entries. */
  full?: true
  /** Oldest first. */
  clusters: RecordedCluster[]
  /** Ids of the nodes that another job was seen to create. */
  foreign: string[]
}

/** What the recorder has only in memory, by the cluster's id. This goes over the socket and is not redacted. */
export type Handover = Record<string, Objects>
