// For the pages of docs/ that have generated tables among their text.
import { readFileSync, writeFileSync } from 'node:fs'

export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')
}

/** Writes each table between the comments that name it. With --check, only tells whether they are current. */
export function updatePage(path: string, source: string, tables: Record<string, string>): void {
  const file = new URL(`../${path}`, import.meta.url)
  const current = readFileSync(file, 'utf8')
  let wanted = current
  for (const [name, markdown] of Object.entries(tables)) {
    const [start, end] = [`<!-- ${name}: generated from ${source} -->`, `<!-- end of ${name} -->`]
    if (!wanted.includes(start) || !wanted.includes(end)) throw new Error(`${path} needs the lines ${start} and ${end}`)
    // Prettier would pad every cell to the longest, and one new word would change every row.
    const section = `${start}\n\n<!-- prettier-ignore -->\n${markdown}\n\n`
    wanted = wanted.slice(0, wanted.indexOf(start)) + section + wanted.slice(wanted.indexOf(end))
  }
  if (!process.argv.includes('--check')) {
    writeFileSync(file, wanted)
  } else if (wanted !== current) {
    console.error(`${path} is out of date. Run: npm run docs`)
    process.exitCode = 1
  }
}
