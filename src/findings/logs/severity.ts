// How well a line of any program's output explains an exit.
import type { Level } from '../../logs/level.ts'

export const ORDINARY = 0
/** The line only says that something before it failed. */
const EPILOGUE = 1
/** The line has no level, but words such as "cannot" or "refused". */
export const SUSPECT = 2
export const ERROR = 3
export const FATAL = 4

/** The first line of a crash, as each runtime prints it. */
const CRASH = new RegExp(
  [
    String.raw`^(?:panic|fatal error|fatal): `, // Go, git
    String.raw`^thread '.{0,200}panicked at `, // Rust
    String.raw`^Exception in thread |^\s{0,8}Caused by: \S|^APPLICATION FAILED TO START`, // JVM
    String.raw`^(?:Uncaught )?(?:[\w$]{1,80}[.:\\]{1,2}){0,12}[\w$]{1,80}(?:Error|Exception|Refused|Denied|NotFound|Configured)(?: \[\w{1,80}\]| \(\w{1,20}\))?(?::|$)`, // Python, JavaScript, JVM, .NET
    String.raw`^(?:[A-Z]\w{1,60}(?:::\w{1,60}){1,6}|[A-Z]\w{1,60}Error) \((?:.{1,2000}\):$|\w{1,60}::)`, // Rails
    String.raw`^Unhandled [eE]xception|^ {0,8}---> \w`, // .NET, Dart
    String.raw`^\S{1,300}:\d{1,6}:in .{1,2000}\([A-Z][\w:]{1,100}\)$`, // Ruby
    String.raw`(?:^|PHP )(?:Fatal|Parse) error: `,
    String.raw`^terminate called |^ {0,4}what\(\): |Assertion .{1,300} failed|^Segmentation fault|ERROR: \w{1,20}Sanitizer`, // C, C++
    String.raw`^ {0,4}\*\* \([\w.]{1,80}\) `, // Elixir
    String.raw`^exec \S{1,300}: `, // the container's runtime
  ].join('|'),
)

/** A level that stands where the parser of headers does not look, such as in `psql: error: `. */
const LATE_LEVEL =
  /^(?:[\w./-]{1,40}: |\W{1,5} ?)?(?:([Ff]atal|FATAL|crit)|[Ee]rror|ERROR|fail)\b|^.{1,100}?[\s[|](?:(FATAL)|ERROR)[\s\]:|]/

/** In the output of Go, pytest, TAP and Jest. */
const FAILED_TEST = /^(?:--- FAIL|FAILED |not ok | {2}● (?!Console))/

const ONLY_AN_EPILOGUE =
  /^(?:npm (?:ERR!|error)(?! Missing| enoent .{0,80}no such file)|make(?:\[\d+\])?: \*\*\*|error Command failed|Traceback \(most|note: run with|FAIL\b(?!:)\s*\S*\s*\S*$)|^(?:\W{0,3}\w{0,12}\W{0,3})(?:exit (?:status|code) \d+|Aborting|Aborted|exiting)\W*$|\] Aborting$|did not exit normally|exited with (?:exit )?(?:code|status) \d+\W*$/i
const SUSPECT_WORDS =
  /\b(?:errors?|fail(?:ed|ure|s)?|cannot|can't|could not|couldn't|unable to|denied|refused|forbidden|unauthorized|not found|no such|invalid|illegal|unknown (?:flag|option|command)|unrecognized|not (?:defined|set|permitted|specified)|is required|must (?:be|specify)|missing|timed out|already in use|no space left|read-only file|unbound variable|bad address|too many open|out of memory|killed)\b/i
/** Unlike "not found" or "invalid", these tell of the program's own trouble, unless they are a part of a path or name. */
const OWN_FAILURE =
  /(?<![\w/.='"-])(?:error(?=:| \w+ing\b| while| when| occurred| in\b)|failed|cannot|can't|could not|couldn't|unable to|timed out|denied|refused)(?![\w/-])/i
const ALL_WENT_WELL = /\b(?:0|no|without) (?:errors?|fail)|(?:errors?|failed|failures)"?[=:] ?(?:0|null|nil|<nil>|"")/i

/** A line of a stack trace, a usage text or a dump, however many of them follow the line that matters. */
const CONTINUATION =
  /^(?:\s|goroutine \d|created by |[\w./*()[\]-]{1,300}\(.{0,300}\)$|#\d{1,4} |\[signal |[}\]]|r\w{1,5} {2,}0x)/

export function isContinuation(text: string): boolean {
  return CONTINUATION.test(text)
}

export function isException(text: string): boolean {
  return CRASH.test(text)
}

export function saysItFailed(message: string): boolean {
  return OWN_FAILURE.test(message) && !/^\W*warn|warning: /i.test(message)
}

/** `level` is the one that the line's logger states. */
export function severityOf(text: string, level: Level | undefined): number {
  if (isException(text)) return FATAL
  if (FAILED_TEST.test(text)) return ERROR
  if (/^\s/.test(text) && !level) return ORDINARY
  if (ONLY_AN_EPILOGUE.test(text)) return EPILOGUE
  if (level) return level === 'fatal' ? FATAL : level === 'error' ? ERROR : ORDINARY
  const [late, ...fatal] = LATE_LEVEL.exec(text) ?? []
  if (late) return fatal.some(Boolean) ? FATAL : ERROR
  return SUSPECT_WORDS.test(text) && !ALL_WENT_WELL.test(text) && !isContinuation(text) ? SUSPECT : ORDINARY
}

/** A heading's message is on the next line, and a banner's on the next few. */
export function linesAnnouncedBy(text: string): number {
  if (/^[*=!#]{3,80} .{1,200} [*=!#]{3,80}$|^ {2}● /.test(text)) return 3
  if (/\d validation errors? for \w+$/.test(text)) return 2
  return /:(?: [{[])?$|in the following|loading main class \S+$|FAILED TO START$|^terminate called after .*'$|^--- FAIL.*s\)$/.test(
    text,
  )
    ? 1
    : 0
}
