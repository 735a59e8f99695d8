// The random streams of a stage. Each purpose has its own, so that an edit to one thing moves nothing else.
#pragma once

#include "core/random.h"
#include "level/level.h"

namespace throughline {

/// These numbers are part of the level format: they decide the world that a seed gives.
enum class Purpose : std::uint64_t {
    Turns = 1,
    Spawns = 2,
    Words = 3,
    Path = 4,
    Walls = 5,
    Islands = 6,
    Pickups = 7,
    Endless = 8,
    Bot = 9,
    Looks = 10,
    Pieces = 11,
    Wander = 12
};

inline std::uint64_t stageKey(const Stage& stage, int index)
{
    const QString& variation = stage.variation.value;
    return variation.isEmpty() ? index : hashText(variation.normalized(QString::NormalizationForm_C));
}

/// `item` picks one of many streams, such as a column's own.
constexpr Random streamFor(std::int64_t seed, std::uint64_t stage, Purpose purpose, std::int64_t item = 0)
{
    return Random(mixBits(mixBits(mixBits(mixBits(0, seed), stage), static_cast<std::uint64_t>(purpose)), item));
}

} // namespace throughline
