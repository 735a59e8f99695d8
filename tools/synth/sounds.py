"""The built-in sound effects, in mono."""

from collections.abc import Callable

import numpy as np

from .effects import powers
from .filters import bandpass, filtered, highpass, swept
from .instruments import Instrument, bell, lead
from .oscillators import SAW, SQUARE, cycles, noise, oscillate, ring, sine
from .signals import Audio, add, clock, decay, fade, from_decibels, samples
from .theory import hertz, pitch_of

LOUDNESS = -17  # decibels, over the loudest tenth of a second
CEILING = -1.5


def grit(seconds: float, low: float, high: float, lifetime: float) -> Audio:
    band = filtered(noise(seconds, round(low)), bandpass(low, high))
    return np.asarray(band / band.std() * decay(clock(seconds), lifetime))


def phrase(instrument: Instrument, seconds: float, notes: list[tuple[str, float, float]]) -> Audio:
    """Notes of (names sounding together, start, seconds held)."""
    sound = np.zeros(samples(seconds))
    for names, start, held in notes:
        chord = names.split()
        for name in chord:
            voice = instrument(hertz(pitch_of(name)), held, 0.6).mean(axis=0)
            add(sound, voice / np.sqrt(len(chord)), samples(start))
    return sound


def tick() -> Audio:
    return ring(820, 0.055, [(1, 1, 0.014), (0.42, 0.6, 0.016), (2.4, 0.4, 0.007)]) + grit(0.055, 2000, 7000, 0.003) / 4


def click() -> Audio:
    return ring(1500, 0.038, [(1, 1, 0.011), (1.8, 0.35, 0.005), (3.1, 0.2, 0.002)])


def blip() -> Audio:
    time = clock(0.09)
    return oscillate(SQUARE, 990 - 330 * decay(time, 0.012), 1500 + 2500 * decay(time, 0.02)) * decay(time, 0.04)


def buzz() -> Audio:
    time = clock(0.15)
    cutoff = 600 + 1200 * decay(time, 0.06)
    return (oscillate(SAW, 124 - 130 * time, cutoff) + oscillate(SQUARE, 175 - 190 * time, cutoff)) * decay(time, 0.12)


def zap() -> Audio:
    time = clock(0.16)
    return oscillate(SAW, 240 + 2200 * decay(time, 0.028), 900 + 6000 * decay(time, 0.04), 1.5) * decay(time, 0.055)


def burst() -> Audio:
    time = clock(0.36)
    pop = sine(cycles(110 + 480 * decay(time, 0.02))) * decay(time, 0.05)
    sparks = ring(1568, 0.36, [(1, 0.14, 0.09), (1.5, 0.1, 0.08), (2, 0.08, 0.06)])
    return pop + sparks + 1.2 * swept(noise(0.36, 1), 6000, 500) * decay(time, 0.08)


def thud() -> Audio:
    time = clock(0.3)
    body = sine(cycles(62 + 150 * decay(time, 0.035))) * decay(time, 0.07)
    return np.asarray(np.tanh(2.5 * body + 0.5 * grit(0.3, 200, 1100, 0.035)))


def crunch() -> Audio:
    sound = 0.7 * grit(0.6, 70, 500, 0.13)
    for shard, start in enumerate([0, 0.022, 0.057, 0.08, 0.135, 0.19, 0.27]):
        add(sound, grit(0.2, 900 - 80 * shard, 6000 - 600 * shard, 0.022) * 0.75 ** shard, samples(start))
    return np.asarray(np.tanh(sound))


def chime() -> Audio:
    notes = phrase(bell, 0.5, [("D6", 0, 0), ("A6", 0.04, 0), ("D7", 0.08, 0)])
    return notes * decay(clock(0.5), 0.16)


def sweep() -> Audio:
    time = clock(0.9)
    pitch = 220 * 4 ** (time / 0.9)
    glide = oscillate(SAW, pitch, pitch * 3) + oscillate(SAW, pitch * 1.5, pitch * 4)
    return fade((0.12 * glide + swept(noise(0.9, 2), 500, 8000)) * np.minimum(0.5 + time, 1), 0.001, 0.45)


def alarm() -> Audio:
    time = clock(0.36)
    pitch = 587 - 200 * decay(time, 0.07)
    whoop = oscillate(SQUARE, pitch, pitch * 4) + 0.7 * oscillate(SAW, pitch / np.sqrt(2), pitch * 3)
    return np.tile(np.pad(fade(whoop, 0.002, 0.1), (0, samples(0.05))), 3)[:-samples(0.05)]


def fanfare() -> Audio:
    brass = phrase(lead, 2, [("D5", 0, 0.08), ("A4", 0.11, 0.08), ("E5", 0.22, 0.08), ("F#5", 0.33, 0.18),
                             ("G4 B4 G5", 0.55, 0.16), ("A4 E5 B5", 0.77, 0.16), ("D4 D5 F#5 A5", 0.99, 0.95)])
    return fade(brass + 0.3 * phrase(bell, 2, [("D6", 0, 0), ("A6 D7", 0.99, 0.4)]), 0.0003, 0.8)


def fall() -> Audio:
    time = clock(1.4)
    pitch = 440 * 2 ** (-2 * time) * (1 + 0.03 * sine(7 * time))
    cutoff = 200 + 3500 * decay(time, 0.45)
    return fade(oscillate(SAW, pitch, cutoff, 1.5) + 0.7 * oscillate(SQUARE, pitch * 0.6, cutoff), 0.001, 0.8)


SOUNDS: dict[str, Callable[[], Audio]] = {
    sound.__name__: sound
    for sound in (tick, click, blip, buzz, zap, burst, thud, crunch, chime, sweep, alarm, fanfare, fall)
}


def render(name: str) -> Audio:
    sound = filtered(SOUNDS[name](), highpass(30))
    sound = fade(sound, 0.0002, len(sound) / samples(4))
    level = LOUDNESS - (3 if len(sound) > samples(0.8) else 0)  # a sustained sound seems louder than a brief one
    gain = min(from_decibels(level) / np.sqrt(powers(sound).max()), from_decibels(CEILING) / np.abs(sound).max())
    return np.asarray(sound * gain)
