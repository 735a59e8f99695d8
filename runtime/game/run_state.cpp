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

void RunState::judge(Event event, const Judged& judged, std::int64_t points)
{
    event.kind = Event::Kind::Judgement;
    event.judged = lastJudged = judged;
    timing.add(judged);
    addScore(judged.bonusOn(points));
    announce(event);
}

char RunState::grade(bool countsAccuracy) const
{
    constexpr double costOfDamage = 0.04;
    if (outcome == Outcome::Lost)
        return 'F';
    const double share = timing.share() * (countsAccuracy ? total.accuracy() : 1) - costOfDamage * total.damage;
    for (const auto& [least, letter] :
         {std::pair(0.95, 'S'), std::pair(0.8, 'A'), std::pair(0.65, 'B'), std::pair(0.45, 'C')}) {
        if (share >= least)
            return letter;
    }
    return 'D';
}

void RunState::hurt(int damage, const Event& event, int sender)
{
    constexpr int mostCounted = 1000000000;
    if (damage == 0 || outcome != Outcome::Alive)
        return;
    const int lost = cannotLose ? std::min(damage, mostCounted - total.damage) : std::min(damage, health);
    for (Tally* tally : {&total, &tallyOf(sender)}) {
        tally->damage += lost;
        tally->firstDamage = tally->firstDamage < 0 ? tick : tally->firstDamage;
    }
    health = std::max(0, health - damage);
    combo = 0;
    addToHash(-total.damage);
    announce(event);
    if (health == 0 && !cannotLose) {
        lostTo = sender;
        finish(Outcome::Lost);
    }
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
