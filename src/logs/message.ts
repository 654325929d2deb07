// What a program's logger puts around a message. No logger is known by name, klog apart: a header is a run of the
// fields that they all use, which holds a time or a level.
import { type Level, levelNamed } from './level.ts'
import { parseStructured, withErrorField } from './structured.ts'

export interface Message {
  /** The time as written. */
  stamp?: string | undefined
  /** Absent unless the logger states a level. */
  level?: Level | undefined
  message: string
  /** The stack trace that a structured logger puts in a field. */
  trace?: string[] | undefined
}

const KLOG = /^ {0,8}([IWEF])(\d{4} [\d:.]{8,18}) {1,8}\d{1,10} [^ \]]{1,100}\] ?/
/** Finds where a klog entry starts in a text of many lines, whatever stands before it. */
export const KLOG_START = /\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{6} /

const DATE = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]|\d\d?[-/ ][A-Z][a-z]{2}[-/ ]\d{4}[ :]|(?:[A-Z][a-z]{2} ){1,2} ?\d\d? `
const ZONE = String.raw`Z| ?[+-]\d\d:?\d\d| (?:UTC|GMT|[A-Z]{1,2}[ESD]T)\b| \d{4}(?=\])`
const TIME = String.raw`(?:${DATE})? ?\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?(?:${ZONE})?|\d\d?:\d\d[AP]M`
/** Redis starts with its process and role, Ruby with a letter, and Bitnami's scripts with the program. */
const STAMP = new RegExp(String.raw`^(\d{1,8}:[CMSX] |[DIWEF], |[a-z]{1,20} (?= ?[\d:]{8}\.\d\d ))?\[?(${TIME})\]?:?`)
/** Redis logs its fatal errors and its warnings under the same `#`, so that tells no level. */
const REDIS_LEVEL = /^ ([.*#-]) /

/** A bare word is a level only in capitals or before a tab: "error reading file" is a message. */
const LEVEL =
  /^(?:\[ ?(?:\w{0,20}:)?([A-Za-z]{3,11}) {0,4}\]|([A-Z]{3,11})(?:\/[\w-]{1,40}\]|\[\d{4}\]|(?=[\s:|\]])(?! ERROR))|([a-z]{4,6})(?=\t))/
const SEPARATOR = /^[\s|:\]]{0,40}(?:(?:-{1,3}|==>)\s[\s:]{0,40})?/

const BEFORE_LEVEL = [
  /^\[[^\]]{1,80}\]/, // a process or a thread
  /^#?\d{1,10}(?=[\s\]])/, // a process
  /^(?:\w{1,60}[.@][\w.@-]{1,100}|root)(?=\s)/, // a logger, or PostgreSQL's user and database
  /^\w{1,30}=\S{1,80}(?=\s)/, // a request or a job
  /^[\w.-]{1,60}(?= [-|] |: \[)/, // any name, if it is set apart
]
const AFTER_LEVEL = [
  /^\[[^\]]{1,80}\](?=[\s:[])/, // a thread, a logger or a code
  /^(?:\([\w -]{1,40}\)|<[\d.]{5,20}>)(?=\s)/, // a thread or a process
  /^\d{1,10}(?:#\d{1,10}:(?: \*\d{1,10})?|(?= --- ))/, // nginx's process and connection, Spring's process
  /^[\w./-]{1,100}\.(?:go|py|rs|cc):\d{1,6}(?=:?\s)/, // the caller
  /^[\w$]{1,60}[.:][\w$.:<>]{1,200}(?= {1,60}[-:] )/, // a logger, set apart
  /^[\w.-]{1,100}(?=\t[^{])/, // zap's logger
  /^(?:\w{1,60}::[\w:]{0,200}\w|in \w{1,60})(?=: |\] )/, // Rust's and Flask's module
]
/** Python's default format is `ERROR:name:message`. */
const PYTHON_LOGGER = /^:[\w.]{1,100}:/
/** Rails puts it before every line of an error. */
const REQUEST_ID = /^\[[\da-f-]{32,36}\] /
const MAX_FIELDS = 6

export function parseKlog(text: string): Message | undefined {
  const [header, letter = '', stamp] = KLOG.exec(text) ?? []
  return header === undefined ? undefined : { stamp, level: levelNamed(letter), message: text.slice(header.length) }
}

/** Whether the text has a line of klog, the journal or containerd in it, after any prefix. */
export function quotesNodeLog(text: string): boolean {
  return /\b[IWEF]\d{4} \d\d:|\w\[\d{1,8}\]: |\blevel"?[=:]/.test(text)
}

function withoutField(text: string, fields: RegExp[]): string | undefined {
  const field = fields.find((pattern) => pattern.test(text))
  return field && text.replace(field, '').replace(SEPARATOR, '')
}

function withoutFields(text: string): string {
  let rest = text.replace(PYTHON_LOGGER, '').replace(SEPARATOR, '')
  for (let count = 0; count < MAX_FIELDS; count++) rest = withoutField(rest, AFTER_LEVEL) || rest
  return rest
}

function parseLevel(text: string): Message | undefined {
  let rest: string | undefined = text
  for (let count = 0; rest && count < MAX_FIELDS; count++) {
    const [field = '', ...names] = LEVEL.exec(rest) ?? []
    const level = levelNamed(names.find(Boolean) ?? '')
    if (level) return { level, message: rest.slice(field.length) }
    rest = withoutField(rest, BEFORE_LEVEL)
  }
  return undefined
}

function parseHeader(text: string): Message {
  const [start = '', process, stamp] = STAMP.exec(text) ?? []
  const rest = text.slice(start.length)
  const redis = process && REDIS_LEVEL.exec(rest)
  if (redis) return { stamp, level: redis[1] === '#' ? undefined : 'info', message: rest.slice(redis[0].length) }

  const found = parseLevel(stamp ? rest.replace(SEPARATOR, '') : rest)
  if (!found) return { stamp, message: stamp ? withoutFields(rest) : text.replace(REQUEST_ID, '') }
  // Some loggers put the level first.
  const [late = '', , lateStamp] = (stamp ? null : STAMP.exec(found.message.trimStart())) ?? []
  const message = withoutFields(late ? found.message.trimStart().slice(late.length) : found.message)
  return { stamp: stamp ?? lateStamp, level: found.level, message: withErrorField(message) }
}

/** `text` is what a program printed. A line with no header, such as one of a stack trace, is its own message. */
export function parseMessage(text: string): Message {
  const parsed = parseKlog(text) ?? parseStructured(text) ?? parseHeader(text)
  return parsed.message ? parsed : { ...parsed, message: text }
}
