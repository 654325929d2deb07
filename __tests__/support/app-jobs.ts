// Jobs that fail on the lab's application, and what the post step should say of each. The answers are model-labelled.

export interface Step {
  name: string
  run: string
}

export interface AppJob {
  name: string
  /** What differs from the chart's values. */
  values?: object
  /** The last one fails. */
  steps: Step[]
  /** Tests that the report must name as failed. */
  failedTests?: string[]
  /** What the first finding must say, in its object and the first line of its detail. Absent if the cluster is innocent. */
  cause?: RegExp[]
  /** The file and the text of the line at which that finding is annotated. */
  line?: RegExp
}

const HELM_INSTALL = 'helm install shop chart --values ci-values.yaml'
const INSTALL = { name: 'Install', run: `${HELM_INSTALL} --wait --timeout 2m` }
const INSTALL_IN_VAIN = { name: 'Install', run: `${HELM_INSTALL} --wait --timeout 15s` }
const HELM_TEST = { name: 'helm test', run: 'helm test shop --logs' }

function pytest(args = 'tests/test_shop.py'): Step {
  return { name: 'Test', run: `pytest --junitxml=reports/junit.xml ${args}` }
}

/** The lab's network enforces no policy. The node does not give the pod's address to another, so the rule can stay. */
const ENFORCE_CACHE_POLICY = {
  name: 'Set up the network',
  run: `address=$(kubectl get pod -l app.kubernetes.io/component=cache -o 'jsonpath={.items[0].status.podIP}')
    docker exec kind-control-plane iptables -I FORWARD -d "$address" -p tcp --dport 6379 -j DROP`,
}

const TEST_BESIDE_BUSY_LOOPS = {
  name: 'Test',
  run: `timeout 30 sh -c 'for loop in $(seq $((20 * $(nproc)))); do while :; do :; done & done; wait' &
    trap wait EXIT
    sleep 10
    SHOP_TIMEOUT=1 ${pytest().run}`,
}

/** A collector that is not there, so the API logs an error every second. */
const NOISY = { tracesUrl: 'http://127.0.0.1:4318/v1/traces' }

/**
 * Each list shares a cluster. The post step ends the recording, so only a list's first job has one, and the others run
 * as with `record: false`.
 */
export const CLUSTERS: Record<string, AppJob[]> = {
  basics: [
    {
      name: 'rolled-back',
      values: { api: { databasePasswordKey: 'cache-password' } },
      steps: [{ name: 'Install', run: `${HELM_INSTALL} --atomic --timeout 15s` }],
      cause: [/shop-api|shop-database/, /password authentication failed/],
    },
    {
      name: 'missing-column',
      values: { api: { schemaVersion: 1, ...NOISY } },
      steps: [INSTALL, pytest()],
      failedTests: ['test_order_includes_tax'],
      cause: [/shop-api|shop-database/, /column "coupon_code" .*does not exist/],
    },
    {
      name: 'logic-bug',
      values: { api: NOISY },
      steps: [INSTALL, pytest('tests/test_shop.py tests/test_wrong.py')],
      failedTests: ['test_order_costs_the_list_price'],
    },
  ],

  'ready pods': [
    {
      name: 'provoked-faults',
      steps: [INSTALL, pytest('tests/test_resilience.py tests/test_wrong.py')],
      failedTests: ['test_order_costs_the_list_price'],
    },
    {
      name: 'misspelt-host',
      values: { api: { cacheHost: 'shop-cahce' } },
      steps: [INSTALL, HELM_TEST],
      cause: [/shop-cahce/],
    },
    {
      name: 'wrong-redis-password',
      values: { api: { cachePasswordKey: 'database-password' } },
      steps: [INSTALL, pytest()],
      failedTests: ['test_cart_counts_its_items'],
      cause: [/shop-api/, /invalid username-password pair/],
    },
    {
      name: 'wrong-target-port',
      values: { api: { targetPort: 8080 } },
      steps: [INSTALL, pytest('--exitfirst tests/test_shop.py')],
      failedTests: ['test_lists_products'],
      cause: [/shop-api/, /8080/, /8000/],
    },
    {
      name: 'no-endpoints',
      values: { cache: { selects: 'redis' } },
      steps: [INSTALL, HELM_TEST],
      cause: [/^service \S+shop-cache/i, /select/],
      line: /^ci-values.yaml: selects: redis/,
    },
    {
      name: 'network-policy',
      values: { cache: { admits: 'backend' } },
      steps: [INSTALL, ENFORCE_CACHE_POLICY, pytest()],
      failedTests: ['test_cart_counts_its_items'],
      cause: [/NetworkPolicy \S*shop-cache/i],
    },
    {
      name: 'cache-full',
      values: { cache: { maxMemory: '64kb' } },
      steps: [INSTALL, pytest()],
      failedTests: ['test_cart_counts_its_items'],
      cause: [/shop-api|shop-cache/, /maxmemory/],
    },
    {
      name: 'read-only-file-system',
      values: { api: { readOnlyRootFilesystem: true } },
      steps: [INSTALL, HELM_TEST],
      cause: [/shop-api/, /Read-only file system/],
    },
    {
      name: 'child-killed',
      values: { api: { memoryLimit: '96Mi' } },
      steps: [INSTALL, pytest()],
      failedTests: ['test_exports_the_catalogue'],
      cause: [/shop-api/, /96 ?Mi/],
      line: /^ci-values.yaml: memoryLimit: 96Mi/,
    },
  ],

  installs: [
    {
      name: 'lint-failed',
      values: { api: NOISY },
      steps: [
        { name: 'Install the extras', run: 'kubectl apply -f clutter.yaml' },
        INSTALL,
        pytest(),
        HELM_TEST,
        { name: 'Lint', run: 'helm lint chart --set web=shop/web:1.4.0' },
      ],
    },
    {
      name: 'wrong-probe-path',
      values: { api: { probePath: '/health' } },
      steps: [{ name: 'Install', run: `${HELM_INSTALL} --wait --timeout 25s` }],
      cause: [/shop-api/, /\/health\b/, /404/],
    },
    {
      name: 'stack-trace',
      values: { api: { taxPercent: '20%' } },
      steps: [INSTALL_IN_VAIN],
      cause: [/shop-api/, /ValueError: invalid literal for int/],
      line: /^image\/srv\/shop\/api.py: TAX_PERCENT = int/,
    },
    {
      name: 'bad-image-tag',
      values: { database: { image: 'shop/postgres:71' } },
      steps: [INSTALL_IN_VAIN],
      cause: [/shop-database/, /shop\/postgres:71/],
      line: /^ci-values.yaml: image: shop\/postgres:71/,
    },
    {
      name: 'missing-secret-key',
      values: { api: { cachePasswordKey: 'redis-password' } },
      steps: [INSTALL_IN_VAIN],
      cause: [/shop/, /redis-password/],
      line: /^ci-values.yaml: cachePasswordKey/,
    },
  ],

  // Alone, since the control plane's logs show the shortage to every later job.
  starved: [
    {
      name: 'starved-runner',
      steps: [INSTALL, TEST_BESIDE_BUSY_LOOPS],
      cause: [/^runner/, /CPU/],
    },
  ],
}
