// The timeline's rows: from the cluster's state where there is one, and from the logs for whatever it does not know.
import { type ClusterState, type EventState, nameOf, objectName, type ObjectState } from '../../model/cluster-state.ts'
import type { PodLog } from '../../logs/pod-log.ts'
import { makeIdsUnique } from './job-rows.ts'
import { currentPodLog, type KeptLog, podOf } from './logs.ts'
import type { Card, Moment, Row } from './model.ts'
import { bar, podRow, type TimedLog } from './pod-row.ts'
import { runnerRows } from './runner-rows.ts'
import { REST_OF_SECOND, timeOf, timeOfLogged } from './times.ts'

const NODE_LOG = /^((?:attempts\/\d+\/)?[^/]+)\/(?:serial|journal|kubelet|containerd)\.log$/
/** Kubernetes gives these the type Normal. */
const NODE_FAULT = /^Node(?:NotReady|HasDiskPressure|HasInsufficient)/
const BEFORE_A_START = ['Scheduled', 'Pulling', 'Pulled', 'Created']

function isWarning({ type, reason }: EventState): boolean {
  return type === 'Warning' || NODE_FAULT.test(reason)
}

export function timed({ file, ends }: KeptLog, near: number): TimedLog {
  const times = ends.flatMap((line) => timeOfLogged(line, near) ?? [])
  return times.length > 0 ? { file, from: Math.min(...times), to: Math.max(...times) } : { file }
}

function objectRow(object: ObjectState, collectedAt: number | undefined): Row {
  const { createdAt, goneAt, deletion, phase, conditions, owner, namespace } = object
  const [created, end] = [timeOf(createdAt), timeOf(goneAt) ?? collectedAt]
  const isUnready = conditions.some(({ type, status }) => type === 'Ready' && status === 'False')
  const status = goneAt ? 'Deleted' : deletion ? 'Terminating' : (phase ?? (isUnready ? 'Not ready' : ''))
  const moments = conditions.map(({ type, status, message, reason, since }): Moment => {
    const why = message || reason
    return { at: timeOf(since), tone: 'note', text: `${type}=${status}${why ? `: ${why}` : ''}` }
  })
  if (object.changedAt) moments.unshift({ at: timeOf(object.changedAt), tone: 'note', text: 'Changed' })
  if (created) moments.unshift({ at: created, tone: 'note', text: 'Created' })
  const workload = owner && objectName(owner.kind, namespace, owner.name)
  const bars = bar(created, end, 'exists')
  return { id: '', name: nameOf(object), kind: 'object', workload, status, bars, moments, logs: [] }
}

function nodeRow(node: ObjectState, collectedAt: number | undefined): Row {
  const row = objectRow(node, collectedAt)
  const ready = node.conditions.find(({ type }) => type === 'Ready')
  const bad = node.conditions.filter(({ type, status }) => (type === 'Ready') !== (status === 'True'))
  const bars = [
    ...(ready ? bar(timeOf(node.createdAt), collectedAt, 'running') : row.bars),
    ...bad.flatMap(({ since }) => bar(timeOf(since), collectedAt, 'unready')),
  ]
  const status = ready?.status === 'True' ? (bad[0]?.type ?? 'Ready') : 'Not ready'
  return { ...row, kind: 'node', status, bars }
}

/** What its status said last, and its deletion. */
function endOf({ deletion, goneAt, reason, message }: ObjectState, collectedAt: number | undefined): Moment[] {
  const says = [reason, message, deletion?.says].filter(Boolean).join(': ')
  const moments: Moment[] = says
    ? [{ at: timeOf(goneAt) ?? collectedAt, tone: 'note', text: `Its last status: ${says}` }]
    : []
  if (deletion) moments.push({ at: timeOf(deletion.since), tone: goneAt ? 'note' : 'gone', text: 'Deletion began' })
  if (goneAt) moments.push({ at: timeOf(goneAt), tone: 'gone', text: 'Deleted' })
  return moments
}

class Rows {
  readonly all: Row[] = []
  private readonly byKey = new Map<string, Row>()

  /** By its name, the last of that name is found. */
  add(row: Row, uid?: string): Row {
    this.all.push(row)
    this.byKey.set(row.name, row)
    if (uid) this.byKey.set(uid, row)
    return row
  }

  find(key: string): Row | undefined {
    return this.byKey.get(key)
  }

  named(name: string, isQuiet?: boolean): Row {
    const kind = name.startsWith('node ') ? 'node' : 'object'
    return this.find(name) ?? this.add({ id: '', name, kind, status: '', bars: [], moments: [], logs: [], isQuiet })
  }
}

/** A static pod's folder has another uid than the API server shows. */
function logsByPod({ pods }: ClusterState, logs: TimedLog[]): Map<string, (TimedLog & PodLog)[]> {
  const uids = new Set(pods.map(({ uid }) => uid))
  const byPod = new Map<string, (TimedLog & PodLog)[]>()
  for (const log of logs) {
    const place = currentPodLog(log.file)
    if (!place) continue
    const key = uids.has(place.uid) ? place.uid : podOf(place)
    byPod.set(key, [...(byPod.get(key) ?? []), { ...log, ...place }])
  }
  return byPod
}

function addObjects(rows: Rows, state: ClusterState, cards: Card[], logs: TimedLog[]): void {
  const collectedAt = timeOf(state.collectedAt)
  // A workload's pods say more than its own row would.
  const workloads = new Set(state.pods.map(({ workload }) => workload))
  const faulty = cards.flatMap(({ about }) => about).filter((name) => !workloads.has(name))
  const unhealthy = new Set([...state.events.filter(isWarning).map(({ object }) => object), ...faulty])
  const jobStart = timeOf(state.startedAt) ?? Infinity
  const hasChanged = ({ createdAt, changedAt, goneAt }: ObjectState): boolean =>
    (timeOf(goneAt ?? changedAt ?? createdAt) ?? 0) >= jobStart
  const add = (object: ObjectState, row: Row): Row =>
    rows.add({ ...row, moments: [...row.moments, ...endOf(object, collectedAt)] }, object.uid)
  for (const object of state.objects) {
    if (object.kind === 'Node' && object.group === '') add(object, nodeRow(object, collectedAt))
    else if (unhealthy.has(nameOf(object))) add(object, objectRow(object, collectedAt))
    else if (hasChanged(object)) add(object, { ...objectRow(object, collectedAt), isQuiet: true })
  }
  const byPod = logsByPod(state, logs)
  for (const pod of state.pods) add(pod, podRow(pod, byPod.get(pod.uid) ?? byPod.get(nameOf(pod)) ?? [], collectedAt))
}

function momentOfEvent(event: EventState): Moment {
  const { reason, message, count, firstSeen, lastSeen } = event
  const until = timeOf(lastSeen)
  const at = timeOf(firstSeen) ?? until
  return {
    // The kubelet backs off after the exit of the same second.
    at: at !== undefined && reason === 'BackOff' ? at + REST_OF_SECOND : at,
    until: count > 1 ? until : undefined,
    tone: isWarning(event) ? 'warning' : 'note',
    origin: 'event',
    text: `${reason}${count > 1 ? ` (${count} times)` : ''}: ${message}`,
    reported: isWarning(event) ? message : undefined,
  }
}

/** Moments of one second keep their order, so what leads up to a start goes between the creation and the other states. */
function addEvent({ moments }: Row, event: EventState): void {
  const firstChange = moments.findIndex(({ origin }, index) => index > 0 && !origin)
  const isEarly = firstChange > 0 && BEFORE_A_START.includes(event.reason)
  moments.splice(isEarly ? firstChange : moments.length, 0, momentOfEvent(event))
}

function addState(rows: Rows, state: ClusterState, cards: Card[], logs: TimedLog[]): void {
  for (const row of runnerRows(state.runner)) rows.add(row)
  addObjects(rows, state, cards, logs)
  for (const event of state.events) {
    const row = rows.find(event.uid) ?? rows.named(event.object, true)
    addEvent(row, event)
    if (isWarning(event)) row.isQuiet = undefined
  }
  for (const { node, component, at, lastAt, count, text, file, line } of state.sightings) {
    const said = `${component} logged${count > 1 ? ` ${count} times` : ''}: ${text}`
    const moment: Moment = {
      at: timeOf(at),
      until: timeOf(lastAt),
      tone: 'warning',
      origin: 'log',
      text: said,
      place: { file, line },
    }
    rows.named(`node ${node}`).moments.push(moment)
  }
  for (const { name, status } of state.containers.filter(({ status }) => status !== 'running')) {
    const row = rows.named(`node ${name}`)
    row.status = `Container ${status}`
    row.moments.push({ at: timeOf(state.collectedAt), tone: 'failure', text: `By now its container was ${status}` })
  }
}

function addLogs(rows: Rows, logs: TimedLog[]): void {
  const claimed = new Set(rows.all.flatMap((row) => row.logs))
  for (const { file, from, to } of logs.filter(({ file }) => !claimed.has(file))) {
    const [pod, node] = [currentPodLog(file), NODE_LOG.exec(file)?.[1]]
    if (!pod && !node) continue
    const row = rows.named(pod ? podOf(pod) : `node ${node}`)
    row.logs.push(file)
    row.isQuiet = undefined
    if (row.bars.every(({ tone }) => tone === 'logging')) row.bars.push(...bar(from, to, 'logging'))
    if (!pod || from === undefined) continue
    const text = `${pod.container} began to log${pod.run > 0 ? ` after restart ${pod.run}` : ''}`
    row.moments.push({ at: from, tone: pod.run > 0 ? 'restart' : 'note', text, place: { file, at: from } })
  }
}

/** Without a state, the evidence is all that is known of what went wrong, when, and in which rows. */
function addEvidence(rows: Rows, card: Card, logs: KeptLog[], near: number): void {
  for (const { file, line = 0, text } of card.evidence) {
    const at = timeOfLogged(logs.find((log) => log.file === file)?.cited.get(line) ?? '', near)
    const row = rows.all.find((one) => one.logs.includes(file))
    if (!row) continue
    row.moments.push({ at, tone: 'failure', origin: 'log', text, place: { file, line } })
    card.about.push(row.name)
  }
}

export function rowsOf(state: ClusterState | undefined, cards: Card[], logs: KeptLog[], near: number): Row[] {
  const rows = new Rows()
  const timedLogs = logs.map((log) => timed(log, near))
  if (state) addState(rows, state, cards, timedLogs)
  addLogs(rows, timedLogs)
  if (!state && cards[0]) addEvidence(rows, cards[0], logs, near)
  for (const { moments } of rows.all) moments.sort((a, b) => (a.at ?? 0) - (b.at ?? 0))
  makeIdsUnique(rows.all)
  return rows.all
}
