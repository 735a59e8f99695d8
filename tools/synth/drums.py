"""Drums and transitions. They take the same arguments as the pitched instruments and ignore those they do not need."""

import numpy as np

from .filters import bandpass, filtered, lowpass, swept
from .oscillators import cycles, noise, ring, sine
from .signals import Audio, clock, decay, fade, pan


def hiss(seconds: float, low: float, high: float, seed: int) -> Audio:
    """Stereo noise of unit power in a band."""
    centre = noise(seconds, seed)
    sides = np.stack([centre + 0.6 * noise(seconds, seed + side) for side in (100, 200)])
    band = filtered(filtered(sides, bandpass(low, high)), lowpass(14000))
    return np.asarray(band / band.std())


def kick(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(0.28)
    body = sine(cycles(50 + 120 * decay(time, 0.024) + 350 * tone * decay(time, 0.003))) * decay(time, 0.1)
    beater = 0.2 * tone * hiss(0.28, 1500, 6000, 1) * decay(time, 0.004)
    return fade(pan(np.tanh(1.8 * body)) + beater, 0.0003, 0.1)


def snare(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(0.3)
    shell = ring(160 + 45 * tone, 0.3, [(1, 1.5, 0.045), (1.74, 0.6, 0.03)])
    wires = 0.5 * hiss(0.3, 900, 3000 + 5000 * tone, 2) * decay(time, 0.07)
    return fade(np.tanh(pan(shell) + wires), 0.0005, 0.1)


def clap(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(0.3)
    hands = np.where(time < 0.018, decay(time % 0.009, 0.003), decay(time - 0.018, 0.045))
    return fade(np.tanh(0.7 * hiss(0.3, 800, 2000 + 1800 * tone, 3) * hands), 0.0005, 0.1)


def rim(frequency: float, seconds: float, tone: float) -> Audio:
    wood = ring(470, 0.12, [(1, 1, 0.018), (2.3, 0.6, 0.012), (3.7, 0.5, 0.008)])
    return fade(pan(wood, -0.2) + 0.25 * hiss(0.12, 1500, 6000, 4) * decay(clock(0.12), 0.012), 0.0004, 0.04)


def hat(frequency: float, seconds: float, tone: float) -> Audio:
    """Opens the longer it is held."""
    length = seconds + 0.05
    time = clock(length)
    metal = ring(3140, length, [(ratio, 0.25, 1) for ratio in (1.83, 2.31, 2.79, 3.37, 3.91)])
    sound = (hiss(length, 7000, 13000, 5) + pan(metal, 0.4)) * decay(time, 2 * min(seconds, 0.22) ** 2)
    return fade(sound, 0.0005, 0.04)


def shaker(frequency: float, seconds: float, tone: float) -> Audio:
    grains = hiss(0.12, 5000, 11000, 6) * decay(clock(0.12), 0.025)
    return fade(grains * np.array([[1], [0.65]]), 0.008, 0.03)


def tom(frequency: float, seconds: float, tone: float) -> Audio:
    """The tone tunes it, so a falling tone runs down the kit."""
    time = clock(0.35)
    skin = sine(cycles((85 + 110 * tone) * (1 + 0.6 * decay(time, 0.03)))) * decay(time, 0.1)
    return fade(pan(skin, 0.5 - tone) + 0.12 * hiss(0.35, 600, 4000, 7) * decay(time, 0.015), 0.0005, 0.1)


def crash(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(3)
    return fade(hiss(3, 4500, 12000, 8) * decay(time, 0.55) + 0.6 * hiss(3, 900, 5000, 9) * decay(time, 0.25), 0.001, 1)


def boom(frequency: float, seconds: float, tone: float) -> Audio:
    time = clock(2)
    sub = pan(sine(cycles(36 + 50 * decay(time, 0.25)))) * decay(time, 0.45)
    return fade(sub + 0.2 * hiss(2, 100, 900, 10) * decay(time, 0.3), 0.002, 0.8)


def riser(frequency: float, seconds: float, tone: float) -> Audio:
    wind = np.stack([swept(noise(seconds, seed), 350, 8000) for seed in (11, 12)])
    return fade(wind * (0.15 + 0.85 * clock(seconds) / seconds) ** 1.5, 0.3, 0.03)
