# shellcheck shell=bash
# For scripts that need a new, minimal Debian. They need root and debootstrap.

# make_root SUITE FOLDER [MIRROR]: leaves one that is there already as it is.
make_root() {
    [[ -d $2/etc ]] || debootstrap --variant=minbase "$@"
    cp /etc/hosts /etc/resolv.conf "$2/etc/"
    apt-config dump | grep -i '^Acquire::.*proxy' >"$2/etc/apt/apt.conf.d/proxy" || true
    echo force-unsafe-io >"$2/etc/dpkg/dpkg.cfg.d/quick"
    printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$2/usr/sbin/policy-rc.d"
}

# in_root FOLDER COMMAND...: the mounts go when the command ends.
in_root() {
    # shellcheck disable=SC2016
    unshare --mount bash -ec '
        mount --rbind /dev "$0/dev"
        mount --rbind /proc "$0/proc"
        chroot "$0" env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 \
            DEBIAN_FRONTEND=noninteractive http_proxy="${http_proxy:-}" "$@"
    ' "$@"
}
