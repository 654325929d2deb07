#!/usr/bin/env node
import { parseArgs } from 'node:util'

const USAGE = `Usage:
  kind-setup diagnose <folder | zip | log file> [--json]   Name the cause of a failure from its logs
  kind-setup plan [input=value ...] [--json]               Show what the action would do with these inputs`

async function answer(args: string[]): Promise<string> {
  const options = { json: { type: 'boolean', default: false }, help: { type: 'boolean', short: 'h' } } as const
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  const [command, ...rest] = positionals
  if (values.help || command === 'help') return USAGE
  if (command === 'plan') return (await import('./plan.ts')).planCommand(rest, values.json)
  if (command === 'diagnose' && rest[0] && rest.length === 1) {
    return (await import('./diagnose.ts')).diagnoseCommand(rest[0], values.json)
  }
  throw new Error(
    `${command === 'diagnose' ? 'diagnose takes one path' : 'expected the command diagnose or plan'}\n\n${USAGE}`,
  )
}

try {
  console.log(await answer(process.argv.slice(2)))
} catch (error) {
  const { inert, messageOf } = await import('../base/log.ts')
  console.error(inert(`kind-setup: ${messageOf(error)}`))
  process.exitCode = 1
}
