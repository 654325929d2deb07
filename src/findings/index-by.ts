/** A list of items under each of the keys that they have. */
export class Index<T, Key = string> {
  private readonly lists = new Map<Key, [T, ...T[]]>()

  constructor(items: T[], keysOf: (item: T) => Key | Key[] | undefined) {
    for (const item of items) {
      for (const key of [keysOf(item) ?? []].flat() as Key[]) {
        const list = this.lists.get(key)
        if (list) list.push(item)
        else this.lists.set(key, [item])
      }
    }
  }

  get(key: Key): T[] {
    return this.lists.get(key) ?? []
  }

  groups(): [T, ...T[]][] {
    return [...this.lists.values()]
  }
}
