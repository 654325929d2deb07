import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import ts from 'typescript'
import { CAUSES } from '../../../src/diagnosis/causes/index.ts'
import { cleanLine, MAX_LINE_LENGTH } from '../../../src/logs/clean.ts'
import { prefixRemover } from '../../../src/logs/prefix.ts'
import { parseMessage } from '../../../src/logs/message.ts'
import { PhraseIndex } from '../../../src/diagnosis/phrase-index.ts'
import { analyse, journal, klog } from './logs.ts'

const SEEDED = { seed: 20260412, numRuns: 300 }
const PHRASES = Object.values(CAUSES).flatMap(({ signals = [] }) => signals.flatMap(({ phrases }) => phrases))
const PREFIXES = [
  klog('F', ''),
  klog('E', '"command failed" err=<'),
  journal('kubelet', ''),
  'ERROR: ',
  'command "docker ',
  '2026-04-12T08:15:30.1Z stderr F ',
  '\x1b[',
  '\r',
]
const line = fc
  .array(fc.oneof(fc.constantFrom(...PHRASES), fc.constantFrom(...PREFIXES), fc.string({ unit: 'binary' })), {
    maxLength: 6,
  })
  .map((parts) => parts.join(''))

test.each([
  ['colour codes and CRLF', '\x1b[0;1;31mit broke\x1b[0m\r'],
  ['an Actions timestamp after a BOM', '\ufeff2026-04-12T08:15:30.1234567Z it broke'],
  ['an annotation', '2026-04-12T08:15:30.1234567Z ##[error]it broke'],
  ["gh's columns", 'e2e (1.33)\tCreate cluster\t2026-04-12T08:15:30.1234567Z | it broke'],
  ['no-break spaces', 'it\u00a0broke'],
  ["act's margin", '[CI/e2e]   | it broke'],
  ["a spinner's earlier frames", '\r⠈⠁ it works\r⠈⠑ it works\rit broke'],
])('cleans away %s', (_, raw) => {
  expect(cleanLine(raw)).toBe('it broke')
})

test("keeps a container log's timestamp, and cuts a long line", () => {
  expect(cleanLine('2026-04-12T08:15:30.1Z stderr F hello')).toBe('2026-04-12T08:15:30.1Z stderr F hello')
  expect(cleanLine('a'.repeat(1e6))).toHaveLength(MAX_LINE_LENGTH)
})

test('the phrase index finds what a plain search finds', () => {
  const unique = [...new Set(PHRASES)]
  const index = new PhraseIndex(unique.map((phrase) => [phrase, phrase]))
  const text = fc
    .array(fc.oneof(fc.constantFrom(...unique), fc.string()), { maxLength: 5 })
    .map((parts) => parts.join(''))
  fc.assert(
    fc.property(fc.mixedCase(text), (text) => {
      expect([...index.find(text)].sort()).toEqual(
        unique.filter((phrase) => text.toLowerCase().includes(phrase.toLowerCase())).sort(),
      )
    }),
    SEEDED,
  )
})

test('any lines in any file give a whole diagnosis', () => {
  const path = fc.constantFrom(
    'create.log',
    'n/kubelet.log',
    'n/serial.log',
    'n/pods/kube-system_etcd-n_1/etcd/0.log',
    'docker-info.txt',
    'n/pods/x',
    '',
  )
  fc.assert(
    fc.property(
      fc.dictionary(
        path,
        fc.array(line).map((lines) => lines.join('\n')),
      ),
      (logs) => {
        const analysis = analyse(logs)
        const { cause, detail, evidence } = analysis.conclude()
        expect([...Object.keys(CAUSES), 'none']).toContain(cause)
        expect(detail).toMatch(/\.$/)
        for (const { file, line } of evidence) expect(logs[file]?.split('\n')[line - 1]).toBeTruthy()
        expect(analysis.hopeless()?.cause).not.toBe('none')
      },
    ),
    SEEDED,
  )
})

function patternsIn(file: string): string[] {
  const found: string[] = []
  const visit = (node: ts.Node): void => {
    if (ts.isRegularExpressionLiteral(node)) found.push(node.text)
    if (ts.isNewExpression(node) && node.expression.getText() === 'RegExp') found.push('(built at run time)*')
    node.forEachChild(visit)
  }
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true))
  return found
}

// Such a pattern does a bounded amount of work at each position, so it is linear in the length of the line.
test('no pattern repeats without a bound, or repeats a group', () => {
  const files = ['src/diagnosis', 'src/logs', 'src/artifact/read'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  // These build their patterns from parts, and try them only at the start of a line. The next tests cover them.
  const patterns = files
    .filter((file) => file.endsWith('.ts') && !/logs.(prefix|message)/.test(file))
    .flatMap(patternsIn)
  const structure = (pattern: string): string => pattern.replace(/\\./g, 'x').replace(/\[[^\]]*\]/g, 'x')
  expect(patterns.length).toBeGreaterThan(100)
  expect(patterns.filter((pattern) => /[*+]|,\}|\)\{/.test(structure(pattern)))).toEqual([])
})

test.each(['1', '1 ', '1:', '[a] ', 'a.b ', 'ERROR ', 'a="', ' '])(
  'a long run of "%s" keeps its end as the message',
  (part) => {
    const line = `${part.repeat(4000)}the end`
    expect(parseMessage(line).message).toMatch(/the end$/)
  },
)

test.each(['1', '1 ', '1:', '1s', 'Mon ', '[1', ' ', '12:00:00 Z'])('a long run of "%s" is no prefix', (part) => {
  const withoutPrefix = prefixRemover()
  withoutPrefix('step 1 2 3 4 5 6 7 8 | Creating cluster "ci" ...')
  const line = `step ${part.repeat(MAX_LINE_LENGTH / part.length)}`
  expect(withoutPrefix(line)).toBe(line)
  expect(withoutPrefix(line.slice(5)).length).toBeGreaterThan(MAX_LINE_LENGTH - 100)
})
