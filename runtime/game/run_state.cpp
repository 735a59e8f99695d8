#include "game/run_state.h"

namespace throughline {

std::span<const Event> RunState::eventsSince(std::int64_t count) const
{
    return std::span(recent).last(std::clamp<std::int64_t>(eventCount - count, 0, std::ssize(recent)));
}

void RunState::announce(Event event)
{
    event.tick = tick;
    lastTicks.at(static_cast<size_t>(event.kind)) = tick;
    recent.push_back(event);
    ++eventCount;
}

void RunState::hit(const Event& event, std::int64_t points)
{
    ++total.hits;
    ++stageTally().hits;
    bestCombo = std::max(bestCombo, ++combo);
    addScore(points * multiplier());
    announce(event);
}

void RunState::miss()
{
    ++total.misses;
    ++stageTally().misses;
    combo = 0;
    announce({Event::Kind::Miss});
}

void RunState::addScore(std::int64_t points)
{
    total.score += points;
    stageTally().score += points;
    addToHash(total.score);
}

void RunState::countTypingTick()
{
    ++total.typingTicks;
    ++stageTally().typingTicks;
}

void RunState::hurt(int damage, const Event& event)
{
    constexpr int mostCounted = 1000000000;
    if (damage == 0 || outcome != Outcome::Alive)
        return;
    const int lost = cannotLose ? std::min(damage, mostCounted - total.damage) : std::min(damage, health);
    for (Tally* tally : {&total, &stageTally()}) {
        tally->damage += lost;
        tally->firstDamage = tally->firstDamage < 0 ? tick : tally->firstDamage;
    }
    health = std::max(0, health - damage);
    combo = 0;
    addToHash(-total.damage);
    announce(event);
    if (health == 0 && !cannotLose)
        finish(Outcome::Lost);
}

void RunState::enterStage(int index)
{
    stage = index;
    stageTick = tick;
    announce({Event::Kind::Stage, index});
}

void RunState::finish(Outcome how)
{
    if (outcome != Outcome::Alive)
        return;
    outcome = how;
    endTick = tick;
    announce({how == Outcome::Won ? Event::Kind::Win : Event::Kind::Loss});
}

void RunState::nextTick()
{
    ++tick;
    if (!recent.empty() && recent.front().tick < tick - eventsKeptFor)
        std::erase_if(recent, [&](const Event& event) { return event.tick < tick - eventsKeptFor; });
}

} // namespace throughline
