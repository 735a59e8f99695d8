"""Deep Current: melodic house that ebbs back into its own opening."""

from .. import instruments
from ..kit import BACKBEAT, FOUR_ON_THE_FLOOR, Kit
from ..score import Song

DRIFT_CHORDS = "F#m7 F#m7 Dmaj7 Dmaj7 Bm7 Bm7 C#m7 C#m7"
THEME_CHORDS = "Dmaj7 E F#m7 Aadd9 Dmaj7 E Bm7 C#m7"

DRIFT = """.:2 C#5:3 E5:3 F#5:8 | .:6 E5:2 C#5:3 A4:5 | .:2 A4:3 C#5:3 F#5:8 | .:6 A5:2 F#5:3 E5:5 |
           .:2 B4:3 D5:3 F#5:8 | .:6 A5:2 B5:3 F#5:5 | .:2 G#5:3 E5:3 C#5:8 | .:6 B4:2 C#5:3 E5:5"""
CALL = """F#5:3 A5:3 C#6:4 A5:2 F#5:2 E5:2 | G#5:3 B5:3 E5:6 .:2 G#5:2 |
          A5:3 C#6:3 E6:4 C#6:2 B5:2 A5:2 | B5:3 C#6:3 E5:8 .:2"""
ANSWER = """F#5:3 A5:3 C#6:4 A5:2 F#5:2 E5:2 | G#5:3 B5:3 E6:6 C#6:2 B5:2 |
            D6:3 B5:3 F#5:4 A5:2 B5:2 A5:2 | G#5:6 E5:2 C#5:6 .:2"""
HIGH_ANSWER = """F#6:3 E6:3 C#6:4 A5:2 C#6:2 D6:2 | E6:3 B5:3 G#5:6 A5:2 B5:2 |
                 D6:3 C#6:3 B5:4 F#5:2 A5:2 B5:2 | C#6:6 B5:2 G#5:6 .:2"""
UNDERTOW = "A4:8 F#4:8 | B4:8 G#4:8 | C#5:16 | B4:8 A4:8 | A4:8 D5:8 | B4:16 | A4:8 F#4:8 | G#4:16"


def compose() -> Song:
    song = Song(116, "F# minor", loops=True, hall=3.6, swing=0.08)
    shallows = song.section("shallows", 8, 0.35, DRIFT_CHORDS)
    drift = song.section("drift", 8, 0.55, DRIFT_CHORDS)
    current = song.section("current", 16, 0.8, THEME_CHORDS)
    abyss = song.section("abyss", 8, 0.2, THEME_CHORDS)
    swell = song.section("swell", 4, 0.55, "Bm7 C#m7 Dmaj7 Esus")
    surge = song.section("surge", 16, 1, THEME_CHORDS)
    ebb = song.section("ebb", 4, 0.45, "Dmaj7 Dmaj7 Bm7 C#m7")

    kit = Kit(song)
    bass = song.track(instruments.round_bass, -2.5, "F#1", duck=0.7)
    pad = song.track(instruments.pad, -5, "G#3", reverb=0.6, duck=0.7)
    keys = song.track(instruments.keys, -6, "G#3", reverb=0.35, delay=0.3, duck=0.4)
    chords = song.track(instruments.supersaw, -5, "B3", reverb=0.45, delay=0.2, duck=0.7)
    arp = song.track(instruments.harp, -9, "C#4", reverb=0.4, delay=0.5, duck=0.4)
    lead = song.track(instruments.pluck, -1.5, reverb=0.5, delay=0.5, duck=0.15)
    bell = song.track(instruments.bell, -6, reverb=0.7, delay=0.5)
    flute = song.track(instruments.flute, -7, reverb=0.6, duck=0.3)

    for calm in (shallows, ebb):
        kit.kick.play(calm, FOUR_ON_THE_FLOOR, tone=0.4, gain=0.75)
        kit.shaker.play(calm, "ooxo")
        kit.rim.play(calm, "...x ..o. .... x...")
        arp.play(calm, "0.24 .31. 4.25 .32.", tone=0.6)
    pad.hold(shallows, tone=(0.25, 0.5), gain=0.8)
    bass.play(shallows.last(4), "..x-", tone=0.2, gain=0.7)
    kit.fill(shallows, gain=0.5)

    for groove, tone in ((drift, 0.5), (current, 0.7), (surge, 1)):
        kit.kick.play(groove, FOUR_ON_THE_FLOOR, tone=tone)
        kit.clap.play(groove, BACKBEAT, tone=tone)
        kit.shaker.play(groove, "ooxo")
        kit.hat.play(groove, "..x." if groove is drift else "o.x- o.x- o.x- oox-")
        bass.play(groove, "..x- .x-. ..x- .ux-", tone=tone, gain=1.1)
        keys.play(groove, "c--c --c- ..c- -c--", tone=tone)
        pad.hold(groove, tone=0.8 * tone, gain=0.9)
        arp.play(groove, "024 135 243 542 3142", tone=tone)
        kit.fill(groove, gain=0.8)
    bell.sing(drift, DRIFT, gain=1.2)

    kit.impact(current, 0.8)
    lead.sing(current, f"{CALL} | {ANSWER}", tone=(0.55, 0.9))
    flute.sing(current.last(8), UNDERTOW)

    kit.impact(abyss, 0.6)
    kit.kick.play(abyss, "x... .... .... ....", tone=0, gain=0.4)
    kit.shaker.play(abyss, "x.o.", gain=0.6)
    bass.play(abyss, "x--- ---- ---- ----", tone=0, gain=0.4)
    pad.hold(abyss, tone=(0.55, 0.25), gain=0.8)
    keys.hold(abyss, tone=0.4, gain=0.8)
    bell.sing(abyss, f"{CALL} | {ANSWER}", tone=0.4, octave=-1)

    kit.kick.play(swell.but_last(1), FOUR_ON_THE_FLOOR, tone=0.3, gain=(0.5, 0.9))
    pad.hold(swell, tone=(0.4, 1))
    chords.play(swell, "c-.c -.c-", tone=(0, 0.8), gain=(0.5, 1))
    arp.play(swell, "0123 2345 3456 4567", tone=(0.4, 1), gain=1.2)
    kit.build(swell)

    kit.impact(surge)
    kit.rim.play(surge, "...x ..o. .x.. ..o.")
    chords.play(surge, "c-.c -.c- ..c- .c-.", tone=(0.7, 1), gain=1.1)
    lead.sing(surge, f"{CALL} | {ANSWER} | {CALL} | {HIGH_ANSWER}", tone=1, gain=1.15)
    bell.sing(surge.last(8), f"{CALL} | {HIGH_ANSWER}", gain=0.7)
    flute.sing(surge, UNDERTOW)

    kit.impact(ebb, 0.5)
    pad.hold(ebb, tone=(0.7, 0.25), gain=0.8)
    bass.play(ebb, "..x-", tone=(0.6, 0.1), gain=(0.9, 0.4))
    bell.sing(ebb, "A5:3 F#5:3 C#5:10 | .:16 | F#5:3 D5:3 B4:10 | .:16")
    kit.riser.once(ebb.last(1), gain=0.3)
    return song
