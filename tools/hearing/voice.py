"""A rough singer and a speaker. Voices hide beats, and have attacks of their own that are not on them."""

import subprocess

import numpy as np
from numpy.random import Generator
from scipy import ndimage, signal

from .piece import Floats, Note
from .synthesiser import RATE

FORMANTS = [(300, 900), (900, 2300), (2400, 3400)]  # the range of each, in hertz


def sing(notes: list[Note], seconds: float, rng: Generator) -> Floats:
    """The notes' beats and lengths are seconds here."""
    count = int(seconds * RATE)
    pitches = np.full(count, 60.0)
    for note in notes:
        pitches[max(0, int(note.beat * RATE)):][:4 * RATE] = note.pitch + rng.normal(0, 0.2)
    pitches = ndimage.uniform_filter1d(pitches, int(rng.uniform(0.03, 0.12) * RATE))
    pitches += rng.uniform(0.1, 0.7) * np.sin(np.arange(count) * (2 * np.pi * rng.uniform(4.5, 6.5) / RATE))
    cords = np.cumsum(440 / RATE * np.exp2((pitches - 69) / 12)) % 1 - 0.5
    cords += rng.normal(0, rng.uniform(0.01, 0.15), count)
    sound = np.zeros(count + 8 * RATE)
    for note in notes:
        start = int(note.beat * RATE)
        source = cords[start:start + int((note.length + 0.04) * RATE)]
        if start < RATE // 5 or len(source) < 100:
            continue
        vowel = sum(signal.lfilter(*signal.iirpeak(rng.uniform(*span), 5, RATE), source) for span in FORMANTS)
        ages = np.arange(len(source)) / RATE
        shape = np.minimum(1, np.minimum(ages / rng.uniform(0.015, 0.1), ages[::-1] / 0.05))
        sound[start:start + len(source)] += (vowel + 0.1 * source) * shape * (note.velocity / 100)**2
        if rng.random() < 0.45:
            hiss = rng.normal(0, rng.uniform(0.03, 0.2), int(rng.uniform(0.02, 0.12) * RATE))
            consonant = signal.lfilter(*signal.iirpeak(rng.uniform(2500, 8000), 1.5, RATE), hiss)
            sound[start - len(hiss):start] += consonant * np.hanning(len(hiss))
    return sound[:count]


def speak(seconds: float, rng: Generator) -> Floats:
    words = ["".join(rng.choice(list("bdfghklmnprstvw")) + rng.choice(list("aeiou")) for _ in range(rng.integers(1, 4)))
             + rng.choice(["", "t", "s", "n", "", "", ",", "."]) for _ in range(int(4 * seconds))]
    wav = subprocess.run(["espeak-ng", "--stdout", "-s", str(rng.integers(130, 240)), "-p", str(rng.integers(20, 90)),
                          " ".join(words)], capture_output=True, check=True).stdout
    return np.resize(np.frombuffer(wav[44:], np.int16) / 32768, int(seconds * RATE))
