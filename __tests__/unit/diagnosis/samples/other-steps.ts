import { CREATED, failedAt, kindError, type Logs, NODE, output, type Sample } from '../logs.ts'

const IMPORT = `ERROR: failed to load image: command "docker exec --privileged -i ${NODE} ctr --namespace=k8s.io images import --all-platforms --digests --snapshotter=overlayfs -" failed with error: exit status 1`
const RESET = 'curl: (56) OpenSSL SSL_read: Connection reset by peer, errno 104'
const GET_KIND = '+ curl -fsSLo ./kind https://kind.sigs.k8s.io/dl/v0.30.0/kind-linux-amd64'

const afterCreation = (...lines: string[]): Logs => output(...CREATED, ' • Ready after 19s 💚', ...lines)
const script = (command: string): string[] => [
  `##[group]Run ${command}`,
  command,
  'shell: /usr/bin/bash -e {0}',
  '##[endgroup]',
]
const SCRIPT_FAILED = '##[error]Process completed with exit code 1.'
const load = (words: string) =>
  ({ cause: 'image-load-failed', stage: 'addons', fix: expect.stringContaining(words) }) as const
const DOWNLOAD = { cause: 'download-failed', stage: 'download' } as const

/** Failures before and after `kind create cluster`. */
export const OTHER_STEP_SAMPLES: Sample[] = [
  [
    'a multi-platform image on the containerd store',
    afterCreation(IMPORT, 'Command Output: ctr: content digest sha256:0a1b2c: not found'),
    { ...load('kind-setup load'), detail: expect.stringContaining('Docker 29') },
  ],
  [
    'the same, cut to its last line',
    output('ctr: rpc error: code = NotFound desc = content digest sha256:0a1b: not found'),
    load('kind-setup load'),
  ],
  [
    'an image that was not built',
    afterCreation('ERROR: image: "shop:ci" not present locally'),
    { ...load('--load'), subject: 'shop:ci' },
  ],
  ['a load into the default cluster', afterCreation('ERROR: no nodes found for cluster "kind"'), load('--name')],
  [
    "a loaded image's platform",
    afterCreation(IMPORT, 'Command Output: ctr: no match for platform in manifest: not found'),
    load('platform'),
  ],
  [
    'a save that fails',
    afterCreation(
      'ERROR: command "docker save -o /tmp/images-tar41/images.tar shop:ci" failed with error: exit status 1',
      'Command Output: failed to save image: invalid output path',
    ),
    load('Build or pull'),
  ],
  [
    'a load that fills the disk',
    afterCreation(
      IMPORT,
      'Command Output: ctr: failed to extract layer: write /var/lib/containerd/a: no space left on device',
    ),
    { cause: 'disk-full', stage: 'addons' },
  ],
  [
    'a load by a kind that is too old',
    afterCreation('ERROR: unknown containerd config version: 3 (supported versions: 2)'),
    { cause: 'image-incompatible' },
  ],
  [
    'a failed creation that the script ignores',
    output(
      failedAt('pull', 'Error response from daemon: toomanyrequests: slow down')['create.log'],
      'ERROR: no nodes found for cluster "ci"',
    ),
    { cause: 'image-pull-rate-limit', stage: 'pull' },
  ],
  ['an archive that is missing', afterCreation('ERROR: stat shop.tar: no such file or directory'), load('path')],
  [
    'a node that the load does not know',
    afterCreation(...script('kind load docker-image shop --nodes a'), 'ERROR: unknown node: "a"', SCRIPT_FAILED),
    load('Build or pull'),
  ],
  [
    'a load that fails its step, before a step that always runs',
    afterCreation(...script('make load'), IMPORT, SCRIPT_FAILED, ...script('kubectl get pods')),
    load('kind-setup load'),
  ],
  [
    'a load that fails an action, before a step that always runs',
    afterCreation('##[group]Run org/load@v1', IMPORT, '##[error]kind failed', ...script('kubectl get pods')),
    load('kind-setup load'),
  ],
  [
    'a load that another tool quotes',
    afterCreation(String.raw` - stderr: "ERROR: image: \"shop:ci\" not present locally\n"`),
    { ...load('--load'), subject: 'shop:ci' },
  ],
  [
    'an archive that holds no image',
    afterCreation(IMPORT, 'Command Output: ctr: unrecognized image format'),
    load('docker export'),
  ],
  [
    'a second creation in a test',
    afterCreation('Error: failed to create cluster: node(s) already exist for a cluster with the name "ci"'),
    { cause: 'cluster-exists' },
  ],
  ['a name that does not resolve', output('curl: (6) Could not resolve host: kind.sigs.k8s.io'), DOWNLOAD],
  ['a download that breaks off', output(GET_KIND, RESET), DOWNLOAD],
  [
    'a kubectl that does not exist',
    afterCreation('Installing kubectl...', 'curl: (22) The requested URL returned error: 404'),
    DOWNLOAD,
  ],
  [
    "wget's answer",
    output(
      '--2026-04-12 08:15:30--  https://dl.k8s.io/release/v1.33.1/bin/linux/amd64/kubectl',
      '2026-04-12 08:15:30 ERROR 503: Service Unavailable.',
    ),
    DOWNLOAD,
  ],
  [
    "the toolkit's answer",
    output('downloading kind from https://example.com/kind', '##[error]Unexpected HTTP response: 502'),
    DOWNLOAD,
  ],
  [
    'a module proxy that is down',
    output(
      'go: sigs.k8s.io/kind@v0.30.0: Get "https://proxy.golang.org/sigs.k8s.io/kind/@v/v0.30.0.info": net/http: TLS handshake timeout',
    ),
    DOWNLOAD,
  ],
  ['an error page saved as kind', output('/usr/local/bin/kind: line 1: Not: command not found'), DOWNLOAD],
  [
    'a wrong checksum',
    output('Installing kind...', 'kind-linux-amd64: FAILED', 'sha256sum: WARNING: 1 computed checksum did NOT match'),
    { cause: 'checksum-mismatch' },
  ],
  [
    'a download that is retried, and then a real failure',
    output(
      GET_KIND,
      RESET,
      'Warning: Problem (retrying all errors). Will retry in 1 seconds.',
      kindError('node(s) already exist for a cluster with the name "ci"')['create.log'],
    ),
    { cause: 'cluster-exists' },
  ],
]

/** Jobs in which nothing of kind's failed. */
export const OTHER_STEPS_PASSED: Record<string, Logs> = {
  'a download that worked at the second try': output(GET_KIND, RESET, ...CREATED),
  "a script's own note on an image": afterCreation('Image "shop" not present locally, pulling it'),
  "a test's own cluster": afterCreation(
    'Creating cluster "db" with 3 replicas',
    'Error: failed to create cluster: quota',
  ),
  "a test's cluster role": afterCreation('e2e_test.go:44: failed to create cluster role binding: forbidden'),
  "a test's own command": afterCreation('"kubectl apply" failed with error: failed to create cluster: denied'),
  "a test's own wait": afterCreation('Timed out waiting for Ready condition on Certificate/web'),
  "a test's own kubeadm": afterCreation('error execution phase preflight: [preflight] Some fatal errors occurred:'),
  "a test's own images and nodes": afterCreation('ERROR: failed to load image logo.png', 'ERROR: unknown node: n4'),
  'a load whose script went on to another way': afterCreation(
    ...script('kind load docker-image shop || ./import.sh shop'),
    IMPORT,
    'Command Output: ctr: content digest sha256:0a1b2c: not found',
    ...script('make test'),
    SCRIPT_FAILED,
  ),
  'a call to another site just after a download': afterCreation(
    GET_KIND,
    '+ curl https://shop.example.com/health',
    'curl: (22) The requested URL returned error: 503',
  ),
  "a test's own curl": output(GET_KIND, ...CREATED, 'curl: (22) The requested URL returned error: 500'),
  'a call to the application just after a download': afterCreation(
    'Installing kubectl...',
    'curl: (7) Failed to connect to localhost port 80',
  ),
  "a test's failure after the action's own step": output(
    'Creating cluster "ci" ...',
    ' ✓ Installing StorageClass 💾',
    'The cluster is up: context kind-ci in /home/ci/.kube/config',
    'Error: failed installing charts',
  ),
}
