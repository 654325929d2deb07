const PAGE = 'https://github.com/org/kind-setup/blob/v1/docs/causes.md'

/** The page has one heading per cause, and the heading is the id. */
export function causeUrl(cause: string): string {
  return cause === 'none' ? PAGE : `${PAGE}#${encodeURIComponent(cause)}`
}
