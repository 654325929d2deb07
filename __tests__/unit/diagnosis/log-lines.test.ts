import { ContainerLines, type ContainerLine } from '../../../src/logs/envelope.ts'
import { parseLine, timeOfLine } from '../../../src/logs/parse.ts'
import { copyTest, podLogOf, podLogPath } from '../../../src/logs/pod-log.ts'

const AT = Date.parse('2026-03-04T05:06:07Z')
const SAID = 'cannot open "a": it is gone'

describe('a header', () => {
  test.each([
    ['PostgreSQL', '2026-03-04 05:06:07.000 GMT [1] FATAL:  ', 'fatal'],
    ['PostgreSQL, with a user', '2026-03-04 05:06:07.000 UTC [71] shop@orders ERROR:  ', 'error'],
    ['gunicorn', '[2026-03-04 06:06:07 +0100] [1] [ERROR] ', 'error'],
    ['nginx', '2026/03/04 05:06:07 [emerg] 1#1: ', 'fatal'],
    ['nginx, in a request', '2026/03/04 05:06:07 [error] 29#29: *5 ', 'error'],
    ['Redis', '1:M 04 Mar 2026 05:06:07.000 * ', 'info'],
    ['Redis, at its highest level', '1:C 04 Mar 2026 05:06:07.000 # ', undefined],
    ['Python', '2026-03-04 05:06:07,000 - worker - CRITICAL - ', 'fatal'],
    ['Celery', '[2026-03-04 05:06:07,000: ERROR/MainProcess] ', 'error'],
    ['Flask', '[2026-03-04 05:06:07,000] ERROR in app: ', 'error'],
    ['Loguru', '2026-03-04 05:06:07.000 | WARNING  | shop.db:connect:12 - ', 'warning'],
    ['Spring', '2026-03-04T05:06:07.000Z ERROR 1 --- [shop] [   main] o.s.boot.SpringApplication    : ', 'error'],
    ['Logback', '2026-03-04 05:06:07.000 [main] WARN  com.shop.Db - ', 'warning'],
    ['Quarkus', '2026-03-04 05:06:07,000 ERROR [io.qua.run.Application] (main) ', 'error'],
    ['Go', '2026/03/04 05:06:07 ', undefined],
    ['Go, with the caller', '2026/03/04 05:06:07 main.go:31: ', undefined],
    ['zap', '2026-03-04T05:06:07Z\terror\tsetup\tcmd/main.go:31\t', 'error'],
    ['klog', 'F0304 05:06:07.000000       1 main.go:31] ', 'fatal'],
    ['MySQL', '2026-03-04T05:06:07.000000Z 0 [ERROR] [MY-010119] [Server] ', 'error'],
    ['Ruby', 'E, [2026-03-04T05:06:07.000000 #1] ERROR -- : ', 'error'],
    ['Apache', '[Wed Mar 04 05:06:07.000000 2026] [core:crit] [pid 1:tid 1] ', 'fatal'],
    ['Envoy', '[2026-03-04 05:06:07.000][1][critical][main] [source/server/server.cc:41] ', 'fatal'],
    ['Rust', '[2026-03-04T05:06:07Z ERROR shop::db] ', 'error'],
    ['a level first', 'WARN [2026-03-04 05:06:07,000] ', 'warning'],
    ['the journal', 'Mar 04 05:06:07 a-worker kubelet[212]: E0304 05:06:07.100000     212 run.go:72] ', 'error'],
    ['the runtime', '2026-03-04T05:06:07.000000001Z stderr F ERROR:shop.db:', 'error'],
    ['the API server', '2026-03-04T05:06:07.000000001Z nginx: [emerg] ', 'fatal'],
    ['Bitnami', '2026-03-04T05:06:07Z stderr F postgresql 05:06:07.00 ERROR ==> ', 'error'],
  ])('of %s gives the time and the level, and is no part of the message', (_, header, level) => {
    expect(parseLine(header + SAID, AT)).toMatchObject({ time: AT, level, message: SAID })
  })

  test.each([
    '{"level":"error","ts":"2026-03-04T05:06:07Z","msg":"cannot open \\"a\\"","error":"it is gone"}',
    '{"level":50,"time":"2026-03-04T05:06:07Z","msg":"cannot open \\"a\\"","err":{"message":"it is gone"}}',
    'time="2026-03-04T05:06:07Z" level=error msg="cannot open \\"a\\"" error="it is gone" try=3',
  ])('of fields is read too: %s', (line) => {
    expect(parseLine(line)).toMatchObject({ time: AT, level: 'error', message: SAID })
  })

  test.each([
    [String.raw`a\tb\\c\u00e9`, 'a\tb\\cé'],
    [String.raw`a\x01b\\c`, String.raw`a\x01b\\c`],
  ])('of logfmt has %s decoded whole or not at all, as a secret is looked for', (quoted, message) => {
    expect(parseLine(`level=error msg="${quoted}" try=3`).message).toBe(message)
  })

  test.each([
    'error reading file',
    'Error: connect ECONNREFUSED 10.96.0.7:5432',
    'FATAL ERROR: Reached heap limit',
    'panic: runtime error',
    '\tat com.shop.Db.open(Db.java:12)',
    'GET /orders 500',
    '[a, b] is not a list of numbers',
    'PORT=80 is taken',
    '{"orders":3}',
    '{"cut',
  ])('is not seen in %j', (line) => {
    expect(parseLine(line)).toMatchObject({ level: undefined, message: line })
  })
})

test.each([
  ['Dec 31 23:59:58 a kubelet[1]: x', '2027-01-01T00:00:05Z', '2026-12-31T23:59:58Z'],
  ['I0101 00:00:02.000000 1 a.go:1] x', '2026-12-31T23:59:00Z', '2027-01-01T00:00:02Z'],
])('%s is in the year closest to the job', (line, near, time) => {
  expect(timeOfLine(line, Date.parse(near))).toBe(Date.parse(time))
})

test('the parts of a split line are joined within their stream', () => {
  const lines: ContainerLine[] = []
  const reader = new ContainerLines((line) => lines.push(line))
  for (const part of ['stdout P a', 'stderr F b', 'stdout F c', 'stderr P d'])
    reader.read(`2026-03-04T05:06:07Z ${part}`)
  reader.end()
  expect(lines.map(({ number, text }) => `${number} ${text}`)).toEqual(['2 b', '1 ac', '4 d'])
})

test("a pod log's path names its container, also once it is rotated", () => {
  const name = { namespace: 'shop', pod: 'web-0', uid: 'u-1', container: 'app', run: 2 }
  const path = `a-worker/${podLogPath(name)}`
  expect(podLogOf(path)).toEqual({ ...name, node: 'a-worker', isCompressed: false })
  expect(podLogOf(`${path}.20260304-050607.gz`)).toMatchObject({ rotatedAt: '20260304-050607', isCompressed: true })
  const links = ['a-worker', 'b-worker'].map((node) => `${node}/containers/web-0_shop_app-ab12.log`)
  expect(links.map(copyTest([path]))).toEqual([true, false])
})
