import type { ConfigLocation } from '../../diagnosis/types.ts'
import type { Plan } from '../types.ts'

/** Where the user's config has the value at this dotted path. */
export function lineOf({ configSource }: Plan, path: string): ConfigLocation | undefined {
  const line = configSource?.lines[path]
  return line === undefined ? undefined : { file: configSource?.file, line }
}
