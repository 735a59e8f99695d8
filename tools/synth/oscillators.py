"""Band-limited oscillators and seeded noise."""

import numpy as np

from .filters import lowpass
from .signals import RATE, Audio, clock, pan, samples

TABLE_SIZE = 4096
HIGHEST_PARTIAL = 17000
CUTOFFS = np.geomspace(40, 20000, 37)

# A waveform is the strength of each harmonic, from the first.
HARMONICS = np.arange(1, 513, dtype=np.float64)
SAW: Audio = 1 / HARMONICS
SQUARE: Audio = (HARMONICS % 2) / HARMONICS
PULSE: Audio = np.sin(HARMONICS * np.pi * 0.28) / HARMONICS


def noise(seconds: float, seed: int) -> Audio:
    return np.random.default_rng(seed).standard_normal(samples(seconds))


def cycles(frequency: Audio) -> Audio:
    """The phase, in turns, of a frequency given for each sample."""
    return np.asarray((np.cumsum(frequency) - frequency) / RATE)


def sine(phase: Audio) -> Audio:
    return np.asarray(np.sin(2 * np.pi * phase))


def oscillate(waveform: Audio, frequency: Audio, cutoff: Audio, resonance: float = 0.8, phase: float = 0) -> Audio:
    """A waveform through a moving low-pass filter.

    A recursive filter would need a Python loop over samples. Instead one cycle is filtered at each of CUTOFFS, and
    the sound glides between those tables.
    """
    partials = HARMONICS * frequency.mean()
    audible = HARMONICS * frequency.max() < HIGHEST_PARTIAL
    spectra = [waveform * audible * lowpass(corner, resonance)(partials) for corner in CUTOFFS]
    tables = np.fft.irfft(np.pad(spectra, ((0, 0), (1, 0))) * -0.5j * TABLE_SIZE, TABLE_SIZE)

    down, row = np.modf(np.interp(np.log(cutoff), np.log(CUTOFFS), np.arange(len(CUTOFFS))) * 0.9999)
    across, column = np.modf((cycles(frequency) + phase) * TABLE_SIZE)
    lower, left = row.astype(int), column.astype(int) % TABLE_SIZE
    right = (left + 1) % TABLE_SIZE
    darker = tables[lower, left] * (1 - across) + tables[lower, right] * across
    brighter = tables[lower + 1, left] * (1 - across) + tables[lower + 1, right] * across
    return np.asarray(darker * (1 - down) + brighter * down)


def unison(waveform: Audio, frequency: Audio, cutoff: Audio, voices: int, cents: float, width: float = 0.9) -> Audio:
    """Detuned copies spread across the stereo field."""
    random = np.random.default_rng(round(frequency[0]))
    stereo = np.zeros((2, len(frequency)))
    for offset in np.linspace(-1, 1, voices):
        voice = oscillate(waveform, frequency * 2 ** (offset * cents / 1200), cutoff, phase=random.random())
        # The outer voices are quieter so that the chorus never cancels the note.
        stereo += pan(voice, offset * width) * (1 - 0.45 * abs(offset))
    return np.asarray(stereo / np.sqrt(voices))


def ring(frequency: float, seconds: float, partials: list[tuple[float, float, float]]) -> Audio:
    """A struck object, as partials of (frequency ratio, strength, lifetime in seconds)."""
    time = clock(seconds)
    sound = np.zeros_like(time)
    for ratio, strength, lifetime in partials:
        if frequency * ratio < HIGHEST_PARTIAL:
            sound += strength * sine(frequency * ratio * time) * np.exp(-time / lifetime)
    return sound
