import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, expect, test } from '@jest/globals'
import { Blobs } from '../../../src/addons/load/blobs.ts'
import type { LoadContext } from '../../../src/addons/load/context.ts'
import { readSources } from '../../../src/addons/load/read.ts'
import { archiveOf } from '../../support/image-archives.ts'

const folder = mkdtempSync(join(tmpdir(), 'archives-'))
afterAll(() => rmSync(folder, { recursive: true }))

// gunzip finds the cut only after it has taken its last input, so its error races the end of the file.
test('a gzip is refused wherever it is cut', async () => {
  const zipped = gzipSync(archiveOf('app:1'))
  const archive = join(folder, 'app.tgz')
  const context = { engine: { context: {} }, askedBy: 'load_images' } as LoadContext
  for (let length = 20; length < zipped.length; length++) {
    writeFileSync(archive, zipped.subarray(0, length))
    const reading = readSources(context, new Blobs(folder, () => false), [{ entry: 'app.tgz', archive }])
    await expect(reading).rejects.toThrow(/app\.tgz could not be loaded: .*unexpected end of file/)
  }
}, 60_000)
