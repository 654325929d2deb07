import { bounded, isRecord, textOf } from '../state/text.ts'

const PREFIX =
  /^(?:[IWEF]\d{4} [\d:.]{8,18} {1,8}\d{1,10} [^ \]]{1,100}\] |(?:time=|ts=)?["[]?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]{8,18}(?:Z|[+-]\d\d:?\d\d| UTC)?["\]]?\s{1,4})/

function fromJson(text: string): string | undefined {
  try {
    const record: unknown = JSON.parse(text)
    if (!isRecord(record)) return undefined
    const error = record.error ?? record.err ?? record.exception
    const parts = [record.msg ?? record.message, isRecord(error) ? error.message : error].map(textOf)
    return [...new Set(parts)].filter(Boolean).join(': ') || undefined
  } catch {
    return undefined
  }
}

/** What a line says, without its time or the other fields of a structured log. */
export function gistOf(text: string): string {
  return bounded(((text.startsWith('{') ? fromJson(text) : undefined) ?? text.replace(PREFIX, '')).trim())
}
