"""Classical music, from the scores that come with music21."""

from pathlib import Path
from typing import Optional

import music21

from .piece import Note, Piece

COMPOSERS = {"bach": 20, "beethoven": 12, "chopin": 1, "corelli": 2, "cpebach": 1, "handel": 1, "haydn": 9, "joplin": 1,
             "mozart": 16, "schubert": 1, "schumann_clara": 5, "schumann_robert": 7, "verdi": 1, "weber": 1}
LARGEST_BYTES = 130_000  # reading a longer score takes minutes


def score_files() -> list[Path]:
    return [path for composer, count in COMPOSERS.items()
            for path in [path for path in sorted(music21.corpus.getComposer(composer))
                         if path.stat().st_size < LARGEST_BYTES][:count]]


def read_score(path: Path) -> Optional[Piece]:
    """Up to its first change of metre."""
    score = music21.converter.parse(path, storePickle=False)
    metres = list(score.parts[0].flatten().getElementsByClass("TimeSignature"))
    if not metres or metres[0].beatCount not in (2, 3, 4):
        if not metres or metres[0].ratioString != "3/8":
            return None
    end = next((metre.offset for metre in metres if metre.ratioString != metres[0].ratioString), score.highestTime)
    count = 3 if metres[0].ratioString == "3/8" else metres[0].beatCount
    unit = metres[0].barDuration.quarterLength / count
    # Bars cut short by an upbeat or a repeat sign are not bar lines.
    bars = [float(bar.offset / unit) for bar in score.parts[0].getElementsByClass("Measure")
            if bar.offset < end and bar.duration.quarterLength == count * unit]
    notes = [Note(float(note.offset / unit), float(note.quarterLength / unit), pitch.midi, 75, channel)
             for channel, part in enumerate(score.parts[:8]) for note in part.flatten().stripTies().notes
             for pitch in note.pitches if note.offset < end and note.quarterLength > 0]
    if len(notes) < 100 or len(bars) < 8:
        return None
    shift = -bars[0] % 1
    notes = sorted(note._replace(beat=note.beat + shift) for note in notes)
    onsets_per_beat = len({note.beat for note in notes}) / notes[-1].beat
    tempo = min(150, max(66, 150 / onsets_per_beat**0.6))
    whole_bars = [round(bar + shift) for bar in bars if abs(bar + shift - round(bar + shift)) < 0.01]
    return Piece(notes, {}, whole_bars, (0.8 * tempo, 1.25 * tempo), is_classical=True)
