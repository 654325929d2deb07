import { mayPass } from '../lines/last-words.ts'
import { COMPONENTS, isComponent, type Component, type Line } from '../../logs/line.ts'
import { crashesAmong } from './crashes.ts'
import { ComponentRuns, type ComponentRun } from './component-runs.ts'
import { secondsBetween, type Outage } from './outage.ts'
import { Refusals } from './refusals.ts'
import type { Fact } from './state-log.ts'

/** Causes before their symptoms. A containerd that has lost its CRI plugin says so once, and the kubelet dies of it. */
function order({ component, stuck, mayPass, how }: Outage): number {
  const tier = mayPass ? (how === 'exited' ? 2 : 3) : stuck || component === 'containerd' ? 0 : 1
  // A kubelet is refused only by a control plane that runs, so what is wrong with that goes first.
  const place = how === 'refused' && component === 'kubelet' ? COMPONENTS.length : COMPONENTS.indexOf(component)
  return tier * (COMPONENTS.length + 1) + place
}

/** Which components have died or been refused, of what, and whether they came back. */
export class Health {
  private readonly runs = new ComponentRuns()
  private readonly refusals = new Refusals()
  private readonly refusedByApi = new Map<Component, Outage>()

  read(line: Line): void {
    if (line.source === 'system') return this.runs.readSystem(line)
    if (!isComponent(line.source)) return
    this.runs.read(line, line.source)
    if (line.source === 'kubelet') this.refusals.read(line)
  }

  learn(fact: Fact): void {
    const { line } = fact
    if (fact.is === 'exit') this.runs.of(fact.log, line.node, fact.component).ended = { exit: fact.exit, line }
    if (fact.is === 'given-up') this.runs.of(fact.log, line.node, fact.component).givenUp = true
    if (fact.is !== 'refusal') return
    const { component, times } = fact
    const passing = mayPass(line.message)
    const outage = {
      component,
      node: undefined,
      lastWords: line,
      times,
      mayPass: passing,
      stuck: !passing && times > 1,
    }
    this.refusedByApi.set(component, { ...outage, how: 'refused' })
  }

  /** Whether the writer of this fatal line ran properly afterwards. */
  recoveredFrom(line: Line): boolean {
    return this.runsOf(line.node, line.source).some((run) => {
      if (run.file === line.file) return !line.time && run.ranAtLine > line.number
      return line.time !== undefined && run.crashes === 0 && !run.ended && (run.ranAtTime ?? '') > line.time
    })
  }

  /** The components that are down, causes before their symptoms. */
  outages(): Outage[] {
    const crashes = crashesAmong(this.runs.all(), ({ node, component }) => this.refusals.backOff(node, component))
    return [
      ...crashes.filter(({ lastWords }) => !this.recoveredFrom(lastWords)),
      ...this.refusals.outages().filter((refusal) => !this.gotPast(refusal)),
      ...this.refusedByApi.values(),
    ].sort((one, other) => order(one) - order(other))
  }

  anyRan(): boolean {
    return this.runs.all().some(({ ranAtLine }) => ranAtLine > 0)
  }

  /** Also from the kubelet alone, for when their own logs are not at hand. */
  hasDied(...components: Component[]): boolean {
    if (components.some((component) => this.refusals.crashLoops(component))) return true
    return this.runs.all().some((run) => (run.streak ?? run.ended) && components.includes(run.component))
  }

  lastError(node: string | undefined, component: Component): Line | undefined {
    return this.runsOf(node, component).findLast(({ lastError }) => lastError)?.lastError
  }

  /** A pod that the kubelet could not start has a container that runs, or that ran later. */
  private gotPast({ node, component, lastWords }: Outage): boolean {
    if (component === 'kubelet') return false
    return this.runsOf(node, component).some(
      ({ crashes, ended, lastLine }) =>
        lastLine && ((crashes === 0 && !ended) || secondsBetween(lastWords, lastLine) >= 0),
    )
  }

  private runsOf(node: string | undefined, component: string): ComponentRun[] {
    return this.runs.all().filter((run) => run.component === component && run.node === node)
  }
}
