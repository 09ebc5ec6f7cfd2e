apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: stribe-work
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: stribe}
  policyTypes: [Ingress, Egress]
