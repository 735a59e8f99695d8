// The runner's state, and what steering or a tick does to it.
#pragma once

#include "game/blocks/cave.h"
#include "game/blocks/song_clock.h"
#include "game/input.h"

namespace throughline {

class FieldGame {
public:
    /// A game that starts partway starts on the flight line, with a moment of safety. At the song's pace its
    /// first tick says where that is, and not `startX`.
    FieldGame(const FieldRules& rules, std::int64_t seed, double startX, RunState& runState);

    void apply(const Input& input, RunState& runState);
    void step(RunState& runState);

    const FieldRules& rules() const { return *m_rules; }
    const Cave& cave() const { return m_cave; }
    const Tri& tri() const { return m_tri; }
    /// Where it was `ticksAgo`, up to `trailTicks`; fractions are blended.
    Tri triBefore(double ticksAgo) const;
    /// At the song's pace, it changes on the bar line, wherever the Tri is.
    const PlacedStage& stage() const { return m_cave.stageAt(static_cast<ColumnIndex>(m_tri.songX())); }
    /// Nothing at the player's pace.
    const std::optional<SongClock>& clock() const { return m_clock; }
    /// In cells a second.
    double speed() const;
    /// Where the next tick takes it.
    double nextX() const;
    Tick safeUntil() const { return m_safeUntil; }
    bool isShielded() const { return m_isShielded; }
    /// The first that it has not reached. Null if there is none.
    const PlacedGate* nextGate() const;
    /// That gate's, if it is in sight.
    double gateWarning() const { return m_gateWarning; }

    static constexpr int trailTicks = 48;

private:
    void steer();
    void fly(const Tri& from, RunState& runState);
    bool isInGate(const Tri& tri, const Column& column, double x) const;
    bool isInBlock(const Tri& tri) const;
    void crash(const Tri& tri, RunState& runState);
    void collect(const Tri& tri, RunState& runState);
    void take(const ColumnPickup& pickup, ColumnIndex column, RunState& runState);
    void judge(RunState& runState) const;
    void countDropped(ColumnIndex first, ColumnIndex end, RunState& runState) const;
    void passGates(double beat, RunState& runState);
    void score(const Tri& from, RunState& runState);
    void moveWindow();

    const FieldRules* m_rules;
    Cave m_cave;
    std::optional<SongClock> m_clock;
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
    int m_fullHealth;
    bool m_isShielded = false;
    size_t m_nextGate = 0;
    double m_gateWarning = 0;
};

} // namespace throughline
