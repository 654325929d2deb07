import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, expect, test } from '@jest/globals'
import { Blobs } from '../../../src/addons/load/blobs.ts'
import type { Loading } from '../../../src/addons/load/loading.ts'
import { stage } from '../../../src/addons/load/stage.ts'
import { archiveOf } from '../../support/image-archives.ts'

const folder = mkdtempSync(join(tmpdir(), 'stage-'))
afterAll(() => rmSync(folder, { recursive: true }))

// gunzip finds the cut only after it has taken its last input, so its error races the end of the file.
test('a gzip is refused wherever it is cut', async () => {
  const zipped = gzipSync(archiveOf('app:1'))
  const archive = join(folder, 'app.tgz')
  const loading = { engine: { context: {} }, askedBy: 'load_images' } as Loading
  for (let length = 20; length < zipped.length; length++) {
    writeFileSync(archive, zipped.subarray(0, length))
    const staging = stage(loading, new Blobs(folder, () => false), [{ entry: 'app.tgz', archive }])
    await expect(staging).rejects.toThrow(/app\.tgz could not be loaded: .*unexpected end of file/)
  }
}, 60_000)
