// The dialog that shows one log.
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { envelopeOf } from '../../../logs/envelope.ts'
import { clockOfLine } from './axis.ts'
import type { Line, Log } from './data.ts'
import { counted, Highlighted, Lines, Link } from './parts.tsx'
import { Search } from './search.ts'
import { adjust, go, NO_LOG, toMoment, toPlace, view } from './view.ts'

function LogLine({ line, search }: { line: Line; search: Search | undefined }): VNode {
  const { log, number, text, at } = line
  const envelope = envelopeOf(text)
  return (
    <div class={`line ${log.levelOf(line)}`} aria-current={number === view.line}>
      <Link to={toPlace({ file: log.file, line: number })} class="line-number" title="This line, among its neighbours">
        {number}
      </Link>
      {envelope && at !== undefined && (
        <Link to={toMoment(at)} class="time" title="All that happened then">
          {clockOfLine(at)}
        </Link>
      )}
      <span class="text">
        {envelope?.unit && <span class="muted">{envelope.unit}: </span>}
        <Highlighted text={text.slice(envelope?.prefix.length)} search={search} />
      </span>
    </div>
  )
}

function anchorIn(lines: Line[]): number {
  const { line, at, find } = view
  if (find) return 0
  const index = lines.findIndex((one) => (line ? one.number >= line : (one.at ?? 0) >= (at ?? Infinity)))
  return index < 0 ? Math.max(0, lines.length - 1) : index
}

export function Viewer({ log, search }: { log: Log; search: Search | undefined }): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  // Lines can be scrolled to only once the dialog is open.
  const [isOpen, setIsOpen] = useState(false)
  const place = `${log.file} ${view.line} ${view.at}`
  useLayoutEffect(() => dialog.current?.querySelector<HTMLElement>('.lines')?.focus(), [isOpen, place])
  useLayoutEffect(() => {
    const opened = dialog.current
    opened?.showModal()
    setIsOpen(true)
    // Closing gives the focus back to the link that opened it.
    return () => opened?.close()
  }, [])
  const filter = useMemo(() => Search.of(view.find), [view.find])
  const lines = filter ? log.lines.filter(({ text }) => filter.matches(text)) : log.lines
  const { lines: count, cutLines, longLines } = log.summary
  const missing = [
    cutLines > 0 && counted(cutLines, 'line'),
    longLines > 0 && `the end of ${counted(longLines, 'long line')}`,
  ].filter(Boolean)

  function draw(line: Line, index: number): VNode {
    const firstCut = (lines[index - 1]?.number ?? 0) + 1
    return (
      <div key={line.number}>
        {!filter && firstCut < line.number && (
          <p class="gap">
            Lines {firstCut} to {line.number - 1} did not fit in this page. They are in the log file.
          </p>
        )}
        <LogLine line={line} search={filter ?? search} />
      </div>
    )
  }
  function close(event: Event): void {
    event.preventDefault()
    go(NO_LOG)
  }
  return (
    <dialog
      ref={dialog}
      aria-labelledby="log-name"
      onCancel={close}
      onClick={(event) => event.target === dialog.current && close(event)}
    >
      <header>
        <div>
          <h2 id="log-name">{log.name}</h2>
          <p class="muted">{`${log.name === log.file ? '' : `${log.file} · `}${counted(count, 'line')}`}</p>
        </div>
        <input
          type="search"
          placeholder="Filter lines"
          aria-label="Filter lines"
          value={view.find ?? ''}
          onInput={(event) => adjust({ find: event.currentTarget.value })}
        />
        <span role="status">{filter && counted(lines.length, 'match', 'matches')}</span>
        <button onClick={close}>Close</button>
      </header>
      {filter && missing.length > 0 && (
        <p class="gap" role="note">
          Not searched, since only the log file has them: {missing.join('; ')}.
        </p>
      )}
      {isOpen && (
        <Lines key={`${place} ${view.find}`} items={lines} anchor={anchorIn(lines)} label="Log lines" draw={draw} />
      )}
    </dialog>
  )
}
