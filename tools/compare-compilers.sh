#!/usr/bin/env bash
# Runs the test that pins recorded runs and generated worlds, built by clang++ without optimisation.
# ./dev test runs the same test built by g++ with it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CCACHE_BASEDIR=$PWD
cmake --preset clang -DCMAKE_CXX_COMPILER_LAUNCHER=ccache >/dev/null
cmake --build build/clang --target game_tests
build/clang/tests/game_tests golden_test
