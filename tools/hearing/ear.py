"""Throughline's own measurements, from the library that measure.cpp builds."""

import ctypes
import os
from functools import cache

import numpy as np

from .piece import Floats

CUE_RATE, CUE_COUNT, SECTION_CUE_COUNT, SAMPLE_RATE = 50, 64, 91, 48000


@cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL(os.environ["THROUGHLINE_MEASURE_LIBRARY"])


def cues_of(sound: Floats) -> Floats:
    samples = np.ascontiguousarray(sound, np.float32)
    cues = np.zeros((len(samples) * CUE_RATE // SAMPLE_RATE, CUE_COUNT), np.float32)
    library().measureCues(ctypes.c_void_p(samples.ctypes.data), len(samples), ctypes.c_void_p(cues.ctypes.data))
    return cues


def cue_delays() -> list[int]:
    return [library().cueDelay(cue) for cue in range(CUE_COUNT)]


def section_cues_of(sound: Floats, lines: Floats) -> Floats:
    samples, times = np.ascontiguousarray(sound, np.float32), np.ascontiguousarray(lines, np.float64)
    cues = np.zeros((len(times) - 1, SECTION_CUE_COUNT), np.float32)
    library().measureSectionCues(ctypes.c_void_p(samples.ctypes.data), len(samples), ctypes.c_void_p(times.ctypes.data),
                                 len(times), ctypes.c_void_p(cues.ctypes.data))
    return cues
