#!/usr/bin/env bash
# Runs a benchmark as release 0.1 had it and as it is now, and prints the ratio of each case's time, or of a counter.
# Usage: [REPETITIONS=N] against-release.sh NAME FILTER [COUNTER], such as view frameRate fps
# That release has no benchmark of video, so "video SAMPLE" times both programs on ten seconds of its sample.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
release=9ad6bc4
folder=build/release-$release
if [[ ! -d $folder ]]; then
    mkdir -p "$folder"
    git archive "$release" | tar -x -C "$folder"
fi
(cd "$folder" && cmake --preset default >/dev/null && cmake --build build --target "${1/#video/view}_bench" throughline-cli >/dev/null)

# medians BUILD NAME FILTER [COUNTER]: a line for each case, with its name and its median.
medians() {
    SCREEN_SIZE=1920x1080 tests/with-desktop "$1/bench/$2_bench" --benchmark_filter="$3" \
        --benchmark_repetitions="${REPETITIONS:-5}" --benchmark_out="$folder/figures.json" >/dev/null 2>&1
    jq -r --arg figure "${4:-real_time}" '[.benchmarks[] | select(.run_type == "iteration")] | group_by(.run_name)[]
        | "\(.[0].run_name) \(map(.[$figure]) | sort | .[length / 2 | floor])"' "$folder/figures.json" | sort
}

# video_time BUILD video SAMPLE: the same, in seconds.
video_time() {
    local TIMEFORMAT="video/$3 %R" repetition
    for ((repetition = 0; repetition <= ${REPETITIONS:-5}; ++repetition)); do
        rm -f "$folder/video.mp4"
        # shellcheck disable=SC2016
        TIMEFORMAT=$TIMEFORMAT tests/with-desktop bash -c 'time "$@" 2>/dev/null' - "$1/bin/throughline-cli" render \
            "$folder/levels/$3.level.json" --at 60 --to 70 -o "$folder/video.mp4" 2>&1
    done | tail -n +2 | sort -k 2 -n | sed -n "$((${REPETITIONS:-5} / 2 + 1))p"
}

measure=medians
[[ $1 != video ]] || measure=video_time
$measure "$folder/build" "$@" >"$folder/before"
$measure build "$@" | join "$folder/before" - | awk '{ printf "%s: %.4g then, %.4g now, %.2f times as much\n", $1, $2, $3, $3 / $2 }'
