// Builders for logs in the formats that kind and the nodes write, and access to the recorded exports.
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { Analysis } from '../../../src/diagnosis/analysis.ts'
import type { Diagnosis, Facts } from '../../../src/model/diagnosis.ts'

/** Text by its path in an export. */
export type Logs = Record<string, string>

/** A name, the logs, and what the diagnosis must have. */
export type Sample = [string, Logs, Partial<Diagnosis> & { cause: string }]

export const EXPORTS = '__tests__/fixtures/exports'
export const NODE = 'ci-control-plane'

export function analyse(logs: Logs, facts?: Facts): Analysis {
  const analysis = new Analysis(facts)
  for (const [path, text] of Object.entries(logs)) text.split('\n').forEach(analysis.file(path))
  return analysis
}

export function recorded(name: string): Logs {
  const folder = join(EXPORTS, name)
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const paths = files.map((entry) => relative(folder, join(entry.parentPath, entry.name))).sort()
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]))
}

export const klog = (level: string, message: string): string =>
  `${level}0412 08:15:30.123456     217 run.go:72] ${message}`
export const commandFailed = (error: string): string => klog('E', `"command failed" err=${JSON.stringify(error)}`)
export const journal = (unit: string, message: string): string =>
  `Apr 12 08:15:30 ${NODE} ${unit === 'kernel' ? unit : `${unit}[217]`}: ${message}`

export function unit(name: 'kubelet' | 'containerd', ...lines: string[]): Logs {
  const fromSystemd = (line: string): boolean => line.startsWith(`${name}.service`)
  return {
    [`${NODE}/${name}.log`]: lines.map((line) => journal(fromSystemd(line) ? 'systemd' : name, line)).join('\n'),
  }
}

export const kubelet = (...lines: string[]): Logs => unit('kubelet', ...lines)
export const serial = (...lines: string[]): Logs => ({ [`${NODE}/serial.log`]: lines.join('\r\n') })

export function pod(name: string, lines: string[], run = 0, namespace = 'kube-system'): Logs {
  const text = lines.map((line) => `2026-04-12T08:1${run}:30.123456789Z stderr F ${line}`).join('\n')
  return { [`${NODE}/pods/${namespace}_${name}-x_0a1b/${name}/${run}.log`]: text }
}

const STEPS = {
  pull: 'Ensuring node image (kindest/node:v1.33.1) 🖼',
  nodes: 'Preparing nodes 📦',
  config: 'Writing configuration 📜',
  init: 'Starting control-plane 🕹️',
  join: 'Joining worker nodes 🚜',
}
const COMMANDS = {
  pull: 'failed to pull image "kindest/node:v1.33.1": command "docker pull kindest/node:v1.33.1"',
  nodes: `command "docker run --name ${NODE} --privileged --security-opt apparmor=unconfined --publish=127.0.0.1:41877:6443/TCP --publish=0.0.0.0:80:80/TCP kindest/node:v1.33.1"`,
  config: `failed to generate kubeadm config content: command "docker exec --privileged ${NODE} cat /kind/version"`,
  init: `failed to init node with kubeadm: command "docker exec --privileged ${NODE} kubeadm init --v=6"`,
  join: 'failed to join node with kubeadm: command "docker exec --privileged ci-worker kubeadm join --v=6"',
}

export const output = (...lines: string[]): Logs => ({ 'create.log': lines.join('\n') })
export const kindError = (error: string, ...lines: string[]): Logs =>
  output(`ERROR: failed to create cluster: ${error}`, ...lines)

/** kind's output when the command of a stage fails with these lines. */
export function failedAt(stage: keyof typeof STEPS, ...lines: string[]): Logs {
  return output(
    'Creating cluster "ci" ...',
    ` ✗ ${STEPS[stage]}`,
    `ERROR: failed to create cluster: ${COMMANDS[stage]} failed with error: exit status 1`,
    `Command Output: ${lines.join('\n')}`,
  )
}

export const TIMED_OUT = failedAt(
  'init',
  'error execution phase wait-control-plane: timed out waiting for the condition',
)
export const CREATED = ['Creating cluster "ci" ...', ` ✓ ${STEPS.init}`, 'Set kubectl context to "kind-ci"']
export const KUBELET_RUNS = klog('I', '"Starting Kubelet Plugin Manager"')
export const REGISTERED = klog('I', `"Successfully registered node" node="${NODE}"`)
