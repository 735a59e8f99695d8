// The points that the designer has drawn for the cave to pass through, and the shape that they give it.
#pragma once

#include "level/field/row_span.h"
#include "level/level.h"

namespace throughline {

struct FieldRules;
struct PlacedStage;

/// Points are joined within a stage, and with those of the next. After the last, the cave keeps its height to the end
/// of that stage. Before the first and after that, it eases from and back to where it would have been without them.
class DrawnPath {
public:
    struct Knot {
        ColumnIndex column = 0;
        double height = 0;
        int width = 0; ///< 0 where it is the stage's
        int stage = 0;
        int index = 0; ///< in that stage's list, or -1 for the stage's own `centre`
        ColumnIndex stageEnd = 0;
        double ease = 0; ///< in columns

        bool operator==(const Knot&) const = default;
    };

    DrawnPath() = default;
    /// The rules must have their stages.
    DrawnPath(const Level& level, const FieldRules& rules);

    /// In the order of their columns.
    const std::vector<Knot>& knots() const { return m_knots; }
    static bool areJoined(const Knot& from, const Knot& to) { return to.stage - from.stage <= 1; }

    /// Whether it has any say there.
    bool holds(double x) const;
    /// The height of the cave's middle, which would otherwise be `generated`. It strays by `wander` between points.
    double centreAt(double x, double generated, double wander) const;
    int widthAt(ColumnIndex column, const PlacedStage& stage) const;

    bool operator==(const DrawnPath&) const = default;

private:
    /// The knots at or before x and after it, which may be null, and how much say each has.
    struct Between {
        const Knot* from = nullptr;
        const Knot* to = nullptr;
        double fromShare = 0;
        double toShare = 0;
    };

    Between between(double x) const;

    std::vector<Knot> m_knots;
};

} // namespace throughline
