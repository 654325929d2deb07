apiVersion: v1
kind: Pod
metadata:
  name: shop-test
  labels: {{ include "labels" "test" }}
  annotations:
    helm.sh/hook: test
spec:
  restartPolicy: Never
  containers:
    - name: pytest
      image: {{ .Values.tests.image }}
      command: [pytest, -p, 'no:cacheprovider', tests/test_shop.py]
      env:
        - { name: SHOP_URL, value: 'http://shop-web' }
