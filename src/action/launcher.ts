import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { shellWord } from '../base/text.ts'
import type { Invocation } from '../cluster/environment.ts'

/** Puts `kind-setup` on PATH for later steps. It runs on the runner's own Node.js, so the job needs none. */
export function provideCommandLine({ session, caller }: Invocation, mainScript: string): void {
  const folder = session.path('bin')
  const words = [process.execPath, join(dirname(mainScript), 'cli.js')]
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'kind-setup'), `#!/bin/sh\nexec ${words.map(shellWord).join(' ')} "$@"\n`, { mode: 0o755 })
  if (process.platform === 'win32') writeFileSync(join(folder, 'kind-setup.cmd'), `@"${words.join('" "')}" %*\r\n`)
  caller.addPath(folder)
}
