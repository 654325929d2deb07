import { cleanLine } from '../../logs/clean.ts'
import { isFatal, isKubeletExit } from './last-words.ts'
import { isComponent, type Line, type Source } from '../../logs/line.ts'
import type { LogFile } from '../../logs/log-file.ts'
import { KNOWN_START, prefixRemover } from '../../logs/prefix.ts'

const JOURNAL =
  /^ {0,8}(?:[A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15}|\d{4}-\d\d-\d\dT[\d:.+-]{8,22}) ([^ ]{1,253}) ([\w.@()-]{1,64})(?:\[\d{1,10}\])?:(?: |$)/
/** A line that only starts with a time can look like the journal's: `Apr 12 08:15:30 Command Output: `. */
const SURELY_JOURNAL = /(?:\]| kernel| kubelet| containerd| systemd): ?$/
const CRI = /^ {0,8}(\d{4}-\d\d-\d\dT[\d:.+Z-]{9,24}) std(?:out|err) [FP](?: |$)/
const KLOG = /^ {0,8}([IWEF])\d{4} [\d:.]{8,18} {1,8}\d{1,10} [^ \]]{1,100}\] ?/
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
  return unit === 'kubelet' || unit === 'containerd' ? unit : 'system'
}

/** Pasted without their prefixes, some of a node's lines still tell that they are not kind's. */
function pastedSource(level: string | undefined, message: string): Source {
  if (isKubeletExit(message)) return 'kubelet'
  if (message.startsWith('[  OK  ] Reached target') && message.includes('Multi-User System')) return 'serial'
  return level === 'F' || message.startsWith('"command failed"') ? 'component' : 'kind'
}

/** Returns what takes a CI's prefix off each line, but not a node's: unless kind itself ran in that pod or unit. */
function outputUnwrapper(): (text: string) => string {
  const withoutPrefix = prefixRemover()
  let wrapper: string | undefined
  return (text) => {
    const journal = JOURNAL.exec(text)
    const prefix = journal ? SURELY_JOURNAL.test(journal[0]) && journal : CRI.exec(text)
    if (!prefix) return withoutPrefix(text)
    const writer = journal?.[2] ?? 'a container'
    if (KNOWN_START.test(text)) wrapper = writer
    return writer === wrapper ? text.slice(prefix[0].length) : text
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

    const journal = JOURNAL.exec(text)
    const container = journal ? null : CRI.exec(text)
    if (journal) {
      message = text.slice(journal[0].length)
      node ??= journal[1]
      source = unitSource(journal[2] ?? '')
    } else if (container) {
      message = text.slice(container[0].length)
      time = container[1]
      if (source === 'kind') source = 'component'
    } else if (source === 'kind') {
      message = withoutEcho(text).trimStart()
      if (message.startsWith(QUOTED_OUTPUT)) message = message.slice(QUOTED_OUTPUT.length)
    }

    const klog = KLOG.exec(message)
    const level = klog?.[1]
    if (klog) message = message.slice(klog[0].length)
    if (source === 'kind') source = continued ?? pastedSource(level, message)

    const exits = source === continued || isFatal(source, level, message)
    const continues = exits && isComponent(source) && message.endsWith('=<')
    const fatal = exits && !continues
    if (exits) continued = continues ? source : undefined

    return { file: file.path, number, text, source, node, message, level, time, fatal }
  }
}
