import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { lexer, type Token, walkTokens } from 'marked'
import { DIST } from '../../support/runner.ts'
import { REPOSITORY } from '../plan/scripts.ts'

const manual = readdirSync(join(REPOSITORY, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : []))
const pages = ['README.md', 'CHANGELOG.md', '__tests__/lab/README.md', ...manual]

function read(file: string): string {
  return readFileSync(join(REPOSITORY, file), 'utf8')
}

function tokensOf(page: string): Token[] {
  const tokens: Token[] = []
  void walkTokens(lexer(read(page)), (token) => void tokens.push(token))
  return tokens
}

function relativeLinks(page: string): string[] {
  return tokensOf(page)
    .flatMap((token) => (token.type === 'link' || token.type === 'image' ? (token.href as string) : []))
    .filter((href) => !/^\w+:/.test(href))
}

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return tokensOf(page)
    .flatMap((token) => (token.type === 'heading' ? (token.text as string).toLowerCase() : []))
    .map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'))
}

function resolves(page: string, href: string): boolean {
  const [path, anchor] = href.split('#')
  const target = path ? join(dirname(page), path) : page
  return existsSync(join(REPOSITORY, target)) && (anchor === undefined || anchorsOf(target).includes(anchor))
}

test.each(pages)('the links and anchors of %s resolve', (page) => {
  expect(relativeLinks(page).filter((href) => !resolves(page, href))).toEqual([])
})

test('the README leads to every page', () => {
  expect(relativeLinks('README.md')).toEqual(expect.arrayContaining(manual))
})

test("the architecture's diagram has the folders of src, on the floors that ESLint enforces", () => {
  const [, diagram = ''] = /```text\n(.*?)\n```/s.exec(read('docs/architecture.md')) ?? []
  const drawn = diagram.split('\n').map((row) => row.match(/\w+(?=\/)/g))
  const [, floors = ''] = /FLOORS = \[\n(.*?)\n\]/s.exec(read('eslint.config.js')) ?? []
  expect(drawn.toReversed()).toEqual(floors.split('\n').map((floor) => floor.match(/\w+/g)))
  expect(drawn.flat().sort()).toEqual(readdirSync(join(REPOSITORY, 'src')).sort())
})

test('the page of the command line has the commands and flags of --help, and no others', () => {
  const namesIn = (text: string): Set<string> => new Set(text.match(/(?<=^ *kind-setup )\w+|(?<=[[`])--[a-z-]+/gm))
  const help = execFileSync(process.execPath, [join(DIST, 'cli.js'), '--help'], { encoding: 'utf8' })
  expect(namesIn(help)).toContain('--json')
  expect(namesIn(read('docs/command-line.md'))).toEqual(namesIn(help))
})
