#!/usr/bin/env bash
# Usage: check-packages.sh FOLDER [SUITE...]
#
# Tries what ./dev package has made in a new, minimal Debian 12 and 13 under FOLDER, as a user who is not root.
# Needs root, debootstrap, ffmpeg, lintian, desktop-file-utils and appstream.
set -euo pipefail

folder=$(realpath -m "$1")
shift
(($# > 0)) || set -- bookworm trixie
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/fresh-root.sh

lintian --allow-root --fail-on error build/packages/*.deb
desktop-file-validate packaging/linux/share/applications/*
appstreamcli validate --no-net packaging/linux/share/metainfo/*

install_in_root() {
    in_root "$root" apt-get install -y -qq --no-install-recommends "$@" >>"$root/apt.log"
}

# try_as USER FOLDER_OF_PROGRAMS [OPENER]
try_as() {
    local as_user=(in_root "$root" runuser -u "$1" --) heard
    "${as_user[@]}" /trial/tests/with-desktop /trial/packaging/linux/use-as-a-designer.sh "${@:2}"
    (($("${as_user[@]}" "$2/throughline-cli" beats /trial/song.mp3 | wc -l) > 10))
    echo "ok: an MP3 is decoded"
    if heard=$("${as_user[@]}" "$2/throughline-cli" beats /trial/song.m4a 2>&1); then
        (($(wc -l <<<"$heard") > 10))
        echo "ok: an M4A is decoded"
    else
        grep gstreamer1.0-libav <<<"$heard"
    fi
}

for suite in "$@"; do
    root=$folder/$suite
    [[ ! -e $root ]] || { echo "$root is there already, and so not fresh." >&2 && exit 2; }
    mkdir -p "$root/trial"
    make_root "$suite" "$root" >"$root/debootstrap.log"
    cp -r --parents packaging tests/with-desktop "$root/trial/"
    cp build/packages/*.deb "$root/trial/throughline.deb"
    cp build/packages/*.tar.gz "$root/trial/throughline.tar.gz"
    for kind in mp3 m4a; do
        ffmpeg -v error -ss 60 -t 15 -i levels/music/night-shift.ogg "$root/trial/song.$kind"
    done
    chmod -R a+rX "$root/trial"
    # A bare desktop, with no Qt.
    install_in_root xvfb xdotool x11-apps openbox libgl1-mesa-dri fonts-dejavu-core pulseaudio pulseaudio-utils

    echo "== $suite: the portable folder"
    in_root "$root" useradd -m traveller
    in_root "$root" runuser -u traveller -- bash -c 'mkdir ~/"мои игры" && tar -xzf /trial/throughline.tar.gz -C ~/"мои игры" --strip-components=1'
    try_as traveller "/home/traveller/мои игры/bin"

    echo "== $suite: the .deb"
    install_in_root /trial/throughline.deb libglib2.0-bin shared-mime-info desktop-file-utils
    in_root "$root" useradd -m designer
    try_as designer /usr/bin "gio open"
    in_root "$root" apt-get purge -y -qq throughline >>"$root/apt.log"
    test ! -e "$root/usr/bin/throughline" -a ! -e "$root/usr/share/throughline"
    test -s "$root/home/designer/mine.level.json" -a -s "$root/home/designer/music/night-shift.ogg"
    echo "ok: removing it leaves the user's levels"
done
