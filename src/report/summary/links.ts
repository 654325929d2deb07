import { causeUrl } from '../../diagnosis/docs-link.ts'
import { PAGE_FILE } from '../../artifact/format.ts'
import { code, inline, link, list } from './markdown.ts'
import { shellWord } from '../../base/text.ts'
import type { Facts } from '../../model/diagnosis.ts'
import type { SourceLine } from '../../model/job.ts'

/** The page is in the logs. With `upload_page` it is wanted by itself too, and has a `url` if that upload worked. */
interface PageLocation {
  isWanted?: boolean
  url?: string
}

export type LogsLocation =
  | { kept: 'artifact'; name: string; url?: string; page?: PageLocation }
  | { kept: 'runner'; folder: string; reason: string }
  | { kept: 'nowhere' }

/** `filesUrl` is where GitHub shows the tested commit's files. */
export function sourceAt({ file, line }: SourceLine, filesUrl: string | undefined): { label: string; url?: string } {
  const path = file.split('/').map(encodeURIComponent).join('/')
  return { label: `${file}:${line}`, url: filesUrl && `${filesUrl}/${path}#L${line}` }
}

function logsLine(logs: LogsLocation): string {
  switch (logs.kept) {
    case 'artifact':
      return logs.url ? link(code(logs.name), logs.url) : `artifact ${code(logs.name)}`
    case 'runner':
      return `not uploaded (${inline(logs.reason)}). They were left on the runner in ${code(logs.folder)}.`
    case 'nowhere':
      return 'not uploaded, because `logs` is `never`.'
  }
}

function timelineLine({ isWanted, url }: PageLocation): string {
  if (url) return link('open the page', url)
  const inLogs = `open ${code(PAGE_FILE)} in the logs`
  return isWanted ? inLogs : `${inLogs}, or set ${code('upload_page: true')} to open it from here in one click`
}

/** The summary's first line. */
export function renderPageLink(url: string): string {
  return `**${link('Open this report with its timeline and logs', url)}**\n\n`
}

/** Without an artifact, the inputs have to stand in for it. */
function upCommand(logs: LogsLocation, { plan, given }: Facts): string[] {
  // A cluster that the job's own script made has neither.
  if (logs.kept === 'artifact' && (plan ?? given))
    return [`download the logs, then run ${code(`kind-setup up --from ${shellWord(`${logs.name}.zip`)}`)}`]
  if (!plan?.nodes.length) return []
  const count = (wanted: string): number => plan.nodes.filter(({ role }) => role === wanted).length
  const file = plan.configSource?.file
  const shape = file ? [`config=${file}`] : [`control_planes=${count('control-plane')}`, `workers=${count('worker')}`]
  const words = [`version=${plan.kindVersion}`, `node_image=${plan.nodeImage}`, ...shape]
  return [code(`kind-setup up ${words.map(shellWord).join(' ')}`)]
}

/** Continues the list that every summary ends with. */
export function renderLinks(logs: LogsLocation, cause: string | undefined, facts: Facts): string {
  const docs = cause === undefined ? [] : [`**More on this cause:** ${link(code(cause), causeUrl(cause))}`]
  const again = upCommand(logs, facts).map((command) => `**The same cluster on your machine:** ${command}`)
  const page = logs.kept === 'artifact' && logs.page ? [`**Timeline:** ${timelineLine(logs.page)}`] : []
  return `${list([`**Logs:** ${logsLine(logs)}`, ...page, ...docs, ...again])}\n\n`
}
