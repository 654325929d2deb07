import type { ConfigLocation } from '../../model/diagnosis.ts'
import type { Plan } from '../../model/plan.ts'

/** Where the user's config has the value at this dotted path. */
export function lineOf({ configSource }: Plan, path: string): ConfigLocation | undefined {
  const line = configSource?.lines[path]
  return line === undefined ? undefined : { file: configSource?.file, line }
}
