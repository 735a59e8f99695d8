// The runner's state, and what steering or a tick does to it.
#pragma once

#include "game/blocks/cave.h"
#include "game/blocks/tri.h"
#include "game/input.h"

namespace throughline {

class FieldGame {
public:
    /// A game that starts partway starts on the flight line, with a moment of safety.
    FieldGame(const FieldRules& rules, std::int64_t seed, double startX, RunState& runState);

    void apply(const Input& input, RunState& runState);
    void step(RunState& runState);

    const FieldRules& rules() const { return *m_rules; }
    const Cave& cave() const { return m_cave; }
    const Tri& tri() const { return m_tri; }
    /// Where it was `ticksAgo`, up to `trailTicks`; fractions are blended.
    Tri triBefore(double ticksAgo) const;
    const PlacedStage& stage() const { return m_cave.stageAt(static_cast<ColumnIndex>(m_tri.x)); }
    /// In cells a second.
    double speed() const { return stage().speedAt(m_tri.x) * m_tri.speedFactor(m_rules->tri); }
    /// Where the next tick takes it.
    double nextX() const;
    Tick safeUntil() const { return m_safeUntil; }

    static constexpr int trailTicks = 48;

private:
    void steer();
    void fly(const Tri& from, RunState& runState);
    bool isInBlock(const Tri& tri) const;
    void collect(const Tri& tri, RunState& runState);
    void moveWindow();

    const FieldRules* m_rules;
    Cave m_cave;
    ColumnIndex m_finish;
    ColumnIndex m_longestTick = 0; ///< the most columns that one tick can fly
    Tri m_tri;
    std::array<Tri, trailTicks + 2> m_trail;
    size_t m_newest = 0;
    double m_aim = 0;
    double m_wantedStretch = 0;
    int m_climb = 0;
    double m_climbRate = 0;
    double m_unscored = 0; ///< less than a point
    Tick m_safeUntil = 0;
};

} // namespace throughline
