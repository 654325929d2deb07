// Failures and healthy runs in the words of common software. The answers are model-labelled.
import { expect, test } from '@jest/globals'
import { analyse } from '../../../src/findings/analyse.ts'
import { condition, crashingPod, event, exited, object, pod, readyPod, service, up } from './objects.ts'
import { ago, firstSentence, type Raw, stamped, stateFrom, withLogs } from './states.ts'

const ALWAYS = [195, 170, 140, 110, 80, 50, 20, 12, 4]
const during = (text: string) => stamped(text, 14, 9)
const once = (text: string) => `${stamped('started', 199)}\n${stamped(text, 9)}`
const always = (text: string) => stamped(text, ...ALWAYS)
const atStart = (text: string, then: string) => `${stamped(text, 199, 197, 194)}\n${stamped(then, 192)}`
const job = {
  steps: [{ name: 'Test', outcome: 'failed' as const, start: ago(62), end: ago(1) }],
  tests: [
    { name: 'lists', outcome: 'passed' as const, start: ago(60), end: ago(20) },
    { name: 'orders', outcome: 'failed' as const, start: ago(20), end: ago(2) },
  ],
}

/** The first sentences of the likely findings. A pod that only has a log is Ready. */
function likely(logs: Record<string, string>, raws: Raw[] = []): string[] {
  const named = raws.filter(({ kind }) => kind === 'Pod').map(({ metadata }) => (metadata as { name: string }).name)
  const ready = Object.keys(logs).flatMap((name) => (named.includes(name) ? [] : [readyPod(name)]))
  const { findings } = analyse({ state: withLogs(stateFrom([...ready, ...raws]), logs), job })
  return findings.filter(({ relevance }) => relevance === 'likely').map((one) => `${one.object}: ${firstSentence(one)}`)
}

const on = (port: number, targetPort = port) => ({ ports: [{ port, targetPort }] })
const served = (name: string, port: number, clusterIP = '10.96.7.7') => [
  readyPod(name),
  service(name, name, { ...on(port), clusterIP }),
]
const crash = (log: string): [Record<string, string>, Raw[]] => [{ api: stamped(log, 6) }, [crashingPod('api')]]
const listening = (name: string, containerPort: number) =>
  pod(name, { ready: true, state: up(200) }, { image: { ports: [{ containerPort }] } })

// prettier-ignore
const FAILURES: [string, RegExp, Record<string, string>, Raw[]?][] = [
  ['Express', /reading 'price'/, { api: during(`TypeError: Cannot read properties of undefined (reading 'price')
    at total (/app/cart.js:12:20)
    at Layer.handle [as handle_request] (/app/node_modules/express/lib/router/layer.js:95:5)
POST /orders 500 4.120 ms - 148`) }],
  ['Node, a missing module', /Cannot find module 'pg'/, ...crash(`node:internal/modules/cjs/loader:1148
  throw err;
  ^

Error: Cannot find module 'pg'
Require stack:
- /app/db.js
    at Module._resolveFilename (node:internal/modules/cjs/loader:1145:15) {
  code: 'MODULE_NOT_FOUND',
  requireStack: [ '/app/db.js' ]
}

Node.js v20.15.0`)],
  ['fetch, with a cause', /no Service.*`stock`/, { api: during(`TypeError: fetch failed
    at node:internal/deps/undici/undici:13178:13 {
  [cause]: Error: getaddrinfo ENOTFOUND stok
      at GetAddrInfoReqWrap.onlookupall [as oncomplete] (node:dns:120:26) {`) }, [readyPod('stock'), service('stock')]],
  ['Mongoose, a misspelt host', /mongodb/, { api: during('MongooseServerSelectionError: getaddrinfo ENOTFOUND mongo-db\n    at _handleConnectionErrors (/app/node_modules/mongoose/lib/connection.js:909:11)') }, [readyPod('mongodb'), service('mongodb', 'mongodb', on(27017))]],
  ['zap', /Unknown column 'sku'/, { api: during(`{"level":"error","ts":1798193333.1,"caller":"http/orders.go:44","msg":"request failed","error":"Error 1054 (42S22): Unknown column 'sku' in 'field list'","stacktrace":"main.orders\\n\\t/src/http/orders.go:44"}`) }],
  ['slog, a Service with no pods', /[Ss]ervice.*payments/, { api: during('time=2026-12-25T10:08:53.000Z level=ERROR msg="charge failed" err="Post \\"http://payments:8080/charge\\": dial tcp 10.96.4.7:8080: connect: connection refused"') }, [readyPod('payment'), service('payments', 'payments', { ...on(8080), clusterIP: '10.96.4.7' })]],
  ['klog, a missing right', /widgets/, { operator: always('E1225 10:08:53.000000       1 reflector.go:150] k8s.io/client-go/tools/cache/reflector.go:232: Failed to watch *v1.Widget: failed to list *v1.Widget: widgets.example.com is forbidden: User "system:serviceaccount:shop:operator" cannot list resource "widgets" in API group "example.com" at the cluster scope') }],
  ['controller-runtime', /field is immutable/, { operator: during(`2026-12-25T10:08:53Z\tERROR\tReconciler error\t{"controller": "widget", "Widget": {"name":"a","namespace":"shop"}, "reconcileID": "1c0f6a54-7d1e-4c3e-9a55-0e6f3f1f2b10", "error": "Deployment.apps \\"a\\" is invalid: spec.selector: Invalid value: {}: field is immutable"}
sigs.k8s.io/controller-runtime/pkg/internal/controller.(*Controller).reconcileHandler
\t/go/pkg/mod/sigs.k8s.io/controller-runtime@v0.19.0/pkg/internal/controller/controller.go:316`) }],
  ['net/http, a recovered panic', /nil pointer dereference/, { api: during(`2026/12/25 10:08:53 http: panic serving 10.244.0.9:41234: runtime error: invalid memory address or nil pointer dereference
goroutine 34 [running]:
net/http.(*conn).serve.func1()
\t/usr/local/go/src/net/http/server.go:1898 +0xbe`) }],
  ['Spring, a request', /Table 'shop.coupons' doesn't exist/, { api: during(`2026-12-25T10:08:53.120Z ERROR 1 --- [nio-8080-exec-3] o.a.c.c.C.[.[.[/].[dispatcherServlet]    : Servlet.service() for servlet [dispatcherServlet] in context with path [] threw exception [Request processing failed: org.springframework.jdbc.BadSqlGrammarException: StatementCallback; bad SQL grammar [select * from coupons]] with root cause

java.sql.SQLSyntaxErrorException: Table 'shop.coupons' doesn't exist
\tat com.mysql.cj.jdbc.exceptions.SQLError.createSQLException(SQLError.java:121) ~[mysql-connector-j-8.3.0.jar!/:8.3.0]`) }],
  ['Spring, a failed start', /'url' attribute is not specified/, ...crash(`2026-12-25T10:09:01.000Z ERROR 1 --- [           main] o.s.b.d.LoggingFailureAnalysisReporter   : 

***************************
APPLICATION FAILED TO START
***************************

Description:

Failed to configure a DataSource: 'url' attribute is not specified and no embedded datasource could be configured.

Reason: Failed to determine a suitable driver class


Action:

Consider the following:
\tIf you want an embedded database (H2, HSQL or Derby), please put it on the classpath.`)],
  ['Spring, a root cause', /Access denied for user/, ...crash(`2026-12-25T10:09:01.000Z ERROR 1 --- [           main] o.s.boot.SpringApplication               : Application run failed

org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'flyway'
\tat org.springframework.beans.factory.support.AbstractBeanFactory.doGetBean(AbstractBeanFactory.java:326)
Caused by: java.sql.SQLException: Access denied for user 'shop'@'10.244.0.7' (using password: YES)
\tat com.mysql.cj.jdbc.exceptions.SQLError.createSQLException(SQLError.java:130)
\t... 21 common frames omitted`)],
  ['Rails', /undefined method/, { api: during(`I, [2026-12-25T10:08:53.100000 #1]  INFO -- : [7f3c2a10-1b2c-4d5e-8f90-a1b2c3d4e5f6] Completed 500 Internal Server Error in 12ms (ActiveRecord: 1.1ms)
F, [2026-12-25T10:08:53.101000 #1] FATAL -- : [7f3c2a10-1b2c-4d5e-8f90-a1b2c3d4e5f6]   
[7f3c2a10-1b2c-4d5e-8f90-a1b2c3d4e5f6] NoMethodError (undefined method 'total' for nil):
[7f3c2a10-1b2c-4d5e-8f90-a1b2c3d4e5f6]   
[7f3c2a10-1b2c-4d5e-8f90-a1b2c3d4e5f6] app/controllers/orders_controller.rb:8:in 'create'`) }],
  ['ASP.NET', /relation "carts" does not exist/, { api: during(`fail: Microsoft.AspNetCore.Server.Kestrel[13]
      Connection id "0HN4", Request id "0HN4:00000001": An unhandled exception was thrown by the application.
      Npgsql.PostgresException (0x80004005): 42P01: relation "carts" does not exist
         at Npgsql.Internal.NpgsqlConnector.ReadMessageLong(Boolean async)`) }],
  ['MySQL, no password', /password option is not specified/, ...crash(`2026-12-25 10:09:01+00:00 [Note] [Entrypoint]: Entrypoint script for MySQL Server 8.4.0-1.el9 started.
2026-12-25 10:09:01+00:00 [ERROR] [Entrypoint]: Database is uninitialized and password option is not specified
    You need to specify one of the following as an environment variable:
    - MYSQL_ROOT_PASSWORD
    - MYSQL_ALLOW_EMPTY_PASSWORD`)],
  ['MongoDB', /read-only directory/, ...crash(`{"t":{"$date":"2026-12-25T10:09:01.000+00:00"},"s":"E",  "c":"CONTROL",  "id":20557,   "ctx":"initandlisten","msg":"DBException in initAndListen, terminating","attr":{"error":"IllegalOperation: Attempted to create a lock file on a read-only directory: /data/db"}}
{"t":{"$date":"2026-12-25T10:09:01.001+00:00"},"s":"I",  "c":"CONTROL",  "id":23138,   "ctx":"initandlisten","msg":"Shutting down","attr":{"exitCode":100}}`)],
  ['RabbitMQ', /no queue 'orders'/, { broker: during(`2026-12-25 10:08:53.100000+00:00 [error] <0.812.0> Channel error on connection <0.803.0> (10.244.0.7:51234 -> 10.244.0.5:5672, vhost: '/', user: 'shop'), channel 1:
2026-12-25 10:08:53.100000+00:00 [error] <0.812.0> operation basic.consume caused a channel exception not_found: no queue 'orders' in vhost '/'`) }],
  ['Kafka, a wrong listener', /localhost/, { worker: always('[2026-12-25 10:08:53,100] WARN [Producer clientId=producer-1] Connection to node 1 (localhost/127.0.0.1:9092) could not be established. Broker may not be available. (org.apache.kafka.clients.NetworkClient)') }],
  ['Kafka, a missing topic', /UNKNOWN_TOPIC/, { worker: during('[2026-12-25 10:08:53,100] WARN [Consumer clientId=c-1, groupId=shop] Error while fetching metadata with correlation id 42 : {orders=UNKNOWN_TOPIC_OR_PARTITION} (org.apache.kafka.clients.NetworkClient)') }],
  ['nginx, a wrong target port', /8000/, { web: during('2026/12/25 10:08:53 [error] 29#29: *7 connect() failed (111: Connection refused) while connecting to upstream, client: 10.244.0.1, server: _, request: "GET /orders HTTP/1.1", upstream: "http://10.96.1.9:80/orders", host: "web"') }, [listening('api', 8000), service('api', 'api', { ...on(80, 8080), clusterIP: '10.96.1.9' })]],
  ['nginx, an unknown upstream', /backend/, ...crash('2026/12/25 10:09:01 [emerg] 1#1: host not found in upstream "backend" in /etc/nginx/conf.d/default.conf:9\nnginx: [emerg] host not found in upstream "backend" in /etc/nginx/conf.d/default.conf:9')],
  ['a port that the Service lacks', /5672/, { api: during('Error: connect ETIMEDOUT 10.96.2.2:5673\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1607:16)') }, [listening('broker', 5672), service('broker', 'broker', { ...on(5672), clusterIP: '10.96.2.2' })]],
  ['a Service of another namespace', /data/, { api: always('level=error msg="query failed" err="dial tcp: lookup postgres on 10.96.0.10:53: no such host"') }, [readyPod('postgres', { metadata: { namespace: 'data' } }), object('Service', 'postgres', { metadata: { namespace: 'data' }, spec: { selector: { app: 'postgres' }, ...on(5432) } })]],
  ['an expired certificate', /expired/, { api: always('ERROR payment gateway: x509: certificate has expired or is not yet valid') }],
  ['a pool that ran out', /Connection is not available/, { api: during('2026-12-25T10:08:53.120Z ERROR 1 --- [nio-8080-exec-9] o.h.engine.jdbc.spi.SqlExceptionHelper   : HikariPool-1 - Connection is not available, request timed out after 30000ms.') }],
  ['a certificate that Java does not trust', /PKIX/, { api: always('javax.net.ssl.SSLHandshakeException: PKIX path building failed: unable to find valid certification path to requested target') }],
  ['TLS to a plain port', /HTTPS client/, { api: always('level=error msg="sync" err="http: server gave HTTP response to HTTPS client"') }],
  ['gRPC, an unknown service', /shop.Cart/, { api: always('level=error msg="checkout failed" err="rpc error: code = Unimplemented desc = unknown service shop.Cart"') }],
  ['S3, a missing bucket', /NoSuchBucket/, { api: always('botocore.errorfactory.NoSuchBucket: An error occurred (NoSuchBucket) when calling the PutObject operation') }],
  ['Redis, a replica', /READONLY/, { api: always("ReplyError: READONLY You can't write against a read only replica.") }],
  ['PHP-FPM', /PDOException/, { api: during('NOTICE: PHP message: PHP Fatal error:  Uncaught PDOException: could not find driver in /app/db.php:4') }],
  ['Rust, a panic in a task', /on a 'None' value/, { api: during("thread 'tokio-runtime-worker' panicked at src/main.rs:20:5:\ncalled `Option::unwrap()` on a `None` value") }],
  ['pydantic', /database_url Field required/, ...crash(`Traceback (most recent call last):
  File "/app/main.py", line 3, in <module>
pydantic_core._pydantic_core.ValidationError: 1 validation error for Settings
database_url
  Field required [type=missing, input_value={}, input_type=dict]`)],
  ['Node, an error made of errors', /ECONNREFUSED 127.0.0.1:5432/, ...crash(`AggregateError [ECONNREFUSED]: 
    at internalConnectMultiple (node:net:1117:18) {
  [errors]: [
    Error: connect ECONNREFUSED 127.0.0.1:5432
        at createConnectionError (node:net:1647:14)
  ]
}`)],
  ['Elasticsearch', /vm.max_map_count/, ...crash(`ERROR: [1] bootstrap checks failed. You must address the points described in the following [1] lines before starting Elasticsearch.
bootstrap check failure [1] of [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
ERROR: Elasticsearch did not exit normally - check the logs at /usr/share/elasticsearch/logs/docker-cluster.log`)],
  ['a name with "otel" in it', /hotel-db/, { api: always('ERROR cannot connect to hotel-db') }],
  ['a pod that is not ready, with noise', /has not been ready for [^`]*$/, { api: always('ERROR Failed to export spans') }, [pod('api', { state: up(200) })]],
  ['a 500 in a combined log', /api.*POST \/orders.*500/, { api: `${stamped('10.244.0.1 - - [25/Dec/2026:10:08:00 +0000] "GET /orders HTTP/1.1" 200 15 "-" "curl/8.5.0"', 50)}\n${during('10.244.0.1 - - [25/Dec/2026:10:08:53 +0000] "POST /orders HTTP/1.1" 500 21 "-" "curl/8.5.0"')}` }],
  ['a 500 in a JSON log', /500/, { api: during('{"level":"info","msg":"request","method":"POST","path":"/orders","status":500,"duration":0.004}') }],
  ["a 503 in Gin's log", /503/, { api: during('[GIN] 2026/12/25 - 10:08:53 | 503 |     1.204ms |      10.244.0.1 | POST     "/orders"') }],
  ["a proxy's 500 and the error behind it", /api.*KeyError/, { front: during('10.244.0.1 - - [25/Dec/2026:10:08:53 +0000] "POST /orders HTTP/1.1" 500 21 "-" "curl/8.5.0"'), api: during(`Traceback (most recent call last):\n  File "/app/main.py", line 9, in create\n    return body["sku"]\nKeyError: 'sku'`) }],
  ['a real error among noise', /api.*deadlock/, { agent: always('level=error msg="Failed to send batch, retrying" err="context deadline exceeded"'), api: during('ERROR could not save order: deadlock detected') }],
  ['Python, an exception group', /ZeroDivision/, {api: once(`ERROR:    Exception in ASGI application
  + Exception Group Traceback (most recent call last):
  |   File "/usr/lib/python3.12/site-packages/starlette/_utils.py", line 76, in collapse_excgroups
  |     yield
  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  +-+---------------- 1 ----------------
    | Traceback (most recent call last):
    |   File "/app/main.py", line 9, in orders
    |     return 1/0
    | ZeroDivisionError: division by zero
    +------------------------------------`)}],
  ['Django, a host that is not allowed', /ALLOWED_HOSTS/, {api: always(`Invalid HTTP_HOST header: 'api:8000'. You may need to add 'api' to ALLOWED_HOSTS.
Bad Request: /orders`)}],
  ['gunicorn, a slow worker', /WORKER TIMEOUT/, {api: once(`[2026-12-25 10:08:53 +0000] [1] [CRITICAL] WORKER TIMEOUT (pid:8)
[2026-12-25 10:08:54 +0000] [1] [ERROR] Worker (pid:8) was sent SIGKILL! Perhaps out of memory?`)}],
  ["Logback's JSON", /relation "orders" does not exist/, {api: once(`{"@timestamp":"2026-12-25T10:08:53.1Z","message":"Request failed","logger_name":"c.s.Handler","level":"ERROR","stack_trace":"org.springframework.jdbc.BadSqlGrammarException: bad SQL grammar\\n\\tat c.s.Repo.find(Repo.java:10)\\nCaused by: org.postgresql.util.PSQLException: ERROR: relation \\"orders\\" does not exist\\n\\tat org.postgresql.core.Q.run(Q.java:2)\\n"}`)}],
  ["Python's JSON logger", /KeyError: 'sku'/, {api: once(`{"asctime":"2026-12-25 10:08:53,100","levelname":"ERROR","message":"Internal Server Error: /orders","exc_info":"Traceback (most recent call last):\\n  File \\"/app/v.py\\", line 3, in f\\n    b['sku']\\nKeyError: 'sku'"}`)}],
  ['Serilog', /Sequence contains no elements/, {api: once(`{"@t":"2026-12-25T10:08:53.1Z","@mt":"An unhandled exception has occurred while executing the request.","@l":"Error","@x":"System.InvalidOperationException: Sequence contains no elements\\n   at Shop.Orders.Get() in /src/Orders.cs:line 12"}`)}],
  ['libpq, the host on a later line', /[Ss]ervice.*postgres/, {api: during(`Traceback (most recent call last):
  File "/app/x.py", line 3, in f
psycopg2.OperationalError: could not connect to server: Connection refused
\tIs the server running on host "postgres" (10.96.7.7) and accepting
\tTCP/IP connections on port 5432?`)}, [pod('db',{ready:true,state:up(200)},{metadata:{labels:{app:'postgres'}},image:{ports:[{containerPort:5432}]}}), service('postgres','postgres',{...on(5432,5433),clusterIP:'10.96.7.7'})]],
  ['Ruby, a misspelt host', /stock/, {api: once(`E, [2026-12-25T10:08:53.1 #1] ERROR -- : Failed to open TCP connection to stok:80 (getaddrinfo: Name or service not known)`)}, served('stock',80)],
  ['PHP, a misspelt host', /`mysql`/, {api: once(`PHP Warning:  mysqli_connect(): php_network_getaddresses: getaddrinfo for mysq failed: Name or service not known in /app/db.php on line 3`)}, served('mysql',3306)],
  ['.NET, a misspelt host', /`stock`/, {api: once(`fail: Shop.Api[0]\n      System.Net.Http.HttpRequestException: Name or service not known (stok:80)\n       ---> System.Net.Sockets.SocketException (0xFFFDFFFF): Name or service not known\n         at System.Net.Sockets.Socket.X()`)}, served('stock',80)],
  ['a lookup that is not of a host', /^pod shop.api: Container.*cache lookup failed/, {api: once(`ERROR cache lookup failed: bad key`)}],
  ['a line with no header', /could not save/, {api: once(`could not save order 12: price is NaN`)}],
  ['a client that passes on a 500', /shop.api.*KeyError/, {front: during(`Error: Request failed with status code 500\n    at settle (/app/node_modules/axios/lib/core/settle.js:19:12)\nGET /orders 500 12 ms`), api: during(`[2026-12-25 10:08:53,100] ERROR in app: Exception on /orders [GET]\nTraceback (most recent call last):\n  File "/app/a.py", line 3, in f\nKeyError: 'sku'`)}],
  ['nginx, a slow server that says why', /shop.api.*Lock wait/, {edge: once('2026/12/25 10:08:53 [error] 29#29: *7 upstream timed out (110: Connection timed out) while reading response header from upstream, client: 10.244.0.1, server: _, request: "GET /orders HTTP/1.1", upstream: "http://10.96.1.9:80/orders", host: "web"'), api: once('ERROR Lock wait timeout exceeded; try restarting transaction')}, [...served('api',80,'10.96.1.9')]],
  ['a controller that tries again slowly', /unsupported version/, {operator: stamped('started',199)+'\n'+stamped(`2026-12-25T10:08:53Z\tERROR\tReconciler error\t{"controller": "widget", "error": "unsupported version 9"}`,19,9)}],
  ['one denial by RBAC', /may not.*list.*configmaps/, {api: once(`ERROR configmaps is forbidden: User "system:serviceaccount:shop:default" cannot list resource "configmaps" in API group "" in the namespace "shop"`)+'\n'+stamped('"GET /healthz HTTP/1.1" 200 2',3)}],
  ['Sidekiq', /undefined method/, {worker: once(`2026-12-25T10:08:53.100Z pid=1 tid=abc WARN: NoMethodError: undefined method 'x' for nil\n2026-12-25T10:08:53.100Z pid=1 tid=abc WARN: /app/jobs/a.rb:3:in 'perform'`)}],
  ['settings in an object', /DATABASE_URL/, ...crash(`Invalid environment variables: {\n  DATABASE_URL: [ 'Required' ]\n}`)],
  ['a manager that gives up on a missing CRD', /no matches for kind/, ...crash(`2026-12-25T10:09:01Z\tERROR\tcontroller-runtime.source.EventHandler\tif kind is a CRD, it should be installed before calling Start\t{"kind": "Widget.example.com", "error": "no matches for kind \\"Widget\\" in version \\"example.com/v1\\""}\n2026-12-25T10:09:01Z\tERROR\tcontroller-runtime.source.EventHandler\tif kind is a CRD, it should be installed before calling Start\t{"kind": "Widget.example.com", "error": "no matches for kind \\"Widget\\" in version \\"example.com/v1\\""}\n2026-12-25T10:09:01Z\tINFO\tStopping and waiting for caches\n2026-12-25T10:09:01Z\tERROR\tsetup\tproblem running manager\t{"error": "failed to wait for widget caches to sync: timed out waiting for cache to be synced"}\nmain.main\n\t/workspace/cmd/main.go:150\nruntime.main\n\t/usr/local/go/src/runtime/proc.go:271`)],
  ['a manager that gives up on a denial', /cannot list/, ...crash(`W1225 10:09:01.000000       1 reflector.go:547] failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:shop:op" cannot list resource "secrets" in API group "" at the cluster scope\nE1225 10:09:01.000000       1 reflector.go:150] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:shop:op" cannot list resource "secrets" in API group "" at the cluster scope\n2026-12-25T10:09:01Z\tERROR\tsetup\tproblem running manager\t{"error": "failed to wait for widget caches to sync: timed out waiting for cache to be synced"}\nmain.main\n\t/workspace/cmd/main.go:150`)],
  ['PostgreSQL, a misspelt setting', /shared_bufers/, ...crash(`2026-12-25 10:09:01.100 GMT [1] LOG:  unrecognized configuration parameter "shared_bufers" in file "/etc/pg.conf" line 3\n2026-12-25 10:09:01.100 GMT [1] FATAL:  configuration file "/etc/pg.conf" contains errors`)],
  ['Java, a newer class', /UnsupportedClassVersionError/, ...crash(`Error: LinkageError occurred while loading main class a.Main\n\tjava.lang.UnsupportedClassVersionError: a/Main has been compiled by a more recent version`)],
  ['npm, a missing script', /Missing script/, ...crash(`npm error Missing script: "start"\nnpm error\nnpm error To see a list of scripts, run:\nnpm error   npm run\nnpm error A complete log of this run can be found in: /root/.npm/_logs/x.log`)],
  ['a client that gives up', /password authentication/, ...crash(`level=warn msg="db not ready" err="pq: password authentication failed for user shop"\nlevel=warn msg="db not ready" err="pq: password authentication failed for user shop"\nlevel=fatal msg="could not connect to the database after 2 tries"`)],
  ["Spring's client, passing on a 500", /shop.stock/, {api: once(`2026-12-25T10:08:53.120Z ERROR 1 --- [nio-8080-exec-3] o.a.c.c.C.[.[.[/].[dispatcherServlet]    : Servlet.service() threw exception\n\norg.springframework.web.client.HttpServerErrorException$InternalServerError: 500 : "{}"\n\tat a.B.c(B.java:1)`), stock: once('ERROR division by zero')}],
  ['Hibernate, after its pool failed', /database "shopp" does not exist/, ...crash(`2026-12-25T10:09:01.000Z ERROR 1 --- [           main] com.zaxxer.hikari.pool.HikariPool        : HikariPool-1 - Exception during pool initialization.\n\norg.postgresql.util.PSQLException: FATAL: database "shopp" does not exist\n\tat a.B.c(B.java:1)\n\n2026-12-25T10:09:01.000Z ERROR 1 --- [           main] o.s.boot.SpringApplication               : Application run failed\n\norg.springframework.beans.factory.BeanCreationException: Error creating bean with name 'entityManagerFactory'\n\tat a.B.c(B.java:1)\nCaused by: org.hibernate.HibernateException: Unable to determine Dialect without JDBC metadata\n\tat a.B.c(B.java:1)`)],
  ['a silent client whose database says why', /password authentication/, {api: always('Database unavailable, waiting 1 second...'), db: always('2026-12-25 10:08:53.100 UTC [90] FATAL:  password authentication failed for user "x"')}, [pod('api',{state:up(200)}), ...served('db',5432)]],
]

// prettier-ignore
const HEALTHY: [string, Record<string, string>, Raw[]?][] = [
  ['retries at the start', { api: atStart('Error: connect ECONNREFUSED 10.96.3.3:5432\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1607:16)', 'Listening on 3000') }, [readyPod('db'), service('db', 'db', { ...on(5432), clusterIP: '10.96.3.3' })]],
  ['retries at the start, then silence', { worker: stamped('[2026-12-25 10:05:50,100] WARN [Consumer clientId=c-1] Connection to node -1 (kafka/10.96.3.4:9092) could not be established. Broker may not be available.', 199, 197, 190) }],
  ['MySQL and its probe', { db: always(`2026-12-25T10:08:53.000000Z 12 [Note] [MY-010914] [Server] Aborted connection 12 to db: 'unconnected' user: 'unauthenticated' host: '10.244.0.1' (Got an error reading communication packets).\n2026-12-25T10:08:53.000000Z 13 [Warning] Access denied for user 'root'@'localhost' (using password: NO)`) }],
  ['MongoDB', { db: during('{"t":{"$date":"2026-12-25T10:08:53.000+00:00"},"s":"I",  "c":"NETWORK",  "id":22989,   "ctx":"conn9","msg":"Error sending response to client. Ending connection from remote","attr":{"error":{"code":6,"codeName":"HostUnreachable","errmsg":"Connection reset by peer"}}}') }],
  ['RabbitMQ, a client that left', { broker: during(`2026-12-25 10:08:53.100000+00:00 [warning] <0.803.0> closing AMQP connection <0.803.0> (10.244.0.7:51234 -> 10.244.0.5:5672):\n2026-12-25 10:08:53.100000+00:00 [warning] <0.803.0> client unexpectedly closed TCP connection`) }],
  ['a TCP probe of a TLS port', { hook: always('2026/12/25 10:08:53 http: TLS handshake error from 10.244.0.1:41234: EOF') }],
  ['nginx, no favicon', { web: during('2026/12/25 10:08:53 [error] 29#29: *3 open() "/usr/share/nginx/html/favicon.ico" failed (2: No such file or directory), client: 10.244.0.1, server: localhost, request: "GET /favicon.ico HTTP/1.1", host: "web"') }],
  ['requests that were rightly refused', { api: during('10.244.0.1 - - [25/Dec/2026:10:08:53 +0000] "GET /errors/500 HTTP/1.1" 404 500 "-" "curl/8.5.0"\nWARNING django.request Unauthorized: /admin\nWARNING django.request Forbidden: /admin') }],
  ['words of failure in good news', { api: during('INFO sync done: 12 ok, 0 failed, errors=0\n{"level":"info","msg":"reconciled","error":null}\nINFO  connection timeout set to 30s\nprocessed 500 orders in 503 ms') }],
  ['a lost race', { operator: during('2026-12-25T10:08:53Z\tERROR\tReconciler error\t{"controller": "widget", "error": "Operation cannot be fulfilled on widgets.example.com \\"a\\": the object has been modified; please apply your changes to the latest version and try again"}') }],
  ['a namespace that is being cleaned up', { operator: during('2026-12-25T10:08:53Z\tERROR\tReconciler error\t{"controller": "widget", "error": "configmaps \\"a\\" is forbidden: unable to create new content in namespace e2e-1 because it is being terminated"}') }],
  ['an update check with no network', { grafana: always('logger=grafana.update.checker t=2026-12-25T10:08:53Z level=error msg="Update check failed" error="Get \\"https://grafana.com/api/grafana/versions/stable\\": dial tcp: lookup grafana.com on 10.96.0.10:53: server misbehaving"') }],
  ['a client that hung up', { api: during('level=error msg="write response" err="write tcp 10.244.0.5:8080->10.244.0.1:4123: write: broken pipe"') }],
  ['an error that a passing test provoked', { api: stamped('ERROR payment declined for card 4000', 40, 39) }],
  ['a 500 that a passing test provoked', { api: stamped('10.244.0.1 - - [25/Dec/2026:10:08:27 +0000] "GET /boom HTTP/1.1" 500 21', 40) }],
  ['a 503 to the probe at the start', { api: atStart('10.244.0.1 - - [25/Dec/2026:10:05:48 +0000] "GET /ready HTTP/1.1" 503 2 "-" "kube-probe/1.31"', 'ready') }],
  ['a restart at the start', { api: stamped('Error: connect ECONNREFUSED 10.96.3.3:5432', 191) }, [pod('api', { ready: true, state: up(180), lastState: exited(1, 'Error', 190), restartCount: 2 })]],
  ['a probe that failed at the start', {}, [readyPod('api'), event(readyPod('api'), 'Unhealthy', 'Readiness probe failed: Get "http://10.244.0.5:8080/ready": dial tcp 10.244.0.5:8080: connect: connection refused', { seconds: 201 })]],
  ['hardware that a runner lacks', { exporter: always('level=error msg="collector failed" err="open /host/sys/class/power_supply: no such file or directory"') }],
  ['Rails, an unknown path', { api: during('ActionController::RoutingError (No route matches [GET] "/nope"):') }],
  ['an exporter that has spans only once the tests run', { api: during('ERROR Failed to export spans: connection refused') }],
  ['a deprecation', { api: during('(node:1) [DEP0040] DeprecationWarning: The `punycode` module is deprecated.\nW1225 10:08:53.000000       1 warnings.go:70] v1 Endpoints is deprecated in v1.33+') }],
  ['PostgreSQL, autovacuum', {db: stamped('2026-12-25 10:05:53.100 UTC [60] FATAL:  the database system is starting up',198)+'\n'+stamped('2026-12-25 10:08:53.100 UTC [90] ERROR:  canceling autovacuum task\n2026-12-25 10:08:53.100 UTC [91] LOG:  could not receive data from client: Connection reset by peer',9)}],
  ['PostgreSQL, a database that is dropped', {db: once('2026-12-25 10:08:53.100 UTC [90] FATAL:  terminating connection due to administrator command')}],
  ['PostgreSQL, a client that left', {db: once('2026-12-25 10:08:53.100 UTC [90] FATAL:  connection to client lost')}],
  ['idle sessions', {api: always('2026-12-25 10:08:53,100 WARN  [pool-1] c.s.Sessions - Closing idle session 12: timed out'), web: always('2026/12/25 10:08:53 [info] 29#29: *3 client timed out (110: Connection timed out) while waiting for request')}],
  ['a file of settings that is optional', {api: stamped('2026/12/25 10:05:48 config file not found, using defaults: open /etc/app.yaml: no such file or directory',199)}],
  ["words of failure in a request's path", {api: during('2026/12/25 10:08:53 GET /api/errors 200 1.2ms\n2026/12/25 10:08:53 GET /missing 404 0.2ms')}],
  ['a record that is not found', {api: once('2026/12/25 10:08:53 /src/repo.go:31 record not found\n[0.5ms] [rows:0] SELECT * FROM "orders" WHERE id = 9')}],
  ["MySQL's reverse lookup", {db: stamped(`2026-12-25T10:05:48.000000Z 0 [Warning] [MY-010068] [Server] CA certificate ca.pem is self signed.\nWarning: Unable to load '/usr/share/zoneinfo/leapseconds' as time zone. Skipping it.`,199)+'\n'+always(`2026-12-25T10:08:53.000000Z 12 [Warning] [MY-010055] [Server] IP address '10.244.0.1' could not be resolved: Name or service not known`)}],
  ['Kafka, a rebalance', {worker: once('{"level":"ERROR","timestamp":"2026-12-25T10:08:53.000Z","logger":"kafkajs","message":"[Connection] Response Heartbeat(key: 12, version: 3)","error":"The group is rebalancing, so a rejoin is needed"}')}],
  ['counts of failures', {worker: during('processed=12 failed=0 retried=1\nJobs: 12 done, 0 failed\nhealth check: error rate 0.0%')}],
  ['words of failure in a query', {api: once("SELECT id, error FROM jobs WHERE state = 'failed'")}],
  ['Express, an unknown path', {api: once('NotFoundError: Not Found\n    at /app/app.js:27:8\nGET /nope 404 3 ms')}],
  ['a denial at the start', {operator: stamped(`W1225 10:05:53.000000       1 x.go:1] unable to detect OpenShift: clusterversions.config.openshift.io is forbidden: User "system:serviceaccount:shop:op" cannot get resource "clusterversions" in API group "config.openshift.io" at the cluster scope`,199)+'\n'+stamped('INFO started',198)}],
  ['the start of a pod that the failed test made', {api: stamped('SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".\nINFO Started',13)}, [pod('api',{ready:true,state:up(18)},{metadata:{creationTimestamp:ago(19)},status:{conditions:[condition('Ready','True','','',17)]}})]],
  ['PostgreSQL, a restart', {db: once('2026-12-25 10:08:53.100 UTC [60] FATAL:  the database system is shutting down')}],
  ["Python's warnings", {api: once(`/usr/lib/python3.12/site-packages/urllib3/x.py:1099: InsecureRequestWarning: Unverified HTTPS request is being made\n  warnings.warn(\n/app/x.py:3: RuntimeWarning: DateTimeField cannot be naive`)}],
  ['gunicorn, a worker that is replaced', {api: once('[2026-12-25 10:08:53 +0000] [8] [INFO] Autorestarting worker after current request.\n[2026-12-25 10:08:53 +0000] [1] [ERROR] Worker (pid:8) was sent SIGTERM!')}],
  ['Tomcat, a client that left', {api: once('org.apache.catalina.connector.ClientAbortException: java.io.IOException: Connection reset by peer\n\tat a.B.c(B.java:1)')}],
]

test.each(FAILURES.map(([name, says, logs, raws]) => ({ name, says, logs, raws })))(
  'the first sentence has the reason: $name',
  ({ says, logs, raws }) => {
    expect(likely(logs, raws)[0]).toMatch(says)
  },
)

test("a proxy's line with a 502 goes beneath what is wrong behind it", () => {
  const logs = { front: during('"POST /orders HTTP/1.1" 502 21'), api: during('ERROR deadlock detected') }
  expect(likely(logs)).toEqual([expect.stringContaining('deadlock')])
})

test('a database and a client with no stack trace give one finding for one error', () => {
  const reason = 'permission denied for table orders'
  const logs = { db: during(`ERROR:  ${reason}`), api: during(`ERROR list orders: pq: ${reason}`) }
  expect(likely(logs)).toEqual([expect.stringContaining('shop/api')])
})

test("a worker that its parent killed for being slow is not blamed on the container's memory limit", () => {
  const api = pod('api', { ready: true, state: up(200) }, { image: { resources: { limits: { memory: '1Gi' } } } })
  const logs = { api: once('[CRITICAL] WORKER TIMEOUT (pid:8)\n[ERROR] Worker (pid:8) was sent SIGKILL!') }
  expect(likely(logs, [api])).toEqual([expect.stringContaining('WORKER TIMEOUT')])
})

test.each(HEALTHY.map(([name, logs, raws]) => ({ name, logs, raws })))('no likely cause: $name', ({ logs, raws }) => {
  expect(likely(logs, raws)).toEqual([])
})
