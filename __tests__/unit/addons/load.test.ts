// The bundle's `kind-setup load`, beside a stand-in for the engine that keeps what each node is sent.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { afterEach, describe, expect, test } from '@jest/globals'
import { fakeEngine } from '../../support/fake-engine.ts'
import { archiveOf, hexOf, Layout, olderArchiveOf, tarOf } from '../../support/image-archives.ts'
import { DIST, Job } from '../../support/runner.ts'
import { standIns } from '../flow/stand-ins.ts'

const NODES = ['control-plane', 'worker', 'external-load-balancer'].map((role) => ({
  Id: role,
  Name: `/kind-${role}`,
  State: { Status: 'running' },
  Config: { Labels: { 'io.x-k8s.kind.cluster': 'kind', 'io.x-k8s.kind.role': role } },
}))
const ENGINE = `case "$1 $2" in
  'ps '*) echo nodes; exit ;;
  'container inspect') echo '${JSON.stringify(NODES)}'; exit ;;
  'image inspect') echo '[{"Id": "sha256:1", "Os": "linux", "Architecture": "amd64", "RepoTags": ["localhost/shop/api:1"]}]'; exit ;;
  'images '*) cat listed; exit ;;
  'save '*) cat saved; exit ;;
  'exec -i')
    [ ! -d "volumes/\${3#kind-}" ] || mkdir -p "volumes/\${3#kind-}/_data/\${8#/var/}/large"
    mkdir -p "$here/$3" && exec tar -x -C "$here/$3" ;;
  'exec '*) case $5 in *uname*) echo x86_64; cat "has-$2" 2>/dev/null ;; *) shift 6; echo "pulled $*" >>"$here/docker.calls" ;; esac; exit 0 ;;
esac`
const LARGE = Buffer.alloc(9 * 1024 ** 2, 'large')

const jobs: Job[] = []
afterEach(() => jobs.splice(0).forEach((job) => job.dispose()))

async function load(words: string[], files: Record<string, string | Buffer>, docker = '') {
  const job = new Job()
  jobs.push(job)
  job.env.HOME = join(job.workspace, 'home (mine)')
  const engine = fakeEngine(job, { docker: `${docker}\n${ENGINE}` })
  for (const [name, content] of Object.entries({ listed: '', ...files })) {
    mkdirSync(dirname(join(job.workspace, name)), { recursive: true })
    writeFileSync(join(job.workspace, name), content)
  }
  const result = await job.run(process.execPath, [join(DIST, 'cli.js'), 'load', ...words])
  expect(readdirSync(job.temp, { recursive: true }).filter((name) => name !== 'kind-setup')).toEqual([])
  const sent = (node: string, path: string) => join(engine.here, `kind-${node}`, path)
  type Named = { digest: string; annotations: Record<string, string> }
  const manifests = (): Named[] => JSON.parse(readFileSync(sent('worker', 'names/index.json'), 'utf8')).manifests
  return {
    ...result,
    calls: (command: string) => engine.calls('docker').filter((call) => call.startsWith(`${command} `)),
    /** The large layers in a node's volume, as files. */
    inVolume: (node: string) => {
      const volume = join(job.workspace, 'volumes', node, '_data')
      return readdirSync(volume, { recursive: true, encoding: 'utf8' })
        .map((name) => join(volume, name))
        .filter((file) => statSync(file).isFile() && !file.endsWith('/kept'))
    },
    manifests,
    names: () => manifests().map(({ annotations }) => annotations['io.containerd.image.name']),
    got: (node: string, layer: string | Buffer) =>
      ['drafts/blobs', 'large'].some((folder) => existsSync(sent(node, `${folder}/${hexOf(layer)}`))),
  }
}

const has = (tables: { blobs?: string; snapshots?: string; images?: string; origins?: string }) =>
  [tables.blobs, tables.snapshots, tables.images, tables.origins].map((table = '') => `--\n${table}\n`).join('')

test('a glob takes the images that it matches, and one save feeds every node', async () => {
  const layout = new Layout()
  const saved = layout.tar({ 'shop/web:1': layout.image(['web']), 'shop/jobs/mail:2': layout.image(['mail']) })
  const listed = 'shop/web:1\nshop/jobs/mail:2\nshop/old:<none>\n<none>:<none>\nworkshop/web:1\n'
  const result = await load(['shop/*', 'shop/web:1'], { listed, saved, 'shop/chart.tgz': 'beside the point' })

  expect([result.stderr, result.exitCode]).toEqual(['', 0])
  expect(result.calls('save')).toEqual(['save shop/jobs/mail:2 shop/web:1'])
  expect(result.names()).toEqual(['docker.io/shop/jobs/mail:2', 'docker.io/shop/web:1'])
  expect(['control-plane', 'worker', 'external-load-balancer'].map((node) => result.got(node, 'mail'))).toEqual([
    true,
    true,
    false,
  ])
})

test("an image that Docker has under localhost is not taken for Docker Hub's", async () => {
  const saved = olderArchiveOf({ 'localhost/shop/api:1': ['base'] })
  const noShortName = 'case "$*" in *" shop/api:1") exit 1 ;; esac'
  const result = await load(['*:1'], { listed: 'localhost/shop/api:1\n', saved }, noShortName)
  expect([result.calls('pull'), result.names()]).toEqual([[], ['localhost/shop/api:1']])
})

test.each(['shop/*', '*:1', '*/api', 'shop/{api,web}:?'])(
  "%s finds what Podman built, for pods' own name too",
  async (glob) => {
    const saved = olderArchiveOf({ 'localhost/shop/api:1': ['base', 'api', 'base'] })
    const result = await load([glob], { listed: 'localhost/shop/api:1\ndocker.io/library/busybox:latest\n', saved })
    expect(result.names()).toEqual(['docker.io/shop/api:1', 'localhost/shop/api:1'])
    expect([result.got('worker', 'base'), result.got('worker', 'api')]).toEqual([true, true])
  },
)

test('archives load however they are packed, named or found', async () => {
  const packed = (program: string, input: Buffer) => execFileSync(program, [], { input })
  const halves = [archiveOf('b:1').subarray(0, 1024), archiveOf('b:1').subarray(1024)]
  const result = await load(['~/a.tar.gz', '~/b*.zst', 'out/*', 'e'], {
    'home (mine)/a.tar.gz': packed('gzip', archiveOf('a:1')),
    'home (mine)/b.tar.zst': Buffer.concat(halves.map((half) => packed('zstd', half))),
    'out/c.tar': packed('xz', archiveOf('c:1')),
    'out/d d': packed('bzip2', olderArchiveOf({ 'd:1': ['d'] })),
    'out/notes.txt': 'no archive',
    e: archiveOf('e:1'),
  })
  expect(result.stderr).toBe('')
  expect(result.names()).toEqual([...'abcde'].map((name) => `docker.io/library/${name}:1`))
})

test("of an index, only the nodes' own platform is sent, and ctr is left no choice", async () => {
  const layout = new Layout()
  const native = layout.image(['amd64'])
  const others = ['unknown/unknown', 'linux/arm64', 'linux/amd64/v3'].map((platform) =>
    layout.image([platform], platform),
  )
  const saved = layout.tar({ 'app:1': layout.index(layout.absent('linux/386'), ...others, native) })
  const result = await load(['app:1'], { saved })

  expect(result.manifests()).toEqual([{ ...native, platform: undefined, annotations: expect.anything() }])
  expect([result.stderr, result.got('worker', 'amd64'), result.got('worker', 'linux/arm64')]).toEqual(['', true, false])
})

test("another platform's image loads with a warning, and one asked for by digest gets that name", async () => {
  const name = `docker.io/library/app@sha256:${hexOf('index')}`
  const result = await load([name], { saved: archiveOf('', ['arm'], 'linux/arm64') })
  expect([result.exitCode, result.names()]).toEqual([0, [name]])
  expect(result.stderr).toContain('is built for linux/arm64, and the nodes run linux/amd64')
})

test('each node is sent only the layers that it lacks, whether it kept their blobs or only unpacked them', async () => {
  const chain = hexOf(`sha256:${hexOf(LARGE)} sha256:${hexOf('middle')}`)
  const blobs = `sha256:${hexOf(LARGE)}`
  const result = await load(['app:1'], {
    saved: archiveOf('app:1', [LARGE, 'middle', 'top']),
    'has-kind-worker': has({ blobs, snapshots: `sha256:${chain} ${blobs} Committed` }),
    // Unpacked onto another base, a layer is of no use.
    'has-kind-control-plane': has({ blobs, snapshots: `sha256:${hexOf('middle')} Committed` }),
  })
  const got = (node: string) => [LARGE, 'middle', 'top'].map((layer) => result.got(node, layer))
  expect(got('worker')).toEqual([false, false, true])
  expect(got('control-plane')).toEqual([false, true, true])
})

test.each([
  ['is not saved again', 'sha256:m', 0],
  ['is, once its name on one node stands for another', 'sha256:other', 1],
])('an image that was loaded before %s', async (_, onWorker, saves) => {
  const node = (digest: string) =>
    has({ images: `docker.io/library/app:1 type ${digest}`, origins: 'linux/amd64@sha256:1 sha256:m' })
  const files = {
    saved: archiveOf('app:1'),
    'has-kind-control-plane': node('sha256:m'),
    'has-kind-worker': node(onWorker),
  }
  const result = await load(['app:1'], files)
  expect([result.exitCode, result.calls('save').length]).toEqual([0, saves])
})

describe("on the engine's own disk", () => {
  const STORE = 'root/containerd/daemon/io.containerd.content.v1.content/blobs/sha256'
  const withVolumes = NODES.map((node) => ({
    ...node,
    Image: 'node',
    Mounts: [{ Source: `WORKSPACE/volumes/${node.Id}/_data`, Destination: '/var' }],
  }))
  const volumes = { 'volumes/control-plane/_data/kept': '', 'volumes/worker/_data/kept': '' }
  /** It runs the helper container's script here, if this machine has the folders. */
  const engine = (id: string) => `case "$1 $2" in
    'info '*) echo '{"ServerVersion": "29", "DockerRootDir": "'"$PWD"'/root", "DriverStatus": [["driver-type", "io.containerd.snapshotter.v1"]]}'; exit ;;
    'container inspect') echo '${JSON.stringify(withVolumes)}' | sed "s|WORKSPACE|$PWD|g"; exit ;;
    'image inspect') echo '[{"Id": "${id}", "Os": "linux", "Architecture": "amd64"}]'; exit ;;
    'run '*)
      until [ "$1" = -c ]; do
        case $1 in --mount=*) source=\${1#*source=}; case $source in /var/lib/*) exit 125 ;; esac; [ -d "\${source%%,*}" ] || exit 125 ;; esac
        shift
      done
      exec bash "$@" ;;
  esac`
  const inStore = ({ files }: Layout) =>
    Object.fromEntries(Object.entries(files).map(([path, blob]) => [join(STORE, basename(path)), blob as Buffer]))

  test("an image in containerd's store is not saved, and the nodes share one copy of a large layer", async () => {
    const layout = new Layout()
    const native = layout.image([LARGE, 'small'])
    const { digest } = layout.index(layout.absent('linux/386'), layout.image(['arm'], 'linux/arm64'), native)
    const result = await load(['app:1'], { ...volumes, ...inStore(layout) }, engine(digest))

    expect([result.stderr, result.exitCode, result.calls('save')]).toEqual(['', 0, []])
    expect(result.manifests()).toEqual([{ ...native, platform: undefined, annotations: expect.anything() }])
    expect([LARGE, 'small', 'arm'].map((layer) => result.got('worker', layer))).toEqual([false, true, false])
    const files = ['control-plane', 'worker'].flatMap(result.inVolume)
    expect(files.map((file) => [hexOf(readFileSync(file)), statSync(file).nlink])).toEqual([
      [hexOf(LARGE), 2],
      [hexOf(LARGE), 2],
    ])
  })

  test('an image that is one manifest is read too, and a node that has the layer does not get it', async () => {
    const layout = new Layout()
    const image = layout.image([LARGE])
    const files = { ...volumes, ...inStore(layout), 'has-kind-control-plane': has({ blobs: `sha256:${hexOf(LARGE)}` }) }
    const result = await load(['app:1'], files, engine(image.digest))
    expect(result.manifests()).toEqual([{ ...image, platform: undefined, annotations: expect.anything() }])
    expect([result.inVolume('control-plane').length, result.inVolume('worker').length]).toEqual([0, 1])
  })

  test('the image is saved if the store is somewhere else', async () => {
    const layout = new Layout()
    const image = layout.image([LARGE])
    const result = await load(['app:1'], { ...volumes, saved: layout.tar({ 'app:1': image }) }, engine(image.digest))
    expect([result.exitCode, result.got('worker', LARGE), result.inVolume('worker')]).toEqual([0, true, []])
  })

  describe('an image that lacks a layer', () => {
    const layout = new Layout()
    const native = layout.image(['shared', 'own'])
    const { digest } = layout.index(layout.image(['arm'], 'linux/arm64'), native)
    delete layout.files[`blobs/sha256/${hexOf('shared')}`]
    const files = { ...volumes, ...inStore(layout) }

    test('is pulled by the nodes, by its digest', async () => {
      const result = await load(['app:1'], files, engine(digest))
      const pull = expect.stringMatching(`^pulled docker.io/library/app@${native.digest} linux/amd64 .* \\S+/app:1$`)
      expect([result.stderr, result.calls('pulled')]).toEqual(['', [pull, pull]])
    })

    test('is sent if the nodes have that layer', async () => {
      const shared = has({ snapshots: `sha256:${hexOf('shared')} Committed` })
      const nodes = { 'has-kind-worker': shared, 'has-kind-control-plane': shared }
      const result = await load(['app:1'], { ...files, ...nodes }, engine(digest))
      expect([result.exitCode, result.calls('pulled'), result.got('worker', 'own')]).toEqual([0, [], true])
    })
  })

  test('the image is saved if the copy from the store fails', async () => {
    const layout = new Layout()
    const image = layout.image([LARGE])
    const files = { ...volumes, ...inStore(layout), saved: layout.tar({ 'app:1': image }) }
    const refuses = 'case $* in run*"Usage: copy-layers.sh"*) echo denied >&2; exit 125 ;; esac'
    const result = await load(['app:1'], files, `${refuses}\n${engine(image.digest)}`)
    expect([result.exitCode, result.inVolume('control-plane'), result.got('worker', LARGE)]).toEqual([0, [], true])
    expect(result.stdout).toMatch(/^Saving the images, since .*denied/)
  })
})

const damaged = Buffer.from(archiveOf('app:1', ['intact']).toString('latin1').replace('intact', 'broken'), 'latin1')
const partial = new Layout()
const zipped = execFileSync('gzip', [], { input: archiveOf('app:1') })

test.each<[string, string, string | Buffer | undefined, RegExp]>([
  ['a glob that matches nothing', 'shpo/*', undefined, /matches no local image and no archive\.\n.*has: shop\/web:1/],
  ['a missing file', 'app.tar.zst', undefined, /there is no file \/.*app\.tar\.zst/],
  ['an empty file', 'app.tar', '', /holds no image/],
  ['a page of text', 'app.tar', 'Not found\n'.repeat(200), /tar/],
  ["a container's files", 'app.tar', tarOf({ 'etc/hosts': '' }), /not with `docker export`/],
  ['a tar that is cut short', 'app.tar', archiveOf('app:1', [LARGE]).subarray(0, 100_000), /end of data/],
  ['a gzip that is cut short', 'app.tgz', zipped.subarray(0, 200), /unexpected end of file/],
  ['a broken xz', 'app.tar.xz', Buffer.from('\xfd7zXZ\0broken', 'latin1'), /xz: /],
  ['a damaged layer', 'app.tar', damaged, /is damaged/],
  ['an image with no name', 'app.tar', archiveOf('', ['layer']), /has no name/],
  [
    'an index without its images',
    'app.tar',
    partial.tar({ 'app:1': partial.index(partial.absent('linux/amd64')) }),
    /not whole/,
  ],
])('%s is named, and nothing is sent', async (_, entry, content, words) => {
  const files = {
    listed: 'shop/web:1',
    'good.tar': archiveOf('good:1'),
    ...(content !== undefined && { [entry]: content }),
  }
  const result = await load(['good.tar', entry], files)
  expect([result.exitCode, result.calls('exec -i')]).toEqual([1, []])
  expect(result.stderr).toContain(`kind-setup load: ${entry} could not be loaded`)
  expect(result.stderr).toMatch(words)
})

test.each([
  ['0a1b2c3d4e5f', '[]', '`docker tag 0a1b2c3d4e5f NAME:TAG`'],
  ['sha256:0a1b', '["shop/api:1"]', 'by its name, shop/api:1'],
  ['0a1b', '["0a1b:latest"]', undefined],
])('%s, with the tags %s, is refused if it is only an id', async (entry, tags, fix) => {
  const image = `[{"Id": "sha256:0a1b2c3d4e5f6", "Os": "linux", "Architecture": "amd64", "RepoTags": ${tags}}]`
  const result = await load([entry], { saved: archiveOf('a:1') }, `[ "$1" != image ] || { echo '${image}'; exit; }`)
  expect([result.exitCode, result.stderr]).toEqual(fix ? [1, expect.stringContaining(fix)] : [0, ''])
})

test("a save that breaks off is reported in the engine's words", async () => {
  const breaks = '[ "$1" != save ] || { head -c 50000 saved; echo "write: no space left on device" >&2; exit 1; }'
  const result = await load(['app:1'], { saved: archiveOf('app:1', [LARGE]) }, breaks)
  expect([result.exitCode, result.stderr]).toEqual([1, expect.stringContaining('no space left on device')])
})

test.each([
  [
    'load_images',
    'Error response from daemon: Head "https://ghcr.io/v2/shop/api/manifests/1": denied',
    'image-not-found',
    /log in/,
  ],
  [
    'load_images',
    'Error response from daemon: toomanyrequests: You have reached your pull rate limit.',
    'image-pull-rate-limit',
    /Log in/,
  ],
  [
    'registry_image',
    'Error response from daemon: manifest unknown',
    'image-not-found',
    /Check the name in `registry_image`/,
  ],
])('a failed pull for %s names the image and its input: %s', async (input, complaint, cause, fix) => {
  const docker = `case $* in *ghcr.io/shop/api:1) echo '${complaint}' >&2; exit 1 ;; esac`
  const { use } = await standIns(
    { docker },
    { [input]: 'ghcr.io/shop/api:1', registry: `${input === 'registry_image'}`, retries: '0' },
  )
  const { outputs, errors, summary } = await use.main()

  expect(outputs.failure_cause).toBe(cause)
  expect(errors[0].message).toContain(`${input}: ghcr.io/shop/api:1 is not a local image`)
  expect(errors[0].message).toMatch(fix)
  expect(errors[0].message + summary).not.toMatch(/node_image|pushed again/)
})
