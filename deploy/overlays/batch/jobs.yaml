# A pod that is lost or fails is started again, and resumes from its last result. That goes for exit
# status 2 too, which may mean a lock that is still held, or a passing fault of the volume.
apiVersion: batch/v1
kind: Job
metadata:
  name: stribe-shards
spec:
  completionMode: Indexed
  completions: 16
  parallelism: 16
  backoffLimitPerIndex: 5
  podFailurePolicy:
    rules:
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}
  template:
    metadata:
      labels: {app.kubernetes.io/name: stribe, app.kubernetes.io/component: shard}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: stribe
          image: stribe:0.2.0
          command: [sh, /opt/stribe/image/start.sh, sh, /script/work.sh, shard]
          envFrom:
            - configMapRef: {name: stribe-work}
          env:
            - {name: SHARDS, value: "1"}
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: script, mountPath: /script}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: stribe-data}}
        - {name: script, configMap: {name: stribe-script}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: stribe-merge
spec:
  backoffLimit: 5
  podFailurePolicy:
    rules:
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}
      # work.sh exits with 3 when it has given up waiting for the shards.
      - {action: FailJob, onExitCodes: {operator: In, values: [3]}}
  template:
    metadata:
      labels: {app.kubernetes.io/name: stribe, app.kubernetes.io/component: merge}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: stribe
          image: stribe:0.2.0
          command: [sh, /opt/stribe/image/start.sh, sh, /script/work.sh, merge]
          envFrom:
            - configMapRef: {name: stribe-work}
          env:
            - {name: SHARDS, value: "1"}
          resources:
            requests: {cpu: 100m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: script, mountPath: /script}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: stribe-data}}
        - {name: script, configMap: {name: stribe-script}}
        - {name: tmp, emptyDir: {}}
