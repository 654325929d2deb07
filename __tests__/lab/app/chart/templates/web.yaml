apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-web
spec:
  selector:
    matchLabels: {{ include "labels" "web" }}
  template:
    metadata:
      labels: {{ include "labels" "web" }}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: nginx
          image: {{ .Values.web.image }}
          command: [nginx, -e, stderr, -c, /config/nginx.conf]
          ports:
            - containerPort: 8080
          readinessProbe:
            httpGet: { path: /, port: 8080 }
            periodSeconds: 1
          volumeMounts:
            - { name: config, mountPath: /config }
            - { name: scratch, mountPath: /var/lib/nginx }
      volumes:
        - { name: config, configMap: { name: shop-web } }
        - { name: scratch, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: shop-web
spec:
  selector: {{ include "labels" "web" }}
  ports:
    - { port: 80, targetPort: 8080 }
  type: NodePort
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: shop-web
data:
  nginx.conf: |
    daemon off;
    pid /tmp/nginx.pid;
    error_log stderr notice;
    events {}
    http {
      access_log /dev/stdout;
      server {
        listen 8080;
        location = / { return 200 'Welcome to the shop'; }
        location /api/ { proxy_pass http://shop-api; }
      }
    }
