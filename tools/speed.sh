#!/bin/sh
# Fails if a game's modelled frame times are over 5% worse than those in tools/speed.json. The bench
# counts cycles, so the figures are the same on every computer.
# Usage: speed.sh THIMBLE check|record
set -eu
thimble=$1 action=$2
tools=$(dirname "$0")
recorded=$tools/speed.json

# Four seconds of each game's middle level, and the bus alone for the scrolling example.
measure() {
  "$thimble" list --json | jq -r '.games[] | "\(.name) \((.levels + 1) / 2 | floor)"' |
    while read -r game level; do
      "$thimble" bench "$game" --seed 7 --level "$((level > 1 ? level : 1))" --ticks 240 --json
    done
  "$thimble" bench "$tools/../examples/scroller" --board xiao-s3 --level 1 --seed 7 --ticks 120 \
    --bus-only --json
}

figures=$(measure | jq -s 'map(.[0] | {(.game): ({median_ms, p99_ms, frame_mean_ms}
                                                 | map_values(. * 1000 | round / 1000))}) | add')
if [ "$action" = record ]; then
  printf '%s\n' "$figures" | jq -r '"{", ([to_entries[] | "  \(.key | tojson): \(.value | tojson)"]
                                          | join(",\n")), "}"' >"$recorded"
  exit
fi

faults=$(printf '%s\n' "$figures" | jq -r --slurpfile old "$recorded" '. as $new | $old[0] as $old
  | ($new + $old | keys[]) as $game
  | if $new[$game] and $old[$game] then
      $new[$game] | to_entries[] | select(.value > $old[$game][.key] * 1.05)
      | "\($game): \(.key) is \(.value), and was \($old[$game][.key])"
    else "\($game): it was not measured both times" end')
if [ -n "$faults" ]; then
  printf '%s\n' "$faults" "If that is as meant, run: make speed-record" >&2
  exit 1
fi
echo "No game is over 5% slower than tools/speed.json has it."
