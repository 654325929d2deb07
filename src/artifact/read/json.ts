// Reads one of the artifact's JSON files, or says what is wrong with it.
import { type BaseIssue, type GenericSchema, getDotPath, safeParse } from 'valibot'
import { decodeStream } from '../../base/decode.ts'
import { messageOf } from '../../base/log.ts'
import { clip } from '../../base/text.ts'
import { type Entry, formatSize, MAX_JSON_BYTES } from './entries.ts'

/** Redaction and the page walk these files by recursion. Ours are about ten deep. */
const MAX_NESTING = 50

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth > MAX_NESTING || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
}

function describe(issue: BaseIssue<unknown>): string {
  const field = getDotPath(issue) ?? 'its content'
  if (issue.input === undefined) return `${field} is missing`
  return `${field} is ${clip(issue.received, 60)}, where ${issue.expected} is expected`
}

/** A file that the artifact lacks gives `undefined`. Fields that the schema does not know are kept. */
export async function readJson<T>(entries: Entry[], path: string, schema: GenericSchema): Promise<T | undefined> {
  const entry = entries.find((candidate) => candidate.path === path)
  if (!entry) return undefined
  let text = ''
  for await (const chunk of decodeStream(await entry.open())) {
    text += chunk
    if (text.length > MAX_JSON_BYTES) throw new Error(`its ${path} is over the limit of ${formatSize(MAX_JSON_BYTES)}`)
  }
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new Error(`its ${path} is cut off, or is not JSON (${messageOf(error)})`, { cause: error })
  }
  if (isTooDeep(value)) throw new Error(`its ${path} is nested more than ${MAX_NESTING} deep`)
  const [issue] = safeParse(schema, value, { abortEarly: true }).issues ?? []
  if (issue) throw new Error(`its ${path} is malformed: ${describe(issue)}`)
  return value as T
}
