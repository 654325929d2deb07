// Installs the packages unless the lockfile's are there already, so that each npm script works in a fresh clone.
import { execSync } from 'node:child_process'
import { statSync } from 'node:fs'

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --loglevel=error', { stdio: 'inherit' })
}
