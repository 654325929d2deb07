import DROPPED_IN from '../../model/dropped-gates.json' with { type: 'json' }
import { atLeast } from '../../model/versions.ts'
import type { Objections } from '../objections.ts'

/**
 * Warns of each gate that this Kubernetes no longer has. Someone's own build may differ, so it is no refusal.
 * The table lists, by minor version, the gates that left `pkg/features` and its counterparts in Kubernetes' libraries.
 */
export function checkFeatureGates(
  gates: string[],
  kubernetesVersion: string | undefined,
  objections: Objections,
  lineOf: (gate: string) => number | undefined,
): void {
  if (!kubernetesVersion) return
  for (const [minor, dropped] of Object.entries(DROPPED_IN)) {
    if (!atLeast(kubernetesVersion, `v${minor}.0`)) continue
    for (const gate of gates.filter((name) => dropped.includes(name))) {
      objections.warn(
        `the feature gate ${gate} was dropped in Kubernetes ${minor}, so ${kubernetesVersion} will not start with it. Remove it.`,
        lineOf(gate),
      )
    }
  }
}

/** The names in a `--feature-gates` flag, such as `A=true,B=false`. */
export function gatesInFlag(value: unknown): string[] {
  return typeof value === 'string' ? value.split(',').map((pair) => pair.split('=', 1)[0]?.trim() ?? '') : []
}
