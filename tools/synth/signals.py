"""Time, envelopes and panning. Audio is an array of samples, or two rows of them for stereo."""

import numpy as np
from numpy.typing import NDArray

Audio = NDArray[np.float64]

RATE = 48000


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Audio:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def from_decibels(level: float) -> float:
    return float(10 ** (level / 20))


def decay(time: Audio, lifetime: float) -> Audio:
    """Falls from 1 to 1/e in `lifetime` seconds."""
    return np.asarray(np.exp(-time / lifetime))


def fade(audio: Audio, attack: float, release: float) -> Audio:
    """Starts and ends at zero, so that neither edge clicks."""
    index = np.arange(audio.shape[-1])
    rise = np.minimum(index / (attack * RATE), 1)
    fall = np.minimum(index[::-1] / (release * RATE), 1)
    return np.asarray(audio * rise * fall ** 2)


def pan(mono: Audio, position: float = 0) -> Audio:
    """Stereo at constant power, from -1 (left) to 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return np.stack([mono * np.cos(angle), mono * np.sin(angle)])


def add(target: Audio, sound: Audio, start: int) -> None:
    """Mixes `sound` into `target` from sample `start`, dropping what does not fit."""
    window = target[..., start:start + sound.shape[-1]]
    window += sound[..., :window.shape[-1]]
