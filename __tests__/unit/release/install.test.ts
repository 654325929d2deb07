import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { DIST } from '../../support/runner.ts'

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url))
const LOG = [
  'Creating cluster "kind" ...',
  'ERROR: failed to create cluster: command "docker run --name kind-control-plane" failed with error: exit status 125',
  'Command Output: docker: Error response from daemon: Bind for 0.0.0.0:8080 failed: port is already allocated.',
]

let scratch: string
let source: string

/** With its own home and cache, and none of the npm or git settings of the process that runs the tests. */
function run(cwd: string, command: string, ...args: string[]): string {
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  }
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

function packed(): string {
  return join(source, run(source, 'npm', 'pack', '--silent').trim())
}

function committed(): string {
  run(source, 'git', 'init')
  run(source, 'git', 'add', '.')
  run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--message=Release')
  return `git+${pathToFileURL(source).href}`
}

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'kind-setup-install-'))
  source = join(scratch, 'source')
  cpSync(DIST, join(source, 'dist'), { recursive: true })
  for (const file of ['package.json', 'package-lock.json', '.gitignore', 'LICENSE']) {
    cpSync(join(REPOSITORY, file), join(source, file))
  }
})

afterAll(() => rmSync(scratch, { recursive: true, force: true }))

test.each([
  ['a tarball', packed],
  ['a git URL', committed],
])('the command line works when installed from %s', (_, publish) => {
  const project = join(scratch, publish.name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  writeFileSync(join(project, 'create.log'), LOG.join('\n'))
  run(project, 'npm', 'install', publish())
  const kindSetup = (...args: string[]): unknown =>
    JSON.parse(run(project, join(project, 'node_modules/.bin/kind-setup'), ...args, '--json'))

  expect(kindSetup('plan', 'version=v0.31.0', 'kubernetes_version=1.34', 'workers=1')).toMatchObject({
    kindVersion: 'v0.31.0',
    kubernetesVersion: 'v1.34.3',
    nodeImage: expect.stringMatching(/^kindest\/node:v1\.34\.3@sha256:[0-9a-f]{64}$/),
    config: { nodes: [{ role: 'control-plane' }, { role: 'worker' }] },
  })
  expect(kindSetup('diagnose', 'create.log')).toMatchObject({
    cause: 'port-in-use',
    evidence: expect.arrayContaining([expect.objectContaining({ file: 'create.log', line: 3 })]),
  })
})
