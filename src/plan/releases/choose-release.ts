import { failure } from '../../diagnosis/failure.ts'
import type { Context } from '../../base/context.ts'
import { messageOf } from '../../base/log.ts'
import { statusBehind } from '../../fetch/download.ts'
import { catalogue, cataloguedRelease, newestRelease, oldestRelease } from '../../model/catalogue.ts'
import type { Objections } from '../objections.ts'
import type { Release, Settings } from '../../model/plan.ts'
import { atLeast, isExact, minorOf } from '../../model/versions.ts'
import { whyCannotBoot } from '../../model/compatibility.ts'
import { askGitHub, releaseFrom, RELEASES_URL } from './github.ts'
import { describeImage, highestImage } from './node-image.ts'

/**
 * How much a run depends on the notes of a release that is not in the catalogue. Without `useful` notes it makes a
 * worse choice, and warns. `optional` ones serve only a diagnosis and the `kubernetes_versions` output.
 */
export type NotesNeed = 'required' | 'useful' | 'optional' | 'none'

const ONE_QUICK_TRY = { attempts: 1, attemptMs: 3000 }

export interface ReleaseRequest {
  context: Context
  settings: Settings
  /** The images that the user named. */
  images: string[]
  notes: NotesNeed
  objections: Objections
}

export async function chooseRelease(request: ReleaseRequest): Promise<Release> {
  const { version } = request.settings
  if (version === undefined) return defaultRelease(request)
  if (version === 'latest') return latestRelease(request)
  return cataloguedRelease(version) ?? uncataloguedRelease(version, request)
}

/** The newest release with an image for this version or range. An unlisted patch goes by its minor. */
export function newestReleaseWith(request: string): Release | undefined {
  const find = (range: string): Release | undefined =>
    catalogue.releases.find((release) => highestImage(release, range))
  return find(request) ?? (isExact(request) ? find(minorOf(request)) : undefined)
}

function defaultRelease({ settings, images, objections }: ReleaseRequest): Release {
  const preferred = (settings.kubernetesVersion && newestReleaseWith(settings.kubernetesVersion)) || newestRelease
  const unbootable = images
    .map((image) => describeImage(image, preferred).kubernetesVersion)
    .find((version) => version && whyCannotBoot(preferred.version, version))
  const able = unbootable && newestReleaseWith(unbootable)
  if (!able || settings.installOnly) return preferred
  objections.warn(
    `Using kind ${able.version}, as ${preferred.version} cannot boot Kubernetes ${unbootable}. Set "version: ${able.version}" to confirm it.`,
  )
  return able
}

async function latestRelease({ context, settings, objections }: ReleaseRequest): Promise<Release> {
  try {
    const url = `${settings.releasesUrl ?? RELEASES_URL}/latest`
    const release = await askGitHub(context, url, releaseFrom, { token: settings.token })
    return cataloguedRelease(release.version) ?? release
  } catch (error) {
    context.signal.throwIfAborted()
    objections.warn(
      `Using kind ${newestRelease.version}, the newest that this action knows, as the latest release could not be looked up. ${messageOf(error)}`,
    )
    return newestRelease
  }
}

async function uncataloguedRelease(version: string, request: ReleaseRequest): Promise<Release> {
  const { context, settings, notes, objections } = request
  const withoutNotes: Release = { version, images: {}, binaries: {} }
  const isTooOld = !atLeast(version, oldestRelease.version)
  const unknown = (reason: string): Error =>
    failure(
      'input-invalid',
      `version: "${version}" ${reason}. Accepted: a kind release from ${oldestRelease.version} on, such as ${newestRelease.version}, or latest.`,
    )
  if (isTooOld && !settings.installOnly) throw unknown('is too old')
  if (isTooOld || notes === 'none') return withoutNotes
  try {
    const url = `${settings.releasesUrl ?? RELEASES_URL}/tags/${version}`
    const fix = 'Check that the runner can reach api.github.com, or set node_image to an image with its digest.'
    const options = { token: settings.token, fix, ...(notes === 'optional' && ONE_QUICK_TRY) }
    return { ...(await askGitHub(context, url, (json) => releaseFrom(json, version), options)), version }
  } catch (error) {
    context.signal.throwIfAborted()
    if (notes === 'required') {
      throw statusBehind(error) === 404 ? unknown('is not a release of kind on GitHub') : error
    }
    if (notes === 'useful')
      objections.warn(`Going on without the release notes of kind ${version}. ${messageOf(error)}`)
    return withoutNotes
  }
}
