import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectSuccess, newJob, registryFilesInEtc, type ClusterJob } from '../support/cluster.ts'

const QUICK = { wait: '0' }

function push(job: ClusterJob, registry: string): Promise<string> {
  return job.sh(`echo 1 >file; tar -c file | docker import - ${registry}/app:1; docker push ${registry}/app:1`)
}

test('two jobs at once on a self-hosted runner share nothing', async () => {
  const home = (await newJob()).write(
    '.kube/config',
    'apiVersion: v1\nkind: Config\ncurrent-context: theirs\ncontexts: [{name: theirs, context: {}}]\n',
  )
  const homeBefore = readFileSync(home, 'utf8')
  const etcBefore = registryFilesInEtc()
  const env = { RUNNER_ENVIRONMENT: 'self-hosted', HOME: join(home, '../..') }
  const [a, b] = [await newJob({ env }), await newJob({ env })]
  const inputs = (name: string, registry_port: string) => ({
    ...QUICK,
    cluster_name: name,
    registry: 'true',
    registry_name: `${name}-registry`,
    registry_port,
  })
  // As beside a sidecar, what the first job writes to /etc/docker does not reach the daemon.
  const hideFolder = 'mount -t tmpfs none /etc/docker && exec "$@"'
  a.write('bin/sudo', `#!/bin/sh\nshift; exec /usr/bin/sudo -n unshare --mount sh -c '${hideFolder}' sh "$@"`)
  a.env.PATH = `${a.workspace}/bin:${a.env.PATH}`
  const uses = [a.use(inputs('a', '5011')), b.use(inputs('b', '5012'))]
  const [ofA, ofB] = (await Promise.all(uses.map((use) => use.main()))).map(expectSuccess)

  // Whether Docker needs that folder depends on its version and its store.
  const warned = ofA.warnings.some(({ message }) => message.includes('Use localhost:5011'))
  expect(ofA.outputs.LOCAL_REGISTRY).toBe(warned ? 'localhost:5011' : 'a-registry:5011')
  await push(a, ofA.outputs.LOCAL_REGISTRY)
  expect(ofB.outputs.LOCAL_REGISTRY).toBe('b-registry:5012')

  // A third job found the second's registry name free a moment before it was taken.
  const third = await newJob({ env })
  third.wrapDocker(`[[ $1 != run ]] || touch $here/ran
    [[ -e $here/ran || $* != *inspect*b-registry ]] || exit 0`)
  const loser = third.use({ ...inputs('b', '5012'), cluster_name: 'third' })
  const lost = await loser.main()
  expect(lost.outputs.failure_cause).toBe('registry-failed')
  expect(lost.errors[0].message).toContain('may still be using it')
  expectSuccess(await loser.post())

  expect(await a.sh('kubectl get nodes -o name')).toBe('node/a-control-plane')
  expect(await a.sh('kubectl config get-contexts -o name')).toBe('kind-a\ntheirs')
  expectSuccess(await uses[0].post())
  expect(await b.containers()).toBe('b-control-plane\nb-registry')
  expect(await b.sh('kubectl get nodes -o name')).toBe('node/b-control-plane')
  await push(b, 'b-registry:5012')
  expectSuccess(await uses[1].post())
  expect([readFileSync(home, 'utf8'), registryFilesInEtc()]).toEqual([homeBefore, etcBefore])
})

test('two uses at once in one job share the registry, which stays until the last has ended [slow]', async () => {
  const job = await newJob()
  const etcBefore = registryFilesInEtc()
  // Both find the name free. The second starts the registry, and then lets the first finish its cluster.
  const here = job.wrapDocker(`after() { until [[ -e $here/$1 ]]; do sleep 0.05; done; }
    case "$USE $*" in
      'one run '*--name=kind-registry*) touch $here/both-try; after started ;;
      'two run '*--name=kind-registry*) after both-try; $docker "$@" && touch $here/started; exit ;;
      'two run '*) after first-done ;;
    esac`)
  const [first, second] = ['one', 'two'].map((USE) =>
    job.use({ ...QUICK, cluster_name: USE, registry: 'true' }, { USE }),
  )
  const [ofFirst, ofSecond] = await Promise.all([
    first.main().finally(() => writeFileSync(join(here, 'first-done'), '')),
    second.main(),
  ])
  expect(expectSuccess(ofFirst).outputs.LOCAL_REGISTRY).toBe('kind-registry:5000')
  expect(expectSuccess(ofSecond).outputs).toMatchObject({
    context: 'kind-two',
    LOCAL_REGISTRY: 'kind-registry:5000',
  })
  expect(await job.sh('kubectl get nodes -o name; kubectl --context kind-one get nodes -o name')).toBe(
    'node/two-control-plane\nnode/one-control-plane',
  )

  job.status = 'failure'
  expectSuccess(await second.post())
  expect(await job.containers()).toBe('kind-registry\none-control-plane')
  expect(await job.sh('kubectl config current-context')).toBe('kind-one')
  await push(job, 'kind-registry:5000')
  expectSuccess(await first.post())
  expect([await job.containers(), registryFilesInEtc()]).toEqual(['', etcBefore])
  expect(new Set(job.service.artifacts.map(({ name }) => name)).size).toBe(2)
})

test('of two jobs that want one name at once, one wins and keeps its cluster until it is provably finished [slow]', async () => {
  const jobs = [await newJob(), await newJob()]
  // Neither may create its node before both have found the name free.
  const meeting = jobs[0].workspace
  jobs.forEach((job, index) =>
    job.wrapDocker(
      `if [[ $1 == run ]]; then touch ${meeting}/${index}; until [[ -e ${meeting}/${1 - index} ]]; do sleep 0.05; done; fi`,
    ),
  )
  const uses = jobs.map((job) => job.use(QUICK))
  const mains = await Promise.all(uses.map((use) => use.main()))
  expect(mains.map(({ outputs }) => outputs.failure_cause).sort()).toEqual(['cluster-exists', undefined])
  const won = mains.findIndex(({ exitCode }) => exitCode === 0)

  expectSuccess(await uses[1 - won].post())
  const latecomer = (await newJob()).use(QUICK)
  expect((await latecomer.main()).outputs.failure_cause).toBe('cluster-exists')
  expectSuccess(await latecomer.post())
  expect(await jobs[won].sh('kubectl get nodes -o name')).toBe('node/kind-control-plane')

  // The runner is killed before post, and empties its temporary folder for the next job.
  rmSync(jobs[won].temp, { recursive: true })
  const next = await newJob()
  expect(expectSuccess(await next.use(QUICK).main()).log).toMatch(/Removing kind-control-plane .* finished job/)
  expect(existsSync(next.env.KUBECONFIG)).toBe(true)
})

test.each([
  ['cluster', 'kind-control-plane', {}, 'cluster-exists'],
  ['registry', 'kind-registry', { registry: 'true' }, 'registry-failed'],
])("someone else's %s with our name is never deleted", async (what, name, inputs, cause) => {
  const job = await newJob()
  const label = what === 'cluster' ? '--label io.x-k8s.kind.cluster=kind' : ''
  await job.sh(`docker run --detach --name ${name} ${label} busybox sleep 600`)
  try {
    const use = job.use(inputs)
    expect((await use.main()).outputs.failure_cause).toBe(cause)
    expectSuccess(await use.post())
    expect(await job.sh(`docker inspect --format '{{.State.Status}}' ${name}`)).toBe('running')
  } finally {
    await job.sh(`docker rm --force ${name}`)
  }
})
