import { readFileSync, statSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { decodeText } from '../../base/decode.ts'
import { failure } from '../../diagnosis/failure.ts'
import { messageOf } from '../../base/log.ts'
import { MAX_CONFIG_BYTES } from '../limits.ts'
import { resolveInputPath } from '../inputs/formats.ts'
import { quoted } from '../spelling.ts'
import type { ConfigSource } from '../../model/plan.ts'

/** The text of the `config` input, or of the file that it names. Decoding fills in `lines`. */
export function readConfigSource(config: string, workspace: string): ConfigSource {
  const value = config.trim()
  if (/[\r\n]|^\{|^\w+: /.test(value)) {
    checkSize('The inline config', Buffer.byteLength(config))
    return { text: normalise(config), lines: {} }
  }
  const path = resolveInputPath(workspace, value)
  return {
    file: relative(workspace, path).replaceAll(sep, '/'),
    text: normalise(decodeText(read(path, value))),
    lines: {},
  }
}

function read(path: string, asGiven: string): Buffer {
  const unreadable = (reason: string, fix: string): Error =>
    failure('config-invalid', `config: ${quoted(asGiven)} ${reason}.`, { fix })
  if (asGiven.includes('://')) {
    throw unreadable('is a URL', 'Download the config in an earlier step and give its path, or write it inline.')
  }
  const attempt = <T>(work: () => T): T => {
    try {
      return work()
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ENOENT'
        ? unreadable(
            `does not exist (looked for ${path})`,
            'Give a path relative to the workspace, and run actions/checkout before this step.',
          )
        : unreadable(`cannot be read: ${messageOf(error)}`, "Give the path of a file that the runner's user can read.")
    }
  }
  const stats = attempt(() => statSync(path))
  if (!stats.isFile()) throw unreadable('is not a file', 'Give the path of the YAML file itself.')
  checkSize(asGiven, stats.size)
  return attempt(() => readFileSync(path))
}

function checkSize(name: string, bytes: number): void {
  if (bytes <= MAX_CONFIG_BYTES) return
  throw failure('config-invalid', `${name} is too large: ${bytes} bytes, and the limit is ${MAX_CONFIG_BYTES}.`, {
    fix: 'Check that this is the kind config. Large files belong in extraMounts.',
  })
}

function normalise(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
}
