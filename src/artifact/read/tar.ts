import { pipeline } from 'node:stream'
import { extract } from 'tar-stream'
import { type Entry, MAX_ENTRIES } from './entries.ts'
import { readStored, type Scratch } from './scratch.ts'

/** A tar can only be read from its start, so its files are copied to where they can be read in any order. */
export async function tarEntries(tar: Entry, scratch: Scratch): Promise<Entry[]> {
  let last = await scratch.create()
  const bytes = await tar.open()
  // Nothing may be awaited between here and the loop, or the first member passes unseen and the rest never come.
  const members = extract()
  pipeline(bytes, members as unknown as NodeJS.WritableStream, (error) => error && members.destroy(error))
  const entries: Entry[] = []
  let count = 0
  for await (const member of members) {
    const { name, type, size } = member.header
    if (++count > MAX_ENTRIES) throw new Error(`it has more entries than the limit of ${MAX_ENTRIES}`)
    scratch.checkRoom(size)
    const stored = (last = await scratch.store(member, last))
    if (type === 'file') entries.push({ path: name, open: () => Promise.resolve(readStored(stored)) })
  }
  return entries
}
