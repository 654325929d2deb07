/** A secret, with the key that it is stored under. */
export interface NamedValue {
  name: string
  value: string
}

/** What is known of the cluster. Unlike a given value, one of these that is an ordinary word does not go everywhere. */
export interface ClusterSecrets {
  /** Secrets' values, and the credentials in other objects, of every version that was seen. */
  secrets?: NamedValue[]
  /** What the cluster shows openly as a name, such as a pod's or a user's. It is public, even if a Secret holds one. */
  names?: string[]
}

export function joinedSecrets(all: (ClusterSecrets | undefined)[]): ClusterSecrets {
  return {
    secrets: all.flatMap((one) => one?.secrets ?? []),
    names: [...new Set(all.flatMap((one) => one?.names ?? []))],
  }
}
