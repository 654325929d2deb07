import { expect, test } from '@jest/globals'
import { restAfter } from '../../../src/create/throttle.ts'

test('only a slow round is followed by a rest, which grows up to its limit', () => {
  const throttle = { usualMs: 1_000, longestRestMs: 10_000 }
  expect([200, 1_000, 2_000, 60_000].map((took) => restAfter(took, throttle))).toEqual([0, 0, 3_000, 10_000])
})
