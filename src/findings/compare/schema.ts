// A green run comes from the cache or from an artifact, so nothing in it is trusted.
import * as v from 'valibot'
import { GREEN_RUN_FORMAT, type GreenRun } from '../../model/green-run.ts'
import { DIGEST } from './observed.ts'

const text = v.pipe(v.string(), v.maxLength(300))
const version = v.optional(text)
const hash = v.pipe(v.string(), v.maxLength(64))
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

export const GREEN_RUN: v.GenericSchema<GreenRun> = v.object({
  formatVersion: v.literal(GREEN_RUN_FORMAT),
  createdAt: text,
  runId: v.optional(v.pipe(v.string(), v.regex(/^\d{1,20}$/))),
  url: v.optional(text),
  versions: v.object({ kind: version, kubernetes: version, engine: version, runnerImage: version }),
  findingKeys: v.array(hash),
  errorPatterns: v.array(hash),
  isPartial: v.optional(v.boolean()),
  images: v.record(hash, v.pipe(v.string(), v.regex(DIGEST))),
  restarts: v.record(hash, count),
  tests: v.array(v.object({ name: text, suite: v.optional(text), durationMs: count })),
})
