import { randomBytes } from 'node:crypto'
import type { Phase } from '../artifact/format.ts'
import type { Redact } from '../redact/redact.ts'
import type { ReportContext } from '../report/publish.ts'

const MAX_DESCRIPTION_LENGTH = 100

export function withRandomSuffix(name: string): string {
  return `${name}-${randomBytes(4).toString('hex')}`
}

function valuesIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(valuesIn)
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : []
}

function matrixValues(matrix: string | undefined): string[] {
  try {
    return valuesIn(JSON.parse(matrix ?? 'null'))
  } catch {
    return []
  }
}

/** The words tell a person which job it came from. The random part is what keeps it unique. */
export function artifactName(
  { settings, facts }: ReportContext,
  matrix: string | undefined,
  phase: Phase,
  redact: Redact,
): string {
  if (settings.artifactName) return redact(settings.artifactName).replace(/["\\/:<>|*?\p{Cc}]/gu, '-')
  const { GITHUB_JOB, GITHUB_RUN_ATTEMPT = '1' } = process.env
  const cluster = facts.plan?.clusterName
  const description = ['kind-logs', GITHUB_JOB, ...matrixValues(matrix), cluster === 'kind' ? undefined : cluster]
    .flatMap((word) => (word ? [redact(word)] : []))
    .join('-')
    .replace(/[^\w.]+/g, '-')
    .slice(0, MAX_DESCRIPTION_LENGTH)
    .replace(/-$/, '')
  const rerun = GITHUB_RUN_ATTEMPT === '1' ? '' : `-run${GITHUB_RUN_ATTEMPT}`
  return withRandomSuffix(`${description}-${phase}${rerun}`)
}
