// Which sound an event makes, and how loud and high.
#pragma once

#include "expression/evaluator.h"
#include "signals/moment.h"

namespace throughline {

struct SoundEvent {
    QString sound; ///< a built-in name, or a path as the level has it
    double volume = 1;
    double pitch = 1;
};

/// The enemy's own sound goes before the stage's, and that before the level's.
std::optional<SoundEvent> soundOf(const Event& event, const Moment& moment, Evaluator& values);

} // namespace throughline
