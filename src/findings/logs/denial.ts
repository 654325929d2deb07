export interface Denial {
  /** The API server's words. */
  text: string
  user: string
  verb: string
  resource: string
  group: string
  /** Empty for the cluster's scope. */
  namespace: string
}

/** Each logger escapes the quotes in its own way. */
const ESCAPED_QUOTE = /\\+(?:"|u0022)|&quot;/g
const DENIAL =
  /(?:[\w./-]{1,200} (?:"[^"]{1,253}" )?is forbidden: )?User "([^"]{1,400})" cannot (\w{1,30}) resource "([^"]{1,200})" in API group "([^"]{0,253})"(?: in the namespace "([^"]{1,63})"| at the cluster scope)?/

/** RBAC's refusal, wherever it stands in a line. */
export function denialIn(line: string): Denial | undefined {
  if (!line.includes(' in API group ')) return undefined
  const [text, user = '', verb = '', resource = '', group = '', namespace = ''] =
    DENIAL.exec(line.replace(ESCAPED_QUOTE, '"')) ?? []
  return text === undefined ? undefined : { text, user, verb, resource, group, namespace }
}
