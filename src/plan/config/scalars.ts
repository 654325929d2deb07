// Scalars as kind's YAML library reads them: the field's type decides, not the look of the value.
import { isScalar, type Scalar } from 'yaml'

function isPlain(node: Scalar): boolean {
  return node.type === 'PLAIN' && node.tag !== 'tag:yaml.org,2002:str'
}

export function isNull(node: unknown): boolean {
  return isScalar(node) ? isPlain(node) && /^(?:~|null|Null|NULL|)$/.test(textOf(node)) : !node
}

/** As written: `1.10` stays "1.10", and `true` stays "true". */
export function textOf(node: Scalar): string {
  return node.source ?? ''
}

export function booleanOf(node: Scalar): boolean | undefined {
  const text = textOf(node)
  if (/^(?:y|Y|yes|Yes|YES|on|On|ON)$/.test(text)) return true
  if (/^(?:n|N|no|No|NO|off|Off|OFF)$/.test(text)) return false
  return strictBooleanOf(node)
}

function strictBooleanOf(node: Scalar): boolean | undefined {
  const text = textOf(node)
  return isPlain(node) && /^(?:true|True|TRUE|false|False|FALSE)$/.test(text) ? /^t/i.test(text) : undefined
}

export function integerOf(node: Scalar): number | undefined {
  const [, sign, digits] = /^([+-]?)(\d[\w.+]*)$/.exec(textOf(node)) ?? []
  if (!isPlain(node) || digits === undefined) return undefined
  // A leading zero means octal.
  const value = Number(digits.replaceAll('_', '').replace(/^0(?=[0-7]+$)/, '0o'))
  if (!Number.isSafeInteger(value)) return undefined
  return sign === '-' ? 0 - value : value
}

/** For a field of unknown type: a value that is written back the way it was read. */
export function guessedValueOf(node: Scalar): string | number | boolean {
  const text = textOf(node)
  const isNumber = isPlain(node) && Number.isFinite(Number(text)) && String(Number(text)) === text
  return strictBooleanOf(node) ?? (isNumber ? Number(text) : text)
}
