import { expect, test } from '@jest/globals'
import { safeParse } from 'valibot'
import { analyse } from '../../../src/findings/analyse.ts'
import { changesIn, describeChange } from '../../../src/findings/compare/changes.ts'
import { greenRunOf } from '../../../src/findings/compare/green-run.ts'
import { GREEN_RUN } from '../../../src/findings/compare/schema.ts'
import type { AnalysisInput } from '../../../src/model/finding.ts'
import { stateOf } from './states.ts'

function runWith({ digit = '1', restarts = 0, durationMs = 10_000, image = 'ghcr.io/shop/web:3' }): AnalysisInput {
  const state = structuredClone(stateOf('broken'))
  const imageId = `${image.replace(/:\w+$/, '')}@sha256:${digit.repeat(64)}`
  Object.assign(state.pods[0], { workload: 'deployment default/web' })
  Object.assign(state.pods[0].containers[0], { name: 'app', image, imageId, restarts })
  return { state, job: { steps: [], tests: [{ name: 'pay', outcome: 'passed', durationMs }] } }
}

function changes(green: AnalysisInput, red: AnalysisInput): string[] {
  return changesIn({ ...red, green: greenRunOf(analyse(green), {}) }, {}).map((change) => describeChange(change))
}

test.each([
  [{}, {}, []],
  [{}, { durationMs: 25_000, restarts: 1 }, []],
  [{ durationMs: 100, restarts: 2 }, { durationMs: 3000, restarts: 5 }, []],
  [{}, { durationMs: 45_000 }, ['The test pay took 45s, up from 10s.']],
  [{}, { restarts: 4 }, ['deployment default/web, container app restarted 4 times, up from 0.']],
  [{}, { digit: '2' }, ['The tag ghcr.io/shop/web:3 moved from sha256:111111111111 to sha256:222222222222.']],
  [{}, { digit: '2', image: 'ghcr.io/shop/web:4' }, []],
  [{ image: 'kind-registry:5000/web:ci' }, { digit: '2', image: 'kind-registry:5000/web:ci' }, []],
])('from %j to %j, the changes are %j', (green, red, expected) => {
  expect(changes(runWith(green), runWith(red))).toEqual(expected)
})

test('an image that the job built and pushed is no change', () => {
  const red = runWith({ digit: '2' })
  red.state.builtImages = ['ghcr.io/shop/web:3']
  expect(changes(runWith({}), red)).toEqual([])
})

test('the largest run is cut to 200 KB, keeps its slowest tests, and can be read again', () => {
  const many = <T>(make: (index: number) => T): T[] => Array.from({ length: 10_000 }, (_, index) => make(index))
  const analysis = analyse(runWith({}))
  const [pod] = analysis.state.pods
  const containers = many((index) => {
    const image = `ghcr.io/shop/app${index}`
    return { ...pod.containers[0], name: `c${index}`, image, imageId: `${image}@sha256:${'1'.repeat(64)}` }
  })
  const hashes = many((index) => String(index).padStart(8, '0'))
  const tests = many((durationMs) => ({ name: `${durationMs}${'é'.repeat(400)}`, outcome: 'passed', durationMs }))
  const state = { ...analysis.state, pods: [{ ...pod, containers }] }
  const baseline = { findingKeys: hashes, errorPatterns: hashes }
  const run = greenRunOf({ ...analysis, state, baseline, job: { steps: [], tests } }, {})

  expect(Buffer.byteLength(JSON.stringify(run))).toBeLessThan(200_000)
  expect(run.tests[0].durationMs).toBe(9999)
  expect(safeParse(GREEN_RUN, run).issues).toBeUndefined()
})
