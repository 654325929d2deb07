import { expect, test } from '@jest/globals'
import { until } from '../../support/until.ts'
import { HANG, kindFails, kindSucceeds, standIns } from './stand-ins.ts'

test('as a background step, it hands over everything at the wait', async () => {
  const { job, engine, use } = await standIns({ create: await kindSucceeds() }, { wait: '0' })
  const step = use.background()
  await until('the cluster is up', () => step.output().includes('The cluster is up'))
  await expect(job.run('kind-setup', ['--help'])).rejects.toThrow('ENOENT')

  const main = await step.wait()
  expect([main.exitCode, main.outputs.context]).toEqual([0, 'kind-kind'])
  expect((await job.run('kind-setup', ['--help'])).stdout).toContain('kind-setup load')
  expect([(await use.post()).exitCode, engine.hasNode()]).toEqual([0, false])
})

test('a background step that the workflow cancels is cleaned up, with no report', async () => {
  const { engine, service, use, hung, survivors } = await standIns({ create: HANG })
  const step = use.background()
  await until('kind hangs', () => hung().length > 0)
  await step.cancel()

  const post = await use.post()
  expect([post.exitCode, post.summary, post.warnings, service.artifacts]).toEqual([0, '', [], []])
  expect([survivors(), engine.hasNode()]).toEqual([[], false])
})

test('a background step that is cancelled after another step has failed is reported', async () => {
  const { job, use, hung, uploaded } = await standIns({ create: HANG })
  const step = use.background()
  await until('kind hangs', () => hung().length > 0)
  job.status = 'failure'
  await step.cancel()

  await use.post()
  expect(JSON.parse((await uploaded())['kind-setup.json']).outcome).toBe('interrupted')
})

test('the log has a closed group for each phase, and the error as its last line', async () => {
  const { use } = await standIns({ create: kindFails('write /var/lib/docker/x: no space left on device') })
  const { log, commands } = await use.main()

  const marks = commands.map(({ name }) => name).filter((name) => /group|error/.test(name))
  expect(marks.join(' ')).toMatch(/^(group endgroup ){3,}error$/)
  const shown = log.split('\n').filter((line) => line && !line.startsWith('::debug::'))
  expect(shown.at(-1)).toMatch(/^::error /)
})
