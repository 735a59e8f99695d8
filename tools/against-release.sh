#!/usr/bin/env bash
# Runs a benchmark as release 0.1 had it and as it is now, and prints how many times as long each case takes now.
# Usage: against-release.sh NAME FILTER, such as audio analyseFourMinutes
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
release=9ad6bc4
folder=build/release-$release
if [[ ! -d $folder ]]; then
    mkdir -p "$folder"
    git archive "$release" | tar -x -C "$folder"
fi
(cd "$folder" && cmake --preset default >/dev/null && cmake --build build --target "$1_bench" >/dev/null)

# medians BUILD NAME FILTER: a line for each case, with its name, its time and the unit.
medians() {
    SCREEN_SIZE=1920x1080 tests/with-desktop "$1/bench/$2_bench" --benchmark_filter="$3" --benchmark_repetitions=5 2>/dev/null |
        awk '$1 ~ /_median$/ { print $1, $2, $3 }' | sort
}
medians "$folder/build" "$@" >"$folder/before"
medians build "$@" | join "$folder/before" - | awk '{ printf "%s: %s %s then, %s %s now, %.2f times as long\n", $1, $2, $3, $4, $5, $4 / $2 }'
