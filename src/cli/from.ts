import { createInterface } from 'node:readline'
import { inert, messageOf } from '../base/log.ts'
import { printable, shellWord } from '../base/text.ts'
import { readFacts } from '../artifact/read/artifact.ts'
import { readState } from '../artifact/read/state.ts'
import { readLines } from '../artifact/read/diagnose.ts'
import type { Entry } from '../artifact/read/entries.ts'
import { withInput } from '../artifact/read/path.ts'
import type { Inputs } from '../model/plan.ts'
import { commandsToLoad, type JobImage, jobImages, shortName } from '../model/job-images.ts'
import { reachOf } from '../plan/reach.ts'
import { reproduction } from '../plan/reproduction.ts'
import { readSettings } from '../plan/settings.ts'

function printList(heading: string, items: string[], bullet = '  - '): void {
  // One line for each, so that no value can pass for a line of ours.
  const lines = items.map((item) => bullet + printable(item).replaceAll('\n', ' '))
  if (items.length > 0) console.log(inert([heading, ...lines].join('\n')))
}

async function imagesIn(entries: Entry[]): Promise<JobImage[]> {
  const state = await readState(entries)
  const listing: string[] = []
  for (const entry of entries.filter(({ path }) => /^[^/]+\/images\.log$/.test(path))) {
    await readLines(entry, (line) => listing.push(line))
  }
  return state ? jobImages(state, listing) : []
}

/** An artifact of a failed creation knows only the `load_images` input. */
function printImages(images: JobImage[], loaded: string[], engine: string): void {
  const describe = (image: JobImage): string =>
    `${shortName(image)} (${[image.isPulled && 'pulled', image.digest ?? 'digest not known'].filter(Boolean).join(', ')})`
  printList("The job's images, which are not in the artifact:", images.map(describe))
  const asGiven = loaded.length > 0 ? [`kind-setup load ${loaded.map(shellWord).join(' ')}`] : []
  const commands = images.length > 0 ? commandsToLoad(images, engine) : asGiven
  printList('Once the cluster is up, build the images that the job built, and run:', commands, '  ')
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
  const read = await withInput(artifact, async ({ entries }) => ({
    ...reproduction(await readFacts(entries), workspace),
    images: await imagesIn(entries),
  })).catch((error: unknown) => {
    throw new Error(`Cannot make a cluster from ${artifact}: ${messageOf(error)}.`, { cause: error })
  })
  const { inputs: theirs, gaps, machine } = read
  const inputs = { ...theirs, ...given }
  printList("The job's machine was:", machine ? [machine] : [])
  printList('This cannot be as it was in CI:', gaps)

  printImages(read.images, read.loaded, inputs.provider || 'docker')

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
