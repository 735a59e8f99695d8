#!/usr/bin/env bash
# Clones the last commit, builds it, installs it to a prefix and deletes the clone. Then the editor must show a sample,
# and the library's example must build against that prefix.
set -euo pipefail

source=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git clone -q "file://$source" clone
clone/dev build
cmake --install clone/build --prefix prefix >/dev/null
cp -r clone/examples/library example
rm -rf clone

cmake -S example -B example/build -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix"
cmake --build example/build
example/build/dashboard example/dashboard.level.json
mkdir home
HOME=$work/home "$source/tests/with-desktop" "$source/packaging/linux/use-as-a-designer.sh" "$work/prefix/bin"
