// kind reaches the engine through this script, which is first on its PATH. That is the only way to label what kind
// creates, to hide other people's containers from it, and to step in between two of its calls.
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { failure } from '../diagnosis/failure.ts'
import type { Engine } from '../engine/engine.ts'
import { ownerLabel } from './ownership.ts'
import type { Session } from '../model/session.ts'
import { shellWord } from '../base/text.ts'

/** How long kind's kubectl calls may be refused. On some hosts the node's name resolves only seconds after init. */
const KUBECTL_PATIENCE_S = 20
const REFUSALS = 'refused|no such host|server misbehaving|Unable to connect|dial tcp'

function script(session: Session, engine: Engine, ownership: string[]): string {
  const owner = shellWord(ownerLabel(session.state.id))
  return `#!/bin/sh
PATH=${shellWord(engine.env.PATH ?? '')}
engine=${shellWord(engine.command.path)}
scratch=${shellWord(session.path('shim'))}/$$

# kind shows kubeadm's output only at its end, so keep a copy in case the attempt is ended first.
with_copy() {
  { "$engine" "$@" 2>&1; echo $? >"$scratch.status"; } | tee "$scratch.kubeadm"
  read -r status <"$scratch.status"
  rm -f "$scratch".*
  exit "\${status:-1}"
}

# The engine goes on creating a container when its client is killed, so note the name until the call returns.
noted() {
  for word do
    [ "$previous" != --name ] || echo "$word" >"$scratch.creating"
    previous=$word
  done
  "$engine" "$@"
  status=$?
  rm -f "$scratch.creating"
  exit $status
}

patiently() {
  cat >"$scratch.in"
  give_up=$(($(date +%s) + ${KUBECTL_PATIENCE_S}))
  while
    "$engine" "$@" <"$scratch.in" >"$scratch.out" 2>"$scratch.err"
    status=$?
    [ $status != 0 ] && [ "$(date +%s)" -lt $give_up ] && grep -qE '${REFUSALS}' "$scratch.out" "$scratch.err"
  do sleep 1; done
  cat "$scratch.out"
  cat "$scratch.err" >&2
  rm -f "$scratch".*
  exit $status
}

case "$* " in
  'run '*) shift && noted run ${ownership.map(shellWord).join(' ')} "$@" ;;
  'volume create '*) shift 2 && exec "$engine" volume create --label=${owner} "$@" ;;
  'ps '*) exec "$engine" "$@" --filter label=${owner} ;;
  'exec '*' kubeadm init '* | 'exec '*' kubeadm join '*) with_copy "$@" ;;
  'exec '*' kubectl '*) patiently "$@" ;;
esac
exec "$engine" "$@"
`
}

export function writeShim(session: Session, engine: Engine, ownership: string[]): void {
  mkdirSync(session.path('shim'), { recursive: true })
  writeFileSync(session.path('shim', engine.provider), script(session, engine, ownership), { mode: 0o755 })
  try {
    accessSync(session.path('shim', engine.provider), constants.X_OK)
  } catch {
    // kind would silently pass over it, and its nodes would be nobody's.
    throw failure('platform-unsupported', `Programs cannot run from ${session.path()}.`, {
      fix: "Mount the runner's temporary folder (RUNNER_TEMP) without `noexec`.",
    })
  }
}

/** The notes of the calls that never returned. Each is given once. */
function takeNotes(session: Session, ending: string): string[] {
  const names = existsSync(session.path('shim')) ? readdirSync(session.path('shim')) : []
  const files = names.filter((name) => name.endsWith(ending)).map((name) => session.path('shim', name))
  const notes = files.map((file) => readFileSync(file, 'utf8'))
  for (const file of files) rmSync(file)
  return notes
}

/** What the kubeadm calls that never returned had printed. */
export function takeUnfinishedOutput(session: Session): string[] {
  return takeNotes(session, '.kubeadm')
}

/** The names of the containers that the engine may still be creating. */
export function takeUnfinishedCreations(session: Session): string[] {
  return takeNotes(session, '.creating')
    .map((name) => name.trim())
    .filter(Boolean)
}

/** The environment for kind, and for programs built on it. */
export function shimEnv(session: Session, engine: Engine): NodeJS.ProcessEnv {
  return {
    ...engine.env,
    PATH: [session.path('shim'), engine.env.PATH].join(delimiter),
    // kind prints a notice when this is set, and picks Docker without it.
    KIND_EXPERIMENTAL_PROVIDER: engine.provider === 'podman' ? 'podman' : undefined,
  }
}
