"""Note names, chord symbols and scales. Pitches are MIDI numbers."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
MODES = {"major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10), "phrygian": (0, 1, 3, 5, 7, 8, 10)}
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "add9": (0, 2, 4, 7), "6": (0, 4, 7, 9),
    "maj7": (0, 4, 7, 11), "m7": (0, 3, 7, 10),
}


def split_name(name: str) -> tuple[int, str]:
    """The pitch class that a name starts with, and the rest of the name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"'{name}' does not start with a note from A to G")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def pitch_of(name: str) -> int:
    pitch_class, octave = split_name(name)
    return pitch_class + 12 * (int(octave) + 1)


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def scale(key: str) -> set[int]:
    """The pitch classes of a key such as 'G minor'."""
    tonic, mode = split_name(key)
    return {(tonic + step) % 12 for step in MODES[mode.strip()]}


@dataclass(frozen=True)
class Chord:
    symbol: str

    def root(self, lowest: int) -> int:
        return lowest + (split_name(self.symbol)[0] - lowest) % 12

    def voicing(self, lowest: int) -> list[int]:
        """The inversion that fits the octave above `lowest`, so that voices move little between chords."""
        root, quality = split_name(self.symbol)
        pitches = sorted(lowest + (root + step - lowest) % 12 for step in QUALITIES[quality])
        # Neighbouring semitones sound muddy, so the lower of the two goes up an octave.
        return sorted(pitch + 12 if pitch + 1 in pitches else pitch for pitch in pitches)
