import type { Finding } from '../model/diagnosis.ts'
import { clock } from './trouble.ts'

/** For the ids that do not read well as words. */
const TITLES: Record<string, string> = {
  'api-server-down': 'No answer',
  'bad-status': 'Not working',
  'container-config': 'Container cannot be created',
  'container-start': 'Container cannot start',
  forbidden: 'Denied by the API server',
  'init-waiting': 'Init container still waiting',
  'no-load-balancer': 'No address',
  'oom-killed': 'Out of memory',
}

export function titleOf({ problem, title }: Finding): string {
  return title ?? TITLES[problem] ?? problem.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase())
}

/** A few words for a finding that was no longer there at the end. */
export function pastnessOf({ gone, until }: Finding): string | undefined {
  if (gone) return `gone, last seen at ${clock(until)}`
  return until && `passed at ${clock(until)}`
}

export function indented(lines: string[]): string[] {
  return lines.flatMap((line) => line.trimEnd().split('\n')).map((line) => `  ${line}`)
}

export function describeFinding(finding: Finding): string {
  const { object, problem, detail, fix, lastLines, affected = [], evidence = [] } = finding
  const past = pastnessOf(finding)
  const body = [
    detail,
    ...lastLines.map((line) => `| ${line}`),
    ...evidence.map(({ file, line }) => `Log: ${file}:${line}`),
    ...affected.map((line) => `Also: ${line}`),
    `Fix: ${fix}`,
  ]
  return [`${problem}: ${object}${past ? ` (${past})` : ''}`, ...indented(body)].join('\n')
}
