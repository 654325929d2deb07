apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-api
spec:
  selector:
    matchLabels: {{ include "labels" "api" }}
  template:
    metadata:
      labels: {{ include "labels" "api" }}
    spec:
      terminationGracePeriodSeconds: 2
      initContainers:
        - name: migrate
          image: {{ .Values.api.image }}
          command: [python3, -m, shop.migrate]
          env: &env
            - { name: PGHOST, value: shop-database }
            - { name: PGUSER, value: shop }
            - { name: PGDATABASE, value: postgres }
            - { name: PGPASSWORD, valueFrom: {{ include "secret" .Values.api.databasePasswordKey }} }
            - { name: REDIS_HOST, value: {{ .Values.api.cacheHost }} }
            - { name: REDIS_PASSWORD, valueFrom: {{ include "secret" .Values.api.cachePasswordKey }} }
            - { name: SCHEMA_VERSION, value: {{ quote .Values.api.schemaVersion }} }
            - { name: TAX_PERCENT, value: {{ quote .Values.api.taxPercent }} }
            - { name: TRACES_URL, value: {{ quote .Values.api.tracesUrl }} }
      containers:
        - name: api
          image: {{ .Values.api.image }}
          command: [gunicorn, --bind=:8000, --threads=4, --worker-tmp-dir=/dev/shm, --access-logfile=-, 'shop.api:app']
          env: *env
          ports:
            - containerPort: 8000
          readinessProbe:
            httpGet: { path: {{ .Values.api.probePath }}, port: 8000 }
            periodSeconds: 1
          resources:
            limits: { memory: {{ .Values.api.memoryLimit }} }
          securityContext:
            readOnlyRootFilesystem: {{ .Values.api.readOnlyRootFilesystem }}
---
apiVersion: v1
kind: Service
metadata:
  name: shop-api
spec:
  selector: {{ include "labels" "api" }}
  ports:
    - { port: 80, targetPort: {{ .Values.api.targetPort }} }
