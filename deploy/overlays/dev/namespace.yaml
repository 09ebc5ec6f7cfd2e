apiVersion: v1
kind: Namespace
metadata:
  name: stribe-dev
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
