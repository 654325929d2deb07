// Measures the CPU time and memory of `kind-setup diagnose`, on an ordinary export and on 500 MB of logs.
// KIND_SETUP_DIST names another build.
import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

const CLI = resolve(process.env.KIND_SETUP_DIST ?? 'dist', 'cli.js')
const FAULT = '__tests__/fixtures/exports/inotify-exhausted--worker'
const HEALTHY = '__tests__/fixtures/exports/none--single-node/kind-control-plane'
const MB = 1e6
const MAX_MEMORY = 200 * MB

const scratch = mkdtempSync(join(tmpdir(), 'bench-diagnose-'))
const usageFile = join(scratch, 'usage')
const probe = join(scratch, 'probe.mjs')
writeFileSync(
  probe,
  `import { writeFileSync } from 'node:fs'
process.on('exit', () => writeFileSync(${JSON.stringify(usageFile)}, JSON.stringify(process.resourceUsage())))`,
)

function grow(file: string, text: string, bytes: number): void {
  const block = Buffer.from(text.repeat(Math.ceil(MB / text.length)))
  for (let written = 0; written < bytes; written += block.length) appendFileSync(file, block)
}

/** A real failure, with a healthy node's noise spread over the control plane's logs. */
function exportOf(bytes: number): string {
  const folder = join(scratch, 'input')
  cpSync(FAULT, folder, { recursive: true })
  const [pod = ''] = readdirSync(join(HEALTHY, 'pods')).filter((name) => name.includes('kube-apiserver'))
  const node = join(folder, 'kind-control-plane')
  cpSync(join(HEALTHY, 'pods', pod), join(node, 'pods', pod), { recursive: true })
  const logs = ['journal.log', 'kubelet.log', 'containerd.log', `pods/${pod}/kube-apiserver/0.log`]
  for (const log of logs) grow(join(node, log), readFileSync(join(HEALTHY, log), 'utf8'), bytes / logs.length)
  return folder
}

function oneLogOf(filler: string, bytes: number): string {
  const file = join(scratch, 'input')
  grow(file, filler, bytes)
  appendFileSync(file, `\n${readFileSync(join(FAULT, 'kind-worker/kubelet.log'), 'utf8')}`)
  return file
}

function measure(name: string, input: string, rounds: number, maxSeconds: number): void {
  const runs = Array.from({ length: rounds }, () => {
    const args = ['--import', pathToFileURL(probe).href, CLI, 'diagnose', input, '--json']
    const { cause } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as { cause: string }
    if (cause !== 'inotify-exhausted') throw new Error(`${name}: the cause found was ${cause}`)
    const usage = JSON.parse(readFileSync(usageFile, 'utf8')) as NodeJS.ResourceUsage
    return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, memory: usage.maxRSS * 1024 }
  })
  rmSync(input, { recursive: true })
  const seconds = runs.map((run) => run.seconds).sort((a, b) => a - b)[Math.floor(rounds / 2)] ?? NaN
  const memory = Math.max(...runs.map((run) => run.memory))
  const met = seconds < maxSeconds && memory < MAX_MEMORY
  if (!met) process.exitCode = 1
  const figures = `${seconds.toFixed(2).padStart(6)} s ${(memory / MB).toFixed(0).padStart(4)} MB`
  console.log(`${name.padEnd(42)} ${figures}   ${met ? 'within' : 'OVER'} ${maxSeconds} s and ${MAX_MEMORY / MB} MB`)
}

try {
  const kubeadm = readFileSync('__tests__/fixtures/exports/kubeadm-config-invalid--apiserver-flag/create.log', 'utf8')
  measure('An ordinary export (4 MB), median of 9', exportOf(3.5 * MB), 9, 0.5)
  measure('An export of 500 MB', exportOf(500 * MB), 1, 6)
  measure(
    "One log: 500 MB of kubeadm's output",
    oneLogOf(kubeadm.slice(kubeadm.indexOf('Command Output')), 500 * MB),
    1,
    6,
  )
  measure('One log: a line of 500 MB', oneLogOf('no space left ', 500 * MB), 1, 6)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
