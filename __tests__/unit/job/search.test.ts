import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { findTests } from '../../../src/collect/test-reports.ts'

let root: string
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), 'reports-'))))
afterEach(() => rmSync(root, { recursive: true }))

const report = (name: string) => `<testsuite><testcase name="${name}"><failure message="no"/></testcase></testsuite>`

function write(name: string, content: string | Buffer = report(name)) {
  mkdirSync(dirname(join(root, name)), { recursive: true })
  writeFileSync(join(root, name), content)
  return join(root, name)
}

async function search(globs?: string[]) {
  const warnings: string[] = []
  const log = { info() {}, error() {}, warn: (text: string) => warnings.push(text) }
  const context = { log, env: { ...process.env, RUNNER_TEMP: join(root, 'temp') } }
  const since = new Date(Date.now() - 60_000).toISOString()
  const tests = await findTests(context as never, { workspace: join(root, 'work'), since, globs })
  return { tests, names: tests.map(({ name }) => name).sort(), warnings }
}

test('finds by their content the reports that the job wrote, and no others', async () => {
  write('work/.out/results')
  write('temp/e2e.log')
  write('work/windows.xml', Buffer.from(`\uFEFF<?xml version="1.0"?>\r\n${report('utf-16')}`, 'utf16le'))
  utimesSync(write('work/old.xml'), 1000, 1000)
  for (const name of ['work/node_modules/a/junit.xml', 'work/pkg/testdata/junit.xml', 'temp/kind-setup/1/junit.xml'])
    write(name)
  symlinkSync(dirname(write('elsewhere/junit.xml')), join(root, 'work/link'))
  write('work/pom.xml', '<project/>')
  const { tests, names, warnings } = await search()
  expect([names, warnings]).toEqual([['temp/e2e.log', 'utf-16', 'work/.out/results'], []])
  expect(tests.map(({ isMessagePrivate }) => isMessagePrivate)).toEqual([true, true, true])
})

test("a committed report counts only if the job rewrote it, and git runs nothing of the checkout's", async () => {
  write('work/app/sample.xml')
  write('work/app/junit.xml', report('committed'))
  for (const command of ['init -q', 'add .']) execFileSync('git', command.split(' '), { cwd: join(root, 'work/app') })
  appendFileSync(join(root, 'work/app/.git/config'), `[core]\nfsmonitor = touch ${root}/ran\n`)
  write('work/app/junit.xml', report('rewritten'))
  expect((await search()).names).toEqual(['rewritten'])
  expect(existsSync(join(root, 'ran'))).toBe(false)
})

test('a malformed or oversized report gets a warning that names it, and costs nothing else', async () => {
  write('work/good.xml')
  write('work/cut.xml', report('cut').slice(0, -12))
  truncateSync(write('work/huge.xml'), 51 * 1024 ** 2)
  const { names, warnings } = await search()
  expect(names).toEqual(['work/good.xml'])
  expect(warnings.sort()).toEqual([
    'Could not read the test report cut.xml: it is cut off',
    'Could not read the test report huge.xml: it is larger than the limit of 50 MiB',
  ])
})

test('test_reports names the reports instead', async () => {
  for (const name of ['work/out/a.xml', 'work/out/b.xml', 'work/other.xml', 'temp/c.xml']) write(name)
  write('work/out/index.html', '<html>')
  const { tests, names, warnings } = await search(['out', '!**/b.xml', join(root, 'temp/*.xml')])
  expect(names).toEqual(['temp/c.xml', 'work/out/a.xml'])
  expect(tests.map(({ isMessagePrivate }) => isMessagePrivate)).toEqual([undefined, undefined])
  expect(warnings).toEqual([expect.stringContaining('out/index.html: it is not JUnit XML')])
  expect(await search([])).toMatchObject({ names: [], warnings: [] })
  expect((await search(['typo.xml'])).warnings).toEqual(['test_reports: no file matches typo.xml'])
})
