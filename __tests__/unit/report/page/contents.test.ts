import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Excerpt } from '../../../../src/report/page/excerpt.ts'
import { keepLogs, MAX_LOG_BYTES } from '../../../../src/report/page/logs.ts'
import type { PageData, Stretch } from '../../../../src/report/page/model.ts'
import { MARKER } from '../../../../src/logs/markers.ts'
import { timeOfLine } from '../../../../src/logs/parse.ts'
import { analyseAndReport } from '../../../../src/flow/report-cluster.ts'
import { reportFailure, reportInterrupted, reportRecovery } from '../../../../src/report/report.ts'
import { diagnoseCommand } from '../../../../src/cli/diagnose.ts'
import { redactor } from '../../../../src/redact/redact.ts'
import { busyJob, second } from '../../../support/busy-job.ts'
import { fileOf, folderOf } from '../../cli/inputs.ts'
import { DIAGNOSIS, madeUp, privateKey } from '../samples.ts'

const EXPORTS = '__tests__/fixtures/exports'
const PORT_IN_USE = readFileSync(`${EXPORTS}/port-in-use--docker/create.log`, 'utf8')

function opened(file: string) {
  const html = readFileSync(file, 'utf8')
  const [data, ...logs] = [...html.matchAll(/<script type="application\/json"[^>]*>([^<]*)/g)].map(([, json]) => json)
  const page = JSON.parse(data) as PageData
  const lineOf = (file: string, line: number) =>
    (JSON.parse(logs[page.logs.findIndex((log) => log.file === file)]) as Stretch[])
      .map(({ first, lines }) => lines[line - first])
      .find(Boolean)
  return { ...page, html, lineOf }
}

async function pageOf(input: string) {
  const file = join(folderOf({}), 'page.html')
  await diagnoseCommand(input, false, file)
  return opened(file)
}

test('a raw export is redacted, and a file that is not known to be safe stays out', async () => {
  const [inError, inLog, coloured, inName, inOther] = Array.from({ length: 5 }, () => madeUp())
  const key = privateKey()
  const { html, cards } = await pageOf(
    folderOf({
      'create.log': PORT_IN_USE.replace(/already in use/, `$& password=${inError}`),
      'kind-worker/kubelet.log': `DB_PASSWORD=${inLog}\npass\x1b[1mword=\x1b[0m${coloured}\nstill here\n${key.pem}`,
      [`kind-worker/pods/shop_web_1/password=${inName}/0.log`]: 'started\n',
      'kind-worker/dump.log': `${inOther}\n`,
    }),
  )
  expect(JSON.stringify(cards[0].evidence)).toContain('password=***')
  expect(html).toContain('still here')
  for (const secret of [inError, inLog, coloured, inName, inOther, ...key.body]) expect(html).not.toContain(secret)
})

test('wherever a log is cut, no part of a key is left and no line moves', () => {
  const redaction = { redact: redactor([]), isDone: false }
  const key = ['-----BEGIN PRIVATE KEY-----', ...Array(50).fill('plain words of a key'), '-----END PRIVATE KEY-----']
  const sizes = [fc.nat(700), fc.integer({ min: 1, max: 700 }), fc.integer({ min: 100, max: 20_000 })] as const
  const property = fc.property(...sizes, (keyAt, cited, allowance) => {
    const lines = Array.from({ length: 700 }, (_, n) => `line ${n}${n % 10 ? '' : ' x'.repeat(1000)}`).toSpliced(
      keyAt,
      0,
      ...key,
    )
    const excerpt = new Excerpt(
      { allowance, cited: [cited], isDuringFailure: (line) => /^line 3\d\d\b/.test(line) },
      redaction,
    )
    for (const line of lines) excerpt.read(line)
    const kept = new Map(excerpt.stretches().flatMap(({ first, lines }) => lines.map((text, n) => [first + n, text])))
    expect([kept.has(cited), kept.has(lines.length)]).toEqual([true, true])
    expect([...kept].filter(([at, text]) => !key.includes(lines[at - 1]) && text !== lines[at - 1])).toEqual([])
    expect([...kept.values()].join()).not.toContain('plain words')
  })
  fc.assert(property, { seed: 1, numRuns: 30 })
})

test('the evidence in recorded exports leads to the right lines', async () => {
  let checked = 0
  for (const name of readdirSync(EXPORTS).filter((_, index) => index % 3 === 0)) {
    const { cards, lineOf } = await pageOf(join(EXPORTS, name))
    for (const { file, line } of cards.flatMap(({ evidence }) => evidence).filter(({ file }) => /\.log$/.test(file))) {
      const original = readFileSync(join(EXPORTS, name, file), 'utf8').split('\n')[line - 1]
      expect(lineOf(file, line).slice(0, 60)).toBe(original.replaceAll(/\x1b\[[\d;]*m|\r/g, '').slice(0, 60)) // eslint-disable-line no-control-regex
      checked++
    }
  }
  expect(checked).toBeGreaterThan(7)
})

test("a cited line of a node's inspect.json is in the page", async () => {
  const { cards, lineOf } = await pageOf(join(EXPORTS, 'out-of-memory--small-node'))
  const [{ file, line }] = cards[0].evidence
  expect(lineOf(file, line)).toContain('"OOMKilled": true')
})

test('each creation of a log has its own stages, and those of another job stay out', async () => {
  const ofJob = (job: string, text: string) => text.replace(/^(?=.)/gm, `${job}\tRun\t2026-12-25T10:00:00.0000000Z `)
  const other = readFileSync(`${EXPORTS}/none--single-node/create.log`, 'utf8')
  const log =
    ofJob('good', other) + ofJob('bad', `${PORT_IN_USE}${PORT_IN_USE}##[error]Process completed with exit code 1.\n`)
  const { creations } = await pageOf(fileOf(log))
  const stages = ['Ensuring node image: done', 'Preparing nodes: failed']
  expect(creations.map(({ stages }) => stages.map(({ name, outcome }) => `${name}: ${outcome}`))).toEqual([
    stages,
    stages,
  ])
})

test.each([
  ['Dec 31 23:59:59 node kubelet[1]: x', '2026-12-31T23:59:59.000Z'],
  ['Jan  1 00:00:01 node kubelet[1]: x', '2027-01-01T00:00:01.000Z'],
  ['E1231 23:59:58.500000 1 a.go:1] x', '2026-12-31T23:59:58.500Z'],
  ['2027-01-01T01:00:00.123456789+01:00 stdout F x', '2027-01-01T00:00:00.123Z'],
  ['Foo 31 23:59:59 x', null],
])('the time of %s', (line, time) => {
  expect(new Date(timeOfLine(line, Date.parse('2027-01-01T00:00:05Z')) ?? NaN).toJSON()).toBe(time)
})

test('--html replaces an earlier page and nothing else, and names what is wrong', async () => {
  const log = fileOf(PORT_IN_USE)
  const folder = folderOf({})
  await expect(diagnoseCommand(log, false, log)).rejects.toThrow('it exists and is not HTML; give --html another name')
  expect(readFileSync(log, 'utf8')).toBe(PORT_IN_USE)
  await expect(diagnoseCommand(log, false, folder)).rejects.toThrow(
    `Cannot write the page to ${folder}: it is a folder`,
  )
  await expect(diagnoseCommand(log, false, join(folder, 'a/b.html'))).rejects.toThrow('no such file or folder')
  await expect(diagnoseCommand(log, false, '')).rejects.toThrow('--html needs the name of a file')
  await diagnoseCommand(log, false, join(folder, 'b.html'))
  expect(await diagnoseCommand(log, true, join(folder, 'b.html'))).toBe(await diagnoseCommand(log, true))
})

/** A report whose artifact stays a folder. */
function reporting(files: Record<string, string>, secrets: string[] = []) {
  const seen = { warnings: [] as string[], files: [] as string[], summary: '' }
  const context = {
    log: { info() {}, error() {}, warn: (text: string) => seen.warnings.push(text) },
    publisher: {
      addToSummary: async (markdown: string) => void (seen.summary += markdown),
      keep: async ({ files }) => ((seen.files = files), { name: 'logs' }),
    },
    settings: { logs: 'on-failure', redact: [] },
    folder: folderOf(files),
    facts: {},
    secrets,
  }
  return { context, seen, page: () => opened(seen.files.find((file) => file.endsWith('/index.html'))) }
}

test('logs beyond the cap share it, and each cited line stays', async () => {
  const text = Array.from({ length: 200 }, (_, n) => `line ${n + 1} ${'"x'.repeat(n % 2 ? 20 : 1000)}\n`).join('')
  const paths = Array.from({ length: 60 }, (_, n) => `node/pods/shop_web-${n}_1/app/0.log`)
  const entries = paths.map((path) => ({ path, open: async () => Readable.from([Buffer.from(text)]) }))
  const interest = { cited: [{ file: paths[59], line: 60 }], unhealthy: new Set<string>() }
  const { logs, leftOut } = await keepLogs(entries, interest, { redact: redactor([]), isDone: true })
  const bytes = logs.reduce((sum, { json }) => sum + json.length, 0)
  expect(bytes).toBeLessThanOrEqual(MAX_LOG_BYTES)
  expect(bytes).toBeGreaterThan(MAX_LOG_BYTES * 0.9)
  expect(logs.length + leftOut).toBe(60)
  expect(leftOut).toBeLessThan(3)
  expect(logs.find(({ file }) => file === paths[59]).cited.get(60)).toMatch(/^line 60 /)
})

test("the failure's lines are kept before any other log's, however many they are", async () => {
  const logOf = (seconds: number) =>
    Array.from({ length: 8000 }, (_, n) => `${second(seconds + n / 10)} stdout F ${'x'.repeat(200)} ${n + 1}\n`).join(
      '',
    )
  const texts = {
    'node/pods/shop_web_1/app/0.log': logOf(0),
    ...Object.fromEntries(Array.from({ length: 11 }, (_, n) => [`node-${n}/kubelet.log`, logOf(1000)])),
  }
  const entries = Object.entries(texts).map(([path, text]) => ({
    path,
    open: async () => Readable.from([Buffer.from(text)]),
  }))
  const failedSpans = [{ from: Date.parse(second(100)), to: Date.parse(second(700)) }]
  const { logs } = await keepLogs(
    entries,
    { cited: [], unhealthy: new Set(), failedSpans },
    { redact: redactor([]), isDone: true },
  )
  const stretches = JSON.parse(logs.find(({ file }) => file.includes('web')).json.toString()) as Stretch[]
  expect(stretches.some(({ first, lines }) => first <= 1001 && first + lines.length > 7001)).toBe(true)
  expect(logs.filter(({ cutLines }) => cutLines > 0)).toHaveLength(12)
  expect(logs.reduce((sum, { json }) => sum + json.length, 0)).toBeLessThanOrEqual(MAX_LOG_BYTES)
})

test('a stage that never ended has failed, unless the step was stopped', async () => {
  const log = ' • Preparing nodes 📦   ...\n ✓ Preparing nodes 📦\n • Starting control-plane 🕹️  ...\n'
  for (const [report, outcome] of [
    [(context) => reportFailure(context, DIAGNOSIS, []), 'failed'],
    [(context) => reportInterrupted(context, DIAGNOSIS), 'unfinished'],
  ] as const) {
    const { context, page } = reporting({ 'create.log': log })
    await report(context)
    expect(page().creations[0].stages.map((stage) => stage.outcome)).toEqual(['done', outcome])
  }
})

test("a test without times of its own spans from its earliest start to its step's end, and keeps a private message out", async () => {
  const { 'cluster/state.json': state, ...files } = busyJob({})
  const { context, page } = reporting(files)
  const message = madeUp()
  const job = {
    steps: [{ name: 'e2e', outcome: 'failed', start: second(90), end: second(200) }],
    tests: [{ name: 'test_cart', outcome: 'failed', notBefore: second(100), message, isMessagePrivate: true }],
  }
  await analyseAndReport(context, { state: JSON.parse(state), job })
  const { rows, html } = page()
  expect(rows[1].span).toEqual({ from: Date.parse(second(100)), to: Date.parse(second(200)) + 999, isRough: true })
  expect(html).not.toContain(message)
})

test("a failed job's page has the cited line, without the job's secrets", async () => {
  const secret = madeUp()
  const { 'cluster/state.json': state, ...files } = busyJob({ panic: `panic: no ${secret}` })
  const { context, seen, page } = reporting(files, [secret])
  await analyseAndReport(context, { state: JSON.parse(state) })
  const { html, cards, lineOf } = page()
  const { file, line } = cards.flatMap(({ evidence }) => evidence)[0]
  expect(lineOf(file, line)).toContain('panic: no ***')
  expect(html).not.toContain(secret)
  expect(seen.summary).toContain('`index.html`')
})

test("a failed creation's page has the stages of each attempt", async () => {
  const { context, page } = reporting({ 'create.log': PORT_IN_USE, 'attempts/1/create.log': PORT_IN_USE })
  const attempts = [1, 2].map((number) => ({ number, durationMs: number * 1000, diagnosis: DIAGNOSIS }))
  await reportFailure(context, DIAGNOSIS, attempts)
  expect(page().cards).toMatchObject([{ title: DIAGNOSIS.title, evidence: DIAGNOSIS.evidence }])
  expect(page().creations.map(({ name }) => name)).toEqual([
    'Attempt 1: bad-feature-gate after 1 s',
    'Attempt 2: bad-feature-gate after 2 s',
  ])
})

test("after a retry, the failed attempt's last stage has failed, and its node has a row", async () => {
  const waiting = ` ✓ Preparing nodes 📦\n${MARKER.waiting}\n`
  const { context, page } = reporting({
    'create.log': waiting,
    'attempts/1/create.log': waiting,
    'attempts/1/kind-worker/kubelet.log': 'Dec 25 10:00:00 kind-worker kubelet[1]: starting\n',
  })
  await reportRecovery(context, [
    { number: 1, durationMs: 1000, diagnosis: DIAGNOSIS },
    { number: 2, durationMs: 2000 },
  ])
  expect(page().creations.map(({ stages }) => stages.at(-1).outcome)).toEqual(['failed', 'done'])
  expect(page().rows.map(({ name }) => name)).toEqual(['node attempts/1/kind-worker'])
})

test('a page that cannot be written costs a warning, and not the artifact', async () => {
  const { context, seen } = reporting({ 'create.log': PORT_IN_USE, 'index.html/kubelet.log': 'in the way\n' })
  await reportFailure(context, DIAGNOSIS, [])
  expect(seen.warnings).toEqual([expect.stringMatching(/^Could not add index.html to the logs: E/)])
  expect(seen.files).toContain(`${context.folder}-redacted/create.log`)
  expect(seen.summary).not.toContain('index.html')
})

test('a container starts after the events of that second that lead up to it', async () => {
  const { rows } = await pageOf('__tests__/fixtures/jobs/missing-column.zip')
  const history = rows.find(({ name }) => name.startsWith('pod shop-1/shop-api-')).moments.map(({ text }) => text)
  expect(history.slice(0, 6)).toEqual(
    [/^Created, /, /^Scheduled/, /^Pulled/, /^Created: /, /^migrate started/, /^Started/].map(expect.stringMatching),
  )
})
