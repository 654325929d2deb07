import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { SetupFailure } from '../../../src/diagnosis/failure.ts'
import { formatDuration, parseDuration } from '../../../src/base/duration.ts'
import { formatImageReference, parseImageReference, qualifiedName } from '../../../src/model/image-reference.ts'
import { parseReleaseNotes } from '../../../src/plan/releases/github.ts'
import { INPUT_NAMES } from '../../../src/plan/settings.ts'
import { parseKubernetesRequest, parseVersion, satisfies } from '../../../src/model/versions.ts'
import { failureOf, HEADER, planOf, settingsOf } from './planning.ts'

const SEEDED = { seed: 1729, numRuns: 300 }
const madeOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''))
const anyText = (...pieces: string[]) => fc.oneof(madeOf(...pieces), fc.string({ unit: 'binary' }))
const version = fc.tuple(fc.nat(3), fc.nat(99), fc.nat(99)).map((parts) => `v${parts.join('.')}`)
const digest = fc.stringMatching(/^[0-9a-f]{64}$/).map((hex) => `sha256:${hex}`)

test.each([
  ['0', 0],
  ['600s', 600_000],
  ['1h2m3.5s', 3_723_500],
  ['+.5m', 30_000],
  ['1ns', 1],
  ['', undefined],
  ['5', undefined],
  ['1d', undefined],
  ['1m 30s', undefined],
])('the duration %j is %s ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms)
})

test('durations are shown briefly', () => {
  expect([0, 850, 12_340, 59_990, 150_000, 3_600_000].map(formatDuration)).toEqual([
    '0s',
    '850ms',
    '12.3s',
    '1m',
    '2m30s',
    '1h',
  ])
})

test('a shown duration reads back within half a second', () => {
  fc.assert(
    fc.property(fc.nat(1e9), (ms) => Math.abs((parseDuration(formatDuration(ms)) ?? Infinity) - ms) <= 500),
    SEEDED,
  )
})

test('any text is a whole number of milliseconds or no duration', () => {
  const texts = anyText('1', '0', '.', 's', 'm', 'h', 'ms', '-', '+', '9'.repeat(200))
  fc.assert(
    fc.property(texts, (text) => Number.isInteger(parseDuration(text) ?? 0)),
    SEEDED,
  )
})

test.each([
  ['busybox', 'docker.io/library/busybox'],
  ['index.docker.io/kindest/node:v1.34.3', 'docker.io/kindest/node'],
  ['localhost/app', 'localhost/app'],
  ['registry:5000/team/app:1', 'registry:5000/team/app'],
  ['registry:5000', 'docker.io/library/registry'],
  ['[::1]:5000/app', '[::1]:5000/app'],
])('%s is named %s', (text, name) => {
  const reference = parseImageReference(text)
  expect(reference && qualifiedName(reference)).toBe(name)
})

test('an image reference survives formatting and parsing', () => {
  const references = fc.record(
    {
      registry: fc.constantFrom('localhost', 'r.test', 'r.test:5000'),
      repository: fc.stringMatching(/^[a-z]{1,6}(\/[a-z0-9]{1,6}([._-][a-z0-9]{1,3})?){0,2}$/),
      tag: fc.stringMatching(/^\w[\w.-]{0,20}$/),
      digest,
    },
    { requiredKeys: ['repository'] },
  )
  fc.assert(
    fc.property(
      references,
      (reference) => void expect(parseImageReference(formatImageReference(reference))).toEqual(reference),
    ),
    SEEDED,
  )
})

test('what passes as an image reference is unchanged, and is neither a flag nor several words', () => {
  const property = fc.property(anyText('a', 'B', '0', '/', ':', '.', '-', '_', '@', ' ', '$', '\n'), (text) => {
    const reference = parseImageReference(text)
    return !reference || (formatImageReference(reference) === text && /^[\w[][\w.:/@[\]-]*$/.test(text))
  })
  fc.assert(property, SEEDED)
})

test('a version matches itself and its minor, with or without its v', () => {
  const property = fc.property(version, (tag) => {
    const minor = parseKubernetesRequest(tag.slice(0, tag.lastIndexOf('.'))) ?? ''
    return parseVersion(tag.slice(1)) === tag && satisfies(tag, tag) && satisfies(tag, minor)
  })
  fc.assert(property, SEEDED)
})

test('any kubernetes_version gives a plan or a named refusal', async () => {
  const texts = anyText('1', '1.3', '0', '.', 'v', 'x', '*', '-', '>=', '<', '~', '^', ' ', '||', 'rc', '9'.repeat(20))
  const property = fc.asyncProperty(texts, (text) =>
    planOf({ kubernetes_version: text }).then(
      (plan) => parseImageReference(plan.nodeImage) !== undefined,
      (error) => error instanceof SetupFailure,
    ),
  )
  await fc.assert(property, SEEDED)
})

test('any config gives a plan or a named refusal', async () => {
  const texts = madeOf(
    '\n',
    '\n  ',
    '- ',
    'nodes: ',
    'labels: ',
    'networking: ',
    'kubeadmConfigPatches: ',
    '&a ',
    '*a',
    '<<: ',
    '[',
    ']',
    '{',
    '}',
    '|',
    '"',
    '? ',
    '~',
    'x',
    '1',
    '!!binary ',
    '\n---\n',
  )
  const property = fc.asyncProperty(texts, (text) =>
    planOf({ config: HEADER + text }).then(
      (plan) => plan.nodes.length > 0,
      (error) => error instanceof SetupFailure,
    ),
  )
  await fc.assert(property, { ...SEEDED, numRuns: 1000 })
})

test('listed images are found among any prose', () => {
  const property = fc.property(
    fc.dictionary(version, digest),
    anyText('- ', '`', 'kindest/node:', 'v1.2.3', '@sha256:', '\n', '-->'),
    (images, prose) => {
      const items = Object.entries(images).map(([tag, sum]) => `- ${tag}: \`kindest/node:${tag}@${sum}\``)
      expect(parseReleaseNotes([prose, ...items, prose].join('\n')).images).toEqual(images)
    },
  )
  fc.assert(property, { ...SEEDED, numRuns: 100 })
})

// At this length a quadratic pattern takes many minutes, so it shows without a clock.
test.each(['1', '1.', 'a', 'a-', 'a/', ' ', '- ', '/', '@', '?', '<!--', 'kindest/node:v'])(
  'a million characters of %j are turned down',
  async (piece) => {
    const text = `${piece.repeat(1_000_000 / piece.length)}\0`
    const parsed = [parseDuration, parseVersion, parseKubernetesRequest, parseImageReference].map((parse) =>
      parse(text),
    )
    expect(parsed).toEqual([undefined, undefined, undefined, undefined])
    expect(parseReleaseNotes(text).images).toEqual({})
    const { detail } = await failureOf(() => settingsOf(Object.fromEntries(INPUT_NAMES.map((name) => [name, text]))))
    expect(detail.length).toBeLessThan(20_000)
  },
)
