export const ROUNDS = Number(process.env.ROUNDS ?? 5)

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}

export function spread(values: number[] | undefined): string {
  if (!values) return ''
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    Number(value.toPrecision(3)),
  )
  return `${middle} (${least} to ${most})`
}
