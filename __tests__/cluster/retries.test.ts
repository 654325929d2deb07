import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { expectSuccess, newJob } from '../support/cluster.ts'

test('kubeadm init failing once costs one untuned retry, and its evidence is uploaded', async () => {
  const job = await newJob()
  job.wrapDocker(`if [[ $* == *'kubeadm init'* ]] && mkdir $here/once 2>/dev/null; then echo 'a hiccup'; exit 1; fi`)
  const main = expectSuccess(await job.use().main())

  expect(main.outputs.attempts).toBe('2')
  expect([main.errors.length, main.warnings.length]).toEqual([0, 1])
  expect(await job.sh('kubectl get nodes --no-headers')).toMatch(/ Ready /)
  expect(await job.sh('docker exec kind-control-plane cat /kind/kubeadm.conf')).not.toContain('kube-api-qps')
  const files = await job.artifactFiles()
  expect(files['create.log']).toContain('a hiccup')
  expect(files).toHaveProperty(['kind-control-plane/serial.log'])
  expect(main.outputs.artifact_url).toMatch(/\/artifacts\/1$/)
})

test('a taint call that is refused for 5 s after every init is outlasted, and a short wait that runs out only warns', async () => {
  const job = await newJob()
  const here = job.wrapDocker(`
    if [[ $* == *'kubeadm init'* ]]; then "$docker" "$@"; status=$?; date +%s%3N >$here/init; exit $status; fi
    if [[ $* == *' taint '* ]] && (($(date +%s%3N) < $(<$here/init) + 5000)); then
      echo 'The connection to the server kind-control-plane:6443 was refused' | tee -a $here/refusals >&2
      exit 1
    fi`)
  const main = expectSuccess(await job.use({ wait: '200ms' }).main())

  expect(main.warnings).toMatchObject([
    { message: expect.stringMatching(/not ready after 200ms: waiting for .* under 60s/) },
  ])
  expect(readFileSync(`${here}/refusals`, 'utf8')).toContain('refused')
  expect(main.outputs.attempts).toBe('1')
  expect(await job.sh("kubectl get node kind-control-plane -o jsonpath='{.spec.taints}'")).not.toContain(
    'control-plane',
  )
})

test('a Kubernetes that rejects one of our settings gets an untuned retry, even with retries: 0 [slow]', async () => {
  const job = await newJob()
  // Spoils the value on its way into the node, as a version that parses it differently would see it.
  job.wrapDocker(
    `if [[ $* == *'/dev/stdin /kind/kubeadm.conf' ]]; then sed 's/"1000"/"plenty"/' | "$docker" "$@"; exit; fi`,
  )
  const main = expectSuccess(await job.use({ retries: '0', logs: 'never', wait: '0' }).main())

  expect(main.outputs.attempts).toBe('2')
  expect(main.warnings[0].message).toMatch(/kube-api-burst.*untuned/)
  expect(main.log).toContain('Not waiting for readiness')
  expect(job.service.artifacts).toEqual([])
})
