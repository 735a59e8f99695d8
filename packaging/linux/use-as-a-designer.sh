#!/usr/bin/env bash
# Usage: with-desktop use-as-a-designer.sh FOLDER_OF_PROGRAMS [OPENER]
#
# A first sitting with an installed Throughline, through its windows, in $HOME. It leaves screenshots there.
# OPENER is a command that opens a file as a double click does.
set -euo pipefail
# shellcheck source=packaging/on-screen.sh
source "$(dirname "${BASH_SOURCE[0]}")/../on-screen.sh"
bin=$1
read -ra opener <<<"${2:-}"
cd "$HOME"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
trap end_jobs EXIT
openbox 2>/dev/null &
sleep 1

# open_in PROGRAM FILE
open_in() {
    "${opener[@]:-$bin/$1}" "$2" &
}

"$bin/throughline" &
expect "the editor shows a sample" shows_a_moving_scene
xwd -root -silent -out editor.xwd
press "Night Shift" ctrl+s
answer "Save the level" "$HOME/mine.level.json"
expect "the level is saved with its song" test -s mine.level.json -a -w music/night-shift.ogg
press mine.level.json ctrl+e
pass_page "Export a pack"
answer "Export a pack" "$HOME/mine.tlpack"
expect "the pack is exported" test -s mine.tlpack
press mine.level.json ctrl+q
expect "the editor quits" has_no_window

cat >listens.level.json <<'TEXT'
{"format": 1, "mode": "tunnel", "tunnel": {"material": "wall"}, "stages": [{"seconds": 600}],
 "look": {"bloom": 0, "fog": 0, "vignette": 0},
 "materials": {"wall": {"properties": {"_TintColor": [0, "{eq-level} > 0.2", 0, 1]}}}}
TEXT
open_in throughline listens.level.json
press listens.level.json ctrl+k
sleep 1
xdotool type "Listen to the microphone"
xdotool key Return
sleep 3
! shows_pure_green || fail "the wall is dark in a silent room"
pacat --device=room --volume=40000 </dev/urandom &
expect "the editor hears the microphone" shows_pure_green
kill $!
press listens.level.json ctrl+q
expect "the editor quits" has_no_window

open_in throughline-play mine.tlpack
press "Flashing lights" Tab
xdotool key space
expect "the player opens the pack" is_active "Night Shift"
expect "the pack plays" goes_on_playing .local/share/throughline/runs
xwd -root -silent -out player.xwd
xdotool key ctrl+q
expect "the player quits" has_no_window
expect "the run replays" "$bin/throughline-cli" replay .local/share/throughline/runs/*
