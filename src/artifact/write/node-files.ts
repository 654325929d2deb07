// The export has all of a node's /var/log, where a config or a pod can put anything. Only known files are published.
import { containerLinkOf, podLogOf } from '../../logs/pod-log.ts'
import type { Manifest } from '../format.ts'
import type { LogFile } from './log-files.ts'
import { MAX_FILES } from './limits.ts'
import { startOf } from './redacted-file.ts'

/** The action fills these itself. Any other folder at the top, or at the top of an attempt, is a node's. */
const OWN_FOLDER = /^(?:cluster|files|resources|recorded)$/

const KNOWN_FILES = [
  /^(?:serial|journal|kubelet|containerd|images)\.log$/,
  /^(?:inspect\.json|kubernetes-version\.txt)$/,
]

/** The config chooses an audit log's name, so it is known by its content. Redaction takes the bodies out. */
const AUDIT_EVENT = /^\{"kind":"Event","apiVersion":"audit\.k8s\.io\//

export function isKnownByName(name: string): boolean {
  const [folder = '', ...below] = name.replace(/^attempts\/\d+\//, '').split('/')
  if (below.length === 0 || OWN_FOLDER.test(folder)) return true
  const path = below.join('/')
  const podLog = podLogOf(path)
  // A compressed log cannot be redacted.
  if (podLog) return podLog.node === '' && !podLog.isCompressed
  return containerLinkOf(path)?.node === '' || KNOWN_FILES.some((known) => known.test(path))
}

export async function safeFiles(files: LogFile[]): Promise<{ safe: LogFile[]; omitted: Manifest['omitted'] }> {
  const safe: LogFile[] = []
  const omitted: Manifest['omitted'] = []
  for (const file of files) {
    const mayBeAuditLog = async (): Promise<boolean> =>
      omitted.length < MAX_FILES && AUDIT_EVENT.test(await startOf(file).catch(() => ''))
    if (isKnownByName(file.name) || (await mayBeAuditLog())) safe.push(file)
    else omitted.push({ file: file.name, reason: 'not known to be safe' })
  }
  return { safe, omitted }
}
