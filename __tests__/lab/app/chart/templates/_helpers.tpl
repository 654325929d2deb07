{{- define "labels" -}}
{ app.kubernetes.io/name: shop, app.kubernetes.io/component: {{ . }} }
{{- end }}

{{- define "secret" -}}
{ secretKeyRef: { name: shop, key: {{ . }} } }
{{- end }}
