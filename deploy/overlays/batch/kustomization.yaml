apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: stribe-batch
resources:
  - namespace.yaml
  - storage.yaml
  - jobs.yaml
  - network-policy.yaml
images:
  - {name: stribe, newName: registry.example.com/stribe, newTag: 0.2.0}
configMapGenerator:
  - name: stribe-work
    literals:
      # To build a book, set WORK=book, OUTPUT=/data/8x7-8.book and OPTIONS=--board 8x7 --plies 8.
      # To prove a position, set WORK=strategy, OUTPUT=/data/10x7.book and OPTIONS=--board 10x7.
      - WORK=batch
      - INPUT=/data/positions.txt
      - OUTPUT=/data/results.csv
      - OPTIONS=--what analysis --time-limit-ms 60000
      # The merge gives up when no shard has run for this long.
      - MERGE_WAIT_SECONDS=3600
      - STRIBE_TABLE_MB=1024
      - STRIBE_CACHE_MB=64
  - name: stribe-script
    files: [work.sh]
# The first Job's `completions` is the number of shards. Both Jobs get it as SHARDS.
replacements:
  - source: {kind: Job, name: stribe-shards, fieldPath: spec.completions}
    targets:
      - select: {kind: Job}
        fieldPaths: ["spec.template.spec.containers.0.env.[name=SHARDS].value"]
