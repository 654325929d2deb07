// What is drawn against time: a row's bars and marks.
import type { VNode } from 'preact'
import type { Bar, Moment, Row } from '../model.ts'
import { clocks, placed, shareAt, WHOLE_RUN } from './axis.ts'
import { page } from './data.ts'
import { go, toMoment } from './view.ts'

const BARS: Record<Bar['tone'], string> = {
  exists: 'exists',
  running: 'running',
  completed: 'completed',
  logging: 'first to last log line',
  unready: 'not ready',
  failed: 'failed',
}
const MARKS: Record<Moment['tone'], [sign: string, meaning: string]> = {
  note: ['', ''],
  gone: ['▪', 'deleted'],
  restart: ['↻', 'restart'],
  warning: ['▲', 'warning'],
  failure: ['✕', 'failure'],
}

export function Sign({ tone }: Pick<Moment, 'tone'>): VNode {
  return (
    <span class={`sign ${tone}`} aria-hidden="true">
      {MARKS[tone][0]}
    </span>
  )
}

function drawMark(moment: Moment, at: number): VNode {
  function choose(event: MouseEvent): void {
    event.preventDefault()
    go(toMoment(at))
  }
  return (
    <span class={`sign ${moment.tone}`} style={placed(at)} title={`${clocks(moment)} ${moment.text}`} onClick={choose}>
      {MARKS[moment.tone][0]}
    </span>
  )
}

function drawMoment(moment: Moment): VNode[] {
  const { at, until = 0, tone } = moment
  if (at === undefined || tone === 'note') return []
  if (until - at < 1000) return [drawMark(moment, at)]
  return [<span class="repeats" style={placed(at, until)} />, drawMark(moment, at), drawMark(moment, until)]
}

function drawCurve(curve: NonNullable<Row['curve']>): VNode {
  const floor = (index: number): string => `${100 * shareAt(curve.at(index)?.[0] ?? 0)}% 100%`
  const points = curve.map(([at, share]) => `${100 * shareAt(at)}% ${100 - share * 100}%`)
  return <span class="curve" style={{ clipPath: `polygon(${[floor(0), ...points, floor(-1)].join()})` }} />
}

/** For the eye alone: the row's history says the same in words. */
export function Track({ row: { bars, moments, curve, span } }: { row: Row }): VNode {
  const { from, to } = page.job
  return (
    <span class="track" aria-hidden="true">
      {from !== undefined && <span class="outside" style={placed(WHOLE_RUN.from, from)} />}
      {to !== undefined && <span class="outside" style={placed(to, WHOLE_RUN.to)} />}
      {curve && drawCurve(curve)}
      {bars.map(({ from, to, tone }) => (
        <span
          class={`bar ${tone}${span?.isRough ? ' rough' : ''}`}
          style={placed(from, to)}
          title={`${clocks({ at: from, until: to })} ${span ? '' : BARS[tone]}`}
        />
      ))}
      {moments.flatMap(drawMoment)}
    </span>
  )
}

const usedTones = new Set<string>(
  page.rows.flatMap(({ bars, moments }) => [...bars, ...moments].map(({ tone }) => tone)),
)

export function Legend(): VNode {
  const samples: [sample: VNode, meaning: string, isUsed: boolean][] = [
    ...Object.entries(BARS).map(([tone, meaning]): [VNode, string, boolean] => [
      <span class={`bar ${tone}`} />,
      meaning,
      usedTones.has(tone),
    ]),
    [<span class="bar completed rough" />, 'at some time in', page.rows.some(({ span }) => span?.isRough)],
    ...Object.entries(MARKS).map(([tone, [, meaning]]): [VNode, string, boolean] => [
      <Sign tone={tone as Moment['tone']} />,
      meaning,
      usedTones.has(tone) && tone !== 'note',
    ]),
    [<span class="outside" />, "outside the job's steps", page.job.from !== undefined],
  ]
  return (
    <p class="legend">
      {samples.map(
        ([sample, meaning, isUsed]) =>
          isUsed && (
            <span>
              {sample} {meaning}
            </span>
          ),
      )}
    </p>
  )
}
