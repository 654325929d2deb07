import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { cleanLine } from '../../../src/logs/clean.ts'
import { diagnoseFolder } from '../../../src/artifact/read/diagnose.ts'
import { analyse, EXPORTS, recorded } from './logs.ts'

// Without kind's output, nothing shows these.
const ONLY_KIND_KNOWS = /kubeadm-validation|no-default-cni|^(?:port|mount|name|image|ipv6|cluster|runtime|config)-/

describe.each(readdirSync(EXPORTS))('%s', (name) => {
  const [cause] = name.split('--')
  const logs = recorded(name)

  test('gets its cause, with evidence that is really on the lines given', async () => {
    const diagnosis = await diagnoseFolder(join(EXPORTS, name))
    expect(diagnosis.cause).toBe(cause)
    expect(diagnosis.evidence.length > 0).toBe(cause !== 'none')
    for (const { file, line, text } of diagnosis.evidence) {
      expect(cleanLine(logs[file]?.split('\n')[line - 1] ?? '')).toContain(text.slice(-30))
    }
  })

  if (!ONLY_KIND_KNOWS.test(name)) {
    test("gets it without kind's output too", () => {
      const nodeLogs = Object.entries(logs).filter(([path]) => path !== 'create.log')
      expect(analyse(Object.fromEntries(nodeLogs)).conclude().cause).toBe(cause)
    })
  }

  if (cause === 'none') {
    test('gets no named cause when kind is said to have failed', () => {
      expect(
        analyse({ ...logs, 'create.log': 'kind-setup: attempt ended: time limit of 5m reached' }).conclude().cause,
      ).toBe('unknown')
    })
  }
})

test.each([
  ['inotify-exhausted--worker', { node: 'kind-worker', stage: 'join' }],
  ['kubeadm-config-invalid--feature-gate', { subject: 'NoSuchGate', stage: 'init', retryable: false }],
  ['kubeadm-config-invalid--apiserver-flag', { subject: 'no-such-flag', node: 'kind-control-plane' }],
  ['kubeadm-config-invalid--admission-plugin', { subject: 'enable-admission-plugins' }],
  ['kubeadm-config-invalid--node-label', { subject: 'node-role.kubernetes.io/ingress' }],
  ['port-in-use--podman', { subject: '8080', retryable: false }],
  [
    'unknown--node-killed',
    { node: 'kind-control-plane', retryable: true, detail: expect.stringContaining('is not running') },
  ],
])('%s is specific', (name, expected) => {
  expect(analyse(recorded(name)).conclude()).toMatchObject(expected)
})
