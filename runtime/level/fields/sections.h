// The sections of the field table, and the keys that several of them share.
#pragma once

#include "level/built_ins.h"
#include "level/field_builder.h"
#include "level/level_limits.h"

namespace throughline::fields {

Members<Music> musicFields();
Members<Sounds> soundFields();
Members<OwnSignal> signalFields();
Members<Look> lookFields();
Members<Material> materialFields();
Members<Prop> propFields();
Members<WordList> wordFields();
Members<Enemy> enemyFields();
Members<Tunnel> tunnelFields();
Members<Wave> waveFields();
Members<BlockField> blockFieldFields();
Members<Endless> endlessFields();
Members<Stage> stageFields();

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

/// The members of an entity that can have warnings. What it says of them is read from the document, not the Level.
template <class Owner>
Members<Owner> withMarks(Members<Owner> members)
{
    members.push_back({{.key = "intended",
                        .type = Field::Type::List,
                        .label = tr("Intended"),
                        .help = tr("Warnings about this that are not to be shown, as the problem list names them."),
                        .children = {itemOf(Field::Type::Text)},
                        .store = [](void*, const QJsonValue&, const Field&, FormulaCache&) {}}});
    return members;
}

} // namespace throughline::fields
