import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { INPUT_NAMES } from '../../../src/plan/settings.ts'
import { planOf, settingsOf } from '../plan/planning.ts'
import { REPOSITORY, runScript } from '../plan/scripts.ts'

const action = parse(readFileSync(join(REPOSITORY, 'action.yml'), 'utf8')) as {
  inputs: Record<string, { description: string }>
}

test('action.yml declares the inputs that are read, and the internal ones', () => {
  expect(Object.keys(action.inputs)).toEqual([...INPUT_NAMES, 'job_status', 'check_run_id', 'matrix'])
})

test("the defaults that action.yml states are the code's", async () => {
  const stated = Object.entries(action.inputs).flatMap(([name, { description }]) => {
    const value = /Default: `([^`]+)`$/.exec(description)?.[1]
    return value ? [[name, value]] : []
  })
  const inputs = Object.fromEntries(stated) as Record<string, string>
  expect(settingsOf(inputs)).toMatchObject(JSON.parse(JSON.stringify(settingsOf({}))) as Record<string, unknown>)
  expect(settingsOf({ ...inputs, registry: 'true' }).registry).toEqual(settingsOf({ registry: 'true' }).registry)
  expect(await planOf(inputs)).toEqual(await planOf({ tune_cluster: 'true' }))
})

test('the tables in docs/inputs.md are current', async () => {
  expect(await runScript('inputs-page.ts', ['--check'])).toEqual({ failed: false, output: '' })
})
