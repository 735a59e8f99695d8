"""Filters, described by their gain at each frequency and applied with the FFT."""

from collections.abc import Callable

import numpy as np

from .signals import RATE, Audio

Response = Callable[[Audio], Audio]


def lowpass(corner: float, resonance: float = 0.707) -> Response:
    """12 dB an octave; `resonance` is the gain at the corner."""
    def response(frequency: Audio) -> Audio:
        squared = (frequency / corner) ** 2
        return np.asarray(1 / np.sqrt((1 - squared) ** 2 + squared / resonance ** 2))
    return response


def highpass(corner: float) -> Response:
    return lambda frequency: (frequency / corner) ** 2 * lowpass(corner)(frequency)


def bandpass(low: float, high: float) -> Response:
    return lambda frequency: highpass(low)(frequency) * lowpass(high)(frequency)


def filtered(audio: Audio, response: Response) -> Audio:
    """A fixed, zero-phase filter."""
    length = audio.shape[-1]
    size = 1 << (length + RATE // 10).bit_length()
    spectrum = np.fft.rfft(audio, size) * response(np.fft.rfftfreq(size, 1 / RATE))
    return np.fft.irfft(spectrum, size)[..., :length]


def swept(mono: Audio, start: float, end: float) -> Audio:
    """A band-pass filter whose centre glides from `start` to `end` hertz."""
    size, hop = 1024, 256
    window = np.hanning(size)
    frequencies = np.fft.rfftfreq(size, 1 / RATE)
    padded = np.pad(mono, size)
    result = np.zeros_like(padded)
    for offset in range(0, len(padded) - size, hop):
        centre = start * (end / start) ** (offset / len(padded))
        spectrum = np.fft.rfft(padded[offset:offset + size] * window)
        spectrum *= bandpass(centre * 0.7, centre * 1.4)(frequencies)
        result[offset:offset + size] += np.fft.irfft(spectrum) * window
    return result[size:-size]
