// How programs say that a call over the network failed.

/** `waiting`: the line says only that the program waits for, or cannot reach, something. */
export type CallFailure = 'unresolved' | 'refused' | 'timeout' | 'dropped' | 'waiting'

const FAILURES: [CallFailure, RegExp][] = [
  [
    'unresolved',
    /no such host|ENOTFOUND|EAI_AGAIN|UnknownHost|(?:not|n't|to) (?:be )?resolve|not translate host|bad address|host not found|not known|name resolution|NXDOMAIN|server misbehaving|Unknown (?:MySQL )?server host|lookup (?!failed|error)\S+(?: on \S+)?: /i,
  ],
  [
    'refused',
    /connection ?refused|ECONNREFUSED|actively refused|no route to host|EHOSTUNREACH|\(7\) Failed to connect/i,
  ],
  [
    'timeout',
    /timed.?out|ETIMEDOUT|(?:i\/o|connect(?:ion)?|dial) ?timeout|timeout (?:expired|exceeded|connecting)|deadline exceeded/i,
  ],
  [
    'dropped',
    /prematurely closed|connection (?:reset|aborted|closed)|ECONNRESET|socket hang up|closed the connection/i,
  ],
  ['waiting', /connect|dial|wait|refused|reach|time.?out|no response|unavailable/i],
]

/** Some words stand where other programs put the host's name. */
const NAME = String.raw`(?<![\w.-])(?!(?:getaddrinfo|failed|error|resolved|for|of)(?![\w.-]))([A-Za-z\d][\w.-]{0,252})`
const UNRESOLVED_HOST = [
  String.raw`(?:lookup|ENOTFOUND|EAI_AGAIN|UnknownHostException:|resolve host:|host name|bad address|in upstream|server host) ["']?${NAME}`,
  String.raw`(?:resolve(?: host)?(?: address)? ["'‘]|host=["']|connecting to |TCP connection to |can't find |for host |getaddrinfo for |not known \()${NAME}`,
  String.raw`${NAME}(?::\d{1,5})?(?: could not be resolved|: Name or service|: Temporary failure in name)`,
].map((source) => new RegExp(source))

export function callFailureIn(line: string): CallFailure | undefined {
  return FAILURES.find(([, words]) => words.test(line))?.[0]
}

export function unresolvedHostIn(line: string): string | undefined {
  return UNRESOLVED_HOST.map((pattern) => pattern.exec(line)?.[1])
    .find(Boolean)
    ?.toLowerCase()
}
