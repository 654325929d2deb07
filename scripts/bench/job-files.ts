// Measures what the post step does with the job's files: the search for test reports, reading them, and source lines.
// Each runs from a bundle in a process of its own, with the files in the page cache, as they are after a job.
import { execFileSync } from 'node:child_process'
import { linkSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { median } from './figures.ts'

const REPORT_BYTES = 50e6
const MAX_MEGABYTES = 300
const TIME = '2026-03-01T10:00:00Z'
const OUTPUT = 'Running: [kubectl get pods --namespace "shop"] and waiting for <ready>\n'.repeat(40)

const scratch = mkdtempSync(join(tmpdir(), 'bench-job-files-'))
const driver = join(scratch, 'driver.cjs')

/** Prints how many things it found, the seconds that it took, and its peak memory. */
const DRIVER = `import './src/base/small-heap.ts'
import { findTests } from './src/collect/test-reports.ts'
import { SourceFinder } from './src/flow/sources.ts'
const [task, workspace, argument] = process.argv.slice(2)
const context = { log: console, env: { PATH: process.env.PATH, GITHUB_REPOSITORY: 'example/shop' } }
const start = performance.now()
const work = task === 'tests'
  ? findTests(context, { workspace, since: argument }).then((all) => all.filter((one) => one.outcome === 'failed'))
  : new SourceFinder(context, workspace).ofFindings(JSON.parse(argument))
work.then(({ length }) => console.log(length, (performance.now() - start) / 1e3, process.resourceUsage().maxRSS / 976))`

function measure(name: string, args: string[], expected: number, maxSeconds: number): void {
  const runs = [1, 2, 3].map(() => {
    const output = execFileSync(process.execPath, [driver, ...args], { encoding: 'utf8' })
    const [found, seconds, megabytes] = output.split(' ').map(Number)
    if (found !== expected) throw new Error(`${name}: expected ${expected} results, and got ${output}`)
    return { seconds, megabytes }
  })
  const seconds = median(runs.map((run) => run.seconds))
  const megabytes = Math.max(...runs.map((run) => run.megabytes))
  const met = seconds < maxSeconds && megabytes < MAX_MEGABYTES
  if (!met) process.exitCode = 1
  const figures = `${seconds.toFixed(2)} s ${megabytes.toFixed(0).padStart(4)} MB`
  console.log(`${name.padEnd(52)} ${figures}   ${met ? 'within' : 'OVER'} ${maxSeconds} s and ${MAX_MEGABYTES} MB`)
}

function folderWith(name: string, files: Record<string, string>): string {
  const folder = join(scratch, name)
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(join(folder, file, '..'), { recursive: true })
    writeFileSync(join(folder, file), text)
  }
  return folder
}

function deployment(name: string, image: string): string {
  return `kind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  template:\n    spec:\n      containers:\n        - image: ${image}\n`
}

/** Twenty files a folder: a tenth YAML, a tenth JSON, a tenth without an extension, and the rest source code. */
function addFiles(root: string, count: number): void {
  const extensions = ['.yaml', '.json', '', '.go', '.go', '.go', '.ts', '.ts', '.py', '.md']
  const names = Array.from({ length: 20 }, (_, index) => `file${index}${extensions[index % 10]}`)
  const texts = names.map((name) => [name, deployment('other', 'other:1').repeat(10)])
  const originals = folderWith('originals', Object.fromEntries(texts) as Record<string, string>)
  for (let index = 0; index < count / names.length; index++) {
    const folder = join(root, `part${index % 100}`, `package${index}`)
    mkdirSync(folder, { recursive: true })
    for (const name of names) linkSync(join(originals, name), join(folder, name))
  }
}

function repeated(item: (index: number) => string): string {
  return Array.from({ length: REPORT_BYTES / item(1e6).length }, (_, index) => item(index)).join('')
}

function junit(passed: string): string {
  return `<testsuite>${passed}<testcase name="last"><failure message="no"/></testcase></testsuite>`
}

function goTest(name: string, end: string): string {
  const events = [{ Action: 'run' }, { Action: 'output', Output: OUTPUT.slice(0, 200) }, { Action: end }]
  return events.map((event) => `${JSON.stringify({ Time: TIME, ...event, Package: 'shop', Test: name })}\n`).join('')
}

function spec(name: string, State: string): string {
  const SpecEvents = Array.from({ length: 10 }, () => ({ Message: 'Waiting ↺', TimelineLocation: { Time: TIME } }))
  const fields = { LeafNodeType: 'It', LeafNodeText: name, State, StartTime: TIME, EndTime: TIME, SpecEvents }
  return JSON.stringify({ ...fields, CapturedGinkgoWriterOutput: OUTPUT }, null, 2)
}

function measureReports(): void {
  const escaped = OUTPUT.replaceAll('"', '&#34;').replaceAll('<', '&lt;').replaceAll('\n', '&#xA;')
  const reports = {
    'JUnit, mostly output': () =>
      junit(repeated((index) => `<testcase name="t${index}"><system-err>${escaped}</system-err></testcase>\n`)),
    'JUnit, 700,000 tests': () =>
      junit(repeated((index) => `<testcase classname="tests.test_cart" name="test_${index}" time="0.02"/>\n`)),
    'go test -json': () => repeated((index) => goTest(`Test${index}`, 'pass')) + goTest('TestLast', 'fail'),
    "Ginkgo's JSON": () =>
      `[{"SuitePath":"/","SpecReports":[${repeated((index) => `${spec(`s${index}`, 'passed')},`)}${spec('last', 'failed')}]}]`,
  }
  for (const [name, text] of Object.entries(reports)) {
    measure(`A report of 50 MB: ${name}`, ['tests', folderWith('report', { report: text() }), TIME], 1, 3)
  }
}

function measureSearches(): void {
  const workspace = join(scratch, 'workspace')
  const repository = folderWith('workspace/shop', {
    'api/main.go': 'package main\nfunc main() {\n\tpanic(1)\n}\n',
    'deploy/web.yaml': deployment('web', 'shop/web:typo'),
    'chart/Chart.yaml': 'name: shop\n',
    'chart/values.yaml': 'image: shop/api:typo\n',
    'chart/templates/api.yaml': deployment('{{ .Release.Name }}-api', '{{ .Values.image }}'),
  })
  addFiles(repository, 100_000)
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
  ])
    execFileSync('git', args, { cwd: repository })
  const field = (name: string, value: string): object => ({
    field: { object: { kind: 'Deployment', name }, path: ['spec', 'template', 'spec', 'containers', 'image'], value },
  })
  const crash = { stackTrace: ['panic: 1', 'main.main()', '\t/src/main.go:3 +0x1'] }
  const findings = [crash, field('web', 'shop/web:typo'), field('ci-api', 'shop/api:typo')]
  const state = { objects: [], pods: [], containers: [], events: [] }
  measure('Source lines in 100,000 tracked files', ['sources', repository, JSON.stringify({ findings, state })], 3, 3)

  addFiles(join(workspace, 'more'), 100_000)
  const since = new Date(Date.now() - 20).toISOString()
  folderWith('workspace/more/part99/deep/reports', { 'junit.xml': junit('') })
  measure('The search in 200,000 files', ['tests', workspace, since], 1, 2)
  measure('The same, if the job wrote all of them', ['tests', workspace, TIME], 1, 2)
}

try {
  buildSync({ stdin: { contents: DRIVER, resolveDir: '.' }, bundle: true, platform: 'node', outfile: driver })
  measureReports()
  measureSearches()
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
