import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { redactJson, redactor, redactValues } from '../../../src/redact/redact.ts'
import { madeUp, privateKey } from '../report/samples.ts'

const redact = redactor([])
const base64 = (text: string): string => Buffer.from(text).toString('base64')
const lineCount = (text: string): number => text.split('\n').length
const SEEDED = { seed: 1, numRuns: 300 }

describe('secrets known by their place', () => {
  test.each([
    'HTTPS_PROXY=http://§@proxy.test:3128',
    'docker run -e HTTP_PROXY=§@proxy.test:3128',
    'Authorization: Bearer §',
    '"Authorization":["Basic §"]',
    "curl -H 'authorization: token §'",
    'sent Bearer § to the server',
    '    client-key-data: §',
    '    certificate-authority-data: §',
    '{"auths":{"registry.test":{"auth":"§"}}}',
    '  password = "§"',
    "  identitytoken = '§'",
    'Auth:{Username:me Password:§ Auth: IdentityToken:}',
    'DB_PASSWORD=§ next',
    'kubeadm join --token § --v=6',
    '--oidc-client-secret=§',
    '- name: oidc-client-secret\n  value: §',
    '{"name": "API_TOKEN", "value": "§"}',
    'password: |\n  §',
    'Dec 25 node app[7]: using token: §',
    'GET https://store.test/blob?X-Amz-Signature=§&next=1',
  ])('%j', (template) => {
    const text = template.replace('§', template.includes('§@') ? `me:${madeUp()}` : madeUp())
    const expected = template.replace('§', '***')
    expect(redact(text)).toBe(expected)
    // As containerd and the kubelet print it, inside a quoted string.
    expect(redact(JSON.stringify(text))).toBe(JSON.stringify(expected))
  })

  test.each([
    ['http://me:a@b@proxy.test/', 'http://***@proxy.test/'],
    ['http://me:a/b@proxy.test/', 'http://***@proxy.test/'],
    ['password = "a \\" b" # note', 'password = "***" # note'],
    ['  password: two words\nnext: line', '  password: ***\nnext: line'],
    ['login with password: letters', 'login with password: ***'],
  ])('awkward values: %j', (text, expected) => {
    expect(redact(text)).toBe(expected)
  })
})

describe('secrets known by their shape', () => {
  const jwt = [{ alg: 'RS256' }, { sub: 'me' }].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
  test.each([
    ['JWT', [...jwt, madeUp()].join('.')],
    ['GitHub token', ['ghs', madeUp(17)].join('_')],
    ['fine-grained token', ['github', 'pat', madeUp(30)].join('_')],
    ['bootstrap token', `${madeUp(2)}.${madeUp(7)}`],
  ])('%s', (_, secret) => {
    expect(redact(`saw ${secret} here`)).toBe('saw *** here')
  })

  const { pem, body } = privateKey()
  test.each([
    ['as a file', pem],
    ['with CRLF', pem.replaceAll('\n', '\r\n')],
    ['with log prefixes', pem.replace(/^/gm, '2026-01-01T00:00:00Z stdout F ')],
    ['in JSON', JSON.stringify({ data: pem })],
    ['in JSON twice', JSON.stringify(JSON.stringify(pem))],
  ])('a private key %s', (_, text) => {
    const result = redact(`before\n${text}\nafter`)
    for (const line of body) expect(result).not.toContain(line)
    expect(result).toMatch(/^before\n[^]*\nafter$/)
    expect(lineCount(result)).toBe(lineCount(text) + 2)
  })

  test('a private key with no end takes no other line with it', () => {
    const [begin, first] = pem.split('\n')
    expect(redact(`${begin}\nlog: ${first}\nthe real error`)).toBe(`${begin}\nlog: ***\nthe real error`)
  })
})

test.each([
  `pull kindest/node:v1.34.3@sha256:${'ab'.repeat(32)}`,
  `https://registry.test:5000/kindest/node@sha256:${'ab'.repeat(32)}`,
  `docker://busybox@sha256:${'ab'.repeat(32)}`,
  `container ${'ab'.repeat(32)}`,
  'failed to fetch anonymous token: unexpected status: 429 Too Many Requests',
  'failed to fetch oauth token: 401 Unauthorized',
  'failed to fetch oauth token: Get "https://auth.test/token": EOF',
  'unable to retrieve auth token: invalid username/password: unauthorized: try again',
  'invalid bearer token, no basic auth credentials, Basic authentication',
  '--client-cert-auth=true --token-auth-file=/etc/tokens --feature-gates=BoundToken=false,Other=true',
  'MountVolume.SetUp failed for volume "tls-secret" : secret "tls-secret" not found',
  'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory',
  'The image `example/auth:1.2` cannot reach http://auth:8080',
  'http://[::1]:6443/healthz and HTTP_PROXY=http://proxy.test:3128',
])('what diagnosis needs stays: %j', (text) => {
  expect(redact(text)).toBe(text)
})

describe('given values', () => {
  const secret = `p"a\\ss &<wörd>/+${madeUp(3)}`
  test.each([
    ['as it is', secret],
    ['JSON-escaped', JSON.stringify(secret).slice(1, -1)],
    ['escaped by Go', JSON.stringify(secret).slice(1, -1).replace('&<', '\\u0026\\u003c').replace('>', '\\u003e')],
    ['URL-encoded', encodeURIComponent(secret)],
    ['form-encoded', new URLSearchParams({ '': secret }).toString().slice(1)],
    ['in base64', base64(secret)],
  ])('%s', (_, form) => {
    expect(redactor([secret])(`a ${form} b`)).toBe('a *** b')
  })

  test.each(['me:', 'you:', 'them:'])('in base64 after %j', (user) => {
    expect(redactor([secret])(base64(`${user}${secret}\n`))).toMatch(/^.{0,8}\*\*\*.{0,5}$/)
  })

  test('overlapping values go together, and one that spells a keyword hides no other secret from its rule', () => {
    expect(redactor(['abcd', 'cdef', 'password'])('abcdef password=other1')).toBe('*** ***=***')
  })

  test('blank and tiny values are ignored', () => {
    expect(redactor(['', '  ', '{'])('{ a  b }')).toBe('{ a  b }')
  })
})

describe('properties', () => {
  const fragments = [
    'password',
    'token',
    ': ',
    '=',
    '"',
    '\\',
    "'",
    '\n',
    '\r',
    '://',
    '@',
    ' ',
    'Bearer ',
    "command '",
  ]
  const markers = ['-----BEGIN PRIVATE KEY-----', '-----END PRIVATE KEY-----', ',Image:a,Command:[', ' cmd=[']
  const piece = fc.oneof(fc.constantFrom(...fragments, ...markers), fc.string({ unit: 'binary', maxLength: 4 }))
  const text = fc.array(piece, { size: 'medium' }).map((pieces) => pieces.join(''))

  test('a given value never survives, and no line moves', () => {
    const secret = fc.stringMatching(/^[!-)+-~]{4,20}$/)
    const property = fc.property(text, secret, text, (before, value, after) => {
      const result = redactor([value])(before + value + after)
      expect(result).not.toContain(value)
      expect(lineCount(result)).toBe(lineCount(before + after))
    })
    fc.assert(property, SEEDED)
  })

  test('JSON stays valid and keeps its lines', () => {
    const property = fc.property(
      fc.dictionary(text, fc.oneof(text, fc.jsonValue()), { maxKeys: 4 }),
      text,
      (data, value) => {
        const json = JSON.stringify(data, null, 4)
        const result = redactJson(json, redactor([value, '123', '": "']))
        expect(JSON.parse(result)).toBeInstanceOf(Object)
        expect(lineCount(result)).toBe(lineCount(json))
      },
    )
    fc.assert(property, { ...SEEDED, numRuns: 100 })
  })
})

test('JSON is redacted by key, by value and by name', () => {
  const secret = madeUp()
  const json = JSON.stringify({ auth: madeUp(), Env: ['A=http://me:pw@proxy.test'], [secret]: 1, pin: 4711, ok: 1 })
  expect(JSON.parse(redactJson(json, redactor([secret, '4711'])))).toEqual({
    auth: '***',
    Env: ['A=http://***@proxy.test'],
    '***': 1,
    pin: '***',
    ok: 1,
  })
})

test('our own data keeps its keys and ids, whatever is to be redacted', () => {
  const data = { cause: 'port-in-use', port: 'a port' }
  expect(redactValues(data, redactor(['port']))).toEqual({ cause: 'port-in-use', port: 'a ***' })
})
