// The ways past what is drawn in a block field. The generator can cut its own walls wherever it must, so they depend on
// no seed.
//
// A column is flown in three steps, which are cut where the Tri's nose or tail crosses the side of a column. Within a
// step the room in each opening changes linearly, so a straight flight that has room at both ends has it all along.
// From the last obstacle backward, a passage keeps the heights from which all that follows can be flown. It also keeps
// those from which that is comfortable: well clear of what is drawn, and at a gentle climb.
#pragma once

#include "level/field/row_span.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace throughline {

/// The Tri at rest, as a passage is planned for it.
struct Flyer {
    static constexpr int stepsInColumn = 3;
    static constexpr double gentleShare = 0.4; ///< of `climbRate`

    int rows = 0;
    double size = 0;
    double margin = 0;    ///< kept open above and below its body
    double climbRate = 0; ///< in rows a second

    /// Where in a column each step starts, and then 1.
    std::array<double, stepsInColumn + 1> cuts() const;
    /// How many columns to either side of its own it may touch.
    int reach() const;

    bool operator==(const Flyer&) const = default;
};

/// Rows that nothing drawn blocks.
struct Opening : RowSpan {
    bool isDrawn = false; ///< some of it is drawn as open, and not just left to the generator

    bool operator==(const Opening&) const = default;
};

/// A column that is not open all the way from the floor to the ceiling.
struct Obstacle {
    ColumnIndex column = 0;
    std::vector<Opening> openings; ///< from the floor up

    bool operator==(const Obstacle&) const = default;
};

/// Columns that can't be flown.
struct Blockage {
    ColumnIndex first = 0;
    ColumnIndex last = 0;

    bool operator==(const Blockage&) const = default;
};

/// Heights of the Tri's middle.
struct Band {
    double low = 0;
    double high = 0;

    bool isEmpty() const { return low > high; }
    Band widened(double rows) const { return {low - rows, high + rows}; }
    Band within(const Band& other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    double nearestTo(double height) const { return std::max(low, std::min(high, height)); }

    bool operator==(const Band&) const = default;
};

/// The highest speed within a column, in cells a second.
using ColumnSpeeds = std::function<double(ColumnIndex)>;

/// A run of columns, at whose start any height will do, unless it starts where it is not allowed to start earlier.
class Passage {
public:
    /// Plans back from the last of the obstacles, and leaves in the span those that are too far before it to matter.
    Passage(std::span<const Obstacle>& obstacles, const Flyer& flyer, const ColumnSpeeds& speeds, ColumnIndex earliest);

    ColumnIndex first() const { return m_end - std::ssize(m_steps) / Flyer::stepsInColumn; }
    ColumnIndex end() const { return m_end; }
    const std::vector<Blockage>& blockages() const { return m_blockages; }

    /// The best height at its start, for a flight that begins there.
    double startingHeight(double wanted) const;
    /// The best height after a step. It leaps only where there is a blockage.
    double heightAfter(ColumnIndex column, int step, double height, double wanted) const;

    bool operator==(const Passage&) const = default;

private:
    /// From any height in one band, some height in the other can be reached.
    struct Way {
        Band from;
        Band to;

        bool operator==(const Way&) const = default;
    };

    struct Step {
        double climb = 0; ///< the most, in rows
        int firstWay = 0;
        int ways = 0;
        int firstComfort = 0;
        int comforts = 0; ///< at its end

        bool operator==(const Step&) const = default;
    };

    const Step& stepAt(ColumnIndex column, int step) const;
    void findBlockages(std::span<const Obstacle> obstacles, const Flyer& flyer);

    ColumnIndex m_end = 0;
    std::vector<Step> m_steps; ///< the last one first
    std::vector<Way> m_ways;
    std::vector<Band> m_comforts;
    std::vector<Band> m_start;
    std::vector<Blockage> m_blockages;
};

} // namespace throughline
