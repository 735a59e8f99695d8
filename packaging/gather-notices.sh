#!/usr/bin/env bash
# Usage: gather-notices.sh FOLDER FILE...
#
# Copies the copyright notice of each Debian package that the files come from, and lists where their sources are.
set -euo pipefail

folder=$1
mkdir -p "$folder"
# A package may know its file by a path with or without /usr.
owners=$(realpath "${@:2}" | sed 's|^/usr|*|' | xargs -d '\n' dpkg-query -S | cut -d : -f 1 | sort -u)
{
    echo "These libraries are bundled, unchanged but for their search paths. Each may be replaced by a build of your own."
    echo "Their sources are Debian's source packages of these names and versions. Get one with apt-get source NAME=VERSION"
    echo "while it is current, and from the address beside it at any time."
    echo
    # shellcheck disable=SC2086
    dpkg-query -W -f '${Package} ${source:Package} ${source:Version}\n' $owners | while read -r package source version; do
        echo "$package: $("$(dirname "${BASH_SOURCE[0]}")/source-address.sh" "$source" "$version")"
    done
} >"$folder/README.txt"
for owner in $owners; do
    install -m 644 "/usr/share/doc/$owner/copyright" "$folder/$owner.txt"
done
