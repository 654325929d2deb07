// Runs the built action as a runner would, main then post. Arguments: a folder for the results, then input=value pairs.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startArtifactService } from '../__tests__/support/artifact-service.ts'
import { LAB_INPUTS } from '../__tests__/support/lab.ts'
import { Job } from '../__tests__/support/runner.ts'
import { parseCommands } from '../__tests__/support/workflow-commands.ts'
import { terminalLog } from '../src/cli/terminal.ts'
import { INPUT_NAMES } from '../src/plan/settings.ts'

const [results = '.', ...assignments] = process.argv.slice(2)

function parseInput(assignment: string): [string, string] {
  const [name = '', ...value] = assignment.split('=')
  if (value.length > 0 && INPUT_NAMES.some((known) => known === name)) return [name, value.join('=')]
  console.error(`"${assignment}" is not input=value with one of these inputs: ${INPUT_NAMES.join(', ')}`)
  process.exit(2)
}

const log = terminalLog([])

/** Shows a line of the step as `kind-setup up` shows it. */
function echo(line: string): void {
  const [command] = parseCommands(line)
  if (!command) log.info(line)
  else if (command.name === 'group') log.phase?.(command.message)
  else if (command.name === 'warning') log.warn(command.message)
  else if (command.name === 'error') log.error(command.message)
}

const inputs = { ...LAB_INPUTS, ...Object.fromEntries(assignments.map(parseInput)) }
const service = await startArtifactService()
// As self-hosted, the action leaves ~/.kube/config alone.
const job = new Job({
  workspace: process.cwd(),
  echo,
  env: { ...service.env, RUNNER_ENVIRONMENT: 'self-hosted' },
})
const use = job.use(inputs)

console.log('--- Main step')
const step = use.start('main')
// Ctrl-C reaches the step too; post must still run.
process.on('SIGINT', () => void step.cancel())
const main = await step.result
for (const [name, value] of Object.entries(main.outputs)) console.log(`output ${name}=${value}`)

if (main.exitCode === 0 && main.outputs.kubeconfig) {
  console.log('--- kubectl get nodes')
  const nodes = await job
    .run('kubectl', ['--kubeconfig', main.outputs.kubeconfig, 'get', 'nodes'])
    .catch(() => undefined)
  console.log(nodes ? (nodes.stdout + nodes.stderr).trimEnd() : 'kubectl is not installed')
}

console.log('--- Post step')
const post = await use.post()

console.log('--- Results')
writeFileSync(join(results, 'summary.md'), main.summary + post.summary)
console.log(
  `Job summary: ${join(results, 'summary.md')}${main.summary + post.summary ? '' : ' (empty: nothing to report)'}`,
)
for (const { name, zip } of service.artifacts) {
  writeFileSync(join(results, `${name}.zip`), zip)
  console.log(`Artifact: ${join(results, `${name}.zip`)}`)
}
await service.close()
job.dispose()
process.exitCode = main.exitCode || post.exitCode
