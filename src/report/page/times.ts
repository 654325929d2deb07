const DAY_MS = 86_400_000

/** Kubernetes gives the start of 1970 for a container that never started. */
export function timeOf(text: string | undefined): number | undefined {
  const time = Date.parse(text ?? '')
  return time > DAY_MS ? time : undefined
}
