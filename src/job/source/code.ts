// From a stack trace or a failed test to the repository's lines. An image's paths differ from the checkout's.
import type { SourceLine, TestResult } from '../../model/job.ts'
import { crashFramesOf, type Frame, isInDependency, isTestFile } from '../stack-trace.ts'
import { goPackageOf } from './go-packages.ts'
import { holdsFrame } from './holds-frame.ts'
import { best, folderOf, joined, nameOf, type Repository } from './repository.ts'

/** What a compiler wrote there has other line numbers than its source. */
const BUILD_FOLDER = /^(?:dist|build|out|\.next)$/
/** As many folders as `/usr/src/app`, which an image may have in place of the repository's. */
const MAX_IMAGE_FOLDERS = 3
/** Nearly every program has a file of such a name. */
const ENTRY_POINT = /^(?:main|index|app|server|manage|[aw]sgi|__\w+__)\.\w+$/
const CHAINSAW_FILES = ['chainsaw-test.yaml', 'chainsaw-test.yml']
/** What Go's reports have in place of a package's path. */
const NO_PACKAGE = /^(?:|\.|command-line-arguments)$/

function endsWithPath(path: string, end: string): boolean {
  return `/${path}`.endsWith(`/${end}`)
}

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
  crash(trace: string[], excerpt: string[] = []): SourceLine[] {
    const frames = crashFramesOf(trace, excerpt)
    for (const frame of frames) {
      const places = this.inImage(frame)
      if (places.length > 0 && !this.isOfOtherProgram(frame, frames)) return places
    }
    return []
  }

  test(test: TestResult): SourceLine[] {
    const { name, file, line } = test
    if (!file || !line) return this.declarationsOf(test)
    const places = this.closest({ file, line }, this.filesOfTest(file, test.suite), Infinity)
    // Of files with the same path in several projects, one may have the test's function.
    const [functionName = name] = /^\w+/.exec(name) ?? []
    return best(places, (place) => Number(this.repository.read(place.file).includes(functionName)))
  }

  private namesakesOf(path: string): string[] {
    return this.byName.get(nameOf(path)) ?? []
  }

  private inImage(frame: Frame): SourceLine[] {
    // A package that the image installed with pip can be the repository's, and its line of code tells.
    if (isInDependency(frame) && !frame.code) return []
    return this.closest(frame, this.namesakesOf(frame.file), frame.code ? Infinity : MAX_IMAGE_FOLDERS)
  }

  /** An entry point's name or a line outside any function proves little: the frames beside it must fit too. */
  private isOfOtherProgram({ file, code, callee }: Frame, frames: Frame[]): boolean {
    if (code || !(ENTRY_POINT.test(nameOf(file)) || callee === '<module>')) return false
    if (file.endsWith('.go') && !callee) return true
    const [top] = folderOf(file).split('/')
    const isBeside = (other: Frame): boolean => !isInDependency(other) && folderOf(other.file).split('/')[0] === top
    return frames.some((other) => isBeside(other) && this.inImage(other).length === 0)
  }

  /** The tracked files that a report can mean by this path. */
  private filesOfTest(path: string, suite = ''): string[] {
    const { root, files } = this.repository
    if (path.startsWith(`${root}/`)) return [joined('', path.slice(root.length))].filter((file) => files.has(file))
    if (isInDependency({ file: path })) return []
    const namesakes = this.namesakesOf(path)
    // Go gives only the file's name, and the suite is its package. A helper of that name may be in any other.
    if (!/^[^/]+\.go$/.test(path) || NO_PACKAGE.test(suite)) {
      return namesakes.filter((file) => isTestFile(path) || endsWithPath(path, file))
    }
    return namesakes.filter((file) => {
      const importPath = goPackageOf(this.repository, file)
      if (importPath) return endsWithPath(importPath, suite)
      return folderOf(file) ? endsWithPath(suite, folderOf(file)) : isTestFile(path)
    })
  }

  /** For a report that gives only the test's file, or chainsaw's, which gives its folder. */
  private declarationsOf({ name, file: given, suite = '' }: TestResult): SourceLine[] {
    const paths = given ? [given] : CHAINSAW_FILES.map((one) => `${suite}/${one}`)
    const fitting = paths
      .map((path) => joined('', path.replace(this.repository.root, '')))
      .flatMap((path) => this.namesakesOf(path).filter((file) => endsWithPath(file, path)))
    const declares = (text: string): boolean =>
      text.trim() === `name: ${name}` || [`def ${name}(`, `'${name}'`, `"${name}"`].some((form) => text.includes(form))
    return fitting.flatMap((file) => {
      const lines = this.repository.read(file).split('\n')
      const index = lines.findIndex(declares)
      return index >= 0 && (!given || index === lines.findLastIndex(declares)) ? { file, line: index + 1 } : []
    })
  }

  /** The files whose paths end most like the frame's, of those that can hold it. */
  private closest(frame: Frame, files: string[], maxOtherFolders: number): SourceLine[] {
    const parts = joined('', frame.file).split('/').reverse()
    const fitting = files.flatMap((file) => {
      const own = file.split('/').reverse()
      const differing = own.findIndex((part, index) => part !== parts[index])
      const shared = differing < 0 ? own.length : differing
      const others = parts.slice(shared)
      // Java's path is its package, which all has to be there.
      const limit = /\.(?:java|scala)$/.test(file) ? 0 : maxOtherFolders
      const importPath = file.endsWith('.go') && goPackageOf(this.repository, file)
      const isWhole = differing < 0 || (importPath && endsWithPath(folderOf(frame.file), importPath))
      const fits = (isWhole || others.length <= limit) && !BUILD_FOLDER.test(others[0] ?? '')
      return fits && holdsFrame(this.repository, file, frame) ? { file, shared } : []
    })
    return best(fitting, ({ shared }) => shared).map(({ file }) => ({ file, line: frame.line }))
  }
}
