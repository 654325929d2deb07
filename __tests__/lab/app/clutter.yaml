# What many working clusters hold. None of it affects the shop.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: shop-web }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: shop-web }
  maxReplicas: 3
---
apiVersion: v1
kind: Service
metadata: { name: shop-public }
spec:
  type: LoadBalancer
  selector: { app.kubernetes.io/component: web }
  ports: [{ port: 80, targetPort: 8080 }]
---
apiVersion: v1
kind: Service
metadata: { name: shop-admin }
spec:
  selector: { app.kubernetes.io/component: admin }
  ports: [{ port: 80 }]
---
apiVersion: v1
kind: Pod
metadata: { name: image-resizer }
spec:
  nodeSelector: { accelerator: gpu }
  containers: [{ name: resizer, image: shop/api:1.4.0 }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: usage-statistics }
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: upload
          image: shop/api:1.4.0
          command: [python3, -c, 'import os; print(os.environ["STATISTICS_TOKEN"])']
