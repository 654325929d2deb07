import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { until } from '../../support/until.ts'
import { HANG, kindSucceeds, standIns } from './stand-ins.ts'

function sessionFolder(temp: string): string {
  const id = readdirSync(join(temp, 'kind-setup')).find((name) => /^[0-9a-f]{16}$/.test(name))
  return join(temp, 'kind-setup', id!)
}

test('post first stops a main step that the cancel did not reach, and undoes what it did since', async () => {
  const docker = `[ "$1" != info ] || { touch "$here/asked"; until [ -e "$here/go" ]; do sleep 0.1; done; }`
  const { use, job, engine, hung, survivors } = await standIns({ docker, create: HANG })
  const main = use.start('main')
  await until('main asks the engine', () => engine.calls('docker').length > 0)
  // The runner takes the step for ended, and reads its state now.
  const [step] = readdirSync(job.stepFiles).filter((name) => name.startsWith('step-'))
  use.state.run = readFileSync(join(job.stepFiles, step, 'GITHUB_STATE'), 'utf8')
    .match(/^\{.*/gm)!
    .at(-1)!
  job.status = 'cancelled'
  writeFileSync(join(engine.here, 'go'), '')
  await until('kind hangs', () => hung().length > 0)

  const post = await use.post()
  expect(post.log).toContain('Stopped the main step')
  expect([main.child.exitCode, post.exitCode, survivors(), engine.hasNode()]).toEqual([1, 0, [], false])
})

test.each<[string, (file: string) => void]>([
  ['cut after a brace', (file) => writeFileSync(file, readFileSync(file, 'utf8').replace(/\}[^]*/, '}'))],
  ['empty', (file) => writeFileSync(file, '')],
  ['gone', (file) => rmSync(file)],
])('post cleans up when every saved file is %s', async (_, damage) => {
  const { use, job, engine } = await standIns({ create: await kindSucceeds() }, { wait: '0' })
  expect((await use.main()).exitCode).toBe(0)
  const folder = sessionFolder(job.temp)
  for (const name of readdirSync(folder)) if (name.endsWith('.json')) damage(join(folder, name))
  job.status = 'failure'

  const post = await use.post()
  expect([post.exitCode, post.errors, engine.hasNode()]).toEqual([0, [], false])
  expect(readFileSync(job.env.KUBECONFIG, 'utf8')).not.toContain('kind-kind')
})
