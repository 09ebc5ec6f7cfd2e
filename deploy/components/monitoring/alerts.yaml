# docs/operations.md says what to do about each alert.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: stribe
  # kube-prometheus-stack selects by the name of its Helm release.
  labels: {release: kube-prometheus-stack}
spec:
  groups:
    - name: stribe
      rules:
        - alert: StribeDown
          expr: max by (namespace) (up{job="stribe"}) == 0 or absent(up{job="stribe"})
          for: 3m
          labels: {severity: critical}
          annotations:
            summary: No stribe pod is answering.
        - alert: StribeFailing
          expr: |
            sum by (namespace) (rate(stribe_http_requests_total{status="500"}[5m]))
              / sum by (namespace) (rate(stribe_http_requests_total{route!~"/(healthz|readyz|metrics)"}[5m]))
              > 0.001
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: More than 0.1% of requests fail with status 500.
        - alert: StribeOverloaded
          expr: |
            sum by (namespace) (rate(stribe_http_requests_total{status="503", route!="/readyz"}[5m]))
              / sum by (namespace) (rate(stribe_http_requests_total{route!~"/(healthz|readyz|metrics)"}[5m]))
              > 0.01
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: More than 1% of requests are refused because the service is overloaded.
        - alert: StribeQueueing
          expr: |
            histogram_quantile(0.9, sum by (namespace, le) (rate(stribe_queue_wait_seconds_bucket[5m])))
              > 0.25
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: More than 10% of searches wait over 250 ms for a thread.
        - alert: StribeRestarting
          expr: max by (namespace, pod) (changes(process_start_time_seconds{job="stribe"}[30m])) > 2
          labels: {severity: warning}
          annotations:
            summary: A pod has restarted three times in half an hour.
        - alert: StribeSharedCacheDown
          expr: min by (namespace) (stribe_shared_cache_up) == 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: A pod cannot read or cannot write the shared cache.
        - alert: StribeSharedCacheFaulty
          expr: |
            sum by (namespace) (rate(stribe_shared_cache_operations_total{result=~"slow|garbage"}[10m]))
              / sum by (namespace) (rate(stribe_shared_cache_operations_total[10m]))
              > 0.2
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: The shared cache is slow or holds invalid entries.
