#!/bin/sh
# Every example builds with no warning, is in the index, and survives some play.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"
export XDG_CACHE_HOME="$PWD/cache"
examples=$root/examples

printf '%s\n' '2 press right' '2 touch 100 100' '4 press a' '6 lift' '8 release a' '10 press b' \
  '12 press a' '20 press down' >moves.txt
for folder in "$examples"/*/; do
  name=$(basename "$folder")
  holds "$examples/README.md" "^\| \[\`$name\`\]"
  idle=$(ending "$folder" --ticks 24 2>errors) || fail "$name: $(cat errors)"
  same "$(cat errors)" "" "warnings from $name"
  # Boards differ in their controls, and an input file may name only those that its board has.
  case $name in
  touch) grep -E 'touch|lift' moves.txt ;;
  sound | gestures) grep -E ' [ab]$' moves.txt ;;
  *) grep -Ev 'touch|lift| b$' moves.txt ;;
  esac >input.txt
  [ "$(ending "$folder" --ticks 24 --input input.txt)" != "$idle" ] || fail "$name ignores input"
  thimble trial "$folder" --player random --until won --seeds 1 --ticks 2000 >log
done

[ "$(wc -l <"$examples/smallest/game.c")" -le 15 ] || fail "the smallest game is over 15 lines"

thimble trial "$examples/autoplayer" --until landed --seeds 10 >log
holds log ' 10 of 10 seeds'

first=$(ending "$examples/saves" --ticks 1 --save garden.sav)
[ "$(ending "$examples/saves" --ticks 1 --save garden.sav)" != "$first" ] || fail "nothing was saved"

for board in xiao-s3 stick-s3 amoled-1.8; do
  thimble trial "$examples/bricks" --board $board --until won --seeds 2 >log
  holds log ' 2 of 2 seeds'
done
thimble run "$examples/bricks" --until lost >log
holds log ' miss lives=0'

# Towing would get any driver round, so the time shows that the autoplayer keeps to the road.
for board in xiao-s3 stick-s3 cyd; do
  thimble trial "$examples/racer" --board $board --until won --seeds 1 --ticks 5000 >log
  holds log ' 1 of 1 seeds'
done
