"""Plays notes with FluidSynth, each channel on one of several sound fonts."""

import ctypes
from functools import cache

import numpy as np
from numpy.random import Generator

from .piece import DRUMS, Floats, Note

RATE = 24000
FONTS = "/usr/share/sounds/"
GENERAL_FONTS = ["sf2/FluidR3_GM.sf2", "sf3/MuseScore_General_Lite.sf3", "sf2/TimGM6mb.sf2"]
DRUM_FONTS = ["sf2/Black_Pearl_4_LV2.sf2", "sf2/Red_Zeppelin_4_LV2.sf2"]
DRUM_FONT_NOTES = {35: 36, 48: 45, 50: 45, 52: 57, 69: 61, 70: 61, 82: 61}  # where those differ from General MIDI
KITS = [0, 0, 8, 16, 24, 25, 32, 40]


@cache
def loaded() -> tuple[ctypes.CDLL, ctypes.c_void_p, list[int]]:
    fluid = ctypes.CDLL("libfluidsynth.so.3")
    fluid.new_fluid_settings.restype = fluid.new_fluid_synth.restype = ctypes.c_void_p
    for level in range(5):
        fluid.fluid_set_log_function(level, None, None)
    settings = ctypes.c_void_p(fluid.new_fluid_settings())
    fluid.fluid_settings_setnum(settings, b"synth.sample-rate", ctypes.c_double(RATE))
    for name, value in ((b"synth.reverb.active", 0), (b"synth.chorus.active", 0), (b"synth.polyphony", 64)):
        fluid.fluid_settings_setint(settings, name, value)
    synth = ctypes.c_void_p(fluid.new_fluid_synth(settings))
    fluid.fluid_synth_set_interp_method(synth, -1, 1)
    fonts = [fluid.fluid_synth_sfload(synth, (FONTS + name).encode(), 0) for name in GENERAL_FONTS + DRUM_FONTS]
    if min(fonts) < 0:
        raise SystemExit("A sound font is missing. Run ./dev hearing, which installs them.")
    return fluid, synth, fonts


def play(notes: list[Note], programs: dict[int, int], seconds: float, rng: Generator) -> Floats:
    """The notes' beats and lengths are seconds here."""
    fluid, synth, fonts = loaded()
    fluid.fluid_synth_system_reset(synth)
    for channel in range(16):
        font = fonts[rng.choice([0, 0, 1, 1, 2])]
        bank, program = (128, rng.choice(KITS)) if channel == DRUMS else (0, programs.get(channel, 0))
        if channel == DRUMS and rng.random() < 0.35:
            font, bank, program = fonts[rng.integers(len(GENERAL_FONTS), len(fonts))], 0, 0
            notes = [note._replace(pitch=DRUM_FONT_NOTES.get(note.pitch, note.pitch)) if note.channel == DRUMS else note
                     for note in notes]
        fluid.fluid_synth_program_select(synth, channel, font, bank, int(program))
        fluid.fluid_synth_cc(synth, channel, 7, int(rng.integers(55 if channel == DRUMS else 65, 128)))
    events = [(note.beat, note.velocity, note.channel, note.pitch) for note in notes]
    events += [(note.beat + max(note.length, 0.03), 0, note.channel, note.pitch)
               for note in notes if note.channel != DRUMS]
    left, right = np.zeros((2, int(seconds * RATE)), np.float32)
    done = 0
    for time, velocity, channel, pitch in [*sorted(events), (seconds, 0, 0, 0)]:
        until = min(len(left), int(time * RATE))
        if until > done:
            fluid.fluid_synth_write_float(synth, until - done, ctypes.c_void_p(left.ctypes.data), done, 1,
                                          ctypes.c_void_p(right.ctypes.data), done, 1)
            done = until
        fluid.fluid_synth_noteon(synth, channel, pitch, velocity)
    mono: Floats = left + right
    return mono
