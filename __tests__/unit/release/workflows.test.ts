import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'

type Mapping = Record<string, unknown>

interface Workflow {
  permissions?: unknown
  jobs: Record<string, Mapping>
}

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url))

function read(file: string): string {
  return readFileSync(join(REPOSITORY, file), 'utf8')
}

function filesIn(folder: string, name: RegExp): string[] {
  return readdirSync(join(REPOSITORY, folder)).flatMap((file) => (name.test(file) ? join(folder, file) : []))
}

function workflowIn(file: string): Workflow {
  return parse(read(file)) as Workflow
}

function mappingsIn(value: unknown): Mapping[] {
  if (typeof value !== 'object' || value === null) return []
  const inner = Object.values(value).flatMap(mappingsIn)
  return Array.isArray(value) ? inner : [value as Mapping, ...inner]
}

function yamlOf(file: string): unknown[] {
  if (!file.endsWith('.md')) return [workflowIn(file)]
  return [...read(file).matchAll(/^ *```ya?ml\n(.*?)^ *```/gms)].map(([, block = '']): unknown => parse(block))
}

/** A `with:` that stands alone in a page is taken as this action's. */
function isOurs({ uses = './' }: Mapping): boolean {
  return uses === './' || /^org\/kind-setup@/.test(uses as string)
}

const workflows = filesIn('.github/workflows', /\.ya?ml$/)
const pages = [...filesIn('.', /^README\.md$/), ...filesIn('docs', /\.md$/)]

test.each(workflows)('%s uses only local actions and actions pinned by commit', (file) => {
  const used = mappingsIn(workflowIn(file)).flatMap(({ uses }) => (typeof uses === 'string' ? uses : []))
  expect(used).not.toEqual([])
  expect(used.filter((uses) => !/^\.\/|^[\w./-]+@[0-9a-f]{40}$/.test(uses))).toEqual([])
})

test.each(workflows)('%s grants no write permission to all its jobs, and limits their time', (file) => {
  const { permissions, jobs } = workflowIn(file)
  expect([{}, { contents: 'read' }]).toContainEqual(permissions)
  expect(Object.keys(jobs).filter((id) => !jobs[id]?.uses && !jobs[id]?.['timeout-minutes'])).toEqual([])
})

test.each(workflows)('%s puts no expression into a shell script', (file) => {
  const scripts = mappingsIn(workflowIn(file)).flatMap(({ run }) => (typeof run === 'string' ? run : []))
  expect(scripts).not.toEqual([])
  expect(scripts.filter((script) => script.includes('${{'))).toEqual([])
})

test.each(workflows)('in %s each step runs something, or waits for an earlier background step', (file) => {
  const idle = Object.values(workflowIn(file).jobs).flatMap((job) => {
    const steps = (job.steps ?? []) as Mapping[]
    const waitsForOne = (wait: unknown, index: number) =>
      wait !== undefined && steps.slice(0, index).some(({ id, background }) => id === wait && background === true)
    return steps.filter(({ run, uses, wait }, index) => !run && !uses && !waitsForOne(wait, index))
  })
  expect(idle).toEqual([])
})

test('the gate needs every other job of CI', () => {
  const { gate, ...others } = workflowIn('.github/workflows/ci.yml').jobs
  expect(gate?.needs).toEqual(Object.keys(others))
})

test('workflows and pages give the action only its own inputs', () => {
  const { inputs } = parse(read('action.yml')) as { inputs: Mapping }
  const given = [...workflows, ...pages].flatMap((file) =>
    mappingsIn(yamlOf(file))
      .filter(isOurs)
      .flatMap((step) => Object.keys(step.with ?? {}).map((input) => ({ file, input }))),
  )
  expect(given).toContainEqual({ file: '.github/workflows/hosted.yml', input: 'install_only' })
  expect(given).toContainEqual({ file: 'docs/recipes.md', input: 'kubernetes_version' })
  expect(given.filter(({ input }) => !Object.hasOwn(inputs, input))).toEqual([])
})
