// A finding's field in plain manifests, and in kustomize's patches and images.
import type { SourceLine } from '../../model/job.ts'
import { isKustomization, Kustomizations, type Renaming, type Target } from './kustomize.ts'
import { isYaml, type Repository } from './repository.ts'
import { hasValue, imageOf, isImageNamed, isOfHelm, isWrongEverywhere, MANAGED_BY, type Wanted } from './wanted.ts'
import { documentsOf, type Field, isAt, valueAt } from './yaml-fields.ts'

const NAME = /\bname"?: *["']?([\w.-]+)/g
/** kuttl and chainsaw compare the cluster with such a file, and do not apply it. */
const EXPECTATION = /\basserts?\b[^/]*$|\berrors?\.ya?ml$/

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
  // A Service's `port` is its `targetPort` too, unless that is given.
  const isDefault = (field: Field): boolean =>
    wanted.path.at(-1) === 'targetPort' &&
    isAt(field, wanted.path.with(-1, 'port')) &&
    !field.siblings.has('targetPort')
  return fields
    .filter(
      (field) =>
        (isAt(field, wanted.path) || isDefault(field)) && isInContainer(field) && hasValue(wanted, field.value),
    )
    .slice(0, isWrongEverywhere(wanted) ? 1 : undefined)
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

/** The name may be any from the `written` one to the last, with every prefix. A pattern is not run, and fits any. */
function mayBeFor({ kind, name }: Target, { object }: Wanted, written: string): boolean {
  const hasName = !name || /[^\w-]/.test(name) || (object.name.includes(name) && name.includes(written))
  return (kind ?? object.kind) === object.kind && hasName
}

function settingReplicas(fields: Field[], { path, value }: Wanted): Field[] {
  return fields.filter(
    (field) => path.at(-1) === 'replicas' && isAt(field, ['replicas', 'count']) && field.value === value,
  )
}

function settingImage(fields: Field[], wanted: Wanted): Field[] {
  const { tag } = imageOf(wanted) ?? {}
  return fields.filter(({ path, siblings }) => {
    const newTag = siblings.get('digest') ?? siblings.get('newTag')
    if (!isImageNamed(wanted, siblings.get('newName') ?? siblings.get('name')) || (newTag ?? tag) !== tag) return false
    // A tag that the overlay leaves as it is may be the fault, and is in the base.
    const isNameAtFault = siblings.has('newName') && (!tag || wanted.isImageNameWrong)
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
      if (!isYaml(file) || isKustomization(file) || EXPECTATION.test(file)) continue
      const text = repository.read(file)
      const isPatch = this.kustomizations.isPatch(file)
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
    const named = this.documentsIn(file).filter((document) => isSameObject(document, renamings, wanted))
    const { name, namespace } = wanted.object
    // A patch need not name its objects, so the overlay too must fit this one.
    const canApply = renamings.some(
      (one) => name.startsWith(one.prefix) && name.endsWith(one.suffix) && (one.namespace ?? namespace) === namespace,
    )
    const mayPatch = this.kustomizations.isPatch(file) && canApply && !isOfHelm(wanted)
    return [...named.flatMap((document) => holding(document, wanted)), ...(mayPatch ? this.overlaid(file, wanted) : [])]
  }

  /** What a patch with a target, or a kustomization's own setting, does to the object. */
  private overlaid(file: string, wanted: Wanted): Field[] {
    const own = this.kustomizations.fieldsOf(file) ?? []
    const patches = this.documentsIn(file).flatMap((one) => [...holding(one, wanted), ...patching(one, wanted)])
    const aimed = [
      ...patches.map((field) => ({ field, targets: this.kustomizations.targetsOf(file, field.line) })),
      ...settingReplicas(own, wanted).map((field) => ({ field, targets: [{ name: field.siblings.get('name') }] })),
      ...settingImage(own, wanted).map((field) => ({ field, targets: [{}] })),
    ]
    const names = aimed.length > 0 ? this.namesUnder(file, wanted) : []
    const isForIt = (target: Target): boolean => names.some((name) => mayBeFor(target, wanted, name))
    return aimed.filter(({ targets }) => targets.some(isForIt)).map(({ field }) => field)
  }

  /** The object's name in each resource of the overlay that makes it. It is empty for one that is not tracked. */
  private namesUnder(file: string, wanted: Wanted): string[] {
    return this.kustomizations.resourcesUnder(file).flatMap((resource) => {
      if (!this.repository.files.has(resource)) return ''
      const renamings = this.kustomizations.renamingsOf(resource)
      return this.documentsIn(resource)
        .filter((document) => isSameObject(document, renamings, wanted))
        .map((document) => valueAt(document, 'metadata', 'name') ?? '')
    })
  }

  /** A kustomization's documents are the patches that it holds as blocks of text. */
  private documentsIn(file: string): Field[][] {
    const known = this.documents.get(file)
    if (known) return known
    const text = this.repository.read(file)
    const startsBlock = ({ line }: Field): boolean =>
      /[:-] \|[+-]?\s*(?:#.*\s*)?$/.test(text.split('\n')[line - 1] ?? '')
    const blocks = this.kustomizations.fieldsOf(file)?.filter((one) => one.value?.includes('\n') && startsBlock(one))
    const documents = blocks?.flatMap(({ value = '', line }) => documentsOf(value, line)) ?? documentsOf(text)
    this.documents.set(file, documents)
    return documents
  }
}
