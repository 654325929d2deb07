// Real git repositories.
import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { SourceFinder } from '../../../src/flow/sources.ts'

const SERVICE = 'kind: Service\nmetadata:\n  name: web\nspec:\n  selector:\n    app: wbe\n'
let workspace: string
let root: string

const git = (...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
    cwd: root,
    encoding: 'utf8',
  }).trim()

function commit(files: Record<string, string>): string {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  git('add', '.')
  git('commit', '-qm', 'Change')
  return git('rev-parse', 'HEAD')
}

beforeEach(() => {
  workspace = mkdtempSync(join(tmpdir(), 'checkout-'))
  mkdirSync((root = join(workspace, 'shop')))
  git('init', '-q')
})
afterEach(() => rmSync(workspace, { recursive: true }))

async function find(more = {}, ask?: () => Promise<string[]>) {
  const env = {
    PATH: process.env.PATH,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: 'example/shop',
    ...more,
  }
  const finder = new SourceFinder({ env, log: console } as never, workspace, ask)
  const field = {
    object: { kind: 'Service', namespace: 'default', name: 'web' },
    path: ['spec', 'selector', 'app'],
    value: 'wbe',
  }
  const state = { objects: [], pods: [], containers: [], events: [] }
  const [found] = await finder.ofFindings({ findings: [{ field }], state } as never)
  return { places: found?.places.map(({ file, line }) => `${file}:${line}`), url: finder.filesUrl }
}

test('only tracked files count, at their lines in the commit, and nothing in the checkout is run', async () => {
  const sha = commit({ 'web.yaml': SERVICE, '.gitattributes': '* filter=x diff=x' })
  const ran = `touch ${workspace}/ran`
  appendFileSync(
    join(root, '.git/config'),
    `[core]\nfsmonitor=${ran}\n[filter "x"]\nclean=${ran}\nsmudge=${ran}\n[diff "x"]\ntextconv=${ran}`,
  )
  writeFileSync(join(root, 'rendered.yaml'), SERVICE)
  writeFileSync(join(root, 'web.yaml'), `# The job added this\n${SERVICE}`)
  expect(await find()).toEqual({ places: ['web.yaml:6'], url: `https://github.com/example/shop/blob/${sha}` })
  expect(existsSync(join(workspace, 'ran'))).toBe(false)
})

test("of several files, the pull request's is preferred, as its history or else GitHub tells", async () => {
  const base = commit({ 'a.yaml': SERVICE })
  commit({ 'b.yaml': SERVICE })
  const eventWith = (sha: string) => {
    writeFileSync(join(workspace, 'event.json'), JSON.stringify({ pull_request: { base: { sha } } }))
    return { GITHUB_EVENT_PATH: join(workspace, 'event.json') }
  }
  expect((await find()).places).toEqual(['a.yaml:6', 'b.yaml:6'])
  expect((await find(eventWith(base))).places).toEqual(['b.yaml:6'])
  expect((await find(eventWith('f'.repeat(40)), async () => ['a.yaml'])).places).toEqual(['a.yaml:6'])
})

test("another repository's checkout gives no place", async () => {
  commit({ 'web.yaml': SERVICE })
  git('remote', 'add', 'origin', 'https://github.com/other/charts.git')
  expect(await find()).toEqual({})
  git('remote', 'set-url', 'origin', 'git@github.com:Example/shop.git')
  expect((await find()).places).toEqual(['web.yaml:6'])
})
