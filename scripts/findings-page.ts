// Writes the table of docs/findings.md from the table of problems.
import { PROBLEMS } from '../src/findings/problems.ts'
import { table, updatePage } from './generated-page.ts'

const rows = Object.entries(PROBLEMS).map(([problem, { meaning }]) => [`\`${problem}\``, meaning])

updatePage('docs/findings.md', 'src/findings/problems.ts', { problems: table(['`problem`', 'Meaning'], rows) })
