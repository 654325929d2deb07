import { causeUrl } from '../../diagnosis/docs-link.ts'
import { code, inline, link, list } from './markdown.ts'

export type LogsLocation =
  | { kept: 'artifact'; name: string; url?: string }
  | { kept: 'runner'; folder: string; reason: string }
  | { kept: 'nowhere' }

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

/** Continues the list that every summary ends with. */
export function renderLinks(logs: LogsLocation, cause: string | undefined): string {
  const docs = cause === undefined ? [] : [`**More on this cause:** ${link(code(cause), causeUrl(cause))}`]
  return `${list([`**Logs:** ${logsLine(logs)}`, ...docs])}\n\n`
}
