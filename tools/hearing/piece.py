"""Written music: notes at beats, with no tempo or sound chosen yet."""

import io
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple, Optional

import mido
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
DRUMS = 9


class Note(NamedTuple):
    beat: float
    length: float
    pitch: int
    velocity: int
    channel: int


@dataclass
class Piece:
    notes: list[Note]
    programs: dict[int, int]  # the General MIDI instrument of each channel
    bars: list[int]  # the beats that start one
    tempos: tuple[float, float]  # the range at which listeners would tap these beats
    is_classical: bool = False

    def share_at(self, place: float) -> float:
        """Of the notes, those that start so far into a beat."""
        return float(np.mean([abs((note.beat - place + 0.5) % 1 - 0.5) < 0.045 for note in self.notes]))

    def swings(self) -> bool:
        return self.share_at(2 / 3) > self.share_at(1 / 2)


def read_midi(data: bytes) -> Optional[Piece]:
    """Nothing for a file that was played in freely, whose beats are not its notes' beats."""
    try:
        midi = mido.MidiFile(file=io.BytesIO(data), clip=True)
    except (OSError, EOFError, ValueError, mido.KeySignatureError):
        return None
    piece = Piece([], {}, [], (0, 0))
    held: dict[tuple[int, int], tuple[float, int]] = {}
    metres, tempos, beat = {0: 4.0}, {0.0: 120.0}, 0.0
    timed = [pair for track in midi.tracks for pair in zip(accumulate(message.time for message in track), track)]
    for tick, message in sorted(timed, key=itemgetter(0)):
        beat = tick / midi.ticks_per_beat
        if message.type in ("note_on", "note_off"):
            if start := held.pop((message.channel, message.note), None):
                piece.notes.append(Note(start[0], beat - start[0], message.note, start[1], message.channel))
            if message.type == "note_on" and message.velocity > 0:
                held[message.channel, message.note] = (beat, message.velocity)
        elif message.type == "program_change":
            piece.programs.setdefault(message.channel, message.program)
        elif message.type == "time_signature":
            metres[round(beat)] = message.numerator if message.denominator <= 4 else 0
        elif message.type == "set_tempo":
            tempos[beat] = mido.tempo2bpm(message.tempo)
    if len(piece.notes) < 100 or not set(metres.values()) <= {2, 3, 4} or piece.share_at(0) < 0.25:
        return None
    piece.notes.sort()
    piece.bars = [0]
    while piece.bars[-1] < beat:
        piece.bars.append(piece.bars[-1] + int(metres[max(at for at in metres if at <= piece.bars[-1])]))
    tempo = list(tempos.values())[int(np.argmax(np.diff([*tempos, beat])))]
    piece.tempos = (0.88 * tempo, 1.12 * tempo)
    return piece
