import type { ConfigLocation } from '../model/diagnosis.ts'
import type { ConfigSource } from '../model/plan.ts'

/** The word under which a component's settings stand in a patch. */
const SECTIONS: Record<string, RegExp | undefined> = {
  etcd: /\betcd\b/,
  'kube-apiserver': /apiServer\b/,
  'kube-controller-manager': /controllerManager/,
  'kube-scheduler': /scheduler/,
  kubelet: /kubeletExtraArgs|KubeletConfiguration/,
  containerd: /containerdConfigPatches/,
  'kube-proxy': /KubeProxyConfiguration|kubeProxyMode/,
  coredns: /\bdns\b/,
}
const PART_OF_NAME = /[\w-]/
const SETTING = /([A-Za-z][\w.-]{0,100})"?(?:: {1,8}|:$| ?= ?)["']?([^\s"',{}[\]]{0,300})/g
/** Keys that give a config its shape. Their values may still be what is refused. */
const STRUCTURE =
  /^(?:name|value|path|op|hostPath|mountPath|containerPath|pathType|readOnly|extra[A-Z]\w{1,20}|kubeletExtraArgs|apiServer|controllerManager|nodeRegistration|listenAddress)$/
const NEVER_REFUSED = /^(?:kind|apiVersion|role|group|version|protocol|pathType)$/
const COMMON_VALUE = /^(?:true|false|none|file|config|default|local|node|kind|etcd|system|error|\d{1,3})$/i
const ABOUT_A_FILE = /invalid|pars(?:e|ing)|decod|unmarshal|violates|config|policy|plugin|profile/i

/** The config's lines without their comments. */
function uncommentedLines({ text }: ConfigSource): string[] {
  return text.split(/\r\n|[\r\n]/).map((line) => {
    const comment = line.search(/(?:^|\s)#/)
    return comment < 0 ? line : line.slice(0, comment)
  })
}

function mentions(text: string, subject: string): boolean {
  for (let at = text.indexOf(subject); at >= 0; at = text.indexOf(subject, at + subject.length)) {
    // A flag may have been written with its dashes.
    const before = text
      .slice(Math.max(0, at - 3), at)
      .replace(/-{1,2}$/, '')
      .slice(-1)
    if (!PART_OF_NAME.test(before) && !PART_OF_NAME.test(text.charAt(at + subject.length))) return true
  }
  return false
}

/** Of these lines, the first in the component's own part of the config, or else the first. */
function nearest(config: ConfigSource, numbers: number[], component: string | undefined): ConfigLocation | undefined {
  const section = uncommentedLines(config).findIndex((line) => SECTIONS[component ?? '']?.test(line))
  const line = numbers.find((number) => number > section) ?? numbers[0]
  return line === undefined ? undefined : { ...(config.file && { file: config.file }), line }
}

/** The line of the user's config on which the subject stands. */
export function configLocation(config: ConfigSource, subject: string, component: string): ConfigLocation | undefined {
  // Go's errors may spell a field with a capital.
  let numbers = uncommentedLines(config).flatMap((line, index) =>
    mentions(line.toLowerCase(), subject.toLowerCase()) ? [index + 1] : [],
  )
  if (/^\d{1,5}$/.test(subject)) {
    // The same number may be a containerPort as well.
    const ports = Object.entries(config.lines).filter(([path]) => /(?:hostPort|apiServerPort)$/.test(path))
    numbers = numbers.filter((number) => ports.some(([, line]) => line === number))
  }
  return nearest(config, numbers, component)
}

interface Setting {
  line: number
  key: string
  value: string
  /** The setting's value is on the lines below. */
  heads: boolean
  /** The component whose part of a patch it stands in. */
  owner: string | undefined
}

function settingsOf(config: ConfigSource): Setting[] {
  let owner: string | undefined
  return uncommentedLines(config).flatMap((text, index) => {
    if (/^\w/.test(text)) owner = undefined
    owner = Object.keys(SECTIONS).find((name) => SECTIONS[name]?.test(text.replace(/\/[^\s,]{1,300}/g, ''))) ?? owner
    const pairs = [...text.matchAll(SETTING)].map(([whole, key = '', value = '']) => ({
      line: index + 1,
      key,
      value,
      heads: whole.endsWith(':') && !value,
      owner,
    }))
    return pairs.filter(({ key }) => !NEVER_REFUSED.test(key))
  })
}

/** The line of the user's config that a component's own complaint is about, where no rule says what its subject is. */
export function refusedSetting(
  config: ConfigSource,
  complaint: string,
  component: string | undefined,
): ConfigLocation | undefined {
  const words = complaint.replace(/"(?:stacktrace|caller|ts)":"[^"]{0,8000}"?/g, '').toLowerCase()
  const settings = settingsOf(config)
  const namesKey = ({ key }: Setting): boolean =>
    /[a-z][A-Z-]/.test(key) &&
    !STRUCTURE.test(key) &&
    [key, key.replaceAll('-', ''), key.replaceAll('-', ' ')].some((form) => mentions(words, form.toLowerCase()))
  const namesValue = ({ value }: Setting): boolean =>
    value.length > 3 && !COMMON_VALUE.test(value) && mentions(words, value.toLowerCase())
  // A complaint about a file's content names neither the file nor its flag. Pods are refused by the API server.
  const reader = words.includes('is forbidden') ? 'kube-apiserver' : component
  const files = settings.filter(
    ({ key, value, owner }) => owner === reader && /\.(?:ya?ml|json|conf)$/.test(value) && !/Path$/.test(key),
  )
  const namesTopic = ({ key }: Setting): boolean => words.includes(key.split('-')[0] ?? key)
  const blamedFile = files.length === 1 ? files : files.filter(namesTopic)
  const candidates = [
    settings.filter((setting) => !setting.heads && namesKey(setting)),
    settings.filter(namesValue),
    ABOUT_A_FILE.test(words) ? blamedFile : [],
    settings.filter(namesKey),
    // kubeadm takes the certificates that it finds there.
    words.includes('x509:') ? settings.filter(({ value }) => value.startsWith('/etc/kubernetes/pki')) : [],
  ]
  const found = candidates.find(({ length }) => length > 0) ?? []
  return nearest(
    config,
    found.map(({ line }) => line),
    component,
  )
}
