// One measurement, inside the lab. Prints its figures as JSON.
import { SCENARIOS } from './scenarios.ts'

const [name, contender] = process.argv.slice(2) as [string, 'ours' | 'baseline']
console.log(JSON.stringify(await SCENARIOS[name][contender]?.()))
process.exit()
