// The places that a stack trace or a test's failure names.

export interface Frame {
  /** As the program printed it, with forward slashes. Java's is its package's folders and the file's name. */
  file: string
  line: number
}

const MAX_LINE_LENGTH = 1000

/** Python prints the outermost call first, and so does pytest. */
const PYTHON = /^[\s|E]*File "(.+?)", line (\d+)|^\s*(\S+\.py):(\d+):/
const JAVA = /^\s*at (?:\S*\/)?((?:\w+\.)*)[\w$]+\.[^.(]+\(([\w$]+\.(?:java|kt|scala|groovy)):(\d+)\)/
const BATS = /\bin (?:test )?file (\S+), line (\d+)/
const GO_OR_NODE = /(?:^|[\s(])(?:file:\/\/)?((?:[A-Z]:)?[^\s:()]+\.(?:go|[cm]?[jt]sx?)):(\d+)/

const DEPENDENCY_FOLDER = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|pkg\/mod|lib\/python[\d.]*)\/|@v\d/
const RUNTIME = /^(?:internal\/.*\.js$|\/usr\/(?:local|lib)\/go[^/]*\/|.*\/go\/[\d.]+\/\w+\/src\/|javax?\/|jdk\/|sun\/)/

function frame(file: string, line: string | undefined): Frame {
  return { file: file.replaceAll('\\', '/'), line: Number(line) }
}

/** The innermost call comes first. */
export function framesOf(lines: string[]): Frame[] {
  const frames: Frame[] = []
  for (const text of lines.filter(({ length }) => length <= MAX_LINE_LENGTH)) {
    const python = PYTHON.exec(text)
    const java = JAVA.exec(text)
    const other = BATS.exec(text) ?? GO_OR_NODE.exec(text)
    if (python) frames.unshift(frame(python[1] ?? python[3] ?? '', python[2] ?? python[4]))
    else if (java) frames.push(frame(`${java[1]?.replaceAll('.', '/')}${java[2]}`, java[3]))
    else if (other) frames.push(frame(other[1] ?? '', other[2]))
  }
  return frames
}

export function isInDependency({ file }: Frame): boolean {
  return DEPENDENCY_FOLDER.test(file) || RUNTIME.test(file)
}
