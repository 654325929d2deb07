// Finds the values to remove: all that a Secret holds, and elsewhere what stands under a credential's name.
import { isUtf8 } from 'node:buffer'
import { gunzipSync } from 'node:zlib'
import { parseJson } from '../base/json.ts'
import type { KindOfObject } from '../model/cluster-state.ts'
import type { ClusterSecrets, NamedValue } from '../model/secrets.ts'
import { type Leaf, leavesOf } from './leaves.ts'
import { secrecyOf } from './names.ts'
import { credentialsIn, MAY_HOLD_ONE, membersOfCollections, partsOfSecret } from './split.ts'
import { isOpaque, readsAsName } from './value-shapes.ts'

/** An object of any kind, as the API server sends it. Only a Secret's `data` is in base64. */
export interface ApiObject {
  metadata?: object
  type?: string
  data?: Record<string, string>
}

const MAX_BINARY_BYTES = 16 * 1024
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024
const MAX_NAME_LENGTH = 253

/** Fields by which the cluster shows a name openly. */
const NAME_FIELD = /(?:name|namespace|user|database|db|host|image|^app)$|^key$/i
/** Below these, the user chose the names. Elsewhere the API did, where `secret: db-login` names a Secret. */
const USERS_NAMES = /^\/data\/|\/(?:env|extraEnv\w*|args|command|annotations)\//

function credentialsAmong(fields: NamedValue[]): NamedValue[] {
  return fields.flatMap(({ name, value }) => credentialsIn({ name, value: value.trim() }))
}

function credentialsInLeaves(all: Leaf[]): NamedValue[] {
  // This saves time: few leaves have a telling word above them or in them.
  const leaves = all.filter(({ path, value }) => MAY_HOLD_ONE.test(path) || MAY_HOLD_ONE.test(value))
  return credentialsAmong([...leaves, ...membersOfCollections(leaves)].filter(mayBeCredential))
}

/** The action's own inputs and state come as variables too, and are left out. */
export function secretsInEnv(env: NodeJS.ProcessEnv): NamedValue[] {
  const variables = Object.entries(env).map(([name, value = '']) => ({ name, value }))
  return credentialsAmong(variables.filter(({ name }) => !/^(?:INPUT|STATE)_/.test(name)))
}

function unpacked(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES })
  } catch {
    return bytes
  }
}

function secretsInKey(type: string | undefined, name: string, stored: Buffer): NamedValue[] {
  if (type === 'bootstrap.kubernetes.io/token' && name !== 'token-secret') return []
  if (type === 'helm.sh/release.v1') {
    // A release holds a whole chart. The objects that it makes are read by themselves, which leaves the user's values.
    const release = parseJson(unpacked(Buffer.from(stored.toString(), 'base64')).toString())
    return credentialsInLeaves(leavesOf((release as { config?: unknown } | undefined)?.config))
  }
  const bytes = name.endsWith('.gz') ? unpacked(stored) : stored
  if (isUtf8(bytes)) return partsOfSecret({ name, value: bytes.toString() })
  return bytes.length <= MAX_BINARY_BYTES ? [{ name: 'password', value: bytes.toString('latin1') }] : []
}

function mayBeCredential({ path, name, value }: Leaf): boolean {
  if (USERS_NAMES.test(path)) return true
  const namesASecret = /(?<!client)secret(?:s|key)?$|credentials?$/i.test(name) && /^[a-z][a-z\d.-]*$/.test(value)
  return namesASecret ? isOpaque(value) : name !== 'message' && name !== 'description'
}

function isOpenName({ name, value }: Leaf): boolean {
  return (
    NAME_FIELD.test(name) && value.length <= MAX_NAME_LENGTH && readsAsName(value) && secrecyOf(name) !== 'password'
  )
}

export function secretsInObject({ kind, group }: KindOfObject, object: ApiObject): ClusterSecrets {
  // A schema describes passwords, and holds none.
  if (kind === 'CustomResourceDefinition') return {}
  const isSecret = kind === 'Secret' && group === ''
  const { type, data, metadata } = object
  const held = Object.entries((isSecret && data) || {}).flatMap(([name, encoded]) =>
    secretsInKey(type, name, Buffer.from(encoded, 'base64')),
  )
  const open = leavesOf({
    ...object,
    metadata: { ...metadata, managedFields: [] },
    data: isSecret ? {} : data,
    // A pod's status is most of its fields, and is the kubelet's own text.
    ...(kind === 'Pod' && group === '' && { status: {} }),
  })
  return {
    secrets: [...held, ...credentialsInLeaves(open)],
    names: open.filter(isOpenName).map(({ value }) => value),
  }
}
