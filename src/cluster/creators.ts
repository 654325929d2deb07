// A cluster that a script created has no label of ours. Only proof makes it this job's: other jobs may share the engine.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { Container } from '../engine/containers.ts'
import type { Scope } from '../model/session.ts'
import { ownerOf } from './ownership.ts'

export interface Creation {
  node: string
  /** This job is creating the cluster. */
  ours: boolean
}

/** Equal in all steps of a job, and different in a job that runs beside it. */
const JOB_VARIABLES = ['RUNNER_TEMP', 'GITHUB_RUN_ID']

/** Made after the step, and not by an invocation of the action, which would report on it itself. */
export function isNewIn({ since }: Scope, node: Container): boolean {
  return !ownerOf(node) && Date.parse(node.Created) >= Date.parse(since)
}

function read(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1')
  } catch {
    return ''
  }
}

/** Goes by the nearest ancestor that shows a job's variables, since `sudo` and `env -i` hide them. */
function isOfThisJob(pid: string, env: NodeJS.ProcessEnv): boolean | undefined {
  const variables = read(pid, 'environ').split('\0')
  if (variables.some((variable) => variable.startsWith('RUNNER_TEMP='))) {
    return JOB_VARIABLES.every((name) => variables.includes(`${name}=${env[name]}`))
  }
  const parent = /^PPid:\s*([1-9]\d*)/m.exec(read(pid, 'status'))?.[1]
  return parent ? isOfThisJob(parent, env) : undefined
}

/**
 * The nodes in which `kubeadm init` is being run at this moment, and whether this job does so. kind runs it through the
 * engine's client for many seconds, whether as a program or as a library.
 */
export function creationsUnderWay(env: NodeJS.ProcessEnv): Creation[] {
  const pids = existsSync('/proc/self') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : []
  return pids.flatMap((pid) => {
    const words = read(pid, 'cmdline').split('\0')
    const at = words.findIndex((word, index) => basename(word) === 'kubeadm' && words[index + 1] === 'init')
    const node = words[at - 1]
    if (!node || !words.slice(0, at).includes('exec')) return []
    const ours = isOfThisJob(pid, env)
    return ours === undefined ? [] : { node, ours }
  })
}
