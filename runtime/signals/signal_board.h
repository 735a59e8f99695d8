// Sets every signal for a moment: from the game, from what is heard, from the level's own signals, and from pins.
#pragma once

#include "audio/live_analyser.h"
#include "expression/evaluator.h"
#include "signals/cue_sheet.h"

#include <deque>

namespace throughline {

/// How long {in-h} and {in-m} take to fall.
inline constexpr double inputPulseSeconds = 0.35;

/// Signals held at a value, by name.
using Pins = Named<double>;

/// What reaches the signals from outside the game.
struct Surroundings {
    Hearing heard;
    double songBeat = 0;
    double songBar = 0;
    double simulatedHit = 0; ///< 0 to 1
    double simulatedMiss = 0;
};

/// What is heard of a song with these features and this grid.
Hearing hearingOf(const Features& features, const BeatGrid& grid, double songTime);

class SignalBoard {
public:
    /// For `Evaluator::trim`.
    static constexpr size_t mostCompiled = 30000;

    /// Returns whether smoothed signals have lost their past, which `memory` ticks of `remember` bring back.
    bool setLevel(std::shared_ptr<const Level> level, const Rules& rules);
    void setPins(const Pins& pins);

    Evaluator& evaluator() { return *m_evaluator; }
    const Evaluator& evaluator() const { return *m_evaluator; }
    const CueSheet& cues() const { return m_cues; }

    /// How many ticks back the smoothed signals reach; 0 if there are none.
    Tick memory() const { return m_memory; }
    void forget();
    /// Call it once for each tick, in order, while `memory` is above 0.
    void remember(const Moment& moment, const Surroundings& surroundings) { update(moment, surroundings, true); }

    void set(const Moment& moment, const Surroundings& surroundings) { update(moment, surroundings, false); }
    /// Changes the stage- signals, and the unsmoothed my- signals with them, to draw another stage's stretch.
    void showStage(const StageSignals& stage);

private:
    struct Own {
        int slot = 0;
        OwnSignal source;
        size_t attack = 0; ///< in ticks
        size_t release = 0;
        double cued = 0;
        std::deque<double> raw; ///< newest first
        /// The averages that may yet be the highest, each with the number of its tick. Older ones are higher.
        std::deque<std::pair<double, size_t>> peaks;
        size_t ticks = 0;
        double smoothed = 0;

        bool isSmoothed() const { return attack > 1 || release > 1; }
        void push(double value);
    };

    void update(const Moment& moment, const Surroundings& surroundings, bool onTick);
    void setStage(const StageSignals& stage);
    void setOwn(bool onTick);
    void applyPins();

    std::shared_ptr<const Level> m_level;
    std::unique_ptr<Evaluator> m_evaluator = std::make_unique<Evaluator>();
    CueSheet m_cues;
    std::vector<Own> m_own;
    QHash<QString, size_t> m_ownByName;
    Tick m_memory = 0;
    Pins m_pins;
    std::map<int, double> m_pinnedSlots;
};

} // namespace throughline
