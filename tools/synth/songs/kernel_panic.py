"""Kernel Panic: dark, driving techno that leans on the Phrygian flat second."""

from .. import instruments
from ..kit import BACKBEAT, FOUR_ON_THE_FLOOR, Kit
from ..score import Song

FAULT_CHORDS = "Em Em Em F"
THEME_CHORDS = "Em Em C Dm Em Em Am F"

ACID_BAR = "E3:1 E3:1 E4:1 E3:2 G3:1 E3:1 D4:2 E3:1 B3:1 E3:1 F3:2 E3:1 E4:1"
ACID = f"""{ACID_BAR} | E3:1 E3:1 E4:1 E3:2 G3:1 E3:1 B3:2 E3:1 A3:1 G3:1 E3:2 D3:2 | {ACID_BAR} |
           F3:1 F3:1 F4:1 F3:2 A3:1 F3:1 C4:2 F3:1 E4:1 C4:1 A3:2 G3:1 F3:1"""
CALL = """E5:2 .:1 E5:2 .:1 B5:4 G5:2 F5:2 E5:2 | G5:3 F5:3 E5:2 B4:6 .:2 |
          E5:2 .:1 E5:2 .:1 C6:4 B5:2 G5:2 E5:2 | A5:3 G5:3 F5:2 D5:4 F5:4"""
ANSWER = """E5:2 .:1 E5:2 .:1 B5:4 G5:2 F5:2 E5:2 | G5:3 A5:3 B5:2 E6:6 .:2 |
            C6:3 B5:3 A5:2 E5:4 A5:4 | A5:3 G5:3 F5:2 C5:4 F5:4"""
HIGH_ANSWER = """E6:2 B5:1 E6:2 B5:1 G5:2 E6:2 F6:2 E6:2 B5:2 | D6:3 B5:3 G5:2 B5:6 .:2 |
                 C6:2 A5:1 C6:2 A5:1 E5:2 C6:2 D6:2 E6:4 | F6:3 E6:3 C6:2 A5:4 F5:4"""
HALT = "E5:8 B5:8 | A5:8 F5:8 | G5:8 E5:4 B4:4 | D5:16 | E5:8 C6:8 | A5:8 C6:4 A5:4 | F5:8 D5:8 | F5:16"


def compose() -> Song:
    song = Song(140, "E phrygian", loops=False, hall=2.4)
    boot = song.section("boot", 8, 0.4, FAULT_CHORDS)
    fault = song.section("fault", 16, 0.65, FAULT_CHORDS)
    overflow = song.section("overflow", 8, 0.75, "Am Am C C Dm Dm F F")
    panic = song.section("panic", 16, 0.9, THEME_CHORDS)
    halt = song.section("halt", 8, 0.25, "Em F Em Dm Am F Dm F")
    reboot = song.section("reboot", 4, 0.6, "Am C Dm F")
    meltdown = song.section("meltdown", 16, 1, THEME_CHORDS)
    dump = song.section("core dump", 4, 0.3, "Em")

    kit = Kit(song, level=0.5)
    bass = song.track(instruments.saw_bass, -2.5, "E1", duck=0.7)
    growl = song.track(instruments.reese, -3, "E1", duck=0.8)
    acid = song.track(instruments.acid, -5, "A2", reverb=0.15, delay=0.3, duck=0.4)
    pad = song.track(instruments.pad, -8, "E3", reverb=0.6, duck=0.6)
    stabs = song.track(instruments.supersaw, -5, "G3", reverb=0.35, delay=0.25, duck=0.5)
    lead = song.track(instruments.lead, -1.5, reverb=0.3, delay=0.3, duck=0.25)
    bell = song.track(instruments.bell, -7, reverb=0.8, delay=0.5)

    kit.kick.play(boot, FOUR_ON_THE_FLOOR, gain=0.85)
    kit.rim.play(boot, "...x ..x. ...o .x..")
    kit.hat.play(boot.last(4), "..x.")
    bass.play(boot, ".xxx", tone=(0, 0.5), gain=0.75)
    pad.hold(boot, tone=(0.1, 0.5))
    kit.fill(boot)

    kit.impact(fault, 0.7)
    kit.kick.play(fault, FOUR_ON_THE_FLOOR, tone=0.9)
    kit.clap.play(fault, BACKBEAT)
    kit.hat.play(fault, "ooxo")
    bass.play(fault, ".xxx", tone=0.55)
    acid.sing(fault, ACID, tone=(0.1, 0.95), gain=1.15)
    pad.hold(fault, tone=0.4, gain=0.7)
    stabs.play(fault.last(8), "...c ..c. .... ....", tone=0.6)
    kit.fill(fault)

    for rise in (overflow, reboot):
        kit.kick.play(rise.but_last(1), FOUR_ON_THE_FLOOR, gain=0.9)
        kit.hat.play(rise.but_last(1), "oox-")
        bass.play(rise.but_last(2), ".xxx", tone=(0.4, 0.9), gain=0.8)
        acid.play(rise, "xux xfx uxx fxu xufu", tone=(0.3, 1))
        pad.hold(rise, tone=(0.4, 1), gain=1.2)
        stabs.play(rise, "c..c ..c.", tone=(0.2, 1), gain=(0.6, 1.2))
        kit.build(rise)

    for peak in (panic, meltdown):
        kit.impact(peak)
        kit.kick.play(peak, "x..." * 15 + "x.x.", tone=1, gain=1.1)
        kit.snare.play(peak, BACKBEAT, tone=1)
        kit.clap.play(peak, BACKBEAT)
        kit.hat.play(peak, "oox-", gain=1.1)
        acid.play(peak, "xux xfx uxx fxu xufu", tone=(0.5, 1), gain=0.8)
        pad.hold(peak, tone=0.8)
        kit.fill(peak.part(0, 8), 1)
        kit.fill(peak)
    bass.play(panic, ".xxx .xxu", tone=0.85, gain=1.2)
    stabs.play(panic, "c-.c -.c- .... ....", tone=0.8)
    lead.sing(panic.part(0, 8), f"{CALL} | {ANSWER}", tone=0.8, octave=-1)
    lead.sing(panic.last(8), f"{CALL} | {ANSWER}", tone=0.8)
    growl.play(meltdown, "x--- --x- ---- x-u-", tone=0.9, gain=1.25)
    stabs.play(meltdown, "c-cc -cc-", tone=1)
    kit.shaker.play(meltdown, "xoxx", gain=1.2)
    lead.sing(meltdown, f"{CALL} | {ANSWER} | {CALL} | {HIGH_ANSWER}", tone=1, gain=1.1)

    kit.impact(halt, 0.7)
    kit.kick.play(halt, "x..o .... x..o ....", tone=0.1, gain=0.5)
    kit.rim.play(halt, BACKBEAT, gain=0.6)
    growl.play(halt, "x--- ---- ---- ----", tone=0.15, gain=0.4)
    pad.hold(halt, tone=0.4, gain=1.1)
    bell.sing(halt, HALT, tone=1)

    kit.impact(dump)
    kit.kick.once(dump, tone=1)
    growl.once(dump.part(0, 1), tone=0.4, gain=0.7)
    stabs.once(dump.part(0, 1), "c", tone=0.5, gain=0.7)
    pad.once(dump.part(0, 2), "c", tone=0.3)
    bell.sing(dump, "E5:16 | G5:3 F5:3 E5:10 | E4:12 .:4 | .:16", tone=1)
    return song
