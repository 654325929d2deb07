import { type Card, type Creation, namespaceOf, type Step } from '../model.ts'
import { type Filter, holds, page, shortName } from './data.ts'
import { button, element, paged, prose, span } from './dom.ts'
import { hasRowsOf, revealRowsOf } from './timeline.ts'
import { logLink } from './viewer.ts'

const OPEN_AT_FIRST = 2
const CARDS_AT_ONCE = 8
const OUTCOMES: Record<Step['outcome'], [sign: string, word: string]> = {
  done: ['✓', 'done'],
  failed: ['✕', 'failed'],
  unfinished: ['…', 'did not finish'],
}

const list = element('div', { class: 'cards' })
export const findings = element('section', { id: 'findings', 'aria-label': 'Findings' }, list)

function drawEvidence({ text, ...place }: Card['evidence'][number]): HTMLElement {
  const label = `${shortName(place.file)}, line ${place.line}`
  const quoted = text !== undefined && element('pre', {}, text)
  return element('div', { class: 'evidence' }, logLink(place, label) ?? span('muted', label), quoted)
}

function drawCard(card: Card, isOpen: boolean): HTMLElement {
  const { title, object, remark, isPast, detail, quoted, evidence, fix, notes } = card
  const heading = element(
    'h2',
    {},
    span('number', String(page.cards.indexOf(card) + 1)),
    title,
    object !== undefined && element('code', {}, object),
    remark !== undefined && span('remark', remark),
  )
  const items = notes?.items.map((item) => element('li', {}, ...prose(item))) ?? []
  const more = element(
    'div',
    { class: 'body' },
    quoted.length > 0 && element('pre', {}, quoted.join('\n')),
    ...evidence.map(drawEvidence),
    fix !== '' && element('p', { class: 'fix' }, element('strong', {}, 'Fix: '), ...prose(fix)),
    items.length > 0 && element('div', {}, element('h3', {}, notes?.heading), element('ul', {}, ...items)),
    hasRowsOf(card) && button('link', 'Show on the timeline', () => revealRowsOf(card)),
  )
  const summary = element('summary', {}, heading, element('p', {}, ...prose(detail)))
  return element('details', { class: isPast ? 'card past' : 'card', ...(isOpen && { open: '' }) }, summary, more)
}

export function filterFindings({ namespace, text }: Filter): void {
  const cards = page.cards.filter(
    ({ title, object, detail, fix, quoted, evidence, notes, about }) =>
      (!namespace || about.some((name) => namespaceOf(name) === namespace)) &&
      holds(text, title, object, detail, fix, ...quoted, ...evidence.map((one) => one.text), ...(notes?.items ?? [])),
  )
  paged(list, cards, CARDS_AT_ONCE, (card) => drawCard(card, cards.indexOf(card) < OPEN_AT_FIRST))
  const hidden = page.cards.length - cards.length
  if (hidden > 0) list.append(element('p', { class: 'muted' }, `The filter hides ${hidden} of the findings.`))
}

function drawStep({ name, outcome, place }: Step): HTMLElement {
  const [sign, word] = OUTCOMES[outcome]
  const mark = element('span', { class: 'sign', role: 'img', 'aria-label': word, title: word }, sign)
  return element('li', { class: outcome }, mark, logLink(place, name) ?? name)
}

export function drawCreation({ name, steps }: Creation): HTMLElement {
  return element('div', { class: 'creation' }, element('h3', {}, name), element('ol', {}, ...steps.map(drawStep)))
}
