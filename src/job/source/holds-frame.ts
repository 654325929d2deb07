// Whether a file can be the one that a frame names. Another program, or another version of this one, can have a
// file of the same name.
import type { Frame } from '../stack-trace.ts'
import { goPackageOf } from './go-packages.ts'
import { nameOf, type Repository } from './repository.ts'

const COMMENT = /^(?:\/\/|\/?\*\s|#\s)/
/** Node's own names for a timer's callback. */
const TIMER = /^_on(?:Timeout|Immediate)$/

/** Node's column is never within a word, or in the space between two. */
function startsToken(text: string, column: number): boolean {
  const [before = '', at = ''] = [text[column - 2], text[column - 1]]
  return column === 1 || (/\S/.test(at) && !/\w\w/.test(before + at))
}

/** `callee` is such as `example.com/shop/cart.(*Cart).Add.func1`. */
function isInGoFunction(above: string[], callee: string, importPath: string | undefined): boolean {
  const [packageName = '', ...names] = nameOf(callee).replaceAll('[...]', '').split('.')
  if (names.length === 0) return true
  const declared = above.findLast((line) => line.startsWith('func ')) ?? ''
  const position = names.indexOf(/^func (?:\([^)]*\) )?(\w+)/.exec(declared)?.[1] ?? '')
  // A function that is assigned to a package's variable counts as part of `init`.
  if (position < 0 && names[0] !== 'init' && names[0] !== 'glob') return false
  // The closure of an inlined function is named after the caller, whose package may be another.
  const isMethod = /^func \(/.test(declared)
  if (position > Number(isMethod)) return true
  if (importPath && packageName !== 'main') {
    const printed = callee.slice(0, callee.lastIndexOf('/') + 1) + packageName
    return printed.replaceAll('%2e', '.').replace(/_test$/, '') === importPath
  }
  // A package's path can end in a version or hold a hyphen, and then is not its name.
  return /^v\d+$|\W/.test(packageName) || above.some((line) => line.startsWith(`package ${packageName}`))
}

export function holdsFrame(repository: Repository, file: string, { line, column, code, callee = '' }: Frame): boolean {
  const above = repository.read(file).split('\n', line)
  const text = above[line - 1] ?? ''
  if (code) return text.trim() === code
  if (text.trim() === '' || COMMENT.test(text.trim())) return false
  const name = /(?:^|\.)([\w$]+)$/.exec(callee)?.[1]
  if (file.endsWith('.py'))
    return !name || above.some((one) => /^\s*(?:async )?(?:def|class) (\w+)/.exec(one)?.[1] === name)
  if (/^import\b/.test(text) || (column && !startsToken(text, column))) return false
  if (file.endsWith('.go')) return isInGoFunction(above, callee, goPackageOf(repository, file))
  return !name || TIMER.test(name) || above.some((one) => one.includes(name))
}
