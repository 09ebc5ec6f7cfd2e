# promtool runs these tests. Each alert must fire in the namespace "ill" and stay quiet in "well".
rule_files: [rules.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="stribe", namespace="ill", pod="a"}', values: '0x30'}
      - {series: 'up{job="stribe", namespace="well", pod="a"}', values: '0x30'}
      - {series: 'up{job="stribe", namespace="well", pod="b"}', values: '1x30'}
      - {series: 'stribe_http_requests_total{namespace="ill", route="/v1/solve", status="200"}', values: '0+100x30'}
      - {series: 'stribe_http_requests_total{namespace="ill", route="/v1/solve", status="500"}', values: '0+1x30'}
      - {series: 'stribe_http_requests_total{namespace="ill", route="/v1/solve", status="503"}', values: '0+5x30'}
      - {series: 'stribe_http_requests_total{namespace="ill", route="/healthz", status="200"}', values: '0+9000x30'}
      - {series: 'stribe_http_requests_total{namespace="well", route="/v1/solve", status="200"}', values: '0+9000x30'}
      - {series: 'stribe_http_requests_total{namespace="well", route="/v1/solve", status="500"}', values: '0+1x30'}
      - {series: 'stribe_http_requests_total{namespace="well", route="/readyz", status="503"}', values: '0+900x30'}
      - {series: 'stribe_queue_wait_seconds_bucket{namespace="ill", le="0.25"}', values: '0+50x30'}
      - {series: 'stribe_queue_wait_seconds_bucket{namespace="ill", le="1.0"}', values: '0+100x30'}
      - {series: 'stribe_queue_wait_seconds_bucket{namespace="ill", le="+Inf"}', values: '0+100x30'}
      - {series: 'stribe_queue_wait_seconds_bucket{namespace="well", le="0.25"}', values: '0+95x30'}
      - {series: 'stribe_queue_wait_seconds_bucket{namespace="well", le="+Inf"}', values: '0+100x30'}
      - {series: 'process_start_time_seconds{job="stribe", namespace="ill", pod="a"}', values: '1x5 2x5 3x5 4x15'}
      - {series: 'process_start_time_seconds{job="stribe", namespace="well", pod="a"}', values: '1x5 2x25'}
      - {series: 'stribe_shared_cache_up{namespace="ill"}', values: '0x30'}
      - {series: 'stribe_shared_cache_up{namespace="well"}', values: '1x20 0x10'}
      - {series: 'stribe_shared_cache_operations_total{namespace="ill", result="miss"}', values: '0+10x30'}
      - {series: 'stribe_shared_cache_operations_total{namespace="ill", result="garbage"}', values: '0+10x30'}
      - {series: 'stribe_shared_cache_operations_total{namespace="well", result="miss"}', values: '0+10x30'}
      - {series: 'stribe_shared_cache_operations_total{namespace="well", result="slow"}', values: '0+1x30'}
    promql_expr_test:
      - expr: count by (alertname, namespace) (ALERTS{alertstate="firing"})
        eval_time: 2m
        exp_samples: []
      - expr: count by (alertname, namespace) (ALERTS{alertstate="firing"})
        eval_time: 25m
        exp_samples:
          - {labels: '{alertname="StribeDown", namespace="ill"}', value: 1}
          - {labels: '{alertname="StribeFailing", namespace="ill"}', value: 1}
          - {labels: '{alertname="StribeOverloaded", namespace="ill"}', value: 1}
          - {labels: '{alertname="StribeQueueing", namespace="ill"}', value: 1}
          - {labels: '{alertname="StribeRestarting", namespace="ill"}', value: 1}
          - {labels: '{alertname="StribeSharedCacheDown", namespace="ill"}', value: 1}
          - {labels: '{alertname="StribeSharedCacheFaulty", namespace="ill"}', value: 1}
  - interval: 1m
    input_series: []
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="StribeDown"}', value: 1}
