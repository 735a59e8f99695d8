#!/usr/bin/env bash
# Usage: make-deb.sh BUILD_FOLDER OUTPUT_FOLDER
#
# Built on Debian 12, the package installs on 12 and 13. DEBFULLNAME and DEBEMAIL name its maintainer.
set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
out=$(realpath "$2")
version=$("$1/bin/throughline-cli" --version | cut -d ' ' -f 2)
maintainer="${DEBFULLNAME:-The Throughline authors} <${DEBEMAIL:-throughline@maintainers.invalid}>"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/debian/throughline
doc=$tree/usr/share/doc/throughline
cmake --install "$1" --prefix "$tree/usr" --component programs --strip >/dev/null
cd "$work"

# Debian 12 and 13 have no version of libzip or of TagLib in common, so these two come along.
mapfile -t bundled < <(ldd "$tree/usr/bin/throughline" | grep -oP '=> \K\S*/lib(zip|tag)\.so\S*')
install -D -m 644 -t "$tree/usr/lib/throughline" "${bundled[@]}"
# shellcheck disable=SC2016
patchelf --set-rpath '$ORIGIN/../lib/throughline' "$tree"/usr/bin/*
"$here/../gather-notices.sh" "$doc/notices" "${bundled[@]}" /usr/include/tiny_obj_loader.h

mv "$doc/LICENSE" "$doc/copyright"
sed -i 's/](LICENSE)/](copyright)/' "$doc/README.md"
printf 'throughline (%s) stable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" >"$doc/changelog"
gzip -9n "$doc/changelog" "$tree"/usr/share/man/man1/*
if [[ -z ${DEBEMAIL:-} ]]; then
    install -D -m 644 /dev/stdin "$tree/usr/share/lintian/overrides/throughline" <<'TEXT'
# The project has no mail address, and a package must name one.
throughline: bogus-mail-host *
throughline: bogus-mail-host-in-debian-changelog *
TEXT
fi

mkdir "$tree/DEBIAN"
echo 'Source: throughline' >debian/control
libraries=$(dpkg-shlibdeps -O --warnings=0 --ignore-missing-info "$tree"/usr/bin/* "$tree"/usr/lib/throughline/*)
cat >"$tree/DEBIAN/control" <<TEXT
Package: throughline
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, qt6-qpa-plugins, libgl1-mesa-dri, fonts-dejavu-core, gstreamer1.0-plugins-base, gstreamer1.0-plugins-good
Recommends: gstreamer1.0-libav, ffmpeg
Section: graphics
Priority: optional
Description: level editor with the game running live inside it
 Makes levels for a typing game in a turning tunnel, and for a runner through a
 field of blocks. A level's look answers the music and the player. It comes with
 seven levels, a player and a command line.
 .
 M4A songs need gstreamer1.0-libav, and exporting a video needs ffmpeg.
TEXT
(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
chmod -R u=rwX,go=rX "$tree"
dpkg-deb --root-owner-group -z1 --build "$tree" "$out"
