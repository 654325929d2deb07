import { podLogOf } from '../../../logs/pod-log.ts'
import type { PageData, Stretch } from '../model.ts'

export interface Filter {
  /** Empty for all. */
  namespace: string
  /** In lower case. */
  text: string
}

export const page = JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData

const logElements = document.querySelectorAll('script.log')
const sources = new Map(page.logs.map(({ file }, index) => [file, logElements[index]]))
const parsed = new Map<string, Stretch[]>()

export function hasLog(file: string): boolean {
  return sources.has(file)
}

/** Parsed at first use, which keeps the page quick to open. */
export function stretchesOf(file: string): Stretch[] {
  const stretches = parsed.get(file) ?? (JSON.parse(sources.get(file)?.textContent ?? '[]') as Stretch[])
  parsed.set(file, stretches)
  return stretches
}

export function holds(text: string, ...values: (string | undefined)[]): boolean {
  return values.some((value) => value?.toLowerCase().includes(text))
}

/** Without the folders that say nothing to a reader: `shop/web-0/app/1.log`. */
export function shortName(file: string): string {
  const log = podLogOf(file)
  if (!log?.pod) return file
  const attempt = log.node.split('/').slice(0, -1)
  return [...attempt, log.namespace, log.pod, ...file.split('/').slice(-2)].join('/')
}
