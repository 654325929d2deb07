// The field that a finding is about, and whether a manifest's value is that field's.
import type { ManifestField } from '../../model/finding.ts'
import { parseImageReference, qualifiedName } from '../../model/image-reference.ts'

export interface Wanted extends ManifestField {
  /** The object's, as `key=value`. */
  labels: string[]
  /** For an image: the fault is in its name, and not in its tag. */
  isImageNameWrong?: boolean
}

export const MANAGED_BY = 'app.kubernetes.io/managed-by'
const QUANTITY = /^(\d+(?:\.\d+)?(?:e\d+)?)(m|k|[KMGT]i|[MGT])?$/
const UNITS = { m: 1e-3, k: 1e3, M: 1e6, G: 1e9, T: 1e12, Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40 }

export function isOfHelm({ labels }: Wanted): boolean {
  return labels.includes(`${MANAGED_BY}=Helm`)
}

/** The label is `<name>-<version>`. */
export function chartNameOf({ labels }: Pick<Wanted, 'labels'>): string | undefined {
  return labels.map((label) => /^(?:helm\.sh\/)?chart=(.+?)(?:-v?\d+\.\d.*)?$/.exec(label)?.[1]).find(Boolean)
}

function amountOf(text: string): number {
  const [, digits, unit] = QUANTITY.exec(text) ?? []
  return Math.round(1000 * Number(digits) * (unit ? UNITS[unit as keyof typeof UNITS] : 1))
}

/** The API server writes `0.5Gi` as `512Mi`. */
export function hasValue({ value, path }: Wanted, written: string | undefined): boolean {
  return written === value || (path.includes('resources') && amountOf(written ?? '') === amountOf(value))
}

/** A missing Secret is missing wherever a pod names it, while the same key or port may be right for another target. */
export function isWrongEverywhere({ path }: Wanted): boolean {
  return /name$/i.test(path.at(-1) ?? '') && path.at(-2) !== 'port'
}

/** A port or a size can be the same in two places by chance. */
export function isDistinctive({ value }: Wanted): boolean {
  return !QUANTITY.test(value)
}

/** Kustomize and Helm give an image's name and tag apart. */
export function imageOf({ path, value }: Wanted): { name: string; tag?: string } | undefined {
  const reference = path.at(-1) === 'image' ? parseImageReference(value) : undefined
  return reference && { name: qualifiedName(reference), tag: reference.digest ?? reference.tag }
}

export function isImageNamed(wanted: Wanted, name: string | undefined): boolean {
  const reference = parseImageReference(name ?? '')
  return reference !== undefined && !reference.tag && qualifiedName(reference) === imageOf(wanted)?.name
}
