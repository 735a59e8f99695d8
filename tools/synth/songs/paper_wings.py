"""Paper Wings: light plucked strings over a soft beat, written to loop."""

from .. import instruments
from ..kit import BACKBEAT, FOUR_ON_THE_FLOOR, Kit
from ..score import Song

GLIDE_CHORDS = "F Am7 Bb C F Dm7 Gm7 C"
SOAR_CHORDS = "Bb C Am7 Dm7 Gm7 Am7 Bb Csus"

GLIDE = """C5:2 F5:2 .:1 G5:1 A5:2 C6:4 A5:4 | G5:2 E5:2 .:2 C5:2 E5:6 .:2 |
           D5:2 F5:2 .:1 G5:1 F5:2 Bb5:4 D5:4 | E5:2 G5:2 .:2 D5:2 C5:6 .:2 |
           C5:2 F5:2 .:1 G5:1 A5:2 C6:4 A5:4 | D6:2 C6:2 .:2 A5:2 F5:6 .:2 |
           G5:2 Bb5:2 .:1 A5:1 G5:2 D5:4 F5:4 | E5:3 D5:1 E5:2 G5:8 .:2"""
CALL = "D6:6 C6:2 Bb5:2 F5:6 | G5:2 A5:2 G5:2 C6:8 .:2 | C6:6 A5:2 G5:2 E5:6 | F5:2 G5:2 F5:2 A5:8 .:2"
ANSWER = "Bb5:6 A5:2 G5:2 D5:6 | E5:2 G5:2 A5:2 C6:8 .:2 | D6:4 Bb5:2 F5:6 D5:4 | F5:4 G5:10 .:2"
HIGH_ANSWER = "Bb5:2 C6:2 D6:2 F6:6 D6:4 | E6:4 C6:2 A5:6 C6:4 | D6:2 F6:2 D6:2 Bb5:6 F5:4 | G5:4 C6:10 .:2"
HOVER = "A5:4 F5:4 D5:8 | .:4 F5:4 A5:8 | C6:4 A5:4 F5:8 | .:4 E5:4 G5:8"


def compose() -> Song:
    song = Song(100, "F major", loops=True, hall=2.2, swing=0.12)
    fold = song.section("fold", 4, 0.25, "F Dm7 Bb C")
    glide = song.section("glide", 8, 0.4, GLIDE_CHORDS)
    lift = song.section("lift", 8, 0.6, SOAR_CHORDS)
    hover = song.section("hover", 8, 0.2, "Dm7 Bbmaj7 F C")
    tailwind = song.section("tailwind", 8, 0.55, GLIDE_CHORDS)
    soar = song.section("soar", 8, 0.75, SOAR_CHORDS)
    land = song.section("land", 8, 0.35, GLIDE_CHORDS)

    kit = Kit(song, level=-2)
    bass = song.track(instruments.round_bass, -5, "A1", duck=0.3)
    picking = song.track(instruments.harp, -5, "F3", reverb=0.3, delay=0.12, duck=0.15)
    strum = song.track(instruments.pluck, -9, "C4", reverb=0.3, delay=0.2)
    pad = song.track(instruments.pad, -11, "A3", reverb=0.6, duck=0.3)
    harp = song.track(instruments.harp, -1.5, reverb=0.4, delay=0.25)
    bell = song.track(instruments.bell, -5, reverb=0.5, delay=0.3)
    flute = song.track(instruments.flute, -4, reverb=0.5, delay=0.2)

    for quiet in (fold, hover, land):
        kit.kick.play(quiet, "x...o...", tone=0.3, gain=0.8)
        kit.rim.play(quiet, BACKBEAT, gain=0.8)
        kit.shaker.play(quiet, "o.x.")
        picking.play(quiet, "0-2-3-2- 4-2-3-1-", tone=0.6)
        bass.play(quiet, "x--- ---. f--- ---.", tone=0.2, gain=0.65)
        kit.riser.once(quiet.last(1), gain=0.35)
    for moving in (glide, lift, tailwind, soar):
        kit.kick.play(moving, FOUR_ON_THE_FLOOR, tone=0.5)
        kit.rim.play(moving, ".... x..o .... x.o.")
        kit.shaker.play(moving, "ooxo", gain=1.2)
        picking.play(moving, "0-23 -24- 0-23 -432", tone=0.8)
        bass.play(moving, "x--. ..x- f--. x-u.", tone=0.55)
        kit.fill(moving, gain=0.55)
    for high in (lift, tailwind, soar):
        kit.clap.play(high, BACKBEAT, tone=0.5, gain=0.8)
        kit.hat.play(high, "..x.")
        strum.play(high, "..c. ..c. ..c. .c.c")
    for chorus in (lift, soar):
        kit.crash.once(chorus.part(0, 1))
        pad.hold(chorus, tone=0.65)

    harp.sing(glide, GLIDE, tone=0.8)
    flute.sing(lift, f"{CALL} | {ANSWER}", tone=0.4)
    pad.hold(hover, tone=0.35)
    bell.sing(hover, HOVER, tone=0.5)
    harp.sing(tailwind, GLIDE, tone=1)
    bell.sing(tailwind, GLIDE, gain=0.6, octave=-1)
    flute.sing(soar, f"{CALL} | {HIGH_ANSWER}")
    harp.sing(soar, f"{CALL} | {HIGH_ANSWER}", tone=1, octave=-1)
    bell.sing(land, GLIDE, tone=0.6, gain=(0.9, 0.6))
    return song
