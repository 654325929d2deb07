apiVersion: v1
kind: Secret
metadata:
  name: shop
stringData:
  database-password: made-up-for-postgres
  cache-password: made-up-for-redis
