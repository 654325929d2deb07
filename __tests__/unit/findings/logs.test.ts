import { describe, expect, test } from '@jest/globals'
import { SystemLog } from '../../../src/findings/logs/system-log.ts'
import { ago, digestOf, NOW } from './states.ts'

const exactly = (seconds: number): string => new Date(ago(seconds)).toISOString()
const repeated = (count: number, line: string): string => Array(count).fill(line).join('\n')

describe('the line that explains an exit', () => {
  const BEFORE = `${repeated(40, 'INFO served a request')}\nERROR a retry failed\n${repeated(30, 'INFO served a request')}`

  test.each([
    [
      'Go',
      `panic: nil map\n\ngoroutine 1 [running]:\n${repeated(30, 'main.run(...)\n\t/src/main.go:9 +0x1d')}\nexit status 2`,
      'panic: nil map',
    ],
    [
      'klog',
      'F0102 03:04:05.000000       1 main.go:9] no kubeconfig\nI0102 03:04:05.100000       1 main.go:12] bye',
      'no kubeconfig',
    ],
    [
      'zap',
      '{"level":"error","msg":"unable to start","error":"port in use","stacktrace":"main.main"}',
      'unable to start: port in use',
    ],
    [
      "Go's flags",
      `flag provided but not defined: -x\nUsage of app:\n${repeated(40, '  -y\tan error level')}`,
      'not defined: -x',
    ],
    [
      'Python',
      `Traceback (most recent call last):\n${repeated(20, '  File "a.py", line 1')}\nKeyError: 'URL'\nbye`,
      "KeyError: 'URL'",
    ],
    [
      'Java',
      `Exception in thread "main" java.lang.IllegalStateException: no start\n${repeated(30, '\tat a.B.c(B.java:1)')}\nCaused by: java.net.UnknownHostException: db\n${repeated(30, '\tat a.B.c(B.java:1)')}`,
      'UnknownHostException: db',
    ],
    [
      'Spring',
      '***************************\nAPPLICATION FAILED TO START\n***************************\n\nDescription:\n\nPort 8080 was already in use.\n\nAction:\n\nStop that process.',
      'Port 8080',
    ],
    [
      'Node',
      `Error: Cannot find module 'pg'\n${repeated(9, '    at load (node:internal)')} {\n  code: 'MODULE_NOT_FOUND'\n}\n\nNode.js v22.1.0\nnpm error code 1`,
      "Cannot find module 'pg'",
    ],
    [
      'Rust',
      "thread 'main' panicked at src/main.rs:2:5:\nno such queue\nnote: run with `RUST_BACKTRACE=1`",
      'no such queue',
    ],
    [
      'Ruby',
      `app.rb:3:in 'fetch': key not found: "URL" (KeyError)\n${repeated(20, "\tfrom app.rb:9:in 'main'")}`,
      'key not found',
    ],
    ['.NET', `Unhandled exception. System.ArgumentException: no host\n${repeated(20, '   at App.Main()')}`, 'no host'],
    ['PHP', 'PHP Fatal error:  Uncaught PDOException: refused in /a.php:3\nStack trace:\n#0 {main}', 'PDOException'],
    [
      'C++',
      "terminate called after throwing an instance of 'std::runtime_error'\n  what():  bad config\nAborted",
      'bad config',
    ],
    ['nginx', '2026/01/02 03:04:05 [emerg] 1#1: host not found in upstream "api"', 'host not found'],
    [
      'Jest',
      '  ● lists\n\n    expect(a).toBe(b)\n\n    Expected: 200\n    Received: 404\n\nTests: 1 failed, 4 total',
      'Received: 404',
    ],
    ['a shell', 'sh: 3: migrate: not found', 'migrate: not found'],
  ])('%s', (_, log, words) => {
    expect(digestOf(`${BEFORE}\n${log}`).explanation?.text).toContain(words)
  })

  test('an error that the program long outlived explains nothing', () => {
    expect(digestOf(BEFORE).explanation).toBeUndefined()
    expect(digestOf(`${ago(90)} stderr F ERROR no cache\n${ago(5)} stdout F done`).explanation).toBeUndefined()
  })

  test('a line that the runtime split is read whole, and cited where it begins', () => {
    const log = [`${NOW} stdout F up`, `${NOW} stderr P panic: a`, `${NOW} stderr F  long line`].join('\n')
    expect(digestOf(log).explanation).toMatchObject({ text: 'panic: a long line', line: 2, at: NOW })
  })
})

describe("the control plane's logs", () => {
  function sightingsIn(component: string, ...lines: [seconds: number, text: string][]) {
    const file = `kind-control-plane/pods/kube-system_${component}-kind-control-plane_0a/${component}/0.log`
    const log = new SystemLog(file, { startedAt: ago(300), collectedAt: NOW })
    for (const [seconds, text] of lines) log.read(`${ago(seconds)} stderr F ${text}`)
    return log.sightings()
  }
  const call = (outcome: string) =>
    `W1225 10:00:00.000000       1 dispatcher.go:217] Failed calling webhook, failing ${outcome} vqueue.example.io: failed calling webhook "vqueue.example.io": connection refused`
  const TIMED_OUT =
    'E1225 10:00:00.000000       1 status.go:71] "Unhandled Error" err="apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0xe, desc:\\"etcdserver: request timed out\\"}: etcdserver: request timed out"'

  test('calls to a webhook count where they refuse a request', () => {
    expect(sightingsIn('kube-apiserver', [60, call('open')], [50, call('closed')], [40, call('closed')])).toMatchObject(
      [{ topic: 'webhook', subject: 'vqueue.example.io', line: 2, count: 2, at: exactly(50), lastAt: exactly(40) }],
    )
  })

  test("one of etcd's time-outs counts, unless it came before the job had the cluster", () => {
    expect(sightingsIn('kube-apiserver', [60, TIMED_OUT])).toMatchObject([{ topic: 'etcd-slow', at: exactly(60) }])
    expect(sightingsIn('kube-apiserver', [310, TIMED_OUT])).toEqual([])
  })

  test('checks that etcd leaves unanswered count from the third, but not if it is down', () => {
    const failed = (why: string) =>
      Array(3).fill([60, `{"logger":"etcd-client","error":"rpc error: code = DeadlineExceeded desc = ${why}"}`])
    expect(sightingsIn('kube-apiserver', ...failed('context deadline exceeded'))).toMatchObject([
      { topic: 'etcd-slow' },
    ])
    expect(sightingsIn('kube-apiserver', ...failed('context deadline exceeded').slice(1))).toEqual([])
    expect(sightingsIn('kube-apiserver', ...failed('latest balancer error: connection refused'))).toEqual([])
  })

  test('a request that etcd was a little slow with does not count', () => {
    const slow = (took: string) => `{"level":"warn","msg":"apply request took too long","took":"${took}"}`
    expect(sightingsIn('etcd', ...Array(50).fill([60, slow('212.4ms')]))).toEqual([])
    expect(sightingsIn('etcd', [60, slow('7.01s')])).toMatchObject([{ topic: 'etcd-slow' }])
  })
})
