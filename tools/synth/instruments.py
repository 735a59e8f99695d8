"""Pitched instruments. Each plays one note in stereo, given hertz, seconds held, and a tone from 0 (dark) to 1."""

from collections.abc import Callable

import numpy as np

from .oscillators import PULSE, SAW, SQUARE, oscillate, ring, sine, unison
from .signals import Audio, clock, decay, fade, pan

Instrument = Callable[[float, float, float], Audio]


def steady(value: float, time: Audio) -> Audio:
    return np.full_like(time, value)


def vibrato(frequency: float, time: Audio) -> Audio:
    """Sets in late, so that only long notes waver."""
    return np.asarray(frequency * (1 + 0.006 * np.clip(time * 3 - 0.6, 0, 1) * sine(5.3 * time)))


def pad(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.45)
    cutoff = 500 * 10 ** tone * (1 + 0.35 * sine(time / (2 * seconds)))
    return fade(unison(SAW, steady(frequency, time), cutoff, 4, 11), 0.18, 0.6)


def supersaw(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.09)
    cutoff = 500 * 12 ** tone * (1 + 1.5 * decay(time, 0.12))
    return fade(unison(SAW, steady(frequency, time), cutoff, 5, 18), 0.004, 0.12)


def lead(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.06)
    pitch = vibrato(frequency, time)
    cutoff = 1000 * 5 ** tone * (1 + decay(time, 0.15))
    sound = unison(SAW, pitch, cutoff, 3, 10, 0.6) + 0.3 * pan(oscillate(SQUARE, pitch / 2, cutoff / 2))
    return fade(sound * (0.7 + 0.3 * decay(time, 0.15)), 0.005, 0.1)


def flute(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.1)
    sound = oscillate(SQUARE + 0.3 * SAW, vibrato(frequency, time), steady(frequency * (1.3 + 2.5 * tone), time))
    return pan(fade(sound * (0.7 + 0.3 * decay(time, 0.4)), 0.03, 0.17))


def pluck(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.25)
    cutoff = frequency * 1.2 + 700 * 14 ** tone * decay(time, 0.07)
    return fade(unison(SAW + PULSE, steady(frequency, time), cutoff, 3, 7) * decay(time, 0.17), 0.002, 0.15)


def harp(frequency: float, seconds: float, tone: float) -> Audio:
    """A string plucked near one end, placed in the stereo field by its pitch."""
    partials = [(float(n), np.sin(n * 0.6) / n ** (1.9 - 0.7 * tone), 0.55 / n ** 0.7) for n in range(1, 25)]
    position = np.clip(np.log2(frequency / 440) * 0.6, -0.6, 0.6)
    return pan(fade(ring(frequency, seconds + 0.5, partials), 0.002, 0.4), position)


def bell(frequency: float, seconds: float, tone: float) -> Audio:
    partials = [(1, 1, 0.6), (2, 0.3, 0.35), (4, 0.4 * tone, 0.16), (6.27, 0.2 * tone, 0.05), (10.1, 0.1 * tone, 0.02)]
    sides = [ring(frequency * detune, seconds + 0.6, partials) for detune in (0.9993, 1.0007)]
    return fade(np.stack(sides), 0.002, 0.5)


def keys(frequency: float, seconds: float, tone: float) -> Audio:
    """An electric piano, by frequency modulation, with a stereo tremolo."""
    time = clock(seconds + 0.2)
    phase = frequency * time
    bark = (0.1 + 0.3 * tone) * decay(time, 0.5) * sine(phase) + 0.03 * tone * decay(time, 0.05) * sine(9 * phase)
    sound = fade(sine(phase + bark) * decay(time, 1.1), 0.003, 0.25)
    tremolo = 0.25 * sine(3.2 * time)
    return np.stack([sound * (1 + tremolo), sound * (1 - tremolo)])


def round_bass(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.02)
    cutoff = 170 + 300 * tone + 700 * tone * decay(time, 0.08)
    return pan(fade(oscillate(SAW, steady(frequency, time), cutoff) * (0.5 + 0.5 * decay(time, 0.4)), 0.005, 0.05))


def saw_bass(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.01)
    cutoff = 180 + 350 * tone + 300 * 12 ** tone * decay(time, 0.06)
    sound = np.tanh(oscillate(SAW, steady(frequency, time), cutoff, 1.4)) + 0.35 * sine(frequency * time)
    return pan(fade(sound, 0.003, 0.035))


def acid(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(seconds + 0.01)
    cutoff = 300 * 5 ** tone * (1 + 3 * decay(time, 0.06))
    return pan(fade(np.tanh(0.9 * oscillate(SAW, steady(frequency, time), cutoff, 6)), 0.002, 0.03))


def reese(frequency: float, seconds: float, tone: float) -> Audio:
    """Saws beating against each other an octave above a steady sub."""
    time = clock(seconds + 0.01)
    cutoff = 250 * 7 ** tone * 2 ** sine(time / seconds * 0.75)
    growl = np.tanh(2.2 * unison(SAW, steady(2 * frequency, time), cutoff, 3, 26, 0.4))
    return fade(0.55 * growl + pan(sine(frequency * time)), 0.004, 0.04)
