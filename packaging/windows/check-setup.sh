#!/usr/bin/env bash
# Usage: tests/with-desktop check-setup.sh [TEMPLATE_FOLDER]
#
# Checks that the Windows setup leaves other programs' files alone. It is made from the real template, with text files
# in place of the programs, so nothing needs cross-building. Needs nsis, wine and xdotool.
# shellcheck disable=SC2317 # The helpers are called by name, as another function's arguments.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
templates=$(realpath "${1:-$here}")
work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe="
trap 'wineserver -k; wineserver -w; rm -rf "$work"' EXIT
cd "$work"

mkdir -p files/plugins/platforms
for file in throughline.exe throughline-cli.exe Qt6Core.dll README.md plugins/platforms/qwindows.dll; do
    echo ours >"files/$file"
done
cat >CMakeLists.txt <<TEXT
cmake_minimum_required(VERSION 3.25)
project(Throughline VERSION 0.0.1 LANGUAGES NONE)
install(DIRECTORY files/ DESTINATION .)
set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME setup)
set(CPACK_PACKAGE_ICON "$here/throughline.ico")
set(CPACK_MODULE_PATH "$templates")
include(CPack)
TEXT
cmake -B build >/dev/null
(cd build && cpack >/dev/null)
wine wineboot --init 2>/dev/null
drive=$WINEPREFIX/drive_c

failed=0
# check WHAT COMMAND...
check() {
    if "${@:2}"; then echo "ok: $1"; else echo "FAILED: $1" && failed=1; fi
}
install_in() { wine build/setup.exe /S "/D=C:\\$1"; }
is_refused() { ! install_in "$1"; }
holds() { [[ $(cd "$drive/$1" && find . -type f -printf '%P=' -exec head -c 6 {} \; | sort | xargs) == "$2" ]]; }

for file in Qt6Core.dll README.md plugins/platforms/qwindows.dll uninstall.exe other.exe; do
    rm -rf "$drive/other"
    mkdir -p "$(dirname "$drive/other/$file")"
    echo their >"$drive/other/$file"
    check "a folder with another's $file is refused" is_refused other
    check "it is left as it was" holds other "$file=their"
done

mkdir "$drive/mine"
echo level >"$drive/mine/kept.level.json"
check "a folder with only a level in it is taken" install_in mine
echo old >"$drive/mine/README.md"
check "an upgrade in place is taken" install_in mine
check "it renews the files" grep -q ours "$drive/mine/README.md"
cache=$drive/users/$(id -un)/AppData/Local/cache/throughline/songs
mkdir -p "$cache"
touch "$cache/a.decoded-song"
wine "$drive/mine/uninstall.exe" /S
wineserver -w
check "uninstalling leaves the level alone" holds mine kept.level.json=level
check "a silent one keeps the song cache" test -e "$cache/a.decoded-song"

install_in mine
wine "$drive/mine/uninstall.exe" &
# Enter takes each page, and answers Yes.
for _ in {1..20}; do
    sleep 1
    [[ -e $cache ]] || break
    for window in $(xdotool search --onlyvisible --name "Throughline Uninstall"); do
        xdotool windowfocus "$window" sleep 0.3 key Return || true
    done
done
check "asked, it removes the song cache" test ! -e "$cache"
exit $failed
