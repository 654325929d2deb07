// The store of green runs, with the real cache client.
import { writeFileSync } from 'node:fs'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { CachedGreenRuns } from '../../../src/action/green-runs.ts'
import type { GreenRun } from '../../../src/model/green-run.ts'
import { type ArtifactService, startArtifactService } from '../../support/artifact-service.ts'
import { Job } from '../../support/runner.ts'

const RUN: GreenRun = {
  formatVersion: 1,
  createdAt: '2026-01-01T00:00:00Z',
  versions: {},
  findingKeys: ['0a1b2c3d'],
  errorPatterns: [],
  images: {},
  restarts: {},
  tests: [],
}
const CLUSTER = { name: 'e2e-18000000001', kubernetesVersion: 'v1.34.3' }
const { signal } = new AbortController()

let service: ArtifactService
let job: Job
beforeEach(async () => {
  service = await startArtifactService()
  job = new Job({ env: { ...service.env, ...service.cache.env } })
  job.pushTo('main')
})
afterEach(async () => {
  job.dispose()
  await service.close()
})

const store = (env = {}, matrix = 'null') => new CachedGreenRuns({ ...job.env, ...env }, matrix, job.temp)

test('a job gets the newest run of its own workflow, job, leg and cluster, of its Kubernetes if there is one', async () => {
  const other = { ...CLUSTER, kubernetesVersion: 'v1.33.1' }
  const workflow = (ref: string) => ({ GITHUB_WORKFLOW_REF: `example/project/.github/workflows/ci.yml@${ref}` })
  for (const [GITHUB_RUN_ID, cluster] of Object.entries({ 1: CLUSTER, 2: CLUSTER, 3: other })) {
    await store({ GITHUB_RUN_ID, ...workflow('refs/heads/main') }).save(cluster, RUN, signal)
  }
  const fork = workflow('refs/pull/7/merge')
  const runs = await Promise.all([
    store(fork).restore({ ...CLUSTER, name: 'e2e-18000000002' }, signal),
    store(fork).restore({ ...CLUSTER, kubernetesVersion: 'v1.35.0' }, signal),
    ...[
      store().restore(CLUSTER, signal),
      store({ ...fork, GITHUB_JOB: 'other' }).restore(CLUSTER, signal),
      store(fork, '{"os": "arm"}').restore(CLUSTER, signal),
      store(fork).restore({ ...CLUSTER, name: 'other' }, signal),
    ].map((restoring) => restoring.catch(({ message }) => message)),
  ])
  expect(runs).toEqual([
    { ...RUN, runId: '2', url: 'https://github.com/example/project/actions/runs/2' },
    expect.objectContaining({ runId: '3' }),
    ...Array(4).fill('the cache has none for this job'),
  ])
})

test('an entry that is cut off, too large, malformed or of a later format is not used', async () => {
  await store().save(CLUSTER, RUN, signal)
  const changes = [{ padding: 'x'.repeat(200_000) }, { runId: '1/../../evil' }, { formatVersion: 2 }]
  for (const text of ['{"formatVersion": 1,', ...changes.map((change) => JSON.stringify({ ...RUN, ...change }))]) {
    service.cache.write(service.cache.entries[0], text)
    await expect(store().restore(CLUSTER, signal)).rejects.toThrow('the cached one cannot be read')
  }
})

test('a missing permission is named', async () => {
  service.cache.fault = 'denied'
  await expect(store().save(CLUSTER, RUN, signal)).rejects.toThrow('cache write denied')
  await expect(store().restore(CLUSTER, signal)).rejects.toThrow('cache read denied')
  await expect(store({ ACTIONS_CACHE_MODE: 'read' }).save(CLUSTER, RUN, signal)).rejects.toThrow('not permit writes')
})

test.each([
  ['push', 'refs/heads/trunk', true],
  ['workflow_dispatch', 'refs/heads/trunk', true],
  ['schedule', 'refs/heads/trunk', true],
  ['push', 'refs/heads/main', false],
  ['push', 'refs/tags/trunk', false],
  ['pull_request', 'refs/pull/7/merge', false],
  ['pull_request_target', 'refs/heads/trunk', false],
  ['issue_comment', 'refs/heads/trunk', false],
])('%s on %s tests the default branch: %s', (GITHUB_EVENT_NAME, GITHUB_REF, expected) => {
  writeFileSync(job.env.GITHUB_EVENT_PATH, JSON.stringify({ repository: { default_branch: 'trunk' } }))
  expect(store({ GITHUB_EVENT_NAME, GITHUB_REF }).isOnDefaultBranch).toBe(expected)
})
