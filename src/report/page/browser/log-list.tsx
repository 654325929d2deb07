import type { VNode } from 'preact'
import { type Log, logs, page } from './data.ts'
import { counted, LogLink, Paged } from './parts.tsx'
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
export function LogList(): VNode {
  const shown = ordered.filter(
    ({ pod, isOfSystem }) => !view.namespace || isOfSystem || pod?.namespace === view.namespace,
  )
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
