// The part of the timeline that is a game's own.
#pragma once

#include "timeline/lane.h"

namespace throughline {

/// It goes by the level's rules and seed, and not by the preview, which lags behind an edit.
class GameLanes {
public:
    virtual ~GameLanes() = default;

    /// An endless level is shown at least up to the position `reach`.
    virtual void follow(const Level& level, double reach) = 0;
    /// For a level that is slow to work out, it waits for the preview. This is called after `follow`, and after each
    /// new preview.
    virtual void takeFrom(const Level& /*level*/, const Game& /*preview*/) {}
    /// Where what it shows ends, along the `LevelAxis`.
    virtual double length() const = 0;
    virtual double ratingOf(int stage) const = 0;
    /// Whether the difficulty that is shown goes without that gate.
    virtual bool leavesOut(const Item& /*gate*/) const { return false; }
    virtual std::vector<LanePlan> plans(const Composing& composing) const = 0;
    /// What a watched run's lane calls a hit or a miss. Empty for one that it leaves out.
    virtual QString nameOf(Event::Kind hitOrMiss) const = 0;
};

std::unique_ptr<GameLanes> makeTunnelLanes();
std::unique_ptr<GameLanes> makeFieldLanes();

} // namespace throughline
