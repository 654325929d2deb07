import { createInterface } from 'node:readline'
import { inert, messageOf } from '../base/log.ts'
import { printable } from '../base/text.ts'
import { readFacts } from '../artifact/read/artifact.ts'
import { withInput } from '../artifact/read/path.ts'
import type { Inputs } from '../model/plan.ts'
import { reachOf } from '../plan/reach.ts'
import { reproduction } from '../plan/reproduction.ts'
import { readSettings } from '../plan/settings.ts'

function printList(heading: string, items: string[]): void {
  // One line for each, so that no value can pass for a line of ours.
  const lines = items.map((item) => `  - ${printable(item).replaceAll('\n', ' ')}`)
  if (items.length > 0) console.log(inert([heading, ...lines].join('\n')))
}

async function agrees(): Promise<boolean> {
  process.stdout.write('Use them? [y/N] ')
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.destroy()
    return /^\s*y(es)?\s*$/i.test(answer)
  }
  console.log()
  return false
}

/** The inputs that make an artifact's cluster here. It may be a stranger's, so it reaches this machine only by leave. */
export async function inputsFrom(artifact: string, given: Inputs, agreed: boolean): Promise<Inputs> {
  const workspace = process.cwd()
  const {
    inputs: theirs,
    gaps,
    machine,
  } = await withInput(artifact, ({ entries }) => readFacts(entries))
    .then((facts) => reproduction(facts, workspace))
    .catch((error: unknown) => {
      throw new Error(`Cannot make a cluster from ${artifact}: ${messageOf(error)}.`, { cause: error })
    })
  const inputs = { ...theirs, ...given }
  printList("The job's machine was:", machine ? [machine] : [])
  printList('This cannot be as it was in CI:', gaps)

  const fromArtifact = (name: string): boolean => name in theirs && !(name in given)
  const reach = reachOf(readSettings((name) => inputs[name] ?? '', workspace)).filter((asked) =>
    asked.inputs.some(fromArtifact),
  )
  printList(
    'The artifact asks for these on this machine:',
    reach.map(({ what }) => what),
  )
  if (reach.length === 0 || agreed || (await agrees())) return inputs
  throw new Error('Nothing was created. If you trust the artifact, answer y or pass --yes; or give other inputs.')
}
