import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectSuccess, kindConfig, labTest, newJob, registryFilesInEtc, type ClusterJob } from '../support/cluster.ts'
import { until } from '../support/until.ts'

/** An image that prints its own name with `cat /name`. */
async function build(job: ClusterJob, name: string): Promise<void> {
  job.write('context/name', name)
  job.write('context/Dockerfile', 'FROM busybox\nCOPY name /\n')
  await job.must('docker', ['build', '--quiet', '--tag', name, 'context'])
}

async function pushAndRun(job: ClusterJob, name: string, image: string, nodeName: string): Promise<void> {
  await build(job, image)
  await job.must('docker', ['push', image])
  expect(await job.pod(name, image, 'cat /name', { nodeName })).toBe(image)
}

async function loadInLaterSteps(job: ClusterJob): Promise<void> {
  job.write('shop/Dockerfile', 'FROM busybox\nCOPY large /\nCOPY name /\n')
  const rebuild = (name: string, text: string) =>
    job.sh(`printf ${text} >shop/name; docker build --quiet --tag ${name} shop`)
  const sum = await job.sh('head -c 20000000 /dev/urandom | tee shop/large | md5sum')
  await rebuild('shop/api:1', 'first')
  expect(await job.sh('kind-setup load "shop/*"')).toMatch(/^Loaded shop\/api:1 .*\(20\.0 MB of new layers/)
  expect(await job.sh('kind-setup load shop/api:1')).toBe('shop/api:1 is on every node already')

  await rebuild('shop/api:1', 'second')
  await rebuild('shop/web:1', 'archived')
  await job.sh('docker save shop/web:1 | zstd >web.tar.zst')
  expect(await job.sh('kind-setup load shop/api:1 web.tar.zst')).toContain('(0.0 MB of new layers)')
  await job.sh('docker image rm shop/api:1 shop/web:1')
  const pods = [
    job.pod('api', 'shop/api:1', 'cat /name; md5sum </large', { nodeName: 'kind-worker' }),
    job.pod('web', 'shop/web:1', 'cat /name', { nodeName: 'kind-control-plane' }),
  ]
  expect(await Promise.all(pods)).toEqual([`second${sum}`, 'archived'])
  expect(await job.sh('docker exec kind-worker sh -c "ctr -n k8s.io images ls -q; ls /var"')).not.toContain(
    'kind-setup-',
  )
}

/** The loader and its engine client are killed when half of a layer is in the node. */
async function killALoad(job: ClusterJob, here: string): Promise<void> {
  await job.sh('head -c 20000000 /dev/urandom >random; tar -c random | docker import - killed:1')
  writeFileSync(
    `${here}/later`,
    `[[ $1 != exec || $2 != -i ]] ||
      exec "$docker" "$@" < <(head -c 10000000; "$docker" exec "$3" ls /var >$here/seen; kill -KILL $$ $PPID)`,
  )
  expect((await job.run('kind-setup', ['load', 'killed:1'])).exitCode).not.toBe(0)
  expect(readFileSync(`${here}/seen`, 'utf8')).toContain('kind-setup-')
  const isClean = async () => !(await job.sh('docker exec kind-control-plane ls /var')).includes('kind-setup-')
  await until('the node has removed its files', isClean, 20_000)
  rmSync(`${here}/later`)
}

test("the registry and load_images serve every node, beside the user's own awkward config", async () => {
  const job = await newJob()
  job.write('certs/example.invalid/hosts.toml', '# theirs\n')
  const config = `\uFEFF# saved on Windows
kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
networking:
containerdConfigPatches:
  - |-
    [plugins."io.containerd.grpc.v1.cri".registry]
      config_path = "/etc/containerd/certs.d"
nodes:
  - role: control-plane
    extraMounts:
      - &certs { hostPath: ./certs, containerPath: /etc/containerd/certs.d, readOnly: true }
  - role: worker
    labels: { release: 1.10 }
    extraMounts: [*certs, { hostPath: ./deleted, containerPath: /deleted }]
`
  const deleted = job.write('deleted', '')
  job.write('kind.yaml', config.replaceAll('\n', '\r\n'))
  for (const name of ['local', 'packed:1', 'zipped:1']) await build(job, name)
  await job.sh(
    'docker save -o packed.tar packed:1; docker save zipped:1 | gzip >zipped.tgz; docker rmi packed:1 zipped:1',
  )
  // BuildKit keeps a base image to itself.
  await job.sh('docker image inspect busybox || docker pull busybox')
  const byDigest = await job.sh("docker inspect --format '{{index .RepoDigests 0}}' busybox")
  const etcBefore = registryFilesInEtc()

  const load_images = ['local', 'packed.tar', './zipped.tgz', byDigest].join('\n')
  const use = job.use({ config: 'kind.yaml', registry: 'true', registry_port: '5001', load_images })
  expect(expectSuccess(await use.main()).outputs.LOCAL_REGISTRY).toBe('kind-registry:5001')

  await pushAndRun(job, 'named', 'kind-registry:5001/one:1', 'kind-worker')
  await pushAndRun(job, 'loopback', 'localhost:5001/two:1', 'kind-control-plane')
  const loaded = [
    job.pod('local', 'local', 'cat /name', { nodeName: 'kind-worker' }),
    job.pod('packed', 'packed:1', 'cat /name', { nodeName: 'kind-control-plane' }),
    job.pod('zipped', 'zipped:1', 'cat /name', { nodeName: 'kind-worker' }),
    job.pod('digest', byDigest, 'echo ran', { nodeName: 'kind-worker' }),
  ]
  expect(await Promise.all(loaded)).toEqual(['local', 'packed:1', 'zipped:1', 'ran'])
  expect(await job.sh('kubectl get nodes -l release=1.10 -o name')).toBe('node/kind-worker')
  expect(await job.sh('kubectl -n kube-public get configmap local-registry-hosting -o yaml')).toContain(
    'host: kind-registry:5001',
  )
  expect(await job.sh('docker port kind-registry')).toBe('5001/tcp -> 127.0.0.1:5001')
  expect(await job.sh('docker exec kind-worker cat /etc/containerd/certs.d/example.invalid/hosts.toml')).toBe(
    '# theirs',
  )
  expect(readdirSync(join(job.workspace, 'certs'))).toEqual(['example.invalid'])
  // `docker cp` would fail now, and put a folder in the file's place.
  rmSync(deleted)
  await loadInLaterSteps(job)
  expect(existsSync(deleted)).toBe(false)

  expectSuccess(await use.post())
  expect([await job.containers(), registryFilesInEtc()]).toEqual(['', etcBefore])
})

// containerd 2.2.0 and 2.2.1, which some official images have, refuse such a patch by itself.
labTest('without sudo, and beside mirrors set the older way, the registry is offered as localhost [slow]', async () => {
  const job = await newJob()
  job.write('bin/sudo', '#!/bin/sh\necho "sudo: a password is required" >&2; exit 1')
  job.env.PATH = `${job.workspace}/bin:${job.env.PATH}`
  const patch =
    '[plugins."io.containerd.grpc.v1.cri".registry.mirrors."example.invalid"]\n  endpoint = ["http://example.invalid"]'
  const config = kindConfig({ containerdConfigPatches: [patch] })
  const main = expectSuccess(await job.use({ config, registry: 'true', tune_sysctls: 'false' }).main())

  expect(main.outputs.LOCAL_REGISTRY).toBe('localhost:5000')
  expect(main.warnings.map(({ message }) => message)).toContainEqual(expect.stringContaining('Use localhost:5000'))
  await pushAndRun(job, 'app', 'localhost:5000/app:1', 'kind-control-plane')
})

labTest('docker_hub_mirror gives the node image by its digest, and the images of pods', async () => {
  const job = await newJob()
  // The lab's registry answers to this name too, and only the project holds the pod's image.
  const mirror = 'mirror.docker.io/cache'
  const nodeImage = process.env.LAB_NODE_IMAGE ?? ''
  const [tagged] = nodeImage.split('@')
  await build(job, `${mirror}/library/only-mirrored:1`)
  await job.must('docker', ['push', `${mirror}/library/only-mirrored:1`])
  await job.sh(`skopeo copy --preserve-digests docker://${tagged} docker://${mirror}/${tagged}`)
  // Another name keeps the layers, so that this pull is quick.
  await job.sh(`docker tag ${nodeImage} kept; docker rmi ${tagged} || docker rmi ${nodeImage}`)
  const here = job.wrapDocker('[[ $1 != pull ]] || echo "${@: -1}" >>$here/pulls')

  const main = expectSuccess(await job.use({ docker_hub_mirror: `https://${mirror}` }).main())

  expect(readFileSync(`${here}/pulls`, 'utf8')).toBe(`${mirror}/${nodeImage}\n`)
  expect([main.outputs.node_image, main.warnings]).toEqual([nodeImage, []])
  expect(await job.pod('app', 'only-mirrored:1', 'cat /name')).toBe(`${mirror}/library/only-mirrored:1`)
  await job.sh('docker pull --quiet $LAB_NODE_IMAGE')
})

labTest('a multi-platform image from the containerd image store loads, where kind load fails', async () => {
  const job = await newJob()
  // It would flush the first engine's rules, and so cut off the nodes of later tests.
  const noFirewall = { iptables: false, ip6tables: false }
  job.write(
    'daemon.json',
    JSON.stringify({ features: { 'containerd-snapshotter': true }, bridge: 'second0', ...noFirewall }),
  )
  const store = `docker --host unix:///run/second.sock`
  // Without a bridge of its own it would remove the first engine's.
  await job.sh('sudo ip link add second0 type bridge; sudo ip address add 172.30.0.1/24 dev second0')
  await job.sh(`sudo setsid dockerd --config-file daemon.json --data-root /tmp/second --exec-root /run/second \\
    --pidfile /run/second.pid --host unix:///run/second.sock >/dev/null 2>&1 &`)
  const image = 'localhost:5999/multi:1'
  await build(job, 'localhost:5999/multi:amd64')
  await job.sh(`docker push localhost:5999/multi:amd64
    for cpu in 386 arm64; do
      tar -c context | docker import --platform linux/$cpu - localhost:5999/multi:$cpu; docker push localhost:5999/multi:$cpu
    done
    docker manifest create --insecure ${image} localhost:5999/multi:{386,amd64,arm64}
    docker manifest push --insecure --purge ${image}`)
  await until('the second engine answers', async () => (await job.run('sh', ['-c', `${store} info`])).exitCode === 0)
  // Calls about this image go to the engine with that store; the nodes run on the first.
  // The command line uses the `docker` that the action found, so later changes go into a file that this one reads.
  const here = job.wrapDocker(`[[ ! -e $here/later ]] || source $here/later
    [[ $1 == @(exec|--host) || $* != *${image}* ]] || set -- --host unix:///run/second.sock "$@"`)
  const never = (name: string, command: string[]) => ({
    containers: [{ name: 'app', image: name, imagePullPolicy: 'Never', command }],
  })
  try {
    expectSuccess(await job.use({ load_images: image }).main())
    expect(await job.sh(`${store} info`)).toContain('io.containerd.snapshotter.v1')
    expect(await job.pod('app', image, '', never(image, ['cat', '/name']))).toBe('localhost:5999/multi:amd64')
    await job.sh(`docker save -o multi.tar ${image}`)
    expect((await job.run('kind', ['load', 'image-archive', 'multi.tar'])).stderr).toMatch(
      /content digest .* not found/,
    )

    // Once that engine also says where its store is, the image is read from there.
    const large = `${image}-large`
    const sum = await job.sh('head -c 20000000 /dev/urandom | tee context/large | md5sum')
    job.write('context/Dockerfile', 'FROM busybox\nCOPY large /\n')
    await job.sh(`docker build --quiet --tag localhost:5999/large context; docker push localhost:5999/large
      ${store} pull localhost:5999/large; ${store} tag localhost:5999/large ${large}`)
    writeFileSync(
      `${here}/later`,
      `[[ $1 != save || $* == *base* ]] || exit 1
      [[ $1 == @(exec|--host) || $1 != info && $* != *lacking:* ]] || set -- --host unix:///run/second.sock "$@"`,
    )
    await job.sh(`kind-setup load ${large}; ${store} image rm ${large} localhost:5999/large`)
    expect(await job.pod('large', large, '', never(large, ['sh', '-c', 'md5sum </large']))).toBe(sum)

    // A pull skips a layer that the store has unpacked from another blob. Later releases fetch it, hence the `rm`.
    await build(job, 'base')
    await job.sh(`docker save base | ${store} load
      docker tag base pushed:1; docker push pushed:1
      skopeo copy docker://pushed:1 docker://lacking:1; ${store} pull lacking:1; ${store} tag lacking:1 not/lacking:1
      layer=$(skopeo inspect --raw docker://lacking:1 | jq -r '.layers[-1].digest[7:]')
      sudo rm -f /tmp/second/containerd/daemon/io.containerd.content.v1.content/blobs/sha256/$layer`)
    expect((await job.run('kind-setup', ['load', 'not/lacking:1'])).stderr).toContain('skopeo copy')
    expect(await job.sh('kind-setup load lacking:1')).toContain('Every node has pulled')
    expect(await job.pod('lacking', 'lacking:1', '', never('lacking:1', ['cat', '/name']))).toBe('base')

    await killALoad(job, here)
  } finally {
    await job.sh('sudo pkill --pidfile /run/second.pid')
  }
})
