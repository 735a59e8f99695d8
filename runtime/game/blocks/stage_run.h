// The stages of a field laid end to end, without end, of which only a window is kept.
#pragma once

#include "game/blocks/field_rules.h"

namespace throughline {

struct PlacedStage : CaveStage {
    int index = 0;
    int entryWidth = 0;
    std::shared_ptr<const Drawing> drawing; ///< of an endless stage that has a piece

    int widthAt(ColumnIndex column) const { return widthFrom(entryWidth, column); }
    int widthFrom(int firstWidth, ColumnIndex column) const;
};

class StageRun {
public:
    StageRun(const FieldRules& rules, std::int64_t seed);

    /// Lays out further stages as needed. The reference holds until the next call.
    const PlacedStage& reach(ColumnIndex column);

    /// For a column that has been reached. One before the window has the window's first stage.
    const PlacedStage& at(ColumnIndex column) const;

    /// The same two at the song's pace, by a beat of the grid.
    const PlacedStage& reachBeat(double beat);
    const PlacedStage& atBeat(double beat) const;

    void forgetBefore(ColumnIndex column);

private:
    void addStage();

    const FieldRules* m_rules;
    std::int64_t m_seed;
    std::vector<PlacedStage> m_stages;
};

} // namespace throughline
