// A finding's field in plain manifests, and in kustomize's patches and images.
import type { SourceLine } from '../../model/job.ts'
import { isKustomization, Kustomizations, type Renaming, type Target } from './kustomize.ts'
import { isYaml, type Repository } from './repository.ts'
import { hasValue, imageOf, isImageNamed, type Wanted } from './wanted.ts'
import { documentsOf, type Field, isAt, valueAt } from './yaml-fields.ts'

const NAME = /\bname"?: *["']?([\w.-]+)/g
const MANAGED_BY = 'app.kubernetes.io/managed-by'

export function isOfHelm({ labels }: Wanted): boolean {
  return labels.includes(`${MANAGED_BY}=Helm`)
}

function isSameObject(document: Field[], renamings: Renaming[], wanted: Wanted): boolean {
  const { kind, name, namespace } = wanted.object
  const written = (...path: string[]): string | undefined => valueAt(document, 'metadata', ...path)
  const becomesIt = (renaming: Renaming): boolean =>
    `${renaming.prefix}${written('name')}${renaming.suffix}` === name &&
    (!namespace || (renaming.namespace ?? written('namespace') ?? namespace) === namespace)
  // Of what Helm installed, a manifest is the source only if Helm wrote it.
  const hasOtherSource = isOfHelm(wanted) && written('labels', MANAGED_BY) !== 'Helm'
  return valueAt(document, 'kind') === kind && !hasOtherSource && renamings.some(becomesIt)
}

function holding(fields: Field[], wanted: Wanted): Field[] {
  const isInContainer = ({ container }: Field): boolean => !wanted.container || container === wanted.container
  return fields.filter((field) => isAt(field, wanted.path) && isInContainer(field) && hasValue(wanted, field.value))
}

/** A JSON patch's value, which may be the field itself or a map around it. */
function patching(document: Field[], wanted: Wanted): Field[] {
  let target: string[] = []
  return document.filter(({ path: [key, ...inner], siblings, value }) => {
    if (inner.length === 0) target = (siblings.get('path') ?? '').split('/').filter((part) => !/^(?:\d*|-)$/.test(part))
    const path = [...target, ...inner].join('/').replaceAll('~1', '/')
    return key === 'value' && path === wanted.path.join('/') && hasValue(wanted, value)
  })
}

/** The name may be the one before a prefix. A pattern is not run, and fits any name. */
function mayBeFor({ kind, name = '' }: Target, { object }: Wanted): boolean {
  return (kind ?? object.kind) === object.kind && (/[^\w-]/.test(name) || object.name.includes(name))
}

function settingImage(fields: Field[], wanted: Wanted): Field[] {
  const { tag } = imageOf(wanted) ?? {}
  return fields.filter(({ path, siblings }) => {
    const newTag = siblings.get('digest') ?? siblings.get('newTag')
    if (!isImageNamed(wanted, siblings.get('newName') ?? siblings.get('name')) || (newTag ?? tag) !== tag) return false
    const isNameAtFault = siblings.has('newName') && (!newTag || wanted.isImageNameWrong)
    return path.join() === `images,${isNameAtFault ? 'newName' : siblings.has('digest') ? 'digest' : 'newTag'}`
  })
}

export class ManifestSearch {
  private readonly kustomizations: Kustomizations
  private readonly candidates = new Map<Wanted, string[]>()
  private readonly documents = new Map<string, Field[][]>()

  /** Parsing is slow, so one pass first picks the files that have the right words in them. */
  constructor(
    private readonly repository: Repository,
    all: Wanted[],
  ) {
    this.kustomizations = new Kustomizations(repository)
    for (const wanted of all) this.candidates.set(wanted, [])
    for (const file of repository.files) {
      if (!isYaml(file) || isKustomization(file)) continue
      const text = repository.read(file)
      const isPatch = this.kustomizations.isPatch(file) && /^[\s-]*op:/m.test(text)
      for (const wanted of all) {
        const { object, path, value } = wanted
        if (!text.includes(path.includes('resources') ? (path.at(-1) ?? '') : value)) continue
        const isNamed = (): boolean => [...text.matchAll(NAME)].some(([, name = '']) => object.name.includes(name))
        if (isPatch || (text.includes(object.kind) && isNamed())) this.candidates.get(wanted)?.push(file)
      }
    }
  }

  places(wanted: Wanted): SourceLine[] {
    const files = [...(this.candidates.get(wanted) ?? []), ...this.kustomizations.files]
    return files.flatMap((file) => this.fieldsIn(file, wanted).map(({ line }) => ({ file, line })))
  }

  private fieldsIn(file: string, wanted: Wanted): Field[] {
    const renamings = this.kustomizations.renamingsOf(file)
    const { name, namespace } = wanted.object
    // A patch need not name its objects, so the overlay too must fit this one.
    const canApply = renamings.some(
      (one) => name.startsWith(one.prefix) && name.endsWith(one.suffix) && (one.namespace ?? namespace) === namespace,
    )
    const mayPatch = this.kustomizations.isPatch(file) && canApply && !isOfHelm(wanted)
    const own = this.kustomizations.fieldsOf(file) ?? []
    const isTargeted = ({ line }: Field): boolean =>
      this.kustomizations.targetsOf(file, line).some((target) => mayBeFor(target, wanted))
    const found = this.documentsIn(file).flatMap((document) => [
      ...(isSameObject(document, renamings, wanted) ? holding(document, wanted) : []),
      ...(mayPatch ? patching(document, wanted).filter(isTargeted) : []),
    ])
    return mayPatch ? [...found, ...settingImage(own, wanted)] : found
  }

  /** A kustomization's documents are the patches that it holds as blocks of text. */
  private documentsIn(file: string): Field[][] {
    const known = this.documents.get(file)
    if (known) return known
    const text = this.repository.read(file)
    const startsBlock = ({ line }: Field): boolean => /[:-] \|[+-]?\s*$/.test(text.split('\n')[line - 1] ?? '')
    const blocks = this.kustomizations.fieldsOf(file)?.filter((one) => one.value?.includes('\n') && startsBlock(one))
    const documents = blocks?.flatMap(({ value = '', line }) => documentsOf(value, line)) ?? documentsOf(text)
    this.documents.set(file, documents)
    return documents
  }
}
