import { MARKER } from '../../logs/markers.ts'
import type { KindRun } from '../kind-run.ts'
import {
  BARE_LOAD_ERRORS,
  CHECKSUM_ERRORS,
  DOWNLOAD_ERRORS,
  LOAD_ERRORS,
  MISSING_CONTENT,
  SAVED_ERROR_PAGE,
} from '../other-steps.ts'
import type { Cause } from './cause.ts'

const IN_DOWNLOAD = { from: ['kind'], during: (run: KindRun) => run.stage === 'download' } as const
const IN_LOAD = { from: ['kind'], during: (run: KindRun) => run.stage === 'addons' } as const

const LOAD_ONE_PLATFORM =
  'Load the image with `kind-setup load`, which takes the one platform that is there. Or run `docker save --platform linux/amd64` (or `arm64`) and `kind load image-archive`, or let the nodes pull the image.'

/** Found by the action's own checks. Nothing in a node's logs can say more about them. The signals are for other jobs' logs. */
export const ACTION_CAUSES = {
  'input-invalid': {
    title: 'An input is not valid',
    about: 'An input has a value that the action does not accept, or two inputs contradict each other.',
    fix: "Correct the inputs named, in the step's `with:` block.",
    retryable: false,
  },
  'platform-unsupported': {
    title: 'This runner cannot run a kind cluster',
    about: 'A cluster needs Linux on amd64 or arm64. On macOS and Windows the action can only install the tools.',
    fix: 'Use a Linux runner such as `ubuntu-latest`, or set `install_only: true`.',
    retryable: false,
  },
  'download-failed': {
    title: 'A download failed',
    about: 'A tool, its checksum or the notes of a release could not be fetched, even after retries.',
    fix: 'Check that the version exists and that the runner can reach the URL. `kind_download_url` and `kubectl_download_url` can point to a mirror.',
    plainFix:
      'Check that the version exists and that the machine can reach the URL, and let the download try again: `curl --fail --retry 5 --retry-all-errors`.',
    retryable: false,
    signals: [
      {
        phrases: SAVED_ERROR_PAGE,
        ...IN_DOWNLOAD,
        subject: /(kind|kubectl): line/,
        likely: true,
        says: 'the file saved as {} is no program, but probably the error page of a download that failed',
      },
      { phrases: DOWNLOAD_ERRORS, ...IN_DOWNLOAD, likely: true },
    ],
  },
  'checksum-mismatch': {
    title: 'A download has the wrong checksum',
    about: 'The file is not the one that was published, so it was neither cached nor run.',
    fix: 'Check `kind_sha256` and `kubectl_sha256` against the version and CPU, and that no mirror or proxy answers with another file.',
    plainFix:
      'Check that the checksum belongs to this version and CPU, and download with `curl --fail`, so that no error page is saved in place of the file.',
    retryable: false,
    signals: [{ phrases: CHECKSUM_ERRORS, ...IN_DOWNLOAD }],
  },
  'engine-unresponsive': {
    title: 'The container engine stopped answering',
    about: 'A Docker or Podman command did not finish within its deadline.',
    fix: "Look at the engine's own log (`journalctl -u docker`) and at the load on the runner, and restart the engine.",
    retryable: true,
  },
  'api-unreachable': {
    title: 'The job cannot reach the API server',
    about:
      'The cluster runs, but its address leads nowhere from the job. That happens when the job and the engine do not share a network.',
    fix: 'Run the job on the same machine as the engine, or set `networking.apiServerAddress` to an address of that machine which the job can reach.',
    retryable: false,
  },
  'registry-failed': {
    title: 'The local registry did not start',
    about: 'The registry container could not be started, or not be joined to the cluster.',
    fix: 'Check `registry_image`, and that `registry_name` and `registry_port` are free.',
    retryable: false,
  },
  'image-load-failed': {
    title: 'An image could not be loaded',
    about:
      'An entry of `load_images`, `kind-setup load` or `kind load` could not be found, pulled or imported into a node. The cluster itself came up.',
    fix: "Build or pull the image before this step, for the nodes' architecture, and check its name or path.",
    retryable: false,
    signals: [
      {
        phrases: MISSING_CONTENT,
        ...IN_LOAD,
        says: "`kind load` imports every platform of a multi-platform image, but Docker's containerd image store, the default from Docker 29, holds only one",
        fix: LOAD_ONE_PLATFORM,
      },
      {
        phrases: ['" not present locally'],
        ...IN_LOAD,
        subject: /"([^"]{1,300})" not present/,
        says: '`kind load` did not find the image {} in the engine',
        fix: 'Build or pull the image first, under exactly that name. `docker buildx build` keeps it only with `--load`.',
      },
      {
        phrases: ['no nodes found for cluster'],
        ...IN_LOAD,
        subject: /cluster "([^"]{1,100})"/,
        says: '`kind load` found no cluster named {}',
        fix: "Pass the cluster's name with `--name`. `kind get clusters` lists the names.",
      },
      {
        phrases: ['ctr: unrecognized image format', 'ctr: archive/tar: invalid tar header'],
        ...IN_LOAD,
        says: 'the file given to `kind load` is no image archive',
        fix: 'Make the archive with `docker save` or `docker buildx build --output type=docker,dest=FILE`. `docker export` and `type=tar` write only the files.',
      },
      {
        phrases: ['ERROR: failed to load image', 'failed to load image: command'],
        ...IN_LOAD,
        says: '`kind load` could not import an image into a node',
        fix: `Most often the image has several platforms, and Docker's containerd image store, the default from Docker 29, holds only one. ${LOAD_ONE_PLATFORM}`,
      },
      { phrases: [...LOAD_ERRORS, ...BARE_LOAD_ERRORS], ...IN_LOAD },
    ],
  },
  'cloud-provider-failed': {
    title: 'cloud-provider-kind did not start',
    about: 'The process that serves LoadBalancer services exited.',
    fix: 'Read its log in the artifact, or turn `cloud_provider` off.',
    retryable: false,
  },
  cancelled: {
    title: 'The step was cancelled',
    about: 'The run was cancelled, or a `timeout-minutes` ran out, before the cluster was ready.',
    fix: 'If nobody cancelled the run, raise `timeout-minutes` on the step or the job.',
    retryable: false,
    signals: [
      {
        phrases: [MARKER.cancelled],
        likely: true,
        says: 'the step was stopped before the cluster was ready',
      },
    ],
  },
} satisfies Record<string, Cause>
