// Small parts of every section. Strings become text nodes, so no text of the job can be markup.
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Place } from '../model.ts'
import { logNamed } from './data.ts'
import type { Search } from './search.ts'
import { addressOf, adjust, type Change, go, toggledIn, toPlace, view } from './view.ts'

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`
}

interface LinkProps {
  to: Change
  class?: string
  title?: string
  children: ComponentChildren
}

/** To another view. It also works when that is the present one, and the reader has only scrolled away. */
export function Link({ to, children, ...attributes }: LinkProps): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    // Dragging over a quote selects its text.
    const selection = getSelection()
    if (selection?.isCollapsed !== false || !(event.currentTarget as Node).contains(selection.anchorNode)) go(to)
  }
  return (
    <a href={addressOf(to)} onClick={follow} draggable={false} {...attributes}>
      {children}
    </a>
  )
}

/** Plain text, if the page does not hold that log. */
export function LogLink({ place, children }: { place: Place | undefined; children: ComponentChildren }): VNode {
  return place && logNamed(place.file) ? <Link to={toPlace(place)}>{children}</Link> : <span>{children}</span>
}

/** A sentence in which backticks mark code. */
export function Prose({ text, drawCode }: { text: string; drawCode?: (code: string) => ComponentChildren }): VNode {
  const parts = text.split(/`([^`]+)`/)
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code>{drawCode?.(part) ?? part}</code> : part))}</>
}

export function Highlighted({ text, search }: { text: string; search: Search | undefined }): VNode {
  return <>{search?.split(text).map((part, index) => (index % 2 === 1 ? <mark>{part}</mark> : part)) ?? text}</>
}

interface FoldProps {
  id: string
  class: string
  isOpenAtFirst?: boolean
  summary: ComponentChildren
  /** Called only while it is open. */
  body: () => ComponentChildren
}

/** Whether it is open is a part of the view, so that neither a filter nor a reload closes it. */
export function Fold({ id, isOpenAtFirst = false, summary, body, ...attributes }: FoldProps): VNode {
  const isOpen = view.toggled.includes(id) !== isOpenAtFirst
  function toggle(event: MouseEvent): void {
    if (event.defaultPrevented || (event.target as Element).closest('a')) return
    event.preventDefault()
    adjust({ toggled: toggledIn(view.toggled, id) })
  }
  return (
    <details id={id} open={isOpen} {...attributes}>
      <summary onClick={toggle}>{summary}</summary>
      {isOpen && body()}
    </details>
  )
}

/** The change that opens these folds, and scrolls to the last. */
export function toFolds(...folds: { id: string; isOpenAtFirst?: boolean }[]): Change {
  const others = view.toggled.filter((id) => !folds.some((fold) => fold.id === id))
  const opened = folds.filter(({ isOpenAtFirst }) => !isOpenAtFirst).map(({ id }) => id)
  return { toggled: [...others, ...opened], show: folds.at(-1)?.id }
}

interface PagedProps<T> {
  items: T[]
  size: number
  /** The items up to this index are drawn in any case. */
  reach?: number
  draw: (item: T, index: number) => ComponentChildren
}

/** Draws a long list from its start, a part at a time. */
export function Paged<T>({ items, size, reach = -1, draw }: PagedProps<T>): VNode {
  const [asked, setAsked] = useState(size)
  const count = Math.max(asked, reach + 1)
  return (
    <>
      {items.slice(0, count).map(draw)}
      {count < items.length && (
        <button class="more" onClick={() => setAsked(count + 4 * size)}>
          Show more ({(items.length - count).toLocaleString('en')} left)
        </button>
      )}
    </>
  )
}

const LINES_AT_ONCE = 200

interface LinesProps<T> {
  items: T[]
  /** The index of the item to open at. */
  anchor: number
  label: string
  /** Returns one element for each item. */
  draw: (item: T, index: number) => VNode
}

/** A scrolling list of any length, of which the part around `anchor` is drawn. Give it a new `key` for new items. */
export function Lines<T>({ items, anchor, label, draw }: LinesProps<T>): VNode {
  const [first, setFirst] = useState(Math.max(0, anchor - LINES_AT_ONCE))
  const [end, setEnd] = useState(anchor + LINES_AT_ONCE)
  const list = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const [item, frame] = [list.current?.children[anchor - first], list.current?.parentElement]
    if (item instanceof HTMLElement && frame) frame.scrollTop = item.offsetTop - frame.clientHeight / 2
  }, [])
  return (
    <div class="lines" tabIndex={0} role="region" aria-label={label}>
      {first > 0 && (
        <button class="more" onClick={() => setFirst(Math.max(0, first - 5 * LINES_AT_ONCE))}>
          Show earlier ({first.toLocaleString('en')} left)
        </button>
      )}
      <div ref={list}>{items.slice(first, end).map((item, index) => draw(item, first + index))}</div>
      {end < items.length && (
        <button class="more" onClick={() => setEnd(end + 5 * LINES_AT_ONCE)}>
          Show later ({(items.length - end).toLocaleString('en')} left)
        </button>
      )}
    </div>
  )
}
