const MAX_ENTRIES = 2000

/** Keeps memory flat whatever a log holds: past the limit, new keys get a value that is not stored. */
export class BoundedMap<T> extends Map<string, T> {
  obtain(key: string, create: () => T): T {
    let value = this.get(key)
    if (value === undefined) {
      value = create()
      if (this.size < MAX_ENTRIES) this.set(structuredClone(key), value)
    }
    return value
  }
}
