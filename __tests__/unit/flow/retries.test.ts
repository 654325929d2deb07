import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { kindFails, standIns } from './stand-ins.ts'

const portTaken = (port: number) =>
  `docker: Error response from daemon: Bind for 127.0.0.1:${port} failed: port is already allocated.`
const FIXED_PORT = 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nnetworking: { apiServerPort: 46443 }'

test.each([
  ['an unknown failure is retried once', 'something odd', { retries: '5' }, 'unknown', 2],
  ['an unknown failure is not retried with retries: 0', 'something odd', { retries: '0' }, 'unknown', 1],
  ["a race for kind's random port uses every retry", portTaken(41234), {}, 'port-in-use', 3],
  ['a fixed port is never retried', portTaken(46443), { config: FIXED_PORT }, 'port-in-use', 1],
  ['a full disk is never retried', 'write /var/lib/docker/x: no space left on device', {}, 'disk-full', 1],
])('%s', async (_, output, inputs, cause, attempts) => {
  const { use, creations, engine, service, uploaded } = await standIns({ create: kindFails(output) }, inputs)
  const main = await use.main()

  expect(main.outputs).toMatchObject({ failure_cause: cause, attempts: String(attempts), cluster_name: 'kind' })
  expect([main.exitCode, main.errors.length, service.artifacts.length]).toEqual([1, 1, 1])
  expect(creations()).toEqual(Array(attempts).fill(expect.stringContaining('--retain')))
  expect(engine.calls('docker').filter((call) => call.startsWith('rm '))).toHaveLength(attempts)
  const logs = Object.keys(await uploaded()).filter((file) => file.endsWith('create.log'))
  expect(logs.sort()).toEqual([
    ...['attempts/1/create.log', 'attempts/2/create.log'].slice(0, attempts - 1),
    'create.log',
  ])
})

test.each([
  ['an unexplained failure is retried without the tuning', 'something odd', [true, false]],
  ['a failure with a known cause is retried with it', portTaken(41234), [true, true]],
])('%s', async (_, output, tuned) => {
  const keepConfig =
    'for word do case $word in --config=*) cat "${word#*=}" >>"$here/configs"; echo ==== >>"$here/configs" ;; esac; done'
  const { use, engine } = await standIns({ create: `${keepConfig}; ${kindFails(output)}` }, { retries: '1' })
  await use.main()

  const configs = readFileSync(`${engine.here}/configs`, 'utf8').split('====').slice(0, -1)
  expect(configs.map((config) => config.includes('kube-api-qps'))).toEqual(tuned)
})

test('nodes that cannot be removed end the retries, and the first failure is the one reported', async () => {
  const docker = `[ "$1" != rm ] || { echo 'device or resource busy' >&2; exit 1; }`
  const { use, creations } = await standIns({ docker, create: kindFails(portTaken(41234)) })
  const main = await use.main()

  expect([main.outputs.failure_cause, main.errors.length, creations().length]).toEqual(['port-in-use', 1, 1])
  const post = await use.post()
  expect([post.exitCode, post.errors]).toEqual([0, []])
  expect(post.warnings[0].message).toContain('device or resource busy')
})

test('with ignore_failed_clean: false a failed clean-up fails the post step', async () => {
  const { use } = await standIns({ docker: '[ "$1" != rm ] || exit 1' }, { retries: '0', ignore_failed_clean: 'false' })
  await use.main()
  expect((await use.post()).exitCode).toBe(1)
})

test('with cleanup: false the failed nodes stay', async () => {
  const { use, engine } = await standIns({}, { retries: '0', cleanup: 'false' })
  await use.main()
  await use.post()
  expect(engine.calls('docker').filter((call) => call.startsWith('rm '))).toEqual([])
})

const pullFails = (complaint: string, times = 99) => `
  case "$1 $2" in
    'image inspect') [ -e "$here/pulled" ] || exit 1 ;;
    'pull '*) [ "$(grep -c ^pull "$here/docker.calls")" -gt ${times} ] || { echo '${complaint}' >&2; exit 1; }; touch "$here/pulled" ;;
  esac`

test.each([
  ['image-not-found', 'Error response from daemon: manifest for kindest/node:v1.34.99 not found: manifest unknown', 1],
  ['image-pull-rate-limit', 'Error response from daemon: toomanyrequests: You have reached your pull rate limit.', 1],
  [
    'image-pull-network',
    'Error response from daemon: Get "https://registry-1.docker.io/v2/": net/http: TLS handshake timeout',
    2,
  ],
])('a pull that fails as %s', async (cause, complaint, pulls) => {
  const { use, engine, creations, uploaded } = await standIns({ docker: pullFails(complaint) }, { retries: '1' })
  const main = await use.main()

  expect([main.outputs.failure_cause, main.errors.length, creations()]).toEqual([cause, 1, []])
  expect(engine.calls('docker').filter((call) => call.startsWith('pull'))).toHaveLength(pulls)
  expect((await uploaded())['create.log']).toContain(complaint)
})

test('a mirror that lacks the image gives way to Docker Hub, with the same digest', async () => {
  const inputs = { docker_hub_mirror: 'https://mirror.test/hub', retries: '0' }
  const { use, engine } = await standIns({ docker: pullFails('manifest unknown', 1) }, inputs)
  const { outputs, warnings } = await use.main()

  const pulled = engine.calls('docker').flatMap((call) => /^pull .* (\S+)$/.exec(call)?.[1] ?? [])
  expect(pulled).toEqual([`mirror.test/hub/${outputs.node_image}`, outputs.node_image])
  expect(warnings[0].message).toContain('Docker Hub is asked')
})

test('an unpinned image is recorded with the digest that was pulled', async () => {
  const digest = `sha256:${'1'.repeat(64)}`
  const docker = `[ "$1" != image ] || exec echo '[{"Os": "linux", "Architecture": "amd64", "RepoDigests": ["example.test/node@${digest}"]}]'`
  const { use } = await standIns({ docker }, { node_image: 'example.test/node:v1.34.1', retries: '0' })
  expect((await use.main()).outputs.node_image).toBe(`example.test/node:v1.34.1@${digest}`)
})
