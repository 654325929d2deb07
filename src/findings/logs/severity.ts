// How well a line of any program's output explains an exit.

export const ORDINARY = 0
/** It only says that something before it failed. */
export const EPILOGUE = 1
export const TROUBLE = 2
export const ERROR = 3
export const FATAL = 4

/** The first line of a crash, as each runtime prints it. */
const CRASH = new RegExp(
  [
    String.raw`^(?:panic|fatal error|fatal): `, // Go, git
    String.raw`^thread '.{0,200}panicked at `, // Rust
    String.raw`^Exception in thread |^\s{0,8}Caused by: \S|^APPLICATION FAILED TO START`, // JVM
    String.raw`^(?:Uncaught )?(?:[\w$]{1,80}[.:\\]{1,2}){0,12}\w{1,80}(?:Error|Exception|Refused|Denied|NotFound|Configured)(?: \[\w{1,80}\])?(?::|$)`, // Python, JavaScript, JVM
    String.raw`^Unhandled [eE]xception|^ {0,8}---> \w`, // .NET, Dart
    String.raw`^\S{1,300}:\d{1,6}:in .{1,2000}\([A-Z][\w:]{1,100}\)$`, // Ruby
    String.raw`^(?:PHP )?(?:Fatal|Parse) error: `,
    String.raw`^terminate called |^ {0,4}what\(\): |Assertion .{1,300} failed|^Segmentation fault|ERROR: \w{1,20}Sanitizer`, // C, C++
    String.raw`^ {0,4}\*\* \([\w.]{1,80}\) `, // Elixir
    String.raw`^exec \S{1,300}: `, // the container's runtime
  ].join('|'),
)

/** A level stands near the start of a line, or in a field of its own. */
const LEVEL_FIELD = /\b(?:level|lvl|severity|levelname)"?[=:] ?"?([a-z]{1,11}|[1-6]0\b)/i
const LEVEL_WORD =
  /^([IWEF])\d{4} |(?:^|[\s[|])(TRACE|DEBUG|INFO|NOTICE|LOG|WARN(?:ING)?|ERRO?R?|SEVERE|FATAL?|CRIT(?:ICAL)?|PANIC)(?=[\s\]:|[]|$)|[[\t](debug|info|notice|Note|warn|Warning|error|crit|alert|emerg|fatal|panic)[\]\t]|^([Ee]rror|[Ff]atal|[Ww]arning|fail|crit|info|warn)\b/
const LEVEL_PREFIX_LENGTH = 100

const ONLY_AN_EPILOGUE =
  /^(?:npm (?:ERR!|error)|make(?:\[\d+\])?: \*\*\*|error Command failed|Traceback \(most|note: run with|FAIL\b\s*\S*\s*\S*$)|^(?:\W{0,3}\w{0,12}\W{0,3})(?:exit (?:status|code) \d+|Aborting|Aborted|exiting)\W*$|\] Aborting$|exited with (?:exit )?(?:code|status) \d+\W*$/i
const TROUBLE_WORDS =
  /\b(?:errors?|fail(?:ed|ure|s)?|cannot|can't|could not|couldn't|unable to|denied|refused|forbidden|unauthorized|not found|no such|invalid|illegal|unknown (?:flag|option|command)|unrecognized|not (?:defined|set|permitted|specified)|is required|must (?:be|specify)|missing|timed out|already in use|no space left|read-only file|unbound variable|bad address|too many open|out of memory|killed)\b/i
const ALL_WENT_WELL = /\b(?:0|no|without) (?:errors?|fail)|(?:errors?|failed|failures)"?[=:] ?(?:0|null|nil|<nil>|"")/i

/** A line of a stack trace, a usage text or a dump, however many of them follow the line that matters. */
const CONTINUATION =
  /^(?:\s|goroutine \d|created by |[\w./*()[\]-]{1,300}\(.{0,300}\)$|#\d{1,4} |\[signal |[}\]]|r\w{1,5} {2,}0x)/

function severityOfLevel(level: string): number {
  if (/^(?:f$|fata|crit|d?panic|emerg|alert|60)/i.test(level)) return FATAL
  return /^(?:e$|err|severe|fail|50)/i.test(level) ? ERROR : ORDINARY
}

export function isContinuation(text: string): boolean {
  return CONTINUATION.test(text)
}

export function severityOf(text: string): number {
  if (CRASH.test(text)) return FATAL
  if (/^\s/.test(text)) return ORDINARY
  if (ONLY_AN_EPILOGUE.test(text)) return EPILOGUE
  const level =
    LEVEL_FIELD.exec(text)?.[1] ?? LEVEL_WORD.exec(text.slice(0, LEVEL_PREFIX_LENGTH))?.slice(1).find(Boolean)
  if (level) return severityOfLevel(level)
  if (/^(?:--- FAIL|FAILED |not ok )/.test(text)) return ERROR
  return TROUBLE_WORDS.test(text) && !ALL_WENT_WELL.test(text) && !isContinuation(text) ? TROUBLE : ORDINARY
}

/** The message itself follows on a later line. */
export function isHeading(text: string): boolean {
  return /:$|FAILED TO START$|^terminate called after .*'$|^--- FAIL.*s\)$/.test(text)
}
