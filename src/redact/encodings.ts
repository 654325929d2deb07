// The spellings under which a known value may turn up.

const MIN_BASE64_LENGTH = 6

function jsonForms(value: string): string[] {
  const escape = (text: string): string => JSON.stringify(text).slice(1, -1)
  const once = escape(value)
  const asGoDoes = once.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)
  const asPythonDoes = once.replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  const asPhpDoes = asPythonDoes.replaceAll('/', '\\/')
  return [once, escape(once), escape(escape(once)), asGoDoes, escape(asGoDoes), asPythonDoes, asPhpDoes]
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

/** As in a JUnit report. Writers differ in which quotes they escape, and how. */
function xmlForms(value: string): string[] {
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return ['"', '&quot;', '&#34;'].flatMap((quote) =>
    ["'", '&apos;', '&#39;', '&#x27;'].map((apostrophe) => text.replaceAll('"', quote).replaceAll("'", apostrophe)),
  )
}

/** Inside a longer value, such as `user:password`, the encoding depends on the offset modulo three. */
export function base64Forms(bytes: Buffer): string[] {
  const embedded = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  )
  return [bytes.toString('base64'), ...embedded]
    .filter((form) => form.length >= MIN_BASE64_LENGTH)
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')])
}

export function encodings(value: string): string[] {
  const escaped = /^[\w.-]*$/.test(value) ? [] : [...jsonForms(value), ...urlForms(value), ...xmlForms(value)]
  return [...new Set([value, ...escaped, ...base64Forms(Buffer.from(value))])]
}
