#!/usr/bin/env bash
# Usage: fuzz.sh SECONDS [PARSER...]. Runs libFuzzer on each parser for that long: level, expression, run, pack, words, timed, shader.
# What it has learnt stays in build/fuzz/corpus, and any input that fails is left in build/fuzz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

seconds=$1
shift
(($# > 0)) || set -- level expression run pack words timed shader

export CCACHE_BASEDIR=$PWD UBSAN_OPTIONS=print_stacktrace=1
cmake --preset fuzz -DCMAKE_CXX_COMPILER_LAUNCHER=ccache >/dev/null
cmake --build build/fuzz --target parsers_fuzz

for parser in "$@"; do
    corpus=build/fuzz/corpus/$parser
    mkdir -p "$corpus"
    case $parser in
    level) cp tests/data/examples/* levels/*.json "$corpus" ;;
    expression) grep -ohP '"\K[^"]*\{[^"]*(?=")' levels/*.json | sort -u | split -l 1 -a 3 - "$corpus/seed-" ;;
    run) cp tests/data/stored/*.tlrun "$corpus" ;;
    pack)
        cp tests/data/stored/*.tlpack "$corpus"
        printf '%s\n' '{"format": 1, "mode": "tunnel", "music": {"file": "b/c.ogg"}}' a/a.level.json a/b/c.ogg d/ >"$corpus/names"
        ;;
    words) printf '\xff\xfea\0\r\0\n\0e\0\x01\x03' >"$corpus/utf-16" && printf ' ёж\r\n\n日本\n' >"$corpus/utf-8" ;;
    timed) cp tests/data/timed/* "$corpus" ;;
    shader) cp resources/isf/* "$corpus" ;;
    esac
    FUZZED_PARSER=$parser build/fuzz/tests/parsers_fuzz -max_total_time="$seconds" -timeout=30 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix="build/fuzz/$parser-" "$corpus"
done
