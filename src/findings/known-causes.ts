// Asks the table of causes about one message. What a signal demands of kind's run does not apply here: the caller
// knows where the message comes from, and so names the causes that can show in it.
import type { Signal } from '../diagnosis/causes/cause.ts'
import { CAUSES, type CauseId } from '../diagnosis/causes/index.ts'
import { PhraseIndex } from '../diagnosis/phrase-index.ts'

export interface KnownCause {
  cause: CauseId
  signal: Signal
}

export function causeFinder(
  causes: CauseId[],
  accepts: (signal: Signal, cause: CauseId) => boolean,
): (text: string) => KnownCause | undefined {
  const rules = causes.flatMap((cause) =>
    (CAUSES[cause].signals ?? []).filter((signal) => accepts(signal, cause)).map((signal) => ({ cause, signal })),
  )
  const index = new PhraseIndex(rules.flatMap((rule) => rule.signal.phrases.map((phrase) => [phrase, rule] as const)))
  return (text) => {
    const found = index.find(text)
    if (found.length === 0) return undefined
    return rules.find(
      (rule) => found.includes(rule) && rule.signal.with?.test(text) !== false && !rule.signal.unless?.test(text),
    )
  }
}

/** What the runner can run out of, whoever says so. */
export const shortageIn = causeFinder(
  ['inotify-exhausted', 'keyring-exhausted', 'disk-full', 'etcd-slow'],
  (signal, cause) => cause === 'etcd-slow' || !signal.likely,
)
