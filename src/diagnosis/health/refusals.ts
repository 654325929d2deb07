import { BoundedMap } from '../bounded-map.ts'
import { mayPass } from '../lines/last-words.ts'
import { CONTROL_PLANE, isComponent, type Component, type Line } from '../../logs/line.ts'
import { podSource } from '../../logs/log-file.ts'
import { PhraseIndex } from '../phrase-index.ts'
import { unescaped } from '../quote.ts'
import { extended, hasLasted, type Outage, type Streak } from './outage.ts'

type Report = 'sync' | 'mount' | 'manifest' | 'admission' | 'registration' | 'registered'

export const KUBELET_REPORTS = new PhraseIndex<Report>([
  ['Error syncing pod', 'sync'],
  ['MountVolume.SetUp failed', 'mount'],
  ['process manifest file', 'manifest'],
  ['Failed to admit pod', 'admission'],
  ['Unable to register node', 'registration'],
  ['Successfully registered node', 'registered'],
  ['was previously registered', 'registered'],
])
const POD =
  /pod="kube-system\/([\w.-]{1,253})"|"([\w.-]{1,253})_kube-system\(|\) pod "([\w.-]{1,253})" \(UID|\/manifests\/([\w.-]{1,100})\.yaml/
/** An excerpt may cut the line before the pod's name. */
const CONTAINER_ALONE = / for "([\w-]{1,63})" with CrashLoopBackOff(?!.{0,600}pod=)/
/** What stands before and after the reason, in turn. */
const WRAPPING = [
  /^.{0,600}?(?:\berr="|skipping: |Error: "?(?=MountVolume))/,
  /"{1,2}(?: (?:pod|podUID|node|path|logger)=".{0,900})?$/,
  /^failed to "\w{1,40}" for "[^"]{1,400}" with (\w{1,40}: )"/,
  /Failed to create sandbox for pod "[^"]{1,400}": /,
  /rpc error: code = Unknown desc = /,
  / \(UniqueName: .{1,800}\(UID: "[^"]{1,40}"\) ?/,
]
/** The registry's or the kubelet's last word on an image. */
const NO_SUCH_IMAGE = /^InvalidImageName|^ErrImagePull.{0,2000}(?:: not found|pull access denied)/

interface Refusal {
  component: Component
  report: Report
  streak: Streak
}

function isFinal({ component, report, streak }: Refusal): boolean {
  // The kubelet tries to admit a static pod only once.
  if (report === 'admission') return CONTROL_PLANE.some((name) => name === component)
  const { message } = streak.last
  if (NO_SUCH_IMAGE.test(message)) return true
  if (mayPass(message)) return false
  return message.startsWith('ErrImagePull') ? streak.count > 1 : hasLasted(streak)
}

/** What a kubelet's log says of the pods that it cannot start, and of an API server that turns its node away. */
export class Refusals {
  private readonly refusals = new BoundedMap<Partial<Refusal>>()
  private readonly backOffs = new BoundedMap<{ line: Line }>()

  read(line: Line): void {
    const [report] = KUBELET_REPORTS.find(line.message)
    if (!report) return
    if (report === 'registered') return void this.refusals.delete(`${line.file} kubelet`)
    const message = unescaped(line.message)
    const pod = POD.exec(message)?.slice(1).find(Boolean) ?? CONTAINER_ALONE.exec(message)?.[1]
    const component = report === 'registration' ? 'kubelet' : pod && podSource(pod)
    if (!component || !isComponent(component) || message.includes('with ImagePullBackOff')) return
    if (message.includes('with CrashLoopBackOff')) {
      this.backOffs.obtain(`${line.node} ${component}`, () => ({ line })).line = line
      return
    }
    const reason = WRAPPING.reduce(
      (text, wrapping) => text.replace(wrapping, (_, kept) => (typeof kept === 'string' ? kept : '')),
      message,
    )
    const refusal = this.refusals.obtain(`${line.file} ${component}`, () => ({}))
    Object.assign(refusal, { component, report, streak: extended(refusal.streak, { ...line, message: reason }) })
  }

  /** The kubelet's last word that a container has died and must wait for its restart. */
  backOff(node: string | undefined, component: Component): Line | undefined {
    return this.backOffs.get(`${node} ${component}`)?.line
  }

  crashLoops(component: Component): boolean {
    return [...this.backOffs.keys()].some((key) => key.endsWith(` ${component}`))
  }

  outages(): Outage[] {
    // The journal repeats the kubelet's own log.
    const inJournal = ({ streak }: Refusal): number => Number(streak.last.file.endsWith('/journal.log'))
    const refusals = ([...this.refusals.values()] as Refusal[]).sort((a, b) => inJournal(a) - inJournal(b))
    return refusals.flatMap((refusal) => {
      const { component, report, streak } = refusal
      const stuck = isFinal(refusal)
      const passing = !stuck && mayPass(streak.last.message)
      // Every kubelet is turned away until the API server is up.
      if (passing && report === 'registration') return []
      const { last, count } = streak
      return { component, node: last.node, how: 'refused', lastWords: last, times: count, mayPass: passing, stuck }
    })
  }
}
