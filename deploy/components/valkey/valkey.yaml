# Valkey runs as one pod and keeps nothing on disk. If it is lost, searches are simply run again.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stribe-valkey
  labels: &labels
    app.kubernetes.io/name: stribe
    app.kubernetes.io/component: cache
spec:
  replicas: 1
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: valkey
          image: valkey/valkey:9.1.4-alpine
          # Valkey would take an empty password for none. It gets only the password's hash, which
          # keeps the password itself out of its arguments and its log.
          command:
            - sh
            - -ec
            - |
              : "${PASSWORD:?in the Secret stribe-valkey is empty}"
              hash=$(printf %s "$PASSWORD" | sha256sum | cut -c 1-64)
              exec valkey-server --user default on "#$hash" allkeys allcommands "$@"
            - valkey
          args: [--save, "", --maxmemory, 384mb, --maxmemory-policy, allkeys-lfu]
          env:
            - name: PASSWORD
              valueFrom:
                secretKeyRef: {name: stribe-valkey, key: password}
          ports:
            - {name: valkey, containerPort: 6379}
          resources:
            requests: {cpu: 100m, memory: 512Mi}
            limits: {memory: 512Mi}
          readinessProbe:
            tcpSocket: {port: valkey}
          livenessProbe:
            tcpSocket: {port: valkey}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: stribe-valkey
  labels: &labels
    app.kubernetes.io/name: stribe
    app.kubernetes.io/component: cache
spec:
  selector: *labels
  ports:
    - {name: valkey, port: 6379, targetPort: valkey}
