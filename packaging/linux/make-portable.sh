#!/usr/bin/env bash
# Usage: make-portable.sh BUILD_FOLDER OUTPUT_FOLDER
#
# A .tar.gz that runs from any folder, on a desktop whose C library is no older than this machine's.
set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
name=throughline-$("$1/bin/throughline-cli" --version | cut -d ' ' -f 2)-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/$name
cmake --install "$1" --prefix "$tree" --component programs --strip >/dev/null

# No media plugin: one needs all of GStreamer, and the other brings codecs under the GPL.
from=$(qtpaths6 --query QT_INSTALL_PLUGINS)
plugins=(platforms/libqxcb.so xcbglintegrations/libqxcb-glx-integration.so renderers/libopenglrenderer.so
    imageformats/libqjpeg.so platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)
for plugin in "${plugins[@]}"; do
    install -D -m 644 "$from/$plugin" "$tree/plugins/$plugin"
done
printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$tree/bin/qt.conf"

# The desktop's graphics driver is loaded into the same process, and needs its own, newer copies of these.
from_the_desktop='^lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|GL|GLX|GLdispatch|X11|X11-xcb|Xau|Xdmcp|Xext|bsd|md|z|zstd|lzma|expat|ffi'
from_the_desktop+='|xcb|xcb-(glx|randr|shm|sync|xfixes))\.so'
mapfile -t libraries < <(ldd "$tree"/bin/throughline* "${plugins[@]/#/$from/}" |
    awk '$2 == "=>" { print $1, $3 }' | grep -Ev "$from_the_desktop" | cut -d ' ' -f 2 | sort -u)
install -D -m 644 -t "$tree/lib" "${libraries[@]}"
# shellcheck disable=SC2016
{
    patchelf --set-rpath '$ORIGIN/../lib' "$tree"/bin/throughline*
    patchelf --set-rpath '$ORIGIN' "$tree"/lib/*
    patchelf --set-rpath '$ORIGIN/../../lib' "$tree"/plugins/*/*
}
"$here/../gather-notices.sh" "$tree/notices" "${libraries[@]}" "${plugins[@]/#/$from/}" /usr/include/tiny_obj_loader.h
cp -rL /usr/share/common-licenses "$tree/notices/"

mv "$tree"/share/doc/throughline/* "$tree"
rm -r "$tree"/share/{doc,applications,metainfo,mime}
ln -s bin/throughline bin/throughline-play "$tree"
tar -C "$work" --owner=0 --group=0 --sort=name -czf "$2/$name.tar.gz" "$name"
echo "Made $2/$name.tar.gz"
