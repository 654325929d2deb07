// The lines of `ignore_findings`: a problem, an object's glob, or both.
import { nameOfRef } from '../model/finding.ts'
import type { Finding } from './finding.ts'
import { isProblem, type Problem } from './problems.ts'

export interface IgnoreRule {
  problem?: Problem
  /** Such as `service shop/*`, `shop/web-*` or `runner`. */
  glob?: string
}

export function parseIgnoreRule(line: string): IgnoreRule {
  const [first = '', ...rest] = line.trim().toLowerCase().split(/:?\s+/)
  const problem = isProblem(first) ? first : undefined
  return { problem, glob: (problem ? rest : [first, ...rest]).join(' ') || undefined }
}

/** A word with a hyphen where a kind belongs is a misspelt problem. */
export function isIgnoreRule(line: string): boolean {
  const { glob = '*' } = parseIgnoreRule(line)
  return /^(?:[a-z\d*]+ [^\s,]+|[^\s,]*[/*][^\s,]*|runner|etcd)$/.test(glob)
}

/** `*` stands for any text. Taking each part at its first place needs no backtracking. */
function matchesGlob(text: string, glob: string): boolean {
  const [first = '', ...parts] = glob.split('*')
  const last = parts.pop()
  if (last === undefined) return text === first
  if (!text.startsWith(first)) return false
  let position = first.length
  for (const part of parts) {
    const found = text.indexOf(part, position)
    if (found < 0) return false
    position = found + part.length
  }
  return text.slice(position).endsWith(last)
}

/** The object and its workload, each as `kind namespace/name`, as `namespace/name`, and as kubectl's `kind/name`. */
function namesOf({ ref }: Finding): string[] {
  return [nameOfRef(ref), ...(ref.workload ? [ref.workload] : [])]
    .map((name) => name.toLowerCase())
    .flatMap((name) => [name, name.replace(/^\S+ (?=.*\/)/, ''), name.replace(/ (?:.*\/)?/, '/')])
}

export function isIgnored(finding: Finding, rules: IgnoreRule[]): boolean {
  return rules.some(
    ({ problem = finding.problem, glob = '*' }) =>
      problem === finding.problem && namesOf(finding).some((name) => matchesGlob(name, glob)),
  )
}
