apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: stribe
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: stribe
      app.kubernetes.io/component: service
