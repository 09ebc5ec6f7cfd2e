apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: stribe-data
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 20Gi}
