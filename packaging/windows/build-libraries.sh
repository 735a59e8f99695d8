#!/usr/bin/env bash
# Usage: build-libraries.sh [FOLDER]
#
# Cross-builds Qt and the other libraries for 64-bit Windows from Debian 12's source packages, into FOLDER/prefix.
# Run it again to resume. toolchain.cmake finds the default folder; give it another as THROUGHLINE_WINDOWS_CACHE.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=$(realpath -m "${1:-${XDG_CACHE_HOME:-$HOME/.cache}/throughline/windows}")
prefix=$cache/prefix
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

install_tools() {
    local package missing=() as_root=()
    for package in g++ g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build make pkg-config dpkg-dev \
        qt6-base-dev qt6-shadertools-dev qt6-shader-baker libexpected-dev libtinyobjloader-dev libutfcpp-dev; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "${missing[@]}"
}

# Runs apt-get on the sources of this machine's Debian mirrors, and leaves the machine's own lists alone.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$scratch/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch" -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch PACKAGE: unpacks and patches it, from $suite if that is set. Its folder appears only when it is whole.
fetch() {
    local release=${suite:-\$(RELEASE)}
    mkdir -p "$scratch/lists/partial"
    apt-get indextargets --format "deb-src \$(REPO_URI) $release main" 'Created-By: Packages' 'Origin: Debian' \
        ${suite:+'Label: Debian'} | sort -u >"$scratch/sources.list"
    apt_sources update
    (cd "$scratch" && apt_sources source --download-only "$1" && dpkg-source -q -x "$1"_*.dsc "$1")
    [[ ! -f $here/patches/$1.patch ]] || patch -d "$scratch/$1" -p1 <"$here/patches/$1.patch"
    mv "$scratch/$1" "$cache/source/$1"
}

with_cmake() {
    cmake -S "$source" -B . -G Ninja --toolchain "$here/toolchain.cmake" -DTHROUGHLINE_WINDOWS_CACHE="$cache" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF "$@"
    cmake --build . -- -k 0
    cmake --install . --strip
}

with_configure() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig "$source/configure" --host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix \
        --prefix="$prefix" --enable-shared --disable-static "$@"
    make -j "$CMAKE_BUILD_PARALLEL_LEVEL"
    make install-strip
}

# library PACKAGE COMMAND...: runs the command in the package's build folder, unless it has succeeded there before.
library() {
    local name=$1 source=$cache/source/$1 TIMEFORMAT="$1 took %0R s (processor: %0U s user, %0S s system)"
    shift
    [[ $(cat "$cache/build/$name/done" 2>/dev/null) != "$*" ]] || return 0
    [[ -d $source ]] || fetch "$name"
    mkdir -p "$cache/build/$name"
    cd "$cache/build/$name"
    time "$@"
    install -D -m 644 "$source/debian/copyright" "$prefix/share/notices/$name.txt"
    echo "$*" >"done"
}

install_tools
mkdir -p "$cache/source"
scratch=$(mktemp -d "$cache/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# Debian's source lacks what sql and tabletevent need. Qt 3D and Qt Multimedia link Qt Network, so a stub of it stays.
unused=(sql tabletevent dbus printsupport xml vulkan direct2d tuiotouch pdf textodfwriter sessionmanager
    systemtrayicon mdiarea wizard calendarwidget datetimeedit lcdnumber dial columnview datawidgetmapper
    ssl schannel sspi http udpsocket networkproxy networkdiskcache networklistmanager localserver
    dnslookup topleveldomain)
unused=("${unused[@]/#/-DFEATURE_}")
library qt6-base with_cmake "${unused[@]/%/=OFF}"
library qt6-3d with_cmake -DFEATURE_qt3d_{assimp,rhi_renderer,input,logic,extras,animation}=OFF
library qt6-multimedia with_cmake -DFEATURE_{spatialaudio,ffmpeg}=OFF -DFEATURE_wmf=ON

library libogg with_cmake -DINSTALL_DOCS=OFF
# Its import library names it so.
[[ ! -f $prefix/bin/libogg.dll ]] || mv "$prefix/bin/libogg.dll" "$prefix/bin/ogg.dll"
library libvorbis with_configure --disable-{docs,examples,oggtest}
library flac with_cmake -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF
# Opus checks its buffers with libssp, which libtool cannot link into a DLL, so it goes inside libsndfile's.
library opus with_configure --disable-{doc,extra-programs,shared} --enable-static LIBS=-lssp
library mpg123 with_configure
# libsndfile reads MP3 only if it can write it too. As a DLL, LAME exports names that it does not define.
library lame with_configure --disable-{frontend,decoder,gtktest,shared} --enable-static
library libsndfile with_cmake -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DCMAKE_SHARED_LINKER_FLAGS=-fstack-protector \
    -DCMAKE_REQUIRE_FIND_PACKAGE_{Vorbis,FLAC,Opus,mp3lame,Mpg123}=ON
library libsoxr with_cmake -DBUILD_TESTS=OFF -DWITH_{OPENMP,LSR_BINDINGS}=OFF
library soundtouch with_cmake -DSOUNDSTRETCH=OFF
# Debian's TagLib has no copy of utfcpp, which is only headers.
mkdir -p "$cache/utfcpp"
cp -rLp /usr/include/utf8cpp/utf8 "$cache/utfcpp/"
library taglib with_cmake -DBUILD_BINDINGS=OFF -DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$cache/utfcpp"
# Unless told its folders, KissFFT installs into / when it is built for Windows.
library kissfft with_cmake -DKISSFFT_{TEST,TOOLS}=OFF -DCMAKE_INSTALL_{LIBDIR=lib,INCLUDEDIR=include,BINDIR=bin}
library muparser with_cmake -DENABLE_{SAMPLES,OPENMP}=OFF
library libzip with_cmake -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DENABLE_{GNUTLS,MBEDTLS,OPENSSL,BZIP2,LZMA}=OFF
# Only the tests use it. Debian 13's is taken because Debian 12's source could not be fetched.
suite=trixie library rapidcheck with_cmake -DBUILD_SHARED_LIBS=OFF

# tl-expected and tinyobjloader are one header each, the same for every system.
install -D -t "$prefix/include" -p -m 644 /usr/include/tiny_obj_loader.h
install -D -t "$prefix/include/tl" -p -m 644 /usr/include/tl/expected.hpp
install -D -t "$prefix/share/cmake/tl-expected" -p -m 644 /usr/share/cmake/tl-expected/*
# With these, prefix/bin holds every DLL that Windows itself does not.
for dll in libstdc++-6 libgcc_s_seh-1 libssp-0 libwinpthread-1 zlib1; do
    x86_64-w64-mingw32-strip -o "$prefix/bin/$dll.dll" "$(x86_64-w64-mingw32-g++-posix -print-file-name="$dll.dll")"
done

runtime=$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)
"$here/../gather-notices.sh" "$prefix/share/notices" "$runtime" /usr/x86_64-w64-mingw32/lib/{libwinpthread-1,zlib1}.dll \
    /usr/include/tl/expected.hpp /usr/include/tiny_obj_loader.h /usr/include/utf8cpp/utf8/checked.h
rm -f "$prefix/share/notices/rapidcheck.txt"
{
    echo
    echo "These were built from such source packages, by the script and with the patches in the folder \"source\":"
    for changelog in "$cache"/source/*/debian/changelog; do
        "$here/../source-address.sh" "$(dpkg-parsechangelog -l "$changelog" -S Source)" "$(dpkg-parsechangelog -l "$changelog" -S Version)"
    done | grep -v ^rapidcheck
} >>"$prefix/share/notices/README.txt"
cp -rL /usr/share/common-licenses "$prefix/share/notices/"
echo "The libraries are in $prefix"
