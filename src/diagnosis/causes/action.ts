import type { Cause } from './cause.ts'

/** Found by the action's own checks. Nothing in a node's logs can say more about them. */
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
    retryable: false,
  },
  'checksum-mismatch': {
    title: 'A download has the wrong checksum',
    about: 'The file is not the one that was published, so it was neither cached nor run.',
    fix: 'Check `kind_sha256` and `kubectl_sha256` against the version and CPU, and that no mirror or proxy answers with another file.',
    retryable: false,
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
    about: 'An entry of `load_images` or `kind-setup load` could not be found, pulled or imported into a node.',
    fix: "Build or pull the image before this step, for the nodes' architecture, and check its name or path.",
    retryable: false,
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
        phrases: ['kind-setup: attempt ended: cancelled'],
        likely: true,
        says: 'the step was stopped before the cluster was ready',
      },
    ],
  },
} satisfies Record<string, Cause>
