#!/bin/sh
# A board's settings in the save file, and in a recording that changes them.
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

needs_game pong

# taps TICK BUTTON...: one every ten ticks
taps() {
  tick=$1
  shift
  for button in "$@"; do
    echo "$tick press $button"
    echo "$((tick + 3)) release $button"
    tick=$((tick + 10))
  done
}

# Quit by the pause menu, go up to SETTINGS, and invert the panel on the test page.
games_before=$(thimble list --json | jq '[.games[] | select(.boards | index("xiao-s3")) | .name] | index("pong")')
# shellcheck disable=SC2046 # one word for each press
taps 10 start up a $(yes up | head -n $((games_before + 1))) a down a b b b a up up up a >invert.txt
played=$(ending pong --board xiao-s3 --input invert.txt --save my.sav --record invert.rec)
holds log 'setting invert=ON'
same "$(ending pong --input invert.rec)" "$played" "the replay"

inverted=$(ending pong --board xiao-s3 --ticks 5 --save my.sav --record later.rec)
[ "$inverted" != "$(ending pong --board xiao-s3 --ticks 5)" ] || fail "the setting was not kept"
same "$(ending pong --input later.rec)" "$inverted" "a replay that starts inverted"
same "$(ending pong --board esp32-devkit --ticks 5 --save my.sav)" \
  "$(ending pong --board esp32-devkit --ticks 5)" "another board"

# Leaving the test page by Esc takes its changes back.
head -n $(($(wc -l <invert.txt) - 8)) invert.txt >tried.txt
taps 900 back >>tried.txt
ending pong --board xiao-s3 --input tried.txt --save tried.sav >/dev/null
holds log 'setting invert=OFF'
same "$(ending pong --board xiao-s3 --ticks 5 --save tried.sav)" \
  "$(ending pong --board xiao-s3 --ticks 5)" "a setting that was only tried"
