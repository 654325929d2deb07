import type { Span } from './spans.ts'

/** Shorter values, such as the `{` of a secret that is JSON, would blank out half of every log. */
const MIN_LENGTH = 3
const MIN_BASE64_LENGTH = 6

function jsonForms(value: string): string[] {
  const escape = (text: string): string => JSON.stringify(text).slice(1, -1)
  const once = escape(value)
  const asGoDoes = once.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)
  return [once, escape(once), escape(escape(once)), asGoDoes, escape(asGoDoes)]
}

function urlForms(value: string): string[] {
  // The round trip replaces lone surrogates, on which the encoders throw.
  const text = Buffer.from(value).toString()
  const component = encodeURIComponent(text)
  const strict = component.replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
  const lowerCase = strict.replace(/%../g, (code) => code.toLowerCase())
  return [
    encodeURI(text),
    component,
    strict,
    lowerCase,
    ...[component, strict].map((form) => form.replaceAll('%20', '+')),
  ]
}

/** Inside a longer value, such as `user:password`, the encoding depends on the offset modulo three. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value)
  const embedded = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  )
  return [bytes.toString('base64'), ...embedded]
    .filter((form) => form.length >= MIN_BASE64_LENGTH)
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')])
}

/** Every spelling under which the values may turn up. A value with several lines also counts line by line. */
export function literalForms(values: string[]): string[] {
  const literals = values.flatMap((value) => [value, ...value.split(/[\r\n]/)]).map((value) => value.trim())
  const forms = literals
    .filter((value) => value.length >= MIN_LENGTH)
    .flatMap((value) => [value, ...jsonForms(value), ...urlForms(value), ...base64Forms(value)])
  return [...new Set(forms)]
}

export function literalSpans(text: string, forms: string[]): Span[] {
  const spans: Span[] = []
  for (const form of forms) {
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length)) {
      spans.push([at, at + form.length])
    }
  }
  return spans
}
