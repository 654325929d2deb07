import { readFileSync, statSync } from 'node:fs'
import { decodeText } from '../../base/decode.ts'
import { messageOf } from '../../base/log.ts'
import { MAX_VERSION_FILE_BYTES } from '../limits.ts'
import { quoted } from '../spelling.ts'
import { filePath, type Format, resolveInputPath } from './formats.ts'
import type { InputReader } from './reader.ts'

/** mise may name a tool with its source, as in `aqua:kubernetes-sigs/kind`. */
const KIND = /(^|[:/])kind$/

function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new Error(`there is no ${path}. Run actions/checkout before this step`)
  if (!stats.isFile()) throw new Error('it is not a file')
  if (stats.size > MAX_VERSION_FILE_BYTES) throw new Error(`it is over the limit of ${MAX_VERSION_FILE_BYTES} bytes`)
  return decodeText(readFileSync(path))
}

function versionIn(text: string, format: Format<string>): string {
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean)
    .map((line) => line.split(/\s+/))
  // asdf takes the first of a tool's versions.
  const [, listed] = lines.find(([tool = '']) => KIND.test(tool)) ?? []
  const version = format.parse(listed ?? lines[0]?.[0] ?? '')
  if (version) return version
  throw new Error(listed ? `its version of kind, ${quoted(listed)}, is not valid` : 'it has no version of kind')
}

/** kind's version, from the `.tool-versions` or plain file that `version_file` names. */
export function readVersionFile(inputs: InputReader, workspace: string, format: Format<string>): string | undefined {
  const file = inputs.read('version_file', filePath)
  if (file === undefined) return undefined
  try {
    return versionIn(readText(resolveInputPath(workspace, file)), format)
  } catch (error) {
    inputs.problems.push(
      `version_file: cannot use ${quoted(file)}: ${messageOf(error)}. Accepted: a file with ${format.accepted}, by itself or after "kind ".`,
    )
    return undefined
  }
}
