apiVersion: v1
kind: Service
metadata:
  name: stribe
  labels: &labels
    app.kubernetes.io/name: stribe
    app.kubernetes.io/component: service
spec:
  selector: *labels
  ports:
    - {name: http, port: 80, targetPort: http}
