import { expect, test } from '@jest/globals'
import { redactor } from '../../../src/redact/redact.ts'
import { changed, corpus, leaking, linesOf, templatesOf } from './corpus.ts'
import { knowingAllPlaces, leakingPlaces, PLACES } from './places.ts'

const redact = redactor([])

// These are all the misses. docs/security.md names their kinds.
test.each<[string, string[]]>([
  ['secrets', []],
  ['blind-secrets', []],
  [
    'later-secrets',
    [
      // A password of letters only, with no name right before it.
      '+ mc alias set local',
      'PASSWORD elastic =',
      // A key's id.
      '{"type":"service_account","private_key_id"',
    ],
  ],
])('by their look alone, all of %s are gone but the known misses', (name, misses) => {
  expect(leaking(corpus(name), (text) => text)).toEqual(corpus(name))
  const missed = templatesOf(name).filter((template) => leaking(linesOf(template), redact).length > 0)
  expect(missed).toEqual(misses.map((start) => expect.stringContaining(start)))
})

test('values are learned from every place and found in every form, but for the known misses', () => {
  const knowing = knowingAllPlaces()
  const misses = ['§:chars', '§:printable', 'MAILGUN_KEY', 'sentinel.conf']
  expect(leakingPlaces((text) => text)).toHaveLength(PLACES.filter(({ line }) => line).length)
  expect(leakingPlaces(knowing)).toEqual(misses.map((part) => expect.stringContaining(part)))
  expect(changed(corpus('places-harmless', 1), knowing)).toEqual([])
})

test.each(['harmless', 'later-harmless', 'blind-harmless'])('no line of %s is changed', (name) => {
  expect(changed(corpus(name, 2), redact)).toEqual([])
})
