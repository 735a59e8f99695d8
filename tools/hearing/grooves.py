"""Bands in some 250 styles, from the accompaniment program MMA, playing made-up chord sequences."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import Optional

from numpy.random import Generator

from .piece import Piece, read_midi

LIBRARY = Path("/usr/share/mma/lib")
UNUSED_STYLES = "68|54|count$|ending|intro|metronome|none|mide"
# The first pattern that matches the style's name decides.
TEMPOS = [("128|slowrock|slowblues", (55, 90)), ("ballad|bald|slow|lullaby|hymn|serenade|ambient|bolero", (62, 100)),
          ("hip|trip|16|funk|fus|rnb|rb|r\\+b|soul|reggae|samba", (76, 118)),
          ("fast|bebop|quick|charles|dixie|bluegrass|jive|ska|punk|thr|gypsy|twist|ggie|boogie|vien|dnb", (130, 200)),
          ("disco|dance|house|techno|trance|rave|boney", (108, 142)), ("swing|jazz|band|evans", (90, 205)),
          ("waltz|34", (85, 175)), ("metal|mtl|hrk", (90, 185)), ("", (84, 156))]
NOTE_NAMES = "C Db D Eb E F Gb G Ab A Bb B".split()
# Each chord is semitones above the key and a quality. The commoner ones are listed more often.
MAJOR = [(0, ""), (0, ""), (5, ""), (5, ""), (7, ""), (7, "7"), (9, "m"), (2, "m"), (4, "m"), (10, "")]
MINOR = [(0, "m"), (0, "m"), (5, "m"), (7, "m"), (7, "7"), (8, ""), (10, ""), (3, "")]
JAZZ = [(0, "M7"), (0, "6"), (2, "m7"), (7, "7"), (7, "9"), (9, "m7"), (9, "7"), (4, "m7"), (5, "M7"), (2, "7")]
BLUES = [(step, "7") for step in (0, 0, 0, 0, 5, 5, 0, 0, 7, 5, 0, 7)]


def styles() -> list[Path]:
    return [path for path in sorted(LIBRARY.glob("*/*.mma")) if not re.search(UNUSED_STYLES, path.stem)]


def phrase(style: str, beats_per_bar: int, rng: Generator) -> list[str]:
    """A line of chords for each bar."""
    key = int(rng.integers(12))

    def name(chord: tuple[int, str]) -> str:
        return NOTE_NAMES[(key + chord[0]) % 12] + chord[1]

    if re.search("blues|ggie|shuffle|50s", style) and rng.random() < 0.6:
        return [name(chord) for chord in BLUES]
    chords = JAZZ if re.search("jazz|swing|bop|band|bossa", style) else MAJOR if rng.random() < 0.6 else MINOR
    change, split = rng.choice([0.1, 0.5, 0.9, 1.0]), rng.choice([0, 0, 0.2, 0.6]) * (beats_per_bar == 4)
    bars, chord = [], chords[0]
    for bar in range(4):
        if bar > 0 and rng.random() < (change if bar % 2 else 1.5 * change):
            chord = chords[rng.integers(len(chords))]
        bars.append(name(chord) + (" / " + name(chords[rng.integers(len(chords))]) if rng.random() < split else ""))
    return bars * int(rng.integers(1, 3))


def play_style(path: Path, rng: Generator) -> Optional[Piece]:
    text, style = path.read_text(errors="replace"), path.stem.lower()
    grooves = [name for name in re.findall(r"(?im)^\s*DefGroove\s+(\S+)", text) if not re.search("(?i)intro|end", name)]
    mains = [name for name in grooves if "fill" not in name.lower()]
    metre = re.search(r"(?im)^\s*Time\s+(\d)", text)
    if not mains or not metre or metre[1] not in "34":
        return None
    lines = [f"RndSeed {rng.integers(1, 10**6)}", f"Use {path.parent.name}/{path.stem}", f"TimeSig {metre[1]} 4"]
    for _ in range(14):
        lines += [f"Groove {rng.choice(mains)}", *phrase(style, int(metre[1]), rng)]
    with tempfile.TemporaryDirectory() as folder:
        song = Path(folder, "song.mma")
        song.write_text("\n".join(lines) + "\n")
        if subprocess.run(["mma", song], capture_output=True).returncode != 0:
            return None
        piece = read_midi(song.with_suffix(".mid").read_bytes())
    if piece:
        piece.tempos = next(tempos for pattern, tempos in TEMPOS if re.search(pattern, style))
    return piece
