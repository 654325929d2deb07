// `npm run bench [scenario ...]`: the action and the baseline in turn, each run on a fresh lab runner.
import { execFileSync } from 'node:child_process'
import { median, ROUNDS, spread } from './figures.ts'
import { SCENARIOS, type Figures } from './scenarios.ts'

const LAB = '__tests__/lab/lab'
/** Each is a script of that name. */
const SCRIPTS = ['diagnose', 'large-cluster', 'many-secrets', 'page', 'load', 'redact', 'job-files']
const ALL = [...Object.keys(SCENARIOS), ...SCRIPTS]
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ALL

function measure(name: string, contender: string, cold = false): Figures {
  const args = [
    'run',
    ...(cold ? ['--cold'] : []),
    'node',
    '--import',
    './scripts/register.js',
    'scripts/bench/round.ts',
    name,
    contender,
  ]
  const output = execFileSync(LAB, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  console.error(`${name} ${contender} ${output.trim()}`)
  return JSON.parse(output) as Figures
}

function runScenario(name: string): string[] {
  const { cold, rounds = ROUNDS, ours, baseline } = SCENARIOS[name]
  const samples = { ours: {} as Record<string, number[]>, baseline: {} as Record<string, number[]> }
  const contenders = (['ours', 'baseline'] as const).filter((contender) => ({ ours, baseline })[contender])
  for (let round = 0; round < rounds; round++) {
    // Who goes first alternates, so that neither always meets the disk as the other left it.
    for (const contender of round % 2 === 0 ? contenders : contenders.toReversed()) {
      for (const [figure, value] of Object.entries(measure(name, contender, cold))) {
        ;(samples[contender][figure] ??= []).push(value)
      }
    }
  }
  return Object.entries(samples.ours).map(([figure, values]) => {
    const theirs = samples.baseline[figure] as number[] | undefined
    const ratio = theirs ? (median(values) / median(theirs)).toFixed(2) : ''
    return `| ${name}: ${figure} | ${spread(values)} | ${spread(theirs)} | ${ratio} |`
  })
}

const unknown = wanted.filter((name) => !ALL.includes(name))
if (unknown.length > 0) throw new Error(`No scenario ${unknown.join(', ')}. There are: ${ALL.join(', ')}`)
const rows = wanted.filter((name) => name in SCENARIOS).flatMap(runScenario)
if (rows.length > 0)
  console.log(['| Median (range) | kind-setup | Baseline | Ratio |', '| --- | --- | --- | --- |', ...rows].join('\n'))
for (const name of SCRIPTS.filter((name) => wanted.includes(name))) await import(`./${name}.ts`)
