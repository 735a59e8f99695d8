"""A song as sections, tracks and notes. Time is counted in steps, sixteen to a bar."""

import itertools
import re
from dataclasses import dataclass, field

from .instruments import Instrument
from .signals import samples
from .theory import Chord, pitch_of, scale

BAR = 16

# A fixed value, or the values at the start and the end of a passage.
Ramp = float | tuple[float, float]


@dataclass(frozen=True)
class Section:
    name: str
    first_bar: int
    bars: int
    energy: float
    chords: tuple[Chord, ...]  # one a bar, repeating
    key: str
    transpose: int

    def part(self, start: int, bars: int) -> "Section":
        """Some of the bars; a negative `start` counts from the end."""
        start %= self.bars
        chords = tuple(self.chord(start + bar) for bar in range(bars))
        return Section(self.name, self.first_bar + start, bars, self.energy, chords, self.key, self.transpose)

    def last(self, bars: int) -> "Section":
        return self.part(-bars, bars)

    def but_last(self, bars: int) -> "Section":
        return self.part(0, self.bars - bars)

    def chord(self, bar: int) -> Chord:
        return self.chords[bar % len(self.chords)]

    def value(self, ramp: Ramp, step: int) -> float:
        return ramp[0] + (ramp[1] - ramp[0]) * step / (self.bars * BAR) if isinstance(ramp, tuple) else ramp


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    pitch: int
    gain: float
    tone: float


@dataclass
class Track:
    instrument: Instrument
    level: float  # its loudness while playing, in decibels relative to the other tracks
    lowest: str = "A3"  # where its chords and roots sit
    reverb: float = 0
    delay: float = 0
    duck: float = 0  # how far the kick pushes it down, from 0 to 1
    notes: list[Note] = field(default_factory=list)

    def play(self, section: Section, pattern: str, tone: Ramp = 0.7, gain: Ramp = 1) -> None:
        """Repeats a pattern over the section's chords, one character a step.

        `x` is the root or a drum hit and `o` a soft one, `f` the fifth, `u` the octave, `c` the whole chord, and a
        digit one of the chord's notes counting up from 0. `-` holds, `.` rests, and spaces are ignored.
        """
        steps = "".join(itertools.islice(itertools.cycle(pattern.replace(" ", "")), section.bars * BAR))
        for match in re.finditer(r"[^.-]-*", steps):
            step, symbol = match.start(), match[0][0]
            for pitch in self._pitches(section.chord(step // BAR), symbol):
                strength = section.value(gain, step) * (0.45 if symbol == "o" else 1)
                self._add(section, Note(step, len(match[0]), pitch, strength, section.value(tone, step)))

    def hold(self, section: Section, tone: Ramp = 0.7, gain: Ramp = 1) -> None:
        """Sustains each bar's chord."""
        self.play(section, "c" + "-" * (BAR - 1), tone, gain)

    def once(self, section: Section, symbol: str = "x", tone: float = 0.7, gain: float = 1) -> None:
        """One pattern symbol, held for the whole section."""
        self.play(section, symbol + "-" * (section.bars * BAR - 1), tone, gain)

    def sing(self, section: Section, melody: str, tone: Ramp = 0.7, gain: Ramp = 1, octave: int = 0) -> None:
        """Repeats a melody of `note:steps`, with `.` for a rest and `|` between bars."""
        bars = melody.split("|")
        for bar in range(section.bars):
            step = bar * BAR
            for word in bars[bar % len(bars)].split():
                name, length = word.split(":")
                if name != ".":
                    pitch = pitch_of(name) + 12 * octave
                    strength = section.value(gain, step) * (1 if step % 4 == 0 else 0.9)
                    self._add(section, Note(step, int(length), pitch, strength, section.value(tone, step)))
                step += int(length)
            if step != (bar + 1) * BAR:
                raise ValueError(f"Bar {bar + 1} of a melody in '{section.name}' is not {BAR} steps long")

    def _pitches(self, chord: Chord, symbol: str) -> list[int]:
        lowest = pitch_of(self.lowest)
        voicing = chord.voicing(lowest)
        if symbol == "c":
            return voicing
        if symbol.isdigit():
            return [sorted({pitch + 12 * octave for pitch in voicing for octave in range(4)})[int(symbol)]]
        return [chord.root(lowest) + {"x": 0, "o": 0, "f": 7, "u": 12}[symbol]]

    def _add(self, section: Section, note: Note) -> None:
        if note.pitch % 12 not in scale(section.key):
            raise ValueError(f"Bar {note.step // BAR + 1} of '{section.name}' has a note outside {section.key}")
        # Tones are rounded so that the mixer can reuse a note it has already rendered.
        self.notes.append(Note(section.first_bar * BAR + note.step, note.steps, note.pitch + section.transpose,
                               note.gain, round(note.tone * 25) / 25))


@dataclass
class Song:
    bpm: int
    key: str
    loops: bool
    hall: float = 2.6  # seconds of reverb
    swing: float = 0  # how late every second step falls, in steps
    sections: list[Section] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)

    @property
    def bars(self) -> int:
        return sum(section.bars for section in self.sections)

    def seconds(self, steps: float) -> float:
        return steps * 15 / self.bpm

    def sample_at(self, step: int) -> int:
        return samples(self.seconds(step + self.swing * (step % 2)))

    def section(self, name: str, bars: int, energy: float, chords: str, transpose: int = 0) -> Section:
        progression = tuple(Chord(symbol) for symbol in chords.split())
        self.sections.append(Section(name, self.bars, bars, energy, progression, self.key, transpose))
        return self.sections[-1]

    def track(self, instrument: Instrument, level: float, lowest: str = "A3", *,
              reverb: float = 0, delay: float = 0, duck: float = 0) -> Track:
        self.tracks.append(Track(instrument, level, lowest, reverb, delay, duck))
        return self.tracks[-1]
