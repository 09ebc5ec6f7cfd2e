apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - valkey.yaml
  - network-policy.yaml
configMapGenerator:
  - name: stribe
    behavior: merge
    literals:
      - STRIBE_CACHE_URL=valkey://stribe-valkey:6379/0
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: stribe}
      spec:
        template:
          spec:
            containers:
              - name: stribe
                env:
                  - name: STRIBE_CACHE_PASSWORD
                    valueFrom:
                      secretKeyRef: {name: stribe-valkey, key: password}
