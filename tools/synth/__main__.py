"""Renders the bundled songs into levels/music and the sound effects into resources/sounds."""

import argparse
from pathlib import Path

from . import files, mixer, sounds
from .score import BAR
from .songs import SONGS

ROOT = Path(__file__).resolve().parents[2]


def destination(relative: str) -> Path:
    path = ROOT / relative
    path.parent.mkdir(parents=True, exist_ok=True)
    print(relative, flush=True)
    return path


def make_song(name: str) -> None:
    song = SONGS[name]()
    files.write_ogg(destination(f"levels/music/{name}.ogg"), mixer.render(song))
    print(f"  {song.bpm} BPM, {song.key}, {song.bars} bars, {song.seconds(song.bars * BAR):.3f} s")
    for section in song.sections:
        print(f"  {section.name}: {section.bars} bars, energy {section.energy}")


def main() -> None:
    known = [*SONGS, *sounds.SOUNDS]
    parser = argparse.ArgumentParser(prog="python3 -m tools.synth", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; all by default")
    names = parser.parse_args().names or known
    for name in names:
        if name not in known:
            parser.error(f"there is no song or sound called '{name}'; choose from {', '.join(known)}")
    for name in names:
        if name in SONGS:
            make_song(name)
        else:
            files.write_flac(destination(f"resources/sounds/{name}.flac"), sounds.render(name))


if __name__ == "__main__":
    main()
