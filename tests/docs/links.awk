# Reads the manual's pages, each named from the root, and prints every link that leads nowhere and
# every page of docs/ that the README does not link to.
function resolve(page, path) {
  if (path == "") return page
  sub(/[^\/]*$/, "", page)
  while (sub(/^\.\.\//, "", path)) sub(/[^\/]*\/$/, "", page)
  return page path
}

FNR == 1 { pages[FILENAME] }
/^ *```/ { in_code = !in_code }
in_code { next }

/^#+ / {
  anchor = tolower($0)
  sub(/^#+ /, "", anchor)
  gsub(/[^a-z0-9 _-]/, "", anchor)
  gsub(/ /, "-", anchor)
  anchors[FILENAME "#" anchor]
}

{
  for (rest = $0; match(rest, /\]\([^) ]+\)/); rest = substr(rest, RSTART + RLENGTH)) {
    link = substr(rest, RSTART + 2, RLENGTH - 3)
    if (link ~ /^https?:/) continue
    split(link, parts, "#")
    file = resolve(FILENAME, parts[1])
    if (FILENAME == "README.md") listed[file]
    linked_from[parts[2] == "" ? file : file "#" parts[2]] = FILENAME ":" FNR
  }
}

END {
  for (target in linked_from) {
    if (target in anchors || target in pages) continue
    if (target ~ /#/ || system("test -e '" target "'")) print linked_from[target] ": no " target
  }
  for (page in pages) if (page ~ /^docs\// && !(page in listed)) print "README.md lacks " page
}
