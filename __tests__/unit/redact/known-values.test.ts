// Values that are learned from the cluster or the job, and then printed with nothing around them that marks a secret.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { inspect } from 'node:util'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { joinedSecrets } from '../../../src/model/secrets.ts'
import { KnownValues } from '../../../src/redact/known-values.ts'
import { secretsInObject } from '../../../src/redact/learn.ts'
import { redactorOf } from '../../../src/redact/of-invocation.ts'
import { redactor, redactorKnowing } from '../../../src/redact/redact.ts'

const STAMP = '2026-01-02T03:04:05.678901234Z stdout F '
const drawn = (length: number, seed = ''): Buffer =>
  createHash('shake256', { outputLength: length }).update(seed).digest()
const base64 = (data: string | Buffer): string => Buffer.from(data).toString('base64')

const secret = (values: Record<string, string | Buffer>) => ({
  kind: 'Secret',
  data: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, base64(value)])),
})
const configMap = (data: object) => ({ kind: 'ConfigMap', data })
const pod = (container: object, name = 'web') => ({
  kind: 'Pod',
  metadata: { name },
  spec: { containers: [container] },
})
const env = (values: Record<string, string>) =>
  pod({ env: Object.entries(values).map(([name, value]) => ({ name, value })) })

function knowing(...objects: { kind: string }[]) {
  return redactor([], joinedSecrets(objects.map((one) => secretsInObject({ ...one, group: '' }, one as object))))
}

describe.each(['marigold', 'plum-7-orchard-41-lantern', 'q7x2m9k4w1z8b5', '4829173'])('%s is learned from', (value) => {
  test.each<[string, { kind: string }]>([
    ['an env value', env({ PAYMENT_API_KEY: value })],
    ['an env value that may name a Secret', env({ WEBHOOK_SECRET: value })],
    ['a URL in an env value', env({ DATABASE_URL: `postgres://shop:${value}@db:5432/shop` })],
    ['options in an env value', env({ JAVA_OPTS: `-Xmx1g -Ddb.password=${value} -Dmode=fast` })],
    ['a flag', pod({ args: ['--verbose', `--token=${value}`] })],
    ['the argument after a flag', pod({ args: ['--db-password', value, '--verbose'] })],
    ["a program's own flag", pod({ command: ['redis-cli', '-a', value, 'ping'] })],
    ['a script', pod({ command: ['sh', '-c', `set -e\nPGPASSWORD=${value} psql -h db\n`] })],
    ["a probe's header", pod({ probe: { httpHeaders: [{ name: 'Authorization', value: `Bearer ${value}` }] } })],
    ["a ConfigMap's key", configMap({ 'smtp.password': value })],
    ['YAML in a ConfigMap', configMap({ 'app.yaml': `db:\n  host: db\n  password: ${value} # rotate\n` })],
    ['JSON in a ConfigMap', configMap({ 'app.json': JSON.stringify({ stripe: { apiKey: value } }, null, 2) })],
    ['source in a ConfigMap', configMap({ 'app.py': `import os\nAPI_TOKEN = "${value}"\n` })],
    ['an annotation', { kind: 'Service', metadata: { annotations: { 'example.io/api-token': value } } } as never],
    ['a custom resource', { kind: 'Queue', spec: { broker: { password: value } } } as never],
    ["a Secret's key", secret({ token: value })],
    ["pgbouncer's list", secret({ 'userlist.txt': `"app" "${value}"\n"stats" "x"\n` })],
    ['.pgpass', secret({ '.pgpass': `db:6432:*:app:${value}\n` })],
    ['.netrc', secret({ '.netrc': `machine git.test login ci password ${value}\n` })],
    ['a login', secret({ auth: `admin:${value}` })],
    ['XML', secret({ 'settings.xml': `<server>\n  <id>nexus</id>\n  <password>${value}</password>\n</server>\n` })],
    ["a URL's query", secret({ 'alertmanager.yaml': `receivers:\n- url: http://am.test/send?token=${value}&x=1\n` })],
    ['a packed file', secret({ 'config.yaml.gz': gzipSync(`smtp:\n  auth_password: ${value}\n`) })],
  ])('%s', (_, object) => {
    expect(knowing(object)(`checking ${value} failed`)).toBe('checking *** failed')
  })

  test("the job's environment", () => {
    expect(redactorOf([], { facts: {} }, { DEPLOY_TOKEN: value })(`trying admin:${value}`)).toBe('trying admin:***')
  })
})

test.each([
  ["a token in a URL's path", 'url: https://chat.test/services/T01/§\nsend: true', 'x7k2m9q4w1z8'],
  ['a value that looks like a variable', '§', '$UPER_SECRET'],
  ['such a value in a file', 'user: app\npassword: §', '$UPER_SECRET'],
  ['seven digits', '§', '4829173'],
  ['a value of 9 KB', '§', drawn(4600).toString('hex')],
  ['a line that looks like a comment', 'first\n§', '#k8<Zq{2}w'],
])('of a Secret with any key, %s goes', (_, template, value) => {
  expect(knowing(secret({ config: template.replace('§', () => value) }))(`got ${value} here`)).toBe('got *** here')
})

test('of 1,000 generated passwords, each on a line of a file, none is left', () => {
  const passwords = Array.from({ length: 1000 }, (_, n) =>
    String.fromCharCode(...drawn(12 + (n % 12), `${n}`).map((byte) => 33 + (byte % 94))),
  )
  const redact = knowing(secret({ list: passwords.join('\n') }))
  expect(passwords.filter((password) => redact(`got ${password} here`) !== 'got *** here')).toEqual([])
})

describe('a known value goes when it is printed', () => {
  const value = `it's "a\\ß" <&>+/$x ${drawn(30).toString('hex')}`
  const bytes = [...Buffer.from(value)]
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0'))
  const json = (text: string): string => JSON.stringify(text).slice(1, -1)
  const run = (script: string): string =>
    execFileSync('bash', ['-c', `exec 2>&1; ${script}`], { env: { ...process.env, V: value } })
      .toString()
      .trimEnd()
  // With the search alone: the rules that go by looks would hide some of these anyway.
  const known = new KnownValues().add({ secrets: [{ name: 'password', value }] })
  const short = new KnownValues().add({ secrets: [{ name: 'password', value: value.slice(0, 20) }] })

  test.each<[string, () => string]>([
    ['by Go', () => `[${bytes.join(' ')}]`],
    ['by Go, as source', () => `[]byte{${hex.map((byte) => `0x${byte}`).join(', ')}}`],
    ['by Java', () => `[${Int8Array.from(bytes).join(', ')}]`],
    ['by Node, which cuts it short', () => inspect(Buffer.from(value))],
    ['by Node, over several lines', () => inspect(Uint8Array.from(bytes))],
    ['by .NET', () => hex.join('-').toUpperCase()],
    ['by Python', () => `b'${hex.map((byte) => `\\x${byte}`).join('')}'`],
    ['in hex', () => hex.join('')],
    ['in JSON three times', () => json(json(json(value)))],
    ['in a form, in JSON', () => json(new URLSearchParams({ q: `"${value}` }).toString())],
    ['in numbered entities', () => value.replace(/\W/g, (character) => `&#${character.charCodeAt(0)};`)],
    ['in SQL', () => `'${value.replaceAll("'", "''")}'`],
    ['in base64 of JSON', () => base64(JSON.stringify({ a: value }))],
    ['in base64 twice', () => base64(base64(value))],
    ['in base64 of UTF-16', () => base64(Buffer.from(value, 'utf16le'))],
    ['in wrapped base64', () => run('printf "%50s%s" "" "$V" | base64')],
    ['in base32', () => run('printf %s "$V" | base32 -w0')],
    ['by set -x', () => run('set -x; true "$V"')],
    ['by printf %q', () => run('printf %q "$V"')],
    ['by od', () => run('printf %s "$V" | od -Ax -tx1z')],
    ['by od, in octal', () => run('printf %s "$V" | od -An -b')],
  ])('%s', (_, print) => {
    const printed = print()
    for (const text of [printed, printed.replace(/^/gm, STAMP)]) {
      expect(short.spansIn(text)).not.toEqual([])
      const left = redactorKnowing(known)(`before\n${text}\nafter`).replaceAll(STAMP, '')
      expect(left).toMatch(/^before\n[^]*\nafter$/)
      expect(left.replace(/[\s*]/g, '').length).toBeLessThan(45)
    }
  })

  test('and is not text', () => {
    const key = drawn(32, 'key')
    const forms = [key.toString('hex'), key.toString('base64url'), `[${[...key].join(' ')}]`]
    expect(knowing(secret({ key }))(forms.join(' and '))).toBe('*** and *** and [***]')
  })

  test('with any of its characters escaped', () => {
    const escapes = [(code: string) => `%${code}`, (code: string) => `\\u00${code}`, (code: string) => `&#x${code};`]
    const property = fc.property(
      fc.stringMatching(/^[!-$'-)+-[\]-~]{12,24}$/),
      fc.constantFrom(...escapes),
      fc.array(fc.boolean(), { minLength: 24, maxLength: 24 }),
      (password, escape, chosen) => {
        const printed = Array.from(password, (one, at) => (chosen[at] ? escape(one.charCodeAt(0).toString(16)) : one))
        expect(redactor([password])(`a ${printed.join('')} b`)).toBe('a *** b')
      },
    )
    fc.assert(property, { seed: 1, numRuns: 100 })
  })
})

describe('evidence stays', () => {
  const redact = knowing(
    env({ DB_HOST: 'orders-db.shop.svc', DB_USER: 'shopkeeper', DB_PASSWORD: 'shopkeeper', LOG_LEVEL: 'verbose' }),
    env({ POSTGRES_PASSWORD: 'password', REDIS_PASSWORD: '$(FROM_SECRET)', AUTH: 'anonymous', TOKEN_TTL: '3600' }),
    env({ PASSWORD_FILE: '/run/login/word', DB_SECRET: 'billing-creds', PWD: '/srv/x7k2m9q4w1z8' }),
    pod({ args: ['--tls-secret', 'serving-pair', '--token-auth-file=/etc/tokens'], image: 'tulip:3' }, 'lupin-db-0'),
    { kind: 'Issuer', spec: { secret: 'absent', secretKeyRef: { name: 'login', key: 'phrase' } } } as never,
    configMap({ 'login.js': 'const password = request\nlet token = response\n' }),
    secret({ password: 'lupin', 'root-password': 'tulip', pin: '4711', username: 'auditor', host: 'pg.example.com' }),
    secret({ url: 'amqp://mailer:q7x2m9k4w1z8b5@rabbit:5672/mail' }),
    secret({ 'nginx.conf': '# The front door\nserver {\n  listen 8080;\n  proxy_pass http://backend:9000;\n}\n' }),
    secret({ 'am.yaml': 'route:\n  receiver: on-call\n  group_wait: 30s\n  url: https://alerts.example.com/api/v2\n' }),
  )

  test.each([
    'FATAL: password authentication failed for user "shopkeeper" at orders-db.shop.svc, level verbose',
    'cannot expand $(FROM_SECRET) for anonymous within 3600 s',
    'open /run/login/word and /etc/tokens in /srv/x7k2m9q4w1z8: denied',
    'secrets "billing-creds", "serving-pair" and "absent" not found, nor key phrase in login',
    'no response to the request',
    'pod lupin-db-0 pulls tulip:3 as auditor from pg.example.com',
    'at 12:00:01.4711 port 47110 closed',
    '# The front door\nserver {\n  listen 8080;\n  proxy_pass http://backend:9000;\n}',
    'receiver on-call waits 30s for https://alerts.example.com/api/v2',
  ])('%j', (line) => {
    expect(redact(line)).toBe(line)
  })

  test("a URL's host, and all but the PIN", () => {
    expect(redact('dial amqp://mailer:q7x2m9k4w1z8b5@rabbit:5672/mail as mailer with 4711')).toBe(
      'dial amqp://***@rabbit:5672/mail as mailer with ***',
    )
  })
})
