import { messageOf } from '../base/log.ts'
import { withRandomSuffix } from './artifact-name.ts'
import { contained } from '../base/contain.ts'
import type { StagedArtifact } from '../artifact/write/stage.ts'
import type { KeptArtifact } from '../report/publish.ts'

export interface UploadOptions {
  name: string
  retentionDays: number
  deadlineMs?: number
}

const DEFAULT_DEADLINE_MS = 90_000
/** act's server is local, and the client takes its refusal for a fault that is worth two minutes of retries. */
const DEADLINE_UNDER_ACT_MS = 5_000

function artifactUrl(id: number | undefined): string | undefined {
  const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env
  if (id === undefined || !GITHUB_REPOSITORY || !GITHUB_RUN_ID) return undefined
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`
}

async function send({ files, folder }: StagedArtifact, options: UploadOptions): Promise<KeptArtifact> {
  // The client is large, and most runs never need it.
  const { default: client, GHESNotSupportedError } = await import('@actions/artifact')
  async function sendAs(name: string): Promise<KeptArtifact> {
    const { id } = await client.uploadArtifact(name, files, folder, { retentionDays: options.retentionDays })
    return { name, url: artifactUrl(id) }
  }
  try {
    return await sendAs(options.name)
  } catch (error) {
    if (messageOf(error).includes('(409)')) return sendAs(withRandomSuffix(options.name))
    if (!(error instanceof GHESNotSupportedError)) throw error
    throw new Error('GitHub Enterprise Server does not support this artifact API', { cause: error })
  }
}

export async function uploadArtifact(staged: StagedArtifact, options: UploadOptions): Promise<KeptArtifact> {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
    throw new Error('this runner offers no artifact service')
  }
  const deadlineMs = process.env.ACT ? DEADLINE_UNDER_ACT_MS : (options.deadlineMs ?? DEFAULT_DEADLINE_MS)
  return contained(() => send(staged, options), deadlineMs)
}
