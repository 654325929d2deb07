// kind reaches the engine through shim.sh, which is first on its PATH. That is the only way to label what kind
// creates, to hide other people's containers from it, and to step in between two of its calls.
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter } from 'node:path'
import { failure } from '../diagnosis/failure.ts'
import type { Engine } from '../engine/engine.ts'
import { ownerLabel } from './ownership.ts'
import type { Session } from '../model/session.ts'
import { shellWord } from '../base/text.ts'
import SHIM from './shim.sh'

function script(session: Session, engine: Engine, ownership: string[]): string {
  const variables = {
    PATH: engine.env.PATH ?? '',
    engine: engine.command.path,
    shim_folder: session.path('shim'),
    owner_label: ownerLabel(session.state.id),
    quoted_labels: ownership.map(shellWord).join(' '),
  }
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${shellWord(value)}`)
  return ['#!/bin/sh', ...assignments, SHIM].join('\n')
}

export function writeShim(session: Session, engine: Engine, ownership: string[]): void {
  mkdirSync(session.path('shim'), { recursive: true })
  writeFileSync(session.path('shim', engine.provider), script(session, engine, ownership), { mode: 0o755 })
  try {
    accessSync(session.path('shim', engine.provider), constants.X_OK)
  } catch {
    // kind would silently pass over the shim, and its nodes would be nobody's.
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
