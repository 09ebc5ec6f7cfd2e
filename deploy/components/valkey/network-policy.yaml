# The service trusts what it finds in the cache, so nobody else may write there.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: stribe-valkey
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: stribe, app.kubernetes.io/component: cache}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: stribe, app.kubernetes.io/component: service}
      ports:
        - port: valkey
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: stribe-to-valkey
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: stribe, app.kubernetes.io/component: service}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: stribe, app.kubernetes.io/component: cache}
      ports:
        - port: valkey
    # Name servers are in different places in different clusters.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
