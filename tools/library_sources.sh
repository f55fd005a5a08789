#!/bin/sh
# Unpacks the system's source packages of the importer's libraries into FOLDER/NAME, so that the
# studio's importer can be compiled to WebAssembly. It needs no root, and changes nothing else.
# Usage: tools/library_sources.sh FOLDER
set -eu
[ ! -e "$1/complete" ] || exit 0
rm -rf "$1"
mkdir -p "$1/work"
cd "$1"
folder=$PWD
cd work

# A list of sources of its own, since few systems have deb-src lines. Each package is checked
# against the keys of the archive that the system's libraries come from.
apt_get() {
  apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_apt_sources() {
  mkdir -p lists/partial
  keys=$(find /usr/share/keyrings -name '*-archive-keyring.gpg' | paste -sd ,)
  for origin in Debian Ubuntu; do
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' "Origin: $origin" \
      'Component: main'
  done | sort -u | sed "s|^|deb-src [signed-by=$keys] |" >sources.list
  apt_get update
}

# unpack NAME APT_PACKAGE BREW_FORMULA
unpack() {
  mkdir "$1"
  if command -v apt-get >/dev/null; then
    apt_get source --download-only --only-source "$2" >/dev/null
    dpkg-source --no-check --extract "$2"_*.dsc "$1/source" >/dev/null 2>&1
  else
    brew unpack --patch --destdir "$1" "$3"
  fi
  mv "$1"/*/ "$folder/$1"
}

echo "Fetching the sources of libpng, zlib, Expat, Jansson and Zstandard, for the studio"
if command -v apt-get >/dev/null; then list_apt_sources; fi
unpack png libpng1.6 libpng
unpack zlib zlib zlib
unpack expat expat expat
unpack jansson jansson jansson
unpack zstd libzstd zstd
cd ..
rm -rf work
touch complete
