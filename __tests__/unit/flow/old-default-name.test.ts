import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { namesOldCluster } from '../../../src/flow/old-default-name.ts'
import { kindSucceeds, standIns } from './stand-ins.ts'

const FILE = '.github/workflows/e2e.yml'
const STEPS =
  'steps:\r\n  - uses: helm/chart-testing-action@v2\r\n  - run: kind load docker-image app --name chart-testing\r\n'

test.each([
  '- run: kind load docker-image app --name=chart-testing',
  '  kubectl --context kind-chart-testing get pods',
  '  docker cp file chart-testing-control-plane:/tmp',
  '  kubectl label node/chart-testing-worker2 a=b',
  '  KIND_CLUSTER_NAME: "chart-testing"',
])('%s names the cluster', (line) => expect(namesOldCluster(line)).toBe(true))

test.each([
  '- uses: helm/chart-testing-action@v2',
  '- name: Run chart-testing (install)',
  '  chart-testing:',
  '  needs: [lint, chart-testing]',
  '    - chart-testing',
  '  if: steps.chart-testing.outputs.changed',
  '  container: quay.io/helmpack/chart-testing:v3',
  '- run: ct install --config .github/chart-testing.yaml',
  '- run: ct install # runs chart-testing',
  '  cluster_name: chart-testing',
])('%s does not', (line) => expect(namesOldCluster(line)).toBe(false))

test.each([
  ['failure', {}, 1],
  ['success', {}, 0],
  ['failure', { cluster_name: 'kind' }, 0],
] as const)('after %s with the inputs %j, post warns %i times', async (status, inputs, count) => {
  const env = { GITHUB_WORKFLOW_REF: `example/project/${FILE}@refs/heads/main` }
  const { use, job } = await standIns({ create: await kindSucceeds() }, { wait: '0', logs: 'never', ...inputs }, env)
  mkdirSync(join(job.workspace, '.github/workflows'), { recursive: true })
  writeFileSync(join(job.workspace, FILE), STEPS)
  expect((await use.main()).exitCode).toBe(0)
  job.status = status

  const hints = (await use.post()).warnings.filter(({ message }) => message.includes('chart-testing'))
  expect(hints).toHaveLength(count)
  for (const { message } of hints)
    expect(message).toMatch(/e2e\.yml, line 3 .*named "kind".*cluster_name: chart-testing/)
})
