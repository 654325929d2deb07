import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { annotationText } from '../../../src/report/summary/annotation.ts'
import { renderCluster } from '../../../src/report/summary/cluster.ts'
import { renderFailure } from '../../../src/report/summary/creation.ts'
import { codeBlock, inline, paragraph } from '../../../src/report/summary/markdown.ts'
import { foreignText, MARKUP, outsideCode } from './active-markdown.ts'
import { DIAGNOSIS, factsWith, HOSTILE } from './samples.ts'

test('the cause and the fix come first, then evidence, suspects, attempts and versions', () => {
  const diagnosis = { ...DIAGNOSIS, suspects: ['The image is not pinned.'] }
  const summary = renderFailure(diagnosis, [{ number: 1, durationMs: 9200, diagnosis }], factsWith(''))
  const parts = [
    DIAGNOSIS.title,
    DIAGNOSIS.detail,
    DIAGNOSIS.fix,
    '`ci/kind.yaml`, line 4',
    '`kind-control-plane/kubelet.log`, line 2',
    'unrecognized feature gate: NoSuchGate',
    'The image is not pinned.',
    'after 9 s',
    'kind v0.31.0, Kubernetes v1.34.3',
  ]
  const positions = parts.map((part) => summary.indexOf(part))
  expect(positions).not.toContain(-1)
  expect(positions).toEqual(positions.toSorted((a, b) => a - b))
})

test.each([
  ["Plain words (and 2.5 s) don't change.", "Plain words (and 2.5 s) don't change."],
  ['Run `kind load`, then wait.', 'Run `kind load`, then wait.'],
  ['See https://example.test/a, or ask @me.', 'See `https://example.test/a`, or ask `@me`.'],
  ['a stray ` and <b>', "a stray `'` and `<b>`"],
  ['`a`<b>`c`', '`a<b>c`'],
  ['1. first', '`1.` first'],
  ['\u001b[31mred\u202e', 'red'],
])('inline text: %j', (text, expected) => {
  expect(inline(text)).toBe(expected)
})

test('no text becomes markup', () => {
  const marks = [...'`<>[]()*_~|\\&$@#!:-+=. \n\r\t', '```', 'www.', 'http://', '1.', 'word', '    ']
  const text = fc.array(fc.oneof(fc.constantFrom(...marks), fc.string({ unit: 'binary', maxLength: 2 })), {
    size: 'medium',
  })
  const property = fc.property(text, (pieces) => {
    expect(outsideCode(paragraph(pieces.join('')))).not.toMatch(MARKUP)
    expect(outsideCode(paragraph(pieces.join('')))).not.toMatch(/^(\s|[-+] |\d+[.)] )/m)
    expect(outsideCode(codeBlock([pieces.join('')]))).toBe('CODE')
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

function filledWith(text: string, count: number): string[] {
  const many = <T>(item: T): T[] => Array<T>(count).fill(item)
  const evidence = many({ file: text, line: 1, text })
  const config = { file: text, line: 1 }
  const diagnosis = { ...DIAGNOSIS, title: text, detail: text, fix: text, node: text, evidence, config }
  const finding = {
    problem: 'crash-loop',
    object: text,
    detail: text,
    fix: text,
    lastLines: many(text),
    title: text,
    relevance: 'likely',
    message: text,
    quotes: [text],
    affected: many(`${text}: ${text}`),
    evidence,
  }
  const facts = { plan: { ...factsWith('').plan!, clusterName: text, nodeImage: text, kindVersion: text } }
  return [
    renderFailure(diagnosis, [], facts),
    renderCluster(
      {
        headline: 'Problems.',
        checked: [text],
        failedStep: { name: text },
        failedTests: many({ name: text, file: text, message: text }),
        findings: [...many(finding), ...many({ ...finding, relevance: 'background' })],
      },
      facts,
    ),
  ]
}

test('hostile text in every field stays text', () => {
  for (const summary of filledWith(HOSTILE, 1)) {
    expect(summary).toContain('<img')
    expect(foreignText(summary)).not.toMatch(MARKUP)
  }
})

test('a summary stays far below 1 MiB', () => {
  for (const summary of filledWith(`${'語 < '.repeat(200)}\n`.repeat(40), 40)) {
    expect(Buffer.byteLength(summary)).toBeLessThan(300 * 1024)
    expect(summary).toContain('**Node image:**')
  }
})

test("an annotation fits the runner's limit with its fix and link", () => {
  const long = 'x'.repeat(9000)
  const text = annotationText({ ...DIAGNOSIS, title: long, detail: long, fix: long, config: { file: long, line: 1 } })
  expect(text.length).toBeLessThan(4000)
  expect(text).toMatch(/\nFix: x.*\nhttps:.*#bad-feature-gate$/)
})
