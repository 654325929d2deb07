// The places that a stack trace or a test's failure names.

export interface Frame {
  /** As the program printed it, with forward slashes. Java's is its package's folders and the file's name. */
  file: string
  line: number
  /** Node's, counted from 1. */
  column?: number
  /** Go's and Node's name for the function, such as `main.(*Cart).Add` or `Cart.add`. */
  callee?: string
  /** Python prints the line itself. */
  code?: string
}

const MAX_LINE_LENGTH = 1000

const PYTHON = /^[\s|E]*File "(.+?)", line (\d+)/
const PYTEST = /^\s*(\S+\.py):(\d+):/
const JAVA = /^\s*at (?:\S*\/)?((?:\w+\.)*)[\w$]+\.[^.(]+\(([\w$]+\.(?:java|kt|scala|groovy)):(\d+)\)/
const BATS = /\bin (?:test )?file (\S+), line (\d+)/
const GO_OR_NODE = /(?:^|[\s(])(?:file:\/\/)?((?:[A-Z]:)?[^\s:()]+\.(?:go|[cm]?[jt]sx?)):(\d+)(?::(\d+))?/
const GO_CALLEE = /^(?:created by )?(\S+?)(?:\([^()]*\))?(?: in goroutine \d+)?$/
const NODE_CALLEE = /^\s*at (?:async |new )?(\S+) .*\)/

const DEPENDENCY_FOLDER = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|pkg\/mod|lib\/python[\d.]*)\/|@v\d/
const RUNTIME = /^(?:internal\/.*\.js$|\/usr\/(?:local|lib)\/go[^/]*\/|.*\/go\/[\d.]+\/\w+\/src\/|javax?\/|jdk\/|sun\/)/

function frameIn(text: string, before = '', next = ''): Frame | undefined {
  const [, folders = '', name, javaLine] = JAVA.exec(text) ?? []
  if (name) return { file: folders.replaceAll('.', '/') + name, line: Number(javaLine) }
  const [, path, line, column] =
    PYTHON.exec(text) ?? PYTEST.exec(text) ?? BATS.exec(text) ?? GO_OR_NODE.exec(text) ?? []
  if (!path) return undefined
  const place = { file: path.replaceAll('\\', '/'), line: Number(line) }
  if (PYTHON.test(text)) return /^ {4}/.test(next) && !PYTHON.test(next) ? { ...place, code: next.trim() } : place
  if (path.endsWith('.go')) return { ...place, callee: GO_CALLEE.exec(before.trim())?.[1] }
  return { ...place, callee: NODE_CALLEE.exec(text)?.[1], column: column ? Number(column) : undefined }
}

/** The innermost call comes first. Python prints it last. */
export function framesOf(trace: string[]): Frame[] {
  const lines = trace.map((line) => line.slice(0, MAX_LINE_LENGTH))
  const frames = lines.flatMap((line, index) => frameIn(line, lines[index - 1], lines[index + 1]) ?? [])
  return frames[0]?.file.endsWith('.py') ? frames.reverse() : frames
}

export function isInDependency({ file }: Frame): boolean {
  return DEPENDENCY_FOLDER.test(file) || RUNTIME.test(file)
}

export function isTestFile(file: string): boolean {
  return /(?:^|\/)test[^/]*\.py$|[._-](?:test|spec|cy)\.\w+$|(?:Tests?|IT)\.\w+$|\.bats$/.test(file)
}
