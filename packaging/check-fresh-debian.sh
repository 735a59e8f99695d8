#!/usr/bin/env bash
# Usage: check-fresh-debian.sh FOLDER [MIRROR]
#
# Runs ./dev test on the last commit in a new, minimal Debian 12 in FOLDER, which proves debian-packages.txt.
# Needs root and debootstrap.
set -euo pipefail

root=$(realpath -m "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/.."

[[ -d $root/etc ]] || debootstrap --variant=minbase bookworm "$root" "${@:2}"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
apt-config dump | grep -i '^Acquire::.*proxy' >"$root/etc/apt/apt.conf.d/proxy" || true
rm -rf "${root:?}/throughline"
git archive --prefix=throughline/ HEAD | tar -x -C "$root"

# The mounts go when the namespace does.
# shellcheck disable=SC2016
unshare --mount bash -ec '
    mount --rbind /dev "$1/dev"
    mount --rbind /proc "$1/proc"
    chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin http_proxy="${http_proxy:-}" /throughline/dev test
' - "$root"
