// Where in the repository the findings are.
import type { ClusterState } from '../../model/cluster-state.ts'
import type { ManifestField, WordedFinding } from '../../model/finding.ts'
import type { SourceLine } from '../../model/job.ts'
import { CodeSearch } from './code.ts'
import { HelmSearch } from './helm.ts'
import { ManifestSearch } from './manifests.ts'
import type { Repository } from './repository.ts'
import { chartNameOf, imageOf, isOfHelm, type Wanted } from './wanted.ts'

/** What registries and containerd say of a name that they do not know. Of a tag they say "not found". */
const UNKNOWN_NAME = /repository does not exist|name unknown|no such host/i

function wantedFor(field: ManifestField, state: ClusterState): Wanted {
  const { kind, namespace, name } = field.object
  const object = [...state.objects, ...state.pods].find(
    (one) => one.kind === kind && one.namespace === namespace && one.name === name,
  )
  const wanted = { ...field, labels: object?.labels ?? [] }
  const image = imageOf(wanted)
  const isLoaded = state.containers.some(({ images }) => images?.some((one) => one.startsWith(`${image?.name}:`)))
  const said = state.events.filter(({ message }) => image && message.includes(field.value))
  return { ...wanted, isImageNameWrong: !isLoaded && said.some(({ message }) => UNKNOWN_NAME.test(message)) }
}

function withoutRepeats(places: SourceLine[]): SourceLine[] {
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()]
}

/** Every place that fits each finding. Stack traces come first, since they take the least time. */
export function* placesOf(
  findings: WordedFinding[],
  state: ClusterState,
  repository: Repository,
): Generator<[WordedFinding, SourceLine[]]> {
  const rest = new Map<WordedFinding, Wanted>()
  let code: CodeSearch | undefined
  for (const finding of findings) {
    const { stackTrace, lastLines, field } = finding
    if (field) rest.set(finding, wantedFor(field, state))
    else if (stackTrace) yield [finding, (code ??= new CodeSearch(repository)).crash(stackTrace, lastLines)]
  }
  if (rest.size === 0) return
  const manifests = new ManifestSearch(repository, [...rest.values()])
  const installed = state.objects.flatMap(({ labels = [] }) => chartNameOf({ labels }) ?? [])
  let charts: HelmSearch | undefined
  for (const [finding, wanted] of rest) {
    const plain = manifests.places(wanted)
    const needsCharts = plain.length === 0 || isOfHelm(wanted)
    const inCharts = needsCharts ? (charts ??= new HelmSearch(repository, installed)).places(wanted) : []
    // A manifest that a chart rendered is only a copy.
    yield [finding, withoutRepeats(inCharts.length > 0 ? inCharts : plain)]
  }
}
