// Reads fixtures/redaction/places.txt: values in a cluster's objects, and the lines that print them.
import { joinedSecrets } from '../../../src/model/secrets.ts'
import { secretsInObject } from '../../../src/redact/learn.ts'
import { type Redact, redactor } from '../../../src/redact/redact.ts'
import { filled, leaking, templatesOf } from './corpus.ts'

const bytes = (value: string, radix: number, width: number): string[] =>
  Array.from(Buffer.from(value), (byte) => byte.toString(radix).padStart(width, '0'))

const ENCODINGS: Record<string, (value: string) => string> = {
  url: encodeURIComponent,
  json: (value) => JSON.stringify(value),
  ascii: (value) => value.replace(/[^ -~]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`),
  html: (value) => value.replace(/[<>']/g, (one) => `&#0${one.charCodeAt(0)};`),
  printable: (value) => value.replace(/[^ -<>-~]/g, (one) => `=${bytes(one, 16, 2).join('=').toUpperCase()}`),
  login: (value) => Buffer.from(`ci:${value}`).toString('base64'),
  hex: (value) => bytes(value, 16, 2).join('').toUpperCase(),
  escapedhex: (value) => `\\\\x${bytes(value, 16, 2).join('')}`,
  list: (value) => `[\n    ${bytes(value, 10, 1).join(',\n    ')},\n]`,
  commas: (value) => bytes(value, 10, 1).join(','),
  bits: (value) => bytes(value, 2, 8).join(' '),
  chars: (value) => `['${[...value].join("', '")}']`,
  xxd: (value) => `00000000: ${bytes(value, 16, 2).join('').replace(/.{4}/g, '$& ').padEnd(41)}${value}`,
  tcpdump: (value) => `0x0000:  ${bytes(value, 16, 2).join('').replace(/.{4}/g, '$& ')}`,
  start: (value) => `${value.slice(0, 20)}...`,
  rust: (value) => value.replace(/[^ -~]/g, (one) => `\\u{${one.charCodeAt(0).toString(16)}}`),
  cut: (value) => `${value.slice(0, 40)}...`,
}

const OBJECTS: Record<string, (key: string, content: string) => object> = {
  env: (name, value) => ({ spec: { containers: [{ env: [{ name, value }] }] } }),
  args: (_, content) => ({ spec: { containers: [{ args: content.split(' ') }] } }),
  config: (key, content) => ({ data: { [key]: content } }),
  annotation: (key, content) => ({ metadata: { annotations: { [key]: content } } }),
  resource: (_, content) => JSON.parse(content),
  secret: (key, content) => ({ data: { [key]: Buffer.from(content).toString('base64') } }),
}

export const PLACES = templatesOf('places').map((row) => {
  const [place, key, content, drawn = '', printed = 'saw § there'] = filled(row, row)
    .split(/(?<= )\|(?: |$)/)
    .map((cell) => cell.replace(/ $/, ''))
  const object = OBJECTS[place](
    key,
    content.replace('§', () => drawn),
  )
  return {
    row,
    known: secretsInObject({ kind: place === 'secret' ? 'Secret' : 'Thing', group: '' }, object),
    line: drawn && printed.replace(/§(?::(\w+))?/, (_, name) => `«${name ? ENCODINGS[name](drawn) : drawn}»`),
  }
})

export function knowingAllPlaces(): Redact {
  return redactor([], joinedSecrets(PLACES.map(({ known }) => known)))
}

export function leakingPlaces(redact: Redact): string[] {
  return PLACES.filter(({ line }) => line && leaking([line], redact).length > 0).map(({ row }) => row)
}
