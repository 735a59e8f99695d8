// The keys of a stage and its cues.
#include "level/level_limits.h"
#include "level/schema/sections.h"

namespace throughline::specs {
namespace {

Members<Cue> cueKeys()
{
    return {
        placeOf(&Cue::at),
        text("text", &Cue::text).atMost(limits::shownLetters).says("A line to show."),
        number("seconds", &Cue::seconds)
            .range(1, limits::captionSeconds)
            .slider(1, 10)
            .in("s")
            .byDefault(3)
            .inFormat(2)
            .mattersIf([](const KeySpec::Beside& beside) { return beside(&Cue::text).isString(); }, "It has no text.")
            .says("How long its text shows. With this set, it counts as a line of lyrics."),
        asset("sound", &Cue::sound, Asset::Sound).builtIn(builtInSounds()).says("A sound to play."),
        reference("pulse", &Cue::pulse, "signals").says("A my- signal to send to 1 for a moment."),
        reference("prop", &Cue::prop, "props").says("A prop to place once, where the player will then be."),
    };
}

bool drawsByWeight(const KeySpec::Beside& beside)
{
    const QJsonArray waves = beside(&Stage::enemies).toArray();
    return std::any_of(waves.begin(), waves.end(),
                       [](const QJsonValue& wave) { return wave[keyOf(&Wave::weight)].toDouble() > 0; });
}

} // namespace

Members<Stage> stageKeys()
{
    const auto weight = [](const char* key, double Turns::* member, const char* help) {
        return number(key, member).range(0, 1e6).slider(0, 5).byDefault(0).says(help);
    };
    const Members<Turns> turns{
        weight("straight", &Turns::straight, "The weight of a straight stretch."),
        weight("left", &Turns::left, "The weight of a bend to the left."),
        weight("right", &Turns::right, "The weight of a bend to the right."),
        weight("up", &Turns::up, "The weight of a climb."),
        weight("down", &Turns::down, "The weight of a dive."),
    };
    const Members<StageMaterials> materials{
        materialFor("walls", &StageMaterials::walls).says("For the walls."),
        materialFor("enemies", &StageMaterials::enemies).only(Mode::Tunnel).says("For all enemies."),
        materialFor("islands", &StageMaterials::islands).only(Mode::Blocks).says("For the islands."),
        materialFor("pickups", &StageMaterials::pickups).only(Mode::Blocks).says("For the pickups."),
        materialFor("gates", &StageMaterials::gates).only(Mode::Blocks).inFormat(2).says("For the gates."),
        materialFor("tri", &StageMaterials::tri).only(Mode::Blocks).says("For the Tri."),
        materialFor("background", &StageMaterials::background).only(Mode::Blocks).says("For the backdrop."),
    };
    const auto cave = [](const char* key, Setting<double> Stage::* member) {
        return share(key, member).only(Mode::Blocks).rule();
    };
    const auto rated = [cave](const char* key, Setting<double> Stage::* member) {
        return cave(key, member).unlessGiven({&Stage::difficulty});
    };
    const auto drawn = [](const char* key, auto member, const auto& members) {
        return list(key, member, objectOf(members)).atMost(10000).only(Mode::Blocks).inFormat(2).rule();
    };
    return {
        text("name", &Stage::name).atMost(limits::shownLetters).rule().says("What you call it."),
        text("repeats", &Stage::repeats)
            .inFormat(2)
            .rule()
            .says("The name of an earlier stage. This one has all of that one's keys, but for those that it sets "
                  "itself."),
        text("variation", &Stage::variation)
            .inherits(&Stage::name)
            .rule()
            .says("Any text: change it to roll this stage alone again. Unless set, the name."),
        text("banner", &Stage::banner)
            .atMost(limits::shownLetters)
            .inherits(&Stage::name)
            .says(
                "What the player reads as it begins. Unless set, the name, if you have given it one. It may be empty."),
        number("bars", &Stage::bars)
            .range(0.01, 10000)
            .slider(1, 32)
            .in("bars")
            .byDefault(8)
            .unlessGiven({&Stage::seconds})
            .only(Pace::Song)
            .rule()
            .says("How long it lasts along the beat grid."),
        number("seconds", &Stage::seconds)
            .range(0.01, 36000)
            .slider(1, 120)
            .in("s")
            .only(Pace::Song)
            .rule()
            .says("How long it lasts, if not in bars."),
        whole("length", &Stage::length)
            .range(1, 1e7)
            .slider(20, 400)
            .in("columns")
            .byDefault(120)
            .only(Mode::Blocks)
            .only(Pace::Player)
            .rule()
            .says("How long it lasts."),
        speedOf(&Stage::speed)
            .only(Pace::Player)
            .inherits(&Level::tunnel, &Tunnel::speed)
            .inherits(&Level::field, &BlockField::speed)
            .says("Unless set, the level's."),
        columnsPerBeatOf(&Stage::columnsPerBeat)
            .only(Mode::Blocks)
            .inherits(&Level::field, &BlockField::columnsPerBeat)
            .says("Unless set, the field's."),
        number("radius", &Stage::radius)
            .range(0.1, 1000)
            .slider(2, 12)
            .in("units")
            .only(Mode::Tunnel)
            .inherits(&Level::tunnel, &Tunnel::radius)
            .says("Unless set, the tunnel's."),
        number("transition", &Stage::transition)
            .range(0, 600)
            .slider(0, 8)
            .in("s")
            .byDefault(1)
            .rule()
            .says("How long its speed and look take to ease in. 0 cuts."),
        object("turns", &Stage::turns, turns)
            .byDefault(QJsonObject{{"straight", 3}, {"left", 1}, {"right", 1}})
            .only(Mode::Tunnel)
            .says("Weights for what the next stretch of tunnel does."),
        whole("width", &Stage::width)
            .range(1, limits::rows)
            .slider(2, 24)
            .in("rows")
            .byDefault(10)
            .unlessGiven({&Stage::difficulty})
            .only(Mode::Blocks)
            .rule()
            .says("Open blocks in a column, before roughness and islands."),
        rated("steepness", &Stage::steepness)
            .byDefault(0.5)
            .says("How fast the width moves to this stage's. 0 takes the whole stage."),
        rated("roughness", &Stage::roughness).byDefault(0.2).says("How jagged the walls are."),
        rated("wander", &Stage::wander).byDefault(0.3).says("How much the path climbs and dives."),
        rated("islands", &Stage::islands).byDefault(0).says("How much is put back between the walls."),
        cave("centre", &Stage::centre).says("Where the path is by the stage's end: 0 at the floor, 1 at the ceiling."),
        cave("pickups", &Stage::pickups)
            .byDefault(0.3)
            .says("How many pickups lie along the path. Unless set, none beside pickups for points that you have "
                  "placed."),
        cave("difficulty", &Stage::difficulty)
            .says("A rating to aim for, by choosing whichever of width, steepness, roughness, wander and islands are "
                  "not set."),
        overriding("look", &Stage::look, lookKeys()).inherits(&Level::look).says("What differs from the level's look."),
        overriding("materials", &Stage::materials, materials).says("Materials in place of the level's."),
        overriding("sounds", &Stage::sounds, soundKeys())
            .inherits(&Level::sounds)
            .says("What differs from the level's sounds."),
        list("props", &Stage::props, itemOf(KeySpec::Type::Reference, "props")).says("The props along this stage."),
        factorOf("density", &Stage::density, 0)
            .only(Pace::Song)
            .byDefault(1)
            .says("Thins its enemies or gates, or adds copies, as a difficulty does. It lets a repeat be fuller."),
        factorOf("wordLength", &Stage::wordLength, 0.1)
            .only(Mode::Tunnel)
            .inherits(&Level::tunnel, &Tunnel::wordLength)
            .says("How long dealt words are, against their lists. Unless set, the tunnel's."),
        number("spawnEvery", &Stage::spawnEvery)
            .range(0.05, 1e5)
            .slider(0.5, 16)
            .in("beats")
            .byDefault(4)
            .mattersIf(drawsByWeight, "None of the stage's enemies is drawn by weight.")
            .only(Mode::Tunnel)
            .rule()
            .says("How often an enemy is drawn from those that have a weight."),
        list("enemies", &Stage::enemies, objectOf(waveKeys())).only(Mode::Tunnel).rule().says("Who comes, and when."),
        list("cues", &Stage::cues, objectOf(cueKeys())).says("Things that happen once, and touch no rule."),
        drawn("path", &Stage::path, pathPointKeys())
            .says("Points that the cave passes through, joined by straight lines."),
        drawn("pieces", &Stage::pieces, placementKeys())
            .says("Drawn stretches of cave. A later one lies over an earlier one."),
        drawn("gates", &Stage::gates, gateKeys())
            .only(Pace::Song)
            .says("Doors that open and shut along the beat grid."),
        drawn("pickupsAt", &Stage::pickupsAt, pickupKeys())
            .named("Placed pickups")
            .says("Pickups on beats of your choosing."),
    };
}

} // namespace throughline::specs
