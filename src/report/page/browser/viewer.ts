// The dialog that shows one log.
import { envelopeOf } from '../../../logs/envelope.ts'
import { parseMessage } from '../../../logs/message.ts'
import { timeOfLine } from '../../../logs/parse.ts'
import { clockOf } from '../../../logs/time.ts'
import { ERROR, severityOf } from '../../../findings/logs/severity.ts'
import type { Place } from '../model.ts'
import { hasLog, holds, page, shortName, stretchesOf } from './data.ts'
import { button, type Child, counted, element, span } from './dom.ts'

interface Line {
  number: number
  text: string
}

const heading = element('h2', { id: 'log-name' })
const path = element('p', { class: 'muted' })
const search = element('input', { type: 'search', placeholder: 'Filter lines', 'aria-label': 'Filter lines' })
const body = element('div', { class: 'lines', tabindex: '0', role: 'region', 'aria-label': 'Log lines' })
export const viewer = element(
  'dialog',
  { 'aria-labelledby': 'log-name' },
  element(
    'header',
    {},
    element('div', {}, heading, path),
    search,
    button('', 'Close', () => viewer.close()),
  ),
  body,
)
viewer.addEventListener('click', ({ target }) => target === viewer && viewer.close())

function drawLine({ number, text }: Line, isTarget: boolean): HTMLElement {
  const { prefix = '', stamp, unit } = envelopeOf(text) ?? {}
  const message = text.slice(prefix.length)
  const attributes = {
    class: severityOf(message, parseMessage(message).level) >= ERROR ? 'line error' : 'line',
    'data-line': String(number),
  }
  const content = span(
    '',
    stamp !== undefined && span('muted', `${clockOf(stamp)} ${unit ? `${unit}: ` : ''}`),
    message,
  )
  return element('div', isTarget ? { ...attributes, 'aria-current': 'true' } : attributes, content)
}

function gap(first: number, last: number): Child {
  const text = `Lines ${first} to ${last} did not fit in this page. They are in the log file.`
  return first <= last && element('div', { class: 'gap' }, text)
}

/** Events give whole seconds, so the lines of that second count too. */
function lineAt(lines: Line[], at: number, naming = ''): Line | undefined {
  const until = lines.filter(({ text }) => (timeOfLine(text, page.near) ?? Infinity) < at + 1000)
  return until.findLast(({ text }) => text.includes(naming)) ?? until.at(-1) ?? lines[0]
}

export function openLog({ file, line, at, naming }: Place, text = ''): void {
  const lines = stretchesOf(file).flatMap(({ first, lines }) =>
    lines.map((text, index): Line => ({ number: first + index, text })),
  )
  const target = line ?? (at === undefined ? undefined : lineAt(lines, at, naming)?.number)
  function draw(): void {
    const wanted = search.value.toLowerCase()
    const shown = lines.filter(({ text }) => holds(wanted, text))
    const drawn = shown.flatMap((one, index) => [
      !wanted && gap((shown[index - 1]?.number ?? 0) + 1, one.number - 1),
      drawLine(one, one.number === target),
    ])
    const nothing = shown.length === 0 && element('div', { class: 'gap' }, wanted ? 'No line matches.' : 'It is empty.')
    body.replaceChildren(element('div', {}, nothing, ...drawn))
    const current = body.querySelector('[aria-current]')
    if (current) current.scrollIntoView({ block: 'center' })
    else body.scrollTop = wanted ? 0 : body.scrollHeight
  }
  heading.textContent = shortName(file)
  path.textContent = `${shortName(file) === file ? '' : `${file} · `}${counted(lines.at(-1)?.number ?? 0, 'line')}`
  search.value = text
  search.oninput = draw
  viewer.showModal()
  draw()
  body.focus()
}

/** Nothing, if the page does not hold that log. */
export function logLink(place: Place | undefined, label: Child): HTMLElement | undefined {
  return place && hasLog(place.file) ? button('link', label, () => openLog(place)) : undefined
}
