// One run of a level, with checkpoints from which any tick of it is quickly reached.
#pragma once

#include "core/progress.h"
#include "game/play.h"

namespace throughline {

/// Who plays, and from where.
struct Driver {
    GameSetup setup;
    Skill bot = Skill::Average;
    std::shared_ptr<const Inputs> inputs; ///< if set, in place of the bot

    /// A bot that takes damage but never loses.
    static Driver preview(std::int64_t seed, Skill bot) { return {{.seed = seed, .cannotLose = true}, bot}; }

    bool operator==(const Driver&) const = default;
};

class Playthrough {
public:
    Playthrough(std::shared_ptr<const Rules> rules, const Driver& driver, const ProgressCallback& goesOn = {});

    const Rules& rules() const { return m_checkpoints.front().game().rules(); }
    const Driver& driver() const { return m_driver; }

    /// The play at that tick, or at its first if that is later.
    Play at(Tick tick);

    /// Call it after each step of a play that came from `at`.
    void note(const Play& play);

    /// Plays to the end, so that no later seek is slow. An endless level is played through three endless stages,
    /// and on to `atLeast`.
    void survey(Tick atLeast = 0, const ProgressCallback& progress = {});

    /// Where a survey stopped, leaving `atLeast` aside.
    std::optional<Tick> length() const { return m_length; }
    /// That length, or as much of it as is known without a survey.
    double seconds() const;

    /// For a surveyed field: the Tri's column at each tenth of a second.
    const std::vector<double>& columns() const { return m_columns; }
    static constexpr Tick ticksBetweenColumns = ticksPerSecond / 10;

private:
    Driver m_driver;
    std::vector<Play> m_checkpoints;
    Tick m_interval = 4 * ticksPerSecond;
    std::optional<Tick> m_length;
    std::vector<double> m_columns;
};

} // namespace throughline
