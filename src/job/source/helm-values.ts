// Which of the repository's files give values to a chart. Only the job's own `helm -f` knows for certain.
import { type Chart, isParent } from './helm-charts.ts'
import { folderOf, isYaml, joined, nameOf, type Repository } from './repository.ts'
import { chartNameOf, imageOf, type Wanted } from './wanted.ts'
import { documentsOf, type Field } from './yaml-fields.ts'

export type Value = Field & { file: string }

interface ValuesFile {
  file: string
  /** Those at the top. */
  keys: string[]
  /** The innermost chart that it is in. */
  chart?: Chart
  /** The chart that it or its folder is named after. */
  namedAfter?: string
}

const NAMED_AS_VALUES = /values|overrides?\b|(?:^|\/)ci\//
const TOP_KEY = /^[\w-]+(?=:)/gm
/** In a chart's defaults, where it may be commented out, or in a template. */
const KNOWN_KEY = /(?<=^(?:# ?)?)[\w-]+(?=:)|(?<=\.Values\.)\w+/gm

/** A chart at the top of the repository does not own all of it. */
function isInChart(file: string, { folder }: Chart): boolean {
  return folder ? file.startsWith(`${folder}/`) : ['', 'ci'].includes(folderOf(file))
}

function mentions(file: string, name: string): boolean {
  const asWords = (text: string): string => `-${text.replace(/[\W_]/g, '-')}-`
  return asWords(file).includes(asWords(name))
}

/** Most charts have `image` and `resources`, so the file's path or most of its keys must be this chart's. */
function isFor(
  { name, folder }: Chart,
  knownKeys: Set<string>,
  { file, keys, chart, namedAfter }: ValuesFile,
): boolean {
  if (chart ? chart.folder !== folder : (namedAfter ?? name) !== name) return false
  if (NAMED_AS_VALUES.test(file) && (chart ?? namedAfter)) return true
  return keys.filter((key) => knownKeys.has(key)).length > keys.length / 2
}

export class ValuesFiles {
  private readonly files: ValuesFile[] = []
  private readonly chartNames: string[]
  private readonly parsed = new Map<string, Value[]>()

  constructor(
    private readonly repository: Repository,
    charts: Chart[],
    installed: string[],
  ) {
    this.chartNames = [...new Set([...charts.map(({ name }) => name), ...installed])].sort(
      (a, b) => b.length - a.length,
    )
    const innermostFirst = charts.toSorted((a, b) => b.folder.length - a.folder.length)
    for (const file of repository.files) {
      if (!isYaml(file) || file.includes('templates/')) continue
      // Without a chart, only its name can tell that a file has values.
      if (charts.length === 0 && !NAMED_AS_VALUES.test(file)) continue
      const keys: string[] = repository.read(file).match(TOP_KEY) ?? []
      if (keys.includes('apiVersion') && keys.includes('kind')) continue
      const chart = innermostFirst.find((one) => isInChart(file, one))
      const [namedAfter] = [file, folderOf(file)].flatMap((path) =>
        this.chartNames.filter((name) => mentions(nameOf(path), name)),
      )
      this.files.push({ file, keys, chart, namedAfter })
    }
  }

  /** What the chart's templates would see as `.Values`, from each file that may hold the wanted value. */
  of(chart: Chart, wanted: Wanted): Value[] {
    const texts = [joined(chart.folder, 'values.yaml'), ...chart.templates].map((file) => this.repository.read(file))
    const knownKeys = new Set(['global', ...texts.flatMap((text) => text.match(KNOWN_KEY) ?? [])])
    return this.files.flatMap((one) => {
      const isOwn = isFor(chart, knownKeys, one)
      const sharesGlobals = one.keys.includes(chart.name) || (one.chart !== undefined && isParent(one.chart, chart))
      const values = isOwn || sharesGlobals || this.hasSubcharts(one) ? this.valuesIn(one.file, wanted) : []
      const direct = values.filter(({ path }) => isOwn || (sharesGlobals && path[0] === 'global'))
      return [...direct, ...this.beneath(chart.name, values)]
    })
  }

  /** The same, for a chart that is not in the repository. */
  ofOtherChart(wanted: Wanted): Value[] {
    const name = chartNameOf(wanted)
    return this.files
      .filter(({ file }) => NAMED_AS_VALUES.test(file))
      .flatMap((one) => {
        const isOwn = !one.chart && (!name || (one.namedAfter ?? name) === name)
        const values = isOwn || this.hasSubcharts(one) ? this.valuesIn(one.file, wanted) : []
        return [...(isOwn ? values : []), ...this.beneath(name ?? '', values)]
      })
  }

  private hasSubcharts({ keys }: ValuesFile): boolean {
    return keys.some((key) => this.chartNames.includes(key))
  }

  /** A parent gives a subchart its values under the subchart's name. */
  private beneath(name: string, values: Value[]): Value[] {
    return values.flatMap((value) => {
      const at = value.path.indexOf(name)
      const isBeneath = at >= 0 && value.path.slice(0, at).every((key) => this.chartNames.includes(key))
      return isBeneath ? { ...value, path: value.path.slice(at + 1) } : []
    })
  }

  /** Parsing is slow, so a file without the value's words is passed over. */
  private valuesIn(file: string, wanted: Wanted): Value[] {
    const { name = '', tag = name } = imageOf(wanted) ?? {}
    const signs = wanted.path.includes('resources') ? [''] : name ? [nameOf(name), tag] : [wanted.value]
    const text = this.repository.read(file)
    if (!signs.some((sign) => text.includes(sign))) return []
    const values = this.parsed.get(file) ?? (documentsOf(text)[0] ?? []).map((field) => ({ ...field, file }))
    this.parsed.set(file, values)
    return values
  }
}
