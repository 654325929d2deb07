import { SetupFailure } from '../../../src/diagnosis/failure.ts'
import type { Diagnosis } from '../../../src/model/diagnosis.ts'
import { makePlan } from '../../../src/plan/plan.ts'
import { readSettings } from '../../../src/plan/settings.ts'
import type { Plan, Settings } from '../../../src/model/plan.ts'
import { testContext } from '../../support/context.ts'

export type Inputs = Record<string, string>

export const HEADER = 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\n'

export function settingsOf(inputs: Inputs, workspace = '/workspace'): Settings {
  return readSettings((name) => inputs[name] ?? '', workspace)
}

/** Untuned, so that the config holds only what the user wrote. */
export async function planOf(inputs: Inputs, workspace?: string): Promise<Plan> {
  return (await makePlan(testContext(), settingsOf({ tune_cluster: 'false', ...inputs }, workspace))).plan
}

export async function warningsOf(inputs: Inputs): Promise<string[]> {
  return (await planOf(inputs)).warnings.map(({ message }) => message)
}

export async function failureOf(work: () => unknown): Promise<Diagnosis> {
  try {
    await work()
  } catch (error) {
    if (error instanceof SetupFailure) return error.diagnosis
    throw error
  }
  throw new Error('Expected a failure, but there was none')
}

export function refusalOf(inputs: Inputs, workspace?: string): Promise<Diagnosis> {
  return failureOf(() => planOf(inputs, workspace))
}
