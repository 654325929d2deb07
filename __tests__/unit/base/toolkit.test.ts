import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { callToolkit } from '../../../src/base/toolkit/call.ts'
import { stall, withServer } from '../../support/server.ts'
import { until } from '../../support/until.ts'

const folder = mkdtempSync(join(tmpdir(), 'toolkit-'))
afterAll(() => rmSync(folder, { recursive: true }))

test('the deadline ends a download that stalls', () =>
  withServer({ '/file': stall }, async ({ url }) => {
    const call = callToolkit({ env: {}, deadlineMs: 1000 }, 'toolCache', 'downloadTool', `${url}/file`, `${folder}/a`)
    await expect(call).rejects.toThrow('gave up after 1s')
  }))

test('an abort closes the connection, and rejects with its own reason', () =>
  withServer({ '/file': stall }, async ({ url, requests }) => {
    const controller = new AbortController()
    const options = { env: {}, deadlineMs: 60_000, signal: controller.signal }
    const call = callToolkit(options, 'toolCache', 'downloadTool', `${url}/file`, `${folder}/b`)
    await until('it asks', () => requests.length > 0)
    controller.abort(new Error('cancelled'))
    await expect(call).rejects.toThrow('cancelled')
    await until('the connection is closed', () => requests[0].socket.destroyed)
  }))
