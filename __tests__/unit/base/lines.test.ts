import { Readable } from 'node:stream'
import { expect, test } from '@jest/globals'
import { linesOf } from '../../../src/base/lines.ts'

async function read(chunks: Iterable<Buffer>): Promise<string[]> {
  const lines = []
  for await (const line of linesOf(Readable.from(chunks))) lines.push(line)
  return lines
}

test('only a line feed ends a line, wherever the chunks end', async () => {
  const bytes = [...Buffer.from('a\u2028b\r\n\n10%\r90%\nlast')].map((byte) => Buffer.of(byte))
  expect(await read(bytes)).toEqual(['a\u2028b', '', '10%\r90%', 'last'])
})

test("the input's error is thrown", async () => {
  function* breaks() {
    yield Buffer.from('one\ntw')
    throw new Error('connection reset')
  }
  await expect(read(breaks())).rejects.toThrow('connection reset')
})
