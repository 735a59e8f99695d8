"""Razor Run: drum and bass over a growling bass line, written to loop."""

from .. import instruments
from ..kit import FOUR_ON_THE_FLOOR, Kit
from ..score import Song

CHASE_CHORDS = "Fm Fm Db Eb Fm Fm Bbm7 Cm7"
THEME_CHORDS = "Dbmaj7 Eb Fm Ab Dbmaj7 Eb Bbm7 Cm7"

KICKS = "x... .... ..x. .... x... .... ..x. .... x... .... ..x. .... x.x. .... ..x. ...."
SNARES = "....x..."
GHOSTS = ".... ...x .x.. ...o .... ...x .o.. ..xo"

CHASE = """F5:2 .:1 C5:1 F5:2 Ab5:2 .:2 G5:2 Eb5:2 F5:2 | .:6 C6:2 Bb5:2 Ab5:2 G5:2 Eb5:2 |
           F5:2 .:1 Db5:1 F5:2 Ab5:2 .:2 Bb5:2 Ab5:2 F5:2 | G5:6 Eb5:4 Bb4:4 .:2 |
           F5:2 .:1 C5:1 F5:2 Ab5:2 .:2 G5:2 Eb5:2 F5:2 | .:6 C6:2 Eb6:2 C6:2 Bb5:2 Ab5:2 |
           Bb5:2 .:1 F5:1 Bb5:2 Db6:2 .:2 C6:2 Bb5:2 Ab5:2 | G5:6 Bb5:4 C6:4 .:2"""
CALL = "C6:6 Ab5:6 F5:4 | G5:6 Bb5:6 Eb5:4 | F5:4 Ab5:2 C6:6 Eb6:4 | C6:12 .:4"
ANSWER = "C6:6 Ab5:6 F5:4 | G5:6 Bb5:6 Eb6:4 | Db6:6 C6:2 Bb5:4 F5:4 | G5:12 .:4"
HIGH_ANSWER = "F6:6 C6:6 Ab5:4 | Eb6:6 Bb5:6 G5:4 | F5:2 Ab5:2 Bb5:2 Db6:6 F6:4 | Eb6:6 C6:6 G5:4"


def compose() -> Song:
    song = Song(168, "F minor", loops=True, hall=2.2)
    edge = song.section("edge", 8, 0.45, CHASE_CHORDS)
    wind_up = song.section("wind-up", 8, 0.6, "Bbm7 Bbm7 Cm7 Cm7 Db Db Eb Eb")
    chase = song.section("chase", 16, 0.85, CHASE_CHORDS)
    slipstream = song.section("slipstream", 16, 0.75, THEME_CHORDS)
    freefall = song.section("freefall", 8, 0.25, THEME_CHORDS)
    climb = song.section("climb", 8, 0.6, "Bbm7 Bbm7 Cm7 Cm7 Db Db Eb Eb")
    razor = song.section("razor", 16, 1, THEME_CHORDS)
    coast = song.section("coast", 8, 0.55, CHASE_CHORDS)

    kit = Kit(song, level=0.5, snare_level=-2)
    ghosts = song.track(kit.snare.instrument, -14)
    growl = song.track(instruments.reese, -2, "F1", duck=0.65)
    sub = song.track(instruments.round_bass, -4, "F1", duck=0.5)
    pad = song.track(instruments.pad, -7.5, "G3", reverb=0.6, duck=0.4)
    stabs = song.track(instruments.supersaw, -5.5, "Bb3", reverb=0.3, delay=0.2, duck=0.5)
    arp = song.track(instruments.pluck, -9, "C4", reverb=0.25, delay=0.4, duck=0.3)
    lead = song.track(instruments.lead, -2.5, reverb=0.35, delay=0.3, duck=0.2)
    bell = song.track(instruments.bell, -6, reverb=0.6, delay=0.5)

    for beat, gain in ((edge, 0.7), (chase, 1.1), (slipstream, 1), (razor, 1.1), (coast, 0.8)):
        kit.kick.play(beat, KICKS, tone=1, gain=gain)
        kit.snare.play(beat, SNARES, tone=1, gain=gain)
        kit.hat.play(beat, "x.x. x.xo x.x. xox-", gain=gain)
        ghosts.play(beat, GHOSTS, tone=0.6, gain=gain)
        kit.fill(beat, gain=0.8 * gain)
    for cruise in (edge, coast):
        sub.play(cruise, "x--- ---- ..x- ----", tone=0.3, gain=0.7)
        pad.hold(cruise, tone=0.4)
        arp.play(cruise, "0.2. 3.1. 4.2. 3.21", tone=0.6)
    kit.impact(coast, 0.6)
    bell.sing(coast, CHASE, gain=(1, 0.5))

    for rise in (wind_up, climb):
        kit.kick.play(rise.but_last(1), FOUR_ON_THE_FLOOR, gain=(0.5, 0.85))
        kit.clap.play(rise.but_last(4), SNARES)
        kit.hat.play(rise.but_last(1), "o.x.")
        growl.play(rise.but_last(2), "x--- ---- ---- ----", tone=(0.1, 0.7), gain=0.55)
        pad.hold(rise, tone=(0.4, 1), gain=1.2)
        arp.play(rise, "024 135 24", tone=(0.4, 1), gain=(0.9, 1.5))
        kit.build(rise)

    for peak in (chase, razor):
        kit.impact(peak)
        kit.shaker.play(peak, "xoxx", gain=1.2)
        kit.clap.play(peak, SNARES, tone=1)
        growl.play(peak, "x--- --x- --x- u-x- x--- --u- x-.x --f-", tone=(0.75, 1), gain=1.15)
    stabs.play(chase, "c-.. ..c- .... ....", tone=0.8)
    arp.sing(chase.part(0, 8), CHASE, tone=1, gain=2.4)
    lead.sing(chase.last(8), CHASE, tone=0.85)

    kit.impact(slipstream, 0.7)
    sub.play(slipstream, "x--- ---- -.x- --u-", tone=0.7, gain=1.25)
    pad.hold(slipstream, tone=0.75, gain=1.2)
    arp.play(slipstream, "0.2. 3.1. 4.2. 3.21", tone=0.8)
    bell.sing(slipstream, f"{CALL} | {ANSWER}", gain=1.2)
    lead.sing(slipstream.last(8), f"{CALL} | {ANSWER}", tone=0.5, gain=0.8, octave=-1)

    kit.impact(freefall, 0.6)
    kit.kick.play(freefall, "x... .... .... ....", tone=0.2, gain=0.5)
    kit.rim.play(freefall, ".... .... x... ....", gain=0.8)
    kit.shaker.play(freefall, "x.o.", gain=0.7)
    pad.hold(freefall, tone=(0.6, 0.3), gain=1.2)
    sub.play(freefall, "x--- ---- ---- ----", tone=0, gain=0.45)
    bell.sing(freefall, f"{CALL} | {HIGH_ANSWER}", tone=0.5, octave=-1)

    stabs.play(razor, "c--- -.c- --.. c-c-", tone=1, gain=1.1)
    arp.play(razor, "245 356 42", tone=1)
    lead.sing(razor, f"{CALL} | {ANSWER} | {CALL} | {HIGH_ANSWER}", tone=1, gain=1.1)
    return song
