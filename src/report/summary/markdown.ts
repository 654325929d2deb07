// Untrusted text is never escaped, because GitHub also links mentions, issues and emoji after it has read the Markdown.
// Instead, every word that is not plainly harmless is set as code, where nothing takes effect.
import { clip, printable } from '../../base/text.ts'

interface Piece {
  text: string
  code: boolean
}

const MAX_CODE_LENGTH = 700
const MAX_PROSE_LENGTH = 1200
const MAX_LINES = 30

const WORD_AND_PUNCTUATION = /^([("']{0,3})(.*?)([)"'.,;:!?]{0,4})$/su
const HARMLESS_CHARACTERS = /^[\p{L}\p{M}\p{N}'"(),.;/%+=!?…’–—-]*$/u
/** A host or file name, an issue, or a commit. */
const LINKABLE = /\.\p{L}{2}|www\.|gh-\d|[\da-f]{7}/iu
const LIST_OR_RULE = /^(?:[-+=]|\d+[.)](?: |$))/

function oneLine(text: string, length: number): string {
  return clip(printable(text).replace(/\s+/g, ' ').trim(), length)
}

export function code(text: string): string {
  return `\`${oneLine(text, MAX_CODE_LENGTH).replaceAll('`', "'") || ' '}\``
}

function wordPieces(word: string): Piece[] {
  const [, before = '', core = '', after = ''] = WORD_AND_PUNCTUATION.exec(word) ?? []
  if (word === ' ' || (HARMLESS_CHARACTERS.test(core) && !LINKABLE.test(core + after))) {
    return [{ text: word, code: false }]
  }
  return [
    { text: before, code: false },
    { text: core, code: true },
    { text: after, code: false },
  ]
}

/** One line of text, in which only `backticks` keep their meaning. */
export function inline(text: string): string {
  const line = oneLine(text, MAX_PROSE_LENGTH)
  const pieces = line
    .split(/(`[^`]+`| )/)
    .filter(Boolean)
    .flatMap((part, index): Piece[] => {
      if (/^`[^`]+`$/.test(part)) return [{ text: part.slice(1, -1), code: true }]
      return index === 0 && LIST_OR_RULE.test(line) ? [{ text: part, code: true }] : wordPieces(part)
    })

  // Two code spans that touch would read as one with a longer delimiter.
  const merged: Piece[] = []
  for (const piece of pieces.filter(({ text }) => text !== '')) {
    const last = merged.at(-1)
    if (last?.code === piece.code) last.text += piece.text
    else merged.push({ ...piece })
  }
  return merged.map((piece) => (piece.code ? code(piece.text) : piece.text)).join('')
}

export function limited<T>(items: T[], limit: number, render: (item: T) => string): string[] {
  const shown = items.slice(0, limit).map(render)
  return items.length > limit ? [...shown, `…and ${items.length - limit} more.`] : shown
}

/** Keeps the line breaks. */
export function paragraph(text: string): string {
  const lines = printable(text)
    .split('\n')
    .filter((line) => line.trim() !== '')
  return limited(lines, MAX_LINES, inline).join('  \n')
}

export function codeBlock(lines: string[]): string {
  const safe = lines
    .flatMap((line) => printable(line).split('\n'))
    .slice(-MAX_LINES)
    .map((line) => clip(line, MAX_CODE_LENGTH).replaceAll('```', "'''"))
  return ['```text', ...safe, '```'].join('\n')
}

export function quote(markdown: string): string {
  return markdown.replace(/^/gm, '> ')
}

export function list(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n')
}

/** `label` is Markdown already. */
export function link(label: string, url: string): string {
  return `[${label}](${url.replace(/[^\w:/.#%?=&~-]/g, (character) => `%${Buffer.from(character).toString('hex')}`)})`
}

export type Block = string | false | undefined

export function blocks(...parts: Block[]): string {
  return parts.filter(Boolean).join('\n\n')
}
