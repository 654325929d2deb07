// Whose container is it? Labels say, so that nothing is ever deleted by its name.
import { createHash } from 'node:crypto'
import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { dirname } from 'node:path'
import { containerIds, type Container } from '../engine/containers.ts'
import type { Engine } from '../engine/engine.ts'
import type { Location } from '../engine/location.ts'
import { isMissing } from '../host/machine.ts'
import type { Invocation } from './environment.ts'

const PREFIX = 'io.kind-setup.'
const BY_HAND = 'kind-setup up'

function orEmpty(read: () => string): string {
  try {
    return read()
  } catch {
    return ''
  }
}

/** Equal for two processes only if a path means the same file to both. */
function fileSystemId(): string {
  const machineId = orEmpty(() => readFileSync('/etc/machine-id', 'utf8'))
  const mounts = orEmpty(() => readlinkSync('/proc/self/ns/mnt'))
  return createHash('sha256').update([hostname(), machineId, mounts].join('\n')).digest('hex').slice(0, 16)
}

function jobName({ env, session }: Invocation): string {
  const { GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = env
  if (session.state.madeIn === 'terminal') return BY_HAND
  return `${GITHUB_REPOSITORY} run ${GITHUB_RUN_ID} attempt ${GITHUB_RUN_ATTEMPT} job ${GITHUB_JOB}`
}

function labelOf(container: Container, name: string): string | undefined {
  return container.Config.Labels?.[PREFIX + name] || undefined
}

export function ownerLabel(id: string): string {
  return `${PREFIX}owner=${id}`
}

export function ownerOf(container: Container): string | undefined {
  const id = labelOf(container, 'owner')
  return id && /^[0-9a-f]{16}$/.test(id) ? id : undefined
}

/** The `run` arguments that mark a container as this invocation's. */
export function ownershipArgs(invocation: Invocation, location: Location): string[] {
  const labels = {
    job: jobName(invocation),
    'file-system': fileSystemId(),
    marker: invocation.session.marker,
    'job-container': location.ownContainer?.Id ?? '',
  }
  const others = Object.entries(labels).map(([name, value]) => `${PREFIX}${name}=${value}`)
  return [ownerLabel(invocation.session.state.id), ...others].map((label) => `--label=${label}`)
}

export function describeOwner(invocation: Invocation, container: Container): string {
  const job = labelOf(container, 'job')
  if (!job) return 'this action did not create it'
  if (job === BY_HAND) return '`kind-setup up` created it, so `kind-setup down` removes it'
  return isFromThisJob(invocation, container)
    ? 'an earlier step of this job created it'
    : `${job} may still be using it`
}

export function isFromThisJob(invocation: Invocation, container: Container): boolean {
  const sameFolder = dirname(dirname(labelOf(container, 'marker') ?? '')) === invocation.session.path('..')
  return (
    sameFolder &&
    labelOf(container, 'job') === jobName(invocation) &&
    labelOf(container, 'file-system') === fileSystemId()
  )
}

/** Proof is the job's marker file gone (post removes it, and so does the runner), or the job's container gone. */
export async function isFromFinishedJob(engine: Engine, container: Container): Promise<boolean> {
  const marker = labelOf(container, 'marker')
  if (!ownerOf(container) || !marker) return false
  if (labelOf(container, 'file-system') === fileSystemId()) return isMissing(marker)
  const jobContainer = labelOf(container, 'job-container')
  return jobContainer !== undefined && !(await containerIds(engine, [])).some((id) => jobContainer.startsWith(id))
}
