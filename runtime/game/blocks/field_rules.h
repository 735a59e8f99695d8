// The part of a block-field level that decides how the runner goes. Lengths are in cells.
#pragma once

#include "game/blocks/drawn_path.h"
#include "game/run_state.h"
#include "level/field/course.h"

#include <cmath>

namespace throughline {

struct TriRules {
    double size = 0;
    double agility = 0; ///< rows a second
    double pulledSpeed = 0;
    double squishedSpeed = 0;
    double margin = 0; ///< kept open around the flight line, beyond the body
    Tick safety = 0;

    bool operator==(const TriRules&) const = default;
};

/// A stage with every number settled and legal.
struct CaveStage : StageTrack {
    std::uint64_t key = 0;
    int width = 0;
    double steepness = 0;
    double roughness = 0;
    double wander = 0;
    double islands = 0;
    double pickups = 0;
    std::optional<double> centre;
    double rating = 0;

    bool operator==(const CaveStage&) const = default;
};

struct WeightedPiece {
    Cells cells;
    double weight = 0;

    bool operator==(const WeightedPiece&) const = default;
};

struct EndlessRules {
    Range length{}, width{}, steepness{}, roughness{}, wander{}, islands{}, pickups{}, speed{};
    int rampStages = 0;
    int breatherEvery = 0;
    double columnsPerBeat = 0;
    double pieceShare = 0;
    std::vector<WeightedPiece> pieces;

    bool operator==(const EndlessRules&) const = default;
};

/// Compares as the course itself does.
struct SharedCourse : std::shared_ptr<const Course> {
    bool operator==(const SharedCourse& other) const
    {
        return get() == other.get() || (*this && other && **this == *other);
    }
};

struct FieldRules {
    int rows = 0;
    int columns = 0;
    double cell = 0;  ///< in units
    double solid = 0; ///< a block's side
    int overlap = 0;  ///< minOverlap, which is enough for the Tri
    int islandClearance = 0;
    double widthFactor = 1; ///< the difficulty's, which the stages' widths already have
    Tick timingWindow = 0;  ///< 0 without rhythm
    TriRules tri;
    std::vector<CaveStage> stages;
    std::optional<EndlessRules> endless;
    SharedCourse course;
    DrawnPath path;

    std::int64_t authoredColumns() const { return course->end(); }
    /// Null at the player's pace.
    const SongPace* song() const { return course->song ? &*course->song : nullptr; }
    /// Columns that exist behind the Tri.
    int columnsBehind() const { return columns / 4; }
    /// The rows that a difficulty adds or takes away lie between the walls and the islands. Otherwise a wider cave
    /// would have more islands, and be the harder one.
    int clearanceAt(int width) const
    {
        return std::max(0, islandClearance + static_cast<int>(std::lround(width * (1 - 1 / widthFactor) / 2)));
    }
    int legalWidth(double width) const { return std::clamp(static_cast<int>(std::lround(width)), overlap, rows - 2); }

    bool operator==(const FieldRules&) const = default;
};

/// In rows a column.
double steepestSlope(const TriRules& tri, double speed);

/// Numbers that `check` refuses are moved to the nearest that can be flown.
FieldRules fieldRulesOf(const Level& level);

} // namespace throughline
