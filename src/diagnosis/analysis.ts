import type { Situation } from './causes/cause.ts'
import { HostInfo } from './host-info.ts'
import { Health } from './health/health.ts'
import { factOf } from './health/state-log.ts'
import { inferred } from './inferred.ts'
import { KindReason } from './kind-reason.ts'
import { KindRun } from './kind-run.ts'
import type { Line } from '../logs/line.ts'
import { logFile } from '../logs/log-file.ts'
import { lineParser } from './lines/parse.ts'
import { Matches } from './matches.ts'
import { Nodes } from './nodes.ts'
import { suspectsOf } from './suspects.ts'
import type { Diagnosis, Facts } from '../model/diagnosis.ts'
import { earlyVerdict, verdict } from './verdict.ts'

export function nothingFailed(detail = 'The logs show no failure.'): Diagnosis {
  const title = 'The cluster came up'
  return { cause: 'none', confidence: 'certain', retryable: false, title, detail, fix: '', evidence: [], suspects: [] }
}

/** Turns log lines into a diagnosis. It keeps a few lines of each file, however long the file is. */
export class Analysis {
  private readonly situation: Situation
  private readonly matches = new Matches()
  private readonly hostInfo = new HostInfo()
  private sawNodeLog = false
  private files = 0

  constructor(facts: Facts = {}) {
    this.situation = {
      facts,
      run: new KindRun(),
      reason: new KindReason(),
      health: new Health(),
      nodes: new Nodes(),
      findings: [],
    }
  }

  /** Opens a log by its path in the export, such as `kind-worker/kubelet.log`, and returns the sink for its lines. */
  file(path: string): (line: string, index?: number) => void {
    const file = logFile(path)
    if (!file) return () => undefined
    this.files++
    this.situation.nodes.open(file)
    const parse = lineParser(file)
    return (raw, index) => this.read(parse(raw, index))
  }

  conclude(): Diagnosis {
    const { run, health, nodes } = this.situation
    // Whoever asks has a failure, unless the logs show a cluster that works, or the one log given a process that does.
    const works =
      run.succeeded || nodes.any('registered') || (this.files === 1 && (nodes.any('booted') || health.anyRan()))
    const found = verdict(this.matches.all(), this.situation, !works)
    return found ? this.completed(found) : nothingFailed()
  }

  /** For logs that are still growing: a diagnosis only if the cluster can never come up. */
  hopeless(): Diagnosis | undefined {
    const found = earlyVerdict(this.matches.all(), this.situation)
    return found && this.completed(found)
  }

  private read(line: Line): void {
    if (!line.message) return
    if (line.source === 'state') return this.readState(line)
    const { facts, run, reason, health, nodes } = this.situation
    this.hostInfo.read(line)
    if (line.source === 'info') return
    if (line.source === 'kernel' && !nodes.mayBeAbout(line, facts)) return
    if (line.source === 'kind') {
      // In a job's log, what other steps print before and after kind is not about the cluster.
      const begins = run.read(line)
      const passed = run.succeeded && !run.failed
      if (begins || passed) this.matches.forget(({ source, file }) => source === 'kind' && file === line.file)
      if (passed) return reason.reset()
      if (!run.stepEnded) reason.read(line)
    } else {
      this.sawNodeLog ||= line.source !== 'inspect'
      // An unofficial image's journal opens with all that the host's kernel has logged since its own boot.
      if (line.source === 'system' && line.message.startsWith('Startup finished in')) {
        this.matches.forget(({ file, source }) => file === line.file && source === 'kernel')
      }
      health.read(line)
      nodes.read(line)
    }
    this.matches.read(line, run)
  }

  private readState(line: Line): void {
    const { run, health, nodes, findings } = this.situation
    const fact = factOf(line)
    if (!fact) return
    if (fact.is === 'no-room') nodes.lackRoom(fact.line, fact.times)
    else if (fact.is !== 'finding') health.learn(fact)
    else if (findings.length === 0) findings.push(fact)
    if (fact.line.fatal || fact.is === 'oom-kills') this.matches.read(fact.line, run)
  }

  private completed(found: Diagnosis): Diagnosis {
    const { facts, run, nodes } = this.situation
    const setting = this.hostInfo.setting(facts)
    const booted = !['download', 'start', 'network', 'pull', 'addons'].includes(run.stage ?? '')
    const unknownBoot = booted && found.cause === 'unknown' && !run.succeeded
    const diagnosis = unknownBoot ? inferred(found, setting, this.sawNodeLog, this.situation) : found
    // The host is no suspect before a node has started, or where the config's own line is at fault.
    const open = diagnosis.cause !== 'unknown' || (booted && !diagnosis.config)
    const suspects = open ? suspectsOf(diagnosis.cause, setting, facts) : []
    if (['unknown', 'out-of-memory'].includes(diagnosis.cause)) suspects.unshift(...nodes.limits())
    return { ...diagnosis, suspects, ...(run.stage && { stage: run.stage }) }
  }
}
