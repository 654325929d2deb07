// Real artifacts, as a release uploaded them. They are never recorded again: later releases must read these bytes.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { DIST } from '../../support/runner.ts'

function diagnose(name: string) {
  const args = [join(DIST, 'cli.js'), 'diagnose', `__tests__/fixtures/artifacts/${name}.zip`, '--json']
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
}

test('format 1: a failed creation', () => {
  expect(diagnose('v1-failed')).toMatchObject({
    cause: 'kubeadm-config-invalid',
    subject: 'EphemeralContainers',
    config: { file: 'test/kind.yaml', line: 4 },
    evidence: [{ file: 'kind-control-plane/kubelet.log', line: 7 }],
  })
})

test('format 1: the cluster of a failed job', () => {
  expect(diagnose('v1-inspected')).toMatchObject({
    cause: 'none',
    findings: [{ problem: 'image-not-loaded', object: 'pod default/web' }],
  })
})

// From `cluster/after-the-job.test.ts`. Only the job's folder is renamed in it.
test('format 2: the cluster of a failed job', () => {
  const { findings } = diagnose('v2-inspected')
  const said = (words: string) => ({ detail: expect.stringContaining(words) })
  for (const finding of [
    { problem: 'crash-loop', ...said('panic: assignment to entry in nil map') },
    { problem: 'job-failed', object: 'job failed-job/migrate', ...said('relation users does not exist') },
    { problem: 'pod-failed', object: 'pod chart-test/test', gone: true },
    { problem: 'bad-status', object: 'queue not-ready/orders', ...said('NoBroker') },
    { problem: 'webhook-failed', ...said('not serving yet') },
    { problem: 'disk-full', ...said('GiB free') },
  ]) {
    expect(findings).toContainEqual(expect.objectContaining(finding))
  }
  expect(JSON.stringify(findings)).not.toContain('ordinary/')
})
