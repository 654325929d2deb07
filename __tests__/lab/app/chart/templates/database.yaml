apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: shop-database
spec:
  selector:
    matchLabels: {{ include "labels" "database" }}
  template:
    metadata:
      labels: {{ include "labels" "database" }}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: postgres
          image: {{ .Values.database.image }}
          command:
            - sh
            - -ec
            - |
              printenv PASSWORD >/tmp/password
              initdb --no-sync --no-instructions --username=shop --pwfile=/tmp/password --auth-local=trust --auth-host=scram-sha-256
              echo 'host all all all scram-sha-256' >>"$PGDATA/pg_hba.conf"
              exec postgres -h '*' -k /tmp -c fsync=off -c jit=off
          env:
            - { name: PGDATA, value: /tmp/data }
            - { name: PASSWORD, valueFrom: {{ include "secret" "database-password" }} }
          ports:
            - containerPort: 5432
          readinessProbe:
            exec: { command: [pg_isready, --host=/tmp, --dbname=postgres] }
            periodSeconds: 1
---
apiVersion: v1
kind: Service
metadata:
  name: shop-database
spec:
  selector: {{ include "labels" "database" }}
  ports:
    - { port: 5432, targetPort: 5432 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: shop-database
spec:
  podSelector:
    matchLabels: {{ include "labels" "database" }}
  ingress:
    - from:
        - podSelector:
            matchLabels: {{ include "labels" "api" }}
      ports:
        - port: 5432
