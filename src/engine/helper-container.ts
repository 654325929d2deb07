// A short-lived container that runs a script beside folders of the engine's machine, which may not be this one.
import type { RunOptions } from '../base/process.ts'
import type { Engine } from './engine.ts'

export interface Mount {
  type: 'bind' | 'volume'
  source: string
  target: string
  isWritable?: boolean
}

export interface HelperContainer {
  /** An image with bash that the engine already has, such as a node's. */
  image: string
  mounts: Mount[]
  labels?: string[]
}

/** Like kind's nodes, it must read files of any owner and SELinux label. */
const FLAGS = ['--rm', '--network=none', '--log-driver=none', '--userns=host', '--security-opt=label=disable']

/** Unlike `--volume`, `--mount` fails where a bind's source is missing, and creates nothing. */
function mountFlag({ type, source, target, isWritable }: Mount): string {
  return `--mount=type=${type},source=${source},target=${target}${isWritable ? '' : ',readonly'}`
}

/** As `Engine.script`, in a container of its own. */
export function runInHelper(
  engine: Engine,
  { image, mounts, labels = [] }: HelperContainer,
  script: string,
  args: string[],
  options: Partial<RunOptions> = {},
): Promise<string> {
  const stdin = options.input === undefined ? [] : ['-i']
  const flags = [...FLAGS, ...stdin, ...mounts.map(mountFlag), ...labels.map((label) => `--label=${label}`)]
  return engine.run(['run', ...flags, '--entrypoint=bash', image, '-c', script, 'kind-setup', ...args], options)
}
