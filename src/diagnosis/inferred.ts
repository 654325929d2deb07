import type { Situation } from './causes/cause.ts'
import { fixFor } from './fix.ts'
import { whyCannotBoot } from '../model/compatibility.ts'
import { atLeast, parseVersion } from '../model/versions.ts'
import type { KnownHost } from './host-info.ts'
import { diagnosisOf, type CauseId } from './failure.ts'
import type { Diagnosis } from '../model/diagnosis.ts'

function knownMismatch(kind: string, kubernetes: string): string | undefined {
  // The limits kept with the catalogue start where it does.
  const beforeCatalogue = !atLeast(kind, 'v0.11.0') && atLeast(kubernetes, 'v1.21.0')
  return (
    whyCannotBoot(kind, kubernetes) ??
    (beforeCatalogue ? 'Kubernetes 1.21 and later need kind v0.11.0 or later' : undefined)
  )
}

/** When no line names the cause of a failed boot, versions that cannot work together still may. */
export function inferred(
  unknown: Diagnosis,
  setting: KnownHost,
  hasNodeLogs: boolean,
  situation: Situation,
): Diagnosis {
  const [kind, kubernetes] = [setting.kindVersion, setting.kubernetesVersion].map((text) => parseVersion(text ?? ''))
  if (!kubernetes) return unknown
  const { detail, evidence, node } = unknown
  const as = (cause: CauseId, why: string): Diagnosis =>
    diagnosisOf(cause, `${why}. ${detail}`, {
      confidence: 'likely',
      fix: fixFor(cause, situation),
      evidence,
      ...(node && { node }),
    })

  const mismatch = kind && knownMismatch(kind, kubernetes)
  if (mismatch) return as('image-incompatible', mismatch)
  // The kubelet's log would have said so, and a patch can make it accept cgroup v1.
  if (!hasNodeLogs && setting.cgroupVersion === '1' && atLeast(kubernetes, 'v1.35.0')) {
    return as('cgroup-v1-unsupported', `The host uses cgroup v1, on which Kubernetes ${kubernetes} does not start`)
  }
  return unknown
}
