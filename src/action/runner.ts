// The Actions runner, as the caller of `up` and `down`.
import { appendFile, readFile, writeFile } from 'node:fs/promises'
import * as core from '@actions/core'
import { inert, type Log, type Place } from '../base/log.ts'
import { Timeline } from '../base/timeline.ts'
import type { Caller, Invocation } from '../cluster/environment.ts'
import { cancellation } from '../flow/cancellation.ts'
import { Session, type SessionState } from '../model/session.ts'
import { type Learned, redactorOf } from '../redact/of-invocation.ts'
import { artifactName } from './artifact-name.ts'
import { changedFiles, jobSteps } from './github-api.ts'
import { CachedGreenRuns } from './green-runs.ts'
import { uploadArtifact, uploadPage } from './upload.ts'

/** What main leaves for post. Inside a composite action the runner gives post wrong inputs. */
export interface State extends SessionState {
  matrix?: string
  checkRunId?: string
}

function at(place: Place | undefined): core.AnnotationProperties {
  return place?.file ? { file: place.file, startLine: place.line } : {}
}

/** Redacted, since kind echoes whole commands, with the proxy's password in them. */
export function runnerLog(secrets: string[], learned: Learned = { facts: {} }): Log {
  const redact = redactorOf(secrets, learned)
  let isInGroup = false
  const annotated = new Set<string>()
  return {
    phase(title): void {
      if (isInGroup) core.endGroup()
      isInGroup = title !== undefined
      if (title) core.startGroup(title)
    },
    info: (text) => core.info(inert(redact(text))),
    warn(text, place): void {
      // Each cluster's report annotates the job's failed tests.
      const key = `${place?.file}:${place?.line}:${text.split('\n', 1)[0]}`
      if (place && annotated.has(key)) return
      annotated.add(key)
      core.warning(inert(redact(text)), at(place))
    },
    error: (text, title, place) => core.error(inert(redact(text)), { ...(title && { title }), ...at(place) }),
  }
}

export function runnerCaller(matrix: string | undefined): Caller {
  return {
    setOutputs(outputs): void {
      for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
    },
    exportVariable: core.exportVariable,
    addPath: core.addPath,
    async addToSummary(markdown): Promise<void> {
      if (process.env.GITHUB_STEP_SUMMARY) await appendFile(process.env.GITHUB_STEP_SUMMARY, markdown)
    },
    async insertInSummary(markdown, before): Promise<void> {
      const file = process.env.GITHUB_STEP_SUMMARY
      if (!file) return
      const summary = await readFile(file, 'utf8')
      const index = Math.max(0, summary.lastIndexOf(before))
      await writeFile(file, summary.slice(0, index) + markdown + summary.slice(index))
    },
    keepPage: (file, name, { settings, deadlineMs }) =>
      uploadPage(file, { name, retentionDays: settings.artifactRetentionDays, deadlineMs }),
    keep: (staged, context, phase, redact) =>
      uploadArtifact(staged, {
        name: artifactName(context, matrix, phase, redact),
        retentionDays: context.settings.artifactRetentionDays,
        deadlineMs: context.deadlineMs,
      }),
  }
}

export function savedState(): State | undefined {
  const saved = core.getState('run')
  return saved ? (JSON.parse(saved) as State) : undefined
}

export function invocationInJob(state: State): Invocation {
  const secrets = [core.getInput('token')].filter(Boolean)
  const session = new Session(state, (saved) => core.saveState('run', JSON.stringify(saved)))
  const log = runnerLog([...secrets, ...state.report.redact], session)
  const asker = { log, env: process.env }
  const request = { jobId: state.checkRunId, token: secrets[0], hasFailed: core.getInput('job_status') === 'failure' }
  return {
    log,
    signal: cancellation(),
    env: process.env,
    timeline: new Timeline(),
    session,
    caller: {
      ...runnerCaller(state.matrix),
      steps: () => jobSteps(asker, request),
      changedFiles: () => changedFiles(asker, request.token),
      greenRuns: new CachedGreenRuns(process.env, state.matrix, state.folder),
    },
    secrets,
    mayEditHosts: true,
  }
}

/** Ends the process once its output is written. A stalled upload would otherwise keep the step alive. */
export async function exit(succeeded: boolean): Promise<never> {
  await new Promise((flushed) => process.stdout.write('', flushed))
  process.exit(succeeded ? 0 : 1)
}
