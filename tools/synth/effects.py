"""Delay, reverb, ducking, limiting and the loudness meter."""

import numpy as np

from .filters import bandpass, filtered, highpass
from .oscillators import noise
from .signals import RATE, Audio, add, clock, decay, fade, samples


def convolve(audio: Audio, impulse: Audio) -> Audio:
    size = 1 << (3 * impulse.shape[-1]).bit_length()
    step = size - impulse.shape[-1]
    response = np.fft.rfft(impulse, size)
    result = np.zeros_like(audio)
    for start in range(0, audio.shape[-1], step):
        add(result, np.fft.irfft(np.fft.rfft(audio[..., start:start + step], size) * response), start)
    return result


def reverb(stereo: Audio, seconds: float) -> Audio:
    """The wet sound of a hall that falls by 60 dB in `seconds`, the highs sooner."""
    time = clock(seconds)
    impulse = np.zeros((2, len(time)))
    for seed, (low, high, life) in enumerate([(250, 1500, 1.0), (1500, 4500, 0.7), (4500, 9000, 0.4)]):
        scatter = np.stack([noise(seconds, seed), noise(seconds, seed + 10)])
        impulse += filtered(scatter, bandpass(low, high)) * decay(time, seconds * life / 6.9)
    impulse = np.pad(fade(impulse, 0.015, 0.2), ((0, 0), (samples(0.02), 0)))
    return convolve(stereo, impulse / np.sqrt((impulse ** 2).sum()) * 0.8)


def delay(stereo: Audio, seconds: float, feedback: float = 0.5) -> Audio:
    """Echoes that bounce from side to side, each darker than the last."""
    impulse = np.zeros((2, samples(seconds * 7)))
    echo = np.zeros(2048)
    echo[1024] = 1
    for repeat in range(6):
        echo = filtered(echo, bandpass(220, 6500))
        add(impulse[repeat % 2], echo * feedback ** repeat, samples(seconds * (repeat + 1)) - 1024)
    return convolve(np.tile(stereo.mean(axis=0), (2, 1)), impulse)


def pump(onsets: list[int], length: int, recovery: float) -> Audio:
    """The sidechain signal: 1 at each onset, easing back to 0 over `recovery` seconds."""
    lead = samples(0.004)
    shape = np.concatenate([np.linspace(0, 1, lead), np.cos(np.linspace(0, np.pi / 2, samples(recovery))) ** 2])
    signal = np.zeros(length + lead)
    for onset in onsets:
        window = signal[onset:onset + len(shape)]
        np.maximum(window, shape[:len(window)], out=window)
    return signal[lead:]


def limit(stereo: Audio, ceiling: float) -> Audio:
    """A look-ahead limiter with a soft knee. It treats the sound as a loop, so a seam stays smooth."""
    block, reach = 64, 8
    length = stereo.shape[-1]
    starts = np.arange(0, length, block)
    peaks = np.maximum.reduceat(np.abs(stereo).max(axis=0), starts) / ceiling
    wanted = (1 + peaks ** 8) ** (-1 / 8)
    # Holding further than the smoothing reaches keeps every peak under the ceiling.
    held = np.min([np.roll(wanted, shift) for shift in range(-reach - 1, 2 * reach)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-reach, reach + 1)], axis=0)
    return np.asarray(stereo * np.interp(np.arange(length), starts, smooth, period=length))


def powers(audio: Audio) -> Audio:
    """The power of each tenth of a second, weighted for the ear much as LUFS is."""
    size = RATE // 10
    rows = np.atleast_2d(audio)
    blocks = np.pad(rows, ((0, 0), (0, -rows.shape[-1] % size))).reshape(len(rows), -1, size)
    frequency = np.fft.rfftfreq(size, 1 / RATE)
    weight = highpass(55)(frequency) ** 2 * (0.85 + 1.3 * frequency ** 2 / (frequency ** 2 + 1700 ** 2))
    return np.asarray((np.abs(np.fft.rfft(blocks)) ** 2 * weight).sum(axis=(0, 2)) * 2 / size ** 2)


def loudness(audio: Audio) -> float:
    """In decibels, ignoring the stretches in which next to nothing plays."""
    power = powers(audio)
    return float(10 * np.log10(power[power > power.max() / 100].mean()))
