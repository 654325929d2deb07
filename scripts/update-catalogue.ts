// Adds to the catalogue what kind has published since: new releases, and images added to older notes.
// Prints what it did as a Markdown list. A value that is already there is never replaced.
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import type { Catalogue } from '../src/model/catalogue.ts'
import { parseImageReference } from '../src/model/image-reference.ts'
import { askGitHub, releaseFrom, RELEASES_URL } from '../src/plan/releases/github.ts'
import type { Release } from '../src/model/plan.ts'
import { atLeast, newestFirst } from '../src/model/versions.ts'
import { messageOf } from '../src/base/log.ts'
import { Timeline } from '../src/base/timeline.ts'
import { downloadChecksum, downloadText, statusBehind } from '../src/fetch/download.ts'
import { KIND_DOWNLOAD_URL, KIND_PLATFORMS, kindUrls, KUBECTL_DOWNLOAD_URL, kubectlUrls } from '../src/fetch/urls.ts'

const { values: options } = parseArgs({
  options: {
    file: { type: 'string', default: fileURLToPath(new URL('../src/model/catalogue.json', import.meta.url)) },
    'releases-url': { type: 'string', default: RELEASES_URL },
    'source-url': { type: 'string', default: 'https://raw.githubusercontent.com/kubernetes-sigs/kind' },
    'kind-url': { type: 'string', default: KIND_DOWNLOAD_URL },
    'kubectl-url': { type: 'string', default: KUBECTL_DOWNLOAD_URL },
  },
})
const catalogue = JSON.parse(readFileSync(options.file, 'utf8')) as Catalogue
const report: string[] = []
const log = { info: console.error, warn: console.error, error: console.error }
const context = { log, signal: new AbortController().signal, env: process.env, timeline: new Timeline() }

function sortedByVersion<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(newestFirst(Object.keys(record)).map((version) => [version, record[version] as T]))
}

function unlessMissing(error: unknown): undefined {
  if (statusBehind(error) !== 404) throw error
  return undefined
}

function publishedReleases(): Promise<Release[]> {
  const oldest = catalogue.releases.at(-1)?.version ?? 'v0.0.0'
  const parse = (json: unknown): Release[] | undefined => {
    if (!Array.isArray(json)) return undefined
    return (json as { draft?: boolean; prerelease?: boolean }[])
      .filter(({ draft, prerelease }) => !draft && !prerelease)
      .flatMap((entry) => releaseFrom(entry) ?? [])
      .filter(({ version }) => !version.includes('-') && atLeast(version, oldest))
  }
  return askGitHub(context, `${options['releases-url']}?per_page=100`, parse, { token: process.env.GITHUB_TOKEN })
}

async function checksums(urlFor: (platform: string) => string): Promise<Record<string, string>> {
  const sums: Record<string, string> = {}
  for (const platform of KIND_PLATFORMS) {
    const sum = await downloadChecksum(context, urlFor(platform), {}).catch(unlessMissing)
    if (sum) sums[platform] = sum
  }
  return sums
}

/** The `Image` constant of a Go file at a release's tag. */
async function imageInSource(version: string, file: string): Promise<string | undefined> {
  const read = (source: string): string | undefined => /^const Image = "(.+)"$/m.exec(source)?.[1]
  const image = await downloadText(context, `${options['source-url']}/${version}/${file}`, read).catch(unlessMissing)
  if (image && parseImageReference(image)) return image
  report.push(`Check by hand: ${file} of kind ${version} names no image.`)
  return undefined
}

async function addRelease({ version, images, defaultKubernetes }: Release): Promise<void> {
  const binaries = await checksums((platform) => kindUrls(options['kind-url'], version, platform).checksumUrl)
  if (!defaultKubernetes || Object.keys(binaries).length < KIND_PLATFORMS.length) {
    report.push(`Skipped kind ${version}: its images or checksums are not all published yet.`)
    return
  }
  // The notes have named the wrong default before. The source cannot.
  const compiledIn = parseImageReference((await imageInSource(version, 'pkg/apis/config/defaults/image.go')) ?? '')
  const listed = Object.keys(images).find((kubernetes) => images[kubernetes] === compiledIn?.digest)
  if (compiledIn && !listed) report.push(`Check by hand: the notes of kind ${version} do not list its default image.`)
  const loadBalancerImage = await imageInSource(version, 'pkg/cluster/internal/loadbalancer/const.go')
  catalogue.releases.push({
    version,
    defaultKubernetes: listed ?? defaultKubernetes,
    loadBalancerImage,
    images,
    binaries,
  })
  report.push(`Added kind ${version}, with Kubernetes ${Object.keys(images).join(', ')}.`)
  for (const kubernetes of Object.keys(images)) await addKubectl(kubernetes)
}

async function addImages(known: Release, { version, images }: Release): Promise<void> {
  for (const [kubernetes, digest] of Object.entries(images)) {
    if (known.images[kubernetes] === undefined) {
      known.images = sortedByVersion({ ...known.images, [kubernetes]: digest })
      report.push(`Added Kubernetes ${kubernetes} to kind ${version}.`)
      await addKubectl(kubernetes)
    } else if (known.images[kubernetes] !== digest) {
      report.push(
        `Check by hand: the notes of kind ${version} now give ${digest} for ${kubernetes}. Kept the old digest.`,
      )
    }
  }
}

async function addKubectl(version: string): Promise<void> {
  const sums = await checksums((platform) => kubectlUrls(options['kubectl-url'], version, platform).checksumUrl)
  if (Object.keys(sums).length > 0) catalogue.kubectl[version] = { ...sums, ...catalogue.kubectl[version] }
}

try {
  for (const release of await publishedReleases()) {
    const known = catalogue.releases.find(({ version }) => version === release.version)
    await (known ? addImages(known, release) : addRelease(release))
  }
  const byVersion = Object.fromEntries(catalogue.releases.map((release) => [release.version, release]))
  const updated = {
    ...catalogue,
    releases: Object.values(sortedByVersion(byVersion)),
    kubectl: sortedByVersion(catalogue.kubectl),
  }
  writeFileSync(options.file, `${JSON.stringify(updated, null, 2)}\n`)
  console.log(report.map((line) => `- ${line}`).join('\n') || 'The catalogue is up to date.')
} catch (error) {
  console.error(`The catalogue was left as it is. ${messageOf(error)}`)
  process.exitCode = 1
}
