import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Log, logs, page } from './data.ts'
import { counted, LogLink, Paged } from './parts.tsx'
import type { Search } from './search.ts'
import { view } from './view.ts'

const LOGS_AT_ONCE = 40

const ordered = logs.toSorted(
  (a, b) => Number(!!a.pod) - Number(!!b.pod) || Number(a.isOfSystem) - Number(b.isOfSystem),
)

function drawLog({ file, name, summary }: Log): VNode {
  return (
    <div key={file}>
      <LogLink place={{ file }}>{name}</LogLink>
      <span class="muted">{`${counted(summary.lines, 'line')}${summary.cutLines > 0 ? ', in part' : ''}`}</span>
    </div>
  )
}

/** The system's logs stay under any namespace, since they speak of its pods. */
function isShown({ pod, isOfSystem }: Log): boolean {
  return !view.namespace || isOfSystem || pod?.namespace === view.namespace
}

export function LogList({ search }: { search: Search | undefined }): VNode {
  const found = useMemo(
    () =>
      ordered.filter(
        (log) => !search || search.matches(log.name) || log.lines.some(({ text }) => search.matches(text)),
      ),
    [search],
  )
  const shown = found.filter(isShown)
  return (
    <section id="logs">
      <header>
        <h2>Logs</h2>
        <span class="muted">{`${shown.length < logs.length ? `${shown.length} of ` : ''}${counted(logs.length, 'file')}`}</span>
      </header>
      <div class="files">
        <Paged items={shown} size={LOGS_AT_ONCE} draw={drawLog} />
      </div>
      {page.logsLeftOut > 0 && (
        <p class="muted">{counted(page.logsLeftOut, 'more log')} did not fit in this page, or could not be read.</p>
      )}
    </section>
  )
}
