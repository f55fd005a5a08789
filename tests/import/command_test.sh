#!/bin/sh
# `thimble import` as a person uses it: its outputs, and what a failure leaves behind.
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

echo 'Theme:d=8,o=5,b=120:c,e,g' >'My Theme.rtttl'
thimble import 'My Theme.rtttl' -o theme.h --preview roll.png --loop
holds theme.h 'th_tune my_theme_tune '
holds theme.h TH_LOOP

thimble import roll.png -o roll.h --frame 15x96 --packed --name 'Piano roll' --preview again.png
holds roll.h 'piano_roll_palette, 15, 96, 9, true'
cmp roll.png again.png || fail "a preview changed when it was imported"

cp theme.h before.h
echo 'Theme::c,x' >bad.rtttl
refused "bad.rtttl: 'x'" import bad.rtttl -o theme.h --preview new.png
if [ -c /dev/full ]; then
  refused 'cannot write /dev/full' import 'My Theme.rtttl' -o theme.h --preview /dev/full
fi
cmp theme.h before.h || fail "a failure changed the header"
for leftover in new.png ./*.part; do
  [ ! -e "$leftover" ] || fail "a failure left $leftover"
done

thimble import roll.png --frame 15x96 --preview alone.png
cmp roll.png alone.png || fail "no preview without a header"

refused 'needs -o' import roll.png
refused 'same file' import roll.png -o roll.h --preview ./roll.png
refused 'such as 16x16' import roll.png -o roll.h --frame 16
refused 'gone.png: No such file' import gone.png -o roll.h

mkdir art
cp 'My Theme.rtttl' art
cp roll.png art/roll.15x96.png
echo 'Not a tune' >art/notes.txt
thimble import art -o headers
same "$(echo headers/*)" 'headers/my_theme.h headers/roll.h' "a folder's headers"
cp headers/my_theme.h newer.h
echo 'Older::c' >'art/My Theme.rtttl'
touch -t 200001010000 'art/My Theme.rtttl'
thimble import art -o headers
if cmp -s newer.h headers/my_theme.h; then fail "an older tune left the newer one's header"; fi
cp roll.png art/Roll.45x96.png
refused 'would both be roll.h' import art -o none
mv bad.rtttl art/Roll.45x96.png
refused 'art/Roll.45x96.png: ' import art -o none
[ ! -e none ] || fail "a refused folder left headers"

# A map's tileset is a sprite too.
mkdir level
echo 'Long:d=1,o=5,b=60:c,e' >long.rtttl
thimble import long.rtttl -o long.h --preview level/tiles.png
cat >level/one.tmx <<'TEXT'
<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
 <layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer>
</map>
TEXT
thimble import level -o maps
same "$(echo maps/*)" 'maps/one.h maps/tiles.h' "a map's folder"

sed 's/orthogonal/isometric/' level/one.tmx >world.tmx
mkdir world
cp world.tmx level/tiles.png world
refused 'world.tmx: .*isometric' import world -o maps
rm level/tiles.png
refused 'tiles.png: No such file.*level/one.tmx needs it' import level -o maps

# Tiles cut from one large picture decode it once, and so stay within the memory limit.
echo 'Long:d=1,o=5,b=4:c' >long.rtttl
thimble import long.rtttl -o long.h --preview atlas.png
cat >atlas.tmx <<TEXT
<map orientation="orthogonal" width="99" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1">
  $(seq 0 98 | sed 's|.*|<tile id="&" x="&" width="8" height="8"><image source="atlas.png"/></tile>|')
 </tileset>
 <layer><data encoding="csv">$(seq -s , 99)</data></layer>
</map>
TEXT
thimble import atlas.tmx -o atlas.h
grep -q ' 8, 8, 99, false' atlas.h || fail "the atlas did not give 99 tiles"
