// Which findings a row belongs to, and from that the timeline's order.
import { type Card, namespaceOf, type Row } from './model.ts'

const KINDS: Row['kind'][] = ['step', 'test', 'runner', 'node', 'object']

/** Every cluster has some warnings while it starts, before the job gets it. */
function showsFault({ bars, moments }: Row, jobStart: number): boolean {
  const counts = (time = Infinity): boolean => time >= jobStart
  return (
    bars.some(({ tone, to }) => (tone === 'unready' || tone === 'failed') && counts(to)) ||
    moments.some(({ tone, at, until }) => tone !== 'note' && tone !== 'gone' && counts(until ?? at))
  )
}

function isKindsOwn({ name }: Row): boolean {
  return ['kube-system', 'local-path-storage'].includes(namespaceOf(name) ?? '')
}

/** The job and the machines come first, then the objects of each finding, other unhealthy ones, and kind's own last. */
export function orderRows(rows: Row[], cards: Card[], jobStart = 0): Row[] {
  const cardsByName = new Map<string | undefined, number[]>()
  for (const [index, { about }] of cards.entries())
    for (const name of about) cardsByName.set(name, [...(cardsByName.get(name) ?? []), index])

  const ranked = rows.map((row) => {
    const isUnhealthy = showsFault(row, jobStart)
    // A finding about a workload is about those of its pods that are unhealthy.
    const ofWorkload = isUnhealthy ? cardsByName.get(row.workload) : undefined
    const own = cardsByName.get(row.kind === 'runner' ? 'runner' : row.name) ?? ofWorkload
    const rank = own?.[0] ?? cards.length + (isUnhealthy ? 0 : isKindsOwn(row) ? 2 : 1)
    const [order, from] = row.kind === 'object' ? [rank, row.bars[0]?.from ?? 0] : [0, 0]
    return { row: { ...row, cards: own }, kind: KINDS.indexOf(row.kind), order, from }
  })
  return ranked.sort((a, b) => a.kind - b.kind || a.order - b.order || a.from - b.from).map(({ row }) => row)
}
