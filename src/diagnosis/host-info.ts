import type { Line } from '../logs/line.ts'
import type { Facts } from '../model/diagnosis.ts'

// Docker's spelling, then Podman's.
const INFO_FIELDS = {
  kindVersion: /^kind (v\d{1,3}\.\d{1,3}\.\d{1,3})/,
  kubernetesVersion: /^(v\d{1,3}\.\d{1,3}\.\d{1,3})/,
  operatingSystem: /^ {0,4}(?:Operating System|distribution): "?([^"]{1,100})/,
  cgroupVersion: /^ {0,4}(?:Cgroup Version: |cgroupVersion: v)(\d)/,
  filesystem: /^ {0,4}(?:Storage Driver|Backing Filesystem|graphDriverName): (btrfs|zfs)/,
  rootless: /^ {0,4}(rootless)(?:: true)?$/,
}
const OUTPUT_FIELDS = {
  kindVersion: /^kind (v\d{1,3}\.\d{1,3}\.\d{1,3})[^ ]{0,60} go\d/,
  kubernetesVersion: /^.{0,4}Ensuring node image \([^ ]{0,200}?kindest\/node:(v\d{1,3}\.\d{1,3}\.\d{1,3})/,
  cgroupVersion: /^.{0,12}cgroup v(1) is deprecated/,
  // The "Ensuring node image" line leaves a digest out, so it cannot tell.
  unpinnedImage: /^.{0,60}kind create cluster.{0,200}--image[ =]"?(kindest\/node:[\w.-]{1,60})(?:[" ]|$)/,
}
const INSPECT_FIELDS = { unpinnedImage: /^ {0,16}"Image": "((?:docker\.io\/)?kindest\/node:[\w.-]{1,60})"/ }

type Field = keyof typeof INFO_FIELDS | keyof typeof OUTPUT_FIELDS

export type KnownHost = Partial<Record<Field, string>>

/** The versions and the host, as far as an export shows them. */
export class HostInfo {
  private readonly seen: KnownHost = {}

  read(line: Line): void {
    if (line.source === 'info') this.take(INFO_FIELDS, line.message)
    else if (line.source === 'inspect') this.take(INSPECT_FIELDS, line.message)
    else if (line.source === 'kind' && !line.level && /kind|cgroup v1/.test(line.message))
      this.take(OUTPUT_FIELDS, line.message)
  }

  /** What the action knew goes before what the logs show. */
  setting({ plan, host }: Facts): KnownHost {
    const engine = host?.engine
    return {
      ...this.seen,
      ...(plan && {
        kindVersion: plan.kindVersion,
        kubernetesVersion: plan.kubernetesVersion ?? this.seen.kubernetesVersion,
        unpinnedImage: plan.imageOrigin === 'unpinned' ? plan.nodeImage : undefined,
      }),
      ...(engine && {
        operatingSystem: engine.operatingSystem,
        cgroupVersion: String(engine.cgroupVersion),
        rootless: engine.rootless ? 'rootless' : undefined,
        filesystem: /^(?:btrfs|zfs)$/.exec(engine.storageDriver)?.[0] ?? this.seen.filesystem,
      }),
    }
  }

  private take(fields: Partial<Record<Field, RegExp>>, text: string): void {
    for (const [field, pattern] of Object.entries(fields)) {
      const value = pattern.exec(text)?.[1]
      if (value) this.seen[field as Field] ??= value
    }
  }
}
