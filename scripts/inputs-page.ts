// Writes the tables of docs/inputs.md from action.yml. With --check, only tells whether they are current.
import { readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'

type Entries = Record<string, { description: string; default?: string }>

const PAGE = new URL('../docs/inputs.md', import.meta.url)
const action = parse(readFileSync(new URL('../action.yml', import.meta.url), 'utf8')) as Record<
  'inputs' | 'outputs',
  Entries
>

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')
}

function withTable(page: string, name: string, markdown: string): string {
  const [start, end] = [`<!-- ${name}: generated from action.yml -->`, `<!-- end of ${name} -->`]
  if (!page.includes(start) || !page.includes(end))
    throw new Error(`docs/inputs.md needs the lines ${start} and ${end}`)
  // Prettier would pad every cell to the longest, and one new word would change every row.
  const section = `${start}\n\n<!-- prettier-ignore -->\n${markdown}\n\n`
  return page.slice(0, page.indexOf(start)) + section + page.slice(page.indexOf(end))
}

const inputs = Object.entries(action.inputs)
  .filter(([, { description }]) => !description.startsWith('Internal.'))
  .map(([name, input]) => {
    const [meaning = '', stated = ''] = input.description.split(' Default: ')
    return [`\`${name}\``, input.default ? `\`${input.default}\`` : stated, meaning]
  })
const outputs = Object.entries(action.outputs).map(([name, { description }]) => [`\`${name}\``, description])

const current = readFileSync(PAGE, 'utf8')
const withInputs = withTable(current, 'inputs', table(['Input', 'Default', 'Meaning'], inputs))
const wanted = withTable(withInputs, 'outputs', table(['Output', 'Meaning'], outputs))

if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, wanted)
} else if (wanted !== current) {
  console.error('docs/inputs.md is out of date. Run: npm run docs')
  process.exitCode = 1
}
