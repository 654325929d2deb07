export type Level = 'debug' | 'info' | 'warning' | 'error' | 'fatal'

/** Words, klog's and MongoDB's letters, the abbreviations of zerolog, logrus and Serilog, and pino's numbers. */
const NAMES: Record<Level, string> = {
  debug: 'trace debug fine finer finest d trc dbg trac debu 10 20',
  info: 'info information notice note log system detail hint statement i inf 30',
  warning: 'warning warn w wrn 40',
  error: 'error severe e err erro 50',
  fatal: 'fatal critical crit panic dpanic alert emerg emergency f ftl fata pani 60',
}

const LEVELS = new Map(
  Object.entries(NAMES).flatMap(([level, names]) => names.split(' ').map((name) => [name, level as Level])),
)

export function levelNamed(name: string): Level | undefined {
  return LEVELS.get(name.toLowerCase())
}
