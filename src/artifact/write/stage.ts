import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type Manifest, MANIFEST_FILE } from '../format.ts'
import { fileAllowance, MAX_FILES } from './limits.ts'
import { listLogFiles, reasonOf } from './log-files.ts'
import { listsLosses, readLosses } from './losses.ts'
import { safeFiles } from './node-files.ts'
import type { Redact } from '../../redact/redact.ts'
import { readRedacted } from './redacted-file.ts'

export interface ArtifactContents {
  manifest: Omit<Manifest, 'cut' | 'omitted'>
  /** Files of our own making, by name, already redacted. */
  ownFiles: Record<string, string>
}

export interface StagedArtifact {
  folder: string
  /** Absolute paths. */
  files: string[]
}

const MAX_NAME_BYTES = 240
const MAX_OMISSIONS_LISTED = 20_000

/** One name with a character that the artifact service forbids would fail the whole upload. */
function safeName(name: string): string {
  const safe = (part: string): string =>
    Buffer.from(part)
      .subarray(-MAX_NAME_BYTES)
      .toString()
      .replace(/["\\:<>|*?\p{Cc}\uFFFD]/gu, '_')
  return name.split('/').map(safe).join('/')
}

function unusedName(name: string, taken: Set<string>): string {
  let candidate = name
  for (let copy = 2; taken.has(candidate); copy++) candidate = `${name}~${copy}`
  return candidate
}

export function jsonFile(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`
}

/** Writes a redacted copy of `source` beside it. Only that copy is ever uploaded. */
export async function stageArtifact(
  source: string,
  contents: ArtifactContents,
  redact: Redact,
): Promise<StagedArtifact> {
  const folder = `${source}-redacted`
  const names = new Set([MANIFEST_FILE])
  async function write(name: string, text: string): Promise<void> {
    await mkdir(dirname(join(folder, name)), { recursive: true })
    await writeFile(join(folder, name), text)
    names.add(name)
  }

  await rm(folder, { recursive: true, force: true })
  for (const [name, text] of Object.entries(contents.ownFiles)) await write(name, text)

  const listing = await listLogFiles(source)
  const { safe, omitted: unknown } = await safeFiles(listing.files.filter((file) => !listsLosses(file)))
  const lostEarlier = await readLosses(listing.files.filter(listsLosses))
  const omitted = [...listing.omitted, ...unknown, ...lostEarlier.omitted]
  const wanted = safe.filter(({ name }) => !names.has(name))
  for (const { name } of wanted.splice(MAX_FILES)) omitted.push({ file: name, reason: 'too many files' })
  const allowance = fileAllowance(wanted.map(({ size }) => size))
  const cut: string[] = []
  for (const file of wanted) {
    try {
      const isJson = file.name.endsWith('.json')
      const copy = await readRedacted(file, allowance, redact)
      if (!copy) {
        omitted.push({ file: file.name, reason: 'binary, so it cannot be redacted' })
        continue
      }
      // JSON with its middle cut out is no longer JSON.
      const name = unusedName(safeName(redact(file.name)) + (copy.cut && isJson ? '.txt' : ''), names)
      await write(name, copy.text)
      if (copy.cut || lostEarlier.cut.includes(file.name)) cut.push(name)
    } catch (error) {
      omitted.push({ file: file.name, reason: reasonOf(error) })
    }
  }

  const listed = omitted
    .slice(0, MAX_OMISSIONS_LISTED)
    .map(({ file, reason }) => ({ file: redact(file), reason: redact(reason) }))
  if (omitted.length > listed.length) listed.push({ file: '.', reason: `${omitted.length - listed.length} more files` })
  await write(MANIFEST_FILE, jsonFile({ ...contents.manifest, cut, omitted: listed } satisfies Manifest))
  return { folder, files: [...names].map((name) => join(folder, name)) }
}
