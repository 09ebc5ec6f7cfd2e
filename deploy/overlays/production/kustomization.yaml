apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: stribe
resources:
  - namespace.yaml
  - ../../base
components:
  - ../../components/ingress
  - ../../components/monitoring
  - ../../components/valkey
# Put your own image here, and your own ingress class, host name and Helm release below.
images:
  - {name: stribe, newName: registry.example.com/stribe, newTag: 0.2.0}
configMapGenerator:
  - name: stribe
    behavior: merge
    literals:
      - STRIBE_TABLE_MB=1024
      - STRIBE_CACHE_MB=256
patches:
  - target: {kind: Ingress}
    patch: |
      - {op: add, path: /spec/ingressClassName, value: traefik}
      - {op: replace, path: /spec/rules/0/host, value: stribe.example.com}
      - {op: replace, path: /spec/tls/0/hosts/0, value: stribe.example.com}
  - target: {group: monitoring.coreos.com}
    patch: |
      - {op: replace, path: /metadata/labels/release, value: kube-prometheus-stack}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 3}
      - {op: replace, path: /spec/maxReplicas, value: 100}
  - target: {kind: Deployment, name: stribe}
    patch: |
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/memory, value: 2Gi}
      - {op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 2Gi}
