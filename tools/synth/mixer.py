"""Turns a score into finished stereo audio."""

import functools

import numpy as np

from . import drums, effects
from .filters import filtered, highpass
from .score import BAR, Song, Track
from .signals import Audio, add, fade, from_decibels, samples
from .theory import hertz

TAIL = 8  # seconds left for notes, echoes and reverb to die away
FULL_LOUDNESS = -13  # of a section whose energy is 1
ENERGY_RANGE = 10  # decibels from energy 0 to energy 1
CEILING = -2.5  # leaves room for the overshoot that Vorbis adds


def render_track(song: Song, track: Track, length: int) -> Audio:
    instrument = functools.cache(track.instrument)
    audio = np.zeros((2, length))
    for note in track.notes:
        sound = instrument(hertz(note.pitch), song.seconds(note.steps), note.tone)
        add(audio, sound * note.gain, song.sample_at(note.step))
    audio *= from_decibels(track.level - effects.loudness(audio))
    return audio


def sidechain(song: Song, length: int) -> Audio:
    steps = [note.step for track in song.tracks if track.instrument is drums.kick for note in track.notes]
    if song.loops:
        # The tail is heard over the opening bars, so it ducks under their kicks.
        steps += [step + song.bars * BAR for step in steps]
    return effects.pump([song.sample_at(step) for step in steps], length, song.seconds(2.8))


def audible(frequency: Audio) -> Audio:
    """Drops rumble, and the hiss above 15 kHz that would only make the file larger."""
    return np.asarray(highpass(24)(frequency) / (1 + (frequency / 15000) ** 40))


def mix(song: Song, length: int) -> Audio:
    pump = sidechain(song, length)
    dry, to_reverb, to_delay = np.zeros((3, 2, length))
    for track in song.tracks:
        if not track.notes:
            continue
        audio = render_track(song, track, length)
        for bus, amount in ((to_reverb, track.reverb), (to_delay, track.delay)):
            if amount:
                bus += audio * amount
        audio *= 1 - track.duck * pump
        dry += audio
    echoes = effects.delay(to_delay, song.seconds(3))
    wet = echoes + effects.reverb(to_reverb + 0.4 * echoes, song.hall)
    return filtered(dry + wet * (1 - 0.5 * pump), audible)


def fader(song: Song, audio: Audio) -> Audio:
    """The gain that brings each section to the loudness its energy asks for."""
    positions, gains = [], []
    for section in song.sections:
        start = song.sample_at(section.first_bar * BAR)
        end = song.sample_at((section.first_bar + section.bars) * BAR)
        wanted = FULL_LOUDNESS - ENERGY_RANGE * (1 - section.energy)
        positions += [start, end - samples(0.08)]
        gains += [from_decibels(wanted - effects.loudness(audio[:, start:end]))] * 2
    return np.interp(np.arange(audio.shape[-1]), positions, gains, period=audio.shape[-1])


def render(song: Song) -> Audio:
    length = song.sample_at(song.bars * BAR)
    audio, tail = np.split(mix(song, length + samples(TAIL)), [length], axis=1)
    if song.loops:
        add(audio, tail, 0)
    audio *= fader(song, audio)
    if not song.loops:
        audio = fade(audio, 0.0003, 1.5)
    return effects.limit(audio, from_decibels(CEILING))
