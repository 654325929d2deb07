import { expect, test } from '@jest/globals'
import { planCommand } from '../../../src/cli/plan.ts'
import { failureOf, HEADER } from '../plan/planning.ts'

test('the JSON has the versions, the final config and the warnings as text', async () => {
  const config = `${HEADER}nodes: [{labels: {a: b}}] # a=b`
  const printed = await planCommand(['kubernetes_version=1.29', 'workers=1', 'token=hunter2', `config=${config}`], true)
  expect(JSON.parse(printed)).toMatchObject({
    kindVersion: 'v0.27.0',
    kubernetesVersion: 'v1.29.14',
    kubectlVersion: 'v1.29.14',
    nodeImage: expect.stringMatching(/^kindest\/node:v1.29.14@sha256:/),
    clusterName: 'kind',
    config: { nodes: [{ labels: { a: 'b' } }] },
    warnings: [expect.stringContaining('are ignored')],
  })
  expect(printed).not.toContain('hunter2')
})

test('the text has the choices, and the config with its strings quoted for kind', async () => {
  const printed = await planCommand(['version=0.31.0', `config=${HEADER}runtimeConfig: {a: on}`], false)
  expect(printed).toMatch(/^kind +v0.31.0\nkubectl +v1.35.0\n/)
  expect(printed).toContain('a: "on"')
})

test('unknown inputs and stray words are refused together', async () => {
  const { cause, detail } = await failureOf(() => planCommand(['node-image=x', 'workers'], false))
  expect(cause).toBe('input-invalid')
  expect(detail).toBe(
    '"node-image" is not an input. Did you mean "node_image"?\n"workers" is not of the form input=value.',
  )
})
