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
