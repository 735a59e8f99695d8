// The lists of a stage whose items have a place along it, for code that treats them all alike.
#pragma once

#include "level/json_path.h"
#include "level/level.h"

#include <span>

namespace throughline {

struct StageList {
    QString key;
    int Stage::* owner;
    /// The `at` of each item. Null for the enemies, of which one item has many.
    std::vector<double> (*places)(const Stage&);

    /// A linked stage shows the list of another.
    JsonPath pathFor(const Level& level, int stage) const { return {&Level::stages, level.stages[stage].*owner, key}; }
};

inline constexpr size_t stageListCount = 6;

/// Enemies, cues, path points, pieces, gates and pickups.
const std::array<StageList, stageListCount>& stageLists();
/// All but the enemies: those whose items each have one `at`.
std::span<const StageList> pointLists();
/// Null if the key is not that of such a list.
const StageList* stageListNamed(const QString& key);

/// The same in all of them.
const QString& atKey();

} // namespace throughline
