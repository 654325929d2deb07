// What to say of a failure that no cause explains: where to look, what to suspect, and whether to try again.
import type { Stage } from '../model/diagnosis.ts'
import type { Outage } from './health/outage.ts'
import { mayPass } from './lines/last-words.ts'
import { STATE_LOG } from '../logs/log-file.ts'

const BY_STAGE: Record<Stage, string> = {
  download: 'Check that the version exists and that the machine can reach its address, and try again.',
  start:
    'No node was started. Run `docker info` (or `podman info`) as the same user: suspect the engine, its client, or a kind release that does not fit them.',
  network:
    "No node was started. Try `docker network create test` on the runner: suspect the engine's address pools, the firewall, or IPv6.",
  pull: "No node was started. Pull the image by hand on the runner: suspect its name, the registry's login or limits, a proxy, or a full disk.",
  nodes:
    "Read the node's `serial.log`, if it got that far. Suspect a mount or port in the config, the host's cgroups or inotify limits, an image for another CPU, or an engine that cannot run privileged containers.",
  config:
    "Read the node's `serial.log`. Suspect a node that stopped just after it booted, a patch in the config, or an image that was not built for this kind release.",
  init: "Read the control plane's `kubelet.log`, then the logs of etcd and the API server under its `pods/`. Suspect a kubeadm patch or feature gate, the host's cgroups, or too little memory.",
  join: "Read the joining node's `kubelet.log`. Suspect the host's inotify limits, too little memory for this many nodes, a patch or label for that node, or a firewall between containers.",
  ready:
    'Read the logs of the network plugin, kube-proxy and CoreDNS under `pods/`. Suspect a missing kernel module, the subnets in the config, or a runner too slow for the time allowed.',
  kubeconfig:
    "Check that the kubeconfig and its folder can be written, and that no other process holds its lock. If the error is about the API server's port, upgrade kind.",
  addons: 'The cluster itself came up. Check the image or add-on that the error names, and the free space on the disk.',
}
const NO_STAGE = 'Run `kind create cluster --retain`, then `kind export logs`, and diagnose the folder that it writes.'

const STATUSES: Record<number, string> = {
  126: 'Exit status 126 means that a program was found but could not be run.',
  127: 'Exit status 127 means that a program was not found.',
  137: 'Exit status 137 means that it was killed: by the kernel for lack of memory, or because its node was stopped.',
}

export function stageAdvice(stage: Stage | undefined): string {
  return stage ? BY_STAGE[stage] : NO_STAGE
}

export const MORE_PROCESSES =
  "Raise the engine's limit on a container's processes (`--pids-limit`, or `pids_limit` in Podman's containers.conf), or the user's (`ulimit -u`)."

function suspicion({ how, mayPass, lastWords }: Outage): string {
  if (/pthread_create failed|new OS thread|fork.{0,300}temporarily unavailable/.test(lastWords.message))
    return MORE_PROCESSES
  if (mayPass)
    return 'It waits for something else: suspect a wrong address in the config, or a runner short of CPU or memory.'
  if (how === 'refused')
    return 'Change the setting that keeps it out: suspect the patches, mounts and images in the config.'
  return 'Correct what it complains of: suspect the flags, files and mounts that the config gives it, then the host.'
}

export function outageAdvice(outage: Outage): string {
  const { file } = outage.lastWords
  return file === STATE_LOG ? suspicion(outage) : `${suspicion(outage)} Its log is ${file}.`
}

export function statusMeaning(status: number | undefined): string | undefined {
  return status === undefined ? undefined : STATUSES[status]
}

const LASTING =
  /executable file not found|command not found|permission denied|read-only file system|not (?:supported|implemented)|unknown (?:flag|command|option)|exec format error|(?:invalid|unsupported) (?:value|option|reference)|certificate has expired|exit status 12[67]\b/i
/** A check of what was asked for has failed. The same words may describe a race, so they count only without a sign of one. */
const REFUSAL =
  /\b(?:invalid|duplicate|incompatible|requires|must|unrecognized|unsupported|not allowed|not permitted)\b|(?:failed|unable) to (?:parse|decode)|unmarshal|old API spec/i
/** These phases of kubeadm's wait for nothing, or only send objects to an API server that has answered. */
const PLAIN_PHASE =
  /error execution phase (?:certs|kubeconfig|control-plane|etcd|addon|upload-config|mark-control-plane)[/:]/

/** Whether a command that failed with these words will fail with them again. */
export function willRecur(words: string, stage?: Stage): boolean {
  // Before it creates anything, kind only checks the config and the engine.
  return (
    LASTING.test(words) || ((stage === 'start' || PLAIN_PHASE.test(words) || REFUSAL.test(words)) && !mayPass(words))
  )
}
