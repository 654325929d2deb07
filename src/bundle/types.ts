import type { Diagnosis, Facts } from '../model/diagnosis.ts'
import type { ReportSettings } from '../model/plan.ts'

export interface AttemptRecord {
  number: number
  durationMs: number
  /** Absent when the attempt worked. */
  diagnosis?: Diagnosis
}

export interface ReportContext {
  settings: ReportSettings
  /** The raw evidence. It may be empty or missing. */
  folder: string
  facts: Facts
  /** `toJSON(matrix)`, for the artifact's name. */
  matrix?: string
  /** Values to redact, beside those in `settings.redact`. */
  secrets: string[]
  /** How long the upload may take. */
  deadlineMs?: number
}

export interface ReportResult {
  artifactUrl?: string
}
