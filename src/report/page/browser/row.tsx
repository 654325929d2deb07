// One row of the timeline, and its history.
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Moment, Row } from '../model.ts'
import { clocks } from './axis.ts'
import { logNamed } from './data.ts'
import { placeOfEvent } from './evidence.ts'
import { CardNumber } from './findings.tsx'
import { Fold, Link, LogLink } from './parts.tsx'
import { Sign, Track } from './track.tsx'
import { chosenRow, NO_FILTER, toMoment, toStepOrTest, toWholeRun } from './view.ts'

function HistoryItem({ row, moment }: { row: Row; moment: Moment }): VNode {
  const { at, until, reported, text } = moment
  const place = useMemo(
    () => (reported && at !== undefined ? placeOfEvent(reported, row, { from: at, to: until ?? at }) : moment.place),
    [moment],
  )
  return (
    <li>
      <span>
        {at !== undefined && (
          <Link to={toMoment(at)} title="All that happened then">
            {clocks(moment)}
          </Link>
        )}
      </span>
      <Sign tone={moment.tone} />
      <span>
        {text}{' '}
        {logNamed(place?.file) && <LogLink place={place}>{place?.line ? 'Open the line' : 'Open the log'}</LogLink>}
      </span>
    </li>
  )
}

function History({ row }: { row: Row }): VNode {
  const { id, name, workload, moments, logs } = row
  return (
    <div class="history">
      <h4>
        {name} {workload && workload !== name && <span class="muted">of {workload}</span>}
      </h4>
      <ul>
        {moments.map((moment) => (
          <HistoryItem row={row} moment={moment} />
        ))}
      </ul>
      <p class="links">
        <Link to={{ ...toWholeRun(), ...NO_FILTER, object: id }}>List all about it</Link>
        {logs.map((file) => (
          <LogLink place={{ file }}>{file.split('/').slice(-2).join('/')}</LogLink>
        ))}
      </p>
    </div>
  )
}

function Label({ row: { name: fullName, kind, status, cards } }: { row: Row }): VNode {
  const [, type = '', rest = fullName] = /^(\S+ )(.*)$/s.exec(fullName) ?? []
  const namespace = kind === 'object' ? rest.slice(0, rest.indexOf('/') + 1) : ''
  return (
    <span class="label" title={`${fullName}\n${status}`}>
      <span class="name">
        <span class="muted">{(type === 'pod ' ? '' : type) + namespace}</span>
        {rest.slice(namespace.length)}
      </span>
      {cards?.[0] !== undefined && <CardNumber index={cards[0]} />}
      <span class="status">{status}</span>
    </span>
  )
}

/** A step or a test chooses its time. Any other row opens its history. */
export function TimelineRow({ row }: { row: Row }): VNode {
  const line = [<Label row={row} />, <Track row={row} />]
  if (row.kind !== 'step' && row.kind !== 'test')
    return <Fold id={row.id} class="row" summary={line} body={() => <History row={row} />} />
  return (
    <div id={row.id} class="row" aria-current={row.id === chosenRow()}>
      {row.span ? (
        <Link to={{ ...toStepOrTest(row.id), show: undefined }} class="of-job">
          {line}
        </Link>
      ) : (
        <div class="of-job" tabIndex={0}>
          {line}
        </div>
      )}
    </div>
  )
}
