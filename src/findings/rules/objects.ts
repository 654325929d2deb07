// Judges an object of any kind that no other rule has spoken for: by its references, its status and its Warnings.
import { type Cluster, isLive, PATIENCE_SECONDS } from '../cluster.ts'
import { type Complaint, complaintsOf, saysItIsWell } from '../conventions.ts'
import { isBuiltIn } from '../kinds.ts'
import type { Links } from '../links.ts'
import { gistOf } from '../logs/gist.ts'
import { isPod, type ObjectState } from '../../model/cluster-state.ts'
import { andAlso, lasting, quoted, type Trouble, troubleOf } from '../trouble.ts'
import { Controllers } from './custom-resources.ts'
import { type DeadEnd, deadEnds } from './references.ts'
import { describeWarning, warningOf } from './warnings.ts'

/** Tests do not usually depend on what these select or name. */
const SELDOM_NEEDED = /^(?:NetworkPolicy|PodDisruptionBudget|ServiceAccount|\w+Monitor)$/
const CHECK_THE_CONTROLLER =
  'Check that its controller is installed, runs and watches this namespace, and read its log.'

export class ObjectJudge {
  private readonly controllers: Controllers

  constructor(
    private readonly cluster: Cluster,
    private readonly links: Links,
  ) {
    this.controllers = new Controllers(cluster, links)
  }

  troubleOf(object: ObjectState): Trouble | undefined {
    // A deployment says all that its replica sets say.
    if (object.kind === 'ReplicaSet' && object.owner) return undefined
    if (isPod(object)) return object.ready && isLive(object) ? this.warned(object) : undefined
    const complaints = complaintsOf(object).filter((complaint) => this.counts(complaint, object))
    const [complaint] = complaints
    const deadEnd = this.deadEndOf(object, complaint)
    const speaks = complaint && complaint.level !== 'waiting'
    if (deadEnd && (isBuiltIn(object) || !speaks)) return this.dangling(object, deadEnd)
    if (speaks) return this.unwell(object, complaint, complaints, deadEnd)
    if (complaint) return this.warned(object) ?? this.waiting(object, complaint)
    return this.warned(object) ?? this.ignored(object) ?? this.unserved(object)
  }

  /** A node's readiness has its own rule. What is gone may have been caught at a passing moment. */
  private counts({ level, since }: Complaint, object: ObjectState): boolean {
    if (level === 'failed') return true
    if (object.kind === 'Node') return false
    return isLive(object) || level === 'waiting' || this.cluster.secondsSince(since, object) >= PATIENCE_SECONDS
  }

  private deadEndOf(object: ObjectState, complaint: Complaint | undefined): DeadEnd | undefined {
    if (
      object.kind === 'Service' ||
      object.traits?.paused ||
      this.cluster.isBeforeTheJob(object.changedAt ?? object.createdAt)
    )
      return undefined
    if (!complaint && (saysItIsWell(object) || !isLive(object))) return undefined
    return deadEnds(object, this.cluster, this.links)[0]
  }

  private needsOf(object: ObjectState): ObjectState[] {
    const named = this.links.from(object).flatMap(({ targets }) => targets)
    const owner = this.cluster.ownerOf(object)
    return [...this.cluster.childrenOf(object), ...named.filter((target) => target !== owner)]
  }

  private dangling(object: ObjectState, { says, instead, fix, key, link }: DeadEnd): Trouble {
    const isGuess = !isBuiltIn(object) && /Names?$/.test(link.reference.field)
    const isOptional = object.kind === 'Ingress' && link.kind?.kind !== 'Service'
    return troubleOf(object, {
      problem: 'missing-reference',
      detail: `${says}${instead ? `; ${instead.replace(/^./, (first) => first.toLowerCase())}` : '.'}`,
      fix,
      sameAs: key,
      minor: isGuess || isOptional || SELDOM_NEEDED.test(object.kind),
    })
  }

  private unwell(object: ObjectState, first: Complaint, all: Complaint[], deadEnd: DeadEnd | undefined): Trouble {
    const others = all.filter(({ message }) => message && message !== first.message).map(({ text }) => text)
    const warning = warningOf(object, this.cluster)?.message
    const says = `It reports ${quoted(first.state)}${first.message ? `: ${quoted(first.message)}` : ''}.`
    const ours = [says, deadEnd && `${deadEnd.says}.`, deadEnd?.instead].filter(Boolean).join(' ')
    const isJob = object.kind === 'Job' && object.group === 'batch'
    const lastLines = isJob ? this.lastLinesOf(object) : []
    const last = lastLines.at(-1)
    return troubleOf(object, {
      problem: isJob ? 'job-failed' : 'bad-status',
      detail: [
        andAlso(ours, last && `Its last line was ${quoted(gistOf(last))}.`),
        ...others.slice(0, 2),
        ...(warning && warning !== first.message ? [warning] : []),
      ].join('\n'),
      fix: isJob
        ? 'Read the log of its last pod. With `restartPolicy: Never`, its pods stay.'
        : "Correct what its status reports. Its controller's log may say more.",
      lastLines,
      needs: this.needsOf(object),
      final: first.level === 'failed' && isJob,
      sameAs: first.message && !isJob ? `${object.kind} ${first.text}` : undefined,
    })
  }

  private lastLinesOf(job: ObjectState): string[] {
    const runs = this.cluster
      .childrenOf(job)
      .filter(isPod)
      .flatMap(({ containers }) => containers.flatMap(({ runs }) => runs))
    return runs.findLast(({ log }) => log?.lastLines.length)?.log?.lastLines ?? []
  }

  private warned(object: ObjectState): Trouble | undefined {
    const warning = warningOf(object, this.cluster)
    if (!warning || (!isLive(object) && warning.count === 1)) return undefined
    return troubleOf(object, {
      ...describeWarning(warning),
      needs: isPod(object) ? [] : this.needsOf(object),
      sameAs: `${warning.reason} ${warning.message}`,
      minor: saysItIsWell(object) && object.kind !== 'Node',
    })
  }

  /** A claim of kind's own class is bound only when a pod that uses it has a node to go to. */
  private waitsForAPod(claim: ObjectState): boolean {
    const last = this.cluster.eventsOf(claim).at(-1)
    if (last) return /^WaitFor(?:FirstConsumer|PodScheduled)$/.test(last.reason)
    return this.links
      .from(claim)
      .some(({ targets }) => targets.some(({ traits }) => traits?.binding === 'WaitForFirstConsumer'))
  }

  private waiting(object: ObjectState, { state, message, since }: Complaint): Trouble | undefined {
    const { cluster } = this
    if (object.kind === 'PersistentVolumeClaim' && this.waitsForAPod(object)) return undefined
    const said = message || cluster.eventsOf(object).at(-1)?.message
    // A workload's pods speak for themselves, and it does not say since when it has lacked them.
    const hasUnreadyPods = cluster.childrenOf(object).some((child) => isPod(child) && !child.ready && isLive(child))
    const isWorkload = object.replicas !== undefined
    const isSpokenFor = isWorkload && (hasUnreadyPods || !isLive(object))
    const detail = `It has had ${isWorkload || object.unobserved === 'spec' ? state : quoted(state)} ${lasting(since, object, cluster)}`
    return troubleOf(object, {
      problem: 'waiting',
      detail: isSpokenFor ? `It has ${state}.` : `${detail}${said ? `: ${quoted(said)}` : ''}.`,
      fix: CHECK_THE_CONTROLLER,
      needs: [...this.needsOf(object), ...this.controllers.of(object)],
      onlyAsSymptom: isSpokenFor || cluster.secondsSince(since, object) < PATIENCE_SECONDS,
      sameAs: isWorkload ? undefined : `${object.kind} ${state} ${said}`,
    })
  }

  /** Many charts ship an Ingress that their tests never use. */
  private unserved(object: ObjectState): Trouble | undefined {
    const { cluster, links } = this
    if (object.kind !== 'Ingress' || object.traits?.addresses !== '0' || !isLive(object)) return undefined
    if (!links.isListed('IngressClass') || cluster.ofKind('IngressClass').length > 0) return undefined
    if (cluster.secondsSince(object.createdAt, object) < PATIENCE_SECONDS) return undefined
    return troubleOf(object, {
      problem: 'waiting',
      title: 'No ingress controller',
      detail: `It has had no address ${lasting(object.createdAt, object, cluster)}, and the cluster has no IngressClass.`,
      fix: 'kind has no ingress controller. If the tests need one, install it.',
      sameAs: 'IngressClass',
      minor: true,
    })
  }

  private ignored(object: ObjectState): Trouble | undefined {
    if (object.unobserved !== 'ever' || object.traits?.paused || !this.controllers.owesStatus(object)) return undefined
    return troubleOf(object, {
      problem: 'waiting',
      title: 'No controller has answered',
      detail: `It has waited ${lasting(object.createdAt, object, this.cluster)} for a controller to write its status.`,
      fix: CHECK_THE_CONTROLLER,
      needs: this.controllers.of(object),
      onlyAsSymptom: this.cluster.secondsSince(object.createdAt, object) < PATIENCE_SECONDS,
      sameAs: object.group,
    })
  }
}
