import { readFileSync } from 'node:fs'
import type { Log } from '../base/log.ts'
import type { Engine } from '../engine/engine.ts'
import { outputOf } from '../base/process.ts'
import RAISE_SCRIPT from './raise-limits.sh'
import { runAsRoot } from './root.ts'

export type Limits = Record<string, number>

/** kind's advice for one node, and more for each further one. */
export function wantedLimits(nodeCount: number, rootless: boolean): Limits {
  const further = nodeCount - 1
  return {
    'fs.inotify.max_user_watches': 524_288 + 32_768 * further,
    'fs.inotify.max_user_instances': 512 + 128 * further,
    // Each container takes a session key, and only root's quota is generous.
    ...(rootless && { 'kernel.keys.maxkeys': 20_000, 'kernel.keys.maxbytes': 500_000 }),
  }
}

function fileOf(name: string): string {
  return `/proc/sys/${name.replaceAll('.', '/')}`
}

export function currentLimits(wanted: Limits): Limits {
  const readings = Object.keys(wanted).flatMap((name): [string, number][] => {
    try {
      return [[name, Number(readFileSync(fileOf(name), 'utf8'))]]
    } catch {
      return []
    }
  })
  return Object.fromEntries(readings)
}

function tooLow(wanted: Limits): Limits {
  const current = currentLimits(wanted)
  return Object.fromEntries(Object.entries(wanted).filter(([name, value]) => (current[name] ?? 0) < value))
}

function assignments(limits: Limits, keyOf: (name: string) => string = String): string[] {
  return Object.entries(limits).map(([name, value]) => `${keyOf(name)}=${value}`)
}

/** Returns the limits that are still too low. */
export async function raiseLimits(log: Log, wanted: Limits): Promise<Limits> {
  const low = tooLow(wanted)
  if (Object.keys(low).length === 0) return low
  const direct = await runAsRoot('sysctl', ['-w', ...assignments(low)])
  // Slim images have no sysctl command.
  if (!direct.ok) await runAsRoot('sh', ['-c', RAISE_SCRIPT, 'kind-setup', ...assignments(low, fileOf)])
  const stillLow = tooLow(low)
  if (Object.keys(stillLow).length === 0) log.info(`Raised ${assignments(low).join(', ')}`)
  return stillLow
}

/** Raises the limits of the engine's kernel, which need not be ours. */
export async function raiseLimitsInContainer(
  engine: Engine,
  limits: Limits,
  image: string,
  runArgs: string[],
): Promise<void> {
  const { log } = engine.context
  const isolated = ['--rm', '--privileged', '--network=none', '--tmpfs=/var', '--entrypoint=sh']
  const script = ['-c', RAISE_SCRIPT, 'kind-setup', ...assignments(limits, fileOf)]
  const result = await engine.try(['run', ...isolated, ...runArgs, image, ...script])
  if (result.ok) log.info(`Raised to at least ${assignments(limits).join(', ')} through a privileged container`)
  else warnOfLowLimits(log, limits, `The privileged container failed: ${outputOf(result).slice(-300)}`)
}

export function warnOfLowLimits(log: Log, limits: Limits, advice: string): void {
  log.warn(
    `Could not raise the kernel's limits, so nodes or pods may fail with "too many open files". ` +
      `On the host, run: sudo sysctl -w ${assignments(limits).join(' ')}\n${advice}`,
  )
}
