apiVersion: apps/v1
kind: Deployment
metadata:
  name: stribe
  labels: &labels
    app.kubernetes.io/name: stribe
    app.kubernetes.io/component: service
spec:
  # The autoscaler sets `replicas`.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      # A Service called stribe would otherwise set STRIBE_PORT to its own address.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 25
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: *labels}
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: *labels}
      containers:
        - name: stribe
          image: stribe:0.2.0
          ports:
            - {name: http, containerPort: 8000}
          envFrom:
            - configMapRef: {name: stribe}
          env:
            - name: STRIBE_API_KEYS
              valueFrom:
                secretKeyRef: {name: stribe-api-keys, key: keys, optional: true}
          # The CPU limit sets the thread count. Allow memory for the table, the cache and at least
          # 512 MiB more.
          resources:
            requests: {cpu: "2", memory: 1Gi, ephemeral-storage: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
          # A pod gets five minutes to start, in case it must compile kernels for its CPU.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        # The volume has room for the kernels and for 16 batches of the largest size.
        - name: tmp
          emptyDir: {sizeLimit: 1280Mi}
