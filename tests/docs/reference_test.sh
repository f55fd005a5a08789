#!/bin/sh
# docs/reference.md is what the header gives now, and lists every function that the header has.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/testing.sh
. "$(dirname "$0")/../support/testing.sh"

awk -f "$root/tools/reference.awk" "$root/include/thimble.h" "$root/include/thimble_more.h" \
  >reference.md
diff "$root/docs/reference.md" reference.md ||
  fail "it is stale: see the top of tools/reference.awk"

functions=$(cc -E -P "$root/include/thimble.h" | grep -v '^typedef' | grep -Eo 'th_[a-z0-9_]+\(' |
  tr -d '(' | sort -u)
[ "$(echo "$functions" | wc -l)" -gt 80 ] || fail "few functions were found: $functions"
for name in $functions; do
  holds reference.md "^\| .*\`$name\`"
done
