import { cleanLine } from '../../logs/clean.ts'
import { envelopeOf } from '../../logs/envelope.ts'
import type { Level } from '../../logs/level.ts'
import { parseKlog } from '../../logs/message.ts'
import { isFatal, isKubeletExit } from './last-words.ts'
import { isComponent, type Line, type Source } from '../../logs/line.ts'
import type { LogFile } from '../../logs/log-file.ts'
import { KNOWN_START, prefixRemover } from '../../logs/prefix.ts'

/** A line that only starts with a time can look like the journal's: `Apr 12 08:15:30 Command Output: `. */
const SURELY_JOURNAL = /(?:\]| kernel| kubelet| containerd| systemd): ?$/
const ECHO = /command "(?:docker|podman|nerdctl|finch)/
const QUOTED_OUTPUT = 'Command Output: '

/** kind's errors repeat the whole command, whose flags look like causes: `--ipv6`, `apparmor=unconfined`. */
function withoutEcho(message: string): string {
  const start = message.search(ECHO)
  if (start < 0) return message
  const end = message.lastIndexOf('" failed with error')
  return `${message.slice(0, start)}command${end > start ? message.slice(end + 1) : ''}`
}

function unitSource(unit: string): Source {
  return unit === 'kubelet' || unit === 'containerd' || unit === 'kernel' ? unit : 'system'
}

/** Pasted without their prefixes, some of a node's lines still tell that they are not kind's. */
function pastedSource(level: Level | undefined, message: string): Source {
  if (isKubeletExit(message)) return 'kubelet'
  if (message.startsWith('[  OK  ] Reached target') && message.includes('Multi-User System')) return 'serial'
  return level === 'fatal' || message.startsWith('"command failed"') ? 'component' : 'kind'
}

/** Returns what takes a CI's prefix off each line, but not a node's: unless kind itself ran in that pod or unit. */
function outputUnwrapper(): (text: string) => string {
  const withoutPrefix = prefixRemover()
  let wrapper: string | undefined
  return (text) => {
    const { prefix, unit } = envelopeOf(text) ?? {}
    if (prefix === undefined || (unit && !SURELY_JOURNAL.test(prefix))) return withoutPrefix(text)
    const writer = unit ?? 'a container'
    if (KNOWN_START.test(text)) wrapper = writer
    return writer === wrapper ? text.slice(prefix.length) : text
  }
}

/** Returns the parser for one file, to be called with its lines in turn. `index` counts from 0, for one that skips some. */
export function lineParser(file: LogFile): (raw: string, index?: number) => Line {
  let number = 0
  const unwrapped = outputUnwrapper()
  // klog prints an error that has several lines as `err=<`, with the text on the lines below.
  let continued: Source | undefined

  return (raw, index = number) => {
    number = index + 1
    let text = cleanLine(raw)
    if (file.source === 'kind') text = unwrapped(text)
    let { source, node } = file
    let message = text
    let time: string | undefined

    const envelope = envelopeOf(text)
    if (envelope) message = text.slice(envelope.prefix.length)
    if (envelope?.unit) {
      node ??= envelope.node
      source = unitSource(envelope.unit)
    } else if (envelope) {
      time = envelope.stamp
      if (source === 'kind') source = 'component'
    } else if (source === 'kind') {
      message = withoutEcho(text).trimStart()
      if (message.startsWith(QUOTED_OUTPUT)) message = message.slice(QUOTED_OUTPUT.length)
    }

    const klog = parseKlog(message)
    const level = klog?.level
    message = klog?.message ?? message
    if (source === 'kind') source = continued ?? pastedSource(level, message)

    const exits = source === continued || isFatal(source, level, message)
    const continues = exits && isComponent(source) && message.endsWith('=<')
    const fatal = exits && !continues
    if (exits) continued = continues ? source : undefined

    return { file: file.path, number, text, source, node, message, level, time, fatal }
  }
}
