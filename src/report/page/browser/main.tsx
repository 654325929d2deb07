import { render, type VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { namespaceOf } from '../model.ts'
import { hasTimes } from './axis.ts'
import { logNamed, logs, page } from './data.ts'
import { listEntries, type Listing } from './entries.ts'
import { Findings, Stages } from './findings.tsx'
import { Happenings } from './happenings.tsx'
import { LogList } from './log-list.tsx'
import { counted, Link } from './parts.tsx'
import { scrollToRow, Timeline } from './timeline.tsx'
import { adjust, drawOnEveryChange, go, view } from './view.ts'
import { Viewer } from './viewer.tsx'

const objects = [...page.rows.map(({ name }) => name), ...page.cards.flatMap(({ about }) => about)]
const namespaces = [...new Set(objects.flatMap((name) => namespaceOf(name) ?? []))].sort()
const hasLogs = logs.length + page.logsLeftOut > 0
const hasList = hasTimes || hasLogs
const SECTIONS = [
  { id: 'findings', name: 'Findings', exists: true },
  { id: 'stages', name: 'Stages', exists: page.creations.length > 0 },
  { id: 'timeline', name: 'Timeline', exists: hasTimes },
  { id: 'happenings', name: 'What happened', exists: hasList },
  { id: 'logs', name: 'Logs', exists: hasLogs },
].filter(({ exists }) => exists)

function Top({ listing: { search, total, isPartial } }: { listing: Listing }): VNode {
  return (
    <header class="top">
      <strong>kind-setup</strong>
      <nav>
        {SECTIONS.map(({ id, name }) => (
          <Link to={{ show: id }}>{name}</Link>
        ))}
      </nav>
      {namespaces.length > 0 && (
        <select
          aria-label="Namespace"
          value={view.namespace ?? ''}
          onChange={(event) => go({ namespace: event.currentTarget.value })}
        >
          <option value="">All namespaces</option>
          {namespaces.map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      )}
      <input
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder="Search, in the logs too ( / )"
        value={view.q ?? ''}
        onInput={(event) => (view.q ? adjust : go)({ q: event.currentTarget.value })}
      />
      <span role="status">
        {search && (
          <Link to={{ show: 'happenings' }}>
            {counted(total, 'match', 'matches')}
            {isPartial && ', not all searched'}
          </Link>
        )}
      </span>
    </header>
  )
}

function reveal(id: string | undefined): void {
  const element = id && document.getElementById(id)
  if (!element) return
  scrollToRow(element)
  // Beside the findings, the timeline and the list are always in view.
  if (element.closest('.evidence')) element.closest('section')?.scrollIntoView({ block: 'nearest' })
  else element.scrollIntoView()
  element.querySelector<HTMLElement>('summary, .of-job, .lines, .files a')?.focus({ preventScroll: true })
}

function Page(): VNode {
  const { q, within, namespace, object, level, hide, from, to, during } = view
  const version = JSON.stringify([q, within, namespace, object, level, hide, from, to, during])
  const listing = useMemo(listEntries, [version])
  const search = useMemo(() => listing.search, [q])
  const log = logNamed(view.log)
  useLayoutEffect(() => reveal(view.show), [view])
  return (
    <>
      <Top listing={listing} />
      <main>
        <div class="verdict">
          <Findings search={search} />
          {page.creations.length > 0 && <Stages creations={page.creations} />}
        </div>
        <div class="evidence">
          {hasTimes && <Timeline search={search} />}
          {hasList && <Happenings listing={listing} version={version} />}
        </div>
        <div class="rest">
          {hasLogs && <LogList search={search} />}
          <footer class="muted">
            {page.facts.map((fact) => (
              <span>{fact}</span>
            ))}
          </footer>
        </div>
      </main>
      {log && <Viewer log={log} search={search} />}
    </>
  )
}

document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || (event.target as Element).matches('[type=search]')) return
  event.preventDefault()
  document.querySelector<HTMLElement>(view.log ? 'dialog input' : '.top input')?.focus()
})

document.title = `${page.title} · kind-setup`
const root = document.body.appendChild(document.createElement('div'))
drawOnEveryChange(() => render(<Page />, root))
