// The keys of music and sound effects.
#include "level/schema/sections.h"

namespace throughline::specs {
namespace {

Of<Sounds, Sound> soundFor(const char* key, Sound Sounds::* member, const char* fallback, const char* help,
                           double pitch = 1)
{
    const Members<Sound> members{
        asset("sound", &Sound::sound, Asset::Sound)
            .builtIn(builtInSounds())
            .byDefault(fallback)
            .says("A built-in effect, or a file of up to 30 seconds."),
        expression("volume", &Sound::volume).range(0, 2).byDefault(1).says("1 is as recorded."),
        expression("pitch", &Sound::pitch).range(0.125, 8).slider(0.5, 2).byDefault(pitch).says("2 is an octave up."),
    };
    return object(key, member, members).orBare("sound").says(help);
}

} // namespace

Members<Music> musicKeys()
{
    const Members<GridPoint> point{
        number("at", &GridPoint::at)
            .range(-60, longestSong)
            .slider(0, 240)
            .in("s")
            .byDefault(0)
            .rule()
            .says("Where in the song this tempo starts. It is the first beat of a bar."),
        number("bpm", &GridPoint::bpm)
            .range(10, 1000)
            .slider(60, 200)
            .in("BPM")
            .byDefault(120)
            .rule()
            .named("Tempo")
            .says("Beats a minute."),
        whole("beatsPerBar", &GridPoint::beatsPerBar)
            .range(1, 32)
            .slider(2, 8)
            .byDefault(4)
            .rule()
            .says("4 for most songs, 3 for a waltz."),
    };
    const Members<Bookmark> bookmark{
        number("at", &Bookmark::at)
            .range(0, longestSong)
            .slider(0, 240)
            .in("s")
            .byDefault(0)
            .says("Where in the song."),
        text("name", &Bookmark::name).says("What you call that place."),
    };
    const auto loops = [](const KeySpec::Beside& beside) { return beside(&Music::loop).toBool(); };
    return {
        asset("file", &Music::file, Asset::Music).named("Song").says("WAV, FLAC, Ogg Vorbis, Opus, MP3 or M4A."),
        text("credit", &Music::credit).says("Who made the song."),
        boolean("microphone", &Music::microphone)
            .named("For the microphone")
            .says("The look answers the player's microphone, if they agree. If they don't, the song plays."),
        list("grid", &Music::grid, objectOf(point))
            .atMost(10000)
            .rule()
            .named("Beat grid")
            .says("The song's tempo, with a further point wherever it changes. Stages and enemies keep time by it."),
        number("start", &Music::start)
            .range(0, longestSong)
            .slider(0, 120)
            .in("s")
            .byDefault(0)
            .rule()
            .says("How far into the song the level starts."),
        expression("volume", &Music::volume).range(0, 2).byDefault(1).says("1 is as recorded."),
        number("fadeOut", &Music::fadeOut)
            .range(0, 60)
            .slider(0, 10)
            .in("s")
            .byDefault(2)
            .says("How long the song takes to fade once the level is over."),
        boolean("loop", &Music::loop)
            .trueWith(&Level::endless)
            .says("Repeat the song without a gap. Unless set, only endless levels do."),
        number("loopFrom", &Music::loopFrom)
            .range(0, longestSong)
            .slider(0, 240)
            .in("s")
            .inherits(&Music::start)
            .mattersIf(loops, "The song does not loop.")
            .says("Where a repeat starts. Unless set, where the level starts."),
        number("loopTo", &Music::loopTo)
            .range(0, longestSong)
            .slider(0, 240)
            .in("s")
            .mattersIf(loops, "The song does not loop.")
            .says("Where the song turns back. Unless set, at its end."),
        list("bookmarks", &Music::bookmarks, objectOf(bookmark))
            .atMost(1000)
            .says("Places to jump to while editing. Players never see them."),
    };
}

Members<Sounds> soundKeys()
{
    const auto inField = [](const char* key, Sound Sounds::* member, const char* fallback, const char* help) {
        return soundFor(key, member, fallback, help).only(Mode::Blocks).inFormat(2);
    };
    const auto inTunnel = [](const char* key, Sound Sounds::* member, const char* fallback, double pitch,
                             const char* help) {
        return soundFor(key, member, fallback, help, pitch).only(Mode::Tunnel).inFormat(2);
    };
    return {
        soundFor("hit", &Sounds::hit, "tick", "A right key, or a pickup."),
        soundFor("miss", &Sounds::miss, "buzz", "A wrong key.").only(Mode::Tunnel),
        soundFor("kill", &Sounds::kill, "burst", "An enemy is typed to its end.").only(Mode::Tunnel),
        soundFor("damage", &Sounds::damage, "thud", "An enemy arrives, or the Tri crashes."),
        soundFor("stage", &Sounds::stage, "sweep", "A new stage begins."),
        soundFor("win", &Sounds::win, "fanfare", "The level is won."),
        soundFor("loss", &Sounds::loss, "fall", "The level is lost."),
        inField("note", &Sounds::note, "blip", "A pickup for points that was placed on a beat."),
        inField("shield", &Sounds::shield, "zap", "A pickup that shields."),
        soundFor("shieldLost", &Sounds::shieldLost, "crunch",
                 "The Tri's shield takes a crash, or an enemy that shields is killed.")
            .inFormat(2),
        soundFor("heal", &Sounds::heal, "chime", "A pickup or a kill that heals.").inFormat(2),
        inField("gate", &Sounds::gate, "burst", "The Tri passes a gate."),
        inField("warning", &Sounds::warning, "click", "The next gate is about to shut."),
        inTunnel("perfect", &Sounds::perfect, "blip", 2, "A word is finished right on the beat."),
        inTunnel("great", &Sounds::great, "blip", 1.5, "A word is finished near the beat."),
        inTunnel("good", &Sounds::good, "blip", 1, "A word is finished just within the timing window."),
        inTunnel("split", &Sounds::split, "zap", 1.5, "An enemy splits."),
        inTunnel("slow", &Sounds::slow, "sweep", 0.5, "A kill slows the others."),
        inTunnel("clear", &Sounds::clear, "burst", 0.5, "A kill clears the screen."),
        inTunnel("phase", &Sounds::phase, "alarm", 1, "A boss goes into its next phase."),
    };
}

} // namespace throughline::specs
