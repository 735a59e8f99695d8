// The sections of the schema table, and the keys that several of them share.
#pragma once

#include "level/built_ins.h"
#include "level/level_limits.h"
#include "level/schema/spec_builder.h"

namespace throughline::specs {

Members<Music> musicKeys();
Members<Sounds> soundKeys();
Members<OwnSignal> signalKeys();
Members<ShaderFile> shaderKeys();
Members<Look> lookKeys();
Members<Material> materialKeys();
Members<Prop> propKeys();
Members<WordList> wordKeys();
Members<Enemy> enemyKeys();
Members<Tunnel> tunnelKeys();
Members<Wave> waveKeys();
Members<BlockField> blockFieldKeys();
Members<Endless> endlessKeys();
Members<Piece> pieceKeys();
Members<PathPoint> pathPointKeys();
Members<Placement> placementKeys();
Members<Gate> gateKeys();
Members<Pickup> pickupKeys();
Members<Stage> stageKeys();

inline constexpr double longestSong = 3600;
inline constexpr double fastest = 1000;

auto materialFor(const char* key, auto member)
{
    return reference(key, member, "materials");
}

auto rotationOf(auto member)
{
    return tuple("rotation", member, {"X", "Y", "Z"}).slider(-180, 180).in("°").byDefault(QJsonArray{0, 0, 0});
}

auto scaleOf(auto member)
{
    return tuple("scale", member, {"X", "Y", "Z"}).uniform().slider(0, 4).byDefault(QJsonArray{1, 1, 1});
}

auto shapeOf(auto member, const char* fallback)
{
    return asset("shape", member, Asset::Shape)
        .builtIn(builtInShapes())
        .byDefault(fallback)
        .says("A built-in shape, or an OBJ file.");
}

auto speedOf(auto member)
{
    return number("speed", member).range(0.1, fastest).slider(2, 40).in("units/s").rule();
}

auto factorOf(const char* key, auto member, double least)
{
    return number(key, member).range(least, 4).slider(0.25, 2).in("×").inFormat(2).rule();
}

auto columnsPerBeatOf(auto member)
{
    return number("columnsPerBeat", member)
        .range(1, 32)
        .slider(1, 12)
        .in("columns")
        .only(Pace::Song)
        .inFormat(2)
        .rule();
}

/// Where something is in its stage.
auto placeOf(auto member)
{
    return number("at", member)
        .range(0, 1e6)
        .slider(0, 64)
        .byDefault(0)
        .says("The stage's beat, or at the player's pace its column.");
}

/// The members of an entity that can have warnings. What it says of them is read from the document, not the Level.
template <class Owner>
Members<Owner> withMarks(Members<Owner> members)
{
    members.push_back({{.key = intendedKey,
                        .type = KeySpec::Type::List,
                        .label = tr("Intended"),
                        .help = tr("Warnings about this that are not to be shown, as the problem list names them."),
                        .children = {itemOf(KeySpec::Type::Text)},
                        .store = [](void*, const QJsonValue&, const KeySpec&, FormulaCache&) {}}});
    return members;
}

} // namespace throughline::specs
