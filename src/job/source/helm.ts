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
import { type Chart, chartsIn } from './helm-charts.ts'
import { type Value, ValuesFiles } from './helm-values.ts'
import { best, isYaml, joined, nameOf, type Repository } from './repository.ts'
import {
  chartNameOf,
  hasValue,
  imageOf,
  isDistinctive,
  isImageNamed,
  isOfHelm,
  isWrongEverywhere,
  type Wanted,
} from './wanted.ts'
import { type Field, isAt, startsWith } from './yaml-fields.ts'

interface Template {
  chart: Chart
  file: string
  fields: TemplateField[]
  /** How many words of the object's name are in the template's own. */
  likeness: number
}

function wordsOf(text: string): string[] {
  return text.split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase())
}

function sharedWords(one: string, other: string): number {
  const words = wordsOf(other)
  return new Set(wordsOf(one).filter((word) => words.includes(word))).size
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
  private readonly values: ValuesFiles
  private readonly parsedTemplates = new Map<string, TemplateField[][]>()

  /** `installed` has the names of the cluster's charts. */
  constructor(
    private readonly repository: Repository,
    installed: string[],
  ) {
    this.charts = chartsIn(repository)
    this.values = new ValuesFiles(repository, this.charts, installed)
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
    // An action can print any value, so it counts only for an object that is known to come from a chart.
    const isOfChart = isOfHelm(wanted) || chartNameOf(wanted) !== undefined
    const printing = lines.filter(({ field }) => isOfChart && canPrint(field.value, wanted.value))
    if (values.length > 0) return values.map(({ file, line }) => ({ file, line }))
    return (literal.length > 0 ? literal : printing)
      .filter(({ file }, index, all) => !isWrongEverywhere(wanted) || all[index - 1]?.file !== file)
      .map(({ file, field }) => ({ file, line: field.line }))
  }

  /** The templates that can make the object, and whose names are most like its own. */
  private templatesOf(wanted: Wanted): Template[] {
    const chartName = chartNameOf(wanted)
    const charts = this.charts.filter(({ name }) => !chartName || name === chartName)
    const templates = charts.flatMap((chart) =>
      chart.templates.filter(isYaml).flatMap((file) => this.templatesIn(chart, file, wanted)),
    )
    return best(templates, ({ likeness }) => likeness)
  }

  private templatesIn(chart: Chart, file: string, wanted: Wanted): Template[] {
    const { kind, name } = wanted.object
    const text = this.repository.read(file)
    if (!text.match(/^kind:.*/gm)?.some((line) => line.includes(kind) || line.includes('{{'))) return []
    const documents = this.parsedTemplates.get(file) ?? templateDocuments(text)
    this.parsedTemplates.set(file, documents)
    return documents.flatMap((fields) => {
      const printing = (path: string[], value: string): TemplateField | undefined =>
        fields.find((field) => isAt(field, path) && canPrint(field.value, value))
      const written = printing(['kind'], kind) && printing(['metadata', 'name'], name)
      if (!written) return []
      // A name that is all actions fits any object, so it needs another sign of the chart.
      const isKnown =
        !canPrint(written.value, '') ||
        chartNameOf(wanted) !== undefined ||
        name.includes(chart.name) ||
        this.valuesTakenBy(written, chart, { ...wanted, path: written.path, value: name }).length > 0
      const own = `${asWritten(written)} ${file.slice(joined(chart.folder, 'templates').length)}`
      return isKnown ? { chart, file, fields, likeness: sharedWords(own, name) } : []
    })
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
    const holding = holdingFault(this.values.of(chart, wanted).filter(isTaken), wanted, chart.appVersion)
    // A helper that prints a whole pod takes both probes' values, for example.
    return best(holding, ({ path }) => sharedWords(path.join(), wanted.path.join()))
  }

  private withIncluded(actions: Action[], { templates }: Chart): Action[] {
    if (actions.every(({ includes }) => includes.length === 0)) return actions
    const helpers = templates.filter((file) => nameOf(file).startsWith('_'))
    const defined = new Map(helpers.flatMap((file) => [...parseTemplate(this.repository.read(file)).defined]))
    const all = new Set(actions)
    for (const { includes } of all) includes.flatMap((name) => defined.get(name) ?? []).forEach((one) => all.add(one))
    return [...all]
  }

  /** The chart is somebody else's, so only a telling value under a telling key counts. */
  private inValuesOfOtherChart(wanted: Wanted): SourceLine[] {
    if (!isOfHelm(wanted) || !isDistinctive(wanted)) return []
    const isTelling = ({ path }: Value): boolean =>
      path.slice(-2).includes(wanted.path.at(-1) ?? '') || /secret|configmap|class|claim/i.test(path.at(-1) ?? '')
    const values = this.values.ofOtherChart(wanted).filter(isTelling)
    // Many images have a tag such as `latest`, so the file must name the image or its chart too.
    const image = imageOf(wanted)
    const names = image ? [nameOf(image.name), chartNameOf(wanted) ?? image.name] : ['']
    const isAboutIt = ({ file }: Value): boolean =>
      names.some((name) => (file + this.repository.read(file)).includes(name))
    return holdingFault(values, wanted)
      .filter(isAboutIt)
      .map(({ file, line }) => ({ file, line }))
  }
}
