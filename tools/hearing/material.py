"""The music that the weights are fitted to: files in Debian's packages, unpacked into the work folder."""

import struct
import subprocess
from pathlib import Path

# The packages from which docs/audio-analysis.md takes its test music are not here, and must not be.
MODULE_PACKAGES = """ballz-data biniax2-data black-box bomberclone-data ceferino-data circuslinux-data criticalmass-data
cuyo-data dodgindiamond2 fb-music-high flobopuyo freedroid-data gemdropx gltron gweled heroes-sound-tracks
ironseed-data monsterz-data open-invaders-data pachi-data pathogen pekka-kana-2-data penguin-command rafkill-data
ri-li-data solarwolf tomatoes-data tuxmath-data tuxtype-data vectoroids vodovod""".split()
MIDI_PACKAGES = "freedink-data freedoom openttd-openmsx pianobooster planetblupi-music-midi simutrans-data".split()


def unpacked(package: str, work: Path) -> Path:
    folder = work / "packages" / package
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "-qq", package], cwd=work, check=True)
        archive = next(work.glob(f"{package}_*.deb"))
        subprocess.run(["dpkg-deb", "-x", archive, folder], check=True)
        archive.unlink()
    return folder


def files_in(packages: list[str], suffixes: set[str], work: Path) -> list[Path]:
    return [path for package in packages for path in sorted(unpacked(package, work).rglob("*"))
            if path.suffix.lower() in suffixes and not path.is_symlink() and path.is_file()]


def modules(work: Path) -> list[bytes]:
    paths = files_in(MODULE_PACKAGES, {".it", ".mod", ".s3m", ".xm"}, work)
    return list(dict.fromkeys(path.read_bytes() for path in paths))


def midi_in_wad(wad: bytes) -> list[bytes]:
    count, directory = struct.unpack_from("<ii", wad, 4)
    lumps = (struct.unpack_from("<ii", wad, directory + 16 * index) for index in range(count))
    return [wad[start:start + size] for start, size in lumps if wad.startswith(b"MThd", start)]


def midi_files(work: Path) -> list[bytes]:
    found = [path.read_bytes() for path in files_in(MIDI_PACKAGES, {".mid"}, work)]
    for wad in files_in(MIDI_PACKAGES, {".wad"}, work):
        found += midi_in_wad(wad.read_bytes())
    return list(dict.fromkeys(found))
