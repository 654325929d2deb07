apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-cache
spec:
  selector:
    matchLabels: {{ include "labels" "cache" }}
  template:
    metadata:
      labels: {{ include "labels" "cache" }}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: redis
          image: {{ .Values.cache.image }}
          command: [redis-server, --save, '', --requirepass, $(PASSWORD), --maxmemory, {{ .Values.cache.maxMemory }}]
          env:
            - { name: PASSWORD, valueFrom: {{ include "secret" "cache-password" }} }
          ports:
            - containerPort: 6379
          readinessProbe:
            tcpSocket: { port: 6379 }
            periodSeconds: 1
---
apiVersion: v1
kind: Service
metadata:
  name: shop-cache
spec:
  selector: {{ include "labels" .Values.cache.selects }}
  ports:
    - { port: 6379, targetPort: 6379 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: shop-cache
spec:
  podSelector:
    matchLabels: {{ include "labels" "cache" }}
  ingress:
    - from:
        - podSelector:
            matchLabels: {{ include "labels" .Values.cache.admits }}
      ports:
        - port: 6379
