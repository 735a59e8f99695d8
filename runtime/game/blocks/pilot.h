// A bot for the runner. It only moves the pointer.
#pragma once

#include "game/blocks/field_game.h"
#include "game/skill.h"

namespace throughline {

struct FlyingSkill {
    double reactionSeconds;
    double sightColumns;
    double timingSeconds; ///< the deviation of its sense of when it will be where
    double tremorRows;
    double boldness; ///< how far it pulls where there is room
};

class Pilot {
public:
    /// `ability` is as `Ability::flying`.
    Pilot(Skill skill, double ability, Random random);

    /// The next input of this tick, if any. Call it again after applying that one.
    std::optional<Input> next(const FieldGame& game, Tick tick);

private:
    /// What it saw at one glance, which reaches its hand a reaction time later.
    struct Intent {
        Tick due = 0;
        double height = 0;
        double stretch = 0;
    };

    void glance(const FieldGame& game, Tick tick);
    void moveHand(const FieldGame& game, Tick tick);

    Skill m_skill;
    FlyingSkill m_flying;
    Random m_random;
    Tick m_movedAt = -1;
    Tick m_nextGlance = 0;
    std::vector<Intent> m_intents;
    std::optional<Intent> m_hand;
    double m_tremor = 0;
    double m_misjudgement = 0;
    Input m_sentAim{Input::Kind::Aim, -1};
    Input m_sentStretch{Input::Kind::Stretch, 0};
};

} // namespace throughline
