// The repository's Helm charts.
import { folderOf, nameOf, type Repository } from './repository.ts'
import { documentsOf, isAt, valueAt } from './yaml-fields.ts'

export interface Chart {
  folder: string
  name: string
  appVersion?: string
  templates: string[]
  dependencies: { name?: string; alias?: string }[]
}

function chartOf(repository: Repository, file: string): Chart {
  const [fields = []] = documentsOf(repository.read(file))
  return {
    folder: folderOf(file),
    name: valueAt(fields, 'name') ?? '',
    appVersion: valueAt(fields, 'appVersion'),
    templates: [],
    dependencies: fields
      .filter((field) => isAt(field, ['dependencies', 'name']))
      .map(({ value, siblings }) => ({ name: value, alias: siblings.get('alias') })),
  }
}

/** A chart is listed again under each alias, since Helm then gives it that name. */
export function chartsIn(repository: Repository): Chart[] {
  const charts = [...repository.files]
    .filter((file) => nameOf(file) === 'Chart.yaml')
    .map((file) => chartOf(repository, file))
  const byFolder = new Map(charts.map((chart) => [chart.folder, chart]))
  for (const file of repository.files) {
    const at = `/${file}`.lastIndexOf('/templates/')
    if (at >= 0) byFolder.get(file.slice(0, Math.max(0, at - 1)))?.templates.push(file)
  }
  const aliased = charts
    .flatMap(({ dependencies }) => dependencies)
    .flatMap(({ name, alias }) =>
      alias ? charts.filter((chart) => chart.name === name).map((chart) => ({ ...chart, name: alias })) : [],
    )
  return [...charts, ...aliased]
}

export function isParent({ folder, dependencies }: Chart, child: Chart): boolean {
  return (
    (folderOf(folderOf(child.folder)) === folder && nameOf(folderOf(child.folder)) === 'charts') ||
    dependencies.some(({ name, alias = name }) => alias === child.name)
  )
}
