import { deflateRawSync } from 'node:zlib'

function record(signature: number, length: number, fields: [offset: number, bytes: number, value: number][]): Buffer {
  const buffer = Buffer.alloc(length)
  buffer.writeUInt32LE(signature)
  for (const [offset, bytes, value] of fields) buffer.writeUIntLE(value, offset, bytes)
  return buffer
}

/** A zip without checksums, which can lie about its entries' sizes as no real archiver would. */
export function zipOf(files: Record<string, string | Buffer>, lie: { size?: number; count?: number } = {}): Buffer {
  const body: Buffer[] = []
  const directory: Buffer[] = []
  let offset = 0
  for (const [path, text] of Object.entries(files)) {
    const [name, packed] = [Buffer.from(path), deflateRawSync(text)]
    const size = lie.size ?? Buffer.byteLength(text)
    body.push(
      record(0x04034b50, 30, [
        [8, 2, 8],
        [26, 2, name.length],
      ]),
      name,
      packed,
    )
    directory.push(
      record(0x02014b50, 46, [
        [10, 2, 8],
        [20, 4, packed.length],
        [24, 4, size],
        [28, 2, name.length],
        [42, 4, offset],
      ]),
      name,
    )
    offset += 30 + name.length + packed.length
  }
  const count = lie.count ?? Object.keys(files).length
  const end = record(0x06054b50, 22, [
    [8, 2, count],
    [10, 2, count],
    [12, 4, Buffer.concat(directory).length],
    [16, 4, offset],
  ])
  return Buffer.concat([...body, ...directory, end])
}
