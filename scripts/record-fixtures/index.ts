// Records __tests__/fixtures/exports/ in the lab: `npm run fixtures [SCENARIO...]`, as root.
import { execFileSync } from 'node:child_process'
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { trimExport } from './trim.ts'

const SCENARIOS = 'scripts/record-fixtures/scenarios.sh'
const all = readFileSync(SCENARIOS, 'utf8').match(/^[\w-]+--[\w-]+(?=\(\))/gm) ?? []
const asked = process.argv.slice(2)

for (const scenario of asked.length > 0 ? asked : all) {
  if (!all.some((name) => name === scenario)) throw new Error(`No scenario ${scenario} in ${SCENARIOS}`)
  const raw = mkdtempSync(join(tmpdir(), 'kind-export-'))
  chmodSync(raw, 0o777)
  try {
    const env = { ...process.env, LAB_MOUNTS: raw }
    execFileSync('__tests__/lab/lab', ['run', 'bash', SCENARIOS, scenario, raw], { env, stdio: 'inherit' })
    const fixture = join('__tests__/fixtures/exports', scenario)
    rmSync(fixture, { recursive: true, force: true })
    trimExport(raw, fixture)
    console.log(`Recorded ${fixture}`)
  } finally {
    rmSync(raw, { recursive: true, force: true })
  }
}
