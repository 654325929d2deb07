// What a JUnit report says of each test. Its producers differ, above all in what their timestamps mean.
import type { TestResult } from '../../model/job.ts'
import { type Failure, goFailure, isGoOutput, messageFrom, placeIn } from './failure.ts'
import { type Case, type Child, readCases, type Suite } from './junit-xml.ts'
import { Pytest } from './pytest.ts'
import { type Attempt, ginkgoSuiteIn, type Results } from './results.ts'
import { after, type Period, timeOf } from './times.ts'

const GINKGO_START = /^\s*> Enter \[.* @ (\d\d)\/(\d\d)\/(\d\d) (\d\d:\d\d:[\d.]+)$/m
const GINKGO_PLACE = /(?:^In \[.+\] at: |^(?=\S+$))(\S.*?\.go):(\d+)/m
const GINKGO_RETRY = /^\s*Attempt #\d+ Failed\./m

function childOf({ children }: Case, ...names: string[]): Child | undefined {
  return children.find(({ name }) => names.includes(name))
}

function outcomeOf(found: Case): TestResult['outcome'] {
  if (childOf(found, 'failure', 'error')) return 'failed'
  if (childOf(found, 'skipped')) return 'skipped'
  return childOf(found, 'flakyFailure', 'flakyError') ? 'flaky' : 'passed'
}

function failureChild(found: Case): Child | undefined {
  return childOf(found, 'failure', 'error', 'flakyFailure', 'flakyError')
}

/** Surefire writes 1,234.5 for a long test. */
function durationOf(seconds: string | undefined): number | undefined {
  const duration = Math.round(parseFloat(seconds?.replace(/,(?=.*\.)/g, '') ?? '') * 1000)
  return duration >= 0 ? duration : undefined
}

function failureOf(found: Case): Failure {
  const { attributes, text } = failureChild(found) ?? {}
  if (!attributes || text === undefined) return {}
  const output = text.trim() ? text : (childOf(found, 'system-out')?.text ?? '')
  // Go's converters give every failure this message.
  if (attributes.message === 'Failed' || (!attributes.message && isGoOutput(output))) return goFailure(output)
  const place = placeIn(text)
  // Without a stack trace, the body is the reason, and the attribute at most a heading.
  const isBodyNeeded = !attributes.message || !(place || text.includes(attributes.message))
  const message = isBodyNeeded ? `${attributes.message ?? ''}\n${text}` : attributes.message
  return { message: messageFrom(message ?? ''), file: found.attributes.file, ...place }
}

/** What holds for any producer. A suite's timestamp may be its start, its end or neither, so it is not used. */
function plainTest(found: Case, period: Period): Attempt {
  const { name = '', classname, time, timestamp } = found.attributes
  const start = timeOf(timestamp, period)
  const durationMs = durationOf(time)
  const suite = classname || found.suite.attributes.name
  const end = after(start, durationMs)
  return { name: name.trim(), suite, outcome: outcomeOf(found), start, end, durationMs, ...failureOf(found) }
}

function ginkgoSpec(found: Case, test: Attempt, period: Period): Attempt {
  const timeline = childOf(found, 'system-err')?.text ?? ''
  const failure = failureChild(found)
  const [, month, day, year, clock] = GINKGO_START.exec(timeline) ?? []
  const [, file, line] = GINKGO_PLACE.exec(failure?.text ?? '') ?? []
  const start = clock && timeOf(`20${year}-${month}-${day}T${clock}`, period)
  return {
    ...test,
    name: test.name.replace(/^\[It\] /, ''),
    outcome: test.outcome === 'passed' && GINKGO_RETRY.test(timeline) ? 'flaky' : test.outcome,
    message: failure && messageFrom(failure.attributes.message || failure.text),
    start,
    end: after(start, test.durationMs),
    notBefore: start ? undefined : timeOf(found.suite.attributes.timestamp, period),
    ...(file && { file, line: Number(line) }),
  }
}

/** gotestsum reports a package that failed by itself as `TestMain`, and may shorten `classname`. */
function goTest(found: Case, test: Attempt): Attempt {
  const suite = found.suite.attributes.name ?? ''
  const name = found.attributes.classname === '' && test.name === 'TestMain' ? suite : test.name
  return { ...test, name, suite, startsSuite: ginkgoSuiteIn(failureChild(found)?.text ?? '') }
}

/** chainsaw and kuttl can write a suite for each test, and a case for each of its steps. */
function isStep({ attributes, suite }: Case): boolean {
  const isChainsaw = suite.properties.has('namespace') && suite.attributes.package !== undefined
  return (
    isChainsaw ||
    (suite.parent !== undefined && /^(?:setup$|step \d)/.test(attributes.name ?? '') && 'assertions' in attributes)
  )
}

function withStep({ attributes, properties, parent }: Suite, soFar: Attempt | undefined, step: Attempt): Attempt {
  if (soFar?.outcome === 'failed') return soFar
  const start = soFar?.start ?? step.start
  const durationMs = durationOf(attributes.time)
  const test = { name: attributes.name ?? '', suite: attributes.package ?? parent, start, durationMs }
  return { ...step, ...test, end: after(start, durationMs), namespace: properties.get('namespace') || undefined }
}

export async function readJunit(chunks: AsyncIterable<string>, results: Results, period: Period): Promise<void> {
  const stepped = new Map<Suite, Attempt>()
  const pytest = new Pytest(results, period)
  await readCases(chunks, (found) => {
    const { suite } = found
    const { name, timestamp } = suite.attributes
    if (found.children.length === 0 && !results.wantsPassed(found.attributes.name ?? '')) return
    const test = plainTest(found, period)
    if (suite.properties.has('SuiteSucceeded')) {
      const isPassedSetUp = /^\[\w*(?:Suite|Cleanup)[^\]]*\]/.test(test.name) && test.outcome !== 'failed'
      if (!isPassedSetUp) results.addAsNewTest(ginkgoSpec(found, test, period))
    } else if (suite.properties.has('go.version')) {
      results.add(goTest(found, test))
    } else if (isStep(found)) {
      stepped.set(suite, withStep(suite, stepped.get(suite), test))
    } else if (suite.report === 'jest tests') {
      results.addAsNewTest({ ...test, suite: name, notBefore: timeOf(timestamp && `${timestamp}Z`) })
    } else if (name === 'pytest') {
      pytest.add(suite, test)
    } else {
      results.add(test)
    }
  })
  for (const test of stepped.values()) results.add(test)
  pytest.finish()
}
