import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { isOfJob, type Row, type Span } from '../model.ts'
import { clock, placed, shareAt, ticks, timeAt } from './axis.ts'
import { page } from './data.ts'
import { isRowShown } from './entries.ts'
import { counted, Paged } from './parts.tsx'
import { TimelineRow } from './row.tsx'
import type { Search } from './search.ts'
import { Legend } from './track.tsx'
import { adjust, chosenRow, chosenSpan, go, toMoment, toSpan, view } from './view.ts'

const ROWS_AT_ONCE = 200
/** With more steps and tests than this, those that passed are folded away, so that the cluster stays in sight. */
const MAX_UNFOLDED = 5
const MAX_ZOOM = 256
const LEAST_DRAG_PIXELS = 4

const rowCount = page.rows.filter(({ isQuiet }) => !isQuiet).length
const jobRows = page.rows.filter(isOfJob)
const clusterRows = page.rows.filter((row) => !isOfJob(row))

function zoomOf(factor = 1): number {
  return Math.min(MAX_ZOOM, Math.max(1, factor))
}

function drawRow(row: Row): VNode {
  return <TimelineRow key={row.id} row={row} />
}

/** Done by hand, since the browser would also move a zoomed timeline sideways. */
export function scrollToRow(row: HTMLElement | null | undefined): void {
  const frame = row?.closest('.frame')
  if (row && frame) frame.scrollTop = row.offsetTop - frame.clientHeight / 4
}

function isInSight({ offsetTop, offsetHeight }: HTMLElement, { scrollTop, clientHeight }: HTMLElement): boolean {
  return offsetTop > scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight
}

function JobRows({ search }: { search: Search | undefined }): VNode {
  const chosen = chosenRow()
  const matters = ({ id, name, bars }: Row): boolean =>
    id === chosen || !!search?.matches(name) || bars.some(({ tone }) => tone === 'failed' || tone === 'unready')
  const few = jobRows.length > MAX_UNFOLDED ? jobRows.filter(matters) : jobRows
  const others = counted(jobRows.length - few.length, 'other step or test', 'other steps and tests')
  const rows = view.tests ? jobRows : few
  return (
    <div class="job">
      <Paged items={rows} size={ROWS_AT_ONCE} reach={rows.findIndex(({ id }) => id === chosen)} draw={drawRow} />
      {few.length < jobRows.length && (
        <button class="more link" onClick={() => adjust({ tests: view.tests ? undefined : 'all' })}>
          {view.tests ? 'Hide' : 'Show'} {others}
        </button>
      )}
    </div>
  )
}

/** Dragging across it chooses a span, and a click the seconds around that time. */
function Axis(): VNode {
  const track = useRef<HTMLSpanElement>(null)
  const [pixels, setPixels] = useState(0)
  const [drag, setDrag] = useState<Span & { x: number }>()
  useLayoutEffect(() => {
    if (track.current) new ResizeObserver(() => setPixels(track.current?.offsetWidth ?? 0)).observe(track.current)
  }, [])

  function timeOf({ clientX }: PointerEvent): number {
    const { left = 0, width = 1 } = track.current?.getBoundingClientRect() ?? {}
    return timeAt((clientX - left) / width)
  }
  const inOrder = (one: number, other: number): Span => ({ from: Math.min(one, other), to: Math.max(one, other) })
  function begin(event: PointerEvent): void {
    track.current?.setPointerCapture(event.pointerId)
    setDrag({ x: event.clientX, from: timeOf(event), to: timeOf(event) })
  }
  function end(event: PointerEvent): void {
    if (!drag) return
    setDrag(undefined)
    const isClick = Math.abs(event.clientX - drag.x) < LEAST_DRAG_PIXELS
    go({ ...(isClick ? toMoment(drag.from) : toSpan(inOrder(drag.from, timeOf(event)))), show: undefined })
  }
  const span = drag ? inOrder(drag.from, drag.to) : chosenSpan()
  return (
    <>
      <div class="axis">
        <span class="label">UTC. Drag across the times to choose a span</span>
        <span
          ref={track}
          class="track"
          onPointerDown={begin}
          onPointerMove={(event) => drag && setDrag({ ...drag, to: timeOf(event) })}
          onPointerUp={end}
          onPointerCancel={() => setDrag(undefined)}
        >
          {ticks(pixels).map((time) => (
            <span class="tick" style={placed(time)}>
              {clock(time)}
            </span>
          ))}
        </span>
      </div>
      <div class="overlay">{span && <span class="chosen" style={placed(span.from, span.to)} />}</div>
    </>
  )
}

function moveByArrow(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const lines = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('summary, .of-job, .more')]
  const index = lines.indexOf(event.target as HTMLElement)
  if (!step || index < 0) return
  event.preventDefault()
  lines[index + step]?.focus()
}

/** The part of the axis that the rows' labels leave in sight, in pixels from the start of its track. */
function sightOf(frame: HTMLElement): { width: number; trackWidth: number } {
  const track = frame.querySelector<HTMLElement>('.axis .track')
  return { width: frame.clientWidth - (track?.offsetLeft ?? 0), trackWidth: track?.offsetWidth ?? 1 }
}

export function Timeline({ search }: { search: Search | undefined }): VNode {
  const frame = useRef<HTMLDivElement>(null)
  const middle = useRef(0.5)
  const zoom = zoomOf(view.zoom)
  const span = chosenSpan()
  const rows = useMemo(() => clusterRows.filter((row) => isRowShown(row, search)), [view.namespace, search, view.show])

  // Zoom keeps the chosen moment in view, or else the middle of what was in view.
  const moment = view.moment ?? (span && (span.from + span.to) / 2)
  useLayoutEffect(() => {
    if (!frame.current) return
    const { width, trackWidth } = sightOf(frame.current)
    frame.current.scrollLeft = (moment === undefined ? middle.current : shareAt(moment)) * trackWidth - width / 2
  }, [zoom, moment])
  function zoomBy(factor: number): void {
    if (!frame.current) return
    const { width, trackWidth } = sightOf(frame.current)
    middle.current = (frame.current.scrollLeft + width / 2) / trackWidth
    adjust({ zoom: zoomOf(zoom * factor) })
  }

  const chosen = chosenRow()
  useLayoutEffect(() => {
    const row = document.getElementById(chosen ?? '')
    if (row && frame.current && !isInSight(row, frame.current)) scrollToRow(row)
  }, [chosen])

  // After a change of filter, the row that was opened last stays in view.
  useLayoutEffect(() => {
    scrollToRow(view.toggled.map((id) => document.getElementById(id)).findLast((one) => one?.matches('.row')))
  }, [view.namespace, search])

  const shown = jobRows.length + rows.length
  return (
    <section id="timeline">
      <header>
        <h2>Timeline</h2>
        <span class="muted count">{`${shown < rowCount ? `${shown} of ` : ''}${counted(rowCount, 'row')}`}</span>
        <button disabled={zoom === 1} onClick={() => zoomBy(0.5)}>
          Zoom out
        </button>
        <button disabled={zoom === MAX_ZOOM} onClick={() => zoomBy(2)}>
          Zoom in
        </button>
      </header>
      <div ref={frame} class="frame" style={{ '--zoom': zoom }} onKeyDown={moveByArrow}>
        <div class="sheet">
          <Axis />
          {jobRows.length > 0 && <JobRows search={search} />}
          <Paged
            items={rows}
            size={ROWS_AT_ONCE}
            reach={rows.findLastIndex(({ id }) => view.toggled.includes(id))}
            draw={drawRow}
          />
        </div>
      </div>
      <Legend />
    </section>
  )
}
