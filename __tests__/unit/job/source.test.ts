// In each repository here, the right line is marked with "<--".
import { describe, expect, test } from '@jest/globals'
import { ContainerLog } from '../../../src/findings/logs/container-log.ts'
import { CodeSearch } from '../../../src/job/source/code.ts'
import { placesOf } from '../../../src/job/source/locate.ts'

type Files = Record<string, string>

const repositoryOf = (files: Files) => ({
  root: '/work/shop',
  files: new Set(Object.keys(files)),
  read: (file: string) => files[file].replace(/ *<--/g, ''),
})

const marked = (files: Files) =>
  Object.entries(files).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) => (line.includes('<--') ? { file, line: index + 1 } : [])),
  )

describe('a crash', () => {
  const GO = 'package main\n\nfunc load() {\n\tm["a"] = 1'
  const PANIC = `panic: assignment to entry in nil map
goroutine 1 [running]:
net/http.(*conn).serve(0xc0001)
\tnet/http/server.go:3 +0x1
main.load(...)
\t/src/cmd/api/main.go:4 +0x2c`
  const TRACEBACK = `Traceback (most recent call last):
  File "/app/main.py", line 1, in <module>
    run()
  File "/usr/lib/python3/dist-packages/shop/cart.py", line 2, in run
    json.loads(text)
  File "/usr/lib/python3.13/json/decoder.py", line 1, in decode
    raise JSONDecodeError()`
  const NODE = (folder: string) => `TypeError: no
    at parse (/usr/src/app/node_modules/lib/server.js:2:3)
    at Cart.add (/usr/src/app/${folder}server.js:2:3)`
  const JAVA = `java.lang.IllegalStateException: no
\tat java.base/java.util.List.of(List.java:1)
\tat org.lib.Cart.run(Cart.java:1)
\tat com.shop.Cart$1.add(Cart.java:2) ~[app.jar:?]`

  test.each<[string, string, Files]>([
    [
      'Go',
      PANIC,
      {
        'cmd/api/main.go': `${GO} <--`,
        'cmd/worker/main.go': GO,
        'server.go': 'package shop\nfunc (s S) serve() {\nx()',
      },
    ],
    ["Go, in somebody else's program", PANIC, { 'main.go': GO.replace('load', 'main') }],
    [
      'Python',
      TRACEBACK,
      { 'api/main.py': 'run()', 'api/shop/cart.py': 'def run():\n    json.loads(text) <--', 'decoder.py': 'x' },
    ],
    ['Python, of another version', TRACEBACK, { 'shop/cart.py': 'def run():\n    pass' }],
    ['Node', NODE(''), { 'api/server.js': 'add() {\n  parse() <--', 'web/server.js': 'render() {\n  parse()' }],
    [
      'Node, in two files alike',
      NODE(''),
      { 'a/server.js': 'add() {\n  parse() <--', 'b/server.js': 'add() {\n  parse() <--' },
    ],
    ['Node, compiled', NODE('dist/'), { 'src/server.js': 'add() {\n  parse()' }],
    ['Java', JAVA, { 'api/src/main/java/com/shop/Cart.java': 'void add() {\n  run(); <--' }],
  ])('%s', (_, trace, files) => {
    expect(new CodeSearch(repositoryOf(files)).crash(trace.split('\n'))).toEqual(marked(files))
  })
})

test.each<[string, object, Files]>([
  [
    'a path on the runner',
    { file: '/work/shop/e2e/a_test.go', line: 1 },
    { 'e2e/a_test.go': 'x <--', 'unit/a_test.go': 'x' },
  ],
  [
    "Go's package",
    { file: 'a_test.go', line: 1, suite: 'example.com/shop/e2e' },
    { 'e2e/a_test.go': 'x <--', 'unit/a_test.go': 'x' },
  ],
  ["a dependency's helper", { file: 'logger.go', line: 1, suite: 'example.com/shop/e2e' }, { 'pkg/logger.go': 'x' }],
  ["pytest's own root", { file: 'tests/test_a.py', line: 1 }, { 'api/tests/test_a.py': 'x <--' }],
  ['a line past the end', { file: 'tests/test_a.py', line: 9 }, { 'tests/test_a.py': 'x' }],
  [
    "chainsaw's folder",
    { name: 'scale', suite: './e2e/scale' },
    { 'e2e/scale/chainsaw-test.yaml': 'metadata:\n  name: scale <--' },
  ],
  [
    "chainsaw's folder, below where it ran",
    { name: 'scale', suite: 'e2e' },
    { 'op/e2e/chainsaw-test.yml': 'name: scale-up\n---\nname: scale <--' },
  ],
  [
    "Go's module",
    { file: 'a_test.go', line: 1, suite: 'example.com/shop/v2' },
    { 'api/go.mod': 'module example.com/shop/v2', 'api/a_test.go': 'x <--', 'go.mod': 'module cli', 'a_test.go': 'x' },
  ],
  ["a dependency's suite", { file: '/go/pkg/mod/k8s.io/api@v1.0.0/e2e/a_test.go', line: 1 }, { 'e2e/a_test.go': 'x' }],
  ['another checkout', { file: '/work/shop/upstream/e2e/a_test.go', line: 1 }, { 'e2e/a_test.go': 'x' }],
  [
    'its function',
    { name: 'test_pay[eu]', file: 'tests/test_a.py', line: 1 },
    { 'a/tests/test_a.py': 'def test_pay(): <--', 'b/tests/test_a.py': 'def test_ship():' },
  ],
])('a test is placed by %s', (_, failed, files) => {
  expect(new CodeSearch(repositoryOf(files)).test({ name: 't', outcome: 'failed', ...failed })).toEqual(marked(files))
})

function expectPlaces(files: Files, object: string, path: string, value: string, labels: string[] = []) {
  const [kind, namespace, name] = object.split('/')
  const container = path.startsWith('api.') ? 'api' : undefined
  const keys = path.replace(/^api\./, 'spec.template.spec.containers.').split('.')
  const field = { object: { kind, namespace, name }, path: keys, value, container }
  const state = { objects: [{ kind, namespace, name, labels }], pods: [], containers: [], events: [] }
  const [[, places]] = placesOf([{ field }] as never, state as never, repositoryOf(files))
  expect(places).toEqual(marked(files))
}

const deployment = (name: string, api: string) => `kind: Deployment
metadata:
  name: ${name}
spec:
  template:
    spec:
      containers:
        - name: proxy
          resources: { limits: { memory: 512Mi } }
        - name: api
          ${api.replaceAll('\n', '\n          ')}
`

describe('plain manifests', () => {
  const limit = 'resources:\n  requests: { memory: 0.5Gi }\n  limits:\n    memory: 0.5Gi'

  test("the object's own document and container, however the quantity is spelled", () => {
    const files = {
      'all.yaml': `${deployment('web', limit)}---\n${deployment('shop', `${limit} <--`)}`.replaceAll('\n', '\r\n'),
    }
    expectPlaces(files, 'Deployment/default/shop', 'api.resources.limits.memory', '512Mi')
  })

  test('none for another value, another namespace, or what Helm installed', () => {
    const files = { 'shop.yaml': deployment('shop\n  namespace: dev', 'image: shop:1') }
    expectPlaces(files, 'Deployment/dev/shop', 'api.image', 'shop:2')
    expectPlaces(files, 'Deployment/prod/shop', 'api.image', 'shop:1')
    expectPlaces(files, 'Deployment/dev/shop', 'api.image', 'shop:1', ['app.kubernetes.io/managed-by=Helm'])
  })

  test('the first mention of a missing name, but each mention of a key, which may be of another Secret', () => {
    const env = (first: string, second: string) => ({
      'shop.yaml': deployment(
        'shop',
        `env:\n- ref: { name: db, key: a }${first}\n- ref: { name: db, key: a }${second}`,
      ),
    })
    expectPlaces(env(' <--', ''), 'Deployment/dev/shop', 'api.env.ref.name', 'db')
    expectPlaces(env(' <--', ' <--'), 'Deployment/dev/shop', 'api.env.ref.key', 'a')
  })

  test("a List's item, a port that is the target too, and not what a test asserts", () => {
    const list = (mark: string) =>
      `kind: List\nitems:\n- kind: Service\n  metadata: { name: shop }\n  spec:\n    ports:\n    - port: 80${mark}`
    const files = { '01-install.yaml': list(' <--'), '01-assert.yaml': list('') }
    expectPlaces(files, 'Service/dev/shop', 'spec.ports.targetPort', '80')
  })

  test('aliases that never end cost no more than their limit', () => {
    const aliases = 'a: &a [*a, *a, *a]\n'
    expectPlaces(
      { 'a.yaml': deployment('shop', 'image: shop:1 <--') + aliases },
      'Deployment/dev/shop',
      'api.image',
      'shop:1',
    )
  })
})

describe('kustomize', () => {
  const tree = (base: string, overlay: string, more: Files = {}) => ({
    'base/kustomization.yaml': 'namePrefix: shop-\nresources: [api.yaml]',
    'base/api.yaml': deployment('api\n  namespace: system', base),
    'ci/kustomization.yaml': `namePrefix: ci-\nnamespace: test\nresources: [../base]\n${overlay}`,
    'prod/kustomization.yaml': `namePrefix: prod-\nresources: [../base]\n${overlay.replaceAll('<--', '')}`,
    'example.yaml': deployment('api', base.replaceAll('<--', '')),
    ...more,
  })
  const JSON_PATCH =
    'patches:\n- target: { name: api }\n  patch: |-\n    - op: replace\n      path: /spec/template/spec/containers/1/image\n      value: shop:2 <--'

  test.each([
    ['the base', tree('image: shop:2 <--', '')],
    ['a new tag', tree('image: app', 'images:\n- name: app\n  newName: shop\n  newTag: "2" <--')],
    ["no new name where the base's tag may be wrong", tree('image: app:2', 'images:\n- name: app\n  newName: shop')],
    ['a JSON patch', tree('image: app', JSON_PATCH)],
    [
      'a merge patch',
      tree('image: app', 'patches:\n- path: patch.yaml', { 'ci/patch.yaml': deployment('api', 'image: shop:2 <--') }),
    ],
  ])('%s, under two prefixes', (_, files) => {
    expectPlaces(files, 'Deployment/test/ci-shop-api', 'api.image', 'shop:2')
  })
})

describe('Helm', () => {
  const LABELS = ['app.kubernetes.io/managed-by=Helm', 'helm.sh/chart=shop-1.0.0']
  const template = (part: string) =>
    `{{- if .Values.${part}.enabled }}\n${deployment(
      `{{ include "shop.fullname" . }}-${part}`,
      `image: {{ include "shop.${part}.image" . }}
{{- with .Values.${part}.resources }}
resources:
  {{- toYaml . | nindent 12 }}
{{- end }}
readinessProbe:
  httpGet: { path: {{ .Values.${part}.probe | quote }}, port: 8080 }`,
    )}{{- end }}`
  const VALUES = `worker:
  tag: "2"
  resources: { limits: { memory: 64Mi } }
api:
  port: 8080
  probe: /up
  tag: "2"
  resources:
    requests:
      memory: 64Mi
    limits:
      memory: 64Mi`
  const chart = (mark: string, more: Files = {}) => {
    const files: Files = {
      'chart/Chart.yaml': 'name: shop',
      'chart/values.yaml': VALUES,
      'chart/templates/_helpers.tpl':
        '{{/* An\nimage */}}\n{{ define "shop.api.image" }}shop:{{ .Values.api.tag }}{{ end }}',
      'chart/templates/api.yaml': template('api'),
      'chart/templates/worker.yaml': template('worker'),
      ...more,
    }
    const [file, line] = mark.split(':')
    if (file)
      files[file] = files[file]
        .split('\n')
        .map((text, index) => (index + 1 === +line ? `${text} <--` : text))
        .join('\n')
    return files
  }

  test.each([
    ['a map of values', 'api.resources.limits.memory', '64Mi', chart('chart/values.yaml:12')],
    ['a tag, through a helper', 'api.image', 'shop:2', chart('chart/values.yaml:7')],
    [
      "the job's own values",
      'api.readinessProbe.httpGet.path',
      '/typo',
      chart('e2e/values.yaml:2', { 'e2e/values.yaml': 'api:\n  probe: /typo' }),
    ],
    [
      'the template, though a value is the same by chance',
      'api.readinessProbe.httpGet.port',
      '8080',
      chart('chart/templates/api.yaml:18'),
    ],
    ['the template, for a value from --set', 'api.image', 'shop:3', chart('chart/templates/api.yaml:12')],
    [
      "none, though another workload's value is the same",
      'api.resources.limits.memory',
      '64Mi',
      chart('', { 'chart/values.yaml': VALUES.replace(/64Mi$/, '1Gi') }),
    ],
  ])('%s', (_, path, value, files) => {
    expectPlaces(files, 'Deployment/default/ci-shop-api', path, value, LABELS)
  })

  test("the values for somebody else's chart", () => {
    const files = chart('e2e/redis-values.yaml:2', { 'e2e/redis-values.yaml': 'image:\n  tag: "2"' })
    expectPlaces(files, 'Deployment/default/ci-redis-api', 'api.image', 'redis:2', [
      LABELS[0],
      'helm.sh/chart=redis-20.1.0',
    ])
  })
})

describe('a crash, where names mislead', () => {
  const MAIN = 'package main\n\nfunc main() {\n\tserve()'
  const goPanic = (inner: string) =>
    `panic: no\nexample.com/op/store.Open()\n\t${inner}:9 +0x1\nmain.main()\n\t/workspace/cmd/main.go:4 +0x2c`
  const THROWN = 'Error: no\n    at Object.<anonymous> (/app/index.js:2:9)'

  test.each<[string, string, Files]>([
    ["another program's main.go", goPanic('/workspace/store/open.go'), { 'cmd/main.go': MAIN }],
    ['main.go, below a module', goPanic('/go/pkg/mod/example.com/op@v1.0.0/open.go'), { 'cmd/main.go': `${MAIN} <--` }],
    ["another program's index.js", THROWN, { 'docs/index.js': "'use strict'\nmodule.exports = {}" }],
    [
      'the one index.js that has a word at the column',
      THROWN,
      {
        'docs/index.js': "'use strict'\nmodule.exports = {}",
        'api/index.js': 'if (!url)\r\n  throw new Error() <--\r\n',
      },
    ],
    [
      'past a generated file that is not tracked',
      'panic: no\nshop/api.(*Order).Get()\n\t/src/api/order.pb.go:9 +0x1\nshop/api.Pay()\n\t/src/api/pay.go:3 +0x1',
      { 'api/pay.go': 'package api\nfunc Pay() {\n\torder.Get() <--' },
    ],
    [
      "a library's class of the same name",
      'java.lang.Error\n\tat org.lib.util.Strings.cut(Strings.java:2)',
      { 'src/main/java/com/shop/util/Strings.java': 'void cut() {\n  run();' },
    ],
    [
      "a library's module of the same name",
      'Traceback:\n  File "/app/jobs/utils.py", line 1, in a\n    get()\n  File "/v/site-packages/requests/utils.py", line 1, in b\n    raise E',
      { 'jobs/utils.py': 'get() <--\r\n', 'web/utils.py': 'get()' },
    ],
  ])('%s', (_, trace, files) => {
    expect(new CodeSearch(repositoryOf(files)).crash(trace.split('\n'))).toEqual(marked(files))
  })
})

describe("a crash, from its container's log", () => {
  const STORE = 'package store\nfunc Open() {\n\tdefer func() { panic(recover()) }()\n\tlock()'
  const SHOP = { 'go.mod': 'module example.com/shop', 'kv/open.go': `${STORE} <--` }
  const goPanic = (...frames: string[]) => `panic: no\n\ngoroutine 1 [running]:\n${frames.join('\n')}`
  const OPEN = 'example.com/shop/kv.Open()\n\t/src/kv/open.go:4 +0x1'
  const traceback = (...frames: string[]) => `Traceback (most recent call last):\n${frames.join('\n')}\nKeyError: 'a'`
  const MAIN = '  File "/app/main.py", line 1, in <module>\n    get()'
  const GET = '  File "/app/db.py", line 2, in get\n    env["a"]'

  test.each<[string, string, Files]>([
    ["Go's module", goPanic(OPEN), { ...SHOP, 'cli/go.mod': 'module example.com/cli', 'cli/kv/open.go': STORE }],
    ["none in another module's package", goPanic(OPEN), { 'go.mod': 'module example.com/cli', 'kv/open.go': STORE }],
    [
      'the first panic, and not what recovered from it',
      goPanic('example.com/shop/kv.Open.func1()\n\t/src/kv/open.go:3\npanic({0x1})\n\truntime/panic.go:9', OPEN),
      SHOP,
    ],
    ['an inlined closure', goPanic('main.main.Open.func2(...)\n\t/src/kv/open.go:4'), SHOP],
    [
      'none in another goroutine',
      goPanic('lib.io/c.F()\n\tlib.io/c@v1.0.0/f.go:3\n\ngoroutine 2 [select]:', OPEN),
      { ...SHOP, 'kv/open.go': STORE },
    ],
    [
      'Python behind a launcher',
      traceback('  File "/usr/local/bin/uvicorn", line 8, in <module>\n    main()', MAIN, GET),
      { 'main.py': 'get()', 'db.py': 'def get():\n    env["a"] <--', 'cli/db.py': 'def get():\n    pass' },
    ],
    ["none in another program's Python", traceback(MAIN, GET), { 'main.py': 'run()', 'db.py': 'def get():\n    pass' }],
    [
      "none in another program's server.js",
      '/app/server.js:1\nthrow new Error()\n^\n\nError: no\n    at Object.<anonymous> (/app/server.js:1:7)',
      { 'server.js': 'const port = 80' },
    ],
    [
      'a file that Node cannot parse',
      '/app/a.js:1\nconst = 1\n      ^\n\nSyntaxError: no\n    at Object.<anonymous> (/app/index.js:1:1)',
      { 'index.js': 'require("./a")', 'a.js': 'const = 1 <--' },
    ],
    [
      "Java's root cause",
      'java.lang.IllegalStateException: no\n\tat a.App.main(App.java:1)\nCaused by: java.io.IOException\n\tat a.Db.open(Db.java:1)',
      { 'src/a/App.java': 'run();', 'src/a/Db.java': 'open(); <--' },
    ],
    [
      "Java's root cause, below the long traces that wrap it",
      [
        'java.lang.IllegalStateException: no\n\tat a.App.main(App.java:1)',
        ...Array(3).fill(`${'\tat org.lib.Chain.next(Chain.java:9)\n'.repeat(80)}Caused by: java.io.IOException: no`),
        '\tat a.Db.open(Db.java:1)',
      ].join('\n'),
      { 'src/a/App.java': 'run();', 'src/a/Db.java': 'open(); <--' },
    ],
    [
      "Python's innermost call, in a long trace of a package that pip installed",
      [
        'Traceback (most recent call last):\n  File "/app/main.py", line 1, in <module>\n    run()',
        ...Array(80).fill('  File "/lib/site-packages/web/chain.py", line 9, in call\n    await next()\n    ^^^^^^'),
        '  File "/lib/site-packages/shop/cart.py", line 2, in total\n    return price[name]\n           ~~~~~^^^^^^',
        ...Array(12).fill('  File "/lib/site-packages/db/row.py", line 9, in get\n    return find(key)'),
        "KeyError: 'tea'",
      ].join('\n'),
      { 'main.py': 'run()', 'src/shop/cart.py': 'def total():\n    return price[name] <--' },
    ],
  ])('%s', (_, text, files) => {
    const log = new ContainerLog()
    for (const line of text.split('\n')) log.read(`2026-01-01T00:00:00Z stderr F ${line}`)
    const { stackTrace = [], excerpt } = log.digest().explanation ?? {}
    expect(stackTrace).not.toEqual([])
    expect(new CodeSearch(repositoryOf(files)).crash(stackTrace, excerpt)).toEqual(marked(files))
  })
})

describe('several charts', () => {
  const labelsOf = (chart: string) => ['app.kubernetes.io/managed-by=Helm', `helm.sh/chart=${chart}-1.0.0`]
  const chart = (folder: string, name: string, tag: string) => ({
    [`${folder}/Chart.yaml`]: `name: ${name}\r\n`,
    [`${folder}/values.yaml`]: `image:\r\n  repository: shop\r\n  tag: ${tag}\r\n`,
    [`${folder}/templates/deployment.yaml`]: deployment(
      '{{ .Release.Name }}-api',
      'image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}"',
    ).replaceAll('\n', '\r\n'),
  })
  const parent = (dependency: string, values: string) => ({
    'all/Chart.yaml': `name: all\ndependencies:\n- name: cart\n  ${dependency}`,
    'all/values.yaml': values,
    ...chart('all/charts/cart', 'cart', 'v1'),
  })

  test.each<[string, string[], Files]>([
    ['two charts alike', labelsOf('cart'), { ...chart('a', 'cart', 'v2 <--'), ...chart('b', 'pay', 'v2') }],
    [
      "a subchart's value in its parent",
      labelsOf('cart'),
      parent('version: 1.0.0', 'image:\n  tag: v2\ncart:\n  image:\n    tag: v2 <--'),
    ],
    [
      'a subchart under an alias',
      labelsOf('basket'),
      parent('alias: basket', 'image:\n  tag: v2\nbasket:\n  image:\n    tag: v2 <--'),
    ],
    [
      'a subchart of a subchart',
      labelsOf('cart'),
      { ...parent('', ''), 'e2e/kind.yaml': 'all:\n  cart:\n    image:\n      tag: v2 <--' },
    ],
    [
      "a file with the chart's keys, whatever its name",
      labelsOf('cart'),
      {
        ...chart('a', 'cart', 'v1'),
        ...chart('b', 'cart-worker', 'v1'),
        'envs/kind.yaml': 'image:\n  tag: v2 <--',
        'envs/cart-worker-values.yaml': 'image:\n  tag: v2',
        'envs/redis-values.yaml': 'auth: false\nimage:\n  tag: v2',
      },
    ],
    ['none for an object that no chart made', [], chart('a', 'cart', 'v1')],
    [
      "none in the values for a third party's other chart",
      labelsOf('cart'),
      { 'e2e/vault-values.yaml': 'image:\n  tag: v2' },
    ],
  ])('%s', (_, labels, files) => {
    expectPlaces(files, 'Deployment/default/ci-api', 'api.image', 'shop:v2', labels)
  })
})

describe('several overlays', () => {
  const limit = (size: string) => `resources: { limits: { memory: ${size} } }`
  const patch = (name: string, mark = '') => `- target: { kind: Deployment, name: ${name} }
  patch: |-
    - op: replace
      path: /spec/template/spec/containers/1/resources/limits/memory
      value: 8Mi${mark}\n`
  const base = {
    'base/kustomization.yaml': 'resources: [all.yaml]',
    'base/all.yaml': `${deployment('api', limit('1Gi'))}---\n${deployment('web', limit('1Gi'))}`,
  }
  const overlay = (prefix: string, patches: string) =>
    `namePrefix: ${prefix}\nresources: [../base]\npatches:\n${patches}`

  test.each<[string, Files]>([
    ["none in another object's patch", { 'ci/kustomization.yaml': overlay('ci-', patch('web')) }],
    [
      'none in the overlay of other objects',
      { 'ci/kustomization.yaml': overlay('ci-', patch('a.*')).replace('../base', 'a.yaml'), 'ci/a.yaml': 'kind: Job' },
    ],
    [
      'a merge patch with a target',
      {
        'ci/kustomization.yaml': overlay('ci-', '- path: small.yaml\n  target: { kind: Deployment }'),
        'ci/small.yaml': deployment('any', `${limit('8Mi')} <--`),
      },
    ],
    ['its own patch of two', { 'ci/kustomization.yaml': overlay('ci-', patch('web') + patch('api', ' <--')) }],
    [
      'the overlay with its prefix',
      {
        'ci/kustomization.yaml': overlay('ci-', patch('a.*', ' <--')).replaceAll('\n', '\r\n'),
        'qa/kustomization.yaml': overlay('qa-', patch('api')),
      },
    ],
  ])('%s', (_, files) => {
    expectPlaces({ ...base, ...files }, 'Deployment/default/ci-api', 'api.resources.limits.memory', '8Mi')
  })
})
