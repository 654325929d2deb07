// Takes the place of src/base/bundle.ts in Jest, where the source runs outside dist/.
import { join } from 'node:path'
import { DIST } from './runner.ts'

export function bundledFile(name: string): string {
  return join(DIST, name)
}
