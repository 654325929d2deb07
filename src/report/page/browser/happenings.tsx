// The list of all that happened in the chosen span, or that a search found.
import type { ComponentChildren, VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { envelopeOf } from '../../../logs/envelope.ts'
import { clock, clockOfLine, clocks, crossesMidnight } from './axis.ts'
import { type Line, type Log, page, rowWithId } from './data.ts'
import { type Entry, isLine, levelOf, type Listing, type Source, sourceOf, SOURCES, timeIn } from './entries.ts'
import { provesCause } from './evidence.ts'
import { counted, Highlighted, Lines, Link, LogLink } from './parts.tsx'
import type { Search } from './search.ts'
import { chosenRow, chosenSpan, go, NO_FILTER, toggledIn, toMoment, toPlace, toSpan, toWholeRun, view } from './view.ts'

const MAX_CUT_LOGS_NAMED = 3
const LEAST_WIDENING_MS = 2000
/** In the name of a Deployment's pod. The suffix after it is enough to tell pods apart. */
const TEMPLATE_HASH = /-[4-9bcdfv-z]{8,10}-(?=\w{5}$)/

/** Such as `shop/web-0 app`, `etcd-kind-control-plane` or `kubelet kind-worker`. */
function labelOf({ log: { pod, name, isOfSystem }, text }: Line): string {
  const { unit, node } = envelopeOf(text) ?? {}
  if (!pod) return unit && !name.startsWith('attempts/') ? `${unit} ${node}` : name
  const short = pod.pod.replace(TEMPLATE_HASH, '…')
  return isOfSystem ? short : `${pod.namespace}/${short} ${pod.container}`
}

function Origin({ entry }: { entry: Entry }): VNode {
  if (isLine(entry)) {
    const { log, number } = entry
    return (
      <Link to={toPlace({ file: log.file, line: number })} class="origin" title={`Open ${log.name} at line ${number}`}>
        {labelOf(entry)}
      </Link>
    )
  }
  const { id, name, kind } = entry.row
  return (
    <Link to={{ object: id }} class="origin" title={`List only ${name}`}>
      {kind === 'object' ? name.replace(/^pod /, '') : name}
    </Link>
  )
}

function drawEntry(entry: Entry, index: number, search: Search | undefined): VNode {
  const { at } = entry
  const repeats = !isLine(entry) && entry.until !== undefined ? ` (until ${clock(entry.until)})` : ''
  const text = isLine(entry) ? entry.text.slice(envelopeOf(entry.text)?.prefix.length) : entry.text + repeats
  return (
    <div key={index} class={`entry ${levelOf(entry)} ${sourceOf(entry)}`} aria-current={provesCause(entry)}>
      <span class="time">
        {at !== undefined && (
          <Link to={toMoment(at)} title="All that happened then">
            {isLine(entry) ? clockOfLine(at) : clock(at)}
          </Link>
        )}
      </span>
      <Origin entry={entry} />
      <span class="text">
        {!isLine(entry) && <span class="tag">{entry.origin ?? 'state'}</span>}
        <Highlighted text={text} search={search} />
      </span>
    </div>
  )
}

function titleOf({ search, span }: Listing): string {
  if (search) return search.phrases.length > 1 ? 'Matches of all its parts' : 'Matches'
  const row = rowWithId(chosenRow())
  if (!span || !row) return 'What happened'
  return `${row.span?.isRough ? 'Around' : 'During'} ${row.name}`
}

function SpanControls({ search, span }: Listing): VNode {
  const chosen = chosenSpan()
  if (!chosen) return <span class="muted">in the whole run</span>
  const times = clocks({ at: chosen.from, until: chosen.to })
  if (search)
    return (
      <label>
        <input type="checkbox" checked={!!span} onChange={() => go({ within: span ? undefined : 'span' })} /> Only{' '}
        {times}
      </label>
    )
  const more = Math.max(LEAST_WIDENING_MS, (chosen.to - chosen.from) / 2)
  return (
    <>
      <span class="muted">{times}</span>
      <Link to={toSpan({ from: chosen.from - more, to: chosen.to + more }, view.moment ?? chosen.from)}>Wider</Link>
      <Link to={toWholeRun(view.moment ?? chosen.from)}>Whole run</Link>
    </>
  )
}

function Filters(): VNode {
  return (
    <div class="filters">
      {(Object.keys(SOURCES) as Source[]).map((source) => (
        <label>
          <input
            type="checkbox"
            checked={!view.hide.includes(source)}
            onChange={() => go({ hide: toggledIn(view.hide, source) })}
          />{' '}
          {SOURCES[source]}
        </label>
      ))}
      <select
        aria-label="Level"
        value={view.level ?? ''}
        onChange={(event) => go({ level: event.currentTarget.value })}
      >
        <option value="">All levels</option>
        <option value="warning">Warnings and errors</option>
        <option value="error">Errors</option>
      </select>
      {view.object && (
        <button title="Remove this filter" onClick={() => go({ object: undefined })}>
          Only {view.object} ✕
        </button>
      )}
    </div>
  )
}

function drawLogs(logs: Log[]): ComponentChildren {
  const named = logs.slice(0, MAX_CUT_LOGS_NAMED)
  return [
    named.map(({ file, name }, index) => [index > 0 && ', ', <LogLink place={{ file }}>{name}</LogLink>]),
    logs.length > named.length && ` and ${counted(logs.length - named.length, 'other log')}`,
  ]
}

/** What the page does not hold, so that an empty list is not taken for proof. */
function Missing({ cutLogs, longLogs, search }: Listing): VNode {
  const cutLines = cutLogs.reduce((sum, { summary }) => sum + summary.cutLines, 0)
  const longLines = longLogs.reduce((sum, { summary }) => sum + summary.longLines, 0)
  const parts = [
    cutLines > 0 && [search ? counted(cutLines, 'line') : 'some lines', ' of ', drawLogs(cutLogs)],
    longLines > 0 && [`the end of ${counted(longLines, 'long line')} of `, drawLogs(longLogs)],
    page.logsLeftOut > 0 && counted(page.logsLeftOut, 'whole log'),
  ]
  return (
    <p class="gap" role="note">
      {search ? 'Not searched' : 'Not listed'}, since only the artifact's files have them:{' '}
      {parts.filter(Boolean).map((part, index) => [index > 0 && '; ', part])}.
    </p>
  )
}

/** The list opens at the chosen moment, or else at the first likely cause's evidence, or else where the job began. */
function anchorOf({ entries, span, search }: Listing): number {
  if (search) return 0
  const proof = view.moment ? -1 : entries.findIndex(provesCause)
  if (proof >= 0) return proof
  const time = view.moment ?? (span ? 0 : (page.job.from ?? 0))
  const index = entries.findIndex((entry) => timeIn(span, entry) >= time)
  return index < 0 ? Math.max(0, entries.length - 1) : index
}

export function Happenings({ listing, version }: { listing: Listing; version: string }): VNode {
  const { entries, total, search } = listing
  const anchor = useMemo(() => anchorOf(listing), [listing, view.moment])
  const hidden = total - entries.length
  return (
    <section id="happenings" class={`${crossesMidnight ? 'two-days' : ''} ${search ? '' : 'brief'}`}>
      <header>
        <h2>{titleOf(listing)}</h2>
        <SpanControls {...listing} />
        <span class="muted count">
          {counted(entries.length, 'entry', 'entries')}
          {hidden > 0 && [', ', <Link to={NO_FILTER}>{hidden.toLocaleString('en')} more without the filters</Link>]}
        </span>
      </header>
      <Filters />
      {listing.isPartial && <Missing {...listing} />}
      <Lines
        key={`${version} ${view.moment}`}
        items={entries}
        anchor={anchor}
        label="Events, changes of state and log lines"
        draw={(entry, index) => drawEntry(entry, index, search)}
      />
    </section>
  )
}
