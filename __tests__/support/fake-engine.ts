// Stand-ins for docker and kind, for the paths that end before there is a cluster. They are real processes.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { delimiter, join } from 'node:path'
import type { Job } from './runner.ts'

export interface FakeEngineOptions {
  /** Shell code that runs first in each `docker` call, and may exit or hang. `$here` is a scratch folder. */
  docker?: string
  /** Shell code for `kind create cluster`. By default it fails without a reason. */
  create?: string
  /** Shell code that runs before the node's logs are listed. Its /var/log is `$logs/kind-control-plane`. */
  exportLogs?: string
  /** Overrides fields of `docker info`. */
  info?: Record<string, unknown>
}

const INFO = {
  Name: hostname(),
  ServerVersion: '28.0.4',
  Architecture: 'x86_64',
  OSType: 'linux',
  OperatingSystem: 'Stand-in',
  KernelVersion: '6.8.0',
  CgroupVersion: '2',
  CgroupDriver: 'systemd',
  Driver: 'overlay2',
  DockerRootDir: '/var/lib/docker',
  NCPU: 4,
  MemTotal: 16 * 1024 ** 3,
}

export const NODE = {
  Id: 'abc123',
  Name: '/kind-control-plane',
  State: { Status: 'running' },
  Config: {},
  NetworkSettings: {},
}

/**
 * Puts both first on the job's PATH, and returns the inputs that make the action accept this kind.
 * One node exists from `kind create` until `docker rm`.
 */
export function fakeEngine(job: Job, options: FakeEngineOptions = {}) {
  const here = mkdtempSync(join(job.stepFiles, 'engine-'))
  const bin = join(here, 'bin')
  const varLog = join(here, 'logs', 'kind-control-plane')
  const docker = `#!/bin/sh
here='${here}'
echo "$*" >>"$here/docker.calls"
${options.docker ?? ''}
case $* in
  *'Usage: list-logs.sh'*)
    logs=$here/logs
    (:; ${options.exportLogs ?? ''})
    exec bash -c "$5" - '${varLog}' ;;
  *'Usage: print-logs.sh'*) exec bash -c "$6" - "$8" 0 ;;
esac
case "$1 $2" in
  'logs '*) cat '${varLog}/serial.log' 2>/dev/null ;;
  'info '*) echo '${JSON.stringify({ ...INFO, ...options.info })}' ;;
  'image inspect') cat "$here/images.json" 2>/dev/null || echo '[{"Id": "sha256:1", "Os": "linux", "Architecture": "amd64"}]' ;;
  'ps '*) [ ! -e "$here/node" ] || echo abc123 ;;
  'container inspect') [ "$3" = abc123 ] && echo '${JSON.stringify([NODE])}' || echo '[]' ;;
  'rm '*) rm -f "$here/node" ;;
esac
`
  const kind = `#!/bin/sh
here='${here}'
echo "$*" >>"$here/kind.calls"
case $1 in
  create)
    touch "$here/node"
    ${options.create ?? `echo 'ERROR: failed to create cluster: exit status 1' >&2; exit 1`}
    ;;
esac
`
  mkdirSync(bin)
  mkdirSync(varLog, { recursive: true })
  writeFileSync(join(bin, 'docker'), docker, { mode: 0o755 })
  writeFileSync(join(bin, 'kind'), kind, { mode: 0o755 })
  // These would let the action edit this machine's /etc.
  for (const name of ['sudo', 'flock']) writeFileSync(join(bin, name), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  job.env.PATH = `${bin}${delimiter}${job.env.PATH}`
  job.env.KUBECONFIG = join(here, 'kubeconfig')
  for (const name of ['DOCKER_HOST', 'KIND_EXPERIMENTAL_PROVIDER']) delete job.env[name]

  return {
    here,
    varLog,
    inputs: {
      kind_sha256: createHash('sha256').update(kind).digest('hex'),
      kubectl_version: 'none',
      tune_sysctls: 'false',
    },
    hasNode: () => existsSync(join(here, 'node')),
    calls(tool: 'docker' | 'kind'): string[] {
      const file = join(here, `${tool}.calls`)
      return existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []
    },
  }
}
