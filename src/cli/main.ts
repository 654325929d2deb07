#!/usr/bin/env node
import '../base/small-heap.ts'
import { parseArgs } from 'node:util'
import { inert, messageOf } from '../base/log.ts'

const USAGE = `Usage:
  kind-setup diagnose <folder | archive | log | -> [--json] [--html FILE] [--against GREEN]
                                                              Name the cause of a failure from its logs
  kind-setup plan [input=value ...] [--json]                  Show what the action would do with these inputs
  kind-setup collect [FOLDER] [--name CLUSTER] [--json]       Say what is wrong in a cluster, and save its logs
  kind-setup up [input=value ...] [--from ARTIFACT] [--yes] [--edit-hosts]
                                                              Create a cluster, or the one that a CI job had
  kind-setup load <image | glob | archive> ... [--name CLUSTER]
                                                              Put images on every node of a running cluster
  kind-setup down [--name CLUSTER]                            Remove what \`up\` made`

const OPTIONS = {
  json: { type: 'boolean', default: false },
  html: { type: 'string' },
  against: { type: 'string' },
  name: { type: 'string' },
  from: { type: 'string' },
  yes: { type: 'boolean', short: 'y', default: false },
  'edit-hosts': { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  return parseArgs({ args, options: OPTIONS, allowPositionals: true })
}

export type Flags = ReturnType<typeof parse>['values']

interface Command {
  flags: (keyof Flags)[]
  /** How many further words it takes, and how to say so. */
  words?: [least: number, most: number, rule: string]
  /** Returns text to print, or whether it worked. */
  run(words: string[], flags: Flags): Promise<string | boolean>
}

/** Each command is imported when it runs, so that `diagnose` does not wait for the code that makes clusters. */
const COMMANDS: Record<string, Command> = {
  diagnose: {
    flags: ['json', 'html', 'against'],
    words: [1, 1, 'one path'],
    run: async ([path = ''], { json, html, against }) =>
      (await import('./diagnose.ts')).diagnoseCommand(path, json, html, against),
  },
  plan: {
    flags: ['json'],
    run: async (words, { json }) => (await import('./plan.ts')).planCommand(words, json),
  },
  collect: {
    flags: ['name', 'json'],
    words: [0, 1, 'at most one folder'],
    run: async ([folder], { name, json }) => (await import('./collect.ts')).collectCommand(folder, name, json),
  },
  up: {
    flags: ['from', 'yes', 'edit-hosts'],
    run: async (words, flags) => (await import('./up.ts')).upCommand(words, flags),
  },
  load: {
    flags: ['name'],
    words: [1, Infinity, 'one or more images, globs or archives'],
    run: async (words, { name }) => (await import('./load.ts')).loadCommand(words, name),
  },
  down: {
    flags: ['name'],
    words: [0, 0, 'only --name'],
    run: async (_, { name }) => (await import('./down.ts')).downCommand(name),
  },
}

async function answer(args: string[]): Promise<string | boolean> {
  const { values, positionals } = parse(args)
  const [name = '', ...words] = positionals
  if (values.help || name === 'help') return USAGE
  const misuse = (problem: string): Error => new Error(`${problem}\n\n${USAGE}`)
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (!command) throw misuse(`expected one of the commands ${Object.keys(COMMANDS).join(', ')}`)
  const [least, most, rule] = command.words ?? [0, Infinity, '']
  if (words.length < least || words.length > most) throw misuse(`${name} takes ${rule}`)
  const stray = (Object.keys(values) as (keyof Flags)[]).find((flag) => values[flag] && !command.flags.includes(flag))
  if (stray) throw misuse(`${name} does not take --${stray}`)
  return command.run(words, values)
}

try {
  const result = await answer(process.argv.slice(2))
  if (typeof result === 'string') console.log(result)
  else if (!result) process.exitCode = 1
} catch (error) {
  console.error(inert(`kind-setup: ${messageOf(error)}`))
  process.exitCode = 1
}
