// Writes docs/causes.md from the table of causes.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Cause } from '../src/diagnosis/causes/cause.ts'
import { FAMILIES } from '../src/diagnosis/causes/index.ts'

const INTRODUCTION = `# Causes and fixes

<!-- Generated from src/diagnosis/causes/ by \`npm run docs\`. -->

Each heading is a value of the \`failure_cause\` output, and of \`cause\` in \`kind-setup diagnose --json\`. That command answers \`none\` when the logs show no failure. A report often has a more specific fix than the one given here. A retry does not help unless the cause says so.

The kernel's log is the whole host's, so a line of it counts only if it names the node's container. OOM kills are read from the node's own cgroup and from the engine.`

function retry({ retryable, signals = [] }: Cause): string[] {
  const differs = signals.some((signal) => (signal.retryable ?? retryable) !== retryable)
  return differs || retryable ? [`- **A retry can help**${differs ? ' in some cases' : ''}.`] : []
}

function section([id, cause]: [string, Cause]): string {
  const stopsEarly = cause.signals?.some(({ hopelessAfter }) => hopelessAfter)
  const points = [
    `- **Fix:** ${cause.fix}`,
    ...(cause.plainFix ? [`- **Without this action:** ${cause.plainFix}`] : []),
    ...retry(cause),
    ...(stopsEarly ? ['- **Ends the attempt at once** when a component dies of it.'] : []),
  ]
  return `### ${id}\n\n**${cause.title}.** ${cause.about}\n\n${points.join('\n')}`
}

export function causesPage(): string {
  const families = Object.entries(FAMILIES).flatMap(([name, causes]) => [
    `## ${name}`,
    ...Object.entries(causes).map(section),
  ])
  return `${[INTRODUCTION, ...families].join('\n\n')}\n`
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(new URL('../docs/causes.md', import.meta.url), causesPage())
}
