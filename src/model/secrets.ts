/** A secret, with the key that it is stored under. */
export interface NamedValue {
  name: string
  value: string
}

/** What is known of the cluster. Unlike a given value, one of these that is an ordinary word does not go everywhere. */
export interface ClusterSecrets {
  /** From every version of every Secret that was seen, also of those since deleted. */
  secrets?: NamedValue[]
  /** Names of objects. They are public, even if a Secret holds one. */
  names?: string[]
}
