"""First Light: warm and unhurried, with a plain beat to learn on."""

from .. import instruments
from ..kit import BACKBEAT, FOUR_ON_THE_FLOOR, Kit
from ..score import Song

MORNING_CHORDS = "Dadd9 Bm7 Gmaj7 Asus Dadd9 F#m7 Gmaj7 A"
THEME_CHORDS = "Gmaj7 A F#m7 Bm7 Em7 Gmaj7 Asus A"

MORNING = """F#5:4 A5:2 E5:6 D5:4 | F#5:6 D5:2 B4:6 .:2 | B4:4 D5:2 F#5:6 G5:4 | E5:12 .:4 |
             F#5:4 A5:2 E5:6 D5:4 | A5:6 E5:2 C#5:6 .:2 | D5:4 B4:2 F#5:6 D5:4 | E5:12 .:4"""
CALL = "B5:6 A5:2 F#5:4 D5:4 | E5:4 F#5:2 A5:8 .:2 | A5:6 F#5:2 E5:4 C#5:4 | D5:4 E5:2 F#5:8 .:2"
ANSWER = "G5:6 F#5:2 E5:4 B4:4 | D5:4 G5:2 B5:8 .:2 | A5:6 E5:2 D5:4 E5:4 | C#5:4 E5:8 .:4"
HIGH_ANSWER = "G5:4 B5:2 D6:6 B5:4 | D6:4 B5:2 G5:6 B5:4 | A5:4 D6:2 E6:6 D6:4 | C#6:8 A5:4 E5:4"
CLOUDS = ".:4 F#5:4 B5:8 | .:4 A5:4 E5:8 | .:4 D5:4 F#5:8 | .:4 E5:4 A4:8"


def compose() -> Song:
    song = Song(96, "D major", loops=False, hall=3.2)
    dawn = song.section("dawn", 8, 0.2, MORNING_CHORDS)
    morning = song.section("morning", 8, 0.4, MORNING_CHORDS)
    sunrise = song.section("sunrise", 8, 0.6, THEME_CHORDS)
    clouds = song.section("clouds", 8, 0.25, "Bm7 F#m7 Gmaj7 Dadd9 Bm7 F#m7 Em7 Asus")
    daylight = song.section("daylight", 16, 0.75, THEME_CHORDS)
    rest = song.section("rest", 4, 0.15, "Dadd9")

    kit = Kit(song, level=-1.5, snare_level=-7)
    bass = song.track(instruments.round_bass, -4, "G1", duck=0.45)
    pad = song.track(instruments.pad, -7, "F#3", reverb=0.6, duck=0.35)
    keys = song.track(instruments.keys, -4.5, "A3", reverb=0.35, delay=0.15, duck=0.2)
    arp = song.track(instruments.pluck, -10, "D4", reverb=0.4, delay=0.5, duck=0.2)
    bell = song.track(instruments.bell, -4, reverb=0.55, delay=0.35)
    flute = song.track(instruments.flute, -2, reverb=0.5, delay=0.3)

    for quiet in (dawn, clouds):
        kit.kick.play(quiet, "x...o...", tone=0.3, gain=0.75)
        kit.rim.play(quiet, BACKBEAT, gain=0.7)
        kit.shaker.play(quiet, "x.o.", gain=0.8)
        pad.hold(quiet, tone=(0.2, 0.5))
        keys.hold(quiet, tone=0.4)
        arp.play(quiet.last(4), "0.2.3.2.", tone=(0.2, 0.6))
        bass.play(quiet.last(4), "x--- ---- ---- ----", tone=0.1, gain=0.6)
        kit.fill(quiet, gain=0.5)
    bell.sing(clouds, CLOUDS, tone=0.5, gain=0.8)

    kit.kick.play(morning, FOUR_ON_THE_FLOOR, tone=0.4, gain=0.85)
    kit.rim.play(morning, BACKBEAT)
    kit.shaker.play(morning, "o.x. o.xo")
    bass.play(morning, "x--- --x- x--- --f-", tone=0.4)
    pad.hold(morning, tone=0.4, gain=0.8)
    keys.play(morning, "c--- --c- ---- c---", tone=0.5)
    bell.sing(morning, MORNING, gain=1.2)
    kit.fill(morning, gain=0.6)

    for bright in (sunrise, daylight):
        kit.impact(bright, 0.7)
        kit.kick.play(bright, FOUR_ON_THE_FLOOR, tone=0.6)
        kit.snare.play(bright, BACKBEAT, tone=0.5)
        kit.hat.play(bright, "o.x. o.x. o.x. o.x-")
        bass.play(bright, "x--x --x- x--x --u-", tone=0.65, gain=1.1)
        pad.hold(bright, tone=(0.55, 0.85))
        keys.play(bright, "c--- --c- --c- ----")
        kit.fill(bright, gain=0.7)
    arp.play(sunrise, "0.2.3.2.")
    flute.sing(sunrise, f"{CALL} | {ANSWER}", tone=0.5)
    kit.shaker.play(daylight, "ooxo")
    kit.clap.play(daylight.last(8), BACKBEAT, gain=0.7)
    arp.play(daylight, "0234 2342", tone=(0.6, 0.9))
    flute.sing(daylight, f"{CALL} | {ANSWER} | {CALL} | {HIGH_ANSWER}", tone=0.9)
    bell.sing(daylight.last(8), f"{CALL} | {HIGH_ANSWER}", gain=0.7, octave=-1)

    kit.impact(rest, 0.5)
    kit.kick.once(rest, tone=0.4)
    for voice in (pad, keys):
        voice.once(rest.part(0, 3), "c", tone=0.35, gain=0.7)
    bass.once(rest.part(0, 2), tone=0.2, gain=0.6)
    flute.sing(rest.part(0, 1), "D5:16", gain=0.7)
    bell.sing(rest, ".:16 | F#5:4 A5:2 E5:10 | D5:16 | .:16", gain=0.8)
    return song
