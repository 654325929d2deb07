import { expect, test } from '@jest/globals'
import { redactor } from '../../../src/redact/redact.ts'
import { changed, corpus, leaking } from './corpus.ts'

const redact = redactor([])

test.each(['secrets', 'later-secrets', 'blind-secrets'])('at least 95%% of %s are gone', (name) => {
  const lines = corpus(name)
  expect(leaking(lines, (text) => text)).toEqual(lines)
  expect(leaking(lines, redact).slice(Math.floor(lines.length * 0.05))).toEqual([])
})

test.each(['harmless', 'later-harmless', 'blind-harmless'])('no line of %s is changed', (name) => {
  expect(changed(corpus(name, 2), redact)).toEqual([])
})
