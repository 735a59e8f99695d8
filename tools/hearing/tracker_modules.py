"""Tracker modules, played by libopenmpt. Their rows give the beats, and their patterns the bars and sections."""

import ctypes
from dataclasses import dataclass
from typing import Optional

import numpy as np
from numpy.random import Generator
from scipy import signal

from .performance import SECONDS, Take
from .piece import Floats
from .studio import at_level, record
from .synthesiser import RATE

BLOCK = 96
LONGEST_SECONDS = 240


@dataclass
class Song:
    sound: Floats
    beats: Floats  # in seconds. Every fourth starts a bar.
    instruments: list[set[int]]  # those struck in each bar
    pattern_starts: list[int]  # bars


def play_module(data: bytes) -> Optional[Song]:
    """Nothing unless its rows are evenly spaced, and fall plainly into beats of two, four or eight."""
    mpt = ctypes.CDLL("libopenmpt.so.0")
    mpt.openmpt_module_create_from_memory2.restype = ctypes.c_void_p
    mpt.openmpt_module_get_pattern_row_channel_command.restype = ctypes.c_uint8
    module = ctypes.c_void_p(mpt.openmpt_module_create_from_memory2(
        data, ctypes.c_size_t(len(data)), mpt.openmpt_log_func_silent, None, None, None, None, None, None))
    if not module:
        return None
    blocks = np.zeros((LONGEST_SECONDS * RATE // BLOCK, BLOCK), np.float32)
    times, numbers, struck, last = [], [], [], (-1, -1)
    for index, block in enumerate(blocks):
        into = ctypes.c_void_p(block.ctypes.data)
        if not mpt.openmpt_module_read_float_mono(module, RATE, ctypes.c_size_t(BLOCK), into):
            break
        place = (mpt.openmpt_module_get_current_order(module), mpt.openmpt_module_get_current_row(module))
        if place != last:
            last, pattern = place, mpt.openmpt_module_get_current_pattern(module)
            cells = [[mpt.openmpt_module_get_pattern_row_channel_command(module, pattern, place[1], channel, column)
                      for column in (0, 1)] for channel in range(mpt.openmpt_module_get_num_channels(module))]
            times.append(index * BLOCK / RATE)
            numbers.append(place[1])
            struck.append([instrument for note, instrument in cells if 0 < note <= 120])
    mpt.openmpt_module_destroy(module)
    if not times or times[-1] < SECONDS + 5:
        return None

    row_seconds = float(np.mean(np.diff(times)))
    rows = next((rows for rows in (2, 4, 8) if 82 <= 60 / (rows * row_seconds) < 164), 0)
    if rows == 0 or any(number % (4 * rows) != index % (4 * rows) for index, number in enumerate(numbers)):
        return None
    counts, beats = np.array([len(row) for row in struck]), np.array(times[::rows])
    on_beat, in_threes = counts[::rows].mean(), counts[np.array(numbers) % 3 == 0].mean()
    if np.diff(beats).std() > 0.015 or on_beat < 1.1 * counts.mean() or in_threes > 1.2 * counts.mean():
        return None
    starts = range(0, len(times), 4 * rows)
    return Song(blocks.ravel()[:int(times[-1] * RATE)], beats,
                [{instrument for row in struck[start:start + 4 * rows] for instrument in row} for start in starts],
                [bar for bar, start in enumerate(starts) if numbers[start] == 0])


def take_from(song: Song, rng: Generator) -> Take:
    """A little faster or slower than it was written."""
    twentieths = int(rng.integers(18, 23))
    length = min(len(song.sound), SECONDS * RATE * twentieths // 20)
    start = int(rng.integers(len(song.sound) - length + 1))
    sound = signal.resample_poly(song.sound[start:start + length], 20, twentieths)
    beats = (song.beats - start / RATE) * 20 / twentieths
    if rng.random() < 0.5:
        return Take(record(sound, False, rng), beats, beats[::4])
    return Take(signal.resample_poly(at_level(sound, -20), 2, 1), beats, beats[::4])
