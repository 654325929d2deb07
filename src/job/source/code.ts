// From a stack trace or a failed test to the repository's lines. An image's paths differ from the checkout's.
import type { SourceLine, TestResult } from '../../model/job.ts'
import { type Frame, framesOf, isInDependency, isTestFile } from '../stack-trace.ts'
import { best, folderOf, joined, nameOf, type Repository } from './repository.ts'

/** What a compiler wrote there has other line numbers than its source. */
const BUILD_FOLDER = /^(?:dist|build|out|\.next)$/
/** As many folders as `/usr/src/app`, which an image may have in place of the repository's. */
const MAX_IMAGE_FOLDERS = 3
/** Nearly every program has a file of such a name. */
const ENTRY_POINT = /^(?:main|index|app|server)\.\w+$/

export class CodeSearch {
  private readonly byName = new Map<string, string[]>()

  constructor(private readonly repository: Repository) {
    for (const file of repository.files) {
      const namesakes = this.byName.get(nameOf(file)) ?? []
      this.byName.set(nameOf(file), namesakes)
      namesakes.push(file)
    }
  }

  /** The first frame that is in the repository. There are several places if several files fit it. */
  crash(trace: string[]): SourceLine[] {
    const frames = framesOf(trace)
    for (const frame of frames) {
      if (this.isOfOtherProgram(frame, frames)) continue
      // A package that the image installed with pip can be the repository's, and its line of code tells.
      const places =
        isInDependency(frame) && !frame.code ? [] : this.placesOf(frame, frame.code ? Infinity : MAX_IMAGE_FOLDERS)
      if (places.length > 0) return places
    }
    return []
  }

  test(test: TestResult): SourceLine[] {
    const { file, line, suite = '' } = test
    if (!file || !line) return this.declarationOf(test)
    // Go gives only the file's name, and the suite is its package. A helper of that name may be in any other.
    const isInPackage = file.endsWith('.go') && !file.includes('/')
    const path = isInPackage ? `${suite}/${file}` : file
    const places = this.placesOf({ file: path, line }, Infinity)
    return places.filter((place) => isTestFile(file) || `/${path}`.endsWith(`/${place.file}`))
  }

  /** An entry point's name proves little, if a file beside it in the image is unknown to the repository. */
  private isOfOtherProgram({ file, code }: Frame, frames: Frame[]): boolean {
    if (code || !ENTRY_POINT.test(nameOf(file))) return false
    const [top] = folderOf(file).split('/')
    const isBeside = (other: Frame): boolean => !isInDependency(other) && folderOf(other.file).split('/')[0] === top
    return frames.some((other) => isBeside(other) && !this.byName.has(nameOf(other.file)))
  }

  /** For a report that gives only the test's file, or chainsaw's, which gives its folder. */
  private declarationOf({ name, file, suite = '' }: TestResult): SourceLine[] {
    const path = joined('', (file ?? `${suite}/chainsaw-test.yaml`).replace(this.repository.root, ''))
    if (!this.repository.files.has(path)) return []
    const declares = (text: string): boolean =>
      [`name: ${name}`, `def ${name}(`, `'${name}'`, `"${name}"`].some((form) => text.includes(form))
    const lines = this.repository.read(path).split('\n')
    const index = lines.findIndex(declares)
    return index >= 0 && (!file || index === lines.findLastIndex(declares)) ? [{ file: path, line: index + 1 }] : []
  }

  /** The files whose paths end most like the frame's, of those that can hold it. */
  private placesOf(frame: Frame, maxOtherFolders: number): SourceLine[] {
    const parts = joined('', frame.file).split('/').reverse()
    const fitting = (this.byName.get(nameOf(frame.file)) ?? []).flatMap((file) => {
      const own = file.split('/').reverse()
      const differing = own.findIndex((part, index) => part !== parts[index])
      const shared = differing < 0 ? own.length : differing
      const others = parts.slice(shared)
      // Java's path is its package, which all has to be there.
      const limit = /\.(?:java|scala)$/.test(file) ? 0 : maxOtherFolders
      const fits = (differing < 0 || others.length <= limit) && !BUILD_FOLDER.test(others[0] ?? '')
      return fits && this.holds(file, frame) ? { file, shared } : []
    })
    return best(fitting, ({ shared }) => shared).map(({ file }) => ({ file, line: frame.line }))
  }

  /** Another program, or another version of this one, can have a file of the same name. */
  private holds(file: string, { line, column, code, callee = '' }: Frame): boolean {
    const lines = this.repository.read(file).split('\n')
    const text = lines[line - 1]?.trim() ?? ''
    if (code) return text === code
    if (text === '' || /^(?:\/\/|\/?\*\s|#\s|import\b)/.test(text)) return false
    if (column && !startsToken(lines[line - 1] ?? '', column)) return false
    const above = lines.slice(0, line)
    if (file.endsWith('.go')) return isInGoFunction(above, callee)
    const name = /(?:^|\.)([\w$]+)$/.exec(callee)?.[1]
    return !name || above.some((one) => one.includes(name))
  }
}

/** Node's column is never within a word, or in the space between two. */
function startsToken(text: string, column: number): boolean {
  const [before = '', at = ''] = [text[column - 2], text[column - 1]]
  return column === 1 || (/\S/.test(at) && !/\w\w/.test(before + at))
}

/** `callee` is such as `example.com/shop/cart.(*Cart).Add.func1`. */
function isInGoFunction(above: string[], callee: string): boolean {
  const [packageName, ...names] = nameOf(callee).replaceAll('[...]', '').split('.')
  if (names.length === 0) return true
  const declared = above.findLast((line) => line.startsWith('func ')) ?? ''
  const name = /^func (?:\([^)]*\) )?(\w+)/.exec(declared)?.[1] ?? ''
  // A function that is assigned to a package's variable counts as part of `init`.
  const isInFunction = names.includes(name) || names[0] === 'init' || names[0] === 'glob'
  // A package's path can end in a version or hold a hyphen, and then is not its name.
  const hasOtherName = /^v\d+$|\W/.test(packageName ?? '')
  return isInFunction && (hasOtherName || above.some((line) => line.startsWith(`package ${packageName}`)))
}
