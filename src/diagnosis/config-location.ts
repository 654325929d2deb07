import type { ConfigSource } from '../model/plan.ts'
import type { Source } from './lines/line.ts'
import type { ConfigLocation } from '../model/diagnosis.ts'

/** The word under which a component's settings stand in a patch. */
const SECTIONS: Partial<Record<Source, RegExp>> = {
  etcd: /\betcd\b/,
  'kube-apiserver': /apiServer\b/,
  'kube-controller-manager': /controllerManager/,
  'kube-scheduler': /scheduler/,
  kubelet: /kubeletExtraArgs|KubeletConfiguration/,
  containerd: /containerdConfigPatches/,
}
const PART_OF_NAME = /[\w-]/

function mentions(line: string, subject: string): boolean {
  for (let at = line.indexOf(subject); at >= 0; at = line.indexOf(subject, at + subject.length)) {
    // A flag may have been written with its dashes.
    const before = line
      .slice(Math.max(0, at - 3), at)
      .replace(/-{1,2}$/, '')
      .slice(-1)
    if (!PART_OF_NAME.test(before) && !PART_OF_NAME.test(line.charAt(at + subject.length))) return true
  }
  return false
}

/** The line of the user's config on which the subject stands. */
export function configLocation(config: ConfigSource, subject: string, writer: Source): ConfigLocation | undefined {
  const lines = config.text.split(/\r\n|[\r\n]/).map((line) => {
    const comment = line.search(/(?:^|\s)#/)
    return comment < 0 ? line : line.slice(0, comment)
  })
  // Go's errors may spell a field with a capital.
  let numbers = lines.flatMap((line, index) => (mentions(line.toLowerCase(), subject.toLowerCase()) ? [index + 1] : []))
  if (/^\d{1,5}$/.test(subject)) {
    // The same number may be a containerPort as well.
    const ports = Object.entries(config.lines).filter(([path]) => /(?:hostPort|apiServerPort)$/.test(path))
    numbers = numbers.filter((number) => ports.some(([, line]) => line === number))
  }
  const section = lines.findIndex((line) => SECTIONS[writer]?.test(line))
  const line = numbers.find((number) => number > section) ?? numbers[0]
  return line === undefined ? undefined : { ...(config.file && { file: config.file }), line }
}
