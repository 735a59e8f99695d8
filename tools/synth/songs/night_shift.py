"""Night Shift: synthwave with two drops, and a finale a whole tone higher."""

from .. import instruments
from ..kit import BACKBEAT, FOUR_ON_THE_FLOOR, Kit
from ..score import Song

VERSE_CHORDS = "Gm Gm Ebmaj7 F"
HOOK_CHORDS = "Gm Eb Bb F Gm Eb Cm7 Dm7"

VERSE = """.:4 D5:2 D5:2 G4:3 Bb4:3 C5:2 | D5:6 F5:2 D5:6 .:2 | .:4 D5:2 D5:2 G4:3 Bb4:3 D5:2 | C5:6 A4:2 F4:6 .:2 |
           .:4 D5:2 D5:2 G4:3 Bb4:3 C5:2 | D5:6 F5:2 G5:6 .:2 | .:2 G5:2 F5:2 D5:2 Bb4:3 C5:3 D5:2 | C5:12 .:4"""
CALL = """D5:3 G5:3 A5:2 Bb5:4 A5:2 G5:2 | Bb5:3 G5:3 Eb5:4 .:2 F5:2 G5:2 |
          F5:3 Bb5:3 C6:2 D6:4 C6:2 Bb5:2 | C6:6 A5:2 F5:6 .:2"""
ANSWER = """D5:3 G5:3 A5:2 Bb5:4 A5:2 G5:2 | Bb5:3 G5:3 Eb6:4 .:2 D6:2 Bb5:2 |
            C6:3 G5:3 Bb5:2 C6:4 Bb5:2 G5:2 | A5:6 F5:2 D5:6 .:2"""
HIGH_ANSWER = """D6:3 Bb5:3 G5:2 D6:4 F6:2 D6:2 | Eb6:3 Bb5:3 G5:4 .:2 Bb5:2 D6:2 |
                 Eb6:3 D6:3 C6:2 G5:4 Bb5:2 C6:2 | D6:4 C6:2 A5:2 F5:3 A5:3 F5:2"""
LAMENT = """Bb5:6 G5:2 D5:8 | C5:6 F5:2 A5:8 | Bb5:6 A5:2 G5:4 D5:4 | F5:12 .:4 |
            G5:6 Bb5:2 D6:8 | C6:6 A5:2 F5:8 | G5:6 Eb5:2 C5:4 Eb5:4 | D5:12 .:4"""
RIFF = """G5:1 .:1 G5:1 D5:2 G5:1 Bb5:2 .:1 A5:2 G5:1 D6:2 Bb5:2 |
          G5:1 .:1 G5:1 Eb5:2 G5:1 Bb5:2 .:1 G5:2 F5:1 Eb5:2 G5:2 |
          F5:1 .:1 F5:1 D5:2 F5:1 Bb5:2 .:1 C6:2 Bb5:1 D6:2 F6:2 | C6:3 A5:3 F5:2 C6:3 D6:3 A5:2"""


def compose() -> Song:
    song = Song(120, "G minor", loops=False)
    intro = song.section("intro", 8, 0.3, VERSE_CHORDS)
    verse = song.section("verse", 8, 0.5, VERSE_CHORDS)
    build = song.section("build", 8, 0.65, "Cm7 Dm7 Eb F Cm7 Dm7 Eb Fsus")
    drop = song.section("drop", 16, 0.9, HOOK_CHORDS)
    breakdown = song.section("breakdown", 8, 0.25, "Ebmaj7 F Gm Dm7 Ebmaj7 F Cm7 Dm7")
    rebuild = song.section("rebuild", 4, 0.6, "Cm7 Dm7 Eb F")
    second_drop = song.section("second drop", 8, 0.95, "Gm Eb Bb F Gm Eb Bb F")
    finale = song.section("finale", 8, 1, HOOK_CHORDS, transpose=2)
    outro = song.section("outro", 4, 0.3, "Gm", transpose=2)

    kit = Kit(song, snare_level=-4)
    bass = song.track(instruments.saw_bass, -2.5, "F1", duck=0.75)
    pad = song.track(instruments.pad, -7, "G3", reverb=0.5, duck=0.6)
    chords = song.track(instruments.supersaw, -3.5, "Bb3", reverb=0.3, duck=0.75)
    arp = song.track(instruments.pluck, -8, "G3", reverb=0.25, delay=0.45, duck=0.4)
    lead = song.track(instruments.lead, -1, reverb=0.35, delay=0.35, duck=0.2)
    bell = song.track(instruments.bell, -6, reverb=0.7, delay=0.5)

    kit.kick.play(intro, FOUR_ON_THE_FLOOR, tone=0.4, gain=0.7)
    kit.hat.play(intro.last(4), "..x.", gain=0.7)
    bass.play(intro.last(4), "..x-", tone=(0, 0.4), gain=0.7)
    pad.hold(intro, tone=(0.2, 0.5))
    arp.play(intro, "0232 4232", tone=(0.2, 0.7))
    kit.fill(intro, gain=0.7)

    kit.kick.play(verse, FOUR_ON_THE_FLOOR, gain=0.85)
    kit.snare.play(verse, BACKBEAT, gain=0.7)
    kit.hat.play(verse, "o.x. o.xo")
    bass.play(verse, "x-x- x-x- x-x- x-u-", tone=0.5, gain=0.85)
    pad.hold(verse, tone=0.5)
    arp.play(verse, "0232 4232", tone=0.6, gain=0.8)
    lead.sing(verse, VERSE, tone=0.35, gain=0.7)
    kit.fill(verse)

    for rise in (build, rebuild):
        kit.kick.play(rise.but_last(1), FOUR_ON_THE_FLOOR, gain=0.8)
        kit.clap.play(rise.but_last(2), BACKBEAT)
        kit.hat.play(rise.but_last(1), "ooxo")
        bass.play(rise.but_last(2), "x-", tone=(0.3, 0.9), gain=0.7)
        pad.hold(rise, tone=(0.4, 1))
        arp.play(rise, "024 135 246 357 4567", tone=(0.4, 1), gain=(0.9, 1.5))
        chords.play(rise.last(4), "c-.c -.c- " * 7 + "c-c- ....", tone=(0.1, 0.9), gain=(0.5, 1))
        kit.build(rise)

    for peak in (drop, second_drop, finale):
        kit.impact(peak)
        kit.kick.play(peak, FOUR_ON_THE_FLOOR, tone=1, gain=1.1)
        kit.snare.play(peak, BACKBEAT, tone=0.9)
        kit.clap.play(peak, BACKBEAT)
        kit.hat.play(peak, "oox- oox- oox- oxxo")
        arp.play(peak, "3545 6545", tone=0.9)
        kit.fill(peak)
    for anthem in (drop, finale):
        bass.play(anthem, "xxux xxux xxux xuxu", tone=0.8, gain=1.15)
        chords.hold(anthem, tone=0.9)
        bell.sing(anthem.last(8), f"{CALL} | {HIGH_ANSWER}", gain=0.7)
        kit.shaker.play(anthem.last(8), "xoxx")
    lead.sing(drop, f"{CALL} | {ANSWER} | {CALL} | {HIGH_ANSWER}", tone=0.85)

    kit.impact(breakdown, 0.6)
    kit.kick.play(breakdown, "x... .... x... ....", tone=0.1, gain=0.45)
    kit.rim.play(breakdown, BACKBEAT, gain=0.6)
    bass.play(breakdown, "x--- ---- ---- ----", tone=0, gain=0.4)
    pad.hold(breakdown, tone=(0.6, 0.35), gain=1.1)
    bell.sing(breakdown, LAMENT, gain=1.2)
    arp.play(breakdown.last(4), "0.2.", tone=(0.2, 0.5))

    bass.play(second_drop, "x-ux -ux- .x-u x-u-", tone=1, gain=1.25)
    chords.play(second_drop, "c-.c -.c- .c-. c-c-", tone=1, gain=1.2)
    lead.sing(second_drop, RIFF, tone=1)

    lead.sing(finale, f"{CALL} | {HIGH_ANSWER}", tone=1, gain=1.05)
    pad.hold(finale, tone=1)

    kit.impact(outro)
    kit.kick.once(outro, tone=1)
    chords.once(outro.part(0, 1), "c", tone=0.6, gain=0.7)
    pad.once(outro.part(0, 2), "c", tone=0.5)
    bass.once(outro.part(0, 1), tone=0.3, gain=0.7)
    lead.sing(outro.part(0, 1), "G5:12 .:4", gain=0.7)
    bell.sing(outro, ".:16 | D5:3 G5:3 A5:2 Bb5:4 A5:4 | G5:16 | .:16")
    return song
