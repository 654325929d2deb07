// Lines that consist of fields: JSON and logfmt.
import { isMapping, parseJson } from '../base/json.ts'
import { levelNamed } from './level.ts'
import type { Message } from './message.ts'

type Fields = Record<string, unknown>

const TIME_KEYS = ['time', 'ts', 'timestamp', '@timestamp', 't', '@t', 'asctime']
const LEVEL_KEYS = ['level', 'lvl', 'severity', 'levelname', 'log.level', '@level', '@l', 'LogLevel', 's']
const MESSAGE_KEYS = ['msg', 'message', '@message', 'Message', 'event', '@m', '@mt']
const ERROR_KEYS = ['error', 'err', 'exception']
const TRACE_KEYS = [
  'stack',
  'stacktrace',
  'stack_trace',
  'error.stack_trace',
  'exception',
  'Exception',
  'exc_info',
  '@x',
]
/** A line of a trace that names an exception. The last one is the reason, in Python as on the JVM. */
const THROWN = /^(?:Caused by: )?(?:[\w$.]{1,300}\.)?[A-Z][\w$]{1,80}: /

const LOGFMT_START = /^[\w.@-]{1,40}=/
/** A quoted value ends at the first quote that no backslash escapes. */
const LOGFMT_PAIR = /([\w.@-]{1,40})=(?:"(.{0,16384}?)(?<!\\)"|(\S{0,16384}))\s{0,40}/gy

function jsonFields(text: string): Fields | undefined {
  return parseJson(text) as Fields | undefined
}

/** A value is decoded whole or not at all: the redactor would not know a secret that is half decoded. */
function logfmtFields(text: string): Fields {
  const pairs = [...text.matchAll(LOGFMT_PAIR)]
  return Object.fromEntries(
    pairs.map(([, key = '', quoted, bare]) => [key, bare ?? parseJson(`"${quoted}"`) ?? quoted]),
  )
}

/** An error is often an object with a message. */
function textOf(value: unknown): string {
  const inner = typeof value === 'object' ? (value as Fields | null)?.message : value
  return typeof inner === 'string' || typeof inner === 'number' ? String(inner) : ''
}

/** zap's console format has its fields as JSON, after the message and a tab. */
export function withErrorField(message: string): string {
  const at = message.indexOf('\t{"')
  const error = at < 0 ? '' : textOf(jsonFields(message.slice(at))?.error)
  return error ? `${message.slice(0, at)}: ${error}` : message
}

function traceIn(fields: Fields): string[] {
  const holder = [fields.err, fields.error].find(isMapping) ?? fields
  const trace = TRACE_KEYS.map((key) => textOf(holder[key])).find((text) => text.includes('\n'))
  return trace?.split('\n') ?? []
}

export function parseStructured(text: string): Message | undefined {
  const fields = text.startsWith('{') ? jsonFields(text) : LOGFMT_START.test(text) ? logfmtFields(text) : undefined
  if (!fields) return undefined
  const valueOf = (keys: string[]): string | undefined => keys.map((key) => textOf(fields[key])).find(Boolean)
  // MongoDB has all but its own fields under `attr`.
  const error = valueOf(ERROR_KEYS) ?? textOf((fields.attr as Fields | undefined)?.error)
  const trace = traceIn(fields)
  const thrown = trace.findLast((line) => THROWN.test(line))
  const said = [valueOf(MESSAGE_KEYS), thrown && error.includes('\n') ? '' : error]
  const isSaid = said.some((part) => part && thrown?.endsWith(part))
  const parts = new Set(isSaid ? said : [...said, thrown])
  return {
    stamp: valueOf(TIME_KEYS),
    level: levelNamed(valueOf(LEVEL_KEYS) ?? ''),
    message: [...parts].filter((part) => part && part !== '<nil>' && part !== 'null').join(': '),
    trace: trace.length > 0 ? trace : undefined,
  }
}
