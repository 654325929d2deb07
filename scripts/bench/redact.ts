// Measures redaction: what it removes, what it damages, and its speed on real logs and on text made to slow it.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { changed, corpus, leaking } from '../../__tests__/unit/redact/corpus.ts'
import { knowingAllPlaces, leakingPlaces, PLACES } from '../../__tests__/unit/redact/places.ts'
import { redactor } from '../../src/redact/redact.ts'

const EXPORTS = '__tests__/fixtures/exports'
const SETS = ['', 'later-', 'blind-']
const FLOOD_LENGTH = 250_000
/** A pattern that is quadratic stays far below this. */
const LEAST_MB_PER_S = 0.05
const FLOODS = [
  ...['a', 'aB1', ' ', '\\', '"', '\n', '--', '@a:11 ', '://a:', 'proxy=a:', 'eyJ-', 'sk-', 'xoxb-1-', 'Bearer '],
  ...['password', 'pass ', 'password="', 'password=[', 'password is ', 'a token: b ', 'token=true,', 'cookie: a='],
  ...[' -p ', "command '", ' cmd=[', ',Image:a,Command:[', '-----BEGIN PRIVATE KEY-----', '=postgres'],
  ...['kind: Secret\ndata:\n', 'requestObject":{', '"requestReceivedTimestamp"'],
  ...['12 ', '0000 ab ', '0000 ab\n', 'QUJD', "\\\\%25&amp;''+", `${'aB'.repeat(32)}\n`],
]

const values = Array.from({ length: 1000 }, (_, n) => ({ name: 'password', value: `plum-${n}-orchard` }))
const knowing = redactor([], { secrets: [...values, { name: 'password', value: 'postgres' }] })
const byLook = redactor([])

function mbPerSecond(text: string): number {
  const before = process.cpuUsage()
  knowing(text)
  const { user, system } = process.cpuUsage(before)
  return text.length / (user + system)
}

function share(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}% of ${whole}`
}

const [secrets = [], harmless = []] = ['secrets', 'harmless'].map((name) => SETS.flatMap((set) => corpus(set + name)))
const logs = readdirSync(EXPORTS, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.log'))
  .map((name) => readFileSync(join(EXPORTS, name), 'utf8'))
  .join('\n')
const [lines, redacted] = [logs.split('\n'), byLook(logs).split('\n')]
const floods = FLOODS.map((unit) => ({ unit, speed: mbPerSecond(unit.repeat(FLOOD_LENGTH / unit.length)) }))
const slowest = floods.reduce((a, b) => (b.speed < a.speed ? b : a))

console.log(`Secrets gone:             ${share(secrets.length - leaking(secrets, byLook).length, secrets.length)}`)
console.log(`Harmless lines changed:   ${share(changed(harmless, byLook).length, harmless.length)}`)
console.log(
  `Nodes' log lines changed: ${share(lines.filter((line, at) => line !== redacted[at]).length, lines.length)}`,
)
const [places, settings] = [PLACES.filter(({ line }) => line).length, corpus('places-harmless', 1)]
console.log(`Learned values gone:      ${share(places - leakingPlaces(knowingAllPlaces()).length, places)}`)
console.log(`Settings changed:         ${share(changed(settings, knowingAllPlaces()).length, settings.length)}`)
console.log(`Speed on those logs:      ${mbPerSecond(logs.repeat(4)).toFixed(1)} MB/s of CPU`)
console.log(`Slowest flood:            ${slowest.speed.toFixed(2)} MB/s of CPU, on ${JSON.stringify(slowest.unit)}`)
if (slowest.speed < LEAST_MB_PER_S) process.exitCode = 1
