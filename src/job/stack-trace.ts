// The places that a stack trace or a test's failure names.
import { CUT } from '../base/text.ts'

export interface Frame {
  /** As the program printed it, with forward slashes. Java's is its package's folders and the file's name. */
  file: string
  line: number
  /** Node's, counted from 1. */
  column?: number
  /** Go's, Python's and Node's name for the function, such as `main.(*Cart).Add` or `Cart.add`. */
  callee?: string
  /** Python prints the line itself, and Node the one that threw. */
  code?: string
}

const MAX_LINE_LENGTH = 1000

const PYTHON = /^[\s|E]*File "(.+?)", line (\d+)/
const PYTHON_CALLEE = /, in (\S+)$/
/** The margin of a traceback in an exception group. */
const GROUP_MARGIN = /^ *\| /
const PYTEST = /^\s*(\S+\.py):(\d+):/
const JAVA = /^\s*at (?:\S*\/)?((?:\w+\.)*)[\w$]+\.[^.(]+\(([\w$]+\.(?:java|kt|scala|groovy)):(\d+)\)/
const BATS = /\bin (?:test )?file (\S+), line (\d+)/
const GO_OR_NODE = /(?:^|[\s(])(?:file:\/\/)?((?:[A-Z]:)?[^\s:()]+\.(?:go|[cm]?[jt]sx?)):(\d+)(?::(\d+))?/
const GO_CALLEE = /^(?:created by )?([^\s:]+?)(?:\([^()]*\))?(?: in goroutine \d+)?$/
const NODE_CALLEE = /^\s*at (?:async |new )?(\S+) .*\)/
const NODE_HEADING = /^\S+:\d+$/
const GOROUTINE = /^goroutine \d/
/** Java's and Node's ways to print the error behind an error. */
const CAUSE = /^\s*(?:Caused by|\[cause\]): /

const DEPENDENCY_FOLDER = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|pkg\/mod|lib\/python[\d.]*)\/|@v\d/
const RUNTIME = /^(?:internal\/.*\.js$|\/usr\/(?:local|lib)\/go[^/]*\/|.*\/go\/[\d.]+\/\w+\/src\/|javax?\/|jdk\/|sun\/)/
/** What starts a Python program: `<frozen runpy>`, or a script such as `bin/uvicorn`. */
const LAUNCHER = /^<|\/bin\/[^./]+$/

/** A line that was cut or redacted is no longer the file's. */
function codeIn(text: string): string | undefined {
  return text.includes(CUT) || text.includes('***') ? undefined : text.trim()
}

function frameIn(text: string, before = '', next = ''): Frame | undefined {
  const [, folders = '', name, javaLine] = JAVA.exec(text) ?? []
  if (name) return { file: folders.replaceAll('.', '/') + name, line: Number(javaLine) }
  const [, path, line, column] =
    PYTHON.exec(text) ?? PYTEST.exec(text) ?? BATS.exec(text) ?? GO_OR_NODE.exec(text) ?? []
  if (!path) return undefined
  const place = { file: path.replaceAll('\\', '/'), line: Number(line) }
  if (PYTHON.test(text)) {
    const code = /^ {4}/.test(next) && !PYTHON.test(next) ? codeIn(next) : undefined
    return { ...place, callee: PYTHON_CALLEE.exec(text)?.[1], code }
  }
  if (path.endsWith('.go')) return { ...place, callee: GO_CALLEE.exec(before.trim())?.[1] }
  if (NODE_HEADING.test(text)) return { ...place, code: codeIn(next) }
  return { ...place, callee: NODE_CALLEE.exec(text)?.[1], column: column ? Number(column) : undefined }
}

/** The innermost call comes first. Python prints it last. */
export function framesOf(trace: string[]): Frame[] {
  const lines = trace.map((line) => line.slice(0, MAX_LINE_LENGTH).replace(GROUP_MARGIN, ''))
  const frames = lines.flatMap((line, index) => frameIn(line, lines[index - 1], lines[index + 1]) ?? [])
  return frames.some(({ file }) => file.endsWith('.py')) ? frames.reverse() : frames
}

/** Each part starts with a line that matches, but for the first. */
function splitAt(heading: RegExp, lines: string[]): string[][] {
  const starts = [0, ...lines.flatMap((line, index) => (heading.test(line) ? index : []))]
  return starts.map((start, index) => lines.slice(start, starts[index + 1]))
}

/**
 * The frames of a crash, from where it began: those of its root cause, and none of what recovered from Go's panic.
 * `excerpt` is the log around the error, which may have lines of code that the trace lacks.
 */
export function crashFramesOf(trace: string[], excerpt: string[]): Frame[] {
  const [beforeGoroutines = [], goroutine = beforeGoroutines] = splitAt(GOROUTINE, trace)
  // A heading is no frame, though a logger may name a file in it.
  const parts = splitAt(CAUSE, goroutine).map((lines) => lines.slice(1))
  const frames = parts.reverse().flatMap(framesOf)
  const quoted = framesOf(excerpt).filter(({ code }) => code)
  // A file that cannot be parsed never ran, so Node's trace does not have it.
  const unparsed = trace[0]?.startsWith('SyntaxError') ? quoted : []
  const withCode = (frame: Frame): Frame =>
    quoted.find(({ file, line }) => file === frame.file && line === frame.line) ?? frame
  return [...unparsed, ...frames.slice(frames.findLastIndex(({ callee }) => callee === 'panic') + 1).map(withCode)]
}

export function isInDependency({ file }: Pick<Frame, 'file'>): boolean {
  return DEPENDENCY_FOLDER.test(file) || RUNTIME.test(file) || LAUNCHER.test(file)
}

export function isTestFile(file: string): boolean {
  return /(?:^|\/)test[^/]*\.py$|[._-](?:test|spec|cy)\.\w+$|(?:Tests?|IT)\.\w+$|\.bats$/.test(file)
}
