import { copyFile, mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../base/log.ts'
import { withRandomSuffix } from './artifact-name.ts'
import { callToolkit, DeadlineExceeded } from '../base/toolkit/call.ts'
import type { StagedArtifact } from '../artifact/write/stage.ts'
import { type KeptArtifact, UPLOAD_DEADLINE_MS } from '../report/publish.ts'

export interface UploadOptions {
  name: string
  retentionDays: number
  deadlineMs?: number
  skipArchive?: boolean
}

/** act's server is local, and the client takes its refusal for a fault that is worth two minutes of retries. */
const DEADLINE_UNDER_ACT_MS = 5_000

function artifactUrl(id: number | undefined): string | undefined {
  const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env
  if (id === undefined || !GITHUB_REPOSITORY || !GITHUB_RUN_ID) return undefined
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}/artifacts/${id}`
}

async function send({ files, folder }: StagedArtifact, options: UploadOptions): Promise<KeptArtifact> {
  const { name, retentionDays, skipArchive } = options
  const deadlineMs = process.env.ACT ? DEADLINE_UNDER_ACT_MS : (options.deadlineMs ?? UPLOAD_DEADLINE_MS)
  let lastFailure: string | undefined
  const onLine = (line: string): void => {
    lastFailure = /failed with error: (.*?)\. Retrying/.exec(line)?.[1] ?? lastFailure
  }
  try {
    const call = { env: process.env, deadlineMs, onLine }
    const { id } = await callToolkit(call, 'artifact', 'uploadArtifact', name, files, folder, {
      retentionDays,
      skipArchive,
    })
    return { name, url: artifactUrl(id) }
  } catch (error) {
    if (error instanceof DeadlineExceeded && lastFailure) error.message += `: ${lastFailure}`
    if ((error as Error).name !== 'GHESNotSupportedError') throw error
    throw new Error('GitHub Enterprise Server does not support this artifact API', { cause: error })
  }
}

export async function uploadArtifact(staged: StagedArtifact, options: UploadOptions): Promise<KeptArtifact> {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
    throw new Error('this runner offers no artifact service')
  }
  try {
    return await send(staged, options)
  } catch (error) {
    if (!messageOf(error).includes('(409)')) throw error
    return send(staged, { ...options, name: withRandomSuffix(options.name) })
  }
}

/** Uploads the page unzipped, which a browser then opens. Such an artifact is named after its file, so this copies it. */
export async function uploadPage(page: string, options: UploadOptions): Promise<KeptArtifact> {
  const folder = await mkdtemp(`${page}-`)
  try {
    const name = `${options.name}.html`
    const file = join(folder, name)
    await copyFile(page, file)
    return await send({ folder, files: [file] }, { ...options, name, skipArchive: true })
  } finally {
    await rm(folder, { recursive: true })
  }
}
