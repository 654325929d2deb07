// Secrets are made here and now, so that none is committed.
import { generateKeyPairSync, randomBytes } from 'node:crypto'
import type { Diagnosis, Facts } from '../../../src/model/diagnosis.ts'

export const madeUp = (bytes = 12): string => `x7${randomBytes(bytes).toString('hex')}`

export function privateKey(): { pem: string; body: string[] } {
  const { privateKey: key } = generateKeyPairSync('ec', { namedCurve: 'secp384r1' })
  const pem = key.export({ type: 'pkcs8', format: 'pem' }).toString()
  return { pem, body: pem.trim().split('\n').slice(1, -1) }
}

export const HOSTILE = [
  '::error::forged',
  'x\r::warning::forged',
  'a ##[error]forged',
  '<img src=x> <b>bold</b> </pre> <!--',
  '[link](https://example.test) ![image](x) www.example.test me@example.test',
  '@someone #12 :smile: $x$ **bold** _em_ ~~gone~~ &amp;',
  '```',
  '# heading',
  '| a | b |',
  '|---|---|',
  '- item',
  '===',
].join('\n')

export const DIAGNOSIS: Diagnosis = {
  cause: 'bad-feature-gate',
  confidence: 'certain',
  retryable: false,
  title: 'Unknown feature gate',
  detail: 'Kubernetes v1.34.3 has no feature gate `NoSuchGate`, so the kubelet exits at once.',
  fix: 'Remove it from `featureGates`, or choose a `kubernetes_version` that has it.',
  evidence: [{ file: 'kind-control-plane/kubelet.log', line: 2, text: 'unrecognized feature gate: NoSuchGate' }],
  suspects: [],
  stage: 'init',
  node: 'kind-control-plane',
  config: { file: 'ci/kind.yaml', line: 4 },
}

export function factsWith(containerdPatch: string): Facts {
  const image = `kindest/node:v1.34.3@sha256:${'ab'.repeat(32)}`
  return {
    plan: {
      kindVersion: 'v0.31.0',
      kubernetesVersion: 'v1.34.3',
      nodeImage: image,
      imageOrigin: 'this-release',
      clusterName: 'demo',
      nodes: [{ name: 'demo-control-plane', role: 'control-plane', image }],
      config: {
        kind: 'Cluster',
        apiVersion: 'kind.x-k8s.io/v1alpha4',
        nodes: [{ role: 'control-plane', image }],
        containerdConfigPatches: [containerdPatch],
      },
      configSource: { text: `containerdConfigPatches:\n- |\n  ${containerdPatch}\n`, lines: { kind: 1 } },
      waitMs: 60_000,
      timeoutMs: 300_000,
      warnings: [],
    },
    host: { platform: 'linux', architecture: 'amd64', inContainer: false, sysctls: {}, images: [] },
  }
}
