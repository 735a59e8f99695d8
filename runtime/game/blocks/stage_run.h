// The stages of a field laid end to end, without end, of which only a window is kept.
#pragma once

#include "game/blocks/field_rules.h"

namespace throughline {

using ColumnIndex = std::int64_t;

struct PlacedStage : CaveStage {
    int index = 0;
    ColumnIndex first = 0;
    int entryWidth = 0;
    double entrySpeed = 0;

    ColumnIndex end() const { return first + length; }
    int widthAt(ColumnIndex column) const;
    double speedAt(double x) const;
};

class StageRun {
public:
    StageRun(const FieldRules& rules, std::int64_t seed);

    /// Lays out further stages as needed. The reference holds until the next call.
    const PlacedStage& reach(ColumnIndex column);

    /// For a column that has been reached. One before the window has the window's first stage.
    const PlacedStage& at(ColumnIndex column) const;

    void forgetBefore(ColumnIndex column);

private:
    const FieldRules* m_rules;
    std::int64_t m_seed;
    std::vector<PlacedStage> m_stages;
};

} // namespace throughline
