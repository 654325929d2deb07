// Writes the tables of docs/inputs.md from action.yml.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { table, updatePage } from './generated-page.ts'

type Entries = Record<string, { description: string; default?: string }>

const action = parse(readFileSync(new URL('../action.yml', import.meta.url), 'utf8')) as Record<
  'inputs' | 'outputs',
  Entries
>

const inputs = Object.entries(action.inputs)
  .filter(([, { description }]) => !description.startsWith('Internal.'))
  .map(([name, input]) => {
    const [meaning = '', stated = ''] = input.description.split(' Default: ')
    return [`\`${name}\``, input.default ? `\`${input.default}\`` : stated, meaning]
  })
const outputs = Object.entries(action.outputs).map(([name, { description }]) => [`\`${name}\``, description])

updatePage('docs/inputs.md', 'action.yml', {
  inputs: table(['Input', 'Default', 'Meaning'], inputs),
  outputs: table(['Output', 'Meaning'], outputs),
})
