#!/bin/sh
# `work.sh shard` does one part of the work. `work.sh merge` waits for all parts and joins them.
# shellcheck disable=SC2086 # OPTIONS holds several words.
set -eu

POLL_SECONDS=2
: "${MERGE_WAIT_SECONDS:=3600}"

refuse() { echo "$1" >&2; exit 2; }
case $WORK in
    batch)
        [ -r "$INPUT" ] || refuse "Cannot read INPUT, $INPUT."
        input=$(find -L "$INPUT" -type f | sort | while read -r file; do cat "$file"; done | cksum)
        ;;
    book | strategy) input= ;;
    *) refuse "WORK is $WORK, and must be batch, book or strategy." ;;
esac
case $MERGE_WAIT_SECONDS in
    *[!0-9]*) refuse "MERGE_WAIT_SECONDS is $MERGE_WAIT_SECONDS, and must be a whole number." ;;
esac

# The folder's name has a checksum of the work, so that parts of different runs never mix.
parts=$OUTPUT.parts-$(echo "$WORK $input $OPTIONS $SHARDS" | cksum | cut -d ' ' -f 1)
if ! mkdir -p "$parts" || [ ! -w "$parts" ]; then
    refuse "User $(id -u) cannot write $parts. If the volume ignores fsGroup, change its owner."
fi

# A part has the output's format, but only the merged file is compressed.
name=$(basename "${OUTPUT%.[gG][zZ]}")
suffix=${name##*.}

# A pod that is killed or never starts can report nothing, so running shards send heartbeats.
send_heartbeats() {
    while :; do
        date +%s > "$parts/heartbeat-$shard" || true
        sleep $POLL_SECONDS
    done
}

unfinished_shards() {
    for shard in $(seq 0 $((SHARDS - 1))); do
        [ -e "$parts/done-$shard" ] || printf ' %s' "$shard"
    done
}

# Heartbeats are compared only with earlier ones, since the nodes' clocks may differ.
wait_for_shards() {
    last='' silence=0
    while unfinished=$(unfinished_shards); [ -n "$unfinished" ]; do
        heartbeats=$(cat "$parts"/heartbeat-* 2> /dev/null || true)
        [ "$heartbeats" = "$last" ] || silence=0
        if [ "$silence" -ge "$MERGE_WAIT_SECONDS" ]; then
            echo "No shard has run for $silence s, and these are unfinished:$unfinished." >&2
            exit 3
        fi
        sleep $POLL_SECONDS
        last=$heartbeats silence=$((silence + POLL_SECONDS))
    done
}

if [ "$1" = shard ]; then
    shard=$JOB_COMPLETION_INDEX
    send_heartbeats > /dev/null 2>&1 &
    trap 'kill $!' EXIT
    if [ "$WORK" = batch ]; then
        part=$parts/part-$shard.$suffix
        stribe batch "$INPUT" $OPTIONS --shard "$shard/$SHARDS" --output "$part"
    elif [ "$WORK" = strategy ]; then
        stribe book strategy $OPTIONS --shard "$shard/$SHARDS" --output "$OUTPUT" --wait
    else
        stribe book build $OPTIONS --shard "$shard/$SHARDS" --output "$OUTPUT"
    fi
    touch "$parts/done-$shard"
else
    wait_for_shards
    if [ "$WORK" = batch ]; then
        stribe merge "$parts"/part-*."$suffix" --output "$OUTPUT"
    elif [ "$WORK" = strategy ]; then
        stribe book strategy $OPTIONS --output "$OUTPUT"
    else
        stribe book merge $OPTIONS --output "$OUTPUT"
    fi
fi
