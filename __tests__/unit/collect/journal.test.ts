import { appendFileSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { Journal, readJournal } from '../../../src/collect/recorder/journal.ts'

test('the journal stays under its cap, keeps the newest, and reads past a line that was cut short', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'journal-'))
  const journal = new Journal(folder, 1000)
  for (let n = 0; n < 100; n++)
    journal.append(n % 2 ? 'ours' : 'theirs', { log: { file: String(n), text: 'é'.repeat(20) } })
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
  appendFileSync(join(folder, 'journal.0'), 'ours {"log":{"fi')

  const kept: number[] = []
  for await (const { log } of readJournal(folder, 'ours')) if (log) kept.push(Number(log.file))
  rmSync(folder, { recursive: true })
  expect(bytes).toBeLessThanOrEqual(2000)
  expect(journal.hasDropped).toBe(true)
  expect(kept.slice(-5)).toEqual([91, 93, 95, 97, 99])
})
