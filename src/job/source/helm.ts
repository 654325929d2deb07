// A finding's field in Helm's charts. The templates tell which of the values it takes.
import type { SourceLine } from '../../model/job.ts'
import {
  type Action,
  asWritten,
  canPrint,
  parseTemplate,
  templateDocuments,
  type TemplateField,
} from './helm-template.ts'
import { isOfHelm } from './manifests.ts'
import { folderOf, isYaml, joined, nameOf, type Repository } from './repository.ts'
import { hasValue, imageOf, isDistinctive, isImageNamed, type Wanted } from './wanted.ts'
import { documentsOf, type Field, isAt, startsWith, valueAt } from './yaml-fields.ts'

interface Chart {
  folder: string
  name: string
  appVersion?: string
  templates: string[]
}

interface Template {
  chart: Chart
  file: string
  fields: TemplateField[]
  /** How many words of the object's name are in the template's own. */
  likeness: number
}

type Value = Field & { file: string }

function wordsOf(text: string): string[] {
  return text.split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase())
}

/** The label is `<name>-<version>`. */
function chartNameOf({ labels }: Wanted): string | undefined {
  return labels.map((label) => /^(?:helm\.sh\/)?chart=(.+?)(?:-v?\d+\.\d.*)?$/.exec(label)?.[1]).find(Boolean)
}

function chartsIn(repository: Repository): Chart[] {
  const charts = new Map<string, Chart>()
  for (const file of [...repository.files].filter((one) => nameOf(one) === 'Chart.yaml')) {
    const [fields = []] = documentsOf(repository.read(file))
    const [name = '', appVersion] = [valueAt(fields, 'name'), valueAt(fields, 'appVersion')]
    charts.set(folderOf(file), { folder: folderOf(file), name, appVersion, templates: [] })
  }
  for (const file of repository.files) {
    const at = `/${file}`.lastIndexOf('/templates/')
    if (at >= 0) charts.get(file.slice(0, Math.max(0, at - 1)))?.templates.push(file)
  }
  return [...charts.values()]
}

/** Of the values that a field takes, those that hold what is wrong with it. */
function holdingFault(values: Value[], wanted: Wanted, appVersion?: string): Value[] {
  const whole = values.filter(({ value }) => hasValue(wanted, value))
  const image = imageOf(wanted)
  if (whole.length > 0 || !image) return whole
  const isName = (name = ''): boolean => isImageNamed(wanted, name) || image.name.endsWith(`/${name}`)
  const names = values.filter(({ path, value }) => /repo|name|image/i.test(path.at(-1) ?? '') && isName(value))
  const tags = values.filter(({ path, value, siblings }) => {
    const isOfOtherImage = siblings.get('repository') && !isName(siblings.get('repository'))
    return /tag|version|digest/i.test(path.at(-1) ?? '') && value === image.tag && !isOfOtherImage
  })
  return wanted.isImageNameWrong || (tags.length === 0 && image.tag === appVersion) ? names : tags
}

export class HelmSearch {
  private readonly charts: Chart[]
  private readonly parsed = new Map<string, Field[][]>()
  /** Each with the folder of the chart that it is in. */
  private readonly valuesFiles: { file: string; folder?: string }[]

  constructor(private readonly repository: Repository) {
    this.charts = chartsIn(repository)
    const innermostFirst = this.charts.map(({ folder }) => folder).sort((a, b) => b.length - a.length)
    this.valuesFiles = [...repository.files]
      .filter((file) => isYaml(file) && /values|overrides?\b|(?:^|\/)ci\//.test(file) && !file.includes('templates/'))
      .map((file) => ({ file, folder: innermostFirst.find((folder) => !folder || file.startsWith(`${folder}/`)) }))
  }

  /** The values that hold it, or else the template's line. */
  places(wanted: Wanted): SourceLine[] {
    const templates = this.templatesOf(wanted)
    if (templates.length === 0) return this.inValuesOfOtherChart(wanted)
    const isOnPath = ({ path, container }: Field): boolean =>
      startsWith(wanted.path, path) && (!wanted.container || !container || canPrint(container, wanted.container))
    const uses = templates.flatMap(({ fields, ...rest }) =>
      fields.filter(isOnPath).map((field) => ({ ...rest, field })),
    )
    const values = uses.flatMap(({ chart, field }) => this.valuesTakenBy(field, chart, wanted))
    const lines = uses.filter(({ field }) => isAt(field, wanted.path))
    const literal = lines.filter(({ field }) => hasValue(wanted, field.value))
    const printing = lines.filter(({ field }) => canPrint(field.value, wanted.value))
    if (values.length > 0) return values.map(({ file, line }) => ({ file, line }))
    return (literal.length > 0 ? literal : printing).map(({ file, field }) => ({ file, line: field.line }))
  }

  /** Those that can make the object, and whose names are most like its own. */
  private templatesOf(wanted: Wanted): Template[] {
    const { kind, name } = wanted.object
    const chartName = chartNameOf(wanted)
    const words = new Set(wordsOf(name))
    const found: Template[] = []
    for (const chart of this.charts.filter((one) => !chartName || one.name === chartName)) {
      const isKnownChart = chartName !== undefined || name.includes(chart.name)
      for (const file of chart.templates.filter(isYaml)) {
        const text = this.repository.read(file)
        if (!text.match(/^kind:.*/gm)?.some((line) => line.includes(kind) || line.includes('{{'))) continue
        for (const fields of templateDocuments(text)) {
          const written = fields.find((field) => isAt(field, ['metadata', 'name']))
          if (!written || !canPrint(valueAt(fields, 'kind'), kind) || !canPrint(written.value, name)) continue
          // A name that is all actions fits any object, so it needs another sign of the chart.
          if (!isKnownChart && canPrint(written.value, '')) continue
          const own = wordsOf(`${asWritten(written)} ${file.slice(joined(chart.folder, 'templates').length)}`)
          found.push({ chart, file, fields, likeness: new Set(own.filter((word) => words.has(word))).size })
        }
      }
    }
    const most = Math.max(...found.map(({ likeness }) => likeness))
    return found.filter(({ likeness }) => likeness === most)
  }

  private valuesTakenBy(field: TemplateField, chart: Chart, wanted: Wanted): Value[] {
    if (field.actions.length === 0) return []
    const names = wordsOf(`${wanted.object.name} ${wanted.container ?? ''}`)
    const isKey = (key: string, actual = ''): boolean =>
      key === actual || (key === '*' && wordsOf(actual).every((word) => names.includes(word)))
    const taken = this.withIncluded(field.actions, chart).flatMap(({ values }) => values)
    // An action above the field prints a map, in which the field has its last keys, or hands values to a helper.
    const lastKeys = wanted.path.slice(field.path.length).slice(-2)
    const mayBeRenamed = field.actions.some(({ includes }) => includes.length > 0) && isDistinctive(wanted)
    const isTaken = ({ path }: Value): boolean =>
      taken.some((start) => start.every((key, index) => isKey(key, path[index]))) &&
      (mayBeRenamed || startsWith(path.slice(-lastKeys.length), lastKeys))
    return holdingFault(this.valuesFor(chart, wanted).filter(isTaken), wanted, chart.appVersion)
  }

  private withIncluded(actions: Action[], { templates }: Chart): Action[] {
    if (actions.every(({ includes }) => includes.length === 0)) return actions
    const helpers = templates.filter((file) => nameOf(file).startsWith('_'))
    const defined = new Map(helpers.flatMap((file) => [...parseTemplate(this.repository.read(file)).defined]))
    const all = new Set(actions)
    for (const { includes } of all) includes.flatMap((name) => defined.get(name) ?? []).forEach((one) => all.add(one))
    return [...all]
  }

  /** The chart's own files and those outside any chart, and in another chart's what is under this one's name. */
  private valuesFor(chart: { name?: string; folder?: string }, wanted: Wanted): Value[] {
    const { name = '', tag = name } = imageOf(wanted) ?? {}
    const signs = wanted.path.includes('resources') ? [''] : name ? [nameOf(name), tag] : [wanted.value]
    return this.valuesFiles.flatMap(({ file, folder }) => {
      const text = this.repository.read(file)
      const isOwn = folder === undefined || folder === chart.folder
      if (!(isOwn || text.includes(`${chart.name}:`)) || !signs.some((sign) => text.includes(sign))) return []
      const [fields = []] = this.parsed.get(file) ?? documentsOf(text)
      this.parsed.set(file, [fields])
      if (valueAt(fields, 'apiVersion') && valueAt(fields, 'kind')) return []
      const nested = fields
        .filter(({ path }) => path[0] === chart.name)
        .map((one) => ({ ...one, path: one.path.slice(1) }))
      return [...(isOwn ? fields : []), ...nested].map((field) => ({ ...field, file }))
    })
  }

  /** The chart is somebody else's, so only a telling value under a telling key counts. */
  private inValuesOfOtherChart(wanted: Wanted): SourceLine[] {
    if (!isOfHelm(wanted) || !isDistinctive(wanted)) return []
    const isTelling = ({ path }: Value): boolean =>
      path.slice(-2).includes(wanted.path.at(-1) ?? '') || /secret|configmap|class|claim/i.test(path.at(-1) ?? '')
    const values = this.valuesFor({ name: chartNameOf(wanted) }, wanted).filter(isTelling)
    return holdingFault(values, wanted).map(({ file, line }) => ({ file, line }))
  }
}
