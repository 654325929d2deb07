import { setTimeout as sleep } from 'node:timers/promises'

/** Polls until the condition holds. The limit only keeps a broken test from hanging. */
export async function until(what: string, holds: () => boolean | Promise<boolean>, limitMs = 110_000): Promise<void> {
  const giveUpAt = Date.now() + limitMs
  while (!(await holds())) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting until ${what}`)
    await sleep(200)
  }
}
