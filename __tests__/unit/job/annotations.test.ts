import { expect, test } from '@jest/globals'
import { clusterAnnotations } from '../../../src/report/summary/cluster-annotations.ts'

const long = 'word '.repeat(5000)
const finding = (file?: string, relevance = 'likely') => ({
  ...{ relevance, title: long, object: 'pod default/web', message: long, detail: long, fix: long },
  source: file && { file, line: 1 },
})

test("many failures stay within GitHub's limits, with the most useful first and one to a line", () => {
  const findings = [finding(), finding(), finding('a.yaml'), finding('a.yaml'), finding('b.yaml', 'background')]
  const failedTests = Array.from({ length: 50 }, (_, line) => ({
    name: long,
    message: long,
    source: { file: 't.py', line },
  }))
  const annotations = clusterAnnotations({ findings, failedTests: [{ name: 'nowhere' }, ...failedTests] } as never)
  const places = annotations.map(({ place }) => place && `${place.file}:${place.line}`)
  expect(places).toEqual([undefined, 't.py:0', 't.py:1', 't.py:2', 'a.yaml:1', 't.py:3', 't.py:4'])
  expect(Math.max(...annotations.map(({ text }) => text.length))).toBeLessThan(4096)
})
