import { podLogOf } from '../../../logs/pod-log.ts'
import type { LogSummary } from '../model.ts'
import { type Filter, holds, page, shortName, stretchesOf } from './data.ts'
import { button, counted, element, paged, span } from './dom.ts'
import { openLog } from './viewer.ts'

const LOGS_AT_ONCE = 40

const count = span('muted')
const list = element('div', { class: 'files' })
const leftOut = `${counted(page.logsLeftOut, 'more log')} did not fit in this page, or could not be read.`
export const logList = element(
  'section',
  { id: 'logs', ...(page.logs.length + page.logsLeftOut === 0 && { hidden: '' }) },
  element('header', {}, element('h2', {}, 'Logs'), count),
  list,
  page.logsLeftOut > 0 && element('p', { class: 'muted' }, leftOut),
)

function matchesIn(file: string, text: string): number {
  return stretchesOf(file).reduce((sum, { lines }) => sum + lines.filter((line) => holds(text, line)).length, 0)
}

function drawLog({ file, lines, isWhole }: LogSummary, matches: number, text: string): HTMLElement {
  const size =
    matches > 0 ? counted(matches, 'matching line') : `${counted(lines, 'line')}${isWhole ? '' : ', in part'}`
  const open = button('link', shortName(file), () => openLog({ file }, matches > 0 ? text : ''))
  return element('div', {}, open, span('muted', size))
}

/** The text is looked for in the lines too. */
export function filterLogs({ namespace, text }: Filter): void {
  const found = page.logs
    .filter(({ file }) => !namespace || podLogOf(file)?.namespace === namespace)
    .map((log) => ({ log, matches: text ? matchesIn(log.file, text) : 0 }))
    .filter(({ log, matches }) => matches > 0 || holds(text, log.file, shortName(log.file)))
    .sort((a, b) => a.log.file.split('/').length - b.log.file.split('/').length)
  paged(list, found, LOGS_AT_ONCE, ({ log, matches }) => drawLog(log, matches, text))
  count.textContent = `${found.length < page.logs.length ? `${found.length} of ` : ''}${counted(page.logs.length, 'file')}`
}
