web:
  image: shop/web:1.4.0
api:
  image: shop/api:1.4.0
  targetPort: 8000
  probePath: /healthz
  memoryLimit: 256Mi
  readOnlyRootFilesystem: false
  schemaVersion: 2
  taxPercent: 20
  tracesUrl: ''
  cacheHost: shop-cache
  # Keys of the Secret `shop`.
  cachePasswordKey: cache-password
  databasePasswordKey: database-password
database:
  image: shop/postgres:17
cache:
  image: shop/redis:8
  maxMemory: 64mb
  # The pods that its Service selects, and those that its NetworkPolicy admits.
  selects: cache
  admits: api
tests:
  image: shop/tests:1.4.0
