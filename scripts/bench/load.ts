// `kind-setup load` and `kind load docker-image` in turns, on one cluster of three nodes in the lab.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { IN_LAB } from '../../__tests__/support/lab.ts'
import { action, newJob, secondsOf, shell } from './contenders.ts'
import { median, ROUNDS, spread } from './figures.ts'

const CONTENDERS = { ours: 'kind-setup load big:1', baseline: 'kind load docker-image big:1' }
const STEPS = { first: '250 MB', second: 'after a change of 5 MB' }

/** Two builds that share 245 MB of data that does not compress. */
const BUILD = String.raw`set -e
noise() { head -c "$1" /dev/zero | openssl enc -aes-128-ctr -pbkdf2 -pass "pass:$2" >"$2"; }
noise 245000000 base && tar -c base | docker import - base && rm base
for step in first second; do
  noise 5000000 $step && id=$(docker create base none) && docker cp $step $id:/app && docker commit $id $step
done
sync`

const REMEMBER = 'for node in $(kind get nodes); do docker exec $node ctr -n k8s.io images ls --quiet >$node; done'

/** The runtime knows an image by several names. */
const FORGET = `set -e
for node in $(kind get nodes); do
  names=$(docker exec $node ctr -n k8s.io images ls --quiet | grep -vxFf $node)
  docker exec $node ctr -n k8s.io images rm --sync $names
  docker exec $node sh -c '! find /var/lib/containerd -size +200M | grep .'
done
sync`

/** Of the whole lab, so with the idle cluster's. */
function cpuSeconds(): number {
  return Number(readFileSync('/sys/fs/cgroup/cpuacct/cpuacct.usage', 'utf8')) / 1e9
}

async function compare(): Promise<void> {
  const job = await newJob()
  const nodes = [{ role: 'control-plane' }, { role: 'worker' }, { role: 'worker' }]
  await Promise.all([shell(job, BUILD), action(job, { nodes })])
  await shell(job, REMEMBER)
  const samples: Record<string, number[]> = {}
  for (let round = 0; round < ROUNDS; round++) {
    const turns = Object.entries(CONTENDERS)
    for (const [contender, command] of round % 2 === 0 ? turns : turns.toReversed()) {
      for (const step of Object.keys(STEPS)) {
        await shell(job, `docker tag ${step} big:1 && sync`)
        const cpuBefore = cpuSeconds()
        const seconds = await secondsOf(() => shell(job, command))
        ;(samples[`${step} ${contender}`] ??= []).push(seconds)
        console.error(
          `load ${step} ${contender}: ${seconds.toFixed(2)} s, ${(cpuSeconds() - cpuBefore).toFixed(2)} s of CPU`,
        )
      }
      await shell(job, FORGET)
    }
  }
  console.log('| Seconds: median (range) | kind-setup load | kind load | Times as fast |\n| --- | --- | --- | --- |')
  for (const [step, title] of Object.entries(STEPS)) {
    const [ours, baseline] = [samples[`${step} ours`], samples[`${step} baseline`]]
    console.log(
      `| ${title} | ${spread(ours)} | ${spread(baseline)} | ${(median(baseline) / median(ours)).toFixed(1)} |`,
    )
  }
}

if (IN_LAB) {
  await compare()
  process.exit()
}
for (const [store, options] of Object.entries({ classic: [], containerd: ['--containerd-store'] })) {
  console.log(`On Docker's ${store} store:`)
  const script = ['env', `ROUNDS=${ROUNDS}`, 'node', '--import', './scripts/register.js', 'scripts/bench/load.ts']
  execFileSync('__tests__/lab/lab', ['run', ...options, ...script], { stdio: 'inherit' })
}
