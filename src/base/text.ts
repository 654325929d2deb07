// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001b\[[\d;?]{0,32}[A-Za-z]/g

/** Without colour codes, or characters that are invisible or reorder what is shown. Every line break becomes `\n`. */
export function printable(text: string): string {
  return text
    .replace(COLOUR_CODE, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
}

/** Cuts in the middle: a log line says what failed at its start, and why at its end. Redact first. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  const half = Math.floor((length - 5) / 2)
  return `${text.slice(0, half)} […] ${text.slice(-half)}`.replace(/\p{Cs}/gu, '')
}

/** Marks where a text was cut before it could be redacted. */
export const CUT = '[cut]'

/** For a redacted text. A secret that the cut split was not recognised, and it may have spaces, as a list of bytes does. */
export function withoutCutEdges(text: string): string {
  return text.includes(CUT) ? text.replace(/.{0,256}\[cut\].{0,256}/gu, ' […] ').trim() : text
}

/** A diagnosis shortens long lines before they are redacted, and half a secret would not be recognised. */
export function withoutSplitWords(text: string): string {
  return text.includes(' … ') ? text.replace(/\S{0,256} … \S{0,256}/g, '…') : text
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  return seconds < 120 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}

/** One word for a POSIX shell, quoted only where it must be. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}
