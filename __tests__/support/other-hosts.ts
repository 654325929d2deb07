import { expect } from '@jest/globals'
import type { ClusterJob } from './cluster.ts'
import { LAB_INPUTS } from './lab.ts'
import { DIST } from './runner.ts'

/** Shell code that runs main, then the steps, then post, for places that the stand-in runner cannot start. */
export function asJob(inputs: Record<string, string>, steps: string): string {
  const env = Object.entries({ ...LAB_INPUTS, ...inputs }).map(
    ([name, value]) => `INPUT_${name.toUpperCase()}='${value}'`,
  )
  return `set -e
    export HOME=$(mktemp -d) RUNNER_TEMP=$(mktemp -d) RUNNER_TOOL_CACHE=$(mktemp -d) GITHUB_STATE=$(mktemp)
    export PATH=$PATH:${process.env.LAB_TOOLS} ${env.join(' ')}
    post() { STATE_run=$(grep '^{' $GITHUB_STATE | tail -n 1) node ${DIST}/post.js; }
    trap post EXIT
    node ${DIST}/main.js
    ${steps}`
}

/** A long-lived container with the runner's programs, as a container job has. */
export async function inContainer(job: ClusterJob, flags: string, script: string): Promise<string> {
  const mounts = ['/opt/lab', '/usr', DIST].map((path) => `--volume ${path}:${path}:ro`).join(' ')
  await job.sh(
    `docker run --detach --name job ${mounts} --volume ${job.workspace}:/__w ${flags} --entrypoint sleep registry:2 600`,
  )
  try {
    const output = await job.must('docker', ['exec', '--workdir', '/__w', 'job', 'bash', '-c', script])
    expect(await job.sh("docker inspect --format '{{len .NetworkSettings.Networks}}' job")).toBe('1')
    expect(await job.containers()).toBe('')
    return output
  } finally {
    await job.sh('docker rm --force job')
  }
}

// Inside a container the machine's real limits show, and must be left alone.
export const IN_CONTAINER = { tune_sysctls: 'false', kubectl_version: 'none' }
