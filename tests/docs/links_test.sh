#!/bin/sh
# Every link in the manual leads to a file and a heading, and the README lists every page.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

faults=$(cd "$root" && awk -f tests/docs/links.awk \
  README.md CHANGELOG.md docs/*.md docs/*/*.md examples/README.md examples/*/README.md)
same "$faults" "" "links"
