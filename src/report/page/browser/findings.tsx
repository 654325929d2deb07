// What failed and why, in the summary's order.
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Card, type Creation, type Failure, namespaceOf, type Source, type Stage } from '../model.ts'
import { hasTimes } from './axis.ts'
import { logNamed, page } from './data.ts'
import { evidenceOf, placesOfLastLines, rowsOfCard } from './evidence.ts'
import { counted, Fold, Link, LogLink, Paged, Prose, toFolds } from './parts.tsx'
import type { Search } from './search.ts'
import { type Change, NO_FILTER, toStepOrTest, view } from './view.ts'

const OPEN_AT_FIRST = 2
const CARDS_AT_ONCE = 20
const FAILURES_AT_ONCE = 6
const BACKGROUND = { id: 'also-noticed' }
const OUTCOMES: Record<Stage['outcome'], [sign: string, word: string]> = {
  done: ['✓', 'done'],
  failed: ['✕', 'failed'],
  unfinished: ['…', 'did not finish'],
}

function foldOf(index: number): { id: string; isOpenAtFirst: boolean } {
  return { id: `finding-${index + 1}`, isOpenAtFirst: index < OPEN_AT_FIRST && !page.cards[index]?.backgroundBecause }
}

/** A finding's number, which is also its address. */
export function CardNumber({ index }: { index: number }): VNode {
  const isBackground = page.cards[index]?.backgroundBecause !== undefined
  const to = isBackground ? toFolds(BACKGROUND, foldOf(index)) : toFolds(foldOf(index))
  return (
    <Link to={to} class={isBackground ? 'number background' : 'number'} title={`Finding ${index + 1}`}>
      {index + 1}
    </Link>
  )
}

/** Words that no log has are found among the events and changes of state. */
function toSearch(text: string): Change {
  return { ...NO_FILTER, q: text.slice(0, 300), show: 'happenings' }
}

/** Links a quoted message, but not a name. */
function drawQuoted(code: string): VNode | undefined {
  return /\S \S+ \S/.test(code) ? <Link to={toSearch(code)}>{code}</Link> : undefined
}

function Notes({ heading, items, hasQuotes }: Card['notes']): VNode {
  return (
    <div>
      <h4>{heading}</h4>
      <ul>
        {items.map((text) => (
          <li>
            <Prose text={text} drawCode={hasQuotes ? drawQuoted : undefined} />
          </li>
        ))}
      </ul>
    </div>
  )
}

function drawSource({ label, url }: Source): VNode {
  return (
    <>
      {' '}
      <a href={url}>
        <code>{label}</code>
      </a>
    </>
  )
}

function CardBody({ card }: { card: Card }): VNode {
  const { quotes, lastLines, reported, sources, fix, notes, backgroundBecause } = card
  const [evidence, places, [row]] = useMemo(() => [evidenceOf(card), placesOfLastLines(card), rowsOfCard(card)], [card])
  const lineSaying = (quote: string): Card['evidence'][number] | undefined =>
    evidence.find(({ text }) => text.includes(quote) || quote.includes(text))
  const unlogged = reported.find((text) => !lineSaying(text))
  return (
    <div class="body">
      {quotes.map((text) => {
        const place = lineSaying(text)
        return <pre>{place ? <LogLink place={place}>{text}</LogLink> : <Link to={toSearch(text)}>{text}</Link>}</pre>
      })}
      {lastLines.length > 0 && (
        <pre class="last-lines">
          {lastLines.map((text, index) => (
            <LogLink place={places[index]}>{`${text}\n`}</LogLink>
          ))}
        </pre>
      )}
      {sources.length > 0 && (
        <p>
          In the repository{sources.length > 1 && ', one of'}:{sources.map(drawSource)}
        </p>
      )}
      {fix && (
        <p class="fix">
          <strong>Fix:</strong> <Prose text={fix} />
        </p>
      )}
      {backgroundBecause && <p class="muted">Probably not the cause: {backgroundBecause}.</p>}
      {notes.items.length > 0 && <Notes {...notes} />}
      <p class="links">
        {evidence.map((place) => (
          <LogLink place={place}>{`${logNamed(place.file)?.name ?? place.file}, line ${place.line}`}</LogLink>
        ))}
        {unlogged && <Link to={toSearch(unlogged)}>Find what Kubernetes said</Link>}
        {hasTimes && row && (
          <Link to={{ namespace: view.namespace && namespaceOf(row.name), ...toFolds(row) }}>Show on the timeline</Link>
        )}
      </p>
    </div>
  )
}

function drawCard(card: Card): VNode {
  const index = page.cards.indexOf(card)
  const summary = (
    <>
      <h3>
        <CardNumber index={index} />
        {card.title} {card.object && <code>{card.object}</code>} <span class="remark">{card.remark}</span>
      </h3>
      <p>
        <Prose text={card.detail} />
      </p>
    </>
  )
  return <Fold key={index} class="card" {...foldOf(index)} summary={summary} body={() => <CardBody card={card} />} />
}

function Cards({ cards }: { cards: Card[] }): VNode {
  const reach = cards.findLastIndex((card) => view.toggled.includes(foldOf(page.cards.indexOf(card)).id))
  return <Paged items={cards} size={CARDS_AT_ONCE} reach={reach} draw={drawCard} />
}

function drawFailure({ kind, name, source, message, isMessagePrivate, row }: Failure): VNode {
  return (
    <div class="failure-of-job">
      <p>
        <strong>Failed {kind}:</strong> {row ? <Link to={toStepOrTest(row)}>{name}</Link> : name}
        {source && [' in', drawSource(source)]}
      </p>
      {message && <pre>{message}</pre>}
      {!message && isMessagePrivate && <p class="muted">Its message is in the job's summary.</p>}
    </div>
  )
}

function Changes(): VNode {
  return (
    <div class="changes">
      <Notes heading="Changed since the last green run" items={page.changes} />
      {page.greenRunUrl?.startsWith('https://') && <a href={page.greenRunUrl}>Open that run</a>}
    </div>
  )
}

function isCardShown(card: Card, index: number, search: Search | undefined): boolean {
  const { title, object = '', detail, fix, quotes, lastLines, reported, notes, about } = card
  const namespaces = about.flatMap((name) => namespaceOf(name) ?? [])
  if (view.show === foldOf(index).id) return true
  // A finding about a node or the runner concerns every namespace.
  if (view.namespace && namespaces.length > 0 && !namespaces.includes(view.namespace)) return false
  const texts = [title, object, detail, fix, ...quotes, ...lastLines, ...reported, ...notes.items]
  return !search || texts.some((text) => search.matches(text))
}

export function Findings({ search }: { search: Search | undefined }): VNode {
  const cards = page.cards.filter((card, index) => isCardShown(card, index, search))
  const background = cards.filter(({ backgroundBecause }) => backgroundBecause)
  const hidden = page.cards.length - cards.length
  return (
    <section id="findings" aria-label="Findings">
      <h1>{page.title}</h1>
      <Paged items={page.failures} size={FAILURES_AT_ONCE} draw={drawFailure} />
      <Cards cards={cards.filter(({ backgroundBecause }) => !backgroundBecause)} />
      {page.changes.length > 0 && <Changes />}
      {background.length > 0 && (
        <Fold
          {...BACKGROUND}
          class="folded"
          summary={`Also noticed (${background.length})`}
          body={() => <Cards cards={background} />}
        />
      )}
      {hidden > 0 && <p class="muted">The filter hides {counted(hidden, 'finding')}.</p>}
      <p class="muted">
        <Prose text={page.checked.join(' ')} />
      </p>
    </section>
  )
}

function drawStage({ name, outcome, place }: Stage): VNode {
  const [sign, word] = OUTCOMES[outcome]
  return (
    <li class={outcome}>
      <span class="sign" role="img" aria-label={word} title={word}>
        {sign}
      </span>
      <LogLink place={place}>{name}</LogLink>
    </li>
  )
}

export function Stages({ creations }: { creations: Creation[] }): VNode {
  return (
    <section id="stages">
      <h2>Stages</h2>
      {creations.map(({ name, stages }) => (
        <div class="creation">
          <h4>{name}</h4>
          <ol>{stages.map(drawStage)}</ol>
        </div>
      ))}
    </section>
  )
}
