import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { causesPage } from '../../../scripts/causes-page.ts'
import { CAUSES, FAMILIES } from '../../../src/diagnosis/causes/index.ts'
import { causeUrl } from '../../../src/diagnosis/docs-link.ts'
import { failure, SetupFailure } from '../../../src/diagnosis/failure.ts'
import { analyse, EXPORTS } from './logs.ts'
import { CONFIG_SAMPLES } from './samples/config.ts'
import { ADVICE, ENGINE_LOOK_ALIKES, ENGINE_SAMPLES } from './samples/engines.ts'
import { HOST_SAMPLES } from './samples/host.ts'
import { LOOK_ALIKES } from './samples/look-alikes.ts'
import { NETWORK_SAMPLES } from './samples/network.ts'
import { OTHER_STEP_SAMPLES } from './samples/other-steps.ts'
import { WORDING_SAMPLES } from './samples/wordings.ts'

const SAMPLES = [
  ...HOST_SAMPLES,
  ...NETWORK_SAMPLES,
  ...CONFIG_SAMPLES,
  ...WORDING_SAMPLES,
  ...ENGINE_SAMPLES,
  ...OTHER_STEP_SAMPLES,
]

test.each(SAMPLES)('names the cause of %s', (_, logs, expected) => {
  const diagnosis = analyse(logs).conclude()
  expect(diagnosis).toMatchObject(expected)
  expect(diagnosis.evidence).not.toEqual([])
})

test.each(
  SAMPLES.filter(([, logs]) => Object.keys(logs).length === 1 && !Object.keys(logs)[0]?.includes('kube-proxy')),
)('names the cause of %s when it is pasted', (_, logs, { cause }) => {
  expect(analyse({ 'paste.txt': Object.values(logs).join('\n') }).conclude().cause).toBe(cause)
})

test.each(ADVICE)('gives the advice that suits %s', (_, logs, words) => {
  const { detail, fix } = analyse(logs).conclude()
  expect(`${detail} ${fix}`).toMatch(words)
})

test.each(Object.entries({ ...LOOK_ALIKES, ...ENGINE_LOOK_ALIKES }))('is not misled by %s', (_, logs) => {
  const analysis = analyse(logs)
  expect(analysis.conclude().cause).toBe('unknown')
  expect(analysis.hopeless()).toBeUndefined()
})

test('every cause that logs can show has a sample or a recorded export', () => {
  const shown = [...SAMPLES.map(([, , { cause }]) => cause), ...readdirSync(EXPORTS).map((name) => name.split('--')[0])]
  const missing = Object.entries(CAUSES).filter(([id, { signals }]) => signals && !shown.includes(id))
  expect(missing.map(([id]) => id)).toEqual([])
})

test('every cause is in one family', () => {
  expect(Object.values(FAMILIES).flatMap((causes) => Object.keys(causes))).toEqual(Object.keys(CAUSES))
})

test('docs/causes.md is up to date, and has the heading that each link points to', () => {
  const page = readFileSync('docs/causes.md', 'utf8')
  expect(page).toBe(causesPage())
  for (const id of Object.keys(CAUSES)) expect(page).toContain(`\n### ${new URL(causeUrl(id)).hash.slice(1)}\n`)
})

test('a failure takes its title and fix from the table, unless it brings its own', () => {
  const error = failure('port-in-use', 'Port 80 is taken.', { subject: '80', retryable: true })
  expect(error).toBeInstanceOf(SetupFailure)
  expect(error.message).toBe('Port 80 is taken.')
  const { title, fix } = CAUSES['port-in-use']
  expect(error.diagnosis).toMatchObject({ title, fix, confidence: 'certain', subject: '80', retryable: true })
})
