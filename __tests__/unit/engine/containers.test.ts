import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { removeContainers, type Container } from '../../../src/engine/containers.ts'
import { Engine } from '../../../src/engine/engine.ts'
import { testContext } from '../../support/context.ts'

const folder = mkdtempSync(join(tmpdir(), 'containers-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** An engine that refuses to remove `courier`, and then has only `node` left. */
function refusing(name: string, words: string) {
  const path = join(folder, name)
  const script = `#!/bin/sh
case $* in
  rm*courier*) echo 'Error response from daemon: ${words}' >&2; exit 1 ;;
  rm*) echo "$*" >"$0.removed" ;;
  *) echo '[{"Id": "node", "Name": "/node"}]' ;;
esac`
  writeFileSync(path, script, { mode: 0o755 })
  const engine = new Engine(testContext(), { provider: 'docker', path, deadlineMs: 60_000 })
  return removeContainers(engine, [{ Id: 'node' }, { Id: 'courier' }] as Container[])
}

test('a container that is removing itself is no failure, and the rest are still removed', async () => {
  await refusing('passing', 'removal of container courier is already in progress')
  expect(readFileSync(join(folder, 'passing.removed'), 'utf8')).toBe('rm --force --volumes node\n')
})

test("any other refusal is reported in the engine's words", async () => {
  await expect(refusing('lasting', 'device or resource busy')).rejects.toThrow('device or resource busy')
})
