import type { AttemptResult, Diagnosis, EvidenceLine, Facts } from '../../model/diagnosis.ts'
import { configPlace, whatFailed } from './annotation.ts'
import { duration } from '../../base/text.ts'
import { factItems } from './facts.ts'
import { type Block, code, inline, limited, list, paragraph, quote } from './markdown.ts'
import { page } from './page.ts'

const MAX_EVIDENCE_LINES = 8
const MAX_SUSPECTS = 6
const MAX_ATTEMPTS = 10

/** Inline code wraps. In a code block the end of a long line, which holds the cause, would be out of sight. */
function evidenceBlock({ file, line, text }: EvidenceLine): string {
  return `${code(file)}, line ${line}:\n${quote(code(text))}`
}

function whereItFailed(diagnosis: Diagnosis): string {
  const { config, confidence } = diagnosis
  const parts = [
    confidence === 'likely' && 'The cause is likely, not certain.',
    config && `It comes from ${configPlace(config)}.`,
    whatFailed(diagnosis),
  ]
  return inline(parts.filter(Boolean).join(' '))
}

function explanation(diagnosis: Diagnosis): Block[] {
  const { detail, fix, evidence, suspects } = diagnosis
  return [
    paragraph(detail),
    fix && `**Fix:** ${paragraph(fix)}`,
    whereItFailed(diagnosis),
    evidence.length > 0 && '### Evidence',
    ...limited(evidence, MAX_EVIDENCE_LINES, evidenceBlock),
    suspects.length > 0 && '### Also suspect',
    list(limited(suspects, MAX_SUSPECTS, inline)),
  ]
}

function attemptItems(attempts: AttemptResult[]): string[] {
  return limited(attempts, MAX_ATTEMPTS, ({ number, durationMs, diagnosis }) => {
    const time = duration(durationMs)
    return `**Attempt ${number}:** ${diagnosis ? `${code(diagnosis.cause)} after ${time}` : `worked in ${time}`}`
  })
}

export function renderFailure(diagnosis: Diagnosis, attempts: AttemptResult[], facts: Facts): string {
  const heading = `## ❌ kind-setup: ${inline(diagnosis.title)}`
  return page([heading, ...explanation(diagnosis)], [...attemptItems(attempts), ...factItems(facts)])
}

export function renderInterruption(diagnosis: Diagnosis, facts: Facts): string {
  const heading = '## ⚠️ kind-setup: stopped before the cluster was ready'
  return page([heading, `**${inline(diagnosis.title)}**`, ...explanation(diagnosis)], factItems(facts))
}

export function renderRecovery(lastFailure: Diagnosis, attempts: AttemptResult[], facts: Facts): string {
  const body = [
    `### ⚠️ kind-setup: the cluster needed ${attempts.length} attempts`,
    `**Last failure:** ${inline(lastFailure.title)}`,
    paragraph(lastFailure.detail),
    lastFailure.fix && `**If it keeps happening:** ${paragraph(lastFailure.fix)}`,
    ...lastFailure.evidence.slice(0, 1).map(evidenceBlock),
  ]
  return page(body, [...attemptItems(attempts), ...factItems(facts)])
}
