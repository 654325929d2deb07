// Sorts the errors that programs log by what they mean for the program's work.
import { callFailureIn } from './failed-call.ts'

export const BAD_LOGIN =
  /authentication (?:failed|required|error)|WRONGPASS|NOAUTH|invalid (?:username-)?password|access denied for user|login failed|ACCESS_REFUSED|bad credentials|requires authentication/i
export const BAD_SCHEMA =
  /(?:column|relation|table|database|function|role) \S{1,200} (?:of relation \S{1,200} )?does(?: not|n't) exist|no such (?:table|column)|Unknown (?:column|database)/i
const CANNOT_REACH =
  /(?:cannot|can't|could not|couldn't|unable to|failed to) (?:connect|reach)|connection (?:to .{1,200} )?(?:failed|could not be established)/i
const BROKEN_SETUP =
  /permission denied|EACCES|no such file or directory|read-only file system|no space left|too many (?:open files|clients|connections)|OutOfMemory|(?<!Perhaps )out of memory|OOM command|pool (?:is )?exhausted|read.only (?:replica|transaction)/i
export const BAD_CERTIFICATE =
  /x509: |certificate verify failed|PKIX path|Error: self.signed certificate|unable to (?:verify|get) .{1,30} certificate/i
const WRONG_PROTOCOL = /HTTP response to HTTPS client|wrong.version.number|does not look like a TLS handshake/i
/** A server was reached, and will not do what it is asked, or lacks what it is asked for. */
const REJECTED_CALL =
  /access ?denied|code = (?:Unauthenticated|PermissionDenied|Unimplemented|Unavailable)|no pg_hba\.conf entry|no matches for kind|NoSuchBucket|unknown.topic|(?:bucket|queue|topic|index)(?: \S{1,200})? does not exist/i
/** Django and Rails serve only the host names that they are given. */
export const BAD_HOST = /to ALLOWED_HOSTS|Blocked hosts?: /
/** A parent process gives up on a child that takes too long, and kills it. */
export const CHILD_OVERRAN = /WORKER TIMEOUT|time limit .{0,20}exceeded|execution timed out/
const PROGRAM_BUG =
  /^panic|panic serving|NullPointer|NullReference|\b(?:Type|Reference|Attribute|Name|Key|Import|ModuleNotFound|NoMethod|Syntax)Error\b/
export const MISSING_VARIABLE =
  /^KeyError: '[A-Z][A-Z\d_]+'|[Ee]nvironment variable.{0,100}(?:not set|missing|required|undefined|empty)|[Mm]issing.{0,20}env|\b[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,80}\W{0,3}(?:is not set|not set|is required|must be set|unbound variable|parameter not set)/
const BAD_ANSWER =
  /\b(?:401 Unauthorized|403 Forbidden|429 Too Many|502 Bad Gateway|503 Service Unavailable|504 Gateway Time)/i
/** The usual probes of PostgreSQL and MySQL pass without logging in, and the server logs each of them. */
const PROBE_LOGIN = /^(?:role|database) "[^"]{1,63}" does not exist|^Access denied for user '[^']{1,80}'@'localhost'/
/** A program works without its exporter's collector, its update check, and the hardware or cloud that it looks for. */
export const OPTIONAL_WORK =
  /:431[78]\b|export(?:er|ing)? (?:traces|spans|metrics)|(?:traces|spans|metrics) export|(?:update|version).check|check(?:ing)? for updates|usage (?:stat|report)|geoip|\/sys\/\S{1,200}: no such file|169\.254\.169\.254|metadata\.google\.internal/i
/** These may also be what the job tests. */
const TELEMETRY = /\botel|otlp|telemetry|jaeger|zipkin|statsd|\bsentry|datadog/i

/** The program says that it does without. */
const FALLS_BACK =
  /\b(?:using (?:the )?defaults?|fall(?:ing|s)? back|continuing without|ignoring)\b|open \S{0,200}\.env: /i

/** What every server and controller meets in its ordinary work. */
export const NEVER_A_FAULT = new RegExp(
  [
    // It lost a race, and tries again.
    'the object has been modified|because it is being terminated|UID in precondition|group is rebalancing',
    // A client or a probe left, or was sent away.
    'context cancel|TLS handshake error.{0,200}(?:EOF|reset by peer)|client (?:prematurely )?closed|[Bb]roken pipe',
    'ClientAbortException|was sent SIGTERM',
    'from client: Connection reset|connection to client lost|due to (?:administrator command|user request)',
    '[Cc]losing idle|canceling autovacuum|^the database system is (?:starting up|shutting down)',
    // Nobody needs it.
    String.raw`favicon\.ico|IP address \S{1,50} could not be resolved`,
  ].join('|'),
)
/** A server's answer to a request that it rightly refuses. */
export const REFUSED_REQUEST =
  /duplicate (?:key|entry)|violates \S{1,20} (?:key )?constraint|already exists|"[^"]{1,253}" not found|(?:open\(\) .{1,500} failed|" is not found) \(2:|No route matches|^(?:NotFound|BadRequest|Unauthorized|Forbidden)Error: /i
/** How controller-runtime and client-go say that a controller's work failed. */
export const CONTROLLER_ERROR = /Reconciler error|Observed a panic|Failed to watch|if kind is a CRD/
/** A program's last error often says only that it has waited long enough, or, like Hibernate's, what it lacked. */
export const GIVES_UP =
  /timed out waiting for|caches? to sync|determine Dialect|after \d+ (?:tries|attempts|retries)\W*$|giving up\W*$|(?:retries|attempts) (?:exceeded|exhausted|reached)\W*$/i
/** Trying again does not help with these. */
export const LASTING_ERROR = /terminal error| is invalid: |\bpanic\b/
/** A parent process says that its child got SIGKILL, as gunicorn, PostgreSQL, nginx, PHP-FPM, Celery and shells do. */
export const CHILD_KILLED =
  /was sent SIGKILL|(?:terminated|exited|killed) (?:by|on|with|due to) (?:signal:? )?(?:9\b|SIGKILL)|signal: killed|signal 9 \(SIGKILL\)|exited with (?:code|status) 137|(?:^|\d +)Killed(?: {2}|$)/

const HARMLESS = [OPTIONAL_WORK, TELEMETRY, FALLS_BACK, PROBE_LOGIN, REFUSED_REQUEST]
const BLOCKING = [
  CANNOT_REACH,
  BAD_ANSWER,
  REJECTED_CALL,
  BAD_HOST,
  CHILD_OVERRAN,
  BAD_CERTIFICATE,
  WRONG_PROTOCOL,
  MISSING_VARIABLE,
  BAD_LOGIN,
  BAD_SCHEMA,
  BROKEN_SETUP,
  PROGRAM_BUG,
]

/** Whether a program that logs this cannot do its work, however long it has been logging it. */
export function blocksWork(message: string): boolean {
  if (HARMLESS.some((words) => words.test(message))) return false
  const failure = callFailureIn(message)
  if (failure === 'refused' || failure === 'unresolved' || failure === 'timeout') return true
  return BLOCKING.some((words) => words.test(message))
}
