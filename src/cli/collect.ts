import { statSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { analyseAndReport } from '../flow/report-cluster.ts'
import { examinationOf } from '../artifact/read/artifact.ts'
import type { Access } from '../cluster/api.ts'
import { readRecorderOf } from '../collect/recorder/control.ts'
import { playBack } from '../collect/recorder/playback.ts'
import { collectCluster } from '../flow/collect-cluster.ts'
import { collectJob } from '../flow/collect-job.ts'
import { findCluster } from '../flow/find.ts'
import { SourceFinder } from '../flow/sources.ts'
import { savedSessions, sessionsFolder } from '../model/session.ts'
import { readReportSettings } from '../plan/settings.ts'
import { asJson } from './output.ts'
import { TerminalCaller, terminalContext, terminalLog } from './terminal.ts'

/** `kind-setup collect`: what post reports after a failed job, now, for any cluster. */
export async function collectCommand(
  destination: string | undefined,
  wanted: string | undefined,
  json: boolean,
): Promise<boolean> {
  if (destination && statSync(destination, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${destination} is a file. Give a folder, or none for a new temporary one.`)
  }
  const terminal = terminalContext()
  // With `--json`, standard output has nothing else.
  const context = json ? { ...terminal, log: terminalLog([], undefined, console.error) } : terminal
  const { name, engine, nodes, session } = await findCluster(context, wanted)
  const scratch = await mkdtemp(join(tmpdir(), 'kind-setup-'))
  try {
    const folder = join(scratch, 'logs')
    const { extras, report = readReportSettings(() => '') } = session?.state ?? {}
    const recorder = await readRecorderOf(nodes, savedSessions(sessionsFolder(context.env)), session)
    const { state, secrets } = await collectCluster(engine, {
      name,
      folder,
      nodes,
      access: session?.read<Access>('access.json'),
      recorded:
        recorder &&
        (await playBack(
          recorder,
          nodes.map(({ Id }) => Id),
        )),
      known: { startedAt: session?.state.scope?.since, cloudProvider: extras?.cloudProvider },
      resources: extras?.resources,
    })
    const workspace = extras?.workspace ?? (context.env.GITHUB_WORKSPACE || process.cwd())
    const since = session?.state.scope?.since ?? nodes[0]?.Created ?? new Date().toISOString()
    const sources = new SourceFinder(context, workspace)
    const job = await collectJob(context, { workspace, since, globs: extras?.testReports }, sources)
    context.signal.throwIfAborted()
    const publisher = new TerminalCaller(destination && resolve(destination))
    const { isKept, analysis } = await analyseAndReport(
      {
        log: context.log,
        publisher,
        settings: { ...report, logs: 'always' },
        folder,
        facts: session?.facts ?? {},
        secrets: [],
        clusterSecrets: secrets,
      },
      { state, job },
      sources,
    )
    if (json && analysis) console.log(asJson({ ...examinationOf(analysis), folder: publisher.folder }))
    return isKept === true
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
