#!/bin/sh
# `thimble new`, and what a maker sees when a game is tiny or wrong.
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"
needs_game snake

# names FOLDER NAME TITLE
names() {
  thimble new -- "$1" >/dev/null
  same "$(grep -E '^ +\.(name|title) = ' "./$1/game.c" | cut -d '"' -f 2 | tr '\n' /)" "$2/$3/" "$1"
}
names Snake my-snake SNAKE
names 'Crème brûlée!' creme-brulee 'CREME BRULEE!'
names '日本語' game-a80b52 'GAME A80B52'
names '中文' game-5a09ed 'GAME 5A09ED'
names 'Змейка 2' zmeyka-2-0df249 'ZMEYKA 2'
names '-a\b??=%s' a-b-s 'A B S'
names 'deep/down/the longest name that anyone gave' the-longest-name-f1c613 'THE LONGEST NAME'
names 'the longest name that anyone gave, 2' the-longest-name-3ff76b 'THE LONGEST NAME'

mkdir -p taken/art
echo precious >taken/art/apple.png
refused 'already has art/apple.png; nothing was written' new taken
same "$(find taken -type f -exec cat {} +)" precious "a folder that was refused"
refused "no game 'snek'" new other --from snek
[ ! -e other ] || fail "a refusal left a folder"

# A copy of each of ours differs in its name and title alone.
for game in $(thimble list --json | jq -r '.games[].name'); do
  thimble new "copies/of $game" --from "$game" >/dev/null
  diff -r "$(thimble --root)/games/$game" "copies/of $game" | grep '^>' >changed
  lines=$((2 * $(cat "copies/of $game"/*.c | grep -c '^const th_game ')))
  same "$(grep -cE '^> +\.(name = "of-|title = "OF )' changed) $(grep -c . changed)" \
    "$lines $lines" "$game"
done
same "$(ending 'copies/of snake' --autoplay --ticks 200)" "$(ending snake --autoplay --ticks 200)" \
  "a copy's play"

# The manual's smallest game.
mkdir tiny
# shellcheck disable=SC2016 # Markdown's fences
sed -n '/^## The smallest game/,/^```$/p' "$(thimble --root)/docs/kit.md" | sed '1,/^```c$/d;$d' >tiny/dot.c
[ "$(wc -l <tiny/dot.c)" -le 15 ] || fail "the smallest game is over 15 lines"
thimble bench tiny --bus-only --each-board --seed 1 --ticks 20 --json >bench.json 2>errors
json_has bench.json "length == $(thimble list --json | jq '.boards | length')"
holds errors 'no autoplayer, so random presses'
ending tiny --screen demo --ticks 5 >/dev/null
thimble trial tiny --player idle --until won --seeds 1 --ticks 5 >/dev/null

printf '/* const th_game old_game = {"old"}; */\n%s\n' "$(cat tiny/dot.c)" >dot.c
cp dot.c tiny
thimble new Speck --from ./tiny >/dev/null
holds Speck/dot.c 'dot_game = \{"speck",'

# As an editor on Windows saves it, with names that are not the game's before the one that is.
cp tiny/dot.c dot.c
{
  printf '\357\273\277'
  sed 's|{"dot", \(.*\){TH_LEFT . TH_RIGHT, \("MOVE".*\)|{ /* .name = "an old one" */ \1{.name = \2 .name\t= "dot",|
       s/$/\r/' dot.c
} >tiny/dot.c
holds tiny/dot.c 'old one.*MOVE.*"dot"'
ending tiny --ticks 1 >/dev/null

cp dot.c tiny/dot.c
echo 'int broken(void) { return missing; }' >>tiny/dot.c
refused '^tiny/dot.c:[0-9]+:[0-9]+: error: .*missing' run tiny
if grep -qi 'ninja\|cmake\|cache' errors; then fail "noise in: $(cat errors)"; fi
cp dot.c tiny/dot.c
mkdir tiny/art
echo 'Tune::c,x' >'tiny/art/my tune.rtttl'
echo '#include "art/my_tune.h"' >>tiny/dot.c
refused "^thimble: tiny/art/my tune.rtttl: 'x'" run tiny
rm tiny/art/*
sed 's/"dot"/"dot com"/' dot.c >tiny/dot.c
refused "name, 'dot com', may have only" run tiny
refused 'give the folder' run tiny/dot.c
refused 'no .c file' run taken

needs_game raycaster
same "$(thimble list Slagworks --json | jq -c '[.games[].name]')" '["raycaster"]' "a game by its title"
