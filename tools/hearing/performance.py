"""Plays an excerpt as people might: drifting, swung and inexact. The times of its beats are known all the same."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import ndimage, signal

from . import synthesiser, voice
from .arranging import LEAD, SINGER, arrange, in_double_time
from .piece import DRUMS, Floats, Note, Piece
from .studio import at_level, record, reverberated

SECONDS = 20
RUN_UP = 3  # seconds that are played as well, so that an excerpt may start anywhere in a bar


class Take(NamedTuple):
    sound: Floats  # mono, at 48 kHz
    beats: Floats  # in seconds
    bars: Floats


def beat_times(count: int, bpm: float, freedom: float, rng: Generator) -> Floats:
    """`freedom` is about the share by which the tempo strays."""
    drift = ndimage.gaussian_filter1d(rng.normal(0, 1, count), rng.uniform(1.5, 8))
    lengths = 60 / bpm * np.exp(freedom * (drift / (drift.std() + 1e-9) + rng.normal(0, 0.5, count)))
    times: Floats = np.cumsum(lengths) - lengths[0] + 0.1
    return times


def with_feel(piece: Piece, rng: Generator) -> list[Note]:
    """Swing is lighter or heavier than it is written, and straight music is sometimes swung."""
    written, played = [0.0, 1.0], [0.0, 1.0]
    if piece.swings():
        written, played = [0, 2 / 3, 1], [0, rng.uniform(0.58, 0.72), 1]
    elif not piece.is_classical and rng.random() < 0.2:
        late = rng.uniform(0.02, 0.16)
        written = [0, 0.25, 0.5, 0.75, 1]
        played = ([0, 0.25 + late / 2, 0.5, 0.75 + late / 2, 1] if piece.share_at(0.75) > 0.03
                  else [0, 0.25 + late / 2, 0.5 + late, 0.75 + late / 2, 1])
    return [note._replace(beat=note.beat // 1 + float(np.interp(note.beat % 1, written, played)))
            for note in piece.notes]


def in_seconds(piece: Piece, beats: Floats, looseness: float, rng: Generator) -> list[Note]:
    """`looseness` is about the seconds by which a player misses the beat."""
    lateness, transposition = rng.normal(0, looseness * 0.7, SINGER + 1), int(rng.integers(-3, 4))
    swell = ndimage.gaussian_filter1d(rng.normal(0, 45 if piece.is_classical else 12, len(beats)), 2)
    unevenness, legato, numbers = rng.uniform(2, 12), rng.uniform(0.7, 1.1), np.arange(len(beats))
    notes = []
    for note in with_feel(piece, rng):
        start, end = np.interp([note.beat, note.beat + note.length * legato], numbers, beats)
        miss = {SINGER: 0.02 + looseness, LEAD: 2 * looseness, DRUMS: looseness / 2}.get(note.channel, looseness)
        accent = 6 * piece.is_classical * ((note.beat % 1 == 0) + (note.beat in piece.bars))
        velocity = note.velocity + accent + swell[min(int(note.beat), len(swell) - 1)] + rng.normal(0, unevenness)
        pitch = note.pitch + transposition * (note.channel != DRUMS)
        notes.append(Note(start + lateness[note.channel] + rng.normal(0, miss), end - start, pitch,
                          int(min(127, max(15, velocity))), note.channel))
    return sorted(notes)


def perform(whole: Piece, rng: Generator) -> Take:
    is_straight_band = not whole.is_classical and whole.bars[1] == 4 and len(whole.bars) > 40 and not whole.swings()
    if is_straight_band and rng.random() < 0.2:
        whole = in_double_time(whole, rng)
    elif is_straight_band and rng.random() < 0.15:
        whole = replace(whole, tempos=(58, 88))
    bpm = np.exp(rng.uniform(*np.log(whole.tempos)))
    seconds = SECONDS + RUN_UP
    count = int(seconds * bpm / 60 * 1.15) + 2
    piece = arrange(whole, count, rng)
    freedom = rng.uniform(0.015, 0.08) if piece.is_classical else rng.choice([0, 0.006, 0.012, 0.025])
    beats = beat_times(count + 1, bpm, freedom, rng)
    notes = in_seconds(piece, beats, rng.uniform(0.004, 0.018) if freedom > 0 else 0.001, rng) if piece.notes else []
    played = [note for note in notes if note.channel != SINGER]
    sound = at_level(synthesiser.play(played, piece.programs, seconds, rng), 0)
    if sung := [note for note in notes if note.channel == SINGER]:
        sound = sound + at_level(reverberated(voice.sing(sung, seconds, rng), -12, rng), rng.uniform(-8, 3))
    elif not piece.is_classical and rng.random() < 0.35:
        sound = sound + at_level(voice.speak(seconds, rng), rng.uniform(-10, 0))
    start = 0 if rng.random() < 0.15 else rng.uniform(0, RUN_UP)
    sound = sound[int(start * synthesiser.RATE):][:SECONDS * synthesiser.RATE]
    last = max((note.beat for note in notes), default=0) + 0.1
    bars = beats[piece.bars]
    return Take(record(sound, piece.is_classical, rng), beats[beats < last] - start, bars[bars < last] - start)


def bare_pulse(rng: Generator) -> Take:
    """A metronome, or someone clapping. Half of them mark the bars."""
    beats = beat_times(80, rng.uniform(60, 180), rng.choice([0, 0, 0.02]), rng) + rng.uniform(0, 1)
    channel, pitch, length = int(rng.choice([0, DRUMS])), int(rng.integers(35, 82)), rng.uniform(0.02, 0.2)
    bars = beats[rng.integers(4)::rng.choice([3, 4, 4])] if rng.random() < 0.5 else beats[:0]
    notes = [Note(at, length, pitch + 5 * (at in bars and channel != DRUMS), 120 if at in bars else 85, channel)
             for at in beats]
    sound = synthesiser.play(notes, {0: int(rng.choice([0, 12, 13, 79, 80, 115]))}, SECONDS, rng)
    is_dry = rng.random() < 0.5
    return Take(signal.resample_poly(at_level(sound, -26), 2, 1) if is_dry else record(sound, False, rng), beats, bars)


def without_pulse(rng: Generator) -> Take:
    """Speech, noise, or notes at random times."""
    kind = rng.integers(4)
    if kind == 0:
        sound = voice.speak(SECONDS, rng)
    elif kind == 1:
        sound = rng.normal(0, 1, SECONDS * synthesiser.RATE)
    else:
        channel, gap = int(rng.choice([0, DRUMS])), rng.choice([0.3, 0.6, 1.5, 6])
        notes = [Note(at, rng.uniform(0.5, 3) * gap, int(rng.integers(36, 72)), int(rng.integers(60, 120)), channel)
                 for at in np.cumsum(rng.exponential(gap, 100) + 0.08) - gap]
        sound = synthesiser.play(notes, {0: int(rng.integers(128))}, SECONDS, rng)
    return Take(record(sound, False, rng), np.zeros(0), np.zeros(0))
