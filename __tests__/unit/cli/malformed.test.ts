// A released artifact, damaged in one way at a time.
import { buffer } from 'node:stream/consumers'
import { beforeAll, expect, test } from '@jest/globals'
import { withInput } from '../../../src/artifact/read/path.ts'
import { diagnoseCommand } from '../../../src/cli/diagnose.ts'
import { diagnosisOf } from '../../../src/diagnosis/failure.ts'
import type { ClusterState } from '../../../src/model/cluster-state.ts'
import { below, folderOf } from './inputs.ts'

const files: Record<string, string> = {
  'job.json': '{ "steps": [], "tests": [{ "name": "t", "outcome": "failed" }] }',
  'diagnosis.json': JSON.stringify(diagnosisOf('input-invalid', 'Stored.')),
}
const STATE = 'cluster/state.json'
const OF_CREATION = { 'kind-setup.json': '{ "formatVersion": 2, "phase": "create" }' }

beforeAll(() =>
  withInput('__tests__/fixtures/artifacts/v2-broken.zip', async ({ entries }) => {
    for (const { path, open } of entries.filter(({ path }) => /^(cluster\/)?[\w-]+\.json$/.test(path)))
      files[path] = (await buffer(await open())).toString()
  }),
)

function diagnoseWith(name: string, text: string, html?: string) {
  const folder = folderOf({ ...files, ...(name === 'diagnosis.json' && OF_CREATION), [name]: text })
  return diagnoseCommand(folder, false, html && `${folder}/${html}`)
}

function changed(name: string, change: (data: ClusterState) => void): string {
  const data = JSON.parse(files[name])
  change(data)
  return JSON.stringify(data)
}

test.each([STATE, 'kind-setup.json', 'plan.json', 'host.json', 'inputs.json', 'job.json', 'diagnosis.json'])(
  'a damaged %s is named, with what is wrong',
  async (name) => {
    const text = files[name].trim()
    const deep = `${text.slice(0, -1)}, "more": ${'['.repeat(100_000)}${']'.repeat(100_000)} }`
    await expect(diagnoseWith(name, text.slice(0, -20))).rejects.toThrow(`its ${name} is cut off, or is not JSON`)
    await expect(diagnoseWith(name, '')).rejects.toThrow(`its ${name} is cut off`)
    await expect(diagnoseWith(name, 'null')).rejects.toThrow(`its ${name} is malformed: its content is null`)
    await expect(diagnoseWith(name, '{}')).rejects.toThrow(/\.json is malformed: \w+ is missing/)
    await expect(diagnoseWith(name, deep)).rejects.toThrow(`its ${name} is nested more than 50 deep`)
  },
)

test('a field of the wrong type is named by its path', async () => {
  const state = changed(STATE, ({ pods }) => Object.assign(pods[1].containers[0], { runs: 3 }))
  await expect(diagnoseWith(STATE, state)).rejects.toThrow('pods.1.containers.0.runs is 3, where Array is expected')
})

test.each([
  ['plan.json', 'nodeImage'],
  ['plan.json', 'clusterName'],
  ['host.json', 'platform'],
  ['diagnosis.json', 'confidence'],
])('%s without its %s is refused', async (name, field) => {
  const text = JSON.stringify({ ...JSON.parse(files[name]), [field]: undefined })
  await expect(diagnoseWith(name, text)).rejects.toThrow(`its ${name} is malformed: ${field} is missing`)
})

test('a missing state is no healthy cluster, and among several artifacts the damaged one is named', async () => {
  const rest = Object.fromEntries(Object.entries(files).filter(([name]) => name !== STATE))
  const folder = folderOf({ ...below('whole', files), ...below('partial', rest) })
  await expect(diagnoseCommand(folder, false)).rejects.toThrow('in partial, its cluster/state.json is missing')
})

// The API server accepts these, so they are no damage.
test.each([
  ['own themselves', 0],
  ['own each other in a ring', 1],
])('objects that %s are analysed and drawn', async (_, step) => {
  const state = changed(STATE, ({ objects, pods }) => {
    const template = { kind: 'Widget', group: 'example.io', namespace: 'default', createdAt: pods[0].createdAt }
    const conditions = [{ type: 'Ready', status: 'False', reason: 'Failed', message: 'no', since: pods[0].createdAt }]
    for (let index = 0; index < 3; index++)
      objects.push({ ...template, conditions, name: `w${index}`, uid: `u${index}` })
    const all = [...objects, ...pods]
    all.forEach((object, index) => (object.owner = { ...all[(index + step) % all.length], owner: undefined }))
  })
  expect(await diagnoseWith(STATE, state, 'page.html')).toContain('The page is in')
})
