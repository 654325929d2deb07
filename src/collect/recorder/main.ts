// The recorder's process. It runs in its own folder, and ends when it is told to stop, when that folder is removed with
// the job's other temporary files, or when its cluster has been deleted.
import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { pause } from '../../base/retry.ts'
import { Timeline } from '../../base/timeline.ts'
import type { Scope } from '../../model/session.ts'
import { SOCKET_FILE, type Command } from './files.ts'
import { Recorder } from './recorder.ts'

const TICK_MS = 1_000
const TICKS_BETWEEN_SAVES = 5

const folder = process.cwd()
const scope = JSON.parse(process.argv[2] ?? '') as Scope
const silent = (): void => undefined
const context = {
  log: { info: silent, warn: silent, error: silent },
  signal: new AbortController().signal,
  env: process.env,
  timeline: new Timeline(),
}
const recorder = new Recorder(context, scope, folder)

createServer((socket) => {
  socket.on('error', silent).once('data', (data) => {
    const command = data.toString() as Command
    if (command === 'stop') socket.on('close', () => process.exit())
    void recorder.handOver(command).then((handover) => socket.end(JSON.stringify(handover)))
  })
}).listen(SOCKET_FILE)

for (let tick = 0; existsSync(folder) && (await recorder.tick()); tick++) {
  if (tick % TICKS_BETWEEN_SAVES === 0) recorder.save()
  await pause(TICK_MS)
}
recorder.save({ finished: true })
process.exit()
