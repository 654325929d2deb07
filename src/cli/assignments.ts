import { failure } from '../diagnosis/failure.ts'
import type { Inputs } from '../model/plan.ts'
import { INPUT_NAMES } from '../plan/settings.ts'
import { didYouMean, quoted } from '../plan/spelling.ts'

/** Reads `input=value` arguments. */
export function parseAssignments(assignments: string[]): Inputs {
  const inputs: Inputs = {}
  const problems: string[] = []
  for (const assignment of assignments) {
    const [name = '', ...value] = assignment.split('=')
    if (value.length === 0) problems.push(`${quoted(name)} is not of the form input=value.`)
    else if (INPUT_NAMES.some((known) => known === name)) inputs[name] = value.join('=')
    else problems.push(`${quoted(name)} is not an input.${didYouMean(name, INPUT_NAMES)}`)
  }
  if (problems.length === 0) return inputs
  throw failure('input-invalid', problems.join('\n'), { fix: `The inputs are: ${INPUT_NAMES.join(', ')}.` })
}
