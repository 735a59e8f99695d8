"""The drum kit that every song shares, with its fills and transitions."""

from . import drums
from .score import Section, Song

FOUR_ON_THE_FLOOR = "x..."
BACKBEAT = "....x..."


class Kit:
    def __init__(self, song: Song, level: float = 0, snare_level: float = -6) -> None:
        self.kick = song.track(drums.kick, level)
        self.snare = song.track(drums.snare, level + snare_level, reverb=0.3)
        self.clap = song.track(drums.clap, level - 8, reverb=0.4)
        self.rim = song.track(drums.rim, level - 10, reverb=0.3, delay=0.15)
        self.hat = song.track(drums.hat, level - 13, reverb=0.08, duck=0.2)
        self.shaker = song.track(drums.shaker, level - 16, reverb=0.15)
        self.tom = song.track(drums.tom, level - 4, reverb=0.3)
        self.roll = song.track(drums.snare, level - 8, reverb=0.4)
        self.crash = song.track(drums.crash, level - 12, reverb=0.3)
        self.boom = song.track(drums.boom, level - 7, reverb=0.2)
        self.riser = song.track(drums.riser, level - 11, reverb=0.4, duck=0.4)

    def fill(self, section: Section, riser_bars: int = 2, gain: float = 1) -> None:
        """Leads out of a section with a run down the toms."""
        self.tom.play(section.last(1), ".... .... x.xo x.xx", tone=(1.8, 0), gain=gain)
        self.riser.once(section.last(riser_bars), gain=0.7 * gain)

    def build(self, section: Section) -> None:
        """A snare roll over the last four bars, which stops a beat short of the drop."""
        self.roll.play(section.part(-4, 2), "x.", tone=(0, 0.4), gain=(0.25, 0.55))
        self.roll.play(section.last(2), "x" * 28 + "....", tone=(0.4, 1), gain=(0.45, 1.1))
        self.riser.once(section.last(4), gain=1.3)

    def impact(self, section: Section, gain: float = 1) -> None:
        """Marks the first beat, and every eighth bar after it."""
        self.boom.once(section.part(0, 1), gain=gain)
        for bar in range(0, section.bars, 8):
            self.crash.once(section.part(bar, 1), gain=gain)
