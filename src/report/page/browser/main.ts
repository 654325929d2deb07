import { namespaceOf } from '../model.ts'
import { page } from './data.ts'
import { element, prose, span } from './dom.ts'
import { drawCreation, filterFindings, findings } from './findings.ts'
import { filterLogs, logList } from './log-list.ts'
import { filterTimeline, timeline } from './timeline.ts'
import { viewer } from './viewer.ts'

const namespaces = [...new Set(page.rows.flatMap(({ name }) => namespaceOf(name) ?? []))].sort()
const namespace = element(
  'select',
  { 'aria-label': 'Namespace', ...(namespaces.length === 0 && { hidden: '' }) },
  element('option', { value: '' }, 'All namespaces'),
  ...namespaces.map((name) => element('option', {}, name)),
)
const search = element('input', {
  type: 'search',
  'aria-label': 'Filter by text',
  'aria-keyshortcuts': '/',
  placeholder: 'Filter by text, in the logs too ( / )',
})

function applyFilter(): void {
  const filter = { namespace: namespace.value, text: search.value.trim().toLowerCase() }
  filterTimeline(filter)
  filterFindings(filter)
  filterLogs(filter)
}

namespace.addEventListener('input', applyFilter)
search.addEventListener('input', applyFilter)
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return
  event.preventDefault()
  ;(viewer.open ? viewer.querySelector('input') : search)?.focus()
})

const stages = element(
  'section',
  { id: 'stages' },
  element('header', {}, element('h2', {}, 'Stages')),
  ...page.creations.map(drawCreation),
)
findings.hidden = page.cards.length === 0
stages.hidden = page.creations.length === 0
const sections = Object.entries({ Findings: findings, Stages: stages, Timeline: timeline, Logs: logList })
const links = sections.map(([name, { id, hidden }]) => !hidden && element('a', { href: `#${id}` }, name))

document.title = `${page.title} · kind-setup`
applyFilter()
document.body.append(
  element(
    'header',
    { class: 'top' },
    element('strong', {}, 'kind-setup'),
    element('nav', {}, ...links),
    namespace,
    search,
  ),
  element(
    'main',
    {},
    element('h1', {}, page.title),
    element('p', { class: 'muted' }, ...prose(page.checked.join(' '))),
    ...sections.map(([, section]) => section),
  ),
  element('footer', { class: 'muted' }, ...page.facts.map((fact) => span('', fact))),
  viewer,
)
