// Reduces a run that passed to what a later, failed one is compared with.
import type { Facts } from '../../model/diagnosis.ts'
import type { ClusterAnalysis } from '../../model/finding.ts'
import { GREEN_RUN_FORMAT, type GreenRun, MAX_GREEN_RUN_BYTES } from '../../model/green-run.ts'
import { hashOf } from '../keys.ts'
import { digestsIn, restartsIn, timedTests, versionsIn } from './observed.ts'

/** With these, all but the tests take at most 140 KB. */
const MAX_HASHES = 3000
const MAX_IMAGES = 400
const MAX_CONTAINERS = 2000
/** For the fields that the store adds. */
const SPARE_BYTES = 1000

function byHashedName<T>(values: Map<string, T>, limit: number): Record<string, T> {
  return Object.fromEntries([...values].slice(0, limit).map(([name, value]) => [hashOf(name), value]))
}

function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value))
}

/** `analysis` and `facts` are redacted already. */
export function greenRunOf({ state, job, baseline }: ClusterAnalysis, facts: Facts): GreenRun {
  const run: GreenRun = {
    formatVersion: GREEN_RUN_FORMAT,
    createdAt: state.collectedAt,
    versions: versionsIn(state, facts),
    findingKeys: baseline.findingKeys.slice(0, MAX_HASHES),
    errorPatterns: baseline.errorPatterns.slice(0, MAX_HASHES),
    isPartial: baseline.errorPatterns.length > MAX_HASHES,
    images: byHashedName(digestsIn(state, facts), MAX_IMAGES),
    restarts: byHashedName(restartsIn(state), MAX_CONTAINERS),
    tests: [],
  }
  let room = MAX_GREEN_RUN_BYTES - SPARE_BYTES - sizeOf(run)
  for (const test of timedTests(job, ['passed'])) {
    room -= sizeOf(test) + ','.length
    if (room < 0) break
    run.tests.push(test)
  }
  return run
}
