#!/usr/bin/env bash
# Usage: check-fresh-debian.sh SUITE FOLDER [MIRROR]
#
# Runs ./dev test on the last commit in a new, minimal Debian in FOLDER: bookworm is 12, and trixie 13.
# It proves debian-packages.txt, and the build on that Debian's Qt. Needs root and debootstrap.
set -euo pipefail

root=$(realpath -m "$2")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/fresh-root.sh

make_root "$1" "$root" "${@:3}"
rm -rf "${root:?}/throughline"
git archive --prefix=throughline/ HEAD | tar -x -C "$root"
in_root "$root" /throughline/dev test
