"""Cuts an excerpt from a piece, and varies who plays in it."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from .piece import DRUMS, Note, Piece

SINGER = 16  # a channel beyond MIDI's
LOOP, LEAD, RIFF, BASS = 12, 13, 14, 15
LEAD_PROGRAMS = [0, 4, 11, 18, 22, 24, 25, 26, 27, 29, 30, 40, 52, 53, 56, 57, 59, 65, 66, 71, 73, 81]
RIFF_PROGRAMS = [0, 4, 7, 17, 25, 27, 28, 29, 30, 30, 30, 61, 81, 90]
ENSEMBLES = [[0], [0], [6], [24], [40, 40, 41, 42], [48], [48, 49, 44], [73, 68, 71, 70],
             [73, 48, 60, 48, 43], [19], [52]]


def excerpt(piece: Piece, beats: float, rng: Generator) -> Piece:
    """It starts on a bar line."""
    starts = [bar for bar in piece.bars if piece.notes[0].beat - 2 <= bar <= piece.notes[-1].beat - beats]
    start = rng.choice(starts or piece.bars[:1])
    notes = [note._replace(beat=note.beat - start) for note in piece.notes if -0.1 <= note.beat - start < beats]
    bars = [bar - start for bar in piece.bars if 0 <= bar - start < beats]
    return replace(piece, notes=notes, programs=dict(piece.programs), bars=bars)


def rhythm(beats: int, steps: int, density: float, syncopation: float, rng: Generator) -> list[float]:
    """Places in a stretch of beats. Stronger places are likelier, unless it is syncopated."""
    def strength(step: int) -> float:
        if step % steps == 0:
            return 1 if step == 0 else 0.8
        return 0.6 if 2 * (step % steps) in (steps, 4 * steps // 3) else 0.25
    return [step / steps for step in range(beats * steps)
            if rng.random() < density * ((1 - syncopation) * strength(step) + syncopation * 0.55)]


def add_tune(piece: Piece, channel: int, steps: int, rng: Generator) -> None:
    """Phrases of two bars, mostly on the notes that the band is playing."""
    density, syncopation, pitch = rng.uniform(0.5, 1.3), rng.uniform(0, 1), int(rng.integers(52, 74))
    centre, band = pitch + 12 * (channel == LEAD and rng.random() < 0.5), [n for n in piece.notes if n.channel != DRUMS]
    for start, end in zip(piece.bars[::2], piece.bars[2::2]):
        upbeat, rest = rng.choice([-1, 0, 0, 0]), rng.uniform(0.3, 0.45 * (end - start))
        places = [start + upbeat + at for at in rhythm(end - start, steps, density, syncopation, rng)]
        places = [at for at in places if 0 <= at < end - rest]
        for at, following in zip(places, places[1:] + [end - rest / 2]):
            chord = {note.pitch % 12 for note in band if note.beat - 0.6 < at < note.beat + note.length + 0.1}
            near = [other for other in range(pitch - 5, pitch + 6)
                    if abs(other - centre) < 9 and (other % 12 in chord or rng.random() < 0.15)]
            pitch = int(rng.choice(near or [centre]))
            length = (following - at) * rng.uniform(0.7, 1)
            piece.notes.append(Note(at, length, pitch, int(rng.integers(75, 120)), channel))


def add_riff(piece: Piece, steps: int, rng: Generator) -> None:
    """For a drummer alone: a bass that leans on the kick drum, and chugged, held or off-beat chords."""
    length = piece.bars[1] - piece.bars[0]
    roots = 33 + rng.integers(8) + rng.choice([0, 0, 0, 3, 5, 7, 8, 10], int(rng.choice([1, 2, 4, 4])))
    kicks = {round(note.beat % length * steps) / steps % length for note in piece.notes if note.pitch in (35, 36)}
    followed = [at for at in kicks if rng.random() < 0.7]
    bass = sorted({0.0, *followed, *rhythm(length, steps, rng.uniform(0, 1), 0.3, rng)})
    off_beat = 2 / 3 if steps == 3 else 0.5
    chords = [bass, [0.0], [at / steps for at in range(length * steps)], [at + off_beat for at in range(length)],
              [float(at) for at in range(1, length, 2)], rhythm(length, steps, 1, 0.5, rng)][rng.integers(6)]
    voicing = [[12, 19, 24], [24, 27, 31], [24, 28, 31, 36]][rng.integers(3)]
    steps_up = {at: rng.choice([0, 0, 0, 3, 5, 7, 10, 12]) * (at > 0) for at in bass}
    legato = rng.uniform(0.3, 1)
    piece.programs |= {BASS: int(rng.integers(32, 40)), RIFF: int(rng.choice(RIFF_PROGRAMS))}
    for index, bar in enumerate(piece.bars):
        root = int(roots[index % len(roots)])
        for at, following in zip(bass, bass[1:] + [length]):
            piece.notes.append(Note(bar + at, 0.9 * (following - at), root + int(steps_up[at]), 105, BASS))
        for at, following in zip(chords, chords[1:] + [length]):
            piece.notes += [Note(bar + at, legato * (following - at), root + up, 90, RIFF) for up in voicing]


def add_loop(piece: Piece, steps: int, rng: Generator) -> None:
    """A loud figure that falls anywhere in the beat, so that loudness alone does not tell where that is."""
    length = int(rng.choice([1, 1, 2, piece.bars[1] - piece.bars[0]]))
    places = [2 / 3 if steps == 3 else 0.5] if length == 1 else rhythm(length, steps, 0.7, 1, rng)
    channel, pitch = (DRUMS, int(rng.choice([36, 38, 39, 42, 46, 46, 54, 56]))) if rng.random() < 0.5 else (LOOP, 0)
    piece.programs[LOOP], lowest = int(rng.choice(RIFF_PROGRAMS + [33, 38, 39] * 3)), int(rng.choice([30, 30, 54]))
    band = [note for note in piece.notes if note.channel != DRUMS]
    for at in (start + place for start in range(0, piece.bars[-1] + 1, length) for place in places):
        root = min((note.pitch for note in band if note.beat - 0.05 < at < note.beat + note.length + 0.5), default=0)
        if pitch or root:
            piece.notes.append(Note(at, 0.35, pitch or lowest + (root - lowest) % 12, 120, channel))


def in_double_time(piece: Piece, rng: Generator) -> Piece:
    """As in punk, thrash or a polka: the snare drum is on every off-beat. The others may keep their pace."""
    def halved(channels: set[int]) -> list[Note]:
        return [note._replace(beat=note.beat / 2, length=note.length / 2) for note in piece.notes
                if note.channel in channels and abs((note.beat + 0.25) % 0.5 - 0.25) < 0.1]

    bars = piece.bars[:len(piece.bars) // 2]
    notes = halved(set(range(16))) if rng.random() < 0.5 else halved({DRUMS}) + [
        note for note in piece.notes if note.channel != DRUMS and note.beat < bars[-1]]
    return replace(piece, notes=sorted(notes), bars=bars, tempos=(100, 160))


def thin_out(piece: Piece, rng: Generator) -> None:
    """Leaves players out, all the time or for some bars, as in a quiet intro or a break."""
    channels = sorted({note.channel for note in piece.notes})
    silent = {channel for channel in channels if rng.random() < (0.2 if channel == DRUMS else 0.15)}
    resting = {channel for channel in channels if rng.random() < 0.6} if rng.random() < 0.35 else set()
    start, end = sorted(rng.choice([0, *piece.bars[::2], 10**6], 2))
    kept = [note for note in piece.notes
            if note.channel not in silent and not (note.channel in resting and start <= note.beat + 0.1 < end)]
    if sum(note.channel not in (SINGER, LEAD) for note in kept) > piece.notes[-1].beat / 2:
        piece.notes = kept


def arrange(piece: Piece, beats: float, rng: Generator) -> Piece:
    piece = excerpt(piece, beats, rng)
    if len(piece.notes) < 10 or len(piece.bars) < 3:
        return piece
    if piece.is_classical:
        ensemble = ENSEMBLES[rng.integers(len(ENSEMBLES))]
        piece.programs = {channel: ensemble[channel % len(ensemble)] for channel in range(8)}
        return piece
    steps = 3 if piece.swings() else 4 if piece.share_at(0.75) > 0.04 and piece.tempos[0] < 105 else 2
    if all(note.channel == DRUMS for note in piece.notes):
        add_riff(piece, steps, rng)
    for channel, program in piece.programs.items():
        if channel != DRUMS and program < 96 and rng.random() < 0.3:
            piece.programs[channel] = program // 8 * 8 + int(rng.integers(8 if program // 8 != 6 else 7))
    if rng.random() < 0.6:
        add_tune(piece, SINGER, steps, rng)
    if rng.random() < 0.4 and LEAD not in piece.programs:
        add_tune(piece, LEAD, steps, rng)
        piece.programs[LEAD] = int(rng.choice(LEAD_PROGRAMS))
    if rng.random() < 0.3 and LOOP not in piece.programs:
        add_loop(piece, steps, rng)
    piece.notes.sort()
    thin_out(piece, rng)
    # Players often strike a chord just before the bar line.
    if rng.random() < 0.15:
        pushed = set(np.array(piece.bars[1:])[rng.random(len(piece.bars) - 1) < 0.5])
        early = 1 / 3 if steps == 3 else 0.5
        piece.notes = [note._replace(beat=note.beat - early, length=note.length + early)
                       if note.channel != DRUMS and round(note.beat, 1) in pushed else note for note in piece.notes]
    return piece
