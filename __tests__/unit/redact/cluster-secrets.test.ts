import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { ContainerLog } from '../../../src/findings/logs/container-log.ts'
import { bounded } from '../../../src/findings/state/text.ts'
import { messageFrom } from '../../../src/job/reports/failure.ts'
import { secretsInObject } from '../../../src/redact/learn.ts'
import { redactor, redactValues } from '../../../src/redact/redact.ts'

const SECRET = 'plum-7-orchard-41-lantern'
const SECRET_KIND = { kind: 'Secret', group: '' }

function knowing(values: Record<string, string>, { type = 'Opaque', names = [] as string[] } = {}) {
  const data = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, btoa(value)]))
  return redactor([], { ...secretsInObject(SECRET_KIND, { type, data }), names })
}

test.each([
  ['a value with a line break after it', `${SECRET}\n`],
  ['a URL', `postgres://app:${SECRET}@db:5432/shop`],
  ['a file of settings', `host: db\npassword: ${SECRET}\n`],
  ['a Docker config', JSON.stringify({ auths: { db: { auth: btoa(`app:${SECRET}`) } } })],
])('the secret in %s goes, and the rest of it stays', (_, value) => {
  expect(knowing({ value })(`db refused ${SECRET} for app`)).toBe('db refused *** for app')
})

test.each([
  ['WEBHOOK_URL', 'https://ping.example.com/5f2b1c3e-8a4d-4e7b-9c1a-2d3e4f5a6b7c'],
  ['url', 'https://notify.example.com/alerts-x7k2m9q4w1z8'],
  ['password', 'hidden-Tr0ub4dor&3'],
  ['password', '$(k9Xw2!pLq7Zr'],
  ['license-key', '4821-9930-1174-5562'],
])('%s=%s goes, though it starts like a name, a mask or a number', (name, value) => {
  expect(knowing({ [name]: value })(`connecting with ${value} now`)).toBe('connecting with *** now')
})

test('settings that a Secret happens to hold stay', () => {
  const settings = { TZ: 'Europe/Berlin', CONTENT: 'application/json', url: 'https://api.example.com/v1/inventory' }
  const line = `unknown ${Object.values(settings).join(' and ')}`
  expect(knowing(settings)(line)).toBe(line)
})

test("of a Helm release, the user's secret values count", () => {
  const config = { auth: { password: SECRET }, image: 'shop-api-2' }
  const release = gzipSync(JSON.stringify({ config })).toString('base64')
  expect(knowing({ release }, { type: 'helm.sh/release.v1' })(`shop-api-2: ${SECRET}`)).toBe('shop-api-2: ***')
})

test("an ordinary word or an object's name goes only where it stands as the secret", () => {
  const redact = knowing({ first: 'postgres', target: 'orders-db' }, { names: ['orders-db-0'] })
  const evidence = 'pod orders-db-0 runs postgres:17, and role "postgres" does not exist in orders-db'
  expect(redact(evidence)).toBe(evidence)
  expect(redact(`FIRST=postgres ${btoa('postgres')}`)).toBe('FIRST=*** ***')
  const data = { name: 'postgres', lastLines: ['postgres', 'postgres is up'] }
  expect(redactValues(data, redact)).toEqual({ name: 'postgres', lastLines: ['***', 'postgres is up'] })
})

test('a secret that the line before names goes, in quoted lines and in a log from the API server', () => {
  const lines = ['- name: DB_PASSWORD', `  value: ${SECRET}`]
  expect(redactValues({ excerpt: lines }, redactor([])).excerpt).toEqual([lines[0], '  value: ***'])
  expect(redactor([])(lines.map((line) => `2026-01-02T03:04:05.678Z ${line}`).join('\n'))).toMatch(/value: \*\*\*$/)
})

test('a quote that holds only some rows of a dump loses them', () => {
  const excerpt = ['00000010  31 2d 6c 61 6e 74 65 72  6e  |1-lantern|', '    108, 97, 110,', 'fatal: 12 of 40 failed']
  expect(redactValues({ excerpt }, knowing({ password: SECRET })).excerpt).toEqual(['***', '***', excerpt[2]])
})

test.each([
  ['a logger', (row: string) => `12:00:01 DEBUG ${row}`],
  ["a test's diff", (row: string) => `    \t- ${row}`],
  ['`go test -json`', (row: string) => JSON.stringify({ Action: 'output', Output: `\t${row}\n` })],
])('a dump goes although %s prints each row by itself', (_, print) => {
  const rows = [SECRET.slice(0, 16), SECRET.slice(16)].map((text, at) =>
    print(`000000${at}0  ${Buffer.from(text).toString('hex').replace(/../g, '$& ')} |${text}|`),
  )
  expect(knowing({ password: SECRET })([...rows, 'done'].join('\n'))).toMatch(/^[^|]*\*\*\*\n\*\*\*\ndone$/)
})

const PHRASE = 'quince walrus ember tundra fable'
test.each([
  ['a phrase', PHRASE],
  ['a list of bytes', `[${Buffer.from(PHRASE).join(' ')}]`],
])('no part of %s is left where a long line was cut before redaction', (_, printed) => {
  const redact = knowing({ password: PHRASE })
  const filler = (length: number) => '. '.repeat(length / 2)
  for (let inside = 8; inside < printed.length; inside += 6) {
    const line = bounded(`failed ${filler(2040 - inside)}${printed} ${filler(100)}`)
    const message = messageFrom(
      `failed ${filler(492 - inside)}${printed} ${filler(900)}${printed} ${filler(500 - inside)}`,
    )
    const { lastLines, ...texts } = redactValues({ line, message, lastLines: [line] }, redact)
    for (const text of [...lastLines, ...Object.values(texts)]) expect(text).toMatch(/^failed [. ]+\[…\][. ]*$/)
  }
})

test('a value with an invisible character goes from quoted lines, which have lost it', () => {
  const value = 'plum\x7f-orchard'
  const log = new ContainerLog()
  log.read(`fatal: refused ${value}`)
  expect(redactValues(log.digest(), knowing({ password: value })).lastLines).toEqual(['fatal: refused ***'])
})

test('filler is no secret', () => {
  const filler = 'a'.repeat(4000)
  expect(knowing({ big: filler })(filler)).toBe(filler)
})

test("the headers in containerd's config go, even if that config is not ours", () => {
  const line = 'Auths:map[] Headers:map[§]} ImageDecryption:{KeyModel:node}'
  expect(redactor([])(line.replace('§', `X-Tenant:[${SECRET}]`))).toBe(line.replace('§', '***'))
})
