#!/usr/bin/env bash
# Usage: tests/with-desktop check-under-wine.sh FOLDER
#
# Tries what ./dev package windows has made, in a new Wine prefix in FOLDER, and leaves screenshots there.
# Needs wine, fonts-wine, openbox, xdotool, x11-apps, unzip, and the Linux build to compare with.
set -euo pipefail

folder=$(realpath -m "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
source packaging/on-screen.sh
mkdir "$folder" "$folder/prefix"
cd "$folder"
export WINEPREFIX=$folder/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=" LC_ALL=C.UTF-8
trap 'wineserver -k; end_jobs' EXIT
openbox 2>/dev/null &
wineserver -p
wine wineboot --init 2>/dev/null
wine winecfg -v win10
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 >/dev/null

user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/Throughline
menu="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
mine="$WINEPREFIX/drive_c/уровни 日本"
linux=$root/build/bin/throughline-cli
setup=("$root"/build/packages/throughline-*-windows-x64.exe)

# expect_exit WHO: the last program that was started in the background.
expect_exit() {
    expect "$1 quits" test ! -e "/proc/$!"
    wait $! || fail "$1 exits without a crash"
}

wine "${setup[0]}" &
expect "the installer opens" is_active "Throughline Setup"
sleep 2
xwd -root -silent -out installer.xwd
xdotool key Return
expect "it installs for this user" wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Throughline' /v NoRepair
expect "it makes Start menu entries" test -s "$menu/Throughline.lnk" -a -s "$menu/Throughline Player.lnk"
sleep 3
xdotool key Return
expect "the editor starts from its last page" is_active "Night Shift"
expect "the editor shows a sample" shows_a_moving_scene
xwd -root -silent -out editor.xwd
is_loud() { (($(timeout 1 parec -d speakers.monitor --latency-msec=50 | od -An -v -td2 -w2 | sort -n | tail -n 1) > 1000)); }
expect "its song is heard" is_loud
xdotool key space
! wine "${setup[0]}" /S || fail "an upgrade is refused while the editor runs"
press "Night Shift" ctrl+q
expect "the editor quits" has_no_window

mkdir -p "$mine/музыка"
cp "$root/levels/music/first-light.ogg" "$mine/музыка/песня.ogg"
sed 's|music/first-light.ogg|музыка/песня.ogg|' "$root/levels/first-light.level.json" | tr -d '\n' >"$mine/мой.level.json"
"$linux" format "$mine/мой.level.json" >saved.json
wine "$installed/throughline.exe" 'C:\уровни 日本\мой.level.json' &
press "мой.level.json" ctrl+s
expect "a level in a non-Latin folder opens and saves" cmp saved.json "$mine/мой.level.json"
press "мой.level.json" ctrl+e
pass_page "Export a pack"
press "Export a pack" Return
expect "a pack is exported" test -s "$mine/мой.tlpack"
# After its own file dialog, Wine gives no window the keyboard.
xdotool mousemove 600 300 click 1
press "мой.level.json" ctrl+q
expect_exit "the editor"
"$linux" pack "$mine/мой.level.json" -o linux.tlpack
expect "the pack has the same bytes as on Linux" cmp linux.tlpack "$mine/мой.tlpack"

# Wine's shell overlooks a user's own associations, so this follows them as Windows would.
registered() { wine reg query "HKCU\\Software\\Classes\\$1" /ve 2>/dev/null | grep -oP 'REG_SZ\s+\K[^\r]+'; }
command=$(registered "$(registered .tlpack)\\shell\\open\\command")
[[ $command == '"'*'" "%1"' ]] || fail "packs are associated with a program"
wine "$(cut -d '"' -f 2 <<<"$command")" 'C:\уровни 日本\мой.tlpack' &
press "Flashing lights" Tab
xdotool key space
expect "the player opens the pack" is_active "First Light"
expect "the pack plays" goes_on_playing "$user/AppData/Local/throughline/runs"
xwd -root -silent -out player.xwd
xdotool type "typed on windows"
xdotool key ctrl+q
expect_exit "the player"
expect "its run replays on Linux" "$linux" replay "$user"/AppData/Local/throughline/runs/*

unzip -q "$root"/build/packages/throughline-*-windows-x64.zip
for level in "$root"/levels/*.level.json; do
    "$linux" simulate "$level" --seeds 1..3 --record "$mine/забег.tlrun" >linux.txt
    wine throughline-*-windows-x64/throughline-cli.exe replay 'C:\уровни 日本\забег.tlrun' >windows.txt
    expect "Linux's runs of ${level##*/} replay to the same hashes in the zip's program" cmp linux.txt windows.txt
done

cp saved.json "$installed/kept.level.json"
rm "$installed/README.md"
wine "${setup[0]}" /S
expect "an upgrade in place renews the files" test -s "$installed/README.md" -a -s "$menu/Throughline.lnk"
wine "$installed/uninstall.exe" /S
only_the_level_is_left() { [[ $(ls -A "$installed") == kept.level.json && ! -e $menu/Throughline.lnk ]]; }
expect "the uninstaller removes the program, and leaves a level among its files" only_the_level_is_left
is_unregistered() { ! wine reg query 'HKCU\Software\Classes\Throughline.Pack'; }
expect "it removes the file associations" is_unregistered
expect "the user's levels stay" cmp saved.json "$mine/мой.level.json"

cd "$root"
cmake --build build/windows --target {core,expression,level,pack,game,run}_tests
# Wine drops variables that start with QT_, and takes the WINE off these.
export WINEQT_FORCE_STDERR_LOGGING=1
# Wine has neither ffmpeg nor symbolic links.
mapfile -t pack_cases < <(build/tests/pack_tests pack_test -functions | tr -d '()' | grep -v 'M4a\|ThroughALink')
for suite in core expression level pack game run; do
    cases=()
    [[ $suite != pack ]] || cases=(pack_test "${pack_cases[@]}")
    WINEPATH=$(sed -n 's/^THROUGHLINE_WINDOWS_CACHE:PATH=//p' build/windows/CMakeCache.txt)/prefix/bin \
        wine "build/windows/tests/${suite}_tests.exe" "${cases[@]}" 2>&1 | grep -E '^(FAIL|Totals| +(Actual|Expected|Loc))'
done
