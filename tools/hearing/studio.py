"""What happens to a sound between the players and the file: a room, tone controls, compression, distortion, noise."""

import numpy as np
from numpy.random import Generator
from scipy import fft, signal

from .piece import Floats
from .synthesiser import RATE


def at_level(sound: Floats, decibels: float) -> Floats:
    scaled: Floats = sound * (10**(decibels / 20) / (np.std(sound) + 1e-9))
    return scaled


def coloured(sound: Floats, spread: float, rng: Generator) -> Floats:
    """Each octave is raised or lowered by about `spread` decibels."""
    size = fft.next_fast_len(len(sound), real=True)
    octaves = np.log2(np.maximum(fft.rfftfreq(size, 1 / RATE), 20) / 40)
    gains = rng.normal(0, spread, 9) + rng.normal(0, spread / 3) * np.arange(9)
    gains[0] -= rng.exponential(2 * spread)
    spectrum = fft.rfft(sound.astype(np.float32), size) * np.interp(octaves, range(9), 10**(gains / 20))
    result: Floats = fft.irfft(spectrum.astype(np.complex64), size)[:len(sound)]
    return result


def reverberated(sound: Floats, decibels: float, rng: Generator) -> Floats:
    decay = rng.uniform(0.3, 2.4)
    ages = np.arange(int(decay * RATE)) / RATE
    echoes = signal.lfilter([1], [1, -rng.uniform(0, 0.8)], rng.normal(0, 1, len(ages)))
    echoes *= 10**(-3 * ages / decay) * (ages > rng.uniform(0.005, 0.04))
    echoes *= 10**(decibels / 20) / np.linalg.norm(echoes)
    echoes[0] = 1
    result: Floats = signal.oaconvolve(sound.astype(np.float32), echoes.astype(np.float32))[:len(sound)]
    return result


def record(sound: Floats, in_a_hall: bool, rng: Generator) -> Floats:
    """The result is at twice the rate."""
    if in_a_hall or rng.random() < 0.8:
        sound = reverberated(sound, rng.uniform(-8, 5) if in_a_hall else rng.uniform(-20, -1), rng)
    sound = at_level(coloured(sound, 4, rng), 0)
    if rng.random() < 0.5:
        kept = np.exp(-1 / (rng.uniform(0.01, 0.2) * RATE))
        sound = at_level(sound / (signal.lfilter([1 - kept], [1, -kept], sound**2) + 0.05)**rng.uniform(0.1, 0.4), 0)
    if not in_a_hall and rng.random() < 0.45:
        sound = at_level(np.tanh(sound * rng.uniform(0.3, 1.6)), 0)
    if rng.random() < 0.6:
        hiss = signal.lfilter([1], [1, -rng.uniform(0.3, 0.98)], rng.normal(0, 1, len(sound)))
        sound = sound + at_level(hiss, rng.uniform(-45, -10))
    doubled: Floats = signal.resample_poly(at_level(sound, -20).astype(np.float32), 2, 1)
    return doubled
