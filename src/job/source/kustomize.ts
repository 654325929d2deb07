// What the repository's kustomizations do to the objects of the files that they include.
import { folderOf, joined, nameOf, type Repository } from './repository.ts'
import { documentsOf, type Field, valueAt } from './yaml-fields.ts'

const MAX_LAYERS = 8
const MAX_RENAMINGS = 1000
const INCLUDING = /^(?:resources|bases|components|patchesStrategicMerge|patches(?:Json6902)?(?:\.path)?)$/

export interface Renaming {
  prefix: string
  suffix: string
  namespace?: string
}

export function isKustomization(file: string): boolean {
  return /^(?:kustomization\.ya?ml|Kustomization)$/.test(nameOf(file))
}

export class Kustomizations {
  readonly fields = new Map<string, Field[]>()
  /** The kustomizations that include a file or a folder. */
  private readonly includers = new Map<string, string[]>()

  constructor(repository: Repository) {
    for (const file of [...repository.files].filter(isKustomization)) {
      const [fields = []] = documentsOf(repository.read(file))
      this.fields.set(file, fields)
      for (const { path, value } of fields) {
        if (!value || !INCLUDING.test(path.join('.'))) continue
        const included = joined(folderOf(file), value)
        this.includers.set(included, [...(this.includers.get(included) ?? []), file])
      }
    }
  }

  isIncluded(file: string): boolean {
    return this.includers.has(file)
  }

  /** One for each way to build the file: by itself, and through each overlay above it. */
  renamingsOf(file: string): Renaming[] {
    const own = isKustomization(file) ? [file] : (this.includers.get(file) ?? [])
    const found: Renaming[] = isKustomization(file) ? [] : [{ prefix: '', suffix: '' }]
    const climb = (kustomization: string, inner: Renaming, layer: number): void => {
      if (layer > MAX_LAYERS || found.length > MAX_RENAMINGS) return
      const fields = this.fields.get(kustomization) ?? []
      const renaming = {
        prefix: (valueAt(fields, 'namePrefix') ?? '') + inner.prefix,
        suffix: inner.suffix + (valueAt(fields, 'nameSuffix') ?? ''),
        namespace: valueAt(fields, 'namespace') ?? inner.namespace,
      }
      found.push(renaming)
      for (const outer of this.includers.get(folderOf(kustomization)) ?? []) climb(outer, renaming, layer + 1)
    }
    for (const kustomization of own) climb(kustomization, { prefix: '', suffix: '' }, 0)
    return found
  }
}
