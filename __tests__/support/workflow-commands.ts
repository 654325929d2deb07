// Reads a step's output and its GITHUB_* files by the rules of actions/runner (ActionCommand.cs, FileCommandManager.cs).

export interface WorkflowCommand {
  name: string
  properties: Record<string, string>
  message: string
}

const KNOWN_COMMANDS = new Set([
  ...['error', 'warning', 'notice', 'debug', 'group', 'endgroup', 'echo', 'stop-commands'],
  ...['add-mask', 'add-path', 'add-matcher', 'remove-matcher', 'set-env', 'set-output', 'save-state'],
])

const ESCAPES: Record<string, string> = { '%0D': '\r', '%0A': '\n', '%3A': ':', '%2C': ',', '%25': '%' }

function unescape(text: string, escapes: RegExp): string {
  return text.replace(escapes, (code) => ESCAPES[code] ?? code)
}

function command(head: string, separator: string, message: string): WorkflowCommand {
  const [name = '', ...rest] = head.split(' ')
  const properties: Record<string, string> = {}
  for (const pair of rest.join(' ').trim().split(separator)) {
    const equals = pair.indexOf('=')
    if (equals > 0) properties[pair.slice(0, equals)] = unescape(pair.slice(equals + 1), /%(0D|0A|3A|2C|25)/g)
  }
  return { name: name.toLowerCase(), properties, message: unescape(message, /%(0D|0A|25)/g) }
}

/** The line read as `::name::` and as the legacy `##[name]`, in the order that the runner tries them. */
function readings(line: string): WorkflowCommand[] {
  const modern = /^[\s\u0085]*::(.*?)::(.*)$/s.exec(line)
  const legacy = /##\[([^\]]*)\](.*)$/s.exec(line)
  return [
    ...(modern ? [command(modern[1] ?? '', ',', modern[2] ?? '')] : []),
    ...(legacy ? [command(legacy[1] ?? '', ';', legacy[2] ?? '')] : []),
  ]
}

export function parseCommands(output: string): WorkflowCommand[] {
  const commands: WorkflowCommand[] = []
  let resumeToken: string | undefined
  for (const line of output.split(/\r\n|[\r\n]/)) {
    if (resumeToken !== undefined) {
      if (readings(line).some(({ name }) => name === resumeToken)) resumeToken = undefined
      continue
    }
    const found = readings(line).find(({ name }) => KNOWN_COMMANDS.has(name))
    if (!found) continue
    commands.push(found)
    if (found.name === 'stop-commands') resumeToken = found.message.toLowerCase()
  }
  return commands
}

/** For GITHUB_OUTPUT, GITHUB_STATE and GITHUB_ENV: `name=value`, or `name<<delimiter` and a block. */
export function parseKeyValues(text: string): Record<string, string> {
  const values: Record<string, string> = {}
  const lines = text.split(/\r?\n/)
  for (let index = 0; index < lines.length; index++) {
    const [, name, operator, rest = ''] = /^(.+?)(=|<<)(.*)$/.exec(lines[index] ?? '') ?? []
    if (name === undefined) continue
    if (operator === '=') {
      values[name] = rest
      continue
    }
    const end = lines.indexOf(rest, index + 1)
    if (end < 0) throw new Error(`The value of ${name} has no closing delimiter`)
    values[name] = lines.slice(index + 1, end).join('\n')
    index = end
  }
  return values
}
