// helm/kind-action names its cluster "chart-testing", and workflows that come from it often still do.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodeText } from '../base/decode.ts'
import type { Invocation } from '../cluster/environment.ts'

const OLD_NAME = 'chart-testing'
/** The name by itself, its context or one of its nodes; not the tool's action, image or folder. */
const AS_CLUSTER = /(?<![\w.-]|(?<!nodes?)\/)(?:kind-)?chart-testing(?:-(?:control-plane|worker)\d*:?|(?![\w/:@.-]))/
/** The keys that name a step, a job or another job's cluster, and an item in a list of jobs. */
const ABOUT_OTHERS = /^[\s-]*(?:(?:name|id|uses|needs|group|cluster_name):|chart-testing\s*$)/

export function namesOldCluster(line: string): boolean {
  const [code = ''] = line.split(/(?:^|\s)#/, 1)
  return AS_CLUSTER.test(code) && !ABOUT_OTHERS.test(code)
}

/** For a job that failed with a working cluster. */
export function warnOfOldDefaultName({ log, env, session }: Invocation): void {
  const { clusterName, phase } = session.state
  const { given } = session.facts
  if (phase !== 'ready' || !given || given.inputs.cluster_name || clusterName === OLD_NAME) return
  const file = /\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1]
  if (!file || !existsSync(join(given.workspace, file))) return
  const lines = decodeText(readFileSync(join(given.workspace, file))).split('\n')
  const line = 1 + lines.findIndex(namesOldCluster)
  if (line === 0) return
  log.warn(
    `${file}, line ${line} has the name "${OLD_NAME}", which helm/kind-action gives its cluster. This cluster is named "${clusterName}". If the line means the cluster, set \`cluster_name: ${OLD_NAME}\`.`,
    { file, line },
  )
}
