import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { expectSuccess, newJob } from '../support/cluster.ts'

const QUICK = { wait: '0' }

test('two jobs at once on a self-hosted runner share nothing', async () => {
  const home = (await newJob()).write(
    '.kube/config',
    'apiVersion: v1\nkind: Config\ncurrent-context: theirs\ncontexts: [{name: theirs, context: {}}]\n',
  )
  const homeBefore = readFileSync(home, 'utf8')
  const hostsBefore = readFileSync('/etc/hosts', 'utf8')
  const env = { RUNNER_ENVIRONMENT: 'self-hosted', HOME: join(home, '../..') }
  const [a, b] = [await newJob({ env }), await newJob({ env })]
  const inputs = (name: string, registry_port: string) => ({
    ...QUICK,
    cluster_name: name,
    registry: 'true',
    registry_name: `${name}-registry`,
    registry_port,
  })
  const uses = [a.use(inputs('a', '5011')), b.use(inputs('b', '5012'))]
  for (const main of await Promise.all(uses.map((use) => use.main()))) expectSuccess(main)

  expect(await a.sh('kubectl get nodes -o name')).toBe('node/a-control-plane')
  expect(await a.sh('kubectl config get-contexts -o name')).toBe('kind-a\ntheirs')
  expectSuccess(await uses[0].post())
  expect(await b.containers()).toBe('b-control-plane\nb-registry')
  expect(await b.sh('kubectl get nodes -o name; curl -fsS b-registry:5012/v2/')).toBe('node/b-control-plane\n{}')
  expectSuccess(await uses[1].post())
  expect([readFileSync(home, 'utf8'), readFileSync('/etc/hosts', 'utf8')]).toEqual([homeBefore, hostsBefore])
})

test('two clusters in one job share the registry, and each post takes only its own', async () => {
  const job = await newJob()
  const [first, second] = ['one', 'two'].map((cluster_name) => job.use({ ...QUICK, cluster_name, registry: 'true' }))
  expectSuccess(await first.main())
  expect(expectSuccess(await second.main()).outputs).toMatchObject({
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
  expectSuccess(await first.post())
  expect(new Set(job.service.artifacts.map(({ name }) => name)).size).toBe(2)
})

test('of two jobs that want one name at once, one wins and keeps its cluster until it is provably finished', async () => {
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
