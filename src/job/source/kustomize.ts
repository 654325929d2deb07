// What the repository's kustomizations do to the objects of the files that they include.
import { folderOf, joined, nameOf, type Repository } from './repository.ts'
import { documentsOf, type Field, valueAt } from './yaml-fields.ts'

/** Kustomizations can include each other in a ring. */
const MAX_LAYERS = 6
const MAX_RENAMINGS = 200
const RESOURCES = /^(?:resources|bases|components)$/
const PATCHES = /^patches(?:StrategicMerge|Json6902)?(?:\.path)?$/

export interface Renaming {
  prefix: string
  suffix: string
  namespace?: string
}

const NO_RENAMING: Renaming = { prefix: '', suffix: '' }

/** The objects that a patch is for. `name` is a regular expression. */
export interface Target {
  kind?: string
  name?: string
}

export function isKustomization(file: string): boolean {
  return /^(?:kustomization\.ya?ml|Kustomization)$/.test(nameOf(file))
}

function add(lists: Map<string, string[]>, key: string, item: string): void {
  lists.set(key, [...(lists.get(key) ?? []), item])
}

/** A kustomization is known by its folder. */
export class Kustomizations {
  readonly files: string[]
  private readonly fields = new Map<string, Field[]>()
  private readonly resourcesOf = new Map<string, string[]>()
  private readonly includersOf = new Map<string, string[]>()
  private readonly appliersOf = new Map<string, string[]>()

  constructor(repository: Repository) {
    this.files = [...repository.files].filter(isKustomization)
    for (const file of this.files) {
      const folder = folderOf(file)
      const [fields = []] = documentsOf(repository.read(file))
      this.fields.set(folder, fields)
      add(this.appliersOf, file, folder)
      for (const { path, value } of fields.filter(({ value }) => value)) {
        const named = joined(folder, value ?? '')
        if (PATCHES.test(path.join('.'))) add(this.appliersOf, named, folder)
        if (!RESOURCES.test(path.join('.'))) continue
        add(this.resourcesOf, folder, named)
        add(this.includersOf, named, folder)
      }
    }
  }

  /** Nothing for any other file. */
  fieldsOf(file: string): Field[] | undefined {
    return isKustomization(file) ? this.fields.get(folderOf(file)) : undefined
  }

  isPatch(file: string): boolean {
    return this.appliersOf.has(file)
  }

  /** Those of a patch's file, or of the patch that a kustomization holds at this line. A merge patch may have none. */
  targetsOf(file: string, line: number): Target[] {
    const isInline = isKustomization(file)
    return (this.appliersOf.get(file) ?? []).flatMap((folder) => {
      const fields = this.fields.get(folder) ?? []
      const inPatches = fields.filter(({ path }) => path[0]?.startsWith('patches'))
      const own = isInline
        ? [inPatches.findLast((field) => field.line < line)]
        : inPatches.filter(({ value = '' }) => joined(folder, value) === file)
      return own.flatMap<Target>((patch) => {
        // The fields of one list item share their `siblings`, and a target's own fields follow it.
        const at = fields.findIndex(({ path, siblings }) => path[1] === 'target' && siblings === patch?.siblings)
        return at < 0 ? [] : Object.fromEntries(fields[at + 1]?.siblings ?? [])
      })
    })
  }

  /** The files and addresses of the objects that a patch or a kustomization can change. */
  resourcesUnder(file: string): string[] {
    const isComponent = (folder: string): boolean => valueAt(this.fields.get(folder) ?? [], 'kind') === 'Component'
    const reached = new Set(this.appliersOf.get(file))
    for (const path of reached) if (isComponent(path)) this.includersOf.get(path)?.forEach((one) => reached.add(one))
    for (const path of reached) this.resourcesOf.get(path)?.forEach((one) => reached.add(one))
    return [...reached].filter((path) => !this.fields.has(path))
  }

  /** One for each way to build the file. A patch may name an object as it was before its base renamed it. */
  renamingsOf(file: string): Renaming[] {
    const appliers = this.appliersOf.get(file)
    if (!appliers) return this.above(file, NO_RENAMING)
    return appliers.flatMap((folder) => this.below(folder).flatMap((renaming) => this.above(folder, renaming)))
  }

  /** `inner`, and what each overlay above `path` makes of it. */
  private above(path: string, inner: Renaming, layer = 0): Renaming[] {
    const outer = layer < MAX_LAYERS ? (this.includersOf.get(path) ?? []) : []
    const further = outer.flatMap((folder) => this.above(folder, this.applied(folder, inner), layer + 1))
    return [inner, ...further].slice(0, MAX_RENAMINGS)
  }

  /** What the kustomization makes of its own objects' names, and of those in its bases. */
  private below(folder: string, layer = 0): Renaming[] {
    const bases = layer < MAX_LAYERS ? (this.resourcesOf.get(folder) ?? []).filter((one) => this.fields.has(one)) : []
    const inner = [NO_RENAMING, ...bases.flatMap((base) => this.below(base, layer + 1))]
    return inner.slice(0, MAX_RENAMINGS).map((renaming) => this.applied(folder, renaming))
  }

  private applied(folder: string, inner: Renaming): Renaming {
    const fields = this.fields.get(folder) ?? []
    return {
      prefix: (valueAt(fields, 'namePrefix') ?? '') + inner.prefix,
      suffix: inner.suffix + (valueAt(fields, 'nameSuffix') ?? ''),
      namespace: valueAt(fields, 'namespace') ?? inner.namespace,
    }
  }
}
