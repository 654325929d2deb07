// What each tuning row gains: one warm start with all rows, and one without each, in a random order.
import { writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { action, newJob } from './contenders.ts'

/** The action leaves out a setting that a patch of the user's names, even in a comment. */
const SETTINGS = ['kube-api-qps', 'leader-elect', 'patches']

/** What the action runs in the nodes is left out by changing its calls to Docker. */
const DOCKER_EDITS: Record<string, string> = {
  unpacking: '[[ $* != *"snapshots unpack"* ]] || set -- "${@:1:8}"',
  'early network': '[[ $7 != set-up ]] || exit',
}

async function secondsWithout(row: string): Promise<number> {
  const job = await newJob()
  const docker = `#!/bin/bash\n${DOCKER_EDITS[row] ?? ''}\nPATH=\${PATH#*${job.stepFiles}:} exec docker "$@"\n`
  writeFileSync(join(job.stepFiles, 'docker'), docker, { mode: 0o755 })
  job.env.PATH = job.stepFiles + delimiter + job.env.PATH
  const patch = `kind: ClusterConfiguration # ${SETTINGS.includes(row) ? row : ''}`
  const { use, durationMs } = await action(job, { kubeadmConfigPatches: [patch] })
  await use.post()
  return durationMs / 1000
}

export async function leaveOneOut(): Promise<Record<string, number>> {
  const rows = ['nothing', ...SETTINGS, ...Object.keys(DOCKER_EDITS)]
  const figures: Record<string, number> = {}
  while (rows.length > 0) {
    const [row] = rows.splice(Math.floor(Math.random() * rows.length), 1)
    figures[`seconds with ${row} left out`] = await secondsWithout(row)
  }
  return figures
}
