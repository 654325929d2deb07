// Other engines and runners. .github/ has the first two on hosted runners; here they need the lab's tools.
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { connect, createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { stringify } from 'yaml'
import { kindConfig, labTest, newJob } from '../support/cluster.ts'
import { LAB_INPUTS } from '../support/lab.ts'
import { asJob, IN_CONTAINER, inContainer } from '../support/other-hosts.ts'
import { DIST } from '../support/runner.ts'

labTest('a job that reaches its engine over TCP, as with docker-in-docker, gets a kubeconfig that works', async () => {
  const job = await newJob()
  const gateway = await job.sh("docker network inspect bridge --format '{{(index .IPAM.Config 0).Gateway}}'")
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const engine = connect({ path: '/run/docker.sock', allowHalfOpen: true })
    for (const socket of [client, engine]) socket.on('error', () => undefined)
    client.pipe(engine).pipe(client)
  })
  await once(relay.listen(0, gateway).unref(), 'listening')
  const flags = `--add-host docker:${gateway} --env DOCKER_HOST=tcp://docker:${(relay.address() as AddressInfo).port}`

  // Guides to docker-in-docker add such a patch, which replaces the names that kind certifies.
  const patch = 'kind: ClusterConfiguration\napiServer:\n  certSANs: [docker]\n'
  job.write('kind.yaml', kindConfig({ kubeadmConfigPatches: [patch] }))

  const script = asJob({ ...IN_CONTAINER, config: 'kind.yaml' }, 'kubectl get nodes; kubectl config view')
  const output = await inContainer(job, flags, script)
  relay.close()
  expect(output).toMatch(/kind-control-plane +Ready/)
  expect(output).toMatch(/server: https:\/\/docker:\d+/)
})

labTest('Podman pulls tag@digest without a registry, and gets a registry and images', async () => {
  const job = await newJob()
  // Docker's firewall would drop the traffic between Podman's containers.
  await job.sh('for tables in iptables ip6tables; do sudo $tables --policy FORWARD ACCEPT; done')
  const steps = `kubectl get nodes
    podman push --quiet --tls-verify=false docker.io/library/busybox kind-registry:5000/app:1
    kubectl run pushed --image=kind-registry:5000/app:1 -- sleep 600
    kubectl run loaded --image=busybox --image-pull-policy=Never -- sleep 600
    head -c 20000000 /dev/urandom >noise
    podman cp noise $(podman create --name large docker.io/library/busybox true):/ && podman commit --quiet large large:1
    podman rm large
    node ${DIST}/cli.js load large:1
    kubectl run large --image=large:1 --image-pull-policy=Never -- sh -c 'test -s /noise && sleep 600'
    kubectl wait --for=condition=Ready pods --all --timeout=40s`
  const inputs = {
    provider: 'podman',
    registry: 'true',
    load_images: 'busybox',
    kubectl_version: 'none',
    tune_sysctls: 'false',
  }

  const output = await job.must('sudo', ['bash', '-c', asJob(inputs, steps)])
  expect(output).toMatch(/kind-control-plane +Ready/)
  expect(output.match(/condition met/g)).toHaveLength(3)
  expect(await job.sh('sudo podman ps --all --quiet; sudo podman volume ls --quiet')).toBe('')
})

labTest('a workflow runs under act, whose artifact server only draws a warning', async () => {
  const job = await newJob()
  cpSync(DIST, join(job.workspace, 'dist'), { recursive: true })
  cpSync('action.yml', join(job.workspace, 'action.yml'))
  const steps = [
    { uses: 'actions/checkout@v4' },
    { uses: './', with: { ...LAB_INPUTS, logs: 'always' } },
    { run: 'kubectl get nodes' },
  ]
  job.write(
    '.github/workflows/e2e.yml',
    stringify({ on: 'push', jobs: { e2e: { 'runs-on': 'ubuntu-latest', steps } } }),
  )

  const output = await job.sh(`git init --quiet; unset \${!ACTIONS_@} \${!GITHUB_@}
    act push -P ubuntu-latest=-self-hosted --no-cache-server --artifact-server-addr 127.0.0.1 --artifact-server-path ${job.temp}/artifacts 2>&1`)
  expect(output).toMatch(/kind-control-plane +Ready/)
  expect(output).toMatch(/::warning::.*upload/)
  expect(output).toContain('Job succeeded')
  expect(await job.containers()).toBe('')
})
