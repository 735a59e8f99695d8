// The top of the schema table: a level's own keys, and the player's.
#include "level/level_limits.h"
#include "level/schema/sections.h"

namespace throughline::specs {
namespace {

Members<Player> playerKeys()
{
    return {
        whole("health", &Player::health)
            .range(1, 1e6)
            .slider(1, 10)
            .byDefault(5)
            .rule()
            .says("The damage that loses the level."),
        boolean("caseSensitive", &Player::caseSensitive)
            .only(Mode::Tunnel)
            .rule()
            .says("Capitals must be typed as capitals."),
        boolean("rhythm", &Player::rhythm)
            .only(Pace::Song)
            .inFormat(2)
            .rule()
            .says(
                "Finished words, gates and placed pickups are judged against the beat, and the results give a grade."),
        number("timingWindow", &Player::timingWindow)
            .range(0.025, 0.5)
            .slider(0.05, 0.2)
            .in("s")
            .byDefault(0.125)
            .only(Pace::Song)
            .inFormat(2)
            .rule()
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&Player::rhythm).toBool(); }, "Rhythm is off.")
            .says("How far from the beat is still Good. Great is two thirds of that, and Perfect one third."),
        number("size", &Player::size)
            .range(0.2, 8)
            .slider(0.4, 3)
            .in("cells")
            .byDefault(1.2)
            .only(Mode::Blocks)
            .rule()
            .says("The Tri's height and length at rest."),
        number("agility", &Player::agility)
            .range(0.5, 100)
            .slider(4, 30)
            .in("rows/s")
            .byDefault(14)
            .only(Mode::Blocks)
            .rule()
            .says("How fast the Tri can climb and dive."),
        number("pulledSpeed", &Player::pulledSpeed)
            .range(1, 4)
            .in("×")
            .byDefault(1.6)
            .only(Mode::Blocks)
            .rule()
            .says("Its speed when pulled thin, against its speed at rest."),
        number("squishedSpeed", &Player::squishedSpeed)
            .range(0.1, 1)
            .in("×")
            .byDefault(0.6)
            .only(Mode::Blocks)
            .rule()
            .says("Its speed when squished tall, against its speed at rest."),
        number("safety", &Player::safety)
            .range(0.1, 10)
            .slider(0.1, 4)
            .in("s")
            .byDefault(1.5)
            .only(Mode::Blocks)
            .rule()
            .says("How long nothing hurts after a crash."),
        materialFor("material", &Player::material).only(Mode::Blocks).says("What the Tri is drawn with."),
    };
}

Members<Difficulty> difficultyKeys()
{
    const auto differs = [](const KeySpec::Beside& beside) { return beside(&Difficulty::name) != normalName; };
    const char* const asWritten = "Normal is the level as it is written.";
    const auto factor = [&](const char* key, double Difficulty::* member, double least) {
        return factorOf(key, member, least).byDefault(1).mattersIf(differs, asWritten);
    };
    return {
        text("name", &Difficulty::name).needed().rule().says("What players choose it by."),
        whole("health", &Difficulty::health)
            .range(1, 1e6)
            .slider(1, 12)
            .inherits(&Level::player, &Player::health)
            .rule()
            .mattersIf(differs, asWritten)
            .says("Unless set, the player's."),
        factor("density", &Difficulty::density, 0)
            .says("How many enemies or gates there are. Those on strong beats stay longest."),
        factor("wordLength", &Difficulty::wordLength, 0.1)
            .only(Mode::Tunnel)
            .says("How long the words are, as far as their lists allow. Fixed and ordered words stay."),
        factor("approach", &Difficulty::approach, 0.1).only(Mode::Tunnel).says("How long enemies take to arrive."),
        factor("width", &Difficulty::width, 0.1).only(Mode::Blocks).says("How wide the cave is. Pieces stay as drawn."),
        factor("roughness", &Difficulty::roughness, 0).only(Mode::Blocks).says("How jagged the walls are."),
        factor("wander", &Difficulty::wander, 0).only(Mode::Blocks).says("How much the path climbs and dives."),
        factor("islands", &Difficulty::islands, 0).only(Mode::Blocks).says("How much is put back between the walls."),
    };
}

Members<Level> levelKeys()
{
    return {
        text("$schema", &Level::schema).says("Where a text editor finds the JSON Schema."),
        whole("format", &Level::format)
            .range(1, limits::formatVersion)
            .needed()
            .says("The version of the file format. The editor keeps it as low as the level's keys allow."),
        choice("mode", &Level::mode, {"tunnel", "blocks"})
            .needed()
            .rule()
            .named("Game")
            .says("The typing game or the runner."),
        text("id", &Level::id)
            .says("Tells this level's runs from those of others. The editor writes it, and it changes no rule."),
        text("name", &Level::name).atMost(limits::shownLetters).says("The title that players see."),
        text("author", &Level::author).says("Who made the level."),
        text("description", &Level::description).says("A sentence or two for players."),
        number("cover", &Level::cover)
            .range(0, 36000)
            .slider(0, 240)
            .in("s")
            .inFormat(2)
            .says("The moment that the player's list shows. Unless set, a little past the middle."),
        whole("seed", &Level::seed)
            .range(0, 0x1p63)
            .slider(0, 100)
            .byDefault(0)
            .rule()
            .says("The same seed always gives the same world."),
        boolean("shuffle", &Level::shuffle)
            .trueWith(&Level::endless)
            .says("Each play draws a fresh seed. Unless set, only endless levels do."),
        object("music", &Level::music, musicKeys()).says("The song and its beat grid."),
        object("sounds", &Level::sounds, soundKeys()).says("What the player hears when things happen."),
        map("signals", &Level::ownSignals, objectOf(withMarks(signalKeys()), "value"))
            .atMost(limits::namedThings)
            .says("Signals of the level's own, read as {my-NAME}."),
        object("look", &Level::look, lookKeys()).says("The camera, and effects over the whole picture."),
        map("shaders", &Level::shaders, objectOf(withMarks(shaderKeys())))
            .atMost(limits::shaders)
            .inFormat(2)
            .says("Shaders of the level's own, to use as base materials or as filters."),
        map("materials", &Level::materials, objectOf(withMarks(materialKeys())))
            .atMost(limits::namedKinds)
            .says("What things are drawn with."),
        map("props", &Level::props, objectOf(withMarks(propKeys())))
            .atMost(limits::namedThings)
            .says("Scenery that repeats along the way."),
        map("words", &Level::words, objectOf(withMarks(wordKeys()), "list"))
            .atMost(limits::namedKinds)
            .only(Mode::Tunnel)
            .rule()
            .says("Word lists."),
        map("enemies", &Level::enemies, objectOf(withMarks(enemyKeys())))
            .atMost(limits::namedKinds)
            .only(Mode::Tunnel)
            .rule()
            .says("Enemy types."),
        map("pieces", &Level::pieces, objectOf(withMarks(pieceKeys())))
            .atMost(limits::namedThings)
            .only(Mode::Blocks)
            .inFormat(2)
            .rule()
            .says("Drawn stretches of cave, which stages place."),
        object("player", &Level::player, playerKeys()).says("The player."),
        list("difficulties", &Level::difficulties, objectOf(difficultyKeys()))
            .atMost(limits::difficulties)
            .inFormat(2)
            .rule()
            .says("Easier and harder versions, the easiest first. The level as it is written is Normal."),
        object("tunnel", &Level::tunnel, tunnelKeys()).only(Mode::Tunnel).says("The tunnel's shape and walls."),
        object("field", &Level::field, blockFieldKeys()).only(Mode::Blocks).says("The grid of blocks."),
        list("stages", &Level::stages, objectOf(withMarks(stageKeys())))
            .atMost(limits::stages)
            .rule()
            .says("The parts of the level, in order. With none, there is one of defaults."),
        object("endless", &Level::endless, endlessKeys())
            .only(Mode::Blocks)
            .rule()
            .says("If present, stages drawn from these ranges follow the last one for ever."),
    };
}

} // namespace
} // namespace throughline::specs

const throughline::KeySpec& throughline::levelSpec()
{
    static const KeySpec table = specs::objectOf(specs::withMarks(specs::levelKeys()));
    return table;
}
