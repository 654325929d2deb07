import { CAUSES, type CauseId } from './causes/index.ts'
import type { Diagnosis } from '../model/diagnosis.ts'

export type { CauseId }

/** An error whose cause is already known. */
export class SetupFailure extends Error {
  override readonly name = 'SetupFailure'
  readonly diagnosis: Diagnosis

  constructor(diagnosis: Diagnosis) {
    super(diagnosis.detail)
    this.diagnosis = diagnosis
  }
}

export function diagnosisOf(cause: CauseId, detail: string, extra: Partial<Diagnosis> = {}): Diagnosis {
  const { title, fix, retryable } = CAUSES[cause]
  return { cause, confidence: 'certain', retryable, title, detail, fix, evidence: [], suspects: [], ...extra }
}

export function failure(cause: CauseId, detail: string, extra?: Partial<Diagnosis>): SetupFailure {
  return new SetupFailure(diagnosisOf(cause, detail, extra))
}
