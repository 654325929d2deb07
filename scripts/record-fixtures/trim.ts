import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'

const LEFT_OUT = /\/(?:containers|journal)\/|\/(?:images\.log|lastlog|[bw]tmp)$/
const PROBLEM = /\b[EF]\d{4} |level=(?:error|fatal)|"level":"(?:error|fatal|panic)"|panic:|\.service: /
// The kernel's log is the recording machine's, and kubeadm at --v=6 prints credentials.
const PRIVATE = / kernel: |token|PRIVATE KEY|-data"?:/i
const MAX_LINE_LENGTH = 700

/** Keeps every sort of line, noise included, but only the first few of each sort. */
function thinned(lines: string[], path: string): string[] {
  const seen = new Map<string, number>()
  const isJournal = path.endsWith('journal.log')
  return lines.filter((line, index) => {
    const problem = PROBLEM.test(line)
    // The journal's other lines from these two are in their own files as well.
    if (isJournal && !problem && / (?:kubelet|containerd)\[/.test(line)) return false
    const sort = line.replace(/[0-9a-f]{8,}|\d+/g, '').slice(0, problem ? 110 : 85)
    const count = (seen.get(sort) ?? 0) + 1
    seen.set(sort, count)
    return count <= (problem && !isJournal ? 3 : 1) || index >= lines.length - 4
  })
}

/** Control plane pods log hundreds of different routine lines: the start and the end stand for them. */
function shortened(lines: string[]): string[] {
  const telling = /Serving securely|ready to serve|leader|Caches are synced/
  return lines.filter(
    (line, index) => index < 12 || index >= lines.length - 5 || PROBLEM.test(line) || telling.test(line),
  )
}

function trimmed(path: string, text: string): string {
  if (path.endsWith('inspect.json')) {
    // Podman's warnings come first in the file.
    const [{ State, Config }] = JSON.parse(text.slice(text.search(/^\[/m))) as [
      { State: object; Config: { Image: string } },
    ]
    return `${JSON.stringify([{ State, Config: { Image: Config.Image } }], null, 4)}\n`
  }
  let lines = text.split('\n').filter((line) => !PRIVATE.test(line) && !/^ *(?:Name|ID|hostname): /.test(line))
  if (path.endsWith('.log') && !path.endsWith('serial.log')) lines = thinned(lines, path)
  if (path.includes('/pods/')) lines = shortened(lines)
  return lines
    .map((line) => (line.startsWith('ERROR') ? line : line.slice(0, MAX_LINE_LENGTH)))
    .join('\n')
    .replace(/\/tmp\/tmp\.\w+/g, '/tmp/work')
}

/** Copies an export, small enough to commit. */
export function trimExport(from: string, to: string): void {
  for (const entry of readdirSync(from, { recursive: true, withFileTypes: true })) {
    const path = relative(from, join(entry.parentPath, entry.name))
    if (!entry.isFile() || LEFT_OUT.test(path) || path === 'podman-info.txt') continue
    mkdirSync(dirname(join(to, path)), { recursive: true })
    writeFileSync(join(to, path), trimmed(path, readFileSync(join(from, path), 'utf8')))
  }
}
