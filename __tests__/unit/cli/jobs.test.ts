import { expect, test } from '@jest/globals'
import { annotationText } from '../../../src/report/summary/annotation.ts'
import { diagnoseCommand } from '../../../src/cli/diagnose.ts'
import { diagnosisOf } from '../../../src/diagnosis/failure.ts'
import { zipOf } from '../artifact/zip-writer.ts'
import { CREATED, recorded, TIMED_OUT } from '../diagnosis/logs.ts'
import { below, diagnose, fileOf, folderOf } from './inputs.ts'

const EXIT = '##[error]Process completed with exit code 1.'
const FULL = 'cp: error writing /tmp/cache: no space left on device'
const JOBS = {
  noisy: [FULL, 'carrying on without the cache'],
  full: [FULL, EXIT],
  lint: ['main.go:3: unused variable', EXIT],
  up: CREATED,
  testsFail: [...CREATED, 'FAIL TestQueue', EXIT],
  cancelled: [CREATED[0], ' • Preparing nodes 📦  ...', '##[error]The operation was canceled.'],
  timeout: [...TIMED_OUT['create.log'].split('\n'), EXIT],
  port: [...recorded('port-in-use--docker')['create.log'].split('\n'), EXIT],
}
type Name = keyof typeof JOBS

const stamped = (lines: string[], columns = '') =>
  ['##[group]Run make', '##[endgroup]', ...lines]
    .map((line) => `${columns}2026-04-12T08:15:30.1234567Z ${line}\n`)
    .join('')
const zipped = (names: Name[], files: (name: Name, index: number) => Record<string, string>) =>
  fileOf(zipOf(Object.assign({}, ...names.map(files))))
const whole = (name: Name, index: number) => ({ [`${index}_${name}.txt`]: stamped(JOBS[name]) })
const steps = (name: Name) => ({
  [`${name}/1_Set up job.txt`]: stamped([]),
  [`${name}/2_Restore.txt`]: stamped(name === 'timeout' ? [FULL] : []),
  [`${name}/10_Run.txt`]: stamped(JOBS[name]),
})

const FORMS = {
  "a run's zip": (names: Name[]) =>
    zipped(names, (name, index) => ({ ...whole(name, index), ...steps(name), [`${name}/system.txt`]: 'Waiting' })),
  'a zip of whole jobs': (names: Name[]) => zipped(names, whole),
  'a zip of steps': (names: Name[]) => zipped(names, steps),
  'gh run view --log': (names: Name[]) => fileOf(names.map((name) => stamped(JOBS[name], `${name}\tRun\t`)).join('')),
}
const RUNS: [Name[], Name, string][] = [
  [['noisy', 'timeout', 'up'], 'timeout', 'unknown'],
  [['full', 'timeout'], 'timeout', 'unknown'],
  [['cancelled', 'lint', 'port', 'up'], 'port', 'port-in-use'],
  [['noisy', 'up', 'testsFail'], 'testsFail', 'none'],
  [['up', 'lint'], 'lint', 'none'],
  [['up', 'full'], 'full', 'disk-full'],
  [['noisy', 'up'], 'up', 'none'],
]

test.each(Object.entries(FORMS))('names the job that failed in %s', async (_, save) => {
  for (const [names, job, cause] of RUNS) {
    const result = await diagnose(save(names))
    expect([names, result.job, result.cause]).toEqual([names, job, cause])
    expect(result.jobs?.map(({ name }) => name).sort()).toEqual(names.toSorted())
  }
})

test('says how each other job ended, and quotes lines by their place in the file', async () => {
  const file = FORMS['gh run view --log'](['noisy', 'cancelled', 'port'])
  const [alone] = (await diagnose(fileOf(JOBS.port.join('\n')))).evidence
  expect((await diagnose(file)).evidence[0]).toEqual({ ...alone, line: alone.line + 11 })
  const text = await diagnoseCommand(file, false)
  expect(text).toMatch(/^Job: port \(failed\)\n/)
  expect(text).toMatch(/noisy \(no failure\): No cluster was created\n {2}cancelled \(cancelled\)/)
})

test("tells act's jobs apart, though their lines are mixed", async () => {
  const lines = JOBS.timeout.slice(0, -1).flatMap((line) => [`[CI/e2e  ]   | ${line}`, '[CI/build]   | compiling'])
  lines.splice(-2, 0, '[CI/build]   | write /tmp/x: no space left on device')
  expect(await diagnose(fileOf(lines.join('\n')))).toMatchObject({ job: 'CI/e2e', cause: 'unknown' })
})

test('diagnoses each of several exports by itself', async () => {
  const folder = folderOf({ ...below('a', recorded('none--single-node')), 'b/c/create.log': JOBS.port.join('\n') })
  expect(await diagnose(folder)).toMatchObject({ job: 'b/c', cause: 'port-in-use', jobs: [{ cause: 'none' }, {}] })
})

test("reads kind's output and a node's log, saved side by side, as one report", async () => {
  const gate = recorded('kubeadm-config-invalid--feature-gate')
  const result = await diagnose(
    folderOf({ 'a.txt': gate['create.log'], 'b.txt': gate['kind-control-plane/kubelet.log'] }),
  )
  expect(result).toMatchObject({ subject: 'NoSuchGate', stage: 'init' })
  expect(result.jobs).toBeUndefined()
})

test("takes the action's own error from a job's log", async () => {
  const stated = diagnosisOf('registry-failed', 'The registry stopped at once.', { fix: 'Use another image.' })
  const log = stamped(`##[error]${annotationText(stated)}`.split('\n'))
  expect(await diagnose(fileOf(log))).toMatchObject({ ...stated, evidence: [{ line: 4 }] })
})
