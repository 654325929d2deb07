// The reports here are written after each producer's own, with only what the reader needs.
import { Readable } from 'node:stream'
import { describe, expect, test } from '@jest/globals'
import { formatOf, readReport } from '../../../src/job/reports/read.ts'
import { Results } from '../../../src/job/reports/results.ts'

const PERIOD = { from: Date.parse('2026-03-01T10:00:00Z'), to: Date.parse('2026-03-01T10:10:00Z') }
const at = (clock: string) => `2026-03-01T10:${clock}.000Z`

async function read(...reports: string[]) {
  const results = new Results()
  for (const text of reports) {
    const chunks = Readable.from(text.match(/[^]{1,7}/g) ?? [])
    for (const attempt of await readReport(formatOf(text)!, chunks, PERIOD)) results.add(attempt)
  }
  return JSON.parse(JSON.stringify(results.tests))
}

const outcomes = async (...reports: string[]) =>
  (await read(...reports)).map(({ name, outcome }: Record<string, string>) => `${name} ${outcome}`)

const suite = (attributes: string, cases: string) =>
  `<testsuites><testsuite ${attributes}>${cases}</testsuite></testsuites>`
const property = (name: string, value: string) => `<properties><property name="${name}" value="${value}"/></properties>`
const ginkgo = (cases: string) => suite('name="Shop"', property('SuiteSucceeded', 'false') + cases)
const gotestsum = (cases: string) =>
  suite(`name="example.com/shop/e2e" timestamp="${at('00:01')}"`, property('go.version', 'go1.25') + cases)

function goTest(...events: [clock: string, action: string, test?: string, more?: object][]) {
  const line = ([clock, Action, Test, more]: (typeof events)[number]) =>
    JSON.stringify({ Time: at(clock), Action, Package: 'example.com/shop/e2e', Test, ...more })
  return `go: downloading example.com/lib v1.0.0\n${events.map(line).join('\n')}\n`
}

describe('times', () => {
  const spec = (clock: string) =>
    ginkgo(`<testcase name="[It] Cart adds [slow]" classname="Shop" time="4">
      <failure message="no cart">[FAILED] no cart&#xA;In [It] at: /src/e2e/cart_test.go:31 @ 03/01/26 ${clock}</failure>
      <system-err>&gt; Enter [BeforeEach] Cart - /src/e2e/cart_test.go:9 @ 03/01/26 ${clock}&#xA;</system-err></testcase>`)

  test.each(['10:02:00', '15:32:00', '02:02:00.0'])(
    "Ginkgo's local %s is in the zone that fits the job",
    async (clock) => {
      expect(await read(spec(clock))).toEqual([
        {
          ...{ name: 'Cart adds [slow]', suite: 'Shop', outcome: 'failed', message: 'no cart' },
          ...{ start: at('02:00'), end: at('02:04'), durationMs: 4000, file: '/src/e2e/cart_test.go', line: 31 },
        },
      ])
    },
  )

  test('a local time that no zone puts in the job is unknown', async () => {
    expect((await read(spec('10:12:00')))[0].start).toBeUndefined()
  })

  test.each([
    [
      'go-junit-report and bats',
      suite(`name="a" timestamp="${at('09:00')}"`, '<testcase name="t" time="1"/>'),
      undefined,
    ],
    ['gotestsum', gotestsum('<testcase name="t" time="1"/>'), undefined],
    ['pytest', suite('name="pytest" timestamp="2026-03-01T05:01:00-05:00"', '<testcase name="t"/>'), at('01:00')],
    [
      'Jest',
      '<testsuites name="jest tests"><testsuite timestamp="2026-03-01T10:01:00"><testcase name="t"/></testsuite></testsuites>',
      at('01:00'),
    ],
  ])("the suite's timestamp of %s is no test's start", async (_, report, notBefore) => {
    const [found] = await read(report)
    expect([found.start, found.end, found.notBefore]).toEqual([undefined, undefined, notBefore])
  })

  test.each([
    ['9', at('01:05')],
    ['6', at('01:00')],
  ])(
    'in a pytest run of %s s, a test begins after those before it, unless they overlapped',
    async (time, notBefore) => {
      const cases = '<testcase name="a" time="5"/><testcase name="b" time="3"/>'
      const [, second] = await read(suite(`name="pytest" time="${time}" timestamp="${at('01:00')}"`, cases))
      expect([second.start, second.notBefore]).toEqual([undefined, notBefore])
    },
  )

  test('a parallel Go test starts when it continues, and ends before its parent reports it', async () => {
    const report = goTest(
      ['00:01', 'run', 'TestA'],
      ['00:01', 'pause', 'TestA'],
      ['00:20', 'cont', 'TestA'],
      ['00:22', 'cont', 'TestA'],
      ['00:50', 'pass', 'TestA', { Elapsed: 5 }],
    )
    expect(await read(report)).toMatchObject([{ start: at('00:20'), end: at('00:25') }])
  })
})

describe('steps are folded into their test', () => {
  const steps = (more: string) => `<testcase classname="" name="step 0-apply" time="1" ${more}/>
    <testcase classname="" name="step 1-assert" time="2" ${more}><failure message="not ready"/></testcase>`

  test("chainsaw's, without the whole run's start, and as one with its JSON", async () => {
    const junit = suite(
      `name="scale" package="e2e/scale" time="3" timestamp="${at('00:01')}"`,
      property('namespace', 'cs-ox') + steps(''),
    )
    const failed = {
      name: 'scale',
      suite: 'e2e/scale',
      outcome: 'failed',
      message: 'not ready',
      namespace: 'cs-ox',
      durationMs: 3000,
    }
    expect(await read(junit)).toEqual([failed])
    const times = { startTime: at('04:00'), endTime: at('04:03') }
    const json = JSON.stringify({
      ...times,
      tests: [{ basePath: 'e2e/scale', name: 'scale', status: 'failed', ...times }],
    })
    expect(await read(json, junit)).toEqual([{ ...failed, start: at('04:00'), end: at('04:03') }])
  })

  test("kuttl's", async () => {
    const report = suite(
      'name="e2e"',
      `<testsuite name="scale" time="3">${steps(`assertions="1" timestamp="${at('04:00')}"`)}</testsuite>`,
    )
    expect(await read(report)).toMatchObject([
      { name: 'scale', outcome: 'failed', start: at('04:00'), end: at('04:03') },
    ])
  })
})

describe('retries', () => {
  const [failed, passed] = ['<testcase name="t"><failure message="no"/></testcase>', '<testcase name="t"/>']
  const retried = '<testcase name="t"><system-err>Attempt #1 Failed.  Retrying ↺</system-err></testcase>'

  test.each([
    ['gotestsum', [gotestsum(failed + passed)], ['t flaky']],
    ['Surefire', [suite('', '<testcase name="t"><flakyFailure message="no"/></testcase>')], ['t flaky']],
    ['Surefire, in vain', [suite('', '<testcase name="t"><failure/><rerunFailure/></testcase>')], ['t failed']],
    ['pytest', [suite('name="pytest"', passed + passed)], ['t flaky']],
    ['pytest, in vain', [suite('name="pytest"', passed + failed)], ['t failed']],
    ['Ginkgo', [ginkgo(retried)], ['t flaky']],
    ['a second run', [suite('', failed), suite('', passed)], ['t flaky']],
    ['a second run that fails', [suite('', passed), suite('', failed)], ['t failed']],
    [
      'a second run of other tests',
      [suite('', failed), suite('', '<testcase name="t"><skipped/></testcase>')],
      ['t failed'],
    ],
    ['two specs of one name, which are none', [ginkgo(failed + passed)], ['t failed', 't passed']],
    ['two suites, which are none', [suite('name="a"', failed), suite('name="b"', passed)], ['t failed', 't passed']],
  ])('%s', async (_, reports, expected) => {
    expect(await outcomes(...reports)).toEqual(expected)
  })
})

test("a spec counts once in Ginkgo's two reports, and the Go test that starts the suite not at all", async () => {
  const spec = { ContainerHierarchyTexts: ['Cart'], LeafNodeType: 'It', StartTime: at('02:00'), EndTime: at('02:04') }
  const Failure = { Message: 'no cart ↺ é 🛒', Location: { FileName: '/src/cart_test.go', LineNumber: 31 } }
  const SpecReports = [
    { LeafNodeType: 'BeforeSuite', State: 'passed' },
    { ...spec, LeafNodeText: 'adds', LeafNodeLabels: ['slow'], State: 'timedout', Failure },
    { ...spec, LeafNodeText: 'empties', State: 'passed', NumAttempts: 2 },
    { ...spec, LeafNodeText: 'holds', State: 'passed', NumAttempts: 2, MaxMustPassRepeatedly: 2 },
  ]
  const reports = [
    JSON.stringify([{ SuitePath: '/src', SuiteDescription: 'Shop', SpecReports }]),
    ginkgo(
      '<testcase name="[BeforeSuite]"/><testcase name="[It] Cart adds [slow]" classname="Shop"><failure/></testcase>',
    ),
    goTest(
      ['00:01', 'run', 'TestE2E'],
      ['00:01', 'output', 'TestE2E', { Output: 'Running Suite: Shop - /src\n' }],
      ['03:00', 'fail', 'TestE2E'],
    ),
  ]
  expect(await outcomes(...reports)).toEqual(['Cart adds [slow] failed', 'Cart empties flaky', 'Cart holds passed'])
  expect((await read(...reports))[0]).toMatchObject({ message: 'no cart ↺ é 🛒', line: 31, start: at('02:00') })
})

describe('go test', () => {
  const printing = (test: string | undefined, Output: string) =>
    ['00:02', 'output', test, { Output }] as [string, string, string, object]

  test('a failed subtest stands for its parent, with the failure and not what clean-up logged', async () => {
    const report = goTest(
      ['00:01', 'run', 'TestCart'],
      ['00:01', 'run', 'TestCart/add'],
      printing(
        'TestCart/add',
        '    cart_test.go:12: creating\n    cart_test.go:20: \n        \tError Trace:\t/src/cart_test.go:20\n',
      ),
      printing(
        'TestCart/add',
        '        \tError:      \tShould be true\n        \tTest:       \tTestCart/add\n    cart_test.go:8: deleting\n',
      ),
      ['00:03', 'fail', 'TestCart/add'],
      ['00:03', 'fail', 'TestCart'],
      ['00:03', 'fail'],
    )
    const twice = gotestsum('<testcase name="TestCart/add"><failure message="Failed"/></testcase>')
    expect(await read(report, twice)).toMatchObject([
      { name: 'TestCart/add', message: 'Should be true', file: 'cart_test.go', line: 20 },
    ])
  })

  test('where no line sounds like the failure, all are the message and none is the place', async () => {
    const output = printing('TestA', '    a_test.go:7: 3 apples\n    a_test.go:5: deleting\n')
    const [found] = await read(goTest(['00:01', 'run', 'TestA'], output, ['00:03', 'fail', 'TestA']))
    expect([found.message, found.line]).toEqual([expect.stringMatching(/3 apples\n.*deleting/), undefined])
  })

  test('a timeout fails the test that was running', async () => {
    const panic =
      'panic: test timed out after 1m0s\n\t/usr/local/go/src/testing/testing.go:2484 +0x394\n\t/src/cart_test.go:40 +0x1d\n'
    const report = goTest(
      ['00:01', 'run', 'TestWaits'],
      ['00:01', 'pause', 'TestWaits'],
      ['00:01', 'run', 'TestHangs'],
      printing('TestHangs', panic),
      ['01:01', 'fail'],
    )
    expect(await read(report)).toMatchObject([
      { name: 'TestHangs', message: 'panic: test timed out after 1m0s', line: 40, end: at('01:01') },
    ])
  })

  test('a package that does not compile is the failure', async () => {
    const build = JSON.stringify({
      ImportPath: 'p [p.test]',
      Action: 'build-output',
      Output: './a_test.go:3:1: undefined: x\n',
    })
    const report = `${build}\n${goTest(['00:01', 'fail', undefined, { FailedBuild: 'p [p.test]' }])}`
    expect(await read(report)).toMatchObject([
      { name: 'example.com/shop/e2e', message: './a_test.go:3:1: undefined: x' },
    ])
  })
})

test.each([
  [
    'pytest',
    'tests/test_cart.py:25: in test_add\n    add()\nshop/cart.py:9: in add\n.venv/lib/site-packages/x/test_y.py:3: OSError',
    'tests/test_cart.py',
    25,
  ],
  [
    'Jest',
    'Error: no\n    at add (C:\\w\\lib\\cart.js:2:9)\n    at Object.test (C:\\w\\cart.test.js:14:11)',
    'C:/w/cart.test.js',
    14,
  ],
  ['Vitest', 'AssertionError: no\n ❯ test/cart.spec.ts:5:3', 'test/cart.spec.ts', 5],
  [
    'Surefire',
    'no\n\tat org.junit.Assert.fail(Assert.java:89)\n\tat shop.CartIT$1.add(CartIT.java:32)',
    'shop/CartIT.java',
    32,
  ],
  [
    'bats',
    "(from function `up' in file test/lib.bash, line 3,\n in test file test/cart.bats, line 7)",
    'test/cart.bats',
    7,
  ],
])("the place is the test's own line in a failure of %s", async (_, body, file, line) => {
  expect(await read(suite('', `<testcase name="t"><failure><![CDATA[${body}]]></failure></testcase>`))).toMatchObject([
    { file, line },
  ])
})

test('past the limit on tests, failures and their retries still count', async () => {
  const many = Array.from({ length: 6000 }, (_, index) => `<testcase name="p${index}"/>`).join('')
  const failed = (name: string) => `<testcase name="${name}"><failure/></testcase>`
  const text = suite('', `${many}${failed('a')}${failed('b')}<testcase name="a"/>`)
  const tests = await readReport('junit', Readable.from([text]), PERIOD)
  expect(tests.slice(5000)).toMatchObject([
    { name: 'a', outcome: 'flaky' },
    { name: 'b', outcome: 'failed' },
  ])
})

describe('bad reports', () => {
  test.each([
    ['<testsuite><testcase name="t"/>', 'cut off'],
    ['<testsuite name="a', 'cut off'],
    [goTest(['00:01', 'run', 'TestA'], ['00:02', 'pass', 'TestA']).slice(0, -9), 'cut off'],
    ['<testsuite><testcase name="t"></testsuite>', '<testcase> is never closed'],
    [`<testsuite>${'<a>'.repeat(200)}`, 'nested more than 100 deep'],
    ['[{"SuitePath": "/src", "SpecReports": [hunter2', 'it is cut off, or is not JSON'],
    ['{"startTime": "", "tests": [{"name": {}}]}', 'wrong type'],
  ])('%s is refused', async (report, reason) => {
    await expect(read(report)).rejects.toThrow(reason)
  })

  test('entities are not expanded', async () => {
    const doctype = '<!DOCTYPE a [<!ENTITY many "lol lol"><!ENTITY file SYSTEM "secret.txt">]>'
    const report = doctype + suite('', '<testcase name="&many; &amp;"><failure>&file;</failure></testcase>')
    expect(await read(report)).toMatchObject([{ name: '&many; &', message: '&file;' }])
  })

  test.each(['<project><testsuite/></project>', '{"name": "a", "tests": []}', '{"Action": "s3:GetObject"}', ''])(
    '%p is no report',
    (text) => {
      expect(formatOf(text)).toBeUndefined()
    },
  )
})

test.each([
  ['TimeoutError: timed out', true],
  ['assert 504 == 200', true],
  ['Get http://api/carts: context deadline exceeded (Client.Timeout exceeded while awaiting headers)', true],
  ['Timed out after 30.001s. Expected 1 to equal 2', undefined],
  ['Timed out after 30.504s.', undefined],
  ['timed out waiting for the condition', undefined],
])('a call that got no answer is told from a poll that gave up: %s', async (message, gotNoAnswer) => {
  const [failed] = await read(suite('name="e2e"', `<testcase name="a"><failure message="${message}"/></testcase>`))
  expect(failed.gotNoAnswer).toBe(gotNoAnswer)
})
